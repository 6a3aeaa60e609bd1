"""The coach's words: a game's own, with those of its part here."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from babel.numbers import format_decimal

from bots.playout import until_drawn
from coach.game import AnyCoach, Commands
from domain.core.commands import Resume
from domain.core.words import Message, Text, say
from projections.language import SHARED, Language, Translator
from projections.registry import LENSES

Speak: TypeAlias = Callable[[Any], str]


def _with_decimals(words: Any, language: Language) -> Any:
    match words:
        case float():
            return format_decimal(words, "0.0", locale=language)
        case Message(key, args):
            return Message(key, {name: _with_decimals(arg, language) for name, arg in args.items()})
        case list() | tuple():
            return [_with_decimals(one, language) for one in words]
    return words


@cache
def speaker(coach: AnyCoach, language: Language) -> Speak:
    own = [Path(__file__).parent / "locales", coach.folder / "locales"]
    translate = Translator(language, [SHARED, LENSES[coach.game.id].catalogue, *own])
    return lambda words: translate(_with_decimals(words, language))


def in_both(coach: AnyCoach, words: Any) -> Text:
    """Words in both languages, since a worker does not know who will read them."""
    return Text(en=speaker(coach, "en")(words), pt=speaker(coach, "pt")(words))


def labels(coach: AnyCoach, state: Any, commands: Commands) -> list[Message]:
    """Each command of a line as the list of moves would word it when its time came."""
    found = []
    for command in commands:
        if isinstance(command, Resume):
            found.append(say("move.resume", through=command.through))
        else:
            found.append(LENSES[coach.game.id].label(state, command))
        state = until_drawn(coach.game, state, command).state
    return found


def in_a_row(labels: list[Message]) -> Message:
    """A line's moves as one phrase."""
    first, *rest = labels
    return say("reason.then", first=first, rest=in_a_row(rest)) if rest else first


def points(chance: float) -> int:
    """A difference between two chances, in percentage points."""
    return round(abs(chance) * 100)
