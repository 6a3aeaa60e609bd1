"""The cells of an `.xlsx` or `.ods` workbook.

Calamine lays a sheet out as one rectangle in memory, and ends the process if that does not fit. A
file of two kilobytes can ask for billions of cells, so each is measured before calamine sees it.
"""

import io
import re
import zipfile
from typing import Any, NamedTuple
from xml.etree import ElementTree

from domain.core.words import Refused, refuse
from projections.sheets.workbook_marks import Marks, local_name, row_marks

MOST_UNPACKED = 4_000_000
"""In bytes."""
MOST_SHEETS = 30
MOST_CELLS = 300_000
"""In the rectangle from a sheet's corner to its last value, and in all sheets together."""
MOST_TEXT = 30_000_000
"""The cells that hold a value, times the longest text, since any number of cells can share it."""
_SIZES = ("r", "number-rows-repeated", "number-columns-repeated", "uniqueCount")


class Worksheet(NamedTuple):
    rows: list[list[Any]]
    marks: Marks


def worksheets(data: bytes) -> dict[str, Worksheet]:
    """Each visible sheet that holds anything, by its name."""
    # Imported here because it is compiled code, which not every Python has and few lists need.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        copy, parts = _measured(data)
        book = CalamineWorkbook.from_filelike(copy)
        _require(len(book.sheet_names) <= MOST_SHEETS)
        marks, sheets, size = row_marks(parts), {}, 0
        for one in book.sheets_metadata:
            if one.typ == SheetTypeEnum.WorkSheet and one.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(one.name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
                size += sum(1 + len(str(cell)) for row in rows for cell in row)
                _require(size <= MOST_UNPACKED)
                sheets[one.name] = Worksheet(rows, marks.get(one.name, {}))
    except (Refused, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in calamine is no Exception, and has no class to import.
        raise Refused(refuse("sheet.workbook")) from None
    return {name: sheet for name, sheet in sheets.items() if sheet.rows}


def _require(fits: bool) -> None:
    if not fits:
        raise Refused(refuse("sheet.workbook-too-large"))


def _measured(data: bytes) -> tuple[io.BytesIO, dict[str, ElementTree.Element]]:
    """A copy with only the parts that were measured, so that a false size gains nothing.

    Beside it are those parts, parsed.
    """
    copy, size, parsed = io.BytesIO(), _Size(), {}
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as kept:
        names = {name for name in packed.namelist() if name.endswith((".xml", ".rels", "mimetype"))}
        parts = [packed.getinfo(name) for name in names]
        _require(sum(part.file_size for part in parts) <= MOST_UNPACKED)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refused(refuse("sheet.workbook"))
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if content and part.filename != "mimetype":
                parsed[part.filename] = ElementTree.fromstring(content)
                size.add(parsed[part.filename])
            # Calamine gives an error such as #DIV/0! as an empty cell, so it is made text.
            kept.writestr(part.filename, content.replace(b' t="e"', b' t="str"'))
    copy.seek(0)
    return copy, parsed


class _Size:
    """What a workbook would take in memory, from the elements of either format."""

    def __init__(self) -> None:
        self._cells = self._filled = self._longest = 0

    def add(self, part: ElementTree.Element) -> None:
        row = column = rows = height = width = 0
        for element in part.iter():
            name = local_name(element.tag)
            given = _attributes(element)
            if name in ("row", "table-row"):
                rows, column = _number(given, "number-rows-repeated", 1), 0
                row = _number(given, "r", row + rows)
            elif name == "table":
                self._cells += height * width
                row = height = width = 0
            elif name in ("c", "table-cell", "covered-table-cell"):
                columns = _number(given, "number-columns-repeated", 1)
                at_row, column = _address(given["r"]) if "r" in given else (row, column + columns)
                if len(element) or any("value" in key for key in given):
                    height, width = max(height, at_row, 1), max(width, column)
                    self._filled += max(rows, 1) * columns
                    self._add_text(element)
            elif name == "si":
                self._add_text(element)
            _require(_number(given, "uniqueCount", 0) <= MOST_CELLS)
        self._cells += height * width
        _require(self._cells <= MOST_CELLS and self._filled * self._longest <= MOST_TEXT)

    def _add_text(self, cell: ElementTree.Element) -> None:
        length = 0
        for count, element in enumerate(cell.iter()):
            _require(count < 200)
            length += len(element.text or "") + len(element.tail or "")
            # OpenDocument writes a run of spaces as its count, and may put a value in an attribute.
            for key, value in element.items():
                length += abs(int(value)) if local_name(key) == "c" else len(value)
        self._longest = max(self._longest, length)


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    """By their names without a prefix. A size that is given twice could be read either way."""
    given = {local_name(key): value for key, value in element.items()}
    sizes = [local_name(key) for key in element.attrib if local_name(key) in _SIZES]
    _require(len(sizes) == len(set(sizes)))
    return given


def _number(attributes: dict[str, str], name: str, otherwise: int) -> int:
    return abs(int(attributes.get(name, otherwise)))


def _address(cell: str) -> tuple[int, int]:
    """The row and column of "AB12"."""
    [(letters, digits)] = re.findall(r"\A([A-Z]{1,3})([0-9]+)\Z", cell.upper())
    return int(digits), sum((ord(one) - 64) * 26**at for at, one in enumerate(reversed(letters)))
