"""Playing event cards. The bot cannot read their text, so it goes by what they are aimed at."""

from msgspec.structs import replace

from bots.pandemic.errands import errands
from bots.pandemic.outlook import Outlook, options
from domain.core.values import Command
from domain.pandemic.commands import LockDown, PlayEvent
from projections.moves import DistributeParam, ListedMove


def best_event(view: Outlook, *, hand_is_full: bool = False) -> Command | None:
    """An event worth playing now. With a full hand, any use beats a discard."""
    events = (
        _aimed(view, move.command, move)
        for move in view.moves.items
        if isinstance(move.command, PlayEvent)
    )
    worth, command = max(events, key=lambda one: one[0], default=(0, None))
    if command and (hand_is_full or worth >= 0.6):
        return command
    return next(iter(view.offered(LockDown)), None) if hand_is_full else None


def _aimed(view: Outlook, command: PlayEvent, move: ListedMove) -> tuple[float, PlayEvent]:
    places = options(move, "place")
    if command.pawn and places:
        return _lift(view, command, places)
    if places:
        place = max(places, key=view.need)
        return view.need(place), replace(command, place=place)
    for param in move.params:
        if isinstance(param, DistributeParam):
            neediest = sorted((room.id for room in param.options), key=view.need, reverse=True)
            spread = dict.fromkeys(neediest[: param.total], 1)
            return sum(map(view.need, spread)) / 2, replace(command, spread=spread)
    cities = {card.id: card.city for card in view.board.infection_discard}
    if command.cards and (city := cities.get(command.cards[0])):
        return len(command.cards) * view.need(city), command
    return 1, command


def _lift(view: Outlook, command: PlayEvent, places: list[str]) -> tuple[float, PlayEvent]:
    """Fly the active pawn to its best errand, if that is far away."""
    if command.pawn != view.board.active:
        return 0, command
    ready = (one for one in errands(view) if one.cubes <= view.me.carried)
    errand = max(ready, key=lambda one: one.worth, default=None)
    if errand is None or errand.place not in places or not view.board.actions_left:
        return 0, command
    return view.distance(view.me.at, errand.place) / 4, replace(command, place=errand.place)
