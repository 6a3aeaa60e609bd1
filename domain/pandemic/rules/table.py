"""What only a real table needs: stepping in by hand, joining late, and recording less."""

from collections.abc import Iterator
from contextlib import suppress

from domain.core.moves import Distribute, Move, Pick
from domain.core.play import Interrupted
from domain.core.refs import mentions, nested, respell
from domain.core.rulebook import Offers
from domain.core.values import Step
from domain.core.words import Refusal, is_id, matching, refuse, unknown
from domain.pandemic import names
from domain.pandemic.commands import Apply, CityNow, Join, RecordResult
from domain.pandemic.content import Effect
from domain.pandemic.effects import (
    AddCards,
    CardKind,
    MoveCards,
    OpenPackage,
    ShiftPopulation,
    ShiftRationing,
)
from domain.pandemic.events.board import BoardRecorded
from domain.pandemic.events.calendar import Applied, CampaignJoined
from domain.pandemic.ids import GIVEN
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.effects import bound, cannot_happen, enact, run
from domain.pandemic.rules.winning import complete, end_game, objectives_in_play
from domain.pandemic.shapes import misshapen
from domain.pandemic.state import DECEMBER, State
from domain.pandemic.steps import MakeCharacters, NextGame, Reckon, Scene

MOST_EFFECTS = 500

rules.always_waits(Reckon)


def _by_name(state: State, effect: Effect) -> Effect:
    """The effect with ids for the names of things that an earlier effect has only just added."""

    def spell(kind: str, typed: str) -> str:
        if typed in names.ids(state, kind):
            return typed
        found = matching(typed, names.things(state, kind))
        return found[0] if len(found) == 1 else typed

    return respell(effect, spell)


def _rehearsed(state: State, effects: Iterator[Effect], scene: Scene) -> list[Effect] | Refusal:
    """Try effects one after the other. Gives them with their ids, or why one cannot happen."""
    play, spelled = Play.rehearsal(state), []
    for number, typed in enumerate(effects, 1):
        if number > MOST_EFFECTS:
            return refuse("apply.how-many", most=MOST_EFFECTS)
        spelled.append(effect := _by_name(play.state, typed))
        with suppress(Interrupted):
            if refusal := _try(play, effect, scene):
                return Refusal(refusal.key, {**refusal.args, "effect": number})
    return _dangling(state, play.state, spelled) or spelled


def _dangling(before: State, after: State, effects: list[Effect]) -> Refusal | None:
    """A name that nothing has, in effects that are saved for later and would never happen."""
    defined = {(one.kind, one.id) for one in mentions(tuple(effects)) if one.defines}
    for number, effect in enumerate(effects, 1):
        for _, kind, id, defines in mentions(effect):
            if defines and not is_id(id):
                return refuse("effect.bad-id", id=id[:100], effect=number)
            known = (GIVEN.get(kind, ()), names.ids(before, kind), names.ids(after, kind))
            if (kind, id) not in defined and not any(id in ids for ids in known):
                refusal = unknown(id, names.things(after, kind))
                return Refusal(refusal.key, {**refusal.args, "effect": number})


def _try(play: Play, effect: Effect, scene: Scene) -> Refusal | None:
    if refusal := next(filter(None, (misshapen(part) for _, part in nested(effect))), None):
        return refusal
    refusals = []
    for one in (targets := bound(play.state, effect, scene)):
        if refusal := cannot_happen(play.state, one):
            refusals.append(refusal)
        else:
            enact(one, play, scene)
    if len(refusals) == len(targets):
        return refusals[0] if refusals else refuse("effect.no-target")


@rules.checks(Step)
def check_apply(state: State, command: Apply) -> Refusal | None:
    if not command.reason.strip():
        return refuse("apply.needs-reason")
    if not command.effects:
        return refuse("apply.how-many", most=MOST_EFFECTS)
    tried = _rehearsed(state, iter(command.effects), Scene("apply"))
    return tried if isinstance(tried, Refusal) else None


@rules.performs
def apply(play: Play, command: Apply) -> None:
    effects = _rehearsed(play.state, iter(command.effects), Scene("apply"))
    assert isinstance(effects, list)
    play.emit(Applied(command.reason))
    run(play, tuple(effects), Scene("apply"))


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
    tried = _rehearsed(state, _joining(state, command), Scene("join"))
    return tried if isinstance(tried, Refusal) else None


@rules.performs
def join(play: Play, command: Join) -> None:
    effects = _rehearsed(play.state, _joining(play.state, command), Scene("join"))
    assert isinstance(effects, list)
    play.done()
    play.emit(CampaignJoined(command.month, command.late, command.results))
    run(play, tuple(effects), Scene("join"))
    play.then(NextGame() if command.characters else MakeCharacters())


def _unrecorded(state: State) -> bool:
    return state.in_play and state.detail != "actions"


@rules.offers
def results(state: State, step: Step) -> Offers:
    if _unrecorded(state):
        figures, goals = state.figures, tuple(goal.id for goal in objectives_in_play(state))
        room = dict.fromkeys(state.chart.grid, figures.plague_limit)
        params = (
            Distribute("plague", "place", room, figures.incident_limit, exact=False),
            Pick("centres", "place", tuple(state.cities), 0, figures.centres),
            Pick("objectives", "objective", goals, 0, len(goals)),
        )
        yield from (Move(RecordResult(result), params) for result in ("won", "lost"))


@rules.checks(Step)
def check_result(state: State, command: RecordResult) -> Refusal | None:
    if not _unrecorded(state):
        return refuse("result.recorded-in-full")
    if not all(0 <= cubes <= state.figures.plague_limit for cubes in command.plague.values()):
        return refuse("result.plague", most=state.figures.plague_limit)
    centres = set(command.centres)
    if len(centres) > state.figures.centres or not all(map(state.is_city, centres)):
        return refuse("result.centres", most=state.figures.centres)


@rules.performs
def record_result(play: Play, command: RecordResult) -> None:
    plague = {place: cubes for place, cubes in sorted(command.plague.items()) if cubes}
    play.emit(BoardRecorded(plague, tuple(sorted(set(command.centres)))))
    for goal in objectives_in_play(play.state):
        if goal.id in command.objectives and goal.id not in play.state.completed:
            complete(play, goal, "recorded")
    end_game(play, command.result, "recorded")
