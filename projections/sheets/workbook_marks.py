"""The rows that a workbook strikes through or hides. Calamine reads only the cells' values."""

from collections.abc import Iterator, Mapping
from posixpath import basename
from typing import Literal, TypeAlias
from xml.etree.ElementTree import Element

RowMark: TypeAlias = Literal["struck", "hidden"]
Marks: TypeAlias = dict[int, RowMark]
"""By the row's number, from 1."""

_OFF = ("0", "false", "none")


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def row_marks(parts: Mapping[str, Element]) -> dict[str, Marks]:
    """Each sheet's, by its name. `parts` has the XML files of a workbook that has been measured."""
    return dict(_in_ods(parts) if "content.xml" in parts else _in_xlsx(parts))


def _get(element: Element, name: str, otherwise: str = "") -> str:
    return next((value for key, value in element.items() if local_name(key) == name), otherwise)


def _in_xlsx(parts: Mapping[str, Element]) -> Iterator[tuple[str, Marks]]:
    files = {basename(name): part for name, part in parts.items()}

    def found(file: str, path: str) -> list[Element]:
        return files[file].findall(path) if file in files else []

    def strikes(element: Element) -> bool:
        return any(one.get("val") not in _OFF for one in element.iterfind(".//{*}strike"))

    def struck(file: str, path: str) -> set[str]:
        return {str(index) for index, one in enumerate(found(file, path)) if strikes(one)}

    fonts, texts = struck("styles.xml", "{*}fonts/{*}font"), struck("sharedStrings.xml", "{*}si")
    formats = enumerate(found("styles.xml", "{*}cellXfs/{*}xf"))
    styles = {str(index) for index, one in formats if one.get("fontId") in fonts}

    def is_struck(cell: Element) -> bool:
        shares_struck_text = cell.get("t") == "s" and cell.findtext("{*}v") in texts
        return len(cell) > 0 and (cell.get("s") in styles or shares_struck_text or strikes(cell))

    links = {one.get("Id"): one.get("Target", "") for one in found("workbook.xml.rels", "*")}
    for sheet in found("workbook.xml", "{*}sheets/{*}sheet"):
        marks: Marks = {}
        number = 0
        for row in found(basename(links.get(_get(sheet, "id"), "")), "{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            if any(map(is_struck, row)):
                marks[number] = "struck"
            elif row.get("hidden", "0") not in _OFF and any(map(len, row)):
                marks[number] = "hidden"
        yield sheet.get("name", ""), marks


def _in_ods(parts: Mapping[str, Element]) -> Iterator[tuple[str, Marks]]:
    styles = {
        _get(style, "name")
        for part in parts.values()
        for style in part.iterfind(".//{*}style")
        if any(_get(one, "text-line-through-style", "none") not in _OFF for one in style)
    }
    for table in parts["content.xml"].iterfind(".//{*}table"):
        columns = list(_spans(table.findall(".//{*}table-column"), "columns"))
        struck_columns = [
            at for at, one in columns if _get(one, "default-cell-style-name") in styles
        ]
        marks: Marks = {}
        for numbers, row in _spans(table.findall(".//{*}table-row"), "rows"):
            filled = [(at, cell) for at, cell in _spans(list(row), "columns") if len(cell)]
            if any(
                any(_get(one, "style-name") in styles for one in cell.iter())
                or (not _get(cell, "style-name") and any(at.start in one for one in struck_columns))
                for at, cell in filled
            ):
                marks |= dict.fromkeys(numbers, "struck")
            elif filled and _get(row, "visibility", "visible") != "visible":
                marks |= dict.fromkeys(numbers, "hidden")
        yield _get(table, "name"), marks


def _spans(elements: list[Element], of: str) -> Iterator[tuple[range, Element]]:
    """OpenDocument writes like rows or columns once. This gives the numbers of each."""
    first = 1
    for element in elements:
        count = abs(int(_get(element, f"number-{of}-repeated", "1")))
        yield range(first, first := first + count), element
