"""The OpenAPI document's examples.

Most were recorded in real play by `scripts/record-examples`. What play does not reach is made up
from the examples that its fields carry, unless it has a sample.
"""

from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from api.schemas import PREFIX, Schema
from projections.samples import SAMPLES

RECORDED = Path(__file__).with_name("recorded.json")

_BY_FIELD: dict[str, Any] = {
    "name": {"en": "The Lighthouse", "pt": "O Farol"},
    "text": {"en": "Somebody has lit the lamp.", "pt": "Alguém acendeu a lanterna."},
    "question": {"en": "Stay, or sail on?", "pt": "Ficar ou seguir viagem?"},
    "reason": "A house rule",
}
_BY_TYPE = {"string": "", "integer": 1, "number": 0.5, "null": None, "boolean": False}


class Exchange(msgspec.Struct, frozen=True):
    """One real call of an operation. Long lists in the response are cut short."""

    headers: dict[str, str]
    request: Any = None
    response: Any = None
    meanwhile: Any = None


class _Recorded(msgspec.Struct, frozen=True):
    operations: dict[str, dict[str, Exchange]]
    values: dict[str, Any]


class Examples:
    def __init__(self, components: dict[str, Schema]) -> None:
        recorded = msgspec.json.decode(RECORDED.read_bytes(), type=_Recorded)
        samples = {sample["type"]: sample for sample in SAMPLES}
        self._components, self._operations = components, recorded.operations
        self._values = recorded.values | samples

    def recorded(self, operation_id: str, part: str) -> dict[str, Any]:
        """An operation's `request` or `response`, by the game that was played."""
        exchanges = self._operations.get(operation_id, {})
        return {game: getattr(exchange, part) for game, exchange in exchanges.items()}

    def of(self, operation_id: str, part: str, schema: Schema) -> dict[str, Any]:
        if operation_id in self._operations or not schema:
            return self.recorded(operation_id, part)
        return {"made-up": self._made_up(schema, "", Counter())}

    def headers(self, operation_id: str) -> set[str]:
        return {name for sent in self.recorded(operation_id, "headers").values() for name in sent}

    def tagged(self, tag: str, schema: Schema) -> Any:
        """The example of a command or an event."""
        return self._values.get(tag) or self._made_up(schema, "", Counter())

    def _made_up(self, schema: Schema, field: str, used: Counter[str]) -> Any:
        if examples := schema.get("examples"):
            # Two fields of one kind take turns, so that a link does not join a city to itself.
            used[kind := repr(examples)] += 1
            return examples[(used[kind] - 1) % len(examples)]
        if field in _BY_FIELD and ("$ref" in schema or field == "reason") and "enum" not in schema:
            return _BY_FIELD[field]
        if "$ref" in schema:
            return self._made_up(self._components[schema["$ref"].removeprefix(PREFIX)], "", used)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._made_up(options[0], field, used)
        if "enum" in schema:
            return schema["enum"][0]
        if schema.get("format") == "date":
            return "2026-01-30"
        if "type" not in schema:
            return {}
        if "properties" in schema:
            return self._object(schema, used)
        if schema["type"] == "object":
            keys = schema.get("propertyNames", {}).get("examples", ())
            return {key: self._made_up(schema["additionalProperties"], "", used) for key in keys}
        if schema["type"] == "array":
            items = schema.get("prefixItems") or [schema["items"]]
            return [self._made_up(item, "", used) for item in items]
        return _BY_TYPE[schema["type"]]

    def _object(self, schema: Schema, used: Counter[str]) -> dict[str, Any]:
        fields = schema["properties"]
        made = {name: self._made_up(fields[name], name, used) for name in schema["required"]}
        if "id" in made and isinstance(made.get("name"), dict):
            made["name"] = dict.fromkeys(made["name"], made["id"].replace("-", " ").capitalize())
        return made
