"""What the coach needs from a game. The package `coach.<id>` exports one of these as `COACH`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

import msgspec

from bots.bot import QuickBot
from bots.playout import Dice, Playout
from bots.roster import part_of
from domain.core.frame import Passage
from domain.core.game import Game
from domain.core.play import S
from domain.core.values import Command
from domain.core.words import Message, Refusal, Refused, refuse

Commands: TypeAlias = tuple[Command, ...]


class Effort(msgspec.Struct, frozen=True):
    """How hard the search looks."""

    depth: int
    """The most candidates in a row. A draw or a roll ends a line sooner."""
    width: int
    """How many lines go on from each depth."""
    samples: int
    """Over how many draws a position is averaged where the judge cannot read it."""
    margin: float
    """By how much a line must beat the quick bot's for the strong bot to trust it."""


class Recipe(NamedTuple):
    """How a judge is fitted."""

    hidden: tuple[int, ...] = (64, 16)
    networks: int = 3
    rounds: int = 14
    """Each round makes new targets from the judge so far, and trains on them once."""
    carry: float = 0.93
    """The share of a target that comes from further on than the next position."""
    rows: int = 150_000
    """The most that one network sees in a round."""
    decay: float = 0.02
    rate: float = 0.002


class Opening(msgspec.Struct, Generic[S], frozen=True):
    """A game about to be played, with the pack that it comes from."""

    pack: Any
    state: S
    kind: str
    """What measurements are grouped by, such as the number of players."""


class ExactCount(msgspec.Struct, frozen=True):
    """Something counted exactly, with no judge: what was to be expected beside what came."""

    id: str
    words: Message
    expected: float | None
    came: float
    least: float | None = None
    """The least that any turn found would have left to expect."""


class Purchase(NamedTuple):
    """Something to do with the `units` between games, and the `points` that it is likely to add."""

    command: Command
    units: int
    points: float
    why: Message


class Outcome(msgspec.Struct, Generic[S], frozen=True):
    """Some commands in a row, and the state after them, in which nothing has been drawn."""

    commands: Commands
    state: S


class Advantage(NamedTuple):
    """A clause that follows "it". One with a `weight` under 1 is too slight to explain a choice."""

    weight: float
    words: Message


class Totals(NamedTuple):
    """All that a forecast tells of a campaign that has been played to its end."""

    score: int
    games: int
    games_won: int
    population: int


class Coach(ABC, Generic[S]):
    """One game's part. All of it reads states alone, never a pack or a seed.

    A message's argument may be a float, which is said to one decimal place.
    """

    game: Game[S, Any]
    folder: Path
    """It holds the weights, `judge.npz`, and `locales/<language>/*.ftl`."""
    effort: Effort
    recipe = Recipe()
    measure: Literal["points", "games"]
    """What a campaign's `score` counts: points, of which more is better, or the games it took."""

    @abstractmethod
    def choose(self, state: S) -> Command:
        """The quick bot's answer to the choice that waits."""

    # The judge.

    @abstractmethod
    def readable(self, state: S) -> bool:
        """Whether `features` tell the whole story of this position of a game in play.

        From any other, such as setup or a roll that is owed, the coach plays on until one that
        they do, and averages. A state that stops just before a draw may be readable.
        """

    @abstractmethod
    def features(self, state: S) -> Sequence[float]:
        """A fixed number of inputs, on any scale, that name no place, card or objective."""

    @abstractmethod
    def unjudged(self, state: S) -> Message | None:
        """Why no chance can be given here, such as that the table judges the objectives."""

    def trial(self, state: S) -> Opening[S] | None:
        """A fresh start of the game that is on, where the judge should first be tried out on it."""
        return None

    def untried(self, state: S) -> Message | None:
        """Between games, why a hint gives no chance, if the next game may need a trial."""
        return None

    # The search.

    @abstractmethod
    def candidates(self, state: S) -> Iterable[Command | Commands]:
        """What is worth trying at any choice or gap, setup and purchases included.

        Several commands in a row count as one step, such as a journey and a delivery. The quick
        bot's command is always tried as well, and whatever the rules refuse is passed over.
        """

    @abstractmethod
    def ending(self, state: S) -> Command | None:
        """The command that gives up the rest of the turn; none unless actions are being taken."""

    def key(self, state: S) -> Hashable | None:
        """A cheap key that is equal where one turn's moves, in two orders, come to the same."""
        return None

    def pursuit(self, state: S, chance: float) -> Command | None:
        """A move that the judge would undervalue, because the quick bot would not follow it up."""
        return None

    @abstractmethod
    def advantages(self, before: S, ours: Outcome[S], theirs: Outcome[S]) -> Iterable[Advantage]:
        """Each way in which one line leaves things better than another."""

    def purchases(self, state: S) -> Sequence[Purchase]:
        """Best first, where the choice that waits is what to buy. No search can weigh those."""
        return ()

    # The exact part.

    @abstractmethod
    def danger(self, state: S) -> float:
        """The harm to expect if the turn ended here. With no judge, the search makes it least."""

    def unused_actions(self, state: S) -> int:
        """The actions that were given up, if a line has ended the turn here."""
        return 0

    def reserves(self, state: S) -> int:
        """What is in hand for later turns. Of lines that are equally safe, the most is best."""
        return 0

    @abstractmethod
    def turn_figures(self, turn: Sequence[Passage], safest: S | None) -> Iterable[ExactCount]:
        """One turn in exact figures. `safest` ends the line of least danger from its start."""

    def game_figures(self, game: Sequence[Passage]) -> Iterable[ExactCount]:
        """What can be said exactly of a whole game, such as how early its worst cards came."""
        return ()

    # Forecasts.

    @abstractmethod
    def totals(self, state: S) -> Totals: ...

    @abstractmethod
    def no_forecast(self, state: S) -> Refusal | None:
        """Why a bot could not play this campaign to its end, if the players can see that."""

    # Training and measuring.

    @abstractmethod
    def openings(self, seed: str, pack: Any = None) -> Iterator[Opening[S]]:
        """A few varied games at their start, by default of the shipped campaign."""

    def lessons(self, seed: str) -> Iterator[Opening[S]]:
        """The openings that training plays. They may be harder or odder than any pack's."""
        return self.openings(seed)

    def weak_bot(self, seed: str) -> QuickBot | None:
        """One that plays as a newcomer might, to measure how hard a pack is."""
        return None

    def varied(self, state: S, luck: Random) -> S:
        """A lesson changed at random for one replay, so that the judge learns no one pack."""
        return state

    def playout(self, state: S, seed: str, lane: int = 0, lanes: int = 1) -> Playout[S]:
        """Seals stay shut, and chance deals a scratch box."""
        return Playout.shut(self.game, state, Dice(seed, lane, lanes))


AnyCoach: TypeAlias = Coach[Any]


def coach_of(game: str) -> AnyCoach:
    coach: AnyCoach | None = part_of("coach", game, "COACH")
    if coach is None:
        raise Refused(refuse("coach.no-bot"))
    return coach
