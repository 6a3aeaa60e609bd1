"""What a line or a cell holds: names, their numbers, a mark and remarks."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from projections.sheets.lines import SEPARATORS, SourceLine

_TIMES = "x\u00d7*"
_DASHES = "-\u2013\u2014\u2212"
BULLETS = f"{_DASHES}*•·>"
_LINE_NUMBER = re.compile(r"^\d{1,3}[.)]\s+(?=\D)")
_LEADING_MARK = re.compile(r"(?:\[[xX]\]|[^\w<\"“]|_)*")
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_STRUCK = "\u0335\u0336\u0337\u0338"
_NUMBER = re.compile(
    rf"""(?P<before>(?<![^\W\d_])[{_TIMES}]\ ?)?
    (?P<figure>(?:(?<!\S)[-\u2212])?\d+(?:[.,]\d+)*(?:e[+-]?\d+)?)
    (?P<after>\ ?[{_TIMES}](?![^\W\d_]))?
    (?:\ (?:cards?|copies|copy|cartas?|c[oó]pias?)\b)?""",
    re.IGNORECASE | re.VERBOSE,
)
_AROUND_A_NAME = f" {_DASHES}•·:=#*.,;|/([{{\"'“”"


_NUMBER_WORDS = {
    word: str(number)
    for words in ("zero one two three four five six", "zero um dois três quatro cinco seis")
    for number, word in enumerate(words.split())
} | {"none": "0", "nenhuma": "0", "uma": "1", "duas": "2"}


class Number(NamedTuple):
    figure: str
    times: bool = False
    """Written as in "2x", which cannot be the number of a copy."""


class Tally(NamedTuple):
    name: str
    number: Number | None = None


def without_mark(text: str) -> tuple[str, str]:
    """The text, and the signs that mark it, as in "// Lagos" or "Lagos?"."""
    leading = _LEADING_MARK.match(text)
    assert leading
    rest = text[leading.end() :]
    signs = [sign for sign in dict.fromkeys(_NUMBER.sub("", rest)) if _is_a_mark(sign)]
    mark = re.sub(rf"[\s{SEPARATORS}']", "", leading[0]) or "".join(signs)
    rest = rest.translate(dict.fromkeys(map(ord, signs)))
    return rest.strip().removesuffix(")" if mark.endswith("(") else "").strip("_"), mark


def _is_a_mark(sign: str) -> bool:
    return sign in f"*?!~†‡{_STRUCK}" or (unicodedata.category(sign) == "So" and sign != "\ufffd")


def without_remarks(text: str, belongs: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The text, and the words that it has in brackets, unless they are a count or `belongs`."""
    remarks: list[str] = []

    def take(found: re.Match[str]) -> str:
        if belongs(found[1]) or not any(isinstance(part, str) for part in parts_of(found[1])):
            return found[0]
        remarks.append(" ".join(found[1].split()))
        return " "

    return _REMARK.sub(take, text), remarks


def line_parts(line: SourceLine) -> list[list[str | Number]]:
    """The names and numbers of each cell that has any."""
    separator = next((one for one in SEPARATORS if one in line.text), "\t")
    return [parts for cell in line.cells(separator) if (parts := parts_of(cell))]


def tallies(line: SourceLine) -> list[Tally] | None:
    """What a line such as "2x Recife, Lima 3" counts. None if a number's name is in doubt."""
    cells = line_parts(line)
    if any(len(parts) == 1 and isinstance(parts[0], Number) for parts in cells):
        cells = [[part for parts in cells for part in parts]]
    found: list[Tally] = []
    for parts in cells:
        if (paired := _paired(parts)) is None:
            return None
        found += paired
    return found


def tally(cell: str) -> Tally:
    """A cell that holds one name, perhaps with a number."""
    paired = _paired(parts_of(cell))
    return paired[0] if paired and len(paired) == 1 else Tally(cell)


def parts_of(cell: str) -> list[str | Number]:
    *words, last = _LINE_NUMBER.sub("", cell).split() or [""]
    cell, start = " ".join([*words, _NUMBER_WORDS.get(last.casefold(), last)]), 0
    parts: list[str | Number] = []
    for match in _NUMBER.finditer(cell):
        number = Number(match["figure"], times=bool(match["before"] or match["after"]))
        parts += [cell[start : match.start()].strip(_AROUND_A_NAME).lstrip(")]} "), number]
        start = match.end()
    parts.append(cell[start:].strip(_AROUND_A_NAME).lstrip(")]} "))
    return [part for part in parts if isinstance(part, Number) or any(map(str.isalpha, part))]


def _paired(parts: list[str | Number]) -> list[Tally] | None:
    match parts:
        case [str(name)]:
            return [Tally(name)]
        case _ if len(parts) % 2:
            return None
    found = []
    for pair in zip(parts[::2], parts[1::2], strict=True):
        match pair:
            case (str(name), Number() as number) | (Number() as number, str(name)):
                found.append(Tally(name, number))
            case _:
                return None
    return found
