"""Server-sent events that resume with no gap and no repeat."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, TypeAlias

import msgspec
from litestar.concurrency import sync_to_thread
from litestar.response import ServerSentEvent, ServerSentEventMessage

from api.problems import Rejected
from api.request import ApiRequest
from api.shapes import in_query, position_in
from domain.core.words import say
from ledger.campaign import Campaign
from ledger.errors import NotFound, Unavailable

BATCH = 50
QUIET_SECONDS = 15
"""After this long a comment is sent, so that proxies and clients can tell quiet from dead."""

Batch: TypeAlias = Sequence[tuple[int | str, Any]]
"""Events, each with its id, or with a name if it has no place in the order of the ids.

Fewer than `BATCH` means that there are no more for now.
"""
Read: TypeAlias = Callable[[ApiRequest, Campaign, int], Batch]
Token: TypeAlias = Annotated[
    str | None,
    in_query(
        "A viewer's token, for clients that cannot set a header.",
        "3fa85f6457174562.a-viewers-token",
    ),
]

_message = partial(ServerSentEventMessage, data=None, sep="\n")


def streaming(data: type) -> dict[str, Any]:
    """The settings of a route whose events carry this type."""
    opt = {"streams": data, "token_in_query": True, "problems": ["too-many"]}
    return {"media_type": "text/event-stream", "opt": opt}


def resumed(request: ApiRequest, after: int | None, newest: int) -> tuple[int, str]:
    """Where a stream starts, and the field that says so."""
    if last_seen := request.headers.get("last-event-id"):
        return position_in(last_seen, "Last-Event-ID"), "Last-Event-ID"
    return newest if after is None else after, "after"


def gone(field: str) -> Rejected:
    """For a place in a history that this database does not have, as after a restore."""
    return Rejected("not-found", say("cursor.gone"), field)


def live(request: ApiRequest, after: int, read: Read) -> ServerSentEvent:
    if not request.service.hub.has_room(request.path_params["id"], request.user.actor):
        raise Rejected("too-many", say("request.streams"))
    headers = {"Cache-Control": "no-store", "Content-Language": request.language}
    return ServerSentEvent(_messages(request, after, read), headers=headers)


async def _messages(
    request: ApiRequest, after: int, read: Read
) -> AsyncIterator[ServerSentEventMessage]:
    hub, listener = request.service.hub, (request.path_params["id"], request.user.actor)
    if not hub.has_room(*listener):  # others were let in at the same moment
        return
    with hub.listening(*listener) as nudge:
        # An `EventSource` that reconnects before its first event needs an id to go on from.
        yield _message(id=after, retry=1000)
        while not hub.closed:
            nudge.clear()
            try:
                batch = await sync_to_thread(_read, request, after, read)
            except Unavailable:
                await asyncio.sleep(1)
                continue
            except NotFound:  # the campaign is deleted, or the token revoked
                return
            for label, data in batch:
                if isinstance(label, str):
                    yield _message(event=label, data=msgspec.json.encode(data))
                else:
                    after = label
                    yield _message(id=after, data=msgspec.json.encode(data))
            while len(batch) < BATCH and not nudge.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(nudge.wait(), QUIET_SECONDS)
                if not nudge.is_set():
                    yield _message(comment="still here")


def _read(request: ApiRequest, after: int, read: Read) -> Batch:
    path = request.path_params
    campaign = request.service.ledger.campaign(path["id"], path.get("name"))
    if request.user.member and not campaign.member_with(request.auth):
        raise NotFound("missing.member")
    return read(request, campaign, after)
