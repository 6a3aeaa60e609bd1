"""Corrections of the decks."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from domain.pandemic.effects import ForgetPiles, MoveCards, OrderTop, QuietNight, SetCards
from domain.pandemic.ids import Zone
from domain.pandemic.rules.choosing import discards
from domain.pandemic.rules.deck_effects import copies_of
from domain.pandemic.rules.turn import cards_left
from projections.corrections import Correction
from projections.pandemic.table.forms import MOST_COPIES, Forms, path
from projections.pandemic.table.pad import by_face
from projections.params import CorrectionParam, OrderParam, Room, When

MOST_EPIDEMICS, MOST_PLAYER_CARDS, MOST_REORDERED = 20, 300, 8


def epidemics_left(forms: Forms) -> int:
    return sum(pile.epidemics for pile in forms.state.piles)


def of_this_game(forms: Forms) -> Iterator[Correction]:
    state = forms.state
    if not forms.follows("infection"):
        return
    yield from _discards_taken_out(forms)
    yield from _reordering(forms)
    if not state.turn:
        return
    yield forms.correction("quiet-night", QuietNight(), help=forms.words("quiet-night-help"))
    left, help = epidemics_left(forms), forms.words("piles-forgotten")
    epidemics = forms.number("0/epidemics", "epidemics-left", 0, max(left, MOST_EPIDEMICS))
    yield forms.correction("built-wrongly", ForgetPiles(left), params=[epidemics], help=help)
    others = cards_left(state) - left
    yield forms.correction(
        "miscounted",
        ForgetPiles(left, others),
        params=[forms.number("0/cards", "cards-left", 0, max(others, MOST_PLAYER_CARDS))],
        help=help,
        changes_nothing=True,
    )


def _discards_taken_out(forms: Forms) -> Iterator[Correction]:
    state = forms.state
    zone: Zone = "infection_discard" if state.infection_discard else "infection_top"
    fates = [forms.answer("game_end", "box"), forms.answer("destroyed", "destroyed")]
    fates.append(replace(forms.answer("store", "store"), spoiler=True))
    for face, ids in by_face(state, discards(state)).items():
        params: list[CorrectionParam] = [forms.choice("0/to", "where-to", fates)]
        effect = MoveCards(card=ids[0], to="game_end")
        if face in state.places and len(ids) > 1:
            effect = MoveCards(city=face, zone=zone, to="game_end")
            params.append(forms.number("0/count", "copies", 1, len(ids)))
        about = forms.about("discard", "which-card", "card", ids[0])
        about |= {"id": f"discard/{face}", "subjects": face.split("/")[:1]}
        yield forms.correction("discard", effect, params=params, **about)


def _reordering(forms: Forms) -> Iterator[Correction]:
    near_top: list[str] = []
    for layer in forms.state.infection_deck.layers:
        if len(near_top) < MOST_REORDERED:
            near_top += layer
    if len(near_top) < 2:
        return
    faces = by_face(forms.state, near_top).values()
    options = [Room(ids[0], forms.name("card", ids[0]), len(ids)) for ids in faces]
    most = min(len(near_top), MOST_REORDERED)
    order = OrderParam(
        path("0/cards"), forms.words("from-the-top"), options, 1, most, required=True
    )
    yield forms.correction("order-top", OrderTop(cards=(near_top[0],)), params=[order])


def of_each_city(forms: Forms) -> Iterator[Correction]:
    for city in forms.cities:
        infection, asked = _recount(forms, "0", city, "infection")
        player, also_asked = _recount(forms, "1", city, "city")
        yield forms.correction(
            "city-cards",
            infection,
            player,
            params=asked + also_asked,
            help=forms.words("recount"),
            changes_nothing=True,
            **forms.about("city-cards", "city", "place", city),
        )


def _recount(
    forms: Forms, at: str, city: str, kind: Literal["infection", "city"]
) -> tuple[SetCards, list[CorrectionParam]]:
    held = copies_of(forms.state, kind, city)
    used: dict[str, Zone] = {id: zone for id, zone in held.items() if zone != "store"}
    count, stored, most = len(used), len(held) - len(used), max(len(held), MOST_COPIES)
    field = path(f"{at}/count")
    return SetCards(city, count, kind, stored), [
        forms.number(f"{at}/count", f"{kind}-cards", 0, most),
        forms.number(f"{at}/stored", f"stored-{kind}-cards", 0, most, spoiler=not stored),
        *forms.where_added(at, kind, [When(field, above=count)]),
        *forms.where_taken(at, kind, used, [When(field, above=0, below=count)]),
    ]
