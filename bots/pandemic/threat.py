"""Roughly what the infection cards will do in the next few turns. The odds view is exact."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import comb
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.infection import is_replaced
from domain.pandemic.state import Pile, State

TURNS_AHEAD = 6
FOR_EVER = 99

Odds: TypeAlias = tuple[float, ...]
"""A city's chances of a first hit, a second, and so on: what each of its cubes is worth."""


class Threat:
    """The infection cards that can hit a city, by where they lie."""

    def __init__(self, state: State) -> None:
        cities = card_cities(state)
        heaps = (*state.infection_deck.layers, state.infection_discard)
        self.heaps = [[cities[id] for id in heap if id in cities] for heap in heaps]
        """The cities of each layer from the top, and then of the discard pile."""
        self.copies = Counter([city for heap in self.heaps for city in heap])
        self._pace = _Pace(
            sizes=tuple(map(len, self.heaps)),
            piles=state.piles[:3],
            cards_drawn=max(1, state.figures.cards_drawn),
            rates=state.figures.infection_rates[state.rate_space : state.rate_space + 2],
            quiet_nights=state.quiet_nights,
        )
        self._odds: dict[int, dict[str, Odds]] = {}

    def within(self, turns: int) -> dict[str, Odds]:
        """Each city's odds over this many infect steps."""
        if turns not in self._odds:
            hits = dict.fromkeys(self.copies, 0.0)
            for heap, draws in zip(self.heaps, _draws(self._pace, turns), strict=True):
                for city in heap:
                    hits[city] += draws
            # A card can come back after an Epidemic, so a city may be hit once more than it has.
            self._odds[turns] = {
                city: odds_of(round(mean * 20), self.copies[city] + min(turns // 3, 2))
                for city, mean in hits.items()
            }
        return self._odds[turns]


@depends_on(attrgetter("cards", "places", "rules"))
def card_cities(state: State) -> dict[str, str]:
    """The city that each infection card would hit."""
    cards = (card for card in state.cards.values() if card.infects and card.city in state.places)
    return {card.id: card.city for card in cards if card.city and not is_replaced(state, card)}


@depends_on(
    attrgetter(
        *("infection_deck", "infection_discard", "piles", "rate_space", "quiet_nights"),
        *("figures", "cards", "places", "rules"),
    )
)
def threat(state: State) -> Threat:
    return Threat(state)


@depends_on(attrgetter("placed", "pieces"))
def shields(state: State) -> Counter[str]:
    found = Counter[str]()
    for piece, standing in state.placed.items():
        if state.pieces[piece].shields:
            found.update(standing)
    return found


@lru_cache(maxsize=4096)
def odds_of(twentieths: int, most: int) -> Odds:
    """The odds of a city that expects so many twentieths of a hit, taken as binomial."""
    each = min(1.0, twentieths / 20 / most)
    exactly = [comb(most, n) * each**n * (1 - each) ** (most - n) for n in range(most + 1)]
    return tuple(sum(exactly[nth:]) for nth in range(1, most + 1))


class _Pace(NamedTuple):
    sizes: tuple[int, ...]
    piles: tuple[Pile, ...]
    cards_drawn: int
    rates: tuple[int, ...]
    """The infection rate now, and after the next Epidemic."""
    quiet_nights: int


def next_epidemic(piles: tuple[Pile, ...], cards_drawn: int) -> Iterator[tuple[int, float]]:
    """The calm turns that may come before the next Epidemic, each with its chance."""
    above = 0
    for pile in piles:
        if pile.epidemics:
            calm = Counter((above + nth) // cards_drawn for nth in range(pile.size))
            yield from ((turns, cards / pile.size) for turns, cards in calm.items())
            return
        above += pile.size
    yield FOR_EVER, 1.0


@lru_cache(maxsize=8192)
def _draws(pace: _Pace, turns: int) -> list[float]:
    """How often one card of each heap should be drawn, counting only the next Epidemic."""
    *layers, discards = pace.sizes
    draws, cases = [0.0] * len(pace.sizes), defaultdict[int, float](float)
    for calm, chance in next_epidemic(pace.piles, pace.cards_drawn):
        cases[min(calm, turns)] += chance
    for calm, chance in cases.items():
        before = pace.rates[0] * max(0, calm - pace.quiet_nights)
        after = pace.rates[-1] * max(0, turns - max(calm, pace.quiet_nights))
        reshuffled = discards + before + 1
        again = min(1.0, after / reshuffled)
        deepest, above = before + max(0, after - reshuffled), 0
        for index, size in enumerate(layers):
            if size:
                early = min(max(before - above, 0), size)
                ever = min(max(deepest - above, 0), size)
                struck = 1 if index == len(layers) - 1 else 0
                draws[index] += chance * (ever + (early + struck) * again) / size
                above += size
        # An empty deck is made anew from the discards.
        draws[-1] += chance * (again + min(1.0, max(0, before - above) / reshuffled))
    return draws
