"""What a process remembers. All of it is bounded, and none of it is needed."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, NamedTuple, TypeVar

from eventsourcing.application import LRUCache

from domain.core.chance import Drawn
from domain.core.frame import AnyFrame
from ledger.record import Record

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


class Revealed(NamedTuple):
    """What a timeline has shown up to a position, undone or not."""

    position: int
    seals: frozenset[str]
    latest: dict[str, str]
    """The last value of each source. A scratch box is a source of its own."""


class Memory:
    """Filled only with what has been committed."""

    def __init__(self) -> None:
        self.records: Recent[Record] = Recent(10_000)
        self.heads: Recent[AnyFrame] = Recent(200)
        """Each timeline's newest frame, by stream. A busy campaign pushes no quiet one out."""
        self.frames: Recent[AnyFrame] = Recent(200)
        """By entry hash."""
        self.feeds: Recent[Record] = Recent(200)
        """The records at which readers of feeds have arrived, by campaign and version."""
        self.packs: Recent[Any] = Recent(32)
        self.scripts: Recent[Drawn] = Recent(500)
        self.revealed: Recent[Revealed] = Recent(500)


class cached_attribute(Generic[T]):  # noqa: N801
    """A `cached_property` without the lock that, in Python 3.11, all instances of a class share."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, owner: type) -> T:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value
