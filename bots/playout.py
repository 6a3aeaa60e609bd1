"""A fast table for playing a position on: no entries, no views, and none of a campaign's luck."""

from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import blake2b
from random import Random
from typing import Any, Generic

from bots.bot import QuickBot, next_command
from domain.core.chance import Chance, Outcome, Question
from domain.core.commands import Create
from domain.core.decide import Decision, decide
from domain.core.game import AnyGame, Game
from domain.core.pack_files import shipped_pack
from domain.core.play import S
from domain.core.values import Command
from domain.core.words import Refused, refuse

MOST_COMMANDS = 3_000
"""The most in one game, since a pack may have a free action that can be taken for ever."""


@cache
def empty_box(game: AnyGame) -> Any:
    """The pack with nothing sealed. It stands in for a campaign's own, so a package opens empty."""
    return shipped_pack(game, game.default_packs["reported"])


def until_drawn(game: Game[S, Any], state: S, command: Command) -> Decision[S]:
    """Play a command up to its first draw or roll, which stays owed."""
    return decide(game, empty_box(game), state, command, Chance())


@lru_cache(maxsize=2_000)
def _spread(moment: str, lanes: int) -> list[float]:
    """A number from each of `lanes` equal parts of the range from 0 to 1, in a random order."""
    if lanes == 1:
        return [int.from_bytes(blake2b(moment.encode(), digest_size=6).digest()) / 2**48]
    random = Random(moment)
    return [(part + random.random()) / lanes for part in random.sample(range(lanes), lanes)]


class Dice(Chance):
    """Luck made from a seed alone. Each deck and die has a run of its own.

    So two lines of play on one seed meet the same cards for as long as their decks are alike.
    The `lanes` of one seed share each draw's outcomes out evenly, which steadies their average.
    Only `real` dice show what the pack has printed under a scratch box.
    """

    def __init__(self, seed: str, lane: int = 0, lanes: int = 1, *, real: bool = False) -> None:
        super().__init__()
        self._seed, self._lane, self._lanes, self._real = seed, lane, lanes, real
        self._counts: dict[str, int] = {}

    def answer(self, game: str, question: Question) -> Outcome:
        run = f"{self._seed}\n{game}\n{question.source}"
        self._counts[run] = count = self._counts.get(run, 0) + 1
        ticket = _spread(f"{run}\n{count}", self._lanes)[self._lane]
        return Outcome(question.source, self._value(question, ticket), "dealt")

    def _value(self, question: Question, ticket: float) -> str:
        if self._real and question.printed is not None:
            return question.printed
        options = question.likely or question.options
        if rare := question.rare:
            share = rare.count / rare.among
            if ticket < share:
                return rare.value
            ticket = (ticket - share) / (1 - share)
        return options[min(int(ticket * len(options)), len(options) - 1)]


class Playout(Generic[S]):
    """One line of play from a position."""

    def __init__(self, game: Game[S, Any], pack: Any, state: S, dice: Dice) -> None:
        self.game, self.pack, self.state, self._dice = game, pack, state, dice
        self._past = game.moment(state).game if game.verdict(state) else None
        self.unsealed = False
        """Whether a seal of a real pack has opened."""

    @classmethod
    def shut(cls, game: Game[S, Any], state: S, dice: Dice) -> "Playout[S]":
        """A playout that knows only what the players do: every seal opens empty."""
        return cls(game, empty_box(game), state, dice)

    @classmethod
    def real(cls, game: Game[S, Any], pack: Any, seed: str, state: S | None = None) -> "Playout[S]":
        """A playout whose seals open, for training and measuring. By default a new campaign."""
        table = cls(game, pack, game.blank if state is None else state, Dice(seed, real=True))
        if state is None:
            table.play(Create(game.id, "dealt", pack.id, "", ""))
        return table

    def play(self, command: Command) -> Decision[S]:
        decision = decide(self.game, self.pack, self.state, command, self._dice)
        self.state = decision.state
        if not self.unsealed and self.pack is not empty_box(self.game):
            self.unsealed = any(map(self.game.seal, decision.events))
        return decision

    @property
    def is_over(self) -> bool:
        """Whether the game that was on has ended or, from between games, the next one."""
        ended = self.game.verdict(self.state) and self.game.moment(self.state).game != self._past
        return bool(ended) or not self.state.agenda

    def steps(self, bot: QuickBot) -> Iterator[Decision[S]]:
        """Let a bot play to the end of the game. Asked again, it plays the next."""
        for _ in range(MOST_COMMANDS):
            if self.is_over:
                self._past = self.game.moment(self.state).game
                return
            yield self.play(next_command(self.game, bot, self.state))
        raise Refused(refuse("coach.endless-game"))

    def finish(self, bot: QuickBot) -> bool:
        """Play to the end of the game, and say whether it was won."""
        past = self._past
        for _ in self.steps(bot):
            pass
        verdict = self.game.verdict(self.state) if self._past != past else None
        return verdict is not None and verdict.result == "won"
