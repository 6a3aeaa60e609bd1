"""Reading a timeline: its rows, its effective history, and the frame at any position."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from domain.core.commands import JUMPS
from domain.core.entry import AnyEntry
from domain.core.frame import AnyFrame, Passage, advance, origin
from domain.core.game import AnyGame
from ledger.codec import Link, codec, link
from ledger.errors import NotFound, Unavailable, Unreadable
from ledger.memory import Memory
from ledger.record import TimelineRecord, owner
from ledger.spans import clipped
from ledger.storage import Store

SNAPSHOT_EVERY = 64
"""Entries of an effective history, so that no position is further than this from a snapshot."""


def stream_of(campaign: str, timeline: str) -> str:
    return f"{campaign}/timelines/{timeline}"


class History:
    """The entries of one timeline up to `position`, those that it inherits included."""

    def __init__(
        self,
        store: Store,
        memory: Memory,
        game: AnyGame,
        campaign: str,
        lineage: list[TimelineRecord],
        position: int,
    ) -> None:
        self._store, self._memory, self._campaign = store, memory, campaign
        self.game, self.codec = game, codec(game)
        self.lineage, self.position = lineage, position
        self._branch_starts = [line.at + 1 for line in lineage[:-1]]

    def stream_at(self, position: int) -> str:
        return stream_of(self._campaign, owner(self.lineage, position).name)

    def _segments(self, first: int, last: int) -> Iterator[tuple[str, int, int]]:
        """A range of positions, oldest first, split by the stream that stores them."""
        found = []
        while last >= first:
            start = max(first, owner(self.lineage, last).at + 1)
            found.append((self.stream_at(last), start, last))
            last = start - 1
        return reversed(found)

    def rows(self, first: int, last: int) -> Iterator[bytes]:
        for segment in self._segments(max(first, 1), min(last, self.position)):
            yield from self._store.scan(*segment)

    def row(self, position: int) -> bytes:
        if not 1 <= position <= self.position:
            raise NotFound("missing.position", position=position, head=self.position)
        for row in self.rows(position, position):
            return row
        raise Unreadable("stored.gap", position=position)

    def entry(self, row: bytes) -> AnyEntry:
        """A row decoded. Its `actor` is a member of this copy, wherever it was written."""
        entry = self.codec.entry(row)
        line = owner(self.lineage, entry.position)
        return replace(entry, actor=line.actor_of(entry)) if line.actors else entry

    def entries(self, spans: Iterable[range]) -> Iterator[AnyEntry]:
        for span in spans:
            yield from map(self.entry, self.rows(span.start, span.stop - 1))

    def effective(self, at: int) -> list[range]:
        """The walk back along `base` from a position, as runs of positions, oldest first."""
        jumps = [link(row) for part in self._segments(1, at) for row in self._store.jumps(*part)]
        spans = []
        for jump in reversed(jumps):
            if jump.position <= at:
                spans.append(range(jump.position, at + 1))
                at = jump.base
        return [range(1, at + 1), *reversed(spans)]

    def leading_to(self, at: int, unsaved: Sequence[bytes] = ()) -> list[AnyEntry]:
        """The entries of an effective history, whose newest may be among rows that are not here."""
        pending = {entry.position: entry for entry in map(self.codec.entry, unsaved)}
        newest = []
        while at in pending:
            newest.append(pending[at])
            at = pending[at].base
        return [*self.entries(self.effective(at)), *reversed(newest)]

    def commands_from(self, first: int) -> Iterator[AnyEntry]:
        """The entries of the effective history from a position on, less the jumps."""
        entries = self.entries(clipped(self.effective(self.position), first))
        return (entry for entry in entries if not isinstance(entry.command, JUMPS))

    def passages(self, entries: Iterable[AnyEntry]) -> Iterator[Passage]:
        """Each entry with its frames, folding on from the last wherever it can."""
        after, ahead = None, dict[int, AnyFrame]()
        for entry in entries:
            if after and after.position == entry.base:
                before = after
            else:
                before = ahead.get(entry.base) or self.frame(entry.base)
            after = advance(self.game, before, entry)
            if entry.position > self.position:  # It has only just been written, or never will be.
                ahead[entry.position] = after
            yield Passage(before, entry, after)

    def between(self, first: int, last: int) -> Iterator[Passage]:
        """The effective history of position `last`, from `first` on."""
        return self.passages(self.entries(clipped(self.effective(last), first)))

    def frame(self, position: int, row: bytes | None = None) -> AnyFrame:
        """The frame after an entry: from memory, or folded from the nearest snapshot."""
        if position == 0:
            return origin(self.game)
        row = row or self.row(position)
        return self._remembered(link(row)) or self._fold(*self._walk_back(position))

    def _remembered(self, entry: Link) -> AnyFrame | None:
        head = self._memory.heads.get(self.stream_at(entry.position))
        return head if head and head.hash == entry.hash else self._memory.frames.get(entry.hash)

    def _walk_back(self, position: int) -> tuple[AnyFrame, list[bytes]]:
        """The nearest frame at hand in a position's history, and the rows since, newest first."""
        since: list[bytes] = []
        while position:
            stream = self.stream_at(position)
            first = max(position - SNAPSHOT_EVERY, owner(self.lineage, position).at + 1)
            rows = self._store.read(stream, first, position)
            if len(rows) != position - first + 1:
                raise Unreadable("stored.gap", position=position)
            stamps = self._store.snapshots_in(stream, first, position)
            while position >= first:
                entry = link(row := rows[position - first])
                if frame := self._remembered(entry) or self._restored(stream, entry, stamps):
                    return frame, since
                if not 0 <= entry.base < position:
                    raise Unreadable("stored.gap", position=position)
                since.append(row)
                position = entry.base
        return origin(self.game), since

    def _restored(self, stream: str, entry: Link, stamps: dict[int, str]) -> AnyFrame | None:
        stamp = self.codec.stamp(entry.hash)
        if stamps.get(entry.position) != stamp:
            return None
        snapshot = self._store.snapshot(stream, entry.position, stamp)
        frame = self.codec.restore(snapshot) if snapshot else None
        return frame and self._memory.frames.put(frame.hash, frame)

    def _fold(self, frame: AnyFrame, newest_first: list[bytes]) -> AnyFrame:
        due = []
        for row in reversed(newest_first):
            frame = advance(self.game, frame, self.codec.entry(row))
            if self._is_due(frame):
                due.append(frame)
        self.save_snapshots(due)
        return self._memory.frames.put(frame.hash, frame)

    def _is_due(self, frame: AnyFrame) -> bool:
        """A branch's first entry has a snapshot too, so that depth costs nothing."""
        return frame.depth % SNAPSHOT_EVERY == 0 or frame.position in self._branch_starts

    def save_snapshots(self, frames: Iterable[AnyFrame]) -> None:
        if due := list(filter(self._is_due, frames)):
            self._store.defer(lambda: self._save(due))

    def _save(self, frames: list[AnyFrame]) -> None:
        stamp, snapshot = self.codec.stamp, self.codec.snapshot
        snapshots = [
            (self.stream_at(frame.position), frame.position, stamp(frame.hash), snapshot(frame))
            for frame in frames
        ]
        with suppress(Unavailable):  # a full disk must not stop reads, or fail a good write
            self._store.save_snapshots(snapshots)


def parting(here: History, here_at: int, there: History, there_at: int) -> int:
    """The newest entry that the effective histories of two moments share."""
    shared = min(here_at, there_at)
    while (ours := owner(here.lineage, shared)).name != (
        theirs := owner(there.lineage, shared)
    ).name:
        shared = max(ours.at, theirs.at)
    mine, other = here.effective(here_at), there.effective(there_at)
    while True:
        newest = min(shared, mine[-1].stop - 1, other[-1].stop - 1)
        if newest >= max(mine[-1].start, other[-1].start):
            return newest
        (mine if mine[-1].start > other[-1].start else other).pop()
