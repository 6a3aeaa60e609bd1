"""The exact chance of each number of hits on a city, over every future of a script."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from math import lcm
from typing import Literal, NamedTuple, TypeAlias

from projections.pandemic.odds.arithmetic import Ways
from projections.pandemic.odds.future import DISCARD, Future, Move, branches

MOST_FUTURES, MOST_CASES, DEEPEST = 20_000, 300_000, 250
"""Beyond any real box. They keep a house rule from making the sums take minutes."""

Counting: TypeAlias = Literal["hits", "unsupplied", "wipes", "strikes"]
"""`hits` leaves out what an Epidemic takes, and `unsupplied` are those that then find no cube.

`strikes` are the Epidemics that draw the city, and `wipes` those that no sticker wards off.
"""

Cards: TypeAlias = tuple[tuple[int, int], ...]
"""For each card of a city, in order: its bag's place, and the cubes at which it is spared, or 0."""

City: TypeAlias = tuple[Cards, int]
"""A city's cards and its supplies."""


class TooManyCases(Exception):
    pass


def has_stickers(cards: Cards) -> bool:
    return any(spared_at for _, spared_at in cards)


class _Cities:
    """What the nodes of one tree share. Cities go by number, which is quicker to look up."""

    def __init__(self, counting: Counting) -> None:
        self.counting = counting
        self.cases_left = MOST_CASES
        self.digit = 0
        """The bits that any number of ways fits into."""
        self.by_number: list[City] = [((), 0)]
        self._numbers: dict[City, int] = {((), 0): 0}

    def number(self, cards: Iterable[tuple[int, int]], supplies: int, kept: frozenset[int]) -> int:
        """Cards outside the places `kept` are forgotten, as are supplies that cannot matter."""
        left = tuple(sorted([card for card in cards if card[0] in kept]))
        matter = supplies and left and (self.counting == "unsupplied" or has_stickers(left))
        city = left, supplies if matter else 0
        number = self._numbers.setdefault(city, len(self.by_number))
        if number == len(self.by_number):
            self.by_number.append(city)
        return number


class _Outcomes(dict[int, tuple[int, int, list[tuple[int, int, int]]]]):
    """What one move does to each city.

    First come its cards in the bag that is drawn from, and the city after any other card. Then,
    for each kind of its own: the copies, what one counts, and the city after it.
    """

    def __init__(self, cities: _Cities, move: Move | None, kept: frozenset[int]) -> None:
        self._cities, self._move, self._kept = cities, move, kept

    def __missing__(self, city: int) -> tuple[int, int, list[tuple[int, int, int]]]:
        (cards, supplies), move = self._cities.by_number[city], self._move
        number, drawn, own = self._cities.number, [], []
        if move and move.kind == "shuffle":
            cards = tuple((move.place if at == DISCARD else at, spared) for at, spared in cards)
        elif move:
            drawn = [card for card in cards if card[0] == move.place]
            for card in set(drawn):
                after = [*cards, (DISCARD, card[1])]
                after.remove(card)
                count, left = self._effect(move, card[1], supplies)
                own.append((drawn.count(card), count, number(after, left, self._kept)))
        return self.setdefault(city, (len(drawn), number(cards, supplies, self._kept), own))

    def _effect(self, move: Move, spared_at: int, supplies: int) -> tuple[int, int]:
        """What one of the city's cards counts, and the supplies that it leaves."""
        counting = self._cities.counting
        if move.kind == "miss" or 0 < spared_at <= supplies:
            return 0, supplies
        if move.kind == "strike":
            return {"hits": (0, supplies), "unsupplied": (0, 0)}.get(counting, (1, 0))
        counts = counting == "hits" or (counting == "unsupplied" and not supplies)
        return 1 if counts else 0, max(0, supplies - 1)


class _Edge(NamedTuple):
    """One of `size` cards is drawn, and each stands for `weight` ways."""

    size: int
    weight: int
    outcomes: _Outcomes
    onward: "_Node"


class _Node(dict[int, int]):
    """A future, which remembers what it comes to for each city.

    That is the ways to each count, out of `total`, as the digits of one very wide number. Adding
    two of these adds count to count, and a shift by one digit counts one more.
    """

    __slots__ = ("cities", "edges", "places", "total")

    def __init__(
        self, cities: _Cities, edges: list[_Edge], total: int, places: frozenset[int]
    ) -> None:
        self.cities, self.edges, self.total = cities, edges, total
        self.places = places
        """The bags whose cards can still count."""
        self[0] = total

    def __missing__(self, city: int) -> int:
        cities, packed = self.cities, 0
        cities.cases_left -= 1
        if cities.cases_left < 0:
            raise TooManyCases
        for size, weight, outcomes, onward in self.edges:
            held, otherwise, own = outcomes[city]
            ways = (size - held) * onward[otherwise] if held < size else 0
            for copies, count, after in own:
                ways += copies * onward[after] << count * cities.digit
            packed += weight * ways
        self[city] = packed
        return packed


class Tree:
    """Every future of one script. Cities that come to be alike share the rest of the work."""

    def __init__(self, future: Future, counting: Counting) -> None:
        self._cities = cities = _Cities(counting)
        self._outcomes = cache(partial(_Outcomes, cities))
        self._end = _Node(cities, [], 1, frozenset())
        self._nodes: dict[Future, _Node] = {}
        self._root = self._node(future, 0)
        self.total = self._root.total
        """What the ways of every city add up to."""
        cities.digit = self.total.bit_length()

    def ways(self, cards: Cards, supplies: int = 0) -> Ways:
        packed = self._root[self._cities.number(cards, supplies, self._root.places)]
        digit = self._cities.digit
        digits = (packed >> at & (1 << digit) - 1 for at in range(0, packed.bit_length(), digit))
        return {count: ways for count, ways in enumerate(digits) if ways}

    def _node(self, future: Future, depth: int) -> _Node:
        if not future.script:
            return self._end
        if (known := self._nodes.get(future)) is not None:
            return known
        if depth > DEEPEST or len(self._nodes) > MOST_FUTURES:
            raise TooManyCases
        found = [(n, move, self._node(after, depth + 1)) for n, move, after in branches(future)]
        node = found[0][2] if len(found) == 1 and not found[0][1] else self._joined(found)
        self._nodes[future] = node
        return node

    def _joined(self, found: list[tuple[int, Move | None, _Node]]) -> _Node:
        common = lcm(*(onward.total for *_, onward in found))
        edges, places = [], set[int]()
        for ways, move, onward in found:
            places |= self._places_before(move, onward.places)
            outcomes = self._outcomes(move, onward.places)
            edges.append(_Edge(ways, common // onward.total, outcomes, onward))
        total = common * sum(ways for ways, *_ in found)
        return _Node(self._cities, edges, total, frozenset(places))

    def _places_before(self, move: Move | None, after: frozenset[int]) -> frozenset[int]:
        if move is None:
            return after
        if move.kind == "shuffle":
            return (after - {move.place}) | {DISCARD} if move.place in after else after - {DISCARD}
        idle = move.kind == "miss" or (move.kind, self._cities.counting) in _IDLE
        return after if idle and DISCARD not in after else after | {move.place}


_IDLE = {("hit", "strikes"), ("strike", "hits")}
"""The moves that do nothing but discard a card, to one way of counting."""


@lru_cache(maxsize=256)
def ways_for(future: Future, counting: Counting, cities: tuple[City, ...]) -> list[Ways]:
    """Remembered, since most moves leave the decks as they are."""
    tree = Tree(future, counting)
    return [tree.ways(*city) for city in cities]
