"""What a player is likely to look for among the moves, and not find."""

from collections.abc import Iterator, Sequence

from domain.core.values import Command
from domain.core.words import say
from domain.pandemic import commands as c
from domain.pandemic.rules.added_actions import cannot_take
from domain.pandemic.rules.paying import city_cards, payment
from domain.pandemic.rules.traits import perks_of, stock_left
from domain.pandemic.state import State
from domain.pandemic.steps import Act, Spend
from projections.teaching import Wish


def wishes(state: State, listed: Sequence[Command]) -> Iterator[Wish]:
    step = state.agenda[0]
    if isinstance(step, Act) and state.actions_left and state.me.at:
        basic = _actions(state)
    elif isinstance(step, Spend) and state.units:
        basic = _purchases(state)
    else:
        return
    kinds = set(map(type, listed))
    yield from (Wish(say(f"wish.{name}"), one) for name, one in basic if type(one) not in kinds)
    taken = {one.action for one in listed if isinstance(one, c.TakeAction)}
    yield from _added(state, taken, buying=isinstance(step, Spend))


def _actions(state: State) -> Iterator[tuple[str, Command]]:
    here, colour = state.here, state.places[state.here].colour
    yield "build", c.Build(tuple(city_cards(state, colour)))
    yield "make", c.MakeSupplies()
    yield "deliver", c.Deliver(1)
    for card in state.me.hand:
        if state.cards[card].kind == "produce":
            yield "produce", c.Produce(card)
            break
    for site in state.sites:
        if site.place == here and site.package not in state.packages:
            paid = payment(state, site.cards, site.colour, site.different)
            yield "recon", c.Recon(site.package, paid)


def _purchases(state: State) -> Iterator[tuple[str, Command]]:
    for city in filter(state.is_forsaken, state.cities):
        yield "restore", c.RestoreCity(city)
        break
    abilities = [one for one in state.perks.values() if one.kind == "ability"]
    prices = [(one.cost, one.id) for one in abilities if stock_left(state, one) > 0]
    living = [id for id in state.roster if not state.characters[id].dead]
    if prices and living:
        yield "ability", c.BuyAbility(min(prices)[1], living[0])


def _added(state: State, taken: set[str], *, buying: bool) -> Iterator[Wish]:
    """One that waits on a condition is left out: its refusal could not say which."""
    perks = (None,) if buying else (None, *perks_of(state, state.active))
    for id, action in sorted(state.actions.items()):
        if id in taken or bool(action.units) != buying or action.perk not in perks:
            continue
        if action.uses != 0 and not action.when and (command := _attempt(state, id)):
            yield Wish(action.name, command)


def _attempt(state: State, id: str) -> Command | None:
    """None where only a target is lacking, of which the rules would name a field."""
    action, pay = state.actions[id], tuple[str, ...]()
    if action.cards and not action.units:
        colour = state.places[state.here].colour if action.colour == "local" else action.colour
        pay = payment(state, action.cards, colour, action.different)
    if action.aim == "nothing" or len(pay) < action.cards or cannot_take(state, action):
        return c.TakeAction(action=id, pay=pay)
    return None
