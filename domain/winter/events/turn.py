"""Rounds, dice, actions and crossroads."""

from typing import Literal

from msgspec.structs import replace

from domain.core.values import without
from domain.winter import zones
from domain.winter.conditions import Happening
from domain.winter.events.base import Remark, WinterEvent
from domain.winter.ids import AbilityId, CrossroadsId, PlaceId, SurvivorId
from domain.winter.state import State
from domain.winter.steps import Cause

Miss = Literal["state", "event", "subject", "already", "table"]
Basis = Literal["latest", "earlier", "nobody", "only", "picked", "none"]


class RoundBegan(WinterEvent, frozen=True, tag="winter.round_began"):
    """A round began: dice, moves and once-a-round marks were cleared."""

    round: int

    def evolve(self, state: State) -> State:
        return replace(
            state,
            round=self.round,
            group={id: replace(member, moved=False) for id, member in state.group.items()},
            grants=tuple(grant for grant in state.grants if grant.until == "game"),
            spent={id: until for id, until in state.spent.items() if until == "game"},
            unused=(),
            used=(),
            earned=0,
            drawn=0,
            resolved=(),
            happened=(),
        )


class DiceRolled(WinterEvent, frozen=True, tag="winter.dice_rolled"):
    """The action dice were rolled, and each 4, 5 or 6 once more. `pool` is what stands."""

    first: tuple[int, ...]
    second: tuple[int, ...]
    pool: tuple[int, ...]

    def evolve(self, state: State) -> State:
        return _pooled(state, *state.unused, *self.pool)


class TurnBegan(WinterEvent, frozen=True, tag="winter.turn_began"):
    """The turn began."""

    def evolve(self, state: State) -> State:
        return state.noting(Happening("turn-began"))


class TurnEnded(Remark, frozen=True, tag="winter.turn_ended"):
    """The turn ended, and the colony phase began."""

    unused: int


class DieUsed(WinterEvent, frozen=True, tag="winter.die_used"):
    """An action die was used."""

    face: int
    cause: Cause

    def evolve(self, state: State) -> State:
        unused = without(state.unused, self.face)
        return replace(state, unused=unused, used=(*state.used, self.face))


class DieGained(WinterEvent, frozen=True, tag="winter.die_gained"):
    """A die joined the unused pool."""

    face: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return _pooled(state, *state.unused, self.face)


class DieLost(WinterEvent, frozen=True, tag="winter.die_lost"):
    """An unused die was taken away."""

    face: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, unused=without(state.unused, self.face))


class DieChanged(WinterEvent, frozen=True, tag="winter.die_changed"):
    """An unused die was raised or rolled again."""

    face: int
    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return _pooled(state, *without(state.unused, self.face), self.to)


class SpareDieRolled(Remark, frozen=True, tag="winter.spare_die_rolled"):
    """A card called for a die, and a spare one was rolled."""

    face: int
    cause: Cause


class ActionTaken(WinterEvent, frozen=True, tag="winter.action_taken"):
    """The player took an action. Its results are the events that follow."""

    action: Literal["attacked", "searched", "cleaned", "attracted", "spent-food"]
    survivor: SurvivorId | None
    place: PlaceId | None

    def evolve(self, state: State) -> State:
        return state.noting(Happening(self.action, self.survivor, self.place))


class AbilityUsed(WinterEvent, frozen=True, tag="winter.ability_used"):
    """An ability was used, or reacted by itself. One with a limit is now spent."""

    ability: AbilityId
    survivor: SurvivorId | None
    reaction: bool
    spent_for: Literal["round", "game"] | None

    def evolve(self, state: State) -> State:
        if self.spent_for:
            state = replace(state, spent=state.spent | {self.ability: self.spent_for})
        if self.reaction or self.survivor is None:
            return state
        place = state.group[self.survivor].place
        return state.noting(Happening("used-ability", self.survivor, place))


class CrossroadsEarned(WinterEvent, frozen=True, tag="winter.crossroads_earned"):
    """An even die has another after it, so a crossroads is owed. `die` is its order of use."""

    die: int

    def evolve(self, state: State) -> State:
        return replace(state, earned=state.earned + 1)


class CrossroadsDrawn(WinterEvent, frozen=True, tag="winter.crossroads_drawn"):
    """An owed crossroads was drawn."""

    crossroads: CrossroadsId

    def evolve(self, state: State) -> State:
        state = zones.take_card(state, "crossroads", self.crossroads)
        return replace(state, crossroads=self.crossroads)


class CrossroadsSkipped(WinterEvent, frozen=True, tag="winter.crossroads_skipped"):
    """A crossroads was owed, but the deck is empty."""

    def evolve(self, state: State) -> State:
        return replace(state, drawn=state.drawn + 1)


class CrossroadsMissed(WinterEvent, frozen=True, tag="winter.crossroads_missed"):
    """A crossroads did not trigger. `reason` is the part of its trigger that failed."""

    crossroads: CrossroadsId
    reason: Miss

    def evolve(self, state: State) -> State:
        return replace(state, drawn=state.drawn + 1)


class CrossroadsTriggered(WinterEvent, frozen=True, tag="winter.crossroads_triggered"):
    """A crossroads triggered. `basis` says how its subject was found, and who was `passed_over`."""

    crossroads: CrossroadsId
    survivor: SurvivorId | None
    place: PlaceId | None
    basis: Basis
    passed_over: tuple[SurvivorId, ...] = ()

    def evolve(self, state: State) -> State:
        return replace(state, drawn=state.drawn + 1, resolved=(*state.resolved, self.crossroads))


class CrossroadsDecided(Remark, frozen=True, tag="winter.crossroads_decided"):
    """The player took an option of a crossroads; null if none could be taken."""

    crossroads: CrossroadsId
    option: int | None


class OptionTaken(Remark, frozen=True, tag="winter.option_taken"):
    """The player took one of the options that an effect offered."""

    option: int
    cause: Cause


def _pooled(state: State, *faces: int) -> State:
    return replace(state, unused=tuple(sorted(faces)))
