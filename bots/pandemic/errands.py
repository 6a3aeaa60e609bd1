"""What is worth going somewhere for: supplies, and the deeds that objectives ask for."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec

from bots.pandemic.effects import aimed
from bots.pandemic.outlook import ACTION, Outlook, spare_cubes
from bots.pandemic.roads import FAR
from bots.pandemic.tasks import Task, workable
from domain.core.values import Command
from domain.pandemic import commands as do
from domain.pandemic.calendar import DECEMBER, PROLOGUE
from domain.pandemic.content import Action
from domain.pandemic.effects import ShiftPieces
from domain.pandemic.ids import Colour
from domain.pandemic.rules.traits import perks_of
from domain.pandemic.state import Card, State

CUBE = 0.33
MOST_DELIVERED = 6


class Errand(msgspec.Struct, gc=False):
    """Bring `cubes` to a place and do some deeds there. With none, the errand is to stay there."""

    place: str
    worth: float
    deeds: tuple[Command, ...]
    actions: float = 1
    cubes: int = 0
    keeping: tuple[str, ...] = ()
    """The cards that must not be spent on the way."""


def cube_in_hand(nth: int) -> float:
    """What the nth carried cube is worth: a large load is slow to get rid of."""
    return CUBE if nth < 3 else 2.5 * CUBE / nth


def _load(carried: int, more: int) -> float:
    return sum([cube_in_hand(carried + nth) for nth in range(1, more + 1)])


def supply_errands(view: Outlook) -> Iterator[Errand]:
    state, carried, here = view.state, view.me.carried, view.here
    held_back = max(0, view.traits["held_back_cubes"])
    reach = state.chart.neighbours[here] if view.traits["adjacent_delivery"] else ()
    needs, supplies = view.needs, state.supplies
    for place in workable(state):
        for worth, cubes in _supplying(needs[place], supplies.get(place, 0), carried):
            if cubes > 0:
                at, to = (here, place) if place in reach else (place, None)
                yield Errand(at, worth, _delivery(cubes, to), 1, cubes + held_back)
            elif place != here:
                yield Errand(place, worth, (do.PickUp(-cubes),), 0)
    yield from _productions(view)
    if view.uses_left("send_supply") and state.stockpile:
        for card in view.hand.cards[None]:
            if card.city:
                yield Errand(view.here, view.need(card.city), (do.SendSupply(card.city),))


@lru_cache(maxsize=16_384)
def _supplying(worths: tuple[float, ...], there: int, carried: int) -> list[tuple[float, int]]:
    """The worth of each delivery to a location, with its cubes; or else of taking cubes away."""
    found, total = [], 0.0
    for given, gain in enumerate(worths[there : there + MOST_DELIVERED]):
        if gain <= 0.75 * cube_in_hand(carried - given):
            break
        found.append((total := total + gain, given + 1))
    if not found and (spare := spare_cubes(worths, there, idle(carried))):
        left = sum(reversed(worths[there - spare : there]))
        found.append((_load(carried, spare) - left, -spare))
    return found


@lru_cache(maxsize=512)
def _delivery(cubes: int, to: str | None) -> tuple[Command, ...]:
    return (do.Deliver(cubes, to),)


def idle(carried: int) -> float:
    """A cube on the map that is worth less than this is better carried."""
    return 0.55 * cube_in_hand(carried + 2)


def _productions(view: Outlook) -> Iterator[Errand]:
    state = view.state
    cards = [card for id in view.me.hand if (card := state.cards[id]).kind == "produce"]
    if not cards or not state.stockpile:
        return
    room = {
        id: max(0, state.places[id].population - state.supplies.get(id, 0))
        for id in workable(state)
        if state.produces(id)
    }
    local = min(cards, key=lambda card: card.boxes - card.marks)
    sturdy = max(cards, key=lambda card: card.boxes - card.marks)
    each = cube_in_hand(view.me.carried + 2)
    stored = {id: max(view.need(id, cubes), 0.6 * each * cubes) for id, cubes in room.items()}
    for place, cubes in room.items():
        if cubes := min(cubes, state.stockpile):
            worth = max(stored[place], 1.2 * each * cubes)
            yield Errand(place, worth, (do.Produce(local.id),))
            worth += sum(stored.values()) - stored[place] - _wear(state, sturdy)
            if sum(room.values()) <= state.stockpile:
                yield Errand(place, worth, (do.Produce(sturdy.id, system_wide=True),))


def _wear(state: State, card: Card) -> float:
    """What marking a Produce Supplies card costs the games to come."""
    if state.month in (PROLOGUE, DECEMBER):
        return 0
    return 1.2 if card.marks + 1 >= card.boxes else 0.4


def paid_errands(view: Outlook) -> list[Errand]:
    """The errands of every task but links. A deed that serves several tasks is worth them all."""
    found: dict[tuple[str, object], Errand] = {}
    for task, worth in view.plan.tasks:
        for subject, errand in () if task.crossings else _paid(view, task):
            found.setdefault((errand.place, subject), errand).worth += worth
    return list(found.values())


def link_errands(view: Outlook) -> Iterable[Errand]:
    """The links that start among the nearest, and any that lead to a site of a recon."""
    state, drives = view.state, view.roads[view.here]
    found: dict[tuple[str, str], Errand] = {}
    for task, worth in view.plan.tasks:
        if not task.crossings:
            continue
        sites = {site.place for site in state.sites}
        furthest = min([drives.get(start, FAR) for start in task.places]) + 1
        for near, far, route in task.crossings:
            if far in sites or drives.get(near, FAR) <= furthest:
                if (near, far) not in found:
                    cubes = state.rules[f"{route.by}_links"].amount + view.traits["link_cubes"]
                    deeds, bonus = (do.BuildLink(far, route.by),), 0.4 if far in sites else 0
                    found[near, far] = Errand(near, bonus, deeds, 1, max(0, cubes))
                found[near, far].worth += worth
    return found.values()


def _paid(view: Outlook, task: Task) -> Iterator[tuple[object, Errand]]:
    """The errands of a task that the active player can pay for, each less what its cards cost."""
    state, hand = view.state, view.hand
    local = task.deed == "build" or (task.action is not None and task.action.colour == "local")
    held, price = hand.held[task.counting], hand.price(task)
    for colour in task.colours:
        if held[colour] < price:
            continue
        places = [id for id in task.places if not local or state.places[id].colour == colour]
        if task.deed == "build":
            yield from _centres(view, task, colour, places)
            continue
        cards, cost = _payment(view, task, colour)
        if task.site:
            deed: Command = do.Recon(task.site.package, cards)
            yield task.site, Errand(task.site.place, -cost, (deed,), keeping=cards)
        elif action := task.action:
            deed = do.TakeAction(action=action.id, pay=cards)
            shields = _shields(state, action)
            for place in places:
                worth = (view.need(place) if shields else 0) - cost
                yield action.id, Errand(place, worth, (deed,), action.actions, task.cubes, cards)


def _shields(state: State, action: Action) -> bool:
    placing = (one for one in action.effects if isinstance(one, ShiftPieces) and one.by > 0)
    return any(state.pieces[one.piece].shields for one in placing if one.piece in state.pieces)


def _payment(view: Outlook, task: Task, colour: Colour | None) -> tuple[tuple[str, ...], float]:
    """The cards that are least missed, and what paying them costs other tasks."""
    player, price = view.state.active, view.hand.price(task)
    held = view.hand.cards.get(colour, []) if price else []
    costs = {card.id: view.plan.worth_apart_from(task, card, player) for card in held}
    cards = sorted(held, key=lambda card: costs[card.id])
    if task.counting == "cities":
        cards = list({card.city: card for card in reversed(cards)}.values())
    paid = tuple(card.id for card in cards[:price])
    return paid, 0.7 * sum([costs[card] for card in paid])


def _centres(
    view: Outlook, task: Task, colour: Colour | None, places: list[str]
) -> Iterator[tuple[object, Errand]]:
    state, hand = view.state, view.hand
    price = max(1, task.cards + hand.traits["build_cards"])
    cubes = hand.traits["build_with_cubes"] if hand.held[task.counting][colour] < price else 0
    owed, cards = hand.price(task) if cubes else price, list[str]()
    for card in sorted(hand.cards[colour], key=lambda card: -hand.bricks[card.id]):
        if owed > 0:
            owed -= hand.bricks[card.id]
            cards.append(card.id)
    if len(state.centres) < state.figures.centres:
        deed = do.Build(tuple(cards), with_cubes=cubes > 0)
        rivals = [one for one in view.plan.tasks if one[0].cards and colour in one[0].colours]
        sites = {site.place for site in state.sites}
        for place in places:
            # The cards are then lost to any task that this centre does not serve.
            lost = [
                worth
                for other, worth in rivals
                if other.deed != "build" or place not in other.places
            ]
            worth = (0.3 if place in sites else 0) - 0.6 * max(lost, default=0)
            yield "build", Errand(place, worth, (deed,), cubes=cubes, keeping=deed.cards)


def aimed_errands(view: Outlook) -> Iterator[Errand]:
    """Added actions that cost no cards and do some good from where the pawn stands."""
    state = view.state
    for id, action in sorted(state.actions.items()):
        spent = action.per_turn is not None and state.used.count(f"action:{id}") >= action.per_turn
        if action.units or action.cards or spent:
            continue
        if action.perk is None or action.perk in perks_of(state, state.active):
            worth, aim = aimed(view, action, state.active)
            if worth > ACTION / 2:
                deed = do.TakeAction(action=id, **aim)
                yield Errand(view.here, worth, (deed,), action.actions, action.cubes)
