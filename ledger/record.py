"""A campaign's private stream: its seed, name, members and timelines. No view is made of it."""

from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from domain.core.chance import Mode
from domain.core.entry import AnyEntry
from domain.core.values import Value
from domain.core.words import Refused, refuse
from ledger.errors import CampaignDeleted, Unreadable
from ledger.limits import DEEPEST_BRANCH, MOST_EVER, MOST_MEMBERS, MOST_TIMELINES

MAIN = "main"
SERVER = "server"

Role: TypeAlias = Literal["viewer", "player", "owner"]
Luck: TypeAlias = Literal["same", "fresh"]


class Member(Value, frozen=True):
    """Someone with a token of their own. A revoked member keeps a name, for the audit."""

    id: str
    name: str
    role: Role
    token_hash: str | None
    seats: tuple[str, ...] = ()


class Actors(Value, frozen=True):
    """Whose the entries from `first` to `last` are, which were written on another copy.

    Such an entry's `actor` is an id of that copy's, or `server` for null. `members` gives the
    member here for each one that differs.
    """

    first: int
    last: int
    members: dict[str, str]


class TimelineRecord(Value, frozen=True):
    """A timeline: where it parts from its parent, and how it is played.

    One that a merge split off has no `branch` entry: it begins with the first entry that differs.
    """

    name: str
    chance: Mode
    parent: str | None = None
    at: int = 0
    head: int = 0
    """The parent's newest position when the branch was made."""
    luck: Luck | None = None
    allow_spoilers: bool = False
    archived: bool = False
    title: str | None = None
    note: str | None = None
    actors: tuple[Actors, ...] = ()

    def actors_at(self, position: int) -> Actors | None:
        return next((one for one in self.actors if one.first <= position <= one.last), None)

    def actor_of(self, entry: AnyEntry) -> str | None:
        """The member here who wrote one of this timeline's entries."""
        actors = self.actors_at(entry.position)
        return actors.members.get(entry.actor or SERVER, entry.actor) if actors else entry.actor


class Record(Value, frozen=True, kw_only=True):
    """The private stream, folded."""

    version: int = 0
    name: str
    game: str
    pack: str
    pack_hash: str
    seed: str
    created: str
    archived: bool = False
    members: dict[str, Member] = {}
    lines: dict[str, TimelineRecord] = {}

    @property
    def next_member_id(self) -> str:
        return f"m{len(self.members) + 1}"

    def member_with(self, token_hash: str) -> Member | None:
        return next((one for one in self.members.values() if one.token_hash == token_hash), None)


class Founded(Value, frozen=True, tag="campaign.founded"):
    record: Record


class Relabelled(Value, frozen=True, tag="campaign.relabelled"):
    name: str
    archived: bool


class MemberSet(Value, frozen=True, tag="campaign.member_set"):
    member: Member


class LineSet(Value, frozen=True, tag="campaign.timeline_set"):
    line: TimelineRecord


class Deleted(Value, frozen=True, tag="campaign.deleted"):
    """All that is left of a deleted campaign, so that a change that races with it must fail."""


RecordChange: TypeAlias = Founded | Relabelled | MemberSet | LineSet | Deleted

decode_change = msgspec.json.Decoder(RecordChange).decode


def changed(record: Record | None, change: RecordChange) -> Record:
    if isinstance(change, Founded):
        return replace(change.record, version=1)
    if isinstance(change, Deleted):
        raise CampaignDeleted("missing.campaign")
    if record is None:
        raise Unreadable("stored.gap", position=1)
    record = replace(record, version=record.version + 1)
    match change:
        case Relabelled():
            return replace(record, name=change.name, archived=change.archived)
        case MemberSet():
            return replace(record, members={**record.members, change.member.id: change.member})
        case LineSet():
            return replace(record, lines={**record.lines, change.line.name: change.line})


def require_room(record: Record, change: RecordChange) -> None:
    """Refuse a change that adds a member or a timeline beyond a limit."""
    after = changed(record, change)
    if len(after.members) > max(MOST_MEMBERS, len(record.members)):
        raise Refused(refuse("limit.members", most=MOST_MEMBERS))
    was_in_use, in_use = (
        sum(not line.archived for line in one.lines.values()) for one in (record, after)
    )
    if in_use > max(MOST_TIMELINES, was_in_use) or len(after.lines) > MOST_EVER:
        raise Refused(refuse("limit.timelines", most=MOST_TIMELINES, ever=MOST_EVER))
    if isinstance(change, LineSet) and len(lineage(after, change.line.name)) > DEEPEST_BRANCH + 1:
        raise Refused(refuse("limit.branch-depth", most=DEEPEST_BRANCH))


def parents_first(record: Record) -> list[TimelineRecord]:
    """The timelines in the order of a walk down their tree."""
    lines: list[TimelineRecord] = []
    waiting = [record.lines[MAIN]]
    while waiting:
        lines.append(line := waiting.pop())
        children = (one for one in record.lines.values() if one.parent == line.name)
        waiting += sorted(children, key=lambda one: (one.at, one.name), reverse=True)
    return lines


def lineage(record: Record, name: str) -> list[TimelineRecord]:
    """A timeline and its ancestors, up to `main`."""
    lines = [record.lines[name]]
    while parent := lines[-1].parent:
        lines.append(record.lines[parent])
    return lines


def owner(lines: list[TimelineRecord], position: int) -> TimelineRecord:
    """The timeline of a lineage that stores a position."""
    return next(line for line in lines if position > line.at)
