"""Playing: the moves on offer, commands, undo and redo."""

from functools import partial
from typing import Annotated, Any, Literal

import msgspec
from litestar import Controller, Response, get
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta

from api.auth import play
from api.dependencies import Viewing, Writing
from api.inputs import Input, require_one
from api.move_params import require_listed_values, with_params
from api.problems import malformed
from api.shapes import TIMELINE, Note, Position, WriteAnswer, in_path, in_query
from domain.core.frame import AnyFrame
from domain.core.moves import Move
from domain.core.values import Command
from domain.core.words import Refused, refuse, say
from ledger.limits import MOST_BATCHED
from ledger.timeline import Timeline
from projections.moves import FilledMove, Moves, filled_move, move_id
from projections.registry import AnyCommand

MoveId = Annotated[str, in_path("The id of a listed move.", "5f1c0a9be2d4")]
Params = Annotated[
    str, in_query("A JSON object, as when the move is played.", '{"cubes": 2}', max_length=4_000)
]


class CommandRequest(Input, frozen=True):
    """One of: a `command`, the id of a listed `move`, or several `commands`, all or none.

    `params` replace a listed move's default values. Each key is the `field` of one of its params.
    """

    command: AnyCommand | None = None
    move: Annotated[str, Meta(max_length=100, examples=["5f1c0a9be2d4"])] | None = None
    params: Annotated[dict[str, Any], Meta(examples=[{"cubes": 2}])] = {}
    commands: (
        Annotated[tuple[AnyCommand, ...], Meta(min_length=1, max_length=MOST_BATCHED)] | None
    ) = None
    note: Note | None = None


class UndoRequest(Input, frozen=True):
    """How far back: one write, a `scope`, or `to` a position."""

    scope: Annotated[Literal["write", "turn", "game"], Meta(examples=["turn"])] | None = None
    to: Position | None = None
    note: Note | None = None


class RedoRequest(Input, frozen=True):
    """A redo. Its only field is an optional note."""

    note: Note | None = None


def _move(timeline: Timeline, frame: AnyFrame, id: str | None) -> Move:
    for move in timeline.offer(frame).moves:
        if move_id(move.command) == id:
            return move
    raise Refused(refuse("command.no-such-move", id=id and id[:100]))


def _command_of_move(timeline: Timeline, id: str | None, params: dict[str, Any]) -> Command:
    return with_params(_move(timeline, timeline.head, id), params)


class PlayController(Controller):
    path = TIMELINE
    tags = ["play"]

    @get("/moves", sync_to_thread=True)
    def list_moves(self, viewing: NamedDependency[Viewing]) -> Response[Moves]:
        """List the moves.

        Who must decide what, and each command that would be accepted exactly as listed. A client
        that only picks from this list can play a whole campaign. A finished campaign lists none.
        """
        return viewing.show("moves")

    @get("/moves/{move:str}", opt={"problems": ["refused"]}, sync_to_thread=True)
    def fill_move(
        self, viewing: NamedDependency[Viewing], move: MoveId, params: Params = "{}"
    ) -> Response[FilledMove]:
        """Fill a move in.

        The command that a move with params becomes, with its label, help and warning. It plays
        nothing, so a form can ask as often as it changes.
        """
        listed = _move(viewing.timeline, viewing.frame, move)
        if not listed.params:
            raise Refused(refuse("command.nothing-to-fill"))
        try:
            values = msgspec.json.decode(params, type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            raise malformed("params", say("input.not-an-object")) from None
        command = with_params(listed, values)
        require_listed_values(listed, values)
        lens, state = viewing.lens, viewing.frame.state
        return viewing.tagged(filled_move(lens, state, command, viewing.translate))

    @play("/commands")
    def send_command(
        self, writing: NamedDependency[Writing], data: JSONBody[CommandRequest]
    ) -> Response[WriteAnswer]:
        """Play a move.

        The command is checked, its cards are drawn, and one entry records all that followed. Where
        it defines a card or a place, a `Text` may be a string, and `id` and `at` may be left out.
        """
        require_one(command=data.command, move=data.move is not None, commands=data.commands)
        if data.params and data.move is None:
            raise malformed("move", say("input.missing-field"))
        timeline, writer = writing.timeline, writing.writer(data.note)
        if data.commands:
            waiting = iter(data.commands)

            def next_command(frame: AnyFrame) -> Command | None:
                typed = next(waiting, None)
                return writing.spelled_out(frame.state, typed) if typed else None

            return writing.answer(timeline.play_many(next_command, writer), WriteAnswer)
        command = (
            writing.spelled_out(timeline.head.state, data.command)
            if data.command
            else partial(_command_of_move, timeline, data.move, data.params)
        )
        return writing.answer(timeline.play(command, writer), WriteAnswer)

    @play("/undo")
    def undo(
        self, writing: NamedDependency[Writing], data: JSONBody[UndoRequest]
    ) -> Response[WriteAnswer]:
        """Undo.

        Takes back the newest command or whole amendment; or goes back to the start of the turn, to
        before the game, or to a position. Nothing is erased, and the same cards will come again.
        """
        if data.scope and data.to:
            require_one(scope=data.scope, to=data.to)
        written = writing.timeline.undo(writing.writer(data.note), data.scope or "write", data.to)
        return writing.answer(written, WriteAnswer)

    @play("/redo")
    def redo(
        self, writing: NamedDependency[Writing], data: JSONBody[RedoRequest]
    ) -> Response[WriteAnswer]:
        """Redo.

        Puts back what the last undo took away, as long as nothing else has been written since.
        """
        return writing.answer(writing.timeline.redo(writing.writer(data.note)), WriteAnswer)
