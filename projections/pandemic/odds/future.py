"""The decks as counts, and each way in which the next card can change them.

This follows `domain.pandemic.rules.infection` card by card, but names no city. So one tree of
futures serves every city, which is what makes the odds quick.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from domain.pandemic.state import Pile
from projections.pandemic.odds.arithmetic import epidemics_among, piles_after

DISCARD, STORE, BOTTOM = range(3)
"""The places of the bags. The deck's layers run from `BOTTOM` upwards."""


class Bag(NamedTuple):
    """Shuffled infection cards. Those that are replaced when drawn count for nothing."""

    cities: int = 0
    heralds: int = 0


class Step(NamedTuple):
    """Something that the rules will do. An `infect` with no `cards` draws the rate's worth.

    A `miss` draws infection cards that hit nothing. A `draw` has already brought `epidemics`.
    """

    kind: Literal["draw", "drain", "increase", "strike", "intensify", "infect", "miss"]
    cards: int | None = None
    epidemics: int = 0


Script: TypeAlias = tuple[Step, ...]
INFECT, STRIKE, INTENSIFY = Step("infect"), Step("strike"), Step("intensify")
AN_EPIDEMIC: Script = (Step("increase"), STRIKE, INTENSIFY)
EMPTY = Bag()


class Future(NamedTuple):
    """`rates` are the infection rate and those that follow it."""

    bags: tuple[Bag, ...]
    script: Script
    rates: tuple[int, ...]
    heralded: bool = False
    piles: tuple[Pile, ...] = ()

    def without_heralds(self) -> "Future":
        """Heralds change what a card does, and not whether it comes."""
        return self._replace(bags=tuple(Bag(bag.cities) for bag in self.bags), heralded=False)


class Move(NamedTuple):
    """A city's card leaves the bag at `place` for the discards, or those become that bag."""

    kind: Literal["hit", "miss", "strike", "shuffle"]
    place: int


Branch: TypeAlias = tuple[int, Move | None, Future]
"""How many equally likely ways lead to a future, and what they do to the cities' cards."""


def branches(future: Future) -> list[Branch]:
    """None at all once the script is over."""
    bags, script, rates, heralded, piles = future
    if not script:
        return []
    step, rest = script[0], script[1:]
    if step.kind in ("draw", "drain"):
        return list(_player_cards(future))
    if step.kind == "increase":
        return [(1, None, Future(bags, rest, rates[1:] or rates, heralded, piles))]
    if step.kind == "intensify":
        return [_shuffled(future, rest, rates)]
    if step.kind == "strike":
        return list(_strike(future))
    return list(_infect(future))


def _player_cards(future: Future) -> Iterator[Branch]:
    bags, script, rates, heralded, piles = future
    (kind, cards, seen), rest = script[0], script[1:]
    assert cards is not None
    if kind == "draw" and cards > sum(pile.size for pile in piles):
        yield 1, None, Future((), (), ())
        return
    draws_again = any(step.kind == "draw" for step in rest)
    for count, ways in epidemics_among(piles, 0, cards).items():
        epidemics = AN_EPIDEMIC * (seen + count) if kind == "draw" else ()
        left = piles_after(piles, cards, count) if draws_again else ()
        yield ways, None, Future(bags, epidemics + rest, rates, heralded, left)


def _shuffled(future: Future, script: Script, rates: tuple[int, ...]) -> Branch:
    bags = future.bags
    after = Future((EMPTY, *bags[1:], bags[DISCARD]), script, rates, future.heralded, future.piles)
    return 1, Move("shuffle", len(bags)), after


def _layers(bags: tuple[Bag, ...]) -> list[int]:
    return [place for place in range(BOTTOM, len(bags)) if bags[place] != EMPTY]


def _no_card(future: Future, layers: list[int]) -> Branch | None:
    """A step ends if no city can come, and an empty deck is made anew from the discards."""
    bags, script, rates = future[:3]
    if not (bags[DISCARD].cities or any(bags[place].cities for place in layers)):
        return 1, None, future._replace(script=script[1:])
    return None if layers else _shuffled(future, script, rates[1:] or rates)


def _discarded(bags: tuple[Bag, ...], place: int, cities: int, heralds: int) -> tuple[Bag, ...]:
    pile, bag = bags[DISCARD], bags[place]
    after = list(bags)
    after[DISCARD] = Bag(pile.cities + cities, pile.heralds + heralds)
    after[place] = Bag(bag.cities - cities, bag.heralds - heralds)
    return tuple(after)


def _strike(future: Future) -> Iterator[Branch]:
    bags, script, rates, heralded, piles = future
    layers = [STORE] if bags[STORE] != EMPTY else _layers(bags)
    if layers != [STORE] and (instead := _no_card(future, layers)):
        yield instead
        return
    place = layers[0]
    if cities := bags[place].cities:
        after = Future(_discarded(bags, place, 1, 0), script[1:], rates, heralded, piles)
        yield cities, Move("strike", place), after
    if heralds := bags[place].heralds:
        yield heralds, None, Future(_discarded(bags, place, 0, 1), script, rates, heralded, piles)


def _infect(future: Future) -> Iterator[Branch]:
    bags, script, rates, heralded, piles = future
    (kind, cards, _), rest, layers = script[0], script[1:], _layers(bags)
    if cards is None:
        cards = rates[0]
        script = (Step(kind, cards), *rest)
    if not cards:
        yield 1, None, future._replace(script=rest)
        return
    if instead := _no_card(Future(bags, script, rates, heralded, piles), layers):
        yield instead
        return
    place = layers[-1]
    cities, heralds = bags[place]
    if not rest and cities >= cards:
        # Nothing else will be drawn from, so futures that differ only elsewhere become one.
        bags, rates = (EMPTY,) * place + (bags[place],), ()
    if cities:
        onward = (Step(kind, cards - 1), *rest) if cards > 1 else rest
        after = Future(_discarded(bags, place, 1, 0), onward, rates, False, piles)
        yield cities, Move("miss" if heralded or kind == "miss" else "hit", place), after
    if heralds:
        yield heralds, None, Future(_discarded(bags, place, 0, 1), script, rates, True, piles)
