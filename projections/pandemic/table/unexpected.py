"""For a card that came although it could not, a correction puts the deck right and reports it."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.core.commands import Report
from domain.pandemic.content import Effect, EventCard, LeftOutCity
from domain.pandemic.effects import AddCards, ForgetPiles, MoveCards
from domain.pandemic.ids import EPIDEMIC, Zone
from domain.pandemic.rules.choosing import chosen
from domain.pandemic.rules.paying import distinct
from domain.pandemic.state import Card
from projections.corrections import Correction
from projections.pandemic.awaiting import awaiting
from projections.pandemic.table.campaign import city_example, city_questions
from projections.pandemic.table.decks import MOST_EPIDEMICS, epidemics_left
from projections.pandemic.table.forms import MOST_COPIES, Forms
from projections.pandemic.table.pad import Tracker, after, by_face, came
from projections.params import CorrectionParam


def unexpected(forms: Forms) -> Iterator[Correction]:
    return (replace(one, not_listed=True) for one in _unexpected(forms))


def _unexpected(forms: Forms) -> Iterator[Correction]:
    state, coming = forms.state, awaiting(forms.state)
    if not coming:
        return
    if state.detail == "infections":
        tracker = Tracker(state, coming, forms.translate)
        if not tracker.why_no_card():
            yield from _infection_cards(forms, coming.then, tracker.owed)
        if not tracker.why_no_epidemic():
            yield _early_epidemic(forms, tracker.drained)
        if tracker.is_due:
            yield _overdue_epidemic(forms)
    elif coming.deck == "player":
        yield from _player_cards(forms)
        if state.turn:
            yield from (_early_epidemic(forms, 0), _overdue_epidemic(forms))
    else:
        yield from _infection_cards(forms, coming.then, 0)


def _brought(
    forms: Forms, known: list[str], extra: AddCards | None, to: Zone
) -> tuple[Effect, list[CorrectionParam]]:
    """An effect that brings the first `known` copy or an `extra` one, and the choice of which."""
    effects: list[Effect] = [MoveCards(card=id, to=to) for id in known[:1]]
    effects += [extra] if extra else []
    if len(effects) == 1:
        return effects[0], []
    options = (
        forms.answer(effects[0], "misplaced", count=len(known)),
        forms.answer(extra, "extra"),
    )
    return effects[0], [forms.choice("0", "why-unexpected", options)]


def _likeliest_first(forms: Forms, card: Card, to: Zone) -> list[str]:
    """The copies of a card, first those most likely to have been misplaced."""
    state = forms.state
    every = MoveCards(kind=card.kind, city=card.city, count=len(state.cards), to=to)
    return [id for id in chosen(state, every) if state.cards[id].piece == card.piece]


def _infection_cards(forms: Forms, to: Zone, others: int) -> Iterator[Correction]:
    state = forms.state
    existing = (
        id for id, card in state.cards.items() if card.infects and id not in state.destroyed
    )
    faces = {city: list[str]() for city in forms.cities} | by_face(state, existing)
    for face, ids in faces.items():
        card = state.cards[ids[0]] if ids else Card("", "infection", face)
        label = forms.name("card", card.id) if ids else forms.name("place", face)
        known = [id for id in _likeliest_first(forms, card, to) if id in ids] or ids
        extra = None if card.sticker else AddCards(card.kind, 1, card.city, piece=card.piece, to=to)
        effect, params = _brought(forms, known, extra, to)
        yield forms.correction(
            "came-infection",
            effect,
            id=came(f"card/{face}"),
            label=label,
            question=forms.words("which-card"),
            params=params,
            then=after(others, known[0] if card.sticker else label),
        )
    place = city_example(forms)
    name = forms.text("0/place/name", "name", required=True, also=[f"then/values/{others}"])
    counted = {"required": True, "help": forms.words("count-it-too")}
    yield forms.correction(
        "left-out-city",
        LeftOutCity(replace(place, infection_cards=1), to),
        params=[
            name,
            *city_questions(forms, "0/place", forms.colours()),
            forms.number("0/place/infection_cards", "infection-cards", 1, MOST_COPIES, **counted),
            forms.number("0/place/city_cards", "city-cards", 0, MOST_COPIES, required=True),
        ],
        then=after(others, place.name.en),
    )


def _player_cards(forms: Forms) -> Iterator[Correction]:
    state = forms.state
    for city in forms.cities:
        known = _likeliest_first(forms, Card("", "city", city), "player_deck")
        effect, params = _brought(
            forms, known, AddCards("city", 1, city, to="player_deck"), "player_deck"
        )
        about = forms.about("came-city", "which-card", "place", city)
        yield forms.correction(
            "came-city",
            effect,
            params=params,
            then=Report((about["label"],)),
            **about,
        )
    away = {*state.player_deck, *state.destroyed}
    for kind in ("event", "produce"):
        cards = [id for id, card in sorted(state.cards.items()) if card.kind == kind]
        for id in distinct(state, [id for id in cards if id not in away]):
            about = forms.about(f"came-{kind}", "which-card", "card", id)
            moved = MoveCards(card=id, to="player_deck")
            yield forms.correction(f"came-{kind}", moved, then=Report((id,)), **about)
    name = forms.example("event")
    also = ["command/effects/1/event", "then/values/0"]
    yield forms.correction(
        "came-new-event",
        EventCard("", name, rationed=False, copies=0),
        AddCards("event", event=name.en, to="player_deck"),
        params=[
            forms.text("0/name", "name", required=True, taken=forms.all_names("event"), also=also)
        ],
        then=Report((name.en,)),
    )


def _early_epidemic(forms: Forms, drained: int) -> Correction:
    left = max(1, epidemics_left(forms))
    return forms.correction(
        "came-epidemic",
        ForgetPiles(left),
        id=came(EPIDEMIC),
        params=[forms.number("0/epidemics", "epidemics-with-this", 1, max(left, MOST_EPIDEMICS))],
        help=forms.words("piles-forgotten"),
        then=after(drained, EPIDEMIC),
    )


def _overdue_epidemic(forms: Forms) -> Correction:
    left = epidemics_left(forms)
    return forms.correction(
        "overdue",
        ForgetPiles(left),
        id=came("overdue"),
        params=[forms.number("0/epidemics", "epidemics-left", 0, max(left, MOST_EPIDEMICS))],
        help=forms.words("piles-forgotten"),
    )
