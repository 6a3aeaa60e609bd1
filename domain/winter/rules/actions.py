"""What a survivor does on the board: move, attack, barricade, clean and attract."""

from functools import partial

from domain.core.moves import Move, Number
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter.commands import Attack, Attract, Barricade, CleanWaste, MoveSurvivor
from domain.winter.effects import Clean, Fortify, KillZombies, MoveZombies, Travel
from domain.winter.events.turn import ActionTaken, DieUsed
from domain.winter.figures import CARDS_CLEANED, ZOMBIES_ATTRACTED
from domain.winter.ids import COLONY
from domain.winter.reckoning import scope_of, threshold
from domain.winter.rules.book import ACTION, RULES, Table, do, happen
from domain.winter.rules.dice import check_die, with_a_die
from domain.winter.state import State
from domain.winter.steps import Turn


def check_in_play(state: State, survivor: str) -> Refusal | None:
    if survivor not in state.group:
        return refuse("survivor.not-in-play", survivor=state.cards.survivors[survivor].name)


def _check_entrance(state: State, command: Attack | Barricade) -> Refusal | None:
    if refusal := check_in_play(state, command.survivor):
        return refusal
    entrances = state.entrances(state.group[command.survivor].place)
    if command.entrance not in (None, *entrances):
        return refuse("entrance.no-such", count=len(entrances))


@RULES.offers
def offer_actions(state: State, step: Turn) -> Offers:
    board = state.cards.board()
    beset = [place for place in board if state.beset_entrances(place)]
    for survivor in sorted(state.group):
        needs = threshold(state, "attack", survivor)
        yield from with_a_die(state, needs, partial(Attack, survivor))
        yield from with_a_die(state, 1, partial(Barricade, survivor))
        yield from with_a_die(state, 1, partial(CleanWaste, survivor))
        for place in beset:
            for move in with_a_die(state, 1, partial(Attract, survivor, origin=place)):
                yield Move(move.command, (*move.params, Number("count", 1, ZOMBIES_ATTRACTED)))
        yield from (MoveSurvivor(survivor, place) for place in board)


@RULES.checks(Turn)
def check_move(state: State, command: MoveSurvivor) -> Refusal | None:
    if refusal := check_in_play(state, command.survivor):
        return refusal
    member, place = state.group[command.survivor], state.cards.places[command.to].name
    if member.moved:
        return refuse("move.once-a-turn", survivor=state.cards.survivors[command.survivor].name)
    if member.place == command.to:
        return refuse("move.already-there", place=place)
    if not state.room(command.to):
        return refuse("move.no-room", place=place)


@RULES.performs
def move(play: Table, command: MoveSurvivor) -> None:
    scope = scope_of(play.state, ACTION, command.survivor)
    do(play, [Travel(to=command.to, own_move=True)], scope)


@RULES.checks(Turn)
def check_attack(state: State, command: Attack) -> Refusal | None:
    if refusal := _check_entrance(state, command):
        return refusal
    place = state.group[command.survivor].place
    if not any(command.entrance in (None, number) for number in state.beset_entrances(place)):
        return refuse("attack.no-zombie")
    return check_die(state, command.die, threshold(state, "attack", command.survivor))


@RULES.performs
def attack(play: Table, command: Attack) -> None:
    scope = scope_of(play.state, ACTION, command.survivor)
    play.emit(DieUsed(int(command.die), ACTION))
    happen(play, ActionTaken("attacked", scope.survivor, scope.place))
    do(play, [KillZombies(entrance=command.entrance)], scope)


@RULES.checks(Turn)
def check_barricade(state: State, command: Barricade) -> Refusal | None:
    if refusal := _check_entrance(state, command):
        return refusal
    place = state.group[command.survivor].place
    if not any(command.entrance in (None, number) for number in state.open_entrances(place)):
        return refuse("entrance.full")
    return check_die(state, command.die)


@RULES.performs
def barricade(play: Table, command: Barricade) -> None:
    play.emit(DieUsed(int(command.die), ACTION))
    do(play, [Fortify(entrance=command.entrance)], scope_of(play.state, ACTION, command.survivor))


@RULES.checks(Turn)
def check_clean(state: State, command: CleanWaste) -> Refusal | None:
    if refusal := check_in_play(state, command.survivor):
        return refusal
    if state.group[command.survivor].place != COLONY:
        return refuse("clean.at-the-colony")
    if not state.waste:
        return refuse("clean.no-waste")
    return check_die(state, command.die)


@RULES.performs
def clean(play: Table, command: CleanWaste) -> None:
    play.emit(DieUsed(int(command.die), ACTION))
    happen(play, ActionTaken("cleaned", command.survivor, COLONY))
    do(play, [Clean(CARDS_CLEANED)], scope_of(play.state, ACTION, command.survivor))


@RULES.checks(Turn)
def check_attract(state: State, command: Attract) -> Refusal | None:
    if refusal := check_in_play(state, command.survivor):
        return refusal
    place = state.group[command.survivor].place
    if not 1 <= command.count <= ZOMBIES_ATTRACTED:
        return refuse("attract.how-many", most=ZOMBIES_ATTRACTED)
    if command.origin == place:
        return refuse("attract.from-elsewhere")
    if not state.beset_entrances(command.origin):
        return refuse("attract.no-zombie", place=state.cards.places[command.origin].name)
    if not state.open_entrances(place):
        return refuse("entrance.full")
    return check_die(state, command.die)


@RULES.performs
def attract(play: Table, command: Attract) -> None:
    scope = scope_of(play.state, ACTION, command.survivor)
    play.emit(DieUsed(int(command.die), ACTION))
    happen(play, ActionTaken("attracted", scope.survivor, scope.place))
    do(play, [MoveZombies(command.count, command.origin)], scope)
