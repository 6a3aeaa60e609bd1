"""Counting what objectives, triggers and legacy cards ask about."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.content import Condition
from domain.pandemic.state import State


def holds(state: State, conditions: Iterable[Condition], here: str | None = None) -> bool:
    for condition in conditions:
        count, most = measure(state, condition, here), condition.at_most
        if count < (at_least(condition) or 0) or (most is not None and count > most):
            return False
    return True


def at_least(condition: Condition) -> int | None:
    """A condition with no bound asks for one."""
    unbounded = condition.at_least is None and condition.at_most is None
    return 1 if unbounded else condition.at_least


def _places(state: State, condition: Condition, here: str | None) -> Sequence[str]:
    """The locations of the grid that a condition is narrowed to."""
    places: Sequence[str] = state.chart.grid
    if condition.place:
        only = here if condition.place == "here" else condition.place
        places = [only] if only and only in places else []
    if colour := condition.colour:
        known = state.places
        places = [id for id in places if known[id].colour == colour]
    return places


def measure(state: State, condition: Condition, here: str | None = None) -> int:
    if on_the_map := _ON_THE_MAP.get(condition.count):
        return on_the_map(state, condition, _places(state, condition, here))
    match condition.count:
        case "incidents":
            return state.incidents
        case "turn":
            return state.turn
        case "epidemics" | "centres_built" | "recons" | "links_built" | "cities_joined":
            return state.tallies.get(condition.count, 0)
        case "objectives":
            return sum(condition.objective in (None, id) for id in state.completed)
        case "achieved":
            return sum(condition.objective in (None, id) for id in state.achieved)
        case "month":
            return state.month
        case "month_over":
            return int(month_over(state))
        case "won":
            return min(1, _streak(state, "won"))
        case "wins":
            return sum(game.result == "won" for game in state.calendar)
        case "winning_streak":
            return _streak(state, "won")
        case "losing_streak":
            return _streak(state, "lost")
        case "deaths":
            return sum(character.dead for character in state.characters.values())
        case "packages":
            return sum(condition.package in (None, number) for number in state.packages)
    return state.counts.get(condition.counter or "", 0)


def _streak(state: State, result: str) -> int:
    return len(list(takewhile(lambda game: game.result == result, reversed(state.calendar))))


def _pieces(state: State, condition: Condition, places: Sequence[str]) -> int:
    kinds = [at for id, at in state.placed.items() if condition.piece in (None, id)]
    return sum([count for at in kinds for id, count in at.items() if id in places])


_ON_THE_MAP: dict[str, Callable[[State, Condition, Sequence[str]], int]] = {
    "population": lambda state, _, at: sum([state.places[id].population for id in at]),
    "supplies": lambda state, _, at: sum([state.supplies.get(id, 0) for id in at]),
    "plague": lambda state, _, at: sum([state.plague.get(id, 0) for id in at]),
    "pieces": _pieces,
    "pawns": lambda state, _, at: sum([player.at in at for player in state.players.values()]),
    "centres": lambda state, _, at: sum([id in at for id in state.centres]),
    "centre_colours": lambda state, _, at: len(
        {state.places[id].colour for id in state.centres if id in at}
    ),
    "cities": lambda state, _, at: sum(map(state.is_city, at)),
    "supplied_cities": lambda state, _, at: sum(
        [id in state.supplies and state.is_city(id) for id in at]
    ),
    "forsaken_cities": lambda state, _, at: sum(map(state.is_forsaken, at)),
}


def month_over(state: State) -> bool:
    """Whether the game that has just ended was its month's last: a win, or the late game."""
    if state.month == PROLOGUE or state.verdict is None or not state.calendar:
        return False
    last = state.calendar[-1]
    return last.month == state.month and (last.result == "won" or last.late)
