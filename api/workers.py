"""Threads for the ledger, which blocks.

`run_in_executor` would do, but its two futures and their locks cost as much as checking a command.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Job: TypeAlias = Callable[[], None] | None
"""None tells a thread to end."""


class Workers:
    def __init__(self, count: int) -> None:
        self._threads = [Thread(target=self._work, daemon=True) for _ in range(count)]
        self._lock = Lock()
        self._waiting: deque[Job] = deque()
        self._idle: list[SimpleQueue[Job]] = []

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Finish every job that has been handed in."""
        for _ in self._threads:
            self._hand_in(None)
        for thread in self._threads:
            thread.join()

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._hand_in(partial(_fulfil, future, work, arguments))
        return future

    def defer(self, chore: Callable[[], None]) -> None:
        """Have something done that nobody waits for."""
        self._hand_in(chore)

    def _hand_in(self, job: Job) -> None:
        with self._lock:
            if self._idle:  # the one that worked last, whose memory the processor still has at hand
                self._idle.pop().put(job)
            else:
                self._waiting.append(job)

    def _next(self, inbox: SimpleQueue[Job]) -> Job:
        with self._lock:
            if self._waiting:
                return self._waiting.popleft()
            self._idle.append(inbox)
        return inbox.get()

    def _work(self) -> None:
        inbox: SimpleQueue[Job] = SimpleQueue()
        while job := self._next(inbox):
            try:
                job()
            except Exception:
                logging.getLogger("playledger").exception("a deferred job failed")
            del job  # or an idle thread would keep its last answer in memory


def _fulfil(future: asyncio.Future[T], work: Callable[..., T], arguments: tuple[Any, ...]) -> None:
    def settle(setter: Callable[[Any], None], value: Any) -> None:
        if not future.cancelled():
            setter(value)

    try:
        outcome: tuple[Callable[[Any], None], Any] = future.set_result, work(*arguments)
    except Exception as error:
        outcome = future.set_exception, error
    future.get_loop().call_soon_threadsafe(settle, *outcome)
