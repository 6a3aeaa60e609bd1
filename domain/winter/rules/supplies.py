"""Effects on the colony's tracks, the hand, the waste and the improvements."""

from domain.winter.commands import ChooseImprovement, ChooseItem
from domain.winter.corrections import HAND, REMOVED, WASTE, Spot
from domain.winter.effects import (
    Advance,
    Change,
    ChangeFood,
    ChangeMorale,
    ChangeProgress,
    ChangeRounds,
    ChangeStarvation,
    Clean,
    Discard,
    Grant,
    Salvage,
)
from domain.winter.events.colony import (
    FoodChanged,
    ImprovementAdvanced,
    ImprovementBuilt,
    ModifierGranted,
    MoraleChanged,
    ProgressChanged,
    RoundsChanged,
    StarvationChanged,
    TrackChanged,
)
from domain.winter.events.items import ItemMoved
from domain.winter.figures import MOST_MORALE
from domain.winter.reckoning import amount, heap, of_type
from domain.winter.rules.book import EFFECTS, Choice, Table, change_morale, end_game, happen
from domain.winter.state import State
from domain.winter.steps import Deal, Scope

TRACKS: dict[type[Change], type[TrackChanged]] = {
    ChangeMorale: MoraleChanged,
    ChangeFood: FoodChanged,
    ChangeStarvation: StarvationChanged,
    ChangeRounds: RoundsChanged,
    ChangeProgress: ProgressChanged,
}


def track(state: State, effect: Change) -> int:
    return int(getattr(state, TRACKS[type(effect)].track))


@EFFECTS.works
def moves_track(
    state: State,
    effect: ChangeMorale | ChangeFood | ChangeStarvation | ChangeRounds | ChangeProgress,
    scope: Scope,
) -> bool:
    by, now = amount(state, effect.by, scope), track(state, effect)
    at_the_top = isinstance(effect, ChangeMorale) and now == MOST_MORALE
    return (by > 0 and not at_the_top) or (by < 0 and now > 0)


@EFFECTS.resolves
def move_morale(play: Table, effect: ChangeMorale, scope: Scope) -> None:
    change_morale(play, amount(play.state, effect.by, scope), scope.cause)


@EFFECTS.resolves
def move_track(
    play: Table, effect: ChangeFood | ChangeStarvation | ChangeRounds | ChangeProgress, scope: Scope
) -> None:
    by = max(amount(play.state, effect.by, scope), -track(play.state, effect))
    play.emit(TRACKS[type(effect)](by, scope.cause))
    if play.state.rounds == 0:
        end_game(play, "rounds")


def discardable(state: State, effect: Discard | Salvage, scope: Scope) -> list[tuple[str, Spot]]:
    """Each card that the effect may take, and where it is."""
    if isinstance(effect, Salvage):
        held = [(item, Spot(effect.origin)) for item in heap(state, effect.origin, scope)]
    else:
        held = [(item, HAND) for item in state.hand]
        if effect.item and scope.survivor in state.group:
            worn = Spot("equipped", survivor=scope.survivor)
            held += [(item, worn) for item in state.group[scope.survivor].equipment]
    return [
        (item, spot)
        for item, spot in held
        if effect.item in (None, item) and of_type(state, [item], effect.item_type)
    ]


@EFFECTS.works
def has_item(state: State, effect: Discard | Salvage, scope: Scope) -> bool:
    return bool(discardable(state, effect, scope))


@EFFECTS.asks
def which_item(state: State, effect: Discard | Salvage, scope: Scope) -> Choice | None:
    if effect.item is None:
        items = sorted(item for item, _ in discardable(state, effect, scope))
        takes_all = amount(state, effect.count, scope) >= len(items)
        return Choice("item", ChooseItem, items[:1] if takes_all else sorted(set(items)))


@EFFECTS.resolves
def move_item(play: Table, effect: Discard | Salvage, scope: Scope) -> None:
    item, origin = discardable(play.state, effect, scope)[0]
    to = Spot(effect.to) if isinstance(effect, Discard) else HAND
    play.emit(ItemMoved(item, origin, to, scope.cause))


@EFFECTS.works
def has_waste(state: State, effect: Clean, scope: Scope) -> bool:
    return bool(heap(state, "waste", scope))


@EFFECTS.resolves
def clean(play: Table, effect: Clean, scope: Scope) -> None:
    top = heap(play.state, "waste", scope)[::-1][: amount(play.state, effect.count, scope)]
    play.emit(*(ItemMoved(item, WASTE, REMOVED, scope.cause) for item in top))


@EFFECTS.works
def is_face_up(state: State, effect: Advance, scope: Scope) -> bool:
    return effect.improvement in (None, *state.projects)


@EFFECTS.asks
def which_improvement(state: State, effect: Advance, scope: Scope) -> Choice | None:
    if effect.improvement is None:
        return Choice("improvement", ChooseImprovement, sorted(state.projects))


@EFFECTS.resolves
def advance(play: Table, effect: Advance, scope: Scope) -> None:
    card = play.state.cards.improvements[effect.improvement or ""]
    play.emit(ImprovementAdvanced(card.id, amount(play.state, effect.count, scope), scope.cause))
    if play.state.projects[card.id] >= card.advancement:
        happen(play, ImprovementBuilt(card.id, scope.cause))
        play.then(Deal("improvement"))


@EFFECTS.resolves
def grant(play: Table, effect: Grant, scope: Scope) -> None:
    play.emit(ModifierGranted(effect, scope.cause))
