"""A log line and metrics for each request. Neither ever holds a token, a query or a body."""

import logging
import os
import time
from datetime import UTC, datetime
from functools import cache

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


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return msgspec.json.encode(line).decode()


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
        # `log.info` would first walk the stack for a file and line that the log does not show.
        extra = {"fields": fields}
        log.handle(log.makeRecord(log.name, logging.INFO, "", 0, "request", (), None, extra=extra))
