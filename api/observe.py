"""A log line and metrics for each request. Neither ever holds a token, a query or a body."""

import logging
import os
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import Any

import msgspec
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, exposition
from prometheus_client.multiprocess import MultiProcessCollector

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
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # set for workers, which each count their own
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return exposition.generate_latest(registry)


def _line(level: str, message: str, fields: dict[str, Any]) -> str:
    line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    return msgspec.json.encode(line).decode()


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = getattr(record, "fields", {})
        if record.exc_info:
            fields = {**fields, "error": self.formatException(record.exc_info)}
        return _line(record.levelname.lower(), record.getMessage(), fields)


def observed(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        started, status = time.perf_counter(), 0

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-content-type-options", b"nosniff")]
                status = message["status"]
            await send(message)
            # After the first bytes of the body, so that the client does not wait for the log.
            if message["type"] == "http.response.body" and status:
                _record(scope, status, time.perf_counter() - started)
                status = 0

        await app(scope, receive, sending)

    return serve


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(method, route, status), SECONDS.labels(method, route)


def _record(scope: Scope, status: int, seconds: float) -> None:
    method = method if (method := str(scope.get("method"))) in _METHODS else "other"
    # The route's pattern, not the path: anything at all can be typed into an address.
    route = scope.get("path_template") or "unknown"
    count, times = _series(method, route, status)
    count.inc()
    times.observe(seconds)
    if log.isEnabledFor(logging.INFO):
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1e3, 1)}
        fields |= scope.get("state", {}).get("logged", {})
        # Past `logging`, whose records and handlers would take as long as the rules.
        with suppress(OSError):  # a log that cannot be written must not cost the connection
            sys.stderr.write(_line("info", "request", fields) + "\n")
