"""Wakes open streams when their campaign changes, in this process or in another.

One subscription follows the notification log for all of them, so a stream holds no connection. It
hands over no entries, only a nudge: each stream reads at its own pace, and holds up no other.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeAlias

from api.limits import MOST_STREAMS, MOST_STREAMS_EACH
from api.observe import STREAMS
from ledger.storage.store import Store

LINGER_SECONDS = 30
"""How long the log is still followed once the last stream has closed."""


class Following(Protocol):
    def stop(self) -> None: ...


Follow: TypeAlias = Callable[[Store, Callable[[str | None], None]], Following]
"""Starts telling a function which campaign has changed, or `None` when any may have."""


class Hub:
    def __init__(self, store: Store, follow: Follow) -> None:
        self._store, self._follow = store, follow
        self._listeners: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._open: Counter[tuple[str, str | None]] = Counter()
        self._follower: Following | None = None
        self._lingering: asyncio.TimerHandle | None = None
        self.closed = False

    def has_room(self, campaign: str, member: str | None) -> bool:
        within_share = member is None or self._open[campaign, member] < MOST_STREAMS_EACH
        return within_share and self._open.total() < MOST_STREAMS

    @contextmanager
    def listening(self, campaign: str, member: str | None) -> Iterator[asyncio.Event]:
        nudge, loop = asyncio.Event(), asyncio.get_running_loop()
        self._listeners[campaign].add(nudge)
        self._open[campaign, member] += 1
        STREAMS.inc()
        if self._lingering:
            self._lingering.cancel()

        def tell(changed: str | None) -> None:
            if changed is None or changed in self._listeners:
                loop.call_soon_threadsafe(self._wake, changed)

        self._follower = self._follower or self._follow(self._store, tell)
        try:
            yield nudge
        finally:
            STREAMS.dec()
            self._open -= Counter([(campaign, member)])
            self._listeners[campaign].discard(nudge)
            if not self._listeners[campaign]:
                del self._listeners[campaign]
            if not self._listeners:
                self._lingering = loop.call_later(LINGER_SECONDS, self._stop_following)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        self._stop_following()
        self._wake(None)

    def _stop_following(self) -> None:
        if self._follower:
            self._follower.stop()
        self._follower = None

    def _wake(self, changed: str | None) -> None:
        for campaign in list(self._listeners) if changed is None else [changed]:
            for nudge in self._listeners.get(campaign, ()):
                nudge.set()
