"""Exact chances over the piles of the player deck, and over counts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from math import comb
from typing import TypeAlias

from domain.pandemic.state import Pile

Ways: TypeAlias = dict[int, int]
"""For each count, how many equally likely ways lead to it."""


def epidemics_among(piles: Iterable[Pile], skipped: int, drawn: int) -> Ways:
    """How many Epidemics are among the `drawn` cards that follow the first `skipped`."""
    ways = {0: 1}
    for pile in piles:
        cards = max(0, min(pile.size, skipped + drawn) - max(0, skipped))
        skipped -= pile.size
        if cards:
            ways = added(ways, dict(_sample(pile.size, pile.epidemics, cards)))
    return ways


def piles_after(piles: Iterable[Pile], drawn: int, epidemics: int) -> tuple[Pile, ...]:
    """What is left once so many cards, with so many Epidemics among them, have been drawn."""
    left = []
    for pile in piles:
        cards, found = min(drawn, pile.size), min(epidemics, pile.epidemics)
        drawn, epidemics = drawn - cards, epidemics - found
        if cards < pile.size:
            left.append(Pile(pile.size - cards, pile.epidemics - found))
    return tuple(left)


def next_epidemic(piles: Iterable[Pile]) -> Iterator[tuple[int, Fraction]]:
    """Each place from the top, counted from 1, that the first Epidemic can have."""
    above = 0
    for pile in piles:
        if count := pile.epidemics:
            for nth in range(1, pile.size - count + 2):
                ways = comb(pile.size - nth, count - 1)
                yield above + nth, Fraction(ways, comb(pile.size, count))
            return
        above += pile.size


def _sample(size: int, marked: int, drawn: int) -> Iterator[tuple[int, int]]:
    """The ways in which `drawn` of `size` cards hold each number of the marked ones."""
    for count in range(max(0, drawn + marked - size), min(marked, drawn) + 1):
        yield count, comb(marked, count) * comb(size - marked, drawn - count)


def chance_above(ways: Ways, limit: int) -> Fraction:
    return Fraction(sum(n for count, n in ways.items() if count > limit), sum(ways.values()))


def excess(ways: Ways, limit: int) -> int:
    """By how much the count is above a limit, summed over all the ways."""
    return sum((count - limit) * n for count, n in ways.items() if count > limit)


def mean_above(ways: Ways, limit: int = 0) -> Fraction:
    return Fraction(excess(ways, limit), sum(ways.values()))


def added(first: Ways, second: Ways) -> Ways:
    """The sum of two independent counts."""
    ways: Ways = defaultdict(int)
    for (one, some), (other, more) in product(first.items(), second.items()):
        ways[one + other] += some * more
    return ways
