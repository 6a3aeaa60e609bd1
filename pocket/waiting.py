"""Waiting for something from inside code that blocks, where there is no thread to block.

Such code raises `NotYet`. Its request is then served again from the start, once the thing is there.
That is safe because a request commits once, as its last step.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class NotYet(BaseException):
    """It is not an `Exception`, so that no handler takes it for a failure."""

    def __init__(self, task: "asyncio.Future[Any]") -> None:
        self.task = task


class Pending(Generic[T]):
    """Results that are on their way."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Future[T]] = {}

    def result(self, key: Hashable, start: Callable[[], Awaitable[T]]) -> T:
        """A result or its error is given once. Asking after that starts the work again."""
        if key not in self._tasks:
            self._tasks[key] = asyncio.ensure_future(start())
        if not self._tasks[key].done():
            raise NotYet(self._tasks[key])
        return self._tasks.pop(key).result()


async def repeat_until_ready(attempt: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await attempt()
        except NotYet as missing:
            await asyncio.wait([missing.task])
