"""How a deck's list is laid out, in tables or in free lines, and what it lists."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise, zip_longest
from typing import NamedTuple

from domain.core.words import plain, say
from projections.pandemic.sheet.columns import (
    COLOURS,
    COLUMNS,
    FIGURES,
    MEANINGS,
    PILES,
    SPOILERS,
    guess_columns,
    is_away,
)
from projections.pandemic.sheet.line_reader import SAMPLE, LineReader, ParsedLine
from projections.pandemic.sheet.names import Names
from projections.sheets.lines import MOST_LINES, SourceLine, name_in, separator_of
from projections.sheets.log import SheetLog
from projections.sheets.questions import options
from projections.sheets.tables import (
    Header,
    Table,
    header_in,
    is_number,
    known_columns,
    rows_of,
    tables,
)
from projections.sheets.tallies import (
    BULLETS,
    Number,
    tally,
)


class Listing(NamedTuple):
    """A name on a line. `number` stands beside it, and `cells` under a header."""

    line: SourceLine
    typed: str
    number: Number | None
    cells: dict[str, str]
    counts: str | None
    """The cards that the name itself counts, where no column does."""
    where: str
    """Where its cards lie: "deck", "stored_cards", "city_cards" or "destroyed"."""
    pile: str
    """The heading or cell that says where, if the line's number is a count for that pile."""
    has_remark: bool


class ListingReader:
    """Finds the tables and sections of a list, and has each of their lines read."""

    def __init__(self, names: Names, log: SheetLog, lines: LineReader) -> None:
        self._names, self._log, self._lines = names, log, lines
        self._found: list[Listing] = []
        self._deck_follows = False

    def read(self, lines: Sequence[SourceLine]) -> list[Listing]:
        opening, *headed = tables(self._with_headers(lines))
        piles = [self._pile_above(*pair) for pair in pairwise([opening, *headed])]
        self._deck_follows = any(top and top.columns == ["infection_cards"] for top, _ in headed)
        self._without_header(opening.lines, above_a_header=bool(headed))
        for (header, below), pile, next_pile in zip_longest(headed, piles, piles[1:]):
            assert header and header.line
            if _has_columns(header):
                self._table(header, below, pile)
                continue
            if next_pile and not below:
                continue
            [counts] = filter(None, header.columns)
            # At the very top, "City cards" may be a header of two words: city, and cards.
            alone = counts == "city_cards" and not self._found and len(headed) == 1
            counts = "infection_cards" if counts == "city" else counts
            counts = self._free(below, counts, header.line, sure=not alone)
            cards = say(f"sheet-column.{counts}")
            self._log.read(header.line, say("sheet-line.section", cards=cards))
        return self._found

    def _pile_above(self, above: Table, table: Table) -> str:
        """A heading just above a table says where its cards lie. It is taken out of `above`."""
        if not (table.header and _has_columns(table.header)):
            return ""
        if above.lines:
            last = self._lines.parse(above.lines[-1], above.lines[-1].text)
            pile = self._lines.pile_heading(last, opens=above.header is None)
            if pile:
                above.lines.pop()
            return pile or ""
        if above.header and above.header.line and not _has_columns(above.header):
            # "Cities" above a table is only its title.
            is_a_pile = "city" not in above.header.columns
            return self._lines.as_pile(above.header.line, sure=True) if is_a_pile else ""
        return ""

    def _with_headers(
        self, lines: Sequence[SourceLine]
    ) -> Iterator[tuple[SourceLine, Header | None]]:
        in_a_table = False
        for line in lines:
            label, _ = self._lines.without_label(line.text)
            header = None if label else header_in(line, COLUMNS)
            if header and self._is_a_known_header(header, in_a_table=in_a_table):
                in_a_table = _has_columns(header)
                yield line, header
            else:
                yield line, None

    def _is_a_known_header(self, header: Header, *, in_a_table: bool) -> bool:
        """The row "Lagos, stored" has a heading in it, but is no header."""
        if not _has_columns(header):
            is_contradicted = is_away(header.headings[0].partition("(")[2])
            return bool({"city", *FIGURES} & set(header.columns)) and not is_contradicted
        first, known = header.headings[0], list(filter(None, header.columns))
        unknown = [one for one in header.headings if one and not COLUMNS.get(one)]
        if len(known) == 1 and (in_a_table or any(map(self._names.knows, unknown))):
            return False
        return (
            not first
            or bool(COLUMNS.get(first))
            or ("city" in known and not self._names.knows(first))
        )

    def _without_header(self, lines: Sequence[SourceLine], *, above_a_header: bool) -> None:
        """Lines in columns are a table even so, perhaps under headings that we do not know."""
        parsed = [self._lines.parse(line, line.text) for line in lines]
        start = next((at for at, one in enumerate(parsed) if self._lines.names_a_city(one)), None)
        if start is None and above_a_header:
            lines = [one.line for one in parsed if not self._lines.is_above_a_header(one)]
        separator = separator_of([line.text for line in lines])
        in_columns = sum(separator in line.text for line in lines) > len(lines) / 2
        top = next((at for at in range(start or 0) if _are_headings(lines[at], separator)), None)
        if top is not None and in_columns and self._is_header(lines[top:], separator):
            self._free(lines[:top], "infection_cards")
            headings = lines[top].cells(separator)
            header = Header(lines[top], separator, headings, known_columns(headings, COLUMNS))
            self._table(header, lines[top + 1 :])
        elif start is not None and _are_rows(parsed[start:], in_columns=in_columns):
            self._table(Header(None, separator if in_columns else " ", [], []), lines)
        else:
            self._free(lines, "infection_cards")

    def _is_header(self, lines: Sequence[SourceLine], separator: str) -> bool:
        first, second = lines[0], lines[1].cells(separator)
        sure = any(map(is_number, second)) or not plain(first.cells(separator)[0])
        is_row = any(map(PILES.get, first.cells(separator)[1:])) and not sure
        choices, likely = options("header", "card"), "card" if is_row else "header"
        answer = self._log.ask("sheet.header", first.text, choices, likely, first, sure=sure)
        return answer == "header"

    def _table(self, header: Header, lines: Sequence[SourceLine], heading: str = "") -> None:
        if self._is_side_by_side(header, lines):
            self._free(lines, "infection_cards")
            return
        guess = partial(guess_columns, self._names)
        rows = rows_of(self._log, header, lines, guess, MEANINGS, ["city"], SPOILERS)
        cities = [plain(tally(cells["city"]).name) for _, cells in rows if "city" in cells]
        given = {column for _, cells in rows for column in cells}
        repeats = len(set(cities)) < len(cities) or "where" in given
        a_row_a_card = repeats and not given & {"infection_cards", "discarded"}
        a_row_a_card &= not ("where" in given and "city_cards" in given)
        above = ""
        for line, cells in rows:
            if above and "city" not in cells and self._continues(line):
                cells["city"] = above
            above = cells.pop("city", "")
            one = self._lines.parse(line, above)
            if self._lines.is_own_card(one):
                continue
            if not cells and (pile := self._lines.pile_heading(one, opens=False)):
                heading = pile
                continue
            if self._lines.is_title(one, opens=False):
                continue
            pile = cells.pop("where", heading)
            for name, number, where in self._lines.cards(one, pile):
                counts = "infection_cards" if a_row_a_card or number else None
                counted_in = "" if number else pile
                self._add(
                    Listing(line, name, number, cells, counts, where, counted_in, bool(one.remarks))
                )

    def _is_side_by_side(self, header: Header, lines: Sequence[SourceLine]) -> bool:
        """Whether several columns list cities, as where each colour has its own."""
        parsed = [self._lines.parse(line, line.text) for line in lines[:SAMPLE]]
        several = sum(sum(map(self._names.knows, one.names[:SAMPLE])) > 1 for one in parsed)
        if not header.line or several <= len(parsed) / 2:
            return False
        headings = list(filter(None, header.headings))
        alike = len(set(headings)) < len(headings) or all(map(COLOURS.get, headings))
        line, choices = header.line, options("all-columns", "one-column")
        likely = "all-columns" if alike else "one-column"
        if self._log.ask("sheet.side-by-side", line.text, choices, likely, line) == "one-column":
            return False
        self._log.pass_over(line)
        return True

    def _continues(self, line: SourceLine) -> bool:
        """A spreadsheet may name a city only on the first of its rows, and has none by a sum."""
        is_last = line is self._lines.last
        choices, likely = options("leave-out", "above"), "leave-out" if is_last else "above"
        return self._log.ask("sheet.no-name", f"{is_last}", choices, likely, line) == "above"

    def _free(
        self,
        lines: Sequence[SourceLine],
        counts: str,
        heading: SourceLine | None = None,
        *,
        sure: bool = True,
    ) -> str:
        """Read lines that are not in columns, and give what they turned out to count."""
        parsed = [self._lines.parse(line, line.text) for line in lines]
        counted = any(one.numbers and self._lines.names_a_city(one) for one in parsed)
        marks = Counter(one.mark for one in parsed)
        bullets = [mark for mark in BULLETS if marks[mark] >= len(parsed) / 2]
        start, pile, of_players = len(self._found), "", False
        for one in parsed:
            opens = len(self._found) == start
            if self._lines.is_own_card(one):
                of_players = True
            elif heading_above := self._lines.pile_heading(
                one, opens=opens, deck_follows=self._deck_follows and not heading
            ):
                pile = heading_above
            elif not self._lines.is_title(one, opens=opens, counted=counted):
                one = one._replace(mark="") if one.mark in bullets else one
                its_pile, remarked = one.label or pile, bool(one.remarks)
                for name, number, where in self._lines.cards(one, its_pile):
                    of_players |= self._names.is_event(name)
                    self._add(
                        Listing(one.line, name, number, {}, counts, where, its_pile, remarked)
                    )
        if listed := self._found[start:]:
            likely = "city_cards" if of_players and not heading else counts
            likely = likely if sure or of_players else "infection_cards"
            counts = self._log.ask(
                "sheet.which-cards",
                heading.text if heading else "",
                {one: say(f"sheet-column.{one}") for one in FIGURES},
                likely,
                listed[0].line,
                sure=sure and likely == counts,
                spoilers=SPOILERS,
            )
            self._found[start:] = [one._replace(counts=counts) for one in self._counted(listed)]
        return counts

    def _counted(self, listed: list[Listing]) -> list[Listing]:
        """Numbers that run 1, 2, 3, 4, 5, 6 down a list of cities may only number its lines."""
        figures = [one.number and one.number.figure for one in listed]
        in_order = figures == [str(place) for place in range(1, len(listed) + 1)]
        if in_order and len({plain(one.typed) for one in listed}) > 5:
            choices, last = options("line-numbers", "counts"), listed[-1].line
            if self._log.ask("sheet.numbered-lines", "", choices, "line-numbers", last) != "counts":
                return [one._replace(number=None) for one in listed]
        return listed

    def _add(self, listing: Listing) -> None:
        self._found.append(listing._replace(typed=name_in(listing.line, listing.typed)))
        if len(self._found) > MOST_LINES:
            raise listing.line.refused("sheet.too-long", most=MOST_LINES)


def _has_columns(header: Header) -> bool:
    return len(list(filter(None, header.headings))) > 1 or not header.headings[0]


def _are_headings(line: SourceLine, separator: str) -> bool:
    cells = list(filter(None, line.cells(separator)))
    return len(cells) > 1 and not any(letter.isdecimal() for letter in line.text)


def _are_rows(parsed: Sequence[ParsedLine], *, in_columns: bool) -> bool:
    """Whether most lines say more of one city than a number. Spaces separate only figures."""
    rows = [
        one
        for one in parsed
        if one.tallies is None
        and (
            in_columns or (len(one.names) == 1 and all(map(is_number, one.line.text.split()[-2:])))
        )
    ]
    return len(rows) > len(parsed) / 2
