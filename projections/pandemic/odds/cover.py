"""How many cubes are enough for a city over the next few turns."""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import count

from domain.pandemic.state import State
from projections.language import Translator
from projections.pandemic.odds.arithmetic import chance_above
from projections.pandemic.odds.cities import cover_of
from projections.pandemic.odds.decks import Decks
from projections.pandemic.odds.future import Future
from projections.pandemic.odds.owed import Owed, turns_script
from projections.pandemic.odds.tree import Cards, Tree, has_stickers
from projections.shapes import Named, Odds, odds

MOST_TURNS = 4
RISK = Fraction(1, 10)


class CityCover(Named, frozen=True):
    """The fewest `cubes` that take a city's infect-step hits nine times in ten.

    `enough` is the chance that they do. It leaves out `wiped`, the chance that an Epidemic takes
    all of the city's cubes.
    """

    cubes: int
    enough: Odds
    wiped: Odds


def cubes_needed(hits: Tree, cards: Cards, shields: int) -> tuple[int, Fraction]:
    """The fewest that are enough, and the chance that even they are not."""
    risks = ((cubes, chance_above(hits.ways(cards, cubes), cubes + shields)) for cubes in count())
    return next((cubes, risk) for cubes, risk in risks if risk <= RISK)


def cover(
    state: State, decks: Decks, owed: Owed, turns: int, translate: Translator
) -> list[CityCover]:
    future = decks.future(turns_script(state, owed, turns))._replace(piles=state.piles)
    cities = tuple((cards, cover_of(state, city)[1]) for city, cards in decks.own.items())
    return [
        CityCover(city, translate(state.places[city].name), *figures)
        for city, figures in zip(decks.own, _figures(future, cities), strict=True)
    ]


@lru_cache(maxsize=256)  # the actions of a turn leave the decks as they are
def _figures(future: Future, cities: tuple[tuple[Cards, int], ...]) -> list[tuple[int, Odds, Odds]]:
    hits, strikes = Tree(future, "hits"), Tree(future.without_heralds(), "strikes")
    wipes = cache(lambda: Tree(future, "wipes"))

    @cache  # most cities are like some other
    def figures(cards: Cards, shields: int) -> tuple[int, Odds, Odds]:
        cubes, risk = cubes_needed(hits, cards, shields)
        # Only a sticker makes a wipe depend on the hits before it, and so on the heralds.
        struck = wipes() if has_stickers(cards) else strikes
        return cubes, odds(1 - risk), odds(chance_above(struck.ways(cards, cubes), 0))

    return [figures(*city) for city in cities]
