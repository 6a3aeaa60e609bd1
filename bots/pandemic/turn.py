"""The next action: a step of whichever errand is worth most for the actions that it takes."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import chain

from bots.pandemic.effects import aimed
from bots.pandemic.errands import (
    Errand,
    aimed_errands,
    cube_in_hand,
    idle,
    link_errands,
    paid_errands,
    supply_errands,
)
from bots.pandemic.meetings import meetings
from bots.pandemic.outlook import Outlook, first_allowed
from bots.pandemic.roads import FAR
from bots.pandemic.travel import Travel
from domain.core.values import Command
from domain.pandemic import commands as do
from domain.pandemic.state import State

END = do.EndActions(through=True)
MOST_ACTIONS = 30
"""The most in one turn, since a pack may have a free action that can be taken for ever."""
EVENT = 0.9
"""What an event card is worth when it is kept for a better moment."""
CARRIED = 1.7
"""Turns the worth of a carried cube into the actions that using it costs."""
WAITING = 0.6
"""The part of an action that is lost by spending it where the pawn waits."""
WORTH_AN_EXPOSURE = 5


def act(state: State) -> Command:
    if state.me.at is None or len(state.used) > MOST_ACTIONS:
        return END
    view = Outlook(state)
    return first_allowed(state, _preferences(view)) or END


def _preferences(view: Outlook) -> Iterator[Command]:
    state = view.state
    yield from free_cubes(view)
    if not state.actions_left or not state.used:
        yield from (command for worth, command in events(view) if worth >= EVENT)
    if not state.actions_left:
        yield from free_actions(view)
        return
    travel = Travel(view)
    last_action = state.actions_left == 1 and not view.uses_left("free_drive")
    must_leave = last_action and view.here in travel.dangers
    for errand in ranked(view, travel):
        command, end = next(steps(view, travel, errand))
        exposed = last_action and end in travel.dangers
        if not exposed or (errand.worth > WORTH_AN_EXPOSURE and command in errand.deeds):
            yield command
        elif not must_leave:
            yield do.MakeSupplies()
    if must_leave:
        yield from travel.drives()
    yield do.MakeSupplies()


def free_cubes(view: Outlook) -> Iterator[Command]:
    """Cubes that would do more good in the active player's hands."""
    state = view.state
    if spare := view.spare(view.here, idle(view.me.carried)):
        yield do.PickUp(spare)
    if state.actions_left:
        for id, other in sorted(state.players.items()):
            near = other.at == view.here or view.traits["remote_transfer"] > 0
            if other.carried and near and id != state.active and view.me.carried < 3:
                yield do.Transfer(id, min(other.carried, 3 - view.me.carried), take=True)


def events(view: Outlook) -> list[tuple[float, do.PlayEvent]]:
    """The best use of each event card that is held, best first."""
    found = []
    for card, holder, design in view.plan.events:
        worth, aim = aimed(view, design, holder)
        found.append((worth, do.PlayEvent(card=card, **aim)))
    return sorted(found, key=lambda one: -one[0])


def free_actions(view: Outlook) -> Iterator[Command]:
    state = view.state
    just_made = state.used[-1:] == ("make_supplies",)
    if just_made and view.traits["free_delivery"] > 0 and view.need(view.here) > 0.25:
        yield do.Deliver(1)
    if any(action.actions == 0 for action in state.actions.values()):
        yield from (one.deeds[0] for one in aimed_errands(view) if not one.actions)
    if view.uses_left("free_drive"):
        travel = Travel(view)
        if errand := next(ranked(view, travel), None):
            command, end = next(steps(view, travel, errand))
            if isinstance(command, do.Drive) and end not in travel.dangers:
                yield command
        if view.here in travel.dangers:
            yield from travel.drives()


def ranked(view: Outlook, travel: Travel) -> Iterator[Errand]:
    """The errands that are worth anything, best first. Few need their journey worked out."""
    kinds = supply_errands, paid_errands, link_errands, meetings, aimed_errands
    carried, batch, least = view.me.carried, _batch(view), travel.least_costs()
    most_cubes, queue = carried + view.state.stockpile, []
    for number, errand in enumerate(chain(*[kind(view) for kind in kinds])):
        if errand.worth > 0 and errand.cubes <= most_cubes:
            work = _work(errand.actions, errand.cubes, carried, batch)
            rate = errand.worth / (work + least.get(errand.place, 0))
            queue.append((-rate, number, work, errand))
    heapify(queue)
    while queue:
        _, number, work, errand = heappop(queue)
        # An errand goes back in with its true rate, and with no work left to add.
        if not work:
            yield errand
            continue
        journey, left = travel.cost(errand.place, errand.keeping), view.state.actions_left
        if journey >= FAR / 2:
            continue
        actions = work + journey
        if not errand.deeds:
            actions += WAITING * max(0, left - journey)
        if errand.place in travel.dangers:
            making = max(0, errand.cubes - view.me.carried) / _batch(view)
            # The pawn would have to leave again before the deed was done.
            if not errand.deeds or journey <= left <= round(journey + making + errand.actions):
                actions += 4
        heappush(queue, (-errand.worth / actions, number, 0, errand))


@lru_cache(maxsize=4096)
def _work(actions: float, cubes: int, carried: int, batch: int) -> float:
    """The actions that an errand takes apart from the journey.

    Half an action is added, so that what is nearly free does not outrank all else.
    """
    if (short := cubes - carried) <= 0:
        return 0.5 + actions + CARRIED * cube_in_hand(carried) * cubes
    return 0.5 + actions + CARRIED * cube_in_hand(carried) * carried + short / batch


def _batch(view: Outlook) -> int:
    return max(1, 1 + view.traits["made_cubes"])


def steps(view: Outlook, travel: Travel, errand: Errand) -> Iterator[tuple[Command, str]]:
    """An errand's commands, each with where it leaves the pawn."""
    state, place = view.state, errand.place
    if place != view.here:
        yield from travel.moves(place, errand.keeping)
    short = errand.cubes - view.me.carried
    delivering = any(isinstance(deed, do.Deliver) for deed in errand.deeds)
    if short > 0 and not delivering and (taken := min(short, view.spare(place, 0.6))):
        yield do.PickUp(taken), place
        short -= taken
    if delivering and view.uses_left("free_delivery"):
        just_made = place == view.here and state.used[-1:] == ("make_supplies",)
        if state.stockpile and not just_made:
            short = max(short, 1)
    for _ in range(0, short, _batch(view)):
        yield do.MakeSupplies(), place
    for deed in errand.deeds or [_bide(view, place)]:
        yield deed, place


def _bide(view: Outlook, place: str) -> Command:
    """Something to do while waiting for another pawn."""
    if view.me.carried > view.traits["held_back_cubes"] and view.need(place) > 0.3:
        return do.Deliver(1)
    return do.MakeSupplies() if view.state.stockpile else END
