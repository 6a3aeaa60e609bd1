"""What the search tries: the quick bot's best few errands, and the runners-up at other choices."""

from collections.abc import Iterable, Iterator
from itertools import islice

from bots.pandemic import turn, upkeep
from bots.pandemic.errands import Errand, idle
from bots.pandemic.outlook import Outlook
from bots.pandemic.player import preferences
from bots.pandemic.travel import Travel
from coach.game import Commands
from domain.core.commands import Resume
from domain.core.values import Command
from domain.pandemic import commands as do
from domain.pandemic import steps
from domain.pandemic.rules.book import rules
from domain.pandemic.state import State

ERRANDS = 7
ANSWERS = 8


def candidates(state: State) -> Iterable[Command | Commands]:
    if not state.agenda or (state.in_play and state.detail != "actions"):
        return ()
    match step := state.agenda[0]:
        case steps.Act():
            return _actions(Outlook(state)) if state.me.at else [turn.END]
        case steps.Gap() if state.turn:
            return [Resume(through=True), *_events(Outlook(state))]
        case steps.Stock():
            return _unique(upkeep.stocking(state, turns) for turns in (0, 3, 8))
        case steps.Ration():
            return _rations(state)
        case steps.TeamChoice():
            return [do.PickOption(option.id) for option in step.choice.options]
        case steps.HandLimit() | steps.Toll() | steps.PickScar() | steps.Seat():
            if rules.pause(state, step):
                allowed = (one for one in preferences(state) if rules.check(state, one) is None)
                return list(islice(allowed, ANSWERS))
    return ()


def _unique(commands: Iterable[Command]) -> list[Command]:
    return list({repr(command): command for command in commands}.values())


def _rations(state: State) -> list[Command]:
    """The quick bot's pick, and that pick with its last card swapped for each that it left out."""
    cards, level = upkeep.rationed_events(state), state.rationing
    picks = (do.RationEvents((*cards[: level - 1], last)) for last in cards[level - 1 :])
    return list(islice(picks, ANSWERS))


def _events(view: Outlook) -> Iterator[Command]:
    return (command for worth, command in turn.events(view) if worth > 0)


def _actions(view: Outlook) -> Iterator[Command | Commands]:
    state, travel = view.state, Travel(view)
    yield turn.END
    yield from _events(view)
    free = tuple(islice(turn.free_cubes(view), 1))
    yield from free
    if not state.actions_left:
        yield from turn.free_actions(view)
        return
    if state.stockpile:
        yield do.MakeSupplies()
    tried: set[object] = set()
    for errand in turn.ranked(view, travel):
        # Of the deliveries to one place, the best is enough.
        if (what := (errand.place, *map(type, errand.deeds))) not in tried:
            tried.add(what)
            yield _as_far_as_it_goes(view, travel, errand)
        if len(tried) == ERRANDS:
            break
    if state.actions_left == 1:
        yield from travel.drives()[:3]


def _as_far_as_it_goes(view: Outlook, travel: Travel, errand: Errand) -> Commands:
    """As much of an errand as fits in this turn, taking up idle cubes on the way."""
    state, line = view.state, list[Command]()
    left, drives = state.actions_left, view.uses_left("free_drive")
    too_idle = idle(view.me.carried)
    for command, end in turn.steps(view, travel, errand):
        if isinstance(command, do.Drive) and drives > 0:
            drives -= 1
        elif not isinstance(command, do.PickUp | do.PlayEvent):
            left -= 1
        if left < 0:
            break
        line.append(command)
        if end not in (view.here, errand.place) and (spare := view.spare(end, too_idle)):
            line += [] if "pick_up" in state.banned else [do.PickUp(spare)]
    return tuple(line)
