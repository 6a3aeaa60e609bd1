"""The exact chance that the colony phase overruns a place."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import takewhile
from math import comb
from typing import Any

from msgspec.structs import replace

from domain.core.chance import Chance
from domain.core.decide import decide, offer
from domain.core.values import Command
from domain.core.words import Refused
from domain.winter.effects import AddZombies
from domain.winter.events.colony import EntranceOverrun
from domain.winter.figures import MOST_MORALE
from domain.winter.game import WINTER
from domain.winter.ids import COIN
from domain.winter.reckoning import amount, noise_muffled, zombies_due
from domain.winter.state import Entrance, State
from domain.winter.steps import AwaitTable, CheckWaste, Do, EndRound, Horde, PayFood, ResolveCrisis

MOST_BRANCHES = 300
NO_PACK: Any = None
"""A crisis reads nothing that is still hidden in the pack."""

Chances = dict[str, Fraction]


class Unforeseeable(Exception):
    """The crisis is left to the table, or can go too many ways."""


def absorbs(entrance: Entrance, spaces: int) -> int:
    """The zombies that an entrance takes before it is overrun, if barricades go before traps."""
    held = spaces - entrance.filled + 2 * entrance.barricades
    # A trap takes the zombie that sets it off, then leaves every space free but the other traps'.
    return held + sum(1 + spaces - traps for traps in range(entrance.traps))


def arrivals(state: State, place: str) -> tuple[list[int], int]:
    """The zombies still to come to each entrance this round, and the noise tokens to toss."""
    owed = {type(step) for step in state.agenda}
    noise, ways = state.sites[place].noise, list(state.entrances(place))
    if Horde in owed or EndRound not in owed:
        batches = [(zombies_due(state, place), ways)]
        noise -= noise_muffled(state, place)
    else:
        batches = []
        for step in state.agenda:
            match step:
                case Do(effect=AddZombies() as batch) if batch.place == place:
                    count = amount(state, batch.count, step.scope)
                    batches.append((count, [batch.entrance] if batch.entrance else ways))
    coming = Counter(cycle[n % len(cycle)] for count, cycle in batches for n in range(count))
    return [coming[number] for number in ways], noise


def overrun_chance(state: State, place: str) -> Fraction:
    """The chance that the colony phase's zombies overrun a place as it stands, with no crisis."""
    coming, noise = arrivals(state, place)
    spaces = state.cards.places[place].entrance_spaces
    ways = state.sites[place].entrances
    spare = [absorbs(way, spaces) - count for way, count in zip(ways, coming, strict=True)]
    if min(spare) < 0:
        return Fraction(1)
    return Fraction(sum(comb(noise, n) for n in range(spare[0] + 1, noise + 1)), len(COIN) ** noise)


def chances_with_crisis(state: State) -> Chances | None:
    """For each place, once the crisis has resolved as its contributions stand, if that is known."""
    owed = {type(step) for step in state.agenda}
    if Horde in owed:
        before = takewhile(lambda step: not isinstance(step, Horde), state.agenda)
        agenda = tuple(step for step in before if not isinstance(step, PayFood | CheckWaste))
    elif EndRound in owed:
        return _as_it_stands(state)
    else:
        agenda = (ResolveCrisis(),)
    try:
        return _play_out(replace(state, agenda=agenda), iter(range(MOST_BRANCHES)))
    except (Unforeseeable, Refused):
        return None


def _as_it_stands(state: State) -> Chances:
    return {place: overrun_chance(state, place) for place in state.sites}


def _play_out(state: State, budget: Iterator[int]) -> Chances:
    """Play the crisis out, weighing each roll by its chance and choosing what suits each place."""
    if not state.agenda or state.verdict:
        return _as_it_stands(state)
    if isinstance(state.agenda[0], AwaitTable):
        raise Unforeseeable
    offered = offer(WINTER, NO_PACK, state, "reported", Chance())
    ways = [_after(state, move.command, budget) for move in offered.moves]
    if not offered.chances:
        return {place: min(way[place] for way in ways) for place in state.sites}
    weighed = list(zip(offered.chances.values(), ways, strict=False))
    return {
        place: sum((chance * way[place] for chance, way in weighed), Fraction())
        for place in state.sites
    }


def _after(state: State, command: Command, budget: Iterator[int]) -> Chances:
    if next(budget, None) is None:
        raise Unforeseeable
    decision = decide(WINTER, NO_PACK, state, command, Chance())
    if decision.state.verdict:
        # The odds are of a game that lasts: a loss on the way would make every place look safe.
        lasting = replace(state, morale=MOST_MORALE, rounds=state.rounds + MOST_MORALE)
        decision = decide(WINTER, NO_PACK, lasting, command, Chance())
    fallen = (event.place for event in decision.events if isinstance(event, EntranceOverrun))
    return _play_out(decision.state, budget) | dict.fromkeys(fallen, Fraction(1))
