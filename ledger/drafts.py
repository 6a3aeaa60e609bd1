"""From decisions to entries."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from domain.core.decide import Decision
from domain.core.entry import VERSION, AnyEntry, Entry, Write, hashed, moment_of
from domain.core.frame import AnyFrame, advance
from domain.core.game import AnyGame
from domain.core.values import Command, tag
from domain.core.words import Refused, refuse
from ledger.errors import Stale
from ledger.limits import LONGEST_LINE
from ledger.receipts import Adoption, Amendment, Key
from ledger.storage import Row


class Terms(NamedTuple):
    """Who writes, and on what conditions."""

    actor: str | None = None
    note: str | None = None
    if_match: Sequence[str] | None = None
    """The hashes of which the head must have one."""
    dry_run: bool = False
    key: Key | None = None

    def require_head(self, head: AnyFrame) -> None:
        if self.if_match is not None and head.hash not in self.if_match:
            raise Stale("stale.head", position=head.position)


class Written(NamedTuple):
    """The entries that a request wrote, or would write, and the frame after the last."""

    rows: list[bytes]
    frame: AnyFrame
    amendment: Amendment | None = None
    adoption: Adoption | None = None
    unfinished: bool = False


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Draft:
    """Entries on their way to the end of a timeline. They are hashed once their number is known."""

    def __init__(self, game: AnyGame, head: AnyFrame, actor: str | None) -> None:
        self._game, self._head, self._actor, self._time = game, head, actor, now()
        self._parts: list[tuple[AnyFrame, AnyEntry, AnyFrame]] = []
        """Each entry, with the frames before and after it."""
        self.amendment: Amendment | None = None
        self.adoption: Adoption | None = None
        self.unfinished = False
        """A dry run has stopped before something that nobody has seen."""

    def jump(self, command: Command, base: AnyFrame, note: str | None) -> None:
        self.add(Decision(command, (), (), base.state), base, note)

    def add(
        self,
        decision: Decision[Any],
        base: AnyFrame,
        note: str | None,
        origin: AnyEntry | None = None,
    ) -> None:
        """An entry that repeats its `origin`'s command stays that player's."""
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
        self._parts.append((base, entry, advance(self._game, base, entry, decision.state)))

    def reached(self) -> AnyFrame:
        """The frame after the last entry so far, which has no hash yet."""
        return self._parts[-1][2]

    def finish(self, stream: str) -> tuple[list[Row], list[AnyFrame]]:
        """The rows and their frames. An amendment's or adoption's are undone together."""
        start, as_one = self._head.position, self.amendment or self.adoption
        write = Write(start + 1, start + len(self._parts)) if as_one else UNSET
        rows, frames = [], [self._head]
        for base, draft, reached in self._parts:
            entry, stored = hashed(replace(draft, write=write, previous=frames[-1].hash or None))
            if len(stored) >= LONGEST_LINE:  # it could be exported, but never imported
                raise Refused(refuse("command.too-large", most=LONGEST_LINE))
            rows.append(Row(stream, entry.position, tag(entry.command), stored))
            if as_one:  # which changes where an undo goes
                before = frames[-1] if base.position > start else base
                frames.append(advance(self._game, before, entry, reached.state))
            else:
                frames.append(replace(reached, hash=entry.hash))
        return rows, frames[1:]
