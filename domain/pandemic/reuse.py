"""Working a thing out once for all the states that share what it depends on."""

from collections.abc import Callable
from functools import wraps
from typing import TypeAlias, TypeVar

from domain.pandemic.state import State

T = TypeVar("T")
Reading: TypeAlias = Callable[[State], T]

MOST_KEPT = 16


def depends_on(parts: Reading[tuple[object, ...]]) -> Callable[[Reading[T]], Reading[T]]:
    """Reuse an answer while these parts of the state are the very same objects.

    A state's dicts cannot be hashed, but they are copied on write, so identity is enough.
    """

    def decorate(read: Reading[T]) -> Reading[T]:
        kept: dict[tuple[int, ...], tuple[T, object]] = {}

        @wraps(read)
        def reuse(state: State) -> T:
            inputs = parts(state)
            key = tuple(map(id, inputs))
            if (found := kept.get(key)) is None:
                if len(kept) >= MOST_KEPT:
                    kept.clear()
                # Holding the inputs stops another object from taking one of their ids.
                kept[key] = found = read(state), inputs
            return found[0]

        return reuse

    return decorate
