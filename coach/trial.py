"""Trying the judge out on an objective that it never met, and correcting it if it is far off.

Nothing in a position says that the bot has no idea how to meet some goal. A few games show it.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from coach.appraisal import seed_of
from coach.game import AnyCoach, Opening
from coach.judge import Floats, Judge, shipped_judge
from coach.selfplay import NO_DEVIATIONS, Record, record
from domain.core.words import Refused
from ledger.memory import Recent

GAMES = 20
SHIFTS = [quarters / 4 for quarters in range(-24, 25)]
"""Those that are tried, in log-odds."""
USUAL_SHIFT = 2.5
"""A standard deviation. It keeps twenty lost games from meaning that none can be won."""
EVIDENCE = 1.5
"""The gain in log-likelihood below which the games' own luck may be all that a shift explains."""

_tried: Recent[Judge] = Recent(200)


def judge_for(coach: AnyCoach, state: Any) -> Judge:
    """The judge for the game that is on. It depends on the state alone."""
    opening = coach.trial(state)
    if opening is None:
        return shipped_judge(coach)
    return _tried.recall(seed_of(opening.state), lambda: _corrected(coach, opening))


def _corrected(coach: AnyCoach, opening: Opening[Any]) -> Judge:
    judge = shipped_judge(coach)
    try:
        games = [
            record(coach, opening, f"trial/{number}", NO_DEVIATIONS) for number in range(GAMES)
        ]
    except Refused:
        return judge
    return judge.adjusted(shift=_best_shift(judge, [one for one in games if len(one.rows)]))


def _best_shift(judge: Judge, games: Sequence[Record]) -> float:
    shifts = np.array(SHIFTS, np.float32)
    prior = -((shifts / USUAL_SHIFT) ** 2) / 2
    fit = sum((_log_likelihoods(judge, one, shifts) for one in games), prior)
    unshifted = fit[len(SHIFTS) // 2]
    return SHIFTS[int(fit.argmax())] if fit.max() - unshifted > EVIDENCE else 0.0


def _log_likelihoods(judge: Judge, game: Record, shifts: Floats) -> Floats:
    """Of one game's result, for each shift. All its positions together count as one opinion."""
    log_odds = judge.log_odds(game.rows) + shifts[:, np.newaxis]
    surprises: Floats = np.logaddexp(0, -log_odds if game.won else log_odds).mean(axis=1)
    return -surprises
