"""A sheet, from its bytes to a command that the rules accept."""

from collections.abc import Callable, Mapping
from typing import Any

from domain.core.values import canonical
from domain.core.words import Name, Refused, refuse
from projections.lens import AnyLens
from projections.sheets.files import text_of
from projections.sheets.lines import lines_of
from projections.sheets.log import SheetLog, SheetReading
from projections.sheets.questions import Questions, RefusedWithQuestions

LARGEST_COMMAND = 200_000
"""In bytes: it must still fit in a request when a client has written it out with spaces."""


def read_sheet(
    lens: AnyLens,
    state: Any,
    data: bytes,
    words: Callable[[Name], str],
    answers: Mapping[str, str],
    *,
    guess: bool = False,
) -> SheetReading:
    """Raises `RefusedWithQuestions` while a question is open, and for what cannot be read."""
    questions = Questions(words, answers, guess=guess)
    try:
        lines = lines_of(text_of(data, questions))
        reading = lens.read_sheet(state, lines, SheetLog(lines, words, questions))
        if len(canonical(reading.command)) > LARGEST_COMMAND:
            raise Refused(refuse("sheet.too-much"))
        refusal = questions.first_open or lens.game.rules.check(state, reading.command)
    except Refused as refused:
        # It may come from a likely answer that is wrong, so an open question goes first.
        refusal = questions.first_open or refused.refusal
    if refusal:
        raise RefusedWithQuestions(refusal, questions.asked)
    return reading
