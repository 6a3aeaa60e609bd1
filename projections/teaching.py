"""The help, warnings and rulebook that teach a game on the screen. All of it is optional."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from domain.core.play import S
from domain.core.values import Command
from domain.core.words import Message, Name
from projections.language import Translator

Sentences: TypeAlias = Sequence[Name | None]
"""The sentences of one paragraph. A `None` is skipped."""
ReadingKind: TypeAlias = Literal["legacy_card", "package", "story", "ending"]


class Wish(NamedTuple):
    """Something that a player would like to do, and a command that tries it."""

    label: Name
    command: Command


class Pointer(NamedTuple):
    """A line, and the section of the rulebook that says more."""

    words: Message
    section: str


class Term(NamedTuple):
    """One of the campaign's own things, as the rulebook lists it."""

    id: str
    name: Name
    text: Sentences


class Chapter(NamedTuple):
    """A section of the rulebook. Its title is the key `chapter.<id>`."""

    id: str
    paragraphs: Sequence[Sentences]
    terms: Sequence[Term] = ()


class Happened(NamedTuple):
    """An event, with its entry's position, the state after it, and its line of the chronicle."""

    position: int
    event: Any
    state: Any
    told: Message | None


class Unsealed(NamedTuple):
    """Something to read aloud, and what it brought into the campaign."""

    id: str
    kind: ReadingKind
    position: int
    title: Message
    name: Name | None
    text: Name | None
    adds: Sequence[Sentences]


class Teacher(Generic[S]):
    """A game's teaching. It reads only the state and past events, so it gives away nothing sealed.

    `help` and `warning` run for every listed move. They draw nothing, and what they say holds
    however the move's parameters are filled in.
    """

    def help(self, state: S, command: Command) -> Sentences:
        """What a legal move does and costs."""
        return ()

    def warning(self, state: S, command: Command) -> Sentences:
        """What a legal move loses for good or leaves unspent."""
        return ()

    def wishes(self, state: S, listed: Sequence[Command]) -> Iterable[Wish]:
        """The main things that a player cannot do now. Each is tried, so that the rules say why."""
        return ()

    def stakes(self, state: S) -> tuple[Pointer, Pointer] | None:
        """During a game: the goal, and the nearest way to lose."""
        return None

    def tips(self, state: S) -> Iterable[Pointer]:
        """What a newcomer should know here, each under a key `tip.<id>`."""
        return ()

    def rulebook(self, state: S) -> Iterable[Chapter]:
        return ()

    def account(self, game: Sequence[Happened]) -> Iterable[Sentences]:
        """How a game that is over came to its result."""
        return ()

    def changes(self, game: Sequence[Happened]) -> Iterable[Sentences]:
        """What a game that is over has changed for the rest of the campaign."""
        return ()

    def readings(self, game: Sequence[Happened]) -> Iterable[Unsealed]:
        return ()


def paragraph(sentences: Sentences, translate: Translator) -> str:
    """Joins the sentences, and adds any capital or full stop that a pack's text lacks."""
    texts = (translate(words).strip() for words in sentences if words is not None)
    whole = (text[0].upper() + text[1:] for text in texts if text)
    return " ".join(text if text[-1] in '.!?…”"' else f"{text}." for text in whole)
