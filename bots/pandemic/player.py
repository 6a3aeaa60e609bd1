"""Which question the bot is being asked, and who answers it."""

from collections.abc import Callable
from typing import Any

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

PLAYERS = 2


class PandemicBot:
    """Plays one prologue and then the campaign, from the listed moves and the views alone."""

    def __init__(self) -> None:
        self._memory = Memory()
        self._legacy: Legacy | None = None
        self._read_at: object = None

    def choose(self, moves: Moves, look: Callable[[ViewName], Any]) -> Command:
        first = moves.items[0].command
        if moves.waiting_for != "choice":
            return first
        board: Board = look("board")
        self._memory.watch(board)
        view = Outlook(moves, board, self._read_legacy(board, look), self._memory)
        if view.offered(do.EndActions):
            return best_event(view) or act(view)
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

    def _read_legacy(self, board: Board, look: Callable[[ViewName], Any]) -> Legacy:
        """The view is long, and within a game only a package, at a site or not, changes much."""
        sites = sum(len(place.sites) for place in board.places)
        now = (board.label, sites, board.active) if board.phase == "turn" else board.position
        if self._legacy is None or now != self._read_at:
            self._legacy, self._read_at = look("legacy"), now
        return self._legacy
