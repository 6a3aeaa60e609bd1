"""What any JSON or TOML from outside must keep to before the rules see it."""

import re
from typing import Any

import msgspec

from domain.core.words import Message, say

DEEPEST = 32
LARGEST_NUMBER = 1_000_000_000
LONGEST_TEXT = 10_000
_DIGITS_ALIKE = bytes.maketrans(b"123456789", b"000000000")
_NOT_A_BRACKET = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++')


def may_exceed(json: bytes) -> bool:
    """False for most requests, whose values then need no looking through."""
    if len(json) > LONGEST_TEXT or rb"\u0000" in json:
        return True
    return b"0" * 10 in json.translate(_DIGITS_ALIKE) or _may_nest_too_deep(json)


def _may_nest_too_deep(json: bytes) -> bool:
    if json.count(b"[") + json.count(b"{") < DEEPEST:
        return False
    brackets = _NOT_A_BRACKET.sub(b"", json).replace(b"{", b"[").replace(b"}", b"]")
    for _ in range(DEEPEST - 1):
        brackets = brackets.replace(b"[]", b"")  # the innermost level
    return bool(brackets)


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


def explain(error: msgspec.ValidationError) -> tuple[str, Message]:
    """The path of the field that msgspec rejected, and the cause."""
    detail, _, where = str(error).rpartition(" - at `")
    detail, path = (detail, where.rstrip("`")) if detail else (where, "")
    path = path.rpartition("$")[2].removeprefix(".")
    if named := re.fullmatch(
        r"Object (missing required|contains unknown) field `(.*)`", detail, re.S
    ):
        key = "input.missing-field" if named[1] == "missing required" else "input.unknown-field"
        return f"{path}.{named[2][:100]}".removeprefix("."), say(key)
    return path, say("input.wrong-value", detail=detail[:200])
