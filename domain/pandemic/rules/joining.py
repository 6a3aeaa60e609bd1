"""Starting from where a real box stands."""

from collections.abc import Iterator

from domain.core.words import Refusal, matching, refuse
from domain.pandemic.calendar import DECEMBER
from domain.pandemic.commands import CityNow, Join
from domain.pandemic.content import Effect
from domain.pandemic.effects import (
    AddCards,
    CardKind,
    MoveCards,
    OpenPackage,
    ShiftPopulation,
    ShiftRationing,
)
from domain.pandemic.events.calendar import CampaignJoined
from domain.pandemic.rules.apply import rehearsed
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.effects import run
from domain.pandemic.state import State
from domain.pandemic.steps import MakeCharacters, NextGame, Scene


def _joining(state: State, command: Join) -> Iterator[Effect]:
    """A campaign in progress as the effects that lead to it from a new box."""
    if command.rationing is not None:
        yield ShiftRationing(to=command.rationing)
    yield from command.places
    yield from command.links
    for city in command.cities:
        yield from _city_now(state, command, city)
    yield from command.perks
    yield from command.stickers
    yield from command.characters
    yield from (OpenPackage(one.number, name=one.name, note=one.note) for one in command.packages)
    yield from (*command.rules, *command.effects)


def _city_now(state: State, command: Join, city: CityNow) -> Iterator[Effect]:
    if city.population is not None:
        yield ShiftPopulation(city.place, to=city.population)
    new = matching(city.place, [(place.id, place.name) for place in command.places])
    place = next((one for one in command.places if [one.id] == new), state.places.get(city.place))
    printed = (place.city_cards, place.infection_cards) if place else (0, 0)
    kinds: tuple[CardKind, ...] = ("city", "infection")
    for kind, had, has in zip(kinds, printed, (city.city_cards, city.infection_cards), strict=True):
        if has is not None and has > had:
            yield AddCards(kind, has - had, city.place)
        elif has is not None and has < had:
            yield MoveCards(kind=kind, city=city.place, count=had - has, to="destroyed")
    if city.stored_cards:
        yield AddCards("infection", city.stored_cards, city.place, to="store")


@rules.checks(MakeCharacters)
def check_join(state: State, command: Join) -> Refusal | None:
    if not state.figures.owners_box:
        return refuse("join.owners-box-only")
    games = [(game.month, game.late) for game in command.results] + [(command.month, command.late)]
    if games != sorted(set(games)) or not all(1 <= month <= DECEMBER for month, _ in games):
        return refuse("join.calendar")
    for game in command.results:
        if game.result == "won" and not game.late and (game.month, True) in games:
            return refuse("join.late-after-a-win")
    tried = rehearsed(state, _joining(state, command), Scene("join"))
    return tried if isinstance(tried, Refusal) else None


@rules.performs
def join(play: Play, command: Join) -> None:
    effects = rehearsed(play.state, _joining(play.state, command), Scene("join"))
    assert isinstance(effects, list)
    play.done()
    play.emit(CampaignJoined(command.month, command.late, command.results))
    run(play, tuple(effects), Scene("join"))
    play.then(NextGame() if command.characters else MakeCharacters())
