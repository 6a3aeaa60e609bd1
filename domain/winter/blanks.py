"""What follows when the table fills in a card that stood in for one of its own."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from domain.core.values import canonical
from domain.winter.cards import CardSet, Item
from domain.winter.corrections import FillIn, Use
from domain.winter.effects import (
    ChangeFood,
    ChangeMorale,
    ChangeRounds,
    Effect,
    Heal,
    Manual,
    Option,
    Recruit,
    Travel,
)
from domain.winter.ids import ItemType
from domain.winter.state import State

USUAL_EFFECTS: dict[ItemType, Effect] = {
    "food": ChangeFood(1),
    "medicine": Heal(),
    "fuel": Travel(exposure=False, own_move=True),
    "survivor": Recruit(),
}


def usual_options(item_type: ItemType) -> tuple[Option, ...]:
    """What an item of a type does, until the table says otherwise."""
    return (Option(effects=(USUAL_EFFECTS.get(item_type, Manual()),)),)


def of_type(item: Item, item_type: ItemType) -> Item:
    """An item that is not equipment, doing what is usual for a type."""
    mode = "event" if item_type == "survivor" else "one-shot"
    return replace(item, item_type=item_type, mode=mode, options=usual_options(item_type))


def filled_in(state: State, cards: CardSet) -> CardSet:
    """A stand-in's effect does not outlive its type: a blank filled in as medicine heals."""
    return replace(cards, items=tuple(_retyped(state, item) for item in cards.items))


def _retyped(state: State, item: Item) -> Item:
    old = state.cards.items.get(item.id)
    if not (old and old.blank) or old.item_type == item.item_type or old.options != item.options:
        return item
    if item.mode == "equipment":
        return replace(item, options=())
    usual = of_type(item, item.item_type)
    return usual if item.mode == old.mode else replace(usual, mode=item.mode)


def _ways(item: Item) -> dict[Use, Item]:
    """The item as it would be for each thing that it may be said to do."""
    plain = replace(item, abilities=(), modifiers=())
    ways: dict[Any, Item] = {"usual": of_type(plain, item.item_type)}
    for use, effect in (*USUAL_EFFECTS.items(), ("manual", Manual())):
        ways[use] = replace(ways["usual"], options=(Option(effects=(effect,)),))
    return ways | {"equipment": replace(item, mode="equipment", options=()), "other": item}


def use_of(item: Item) -> Use:
    return next(use for use, way in _ways(item).items() if way == item)


def likeness(card: Any) -> bytes:
    """Equal for cards that a table cannot tell apart. A blank has only its name to go by."""
    if not isinstance(card, Item):
        return canonical(card.id)
    return canonical(card.name) if card.blank else _design(card)


def _design(item: Item) -> bytes:
    return canonical(_as_copy(item, replace(item, id="", decks={})))


def one_of_each(state: State, items: Iterable[str]) -> list[str]:
    """The first of each set of items that are alike in all but their ids and decks."""
    first = {_design(state.cards.items[id]): id for id in sorted(set(items), reverse=True)}
    return sorted(first.values())


def _as_copy(item: Item, copy: Item) -> Item:
    """The item under a copy's id, in that copy's decks. No two abilities may share an id."""
    abilities = [replace(one, id=f"{copy.id}-{n}") for n, one in enumerate(item.abilities, 1)]
    return replace(item, id=copy.id, decks=copy.decks, abilities=tuple(abilities))


def revised(state: State, entry: FillIn) -> CardSet:
    """The cards that a `fill_in` changes, as they become."""

    def changed(shelf: dict[str, Any], card: Any) -> Iterator[Any]:
        if isinstance(card, Item):
            card = _ways(card)[entry.does]
        old = shelf.get(card.id)
        only_named = old is not None and replace(card, name=old.name) == old
        if hasattr(card, "blank") and not only_named:
            card = replace(card, blank=False)
        yield card
        if entry.copies and isinstance(old, Item) and card != old:
            like = likeness(old)
            for _, other in sorted(shelf.items()):
                if other is not old and other.name == old.name and likeness(other) == like:
                    yield replace(other, name=card.name) if only_named else _as_copy(card, other)

    def shelf_of(key: str) -> tuple[Any, ...]:
        shelf = getattr(state.cards, key)
        return tuple(one for card in getattr(entry, key) for one in changed(shelf, card))

    return CardSet(**{key: shelf_of(key) for key in CardSet.__struct_fields__})


def corrected_tracks(before: State, after: State) -> list[Effect]:
    """The tracks follow a main objective that is filled in during its game, but never end it."""
    old, new = (state.cards.objectives[state.objective] for state in (before, after))
    return [
        ChangeMorale(_short_of_zero(after.morale, new.morale - old.morale)),
        ChangeRounds(_short_of_zero(after.rounds, new.rounds - old.rounds)),
    ]


def _short_of_zero(track: int, by: int) -> int:
    spare = max(track - 1, 0)
    return max(by, -spare)
