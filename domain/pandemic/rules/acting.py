"""What every action has in common."""

from collections.abc import Iterable, Sequence

from domain.core.words import Name, Refusal, refuse
from domain.pandemic import names
from domain.pandemic.content import Trait
from domain.pandemic.ids import Colour
from domain.pandemic.rules.traits import sticker_trait, trait
from domain.pandemic.state import State


def cannot_act(state: State, action: str, cost: int = 1) -> Refusal | None:
    """Why the active player cannot take an action that costs this much, whatever it does."""
    if state.me.at is None:
        return refuse("action.off-the-map")
    if cost > state.actions_left:
        return refuse("action.none-left")
    if action in state.banned:
        return refuse("action.banned")
    if "forsaken_cities" in state.rules and action != "drive" and state.is_forsaken(state.here):
        return refuse("action.forsaken-city", place=place_name(state, state.here))


def not_granted(
    state: State, action: Trait, cost: int = 1, *, limited: bool = False
) -> Refusal | None:
    """The same, for an action that a trait grants. If `limited`, the trait is its uses a turn."""
    uses = trait(state, action)
    if uses < 1:
        return refuse("action.needs-perk")
    if limited and state.used.count(action) >= uses:
        return refuse("action.used-this-turn")
    return cannot_act(state, action, cost)


def place_name(state: State, place: str) -> Name:
    return state.places[place].name


def card_name(state: State, card: str) -> Name:
    return names.name(state, "card", card)


def player_name(state: State, player: str) -> Name:
    return names.name(state, "player", player)


def not_held(state: State, cards: Sequence[str]) -> Refusal | None:
    """Why the active player cannot pay these cards."""
    for card in cards:
        if card not in state.me.hand:
            return refuse("card.not-in-hand", card=card_name(state, card))
    if len(set(cards)) < len(cards):
        return refuse("card.named-twice")


def not_with_me(state: State, player: str) -> Refusal | None:
    if player == state.active:
        return refuse("player.yourself")
    if state.players[player].at != state.me.at:
        return refuse("player.not-here", player=player_name(state, player))


def distinct(state: State, cards: Iterable[str]) -> list[str]:
    """One of each set of copies that are alike, so that no move is listed twice."""
    first: dict[object, str] = {}
    for id in sorted(cards):
        card = state.cards[id]
        look = (
            card.kind,
            card.city,
            card.event,
            card.colours,
            card.boxes,
            card.marks,
            card.sticker,
        )
        first.setdefault(look, id)
    return list(first.values())


def city_cards(state: State, colour: Colour | None = None) -> list[str]:
    """The active player's City cards, of one colour if named."""
    cards = (state.cards[id] for id in state.me.hand)
    return sorted(c.id for c in cards if c.kind == "city" and (not colour or colour in c.colours))


def wrong_cards(state: State, cards: Sequence[str], colour: Colour | None) -> Refusal | None:
    """Why these are not City cards of the colour, from the active player's hand."""
    if refusal := not_held(state, cards):
        return refusal
    fitting = city_cards(state, colour)
    for card in cards:
        if card not in fitting:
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


def even_spread(total: int, room: dict[str, int]) -> dict[str, int]:
    """`total` cubes dealt one at a time over the places that still have room."""
    spread = dict.fromkeys(room, 0)
    while total and (open_places := [id for id in room if spread[id] < room[id]][:total]):
        for id in open_places:
            spread[id] += 1
        total -= len(open_places)
    return {id: cubes for id, cubes in spread.items() if cubes}
