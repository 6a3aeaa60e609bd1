"""The `odds` view: what a player with perfect memory can work out about the cards to come."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from domain.core.frame import Frame
from domain.core.words import Message, say
from domain.pandemic import names, steps
from domain.pandemic.calendar import DECEMBER
from domain.pandemic.rules.setup import opening_infection_cards
from domain.pandemic.state import State
from domain.pandemic.zones import cards_in_use, copies
from projections.language import Translator
from projections.lens import NOTHING_ASKED, OddsAsked
from projections.pandemic.odds.ahead import Ahead, ahead
from projections.pandemic.odds.cities import CityOdds, infect_step
from projections.pandemic.odds.cover import MOST_TURNS, CityCover, cover
from projections.pandemic.odds.decks import Decks
from projections.pandemic.odds.draw import DrawOdds, draw_odds
from projections.pandemic.odds.owed import Owed, owed_in
from projections.pandemic.odds.player_cards import PlayerCards, player_cards
from projections.pandemic.odds.setup import SetupOdds, setup_odds
from projections.pandemic.odds.tree import TooManyCases
from projections.shapes import Named, View


class Copies(Named, frozen=True):
    """Infection cards that are alike. `id` is their city or, for a herald, their piece."""

    count: int
    sticker: str | None


class Layer(msgspec.Struct, frozen=True):
    """Infection cards that lie together, in an order that nobody knows."""

    size: int
    cards: list[Copies]


class Forecast(View, frozen=True, tag="pandemic"):
    """Exact odds, if nobody cuts in. Layers run from the top; `notes` say what is not known.

    `cover` looks `cover_turns` turns ahead. `ahead` is there when `cards` asks for it.
    """

    draw: DrawOdds | None
    layers: list[Layer]
    cities: list[CityOdds]
    setup: SetupOdds | None
    notes: list[str]
    player_cards: PlayerCards | None
    cover: list[CityCover]
    cover_turns: int
    ahead: Ahead | UnsetType = UNSET


def forecast(
    frame: Frame[State, Any], translate: Translator, asked: OddsAsked = NOTHING_ASKED
) -> Forecast:
    state = frame.state
    pending = {type(step) for step in state.agenda}
    shuffled = state.in_play and state.detail != "result" and steps.Prepare not in pending
    if not shuffled and not _another_setup(state):
        return Forecast(
            draw=None,
            layers=[],
            cities=[],
            setup=None,
            notes=[translate(say("odds.over"))],
            player_cards=None,
            cover=[],
            cover_turns=0,
        )
    owed = owed_in(state)
    if shuffled:
        layers, discards = state.infection_deck.layers, state.infection_discard
    else:
        deck, discards = opening_infection_cards(state, cards_in_use(state))
        layers = (deck,)
    decks = Decks(state, layers, discards)
    dealt = shuffled and steps.Deal not in pending
    draw, ways = draw_odds(state, owed) if dealt else (None, None)
    notes = list(_caveats(state, owed, draw) if shuffled else _caveats_of_setup(state))
    cities, setup, enough = [], None, []
    turns = asked.turns or min(MOST_TURNS, len(state.players))
    beyond: Ahead | UnsetType = UNSET
    try:
        if asked.cards is not None:
            beyond = ahead(state, decks, owed, asked.cards, translate)
        if not shuffled:
            setup = setup_odds(frame, decks, None, asked, translate)
        elif owed.infect and owed.infect.cause == "setup":
            setup = setup_odds(frame, decks, owed.infect.left, asked, translate)
        elif epidemics := {0: 1} if owed.infect else ways:
            cities = infect_step(state, decks, owed, epidemics, translate)
            enough = cover(state, decks, owed, turns, translate)
    except TooManyCases:
        notes.append(say("odds.too-many-cases"))
    if state.in_play and state.detail != "actions":
        notes.append(say(f"odds.only-{state.detail}"))
    cards_are_named = dealt and state.detail != "infections"
    return Forecast(
        draw=draw,
        layers=[_layer(state, layer, translate) for layer in layers if layer],
        cities=cities,
        setup=setup,
        notes=[translate(note) for note in notes],
        player_cards=player_cards(state, translate) if cards_are_named else None,
        cover=enough,
        cover_turns=turns if enough else 0,
        ahead=beyond,
    )


def _another_setup(state: State) -> bool:
    last = state.calendar[-1] if state.calendar else None
    return not (last and last.month == DECEMBER and (last.late or last.result == "won"))


def _caveats_of_setup(state: State) -> Iterator[Message]:
    yield say("odds.next-setup")
    if state.figures.owners_box:
        held = copies(state)
        off_grid = sorted(id for id in state.places if id not in state.chart.grid)
        if left_out := [state.places[id].name for id in off_grid if held[id, "infection", False]]:
            yield say("odds.left-out", names=left_out)


def _caveats(state: State, owed: Owed, draw: DrawOdds | None) -> Iterator[Message]:
    if draw is None:
        yield say("odds.no-player-deck")
    if draw and draw.runs_out:
        yield say("odds.runs-out")
    if draw and not draw.piles_known:
        yield say("odds.piles-unknown")
    if state.detail == "infections" and state.piles_guessed:
        yield say("odds.size-guessed")
    if state.quiet_nights and not (owed.infect and owed.infect.left is not None):
        yield say("odds.quiet-night")
    surprises = (state.events[id] for id in sorted(state.events))
    names = [one.name for one in surprises if one.timing == "when_drawn"]
    names += [one.name for _, one in sorted(state.triggers.items()) if one.on == "epidemic"]
    heralds = {card.piece for card in state.cards.values() if card.piece}
    pieces = state.pieces_in_use.values()
    names += [piece.name for piece in pieces if piece.id in heralds and piece.shields]
    if "forsaken_cities" in state.rules:  # an overflow may forsake a city in the middle of a step
        names += [piece.name for piece in pieces if piece.overflow]
    if names:
        yield say("odds.not-counted", names=names)


def _layer(state: State, layer: tuple[str, ...], translate: Translator) -> Layer:
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for id in layer:
        card = state.cards[id]
        alike[card.city or card.piece or "", card.sticker or ""].append(id)
    cards = []
    for (id, sticker), ids in sorted(alike.items()):
        plain = None if sticker or not state.cards[ids[0]].city else state.places.get(id)
        name = plain.name if plain else names.full_name(state, "card", ids[0])
        cards.append(Copies(id, translate(name), len(ids), sticker or None))
    return Layer(len(layer), cards)
