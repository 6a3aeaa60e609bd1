"""Rows as CSV that a spreadsheet shows as it is meant, in any locale."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias

import msgspec

from projections.plain_text import harmless

Separator: TypeAlias = Literal["comma", "semicolon"]

_FORMULA = '(?=[\\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])'
# A spreadsheet that expects the other separator pays no heed to our quotes, and starts a cell at
# each one that it finds. Tabs and line breaks are spelled out, so they start none.
_DIALECTS = {
    "comma": (",", re.compile(f"(?:^|(?<=;)){_FORMULA}")),
    "semicolon": (";", re.compile(f"(?:^|(?<=,)){_FORMULA}")),
}


def csv_lines(
    columns: Sequence[str], rows: Iterable[Mapping[str, Any]], separator: Separator = "comma"
) -> Iterator[bytes]:
    """The heading, then each row. Excel needs the byte-order mark to know that it is UTF-8."""
    delimiter, formulas = _DIALECTS[separator]

    def line(values: Iterable[Any]) -> bytes:
        cells = ["" if value is None else _cell(value, formulas) for value in values]
        csv.writer(text := io.StringIO(), delimiter=delimiter).writerow(cells)
        return text.getvalue().encode()

    yield codecs.BOM_UTF8 + line(columns)
    for row in rows:
        yield line(map(row.get, columns))


def _cell(value: Any, formulas: re.Pattern[str]) -> str:
    """An apostrophe keeps text from being run as a formula. What is not text is written as JSON."""
    if type(value) is int:
        return str(value)
    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
    return formulas.sub("'", harmless(text))
