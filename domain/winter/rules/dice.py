"""The unused dice: spending food on them, and the effects that gain, use or change them."""

from collections.abc import Callable, Iterator

from domain.core.moves import Move, Number, Pick
from domain.core.rulebook import Offers
from domain.core.values import Command
from domain.core.words import Refusal, refuse
from domain.winter.commands import ChooseDie, SpendFood
from domain.winter.effects import GainDice, LoseDice, OnDice, RaiseDice, Reroll, UseDice
from domain.winter.events.colony import FoodChanged
from domain.winter.events.turn import ActionTaken, DieChanged, DieGained, DieLost, DieUsed
from domain.winter.ids import FACES
from domain.winter.reckoning import amount
from domain.winter.rules.book import ACTION, EFFECTS, RULES, Choice, Table, happen, roll_die
from domain.winter.state import State
from domain.winter.steps import Scope, Turn

HIGHEST = len(FACES)


def check_die(state: State, die: str, needs: int = 1) -> Refusal | None:
    face = int(die)
    if face not in state.unused:
        if face in state.used:
            return refuse("die.already-used", die=face, left=len(state.unused), unused=state.unused)
        return refuse("die.not-in-pool", die=face, left=len(state.unused), unused=state.unused)
    if face < needs:
        return refuse("die.too-low", die=face, needs=needs)


def with_a_die(state: State, needs: int, command: Callable[[str], Command]) -> Iterator[Move]:
    """A command with the lowest die that will do, and the others as a parameter."""
    faces = tuple(str(face) for face in sorted(set(state.unused)) if face >= needs)
    if faces:
        yield Move(command(faces[0]), (Pick("die", "face", faces),) if faces[1:] else ())


@RULES.offers
def offer_food(state: State, step: Turn) -> Offers:
    for face in sorted(set(state.unused)):
        most = min(state.food, HIGHEST - face)
        yield Move(SpendFood(str(face)), (Number("food", 1, most),) if most > 1 else ())


@RULES.checks(Turn)
def check_spend_food(state: State, command: SpendFood) -> Refusal | None:
    if refusal := check_die(state, command.die):
        return refusal
    if not 1 <= command.food <= state.food:
        return refuse("food.not-enough", food=state.food)
    if int(command.die) + command.food > HIGHEST:
        return refuse("die.highest-face", face=HIGHEST)


@RULES.performs
def spend_food(play: Table, command: SpendFood) -> None:
    face = int(command.die)
    happen(play, ActionTaken("spent-food", None, None))
    play.emit(FoodChanged(-command.food, ACTION), DieChanged(face, face + command.food, ACTION))


def dice_for(state: State, effect: OnDice) -> list[int]:
    """The unused dice that an effect may take."""
    highest = HIGHEST - 1 if isinstance(effect, RaiseDice) else HIGHEST
    faces = (face for face in state.unused if effect.lowest_face <= face <= highest)
    return [face for face in faces if effect.die in (None, str(face))]


@EFFECTS.works
def has_dice(state: State, effect: UseDice | LoseDice | Reroll | RaiseDice, scope: Scope) -> bool:
    return bool(dice_for(state, effect))


@EFFECTS.asks
def which_die(
    state: State, effect: UseDice | LoseDice | Reroll | RaiseDice, scope: Scope
) -> Choice | None:
    if effect.die is None:
        faces = dice_for(state, effect)
        takes_all = amount(state, effect.count, scope) >= len(faces)
        if takes_all and isinstance(effect, UseDice | LoseDice):
            faces = faces[:1]
        return Choice("die", ChooseDie, [str(face) for face in sorted(set(faces))])


@EFFECTS.resolves
def change_die(play: Table, effect: UseDice | LoseDice | Reroll | RaiseDice, scope: Scope) -> None:
    face = dice_for(play.state, effect)[0]
    match effect:
        case UseDice():
            play.emit(DieUsed(face, scope.cause))
        case LoseDice():
            play.emit(DieLost(face, scope.cause))
        case Reroll():
            play.emit(DieChanged(face, roll_die(play, "extra-die"), scope.cause))
        case RaiseDice():
            play.emit(DieChanged(face, face + 1, scope.cause))


@EFFECTS.resolves
def gain_die(play: Table, effect: GainDice, scope: Scope) -> None:
    face = int(effect.die) if effect.die else roll_die(play, "extra-die")
    play.emit(DieGained(face, scope.cause))
