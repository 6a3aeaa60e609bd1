"""What the events have in common."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from domain.core.values import Event
from domain.pandemic.state import State

T = TypeVar("T")


class Fact(Event[State], frozen=True):
    pass


class Lasting(Fact, frozen=True):
    """A fact that the population and legacy views cite."""


def shifted(counts: Mapping[str, int], key: str, by: int) -> dict[str, int]:
    """The counts with one changed. A count of zero is left out."""
    changed = {**counts, key: counts.get(key, 0) + by}
    if not changed[key]:
        del changed[key]
    return changed


def dropped(items: Mapping[str, T], key: str) -> dict[str, T]:
    return {id: item for id, item in items.items() if id != key}


def retired(state: State, kind: str, id: str) -> State:
    """Without a thing, but with its name, which the history still needs."""
    things = getattr(state, f"{kind}s")
    words = {**state.words, f"{kind}:{id}": things[id].name}
    return replace(state, words=words, **{f"{kind}s": dropped(things, id)})
