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
    Change,
    Founded,
    Line,
    LineSet,
    MemberSet,
    Record,
    Relabelled,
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
    passages = history.passages(history.codec.entry(row.state) for row in rows)
    for row, passage in zip(rows, passages, strict=True):
        yield Played(row.id, timeline, row.state, passage)
    # The next run, or the next page, goes on from here.
    campaign.memory.frames.put(passage.after.hash, passage.after)


def _changed(campaign: Campaign, rows: list[Notification]) -> Iterator[Changed]:
    for row in rows:
        before = read_record(
            campaign.store, campaign.memory, campaign.id, row.originator_version - 1
        )
        match change := decode_change(row.state):
            case LineSet(line=line):
                news = _timeline_news(before.lines.get(line.name), line)
                yield Changed(row.id, "timeline", news, line.name)
            case MemberSet(member=member):
                key = "feed.invited" if member.token_hash else "feed.revoked"
                yield Changed(row.id, "member", say(key, name=member.name))
            case _:
                yield Changed(row.id, "campaign", _campaign_news(before, change))


def _campaign_news(before: Record, change: Change) -> Message:
    if isinstance(change, Relabelled) and change.archived != before.archived:
        return say("feed.archived" if change.archived else "feed.restored")
    if isinstance(change, Relabelled) and change.name != before.name:
        return say("feed.renamed", name=change.name)
    return say("feed.settings")


def _timeline_news(before: Line | None, line: Line) -> Message:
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
    return say("feed.timeline-edited", name=name)
