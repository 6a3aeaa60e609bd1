"""How early a game's Epidemics came, beside all the ways in which they could have lain."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from operator import sub
from typing import Any, NamedTuple

import msgspec

from domain.pandemic.events.cards import EpidemicDrawn, PilesCut, PlayerDeckCounted
from domain.pandemic.state import Pile, State

MOST_CARDS = 5_000
"""In all the piles that are compared. No real year has half as many."""


class EpidemicTiming(msgspec.Struct, frozen=True):
    """An Epidemic was `card` from the top `of` its pile. Both are null if the pile is unknown.

    One that was only discarded is not `resolved`.
    """

    turn: int
    card: int | None
    of: int | None
    resolved: bool


class EpidemicLuck(msgspec.Struct, frozen=True):
    """The Epidemics of the `piles` that were drawn from came `cards_late` cards late, on average.

    `luckier_than` is the share of deals in which they come earlier, with half of the ties. An
    Epidemic that had yet to come counts at each place that it could still have.
    """

    piles: int
    cards_late: float
    luckier_than: float


class Position(NamedTuple):
    """An Epidemic lay from card `first` to card `last` of a pile of `size`."""

    first: int
    last: int
    size: int


class EpidemicWatch:
    """Follows the player deck through the events of one game."""

    def __init__(self) -> None:
        self.timings: list[EpidemicTiming] = []
        self._positions: list[Position] = []
        self._cut: tuple[Pile, ...] = ()

    def see(self, before: State, event: Any) -> None:
        if isinstance(event, PilesCut | PlayerDeckCounted):
            self._positions += self._top_pile(before, begun=True)
            guessed = isinstance(event, PlayerDeckCounted) and event.guessed
            self._cut = event.piles if event.known and not guessed else ()
        elif isinstance(event, EpidemicDrawn):
            card = size = None
            for card, _, size in self._top_pile(before, begun=False):
                self._positions.append(Position(card, card, size))
            self.timings.append(EpidemicTiming(before.turn, card, size, event.resolved))

    def positions(self, state: State) -> list[Position]:
        """Leaving out an Epidemic that is still awaited would make every game look unlucky."""
        return [*self._positions, *self._top_pile(state, begun=True)]

    def _top_pile(self, state: State, *, begun: bool) -> Iterator[Position]:
        """Where its Epidemic can lie. If `begun`, only of a pile that has been drawn from."""
        if 0 < len(state.piles) <= len(self._cut) and state.piles[0].epidemics:
            size = self._cut[-len(state.piles)].size
            drawn = max(0, size - state.piles[0].size)
            if drawn or not begun:
                yield Position(drawn + 1, size, size)


def epidemic_luck(positions: Sequence[Position]) -> EpidemicLuck | None:
    if not 0 < sum(one.size for one in positions) <= MOST_CARDS:
        return None
    # The ways to each total of (a fresh deal's place - 1) + (our last place - our place).
    ways = [1]
    for first, last, size in positions:
        ways = _plus_a_die(_plus_a_die(ways, size), last - first + 1)
    tie = sum(one.last - 1 for one in positions)
    share = Fraction(2 * sum(ways[:tie]) + ways[tie], 2 * sum(ways))
    late = sum(first + last - size - 1 for first, last, size in positions) / 2
    return EpidemicLuck(len(positions), round(late / len(positions), 6), round(float(share), 6))


def _plus_a_die(ways: list[int], faces: int) -> list[int]:
    """The ways to each total, once a die that shows 0 to `faces` - 1 is added."""
    running = list(accumulate(ways + [0] * (faces - 1)))
    return list(map(sub, running, [0] * faces + running))
