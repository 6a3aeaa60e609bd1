"""The chance of winning from any position, including those that the judge cannot read."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

import numpy as np

from bots.bot import choice_waits, next_command
from bots.playout import MOST_COMMANDS, Playout
from coach.game import AnyCoach
from coach.judge import Judge
from domain.core.values import canonical
from domain.core.words import Refused, refuse


def seed_of(state: Any) -> str:
    """A seed made from the state alone, so that equal positions get equal answers."""
    return blake2b(canonical(state), digest_size=8).hexdigest()


class Appraiser:
    """Chances in the game that is on at `start` or, between games, in the next one."""

    def __init__(self, coach: AnyCoach, judge: Judge, start: Any) -> None:
        self.coach, self._judge, self._game = coach, judge, coach.game
        self._past = self._game.moment(start).game if self._game.verdict(start) else None

    def result(self, state: Any) -> float | None:
        """The chance of a game that is over. A campaign that is over has no game left to win."""
        verdict = self._game.verdict(state)
        if verdict and self._game.moment(state).game != self._past:
            return 1.0 if verdict.result == "won" else 0.0
        return None if state.agenda else 0.0

    def reads(self, state: Any) -> bool:
        if self.result(state) is not None:
            return True
        return self._game.verdict(state) is None and self.coach.readable(state)

    def read(self, states: Sequence[Any]) -> list[float]:
        """The chances of states that it `reads`, all put to the judge at once."""
        results = [self.result(state) for state in states]
        rows = [
            self.coach.features(state)
            for state, result in zip(states, results, strict=True)
            if result is None
        ]
        judged = iter(self._judge.chances(rows).tolist() if rows else ())
        return [next(judged) if result is None else result for result in results]

    def played_on(self, table: Playout[Any], turn: int = 0) -> Any:
        """Let the quick bot play to the first choice that the judge can read, from `turn` on."""
        game = self._game
        for _ in range(MOST_COMMANDS):
            state = table.state
            if self.result(state) is not None:
                return state
            if game.moment(state).turn >= turn and choice_waits(game, state) and self.reads(state):
                return state
            table.play(next_command(game, self.coach.choose, state))
        raise Refused(refuse("coach.endless-game"))

    def samples(self, state: Any, seed: str, lanes: int) -> list[Any]:
        tables = (self.coach.playout(state, seed, lane, lanes) for lane in range(lanes))
        return [self.played_on(table) for table in tables]

    def chances(self, states: Sequence[Any], seed: str, lanes: int) -> list[float]:
        """The chance of each state. Those that must be played on first all meet the same draws."""
        groups = [
            [state] if self.reads(state) else self.samples(state, seed, lanes) for state in states
        ]
        read = iter(self.read([state for group in groups for state in group]))
        return [sum(next(read) for _ in group) / len(group) for group in groups]

    def average(self, state: Any, seed: str, lanes: int) -> float:
        """The chance with any draw that is owed played out, even one that the judge would read."""
        if choice_waits(self._game, state) and self.reads(state):
            return self.read([state])[0]
        return float(np.mean(self.read(self.samples(state, seed, lanes))))
