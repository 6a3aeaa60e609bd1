"""From stored bytes to a game's entries and frames, and back."""

import sys
import zlib
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from domain.core.commands import SHARED_COMMANDS
from domain.core.entry import VERSION, AnyEntry, Entry
from domain.core.filing import code_in
from domain.core.frame import AnyFrame, Frame
from domain.core.game import AnyGame
from domain.core.values import union
from ledger.errors import Unreadable


class Link(msgspec.Struct, frozen=True, gc=False):
    """What it takes to follow the chain, read without decoding the rest of an entry."""

    v: int
    position: int
    base: int
    hash: str


_decode_link = msgspec.json.Decoder(Link).decode


def link(stored: bytes) -> Link:
    try:
        return _decode_link(stored)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Unreadable("stored.damaged", cause=str(error)[:200]) from None


class Codec:
    def __init__(self, game: AnyGame) -> None:
        events = union(game.events)
        entry_type: Any = Entry[union(SHARED_COMMANDS + game.commands), events]  # type: ignore[misc]
        frame_type: Any = Frame[type(game.blank), events]  # type: ignore[misc]
        self._entry = msgspec.json.Decoder(entry_type).decode
        self._frame = msgspec.msgpack.Decoder(frame_type).decode
        self._code = _digest_of_code(game)

    def entry(self, stored: bytes) -> AnyEntry:
        try:
            entry: AnyEntry = self._entry(stored)
            if entry.v == VERSION:
                return entry
            cause = ""
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            cause = str(error)[:200]
        found = link(stored)
        if found.v != VERSION:
            raise Unreadable("stored.newer", position=found.position, found=found.v, known=VERSION)
        raise Unreadable("stored.unknown", position=found.position, cause=cause)

    def stamp(self, entry_hash: str) -> str:
        """Names a snapshot. One made by other code, or of another entry, is never used."""
        return f"{self._code}:{entry_hash}"

    @staticmethod
    def snapshot(frame: AnyFrame) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(frame), 1)

    def restore(self, snapshot: bytes) -> AnyFrame | None:
        try:
            frame: AnyFrame = self._frame(zlib.decompress(snapshot))
        except (msgspec.DecodeError, zlib.error):
            return None
        return frame


@cache
def codec(game: AnyGame) -> Codec:
    return Codec(game)


def _digest_of_code(game: AnyGame) -> str:
    digest = sha256()
    for module in (Frame.__module__, type(game).__module__):
        folder = Path(sys.modules[module].__file__ or "").parent
        for file in code_in(folder):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
