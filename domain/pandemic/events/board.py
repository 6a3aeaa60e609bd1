"""Cubes, centres, pieces and markers."""

from msgspec.structs import replace

from domain.core.values import without
from domain.pandemic.events.base import Fact, shifted
from domain.pandemic.ids import Cause, PieceId, PlaceId, PlayerId
from domain.pandemic.state import State
from domain.pandemic.zones import with_player


def _carrying(state: State, player: str, more: int) -> State:
    return with_player(state, player, carried=state.players[player].carried + more)


def _supplied(state: State, place: str, more: int, from_stockpile: int = 0) -> State:
    supplies = shifted(state.supplies, place, more)
    return replace(state, supplies=supplies, stockpile=state.stockpile - from_stockpile)


class StockpileFilled(Fact, frozen=True, tag="pandemic.stockpile_filled"):
    """The month's supply cubes went into the stockpile, and the rest into the reserve."""

    cubes: int
    reserve: int

    def evolve(self, state: State) -> State:
        total = self.cubes + self.reserve
        return replace(state, cubes=total, stockpile=self.cubes, reserve=self.reserve)


class StockpileChanged(Fact, frozen=True, tag="pandemic.stockpile_changed"):
    """Cubes moved from the reserve to the stockpile or, if negative, back."""

    by: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, stockpile=state.stockpile + self.by, reserve=state.reserve - self.by)


class SuppliesPlaced(Fact, frozen=True, tag="pandemic.supplies_placed"):
    """Cubes went from the stockpile to a location."""

    place: PlaceId
    cubes: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return _supplied(state, self.place, self.cubes, self.cubes)


class SuppliesLost(Fact, frozen=True, tag="pandemic.supplies_lost"):
    """Cubes went from a location to the stockpile."""

    place: PlaceId
    cubes: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return _supplied(state, self.place, -self.cubes, -self.cubes)


class SuppliesMade(Fact, frozen=True, tag="pandemic.supplies_made"):
    """Cubes went from the stockpile to a character."""

    player: PlayerId
    cubes: int
    cause: Cause

    def evolve(self, state: State) -> State:
        state = _carrying(state, self.player, self.cubes)
        return replace(state, stockpile=state.stockpile - self.cubes)


class SuppliesSpent(Fact, frozen=True, tag="pandemic.supplies_spent"):
    """Cubes went from a character to the stockpile."""

    player: PlayerId
    cubes: int
    cause: Cause

    def evolve(self, state: State) -> State:
        state = _carrying(state, self.player, -self.cubes)
        return replace(state, stockpile=state.stockpile + self.cubes)


class SuppliesDelivered(Fact, frozen=True, tag="pandemic.supplies_delivered"):
    """Cubes went from a character to a location."""

    player: PlayerId
    place: PlaceId
    cubes: int

    def evolve(self, state: State) -> State:
        return _supplied(_carrying(state, self.player, -self.cubes), self.place, self.cubes)


class SuppliesPickedUp(Fact, frozen=True, tag="pandemic.supplies_picked_up"):
    """Cubes went from a location to a character."""

    player: PlayerId
    place: PlaceId
    cubes: int

    def evolve(self, state: State) -> State:
        return _supplied(_carrying(state, self.player, self.cubes), self.place, -self.cubes)


class SuppliesTransferred(Fact, frozen=True, tag="pandemic.supplies_transferred"):
    """Cubes went from one character to another."""

    giver: PlayerId
    taker: PlayerId
    cubes: int

    def evolve(self, state: State) -> State:
        return _carrying(_carrying(state, self.giver, -self.cubes), self.taker, self.cubes)


class SuppliesHeld(Fact, frozen=True, tag="pandemic.supplies_held"):
    """A sticker on the infection card spared a well-stocked city."""

    place: PlaceId

    def evolve(self, state: State) -> State:
        return state


class PlaguePlaced(Fact, frozen=True, tag="pandemic.plague_placed"):
    """A location got a plague cube, which is an incident."""

    place: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        plague = shifted(state.plague, self.place, 1)
        return replace(state, plague=plague, incidents=state.incidents + 1)


class PlagueRemoved(Fact, frozen=True, tag="pandemic.plague_removed"):
    """Plague cubes left a location. The incidents stay."""

    place: PlaceId
    cubes: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, plague=shifted(state.plague, self.place, -self.cubes))


class BrokeOut(Fact, frozen=True, tag="pandemic.broke_out"):
    """A city had an outbreak, which hits each of its neighbours."""

    place: PlaceId

    def evolve(self, state: State) -> State:
        return state


class IncidentsChanged(Fact, frozen=True, tag="pandemic.incidents_changed"):
    """An effect moved the incident marker."""

    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, incidents=self.to)


class RateMoved(Fact, frozen=True, tag="pandemic.rate_moved"):
    """The infection rate marker moved to a space, counted from 0, that shows this rate."""

    space: int
    rate: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, rate_space=self.space)


class CentreBuilt(Fact, frozen=True, tag="pandemic.centre_built"):
    """A city got a supply centre."""

    place: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        tallies = shifted(state.tallies, "centres_built", 1)
        return replace(state, centres=(*state.centres, self.place), tallies=tallies)


class CentreRemoved(Fact, frozen=True, tag="pandemic.centre_removed"):
    """A city lost its supply centre."""

    place: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, centres=without(state.centres, self.place))


class PiecesChanged(Fact, frozen=True, tag="pandemic.pieces_changed"):
    """A location gained pieces or, if negative, lost some."""

    piece: PieceId
    place: PlaceId
    by: int
    cause: Cause

    def evolve(self, state: State) -> State:
        standing = shifted(state.placed.get(self.piece, {}), self.place, self.by)
        return replace(state, placed={**state.placed, self.piece: standing})


class Heralded(Fact, frozen=True, tag="pandemic.heralded"):
    """The next city drawn will gain this piece instead of a hit; with none, that is over."""

    piece: PieceId | None

    def evolve(self, state: State) -> State:
        return replace(state, heralded=self.piece)


class BoardRecorded(Fact, frozen=True, tag="pandemic.board_recorded"):
    """The table said where the plague and the centres stood at the end."""

    plague: dict[PlaceId, int]
    centres: tuple[PlaceId, ...]

    def evolve(self, state: State) -> State:
        return replace(state, plague=self.plague, centres=self.centres)
