"""The short ways to write a command's content. They are spelled out before anything is stored."""

from collections.abc import Callable, Container, Sequence
from functools import cache
from hashlib import blake2b
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from domain.core.game import AnyGame
from domain.core.refs import marks, referred
from domain.core.values import canonical
from domain.core.words import Name, Text, is_id, matching, named_exactly, plain

T = TypeVar("T", bound=msgspec.Struct)

POSITION = "at"
"""The field that says where on the map a new thing lies. It may be left out."""

_type_info = cache(inspect.type_info)


def in_shape(typed: Any, kind: Any) -> Any:
    """JSON with a string made into a `Text`, and blanks for the ids and positions left out."""
    return _shaped(typed, _type_info(kind))


def _shaped(typed: Any, info: inspect.Type) -> Any:
    match info, typed:
        case inspect.Metadata(type=inner), _:
            return _shaped(typed, inner)
        case inspect.UnionType(types=options), _:
            fitting = (one for one in options if _fits(typed, one, len(options) > 2))
            return _shaped(typed, next(fitting, inspect.AnyType()))
        case inspect.VarTupleType(item_type=inner) | inspect.ListType(item_type=inner), list():
            return [_shaped(item, inner) for item in typed]
        case inspect.DictType(value_type=inner), dict():
            return {key: _shaped(item, inner) for key, item in typed.items()}
        case inspect.StructType(cls=cls), str() if cls is Text:
            return {"en": typed, "pt": typed}
        case inspect.StructType(cls=cls, fields=fields), dict():
            known = {field.encode_name: field for field in fields}
            shaped = {
                key: _shaped(item, known[key].type) if key in known else item
                for key, item in typed.items()
            }
            if _defined_kind(cls):
                return {
                    key: "" for key in ("id", POSITION) if key in known and known[key].required
                } | shaped
            return shaped
    return typed


def _fits(typed: Any, info: inspect.Type, among_several: bool) -> bool:
    match info:
        case inspect.Metadata(type=inner):
            return _fits(typed, inner, among_several)
        case inspect.UnionType(types=options):
            return any(_fits(typed, one, among_several) for one in options)
        case inspect.StructType(cls=cls) if cls is Text:
            return isinstance(typed, str)
        case inspect.StructType(tag_field=str(field), tag=tag) if isinstance(typed, dict):
            return bool(typed.get(field, None if among_several else tag) == tag)
        case inspect.StructType() | inspect.DictType():
            return isinstance(typed, dict)
    return isinstance(typed, list) and isinstance(info, inspect.VarTupleType | inspect.ListType)


@cache
def _defined_kind(cls: type[msgspec.Struct]) -> str | None:
    mark = marks(cls).get("id")
    return mark.kind if mark and mark.defines else None


def spelled_out(game: AnyGame, state: Any, command: T, locate: Callable[[Text], str | None]) -> T:
    """The command with an id for each new thing, and a position if `locate` knows its name."""
    if not any(mark.defines for mark, _ in referred(command)):
        return command
    new: dict[tuple[str, str], Name] = {}

    def completed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(completed, value))
        if not isinstance(value, msgspec.Struct) or isinstance(value, Text):
            return value
        held = {field: getattr(value, field) for field in value.__struct_fields__}
        parts = {
            key: completed(part)
            for key, part in held.items()
            if isinstance(part, tuple | msgspec.Struct)
        }
        if kind := _defined_kind(type(value)):
            name = held.get("name")
            others = [(id, one) for (of, id), one in new.items() if of == kind]
            parts["id"] = id = held["id"] or _id_for(value, name, game.things(state, kind), others)
            if name:
                new[kind, id] = name
            if name and held.get(POSITION) == "" and not game.knows(state, kind, id):
                parts[POSITION] = locate(name) or ""
        return replace(value, **parts) if parts else value

    result: T = completed(command)
    return result


def _id_for(
    thing: msgspec.Struct,
    name: Text | None,
    known: Sequence[tuple[str, Name]],
    new: Sequence[tuple[str, Name]],
) -> str:
    """The id of the thing that already has this name, or else a new one made from the name."""
    letters = plain(name.en) if name else ""
    if name and (same := named_exactly(name.en, [*known, *new])):
        return same[0]
    if name and is_id(letters) and (alike := matching(name.en, known)):
        return alike[0]
    return new_id(name or thing, dict(new))


def new_id(named: Text | msgspec.Struct, taken: Container[str]) -> str:
    """A name's letters if they make an id that is free, and else with a digest after them."""
    letters = plain(named.en) if isinstance(named, Text) else ""
    if is_id(letters) and letters not in taken:
        return letters
    digest = blake2b(canonical(named), digest_size=4).hexdigest()
    return f"{letters.encode('ascii', 'ignore').decode()[:40].strip('-')}-{digest}".lstrip("-")
