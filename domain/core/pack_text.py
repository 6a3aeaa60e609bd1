"""What a pack's text must keep to before it is parsed.

`tomllib` needs the square of a dotted key's length in memory, a kilobyte for each table and over a
hundred bytes for each digit of a number. Normalising needs the square of a run of accents in time.
"""

import re
import unicodedata

from domain.core.inputs import DEEPEST, LONGEST_TEXT
from domain.core.words import Message, say

MOST_PARTS = 100_000
"""The limit on tables and lists, and also on their items. The largest real pack has 75,000."""
MOST_ACCENTS = 100

# Each may be left open, so that no match fails and is tried again further on.
_STRING_OR_COMMENT = re.compile(
    r'""".*?(?:"{3,5}|\Z)' r"|'''.*?(?:'{3,5}|\Z)" r'|"[^"\n]*"?' r"|'[^'\n]*'?" r"|#[^\n]*", re.S
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{DEEPEST}}}")
_LONG_WORD = re.compile(rf"(?<!\w)\w{{{LONGEST_TEXT + 1}}}")


def first_excess_in(text: str) -> Message | None:
    """Why the text is too much to parse, found in time and memory in proportion to its length."""
    bare = _without_strings(text)
    if deep := _DEEP_KEY.search(bare):
        return _on_line(deep, say("input.too-deep", most=DEEPEST))
    if long := _LONG_WORD.search(bare):
        return _on_line(long, say("input.too-long", most=LONGEST_TEXT))
    tables = sum(map(bare.replace("[[", "[").count, ".[{"))
    if max(tables, bare.count(",")) > MOST_PARTS:
        return say("pack-text.too-many-parts", most=MOST_PARTS)
    accents = "".join(one for one in set(text) if unicodedata.category(one).startswith("M"))
    if accents and (piled := re.search(f"(?<![{accents}])[{accents}]{{{MOST_ACCENTS + 1}}}", text)):
        return _on_line(piled, say("pack-text.too-many-accents", most=MOST_ACCENTS))
    return None


def _without_strings(text: str) -> str:
    """The text with one letter for each string and comment, and the same number of lines."""
    unescaped = text.replace("\\\\", "x").replace('\\"', "x")
    return _STRING_OR_COMMENT.sub(lambda found: "x" + "\n" * found[0].count("\n"), unescaped)


def _on_line(found: re.Match[str], cause: Message) -> Message:
    return say("pack-text.line", line=found.string.count("\n", 0, found.start()) + 1, cause=cause)
