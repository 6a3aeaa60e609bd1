"""What a bot is."""

from collections.abc import Callable
from typing import Any, TypeAlias

from domain.core.commands import Resume
from domain.core.game import AnyGame
from domain.core.values import Command

QuickBot: TypeAlias = Callable[[Any], Command]
"""A function from a state, in which a choice waits, to the command that answers it.

The state holds nothing that a player could not know. A quick bot remembers nothing and rolls
nothing, so equal states always get the same command.
"""


def choice_waits(game: AnyGame, state: Any) -> bool:
    return bool(state.agenda) and game.rules.pause(state, state.agenda[0]) == "choice"


def next_command(game: AnyGame, bot: QuickBot, state: Any) -> Command:
    """The bot's answer if a choice waits, and otherwise the command that lets the game go on."""
    return bot(state) if choice_waits(game, state) else Resume(through=True)
