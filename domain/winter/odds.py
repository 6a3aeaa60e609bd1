"""Exact chances, from what a player with perfect memory knows."""

from collections import Counter
from collections.abc import Container
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from domain.winter.effects import AddZombies
from domain.winter.figures import FATAL_TOKENS, ROLLED_AGAIN_FROM
from domain.winter.ids import COIN, EXPOSURE_DIE, FACES, RANDOM_ITEMS, UNSEEN
from domain.winter.reckoning import amount, noise_muffled, zombies_due
from domain.winter.state import Entrance, State
from domain.winter.steps import Do, EndRound, Horde

SIDES = len(FACES)


class Bag(NamedTuple):
    """Shuffled cards: how many, those known not to be wanted, and the unseen random items."""

    size: int
    duds: int
    unseen: int


def face_chance(face: int) -> Fraction:
    """That an action die ends on a face, after the second roll."""
    rolled_again = Fraction(SIDES - ROLLED_AGAIN_FROM + 1, SIDES)
    return (int(face < ROLLED_AGAIN_FROM) + rolled_again) / SIDES


def some_die_reaches(face: int, dice: int) -> Fraction:
    """That at least one of the action dice ends on this face or higher."""
    return 1 - sum(map(face_chance, range(1, face)), Fraction()) ** dice


def exposure_chances(state: State, survivor: str) -> tuple[Fraction, Fraction]:
    """That one exposure roll leaves a survivor hurt but alive, and that it kills them."""
    bite = Fraction(EXPOSURE_DIE.count("bite"), len(EXPOSURE_DIE))
    token = 1 - bite - Fraction(EXPOSURE_DIE.count("blank"), len(EXPOSURE_DIE))
    if len(state.group[survivor].tokens) + 1 >= FATAL_TOKENS:
        return Fraction(), token + bite
    return token, bite


def top_items(state: State, deck: str) -> tuple[str, ...]:
    """What the top card of a deck may be, each as likely as the next."""
    layer = state.decks[deck].layers[0]
    if UNSEEN not in layer:
        return layer
    pool = tuple(state.decks[RANDOM_ITEMS])
    return tuple(item for item in layer if item != UNSEEN) * len(pool) + pool * layer.count(UNSEEN)


def top_item_chances(state: State, deck: str) -> dict[str, Fraction]:
    items = top_items(state, deck) if state.decks[deck] else ()
    return {item: Fraction(copies, len(items)) for item, copies in Counter(items).items()}


def find_chances(state: State, deck: str, wanted: Container[str], most: int) -> list[Fraction]:
    """That a wanted item is among the top card of a deck, the top two, and so on up to `most`."""

    def bag(items: tuple[str, ...]) -> Bag:
        unseen = items.count(UNSEEN)
        return Bag(len(items), sum(item not in wanted for item in items) - unseen, unseen)

    layers = tuple(map(bag, state.decks[deck].layers[:most]))
    pool = bag(tuple(state.decks[RANDOM_ITEMS]))
    return [_find_chance(layers, pool, cards) for cards in range(1, most + 1)]


@lru_cache(maxsize=4096)
def _find_chance(layers: tuple[Bag, ...], pool: Bag, cards: int) -> Fraction:
    # By how many unseen random items the cards include: that none of the others is wanted.
    misses = {0: Fraction(1)}
    for size, duds, unseen in layers:
        taken = min(cards, size)
        cards -= taken
        before, misses = misses, {}
        for here in range(min(unseen, taken) + 1):
            ways = Fraction(comb(unseen, here) * comb(duds, taken - here), comb(size, taken))
            for above, chance in before.items():
                misses[above + here] = misses.get(above + here, Fraction()) + chance * ways
    missed = (chance * comb(pool.duds, n) / comb(pool.size, n) for n, chance in misses.items())
    return 1 - sum(missed, Fraction())


def _absorbs(entrance: Entrance, spaces: int) -> int:
    """The zombies that an entrance takes before it is overrun, if barricades go before traps."""
    held = spaces - entrance.filled + 2 * entrance.barricades
    # A trap takes the zombie that sets it off, then leaves every space free but the other traps'.
    return held + sum(1 + spaces - traps for traps in range(entrance.traps))


def arrivals(state: State, place: str) -> tuple[list[int], int]:
    """The zombies still to come to each entrance this round, and the noise tokens to toss."""
    owed = {type(step) for step in state.agenda}
    noise, ways = state.sites[place].noise, list(state.entrances(place))
    if Horde in owed or EndRound not in owed:
        batches = [(zombies_due(state, place), ways)]
        noise -= noise_muffled(state, place)
    else:
        batches = [
            (amount(state, step.effect.count, step.scope), [n] if n else ways)
            for step in state.agenda
            if isinstance(step, Do)
            and isinstance(step.effect, AddZombies)
            and step.effect.place == place
            for n in [step.effect.entrance]
        ]
    coming = Counter(cycle[n % len(cycle)] for count, cycle in batches for n in range(count))
    return [coming[number] for number in ways], noise


def overrun_chance(state: State, place: str) -> Fraction:
    """That the colony phase's zombies overrun a place, as the board stands."""
    coming, noise = arrivals(state, place)
    spaces = state.cards.places[place].entrance_spaces
    ways = state.sites[place].entrances
    spare = [_absorbs(way, spaces) - count for way, count in zip(ways, coming, strict=True)]
    if min(spare) < 0:
        return Fraction(1)
    return Fraction(sum(comb(noise, n) for n in range(spare[0] + 1, noise + 1)), len(COIN) ** noise)
