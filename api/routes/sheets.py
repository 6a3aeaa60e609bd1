"""Lists as people keep them, read into a command."""

from typing import Annotated

from litestar import Controller, Response, post
from litestar.di import NamedDependency
from litestar.params import RawBody

from api.auth import may_play
from api.dependencies import Viewing
from api.shapes import TIMELINE, in_query
from projections.sheets.log import SheetReading
from projections.sheets.reader import read_sheet

Answers = Annotated[
    list[str] | None,
    in_query(
        "An answer, as a question's id, a colon and an option's id. Repeat it for each.",
        ["marked-0123456789:leave-out"],
    ),
]
Guess = Annotated[bool, in_query("Take the likely answer to every other question.", True)]


class SheetController(Controller):
    path = TIMELINE
    tags = ["sheets"]

    @post(
        "/sheets",
        status_code=200,
        guards=[may_play],
        opt={"takes": "text/csv"},
        sync_to_thread=True,
    )
    def read_sheet(
        self,
        viewing: NamedDependency[Viewing],
        body: RawBody,
        answer: Answers = None,
        guess: Guess = False,
    ) -> Response[SheetReading]:
        """Read a pasted list.

        The body is a deck's cities or a box's cards: text with any separator, JSON, or an `.xlsx`
        or `.ods` workbook. Nothing is written: check the `notes`, then send the `command`. A list
        that leaves a doubt gets a 422 with `questions`. Send it again with the answers.
        """
        lens, state = viewing.lens, viewing.frame.state
        answers = {id: option for id, _, option in (one.partition(":") for one in answer or ())}
        reading = read_sheet(lens, state, body, viewing.translate, answers, guess=guess)
        return viewing.tagged(reading)
