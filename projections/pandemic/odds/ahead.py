"""How many of each city's cards are among the next so many."""

import msgspec

from domain.pandemic.ids import EPIDEMIC
from domain.pandemic.state import State
from projections.language import Translator
from projections.pandemic.odds.cities import hit_figures
from projections.pandemic.odds.decks import Decks
from projections.pandemic.odds.draw import CountChance
from projections.pandemic.odds.future import AN_EPIDEMIC, Step
from projections.pandemic.odds.owed import Owed
from projections.pandemic.odds.tree import ways_for
from projections.shapes import Named, Odds


class CityAhead(Named, frozen=True):
    """The chance of each number of a city's cards, whatever they would do to it."""

    expected_hits: Odds
    escapes: Odds
    hits: list[CountChance]


class Ahead(msgspec.Struct, frozen=True):
    """The next infection cards, if no Epidemic comes but those already drawn.

    As in an infect step, heralds and replaced cards do not count towards the `cards`.
    """

    cards: int
    cities: list[CityAhead]


def ahead(state: State, decks: Decks, owed: Owed, cards: int, translate: Translator) -> Ahead:
    drawn = owed.drawn.count(EPIDEMIC) if owed.infect is None else 0
    future = decks.future((*owed.stages, *AN_EPIDEMIC * drawn, Step("infect", cards)))
    found = ways_for(future.without_heralds(), "hits", decks.bare)
    cities = [
        CityAhead(city, translate(state.places[city].name), *hit_figures(ways))
        for city, ways in zip(decks.own, found, strict=True)
    ]
    return Ahead(cards, cities)
