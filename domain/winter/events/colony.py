"""The colony's tracks, its crises and improvements, and the zombies at every door."""

from typing import ClassVar

from msgspec.structs import replace

from domain.winter import zones
from domain.winter.conditions import Happening
from domain.winter.effects import Grant
from domain.winter.events.base import Remark, WinterEvent
from domain.winter.ids import COLONY, CrisisId, Defence, ImprovementId, PlaceId, SurvivorId
from domain.winter.state import State
from domain.winter.steps import Cause


class TrackChanged(WinterEvent, frozen=True):
    track: ClassVar[str]
    by: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, **{self.track: getattr(state, self.track) + self.by})


class MoraleChanged(TrackChanged, frozen=True, tag="winter.morale_changed"):
    """Morale rose or fell."""

    track = "morale"

    def evolve(self, state: State) -> State:
        happening = Happening("gained-morale" if self.by > 0 else "lost-morale", place=COLONY)
        return super().evolve(state).noting(happening)


class FoodChanged(TrackChanged, frozen=True, tag="winter.food_changed"):
    """Food entered or left the supply."""

    track = "food"


class StarvationChanged(TrackChanged, frozen=True, tag="winter.starvation_changed"):
    """Starvation tokens came or went."""

    track = "starvation"


class RoundsChanged(TrackChanged, frozen=True, tag="winter.rounds_changed"):
    """The round track moved."""

    track = "rounds"


class ProgressChanged(TrackChanged, frozen=True, tag="winter.progress_changed"):
    """Tokens went on or came off the main objective."""

    track = "progress"


class FoodFellShort(Remark, frozen=True, tag="winter.food_fell_short"):
    """The colony needed more food than it had, so none was eaten."""

    due: int
    food: int


class CrisisRevealed(WinterEvent, frozen=True, tag="winter.crisis_revealed"):
    """The round's crisis was revealed."""

    crisis: CrisisId

    def evolve(self, state: State) -> State:
        return replace(zones.take_card(state, "crisis", self.crisis), crisis=self.crisis)


class CrisisResolved(WinterEvent, frozen=True, tag="winter.crisis_resolved"):
    """The crisis was averted or failed, and went under its deck."""

    crisis: CrisisId
    score: int
    target: int
    averted: bool

    def evolve(self, state: State) -> State:
        state = state.with_pile("crisis", state.piles["crisis"].under(self.crisis))
        return replace(state, crisis=None)


class ImprovementOffered(WinterEvent, frozen=True, tag="winter.improvement_offered"):
    """An improvement was turned face up."""

    improvement: ImprovementId

    def evolve(self, state: State) -> State:
        state = zones.take_card(state, "improvement", self.improvement)
        return replace(state, projects=state.projects | {self.improvement: 0})


class ImprovementAdvanced(WinterEvent, frozen=True, tag="winter.improvement_advanced"):
    """An improvement gained advancement tokens."""

    improvement: ImprovementId
    count: int
    cause: Cause

    def evolve(self, state: State) -> State:
        tokens = state.projects[self.improvement] + self.count
        return replace(state, projects=state.projects | {self.improvement: tokens})


class ImprovementBuilt(WinterEvent, frozen=True, tag="winter.improvement_built"):
    """An improvement was finished."""

    improvement: ImprovementId
    cause: Cause

    def evolve(self, state: State) -> State:
        state = zones.take_card(state, "improvement", self.improvement)
        state = replace(state, built=(*state.built, self.improvement))
        return state.noting(Happening("built", place=COLONY))


class ModifierGranted(WinterEvent, frozen=True, tag="winter.modifier_granted"):
    """The group gained a lasting modifier."""

    grant: Grant
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, grants=(*state.grants, self.grant))


class AtEntrance(WinterEvent, frozen=True):
    place: PlaceId
    entrance: int
    cause: Cause


class ZombieArrived(AtEntrance, frozen=True, tag="winter.zombie_arrived"):
    """A zombie took an empty entrance space."""

    def evolve(self, state: State) -> State:
        return state.with_zombies(self.place, self.entrance, 1)


class ZombieKilled(AtEntrance, frozen=True, tag="winter.zombie_killed"):
    """A zombie was killed, by a survivor or by nobody in particular."""

    survivor: SurvivorId | None

    def evolve(self, state: State) -> State:
        state = state.with_zombies(self.place, self.entrance, -1)
        return state.noting(Happening("killed-zombie", self.survivor, self.place))


class ZombieMoved(AtEntrance, frozen=True, tag="winter.zombie_moved"):
    """A zombie came over from another place."""

    origin: PlaceId
    origin_entrance: int

    def evolve(self, state: State) -> State:
        state = state.with_zombies(self.origin, self.origin_entrance, -1)
        return state.with_zombies(self.place, self.entrance, 1)


class DefencePlaced(AtEntrance, frozen=True, tag="winter.defence_placed"):
    """A barricade or an explosive trap filled an entrance space."""

    defence: Defence
    survivor: SurvivorId | None

    def evolve(self, state: State) -> State:
        entrance = state.entrances(self.place)[self.entrance].plus(self.defence, 1)
        state = state.with_entrance(self.place, self.entrance, entrance)
        if self.defence == "trap":
            return state.noting(Happening("set-trap", self.survivor, self.place))
        return state.noting(Happening("barricaded", self.survivor, self.place))


class DefenceRemoved(AtEntrance, frozen=True, tag="winter.defence_removed"):
    """A barricade or an explosive trap was taken away."""

    defence: Defence

    def evolve(self, state: State) -> State:
        entrance = state.entrances(self.place)[self.entrance].plus(self.defence, -1)
        return state.with_entrance(self.place, self.entrance, entrance)


class DefenceDestroyed(AtEntrance, frozen=True, tag="winter.defence_destroyed"):
    """A zombie destroyed a barricade, or set off a trap that cleared the entrance."""

    defence: Defence

    def evolve(self, state: State) -> State:
        entrance = state.entrances(self.place)[self.entrance].breached(self.defence)
        return state.with_entrance(self.place, self.entrance, entrance)


class EntranceOverrun(AtEntrance, frozen=True, tag="winter.entrance_overrun"):
    """A zombie found an entrance full and undefended."""

    def evolve(self, state: State) -> State:
        return state.noting(Happening("overrun", place=self.place))


class NoiseChanged(WinterEvent, frozen=True, tag="winter.noise_changed"):
    """Noise tokens came or went."""

    place: PlaceId
    by: int
    survivor: SurvivorId | None
    cause: Cause

    def evolve(self, state: State) -> State:
        state = state.with_site(self.place, noise=state.sites[self.place].noise + self.by)
        for _ in range(self.by):
            state = state.noting(Happening("made-noise", self.survivor, self.place))
        return state


class NoiseTossed(WinterEvent, frozen=True, tag="winter.noise_tossed"):
    """A noise token was taken off and tossed."""

    place: PlaceId
    zombie: bool

    def evolve(self, state: State) -> State:
        return state.with_site(self.place, noise=state.sites[self.place].noise - 1)
