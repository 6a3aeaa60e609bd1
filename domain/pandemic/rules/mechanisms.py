"""Switching the mechanisms of a real box's later months on and off."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from domain.core.words import Refusal, refuse
from domain.pandemic.content import Piece, Rule
from domain.pandemic.effects import AddCards
from domain.pandemic.events.board import PiecesChanged
from domain.pandemic.events.world import PieceAdded, RuleSwitched
from domain.pandemic.mechanisms import (
    HOSTILE,
    DeckDrain,
    Heralds,
    HostileFigures,
    Mechanisms,
    SetupFigures,
)
from domain.pandemic.rules.book import Play
from domain.pandemic.rules.card_effects import cannot_add_cards
from domain.pandemic.rules.deck_effects import cannot_arrive, copies_of, leaving, new_cards, put
from domain.pandemic.rules.effects import enact, flaw
from domain.pandemic.state import State
from domain.pandemic.steps import Scene

_SHARED = (
    *("name", "stock", "limit", "overflow"),
    *("stacks_with_plague", "exposes", "exposes_on_leaving"),
)
"""The fields that `HostileFigures` has in common with a `Piece`."""


class Settings(NamedTuple):
    """The fields of `Mechanisms`, with none left out."""

    pieces: HostileFigures
    heralds: Heralds
    setup: SetupFigures
    store: bool
    drain: DeckDrain


def in_force(state: State) -> Settings:
    piece, rules = state.pieces.get(HOSTILE), state.rules
    figures = HostileFigures(False, piece.name) if piece else HostileFigures(False)
    if piece and piece.stock:
        shared = {field: getattr(piece, field) for field in _SHARED}
        figures = HostileFigures(on=True, at_game_end=piece.population, **shared)
    heralds = len(copies_of(state, "herald", piece=HOSTILE))
    setup, drain = rules.get("setup_pieces"), rules.get("deck_drain")
    return Settings(
        pieces=figures,
        heralds=Heralds(True, heralds, "heralds_start_discarded" in rules)
        if heralds
        else Heralds(False),
        setup=SetupFigures(True, setup.amount)
        if setup and setup.piece == HOSTILE
        else SetupFigures(False),
        store="store_epidemics" in rules,
        drain=DeckDrain(True, drain.amount) if drain else DeckDrain(False),
    )


def _wanted(state: State, given: Mechanisms) -> Settings:
    said = {field: one for field, one in asdict(given).items() if one is not None}
    return in_force(state)._replace(**said)


def _piece(state: State, figures: HostileFigures) -> Piece:
    known = state.pieces.get(HOSTILE, Piece(HOSTILE, figures.name, 0))
    if not figures.on:
        return replace(known, stock=0)  # A kind of piece never leaves, but it can have no stock.
    shared = {field: getattr(figures, field) for field in _SHARED}
    return replace(known, population=figures.at_game_end, **shared)


def _rules(effect: Settings) -> tuple[Rule, ...]:
    heralds, setup, drain = effect.heralds, effect.setup, effect.drain
    return (
        Rule("heralds_start_discarded", heralds.on and heralds.starts_discarded),
        Rule("setup_pieces", True, setup.amount, HOSTILE)
        if setup.on
        else Rule("setup_pieces", False),
        Rule("store_epidemics", effect.store),
        Rule("deck_drain", True, drain.amount) if drain.on else Rule("deck_drain", False),
    )


def _change_in_heralds(state: State, effect: Settings) -> tuple[int, list[str] | Refusal]:
    """How many of these cards are to be added, and which are to go."""
    heralds, held = effect.heralds, copies_of(state, "herald", piece=HOSTILE)
    more = (heralds.count if heralds.on else 0) - len(held)
    if more >= 0:
        return more, []
    return 0, leaving(state, held, -more, heralds.zone, heralds.group, effect.pieces.name)


@flaw.register
def _(given: Mechanisms, state: State) -> Refusal | None:
    effect = _wanted(state, given)
    figures, heralds = effect.pieces, effect.heralds
    if (heralds.on or effect.setup.on) and not figures.on and effect != in_force(state):
        return refuse("mechanisms.need-figures")
    more, surplus = _change_in_heralds(state, effect)
    if isinstance(surplus, Refusal):
        return surplus
    if more and (refusal := cannot_arrive(state, "herald", heralds.zone or "box", heralds.group)):
        return refusal
    crowded = flaw(_piece(state, figures), state) if figures.on else None
    return crowded or cannot_add_cards(state, more)


@enact.register
def _(given: Mechanisms, play: Play, scene: Scene) -> None:
    effect = _wanted(play.state, given)
    state, cause, heralds = play.state, scene.cause, effect.heralds
    was, piece = in_force(state), _piece(state, effect.pieces)
    if was.pieces.on and not effect.pieces.on:
        standing = sorted(state.placed.get(HOSTILE, {}).items())
        play.emit(*(PiecesChanged(HOSTILE, place, -count, cause) for place, count in standing))
    if (was.pieces.on or effect.pieces.on) and piece != state.pieces.get(HOSTILE):
        play.emit(PieceAdded(piece, cause))
    changed = (new for new, old in zip(_rules(effect), _rules(was), strict=True) if new != old)
    play.emit(*(RuleSwitched(rule, cause) for rule in changed))
    more, surplus = _change_in_heralds(state, effect)
    assert not isinstance(surplus, Refusal)
    for card in surplus:
        put(play, card, "destroyed", None, cause)
    for card in new_cards(play, AddCards("herald", more, piece=HOSTILE), scene):
        put(play, card, heralds.zone or "box", heralds.group, cause)
