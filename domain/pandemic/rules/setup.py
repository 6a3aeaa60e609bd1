"""Setting up a game."""

from bisect import bisect_right

from domain.core.moves import Distribute, Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, Text, refuse
from domain.pandemic import names
from domain.pandemic.commands import RationEvents, StartGame, StockGrid, TakeCharacter, TakeWorker
from domain.pandemic.content import Objective
from domain.pandemic.events.board import StockpileFilled, SuppliesPlaced
from domain.pandemic.events.calendar import GameStarted
from domain.pandemic.events.cards import (
    CardDrawn,
    InfectionDeckShuffled,
    PilesCut,
    PlayerDeckShuffled,
)
from domain.pandemic.events.characters import PawnPlaced
from domain.pandemic.events.world import ObjectiveAdded
from domain.pandemic.rules.acting import even_spread, place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.winning import objectives_asked, objectives_in_play
from domain.pandemic.state import PROLOGUE, Card, Pile, State
from domain.pandemic.steps import (
    Deal,
    Fire,
    Gap,
    HandLimit,
    Infect,
    NextGame,
    PickFirstPlayer,
    Prepare,
    Ration,
    ReadLegacy,
    Reckon,
    Seat,
    StartTurn,
    Stock,
)

MONTHS = (
    *("prologue", "january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
FEWEST_PLAYERS = 2

rules.always_waits(NextGame)


def game_label(month: int, late: bool) -> str:
    return f"{MONTHS[month]}-{'late' if late else 'early'}"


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
    play.emit(InfectionDeckShuffled(tuple(card.id for card in _at_hand(state) if card.infects)))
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


def _at_hand(state: State) -> list[Card]:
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


def _rationed(state: State) -> tuple[str, ...]:
    cards = (card for card in _at_hand(state) if not _strikes_when_drawn(state, card.id))
    return tuple(card.id for card in cards if card.event and state.events[card.event].rationed)


@rules.waits
def events_to_pick(state: State, step: Ration) -> bool:
    return 0 < state.rationing < len(_rationed(state))


@rules.offers
def rations(state: State, step: Ration) -> Offers:
    cards, level = _rationed(state), state.rationing
    yield Move(RationEvents(cards[:level]), (Pick("cards", "card", cards, level, level),))


@rules.checks(Ration)
def check_ration(state: State, command: RationEvents) -> Refusal | None:
    picked = set(command.cards) & set(_rationed(state))
    if not len(picked) == len(command.cards) == state.rationing:
        return refuse("ration.level", level=state.rationing)


@rules.performs
def ration(play: Play, command: RationEvents) -> None:
    play.done()
    _shuffle_player_deck(play, command.cards)


@rules.performs
def ration_without_choice(play: Play, step: Ration) -> None:
    _shuffle_player_deck(play, _rationed(play.state)[: play.state.rationing])


def _strikes_when_drawn(state: State, card: str) -> bool:
    event = state.cards[card].event
    return event is not None and state.events[event].timing == "when_drawn"


def _shuffle_player_deck(play: Play, picked: tuple[str, ...]) -> None:
    state = play.state
    left_out = set(_rationed(state)) - set(picked)
    cards = [card.id for card in _at_hand(state) if not card.infects and card.id not in left_out]
    play.emit(PlayerDeckShuffled(tuple(id for id in cards if not _strikes_when_drawn(state, id))))


@rules.performs
def deal(play: Play, step: Deal) -> None:
    state = play.state
    size = state.figures.opening_hands[len(state.players) - FEWEST_PLAYERS]
    short = [id for id, player in state.players.items() if len(player.hand) < size]
    if short and state.player_deck.layers:
        card = play.draw("deal", "drawn_card", state.player_deck)
        play.emit(CardDrawn(short[0], card, "deal"))
        play.then(Deal())
        return
    # Cards that strike when drawn join after the deal, as Epidemics do.
    if late := [card.id for card in _at_hand(state) if _strikes_when_drawn(state, card.id)]:
        play.emit(PlayerDeckShuffled(tuple(late)))
    play.emit(PilesCut(cut(len(play.state.player_deck), _epidemics(play.state)), known=True))


def _epidemics(state: State) -> int:
    count = state.figures.epidemics + state.figures.extra_epidemics
    if "scaling_epidemics" in state.rules:
        dealt = [card for player in state.players.values() for card in player.hand]
        cities = sum(state.cards[id].kind == "city" for id in (*state.player_deck, *dealt))
        count += bisect_right(state.figures.epidemic_steps, cities)
    return count


def cut(cards: int, epidemics: int) -> tuple[Pile, ...]:
    """One pile for each Epidemic, as even as can be, with the smaller piles underneath."""
    if not epidemics:
        return (Pile(cards, 0),) if cards else ()
    size, larger = divmod(cards, epidemics)
    return tuple(Pile(size + (index < larger) + 1, 1) for index in range(epidemics))


def _free_characters(state: State) -> list[str]:
    return [id for id in state.roster if not state.characters[id].dead and not state.seat_of(id)]


def _seat(state: State) -> str:
    step = state.agenda[0]
    assert isinstance(step, Seat)
    return step.player


@rules.waits
def has_no_pawn(state: State, step: Seat) -> bool:
    return state.players[step.player].at is None


@rules.offers
def seats(state: State, step: Seat) -> Offers:
    yield from map(TakeCharacter, state.roster)
    yield from map(TakeWorker, state.chart.grid)


@rules.checks(Seat)
def check_character(state: State, command: TakeCharacter) -> Refusal | None:
    if state.players[_seat(state)].worker:
        return refuse("seat.worker-returns")
    if command.character not in _free_characters(state):
        return refuse("seat.not-free", character=state.characters[command.character].name)


@rules.performs
def take_character(play: Play, command: TakeCharacter) -> None:
    home = play.state.characters[command.character].home
    play.emit(PawnPlaced(_seat(play.state), command.character, home))


@rules.checks(Seat)
def check_worker(state: State, command: TakeWorker) -> Refusal | None:
    if not state.players[_seat(state)].worker and _free_characters(state):
        return refuse("seat.characters-first")
    if state.is_city(command.haven) or command.haven not in state.chart.grid:
        return refuse("seat.haven-only")


@rules.performs
def take_worker(play: Play, command: TakeWorker) -> None:
    play.emit(PawnPlaced(_seat(play.state), None, command.haven))


@rules.performs
def pick_first_player(play: Play, step: PickFirstPlayer) -> None:
    state = play.state
    first = (
        play.roll("first-player", "player", state.players) if state.detail == "actions" else "p1"
    )
    play.then(HandLimit(), Gap(), StartTurn(first))
