"""Every card is in exactly one place, and every piece has a space."""

from collections import Counter
from collections.abc import Iterator

from domain.winter.figures import FATAL_TOKENS, MOST_MORALE
from domain.winter.ids import RANDOM_ITEMS, UNSEEN
from domain.winter.state import State
from domain.winter.zones import cards_out, item_spots


def faults(state: State) -> Iterator[str]:
    """The name of each part of the state that is not whole."""
    if state.game == 0:
        return
    items = Counter(item for _, held in item_spots(state) for item in held)
    if items.pop(UNSEEN, 0) > len(state.decks[RANDOM_ITEMS]):
        yield RANDOM_ITEMS
    if items != Counter(state.stock["item"]):
        yield "item"
    for kind, deck in state.piles.items():
        if sorted((*deck, *cards_out(state, kind))) != sorted(set(state.stock[kind])):
            yield kind
    for id, site in state.sites.items():
        spaces = state.cards.places[id].entrance_spaces
        for way in site.entrances:
            if min(way.zombies, way.barricades, way.traps) < 0 or way.filled > spaces:
                yield id
        if site.noise < 0 or state.noise_room(id) < 0:
            yield id
    for id, member in state.group.items():
        if len(member.tokens) >= FATAL_TOKENS or member.place not in state.sites:
            yield id
    if state.leader not in (None, *state.group):
        yield "leader"
    for track in ("morale", "rounds", "food", "starvation", "progress", "calm", "unruly"):
        if getattr(state, track) < 0:
            yield track
    if state.morale > MOST_MORALE:
        yield "morale"
    if state.drawn > state.earned:
        yield "crossroads"
