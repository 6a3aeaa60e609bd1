"""Wakes open streams when their campaign changes, in this process or in another.

One task follows the notification log for all of them, so a stream holds no connection. It hands
over no entries, only a nudge: each stream reads at its own pace, and a slow one holds up nobody.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from api.limits import MOST_STREAMS, MOST_STREAMS_EACH
from api.observe import STREAMS
from api.workers import Workers
from ledger.errors import Unavailable
from ledger.storage import Store

POLL_SECONDS = 0.04


class Hub:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._listeners: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._open: Counter[tuple[str, str | None]] = Counter()
        self.closed = False

    @property
    def streams(self) -> int:
        return sum(list(self._open.values()))

    def has_room(self, campaign: str, member: str | None) -> bool:
        within_share = member is None or self._open[campaign, member] < MOST_STREAMS_EACH
        return within_share and self.streams < MOST_STREAMS

    @contextmanager
    def listening(self, campaign: str, member: str | None) -> Iterator[asyncio.Event]:
        nudge = asyncio.Event()
        self._listeners[campaign].add(nudge)
        self._open[campaign, member] += 1
        STREAMS.inc()
        try:
            yield nudge
        finally:
            STREAMS.dec()
            self._open -= Counter([(campaign, member)])
            self._listeners[campaign].discard(nudge)
            if not self._listeners[campaign]:
                del self._listeners[campaign]

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        self._wake(set(self._listeners))

    def _wake(self, campaigns: set[str]) -> None:
        for campaign in campaigns & self._listeners.keys():
            for nudge in self._listeners[campaign]:
                nudge.set()

    async def follow(self) -> None:
        reached = None
        while not self.closed:
            await asyncio.sleep(POLL_SECONDS)
            if not self._listeners:
                reached = None
                continue
            try:
                news = await self._workers.run(self._store.news, reached)
            except Unavailable:
                continue
            except Exception:  # this task must outlive any one failure, or all streams would lag
                logging.getLogger("playledger").exception("cannot follow the notification log")
                await asyncio.sleep(1)
                continue
            changed = {stream.partition("/")[0] for stream in news[1]}
            self._wake(set(self._listeners) if reached is None else changed)
            reached = news[0]
