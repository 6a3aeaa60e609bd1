"""A pack may be written in one language. Its texts then read the same in both."""

from collections.abc import Iterator
from typing import Any

from domain.core.packs import Mistake
from domain.core.words import say

TEXT_KEYS = ("name", "text", "description", "note")
"""The keys that hold a text, in the packs of every game. So does each key under `words`."""
_OTHER = {"en": "pt", "pt": "en"}


def fill_in_languages(files: list[tuple[str, dict[str, Any]]]) -> list[Mistake]:
    """Give each text of the parsed files both languages, in place.

    Where some texts have both, the translations that are missing are returned, as warnings.
    """
    missing, translated = [], False
    for file, table in files:
        for path, holder, key in list(_texts(table, "")):
            text = holder[key]
            if isinstance(text, str):
                holder[key] = dict.fromkeys(_OTHER, text)
            elif isinstance(text, dict):
                given = [language for language in _OTHER if str(text.get(language, "")).strip()]
                translated |= len(given) == len(_OTHER)
                if len(given) == 1:
                    other = _OTHER[given[0]]
                    text[other] = text[given[0]]
                    missing.append(
                        Mistake(f"{path}.{other}", say("pack.missing-translation"), file)
                    )
    return missing if translated else []


def _texts(value: Any, path: str) -> Iterator[tuple[str, dict[str, Any], str]]:
    """The path of each text, with the table that holds it and its key there."""
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _texts(item, f"{path}[{index}]")
    elif isinstance(value, dict):
        for key, item in value.items():
            inner = f"{path}.{key}" if path else key
            if key in TEXT_KEYS or path == "words":
                yield inner, value, key
            else:
                yield from _texts(item, inner)
