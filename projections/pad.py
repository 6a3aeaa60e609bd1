"""The keys that a table taps to say what came up."""

from collections import Counter
from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import Any, Literal

import msgspec

from domain.core.chance import Question
from domain.core.commands import Report
from domain.core.game import AnyGame
from domain.core.reports import alike
from domain.core.values import Command, canonical
from projections.language import Translator
from projections.shapes import Odds, odds


class PadKey(msgspec.Struct, frozen=True):
    """One thing that the table may see. Its `id` is the same at every position.

    Its `command` is accepted exactly as listed, and `copies` of it can come next. If it cannot come
    now it has no command, but the id of the `correction` that records it anyway, or a `reason`.
    A key that is no card, such as "No Epidemic", has the `role` of a `main` or an `extra` button.
    """

    id: str
    label: str
    subjects: list[str]
    copies: int = 0
    chance: Odds | None = None
    command: Command | None = None
    correction: str | None = None
    reason: str | None = None
    role: Literal["card", "main", "extra"] = "card"


class Pad(msgspec.Struct, frozen=True):
    """What to ask the table, and a key for each answer.

    A `whole_game` pad has a key for every card of the game, and can stand in for the listed moves.
    With `not_listed`, the corrections can record a card that has no key.
    """

    prompt: str
    keys: list[PadKey]
    whole_game: bool = False
    not_listed: bool = False


def keys_for(
    game: AnyGame,
    state: Any,
    question: Question,
    related: Callable[[Any, str, str], Iterable[str]],
    translate: Translator,
) -> list[PadKey]:
    """A key for each card or face that can come, likeliest first."""
    kind, chances, sides = question.kind, question.chances(), Counter(question.options)
    if question.rare:
        sides[question.rare.value] = question.rare.count

    def key(ids: list[str]) -> PadKey:
        name = game.full_name(state, kind, ids[0])
        return PadKey(
            id=blake2b(canonical((kind, name)), digest_size=6).hexdigest(),
            label=translate(name),
            subjects=list(dict.fromkeys(related(state, kind, ids[0]))),
            copies=sum(sides[id] for id in ids),
            # What is printed under a scratch box is no matter of luck.
            chance=None if question.printed else odds(sum(chances[id] for id in ids)),
            command=Report((ids[0],)),
        )

    groups = alike(game, state, kind, list(chances))
    return list(map(key, sorted(groups, key=lambda ids: -sum(chances[id] for id in ids))))
