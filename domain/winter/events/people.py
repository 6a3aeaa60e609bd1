"""What happens to survivors, helpless ones included."""

from msgspec.structs import replace

from domain.core.values import without
from domain.winter import zones
from domain.winter.conditions import Deed, Happening
from domain.winter.events.base import Remark, WinterEvent
from domain.winter.ids import COLONY, Exposure, PlaceId, SurvivorId, Token
from domain.winter.state import Member, State
from domain.winter.steps import Cause

TAKING: dict[Token, Deed] = {
    "wound": "took-wound",
    "frostbite": "took-frostbite",
    "despair": "took-despair",
}


class SurvivorDrawn(WinterEvent, frozen=True, tag="winter.survivor_drawn"):
    """A survivor was drawn in setup, to be kept or shuffled back."""

    survivor: SurvivorId

    def evolve(self, state: State) -> State:
        state = zones.take_card(state, "survivor", self.survivor)
        return replace(state, draft=(*state.draft, self.survivor))


class SurvivorJoined(WinterEvent, frozen=True, tag="winter.survivor_joined"):
    """A survivor joined the group, at the colony."""

    survivor: SurvivorId
    cause: Cause

    def evolve(self, state: State) -> State:
        state = zones.take_card(state, "survivor", self.survivor)
        state = replace(state, group=state.group | {self.survivor: Member()})
        return state.noting(Happening("joined", self.survivor, COLONY))


class SurvivorsShuffled(WinterEvent, frozen=True, tag="winter.survivors_shuffled"):
    """The survivor deck was shuffled, with any survivors that were drawn and not kept."""

    survivors: tuple[SurvivorId, ...]

    def evolve(self, state: State) -> State:
        state = state.with_pile("survivor", state.piles["survivor"].shuffled(*self.survivors))
        return replace(state, draft=tuple(id for id in state.draft if id not in self.survivors))


class LeaderNamed(WinterEvent, frozen=True, tag="winter.leader_named"):
    """A survivor became the leader."""

    survivor: SurvivorId

    def evolve(self, state: State) -> State:
        return replace(state, leader=self.survivor)


class SurvivorMoved(WinterEvent, frozen=True, tag="winter.survivor_moved"):
    """A survivor moved, by their own move or by an effect."""

    survivor: SurvivorId
    origin: PlaceId
    to: PlaceId
    own_move: bool
    cause: Cause

    def evolve(self, state: State) -> State:
        moved = self.own_move or state.group[self.survivor].moved
        state = state.with_member(self.survivor, place=self.to, moved=moved)
        return state.noting(Happening("moved", self.survivor, self.to, self.origin))


class ExposureRolled(WinterEvent, frozen=True, tag="winter.exposure_rolled"):
    """A survivor rolled the exposure die."""

    survivor: SurvivorId
    face: Exposure
    cause: Cause

    def evolve(self, state: State) -> State:
        place = state.group[self.survivor].place
        return state.noting(Happening("exposed", self.survivor, place, face=self.face))


class BiteSpread(Remark, frozen=True, tag="winter.bite_spread"):
    """A bite spread to a survivor."""

    survivor: SurvivorId
    place: PlaceId


class TokenTaken(WinterEvent, frozen=True, tag="winter.token_taken"):
    """A survivor took a wound, frostbite or despair token."""

    survivor: SurvivorId
    token: Token
    fatal: bool
    cause: Cause

    def evolve(self, state: State) -> State:
        member = state.group[self.survivor]
        state = state.with_member(self.survivor, tokens=(*member.tokens, self.token))
        what = TAKING[self.token]
        return state.noting(Happening(what, self.survivor, member.place, survived=not self.fatal))


class TokenRemoved(WinterEvent, frozen=True, tag="winter.token_removed"):
    """A survivor lost a wound, frostbite or despair token."""

    survivor: SurvivorId
    token: Token
    cause: Cause

    def evolve(self, state: State) -> State:
        tokens = without(state.group[self.survivor].tokens, self.token)
        return state.with_member(self.survivor, tokens=tokens)


class SurvivorDied(WinterEvent, frozen=True, tag="winter.survivor_died"):
    """A survivor died. `token` is their third, if tokens killed them."""

    survivor: SurvivorId
    place: PlaceId
    token: Token | None
    cause: Cause

    def evolve(self, state: State) -> State:
        state = zones.take_card(state, "survivor", self.survivor)
        state = replace(state, graveyard=(*state.graveyard, self.survivor))
        return state.noting(Happening("died", self.survivor, self.place))


class SurvivorLeft(WinterEvent, frozen=True, tag="winter.survivor_left"):
    """A survivor was removed from the game, alive."""

    survivor: SurvivorId
    cause: Cause

    def evolve(self, state: State) -> State:
        state = zones.take_card(state, "survivor", self.survivor)
        return zones.boxed(state, "survivor", self.survivor)


class HelplessChanged(WinterEvent, frozen=True, tag="winter.helpless_changed"):
    """Helpless survivors came or left alive, or changed their temper."""

    calm: int
    unruly: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, calm=state.calm + self.calm, unruly=state.unruly + self.unruly)


class HelplessDied(WinterEvent, frozen=True, tag="winter.helpless_died"):
    """A helpless survivor died."""

    unruly: bool
    cause: Cause

    def evolve(self, state: State) -> State:
        state = state.noting(Happening("died", place=COLONY))
        if self.unruly:
            return replace(state, unruly=state.unruly - 1)
        return replace(state, calm=state.calm - 1)
