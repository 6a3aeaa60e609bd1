"""Why one line of play is better than another: what differs most in its favour."""

from typing import Any, Literal

from bots.playout import until_drawn
from coach.game import Advantage, AnyCoach, Commands, Outcome
from coach.wording import points
from domain.core.words import Message, say

MOST_REASONS = 2
MINOR = 1 / 4
"""A reason that weighs less than this share of the first is left out."""


def _outcome(coach: AnyCoach, state: Any, commands: Commands) -> Outcome[Any]:
    for command in commands:
        state = until_drawn(coach.game, state, command).state
    return Outcome(commands, state)


def reason(
    coach: AnyCoach,
    before: Any,
    lines: tuple[Commands, Commands],
    gain: float | None,
    measured_by: Literal["playouts", "judge"],
) -> Message:
    """`lines` are the better one and the other. The `gain` is said where no figure explains it."""
    ours, theirs = (_outcome(coach, before, line) for line in lines)
    found: list[Advantage] = []
    for one in sorted(coach.advantages(before, ours, theirs), key=lambda one: -one.weight):
        if all(one.words != other.words for other in found):
            found.append(one)
    least = max(1, found[0].weight * MINOR) if found else 1
    if telling := [one.words for one in found[:MOST_REASONS] if one.weight >= least]:
        return say("reason.figures", first=telling[0], second=(*telling[1:], None)[0])
    slight = found[0].words if found else None
    return say("reason.no-figure", by=measured_by, points=points(gain or 0), slight=slight)
