"""What a move loses for good, or leaves unspent."""

from collections.abc import Iterable

from domain.core.values import Command
from domain.core.words import say
from domain.winter import commands as c
from domain.winter.effects import Dismiss, Effect, Kill, KillHelpless, WithPlace, WithSurvivor
from domain.winter.reckoning import held_ability
from domain.winter.rules.options import on_offer
from domain.winter.state import State
from domain.winter.steps import Bitten, CheckObjective, ResolveCrossroads, TakeOption
from projections.teaching import Sentences
from projections.winter.teaching.help import fits_the_crisis
from projections.winter.teaching.round_end import certainties


def warning_for(state: State, command: Command) -> Sentences:
    step = state.agenda[0]
    match command:
        case c.EndTurn():
            wasted = say("warning.dice", n=len(state.unused)) if state.unused else None
            return (*certainties(state), wasted)
        case c.Contribute() if not fits_the_crisis(state, command.item):
            return (say("warning.wrong-type", item=state.cards.items[command.item].name),)
        case c.FaceBite(roll=False) if isinstance(step, Bitten):
            return (say("warning.dies", who=state.cards.survivors[step.survivor].name),)
        case c.JudgeGoal(met=True) if isinstance(step, CheckObjective):
            return (say("warning.ends"),)
        case c.UseAbility() if ability := held_ability(state, command.ability, command.survivor):
            once = say("warning.once") if ability.once_per == "game" else None
            return (once, *_deaths(ability.cost + ability.effects))
        case c.PlayItem():
            option = state.cards.items[command.item].options[command.option - 1]
            return _deaths(option.cost + option.effects)
        case c.ChooseOption() if isinstance(step, TakeOption | ResolveCrossroads):
            option = on_offer(state, step)[command.option]
            return _deaths(option.cost + option.effects)
    return ()


def _deaths(effects: Iterable[Effect]) -> Sentences:
    return (say("warning.survivor"),) if _costs_a_life(effects) else ()


def _costs_a_life(effects: Iterable[Effect]) -> bool:
    """For certain, and not only on some roll or condition, which the label spells out."""
    return any(
        isinstance(effect, Kill | Dismiss | KillHelpless)
        or (isinstance(effect, WithSurvivor | WithPlace) and _costs_a_life(effect.effects))
        for effect in effects
    )
