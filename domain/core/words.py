"""Names and messages. The rules hold no sentences, only keys with arguments."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import msgspec

from domain.core.values import Value


class Text(Value, frozen=True):
    """Words in English and in Brazilian Portuguese."""

    en: str
    pt: str


def verbatim(words: str) -> Text:
    """What somebody typed, which reads the same in both languages."""
    return Text(words, words)


class Message(msgspec.Struct, frozen=True, gc=False):
    """A sentence still to be put into a language.

    An argument is a number, a string, a `Text`, another message, or a sequence of those.
    """

    key: str
    args: dict[str, Any] = {}


class Refusal(Message, frozen=True):
    """Why the rules do not allow a command. Its key is the rule's name."""


class WordedError(Exception):
    """The base of every error that a user reads. Its `message` is translated where it is shown."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.key, message.args)
        self.message = message

    def __reduce__(self) -> tuple[Any, ...]:
        """Lets any subclass come back from another process, whatever its constructor takes."""
        return Exception.__new__, (type(self), *self.args), self.__dict__


class Refused(WordedError):
    """Raised when the rules do not allow a command."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


Name: TypeAlias = Text | Message


def say(key: str, /, **args: Any) -> Message:
    return Message(key, args)


def refuse(rule: str, /, **args: Any) -> Refusal:
    return Refusal(rule, args)


def plain(words: str) -> str:
    """Words without case, accents or punctuation: "São  Paulo" and "sao-paulo" are alike."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return "-".join(re.findall(r"[^\W_]+", unaccented))


def is_id(candidate: str) -> bool:
    return re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", candidate) is not None


def spellings(id: str, name: Name) -> tuple[str, ...]:
    """The plain forms by which a thing may be typed."""
    if isinstance(name, Text):
        return (plain(id), plain(name.en), plain(name.pt))
    return (plain(id),)


def matching(typed: str, things: Iterable[tuple[str, Name]]) -> list[str]:
    """The ids of the things that go by what was typed, in either language. An exact match wins."""
    things, wanted = list(things), plain(typed)
    alike = (id for id, name in things if wanted and wanted in spellings(id, name))
    return named_exactly(typed, things) or list(alike)


def as_written(words: str) -> str:
    """Words without case or extra spaces, but with every mark: さが is not さか."""
    return " ".join(unicodedata.normalize("NFKC", words).casefold().split())


def named_exactly(typed: str, things: Iterable[tuple[str, Name]]) -> list[str]:
    wanted = as_written(typed)
    named = ((id, name) for id, name in things if isinstance(name, Text))
    return [id for id, name in named if wanted in (as_written(name.en), as_written(name.pt))]


def nearest(typed: str, things: Sequence[tuple[str, Name]]) -> tuple[str, Name] | None:
    """The thing whose id or name is closest to a misspelling, if any is close."""
    spelled = {form: thing for thing in things for form in spellings(*thing)}
    close = difflib.get_close_matches(plain(typed[:100]), spelled, n=1)
    return spelled[close[0]] if close else None


def nearest_id(typed: str, ids: Iterable[str]) -> str | None:
    close = nearest(typed, [(id, verbatim(id)) for id in ids])
    return close[0] if close else None


def unknown(typed: str, things: Sequence[tuple[str, Name]]) -> Refusal:
    """The refusal for a name that nothing has."""
    if close := nearest(typed, things):
        return refuse("name.misspelt", typed=typed[:100], nearest=close[1])
    return refuse("name.unknown", typed=typed[:100])
