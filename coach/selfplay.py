"""Games for the judge to learn from: the quick bot's, with some other moves mixed in."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from bots.bot import choice_waits, next_command
from bots.playout import MOST_COMMANDS, Playout, until_drawn
from coach.appraisal import Appraiser
from coach.game import AnyCoach, Commands, Opening
from coach.judge import Floats, Judge
from coach.search import best_lines
from domain.core.words import Refused


class Deviations(NamedTuple):
    """How often a choice is not the quick bot's."""

    wasted: float = 0.015
    """The rest of the turn is given up."""
    random: float = 0.06
    """Any candidate is played."""
    searched: float = 0.02
    """The line that an earlier judge likes best is played, so that its errors come to light."""


NO_DEVIATIONS = Deviations(wasted=0, random=0, searched=0)


class Record(NamedTuple):
    """The readable positions of one game, in order."""

    rows: Floats
    deviated: "np.typing.NDArray[np.bool_]"
    """For each row, whether the way on to the next was not the quick bot's."""
    won: bool


def _deviation(
    coach: AnyCoach, state: Any, deviations: Deviations, judge: Judge | None, luck: Random
) -> Commands:
    """What is played instead of the quick bot's command, which is mostly nothing."""
    if luck.random() < deviations.wasted and (ending := coach.ending(state)):
        return (ending,)
    if luck.random() < deviations.random and (candidates := list(coach.candidates(state))):
        picked = luck.choice(candidates)
        return picked if isinstance(picked, tuple) else (picked,)
    if judge and luck.random() < deviations.searched:
        return best_lines(Appraiser(coach, judge, state), state).lines[0].commands
    return ()


def record(
    coach: AnyCoach,
    opening: Opening[Any],
    seed: str,
    deviations: Deviations,
    judge: Judge | None = None,
) -> Record:
    game, luck = coach.game, Random(seed)
    table = Playout.real(game, opening.pack, seed, opening.state)
    rows: list[Sequence[float]] = []
    deviated: list[bool] = []
    plan: Commands = ()

    def note(state: Any) -> bool:
        if readable := game.verdict(state) is None and coach.readable(state):
            rows.append(coach.features(state))
            deviated.append(False)
        return readable

    for _ in range(MOST_COMMANDS):
        state = table.state
        if table.is_over:
            break
        choosing = choice_waits(game, state)
        if note(state) and choosing and not plan:
            plan = _deviation(coach, state, deviations, judge, luck)
        command = next_command(game, coach.choose, state)
        if plan and choosing and game.rules.check(state, plan[0]) is None:
            deviated[-1] |= plan[0] != command
            command = plan[0]
        try:
            drew, plan = bool(table.play(command).outcomes), plan[1:]
        except Refused:
            if not plan:
                raise
            drew, plan = False, ()
        if drew:
            # The search judges a line just before its draw.
            plan = ()
            note(until_drawn(game, state, command).state)
    verdict = game.verdict(table.state)
    won = verdict is not None and verdict.result == "won"
    return Record(np.array(rows, np.float32), np.array(deviated), won)


def records(
    coach: AnyCoach, seed: str, replays: int, deviations: Deviations, judge: Judge | None = None
) -> list[Record]:
    """Each of one seed's lessons, played several times."""
    played = []
    for number, lesson in enumerate(coach.lessons(seed)):
        for replay in range(replays):
            name = f"{seed}/{number}/{replay}"
            opening = replace(lesson, state=coach.varied(lesson.state, Random(f"{name}/varied")))
            played.append(record(coach, opening, name, deviations, judge))
    return [one for one in played if len(one.rows)]
