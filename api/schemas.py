"""The OpenAPI document's schemas: msgspec's own, shaped for client generators, with pinned names.

`schema_names.json` gives each released name its place in the contract, such as `get_diff.response`
or `Diff.here`. So a class can move or be renamed, and its schema keeps its name. A new schema is
named after its class, and `scripts/freeze` pins that name at the next release.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from api.shapes import GAME_VIEWS
from domain.core import entry
from domain.core.commands import SHARED_COMMANDS
from domain.core.values import union
from projections.registry import COMMANDS, EVENTS, GAMES, LENSES, rule_names

Schema = dict[str, Any]

PREFIX = "#/components/schemas/"
NAMES = Path(__file__).with_name("schema_names.json")


class Entry(entry.Entry[Any, Any], frozen=True, kw_only=True):
    """One command and the facts that followed. It is never changed.

    The state after it is the state after entry `base` with its events applied. `hash` is the
    SHA-256 of the entry without `hash`, as canonical JSON; `previous` is the hash before it.
    """


def _rewritten(node: Any, change: Callable[[Schema], Schema]) -> Any:
    """A schema with `change` applied to each part, inner ones first."""
    if isinstance(node, list):
        return [_rewritten(item, change) for item in node]
    if not isinstance(node, dict):
        return node
    parts = dict(node)
    for key in ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf"):
        if key in node:
            parts[key] = _rewritten(node[key], change)
    if "properties" in node:
        properties = node["properties"].items()
        parts["properties"] = {name: _rewritten(part, change) for name, part in properties}
    return change(parts)


def portable(pattern: str) -> str:
    """Drop the look-ahead that only Python needs, since only its `$` allows a final line feed.

    Go's and Rust's regular expressions would fail on it.
    """
    return pattern.removesuffix(r"(?!\n)")


def _parts(name: str, schema: Schema) -> Iterator[tuple[str, str]]:
    """The place and key of each component that a schema refers to."""
    for tag, key in schema.get("discriminator", {}).get("mapping", {}).items():
        yield f"{name}/{tag}", key
    fields = schema.get("properties", {"": schema}) if "discriminator" not in schema else {}
    for field, part in fields.items():
        keys = re.findall(r'"\$ref":"([^"]+)"', msgspec.json.encode(part).decode())
        for index, key in enumerate(keys):
            yield name + (f".{field}" if field else "") + (f"#{index}" if index else ""), key


class Schemas:
    """The schema of each of `types`, by its place, and the components that they refer to."""

    def __init__(self, types: Mapping[str, Any]) -> None:
        own = {
            "Entry": Entry,
            "Command": union(COMMANDS),
            "EntryCommand": union(tuple(dict.fromkeys(COMMANDS + SHARED_COMMANDS))),
            "Event": union(EVENTS),
        }
        for name, view in GAME_VIEWS.items():
            own[name] = union(tuple(lens.view_type(view) for lens in LENSES.values()))
        types = {**own, **types}
        roots, found = msgspec.json.schema_components(types.values(), ref_template="{name}")
        self._found: dict[str, Schema] = {}
        self._found |= {key: _rewritten(schema, self._tidied) for key, schema in found.items()}
        self._roots = dict(zip(types, _rewritten(list(roots), self._tidied), strict=True))
        self.pins: dict[str, str] = {}
        self._names = {self._roots[name]["$ref"]: name for name in own}
        self._name_all(own)

        self.components = {
            name: _rewritten(self._found[key], self._renamed) | {"title": name}
            for key, name in self._names.items()
        }
        fields = self.components["Entry"]["properties"]
        fields["command"] = {"$ref": f"{PREFIX}EntryCommand"}
        fields["events"]["items"] = {"$ref": f"{PREFIX}Event"}
        self.components["RuleName"] = {
            "title": "RuleName",
            "description": "The rule that refused a command. Later versions may add more.",
            "type": "string",
            "enum": rule_names(),
        }
        # Any string is allowed too, so that a generated client does not fail on a newer rule.
        rule = {"anyOf": [{"$ref": f"{PREFIX}RuleName"}, {"type": "string"}]}
        self.components["Problem"]["properties"]["rule"] = rule

    def at(self, place: str) -> Schema:
        return _rewritten(self._roots[place], self._renamed)  # type: ignore[no-any-return]

    def _tidied(self, schema: Schema) -> Schema:
        """Adjust a schema for client generators, and make each tagged union a component."""
        if "$ref" in schema:
            schema.pop("type", None)
        if "enum" in schema and all(isinstance(value, str) for value in schema["enum"]):
            schema["type"] = "string"
        if "pattern" in schema:
            schema["pattern"] = portable(schema["pattern"])
        if "description" in schema:
            schema["description"] = re.sub(r"(?<!\n)\n(?!\n) *", " ", schema["description"])
        if not (tags := schema.get("discriminator")):
            return schema
        key = "|".join(sorted(tags["mapping"].values()))
        description = f"One of these, told apart by `{tags['propertyName']}`."
        self._found[key] = {
            "description": description,
            "oneOf": schema["anyOf"],
            "discriminator": tags,
        }
        return {"$ref": key}

    def _name_all(self, own: Mapping[str, Any]) -> None:
        pinned = {place: name for name, place in msgspec.json.decode(NAMES.read_bytes()).items()}
        waiting = [part for place in self._roots for part in _parts(place, self._roots[place])]
        waiting += (
            part for key, name in self._names.items() for part in _parts(name, self._found[key])
        )
        # The components in `own` are referred to by their final names, so they need no new one.
        while waiting := [one for one in waiting if not (one[1] in self._names or one[1] in own)]:
            for place, key in [one for one in waiting if one[0] in pinned] or waiting[:1]:
                if key not in self._names:
                    name = pinned.get(place) or self._new_name(place, key, set(pinned.values()))
                    self._names[key], self.pins[name] = name, place
                    waiting += _parts(name, self._found[key])

    def _new_name(self, place: str, key: str, reserved: set[str]) -> str:
        parent, _, step = place.partition("/" if "/" in place else ".")
        games = [id.title() for id in GAMES if id in step.split(".") or id.title() in parent]
        stem = self._found[key].get("title") or step.title().replace("_", "")
        role = (
            parent.removeprefix("Entry") if parent in ("Command", "EntryCommand", "Event") else ""
        )
        game = next(iter(games), "")
        name = f"{'Any' if '|' in key else ''}{game}{stem.removeprefix(game)}{role}"
        taken = reserved.union(self._names.values())
        return name if name not in taken else f"{parent.title().replace('_', '')}{stem}"

    def _renamed(self, schema: Schema) -> Schema:
        def ref(key: str) -> str:
            return PREFIX + self._names.get(key, key)

        if "$ref" in schema:
            schema["$ref"] = ref(schema["$ref"])
        if tags := schema.get("discriminator"):
            mapping = {tag: ref(key) for tag, key in tags["mapping"].items()}
            schema["discriminator"] = {**tags, "mapping": mapping}
        return schema
