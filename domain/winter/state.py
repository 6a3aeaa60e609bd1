"""All that a player with perfect memory knows."""

from typing import Any, Literal

from msgspec.structs import replace

from domain.core.deck import Deck
from domain.core.game import Verdict
from domain.core.values import Content, Value
from domain.core.words import Text
from domain.winter.cards import (
    CardSet,
    Crisis,
    Crossroads,
    Face,
    Improvement,
    Item,
    Location,
    Objective,
    Secret,
    Survivor,
)
from domain.winter.conditions import Happening
from domain.winter.effects import Grant
from domain.winter.ids import COLONY, Defence, Token
from domain.winter.steps import AnyStep

SHELVES = {
    "place": "places",
    "survivor": "survivors",
    "item": "items",
    "crisis": "crises",
    "crossroads": "crossroads",
    "objective": "objectives",
    "secret": "secrets",
    "improvement": "improvements",
}
"""The key under which each kind of card is kept."""


class Catalogue(Value, frozen=True):
    """Every card of the campaign, by id."""

    faces: dict[str, Face] = {}
    places: dict[str, Location] = {}
    survivors: dict[str, Survivor] = {}
    items: dict[str, Item] = {}
    crises: dict[str, Crisis] = {}
    crossroads: dict[str, Crossroads] = {}
    objectives: dict[str, Objective] = {}
    secrets: dict[str, Secret] = {}
    improvements: dict[str, Improvement] = {}
    abilities: dict[str, Text] = {}
    """The name of the card that has, or once had, each ability."""

    def shelf(self, kind: str) -> dict[str, Any]:
        shelf: dict[str, Any] = getattr(self, SHELVES[kind])
        return shelf

    def joined(self, cards: CardSet) -> "Catalogue":
        shelves, abilities = {}, dict(self.abilities)
        for key in CardSet.__struct_fields__:
            shelves[key] = getattr(self, key) | {card.id: card for card in getattr(cards, key)}
            for card in getattr(cards, key):
                abilities |= {ability.id: card.name for ability in getattr(card, "abilities", ())}
        return Catalogue(**shelves, abilities=abilities)

    def board(self) -> list[str]:
        """The colony, then the locations by number."""
        return sorted(self.places, key=lambda place: self.places[place].number)


class Entrance(Content, frozen=True):
    zombies: int = 0
    barricades: int = 0
    traps: int = 0

    @property
    def filled(self) -> int:
        return self.zombies + self.barricades + self.traps

    def defences(self, defence: Defence) -> int:
        return self.traps if defence == "trap" else self.barricades

    def plus(self, defence: Defence, count: int) -> "Entrance":
        return replace(self, **{f"{defence}s": self.defences(defence) + count})

    def breached(self, defence: Defence) -> "Entrance":
        """After a zombie has destroyed one defence. A trap takes every zombie with it."""
        return replace(self.plus(defence, -1), zombies=0 if defence == "trap" else self.zombies)


class Site(Content, frozen=True):
    entrances: tuple[Entrance, ...]
    noise: int = 0
    seen: tuple[str, ...] = ()
    """The items being looked at, in the order seen."""


class Member(Content, frozen=True):
    """A survivor in play."""

    place: str = COLONY
    tokens: tuple[Token, ...] = ()
    equipment: tuple[str, ...] = ()
    moved: bool = False


class Doubt(Content, frozen=True):
    """A random item was drawn that was one of a deck's `known` copies, or an unseen one."""

    deck: str
    item: str
    known: int


class State(Value, frozen=True):
    cards: Catalogue = Catalogue()
    won: tuple[str, ...] = ()
    agenda: tuple[AnyStep, ...] = ()

    game: int = 0
    objective: str = ""
    modules: tuple[str, ...] = ()
    secret: str | None = None
    achieved: tuple[Literal["main", "secret"], ...] = ()
    verdict: Verdict | None = None
    round: int = 0
    rounds: int = 0
    """The round track: how many are left, this one included."""
    morale: int = 0
    food: int = 0
    starvation: int = 0
    progress: int = 0

    sites: dict[str, Site] = {}
    group: dict[str, Member] = {}
    leader: str | None = None
    draft: tuple[str, ...] = ()
    graveyard: tuple[str, ...] = ()
    calm: int = 0
    unruly: int = 0

    stock: dict[str, tuple[str, ...]] = {}
    """The cards of each kind that take part in this game."""
    piles: dict[str, Deck] = {}
    """The deck of each kind of card but items."""
    decks: dict[str, Deck] = {}
    doubts: tuple[Doubt, ...] = ()
    hand: tuple[str, ...] = ()
    waste: tuple[str, ...] = ()
    """From the bottom up."""
    removed: tuple[str, ...] = ()
    contributions: tuple[str, ...] = ()
    on_objective: tuple[str, ...] = ()
    crisis: str | None = None
    crossroads: str | None = None
    projects: dict[str, int] = {}
    """The face-up improvements, with their advancement tokens."""
    built: tuple[str, ...] = ()
    grants: tuple[Grant, ...] = ()
    spent: dict[str, Literal["round", "game"]] = {}

    unused: tuple[int, ...] = ()
    used: tuple[int, ...] = ()
    earned: int = 0
    """The crossroads draws that this turn's dice have earned."""
    drawn: int = 0
    resolved: tuple[str, ...] = ()
    happened: tuple[Happening, ...] = ()

    @property
    def playing(self) -> bool:
        return self.game > 0 and self.verdict is None

    @property
    def helpless(self) -> int:
        return self.calm + self.unruly

    def at(self, place: str) -> list[str]:
        return sorted(id for id, member in self.group.items() if member.place == place)

    def headcount(self) -> int:
        return len(self.at(COLONY)) + self.calm + 2 * self.unruly

    def room(self, place: str) -> int:
        """Free survivor spaces."""
        taken = len(self.at(place)) + (self.helpless if place == COLONY else 0)
        return max(self.cards.places[place].survivor_spaces - taken, 0)

    def noise_room(self, place: str) -> int:
        return self.cards.places[place].noise_spaces - self.sites[place].noise

    def entrances(self, place: str) -> dict[int, Entrance]:
        return dict(enumerate(self.sites[place].entrances, 1))

    def open_entrances(self, place: str) -> list[int]:
        spaces = self.cards.places[place].entrance_spaces
        return [number for number, way in self.entrances(place).items() if way.filled < spaces]

    def beset_entrances(self, place: str) -> list[int]:
        return [number for number, way in self.entrances(place).items() if way.zombies]

    def has_on(self, module: str | None) -> bool:
        return module is None or module in self.modules

    def with_member(self, survivor: str, **changes: Any) -> "State":
        member = replace(self.group[survivor], **changes)
        return replace(self, group=self.group | {survivor: member})

    def with_site(self, place: str, **changes: Any) -> "State":
        return replace(self, sites=self.sites | {place: replace(self.sites[place], **changes)})

    def with_entrance(self, place: str, number: int, entrance: Entrance) -> "State":
        entrances = self.entrances(place) | {number: entrance}
        return self.with_site(place, entrances=tuple(entrances.values()))

    def with_zombies(self, place: str, number: int, count: int) -> "State":
        entrance = self.entrances(place)[number]
        return self.with_entrance(
            place, number, replace(entrance, zombies=entrance.zombies + count)
        )

    def with_pile(self, kind: str, deck: Deck) -> "State":
        return replace(self, piles=self.piles | {kind: deck})

    def with_deck(self, id: str, deck: Deck) -> "State":
        return replace(self, decks=self.decks | {id: deck})

    def noting(self, happening: Happening) -> "State":
        return replace(self, happened=(*self.happened, happening))
