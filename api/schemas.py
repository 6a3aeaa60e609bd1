"""The OpenAPI document's schemas: msgspec's own, named and shaped for client generators."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from types import UnionType
from typing import Any, get_args

import msgspec
from msgspec import inspect

from domain.core import entry
from domain.core.values import Command, Event, union
from ledger.codec import SHARED_COMMANDS
from projections.lens import ViewName
from projections.registry import COMMANDS, EVENTS, GAMES, LENSES, rule_names

Schema = dict[str, Any]

PREFIX = "#/components/schemas/"
VIEWS = {f"{view.title()}View": view for view in get_args(ViewName)}
"""By the name of the union of each game's."""


class Entry(entry.Entry[Any, Any], frozen=True, kw_only=True):
    """One command and the facts that followed. It is never changed.

    The state after it is the state after entry `base` with its events applied. `hash` is the
    SHA-256 of the entry without `hash`, as canonical JSON; `previous` is the hash before it.
    """


def _structs(info: inspect.Type, found: dict[type, None]) -> None:
    if isinstance(info, inspect.StructType):
        if info.cls not in found:
            found[info.cls] = None
            for field in info.fields:
                _structs(field.type, found)
        return
    inner = [getattr(info, name, None) for name in ("type", "item_type", "value_type")]
    for part in (*inner, *getattr(info, "types", ()), *getattr(info, "item_types", ())):
        if isinstance(part, inspect.Type):
            _structs(part, found)


def _game_of(cls: type) -> str:
    return next((part.title() for part in cls.__module__.split(".") if part in GAMES), "")


def _public_name(cls: type) -> str:
    """A type's name with its game's, and with what it is, so that none collide."""
    role = "Command" if issubclass(cls, Command) else "Event" if issubclass(cls, Event) else ""
    game = _game_of(cls)
    return f"{game}{cls.__name__.removeprefix(game)}{role}"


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


class Schemas:
    """The schema of each of `types`, and the components that they refer to."""

    def __init__(self, types: Iterable[Any]) -> None:
        unions = {
            "Command": union(COMMANDS),
            "EntryCommand": union(tuple(dict.fromkeys(COMMANDS + SHARED_COMMANDS))),
            "Event": union(EVENTS),
        }
        for name, view in VIEWS.items():
            unions[name] = union(tuple(lens.views[view] for lens in LENSES.values()))
        types = list(types)
        everything = [*types, *unions.values(), Entry]
        schemas, components = msgspec.json.schema_components(everything, ref_template="{name}")
        self._classes: dict[type, None] = {}
        for info in inspect.multi_type_info(everything):
            _structs(info, self._classes)
        self._names = self._renames()
        self._unions: dict[frozenset[str], Schema] = {}

        renamed = [_rewritten(schema, self._renamed) for schema in schemas]
        self.components = {
            self._names[name]: _rewritten(schema, self._renamed) | {"title": self._names[name]}
            for name, schema in components.items()
        }
        del self.components["CommandCommand"]
        self._union_names = self._name_unions(
            dict(zip(unions, renamed[len(types) :], strict=False))
        )
        self.components = {name: self._hoisted(one) for name, one in self.components.items()}
        for members, name in self._union_names.items():
            one_of = self._unions[members]
            description = (
                f"One of these, told apart by `{one_of['discriminator']['propertyName']}`."
            )
            self.components[name] = {"title": name, "description": description, **one_of}
        fields = self.components["Entry"]["properties"]
        fields["command"] = {"$ref": f"{PREFIX}EntryCommand"}
        fields["events"]["items"] = {"$ref": f"{PREFIX}Event"}
        self.components["RuleName"] = {
            "title": "RuleName",
            "description": "The rule that refused a command. Later versions may add more.",
            "type": "string",
            "enum": rule_names(),
        }
        # Open, so that a generated client does not fail on a rule that is newer than it is.
        rule = {"anyOf": [{"$ref": f"{PREFIX}RuleName"}, {"type": "string"}]}
        self.components["Problem"]["properties"]["rule"] = rule
        self._of = {kind: self._hoisted(one) for kind, one in zip(types, renamed, strict=False)}

    def of(self, kind: Any) -> Schema:
        return self._of[kind]

    def _renames(self) -> dict[str, str]:
        """From the names that msgspec chose, which depend on what else is there, to ours."""
        taken = Counter(map(_public_name, self._classes))
        assert max(taken.values()) == 1, f"two types are called {taken.most_common(1)}"
        return {
            name: _public_name(cls)
            for cls in self._classes
            for name in (cls.__name__, f"{cls.__module__}.{cls.__name__}")
        }

    def _ref(self, name: str) -> str:
        public = self._names.get(name, name)
        return PREFIX + ("Command" if public == "CommandCommand" else public)

    def _renamed(self, schema: Schema) -> Schema:
        if "$ref" in schema:
            schema.pop("type", None)
            schema["$ref"] = self._ref(schema["$ref"])
        if "enum" in schema and all(isinstance(value, str) for value in schema["enum"]):
            schema["type"] = "string"
        if "pattern" in schema:
            # Only Python's `$` lets a last line feed by, and Go's and Rust's have no look-ahead.
            schema["pattern"] = schema["pattern"].removesuffix(r"(?!\n)")
        if "description" in schema:
            schema["description"] = re.sub(r"(?<!\n)\n(?!\n) *", " ", schema["description"])
        if "discriminator" in schema:
            mapping = schema["discriminator"]["mapping"]
            mapping = {tag: self._ref(name) for tag, name in mapping.items()}
            schema["discriminator"] = {**schema["discriminator"], "mapping": mapping}
            schema["oneOf"] = schema.pop("anyOf")
            members = frozenset(mapping.values())
            self._unions[members] = {key: schema[key] for key in ("oneOf", "discriminator")}
        return schema

    def _name_unions(self, named: dict[str, Schema]) -> dict[frozenset[str], str]:
        """Each union is a component, called as its type alias is."""
        names = {}
        ours = [
            name for name in sorted(sys.modules) if name.startswith(("domain.", "projections."))
        ]
        for module in ours:
            for alias, value in vars(sys.modules[module]).items():
                if isinstance(value, UnionType) and set(get_args(value)) <= set(self._classes):
                    members = frozenset(PREFIX + _public_name(one) for one in get_args(value))
                    game = _game_of(get_args(value)[0])
                    names[members] = f"Any{game}{alias.removeprefix('Any')}"
        for name, schema in named.items():
            names[frozenset(schema["discriminator"]["mapping"].values())] = name
        # A union with no alias is called after its members.
        return {
            members: names.get(members) or "Or".join(sorted(members)).replace(PREFIX, "")
            for members in self._unions
        }

    def _hoisted(self, schema: Schema) -> Schema:
        def hoist(part: Schema) -> Schema:
            if "discriminator" not in part:
                return part
            members = frozenset(part["discriminator"]["mapping"].values())
            return {"$ref": PREFIX + self._union_names[members]}

        hoisted: Schema = _rewritten(schema, hoist)
        return hoisted
