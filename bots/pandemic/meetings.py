"""Errands that take two pawns: passing cards, and standing together for an objective."""

from collections.abc import Iterator

from bots.pandemic.errands import Errand
from bots.pandemic.outlook import Outlook
from bots.pandemic.tasks import workable
from domain.pandemic import commands as do
from domain.pandemic.rules.conditions import at_least
from domain.pandemic.state import Card

PATIENCE = 0.75
"""The part of a card's worth that is in waiting for another player to come and pass it."""
GATHERING = 8.0


def meetings(view: Outlook) -> Iterator[Errand]:
    me = view.state.active
    for card, giver, taker, gain in view.plan.passes:
        other = taker if giver == me else giver
        if me in (giver, taker) and (there := view.state.players[other].at):
            yield from _passes(view, card, gain, other, there, giving=giver == me)
    yield from _gatherings(view)
    if view.traits["swap_card"] > 0:
        yield from _swaps(view)


def _passes(
    view: Outlook, card: Card, gain: float, other: str, there: str, *, giving: bool
) -> Iterator[Errand]:
    state, keeping, share = view.state, (card.id,), do.Share(card.id, other)
    if giving and view.uses_left("hand_over"):
        yield Errand(there, gain, (do.HandOver(card.id, other),), keeping=keeping)
    if "wireless" in state.rules and there in state.centres:
        yield from (Errand(centre, gain, (share,), keeping=keeping) for centre in state.centres)
    if (city := card.city) is None or city not in workable(state):
        return
    if city == there:
        yield Errand(city, gain, (share,), keeping=keeping)
    elif view.uses_left("summon"):
        yield Errand(city, gain, (do.Summon(other, city), share), actions=2, keeping=keeping)
    else:
        theirs = view.plan.hands[other].traits
        drives = (
            1 if theirs["summon"] > 0 else view.roads.between(there, city) - theirs["free_drive"]
        )
        if drives < state.figures.actions:
            yield Errand(city, PATIENCE * gain, (), actions=drives + 1, keeping=keeping)


def _gatherings(view: Outlook) -> Iterator[Errand]:
    state = view.state
    for _, condition in view.gatherings:
        if (place := condition.place) is None or place not in state.chart.grid:
            continue
        nearest = sorted(
            state.players, key=lambda id: (view.roads.between(state.players[id].at, place), id)
        )
        going = nearest[: at_least(condition)]
        absent = [id for id in going if id != state.active and state.players[id].at != place]
        if absent and view.uses_left("summon"):
            yield Errand(place, 2 * GATHERING, (do.Summon(absent[0], place),))
        yield Errand(place, GATHERING if state.active in going else GATHERING / 2, (), actions=0.5)


def _swaps(view: Outlook) -> Iterator[Errand]:
    """Taking back a card whose sticker counts for more towards a supply centre."""
    state = view.state
    for taken in (state.cards[id] for id in state.player_discard):
        if taken.sticker and taken.colours:
            plain = [one for one in view.hand.cards.get(taken.colours[0], ()) if not one.sticker]
            if plain:
                worth = view.card_worth(taken)
                yield Errand(view.here, worth, (do.SwapCard(plain[0].id, taken.id),))
