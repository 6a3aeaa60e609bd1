"""From decisions to entries."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import astuple, replace

from domain.core.commands import Peek
from domain.core.decide import Decision
from domain.core.entry import VERSION, AnyEntry, Entry, Write, hashed, moment_of
from domain.core.frame import AnyFrame, Passage, advance
from domain.core.game import AnyGame
from domain.core.values import Command, canonical, tag
from domain.core.words import Refused, refuse
from ledger.errors import Stale
from ledger.limits import LARGEST_WRITE, LONGEST_LINE
from ledger.receipts import Adoption, Amendment, Carrying, Key, Receipt
from ledger.storage import Row


class Writer(NamedTuple):
    """Who writes, and on what conditions."""

    actor: str | None = None
    note: str | None = None
    if_match: Sequence[str] | None = None
    """The head's hash must be one of these."""
    dry_run: bool = False
    key: Key | None = None
    seats: Sequence[str] = ()
    """The seats to which the writer is limited, if any."""

    def require_head(self, head: AnyFrame) -> None:
        if self.if_match is not None and head.hash not in self.if_match:
            raise Stale("stale.head", position=head.position)


class Written(NamedTuple):
    """The entries that a request wrote, or would write, and the frame after the last."""

    rows: list[bytes]
    frame: AnyFrame
    amendment: Amendment | None = None
    adoption: Adoption | None = None
    carry: Carrying | None = None
    unfinished: bool = False

    @classmethod
    def of(
        cls, receipt: Receipt, rows: list[bytes], frame: AnyFrame, unfinished: bool = False
    ) -> "Written":
        return cls(rows, frame, receipt.amendment, receipt.adoption, receipt.carry, unfinished)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Draft:
    """Entries on their way to the end of a timeline. They are hashed once their number is known."""

    def __init__(self, game: AnyGame, head: AnyFrame, writer: Writer) -> None:
        self._game, self._head, self._actor, self._time = game, head, writer.actor, now()
        self._parts: list[Passage] = []
        """Their entries have no hash yet."""
        self._size = 0
        self.dry_run = writer.dry_run
        self.amendment: Amendment | None = None
        self.adoption: Adoption | None = None
        self.carry: Carrying | None = None
        self.unseen_count = 0
        """How many decisions came to a card, roll or seal that nobody had seen."""
        self._dropped_unseen = False

    @property
    def unfinished(self) -> bool:
        """Whether a dry run has stopped before something that nobody has seen."""
        return self.dry_run and self.unseen_count > 0

    @property
    def passages(self) -> Sequence[Passage]:
        return self._parts

    def reached(self) -> AnyFrame:
        """The frame after the last entry so far."""
        return self._parts[-1].after if self._parts else self._head

    def jump(self, command: Command, base: AnyFrame, note: str | None = None) -> None:
        self._add(Decision(command, (), (), base.state), base, note, None)

    def copy_marker(self, jump: AnyEntry) -> None:
        """Copy another timeline's record of an amendment, for the audit. It rewinds nothing."""
        base = self.reached()
        self._add(Decision(jump.command, (), (), base.state), base, jump.note, jump)

    def add(
        self, decision: Decision[Any], note: str | None, origin: AnyEntry | None = None
    ) -> None:
        """Add a decided command. If it repeats its `origin`'s, it keeps that entry's actor."""
        # The closing event holds the whole agenda, so that is first measured step by step.
        _size_of(decision.state.agenda)
        self._size += _size_of((decision.command, *decision.events))
        self.require_room()
        self._add(decision, self.reached(), note, origin)

    def require_room(self) -> None:
        if self._size > LARGEST_WRITE:
            raise Refused(refuse("write.too-large", most=LARGEST_WRITE))

    def _add(
        self, decision: Decision[Any], base: AnyFrame, note: str | None, origin: AnyEntry | None
    ) -> None:
        repeats = origin is not None and origin.command == decision.command
        entry: AnyEntry = Entry(
            v=VERSION,
            position=self._head.position + len(self._parts) + 1,
            time=self._time,
            actor=origin.actor if origin and repeats else self._actor,
            note=note,
            command=decision.command,
            events=decision.events,
            outcomes=decision.outcomes,
            base=base.position,
            moment=moment_of(base.moment, self._game.moment(decision.state)),
            origin=origin.position if origin else UNSET,
            first_played=(origin.first_played or origin.time) if origin else UNSET,
            previous=None,
            hash="",
        )
        self._parts.append(Passage(base, entry, advance(self._game, base, entry, decision.state)))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Drops the entries that were added inside it, if it ends in a refusal."""
        kept, unseen_before = len(self._parts), self.unseen_count
        try:
            yield
        except Refused:
            del self._parts[kept:]
            self._dropped_unseen = self._dropped_unseen or self.unseen_count > unseen_before
            raise

    def finish(self, stream: str) -> tuple[list[Row], list[AnyFrame]]:
        """The rows and their frames. An amendment, adoption or carry is undone as a whole."""
        self.require_room()
        if self._dropped_unseen and not self.dry_run:
            self.jump(Peek(), self.reached())
        start, as_one = self._head.position, self.amendment or self.adoption or self.carry
        write = Write(start + 1, start + len(self._parts)) if as_one else UNSET
        rows, frames = [], [self._head]
        for base, unhashed, reached in map(astuple, self._parts):
            entry, stored = hashed(replace(unhashed, write=write, previous=frames[-1].hash or None))
            _require_importable(len(stored))
            rows.append(Row(stream, entry.position, tag(entry.command), stored))
            if as_one:  # The entry's `write` changes where an undo goes.
                before = frames[base.position - start] if base.position > start else base
                frames.append(advance(self._game, before, entry, reached.state))
            else:
                frames.append(replace(reached, hash=entry.hash))
        return rows, frames[1:]


def _size_of(values: Iterable[object]) -> int:
    """Their bytes in all. They may share long texts, and so be far too large to encode at once."""
    size = 0
    for value in values:
        size += len(canonical(value))
        _require_importable(size)
    return size


def _require_importable(size: int) -> None:
    if size >= LONGEST_LINE:
        raise Refused(refuse("command.too-large", most=LONGEST_LINE))
