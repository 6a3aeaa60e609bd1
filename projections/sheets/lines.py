"""From the text of a list to its lines, and from a line to its cells."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from domain.core.words import Refused, refuse

MOST_LINES = 1_000
MOST_CELLS = 12 * MOST_LINES
LONGEST_LINE = 4_000
LONGEST_NAME = 100
SEPARATORS = "\t;|,"
"""The likeliest first: a comma may also stand inside a name or a number."""

_UNSEEN = re.compile("[\x1a\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


class SourceLine(NamedTuple):
    """A line of the list, as it was typed."""

    number: int
    text: str

    @property
    def quoted(self) -> str:
        """Enough of it to be found again."""
        words = " ".join(self.text.split())
        return words if len(words) <= LONGEST_NAME else words[:LONGEST_NAME] + "…"

    def refused(self, rule: str, **args: Any) -> Refused:
        return Refused(refuse(rule, line=str(self.number), typed=self.quoted, **args))

    def cells(self, separator: str) -> list[str]:
        text = unicodedata.normalize("NFKC", self.text).replace("\n", " ")
        [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
        return [" ".join(cell.split()) for cell in cells]


def lines_of(text: str) -> list[SourceLine]:
    """The lines that say anything, numbered as an editor would number them."""
    texts = _UNSEEN.sub("", text).splitlines()
    _require_short(SourceLine(number, one) for number, one in enumerate(texts, 1))
    lines = [line for line in _records(texts) if any(map(str.isalnum, line.text))]
    _require_short(lines)
    cells = (cell for line in lines for cell in re.findall(rf"\d+|[^\d{SEPARATORS}]+", line.text))
    if len(lines) > MOST_LINES or next(islice(cells, MOST_CELLS, None), None):
        raise Refused(refuse("sheet.too-long", most=MOST_LINES))
    return lines


def _require_short(lines: Iterable[SourceLine]) -> None:
    for line in lines:
        if len(unicodedata.normalize("NFKC", line.text)) > LONGEST_LINE:
            raise line.refused("sheet.line-too-long", most=LONGEST_LINE)


def separator_of(texts: Sequence[str]) -> str:
    """The separator that most of the lines have."""
    return max(SEPARATORS, key=lambda one: sum(one in text for text in texts))


def _records(texts: list[str]) -> Iterator[SourceLine]:
    """A quoted cell may hold a line break, and its row then takes several lines."""
    # Only a quote that is never closed takes in the empty line at the end.
    reader = csv.reader([*texts, ""], delimiter=separator_of(texts), skipinitialspace=True)
    while (start := reader.line_num) < len(texts):
        try:
            next(reader)
            closed = reader.line_num <= len(texts)
        except csv.Error:
            closed = False
        if not closed:
            raise SourceLine(start + 1, texts[start]).refused("sheet.open-quote")
        yield SourceLine(start + 1, "\n".join(texts[start : reader.line_num]))


def whole_number(line: SourceLine, cell: str, least: int, most: int) -> int:
    """A spreadsheet may write 2 as 2.0 or 2,00, and a dash for none."""
    digits = re.fullmatch(r"'?\+?(\d{1,6})(?:[.,]00?)?", re.sub(r"^[-\u2013\u2014]$", "0", cell))
    if not digits or not least <= int(digits[1]) <= most:
        raise line.refused("sheet.bad-number", cell=cell[:LONGEST_NAME], least=least, most=most)
    return int(digits[1])


def name_in(line: SourceLine, cell: str) -> str:
    if len(cell) > LONGEST_NAME or not any(map(str.isalnum, cell)):
        raise line.refused("sheet.bad-name", most=LONGEST_NAME)
    return cell
