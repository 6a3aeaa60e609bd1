"""The spread of cubes that leaves the least plague over setup and one turn for each player."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from operator import add
from typing import Any, NamedTuple

import msgspec

from domain.core.frame import Frame
from domain.pandemic import steps
from domain.pandemic.rules.player_deck import cut
from domain.pandemic.rules.setup import even_stocking
from domain.pandemic.state import State
from projections.pandemic.next_deck import next_deck
from projections.pandemic.odds.arithmetic import excess
from projections.pandemic.odds.cities import cover_of
from projections.pandemic.odds.decks import Decks
from projections.pandemic.odds.future import Future
from projections.pandemic.odds.owed import Owed, setup_script, turns_script
from projections.pandemic.odds.tree import Cards, Tree
from projections.shapes import Odds, odds


class StockingPlan(msgspec.Struct, frozen=True):
    """The `cubes` for each city that leave the least `expected_plague`.

    That is each city's own hits beyond its cubes, over the setup cards and one turn for each of
    the `players`, with no outbreaks and no cubes wiped. `even_plague` is that of an even spread.
    """

    cubes: dict[str, int]
    expected_plague: Odds
    even_plague: Odds
    players: int


class PlayerDeck(NamedTuple):
    """Its size after the deal, Epidemics not counted."""

    cards: int
    epidemics: int


def deck_to_come(frame: Frame[State, Any], players: int) -> PlayerDeck:
    coming = next_deck(frame)
    deck = coming if coming.known or not coming.last else coming.last
    said = (step.epidemics for step in frame.state.agenda if isinstance(step, steps.Deal))
    epidemics = next(said, None)
    return PlayerDeck(
        deck.player_cards[str(players)], deck.epidemics if epidemics is None else epidemics
    )


def first_round(state: State, decks: Decks, left: int, players: int, deck: PlayerDeck) -> Future:
    """The last `left` cards of setup, and then one turn for each player."""
    counted = state.in_play and state.detail == "infections" and state.piles
    future = decks.future(setup_script(state, left) + turns_script(state, Owed(), players))
    return future._replace(piles=counted or cut(*deck))


class Stocker:
    """Weighs the spreads of cubes over one tree of futures, in whole ways out of its total."""

    def __init__(self, state: State, future: Future) -> None:
        self._state, self.tree = state, Tree(future, "hits")
        self._plague = cache(self._plague_by_cubes)

    def shields(self, city: str) -> int:
        return cover_of(self._state, city)[1] if self._state.in_play else 0

    def _plague_by_cubes(self, cards: Cards, shields: int) -> list[int]:
        """With no cube, one cube and so on, up to the number that leaves no plague."""
        found: list[int] = []
        while not found or found[-1]:
            found.append(excess(self.tree.ways(cards, len(found)), len(found) + shields))
        return found

    def plague(self, cities: Mapping[str, Cards], spread: Mapping[str, int]) -> Fraction:
        ways = 0
        for city, cards in cities.items():
            by_cubes = self._plague(cards, self.shields(city))
            ways += by_cubes[min(spread.get(city, 0), len(by_cubes) - 1)]
        return Fraction(ways, self.tree.total)

    def best(self, cities: Mapping[str, Cards], cubes: int) -> dict[str, int]:
        """A sticker can make a second cube worth more than the first, so greed would not do."""
        costs = {city: self._plague(cards, self.shields(city)) for city, cards in cities.items()}
        useful = min(cubes, sum(len(by_cubes) - 1 for by_cubes in costs.values()))
        # For each city, the least plague on those before it, by the cubes that they may have.
        tables = [[0] * (useful + 1)]
        for by_cubes in costs.values():
            before = tables[-1]
            tables.append([min(map(add, by_cubes, before[n::-1])) for n in range(useful + 1)])
        spread, left = {}, useful
        for (city, by_cubes), before in zip(reversed(costs.items()), tables[-2::-1], strict=True):
            totals = list(map(add, by_cubes, before[left::-1]))
            spread[city] = totals.index(min(totals))
            left -= spread[city]
        for place, spare in even_stocking(self._state, cubes - sum(spread.values())).items():
            spread[place] = spread.get(place, 0) + spare
        return {place: cubes for place, cubes in sorted(spread.items()) if cubes}


def stocking_plan(
    state: State, decks: Decks, future: Future, cubes: int, players: int
) -> StockingPlan:
    stocker = Stocker(state, future)
    on_the_grid = {city: cards for city, cards in decks.own.items() if city in state.chart.grid}
    best = stocker.best(on_the_grid, cubes)
    plagues = (stocker.plague(decks.own, one) for one in (best, even_stocking(state, cubes)))
    return StockingPlan(best, odds(next(plagues)), odds(next(plagues)), players)
