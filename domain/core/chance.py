"""Where draws and rolls come from."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated, Literal, Protocol, TypeAlias

import msgspec

from domain.core.values import Value, without

Mode: TypeAlias = Literal["dealt", "reported"]
Drawn: TypeAlias = Mapping[str, tuple[str, ...]]
"""The values that came from each source, in order."""


class Outcome(Value, frozen=True):
    """One draw or roll."""

    source: Annotated[str, msgspec.Meta(description="A deck's end or a die.", examples=["die"])]
    value: Annotated[str, msgspec.Meta(description="The card's or face's id.", examples=["4"])]
    how: Literal["dealt", "reported", "recorded"]


class Rare(msgspec.Struct, frozen=True):
    """A value that holds `count` of the `among` places that could come next."""

    value: str
    count: int
    among: int


class Question(msgspec.Struct, frozen=True):
    """A draw or roll that a step needs."""

    source: str
    kind: str
    """What the values are ids of."""
    options: tuple[str, ...]
    """Equally likely. A die repeats a face for each side that shows it."""
    rare: Rare | None = None
    printed: str | None = None
    """What the pack has under a scratch box: no luck decides it."""
    likely: tuple[str, ...] = ()
    """Plausible faces, equally likely, for a timeline that may not see the printed one."""

    def chances(self) -> dict[str, Fraction]:
        """Each value that can come, with its chance."""
        rare = Fraction(self.rare.count, self.rare.among) if self.rare else Fraction(0)
        each = (1 - rare) / (len(self.options) or 1)
        found = {value: each * sides for value, sides in Counter(self.options).items() if each}
        return {self.rare.value: rare, **found} if self.rare and rare else found

    def allows(self, value: str) -> bool:
        if self.rare and value == self.rare.value:
            return self.rare.count > 0
        return value in self.options and not (self.rare and self.rare.count == self.rare.among)


class Waiting(Exception):
    """A step cannot go on until the table answers, or, with no question, a seal may be opened."""

    def __init__(self, question: Question | None = None) -> None:
        self.question = question


class Dealer(Protocol):
    def __call__(self, game: str, question: Question, count: int) -> str: ...


_ABOVE_ANY_HASH = b"\xff" * (blake2b.MAX_DIGEST_SIZE + 1)


@lru_cache(maxsize=2_000)
def _sides(options: tuple[str, ...]) -> list[tuple[bytes, str]]:
    """Each option with what is hashed for it. Equal options are told apart by a count."""
    counts: dict[str, Iterator[int]] = defaultdict(itertools.count)
    return [(f"{value}\n{next(counts[value])}".encode(), value) for value in options]


def dealer(seed: bytes, luck: str) -> Dealer:
    """Deal by keyed hash, so that a position always meets the same card and nothing is stored."""

    def deal(game: str, question: Question, count: int) -> str:
        if question.printed is not None:
            return question.printed
        moment = blake2b(f"{luck}\n{game}\n{question.source}\n{count}\n".encode(), key=seed)

        if rare := question.rare:
            (hashed := moment.copy()).update(b"rare")
            if int.from_bytes(hashed.digest()) % rare.among < rare.count:
                return rare.value
        lowest, winner, copy = _ABOVE_ANY_HASH, question.options[0], moment.copy
        for line, value in _sides(question.options):
            (hashed := copy()).update(line)
            if (ticket := hashed.digest()) < lowest:
                lowest, winner = ticket, value
        return winner

    return deal


def without_printed(deal: Dealer, scratched: Callable[[], Mapping[str, str]]) -> Dealer:
    """A dealer that never looks under a scratch box. One that nobody has `scratched` is luck."""

    def deal_blind(game: str, question: Question, count: int) -> str:
        if question.printed is None:
            return deal(game, question, count)
        by_luck = Question(question.source, question.kind, question.likely or question.options)
        return scratched().get(question.source) or deal(game, by_luck, count)

    return deal_blind


def unserved(script: tuple[str, ...], served: tuple[str, ...]) -> tuple[str, ...]:
    """What is left of a source's recorded values once `served` have come."""
    for value in served if script else ():
        if value in script:
            script = without(script, value)
    return script


def merged(first: Drawn, second: Drawn) -> Drawn:
    """The values of `first`, followed by those that only `second` has."""
    return {
        source: first.get(source, ()) + unserved(second.get(source, ()), first.get(source, ()))
        for source in {**first, **second}
    }


class Chance:
    """Answers the draws and rolls of one command.

    It serves the first of these that can come: an outcome that the command had before an amendment,
    a draw that the timeline has recorded, or the dealer's. With none it raises `Waiting`.
    """

    def __init__(
        self,
        *,
        deal: Dealer | None = None,
        game: str | None = None,
        drawn: Drawn | None = None,
        kept: Sequence[Outcome] = (),
        reserved: Callable[[str], Drawn] = lambda game: {},
        script: Callable[[str], Drawn] = lambda game: {},
        may_open: Callable[[str], bool] = lambda seal: True,
        is_known: Callable[[str], bool] = lambda seal: True,
        scratched: Callable[[], Mapping[str, str]] | None = None,
        dry_run: bool = False,
    ) -> None:
        """`drawn` is what has come so far in `game`.

        `kept` are the command's own earlier outcomes. `script` gives a game's recorded draws, and
        `reserved` those of them that an amendment holds for its other commands.

        With `scratched`, a scratch box shows what is printed, whatever was recorded.
        """
        self._deal = deal
        self._game = game
        self._drawn = dict(drawn or {})
        self._reserved, self._script = reserved, script
        self._may_open, self._is_known, self._dry_run = may_open, is_known, dry_run
        self._scratched = scratched
        self.kept = list(kept)
        self._came_to_a_deal, self._seals = False, list[str]()

    @property
    def unseen(self) -> bool:
        """Whether it came to a card, roll or seal that nobody has seen. A dry run waits there."""
        return self._came_to_a_deal or not all(map(self._is_known, self._seals))

    def may_open(self, seal: str) -> bool:
        if not self._may_open(seal):
            return False
        self._seals.append(seal)
        return not self._dry_run or self._is_known(seal)

    def _may_deal(self) -> bool:
        self._came_to_a_deal = True
        return not self._dry_run

    def answer(self, game: str, question: Question) -> Outcome:
        if game != self._game:
            self._game, self._drawn = game, {}
        source = question.source
        served = self._drawn.get(source, ())
        spoken_for = served + unserved(self._reserved(game).get(source, ()), served)
        queue = unserved(self._script(game).get(source, ()), spoken_for)
        recorded = self._take_kept(question) or next(filter(question.allows, queue), None)
        if self._scratched and question.printed:
            is_open = self._scratched().get(source) == question.printed
            recorded = question.printed if is_open else None
        if recorded:
            outcome = Outcome(source, recorded, "recorded")
        elif self._deal and self._may_deal():
            # Counting all that is known, so that a new draw never repeats an old one's hash.
            dealt = self._deal(game, question, len(spoken_for) + len(queue))
            outcome = Outcome(source, dealt, "dealt")
        else:
            raise Waiting(question)
        self._drawn[source] = (*served, outcome.value)
        return outcome

    def _take_kept(self, question: Question) -> str | None:
        for outcome in self.kept:
            if outcome.source == question.source and question.allows(outcome.value):
                self.kept.remove(outcome)
                return outcome.value
        return None
