"""From an operation to a Litestar route: reading the request strictly, and answering it."""

import asyncio
import codecs
import errno
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from io import BytesIO
from typing import IO, Any

import msgspec
from litestar import Request
from litestar.exceptions import InternalServerException
from litestar.handlers import HTTPRouteHandler
from litestar.response import Stream
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp

from api.call import Call
from api.operation import BYTES, JSON, Input, Operation
from api.problems import Rejected, malformed, response_for
from api.service import Service
from domain.core.inputs import DEEPEST, explain, first_excess
from domain.core.words import say
from ledger.errors import Unavailable


def route(service: Service, operation: Operation) -> HTTPRouteHandler:
    query = operation.annotation("query")
    token_in_query = query is not None and "token" in query.__struct_fields__

    def admit(call: Call) -> None:
        call.admit(operation.rank, token_in_query=token_in_query)

    def admit_and_answer(call: Call) -> ASGIApp:
        admit(call)
        return _answer(operation, call)

    async def serve(request: Request[Any, Any, Any]) -> ASGIApp:
        call, loop = Call(service, request, operation.status), asyncio.get_running_loop()
        try:
            with ExitStack() as cleanup:
                if operation.takes != JSON:
                    # An upload may be large, so the caller is checked before it is read.
                    await loop.run_in_executor(service.threads, admit, call)
                    call.body = await _spooled(request, operation.largest, cleanup)
                elif operation.annotation("body"):
                    await _receive(request, operation.largest, buffer := BytesIO())
                    call.body = buffer.getvalue()
                return await loop.run_in_executor(service.threads, admit_and_answer, call)
        except Exception as error:
            return response_for(error, call.tongue).to_asgi_response(None, request)

    path = operation.path.replace("}", ":str}")
    return HTTPRouteHandler(
        path,
        http_method=operation.method,
        status_code=200,
        request_max_body_size=None,
    )(serve)


async def _spooled(request: Request[Any, Any, Any], largest: int, cleanup: ExitStack) -> IO[bytes]:
    try:
        file = cleanup.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
        await _receive(request, largest, file)
    except OSError as error:
        raise Unavailable("database.away") from error
    return file


async def _receive(request: Request[Any, Any, Any], largest: int, into: IO[bytes]) -> None:
    too_large = Rejected("too-large", say("request.too-large", most=largest))
    if (request.content_length or 0) > largest:
        raise too_large
    try:
        async for chunk in request.stream():
            if into.tell() + len(chunk) > largest:
                raise too_large
            if into.write(chunk) < len(chunk):
                raise OSError(errno.ENOSPC, "the upload was written only in part")
    except InternalServerException:  # what Litestar raises when the client goes away
        raise Rejected("malformed", say("request.unreadable")) from None


def _answer(operation: Operation, call: Call) -> ASGIApp:
    arguments: dict[str, Any] = {}
    query = _query(call.request, operation.annotation("query") or Input)
    if operation.annotation("query"):
        arguments["query"] = query
    if body_type := operation.annotation("body"):
        is_json = isinstance(call.body, bytes)
        arguments["body"] = _body(call.body, body_type) if is_json else call.body  # type: ignore[arg-type]
    answer = operation.handler(call, **arguments)
    headers = {
        "Cache-Control": "no-store",
        "Content-Language": call.tongue.language,
        **call.headers,
    }
    is_file = "Content-Disposition" in headers
    media_type = (
        BYTES if is_file and call.request.headers.get("accept") == BYTES else operation.gives
    )
    if isinstance(answer, (Iterator, AsyncIterator)):
        stream = Stream(answer, headers=headers, media_type=media_type)
        return stream.to_asgi_response(None, call.request)
    body = answer if isinstance(answer, bytes) else msgspec.json.encode(answer)
    return ASGIResponse(body=body, status_code=call.status, headers=headers, media_type=media_type)


def _query(request: Request[Any, Any, Any], kind: Any) -> Any:
    given = dict(request.query_params.items()) if request.scope["query_string"] else {}
    if excess := first_excess(given):
        raise malformed(*excess)
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise malformed(*explain(error)) from None


def _body(raw: bytes, kind: Any) -> Any:
    raw = raw.removeprefix(codecs.BOM_UTF8).strip() or b"{}"
    try:
        if excess := first_excess(msgspec.json.decode(raw)):
            raise malformed(*excess)
        return msgspec.json.decode(raw, type=kind)
    except msgspec.ValidationError as error:
        raise malformed(*explain(error)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed("", say("input.not-json", detail=str(error)[:200])) from None
    except RecursionError:
        raise malformed("", say("input.too-deep", most=DEEPEST)) from None
