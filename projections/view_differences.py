"""Where two served views differ, found without knowing their fields.

A lens puts the usual differences into the game's words. This finds whatever it has no words for,
so that a field which is added to a view can never be passed over.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

import msgspec

from projections.shapes import View

Plain: TypeAlias = int | str | bool | tuple[str, ...] | None

_CITATION = "position"
"""The field by which a view cites an entry. Positions differ after any amendment."""


class FieldDifference(NamedTuple):
    """A field that differs, and the `id` and `name` of the nearest thing that holds it."""

    id: str | None
    name: str | None
    path: tuple[str, ...]
    here: Plain
    there: Plain


def field_differences(here: View, there: View) -> Iterator[FieldDifference]:
    return _compared(_uncited(msgspec.to_builtins(here)), _uncited(msgspec.to_builtins(there)))


def _uncited(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _uncited(part) for key, part in value.items() if key != _CITATION}
    return list(map(_uncited, value)) if isinstance(value, list | tuple) else value


def _compared(
    here: Any,
    there: Any,
    id: str | None = None,
    name: str | None = None,
    path: tuple[str, ...] = (),
) -> Iterator[FieldDifference]:
    if here == there:
        return
    if isinstance(here, dict) and isinstance(there, dict) and here.get("id") == there.get("id"):
        if "id" in here and "name" in here:
            id, name, path = here["id"], here["name"], ()
        for key in here | there:
            yield from _compared(here.get(key), there.get(key), id, name, (*path, key))
    elif _are_the_same_things(here, there):
        for ours, theirs in zip(here, there, strict=True):
            yield from _compared(ours, theirs, id, name, path)
    else:
        yield FieldDifference(id, name, path, _plain(here), _plain(there))


def _are_the_same_things(here: Any, there: Any) -> bool:
    """Whether two lists have the same members in the same order, whatever is said of those."""
    if not (isinstance(here, list) and isinstance(there, list) and len(here) == len(there)):
        return False
    return all(
        isinstance(ours, dict) and isinstance(theirs, dict) and ours.get("id") == theirs.get("id")
        for ours, theirs in zip(here, there, strict=True)
    )


def _plain(value: Any) -> Plain:
    if isinstance(value, list):
        return tuple(str(_plain(member)) for member in value)
    if isinstance(value, dict):
        return str(value.get("name") or msgspec.json.encode(value).decode())
    return value if isinstance(value, int | str | None) else str(value)
