"""Each city's chances in the coming infect step, or in setup."""

from fractions import Fraction
from functools import cache, lru_cache

import msgspec

from domain.pandemic.state import State
from projections.language import Translator
from projections.pandemic.odds.arithmetic import Ways, chance_above, mean_above
from projections.pandemic.odds.decks import Decks
from projections.pandemic.odds.draw import CountChance, spread
from projections.pandemic.odds.future import Future
from projections.pandemic.odds.owed import Owed, infect_script, setup_script
from projections.pandemic.odds.tree import Cards, City, Tree, ways_for
from projections.shapes import Named, Odds, odds


class Risk(msgspec.Struct, frozen=True):
    """The chances of being drawn, and of plague or an outbreak from the city's own cards."""

    drawn: Odds
    plague: Odds | None


class CityOdds(Named, frozen=True):
    """A city in the coming infect step. A case that cannot happen is null."""

    overall: Risk
    without_epidemic: Risk | None
    with_epidemic: Risk | None


class SetupCity(Named, frozen=True):
    """A city's hits from the setup cards still to come. `plague` is null until it is stocked."""

    expected_hits: Odds
    escapes: Odds
    hits: list[CountChance]
    plague: Odds | None


def cover_of(state: State, city: str) -> tuple[int, int]:
    """The supplies and the shields that stand between a city and the plague."""
    shields = (at.get(city, 0) for id, at in state.placed.items() if state.pieces[id].shields)
    return state.supplies.get(city, 0), sum(shields)


def hit_figures(ways: Ways) -> tuple[Odds, Odds, list[CountChance]]:
    """The hits to expect, the chance of none, and the chance of each number."""
    return odds(mean_above(ways)), odds(1 - chance_above(ways, 0)), spread(ways, max(ways))


def infect_step(
    state: State, decks: Decks, owed: Owed, epidemics: Ways, translate: Translator
) -> list[CityOdds]:
    covers = [cover_of(state, city) for city in decks.own]
    stocked = tuple(zip(decks.own.values(), (supplies for supplies, _ in covers), strict=True))
    cases = tuple(
        (weight, decks.future(infect_script(state, owed, count)))
        for count, weight in epidemics.items()
    )
    shields = tuple(shields for _, shields in covers)
    risks = _risks(cases, stocked, shields if state.detail == "actions" else None)
    return [
        CityOdds(city, translate(state.places[city].name), *risk)
        for city, risk in zip(decks.own, risks, strict=True)
    ]


@lru_cache(maxsize=256)  # most moves leave the decks and the supplies as they are
def _risks(
    cases: tuple[tuple[int, Future], ...], cities: tuple[City, ...], shields: tuple[int, ...] | None
) -> list[tuple[Risk, Risk | None, Risk | None]]:
    """Each city's risk overall, with no Epidemic and with one. Each case has its weight."""
    bare = tuple((cards, 0) for cards, _ in cities)
    drawn = [ways_for(future.without_heralds(), "hits", bare) for _, future in cases]
    short = [ways_for(future, "unsupplied", cities) for _, future in cases] if shields else []
    calm = [index for index, (_, future) in enumerate(cases) if len(future.script) == 1]
    struck = [index for index in range(len(cases)) if index not in calm]

    def chance(found: list[list[Ways]], some: list[int], city: int, limit: int) -> Odds:
        chances = (cases[one][0] * chance_above(found[one][city], limit) for one in some)
        return odds(sum(chances, Fraction()) / sum(cases[one][0] for one in some))

    def risk(some: list[int], city: int) -> Risk:
        plague = chance(short, some, city, shields[city]) if shields else None
        return Risk(chance(drawn, some, city, 0), plague)

    risks, alike = [], {}
    for city in range(len(cities)):
        key = (shields and shields[city], *(tuple(one[city].items()) for one in drawn + short))
        if key not in alike:
            split = (risk(some, city) if some else None for some in (calm, struck))
            alike[key] = (risk(calm + struck, city), next(split), next(split))
        risks.append(alike[key])
    return risks


def setup_cities(
    state: State, decks: Decks, left: int, translate: Translator, *, stocked: bool
) -> list[SetupCity]:
    tree, found = Tree(decks.future(setup_script(state, left)), "hits"), []

    @cache  # most cities are like some other
    def figures(
        cards: Cards, supplies: int, shields: int
    ) -> tuple[Odds, Odds, list[CountChance], Odds | None]:
        ways = tree.ways(cards, supplies)
        return *hit_figures(ways), odds(chance_above(ways, supplies + shields)) if stocked else None

    for city, cards in decks.own.items():
        cover = cover_of(state, city) if stocked else (0, 0)
        found.append(SetupCity(city, translate(state.places[city].name), *figures(cards, *cover)))
    return found
