"""Which card of the campaign a line fills in or corrects, and what that card becomes."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import replace

from domain.core.words import plain, verbatim
from domain.winter.blanks import of_type, usual_options
from domain.winter.cards import Crisis, Item, Survivor
from domain.winter.effects import Manual
from domain.winter.state import State
from projections.sheets.log import SheetLog
from projections.winter.sheet.entries import ListedCard

NEEDED = {
    "survivor": ("influence", "attack", "search"),
    "item": ("item_type",),
    "crisis": ("accepts",),
}
"""The figures without which a card is still a blank."""


class Filled(NamedTuple):
    """The cards of one line: several, for an item with copies."""

    entry: ListedCard
    cards: list[Any]
    guessed: list[str]


class Box:
    """The campaign's cards, of which each is given to one line at most."""

    def __init__(self, state: State, log: SheetLog) -> None:
        self._state, self._log = state, log
        self._taken: set[tuple[str, str]] = set()
        self._numbers = count(1)
        self._named = defaultdict[tuple[str, str], list[Any]](list)
        self._blanks = defaultdict[str, list[Any]](list)
        for kind in NEEDED:
            for _, card in sorted(state.cards.shelf(kind).items()):
                for name in {plain(card.name.en), plain(card.name.pt)}:
                    self._named[kind, name].append(card)
                # A blank that the table has named has one name for both languages.
                if card.blank and card.name.en != card.name.pt:
                    self._blanks[kind].append(card)

    def lacks_a_deck(self, entry: ListedCard) -> bool:
        """Whether it is an item that needs more cards than it has, and names no deck for them."""
        if entry.kind != "item" or "deck" in entry.given:
            return False
        named = self._free(entry, self._named[entry.kind, plain(entry.name)])
        return bool(entry.given.get("copies", 1) > sum(_copies(card, entry) for card in named))

    def fill(self, entry: ListedCard) -> Filled:
        named = self._free(entry, self._named[entry.kind, plain(entry.name)])
        had = sum(_copies(card, entry) for card in named)
        wanted = entry.given.get("copies", had or 1)
        if wanted < had:
            self._log.note("more-copies", entry.line, named[0].id, count=had)
        self._taken.update((entry.kind, card.id) for card in named)
        cards = [*named, *(self._blank(entry) for _ in range(wanted - had))]
        missing = [column for column in NEEDED[entry.kind] if column not in entry.given]
        guessed = missing if any(card.blank for card in cards) else []
        filled = [_filled(card, entry, blank=card.blank and bool(missing)) for card in cards]
        renamed = [replace(card, name=verbatim(entry.name)) for card in filled[len(named) :]]
        return Filled(entry, [*filled[: len(named)], *renamed], guessed)

    def _free(self, entry: ListedCard, cards: list[Any]) -> list[Any]:
        deck = entry.given.get("deck")
        return [
            card
            for card in cards
            if (entry.kind, card.id) not in self._taken and (deck is None or deck in card.decks)
        ]

    def _blank(self, entry: ListedCard) -> Any:
        """One that nobody has drawn, since a sheet cannot say which of its cards came up."""
        blanks = self._free(entry, self._blanks[entry.kind])
        unseen = [card for card in blanks if not self._is_out(entry, card.id)]
        if blanks and not unseen:
            raise entry.line.refused("sheet.blank-in-play", name=blanks[0].name)
        item_type = entry.given.get("item_type")
        alike = [card for card in unseen if item_type and card.item_type == item_type]
        card = next(iter(alike or unseen), None) or self._added(entry)
        self._taken.add((entry.kind, card.id))
        return card

    def _is_out(self, entry: ListedCard, id: str) -> bool:
        state = self._state
        if not state.playing or id not in state.stock[entry.kind]:
            return False
        deck = state.decks[entry.given["deck"]] if "deck" in entry.given else None
        deck = state.piles.get(entry.kind, deck)
        return deck is None or not deck.layers or id not in deck.layers[0]

    def _added(self, entry: ListedCard) -> Survivor | Item | Crisis:
        id, name = next(self._unused_ids(entry.kind)), verbatim(entry.name)
        self._log.note("added", entry.line)
        match entry.kind:
            case "survivor":
                return Survivor(id=id, name=name, blank=True, influence=0, attack=3, search=3)
            case "item":
                decks, options = {entry.given["deck"]: 1}, usual_options("tool")
                return Item(
                    id=id, name=name, blank=True, item_type="tool", decks=decks, options=options
                )
        return Crisis(id=id, name=name, blank=True, accepts=("food",))

    def _unused_ids(self, kind: str) -> Iterator[str]:
        shelf = self._state.cards.shelf(kind)
        return (id for number in self._numbers if (id := f"added-{kind}-{number}") not in shelf)


def _copies(card: Any, entry: ListedCard) -> int:
    if not isinstance(card, Item):
        return 1
    return card.decks[entry.given["deck"]] if "deck" in entry.given else sum(card.decks.values())


def _filled(card: Any, entry: ListedCard, *, blank: bool) -> Any:
    given = entry.given
    if isinstance(card, Item):
        card = _item(card, given)
    elif isinstance(card, Crisis) and card.blank:
        card = replace(card, failure=(Manual(),))
    figures = {column: given[column] for column in NEEDED[entry.kind] if column in given}
    text = verbatim(given["text"]) if "text" in given else card.text
    return replace(card, **figures, text=text, blank=blank)


def _item(item: Item, given: dict[str, Any]) -> Item:
    """An effect that the table has entered stays. One that only goes with a type follows it."""
    item_type = given.get("item_type", item.item_type)
    if given.get("equipment"):
        return replace(item, mode="equipment", options=() if item.blank else item.options)
    if item.mode == "equipment":
        plain_equipment = not (item.abilities or item.modifiers)
        return of_type(item, item_type) if "equipment" in given and plain_equipment else item
    if item_type != item.item_type and item.options == usual_options(item.item_type):
        return of_type(item, item_type)
    return item
