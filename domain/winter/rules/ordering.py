"""Effects that coincide. The player orders them, and is asked only if the order could matter."""

from collections.abc import Iterator

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter import effects as e
from domain.winter.commands import ChooseFirst
from domain.winter.corrections import Correction
from domain.winter.events.people import TAKING
from domain.winter.figures import FATAL_TOKENS
from domain.winter.reckoning import held_ability
from domain.winter.rules.book import RULES, Table
from domain.winter.state import State
from domain.winter.steps import Coincide, Do, React, Scope

Stake = tuple[str, int]
"""Something that an effect touches, and which way. Pushes the same way add up in any order."""

UP, DOWN, EITHER_WAY = 1, -1, 0
ANYTHING: Stake = ("anything", EITHER_WAY)
Bodily = e.Hurt | e.Heal | e.Kill | e.Dismiss
LOCAL = (e.AddZombies, e.Fortify, e.Dismantle, e.ChangeNoise, e.DrawItems, e.LookAtItems, e.Fetch)


def _stakes(state: State, effect: e.Effect | Correction, scope: Scope) -> Iterator[Stake]:
    if not isinstance(getattr(effect, "count", 1), int):
        yield ANYTHING
    match effect:
        case e.Change(by=int(by)):
            yield type(effect).__name__, UP if by > 0 else DOWN
        case e.Roll():
            for part in effect.then + effect.otherwise:
                yield from _stakes(state, part, scope)
        case _ if isinstance(effect, Bodily) and (effect.survivor or effect.who == "subject"):
            if (survivor := effect.survivor or scope.survivor or "") in state.group:
                yield from _bodily_stakes(state, effect, survivor, scope)
        case e.GainDice() | e.OnDice():
            yield "dice", UP if isinstance(effect, e.GainDice) else EITHER_WAY
        case e.Clean():
            yield "waste", DOWN
        case _ if isinstance(effect, LOCAL) and effect.place:
            yield f"place/{effect.place}", EITHER_WAY
            if isinstance(effect, e.AddZombies):
                yield e.ChangeMorale.__name__, DOWN
        case _:
            yield ANYTHING


def _bodily_stakes(state: State, effect: Bodily, survivor: str, scope: Scope) -> Iterator[Stake]:
    member = state.group[survivor]
    yield f"tokens/{survivor}", DOWN if isinstance(effect, e.Heal) else UP
    deeds = {"died"} if isinstance(effect, e.Kill) else set()
    if isinstance(effect, e.Hurt):
        deeds.add(TAKING[effect.token])
        if isinstance(effect.count, int) and len(member.tokens) + effect.count >= FATAL_TOKENS:
            deeds.add("died")
    if "died" in deeds or isinstance(effect, e.Dismiss):
        yield from ((f"life/{survivor}", DOWN), (f"place/{member.place}", DOWN))
    if "died" in deeds:
        yield e.ChangeMorale.__name__, DOWN
    # A crossroads falls on its latest match, but none is drawn between turns.
    if scope.cause.rule not in ("crisis", "objective"):
        triggers = (state.cards.crossroads[id].after for id in state.stock["crossroads"])
        awaited = deeds & {after.what for after in triggers if after}
        yield from ((f"latest/{deed}", EITHER_WAY) for deed in awaited)


def _stakes_of(state: State, step: Do | React) -> set[Stake]:
    if isinstance(step, Do):
        return set(_stakes(state, step.effect, step.scope))
    ability = held_ability(state, step.ability, step.holder)
    if ability is None or ability.id in state.spent:
        return set()
    stakes = {stake for part in ability.effects for stake in _stakes(state, part, step.scope)}
    if ability.needs or ability.cost:
        stakes.add(ANYTHING)
    if ability.once_per:
        stakes.add((f"ability/{ability.id}", EITHER_WAY))
    if step.holder:
        stakes.add((f"life/{step.holder}", UP))
    return stakes


def _clash(ours: set[Stake], theirs: set[Stake]) -> bool:
    return any(
        ANYTHING in (one, other) or (one[0] == other[0] and one[1] * other[1] <= 0)
        for one in ours
        for other in theirs
    )


def contested(state: State, step: Coincide) -> list[int]:
    """The numbers of the steps whose place in the order could matter. Twins count once."""
    stakes = {step.steps.index(each): _stakes_of(state, each) for each in step.steps}
    return [
        index + 1
        for index, ours in stakes.items()
        if any(_clash(ours, theirs) for other, theirs in stakes.items() if other != index)
    ]


@RULES.waits
def order_matters(state: State, step: Coincide) -> bool:
    return 1 in contested(state, step)


@RULES.offers
def offer_firsts(state: State, step: Coincide) -> Offers:
    return map(ChooseFirst, contested(state, step) if order_matters(state, step) else ())


@RULES.checks(Coincide)
def check_first(state: State, command: ChooseFirst) -> Refusal | None:
    step = state.agenda[0]
    assert isinstance(step, Coincide)
    if command not in offer_firsts(state, step):
        return refuse("choice.not-offered")


@RULES.performs
def choose_first(play: Table, command: ChooseFirst) -> None:
    step = play.state.agenda[0]
    assert isinstance(step, Coincide)
    play.done()
    _begin_with(play, step, command.number)


@RULES.performs
def take_as_listed(play: Table, step: Coincide) -> None:
    _begin_with(play, step, 1)


def _begin_with(play: Table, step: Coincide, number: int) -> None:
    rest = list(step.steps)
    play.then(rest.pop(number - 1))
    if rest:
        play.then(Coincide(tuple(rest)))
