"""What any JSON or TOML from outside must keep to before the rules see it."""

import re
from typing import Any

import msgspec

from domain.core.words import Message, say

DEEPEST = 32
LARGEST_NUMBER = 1_000_000_000
LONGEST_TEXT = 10_000

_COMPLAINTS = {
    r"Object missing required field `(.*)`": "input.missing-field",
    r"Object contains unknown field `(.*)`": "input.unknown-field",
    r"Expected `str` of length <= (\d+)": "input.most-characters",
    r"Expected `\w+` of length <= (\d+)": "input.most-items",
    r"Expected `str` of length >= (1)": "input.blank",
    r"Expected `\w+` of length >= (\d+)": "input.least-items",
    r"Expected `\w+` <= (\S+)": "input.at-most",
    r"Expected `\w+` >= (\S+)": "input.at-least",
    r"Expected `str` matching regex (.*)": "input.wrong-form",
    r"Expected `([\w |]+)`, got `\w+`": "input.wrong-type",
    r"Invalid (?:enum )?value (.*)": "input.not-allowed",
}
"""msgspec's sentences, each with the key of ours."""
_PATTERNS: dict[str, Message] = {}


def first_excess(value: Any, path: str = "", depth: int = 0) -> tuple[str, Message] | None:
    """The path and cause of the first value that is too deep, too large or holds a NUL."""
    if isinstance(value, str):
        if "\0" in value:
            return path, say("input.nul")
        if len(value) > LONGEST_TEXT:
            return path, say("input.too-long", most=LONGEST_TEXT)
    elif isinstance(value, int):
        if abs(value) > LARGEST_NUMBER:
            return path, say("input.too-large", most=LARGEST_NUMBER)
    elif depth >= DEEPEST and isinstance(value, dict | list):
        return path, say("input.too-deep", most=DEEPEST)
    elif isinstance(value, dict):
        for key, item in value.items():
            inner = f"{path}.{key}" if path else key
            if excess := first_excess(key, path) or first_excess(item, inner, depth + 1):
                return excess
    elif isinstance(value, list):
        for index, item in enumerate(value):
            if excess := first_excess(item, f"{path}[{index}]", depth + 1):
                return excess
    return None


def explained(pattern: str, in_words: Message) -> str:
    """Give a field's pattern a sentence, which `explain` then uses for a value that fails it."""
    _PATTERNS[repr(pattern)] = in_words
    return pattern


def explain(error: msgspec.ValidationError | str) -> tuple[str, Message]:
    """The path of the field that msgspec rejected, and the cause in our own words.

    msgspec reports both only in an English sentence. This is the one place that reads it.
    """
    complaint, _, where = str(error).rpartition(" - at `")
    complaint, path = (complaint, where.rstrip("`")) if complaint else (where, "")
    path = path.rpartition("$")[2].removeprefix(".")
    for pattern, key in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, complaint, re.S):
            return _worded(path, key, found[1])
    return path, say("input.wrong-value", detail=complaint[:200])


def _worded(path: str, key: str, part: str) -> tuple[str, Message]:
    match key:
        case "input.missing-field" | "input.unknown-field":
            return f"{path}.{part[:100]}".removeprefix("."), say(key)
        case "input.wrong-form" if part in _PATTERNS:
            return path, _PATTERNS[part]
        case "input.wrong-type":
            return path, say(key, types=[say("input.type", type=one) for one in part.split(" | ")])
    return path, say(key, value=part[:100])
