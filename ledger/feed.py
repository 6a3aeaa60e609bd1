"""All that happened to one campaign, from the notification log."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from eventsourcing.persistence import Notification

from domain.core.frame import Passage
from domain.core.values import tag
from domain.core.words import Message, say
from ledger.campaign import Campaign
from ledger.record import (
    Founded,
    LineSet,
    MemberSet,
    Record,
    RecordChange,
    Relabelled,
    TimelineRecord,
    changed,
    decode_change,
)
from ledger.stored import read_record


class Played(NamedTuple):
    id: int
    timeline: str
    row: bytes
    passage: Passage


class Changed(NamedTuple):
    id: int
    about: Literal["timeline", "campaign", "member"]
    news: Message
    timeline: str | None = None


def feed(
    campaign: Campaign, after: int, limit: int, *, with_members: bool
) -> list[Played | Changed]:
    """In commit order. Entry 1 tells of the founding, whose own row holds the seed."""
    left_out = ["pack", tag(Founded)] + ([] if with_members else [tag(MemberSet)])
    rows = campaign.store.log_of(campaign.id, after, limit, left_out)
    campaign.refresh()  # the rows may be of a timeline or member that is newer than its record
    happened: list[Played | Changed] = []
    for stream, run in groupby(rows, key=lambda row: str(row.originator_id)):
        timeline, part = stream.partition("/timelines/")[2], list(run)
        happened += _played(campaign, timeline, part) if timeline else _changed(campaign, part)
    return happened


def _played(campaign: Campaign, timeline: str, rows: list[Notification]) -> Iterator[Played]:
    history = campaign.history(timeline, rows[-1].originator_version)
    passages = history.passages(history.entry(row.state) for row in rows)
    for row, passage in zip(rows, passages, strict=True):
        yield Played(row.id, timeline, row.state, passage)
    # The next run, or the next page, goes on from here.
    campaign.memory.frames.put(passage.after.hash, passage.after)


def _changed(campaign: Campaign, rows: list[Notification]) -> Iterator[Changed]:
    """The record is folded on from row to row, and from where the last run or page left it."""
    store, memory, id = campaign.store, campaign.memory, campaign.id
    first, last = rows[0].originator_version, rows[-1].originator_version
    record = memory.feeds.get((id, first - 1)) or read_record(store, memory, id, first - 1)
    shown = {row.originator_version: row.id for row in rows}
    # These include the changes of members, which only owners are shown.
    for change in map(decode_change, store.scan(id, first, last)):
        before, record = record, changed(record, change)
        if record.version in shown:
            yield _told(shown[record.version], before, change)
    memory.feeds.put((id, last), record)


def _told(id: int, before: Record, change: RecordChange) -> Changed:
    match change:
        case LineSet(line=line):
            news = _timeline_news(before.lines.get(line.name), line)
            return Changed(id, "timeline", news, line.name)
        case MemberSet(member=member) if not (member.token_hash or member.id in before.members):
            return Changed(id, "member", say("feed.member-merged", name=member.name))
        case MemberSet(member=member) if member.token_hash and member.id in before.members:
            return Changed(id, "member", say("feed.reseated", name=member.name))
        case MemberSet(member=member):
            key = "feed.invited" if member.token_hash else "feed.revoked"
            return Changed(id, "member", say(key, name=member.name))
        case _:
            return Changed(id, "campaign", _campaign_news(before, change))


def _campaign_news(before: Record, change: RecordChange) -> Message:
    if isinstance(change, Relabelled) and change.archived != before.archived:
        return say("feed.archived" if change.archived else "feed.restored")
    if isinstance(change, Relabelled) and change.name != before.name:
        return say("feed.renamed", name=change.name)
    return say("feed.settings")


def _timeline_news(before: TimelineRecord | None, line: TimelineRecord) -> Message:
    name = line.title or line.name
    if before is None:
        return say("feed.timeline-made", name=name)
    if line.archived != before.archived:
        return say(
            "feed.timeline-archived" if line.archived else "feed.timeline-restored", name=name
        )
    if line.allow_spoilers != before.allow_spoilers:
        return say("feed.timeline-spoilers", name=name, allowed=line.allow_spoilers)
    if line.title != before.title:
        return say("feed.timeline-retitled", name=name, was=before.title or line.name)
    if line.actors != before.actors:
        return say("feed.timeline-merged", name=name)
    return say("feed.timeline-edited", name=name)
