"""A state's infection cards as counts."""

from collections import Counter
from collections.abc import Iterable, Sequence

from domain.pandemic.rules.infection import is_replaced
from domain.pandemic.rules.traits import sticker_trait
from domain.pandemic.state import State
from domain.pandemic.zones import epidemic_store
from projections.pandemic.odds.future import Bag, Future, Script
from projections.pandemic.odds.tree import Cards, City


class Decks:
    """The bags, and where each city's cards lie in them. `layers` run from the top."""

    def __init__(
        self, state: State, layers: Sequence[Iterable[str]], discard: Iterable[str] = ()
    ) -> None:
        bags, own = [], {id: list[tuple[int, int]]() for id in state.cities}
        for place, ids in enumerate((discard, epidemic_store(state), *reversed(layers))):
            kinds: Counter[str] = Counter()
            for id in ids:
                card = state.cards[id]
                if is_replaced(state, card):
                    continue
                kinds[card.kind] += 1
                if card.city in state.places:
                    spared_at = max(0, sticker_trait(state, id, "well_stocked"))
                    own.setdefault(card.city, []).append((place, spared_at))
            bags.append(Bag(kinds["infection"], kinds["herald"]))
        self.own: dict[str, Cards] = {id: tuple(sorted(own[id])) for id in sorted(own)}
        # What the last game left behind says nothing of the next.
        begun = state.in_play
        rates = state.figures.infection_rates[state.rate_space if begun else 0 :]
        self._start = Future(tuple(bags), (), rates, begun and state.heralded is not None)

    def future(self, script: Script) -> Future:
        return self._start._replace(script=script)

    @property
    def bare(self) -> tuple[City, ...]:
        """Each city with no supplies, so that no sticker spares it."""
        return tuple((cards, 0) for cards in self.own.values())


def decks_of(state: State) -> Decks:
    return Decks(state, state.infection_deck.layers, state.infection_discard)
