"""A timeline's events, for a spreadsheet."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from litestar import Controller, get
from litestar.di import NamedDependency
from litestar.response import Stream

from api.dependencies import Viewing
from api.shapes import JSON_LINES, TIMELINE, as_download, in_query
from projections.event_table import Format, event_lines, event_rows
from projections.spreadsheet import Separator

CSV = "text/csv"
_FORMATS: dict[str, Format] = {CSV: "csv", JSON_LINES: "jsonl", "application/x-ndjson": "jsonl"}
_LINES_IN_A_CHUNK = 200
Between = Annotated[Separator, in_query("What parts the cells of CSV.", "semicolon")]


def _chunks(lines: Iterator[bytes]) -> Iterator[bytes]:
    while chunk := b"".join(islice(lines, _LINES_IN_A_CHUNK)):
        yield chunk


class EventsController(Controller):
    tags = ["audit"]

    @get(f"{TIMELINE}/events", media_type=CSV, opt={"or_gives": JSON_LINES}, sync_to_thread=True)
    def download_events(
        self, viewing: NamedDependency[Viewing], separator: Between = "comma"
    ) -> Stream:
        """Download the events.

        One row for each event of the effective history, as CSV, or as JSON Lines if `Accept` asks
        for that. A row has `position`, `time`, `game`, `turn`, `actor`, `actor_name`, `command`,
        `type`, `place` and `text`, and then the event's own fields.
        """
        request, timeline = viewing.request, viewing.timeline
        media_type = request.accept.best_match(list(_FORMATS), default=CSV)
        form, campaign = _FORMATS[media_type], timeline.campaign
        names = {id: member.name for id, member in campaign.record.members.items()}
        passages = timeline.history.between(1, viewing.frame.position)
        rows = event_rows(viewing.lens, passages, names, viewing.translate)
        name = f"playledger-{campaign.id}-{timeline.line.name}.{form}"
        file = as_download(name, media_type, request.headers.get("accept", ""))
        # Litestar would give a stream the route's media type, whatever its own.
        charset = "; charset=utf-8" if file["media_type"] == CSV else ""
        file["headers"] |= {
            "Content-Type": file["media_type"] + charset,
            "Vary": "Accept, Accept-Language",
        }
        return Stream(_chunks(event_lines(timeline.game, rows, form, separator)), **file)
