"""Headers, and the cells of the lines beneath them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from domain.core.words import Name, nearest_id, plain, say
from projections.sheets.lines import LONGEST_NAME, SEPARATORS, SourceLine
from projections.sheets.log import SheetLog, quoted
from projections.sheets.questions import options

IGNORED = "ignore"
"""The meaning of a column that is passed over."""

_SAMPLE = 40
_FILLERS = frozenset({"of", "in", "the", "de", "da", "do", "das", "dos", "na", "no", "em"})
_LONGEST_HEADING = 4
"""In words."""
_LONGEST_HEADER = 1_000


def _key(words: str) -> str:
    """Words without case, accents, plurals or a remark in brackets."""
    if words.strip() == "#":
        return "#"
    parts = plain(re.sub(r"\(.*", "", words)).split("-")
    return "".join([part.removesuffix("s") for part in parts if part not in _FILLERS] or parts)


class Vocabulary:
    """What people write for each meaning, in either language: by commas, the plainest first."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self.meanings = list(words)
        self._known = {
            _key(word): (rank, meaning)
            for meaning, listed in words.items()
            for rank, word in enumerate(listed.split(","))
        }

    def get(self, typed: str) -> str | None:
        found = self._known.get(_key(typed[:LONGEST_NAME]))
        return found[1] if found else None

    def within(self, typed: str) -> str | None:
        """The meaning of the whole, or else of the first word that has one."""
        words = plain(typed[:LONGEST_NAME]).split("-")
        return next(filter(None, map(self.get, (typed, *words))), None)

    def rank(self, typed: str) -> int:
        return self._known[_key(typed[:LONGEST_NAME])][0]

    def read(self, log: SheetLog, line: SourceLine, cell: str, name: Callable[[str], Name]) -> str:
        """What a cell means. A word that we do not know is asked about."""
        if meaning := self.get(cell):
            return meaning
        close = nearest_id(_key(cell[:LONGEST_NAME]), self._known)
        likely = self.within(cell) or (self._known[close][1] if close else self.meanings[0])
        choices = {meaning: name(meaning) for meaning in self.meanings}
        about = f"{self.meanings[0]} {cell.casefold()}"
        return log.ask("sheet.bad-word", about, choices, likely, line, cell=cell[:LONGEST_NAME])


YES_OR_NO = Vocabulary(
    {"no": "no, n, não, 0, false, falso", "yes": "yes, y, sim, sí, x, 1, true, verdadeiro"}
)


def yes_or_no(log: SheetLog, line: SourceLine, cell: str) -> bool:
    if cell.casefold() in ("s", "✓", "✔", "✅"):
        return True
    if cell in ("-", "\u2013", "✗", "❌"):
        return False
    return YES_OR_NO.read(log, line, cell, lambda word: say(f"sheet-option.{word}")) == "yes"


def is_number(cell: str) -> bool:
    return re.fullmatch(r"['+x]?\d+([.,]\d+)?[+x]?|[-\u2013]", cell) is not None


class Header(NamedTuple):
    """The top of a table. A table that has no header has one with no line and no headings."""

    line: SourceLine | None
    separator: str
    headings: list[str]
    """As they were typed."""
    columns: list[str | None]
    """What each heading means. One that means nothing to the game is None."""


def header_in(line: SourceLine, vocabulary: Vocabulary) -> Header | None:
    """The line as a header, if any cell is a heading that we know and none is a number."""
    if len(line.text) > _LONGEST_HEADER:
        return None
    separator = next((one for one in SEPARATORS + ":" if one in line.text), " ")
    if separator == " ":
        headings = _spaced_headings(line.text.split(), vocabulary)
    else:
        headings = line.cells(separator)
    if any(heading[:1].isdecimal() for heading in headings):
        return None
    columns = known_columns(headings, vocabulary)
    if not any(columns):
        return None
    return Header(line, "\t" if len(headings) == 1 else separator, headings, columns)


def known_columns(headings: list[str], vocabulary: Vocabulary) -> list[str | None]:
    columns = [vocabulary.get(heading) for heading in headings]
    # Of two headings for one thing, such as "Cards" and "Infection cards", the plainer stands.
    ranked = sorted((vocabulary.rank(headings[at]), at) for at, one in enumerate(columns) if one)
    chosen = {columns[at]: at for _, at in reversed(ranked)}
    return [column if chosen.get(column) == at else None for at, column in enumerate(columns)]


def _spaced_headings(words: list[str], vocabulary: Vocabulary) -> list[str]:
    """With only spaces between them, headings can be told apart only if we know them all."""
    headings = []
    while words:
        phrases = (" ".join(words[:size]) for size in range(_LONGEST_HEADING, 0, -1))
        if (heading := next(filter(vocabulary.get, phrases), None)) is None:
            return []
        if heading in headings:
            return []
        headings.append(heading)
        words = words[len(heading.split()) :]
    return headings


class Table(NamedTuple):
    """The lines under one header, or those before any."""

    header: Header | None
    lines: list[SourceLine]


def tables(lines: Iterable[tuple[SourceLine, Header | None]]) -> list[Table]:
    """Lines in groups, given the header that each is, if it is one."""
    found = [Table(None, [])]
    for line, header in lines:
        if header:
            found.append(Table(header, []))
        else:
            found[-1].lines.append(line)
    return found


class Column(NamedTuple):
    heading: str
    meaning: str | None
    """What its heading says that it is."""
    cells: list[str]
    """Those that hold anything."""
    is_uniform: bool
    """Whether every row of several says the same."""

    def share(self, test: Callable[[str], object]) -> float:
        """How much of it passes a test, going by its first cells."""
        sample = self.cells[:_SAMPLE]
        return sum(1 for cell in sample if test(cell)) / max(len(sample), 1)

    @property
    def seems_to_matter(self) -> bool:
        """Figures, ticks and a few words that repeat could change the cards. Prose could not."""
        repeats = len(self.cells) > 1 and len(set(self.cells)) <= len(self.cells) * 2 / 3
        short = self.share(lambda cell: len(cell.split()) <= 2) > 0.5
        ticks = self.share(lambda cell: len(cell) == 1 or YES_OR_NO.get(cell)) > 0.5
        figures = self.share(lambda cell: cell[0].isdecimal()) > 0.5
        return figures or (not self.is_uniform and (ticks or (repeats and short)))


class Guess(NamedTuple):
    """What a column probably is. Unless that is `sure`, it is asked."""

    meaning: str
    sure: bool = False


Row: TypeAlias = tuple[SourceLine, dict[str, str]]
"""A line, and its cells that hold anything, by the meaning of their columns."""


def rows_of(
    log: SheetLog,
    header: Header,
    lines: Sequence[SourceLine],
    guess: Callable[[list[Column]], list[Guess]],
    meanings: Sequence[str],
    names: Sequence[str],
    spoilers: Sequence[str] = (),
) -> list[Row]:
    """Read a table. Any column can be given any of the `meanings`, and one must hold `names`."""
    name_at = next((at for at, one in enumerate(header.columns) if one in names), 0)
    split = [_cells(header, line, name_at) for line in lines]
    width = max([len(header.headings), *map(len, split)])
    columns = [_column(header, split, at) for at in range(width)]
    top = header.line or lines[0]
    choices = {one: say(f"sheet-column.{one}") for one in meanings} | options(IGNORED)
    chosen: dict[str, int] = {}
    ignored = []
    for at, (column, (meaning, sure)) in enumerate(zip(columns, guess(columns), strict=True)):
        if column.cells:
            meaning = log.ask(
                "sheet.which-column",
                f"{header.headings} {width} {at}",
                choices,
                meaning,
                top,
                sure=sure,
                spoilers=spoilers,
                number=at + 1,
                heading=column.heading[:LONGEST_NAME] or None,
                cells=", ".join(quoted([cell[:30] for cell in dict.fromkeys(column.cells)][:3])),
            )
        if meaning == IGNORED:
            ignored += [column.heading] if column.heading else []
        elif column.cells and chosen.setdefault(meaning, at) != at:
            raise top.refused("sheet.same-columns", meaning=choices[meaning])
    if lines and not chosen.keys() & set(names):
        raise top.refused("sheet.no-name-column")
    if header.line:
        said = [choices[meaning] for meaning in chosen] or quoted(header.headings)
        log.read(top, say("sheet-line.header", columns=said))
    if ignored:
        log.note("column", top, typed=quoted(ignored), count=len(ignored))
    return [
        (line, {meaning: cell for meaning, at in chosen.items() if (cell := _at(cells, at))})
        for line, cells in zip(lines, split, strict=True)
    ]


def _column(header: Header, rows: list[list[str]], at: int) -> Column:
    cells = [_at(row, at) for row in rows]
    heading, meaning = _at(header.headings, at), _at(header.columns, at) or None
    return Column(heading, meaning, list(filter(None, cells)), len(cells) > len(set(cells)) == 1)


def _at(cells: Sequence[str | None], at: int) -> str:
    return (cells[at] if at < len(cells) else None) or ""


def _cells(header: Header, line: SourceLine, name_at: int) -> list[str]:
    """A line with no separator is one cell, which is in the column of names."""
    if header.separator == " " and header.line is None:
        return re.split(r" (?=\d)", line.quoted)
    cells = line.cells(header.separator)
    if header.separator == " ":
        # Only the name may hold spaces.
        words = [word for cell in cells for word in cell.split()]
        name_ends = len(words) - (len(header.columns) - name_at - 1)
        name = words[name_at:name_ends]
        cells = [*words[:name_at], " ".join(name), *words[name_ends:]]
        fits = name_ends > name_at and not (len(name) > 1 and name[-1].isdecimal())
    else:
        cells = [""] * name_at + cells if len(cells) == 1 else cells
        fits = not any(cells[len(header.columns) :])
    if header.line and not fits:
        raise line.refused("sheet.other-columns", header=str(header.line.number))
    return cells
