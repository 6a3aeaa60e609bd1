"""An example for any schema, built from the examples that its fields carry."""

from typing import Any

from api.schemas import PREFIX, Schema
from projections.registry import GAMES

_HASH = "9f2c4e7a1b3d5f60718293a4b5c6d7e8f9012345678abcdef0123456789abcde"
_TIME = "2026-01-31T20:15:00.000Z"
_BY_FIELD: dict[str, Any] = {
    **dict.fromkeys(("hash", "previous", "pack_hash", "seed_hash"), _HASH),
    **dict.fromkeys(("time", "created", "updated"), _TIME),
    **dict.fromkeys(("timeline", "from"), "main"),
    **dict.fromkeys(("pack", "dealt_pack", "reported_pack"), "box"),
    **dict.fromkeys(("position", "head"), 12),
    "game": next(iter(GAMES)),
    "base": 11,
    "actor": "m1",
    "en": "The Lighthouse",
    "pt": "O Farol",
    "name": "The Lighthouse",
    "reason": "A house rule",
    "fraction": "2/7",
    "decimal": 0.285714,
    "players": 2,
    "note": "We misread the card.",
}
_BY_TYPE = {"string": "…", "integer": 1, "number": 0.5, "boolean": False, "null": None}
_DEEPEST = 5


def example(schema: Schema, components: dict[str, Schema], field: str = "", depth: int = 0) -> Any:
    def inner(part: Schema, name: str = field) -> Any:
        return example(part, components, name, depth + (name != field))

    if "examples" in schema:
        return schema["examples"][0]
    if "$ref" in schema:
        return inner(components[schema["$ref"].removeprefix(PREFIX)])
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return inner(next(option for option in options if option.get("type") != "null"))
    if "enum" in schema:
        return schema["enum"][0]
    match schema.get("type"):
        case "object" if "properties" in schema:
            return {name: inner(schema["properties"][name], name) for name in _shown(schema, depth)}
        case "object":
            key = schema.get("propertyNames", {}).get("examples")
            return {key[0]: inner(schema["additionalProperties"])} if key else {}
        case "array" if "prefixItems" in schema:
            return list(map(inner, schema["prefixItems"]))
        case "array":
            return [inner(schema.get("items", {}))] if depth < _DEEPEST else []
        case kind:
            plain = _BY_TYPE.get(kind or "null")
            return _BY_FIELD[field] if type(_BY_FIELD.get(field, ...)) is type(plain) else plain


def _shown(schema: Schema, depth: int) -> list[str]:
    """The required fields; where there are none to speak of, the first that has an example."""
    required: list[str] = schema.get("required", [])
    if depth or set(required) - {"at"}:
        return required
    for name, part in schema["properties"].items():
        options = part.get("anyOf", [part])
        if name not in required and any("examples" in option for option in options):
            return [*required, name]
    return required
