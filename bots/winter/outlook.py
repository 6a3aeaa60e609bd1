"""One position as the bot sees it: what is lacking, what is worth finding, where the danger is."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, TypeAlias

from domain.winter.conditions import AnyOf, Tally
from domain.winter.ids import COLONY
from projections.lens import ViewName
from projections.winter.board import (
    LocationView,
    ObjectiveView,
    SecretView,
    SurvivorView,
    WinterBoard,
)
from projections.winter.card_views import GoalPart, ItemView
from projections.winter.odds import WinterOdds

Look: TypeAlias = Callable[[ViewName], Any]


def tokens(survivor: SurvivorView) -> int:
    return survivor.wounds + survivor.frostbite + survivor.despair


def risk(survivor: SurvivorView) -> int:
    """How much an exposure roll is to be feared."""
    return tokens(survivor) ** 2


def slack(place: LocationView) -> dict[int, int]:
    """How many more zombies each entrance could take after the colony phase."""
    ways = place.entrances
    return {
        way.number: way.spaces
        - way.zombies
        + way.barricades
        + 2 * way.traps
        - (place.zombies_due + len(ways) - way.number) // len(ways)
        - (place.noise + 1) // 2
        for way in ways
    }


def least_slack(place: LocationView) -> int:
    return min(slack(place).values())


def _tallies(*cards: ObjectiveView | SecretView | None) -> Iterator[tuple[Tally, GoalPart]]:
    """The parts of these goals that count something. Of alternatives, the bot takes the first."""
    for card in filter(None, cards):
        for part in card.goal:
            condition = (
                part.condition.of[0] if isinstance(part.condition, AnyOf) else part.condition
            )
            if isinstance(condition, Tally):
                yield condition, part


class Outlook:
    def __init__(self, look: Look) -> None:
        board: WinterBoard = look("board")
        self.look, self.board = look, board
        self.places = {place.id: place for place in board.places}
        self.survivors = {survivor.id: survivor for survivor in board.survivors}
        seen = [item for place in board.places for item in place.seen]
        self.items = {item.id: item for item in board.hand + seen}
        self.dice = board.dice.unused if board.dice else ()
        self.held = Counter(item.item_type for item in board.hand)

    @cached_property
    def lacking(self) -> dict[tuple[str, str | None], int]:
        """What the objectives still ask for: a measure, with its item type or place."""
        lacking: dict[tuple[str, str | None], int] = {}
        for tally, part in _tallies(self.board.objective, self.board.secret):
            short = (part.at_least or 0) - (part.count or 0)
            # The colony eats before the goal is tested.
            short += self.board.food_due * (tally.of == "food")
            if short > 0 or not part.met:
                lacking[tally.of, tally.item_type or tally.place] = max(short, 1)
        return lacking

    def lacks(self, measure: str, detail: str | None = None) -> int:
        return self.lacking.get((measure, detail), 0)

    def for_crisis(self, item_type: str) -> bool:
        crisis = self.board.crisis
        return crisis is not None and crisis.score < crisis.target and item_type in crisis.accepts

    @cached_property
    def can_avert_crisis(self) -> bool:
        """Whether the hand holds all that the crisis still needs."""
        crisis = self.board.crisis
        fitting = sum(self.for_crisis(item.item_type) for item in self.board.hand)
        return crisis is None or crisis.score + fitting >= crisis.target

    def saved(self, item: ItemView) -> bool:
        """Whether the secret objective needs this card kept."""
        for tally, part in _tallies(self.board.secret):
            if (tally.of, tally.item_type) == ("hand", item.item_type):
                return self.held[item.item_type] <= (part.at_least or 2)
        return False

    @cached_property
    def bides_time(self) -> bool:
        """Whether saving the colony should wait for the secret objective."""
        board = self.board
        unmet = any(not part.met for part in board.secret.goal) if board.secret else False
        return unmet and board.rounds_left > 1 and board.morale > 1

    def want(self, item_type: str) -> float:
        board = self.board
        hungry = board.food + self.held["food"] < 2 * board.food_due or self.lacks("food")
        sought = any(self.lacks(of, item_type) for of in ("hand", "equipment"))
        return (
            1
            + 4 * (self.for_crisis(item_type) and not self.can_avert_crisis)
            + 5 * bool(self.lacks("on-objective", item_type))
            + 5 * sought
            + 3 * (item_type == "food" and bool(hungry))
            + (item_type == "survivor") * (1 + 3 * bool(self.lacks("survivors")))
        )

    @cached_property
    def prospects(self) -> dict[str, float]:
        """What a search of each location is worth."""
        odds: WinterOdds = self.look("odds")
        return {
            search.id: sum(kind.within[0].decimal * self.want(kind.id) for kind in search.types)
            for search in odds.searches
        }

    def danger(self, place: str) -> bool:
        return least_slack(self.places[place]) < 0

    def place_of(self, survivor: str) -> str:
        return self.survivors[survivor].place or COLONY
