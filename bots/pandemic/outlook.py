"""The position as the bot reads it from the views."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TypeVar

from bots.pandemic.memory import Memory, chance_of_use
from domain.core.values import Command
from projections.moves import ListedMove, Moves, PickParam
from projections.pandemic.board import Board, CardFace, Goal, Line, Pawn, Track
from projections.pandemic.legacy import Legacy

C = TypeVar("C", bound=Command)

BUILD_CARDS = 5
LINK_CUBES = 2
FAR = 99


class Outlook:
    def __init__(self, moves: Moves, board: Board, legacy: Legacy, memory: Memory) -> None:
        self.moves, self.board, self.legacy, self.memory = moves, board, legacy, memory
        self.places = {place.id: place for place in board.places}
        self.grid = [place for place in board.places if place.on_grid]
        self.traits = {perk.id: perk.traits for perk in legacy.perks}

    def offered(self, kind: type[C]) -> list[C]:
        return [move.command for move in self.moves.items if isinstance(move.command, kind)]

    @cached_property
    def me(self) -> Pawn:
        return next(pawn for pawn in self.board.players if pawn.id == self.board.active)

    @cached_property
    def hits(self) -> dict[str, float]:
        return self.memory.hits(self.board)

    @cached_property
    def distances(self) -> dict[str, dict[str, int]]:
        return _distances(tuple(self.board.links))

    def distance(self, origin: str | None, to: str) -> int:
        return self.distances.get(origin or "", {}).get(to, FAR)

    def trait(self, name: str, pawn: Pawn) -> int:
        return sum(self.traits.get(perk.id, {}).get(name, 0) for perk in pawn.perks)

    def cards(self, pawn: Pawn, colour: str | None) -> list[CardFace]:
        """A pawn's City cards, of one colour if named."""
        cities = (card for card in pawn.hand if card.kind == "city")
        return [card for card in cities if colour is None or colour in card.colours]

    def cards_short(self, pawn: Pawn, colour: str | None) -> int:
        """How many more cards of a colour a pawn needs for a supply centre."""
        stickers = (self.traits.get(card.sticker or "", {}) for card in self.cards(pawn, colour))
        worth = sum(sticker.get("build_worth", 1) for sticker in stickers)
        return BUILD_CARDS + self.trait("build_cards", pawn) - worth

    def card_worth(self, card: CardFace, pawn: Pawn) -> float:
        """What holding a card is worth: the more of its colour in the hand, the more."""
        if card.kind != "city":
            return 0.9 if card.kind == "event" else 0.3
        wanted = [track.colour for _, track in self.unmet if track.count == "pieces"]
        short = min(self.cards_short(pawn, colour) for colour in card.colours)
        worth = 0.1 if short < 0 else 0.9 / (1 + short)
        return worth + 0.25 * any(colour in wanted for colour in card.colours)

    def cube_worth(self, place: str, nth: int) -> float:
        """What the nth cube on a location is worth, in incidents avoided."""
        if nth <= self.asked_for.get(place, 0):
            return 0.8
        return chance_of_use(self.hits.get(place, 0), nth)

    def need(self, place: str) -> float:
        return self.cube_worth(place, self.places[place].supplies + 1)

    def spare(self, place: str, below: float = 0.3) -> int:
        """The cubes on a location that would do more good elsewhere."""
        held = range(1, self.places[place].supplies + 1)
        return sum(self.cube_worth(place, nth) < below for nth in held)

    @cached_property
    def goals(self) -> list[Goal]:
        """The objectives that would still bring the win nearer."""
        laid_out = self.board.objectives
        settled = sum(goal.mandatory or goal.done for goal in laid_out)
        more = settled < self.board.objectives_needed
        return [goal for goal in laid_out if not goal.done and (goal.mandatory or more)]

    @cached_property
    def unmet(self) -> list[tuple[Goal, Track]]:
        return [(goal, track) for goal in self.goals for track in goal.tracks if missing(track)]

    @cached_property
    def asked_for(self) -> dict[str, int]:
        """The supplies that objectives want on named locations."""
        tracks = (track for goal in self.goals for track in goal.tracks)
        return {t.place: t.at_least or 0 for t in tracks if t.count == "supplies" and t.place}


def missing(track: Track) -> int:
    """How far a track is from its bounds."""
    over = 0 if track.at_most is None else track.now - track.at_most
    return max(0, (track.at_least or 0) - track.now, over)


def options(move: ListedMove, field: str) -> list[str]:
    """What a move lets one pick for a field of its command."""
    picks = (param for param in move.params if isinstance(param, PickParam))
    return [option.id for pick in picks if pick.field == field for option in pick.options]


@lru_cache(maxsize=4)
def _distances(links: Iterable[Line]) -> dict[str, dict[str, int]]:
    neighbours: dict[str, list[str]] = {}
    for link in links:
        neighbours.setdefault(link.a, []).append(link.b)
        neighbours.setdefault(link.b, []).append(link.a)
    table = {origin: {origin: 0} for origin in neighbours}
    for origin, steps in table.items():
        frontier = deque([origin])
        while frontier:
            here = frontier.popleft()
            for onward in neighbours[here]:
                if onward not in steps:
                    steps[onward] = steps[here] + 1
                    frontier.append(onward)
    return table
