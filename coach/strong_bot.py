"""The strong bot, which plays what the search finds."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from bots.playout import until_drawn
from coach.appraisal import Appraiser
from coach.game import AnyCoach, Commands
from coach.search import best_lines
from coach.trial import judge_for
from domain.core.values import Command

MOST_SEARCHES = 60
"""After this many in one turn the quick bot takes over, since a free action may never run out."""


class StrongBot:
    """Plays the best line found to its end, and then searches again."""

    def __init__(self, coach: AnyCoach) -> None:
        self._coach = coach
        self._plan: list[Command] = []
        self._expected: Any = None
        self._searches = Counter[Hashable]()

    def __call__(self, state: Any) -> Command:
        if not self._plan or state != self._expected:
            self._plan = list(self._planned(state))
        command = self._plan.pop(0)
        if self._plan:
            self._expected = until_drawn(self._coach.game, state, command).state
        return command

    def _planned(self, state: Any) -> Commands:
        coach = self._coach
        if purchases := coach.purchases(state):
            return (purchases[0].command,)
        turn = coach.game.moment(state)
        self._searches[turn] += 1
        if self._searches[turn] > MOST_SEARCHES or not self._has_a_choice(state):
            return (coach.choose(state),)
        appraiser, margin = Appraiser(coach, judge_for(coach, state), state), coach.effort.margin
        if appraiser.reads(state):
            [chance] = appraiser.read([state])
            if command := coach.pursuit(state, chance):
                return (command,)
            if not margin < chance < 1 - margin:  # The game is as good as decided.
                return (coach.choose(state),)
        return best_lines(appraiser, state).trusted(margin).commands

    def _has_a_choice(self, state: Any) -> bool:
        return self._coach.unjudged(state) is None and any(self._coach.candidates(state))
