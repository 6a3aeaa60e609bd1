"""Threads for the ledger, which blocks."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from queue import SimpleQueue
from threading import Lock, local
from typing import Any, TypeAlias

from api.problems import log
from ledger.storage.store import CONNECTIONS, Store

Job: TypeAlias = Callable[[], None] | None
"""None tells a thread to end."""


@asynccontextmanager
async def threads_for(store: Store) -> AsyncIterator[None]:
    """Litestar runs handlers on the loop's executor. It gets a thread for each connection."""
    at_once = store.defer
    with _Threads(CONNECTIONS) as threads:
        asyncio.get_running_loop().set_default_executor(threads)
        store.defer = threads.defer
        try:
            yield
        finally:
            store.defer = at_once
            for _ in range(CONNECTIONS):
                threads.hand_in(None)


class _Request(local):
    chores: list[Job] | None = None
    """What this thread has put off until its answer is sent. None between requests."""


class _Threads(ThreadPoolExecutor):
    """Gives the loop's own future, and wakes the thread that worked last, whose memory is warm."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self._lock, self._waiting, self._idle = Lock(), deque[Job](), list[SimpleQueue[Job]]()
        self._request = _Request()
        for _ in range(count):
            super().submit(self._work, SimpleQueue())

    def submit(self, work: Callable[..., Any], /, *arguments: Any) -> Any:  # type: ignore[override]
        future = asyncio.get_running_loop().create_future()
        self.hand_in(partial(self._fulfil, future, work, arguments))
        return future

    def defer(self, chore: Job) -> None:
        chores = self._request.chores
        (self.hand_in if chores is None else chores.append)(chore)

    def hand_in(self, job: Job) -> None:
        with self._lock:
            (self._idle.pop().put if self._idle else self._waiting.append)(job)

    def _next(self, inbox: SimpleQueue[Job]) -> Job:
        with self._lock:
            if self._waiting:
                return self._waiting.popleft()
            self._idle.append(inbox)
        return inbox.get()

    def _work(self, inbox: SimpleQueue[Job]) -> None:
        while job := self._next(inbox):
            try:
                job()
            except Exception:
                log.exception("a deferred job failed")
            del job  # or an idle thread would keep its last answer in memory

    def _fulfil(self, future: asyncio.Future[Any], work: Callable[..., Any], given: Any) -> None:
        self._request.chores = []
        try:
            settle = partial(future.set_result, work(*given))
        except Exception as error:
            settle = partial(future.set_exception, error)
        chores, self._request.chores = self._request.chores, None
        future.get_loop().call_soon_threadsafe(self._answer, future, settle, chores)

    def _answer(self, future: asyncio.Future[Any], settle: Any, chores: list[Job]) -> None:
        if not future.cancelled():
            settle()
        for chore in chores:  # queued behind the request, which `settle` has just woken
            future.get_loop().call_soon(self.hand_in, chore)
