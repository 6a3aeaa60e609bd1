"""What the bot remembers of the infection cards, and the danger that it reads from them."""

from collections import Counter
from math import exp

from projections.pandemic.board import Board

TURNS_AHEAD = 4
RETURN_CHANCE = 0.55
"""Roughly how often a discarded card is shuffled back and drawn within those turns."""


class Memory:
    def __init__(self) -> None:
        self._city_of: dict[str, str] = {}
        self._game: str | None = None
        self._drawn: set[str] = set()

    def watch(self, board: Board) -> None:
        if board.label != self._game:
            self._game, self._drawn = board.label, set()
        for card in board.infection_discard:
            if card.city:
                self._city_of[card.id] = card.city
                self._drawn.add(card.id)

    def copies(self, board: Board) -> dict[str, int]:
        """How many infection cards each living city of the grid is known to have."""
        seen = Counter(self._city_of.values())
        cities = (one for one in board.places if one.on_grid and one.colour and not one.forsaken)
        return {city.id: max(1, seen[city.id]) for city in cities}

    def hits(self, board: Board) -> dict[str, float]:
        """The hits that each city should expect in the next few turns."""
        discarded = {card.id for card in board.infection_discard if card.city}
        on_top = self._drawn - discarded - {card.id for card in board.game_end}
        draws = TURNS_AHEAD * board.infection_rate
        deeper = max(2, draws - len(on_top)) / max(draws, board.infection_deck - len(on_top))
        top = Counter(self._city_of[card] for card in on_top)
        back = Counter(self._city_of[card] for card in discarded)
        soon = min(1, draws / max(1, len(on_top))) + 0.2
        again = RETURN_CHANCE if board.epidemics_left else 0
        return {
            city: top[city] * soon + back[city] * again + (copies - top[city] - back[city]) * deeper
            for city, copies in self.copies(board).items()
        }


def chance_of_use(hits: float, nth: int) -> float:
    """The chance that a city's nth cube stops a plague cube, taking its hits as Poisson."""
    term, fewer = exp(-hits), 0.0
    for count in range(1, nth + 1):
        fewer += term
        term *= hits / count
    return 1 - fewer
