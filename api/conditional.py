"""`HEAD` and `If-None-Match`, which Litestar leaves to each handler."""

import re

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.types import ASGIApp, Message, Receive, Scope, Send


def with_head_and_304(app: ASGIApp) -> ASGIApp:
    """Both are answered by running the `GET` handler and sending only its headers."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if (method := scope.get("method")) not in ("GET", "HEAD"):
            return await app(scope, receive, send)
        is_head, ended = method == "HEAD", False
        # A proxy that compresses may have added "-gzip" to a tag.
        sent = Headers.from_scope(scope).get("if-none-match", "")
        known = re.findall(r'"(.*?)(?:-gzip|-zstd|-br)?"', sent)

        async def sending(message: Message) -> None:
            nonlocal ended
            if ended:
                return
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                may_be_kept = headers.get("cache-control") == "no-cache"
                if may_be_kept and headers.get("etag", "").strip('"') in known:
                    del headers["content-length"]
                    message["status"] = 304
                ended = is_head or message["status"] == 304
            await send(message)
            if ended:
                await send({"type": "http.response.body", "body": b"", "more_body": False})

        # A copy, since the server reads the method from its own to know that no body is due.
        await app({**scope, "method": "GET"} if is_head else scope, receive, sending)  # type: ignore[arg-type]

    return serve
