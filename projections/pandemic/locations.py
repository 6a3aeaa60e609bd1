"""The map's locations, as the board shows them."""

from typing import Any

import msgspec

from domain.core.frame import Frame
from domain.pandemic.events.world import PieceAdded
from domain.pandemic.ids import Colour
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.exposure import dangers
from domain.pandemic.shapes import coordinates
from domain.pandemic.state import State
from domain.pandemic.zones import copies
from projections.language import Translator
from projections.shapes import Named


class Amount(Named, frozen=True):
    """How many there are of something, or where a counter stands."""

    count: int


class SiteMark(msgspec.Struct, frozen=True):
    """A recon site that has not been explored yet."""

    package: int
    cards: int
    colour: Colour | None
    different: bool
    needs_centre: bool


class Location(Named, frozen=True):
    """A city or, with no colour, a haven. Starting a turn here is an exposure if it `exposes`.

    Unless it is `positioned`, its coordinates mean nothing. Stored cards are counted apart.
    """

    colour: Colour | None
    latitude: float
    longitude: float
    population: int
    port: bool
    on_grid: bool
    forsaken: bool
    supplies: int
    plague: int
    centre: bool
    exposes: bool
    pieces: list[Amount]
    sites: list[SiteMark]
    positioned: bool
    infection_cards: int
    city_cards: int
    stored_cards: int
    stored_city_cards: int


_copies = depends_on(lambda state: (state.cards, state.store, state.destroyed))(copies)


def kinds_of_piece(frame: Frame[State, Any]) -> list[str]:
    if not any(frame.state.placed.values()):
        return []
    events = (milestone.event for milestone in frame.milestones)
    added = (event.piece.id for event in events if isinstance(event, PieceAdded))
    return list(dict.fromkeys((*added, *sorted(frame.state.pieces))))


def locations(frame: Frame[State, Any], translate: Translator) -> list[Location]:
    state = frame.state
    sites: dict[str, list[SiteMark]] = {}
    for site in state.sites:
        if site.package not in state.packages:
            mark = SiteMark(
                site.package, site.cards, site.colour, site.different, site.needs_centre
            )
            sites.setdefault(site.place, []).append(mark)
    pieces: dict[str, list[Amount]] = {}
    for piece, standing in sorted(state.placed.items()):
        for id, count in standing.items():
            pieces.setdefault(id, []).append(
                Amount(piece, translate(state.pieces[piece].name), count)
            )
    grid, exposing, found = set(state.chart.grid), dangers(state), []
    held = _copies(state).get
    for id, place in sorted(state.places.items()):
        latitude, longitude = coordinates(place.at) or (0, 0)
        found.append(
            Location(
                id=id,
                name=translate(place.name),
                colour=place.colour,
                latitude=latitude,
                longitude=longitude,
                population=place.population,
                port=place.port,
                on_grid=id in grid,
                forsaken=state.is_forsaken(id),
                supplies=state.supplies.get(id, 0),
                plague=state.plague.get(id, 0),
                centre=id in state.centres,
                exposes=id in exposing,
                pieces=pieces.get(id, []),
                sites=sites.get(id, []),
                positioned=bool(place.at),
                infection_cards=held((id, "infection", False), 0),
                city_cards=held((id, "city", False), 0),
                stored_cards=held((id, "infection", True), 0),
                stored_city_cards=held((id, "city", True), 0),
            )
        )
    return found
