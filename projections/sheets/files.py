"""The text of a list, whether it came as text, as JSON or in a workbook."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

import chardet
import msgspec

from domain.core.words import Refused, refuse, say, verbatim
from projections.sheets.questions import Questions, options
from projections.sheets.workbooks import Worksheet, worksheets

_ZIP, _OLD_WORKBOOK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"<?xml", b"<!DOCTYPE", b"<html")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_JSON = re.compile(r'\s*(\{|\[\s*[\[{"])')


def text_of(data: bytes, questions: Questions) -> str:
    if data.startswith(_OLD_WORKBOOK):
        raise Refused(refuse("sheet.workbook"))
    if data.startswith(_ZIP):
        text = _as_text(_chosen(worksheets(data), questions))
    else:
        encoding = chardet.detect(data, max_bytes=len(data) + 1)["encoding"]
        text = data.decode(encoding or "utf-8", errors="replace")
        text = _as_text(_json_rows(text)) if _JSON.match(text) else text
    if data.startswith(_DOCUMENTS) or _CONTROLS.search(text):
        raise Refused(refuse("sheet.not-text"))
    return text


def _as_text(rows: Iterable[Iterable[Any]]) -> str:
    """Rows as a spreadsheet would paste them, each on one line so that it keeps its number."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return "" if value is None else " ".join(str(value).split())


def _chosen(sheets: dict[str, Worksheet], questions: Questions) -> list[list[Any]]:
    names = list(sheets)
    if len(names) > 1:
        each = {str(number): verbatim(name[:100]) for number, name in enumerate(names, 1)}
        every = {"all": say("sheet-option.all-sheets")}
        longest = max(each, key=lambda number: len(sheets[names[int(number) - 1]].rows))
        answer = questions.ask("sheet.which-sheet", "\n".join(names), {**each, **every}, longest)
        names = names if answer == "all" else [names[int(answer) - 1]]
    return [row for name in names for row in _counted(name, sheets[name], questions)]


def _counted(name: str, sheet: Worksheet, questions: Questions) -> list[list[Any]]:
    """A row that is left out stays as an empty one, so that the others keep their numbers."""
    left_out = set[int]()
    # Rows are most often hidden by a filter that somebody left on.
    for mark, rule, likely in (
        ("struck", "sheet.struck-rows", "no"),
        ("hidden", "sheet.hidden-rows", "yes"),
    ):
        if rows := [number for number, one in sheet.marks.items() if one == mark]:
            choices = options("yes", "no")
            about: dict[str, Any] = {"sheet": name[:100], "count": len(rows), "first": str(rows[0])}
            if questions.ask(rule, name, choices, likely, **about) == "no":
                left_out.update(rows)
    return [[] if number in left_out else row for number, row in enumerate(sheet.rows, 1)]


def _json_rows(text: str) -> list[list[Any]]:
    """JSON is read if it is a list of names or of objects, or gives each name its number."""
    try:
        value = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise Refused(refuse("sheet.json")) from None
    title = []
    if isinstance(value, dict):
        if all(type(count) is int for count in value.values()):
            return [list(pair) for pair in value.items()]
        nested = [pair for pair in value.items() if isinstance(pair[1], list | dict)]
        if len(nested) != 1 or not isinstance(nested[0][1], list):
            raise Refused(refuse("sheet.json"))
        # The list's key may say what it holds, as "destroyed" does.
        [(key, value)] = nested
        title = [[f"{key}:"]]
    if all(isinstance(one, str) for one in value):
        return [*title, *([name] for name in value)]
    if all(isinstance(one, dict) for one in value):
        keys = list(dict.fromkeys(key for one in value for key in one))
        if len(keys) <= 30:
            return [*title, keys, *([one.get(key) for key in keys] for one in value)]
    raise Refused(refuse("sheet.json"))
