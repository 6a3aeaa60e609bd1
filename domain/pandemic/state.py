"""A campaign of Pandemic, as a player with perfect memory knows it.

Dicts are copied on write, and nothing may depend on their order: a snapshot sorts their keys.
"""

from datetime import date
from typing import Literal

from domain.core.deck import Deck
from domain.core.game import Verdict
from domain.core.values import Content, Value
from domain.core.words import Text
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.chart import Chart
from domain.pandemic.content import (
    Action,
    Character,
    Counter,
    EventCard,
    Link,
    Objective,
    Perk,
    Piece,
    Place,
    Route,
    Rule,
    Site,
    Trigger,
)
from domain.pandemic.effects import AddScore, BasicAction, CardKind
from domain.pandemic.figures import Figures
from domain.pandemic.ids import Colour, Detail, Result
from domain.pandemic.steps import AnyStep


class Card(Content, frozen=True):
    """One copy of a card. A herald is an infection card that names a piece instead of a city."""

    id: str
    kind: CardKind
    city: str | None = None
    colours: tuple[Colour, ...] = ()
    event: str | None = None
    piece: str | None = None
    boxes: int = 0
    marks: int = 0
    sticker: str | None = None

    @property
    def infects(self) -> bool:
        return self.kind in ("infection", "herald")


class Pile(Value, frozen=True):
    """Part of the player deck: how many cards are left in it, and how many are Epidemics."""

    size: int
    epidemics: int


class Player(Value, frozen=True):
    """A seat. Its pawn is off the map while `at` is null."""

    character: str | None = None
    worker: bool = False
    at: str | None = None
    hand: tuple[str, ...] = ()
    carried: int = 0


class PastGame(Value, frozen=True):
    """One line of the calendar. A table that joins may say on which day it was played."""

    month: int
    result: Result
    late: bool = False
    played_on: date | None = None


class Hold(Value, frozen=True):
    """The PAUSE or STOP card on top of the legacy deck, and the month in which it was reached."""

    marker: Literal["pause", "stop"]
    month: int


class PackageNote(Value, frozen=True):
    """What the table calls a package of its own box."""

    number: int
    name: Text | None
    text: Text | None


class Keepsake(Value, frozen=True):
    """What a prologue may mark, as it was before."""

    characters: dict[str, Character]
    marks: dict[str, int]
    destroyed: tuple[str, ...]


class State(Value, frozen=True):
    # The world, which lasts from game to game.
    figures: Figures = Figures()
    words: dict[str, Text] = {}
    """Names of fixed things such as the Epidemic, and of retired ones as `kind:id`."""
    suggested: tuple[Character, ...] = ()
    places: dict[str, Place] = {}
    links: tuple[Link, ...] = ()
    chart: Chart = Chart()
    routes: tuple[Route, ...] = ()
    sites: tuple[Site, ...] = ()
    ever_forsaken: tuple[str, ...] = ()
    cards: dict[str, Card] = {}
    events: dict[str, EventCard] = {}
    perks: dict[str, Perk] = {}
    characters: dict[str, Character] = {}
    roster: tuple[str, ...] = ()
    """The characters in the order in which they took their cards."""
    objectives: dict[str, Objective] = {}
    actions: dict[str, Action] = {}
    pieces: dict[str, Piece] = {}
    counters: dict[str, Counter] = {}
    counts: dict[str, int] = {}
    triggers: dict[str, Trigger] = {}
    rules: dict[str, Rule] = {}
    banned: tuple[BasicAction, ...] = ()
    box: tuple[str, ...] = ()
    store: Deck = Deck()
    destroyed: tuple[str, ...] = ()
    city_cards_known: bool = True
    """False for a table that joined without counting its City cards."""

    # The calendar.
    month: int = PROLOGUE
    late: bool = False
    prologues: int = 0
    calendar: tuple[PastGame, ...] = ()
    rationing: int = 0
    legacy_cards: int = 0
    """How many cards have left the legacy deck."""
    hold: Hold | None = None
    packages: tuple[int, ...] = ()
    package_notes: tuple[PackageNote, ...] = ()
    achieved: tuple[str, ...] = ()
    final_objective: bool = False
    scores: tuple[AddScore, ...] = ()
    score: int | None = None
    keepsake: Keepsake | None = None

    # The game on the table, or the last one.
    game: str | None = None
    detail: Detail = "actions"
    verdict: Verdict | None = None
    turn: int = 0
    players: dict[str, Player] = {}
    active: str = "p1"
    actions_left: int = 0
    used: tuple[str, ...] = ()
    """The actions taken this turn."""
    tallies: dict[str, int] = {}
    """How often something has happened in this game."""
    cubes: int = 0
    stockpile: int = 0
    reserve: int = 0
    supplies: dict[str, int] = {}
    plague: dict[str, int] = {}
    centres: tuple[str, ...] = ()
    placed: dict[str, dict[str, int]] = {}
    """For each kind of piece, how many stand on each location."""
    incidents: int = 0
    rate_space: int = 0
    quiet_nights: int = 0
    heralded: str | None = None
    """The piece that the next city drawn gains instead of a hit."""
    player_deck: Deck = Deck()
    piles: tuple[Pile, ...] = ()
    piles_known: bool = True
    piles_guessed: bool = False
    player_discard: tuple[str, ...] = ()
    infection_deck: Deck = Deck()
    infection_discard: tuple[str, ...] = ()
    game_end: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    units: int = 0

    agenda: tuple[AnyStep, ...] = ()

    @property
    def in_play(self) -> bool:
        return self.game is not None and self.verdict is None

    @property
    def is_untouched(self) -> bool:
        """Whether the campaign has been neither joined nor played."""
        return self.month == PROLOGUE and self.game is None

    @property
    def me(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.active]

    @property
    def here(self) -> str:
        """Where the active pawn stands; empty while it is off the map."""
        return self.players[self.active].at or ""

    @property
    def infection_rate(self) -> int:
        return self.figures.infection_rates[self.rate_space]

    @property
    def cities(self) -> list[str]:
        """The cities on the grid."""
        return [id for id in self.chart.grid if self.is_city(id)]

    @property
    def pieces_in_use(self) -> dict[str, Piece]:
        """A kind of piece is switched off by leaving it no stock."""
        return {id: piece for id, piece in sorted(self.pieces.items()) if piece.stock}

    def is_city(self, place: str) -> bool:
        return self.places[place].colour is not None

    def is_forsaken(self, place: str) -> bool:
        return self.places[place].population == 0 and self.is_city(place)

    def produces(self, place: str) -> bool:
        return place in self.centres or not self.is_city(place)

    def pieces_at(self, place: str) -> list[Piece]:
        return [self.pieces[id] for id in sorted(self.placed) if place in self.placed[id]]

    def holder(self, card: str) -> str | None:
        return next((id for id, player in self.players.items() if card in player.hand), None)

    def seat_of(self, character: str) -> str | None:
        return next((id for id, seat in self.players.items() if seat.character == character), None)
