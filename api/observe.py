"""What every answer gets: its headers, metrics, and a log line with no token, query or body."""

import logging
import os
import time
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from litestar.datastructures import MutableScopeHeaders
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, exposition
from prometheus_client.multiprocess import MultiProcessCollector

from api.languages import language_of

METRICS_TYPE = "text/plain"
_METHODS = {"GET", "HEAD", "POST", "PATCH", "PUT", "DELETE", "OPTIONS"}

REQUESTS = Counter("playledger_requests", "Requests answered.", ["method", "route", "status"])
SECONDS = Histogram(
    "playledger_request_seconds", "Time to the answer's start.", ["method", "route"]
)
STREAMS = Gauge(
    "playledger_open_streams", "Live streams that are open.", multiprocess_mode="livesum"
)

log = logging.getLogger("playledger.requests")


def metrics() -> bytes:
    registry = REGISTRY
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):  # each worker counts by itself
        _forget_dead_workers(Path(folder))
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return exposition.generate_latest(registry)


def _forget_dead_workers(folder: Path) -> None:
    """Otherwise the streams of a worker that was killed would count as open for ever."""
    for gauge in folder.glob("gauge_livesum_*.db") if os.name == "posix" else ():
        try:
            os.kill(int(gauge.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            gauge.unlink(missing_ok=True)


class JsonLines(logging.Formatter):
    """Formats a record as one line of JSON, with the `fields` that were logged as extras."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.now(UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return msgspec.json.encode(line).decode()


def _add_headers(headers: MutableScopeHeaders, scope: Scope) -> None:
    # The browser's files set their own caching, and hold both languages.
    if "cache-control" not in headers:
        headers.add("cache-control", "no-store")
        headers.add("content-language", language_of(scope))
    headers.add("x-content-type-options", "nosniff")


def observed(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        started, status = time.perf_counter(), 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                _add_headers(MutableScopeHeaders.from_message(message), scope)
                status = message["status"]
            await send(message)
            # This comes after the body's first bytes, so that the client does not wait for the log.
            if message["type"] == "http.response.body" and status:
                _record(scope, status, time.perf_counter() - started)
                status = 0

        await app(scope, receive, sending)

    return serve


def _record(scope: Scope, status: int, seconds: float) -> None:
    method = method if (method := str(scope.get("method"))) in _METHODS else "other"
    # The route's pattern is logged and not the path, into which someone may paste a token.
    route = scope.get("path_template") or "unknown"
    REQUESTS.labels(method, route, status).inc()
    SECONDS.labels(method, route).observe(seconds)
    fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1e3, 1)}
    log.info("request", extra={"fields": fields | scope.get("state", {}).get("logged", {})})
