"""The corrections that name a card or give it its figures. Like copies share one."""

from collections.abc import Iterator
from typing import Any, get_args

from domain.core.words import say
from domain.winter.blanks import likeness, use_of
from domain.winter.cards import Item
from domain.winter.commands import Apply
from domain.winter.corrections import FillIn, Use
from domain.winter.state import SHELVES, State
from domain.winter.zones import cards_out, item_spots
from projections.corrections import Correction
from projections.language import Translator
from projections.params import Answer, ChoiceParam, CorrectionParam, SchemaParam, TextParam, When

_ASKED_FIRST = {
    "survivor": ["influence", "attack", "search"],
    "item": ["item_type"],
    "crisis": ["accepts", "failure"],
    "crossroads": ["asked", "options"],
    "objective": ["morale", "rounds"],
    "secret": ["goal"],
    "improvement": ["advancement"],
}
_ITEM_FIELDS = {"equipment": ["abilities", "modifiers"], "other": ["mode", "options"]}
"""What else is asked of an item, by what it does."""


def cards_to_fill_in(state: State, translate: Translator) -> Iterator[Correction]:
    for kind in _ASKED_FIRST:
        seen = _seen(state, kind)
        shelf = state.cards.shelf(kind)
        copies: dict[Any, list[Any]] = {}
        for id in sorted(shelf, key=lambda id: (id not in seen, id)):
            copies.setdefault(likeness(shelf[id]), []).append(shelf[id])
        # Numbered blanks that nobody has drawn stand for any card, so one of each deck is enough.
        decks = set()
        for cards in copies.values():
            first = cards[0]
            if first.blank and first.name.en != first.name.pt and first.id not in seen:
                if (deck := tuple(getattr(first, "decks", ()))) in decks:
                    continue
                decks.add(deck)
            yield _correction(state, kind, cards, translate)


def _seen(state: State, kind: str) -> set[str]:
    """The cards that the table has in front of it."""
    if kind == "objective":
        return set(state.cards.objectives)
    if kind == "item":
        return {id for spot, items in item_spots(state) if spot.zone != "deck" for id in items}
    return set(cards_out(state, kind))


def _correction(state: State, kind: str, cards: list[Any], translate: Translator) -> Correction:
    card, title = cards[0], translate.plain("correction.fill-in")
    does = use_of(card) if isinstance(card, Item) else "other"
    effect = FillIn(**{SHELVES[kind]: (card,)}, does=does)  # type: ignore[arg-type]
    sets_tracks = state.playing and kind == "objective" and card.id == state.objective
    return Correction(
        id=f"fill-in/{kind}/{card.id}",
        label=translate(say("correction.card", kind=kind, name=card.name, count=len(cards))),
        group="fill-in",
        group_label=title,
        command=Apply((effect,), title),
        params=list(_params(kind, cards, translate)),
        question=translate.plain("correction.which-card"),
        subjects=[one.id for one in cards],
        help=translate.plain("correction.tracks-follow") if sets_tracks else None,
        changes_nothing=True,
    )


def _params(kind: str, cards: list[Any], translate: Translator) -> Iterator[CorrectionParam]:
    def words(key: str) -> str:
        return translate.plain(f"correction.{key}")

    path, asked = f"effects/0/{SHELVES[kind]}/0", {"id", "blank", "name", *_ASKED_FIRST[kind]}
    yield TextParam(f"{path}/name", words("name"))
    yield SchemaParam(path, "", _ASKED_FIRST[kind])
    if kind == "item":
        uses = [Answer(use, words(f"use-{use}")) for use in get_args(Use)]
        uses[0] = Answer("usual", words("use-usual"), words("use-usual-help"))
        yield ChoiceParam("effects/0/does", words("does"), uses)
        for use, fields in _ITEM_FIELDS.items():
            yield SchemaParam(path, "", fields, when=[When("effects/0/does", among=[use])])
            asked.update(fields)
    if len(cards) > 1:
        every = translate(say("correction.all-copies", count=len(cards)))
        options = [Answer(True, every), Answer(False, words("one-copy"))]
        yield ChoiceParam("effects/0/copies", words("which-copies"), options)
        asked.add("decks")
    rest = [field for field in cards[0].__struct_fields__ if field not in asked]
    yield SchemaParam(path, words("more"), rest)
