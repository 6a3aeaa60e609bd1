"""The listed cities as a `join` while the table can still join, and as an `apply` after that."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, radians
from typing import NamedTuple

from msgspec.structs import replace

from domain.core.words import Refused, refuse, say
from domain.pandemic.commands import Apply, CityNow, Join
from domain.pandemic.content import Effect, Place
from domain.pandemic.effects import SetCards, ShiftPopulation
from domain.pandemic.game import PANDEMIC
from domain.pandemic.ids import Colour
from domain.pandemic.rules.deck_effects import copies_of, group_of
from domain.pandemic.shapes import coordinates
from domain.pandemic.state import State
from domain.pandemic.zones import copies
from projections.pandemic.sheet.cities import CARDS, Listed
from projections.pandemic.sheet.other_cards import other_effects, other_row
from projections.sheets.log import SheetLog, SheetReading, SheetRow, quoted

USUAL_POPULATION = 3
JANUARY = 1
DECKS = ("infection_cards", "city_cards")


class Cards(NamedTuple):
    """A city's cards that are not destroyed. Those in the store are counted apart."""

    infection_cards: int = 0
    city_cards: int = 0
    stored_cards: int = 0


class CityRow(NamedTuple):
    """A location as the sheet would leave it."""

    place: Place
    cards: Cards
    listed: Listed | None = None
    guessed: tuple[str, ...] = ()


def deck_reading(state: State, listed: Sequence[Listed], log: SheetLog) -> SheetReading:
    if not listed:
        raise Refused(refuse("sheet.no-cities"))
    others = [one for one in listed if one.thing.kind != "city"]
    listed = [one for one in listed if one.thing.kind == "city"]
    more = tuple(other_effects(state, others, log))
    columns = {column for city in listed for column in city.given}
    held = _cards_held(state)
    joins = state.is_untouched and PANDEMIC.rules.check(state, Join(JANUARY)) is None
    whole_decks = _whole_decks(listed, columns) if joins else []
    rows = [
        _row(state, _cards_left(held.get(city.thing.id, Cards()), city, whole_decks), city, log)
        for city in listed
    ]
    _note_gaps(rows, columns, log)
    command: Join | Apply
    if joins:
        rows += _unlisted(state, held, listed, whole_decks, log)
        command = replace(_join(state, rows, columns), effects=more)
        log.note("month")
    else:
        effects = [effect for row in rows for effect in _corrections(state, held, row, log)]
        if not (effects or more):
            raise Refused(refuse("sheet.no-cities"))
        command = Apply((*effects, *more), log.words(say("sheet-line.reason")))
    totals: dict[str, int | None] = {"cities": sum(1 for row in rows if row.place.colour)}
    totals |= {column: sum(getattr(row.cards, column) for row in rows) for column in CARDS}
    if "city_cards" not in columns:
        totals["city_cards"] = None
    shown = [_shown(state, row, log) for row in rows]
    return log.reading(command, shown + [other_row(state, one, log) for one in others], totals)


def _cards_held(state: State) -> dict[str, Cards]:
    counts = copies(state)
    return {
        city: Cards(
            infection_cards=counts[city, "infection", False],
            city_cards=counts[city, "city", False],
            stored_cards=counts[city, "infection", True],
        )
        for city in state.places
    }


def _whole_decks(listed: Sequence[Listed], columns: set[str]) -> list[str]:
    """The decks that a list to join with counts in full. It says nothing of any other."""
    only_what_has_left = "stored_cards" in columns or any(city.destroyed for city in listed)
    counted = [one for one in DECKS if one in columns]
    return counted or ([] if only_what_has_left else ["infection_cards"])


def _cards_left(held: Cards, city: Listed, whole_decks: Sequence[str]) -> Cards:
    """Where the list gives no count for a deck, what it stores or destroys comes out of that."""
    cards = held._replace(
        **{column: city.given[column] for column in CARDS if column in city.given}
    )
    newly_stored = {"infection_cards": cards.stored_cards - held.stored_cards}
    for deck in DECKS:
        if deck not in city.given:
            left = getattr(held, deck) - city.destroyed[deck] - newly_stored.get(deck, 0)
            is_unlisted = deck in whole_decks and not city.has_a_row
            cards = cards._replace(**{deck: 0 if is_unlisted else max(left, 0)})
    return cards


def _row(state: State, cards: Cards, city: Listed, log: SheetLog) -> CityRow:
    thing, given = city.thing, city.given
    if place := state.places.get(thing.id):
        for column in ("colour", "port"):
            if given.get(column, printed := getattr(place, column)) != printed:
                place = _disputed(state, place, column, city, log)
        population = given.get("population", place.population)
        return CityRow(replace(place, population=population), cards, city)
    at = thing.city.at if thing.city else ""
    place = Place(
        thing.id,
        thing.name,
        at,
        colour=given.get("colour") or _nearest_colour(state, at),
        population=given.get("population", min(USUAL_POPULATION, state.figures.most_population)),
        port=given.get("port", False),
        city_cards=cards.city_cards,
        infection_cards=cards.infection_cards,
        on_grid=True,
    )
    needed = ("infection_cards", "city_cards", "population", "colour", "port")
    guessed = tuple(column for column in needed if column not in (*given, *city.destroyed))
    return CityRow(place, cards, city, guessed)


def _disputed(state: State, place: Place, column: str, city: Listed, log: SheetLog) -> Place:
    """The map stands against a list. After joining it may hold a guess, so it can be overruled."""
    values = {"map": getattr(place, column), "list": city.given[column]}
    choices = {id: say(f"sheet-figure.{column}", value=value) for id, value in values.items()}
    line, about = city.lines[0], f"{place.id} {column}"
    if not state.is_untouched:
        answer = log.ask("sheet.differs", about, choices, "map", line, sure=True, name=place.name)
        if answer == "list":
            return replace(place, **{column: values["list"]})
    log.note("as-printed", line, place.id, name=place.name, figure=choices["map"])
    return place


def _nearest_colour(state: State, at: str) -> Colour:
    coloured = [
        (_distance(here, there), place.colour)
        for place in state.places.values()
        if place.colour and (here := coordinates(at)) and (there := coordinates(place.at))
    ]
    return min(coloured)[1] if coloured else "blue"


def _distance(here: tuple[float, float], there: tuple[float, float]) -> float:
    """Roughly, in degrees of latitude."""
    across = abs(here[1] - there[1])
    narrowing = cos(radians((here[0] + there[0]) / 2))
    return hypot(here[0] - there[0], min(across, 360 - across) * narrowing)


def _note_gaps(rows: Sequence[CityRow], columns: set[str], log: SheetLog) -> None:
    """One note for each figure that was guessed, and one for each blank among the counts."""
    for column in ("infection_cards", "city_cards", "colour", "population", "port"):
        typed = [row.listed.typed for row in rows if row.listed and column in row.guessed]
        if typed:
            figure = say(f"sheet-default.{column}", population=USUAL_POPULATION)
            log.note("defaults", typed=quoted(typed), figure=figure)
    for place, cards, listed, guessed in rows:
        for column in DECKS:
            blank = listed and column in columns and column not in (*listed.given, *guessed)
            if listed and blank and place.colour and not listed.destroyed[column]:
                figure = say(f"sheet-figure.{column}", value=getattr(cards, column))
                log.note("blank", listed.lines[0], place.id, name=place.name, figure=figure)


def _unlisted(
    state: State,
    held: dict[str, Cards],
    listed: Sequence[Listed],
    emptied: Sequence[str],
    log: SheetLog,
) -> Iterator[CityRow]:
    ids = {city.thing.id for city in listed}
    decks = emptied[0] if len(emptied) == 1 else "both"
    for id, place in state.places.items():
        if emptied and place.colour and id not in ids:
            log.note("unlisted", id=id, name=place.name, decks=decks)
            yield CityRow(place, held[id]._replace(**dict.fromkeys(emptied, 0)))


def _join(state: State, rows: Sequence[CityRow], columns: set[str]) -> Join:
    destroys = any(row.listed and row.listed.destroyed["city_cards"] for row in rows)
    counts_city_cards = "city_cards" in columns or destroys
    cities = [
        CityNow(
            place.id,
            population=listed.given.get("population") if listed else None,
            city_cards=cards.city_cards if place.colour and counts_city_cards else None,
            infection_cards=cards.infection_cards if place.colour else None,
            stored_cards=cards.stored_cards,
        )
        for place, cards, listed, _ in rows
        if place.id in state.places or cards.stored_cards
    ]
    places = [row.place for row in rows if row.place.id not in state.places]
    return Join(JANUARY, places=tuple(places), cities=tuple(cities))


def _corrections(
    state: State, held: dict[str, Cards], row: CityRow, log: SheetLog
) -> Iterator[Effect]:
    id, cards = row.place.id, row.cards
    known = state.places.get(id)
    # Said again, a known place changes in nothing but this: it is on the grid.
    yield replace(row.place, on_grid=True) if row.place.colour else row.place
    if known and known.population != row.place.population:
        yield ShiftPopulation(id, to=row.place.population)
    had = held[id] if known else cards._replace(stored_cards=0)
    if (had.infection_cards, had.stored_cards) != (cards.infection_cards, cards.stored_cards):
        counted = SetCards(id, cards.infection_cards, stored=cards.stored_cards)
        yield _with_zone(state, counted, row, log)
    if had.city_cards != cards.city_cards:
        yield _with_zone(state, SetCards(id, cards.city_cards, "city"), row, log)
    # A card that goes from the deck to the store is not destroyed.
    totals = [(one.infection_cards + one.stored_cards, one.city_cards) for one in (had, cards)]
    for column, before, after in zip(DECKS, *totals, strict=True):
        if after < before:
            figure = say(f"sheet-figure.{column}", value=before - after)
            line = row.listed.lines[0] if row.listed else None
            log.note("destroys", line, id, name=row.place.name, figure=figure)


def _with_zone(state: State, effect: SetCards, row: CityRow, log: SheetLog) -> SetCards:
    """In a game, the copies may lie in several places, and the list does not say which go."""
    held = copies_of(state, effect.kind, effect.city)
    lying = [(zone, group_of(state, id)) for id, zone in held.items() if zone != "store"]
    if not (row.listed and 0 < effect.count < len(lying)) or len(set(lying)) == 1:
        return effect
    # A card that nobody has seen is the likeliest not to be there, so the deepest comes first.
    spots = {
        f"{zone}-{group}": (zone, group) for zone, group in sorted(lying, key=lambda one: -one[1])
    }
    groups = len(state.infection_deck.layers)
    choices = {
        id: say("zone.group", number=group, groups=groups) if group else say(f"zone.{zone}")
        for id, (zone, group) in spots.items()
    }
    about, line = f"{effect.city} {effect.kind}", row.listed.lines[0]
    answer = log.ask(
        "sheet.which-copy", about, choices, next(iter(spots)), line, name=row.place.name
    )
    zone, group = spots[answer]
    return replace(effect, zone=zone, group=group or None)


def _shown(state: State, row: CityRow, log: SheetLog) -> SheetRow:
    place = row.place
    figures = {key: getattr(place, key) for key in ("population", "colour", "port")}
    figures["at"] = place.at or None
    return SheetRow(
        kind="city" if place.colour else "haven",
        id=place.id,
        name=log.words(place.name),
        new=place.id not in state.places,
        lines=[line.number for line in row.listed.lines] if row.listed else [],
        values=row.cards._asdict() | figures,
        guessed=list(row.guessed),
    )
