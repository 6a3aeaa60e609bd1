"""Starting a game: objectives, the stockpile and the infection deck."""

from collections.abc import Iterator, Sequence
from typing import get_args

from domain.core.moves import Distribute, Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, Text, refuse
from domain.pandemic.calendar import PROLOGUE, game_label
from domain.pandemic.commands import StartGame, StockGrid
from domain.pandemic.content import Objective
from domain.pandemic.events.board import StockpileFilled, SuppliesPlaced
from domain.pandemic.events.calendar import GameDated, GameStarted, ObjectiveCompleted
from domain.pandemic.events.cards import CardMoved, InfectionDeckShuffled
from domain.pandemic.events.world import ObjectiveAdded
from domain.pandemic.ids import Detail
from domain.pandemic.rules.acting import even_spread, place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.winning import objectives_asked, objectives_in_play
from domain.pandemic.shapes import misshapen
from domain.pandemic.state import Card, State
from domain.pandemic.steps import (
    CountPlayerDeck,
    Deal,
    Fire,
    Infect,
    MakeCharacters,
    NextGame,
    PickFirstPlayer,
    Prepare,
    Ration,
    ReadLegacy,
    Reckon,
    Seat,
    Stock,
)

FEWEST_PLAYERS = 2

rules.always_waits(NextGame)


def table_sizes(state: State) -> range:
    return range(FEWEST_PLAYERS, FEWEST_PLAYERS + len(state.figures.opening_hands))


def games_to_start(state: State, details: tuple[Detail, ...]) -> Iterator[Move]:
    params = (Pick("detail", "detail", details),) if state.figures.owners_box else ()
    for prologue in (False, True) if state.prologues else (True, False):
        for players in table_sizes(state):
            yield Move(StartGame(players, prologue, details[0]), params)


@rules.offers
def next_games(state: State, step: NextGame) -> Offers:
    return games_to_start(state, get_args(Detail))


@rules.checks(NextGame, MakeCharacters)
def check_start(state: State, command: StartGame) -> Refusal | None:
    if command.detail == "actions" and isinstance(state.agenda[0], MakeCharacters):
        return refuse("command.not-now")
    if command.players not in (sizes := table_sizes(state)):
        return refuse("start.players", least=sizes[0], most=sizes[-1])
    if command.prologue and state.month != PROLOGUE:
        return refuse("start.prologue-over")
    if command.player_cards is not None and command.detail != "infections":
        return refuse("start.cards-are-counted")
    return misshapen(command)


@rules.performs
def start_game(play: Play, command: StartGame) -> None:
    state = play.state
    month = PROLOGUE if command.prologue else max(state.month, 1)
    label = f"prologue-{state.prologues + 1}" if command.prologue else game_label(month, state.late)
    play.done()
    play.emit(
        GameStarted(
            game=label,
            month=month,
            late=state.late,
            players=command.players,
            detail=command.detail,
            rationing=state.rationing,
        )
    )
    if command.played_on:
        play.emit(GameDated(command.played_on))
    if state.late:
        play.emit(*(ObjectiveCompleted(id, "carried") for id in _still_done(state)))
    elif not command.prologue:
        play.then(Fire("month_start"))
    if not command.prologue:
        play.then(ReadLegacy("setup"))
    play.then(Prepare(command.player_cards, command.epidemics))


def _still_done(state: State) -> list[str]:
    """The objectives met in the game just played that count in the month's second game too."""
    goals = objectives_in_play(state)
    return [goal.id for goal in goals if goal.stays_done and goal.id in state.completed]


@rules.performs
def prepare(play: Play, step: Prepare) -> None:
    _lay_out_blank_objectives(play)
    state, figures = play.state, play.state.figures
    if state.detail == "result":
        play.then(Reckon())
        return
    if state.detail == "actions":
        cubes = months_cubes(state)
        play.emit(StockpileFilled(cubes, figures.cubes - cubes))
    deck, discards = opening_infection_cards(state, at_hand(state))
    play.emit(InfectionDeckShuffled(deck))
    play.emit(*(CardMoved(id, "infection_discard", None, "setup") for id in discards))
    first_infections = Infect("setup", figures.setup_infections)
    if state.detail == "infections":
        play.then(CountPlayerDeck(step.player_cards, step.epidemics), first_infections)
    else:
        play.then(Stock(), first_infections, Ration(), Deal(step.epidemics))
    if state.detail == "actions":
        play.then(*map(Seat, state.players))
    play.then(Fire("setup"), PickFirstPlayer())


def months_cubes(state: State) -> int:
    """What the stockpile starts with."""
    figures = state.figures
    return min(figures.cubes, figures.stockpiles[state.month] + figures.stockpile_bonus)


def opening_infection_cards(
    state: State, cards: Sequence[Card]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those of the cards that begin a game in the infection deck, and in its discard pile."""
    deck = tuple(card.id for card in cards if card.infects)
    if "heralds_start_discarded" not in state.rules:
        return deck, ()
    heralds = tuple(card.id for card in cards if card.kind == "herald")
    return tuple(id for id in deck if id not in heralds), heralds


def _lay_out_blank_objectives(play: Play) -> None:
    """The owner's box has objectives that we do not know: numbered blanks stand in for them."""
    state, number, asked = play.state, 0, objectives_asked(play.state)
    while state.figures.owners_box and len(objectives_in_play(play.state)) < asked:
        number += 1
        id, word = f"objective-{number}", state.words["objective"]
        if id not in state.objectives and f"objective:{id}" not in state.words:
            name = Text(f"{word.en} {number}", f"{word.pt} {number}")
            blank = Objective(id, name, prologue=state.month == PROLOGUE)
            play.emit(ObjectiveAdded(blank, "setup"))


def at_hand(state: State) -> list[Card]:
    """The cards in the box that may go into a deck: those of a city only if it is on the grid."""
    cards = (state.cards[id] for id in state.box)
    return [card for card in cards if card.city is None or card.city in state.chart.grid]


@rules.waits
def cubes_to_place(state: State, step: Stock) -> bool:
    return state.stockpile > 0


@rules.offers
def stockings(state: State, step: Stock) -> Offers:
    total = state.stockpile
    spread = Distribute("cubes", "place", dict.fromkeys(state.chart.grid, total), total)
    yield Move(StockGrid(even_stocking(state, total)), (spread,))


def even_stocking(state: State, cubes: int) -> dict[str, int]:
    at_risk = [id for id in state.cities if not state.is_forsaken(id)] or state.chart.grid
    return even_spread(cubes, dict.fromkeys(at_risk, cubes))


@rules.checks(Stock)
def check_stock(state: State, command: StockGrid) -> Refusal | None:
    for place, cubes in command.cubes.items():
        if place not in state.chart.grid:
            return refuse("place.off-the-grid", place=place_name(state, place))
        if cubes < 0:
            return refuse("cubes.negative")
    if (placed := sum(command.cubes.values())) != state.stockpile:
        return refuse("stock.every-cube", stockpile=state.stockpile, placed=placed)


@rules.performs
def stock(play: Play, command: StockGrid) -> None:
    spread = sorted(command.cubes.items())
    play.emit(*(SuppliesPlaced(place, cubes, "stock") for place, cubes in spread if cubes))
