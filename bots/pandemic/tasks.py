"""What each objective still lacks, as deeds to be done somewhere."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Literal, TypeAlias

import msgspec

from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.content import Action, Condition, Objective, Route, Site
from domain.pandemic.effects import ShiftCounter, ShiftPieces
from domain.pandemic.ids import Colour
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.conditions import at_least, holds, measure
from domain.pandemic.rules.infection import room_for
from domain.pandemic.rules.links import open_routes
from domain.pandemic.rules.winning import objectives_in_play
from domain.pandemic.state import State

Deed: TypeAlias = Literal["build", "recon", "link", "action"]
Counting: TypeAlias = Literal["cards", "cities", "bricks"]
"""How cards count towards a price: one each, one for each city, or as towards a supply centre."""
Crossing: TypeAlias = tuple[str, str, Route]
"""A route that can be built, with its end on the grid and its far end."""

PASSING = frozenset({"supplies", "supplied_cities", "pawns", "turn", "epidemics", "incidents"})
"""Conditions that no lasting deed meets. The plan reads them afresh."""


class Task(msgspec.Struct, frozen=True, eq=False):
    """One deed, to be done so many `times` at any of some `places`, and what it costs each time."""

    deed: Deed
    times: int
    places: tuple[str, ...]
    cards: int = 0
    colours: tuple[Colour | None, ...] = ()
    """The cards are all of one of these. None stands for any City cards."""
    cubes: int = 0
    action: Action | None = None
    site: Site | None = None
    crossings: tuple[Crossing, ...] = ()
    counting: Counting = "cards"


class Lack(msgspec.Struct, frozen=True):
    """An objective that is still open. Any one of its `ways` meets its lasting conditions."""

    objective: Objective
    ways: tuple[tuple[Task, ...], ...]


_BOARD = attrgetter(
    *("chart", "places", "routes", "sites", "rules", "figures", "actions", "month"),
    *("objectives", "completed", "centres", "placed", "counts", "packages"),
    *("links", "plague", "pieces", "calendar", "achieved", "characters"),
)


_TALLIED = ("centres_built", "recons", "links_built", "cities_joined")
"""The tallies that a lasting condition can count. The others change with nearly every action."""


@depends_on(lambda state: (*_BOARD(state), *map(state.tallies.get, _TALLIED)))
def lacks(state: State) -> list[Lack]:
    found = []
    for objective in objectives_in_play(state):
        if objective.goal and objective.id not in state.completed:
            ways: list[tuple[Task, ...]] = [()]
            for condition in objective.goal:
                if condition.count not in PASSING and not holds(state, (condition,)):
                    options = list(_ways_to_meet(state, condition))
                    ways = [_joined(way, more) for way in ways for more in options][:8]
            found.append(Lack(objective, tuple(ways)))
    return found


def _joined(way: tuple[Task, ...], more: tuple[Task, ...]) -> tuple[Task, ...]:
    """Two conditions may ask for the same supply centre."""
    built = [task.places for task in way if task.deed == "build"]
    return (*way, *(task for task in more if task.deed != "build" or task.places not in built))


@depends_on(
    attrgetter(
        *("chart", "links", "places", "routes", "sites", "rules", "figures", "centres"),
        *("month", "packages"),
    )
)
def pastimes(state: State) -> tuple[Task, ...]:
    """What does a campaign good though no objective asks for it: building and exploring."""
    ready = (site for site in _sites(state) if site.place in state.centres or not site.needs_centre)
    joining = [one for one in _crossings(state) if one[1] not in state.chart.grid]
    return (
        _building(state, 1, _open_cities(state)),
        *map(_recon, ready),
        *([_linking(state, 1, joining)] if joining else []),
    )


def _ways_to_meet(state: State, condition: Condition) -> Iterator[tuple[Task, ...]]:
    now = measure(state, condition)
    too_many = condition.at_most is not None and now > condition.at_most
    times = now - (condition.at_most or 0) if too_many else (at_least(condition) or 0) - now
    match condition.count:
        case "pieces" | "counter":
            yield from _by_actions(state, condition, times, -1 if too_many else 1)
        case _ if too_many:
            return
        case "centres" | "centres_built" | "centre_colours":
            cities = _narrowed(state, condition, _open_cities(state))
            if condition.count == "centre_colours":
                have = {state.places[id].colour for id in state.centres}
                cities = tuple(id for id in cities if state.places[id].colour not in have)
            if cities:
                yield (_building(state, times, cities),)
        case "recons" | "packages":
            for site in _sites(state):
                if condition.package in (None, site.package):
                    bare = site.needs_centre and site.place not in state.centres
                    first = [_building(state, 1, (site.place,))] if bare else []
                    yield (*first, _recon(site))
        case "links_built" | "cities_joined" | "cities":
            crossings = _crossings(state)
            if condition.count != "links_built":
                new = {far for _, far, _ in crossings}.difference(state.chart.grid)
                wanted = _narrowed(state, condition, new)
                crossings = [one for one in crossings if one[1] in wanted]
            if crossings:
                yield (_linking(state, times, crossings),)


def _narrowed(state: State, condition: Condition, places: Iterable[str]) -> tuple[str, ...]:
    if condition.place is None and condition.colour is None:
        return tuple(places)
    return tuple(
        id
        for id in places
        if condition.place in (None, id) and condition.colour in (None, state.places[id].colour)
    )


@depends_on(attrgetter("chart", "places", "rules"))
def workable(state: State) -> tuple[str, ...]:
    """The locations of the grid at which actions may be taken."""
    closed = "forsaken_cities" in state.rules
    return tuple(id for id in state.chart.grid if not (closed and state.is_forsaken(id)))


@depends_on(attrgetter("chart", "places", "rules", "centres"))
def _open_cities(state: State) -> tuple[str, ...]:
    return tuple(id for id in workable(state) if state.is_city(id) and id not in state.centres)


def _colours(state: State, places: Iterable[str]) -> tuple[Colour, ...]:
    return tuple(sorted({colour for id in places if (colour := state.places[id].colour)}))


def _building(state: State, times: int, cities: tuple[str, ...]) -> Task:
    cards, colours = state.figures.build_cards, _colours(state, cities)
    return Task("build", times, cities, cards, colours, counting="bricks")


def _counting(terms: Site | Action) -> Counting:
    return "cities" if terms.different else "cards"


def _sites(state: State) -> list[Site]:
    unopened = (site for site in state.sites if site.package not in state.packages)
    return [site for site in unopened if site.place in workable(state) and state.month != PROLOGUE]


def _recon(site: Site) -> Task:
    places, colours = (site.place,), (site.colour,)
    return Task("recon", 1, places, site.cards, colours, site=site, counting=_counting(site))


@depends_on(attrgetter("chart", "links", "places", "routes", "rules"))
def _crossings(state: State) -> list[Crossing]:
    starts = set(workable(state))
    return [
        (near, far, route)
        for route in open_routes(state)
        if f"{route.by}_links" in state.rules
        for near, far in ((route.a, route.b), (route.b, route.a))
        if near in starts
    ]


def _linking(state: State, times: int, crossings: list[Crossing]) -> Task:
    cubes = max(state.rules[f"{route.by}_links"].amount for *_, route in crossings)
    starts = tuple(dict.fromkeys(near for near, *_ in crossings))
    return Task("link", times, starts, cubes=cubes, crossings=tuple(crossings))


def _by_actions(state: State, condition: Condition, times: int, sign: int) -> Iterator[tuple[Task]]:
    """Each added action that moves a count of pieces, or a counter, the right way."""
    for _, action in sorted(state.actions.items()):
        for effect in () if action.units or action.uses == 0 else action.effects:
            if isinstance(effect, ShiftPieces) and condition.count == "pieces":
                counts = effect.place == "here" and condition.piece in (None, effect.piece)
            else:
                counts = isinstance(effect, ShiftCounter) and effect.counter == condition.counter
            if not counts:
                continue
            assert isinstance(effect, ShiftPieces | ShiftCounter)
            if effect.by * sign > 0 and (places := _spots(state, action, effect, condition)):
                colours = _colours(state, places) if action.colour == "local" else (action.colour,)
                price = action.cards, colours, action.cubes
                yield (Task("action", times, places, *price, action, counting=_counting(action)),)


def _spots(
    state: State, action: Action, effect: ShiftPieces | ShiftCounter, condition: Condition
) -> tuple[str, ...]:
    places = [id for id in _narrowed(state, condition, workable(state)) if suits(state, action, id)]
    if isinstance(effect, ShiftCounter):
        lasting = [one for one in action.when if one.count not in PASSING]
        return tuple(id for id in places if holds(state, lasting, id))
    if effect.by < 0:
        return tuple(id for id in places if id in state.placed.get(effect.piece, ()))
    return tuple(id for id in places if room_for(state, state.pieces[effect.piece], id))


def suits(state: State, action: Action, place: str) -> bool:
    """Whether an added action can be taken at a location."""
    city = state.is_city(place)
    match action.at:
        case "city" if not city:
            return False
        case "haven" if city:
            return False
        case "port" if not state.places[place].port:
            return False
        case "centre" if place not in state.centres:
            return False
    has_piece = action.piece is None or place in state.placed.get(action.piece, ())
    return has_piece and place in (action.places or (place,)) and (city or action.colour != "local")
