"""What a move loses for good, or leaves unspent."""

from collections.abc import Iterable

from domain.core.values import Command
from domain.core.words import Message, say
from domain.pandemic import commands as c
from domain.pandemic import effects, names
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.content import Effect, If
from domain.pandemic.state import State
from domain.pandemic.steps import TeamChoice
from projections.teaching import Sentences


def warning_for(state: State, command: Command) -> Sentences:
    match command:
        case c.EndActions() if state.actions_left:
            return (say("warning.actions", n=state.actions_left),)
        case c.FinishUpdates() if state.units:
            return (say("warning.units", n=state.units),)
    # Whatever a prologue marks or destroys comes back.
    return () if state.month == PROLOGUE else _lost_for_good(state, command)


def _lost_for_good(state: State, command: Command) -> Sentences:
    match command:
        case c.Produce(system_wide=True):
            card = state.cards[command.card]
            return (say("warning.box", left=max(0, card.boxes - card.marks - 1)),)
        case c.PlayEvent():
            event = state.events[state.cards[command.card].event or ""]
            destroyed = None if event.rationed else say("warning.event", card=event.name)
            return (destroyed, *_losses(event.effects))
        case c.TakeAction():
            action = state.actions[command.action]
            last = say("warning.last-use") if action.uses == 1 else None
            return (last, *_losses(action.effects))
        case c.PickOption() if isinstance(step := state.agenda[0], TeamChoice):
            option = next(one for one in step.choice.options if one.id == command.option)
            return _losses(option.effects)
        case c.LockDown():
            return (say("warning.lock-down", card=names.name(state, "card", command.card)),)
        case c.TakeScar(over=str(perk)):
            return (say("warning.covered", perk=state.perks[perk].name),)
    return ()


def _losses(done: Iterable[Effect]) -> list[Message]:
    return [say(f"warning.{kind}") for kind in dict.fromkeys(_kinds_lost(done))]


def _kinds_lost(done: Iterable[Effect]) -> Iterable[str]:
    for effect in done:
        match effect:
            case effects.MoveCards(to="destroyed"):
                yield "cards"
            case effects.RetireCharacter():
                yield "character"
            case effects.RemovePlace() | effects.Unlink():
                yield "map"
            case effects.ShiftPopulation() if effect.by < 0 or effect.to == 0:
                yield "population"
            case effects.Expose() | effects.ScratchBox() | effects.GiveScar():
                yield "exposure"
            case If():
                yield from _kinds_lost(effect.then + effect.otherwise)
