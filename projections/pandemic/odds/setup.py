"""The odds of a game's setup, and the advice that goes with it."""

from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from domain.core.frame import Frame
from domain.pandemic import steps
from domain.pandemic.rules.setup import months_cubes, table_sizes
from domain.pandemic.state import State
from projections.language import Translator
from projections.lens import OddsAsked
from projections.pandemic.odds.cities import SetupCity, setup_cities
from projections.pandemic.odds.decks import Decks
from projections.pandemic.odds.stocking import (
    StockingPlan,
    deck_to_come,
    first_round,
    stocking_plan,
)
from projections.pandemic.odds.worth import CardWorth, card_worth


class SetupOdds(msgspec.Struct, frozen=True):
    """The infection cards of the setup under way, or of the next, and its `stockpile`.

    `plan` is there while the grid is to be stocked, or when `cubes` asks for it. Between games,
    `worth` is there when it is asked for.
    """

    cards: int
    cities: list[SetupCity]
    stockpile: int
    plan: StockingPlan | UnsetType = UNSET
    worth: CardWorth | UnsetType = UNSET


def _players(state: State, asked: int | None) -> int:
    """Between games, by default as many as played the last."""
    sizes = table_sizes(state)
    players = len(state.players) if state.in_play else asked or len(state.players)
    return min(max(players, sizes[0]), sizes[-1])


def setup_odds(
    frame: Frame[State, Any],
    decks: Decks,
    left: int | None,
    asked: OddsAsked,
    translate: Translator,
) -> SetupOdds:
    """With no `left`, the whole of the next setup, on an empty board."""
    state = frame.state
    cards = state.figures.setup_infections if left is None else left
    recorded = left is not None and state.detail == "actions"
    stocking = recorded and any(isinstance(step, steps.Stock) for step in state.agenda)
    stockpile = state.stockpile if stocking else months_cubes(state)
    cities = setup_cities(state, decks, cards, translate, stocked=recorded and not stocking)
    planned, weighed = stocking or asked.cubes is not None, asked.worth and not state.in_play
    if not (planned or weighed):
        return SetupOdds(cards, cities, stockpile)
    players = _players(state, asked.players)
    cubes, deck = stockpile if asked.cubes is None else asked.cubes, deck_to_come(frame, players)
    future = first_round(state, decks, cards, players, deck)
    plan = stocking_plan(state, decks, future, cubes, players) if planned else UNSET
    worth = card_worth(state, decks, future, deck, cubes, translate) if weighed else UNSET
    return SetupOdds(cards, cities, stockpile, plan, worth)
