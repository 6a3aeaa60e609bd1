"""Games that the table records only in part, and ends by saying how they went."""

from domain.core.moves import Distribute, Move, Pick
from domain.core.rulebook import Offers
from domain.core.values import Step
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import RecordResult
from domain.pandemic.events.board import BoardRecorded
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.winning import complete, end_game, objectives_in_play
from domain.pandemic.state import State
from domain.pandemic.steps import Reckon

rules.always_waits(Reckon)


def _unrecorded(state: State) -> bool:
    return state.in_play and state.detail != "actions"


@rules.offers
def results(state: State, step: Step) -> Offers:
    if _unrecorded(state):
        figures, goals = state.figures, tuple(goal.id for goal in objectives_in_play(state))
        room = dict.fromkeys(state.chart.grid, figures.plague_limit)
        params = (
            Distribute("plague", "place", room, figures.incident_limit, exact=False),
            Pick("centres", "place", tuple(state.cities), 0, figures.centres),
            Pick("objectives", "objective", goals, 0, len(goals)),
        )
        yield from (Move(RecordResult(result), params) for result in ("won", "lost"))


@rules.checks(Step)
def check_result(state: State, command: RecordResult) -> Refusal | None:
    if not _unrecorded(state):
        return refuse("result.recorded-in-full")
    if not all(0 <= cubes <= state.figures.plague_limit for cubes in command.plague.values()):
        return refuse("result.plague", most=state.figures.plague_limit)
    centres = set(command.centres)
    if len(centres) > state.figures.centres or not all(map(state.is_city, centres)):
        return refuse("result.centres", most=state.figures.centres)


@rules.performs
def record_result(play: Play, command: RecordResult) -> None:
    plague = {place: cubes for place, cubes in sorted(command.plague.items()) if cubes}
    play.emit(BoardRecorded(plague, tuple(sorted(set(command.centres)))))
    for goal in objectives_in_play(play.state):
        if goal.id in command.objectives and goal.id not in play.state.completed:
            complete(play, goal, "recorded")
    end_game(play, command.result, "recorded")
