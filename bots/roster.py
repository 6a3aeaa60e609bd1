"""Finding a game's bot by its id: the package `bots.<id>` exports `choose`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from bots.bot import QuickBot, next_command
from domain.core.game import AnyGame
from domain.core.values import Command
from domain.core.words import Refused, refuse


@cache
def part_of(package: str, game: str, name: str) -> Any:
    """What `<package>.<game>` exports under a name, or None if the game has no such part."""
    module = f"{package}.{game}"
    return getattr(import_module(module), name, None) if find_spec(module) else None


def quick_bot(game: str) -> QuickBot:
    bot: QuickBot | None = part_of("bots", game, "choose")
    if bot is None:
        raise Refused(refuse("coach.no-bot"))
    return bot


def only_the_table_knows(game: str, state: Any) -> bool:
    """Whether the game waits for something that a bot could only make up, such as its result."""
    asks = part_of("bots", game, "only_the_table_knows")
    return bool(asks and state.agenda and asks(state))


def quick_command(game: AnyGame, state: Any) -> Command:
    """The quick bot's next command in any state of a campaign that is not over."""
    return next_command(game, quick_bot(game.id), state)
