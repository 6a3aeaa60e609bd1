"""The application, wired together."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from types import FrameType

from litestar import Litestar, Router
from litestar.config.cors import CORSConfig
from litestar.datastructures import State

from api import problems
from api.conditional import with_head_and_304
from api.hub import Hub
from api.observe import observed
from api.routes import api_router
from api.service import Service, Settings
from coach.service import CoachService
from ledger.ledger import Ledger
from ledger.storage.store import CONNECTIONS, Store


def create_app(ledger: Ledger, settings: Settings) -> Litestar:
    """A server's ASGI application, with the browser client and the API's docs."""
    from api.pages import pages  # `create_api` alone starts sooner without these

    coach = CoachService(ledger.store.address, start_workers=settings.worker)
    return create_api(Service(ledger, settings, coach), ThreadPoolExecutor(CONNECTIONS), pages())


def create_api(service: Service, executor: ThreadPoolExecutor, *more: Router) -> Litestar:
    """The ledger blocks, so handlers run on `executor`."""

    @asynccontextmanager
    async def running(app: Litestar) -> AsyncIterator[None]:
        with (
            _ending_streams_on_signals(service.hub),
            _working_on(executor, service.ledger.store),
        ):
            try:
                yield
            finally:
                service.hub.close()
                service.coach.close()

    app = Litestar(
        [api_router(), *more],
        state=State({"service": service}),
        exception_handlers={Exception: problems.handle},
        cors_config=_cors(service.settings.origins),
        lifespan=[running],
        logging_config=None,
        openapi_config=None,
    )
    # Outside the router, so that unknown routes are counted too.
    app.asgi_handler = with_head_and_304(observed(app.asgi_handler))
    return app


@contextmanager
def _working_on(executor: ThreadPoolExecutor, store: Store) -> Iterator[None]:
    """Run handlers on the executor, and also work that no answer waits for, such as snapshots."""
    asyncio.get_running_loop().set_default_executor(executor)
    at_once = store.defer
    store.defer = lambda chore: executor.submit(_logging_failure, chore)
    with executor:
        try:
            yield
        finally:
            store.defer = at_once


def _logging_failure(chore: Callable[[], None]) -> None:
    try:
        chore()
    except Exception:
        problems.log.exception("a deferred job failed")


def _cors(origins: tuple[str, ...]) -> CORSConfig | None:
    if not origins:
        return None
    return CORSConfig(
        allow_origins=[origin.rstrip("/").lower() for origin in origins],
        allow_methods=["GET", "POST", "PATCH", "DELETE"],
        allow_headers=[
            "Authorization",
            "Content-Type",
            "Idempotency-Key",
            "If-Match",
            "Last-Event-ID",
        ],
        expose_headers=["ETag", "Link", "Location", "Retry-After", "Content-Disposition"],
    )


@contextmanager
def _ending_streams_on_signals(hub: Hub) -> Iterator[None]:
    """A stopping server waits for its open requests, and a stream would never finish by itself."""
    loop = asyncio.get_running_loop()
    is_main = threading.current_thread() is threading.main_thread()  # no other gets signals
    numbers = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    stop_server = {number: signal.getsignal(number) for number in numbers}

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(hub.close)
        if callable(handler := stop_server[signal.Signals(number)]):
            handler(number, frame)

    for number in stop_server:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number, handler in stop_server.items():
            signal.signal(number, handler)
