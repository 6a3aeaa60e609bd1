"""Resolving an effect: whom or where it falls on, what it leaves to the player, then the deed."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import astuple, replace

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter.commands import Answer, CarryOn, ChoosePlace, ChooseSurvivor
from domain.winter.corrections import Correction
from domain.winter.effects import (
    AtPlace,
    Discard,
    Dismantle,
    Effect,
    Fortify,
    GainDice,
    If,
    KillZombies,
    Manual,
    MoveZombies,
    OnDice,
    OnSurvivor,
    Recruit,
    Roll,
    Salvage,
    WithPlace,
    WithSurvivor,
)
from domain.winter.events.turn import SpareDieRolled
from domain.winter.reckoning import amount, holds, places_among, scope_of
from domain.winter.rules.book import EFFECTS, RULES, Choice, Table, do, roll_die, together
from domain.winter.state import State
from domain.winter.steps import AwaitTable, Do, Scope

ONE_BY_ONE = (
    Recruit,
    KillZombies,
    MoveZombies,
    Fortify,
    Dismantle,
    GainDice,
    OnDice,
    Salvage,
    Discard,
)
"""Effects with a choice, a draw or a roll for each piece."""
FOR_EVERY_PIECE = ("survivor", "place", "origin")
"""The choices that are made once, however many pieces the effect has."""


def survivors_for(state: State, effect: OnSurvivor, scope: Scope) -> list[str]:
    """Those on whom an effect could fall."""
    if effect.survivor or effect.who in ("subject", "leader"):
        one = effect.survivor or (state.leader if effect.who == "leader" else scope.survivor)
        return [one] if one and one in state.group else []
    places = places_among(state, effect.place, effect.among, scope)
    present = [id for id in sorted(state.group) if state.group[id].place in places]
    if effect.who == "pick":
        return [id for id in present if _works(state, replace(effect, survivor=id), scope)]
    if effect.who == "everyone" or not present:
        return present
    influence = {id: state.cards.survivors[id].influence for id in present}
    extreme = min(influence.values()) if effect.who == "lowest" else max(influence.values())
    return [id for id in present if influence[id] == extreme]


def places_for(state: State, effect: AtPlace, scope: Scope) -> list[str]:
    """Where an effect could happen."""
    if effect.place or effect.where == "here":
        return places_among(state, effect.place, "here", scope)
    board = state.cards.board()
    if effect.where == "pick":
        return [place for place in board if _works(state, replace(effect, place=place), scope)]
    return board[1:]


def _targeted(state: State, effect: Effect | Correction, scope: Scope) -> Iterator[Any]:
    """The effect with each target that it could have."""
    if isinstance(effect, OnSurvivor):
        yield from (replace(effect, survivor=id) for id in survivors_for(state, effect, scope))
    elif isinstance(effect, AtPlace):
        yield from (replace(effect, place=place) for place in places_for(state, effect, scope))
    else:
        yield effect


def _detail(state: State, effect: Any, scope: Scope) -> Choice | None:
    ask = EFFECTS.details.get(type(effect))
    return ask(state, effect, scope) if ask else None


def _works(state: State, effect: Any, scope: Scope) -> bool:
    test = EFFECTS.tests.get(type(effect))
    if amount(state, getattr(effect, "count", 1), scope) < 1:
        return False
    if test and not test(state, effect, scope):
        return False
    detail = _detail(state, effect, scope)
    return detail is None or bool(detail.values)


def can_do(state: State, effect: Effect, scope: Scope) -> bool:
    """Whether an effect would change anything."""
    return any(_works(state, each, scope) for each in _targeted(state, effect, scope))


def _lacks_target(effect: Effect | Correction) -> bool:
    if isinstance(effect, OnSurvivor):
        return effect.survivor is None
    return isinstance(effect, AtPlace) and effect.place is None


def open_choice(state: State, step: Do) -> Choice | None:
    """The next field of an effect that is the player's to fill."""
    effect, scope = step.effect, step.scope
    if not _lacks_target(effect):
        doable = any(_works(state, each, scope) for each in _targeted(state, effect, scope))
        return _detail(state, effect, scope) if doable else None
    if isinstance(effect, OnSurvivor) and effect.who != "everyone":
        return Choice("survivor", ChooseSurvivor, survivors_for(state, effect, scope))
    if isinstance(effect, AtPlace) and effect.where == "pick":
        return Choice("place", ChoosePlace, places_for(state, effect, scope))
    return None


@RULES.waits
def needs_choice(state: State, step: Do) -> bool:
    choice = open_choice(state, step)
    return choice is not None and len(choice.values) > 1


@RULES.performs
def resolve(play: Table, step: Do) -> None:
    state, effect, scope = play.state, step.effect, step.scope
    if choice := open_choice(state, step):
        if choice.values:
            _fill(play, step, choice.field, choice.values[0])
    elif isinstance(effect, AtPlace) and effect.place is None and effect.where == "random":
        face = roll_die(play, "spare-die")
        play.emit(SpareDieRolled(face, scope.cause))
        do(play, [replace(effect, place=state.cards.board()[face])], scope)
    elif _lacks_target(effect):
        together(play, [Do(each, scope) for each in _targeted(state, effect, scope)])
    elif any(_works(state, each, scope) for each in _targeted(state, effect, scope)):
        first, *rest = _pieces(state, effect, scope)
        EFFECTS.resolvers[type(effect)](play, first, scope)
        do(play, rest, scope)


def _pieces(state: State, effect: Effect | Correction, scope: Scope) -> list[Any]:
    """The effect's first piece, and then the rest of it."""
    if isinstance(effect, ONE_BY_ONE) and (count := amount(state, effect.count, scope)) > 1:
        return [replace(effect, count=1), replace(effect, count=count - 1)]
    return [effect]


def _fill(play: Table, step: Do, field: str, value: Any) -> None:
    whole = field in FOR_EVERY_PIECE
    first, *rest = [step.effect] if whole else _pieces(play.state, step.effect, step.scope)
    do(play, [replace(first, **{field: value}), *rest], step.scope)


@RULES.offers
def answers(state: State, step: Do) -> Offers:
    choice = open_choice(state, step)
    if choice and len(choice.values) > 1:
        yield from map(choice.answer, choice.values)


@RULES.checks(Do)
def check_answer(state: State, command: Answer) -> Refusal | None:
    step = state.agenda[0]
    assert isinstance(step, Do)
    if command not in answers(state, step):
        return refuse("choice.not-offered")


@RULES.performs
def answer(play: Table, command: Answer) -> None:
    step = play.state.agenda[0]
    assert isinstance(step, Do)
    choice = open_choice(play.state, step)
    assert choice
    play.done()
    _fill(play, step, choice.field, astuple(command)[0])


@EFFECTS.resolves
def with_survivor(play: Table, effect: WithSurvivor, scope: Scope) -> None:
    theirs = scope_of(play.state, scope.cause, effect.survivor)
    do(play, effect.effects, replace(scope, survivor=theirs.survivor, place=theirs.place))


@EFFECTS.resolves
def with_place(play: Table, effect: WithPlace, scope: Scope) -> None:
    do(play, effect.effects, replace(scope, place=effect.place))


@EFFECTS.resolves
def branch(play: Table, effect: If, scope: Scope) -> None:
    do(play, effect.then if holds(play.state, effect.condition, scope) else effect.otherwise, scope)


@EFFECTS.resolves
def roll(play: Table, effect: Roll, scope: Scope) -> None:
    face = roll_die(play, "spare-die")
    play.emit(SpareDieRolled(face, scope.cause))
    effects = effect.then if face >= effect.lowest_face else effect.otherwise
    do(play, effects, replace(scope, roll=face))


@EFFECTS.resolves
def leave_to_table(play: Table, effect: Manual, scope: Scope) -> None:
    play.then(AwaitTable(scope, effect))


RULES.always_waits(AwaitTable)


@RULES.offers
def offer_carry_on(state: State, step: AwaitTable) -> Offers:
    yield CarryOn()


@RULES.checks(AwaitTable)
def check_carry_on(state: State, command: CarryOn) -> Refusal | None:
    return None


@RULES.performs
def carry_on(play: Table, command: CarryOn) -> None:
    play.done()
