"""What a typed name means: a city of the map or the gazetteer, another card, or nothing."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from domain.core.shorthand import new_id
from domain.core.words import Name, Text, is_id, plain, say, verbatim
from domain.pandemic.ids import PLACE_WORDS, PLAYER_WORDS
from domain.pandemic.mechanisms import HOSTILE
from domain.pandemic.state import State
from projections import gazetteer
from projections.gazetteer import LARGE, City, spelling
from projections.sheets.lines import SourceLine
from projections.sheets.log import SheetLog
from projections.sheets.questions import options

_PARTICLES = frozenset({"am", "da", "das", "de", "del", "do", "dos", "es", "of"})
_NO_KNOWN_CITY = options("new-city", "event", "unrationed", "cityless", "leave-out")
_OFFERED = 3
"""How many of the gazetteer's cities a question offers."""


class Thing(NamedTuple):
    """What a name was taken for. `cityless` is an infection card that names no city."""

    id: str
    name: Text
    kind: Literal["city", "event", "unrationed", "cityless"] = "city"
    city: City | None = None


class Names:
    """It remembers the new cities that it has met, so that none is listed twice."""

    def __init__(self, state: State, log: SheetLog) -> None:
        self._log = log
        self._known: dict[str, Thing] = {}
        self._placed: dict[City, Thing] = {}
        self._ids = {*PLACE_WORDS, *PLAYER_WORDS, *state.places, *state.events}
        self._own_cards = {
            spelling(name).removesuffix("s")
            for words in (state.words["epidemic"], state.words["produce"])
            for name in (words.en, words.pt)
        }
        hostile = state.pieces.get(HOSTILE)
        things = [Thing(hostile.id, hostile.name, "cityless")] if hostile else []
        things += [Thing(event.id, event.name, "event") for event in state.events.values()]
        for place in state.places.values():
            things.append(thing := Thing(place.id, place.name))
            if place.colour and (city := gazetteer.find(place.name.en)):
                self._placed[city] = thing
        for thing in things:
            for name in (thing.id, thing.name.en, thing.name.pt):
                self._known[spelling(name)] = thing

    def knows(self, typed: str) -> bool:
        return spelling(typed) in self._known or self._is_surely(typed, gazetteer.named(typed))

    def _is_surely(self, typed: str, cities: list[City]) -> bool:
        """The gazetteer has many odd other names. A short one, or a small city's, may be chance."""
        spelt = spelling(typed)
        return any(
            spelling(city.name) in spelt
            or not spelt.isascii()
            or len(spelt) > (1 if city in self._placed else 3 if city.people >= LARGE else 4)
            for city in cities
        )

    def is_event(self, typed: str) -> bool:
        found = self._known.get(spelling(typed))
        return found is not None and found.kind == "event"

    def is_own_card(self, typed: str) -> bool:
        """Whether it is an Epidemic or Produce Supplies, which every box has."""
        return spelling(typed).removesuffix("s") in self._own_cards

    def resembles(self, typed: str) -> bool:
        """Whether it is probably a city's name with a slip in it, or has one among its words."""
        has_one = any(map(self.knows, typed.split()[:5]))
        return has_one or any(likely for _, likely in self._candidates(typed))

    def meaning(self, typed: str, line: SourceLine, otherwise: str) -> Thing | None:
        """None if it is left out. `otherwise` is the likely answer if it is like no known name."""
        if found := self._known.get(spelling(typed)):
            return found
        cities = gazetteer.named(typed)
        own = [city for city in cities if spelling(city.name) == spelling(typed)]
        if len(own) == 1:
            return self._city(own[0], own[0].name, typed, line)
        if cities:
            cities = own or sorted(cities, key=lambda city: city not in self._placed)
            candidates = [(self._placed.get(city, city), True) for city in cities[:_OFFERED]]
        else:
            candidates = list(self._candidates(typed))
        offered = {_option_id(one): one for one, _ in candidates}
        likely = next((_option_id(one) for one, likely in candidates if likely), otherwise)
        answer = self._log.ask(
            "sheet.which-name",
            spelling(typed),
            {id: _in_words(one) for id, one in offered.items()} | _NO_KNOWN_CITY,
            likely,
            line,
            sure=self._is_surely(typed, cities),
            spoilers=["cityless"],
            name=typed,
            known=bool(cities),
        )
        note = "namesake" if own else "other-name" if cities else "misspelt"
        match offered.get(answer, answer):
            case City() as city:
                # A name in another language is kept. A slip, a country or "LA" is not.
                is_short = typed.isascii() and len(typed) < 4
                is_a_name = not (is_short or "," in typed or gazetteer.is_slip(typed, city.name))
                kept = cities and not own and is_a_name
                return self._city(city, _tidy(typed) if kept else city.name, typed, line, note)
            case Thing() as thing:
                self._log.note(note, line, thing.id, typed=typed, name=thing.name)
                return thing
            case "new-city":
                thing = self._new(_tidy(typed))
                self._log.note("no-position", line, thing.id, typed=typed)
                return thing
            case "event" | "unrationed" | "cityless" as kind:
                return self._new(_tidy(typed))._replace(kind=kind)
        return None

    def _candidates(self, typed: str) -> Iterator[tuple[Thing | City, bool]]:
        """What an unknown name may stand for, and whether that is likely."""
        for spelt in gazetteer.close(typed, self._known):
            yield self._known[spelt], gazetteer.is_probably(typed, spelt)
        for spelt, city in gazetteer.misspelt(typed)[:_OFFERED]:
            yield self._placed.get(city, city), gazetteer.is_probably(typed, spelt)
        words = typed.split()[:5]
        for size in range(len(words) - 1, 0, -1):
            for part, opens in ((words[:size], True), (words[-size:], False)):
                if found := self._known.get(spelling(" ".join(part))):
                    yield found, opens
                elif known := gazetteer.find(" ".join(part)):
                    is_own = spelling(known.name) == spelling(" ".join(part))
                    yield self._placed.get(known, known), opens and is_own

    def _city(self, city: City, name: str, typed: str, line: SourceLine, note: str = "") -> Thing:
        thing = self._placed.get(city) or self._new(name, city)
        if note or spelling(thing.name.en) != spelling(typed):
            self._log.note(note or "other-name", line, thing.id, typed=typed, name=_in_words(city))
        return thing

    def _new(self, name: str, city: City | None = None) -> Thing:
        """A name in another script takes its id from the gazetteer's name for the city."""
        id = new_id(verbatim(city.name if city and not is_id(plain(name)) else name), self._ids)
        self._ids.add(id)
        thing = Thing(id, verbatim(name), city=city)
        if city:
            self._placed[city] = thing
        return thing


def _option_id(one: Thing | City) -> str:
    if isinstance(one, Thing):
        return f"{one.kind}-{one.id}"
    return plain(f"{one.name} {one.country} {one.at}")


def _in_words(one: Thing | City) -> Name:
    if isinstance(one, Thing):
        return one.name
    return say("sheet-line.in-country", name=one.name, country=one.country_name)


def _tidy(typed: str) -> str:
    """A name typed all in one case gets its capitals."""
    if not (typed.islower() or typed.isupper()):
        return typed
    first, *rest = typed.lower().split()
    return " ".join([first.title(), *(one if one in _PARTICLES else one.title() for one in rest)])
