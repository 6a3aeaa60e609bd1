"""Starting a game: objectives, the stockpile and the infection deck."""

from domain.core.moves import Distribute, Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, Text, refuse
from domain.pandemic import names
from domain.pandemic.calendar import PROLOGUE, game_label
from domain.pandemic.commands import StartGame, StockGrid
from domain.pandemic.content import Objective
from domain.pandemic.events.board import StockpileFilled, SuppliesPlaced
from domain.pandemic.events.calendar import GameStarted
from domain.pandemic.events.cards import InfectionDeckShuffled
from domain.pandemic.events.world import ObjectiveAdded
from domain.pandemic.rules.acting import even_spread, place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.winning import objectives_asked, objectives_in_play
from domain.pandemic.state import Card, State
from domain.pandemic.steps import (
    Deal,
    Fire,
    Infect,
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


@rules.offers
def next_games(state: State, step: NextGame) -> Offers:
    details = Pick("detail", "detail", tuple(names.ids(state, "detail")))
    params = (details,) if state.figures.owners_box else ()
    for prologue in (False, True) if state.prologues else (True, False):
        for players in table_sizes(state):
            yield Move(StartGame(players, prologue), params)


@rules.checks(NextGame)
def check_start(state: State, command: StartGame) -> Refusal | None:
    if command.players not in (sizes := table_sizes(state)):
        return refuse("start.players", least=sizes[0], most=sizes[-1])
    if command.prologue and state.month != PROLOGUE:
        return refuse("start.prologue-over")


@rules.performs
def start_game(play: Play, command: StartGame) -> None:
    state = play.state
    month = PROLOGUE if command.prologue else max(state.month, 1)
    label = f"prologue-{state.prologues + 1}" if command.prologue else game_label(month, state.late)
    play.done()
    play.emit(
        GameStarted(label, month, state.late, command.players, command.detail, state.rationing)
    )
    if not command.prologue:
        play.then(*[Fire("month_start")] * (not state.late), ReadLegacy("setup"))
    play.then(Prepare())


@rules.performs
def prepare(play: Play, step: Prepare) -> None:
    _lay_out_blank_objectives(play)
    state, figures = play.state, play.state.figures
    if state.detail == "result":
        play.then(Reckon())
        return
    if state.detail == "actions":
        cubes = min(figures.cubes, figures.stockpiles[state.month] + figures.stockpile_bonus)
        play.emit(StockpileFilled(cubes, figures.cubes - cubes))
    play.emit(InfectionDeckShuffled(tuple(card.id for card in at_hand(state) if card.infects)))
    play.then(Stock(), Infect("setup", figures.setup_infections), Ration(), Deal())
    if state.detail == "actions":
        play.then(*map(Seat, state.players))
    play.then(Fire("setup"), PickFirstPlayer())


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
    at_risk = [id for id in state.cities if not state.is_forsaken(id)] or state.chart.grid
    spread = Distribute("cubes", "place", dict.fromkeys(state.chart.grid, total), total)
    yield Move(StockGrid(even_spread(total, dict.fromkeys(at_risk, total))), (spread,))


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
