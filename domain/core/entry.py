"""The entry: the one thing that a timeline stores."""

from hashlib import sha256
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from domain.core.chance import Outcome
from domain.core.game import Moment
from domain.core.values import Command, Event, Value, canonical

VERSION = 1

C = TypeVar("C")
E = TypeVar("E")


class Write(Value, frozen=True):
    """The first and last position of a request that wrote several entries."""

    first: int
    last: int


class Entry(Value, Generic[C, E], frozen=True, kw_only=True):
    """One command and the facts that followed. It is never changed."""

    v: int
    position: int
    time: str
    actor: str | None
    note: str | None
    command: C
    events: tuple[E, ...]
    outcomes: tuple[Outcome, ...]
    base: int
    """The position whose state this builds on. After an undo it is not the entry before."""
    moment: Moment
    write: Write | UnsetType = UNSET
    """The whole amendment, adoption or carry that this is part of, which one undo takes back."""
    origin: int | UnsetType = UNSET
    """The position of the entry that this repeats."""
    first_played: str | UnsetType = UNSET
    """When the repeated entry was first written."""
    previous: str | None
    """The hash of the entry one position earlier, whatever the `base`."""
    hash: str


AnyEntry = Entry[Command, Event[Any]]


def hashed(entry: AnyEntry) -> tuple[AnyEntry, bytes]:
    """The entry with its hash filled in, and the bytes that stand for it from now on."""
    # It is encoded only once. No later field has a `hash` key, so the last match is the entry's.
    before, _, after = canonical(replace(entry, hash="")).rpartition(b'"hash":"",')
    digest = sha256(before + after).hexdigest()
    return replace(entry, hash=digest), b'%b"hash":"%b",%b' % (before, digest.encode(), after)


def hash_of(stored: bytes) -> str | None:
    """The hash that stored bytes should carry; none if they are not canonical."""
    fields = msgspec.json.decode(stored, type=dict[str, Any])
    if canonical(fields) != stored:
        return None
    fields.pop("hash", None)
    return sha256(canonical(fields)).hexdigest()


def moment_of(before: Moment, after: Moment) -> Moment:
    """An entry belongs to the turn in which it was asked for, or to the game that it starts."""
    return before if before.game == after.game else after
