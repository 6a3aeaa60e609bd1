"""What a process remembers. All of it is bounded, and none of it is needed."""

import gc
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from eventsourcing.application import LRUCache

from domain.core.chance import Drawn
from domain.core.frame import AnyFrame
from ledger.codec import Codec
from ledger.record import Record
from ledger.storage import Store

T = TypeVar("T")


class Recent(Generic[T]):
    """The values that were used last."""

    def __init__(self, size: int) -> None:
        self._cache: LRUCache[Hashable, T] = LRUCache(size)

    def get(self, key: Hashable) -> T | None:
        try:
            return self._cache.get(key)
        except KeyError:
            return None

    def put(self, key: Hashable, value: T) -> T:
        self._cache.put(key, value)
        return value

    def recall(self, key: Hashable, make: Callable[[], T]) -> T:
        known = self.get(key)
        return self.put(key, make()) if known is None else known


class Heads:
    """Each timeline's newest frame, by stream, so that a busy campaign pushes no quiet one out.

    One that has not been used for a while is kept as a snapshot, in a twelfth of the memory.
    """

    def __init__(self, store: Store, ready: int = 200, resting: int = 10_000) -> None:
        self._store = store
        self._ready: LRUCache[str, AnyFrame] = LRUCache(ready)
        self._resting: Recent[bytes] = Recent(resting)

    def get(self, stream: str) -> AnyFrame | None:
        try:
            return self._ready.get(stream)
        except KeyError:
            return None

    def wake(self, stream: str, codec: Codec) -> AnyFrame | None:
        snapshot = self._resting.get(stream)
        return codec.restore(snapshot) if snapshot else None

    def put(self, stream: str, frame: AnyFrame) -> AnyFrame:
        oldest, its_head = self._ready.put(stream, frame) or (None, None)
        if its_head:
            self._store.defer(partial(self._rest, oldest, its_head))
        return frame

    def _rest(self, stream: Hashable, head: AnyFrame) -> None:
        self._resting.put(stream, Codec.snapshot(head))
        # As many objects go as come, so the collector would wait, and then stop a request to look
        # at all the ready heads at once. Here nobody waits for it.
        older_are_due = gc.get_count()[1] > gc.get_threshold()[1]
        gc.collect(generation=1 if older_are_due else 0)


class Revealed(NamedTuple):
    """What a timeline has shown up to a position, undone or not."""

    position: int
    seals: frozenset[str]
    latest: dict[str, str]
    """The last value of each source. A scratch box is a source of its own."""


class Memory:
    """Filled only with what has been committed."""

    def __init__(self, store: Store) -> None:
        self.records: Recent[Record] = Recent(10_000)
        self.heads = Heads(store)
        self.frames: Recent[AnyFrame] = Recent(200)
        """By entry hash."""
        self.packs: Recent[Any] = Recent(32)
        self.scripts: Recent[Drawn] = Recent(500)
        self.revealed: Recent[Revealed] = Recent(500)


class once_each(Generic[T]):  # noqa: N801
    """A `cached_property` without the lock that, in Python 3.11, all instances of a class share."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, owner: type) -> T:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value
