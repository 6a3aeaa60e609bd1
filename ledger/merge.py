"""Adding to a campaign what another copy of it has, from that copy's export.

Each entry names the one before it by its hash, so the entries of all copies make one tree. A merge
adds the entries that are missing here, byte for byte. It finds their place by their hashes, since
two copies may have different names for one chain.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, groupby
from typing import NamedTuple

from msgspec.structs import replace

from domain.core.commands import Branch
from domain.core.entry import AnyEntry
from domain.core.values import canonical, tag
from domain.core.words import Refused, refuse
from ledger.campaign import Campaign
from ledger.codec import codec, link
from ledger.drafts import Writer
from ledger.errors import Conflict
from ledger.export_file import ExportFile, entry_row
from ledger.history import stream_of
from ledger.ledger import Ledger
from ledger.receipts import MergedTimeline, MergeHow, Receipt, once, receipt_rows
from ledger.record import (
    MAIN,
    SERVER,
    Actors,
    LineSet,
    Member,
    MemberSet,
    Record,
    RecordChange,
    TimelineRecord,
    changed,
    lineage,
    owner,
    parents_first,
    require_room,
)
from ledger.storage import Row

_TRIES = 3


def copies_of(ledger: Ledger, file: ExportFile) -> list[Campaign]:
    """The campaigns here that the file is a copy of, oldest first."""
    return [ledger.campaign(id) for id in ledger.store.campaigns_begun_by(file.first_entry())]


def merge(
    campaign: Campaign, file: ExportFile, source: str, writer: Writer
) -> tuple[MergedTimeline, ...]:
    """All in one commit. `source` is what to call the other copy, and whoever runs it."""

    def write() -> tuple[MergedTimeline, ...]:
        campaign.require_open()
        if file.first_entry() != campaign.history(MAIN, 1).row(1):
            raise Refused(refuse("merge.other-campaign", name=file.header.name))
        file.verify()
        for _ in range(_TRIES):
            # If somebody plays meanwhile, the file may no longer go on from our head: plan again.
            with suppress(Conflict):
                return _write(campaign, _Plan(campaign, file, source), writer)
            campaign.refresh()
        raise Conflict("conflict.race")

    key = None if writer.dry_run else writer.key
    return once(campaign.store, key, write, lambda receipt: receipt.merged)


def _write(campaign: Campaign, plan: "_Plan", writer: Writer) -> tuple[MergedTimeline, ...]:
    merged = tuple(plan.merged)
    if not writer.dry_run:
        rows = [*receipt_rows(writer.key, Receipt(merged=merged)), *plan.record_rows()]
        campaign.store.append_many(row for part in (rows, plan.entry_rows()) for row in part)
    return merged


class _Tail(NamedTuple):
    """The entries of one of the file's timelines from `first` on, and where they go."""

    first: int
    into: str


class _Plan:
    """What a merge adds. It reads the file once, and keeps only the hashes."""

    def __init__(self, campaign: Campaign, file: ExportFile, source: str) -> None:
        self._campaign, self._file, self._source = campaign, file, source
        self._record: Record = campaign.record
        self._changes: list[RecordChange] = []
        self._tails: dict[str, _Tail] = {}
        self._ends: dict[str, int] = {}
        self._holders: dict[str, list[str]] = {}
        """Our timelines that store an entry, by its hash. Twin branches may share their first."""
        self._placed: dict[tuple[str, int], str] = {}
        """Our timeline for each entry of the file, by its timeline and position there."""
        for line in parents_first(campaign.record):
            self._ends[line.name] = end = campaign.tip(line.name)[0]
            for row in campaign.store.scan(stream_of(campaign.id, line.name), line.at + 1, end):
                self._holders.setdefault(link(row).hash, []).append(line.name)
        self.merged = [self._add(line, rows) for line, rows in file.timelines()]

    def _add(self, theirs: TimelineRecord, rows: Iterator[bytes]) -> MergedTimeline:
        name, new, scratches = theirs.name, list[AnyEntry](), False
        for position, row in enumerate(rows, theirs.at + 1):
            if holders := self._holders.get(link(row).hash):
                self._placed[name, position] = name if name in holders else holders[0]
            else:
                entry, is_box = codec(self._file.game).entry(row), self._file.game.is_scratch_box
                scratches = scratches or any(is_box(one.source) for one in entry.outcomes)
                # Its events and outcomes are dropped, to save memory.
                new.append(replace(entry, events=(), outcomes=()))
        if not new:
            return MergedTimeline(name, "same", 0, self._placed[name, position])
        first, known_by_name = new[0], name in self._campaign.record.lines
        before = self._ours(name, first.position - 1)
        goes_on = not isinstance(first.command, Branch) and self._ends[before] == first.position - 1
        # Away from `main`, a box's face may have been dealt by chance. Only an adoption, which
        # shows the printed face, may bring such entries to `main`.
        invents_faces = scratches and theirs.chance == "dealt" and name != MAIN
        how: MergeHow
        if goes_on and not (invents_faces and before == MAIN):
            line, how = self._record.lines[before], "advanced"
        else:
            is_new = first.position == theirs.at + 1 and not known_by_name
            line, how = self._new_line(theirs, first), "new" if is_new else "parted"
        line = replace(line, actors=self._with_actors(line.actors, theirs, new))
        if line != self._record.lines.get(line.name):
            self._change(LineSet(line))
        self._ends[line.name], self._tails[name] = (
            new[-1].position,
            _Tail(first.position, line.name),
        )
        for entry in new:
            self._placed[name, entry.position] = line.name
            self._holders[entry.hash] = [line.name]
        return MergedTimeline(name, how, len(new), line.name)

    def _ours(self, name: str, position: int) -> str:
        """Our timeline that stores an entry in the history of one of the file's."""
        return self._placed[owner(lineage(self._file.record, name), position).name, position]

    def _new_line(self, theirs: TimelineRecord, first: AnyEntry) -> TimelineRecord:
        taken = self._record.lines
        numbered = (f"{theirs.name[:35]}-{number}" for number in count(2))
        # A name that the file uses is left free for the timeline that has it there.
        free = (one for one in numbered if one not in taken and one not in self._file.record.lines)
        name = next(free) if theirs.name in taken else theirs.name
        title = theirs.title
        if name != theirs.name:
            title = f"{(title or theirs.name)[:90]} ({self._source})"
        line = replace(theirs, name=name, title=title, actors=())
        if isinstance(first.command, Branch) and theirs.parent:
            # Its luck comes from its parent's history up to that head.
            return replace(line, parent=self._ours(theirs.parent, theirs.head))
        at = first.position - 1
        return replace(line, parent=self._ours(theirs.name, at), at=at, head=at, luck="same")

    def _with_actors(
        self, ranges: tuple[Actors, ...], theirs: TimelineRecord, entries: list[AnyEntry]
    ) -> tuple[Actors, ...]:
        """Say whose each new entry is, since its `actor` is an id of another copy's."""
        found = list(ranges)
        # The other copy may itself have merged some of these, whose actors it maps differently.
        for _, run in groupby(entries, lambda entry: theirs.actors_at(entry.position)):
            part = list(run)
            members = {one.actor or SERVER: self._member_for(theirs, one) for one in part}
            members = {actor: member for actor, member in members.items() if actor != member}
            if members:
                found.append(Actors(part[0].position, part[-1].position, members))
        return tuple(found)

    def _member_for(self, theirs: TimelineRecord, entry: AnyEntry) -> str:
        """The member here who has that name, or else a new one with no access."""
        id = theirs.actor_of(entry)
        member = self._file.record.members.get(id or "")
        name = member.name if member else id or self._source
        namesakes = [one.id for one in self._record.members.values() if one.name == name]
        if namesakes:
            return id if id and id in namesakes else namesakes[0]
        new_id = self._record.next_member_id
        self._change(MemberSet(Member(new_id, name, member.role if member else "owner", None)))
        return new_id

    def _change(self, change: RecordChange) -> None:
        require_room(self._record, change)
        self._changes.append(change)
        self._record = changed(self._record, change)

    def record_rows(self) -> Iterator[Row]:
        campaign = self._campaign
        for version, change in enumerate(self._changes, campaign.record.version + 1):
            yield Row(campaign.id, version, tag(change), canonical(change))

    def entry_rows(self) -> Iterator[Row]:
        for line, rows in self._file.timelines():
            tail = self._tails.get(line.name)
            for position, row in enumerate(rows, line.at + 1):
                if tail and position >= tail.first:
                    yield entry_row(stream_of(self._campaign.id, tail.into), position, row)
