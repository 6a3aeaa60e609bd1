"""The `names` view: what the fields of a command can refer to."""

import re
from functools import cache
from typing import Any

import msgspec

from domain.core.game import AnyGame
from projections.language import Translator
from projections.shapes import Named


class FormGuide(msgspec.Struct, frozen=True):
    """What a form that is made from the effects' schemas needs besides them.

    A field is given by its name, or as `type.field` where one type of effect differs.

    `up_front` are the optional fields to show at once. `spoilers` are the types, fields and values
    that hint at the later months of a real box. `ranges` has each figure's least and most, with
    `*` for any other. `unfit` has the ids that a field refuses although they are of its kind.
    `words` are what a field takes besides ids, such as `target` for what an action is aimed at.
    """

    up_front: list[str] = []
    spoilers: list[str] = []
    ranges: dict[str, list[int]] = {}
    unfit: dict[str, list[str]] = {}
    words: dict[str, list[Named]] = {}


class Names(msgspec.Struct, frozen=True):
    """The things that the players know of, under the kinds that `x-refers-to` gives."""

    kinds: dict[str, list[Named]]
    forms: FormGuide = FormGuide()


@cache
def _kinds(game: AnyGame) -> list[str]:
    schemas = msgspec.json.encode(msgspec.json.schema_components(game.commands)).decode()
    return sorted(set(re.findall(r'"x-refers-to":"(\w+)"', schemas)))


def names_view(game: AnyGame, state: Any, translate: Translator) -> Names:
    def named(kind: str) -> list[Named]:
        ids = sorted(game.ids(state, kind))
        return [Named(id, translate(game.full_name(state, kind, id))) for id in ids]

    return Names({kind: named(kind) for kind in _kinds(game)})
