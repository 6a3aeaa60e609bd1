"""The action step: pick the errand that pays best for its actions, and take its next step."""

from msgspec.structs import replace

from bots.pandemic.errands import Errand, errands
from bots.pandemic.outlook import FAR, Outlook, options
from domain.core.values import Command
from domain.pandemic import commands as do
from projections.moves import ListedMove

Journey = tuple[float, str, Command]
"""A listed way to move: its cost in actions, where it ends and its command."""

ACTIONS_PER_CARD = 4
"""Turns a card's worth into actions."""


def act(view: Outlook) -> Command:
    end = do.EndActions(through=True)
    if view.me.at is None:
        return end
    journeys = _journeys(view)
    if command := _escape(view, journeys) or _free_gain(view):
        return command
    reach = {place.id: _way(view, journeys, place.id) for place in view.grid}
    ranked = sorted(errands(view), key=lambda one: -_rate(view, one, reach[one.place][0]))
    for errand in ranked:
        if _rate(view, errand, reach[errand.place][0]) <= 0:
            break
        if command := _advance(view, errand, reach[errand.place][1]):
            return command
    return next(iter(view.offered(do.MakeSupplies)), end)


def _journeys(view: Outlook) -> list[Journey]:
    hand, found = {card.id: card for card in view.me.hand}, list[Journey]()
    for move in view.moves.items:
        match command := move.command:
            case do.Drive(bring=None) | do.Relay():
                found.append((1, command.to, command))
            case do.Summon() if command.pawn == view.me.id:
                found.append((1, command.to, command))
            case do.Sail() | do.Charter() | do.Run():
                card = hand[command.card]
                cost = 1 + ACTIONS_PER_CARD * view.card_worth(card, view.me)
                if isinstance(command, do.Sail):
                    found.append((cost, card.city or "", command))
                else:
                    found += [(cost, to, replace(command, to=to)) for to in options(move, "to")]
    # The last action never ends where the next turn would start with an exposure.
    return [one for one in found if view.board.actions_left > 1 or not view.places[one[1]].exposes]


def _way(view: Outlook, journeys: list[Journey], to: str) -> tuple[float, Command | None]:
    """The actions that it takes to reach a place, and the first move."""
    if to == view.me.at:
        return 0, None
    ways = ((cost + view.distance(end, to), command) for cost, end, command in journeys)
    return min(ways, key=lambda way: way[0], default=(FAR, None))


def _rate(view: Outlook, errand: Errand, travel: float) -> float:
    """An errand's worth for each action that it takes."""
    short = max(0, errand.cubes - view.me.carried)
    if short > view.board.stockpile:
        return 0
    making = short / (1 + view.trait("made_cubes", view.me))
    actions = travel + making + (errand.deed not in (None, do.PickUp))
    if view.places[errand.place].exposes and actions == view.board.actions_left:
        actions += 2
    return errand.worth / (actions + 0.5)


def _advance(view: Outlook, errand: Errand, first_move: Command | None) -> Command | None:
    """The errand's next command, if one is listed."""
    if errand.place != view.me.at:
        return first_move
    if errand.cubes > view.me.carried:
        if errand.deed is not do.Deliver and view.board.actions_left and view.offered(do.PickUp):
            return do.PickUp(1)
        return next(iter(view.offered(do.MakeSupplies)), None)
    if errand.deed is None:
        return next(iter(view.offered(do.MakeSupplies)), do.EndActions(through=True))
    for move in view.moves.items:
        match command := move.command:
            case _ if not isinstance(command, errand.deed):
                continue
            case do.Deliver(to=None):
                return do.Deliver(errand.cubes - view.trait("held_back_cubes", view.me))
            case do.Produce():
                return _production(view)
            case do.Build() | do.Recon():
                return command
            case do.BuildLink(to=errand.subject):
                return command
            case do.Share() | do.HandOver() if f"{command.player}/{command.card}" == errand.subject:
                return command
            case do.TakeAction(action=errand.subject):
                neediest = max(options(move, "place"), key=view.need, default=command.place)
                return _paid_cheaply(view, replace(command, place=neediest), move)
    return None


def _production(view: Outlook) -> Command:
    """System-wide production wears the card out, so it waits for supply centres to feed."""
    worthwhile = view.board.stockpile > 8 and sum(place.centre for place in view.grid) > 1
    return max(view.offered(do.Produce), key=lambda one: one.system_wide == worthwhile)


def _paid_cheaply(view: Outlook, command: do.TakeAction, move: ListedMove) -> Command:
    cards = [card for card in view.me.hand if card.id in options(move, "pay")]
    cards.sort(key=lambda card: view.card_worth(card, view.me))
    paid = cards[: len(command.pay)]
    # Cards of different cities suit any cost; a repeated city might not.
    if len({card.city for card in paid}) < len(command.pay):
        return command
    return replace(command, pay=tuple(card.id for card in paid))


def _escape(view: Outlook, journeys: list[Journey]) -> Command | None:
    if view.board.actions_left == 1 and view.places[view.me.at or ""].exposes and journeys:
        return min(journeys, key=lambda one: one[0] - view.need(one[1]))[2]
    return None


def _free_gain(view: Outlook) -> Command | None:
    """Spare cubes, and added actions that cost nothing."""
    if view.offered(do.PickUp) and (spare := view.spare(view.me.at or "", below=0.18)):
        return do.PickUp(spare)
    free = {one.id for one in view.legacy.actions if not (one.actions or one.cubes or one.cards)}
    return next((one for one in view.offered(do.TakeAction) if one.action in free), None)
