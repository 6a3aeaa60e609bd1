"""Effects on the map: locations, links and population."""

from collections.abc import Iterable

from msgspec.structs import replace

from domain.core.words import Refusal, refuse
from domain.pandemic.content import Effect, Link, Place
from domain.pandemic.effects import AddCards, RemovePlace, Rename, ShiftPopulation, Unlink
from domain.pandemic.events import places
from domain.pandemic.events.board import CentreRemoved, PiecesChanged, PlagueRemoved, SuppliesLost
from domain.pandemic.events.cards import CardDestroyed, CardRecoloured
from domain.pandemic.events.characters import PawnMoved
from domain.pandemic.rules.acting import place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.card_effects import add_cards, cannot_add_cards
from domain.pandemic.rules.effects import enact, flaw, shifted
from domain.pandemic.rules.founding import homes
from domain.pandemic.rules.game_end import set_population
from domain.pandemic.rules.links import add_link, cannot_link
from domain.pandemic.state import State
from domain.pandemic.steps import NoteLeftOut, Scene
from domain.pandemic.zones import copies

MOST_PLACES = 200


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
        corrected = replace(
            effect,
            population=known.population,
            at=effect.at or known.at,
            on_grid=effect.on_grid or known.on_grid,
        )
        play.emit(places.PlaceRevealed(corrected, scene.cause))
        if effect.colour and effect.colour != known.colour:
            for id, card in sorted(play.state.cards.items()):
                if card.city == effect.id and card.colours == (known.colour,):
                    play.emit(CardRecoloured(id, (effect.colour,), scene.cause))
        return
    play.emit(places.PlaceRevealed(effect, scene.cause))
    if effect.city_cards:
        add_cards(AddCards("city", effect.city_cards, effect.id), play, scene)
    if effect.infection_cards:
        add_cards(AddCards("infection", effect.infection_cards, effect.id), play, scene)


def note_left_out(play: Play, entered: Iterable[Effect]) -> None:
    """Owe a word on each city among the effects that ends up off the grid."""
    if ids := tuple(dict.fromkeys(one.id for one in entered if isinstance(one, Place))):
        play.then(NoteLeftOut(ids))


@rules.performs
def tell_left_out(play: Play, step: NoteLeftOut) -> None:
    held = copies(play.state)
    for id in step.places:
        infection_cards, city_cards = held[id, "infection", False], held[id, "city", False]
        if id not in play.state.chart.grid and (infection_cards or city_cards):
            play.emit(places.CardsLeftOut(id, infection_cards, city_cards))


@enact.register
def _(effect: Rename, play: Play, scene: Scene) -> None:
    play.emit(places.PlaceRenamed(effect.place, effect.name, scene.cause))


@flaw.register
def _(effect: RemovePlace, state: State) -> Refusal | None:
    people = (*state.characters.values(), *state.suggested)
    if state.places[effect.place].home or effect.place in [one.home for one in people]:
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
    play.emit(places.PlaceRemoved(place, cause))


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
    play.emit(places.Unlinked(effect.a, effect.b, scene.cause))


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
