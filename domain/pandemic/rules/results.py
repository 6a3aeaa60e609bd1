"""Games that the table records only in part, and ends by saying how they went."""

from collections.abc import Iterator

from domain.core.moves import Distribute, Move, Param, Pick
from domain.core.rulebook import Offers
from domain.core.values import Step
from domain.core.words import Refusal, matching, refuse, unknown
from domain.pandemic import names
from domain.pandemic.commands import RecordResult
from domain.pandemic.content import Piece
from domain.pandemic.events.board import BoardRecorded, PiecesChanged
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.winning import complete, end_game, objectives_in_play
from domain.pandemic.state import State
from domain.pandemic.steps import Reckon

rules.always_waits(Reckon)


def _board_is_owed(state: State) -> bool:
    """It still is after a concession, since the game-end updates need it."""
    return isinstance(state.agenda[0], Reckon) or (state.in_play and state.detail != "actions")


def _params(state: State) -> Iterator[Param]:
    figures, grid = state.figures, state.chart.grid
    room = dict.fromkeys(grid, figures.plague_limit)
    yield Distribute("plague", "place", room, figures.incident_limit, exact=False)
    yield Pick("centres", "place", tuple(state.cities), least=0, most=figures.centres)
    goals = tuple(goal.id for goal in objectives_in_play(state))
    yield Pick("objectives", "objective", goals, least=0, most=len(goals))
    for id, piece in state.pieces_in_use.items():
        room = dict.fromkeys(grid, piece.limit)
        yield Distribute(f"pieces/{id}", "place", room, piece.stock, exact=False)


@rules.offers
def results(state: State, step: Step) -> Offers:
    if _board_is_owed(state):
        pieces = {id: state.placed.get(id, {}) for id in state.pieces_in_use}
        params = tuple(_params(state))
        yield Move(RecordResult("won", pieces=pieces), params)
        yield Move(RecordResult("lost", pieces=pieces), params)


@rules.checks(Step)
def check_result(state: State, command: RecordResult) -> Refusal | None:
    if not _board_is_owed(state):
        return refuse("result.recorded-in-full")
    if state.verdict and state.verdict.result != command.result:
        return refuse("result.already-ended", result=state.verdict.result)
    if not all(0 <= cubes <= state.figures.plague_limit for cubes in command.plague.values()):
        return refuse("result.plague", most=state.figures.plague_limit)
    centres = set(command.centres)
    if len(centres) > state.figures.centres or not all(map(state.is_city, centres)):
        return refuse("result.centres", most=state.figures.centres)
    for id, typed in command.pieces.items():
        if isinstance(standing := _standing(state, state.pieces[id], typed), Refusal):
            return standing


def _standing(state: State, piece: Piece, typed: dict[str, int]) -> dict[str, int] | Refusal:
    """Where the pieces of one kind stand, by the ids of the locations."""
    places, standing = names.things(state, "place"), {}
    for name, count in typed.items():
        found = [name] if name in state.places else matching(name, places)
        if len(found) != 1:
            return unknown(name, places)
        standing[found[0]] = count
    counts = standing.values()
    if sum(counts) > piece.stock or not all(0 <= count <= piece.limit for count in counts):
        return refuse("result.pieces", piece=piece.name, limit=piece.limit, stock=piece.stock)
    return standing


@rules.performs
def record_result(play: Play, command: RecordResult) -> None:
    state = play.state
    plague = {place: cubes for place, cubes in sorted(command.plague.items()) if cubes}
    play.emit(BoardRecorded(plague, tuple(sorted(set(command.centres)))))
    for id, typed in sorted(command.pieces.items()):
        had, has = state.placed.get(id, {}), _standing(state, state.pieces[id], typed)
        assert not isinstance(has, Refusal)
        for place in sorted({*had, *has}):
            if by := has.get(place, 0) - had.get(place, 0):
                play.emit(PiecesChanged(id, place, by, "recorded"))
    for goal in objectives_in_play(state):
        if goal.id in command.objectives and goal.id not in state.completed:
            complete(play, goal, "recorded")
    if state.in_play:
        end_game(play, command.result, "recorded")
    play.done()
