"""Characters and their pawns."""

from typing import Any

from msgspec.structs import replace

from domain.core.values import without
from domain.pandemic.content import Character
from domain.pandemic.events.base import Fact, Lasting
from domain.pandemic.ids import Cause, CharacterId, Face, PerkId, PlaceId, PlayerId
from domain.pandemic.state import State
from domain.pandemic.zones import with_player


def _with_character(state: State, id: str, **changes: Any) -> State:
    changed = replace(state.characters[id], **changes)
    return replace(state, characters={**state.characters, id: changed})


class CharacterCreated(Lasting, frozen=True, tag="pandemic.character_created"):
    """A character joined the campaign, or their card was corrected."""

    character: Character
    cause: Cause

    def evolve(self, state: State) -> State:
        id = self.character.id
        roster = state.roster if id in state.roster else (*state.roster, id)
        return replace(state, characters={**state.characters, id: self.character}, roster=roster)


class PawnPlaced(Fact, frozen=True, tag="pandemic.pawn_placed"):
    """A player put a character on the map or, with none, a haven worker."""

    player: PlayerId
    character: CharacterId | None
    place: PlaceId

    def evolve(self, state: State) -> State:
        worker = self.character is None
        return with_player(
            state, self.player, character=self.character, worker=worker, at=self.place
        )


class PawnMoved(Fact, frozen=True, tag="pandemic.pawn_moved"):
    """A pawn moved."""

    player: PlayerId
    origin: PlaceId
    to: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        return with_player(state, self.player, at=self.to)


class PawnRemoved(Fact, frozen=True, tag="pandemic.pawn_removed"):
    """A pawn left the map."""

    player: PlayerId

    def evolve(self, state: State) -> State:
        return with_player(state, self.player, at=None, character=None)


class Exposed(Fact, frozen=True, tag="pandemic.exposed"):
    """A player was exposed."""

    player: PlayerId
    place: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        return state


class BoxScratched(Lasting, frozen=True, tag="pandemic.box_scratched"):
    """A character's next exposure box was revealed."""

    character: CharacterId
    face: Face

    def evolve(self, state: State) -> State:
        boxes = (*state.characters[self.character].boxes, self.face)
        return _with_character(state, self.character, boxes=boxes)


class PerkGained(Lasting, frozen=True, tag="pandemic.perk_gained"):
    """A character gained an ability or a scar, perhaps over their job or an ability."""

    character: CharacterId
    perk: PerkId
    over: PerkId | None
    cause: Cause

    def evolve(self, state: State) -> State:
        character = state.characters[self.character]
        perks, covered = (*character.perks, self.perk), character.covered
        if self.over:
            perks = perks if self.over == character.job else without(perks, self.over)
            covered += (self.over,)
        return _with_character(state, self.character, perks=perks, covered=covered)


class CharacterDied(Lasting, frozen=True, tag="pandemic.character_died"):
    """A character was lost for the campaign, at this location if they were on the map."""

    character: CharacterId
    place: PlaceId | None
    cause: Cause

    def evolve(self, state: State) -> State:
        return _with_character(state, self.character, dead=True)
