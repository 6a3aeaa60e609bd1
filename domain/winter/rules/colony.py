"""The colony phase: food, waste, the crisis, zombies, the main objective and the round track."""

from typing import Literal

from domain.core.rulebook import Offers
from domain.core.words import Refusal
from domain.winter.commands import EndTurn, JudgeGoal
from domain.winter.conditions import Condition
from domain.winter.corrections import REMOVED, Spot
from domain.winter.effects import AddZombies, ChangeNoise, ChangeRounds
from domain.winter.events.campaign import GoalMet
from domain.winter.events.colony import (
    CrisisResolved,
    FoodChanged,
    FoodFellShort,
    NoiseTossed,
    StarvationChanged,
)
from domain.winter.events.items import ItemMoved
from domain.winter.events.turn import TurnEnded
from domain.winter.figures import CRISIS_BONUS_MARGIN, OBJECTIVE_PLAYERS, WASTE_PER_MORALE
from domain.winter.ids import COIN
from domain.winter.reckoning import (
    crisis_score,
    food_due,
    holds,
    noise_muffled,
    objective_scope,
    secret_scope,
    zombies_due,
)
from domain.winter.rules.book import RULES, Table, change_morale, do, end_game
from domain.winter.state import State
from domain.winter.steps import (
    BeginRound,
    Cause,
    CheckObjective,
    CheckSecret,
    CheckWaste,
    EndRound,
    Horde,
    PayFood,
    ResolveCrisis,
    Scope,
    TossNoise,
    Turn,
)

NOISE = Scope(Cause("noise"))


@RULES.offers
def offer_end(state: State, step: Turn) -> Offers:
    yield EndTurn()


@RULES.checks(Turn)
def check_end_turn(state: State, command: EndTurn) -> Refusal | None:
    return None


@RULES.performs
def end_turn(play: Table, command: EndTurn) -> None:
    play.done()
    play.emit(TurnEnded(len(play.state.unused)))
    play.then(PayFood(), CheckWaste(), ResolveCrisis(), Horde(), CheckObjective(), EndRound())


@RULES.performs
def pay_food(play: Table, step: PayFood) -> None:
    due, food = food_due(play.state), play.state.food
    if due > food:
        play.emit(FoodFellShort(due, food), StarvationChanged(1, Cause("food")))
        change_morale(play, -play.state.starvation, Cause("starvation"))
    elif due:
        play.emit(FoodChanged(-due, Cause("food")))


@RULES.performs
def check_waste(play: Table, step: CheckWaste) -> None:
    change_morale(play, -(len(play.state.waste) // WASTE_PER_MORALE), Cause("waste"))


@RULES.performs
def resolve_crisis(play: Table, step: ResolveCrisis) -> None:
    if play.state.crisis is None:
        return
    crisis = play.state.cards.crises[play.state.crisis]
    score, scope = crisis_score(play.state), Scope(Cause("crisis", crisis=crisis.id))
    averted = score >= OBJECTIVE_PLAYERS
    play.emit(CrisisResolved(crisis.id, score, OBJECTIVE_PLAYERS, averted))
    given = play.state.contributions
    play.emit(*(ItemMoved(item, Spot("crisis"), REMOVED, scope.cause) for item in given))
    if not averted:
        do(play, crisis.failure, scope)
    elif score >= OBJECTIVE_PLAYERS + CRISIS_BONUS_MARGIN:
        change_morale(play, 1, scope.cause)
        do(play, crisis.bonus, scope)


@RULES.performs
def horde(play: Table, step: Horde) -> None:
    """All arrivals are counted before any is placed, and the noise comes last."""
    state, board = play.state, play.state.cards.board()
    muffled = {place: noise_muffled(state, place) for place in board}
    do(play, [ChangeNoise(-n, place=place) for place, n in muffled.items() if n], NOISE)
    arrivals = [AddZombies(zombies_due(state, place), place=place) for place in board]
    do(play, [batch for batch in arrivals if batch.count], Scope(Cause("population")))
    play.then(*(TossNoise(place) for place in board if state.sites[place].noise))


@RULES.performs
def toss_noise(play: Table, step: TossNoise) -> None:
    if play.state.sites[step.place].noise:
        zombie = play.roll("noise", "coin", COIN) == "zombie"
        play.emit(NoiseTossed(step.place, zombie))
        do(play, [AddZombies(place=step.place)] if zombie else [], NOISE)
        play.then(step)


def _goal(
    state: State, step: CheckObjective | CheckSecret
) -> tuple[Literal["main", "secret"], Condition | None, Scope]:
    if isinstance(step, CheckObjective):
        return "main", state.cards.objectives[state.objective].goal, objective_scope(state)
    secret = state.cards.secrets.get(state.secret or "")
    return "secret", secret.goal if secret else None, secret_scope()


@RULES.waits
def table_must_judge(state: State, step: CheckObjective | CheckSecret) -> bool:
    which, goal, _ = _goal(state, step)
    return goal is None and which not in state.achieved


@RULES.offers
def offer_judgement(state: State, step: CheckObjective | CheckSecret) -> Offers:
    return JudgeGoal(met=False), JudgeGoal(met=True)


@RULES.checks(CheckObjective, CheckSecret)
def check_judge_goal(state: State, command: JudgeGoal) -> Refusal | None:
    return None


@RULES.performs
def judge_goal(play: Table, command: JudgeGoal) -> None:
    step = play.state.agenda[0]
    assert isinstance(step, CheckObjective | CheckSecret)
    play.done()
    _conclude(play, step, command.met)


@RULES.performs
def check_goal(play: Table, step: CheckObjective | CheckSecret) -> None:
    which, goal, scope = _goal(play.state, step)
    _conclude(play, step, which in play.state.achieved or holds(play.state, goal, scope))


def _conclude(play: Table, step: CheckObjective | CheckSecret, met: bool) -> None:
    which, _, scope = _goal(play.state, step)
    if met and which not in play.state.achieved:
        play.emit(GoalMet(which, scope.cause))
    if which == "secret":
        end_game(play, "both-objectives" if met else "secret-unmet")
    if met:
        play.then(CheckSecret())


@RULES.performs
def end_round(play: Table, step: EndRound) -> None:
    do(play, [ChangeRounds(-1)], Scope(Cause("round")))
    play.then(BeginRound())
