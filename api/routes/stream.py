"""Following a timeline live."""

from functools import partial

import msgspec
from litestar import Controller, get
from litestar.di import NamedDependency
from litestar.response import ServerSentEvent
from msgspec import Raw

from api.dependencies import Reading
from api.live import BATCH, Batch, Token, live, resumed, streaming
from api.request import ApiRequest
from api.shapes import TIMELINE, AfterIfGiven, Include, Included, StoredEntry
from ledger.campaign import Campaign
from ledger.errors import NotFound
from ledger.timeline import Timeline
from projections.chronicle import sentences


class Streamed(Included, frozen=True, kw_only=True):
    """The `data` of one server-sent event. Views come with a write's last entry only."""

    entry: StoredEntry
    text: str


def _entries(request: ApiRequest, campaign: Campaign, after: int, include: str) -> Batch:
    reading = Reading(request, campaign.timeline(request.path_params["name"]))
    history, batch = reading.timeline.history, []
    rows = list(history.rows(after + 1, after + BATCH))
    for row, passage in zip(rows, history.passages(map(history.codec.entry, rows)), strict=True):
        entry = passage.entry
        ends_write = entry.write is msgspec.UNSET or entry.write.last == entry.position
        views = reading.views(include if ends_write else "", passage.after)
        text = " ".join(sentences(reading.lens, passage, reading.translate))
        batch.append((entry.position, Streamed(entry=Raw(row), text=text, **views)))
    return batch


class StreamController(Controller):
    tags = ["stream"]

    @get(f"{TIMELINE}/stream", **streaming(Streamed))
    async def follow_timeline(
        self,
        request: ApiRequest,
        timeline: NamedDependency[Timeline],
        after: AfterIfGiven = None,
        include: Include = "",
        token: Token = None,
    ) -> ServerSentEvent:
        """Follow a timeline.

        Server-sent events, one for each entry, with its position as the id. It starts after
        `Last-Event-ID`, else after `after`, else with the next write, and has no gap or repeat.
        """
        head = timeline.history.position
        if (start := resumed(request, after, head)) > head:
            raise NotFound("missing.position", position=start, head=head)
        return live(request, start, partial(_entries, include=include))
