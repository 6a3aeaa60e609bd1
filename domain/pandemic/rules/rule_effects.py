"""Effects on the rules: what the campaign adds, retires and counts."""

from domain.core.words import Refusal, refuse
from domain.pandemic.content import (
    Action,
    Counter,
    Objective,
    Perk,
    Piece,
    Route,
    Rule,
    Site,
    Trigger,
)
from domain.pandemic.effects import (
    Ban,
    RetireAction,
    RetireObjective,
    RetireTrigger,
    ShiftCounter,
    ShiftFigure,
    ShiftRationing,
)
from domain.pandemic.events import places, world
from domain.pandemic.rules.book import Play
from domain.pandemic.rules.effects import enact, flaw, shifted
from domain.pandemic.rules.game_end import set_rationing
from domain.pandemic.shapes import LARGEST_FIGURE
from domain.pandemic.state import State
from domain.pandemic.steps import HandLimit, Scene


@flaw.register
def _(effect: Perk, state: State) -> Refusal | None:
    if (known := state.perks.get(effect.id)) and known.kind != effect.kind:
        return refuse("effect.kind-is-fixed", name=known.name)


@flaw.register
def _(effect: Piece, state: State) -> Refusal | None:
    standing = state.placed.get(effect.id, {}).values()
    if sum(standing) > effect.stock or max(standing, default=0) > effect.limit:
        return refuse("effect.pieces-on-the-map", piece=effect.name)


_ADDED = {
    Route: places.RouteCharted,
    Site: places.SiteMarked,
    Perk: world.PerkAdded,
    Action: world.ActionAdded,
    Objective: world.ObjectiveAdded,
    Piece: world.PieceAdded,
    Counter: world.CounterAdded,
    Trigger: world.TriggerArmed,
    Rule: world.RuleSwitched,
}


@enact.register
def _(
    effect: Route | Site | Perk | Action | Objective | Piece | Counter | Trigger | Rule,
    play: Play,
    scene: Scene,
) -> None:
    play.emit(_ADDED[type(effect)](effect, scene.cause))
    if isinstance(effect, Perk):
        play.then(HandLimit())


@enact.register
def _(
    effect: RetireObjective | RetireAction | RetireTrigger | Ban, play: Play, scene: Scene
) -> None:
    match effect:
        case RetireObjective():
            play.emit(world.ObjectiveRetired(effect.objective, scene.cause))
        case RetireAction():
            play.emit(world.ActionRetired(effect.action, scene.cause))
        case RetireTrigger():
            play.emit(world.TriggerRetired(effect.trigger, scene.cause))
        case Ban():
            play.emit(world.ActionBanned(effect.action, effect.banned, scene.cause))


@enact.register
def _(effect: ShiftFigure, play: Play, scene: Scene) -> None:
    to = shifted(getattr(play.state.figures, effect.figure), effect.by, effect.to)
    play.emit(world.FigureChanged(effect.figure, max(0, min(to, LARGEST_FIGURE)), scene.cause))
    play.then(HandLimit())


@enact.register
def _(effect: ShiftRationing, play: Play, scene: Scene) -> None:
    set_rationing(play, shifted(play.state.rationing, effect.by, effect.to), scene.cause)


@enact.register
def _(effect: ShiftCounter, play: Play, scene: Scene) -> None:
    to = shifted(play.state.counts.get(effect.counter, 0), effect.by, effect.to)
    play.emit(world.Counted(effect.counter, max(0, to), scene.cause))
