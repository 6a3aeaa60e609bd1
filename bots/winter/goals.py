"""What an objective still asks for, whatever its cards call it."""

from typing import NamedTuple

from domain.winter.conditions import AllOf, AnyOf, Condition, Measure, Tally
from domain.winter.overruns import arrivals
from domain.winter.reckoning import (
    amount,
    food_due,
    holds,
    measure,
    objective_scope,
    secret_scope,
)
from domain.winter.state import State
from domain.winter.steps import Scope


class Need(NamedTuple):
    """One part of a goal. It is met if `short` is 0, and has some to spare below that."""

    of: Measure | None
    short: int
    item_type: str | None = None
    place: str | None = None
    is_limit: bool = False
    """Whether the count must be kept down."""


def main_needs(state: State) -> list[Need]:
    goal = None if "main" in state.achieved else state.cards.objectives[state.objective].goal
    return _needs(state, goal, objective_scope(state))


def secret_needs(state: State) -> list[Need]:
    if state.secret is None or "secret" in state.achieved:
        return []
    return _needs(state, state.cards.secrets[state.secret].goal, secret_scope())


def shortfall(needs: list[Need]) -> int:
    return sum(need.short for need in needs if need.short > 0)


def _needs(state: State, goal: Condition | None, scope: Scope) -> list[Need]:
    """The needs of a goal. Of several alternatives, it takes the nearest to being met."""
    match goal:
        case None:
            return []
        case Tally():
            return _bounds(state, goal, scope)
        case AllOf():
            return [need for part in goal.of for need in _needs(state, part, scope)]
        case AnyOf() if goal.of:
            return min((_needs(state, part, scope) for part in goal.of), key=shortfall)
    return [Need(None, 0 if holds(state, goal, scope) else 1)]


def _bounds(state: State, tally: Tally, scope: Scope) -> list[Need]:
    count, bounds = measure(state, tally, scope), []
    if tally.of == "food":
        count -= food_due(state)  # The colony eats before a goal is tested.
    if tally.of == "defences" and tally.place:
        count -= _doomed_defences(state, tally.place)
    if least := amount(state, tally.at_least, scope):
        bounds.append(Need(tally.of, least - count, tally.item_type, tally.place))
    if tally.at_most is not None:
        excess = count - amount(state, tally.at_most, scope)
        bounds.append(Need(tally.of, excess, tally.item_type, tally.place, is_limit=True))
    return bounds


def _doomed_defences(state: State, place: str) -> int:
    """The defences that the colony phase's zombies will break before a goal is tested."""
    spaces = state.cards.places[place].entrance_spaces
    return sum(
        min(max(way.filled + coming - spaces, 0), way.barricades + way.traps)
        for way, coming in zip(state.sites[place].entrances, arrivals(state, place)[0], strict=True)
    )
