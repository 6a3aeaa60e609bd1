"""A view as plain text that fits a chat message."""

from collections.abc import Iterable, Sequence

from domain.core.words import Message
from projections.language import Translator
from projections.plain_text import harmless

MOST_CHARACTERS = 2_000
COLUMNS = 60
INDENT = "  "
CUT = "…"


def listed(parts: Iterable[str]) -> str | None:
    """None for no parts, so that a message can leave the whole clause out."""
    return ", ".join(parts) or None


def chat_text(paragraphs: Iterable[Message | str], translate: Translator) -> str:
    """The paragraphs, most important first. If they are too long, the longest lose their ends."""
    wrapped = [_wrapped(harmless(translate(one))) for one in paragraphs]
    longest = max(map(len, wrapped))
    while len(text := _joined(wrapped, longest)) > MOST_CHARACTERS:
        if longest > 2:
            longest -= 1
        else:
            wrapped = [*wrapped[:-2], [CUT]]
    return text


def _wrapped(paragraph: str) -> list[str]:
    # Rich counts a wide letter as two columns. It is slow to import, and few requests need it.
    from rich.console import Console
    from rich.text import Text

    lines = Text(paragraph).wrap(Console(), COLUMNS - len(INDENT) - len(CUT))
    return [line.plain.rstrip() for line in lines]


def _joined(paragraphs: Sequence[list[str]], most_lines: int) -> str:
    return "".join(
        f"\n{INDENT}".join(lines[:most_lines]) + (CUT if len(lines) > most_lines else "") + "\n"
        for lines in paragraphs
    )
