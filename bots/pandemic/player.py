"""Which question the bot is being asked, and who answers it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from bots.pandemic import upkeep
from bots.pandemic.events import best_event
from bots.pandemic.memory import Memory
from bots.pandemic.outlook import Outlook
from bots.pandemic.turn import act
from domain.core.values import Command
from domain.pandemic import commands as do
from projections.lens import ViewName
from projections.moves import Moves
from projections.pandemic.board import Board
from projections.pandemic.legacy import Legacy

Look: TypeAlias = Callable[[ViewName], Any]

PLAYERS = 2
MOST_COMMANDS = 40
"""In one turn. A pack may have a free action that can be taken for ever."""


@dataclass
class _Turn:
    key: tuple[str | None, int, int]
    legacy: Legacy
    commands: int = 0


class PandemicBot:
    """Plays one prologue and then the campaign, from the listed moves and the views alone."""

    def __init__(self) -> None:
        self._memory = Memory()
        self._turn: _Turn | None = None

    def choose(self, moves: Moves, look: Look) -> Command:
        first = moves.items[0].command
        if moves.waiting_for != "choice":
            return first
        board: Board = look("board")
        self._memory.watch(board)
        if any(isinstance(move.command, do.EndActions) for move in moves.items):
            return self._take_turn(moves, board, look)
        view = Outlook(moves, board, look("legacy"), self._memory)
        match first:
            case do.StartGame():
                return do.StartGame(PLAYERS, prologue=board.label is None and first.prologue)
            case do.StockGrid():
                return upkeep.stock(view)
            case do.TakeCharacter():
                return upkeep.take_character(view)
            case do.Discard():
                return best_event(view, hand_is_full=True) or upkeep.discard(view)
            case do.TakeScar():
                return upkeep.take_scar(view)
            case do.PickOption():
                # It cannot weigh a story, so different campaigns get different answers.
                return moves.items[board.player_deck % len(moves.items)].command
        return upkeep.spend(view) if view.offered(do.FinishUpdates) else first

    def _take_turn(self, moves: Moves, board: Board, look: Look) -> Command:
        # The legacy view is long, so it is read once a turn, and again after a recon.
        turn = (board.label, board.turn, sum(len(place.sites) for place in board.places))
        if self._turn is None or self._turn.key != turn:
            self._turn = _Turn(turn, look("legacy"))
        self._turn.commands += 1
        if self._turn.commands > MOST_COMMANDS:
            return do.EndActions(through=True)
        view = Outlook(moves, board, self._turn.legacy, self._memory)
        return best_event(view) or act(view)
