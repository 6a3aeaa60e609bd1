"""Exposure, scars and death."""

from collections import Counter
from typing import cast

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.commands import TakeScar
from domain.pandemic.content import Character
from domain.pandemic.events.board import SuppliesSpent
from domain.pandemic.events.cards import CardsDiscarded
from domain.pandemic.events.characters import (
    BoxScratched,
    CharacterDied,
    Exposed,
    PawnRemoved,
    PerkGained,
)
from domain.pandemic.events.turn import ActionsChanged
from domain.pandemic.ids import Face
from domain.pandemic.names import FACES
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.effects import fire
from domain.pandemic.rules.traits import empty_slots, stock_left, working_perks
from domain.pandemic.state import State
from domain.pandemic.steps import CheckExposure, HandLimit, PickScar, Scratch, Seat


def _nobody_is_exposed(state: State) -> bool:
    return state.month == PROLOGUE and state.figures.gentle_prologue


def dangers(state: State) -> dict[str, str]:
    """The locations where starting a turn is an exposure, each with the cause."""
    if _nobody_is_exposed(state):
        return {}
    exposing = [id for id in sorted(state.placed, reverse=True) if state.pieces[id].exposes]
    found = {place: f"piece:{id}" for id in exposing for place in state.placed[id]}
    if "forsaken_cities" in state.rules:
        found |= dict.fromkeys(state.ever_forsaken, "forsaken")
    return found | dict.fromkeys(state.plague, "plague")


def is_dangerous(state: State, place: str) -> bool:
    """Whether it is among the `dangers`, without working out the others."""
    if _nobody_is_exposed(state):
        return False
    if place in state.plague or (place in state.ever_forsaken and "forsaken_cities" in state.rules):
        return True
    return any(state.pieces[id].exposes for id, at in state.placed.items() if place in at)


@rules.performs
def check_exposure(play: Play, step: CheckExposure) -> None:
    if cause := dangers(play.state).get(play.state.here):
        expose(play, play.state.active, cause)


def expose_on_leaving(play: Play, player: str, origin: str) -> None:
    pieces = [piece for piece in play.state.pieces_at(origin) if piece.exposes_on_leaving]
    if pieces and not _nobody_is_exposed(play.state):
        expose(play, player, f"piece:{pieces[0].id}", origin)


def expose(play: Play, player: str, cause: str, place: str | None = None) -> None:
    seat = play.state.players[player]
    play.emit(Exposed(player, place or seat.at or "", cause))
    if seat.character:
        play.then(Scratch(seat.character))
    else:
        _leave_the_map(play, player, "exposure")


def _leave_the_map(play: Play, player: str, cause: str) -> None:
    seat = play.state.players[player]
    if seat.hand:
        play.emit(CardsDiscarded(player, seat.hand, cause))
    if seat.carried:
        play.emit(SuppliesSpent(player, seat.carried, cause))
    if player == play.state.active and play.state.actions_left:
        play.emit(ActionsChanged(0, cause))
    play.emit(PawnRemoved(player))


def _likely_faces(scratched: int, boxes: int) -> list[Face]:
    """A guess that owes nothing to the layouts: the further along, the likelier the skull."""
    if scratched == boxes - 1:
        return ["skull"]
    weights: dict[Face, int] = {"blank": boxes - scratched, "scar": boxes // 2, "skull": scratched}
    return list(Counter(weights).elements())


@rules.performs
def scratch(play: Play, step: Scratch) -> None:
    state, id = play.state, step.character
    character, layouts = state.characters[id], play.pack.layouts
    box = len(character.boxes)
    if character.dead or box >= state.figures.exposure_boxes:
        return
    printed = layouts[state.roster.index(id) % len(layouts)].boxes[box]
    likely = _likely_faces(box, state.figures.exposure_boxes)
    face = cast(Face, play.scratch(f"exposure/{id}/{box + 1}", "face", FACES, printed, likely))
    play.emit(BoxScratched(id, face))
    if face == "scar":
        play.then(PickScar(id))
    elif face == "skull":
        die(play, id, "exposure", step.place)
    fire(play, "scratch", state.seat_of(id) if state.in_play else None)


def die(play: Play, character: str, cause: str, place: str | None) -> None:
    player = play.state.seat_of(character) if play.state.in_play else None
    play.emit(CharacterDied(character, play.state.players[player].at if player else place, cause))
    if player:
        _leave_the_map(play, player, "death")
        play.then(Seat(player))


def coverable(state: State, character: Character) -> list[str]:
    return [id for id in working_perks(character) if state.perks[id].kind != "scar"]


def _scars(state: State) -> list[str]:
    scars = (perk for perk in state.perks.values() if perk.kind == "scar")
    return sorted(perk.id for perk in scars if stock_left(state, perk) > 0)


def _scarred(state: State) -> Character:
    step = state.agenda[0]
    assert isinstance(step, PickScar)
    return state.characters[step.character]


@rules.waits
def a_scar_fits(state: State, step: PickScar) -> bool:
    character = state.characters[step.character]
    has_room = empty_slots(state, character) > 0 or coverable(state, character)
    return bool(has_room and not character.dead and _scars(state))


@rules.offers
def scar_moves(state: State, step: PickScar) -> Offers:
    for over in (None, *coverable(state, _scarred(state))):
        yield from (TakeScar(scar, over) for scar in _scars(state))


def no_slot(state: State, character: Character, over: str | None) -> Refusal | None:
    if over is None and empty_slots(state, character) < 1:
        return refuse("perk.no-empty-slot", character=character.name)
    if over is not None and over not in coverable(state, character):
        return refuse("perk.cannot-cover", character=character.name)


@rules.checks(PickScar)
def check_scar(state: State, command: TakeScar) -> Refusal | None:
    if command.scar not in _scars(state):
        return refuse("scar.not-available", perk=state.perks[command.scar].name)
    return no_slot(state, _scarred(state), command.over)


@rules.performs
def take_scar(play: Play, command: TakeScar) -> None:
    play.emit(PerkGained(_scarred(play.state).id, command.scar, command.over, "exposure"))
    play.done()
    play.then(HandLimit())
