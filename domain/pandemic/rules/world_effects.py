"""Effects on the map and on the rules."""

from msgspec.structs import replace

from domain.core.words import Refusal, refuse
from domain.pandemic.content import (
    Action,
    Counter,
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
from domain.pandemic.effects import (
    AddCards,
    Ban,
    RemovePlace,
    Rename,
    RetireAction,
    RetireObjective,
    RetireTrigger,
    ShiftCounter,
    ShiftFigure,
    ShiftPopulation,
    ShiftRationing,
    Unlink,
)
from domain.pandemic.events import world
from domain.pandemic.events.board import CentreRemoved, PiecesChanged, PlagueRemoved, SuppliesLost
from domain.pandemic.events.cards import CardDestroyed, CardMoved
from domain.pandemic.events.characters import PawnMoved
from domain.pandemic.ids import Zone
from domain.pandemic.rules.acting import place_name
from domain.pandemic.rules.book import Play
from domain.pandemic.rules.card_effects import add_cards, cannot_add_cards
from domain.pandemic.rules.effects import enact, flaw
from domain.pandemic.rules.founding import homes
from domain.pandemic.rules.game_end import set_population, set_rationing
from domain.pandemic.shapes import LARGEST_FIGURE
from domain.pandemic.state import State
from domain.pandemic.steps import HandLimit, Scene

MOST_PLACES = 200


def shifted(now: int, by: int, to: int | None) -> int:
    return now + by if to is None else to


@flaw.register
def _(effect: Place, state: State) -> Refusal | None:
    known = state.places.get(effect.id)
    if known and (known.colour is None, known.home) != (effect.colour is None, effect.home):
        return refuse("effect.kind-is-fixed", name=known.name)
    if not effect.port and any(
        way.by == "sea" and effect.id in (way.a, way.b) for way in state.links
    ):
        return refuse("link.ports-only")
    if effect.population > (most := state.figures.most_population):
        return refuse("effect.out-of-range", field="population", least=0, most=most)
    if not known and len(state.places) >= MOST_PLACES:
        return refuse("effect.too-many-places", most=MOST_PLACES)
    return cannot_add_cards(state, effect.city_cards + effect.infection_cards)


@enact.register
def _(effect: Place, play: Play, scene: Scene) -> None:
    if known := play.state.places.get(effect.id):
        # A correction keeps the population and the cards, which have effects of their own.
        play.emit(world.PlaceRevealed(replace(effect, population=known.population), scene.cause))
        return
    play.emit(world.PlaceRevealed(effect, scene.cause))
    if effect.city_cards:
        add_cards(AddCards("city", effect.city_cards, effect.id), play, scene)
    if effect.infection_cards:
        add_cards(AddCards("infection", effect.infection_cards, effect.id), play, scene)


@enact.register
def _(effect: Rename, play: Play, scene: Scene) -> None:
    play.emit(world.PlaceRenamed(effect.place, effect.name, scene.cause))


@flaw.register
def _(effect: RemovePlace, state: State) -> Refusal | None:
    if not state.is_city(effect.place):
        return refuse("effect.cities-only")


@enact.register
def _(effect: RemovePlace, play: Play, scene: Scene) -> None:
    state, place, cause = play.state, effect.place, scene.cause
    for id, player in state.players.items():
        if player.at == place:
            play.emit(PawnMoved(id, place, homes(state)[0], cause))
    if place in state.supplies:
        play.emit(SuppliesLost(place, state.supplies[place], cause))
    if place in state.plague:
        play.emit(PlagueRemoved(place, state.plague[place], cause))
    if place in state.centres:
        play.emit(CentreRemoved(place, cause))
    for piece in state.pieces_at(place):
        play.emit(PiecesChanged(piece.id, place, -state.placed[piece.id][place], cause))
    for id, card in sorted(state.cards.items()):
        if card.city == place and id not in state.destroyed:
            play.emit(CardDestroyed(id, cause))
    play.emit(world.PlaceRemoved(place, cause))


def cannot_link(state: State, link: Link) -> Refusal | None:
    if link.a == link.b:
        return refuse("link.to-itself")
    if link.b in state.chart.neighbours[link.a]:
        return refuse(
            "link.already-there", a=place_name(state, link.a), b=place_name(state, link.b)
        )
    if link.by == "sea" and not (state.places[link.a].port and state.places[link.b].port):
        return refuse("link.ports-only")


def add_link(play: Play, link: Link, cause: str) -> None:
    """Link two locations. A city that so joins the grid brings its cards, for the next game."""
    before = play.state.chart.grid
    play.emit(world.Linked(link, cause))
    state = play.state
    for city in state.cities if cause != "pack" else ():
        if city in before:
            continue
        play.emit(world.CityJoined(city, cause))
        for card in (state.cards[id] for id in state.box if state.in_play):
            deck = state.infection_deck if card.infects else state.player_deck
            if card.city == city and deck.shuffles:
                zone: Zone = "game_end" if card.infects else "player_discard"
                play.emit(CardMoved(card.id, zone, None, "joined"))


@flaw.register
def _(effect: Link, state: State) -> Refusal | None:
    return cannot_link(state, effect)


@enact.register
def _(effect: Link, play: Play, scene: Scene) -> None:
    add_link(play, effect, scene.cause)


@flaw.register
def _(effect: Unlink, state: State) -> Refusal | None:
    if effect.b not in state.chart.neighbours[effect.a]:
        return refuse(
            "drive.no-link", origin=place_name(state, effect.a), to=place_name(state, effect.b)
        )


@enact.register
def _(effect: Unlink, play: Play, scene: Scene) -> None:
    play.emit(world.Unlinked(effect.a, effect.b, scene.cause))


@flaw.register
def _(effect: ShiftPopulation, state: State) -> Refusal | None:
    place = state.places[effect.place]
    to = min(shifted(place.population, effect.by, effect.to), state.figures.most_population)
    if max(0, to) == place.population and effect.to is None:
        return refuse("effect.no-change")


@enact.register
def _(effect: ShiftPopulation, play: Play, scene: Scene) -> None:
    now = play.state.places[effect.place].population
    set_population(play, effect.place, shifted(now, effect.by, effect.to), scene.cause)


@flaw.register
def _(effect: Perk, state: State) -> Refusal | None:
    if (known := state.perks.get(effect.id)) and known.kind != effect.kind:
        return refuse("effect.kind-is-fixed", name=known.name)


@flaw.register
def _(effect: Piece, state: State) -> Refusal | None:
    standing = state.placed.get(effect.id, {}).values()
    if sum(standing) > effect.stock or max(standing, default=0) > effect.limit:
        return refuse("effect.pieces-on-the-map", piece=effect.name)


_ADDED = {
    Route: world.RouteCharted,
    Site: world.SiteMarked,
    Perk: world.PerkAdded,
    Action: world.ActionAdded,
    Objective: world.ObjectiveAdded,
    Piece: world.PieceAdded,
    Counter: world.CounterAdded,
    Trigger: world.TriggerArmed,
    Rule: world.RuleSwitched,
}


@enact.register
def _(
    effect: Route | Site | Perk | Action | Objective | Piece | Counter | Trigger | Rule,
    play: Play,
    scene: Scene,
) -> None:
    play.emit(_ADDED[type(effect)](effect, scene.cause))
    if isinstance(effect, Perk):
        play.then(HandLimit())


@enact.register
def _(
    effect: RetireObjective | RetireAction | RetireTrigger | Ban, play: Play, scene: Scene
) -> None:
    match effect:
        case RetireObjective():
            play.emit(world.ObjectiveRetired(effect.objective, scene.cause))
        case RetireAction():
            play.emit(world.ActionRetired(effect.action, scene.cause))
        case RetireTrigger():
            play.emit(world.TriggerRetired(effect.trigger, scene.cause))
        case Ban():
            play.emit(world.ActionBanned(effect.action, effect.banned, scene.cause))


@enact.register
def _(effect: ShiftFigure, play: Play, scene: Scene) -> None:
    to = shifted(getattr(play.state.figures, effect.figure), effect.by, effect.to)
    play.emit(world.FigureChanged(effect.figure, max(0, min(to, LARGEST_FIGURE)), scene.cause))
    play.then(HandLimit())


@enact.register
def _(effect: ShiftRationing, play: Play, scene: Scene) -> None:
    set_rationing(play, shifted(play.state.rationing, effect.by, effect.to), scene.cause)


@enact.register
def _(effect: ShiftCounter, play: Play, scene: Scene) -> None:
    to = shifted(play.state.counts.get(effect.counter, 0), effect.by, effect.to)
    play.emit(world.Counted(effect.counter, max(0, to), scene.cause))
