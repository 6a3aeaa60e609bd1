"""Paying with cards from the hand."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from domain.core.words import Refusal, refuse
from domain.pandemic.ids import Colour
from domain.pandemic.rules.acting import card_name
from domain.pandemic.rules.traits import sticker_trait
from domain.pandemic.state import Card, State

_look = attrgetter("kind", "city", "event", "colours", "boxes", "marks", "sticker")


def not_held(state: State, cards: Sequence[str]) -> Refusal | None:
    """Why the active player cannot pay these cards."""
    for card in cards:
        if card not in state.me.hand:
            return refuse("card.not-in-hand", card=card_name(state, card))
    if len(set(cards)) < len(cards):
        return refuse("card.named-twice")


def distinct(state: State, cards: Iterable[str]) -> list[str]:
    """One of each set of copies that are alike, so that no move is listed twice."""
    first: dict[object, str] = {}
    for id in sorted(cards):
        first.setdefault(_look(state.cards[id]), id)
    return list(first.values())


def _pays(card: Card, colour: Colour | None) -> bool:
    return card.kind == "city" and (not colour or colour in card.colours)


def city_cards(state: State, colour: Colour | None = None) -> list[str]:
    """The active player's City cards, of one colour if named."""
    return sorted([id for id in state.me.hand if _pays(state.cards[id], colour)])


def wrong_cards(state: State, cards: Sequence[str], colour: Colour | None) -> Refusal | None:
    """Why these are not City cards of the colour, from the active player's hand."""
    if refusal := not_held(state, cards):
        return refusal
    for card in cards:
        if not _pays(state.cards[card], colour):
            return refuse("pay.wrong-card", card=card_name(state, card), colour=colour)


def wrong_payment(
    state: State, cards: Sequence[str], count: int, colour: Colour | None, different: bool
) -> Refusal | None:
    if refusal := wrong_cards(state, cards, colour):
        return refusal
    if len(cards) != count:
        return refuse("pay.count", count=count)
    if different and len({state.cards[card].city for card in cards}) < count:
        return refuse("pay.different-cities")


def payment(state: State, count: int, colour: Colour | None, different: bool) -> tuple[str, ...]:
    """Cards that would pay such a cost, keeping back those that are worth more for building."""
    cards = sorted(
        city_cards(state, colour), key=lambda id: sticker_trait(state, id, "build_worth")
    )
    if different:
        cards = list({state.cards[id].city: id for id in reversed(cards)}.values())[::-1]
    return tuple(cards[:count])
