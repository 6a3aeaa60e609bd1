"""Epidemics in the player deck."""

from fractions import Fraction

import msgspec

from domain.pandemic.ids import EPIDEMIC
from domain.pandemic.rules.turn import cards_left
from domain.pandemic.state import State
from projections.pandemic.odds import arithmetic
from projections.pandemic.odds.arithmetic import Ways
from projections.pandemic.odds.owed import Owed
from projections.shapes import Odds, odds


class CountChance(msgspec.Struct, frozen=True):
    """The chance that something comes to exactly `count`."""

    count: int
    chance: Odds


class PileLeft(msgspec.Struct, frozen=True):
    """What is left of one pile of the player deck."""

    cards: int
    epidemics: int


class DrawOdds(msgspec.Struct, frozen=True):
    """Epidemics in the draw under way or the next, and the next one's place from the deck's top.

    `epidemic_to_come` leaves out any that this draw has already brought.
    """

    epidemics: list[CountChance]
    any_epidemic: Odds
    next_epidemic: list[CountChance]
    runs_out: bool
    piles: list[PileLeft]
    piles_known: bool
    epidemic_to_come: Odds


def spread(ways: Ways, most: int) -> list[CountChance]:
    total = sum(ways.values())
    return [CountChance(n, odds(Fraction(ways.get(n, 0), total))) for n in range(most + 1)]


def draw_odds(state: State, owed: Owed) -> tuple[DrawOdds, Ways | None]:
    """The draw's odds, and its Epidemics; none of those if the deck cannot supply it."""
    cards = state.figures.cards_drawn - len(owed.drawn)
    runs_out = cards_left(state) - owed.drained < cards
    coming = arithmetic.epidemics_among(state.piles, owed.drained, 0 if runs_out else cards)
    seen = 0 if runs_out else owed.drawn.count(EPIDEMIC)
    ways = {count + seen: n for count, n in coming.items()}
    draw = DrawOdds(
        spread(ways, state.figures.cards_drawn),
        odds(1 - Fraction(ways.get(0, 0), sum(ways.values()))),
        [CountChance(nth, odds(chance)) for nth, chance in arithmetic.next_epidemic(state.piles)],
        runs_out,
        [PileLeft(pile.size, pile.epidemics) for pile in state.piles],
        state.piles_known,
        odds(1 - Fraction(coming.get(0, 0), sum(coming.values()))),
    )
    return draw, None if runs_out else ways
