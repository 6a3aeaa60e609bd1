"""Idempotency: a request that is sent again is answered again, and written once."""

from collections.abc import Callable
from hashlib import sha256
from typing import Literal, TypeAlias, TypeVar

import msgspec

from domain.core.values import Value, canonical
from domain.core.words import Refused
from ledger.errors import KeyReused, LedgerError, Unavailable
from ledger.storage import Row, Store

T = TypeVar("T")


class Misfit(Value, frozen=True):
    """A later entry that an amendment left out, and the rule that it broke."""

    origin: int
    rule: str


class Amendment(Value, frozen=True):
    """What became of the entries after an amendment, each by its old position.

    `changed` came out differently. `skipped` were left out. From `stopped_at` on, none was kept.
    A dry run is `unfinished` if it came to a card, roll or seal that nobody has seen: the
    real amendment goes on from `stopped_at`.
    """

    changed: tuple[int, ...] = ()
    skipped: tuple[Misfit, ...] = ()
    stopped_at: int | None = None
    unfinished: bool = False


class Adoption(Value, frozen=True):
    """Where the timelines parted, the `entries` repeated, and the `seals` that are new here.

    Among the seals count the scratch `boxes` that `main` has yet to scratch. They show what is
    printed, so the entries from there on are decided again. What became of those is told as for an
    amendment, by their positions on the other timeline.
    """

    parted_at: int
    entries: int
    seals: int
    boxes: int = 0
    changed: tuple[int, ...] = ()
    skipped: tuple[Misfit, ...] = ()
    stopped_at: int | None = None
    unfinished: bool = False


How: TypeAlias = Literal["replayed", "kept", "dropped", "missing", "sealed", "bot", "stopped"]


class LeftOut(Value, frozen=True):
    """An entry of the other timeline, or something that it did, and the rule that it broke."""

    entry: int
    rule: str


class CarriedGame(Value, frozen=True):
    """What became of one game, and its `result` here.

    `game` is its label on the other timeline, or here if it was never played there. `here` is its
    label here, if it is on this timeline. `misfit` says where it stopped fitting move for move.
    `name` is the game in the reader's language.
    """

    game: str
    how: How
    result: Literal["won", "lost"] | None = None
    here: str | None = None
    misfit: LeftOut | None = None
    name: str = ""


class Carrying(Value, frozen=True):
    """What became of the games that were carried. It ends with the first that stopped the carry.

    A dry run is `unfinished` if it came to a card, roll or seal that nobody has seen.
    """

    games: tuple[CarriedGame, ...]
    left_out: tuple[LeftOut, ...]
    unfinished: bool = False


MergeHow: TypeAlias = Literal["same", "advanced", "new", "parted"]


class MergedTimeline(Value, frozen=True):
    """One of the file's timelines, how many of its `entries` were new, and its name here."""

    name: str
    how: MergeHow
    entries: int
    into: str


class Receipt(Value, frozen=True, omit_defaults=True):
    """Where to find what a request wrote. It holds no name and no token."""

    digest: str = ""
    campaign: str = ""
    version: int = 0
    first: int = 0
    last: int = 0
    amendment: Amendment | None = None
    adoption: Adoption | None = None
    carry: Carrying | None = None
    merged: tuple[MergedTimeline, ...] = ()


class Key(Value, frozen=True):
    """An idempotency key, with the digest of the request that it came with."""

    stream: str
    digest: str

    @classmethod
    def of(cls, campaign: str | None, caller: str | None, key: str, digest: str) -> "Key":
        name = sha256(f"{caller or ''}\n{key}".encode()).hexdigest()[:32]
        return cls(f"{campaign or 'server'}/receipts/{name}", digest)


def receipt_rows(key: Key | None, receipt: Receipt) -> list[Row]:
    """The row that goes into the write's own transaction, if the request has a key."""
    if key is None:
        return []
    stored = canonical(msgspec.structs.replace(receipt, digest=key.digest))
    return [Row(key.stream, 1, "receipt", stored)]


def once(store: Store, key: Key | None, write: Callable[[], T], again: Callable[[Receipt], T]) -> T:
    """Write, unless the key has been used: then answer as the first time."""
    if key is None:
        return write()
    # Looked for first, so that a retry draws no card that it would then have to throw away.
    if not (rows := store.read(key.stream, 1, 1)):
        try:
            return write()
        except Unavailable:
            raise
        except (LedgerError, Refused):
            # A twin of this request may have won the race.
            if not (rows := store.read(key.stream, 1, 1)):
                raise
    receipt = msgspec.json.decode(rows[0], type=Receipt)
    if receipt.digest != key.digest:
        raise KeyReused("idempotency.key-reused")
    return again(receipt)
