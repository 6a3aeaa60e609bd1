"""Finding a card, taking it from where it is, and putting it somewhere else."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.core.deck import Deck
from domain.core.values import without
from domain.winter.corrections import Position, Spot
from domain.winter.state import State

HEAPS = {
    "hand": "hand",
    "waste": "waste",
    "removed": "removed",
    "crisis": "contributions",
    "objective": "on_objective",
}
"""The zones that are a plain list of items, with the state's field for each."""


def item_spots(state: State) -> Iterator[tuple[Spot, tuple[str, ...]]]:
    """Every place that holds items in this game, with what it holds.

    `apply` looks for a copy in this order, so those that are out of play come first.
    """
    for zone in ("removed", "waste", "hand", "crisis", "objective"):
        yield Spot(zone), getattr(state, HEAPS[zone])
    for survivor in sorted(state.group):
        yield Spot("equipped", survivor=survivor), state.group[survivor].equipment
    for place in sorted(state.sites):
        yield Spot("seen", place), state.sites[place].seen
    for id in sorted(state.decks):
        yield Spot("deck", id), tuple(state.decks[id])


def cards_out(state: State, kind: str) -> tuple[str, ...]:
    """The cards of a kind that have left their deck and are still in the game."""
    if kind == "survivor":
        return (*state.group, *state.draft, *state.graveyard)
    if kind == "improvement":
        return (*state.projects, *state.built)
    in_play: str | None = getattr(state, kind)
    return (in_play,) if in_play else ()


def placed(deck: Deck, card: str, position: Position) -> Deck:
    if position == "shuffled":
        return deck.shuffled(card)
    return deck.on_top(card) if position == "top" else deck.under(card)


def take_item(state: State, item: str, spot: Spot) -> State:
    if spot.zone in HEAPS:
        heap = getattr(state, HEAPS[spot.zone])
        return replace(state, **{HEAPS[spot.zone]: without(heap[::-1], item)[::-1]})
    if spot.survivor:
        equipment = without(state.group[spot.survivor].equipment, item)
        return state.with_member(spot.survivor, equipment=equipment)
    if spot.deck and spot.zone == "seen":
        return state.with_site(spot.deck, seen=without(state.sites[spot.deck].seen, item))
    if spot.deck:
        return state.with_deck(spot.deck, state.decks[spot.deck].without(item))
    return stocked(state, "item", item)


def put_item(state: State, item: str, spot: Spot) -> State:
    if spot.zone in HEAPS:
        return replace(state, **{HEAPS[spot.zone]: (*getattr(state, HEAPS[spot.zone]), item)})
    if spot.survivor:
        equipment = (*state.group[spot.survivor].equipment, item)
        return state.with_member(spot.survivor, equipment=equipment)
    if spot.deck and spot.zone == "seen":
        return state.with_site(spot.deck, seen=(*state.sites[spot.deck].seen, item))
    if spot.deck:
        return state.with_deck(spot.deck, placed(state.decks[spot.deck], item, spot.position))
    return boxed(state, "item", item)


def take_card(state: State, kind: str, card: str) -> State:
    """The state with a card that is not an item lifted from wherever it was."""
    if card not in state.stock[kind]:
        return stocked(state, kind, card)
    if card in state.piles[kind]:
        return state.with_pile(kind, state.piles[kind].without(card))
    if kind == "survivor":
        return replace(
            state,
            group={id: member for id, member in state.group.items() if id != card},
            leader=None if state.leader == card else state.leader,
            draft=tuple(id for id in state.draft if id != card),
            graveyard=tuple(id for id in state.graveyard if id != card),
        )
    if kind == "improvement":
        return replace(
            state,
            projects={id: tokens for id, tokens in state.projects.items() if id != card},
            built=tuple(id for id in state.built if id != card),
        )
    return replace(state, **{kind: None})


def stocked(state: State, kind: str, card: str) -> State:
    return replace(state, stock=state.stock | {kind: (*state.stock[kind], card)})


def boxed(state: State, kind: str, card: str) -> State:
    return replace(state, stock=state.stock | {kind: without(state.stock[kind], card)})
