"""The turn's own bookkeeping."""

from msgspec.structs import replace

from domain.pandemic.events.base import Fact, shifted
from domain.pandemic.ids import ActionId, Cause, PlaceId, PlayerId
from domain.pandemic.state import State
from domain.pandemic.steps import AnyStep


class TurnStarted(Fact, frozen=True, tag="pandemic.turn_started"):
    """A player's turn began."""

    turn: int
    player: PlayerId
    actions: int

    def evolve(self, state: State) -> State:
        return replace(
            state, turn=self.turn, active=self.player, actions_left=self.actions, used=()
        )


class ActionSpent(Fact, frozen=True, tag="pandemic.action_spent"):
    """The active player did something that costs actions, or that is counted though free."""

    action: str
    cost: int

    def evolve(self, state: State) -> State:
        left = state.actions_left - self.cost
        return replace(state, actions_left=left, used=(*state.used, self.action))


class ActionsChanged(Fact, frozen=True, tag="pandemic.actions_changed"):
    """The active player now has this many actions left."""

    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, actions_left=self.to)


class ActionTaken(Fact, frozen=True, tag="pandemic.action_taken"):
    """An added action was taken or, with no player, an added purchase was made."""

    player: PlayerId | None
    action: ActionId

    def evolve(self, state: State) -> State:
        action = state.actions[self.action]
        if action.uses is not None:
            spent = replace(action, uses=action.uses - 1)
            state = replace(state, actions={**state.actions, action.id: spent})
        return replace(state, tallies=shifted(state.tallies, f"action:{self.action}", 1))


class ReconMade(Fact, frozen=True, tag="pandemic.recon_made"):
    """A player explored from a site."""

    player: PlayerId
    place: PlaceId
    package: int

    def evolve(self, state: State) -> State:
        return replace(state, tallies=shifted(state.tallies, "recons", 1))


class NightQuietened(Fact, frozen=True, tag="pandemic.night_quietened"):
    """The next infect step was cancelled."""

    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, quiet_nights=state.quiet_nights + 1)


class InfectionSkipped(Fact, frozen=True, tag="pandemic.infection_skipped"):
    """A cancelled infect step passed."""

    def evolve(self, state: State) -> State:
        return replace(state, quiet_nights=state.quiet_nights - 1)


class AgendaSet(Fact, frozen=True, tag="pandemic.agenda_set"):
    """What the game still owes, in order. It closes any entry that changed it."""

    agenda: tuple[AnyStep, ...]

    def evolve(self, state: State) -> State:
        return replace(state, agenda=self.agenda)
