"""Which copies an effect means when it names a city's cards and not their ids."""

from domain.pandemic.effects import CardChoice, MoveCards, PutSticker
from domain.pandemic.ids import Zone
from domain.pandemic.state import Card, State
from domain.pandemic.zones import whereabouts

_ENDS = ("infection_top", "infection_bottom")


def discards(state: State) -> tuple[str, ...]:
    """The infection discards, which a table may take from until an Epidemic intensifies.

    Where nobody holds events the ledger intensifies at once, so then they are the top group.
    """
    layers = state.infection_deck.layers
    intensified = state.in_play and state.tallies.get("epidemics") and layers
    return layers[0] if intensified and not state.infection_discard else state.infection_discard


def chosen(state: State, choice: CardChoice) -> list[str]:
    """The cards that a choice stands for. Among copies, plain ones go before improved ones."""
    # The cards of a city that has left the map are gone with it.
    known = {None, *state.places}
    if choice.card:
        return [choice.card] if state.cards[choice.card].city in known else []
    zones = dict(whereabouts(state))
    if choice.zone == "infection_discard" and state.detail != "actions":
        zones |= dict.fromkeys(discards(state), choice.zone)
    wanted = "infection_deck" if choice.zone in _ENDS else choice.zone
    to = choice.to if isinstance(choice, MoveCards) else None
    cards = [
        card
        for card in state.cards.values()
        if card.kind == choice.kind
        and card.city in known
        and choice.city in (None, card.city)
        and (zones[card.id] == wanted if wanted else zones[card.id] not in ("destroyed", to))
        and not (isinstance(choice, PutSticker) and card.sticker)
    ]
    likeliest = _likeliest_first(state, choice.zone if choice.zone in _ENDS else to)
    rank = {id: index for index, heap in enumerate(likeliest) for id in heap}

    def order(card: Card) -> tuple[int, bool, bool, str]:
        return (
            rank.get(card.id, len(likeliest)),
            zones[card.id] == "store",
            bool(card.sticker),
            card.id,
        )

    return [card.id for card in sorted(cards, key=order)[: choice.count]]


def _likeliest_first(state: State, zone: Zone | None) -> tuple[tuple[str, ...], ...]:
    """Where a card that turns up in a zone was most likely thought to be: not in plain sight."""
    match zone:
        case "infection_top":
            return (*state.infection_deck.layers, state.box, state.infection_discard)
        case "infection_bottom":
            return (*reversed(state.infection_deck.layers), state.box, state.infection_discard)
        case "player_deck":
            return (state.box, state.player_discard)
    return ()
