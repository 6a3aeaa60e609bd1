"""Fields that name a thing of the game.

A game marks them once, as in `Annotated[str, refers_to("place", "lagos")]`. From that mark come
forgiving entry, the pack checker's cross-references, the audit's subjects and the names in labels.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import replace

T = TypeVar("T")


class Mark(NamedTuple):
    kind: str
    defines: bool


class Mention(msgspec.Struct, frozen=True, gc=False):
    """One id inside a value, with the path that leads to it."""

    path: str
    kind: str
    id: str
    defines: bool


def refers_to(kind: str, *examples: str) -> msgspec.Meta:
    return msgspec.Meta(
        extra={"mark": Mark(kind, defines=False)},
        extra_json_schema={"x-refers-to": kind},
        description=f"The id of the {kind.replace('_', ' ')}.",
        examples=list(examples),
    )


def defines(kind: str, example: str) -> msgspec.Meta:
    return msgspec.Meta(
        extra={"mark": Mark(kind, defines=True)},
        extra_json_schema={"x-defines": kind},
        description="Its own id: lower-case letters, digits and hyphens.",
        examples=[example],
    )


@cache
def marks(struct: type[msgspec.Struct]) -> dict[str, Mark | None]:
    """Each field of a struct with its mark. A marked field holds an id, ids, or a dict by id."""
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return {field.name: _mark(field.type) for field in info.fields}


def _mark(info: inspect.Type) -> Mark | None:
    match info:
        case inspect.Metadata(extra={"mark": Mark() as mark}):
            return mark
        case (
            inspect.Metadata(type=inner)
            | inspect.VarTupleType(item_type=inner)
            | inspect.DictType(key_type=inner)
        ):
            return _mark(inner)
        case inspect.UnionType(types=options):
            return next(filter(None, map(_mark, options)), None)
    return None


def nested(value: Any, path: str = "") -> Iterator[tuple[str, msgspec.Struct]]:
    """Every struct inside a value, itself included, with its path."""
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from nested(item, f"{path}[{index}]")
    elif isinstance(value, msgspec.Struct):
        yield path, value
        for field in value.__struct_fields__:
            yield from nested(getattr(value, field), _join(path, field))


def own_mentions(struct: msgspec.Struct, path: str = "") -> Iterator[Mention]:
    """The ids in a struct's own fields."""
    for field, mark in marks(type(struct)).items():
        if mark and (held := getattr(struct, field)) is not None:
            for id in (held,) if isinstance(held, str) else held:
                yield Mention(_join(path, field), mark.kind, id, mark.defines)


def mentions(value: Any) -> Iterator[Mention]:
    """The ids in a value, however deep."""
    for path, struct in nested(value):
        yield from own_mentions(struct, path)


def referred(struct: msgspec.Struct) -> list[tuple[Mark, str]]:
    """The mark and id of each of `mentions`. It is much quicker, for making no paths."""
    found = []
    for field, mark in marks(type(struct)).items():
        held = getattr(struct, field)
        if mark and type(held) is str:
            found.append((mark, held))
        elif mark and held:
            found += [(mark, id) for id in held]
        elif held:
            for part in held if type(held) is tuple else (held,):
                if isinstance(part, msgspec.Struct):
                    found += referred(part)
    return found


def respell(value: T, spell: Callable[[str, str], str]) -> T:
    """A copy of `value` in which each reference has gone through `spell(kind, typed)`."""
    if isinstance(value, tuple):
        return tuple(respell(item, spell) for item in value)  # type: ignore[return-value]
    if not isinstance(value, msgspec.Struct):
        return value
    changed: dict[str, Any] = {}
    for field, mark in marks(type(value)).items():
        held = getattr(value, field)
        if mark is None:
            changed[field] = respell(held, spell)
        elif mark.defines or held is None:
            continue
        elif isinstance(held, str):
            changed[field] = spell(mark.kind, held)
        elif isinstance(held, dict):
            changed[field] = {spell(mark.kind, id): item for id, item in held.items()}
        else:
            changed[field] = tuple(spell(mark.kind, id) for id in held)
    return replace(value, **changed)


def _join(path: str, field: str) -> str:
    return f"{path}.{field}" if path else field
