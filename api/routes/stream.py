"""Following a timeline live."""

from functools import partial
from typing import Annotated

import msgspec
from litestar import Controller, get
from litestar.concurrency import sync_to_thread
from litestar.di import NamedDependency
from litestar.response import ServerSentEvent
from msgspec import Raw

from api.dependencies import TimelineViews
from api.live import BATCH, Batch, Read, Token, gone, live, resumed, streaming
from api.request import ApiRequest
from api.routes.feed import feed_items
from api.shapes import TIMELINE, AfterIfGiven, Include, Included, StoredEntry, in_query
from ledger.campaign import Campaign
from ledger.codec import link
from ledger.timeline import Timeline
from projections.chronicle import sentences

AfterHash = Annotated[
    str | None,
    in_query("The hash of the entry at `after`, which shows that it is still there.", "9f" * 32),
]
WithFeed = Annotated[
    bool,
    in_query("Also send the campaign's new feed items, as events named `feed` with no id.", True),
]


class Streamed(Included, frozen=True, kw_only=True):
    """The `data` of one server-sent event. Views come with a write's last entry only."""

    entry: StoredEntry
    text: str
    lines: list[str]


def _entries(request: ApiRequest, campaign: Campaign, after: int, include: str) -> Batch:
    viewer = TimelineViews(request, campaign.timeline(request.path_params["name"]))
    history, batch = viewer.timeline.history, []
    rows = list(history.rows(after + 1, after + BATCH))
    for row, passage in zip(rows, history.passages(map(history.entry, rows)), strict=True):
        entry = passage.entry
        ends_write = entry.write is msgspec.UNSET or entry.write.last == entry.position
        views = viewer.views(include if ends_write else "", passage.after)
        lines = sentences(viewer.lens, passage, viewer.translate)
        streamed = Streamed(entry=Raw(row), text=" ".join(lines), lines=lines, **views)
        batch.append((entry.position, streamed))
    return batch


def _with_feed(entries: Read, newest: int) -> Read:
    """Adds the feed's items after the id `newest`, so that a browser needs only one connection."""

    def read(request: ApiRequest, campaign: Campaign, after: int) -> Batch:
        nonlocal newest
        batch, items = entries(request, campaign, after), feed_items(request, campaign, newest)
        newest = items[-1][0] if items else newest
        return [*batch, *(("feed", item) for _, item in items)]

    return read


class StreamController(Controller):
    tags = ["stream"]

    @get(f"{TIMELINE}/stream", **streaming(Streamed))
    async def follow_timeline(
        self,
        request: ApiRequest,
        timeline: NamedDependency[Timeline],
        after: AfterIfGiven = None,
        after_hash: AfterHash = None,
        include: Include = "",
        feed: WithFeed = False,
        token: Token = None,
    ) -> ServerSentEvent:
        """Follow a timeline.

        Server-sent events, one for each entry, with its position as the id. It starts after
        `Last-Event-ID`, else after `after`, else with the next write, and has no gap or repeat.
        Once a backup is restored, positions are used again. So send `after_hash` too: if that entry
        is gone you get 404, with `field` naming the cause, and should read the timeline anew.
        """
        history = timeline.history
        start, field = resumed(request, after, history.position)
        if start > history.position:
            raise gone(field)
        if after_hash is not None:
            position = start if after is None else after
            rows = await sync_to_thread(list, history.rows(position, position))
            if [link(row).hash for row in rows] != [after_hash]:
                raise gone("after_hash")
        read: Read = partial(_entries, include=include)
        if feed:
            read = _with_feed(read, await sync_to_thread(timeline.campaign.store.newest))
        return live(request, start, read)
