"""Threads for the ledger, which blocks.

`run_in_executor` would do, but its two futures and their locks cost as much as checking a command.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Workers:
    def __init__(self, count: int) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._threads = [Thread(target=self._work, daemon=True) for _ in range(count)]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        """Finish every job that has been handed in."""
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put(partial(_fulfil, future, work, arguments))
        return future

    def defer(self, chore: Callable[[], None]) -> None:
        """Have something done that nobody waits for."""
        self._jobs.put(chore)

    def _work(self) -> None:
        while job := self._jobs.get():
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
