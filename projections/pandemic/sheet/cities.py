"""What the lines that list one city, or one other card, come to together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from domain.core.words import say
from domain.pandemic.state import State
from projections import gazetteer
from projections.gazetteer import spelling
from projections.pandemic.sheet.columns import COLOURS
from projections.pandemic.sheet.line_reader import how_many
from projections.pandemic.sheet.listings import Listing
from projections.pandemic.sheet.names import Names, Thing
from projections.pandemic.table.forms import MOST_COPIES
from projections.sheets.lines import SourceLine, whole_number
from projections.sheets.log import SheetLog, quoted
from projections.sheets.tables import yes_or_no
from projections.sheets.tallies import Number

CARDS = ("infection_cards", "city_cards", "stored_cards")
MOST_CITIES = 150


class Listed(NamedTuple):
    """A city or another card of the sheet, with the figures that the sheet gives it."""

    thing: Thing
    typed: str
    lines: list[SourceLine]
    given: dict[str, Any]
    destroyed: Counter[str]
    """The cards that it lists as destroyed, by the figure that they would have counted towards."""
    has_a_row: bool
    """Whether it has a row in a table of the decks, where a blank cell says nothing."""


class _Mention(NamedTuple):
    listing: Listing
    figures: dict[str, Any]


def listed_things(
    state: State, listings: Sequence[Listing], names: Names, log: SheetLog
) -> list[Listed]:
    mentions = defaultdict[Thing, list[_Mention]](list)
    counted = any(listing.number for listing in listings)
    for listing, thing in _with_meanings(listings, names):
        if listing.counts in CARDS and not (listing.number or listing.cells or listing.pile):
            listing = listing._replace(number=_unwritten_number(listing.line, log, counted=counted))
        mentions[thing].append(_Mention(listing, _figures(state, listing, thing, log)))
    if counted:
        for thing, [(listing, figures), *others] in mentions.items():
            if figures and listing.counts and not (listing.number or listing.cells or others):
                log.note("uncounted", listing.line, thing.id, typed=listing.typed)
    numbered = sum(_number_copies(some, "infection_cards") for some in mentions.values())
    share = numbered / max(len(mentions), 1)
    return [_together(thing, some, share, log) for thing, some in mentions.items()]


def _unwritten_number(line: SourceLine, log: SheetLog, *, counted: bool) -> Number | None:
    """A name alone is one card. That is in doubt if strokes or an empty cell follow it."""
    last = line.text.split()[-1]
    if set(last) == {"|"} and len(last) > 1:
        return how_many(log, line, [len(last), 1])
    if counted and line.text.rstrip(" ")[-1] in "\t,;:=-\u2013":
        return how_many(log, line, [0, 1])
    return None


def _with_meanings(listings: Sequence[Listing], names: Names) -> Iterator[tuple[Listing, Thing]]:
    by_name = defaultdict[str, list[Listing]](list)
    for listing in listings:
        by_name[spelling(listing.typed)].append(listing)
        if len(by_name) > MOST_CITIES:
            raise listing.line.refused("sheet.too-many", most=MOST_CITIES)
    things = {
        spelt: names.meaning(same[0].typed, same[0].line, _if_unknown(same, listings[0]))
        for spelt, same in by_name.items()
    }
    return ((one, thing) for one in listings if (thing := things[spelling(one.typed)]))


def _if_unknown(same: list[Listing], opening: Listing) -> str:
    """What a name that is like no known one probably is, going by how it is listed."""

    def total(column: str) -> int:
        bare = (one.number.figure if one.number else "1" for one in same if one.counts == column)
        figures = (*bare, *(one.cells.get(column, "") for one in same))
        return sum(int(figure) for figure in figures if figure.isdecimal() and len(figure) < 4)

    first, words = same[0], same[0].typed.replace("-", " ").split()
    if gazetteer.find(words[-1]):
        return "new-city"
    if all(one.counts == "city_cards" for one in same):
        return {0: "leave-out", 1: "event"}.get(total("city_cards"), "unrationed")
    if len(words) > 1 and total("infection_cards") + total("discarded") > 3:
        return "cityless"
    is_title = same == [opening] and len(words) > 1 and not (first.number or first.cells)
    return "leave-out" if is_title else "new-city"


def _figures(state: State, listing: Listing, thing: Thing, log: SheetLog) -> dict[str, Any]:
    line, cells = listing.line, dict(listing.cells)
    is_haven = thing.id in state.places and not state.is_city(thing.id)
    if listing.counts and (listing.number or (listing.counts in CARDS and not is_haven)):
        cells.setdefault(listing.counts, listing.number.figure if listing.number else "1")
    figures: dict[str, Any] = {
        column: whole_number(line, cells[column], 0, MOST_COPIES)
        for column in (*CARDS, "discarded")
        if column in cells
    }
    if "discarded" in figures:
        figures["infection_cards"] = figures.get("infection_cards", 0) + figures.pop("discarded")
    if is_haven and any(figures.values()):
        raise line.refused("sheet.haven", name=thing.name)
    if thing.kind != "city":
        return figures
    if "population" in cells:
        most = state.figures.most_population
        figures["population"] = whole_number(line, cells["population"], 0, most)
    if "colour" in cells and not is_haven:
        figures["colour"] = COLOURS.read(
            log, line, cells["colour"], lambda one: say("sheet-figure.colour", value=one)
        )
    if "port" in cells:
        figures["port"] = yes_or_no(log, line, cells["port"])
    return figures


def _together(thing: Thing, mentions: list[_Mention], numbered: float, log: SheetLog) -> Listed:
    """`numbered` is the share of the list's cities whose lines number their copies."""
    given: dict[str, Any] = {}
    destroyed = Counter[str]()
    for column in dict.fromkeys(column for one in mentions for column in one.figures):
        saying = [one for one in mentions if column in one.figures]
        first = saying[0].listing
        in_piles = any(one.listing.where != "deck" for one in saying)
        if column in CARDS and (column == "infection_cards" or in_piles or not first.cells):
            cards = _cards(thing, column, saying, numbered, log)
            for (listing, figures), count in zip(saying, cards, strict=True):
                figures[column] = count
                if pile := _pile(column, listing.where):
                    given[pile] = given.get(pile, 0) + count
                else:
                    destroyed[column] += count
            continue
        figure = saying[0].figures[column]
        given[column] = given.get(column, 0) + figure if column in CARDS else figure
        for listing, figures in saying:
            if figures[column] != figure:
                other = str(first.line.number)
                raise listing.line.refused("sheet.disagrees", name=thing.name, other=other)
    lines = list(dict.fromkeys(one.listing.line for one in mentions))
    if any(given.get(column, 0) > MOST_COPIES for column in CARDS):
        raise lines[-1].refused("sheet.too-many-copies", name=thing.name, most=MOST_COPIES)
    for listing, figures in mentions:
        log.read(listing.line, _in_words(thing, listing, figures), thing.id)
    has_a_row = any(one.listing.cells and one.listing.where == "deck" for one in mentions)
    return Listed(thing, mentions[0].listing.typed, lines, given, destroyed, has_a_row)


def _pile(column: str, where: str) -> str | None:
    """Which figure some cards add to. A list cannot put City cards in the store."""
    if where == "destroyed" or (column, where) == ("city_cards", "stored_cards"):
        return None
    return column if where == "deck" else where


def _in_words(thing: Thing, listing: Listing, figures: dict[str, Any]) -> Any:
    if thing.kind != "city":
        return say("sheet-line.other-card", name=thing.name, kind=say(f"sheet-option.{thing.kind}"))
    words = [
        say(f"sheet-figure.{pile or 'destroyed'}", value=value)
        for column, value in figures.items()
        for pile in [_pile(column, listing.where) if column in CARDS else column]
    ]
    return say("sheet-line.city", name=thing.name, figures=words, count=len(words))


def _cards(
    thing: Thing, column: str, mentions: list[_Mention], numbered: float, log: SheetLog
) -> list[int]:
    """How many cards each line stands for. Its number may be a count, or name one copy."""
    figures: list[int] = [one.figures[column] for one in mentions]
    listings = [one.listing for one in mentions]
    first, last = listings[0], listings[-1]
    plain_numbers = [one for one in listings if _has_plain_number(one, column)]
    if len(figures) == 1:
        if numbered and figures[0] > 1 and plain_numbers and column == "infection_cards":
            choices = [1, figures[0]] if numbered >= 0.5 else [figures[0], 1]
            return [int(how_many(log, first.line, choices).figure)]
        return figures
    if set(figures) == {1} and not plain_numbers:
        return figures
    ways = {"add": figures, "copies": [1] * len(figures)}
    ways["last"] = [0] * (len(figures) - 1) + figures[-1:]
    piles = _piles(listings, column)
    counted_by_pile = len(piles) > 1
    remarked = any(one.has_remark for one in listings)
    spelt_alike = len({spelling(one.typed) for one in listings}) == 1
    if set(figures) == {1} or len(plain_numbers) < len(figures):
        likely, sure = "add", True
    elif counted_by_pile:
        likely, sure = "add", len(piles) == len(listings)
    elif _number_copies(mentions, column):
        likely, sure = "copies", len(figures) > 2 or (figures == [1, 2] and not remarked)
    elif not spelt_alike:
        likely, sure = "add", True
    else:
        likely, sure = "copies" if len(set(figures)) == len(figures) else "add", False
    way = log.ask(
        "sheet.twice",
        f"{thing.id} {column} {figures}",
        {way: say(f"sheet-option.{way}", count=sum(cards)) for way, cards in ways.items()},
        likely,
        last.line,
        sure=sure,
        name=thing.name,
        other=str(first.line.number),
    )
    if way != "last" and not counted_by_pile:
        typed = quoted(list(dict.fromkeys(one.line.quoted for one in listings)))
        kind = "numbered" if way == "copies" else "repeated"
        log.note(kind, first.line, thing.id, typed=typed, name=thing.name, count=sum(ways[way]))
    return ways[way]


def _number_copies(mentions: list[_Mention], column: str) -> bool:
    """Whether the lines are like "Lagos 1", "Lagos 2" and "Lagos 3", in any order."""
    plain = [one for one in mentions if _has_plain_number(one.listing, column)]
    figures = sorted(one.figures[column] for one in plain if column in one.figures)
    spellings = {spelling(one.listing.typed) for one in plain}
    in_piles = len(_piles([one.listing for one in plain], column)) > 1
    runs = len(figures) > 1 and figures == list(range(1, len(figures) + 1))
    return runs and not in_piles and (len(figures) > 2 or len(spellings) == 1)


def _piles(listings: list[Listing], column: str) -> set[tuple[str, str]]:
    """The piles that some lines give counts for."""
    return {(one.pile, one.where if column in one.cells else "") for one in listings}


def _has_plain_number(listing: Listing, column: str) -> bool:
    return column in listing.cells or (listing.number is not None and not listing.number.times)
