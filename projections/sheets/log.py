"""How a sheet was read: the command that it comes to, and every guess on the way."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import msgspec

from domain.core.values import Command
from domain.core.words import Message, Name, say
from projections.sheets.lines import LONGEST_NAME, SourceLine
from projections.sheets.questions import Questions, SheetQuestion, options

RowValue: TypeAlias = int | str | bool | list[str] | None


class SheetRow(msgspec.Struct, frozen=True, kw_only=True):
    """One thing of the game, as the command would leave it.

    `lines` are those that list it. `guessed` names the values that neither the sheet nor the
    campaign gave.
    """

    kind: str
    id: str
    name: str
    new: bool
    lines: list[int]
    values: dict[str, RowValue]
    guessed: list[str]


class SheetLine(msgspec.Struct, frozen=True):
    """A line that is not empty, how it was read, and the ids of the rows that it lists."""

    number: int
    text: str
    reading: str
    ids: list[str]


class SheetNote(msgspec.Struct, frozen=True):
    """A guess, or something that was passed over, with the line and row that it is about."""

    kind: str
    text: str
    line: int | None
    id: str | None


class SheetReading(msgspec.Struct, frozen=True):
    """What a sheet comes to. Nothing is written until `command` is sent."""

    command: Command
    rows: list[SheetRow]
    lines: list[SheetLine]
    totals: dict[str, int | None]
    notes: list[SheetNote]
    questions: list[SheetQuestion]


class SheetLog:
    """Where a game's reader records how it read each line, and asks its questions."""

    def __init__(
        self, lines: Sequence[SourceLine], words: Callable[[Name], str], questions: Questions
    ) -> None:
        self._lines, self.words, self._questions = lines, words, questions
        self.ask = questions.ask
        self._readings = defaultdict[int, list[str]](list)
        self._ids = defaultdict[int, list[str]](list)
        self._notes: dict[SheetNote, None] = {}

    def read(self, line: SourceLine, reading: Message, id: str | None = None) -> None:
        self._readings[line.number].append(self.words(reading))
        if id and id not in self._ids[line.number]:
            self._ids[line.number].append(id)

    def note(
        self, kind: str, line: SourceLine | None = None, id: str | None = None, **args: Any
    ) -> None:
        """Worded by the key `sheet-note.<kind>`. With no `typed`, it quotes the line."""
        if line:
            args = {"typed": line.quoted, "line": str(line.number), **args}
        text = self.words(say(f"sheet-note.{kind}", **args))
        self._notes[SheetNote(kind, text, line.number if line else None, id)] = None

    def pass_over(self, line: SourceLine, kind: str = "title") -> None:
        self.read(line, say("sheet-line.passed-over"))
        self.note(kind, line)

    def is_title(self, line: SourceLine, *, sure: bool) -> bool:
        """Ask about a line that looks like a title or a sum, and pass it over if it is one."""
        choices = options("leave-out", "card")
        if self.ask("sheet.title", line.text, choices, "leave-out", line, sure=sure) == "card":
            return False
        self.pass_over(line)
        return True

    def reading(
        self, command: Command, rows: list[SheetRow], totals: dict[str, int | None]
    ) -> SheetReading:
        left_out = self.words(say("sheet-line.passed-over"))
        lines = [
            SheetLine(
                number, text, "; ".join(self._readings[number]) or left_out, self._ids[number]
            )
            for number, text in self._lines
        ]
        notes = sorted(self._notes, key=lambda note: (note.line is None, note.line or 0))
        return SheetReading(command, rows, lines, totals, notes, self._questions.asked)


def quoted(typed: Sequence[str]) -> list[str]:
    return [f"“{words[:LONGEST_NAME]}”" for words in typed]
