"""What the shared projections need from each game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, get_type_hints

import msgspec

from domain.core.chance import Question
from domain.core.entry import AnyEntry
from domain.core.frame import Frame
from domain.core.game import Game, Verdict
from domain.core.play import S
from domain.core.refs import marks, referred
from domain.core.values import Command, Event
from domain.core.words import Message, Name, Refused, Text, refuse, say
from projections.corrections import Correction
from projections.language import LOCALES, Language, Translator, key_for, translator
from projections.names import FormGuide
from projections.pad import Pad, keys_for
from projections.shapes import View
from projections.sheets.lines import SourceLine
from projections.sheets.log import SheetLog, SheetReading
from projections.teaching import Teacher

JoinedGame: TypeAlias = tuple[str, Literal["won", "lost"], date | None, int]
"""A game's label, result and day, and the position of the entry that gave them."""


class Aspect(msgspec.Struct, frozen=True):
    """One thing that can differ between two positions, such as the population of Lagos."""

    view: Literal["board", "population", "legacy"]
    subject: str
    name: Name
    aspect: str
    """Worded by the key `aspect.<aspect>`."""
    value: int | str | bool | tuple[str, ...] | None
    """Ids and figures, which are compared and served as data."""
    shown: Any = None
    """How the value is said, where it is not said as it is. For ids, a name for each."""


class Standing(NamedTuple):
    """How a campaign stands, in the figures that a diff leads with."""

    won: int
    lost: int
    population: int = 0
    score: int | None = None
    ending: Name | None = None


class OddsAsked(NamedTuple):
    """What a request for the odds wants beyond the usual. A game takes what it has a use for."""

    cards: int | None = None
    turns: int | None = None
    cubes: int | None = None
    players: int | None = None
    worth: bool = False


NOTHING_ASKED = OddsAsked()


class Lens(ABC, Generic[S]):
    """A game's views and wording.

    Labels and the chronicle need no code for most commands and events: `<game>.drive` is worded
    by the key `move.drive` and `<game>.pawn_moved` by `event.pawn_moved`, with the fields as
    arguments and names in place of ids.
    """

    game: Game[S, Any]
    catalogue: Path
    """A folder for each language, with `refusals.ftl` and any other Fluent files."""
    views: dict[str, Callable[[Frame[S, Any], Translator], View]]
    """A function for each of `board`, `population`, `legacy` and `odds`.

    Its return annotation gives the view's schema, and so does that of `statistics`.
    """
    text_views: dict[str, Callable[[Any], Iterable[Message | str]]]
    """For `board` and `odds`, a function that tells the view in paragraphs of plain text."""
    teacher: Teacher[S] = Teacher()
    """The help, the warnings and the rulebook, of which a game needs none."""
    sample_pack: str | None = None
    """What the API's examples are played with, if the default pack seals anything."""
    sample_sheet: str | None = None
    """A list that `read_sheet` takes, for the API's examples."""
    samples: tuple[dict[str, Any], ...] = ()
    """Examples of commands and events that a bot does not meet."""

    def __init__(self) -> None:
        # The lens has its own instance of the game, which also knows things by their labels.
        self.game = type(self.game)(self._in_both_languages)

    def _in_both_languages(self, name: Name) -> Text:
        return Text(*(self.translator(language)(name) for language in LOCALES))

    @abstractmethod
    def statistics(
        self, frame: Frame[S, Any], entries: Sequence[AnyEntry], translate: Translator
    ) -> View:
        """The one view that needs more than a frame: the entries of its effective history."""

    @abstractmethod
    def prompt(self, state: S) -> Message:
        """What the first step on the agenda asks for; with an empty agenda, that all is over."""

    @abstractmethod
    def group(self, command: Command) -> str:
        """The heading under which a move is listed, worded by the key `group.<group>`.

        The move that ends a turn is in the group `end`.
        """

    @abstractmethod
    def game_name(self, label: str) -> Message:
        """A game's label in words: "June, late game"."""

    @abstractmethod
    def aspects(self, state: S) -> Iterable[Aspect]:
        """Everything that a diff compares."""

    @abstractmethod
    def table_only(self, state: S) -> Iterable[Message]:
        """What the server cannot run by itself, because only the table knows it."""

    def view(self, name: str, frame: Frame[S, Any], translate: Translator) -> View:
        return self.views[name](frame, translate)

    def view_type(self, name: str) -> Any:
        return get_type_hints(self.views.get(name, self.statistics))["return"]

    def translator(self, language: Language) -> Translator:
        return translator(language, self.catalogue)

    def odds(self, frame: Frame[S, Any], translate: Translator, asked: OddsAsked) -> View:
        return self.view("odds", frame, translate)

    def earlier_games(self, frame: Frame[S, Any]) -> Iterable[JoinedGame]:
        """The games that were played before the table joined the ledger."""
        return ()

    def standing(self, frame: Frame[S, Any]) -> Standing:
        games = (one for one in frame.games if self.game.counts(one.game))
        results = [one.verdict.result for one in games if one.verdict]
        results += [result for _, result, *_ in self.earlier_games(frame)]
        return Standing(results.count("won"), results.count("lost"))

    def pad(self, state: S, question: Question, translate: Translator) -> Pad:
        """The keys for the draw or roll that the table must report."""
        keys = keys_for(self.game, state, question, self.related, translate)
        return Pad(translate(self.prompt(state)), keys)

    def corrections(self, frame: Frame[S, Any], translate: Translator) -> Iterable[Correction]:
        """What a table usually enters by hand. Those that the rules refuse are not listed."""
        return ()

    def questions(self, frame: Frame[S, Any], translate: Translator) -> Iterable[Correction]:
        """The answers to what the table has yet to say of its box. Every `moves` view asks."""
        return ()

    def form_guide(self, state: S, translate: Translator) -> FormGuide:
        return FormGuide()

    def read_sheet(self, state: S, lines: Sequence[SourceLine], log: SheetLog) -> SheetReading:
        """What a pasted list comes to, in a game that has a use for one."""
        raise Refused(refuse("sheet.not-for-this-game"))

    def ending(self, verdict: Verdict) -> Message:
        return say(f"ending.{verdict.reason}")

    def label(self, state: S, command: Command) -> Message:
        return Message(key_for("move", type(command)), self.arguments(state, command))

    def particulars(self, state: S, command: Command) -> list[Name]:
        """What could tell a move from another with the same label."""
        return [self.game.full_name(state, mark.kind, id) for mark, id in referred(command)]

    def heading(self, state: S, command: Command) -> Name | None:
        """What a move has in common with some others of its group, such as who makes it."""
        return None

    def tell(self, before: S, event: Event[S], after: S) -> Message | None:
        """An event as a sentence of the chronicle. One with no wording is passed over."""
        key = key_for("event", type(event))
        return (
            Message(key, self.arguments(after, event)) if self.translator("en").knows(key) else None
        )

    def subjects(self, state: S, what: msgspec.Struct) -> Iterable[str]:
        """The ids of what a command or event is about."""
        return [one for mark, id in referred(what) for one in self.related(state, mark.kind, id)]

    def related(self, state: S, kind: str, id: str) -> Iterable[str]:
        """A thing's id, and those of what it stands for: a card's city, a copy's design."""
        return (id,)

    def param_label(self, state: S, field: str) -> Message:
        return say(f"param.{field.rpartition('/')[2]}")

    def arguments(self, state: S, what: msgspec.Struct) -> dict[str, Any]:
        """The fields, with names for ids and for content. A list also gives `<field>_count`."""
        args: dict[str, Any] = {}
        for field, mark in marks(type(what)).items():
            held = getattr(what, field)
            many = type(held) in (tuple, dict)
            if many:
                args[f"{field}_count"] = len(held)
            if mark and many:
                args[field] = [self.game.full_name(state, mark.kind, id) for id in held]
            elif mark and held is not None:
                args[field] = self.game.full_name(state, mark.kind, held)
            elif not many:
                args[field] = getattr(held, "name", held)
        return args


AnyLens: TypeAlias = Lens[Any]
