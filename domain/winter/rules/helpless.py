"""The helpless survivors: their coming and going, their temper and their deaths."""

from domain.winter.effects import (
    ChangeHelpless,
    KillHelpless,
    Rile,
    Soothe,
)
from domain.winter.events.people import (
    HelplessChanged,
    HelplessDied,
)
from domain.winter.ids import COLONY
from domain.winter.reckoning import amount
from domain.winter.rules.book import (
    EFFECTS,
    Table,
    change_morale,
    happen,
)
from domain.winter.rules.survivors import DEATH
from domain.winter.state import State
from domain.winter.steps import Scope


def _helpless_change(
    state: State, effect: ChangeHelpless | Soothe | Rile, scope: Scope
) -> HelplessChanged:
    if isinstance(effect, ChangeHelpless):
        tokens = state.unruly if effect.unruly else state.calm
        by = max(-tokens, min(amount(state, effect.by, scope), state.room(COLONY)))
        return HelplessChanged(0 if effect.unruly else by, by if effect.unruly else 0, scope.cause)
    count = amount(state, effect.count, scope)
    calmed = min(count, state.unruly) if isinstance(effect, Soothe) else -min(count, state.calm)
    return HelplessChanged(calmed, -calmed, scope.cause)


@EFFECTS.works
def changes_helpless(state: State, effect: ChangeHelpless | Soothe | Rile, scope: Scope) -> bool:
    change = _helpless_change(state, effect, scope)
    return bool(change.calm or change.unruly)


@EFFECTS.resolves
def change_helpless(play: Table, effect: ChangeHelpless | Soothe | Rile, scope: Scope) -> None:
    play.emit(_helpless_change(play.state, effect, scope))


@EFFECTS.works
def has_helpless(state: State, effect: KillHelpless, scope: Scope) -> bool:
    return state.helpless > 0


@EFFECTS.resolves
def kill_helpless(play: Table, effect: KillHelpless, scope: Scope) -> None:
    for _ in range(min(amount(play.state, effect.count, scope), play.state.helpless)):
        happen(play, HelplessDied(play.state.unruly > 0, scope.cause))
        change_morale(play, -1, DEATH)
