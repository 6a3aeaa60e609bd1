"""A round up to the player's turn: the crisis, the dice and frostbite."""

from msgspec.structs import replace

from domain.winter.effects import Hurt
from domain.winter.events.colony import CrisisRevealed
from domain.winter.events.turn import DiceRolled, RoundBegan, TurnBegan
from domain.winter.figures import PLAYER_DICE, ROLLED_AGAIN_FROM
from domain.winter.rules.book import (
    RULES,
    Table,
    draw_card,
    happen,
    roll_die,
    take_reactions,
    together,
)
from domain.winter.steps import (
    BeginRound,
    BeginTurn,
    Cause,
    Do,
    RevealCrisis,
    RollDice,
    Scope,
    Turn,
)


@RULES.performs
def begin_round(play: Table, step: BeginRound) -> None:
    play.emit(RoundBegan(play.state.round + 1))
    play.then(RevealCrisis(), RollDice(PLAYER_DICE + len(play.state.group)), BeginTurn(), Turn())


@RULES.performs
def reveal_crisis(play: Table, step: RevealCrisis) -> None:
    if play.state.piles["crisis"] and not play.state.crisis:
        play.emit(CrisisRevealed(draw_card(play, "crisis")))


@RULES.performs
def roll_dice(play: Table, step: RollDice) -> None:
    """Low faces stay. Each high face is rolled once more, and the second face stands."""
    low = tuple(face for face in step.first if face < ROLLED_AGAIN_FROM)
    if len(step.first) < step.count:
        play.then(replace(step, first=(*step.first, roll_die(play, "action-die"))))
    elif len(low + step.second) < step.count:
        play.then(replace(step, second=(*step.second, roll_die(play, "second-roll"))))
    else:
        play.emit(DiceRolled(step.first, step.second, tuple(sorted(low + step.second))))


@RULES.performs
def begin_turn(play: Table, step: BeginTurn) -> None:
    happen(play, TurnBegan())
    group = play.state.group
    frostbitten = [id for id in sorted(group) if "frostbite" in group[id].tokens]
    wounds = [Do(Hurt(survivor=id), Scope(Cause("frostbite"))) for id in frostbitten]
    together(play, [*wounds, *take_reactions(play)])
