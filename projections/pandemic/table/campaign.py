"""Corrections of the map, the characters and what a real box adds as the year goes on."""

from collections.abc import Iterator
from itertools import combinations, count
from typing import get_args

from msgspec.structs import replace

from domain.pandemic import effects as fx
from domain.pandemic.content import EventCard, Link, Objective, Perk, Place
from domain.pandemic.ids import Colour, Zone
from domain.pandemic.rules.effects import cannot_happen
from domain.pandemic.rules.links import WAYS
from domain.pandemic.shapes import LARGEST_FIGURE
from projections.corrections import Correction
from projections.pandemic.table.forms import MOST_COPIES, Forms, path
from projections.params import Answer, CorrectionParam, PositionParam, SchemaParam, When


def city_example(forms: Forms) -> Place:
    return Place("", forms.example("place"), "", "blue", on_grid=True)


def city_questions(forms: Forms, at: str, colours: list[Answer]) -> Iterator[CorrectionParam]:
    most = forms.state.figures.most_population
    yield forms.choice(f"{at}/colour", "colour", colours)
    yield forms.number(f"{at}/population", "population", 0, most, required=True)
    yield forms.flag(f"{at}/port", "port")


def of_the_map(forms: Forms) -> Iterator[Correction]:
    yield _new_place(forms)
    yield from _new_link(forms)
    state = forms.state
    for id, place in sorted(state.places.items()):
        yield _details(forms, place)
        most = max(place.population, state.figures.most_population)
        yield forms.correction(
            "population",
            fx.ShiftPopulation(id, to=place.population),
            params=[forms.number("0/to", "population", 0, most)],
            changes_nothing=True,
            **forms.about("population", "location", "place", id),
        )
    for id in state.chart.grid if state.in_play and state.detail == "actions" else ():
        cubes = state.supplies.get(id, 0)
        most, now = cubes + state.stockpile, forms.words("recorded", count=cubes)
        yield forms.correction(
            "supplies",
            fx.ShiftSupplies(id, to=0 if cubes else 1),
            params=[forms.number("0/to", "supplies", 0, most, required=True, help=now)],
            **forms.about("supplies", "location", "place", id),
        )


def _new_place(forms: Forms) -> Correction:
    place = city_example(forms)
    also = ["command/effects/1/city", "command/effects/2/city"]
    a_city = [When(path("0/colour"), among=list(get_args(Colour)))]
    on_grid = When(path("0/on_grid"), among=[True])
    answers = (forms.answer(True, "yes"), forms.answer(False, "off-grid"))
    return forms.correction(
        "new-city",
        place,
        fx.SetCards(place.name.en, 0, "infection"),
        fx.SetCards(place.name.en, 0, "city"),
        params=[
            forms.text("0/name", "name", required=True, taken=forms.all_names("place"), also=also),
            *city_questions(forms, "0", [*forms.colours(), forms.answer(None, "haven")]),
            forms.number("1/count", "infection-cards", 0, MOST_COPIES, required=True, when=a_city),
            forms.number("2/count", "city-cards", 0, MOST_COPIES, required=True, when=a_city),
            forms.choice("0/on_grid", "on-grid", answers),
            *forms.where_added("1", "infection", [on_grid, When(path("1/count"), above=0)]),
            *forms.where_added("2", "city", [on_grid, When(path("2/count"), above=0)]),
            PositionParam(path("0/at"), forms.words("position")),
        ],
    )


def _details(forms: Forms, place: Place) -> Correction:
    colour = forms.choice("0/colour", "colour", forms.colours(), required=False)
    return forms.correction(
        "details",
        replace(place, city_cards=0, infection_cards=0, population=0),
        params=[
            forms.text("0/name", "name", taken=forms.all_names("place", but=place.id)),
            *([colour] if place.colour else []),
            forms.flag("0/port", "port"),
            PositionParam(path("0/at"), forms.words("position")),
        ],
        changes_nothing=True,
        **forms.about("details", "location", "place", place.id),
    )


def _new_link(forms: Forms) -> Iterator[Correction]:
    places = sorted(forms.state.places)
    links = (Link(a, b, "land") for a, b in combinations(places, 2))
    if example := next((link for link in links if not cannot_happen(forms.state, link)), None):
        params = [
            forms.pick("0/a", "from", "place", places),
            forms.pick("0/b", "to", "place", places),
            forms.choice("0/by", "by", (forms.answer(way, way) for way in WAYS)),
        ]
        yield forms.correction("new-link", example, params=params)


def of_the_box(forms: Forms) -> Iterator[Correction]:
    def named(kind: str, *fields: str) -> list[CorrectionParam]:
        name = forms.text("0/name", "name", required=True, taken=forms.all_names(kind))
        return [name, SchemaParam(path("0"), "", list(fields))]

    def more(*fields: str) -> SchemaParam:
        return SchemaParam(path("0"), forms.words("more"), list(fields))

    yield forms.correction(
        "new-objective",
        Objective("", forms.example("objective")),
        params=[
            *named("objective", "text", "mandatory"),
            more("goal", "once", "final", "prologue", "effects", "stays_done"),
        ],
    )
    yield _new_event(forms, more("timing", "aim", "targets", "effects"))
    kinds = ("ability", "job", "scar", "city_sticker", "infection_sticker")
    yield forms.correction(
        "new-perk",
        Perk("", "ability", forms.example("perk")),
        params=[
            forms.choice("0/kind", "kind", (forms.answer(kind, kind) for kind in kinds)),
            *named("perk", "text", "cost", "stock"),
            more("traits"),
        ],
    )
    yield from _stickers(forms, more("count", "zone"))
    yield from _perks_given(forms, more("over"))
    unopened = next(number for number in count(1) if number not in forms.state.packages)
    yield forms.correction(
        "package",
        fx.OpenPackage(unopened),
        params=[
            forms.number("0/number", "number", 0, LARGEST_FIGURE, required=True),
            SchemaParam(path("0"), "", ["name", "note", "forced"]),
        ],
    )


def _new_event(forms: Forms, more: SchemaParam) -> Correction:
    state, name = forms.state, forms.example("event")
    params: list[CorrectionParam] = [
        forms.text(
            "0/name",
            "name",
            required=True,
            taken=forms.all_names("event"),
            also=["command/effects/1/event"],
        ),
        SchemaParam(path("0"), "", ["text", "rationed"]),
        forms.number("1/count", "copies", 1, MOST_COPIES),
    ]
    if forms.follows("event"):
        zones: tuple[Zone, ...] = ("hand", "player_deck", "box")
        held = [When(path("1/to"), among=["hand"])]
        params += [
            forms.choice("1/to", "where-now", (forms.answer(zone, zone) for zone in zones)),
            forms.pick("1/player", "whose-hand", "player", state.players, when=held),
        ]
    event, cards = EventCard("", name, copies=0), fx.AddCards("event", event=name.en)
    return forms.correction("new-event", event, cards, params=[*params, more])


def _stickers(forms: Forms, more: SchemaParam) -> Iterator[Correction]:
    state = forms.state
    for id, perk in sorted(state.perks.items()):
        kind: fx.CardKind = "city" if perk.kind == "city_sticker" else "infection"
        cards = (card for card in state.cards.values() if card.id not in state.destroyed)
        bare = (card.city for card in cards if card.kind == kind and not card.sticker)
        if perk.kind.endswith("sticker") and (cities := sorted(set(filter(None, bare)))):
            yield forms.correction(
                "sticker",
                fx.PutSticker(kind=kind, city=cities[0], sticker=id),
                params=[forms.pick("0/city", "city", "place", cities), more],
                **forms.about("sticker", "sticker", "perk", id),
            )


def _perks_given(forms: Forms, more: SchemaParam) -> Iterator[Correction]:
    state = forms.state
    for id, character in sorted(state.characters.items()):
        # With every slot taken, only a scar can come, and it covers something.
        for over in (None, *character.perks, character.job):
            given = (fx.GivePerk(perk, id, over) for perk in sorted(state.perks))
            if possible := [one for one in given if not cannot_happen(state, one)]:
                yield forms.correction(
                    "give-perk",
                    possible[0],
                    params=[
                        forms.pick("0/perk", "perk", "perk", (one.perk for one in possible)),
                        replace(more, label="") if over else more,
                    ],
                    **forms.about("give-perk", "character", "character", id),
                )
                break


def of_the_game(forms: Forms) -> Iterator[Correction]:
    state = forms.state
    if not state.in_play:
        return
    for id in state.players if state.detail == "actions" else ():
        about = forms.about("exposure", "player", "player", id)
        yield forms.correction("exposure", fx.Expose(id), **about)
    for id in sorted(state.objectives):
        about = forms.about("objective-done", "objective", "objective", id)
        yield forms.correction("objective-done", fx.CompleteObjective(id), **about)
    yield forms.correction("concede", fx.EndGame("lost"), help=forms.words("concede-help"))
