"""What each move does and costs, here and now."""

from collections.abc import Hashable
from typing import Any

from domain.core.filing import ByKind
from domain.core.values import Command
from domain.core.words import Message, Name, say
from domain.pandemic import commands as c
from domain.pandemic import names
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.rules.centres import build_price
from domain.pandemic.rules.exposure import is_dangerous
from domain.pandemic.rules.links import link_cubes
from domain.pandemic.rules.movement import drives_free, owes_toll
from domain.pandemic.rules.supplies import delivers_free, shortfalls
from domain.pandemic.rules.traits import trait, working_perks
from domain.pandemic.state import State
from domain.pandemic.steps import TeamChoice, Toll
from projections.language import key_for
from projections.pandemic.teaching.things import costs, price, text_of
from projections.pandemic.wording import for_anyone
from projections.teaching import Sentences

ACTION, FREE = say("cost.action"), say("cost.free")


def help_for(state: State, command: Command) -> Sentences:
    return _help(command, state)


def _own(command: Command, **args: Hashable) -> Message:
    return say(key_for("help", type(command)), **args)


def _card(state: State, id: str) -> Name:
    return names.name(state, "card", id)


@ByKind
def _help(command: Any, state: State) -> Sentences:
    """Unless a function below adds figures, a move's help is its sentence in `help.ftl`."""
    return (_own(command),)


@_help.register
def _for_an_action(
    command: c.Summon | c.Share | c.HandOver | c.SendSupply, state: State
) -> Sentences:
    return (ACTION, _own(command))


@_help.register
def _for_nothing(command: c.Pull | c.PickUp | c.Transfer, state: State) -> Sentences:
    return (FREE, _own(command))


@_help.register
def _start(command: c.StartGame, state: State) -> Sentences:
    closes_prologue = state.month == PROLOGUE and not command.prologue
    return (
        _own(command, prologue=command.prologue),
        say("help.prologue-closes") if closes_prologue else None,
    )


@_help.register
def _stock(command: c.StockGrid, state: State) -> Sentences:
    return (_own(command, n=state.figures.setup_infections),)


@_help.register
def _character(command: c.TakeCharacter, state: State) -> Sentences:
    character = state.characters[command.character]
    perks = [state.perks[id] for id in working_perks(character)]
    return (
        _own(command, home=names.name(state, "place", character.home)),
        *(say("about.named", name=for_anyone(one.name), text=text_of(one)) for one in perks),
    )


def _leaving(state: State) -> Sentences:
    risks = [say("help.toll")] if owes_toll(state) else []
    for id, places in state.placed.items():
        if state.pieces[id].exposes_on_leaving and state.here in places:
            return [*risks, say("help.exposed-leaving")]
    return risks


def _arriving(state: State, place: str) -> Sentences:
    there = say("help.there", cubes=state.supplies.get(place, 0))
    return (there, say("help.exposed-there")) if is_dangerous(state, place) else (there,)


@_help.register
def _along_a_link(command: c.Drive | c.Relay, state: State) -> Sentences:
    free = isinstance(command, c.Drive) and drives_free(state)
    return (FREE if free else ACTION, *_leaving(state), *_arriving(state, command.to))


@_help.register
def _sail(command: c.Sail, state: State) -> Sentences:
    cost = say("cost.action-and-card", card=_card(state, command.card))
    return (cost, *_leaving(state), *_arriving(state, state.cards[command.card].city or ""))


@_help.register
def _far(command: c.Charter | c.Run, state: State) -> Sentences:
    cost = say("cost.action-and-card", card=_card(state, command.card))
    return (cost, _own(command), *_leaving(state))


@_help.register
def _make(command: c.MakeSupplies, state: State) -> Sentences:
    cubes = min(state.stockpile, max(1, 1 + trait(state, "made_cubes")))
    return (ACTION, _own(command, cubes=cubes, stockpile=state.stockpile))


@_help.register
def _produce(command: c.Produce, state: State) -> Sentences:
    room = sum(shortfalls(state, system_wide=command.system_wide).values())
    return (
        say("cost.action-and-card", card=_card(state, command.card)),
        _own(command, everywhere=command.system_wide, cubes=min(room, state.stockpile)),
    )


@_help.register
def _deliver(command: c.Deliver, state: State) -> Sentences:
    there = state.supplies.get(command.to or state.here, 0)
    return (FREE if delivers_free(state) else ACTION, _own(command, cubes=there))


@_help.register
def _swap(command: c.SwapCard, state: State) -> Sentences:
    return (say("cost.action-and-card", card=_card(state, command.card)), _own(command))


@_help.register
def _build(command: c.Build, state: State) -> Sentences:
    cards, colour = build_price(state, command.with_cubes), state.places[state.here].colour
    parts = [
        say("amount.actions", n=1),
        say("amount.cards", n=cards, colour=colour, different=False),
    ]
    if command.with_cubes:
        parts.append(say("amount.cubes", n=trait(state, "build_with_cubes")))
    return (costs(*parts), _own(command, moves=command.move is not None))


@_help.register
def _recon(command: c.Recon, state: State) -> Sentences:
    cards = say("amount.cards", n=len(command.cards), colour=None, different=False)
    return (costs(say("amount.actions", n=1), cards), _own(command))


@_help.register
def _link(command: c.BuildLink, state: State) -> Sentences:
    parts = [say("amount.actions", n=1), say("amount.cubes", n=link_cubes(state, command.by))]
    return (costs(*parts), _own(command))


@_help.register
def _event(command: c.PlayEvent, state: State) -> Sentences:
    event = state.events[state.cards[command.card].event or ""]
    return (text_of(event), _own(command), None if event.effects else say("about.by-hand"))


@_help.register
def _added(command: c.TakeAction, state: State) -> Sentences:
    action = state.actions[command.action]
    return (price(action), text_of(action), None if action.effects else say("about.by-hand"))


@_help.register
def _lock_down(command: c.LockDown, state: State) -> Sentences:
    return (_own(command, card=_card(state, command.card)),)


@_help.register
def _end(command: c.EndActions, state: State) -> Sentences:
    hits = 0 if state.quiet_nights else state.infection_rate
    return (
        _own(command, cards=state.figures.cards_drawn, hits=hits),
        None if command.through else say("help.pausing"),
        say("help.exposed-here") if is_dangerous(state, state.here) else None,
    )


@_help.register
def _discard(command: c.Discard, state: State) -> Sentences:
    return (_own(command, toll=isinstance(state.agenda[0], Toll)),)


@_help.register
def _scar(command: c.TakeScar, state: State) -> Sentences:
    return (text_of(state.perks[command.scar]), _own(command))


@_help.register
def _option(command: c.PickOption, state: State) -> Sentences:
    step = state.agenda[0]
    assert isinstance(step, TeamChoice)
    option = next(one for one in step.choice.options if one.id == command.option)
    return (option.text or _own(command),)


def _purchase(state: State, cost: int) -> Message:
    return say("cost.units-of", units=cost, held=state.units)


@_help.register
def _raise(command: c.RaisePopulation, state: State) -> Sentences:
    now = state.places[command.place].population
    return (_purchase(state, state.figures.raise_cost), _own(command, now=now, to=now + 1))


@_help.register
def _restore(command: c.RestoreCity, state: State) -> Sentences:
    return (_purchase(state, state.figures.restore_cost), _own(command))


@_help.register
def _upgrade(command: c.BuyAbility | c.BuySticker, state: State) -> Sentences:
    perk = state.perks[command.ability if isinstance(command, c.BuyAbility) else command.sticker]
    return (_purchase(state, perk.cost), text_of(perk))
