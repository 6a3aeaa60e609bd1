"""What a list leaves in doubt is asked about, and the next request brings the answers."""

from collections.abc import Callable, Collection, Mapping
from hashlib import blake2b
from typing import Any

import msgspec

from domain.core.words import Name, Refusal, Refused, refuse, say
from projections.sheets.lines import SourceLine

MOST_QUESTIONS = 500


class SheetOption(msgspec.Struct, frozen=True):
    """One answer to a question. A `spoiler` names something from a box's later months."""

    id: str
    name: str
    spoiler: bool


class SheetQuestion(msgspec.Struct, frozen=True, kw_only=True):
    """Something in a list that could be read in several ways.

    Answer it with the query `answer=<id>:<option's id>`. The `id` depends on what was typed, so it
    stays the same when other lines change. `answer` is the option that was used. While it is null,
    the question is open and the list is refused.
    """

    id: str
    rule: str
    line: int | None
    text: str
    options: list[SheetOption]
    likely: str
    answer: str | None


class RefusedWithQuestions(Refused):
    """A list's refusal, with the questions whose answers may lift it."""

    def __init__(self, refusal: Refusal, questions: list[SheetQuestion]) -> None:
        super().__init__(refusal)
        self.questions = questions


class Questions:
    """A reader asks here, and goes on with the likely answer where none was given.

    So one reading finds every question. `sure` marks one that needs no answer, but can be given
    another. With `guess`, the caller takes every likely answer.
    """

    def __init__(
        self, words: Callable[[Name], str], answers: Mapping[str, str], *, guess: bool
    ) -> None:
        self._words, self._answers, self._guess = words, answers, guess
        self._asked: dict[str, tuple[SheetQuestion, Refusal]] = {}

    def ask(
        self,
        rule: str,
        about: str,
        options: Mapping[str, Name],
        likely: str,
        line: SourceLine | None = None,
        *,
        sure: bool = False,
        spoilers: Collection[str] = (),
        **args: Any,
    ) -> str:
        """The id of an option. A rule asks once `about` each thing, at the first line with it."""
        digest = blake2b(about.encode(), digest_size=5).hexdigest()
        id = f"{rule.removeprefix('sheet.')}-{digest}"
        if id not in self._asked:
            if len(self._asked) == MOST_QUESTIONS:
                self._asked.clear()
                raise Refused(refuse("sheet.too-many-questions", most=MOST_QUESTIONS))
            refusal = line.refused(rule, **args).refusal if line else refuse(rule, **args)
            answer = self._answers.get(id, likely if sure or self._guess else None)
            question = SheetQuestion(
                id=id,
                rule=rule,
                line=line.number if line else None,
                text=self._words(refusal),
                options=[
                    SheetOption(one, self._words(name), one in spoilers)
                    for one, name in options.items()
                ],
                likely=likely,
                answer=answer if answer in options else None,
            )
            self._asked[id] = question, refusal
        question, _ = self._asked[id]
        return question.answer or question.likely

    @property
    def asked(self) -> list[SheetQuestion]:
        return [question for question, _ in self._in_order()]

    @property
    def first_open(self) -> Refusal | None:
        return next((refusal for one, refusal in self._in_order() if one.answer is None), None)

    def _in_order(self) -> list[tuple[SheetQuestion, Refusal]]:
        return sorted(self._asked.values(), key=lambda pair: pair[0].line or 0)


def options(*ids: str) -> dict[str, Name]:
    """Options that are worded by the keys `sheet-option.<id>`."""
    return {id: say(f"sheet-option.{id}") for id in ids}
