"""For whoever runs the server."""

from typing import Literal

import msgspec

from api.call import Call
from api.observe import METRICS_TYPE, metrics
from api.operation import operation


class Health(msgspec.Struct, frozen=True):
    """The server is up, and so is its database."""

    status: Literal["ok"]


@operation("GET", "/health", "anyone", problems=("unavailable",))
def check_health(call: Call) -> Health:
    """Check the server's health.

    It asks the database, and answers 503 while that is away.
    """
    call.ledger.store.tips("server/token")
    return Health("ok")


@operation("GET", "/metrics", "server", gives=METRICS_TYPE)
def get_metrics(call: Call) -> bytes:
    """Get Prometheus metrics.

    Requests by route and status, how long they took, and the streams that are open.
    """
    return metrics()
