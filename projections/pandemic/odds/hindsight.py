"""The hits that each city took in a game, beside those that the same steps could have brought."""

from collections import Counter
from collections.abc import Hashable, Iterable
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from domain.pandemic.events.cards import CardMoved, DiscardsShuffled, InfectionDrawn
from domain.pandemic.rules.infection import is_replaced
from domain.pandemic.state import State
from projections.pandemic.odds.arithmetic import Ways, added, chance_above
from projections.pandemic.odds.decks import Decks, decks_of
from projections.pandemic.odds.future import INTENSIFY, STRIKE, Step
from projections.pandemic.odds.owed import setup_script
from projections.pandemic.odds.tree import DEEPEST, Tree

RARE = Fraction(1, 10)


class CityHits(NamedTuple):
    """The hits that `came`, and the ways to each number. A card that a sticker spared counts."""

    came: int
    ways: Ways

    @property
    def as_many(self) -> Fraction:
        """The chance of at least as many."""
        return chance_above(self.ways, self.came - 1)

    @property
    def chance_of_rare(self) -> Fraction:
        """The chance of a number of hits that at most one game in ten reaches."""
        chances = (chance_above(self.ways, count - 1) for count in sorted(self.ways))
        return next((chance for chance in chances if chance <= RARE), Fraction())


def _cards(state: State) -> Hashable:
    """All that the decks' counts depend on."""
    rules = state.rules.keys() & {"store_epidemics", "forsaken_cities"}
    forsaken = tuple(filter(state.is_forsaken, state.places))
    return state.infection_deck, state.infection_discard, state.store, frozenset(rules), forsaken


def _stretches(
    events: Iterable[tuple[State, Any, State]], came: Counter[str]
) -> list[tuple[Decks, list[Step]]]:
    """What was done to the decks. It starts afresh wherever an event or the table moved a card."""
    stretches: list[tuple[Decks, list[Step]]] = []
    is_fresh, setup_cards = True, 0
    for before, event, after in events:
        step = None
        if isinstance(event, DiscardsShuffled):
            step = INTENSIFY
        elif isinstance(event, InfectionDrawn):
            card = before.cards[event.card]
            if not card.city or is_replaced(before, card):
                continue
            step = STRIKE if event.cause == "epidemic" else Step("infect", 1)
            setup_cards += 1 if event.cause == "setup" else 0
            hitting = setup_script(before, before.figures.setup_infections)[0].cards or 0
            placing = event.cause == "setup" and setup_cards > hitting
            if step != STRIKE and (before.heralded or placing):
                step = Step("miss", 1)
            elif step != STRIKE:
                came[card.city] += 1
        elif not (isinstance(event, CardMoved) and event.cause == "forsaken"):
            is_fresh = is_fresh or _cards(before) != _cards(after)
        if step:
            if is_fresh or len(stretches[-1][1]) == DEEPEST:
                stretches.append((decks_of(before), []))
            stretches[-1][1].append(step)
            is_fresh = False
    return stretches


def city_hits(events: Iterable[tuple[State, Any, State]]) -> dict[str, CityHits]:
    """With the Epidemics and heralds when they came. Each event is between its two states."""
    came, ways = Counter[str](), dict[str, Ways]()
    for decks, script in _stretches(events, came):
        ways_of = cache(Tree(decks.future(tuple(script)).without_heralds(), "hits").ways)
        for city, cards in decks.own.items():
            if cards:
                ways[city] = added(ways.get(city, {0: 1}), ways_of(cards))
    return {city: CityHits(came[city], ways[city]) for city in sorted(ways)}
