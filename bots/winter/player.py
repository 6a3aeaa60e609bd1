"""A cautious player: food, the crisis and the entrances come first."""

from functools import partial

from bots.winter.answers import score_answer
from bots.winter.outlook import Look, Outlook
from bots.winter.turn import score_action
from domain.core.values import Command
from domain.winter.commands import BeginGame, EndTurn, KeepSurvivors
from projections.moves import Moves
from projections.winter.board import WinterBoard
from projections.winter.legacy import WinterLegacy


class WinterBot:
    def choose(self, moves: Moves, look: Look) -> Command:
        commands = [move.command for move in moves.items]
        match commands:
            case [KeepSurvivors(survivors=offered), *_]:
                return _draft(look("board"), len(offered))
            case [only]:
                return only
            case [BeginGame(), *_]:
                return _next_game(commands, look("legacy"))
        score = score_action if EndTurn() in commands else score_answer
        return max(commands, key=partial(score, Outlook(look)))


def _draft(board: WinterBoard, count: int) -> KeepSurvivors:
    """The best searchers, who are also fair fighters."""
    best = sorted(board.draft, key=lambda survivor: 2 * survivor.search + survivor.attack)
    return KeepSurvivors(tuple(survivor.id for survivor in best[:count]))


def _next_game(commands: list[Command], legacy: WinterLegacy) -> BeginGame:
    """The objective tried least often, with the most modules."""
    tries = {objective.id: len(objective.attempts) for objective in legacy.objectives}
    games = [command for command in commands if isinstance(command, BeginGame)]
    return min(games, key=lambda game: (tries[game.objective], -len(game.modules)))
