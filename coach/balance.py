"""How a pack plays, measured by letting a bot play it many times.

The module `coach.<id>.balance` exports a game's `Balance` as `BALANCE`.
"""

import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import fmean
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from threadpoolctl import threadpool_limits

from bots.bot import QuickBot
from bots.roster import part_of
from coach.game import AnyCoach, coach_of
from coach.intervals import margin_of_mean, wilson
from coach.strong_bot import StrongBot
from domain.core.words import Message, Refused, refuse, say

R = TypeVar("R")

BOTS: dict[str, Callable[[AnyCoach, str], QuickBot | None]] = {
    "weak": lambda coach, seed: coach.weak_bot(seed),
    "quick": lambda coach, seed: coach.choose,
    "strong": lambda coach, seed: StrongBot(coach),
}
"""Who can play, by name. Each is made anew for every seed, and a game may lack one."""


class Settings(NamedTuple):
    bot: str
    players: int
    choices: bool
    """Whether to weigh the options of each choice that the pack offers."""


class Table(NamedTuple):
    columns: Sequence[str]
    """Each is worded by the key `balance-column.<column>`."""
    rows: Sequence[Sequence[Any]]


Report: TypeAlias = Iterable[Table | Message]


class Balance(ABC, Generic[R]):
    """One game's part. What one seed came to is an `R`."""

    sizes: tuple[int, ...]
    """The numbers of players. The first is the default."""

    @abstractmethod
    def play(self, pack: Any, seed: int, bot: QuickBot, settings: Settings) -> R: ...

    @abstractmethod
    def report(self, pack: Any, results: Sequence[R]) -> Report: ...


def balance_of(game: str) -> Balance[Any]:
    coach_of(game)
    balance: Balance[Any] | None = part_of("coach", f"{game}.balance", "BALANCE")
    if balance is None:
        raise Refused(refuse("coach.no-bot"))
    return balance


def _play_seed(pack: Any, settings: Settings, seed: int) -> Any:
    bot = BOTS[settings.bot](coach_of(pack.game), str(seed))
    assert bot
    with threadpool_limits(1):
        return balance_of(pack.game).play(pack, seed, bot, settings)


def play_seeds(pack: Any, settings: Settings, seeds: int, processes: int) -> Iterator[Any]:
    """Each seed's result, in order. They do not depend on the number of processes."""
    play, processes = partial(_play_seed, pack, settings), min(processes, seeds)
    if processes == 1:
        yield from map(play, range(seeds))
        return
    with ProcessPoolExecutor(processes, get_context("spawn"), _stop_at_ctrl_c) as pool:
        yield from pool.map(play, range(seeds))


def _stop_at_ctrl_c() -> None:
    """Otherwise a process prints a traceback, and goes on with the next seed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def share_won(campaigns: Sequence[Sequence[bool]]) -> tuple[Message, Message]:
    """The share of games won, and its interval.

    The games of one campaign tend to go alike. As far as they do, they count as fewer games.
    """
    games = sum(map(len, campaigns))
    share = sum(map(sum, campaigns)) / games
    scatter = sum((sum(one) - share * len(one)) ** 2 for one in campaigns)
    worth = min(1, games * share * (1 - share) / scatter) if scatter > 1e-9 else 1
    low, high = wilson(share * games * worth, games * worth)
    return percent(share), say("balance.between", low=round(low * 100), high=round(high * 100))


def percent(share: float) -> Message:
    return say("balance.percent", share=round(share * 100))


def with_margin(values: Sequence[float]) -> Message | float:
    """The mean, with half the width of its interval."""
    if len(values) < 2:
        return fmean(values)
    return say("balance.margin", mean=fmean(values), margin=margin_of_mean(values))
