"""The quick bot. It prices what it could do, and asks the rules only about what it likes best."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from bots.winter.answers import answers
from bots.winter.idea import Idea
from bots.winter.outlook import Outlook
from bots.winter.turn import stages
from domain.core.values import Command
from domain.winter.commands import EndTurn
from domain.winter.rules import RULES
from domain.winter.state import State
from domain.winter.steps import AwaitTable, CheckObjective, CheckSecret, Turn

LONGEST_TURN = 300
"""The bot ends a turn after this many happenings, since a free ability may never run out."""


def choose(state: State) -> Command:
    """The bot's command, where the game waits for a player's choice."""
    return next(preferences(state))


def preferences(state: State) -> Iterator[Command]:
    """The legal commands that the bot thought of, from the one that it would play downwards."""
    ideas = _actions(state) if isinstance(state.agenda[0], Turn) else _best_first(answers(state))
    return (command for _, command in ideas if RULES.check(state, command) is None)


def only_the_table_knows(state: State) -> bool:
    """Whether a goal that was never entered is met, or what a card that was never entered does."""
    step = state.agenda[0]
    for_the_table = isinstance(step, AwaitTable | CheckObjective | CheckSecret)
    return for_the_table and RULES.pause(state, step) == "choice"


def _actions(state: State) -> Iterator[Idea]:
    doubtful: list[Idea] = []
    for stage in stages(Outlook(state)) if len(state.happened) < LONGEST_TURN else ():
        ideas = _best_first(stage)
        yield from (idea for idea in ideas if idea.gain > 0)
        doubtful += (idea for idea in ideas if idea.gain <= 0)
    yield Idea(0, EndTurn())
    yield from _best_first(doubtful)


def _best_first(ideas: Iterable[Idea]) -> list[Idea]:
    return sorted(ideas, key=attrgetter("gain"), reverse=True)
