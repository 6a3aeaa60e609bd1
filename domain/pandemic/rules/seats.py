"""Who plays whom, and who begins."""

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import TakeCharacter, TakeWorker
from domain.pandemic.events.characters import PawnPlaced
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.state import State
from domain.pandemic.steps import Gap, HandLimit, PickFirstPlayer, Seat, StartTurn


def _free_characters(state: State) -> list[str]:
    return [id for id in state.roster if not state.characters[id].dead and not state.seat_of(id)]


def _seat(state: State) -> str:
    step = state.agenda[0]
    assert isinstance(step, Seat)
    return step.player


@rules.waits
def has_no_pawn(state: State, step: Seat) -> bool:
    return state.players[step.player].at is None


@rules.offers
def seats(state: State, step: Seat) -> Offers:
    yield from map(TakeCharacter, state.roster)
    yield from map(TakeWorker, state.chart.grid)


@rules.checks(Seat)
def check_character(state: State, command: TakeCharacter) -> Refusal | None:
    if state.players[_seat(state)].worker:
        return refuse("seat.worker-returns")
    if command.character not in _free_characters(state):
        return refuse("seat.not-free", character=state.characters[command.character].name)


@rules.performs
def take_character(play: Play, command: TakeCharacter) -> None:
    home = play.state.characters[command.character].home
    play.emit(PawnPlaced(_seat(play.state), command.character, home))


@rules.checks(Seat)
def check_worker(state: State, command: TakeWorker) -> Refusal | None:
    if not state.players[_seat(state)].worker and _free_characters(state):
        return refuse("seat.characters-first")
    if state.is_city(command.haven) or command.haven not in state.chart.grid:
        return refuse("seat.haven-only")


@rules.performs
def take_worker(play: Play, command: TakeWorker) -> None:
    play.emit(PawnPlaced(_seat(play.state), None, command.haven))


@rules.performs
def pick_first_player(play: Play, step: PickFirstPlayer) -> None:
    state = play.state
    first = (
        play.roll("first-player", "player", state.players) if state.detail == "actions" else "p1"
    )
    play.then(HandLimit(), Gap(), StartTurn(first))
