"""Options: the player must take one, and cannot take one whose needs or cost are unmet."""

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter.commands import ChooseOption
from domain.winter.effects import (
    Change,
    ChangeHelpless,
    Discard,
    Effect,
    Either,
    If,
    LoseDice,
    OnDice,
    Option,
    Recruit,
    Roll,
    UseDice,
    WithPlace,
    WithSurvivor,
)
from domain.winter.events.turn import CrossroadsDecided, DieLost, OptionTaken
from domain.winter.ids import COLONY
from domain.winter.reckoning import amount, holds
from domain.winter.rules.book import EFFECTS, RULES, Table, do
from domain.winter.rules.dice import HIGHEST, dice_for
from domain.winter.rules.resolving import can_do
from domain.winter.rules.supplies import TRACKS, discardable, track
from domain.winter.state import State
from domain.winter.steps import ResolveCrossroads, Scope, TakeOption
from domain.winter.variant import options_of
from domain.winter.zones import take_item


def can_pay(state: State, cost: Effect, scope: Scope) -> bool:
    match cost:
        case Change():
            return track(state, cost) + amount(state, cost.by, scope) >= 0
        case ChangeHelpless():
            tokens = state.unruly if cost.unruly else state.calm
            return -tokens <= amount(state, cost.by, scope) <= state.room(COLONY)
        case OnDice():
            return len(dice_for(state, cost)) >= amount(state, cost.count, scope)
        case Discard():
            return len(discardable(state, cost, scope)) >= amount(state, cost.count, scope)
    return can_do(state, cost, scope)


def _paid(state: State, cost: Effect, scope: Scope) -> State:
    """What is left for the next cost, so that two costs cannot count on the same thing."""
    match cost:
        case Change():
            return TRACKS[type(cost)](amount(state, cost.by, scope), scope.cause).evolve(state)
        case UseDice() | LoseDice():
            for face in dice_for(state, cost)[: amount(state, cost.count, scope)]:
                state = DieLost(face, scope.cause).evolve(state)
        case Discard():
            for item, spot in discardable(state, cost, scope)[: amount(state, cost.count, scope)]:
                state = take_item(state, item, spot)
    return state


def _narrowness(cost: Effect) -> int:
    match cost:
        case UseDice() | LoseDice():
            return HIGHEST if cost.die else cost.lowest_face - 1
        case Discard():
            return 2 if cost.item else 1 if cost.item_type else 0
    return 0


def _costs(option: Option) -> list[Effect]:
    """The narrowest first, so that no die or item chosen for one cost is missed by the next."""
    return sorted(option.cost, key=_narrowness, reverse=True)


def carry_out(play: Table, option: Option, scope: Scope) -> None:
    do(play, [*_costs(option), *option.effects], scope)


def barred(state: State, option: Option, scope: Scope) -> Refusal | None:
    """Why an option cannot be taken now."""
    if not option.solo:
        return refuse("option.not-in-solo")
    if not state.has_on(option.module):
        return refuse("option.module-off")
    if not holds(state, option.needs, scope):
        return refuse("option.needs-unmet")
    left = state
    for cost in _costs(option):
        if not can_pay(left, cost, scope):
            return refuse("option.cannot-pay")
        left = _paid(left, cost, scope)
    if not state.room(COLONY) and any(_adds_people(state, e, scope) for e in option.effects):
        return refuse("option.colony-full")


def barred_or_idle(state: State, option: Option, scope: Scope) -> Refusal | None:
    """Unlike a crossroads' option, an item or an ability must also change something."""
    if refusal := barred(state, option, scope):
        return refusal
    if not any(can_do(state, effect, scope) for effect in option.effects):
        return refuse("option.no-effect")


def _adds_people(state: State, effect: Effect, scope: Scope) -> bool:
    match effect:
        case Recruit():
            return True
        case ChangeHelpless():
            return amount(state, effect.by, scope) > 0
        case Roll():
            parts = effect.then + effect.otherwise
        case If():
            parts = effect.then if holds(state, effect.condition, scope) else effect.otherwise
        case WithSurvivor() | WithPlace():
            parts = effect.effects
        case _:
            return False
    return any(_adds_people(state, part, scope) for part in parts)


def on_offer(state: State, step: TakeOption | ResolveCrossroads) -> dict[int, Option]:
    """A card's options by their numbers. A crossroads is read as it stands now."""
    if isinstance(step, TakeOption):
        return dict(enumerate(step.options, 1))
    card = state.cards.crossroads.get(state.crossroads or "")
    return dict(enumerate(options_of(card), 1)) if card else {}


@EFFECTS.resolves
def offer_either(play: Table, effect: Either, scope: Scope) -> None:
    play.then(TakeOption(effect.options, scope))


@RULES.waits
def has_option(state: State, step: TakeOption | ResolveCrossroads) -> bool:
    """Even a lone option waits, so that the card is read before it takes effect."""
    return any(not barred(state, option, step.scope) for option in on_offer(state, step).values())


@RULES.performs
def pass_over(play: Table, step: ResolveCrossroads) -> None:
    if play.state.crossroads:
        play.emit(CrossroadsDecided(play.state.crossroads, None))


@RULES.offers
def offer_options(state: State, step: TakeOption | ResolveCrossroads) -> Offers:
    return map(ChooseOption, on_offer(state, step))


@RULES.checks(TakeOption, ResolveCrossroads)
def check_option(state: State, command: ChooseOption) -> Refusal | None:
    step = state.agenda[0]
    assert isinstance(step, TakeOption | ResolveCrossroads)
    options = on_offer(state, step)
    if command.option not in options:
        return refuse("option.no-such", count=len(options))
    return barred(state, options[command.option], step.scope)


@RULES.performs
def take_option(play: Table, command: ChooseOption) -> None:
    step = play.state.agenda[0]
    assert isinstance(step, TakeOption | ResolveCrossroads)
    option = on_offer(play.state, step)[command.option]
    play.done()
    if isinstance(step, ResolveCrossroads) and play.state.crossroads:
        play.emit(CrossroadsDecided(play.state.crossroads, command.option))
    else:
        play.emit(OptionTaken(command.option, step.scope.cause))
    carry_out(play, option, step.scope)
