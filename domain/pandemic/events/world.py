"""Changes to the map and to the rules, which last from game to game."""

from typing import Any

from msgspec.structs import replace

from domain.core.words import Text
from domain.pandemic.chart import chart
from domain.pandemic.content import (
    Action,
    Character,
    Counter,
    EventCard,
    Link,
    Objective,
    Perk,
    Piece,
    Place,
    Route,
    Rule,
    Site,
    Trigger,
)
from domain.pandemic.effects import BasicAction
from domain.pandemic.events.base import Fact, Lasting, dropped, shifted
from domain.pandemic.figures import FigureName, Figures
from domain.pandemic.ids import ActionId, Cause, CounterId, ObjectiveId, PlaceId, TriggerId
from domain.pandemic.state import State


def _charted(state: State, **changes: Any) -> State:
    state = replace(state, **changes)
    return replace(state, chart=chart(state.places, state.links))


def _noting_forsaken(state: State) -> State:
    if "forsaken_cities" not in state.rules:
        return state
    empty = [id for id, place in state.places.items() if place.colour and not place.population]
    forsaken = {*state.ever_forsaken, *empty}
    return replace(state, ever_forsaken=tuple(sorted(forsaken)))


def _with_place(state: State, id: str, **changes: Any) -> State:
    return replace(state, places={**state.places, id: replace(state.places[id], **changes)})


def _retired(state: State, kind: str, id: str) -> State:
    """Without a thing, but with its name, which the history still needs."""
    things = getattr(state, f"{kind}s")
    words = {**state.words, f"{kind}:{id}": things[id].name}
    return replace(state, words=words, **{f"{kind}s": dropped(things, id)})


class CampaignFounded(Fact, frozen=True, tag="pandemic.campaign_founded"):
    """The pack's figures, fixed names and suggested characters came into force."""

    figures: Figures
    words: dict[str, Text]
    suggested: tuple[Character, ...]

    def evolve(self, state: State) -> State:
        return replace(
            state,
            figures=self.figures,
            words=self.words,
            suggested=self.suggested,
            rationing=self.figures.rationing,
        )


class PlaceRevealed(Lasting, frozen=True, tag="pandemic.place_revealed"):
    """A location came onto the map, or its details were corrected."""

    place: Place
    cause: Cause

    def evolve(self, state: State) -> State:
        id = self.place.id
        charted = state.chart if id in state.places else state.chart.with_place(self.place)
        places = {**state.places, id: self.place}
        return _noting_forsaken(replace(state, places=places, chart=charted))


class PlaceRenamed(Fact, frozen=True, tag="pandemic.place_renamed"):
    """A location got a new name."""

    place: PlaceId
    name: Text
    cause: Cause

    def evolve(self, state: State) -> State:
        return _with_place(state, self.place, name=self.name)


class PlaceRemoved(Lasting, frozen=True, tag="pandemic.place_removed"):
    """A city left the map for good, and its links, routes and sites with it."""

    place: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        return _charted(
            _retired(state, "place", self.place),
            links=tuple(link for link in state.links if self.place not in (link.a, link.b)),
            routes=tuple(way for way in state.routes if self.place not in (way.a, way.b)),
            sites=tuple(site for site in state.sites if site.place != self.place),
        )


class Linked(Lasting, frozen=True, tag="pandemic.linked"):
    """Two locations were linked."""

    link: Link
    cause: Cause

    def evolve(self, state: State) -> State:
        tallies = shifted(state.tallies, "links_built", self.cause == "build_link")
        links, charted = (*state.links, self.link), state.chart.with_link(self.link)
        return replace(state, links=links, chart=charted, tallies=tallies)


class Unlinked(Lasting, frozen=True, tag="pandemic.unlinked"):
    """A link was lost."""

    a: PlaceId
    b: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        kept = tuple(link for link in state.links if {link.a, link.b} != {self.a, self.b})
        return _charted(state, links=kept)


class CityJoined(Lasting, frozen=True, tag="pandemic.city_joined"):
    """A city joined the grid."""

    place: PlaceId
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, tallies=shifted(state.tallies, "cities_joined", 1))


class RouteCharted(Fact, frozen=True, tag="pandemic.route_charted"):
    """A link became possible to build."""

    route: Route
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, routes=(*state.routes, self.route))


class SiteMarked(Fact, frozen=True, tag="pandemic.site_marked"):
    """A location was marked for recon."""

    site: Site
    cause: Cause

    def evolve(self, state: State) -> State:
        key = (self.site.place, self.site.package)
        others = (site for site in state.sites if (site.place, site.package) != key)
        return replace(state, sites=(*others, self.site))


class PopulationChanged(Lasting, frozen=True, tag="pandemic.population_changed"):
    """A location's population changed."""

    place: PlaceId
    by: int
    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return _noting_forsaken(_with_place(state, self.place, population=self.to))


class PerkAdded(Lasting, frozen=True, tag="pandemic.perk_added"):
    """A job, ability, scar or sticker became available."""

    perk: Perk
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, perks={**state.perks, self.perk.id: self.perk})


class EventAdded(Lasting, frozen=True, tag="pandemic.event_added"):
    """A design of event card became known."""

    event: EventCard
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, events={**state.events, self.event.id: self.event})


class ActionAdded(Lasting, frozen=True, tag="pandemic.action_added"):
    """A new action or purchase came into force."""

    action: Action
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, actions={**state.actions, self.action.id: self.action})


class ActionRetired(Fact, frozen=True, tag="pandemic.action_retired"):
    """An added action or purchase left the campaign."""

    action: ActionId
    cause: Cause

    def evolve(self, state: State) -> State:
        return _retired(state, "action", self.action)


class ActionBanned(Lasting, frozen=True, tag="pandemic.action_banned"):
    """A basic action was forbidden, or allowed again."""

    action: BasicAction
    banned: bool
    cause: Cause

    def evolve(self, state: State) -> State:
        others = tuple(action for action in state.banned if action != self.action)
        return replace(state, banned=(*others, self.action) if self.banned else others)


class ObjectiveAdded(Lasting, frozen=True, tag="pandemic.objective_added"):
    """An objective was laid out."""

    objective: Objective
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, objectives={**state.objectives, self.objective.id: self.objective})


class ObjectiveRetired(Lasting, frozen=True, tag="pandemic.objective_retired"):
    """An objective left the campaign."""

    objective: ObjectiveId
    cause: Cause

    def evolve(self, state: State) -> State:
        return _retired(state, "objective", self.objective)


class PieceAdded(Lasting, frozen=True, tag="pandemic.piece_added"):
    """A new kind of piece came into the campaign."""

    piece: Piece
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, pieces={**state.pieces, self.piece.id: self.piece})


class CounterAdded(Lasting, frozen=True, tag="pandemic.counter_added"):
    """A new track or flag came into the campaign."""

    counter: Counter
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, counters={**state.counters, self.counter.id: self.counter})


class Counted(Fact, frozen=True, tag="pandemic.counted"):
    """A track or flag changed."""

    counter: CounterId
    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, counts={**state.counts, self.counter: self.to})


class TriggerArmed(Lasting, frozen=True, tag="pandemic.trigger_armed"):
    """A turning point or other trigger began to wait."""

    trigger: Trigger
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, triggers={**state.triggers, self.trigger.id: self.trigger})


class TriggerFired(Fact, frozen=True, tag="pandemic.trigger_fired"):
    """A turning point or other trigger went off."""

    trigger: TriggerId

    def evolve(self, state: State) -> State:
        return replace(state, tallies=shifted(state.tallies, f"trigger:{self.trigger}", 1))


class TriggerRetired(Lasting, frozen=True, tag="pandemic.trigger_retired"):
    """A trigger left the campaign."""

    trigger: TriggerId
    cause: Cause

    def evolve(self, state: State) -> State:
        return _retired(state, "trigger", self.trigger)


class RuleSwitched(Lasting, frozen=True, tag="pandemic.rule_switched"):
    """A named rule came into force, or left it."""

    rule: Rule
    cause: Cause

    def evolve(self, state: State) -> State:
        rules = dropped(state.rules, self.rule.rule)
        if self.rule.on:
            rules[self.rule.rule] = self.rule
        return _noting_forsaken(replace(state, rules=rules))


class FigureChanged(Lasting, frozen=True, tag="pandemic.figure_changed"):
    """One of the rules' figures changed."""

    figure: FigureName
    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, figures=replace(state.figures, **{self.figure: self.to}))
