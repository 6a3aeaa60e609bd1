"""The games with their packs, a pack as a file, and the schema of such files."""

from collections.abc import Iterable
from typing import Any

import msgspec
import tomli_w

from domain.core.game import AnyGame
from projections.language import Language
from projections.lens import AnyLens


class KnownGame(msgspec.Struct, frozen=True):
    """A game that the server plays, with its default pack for each kind of chance."""

    id: str
    name: str
    description: str
    dealt_pack: str
    reported_pack: str
    seats: tuple[str, ...]


class KnownGames(msgspec.Struct, frozen=True):
    """The games."""

    items: list[KnownGame]


def known_games(lenses: Iterable[AnyLens], language: Language) -> KnownGames:
    games = []
    for lens in lenses:
        translate, packs = lens.translator(language), lens.game.default_packs
        name, description = translate.plain("game.name"), translate.plain("game.description")
        dealt, reported, game = packs["dealt"], packs["reported"], lens.game
        games.append(KnownGame(game.id, name, description, dealt, reported, game.seats))
    return KnownGames(games)


def as_toml(pack: msgspec.Struct) -> str:
    return tomli_w.dumps(_without_nulls(msgspec.to_builtins(pack)))


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list | tuple) else value


def json_schema(game: AnyGame) -> dict[str, Any]:
    """It checks any one file of a pack, so no top-level key is required."""
    schema = msgspec.json.schema(game.pack_type)
    definitions = schema["$defs"]
    root = definitions.pop(schema["$ref"].rpartition("/")[2])
    for definition in definitions.values():
        # Where only one kind of thing can stand, its `type` may be left out.
        if "type" in definition.get("required", ()):
            definition["required"].remove("type")
    one_language = {**definitions["Text"], "required": [], "minProperties": 1}
    definitions["Text"] = {"anyOf": [{"type": "string"}, one_language]}
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **root, "required": [], "$defs": definitions}
