"""Simulations: the quick bot plays each plan out to the game's end, on the same seeds.

Every game counts as won or lost and nothing else, so the shares owe nothing to the judge.
"""

import os
from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from statistics import NormalDist
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from bots.bot import QuickBot, choice_waits
from bots.playout import Playout, until_drawn
from coach.game import AnyCoach, Commands
from coach.wording import points, speaker
from domain.core.commands import Report, Resume
from domain.core.values import Command
from domain.core.words import Message, Refused, refuse, say
from projections.language import Language

MOST_GAMES = 5_000
MOST_PLANS = 8
LONGEST_PLAN = 100
DOUBT = 0.05
"""Intervals and differences are wrong this often."""


class Played(NamedTuple):
    """One game of one plan."""

    won: bool
    followed: bool


class PlanResult(msgspec.Struct, frozen=True):
    """The share of its games that a plan won, and the 95% interval around that."""

    won: float
    low: float
    high: float
    followed: Annotated[
        float, Meta(description="The share of games whose draws allowed every command of the plan.")
    ]


class Comparison(msgspec.Struct, frozen=True):
    games: int
    plans: list[PlanResult]
    differ: bool
    best: int | None
    text: str


def check_plans(coach: AnyCoach, state: Any, plans: Sequence[Commands]) -> None:
    """Refuse what could never be played. After a plan's first draw, only its games can tell."""
    if not state.agenda:
        raise Refused(refuse("command.campaign-over"))
    if coach.unjudged(state):
        raise Refused(refuse("coach.table-judges"))
    for plan in plans:
        if any(isinstance(command, Report) for command in plan):
            raise Refused(refuse("coach.report-in-plan"))
        reached = state
        for command in plan:
            reached = until_drawn(coach.game, reached, command).state
            if not choice_waits(coach.game, reached):
                break


def _try(table: Playout[Any], command: Command) -> bool:
    """Play a plan's command if it can be, going on past any gap or draw that stands in its way."""
    while True:
        try:
            table.play(command)
            return True
        except Refused:
            if not table.state.agenda or choice_waits(table.game, table.state):
                # Other draws may have left no gap where the plan had one.
                return isinstance(command, Resume)
            table.play(Resume())


def play_plan(coach: AnyCoach, state: Any, plan: Commands, number: int) -> Played:
    """The plan for as long as the rules allow it, and then the quick bot."""
    table = coach.playout(state, f"simulation/{number}")
    followed = all(table.is_over or _try(table, command) for command in plan)
    return Played(table.finish(_giving_way(coach.choose)), followed)


def _giving_way(bot: QuickBot) -> QuickBot:
    """A busy process keeps its core for milliseconds, while a command at the table waits for it."""

    def choose(state: Any) -> Command:
        os.sched_yield()
        return bot(state)

    return choose if hasattr(os, "sched_yield") else bot


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The interval around a share. Unlike the usual one it holds near 0 and 1."""
    if not games:
        return 0.0, 1.0
    z = NormalDist().inv_cdf(1 - DOUBT / 2)
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - half), min(1.0, centre + half)


def _beats(one: Sequence[Played], other: Sequence[Played], doubt: float) -> bool:
    """McNemar's test: only the seeds on which the two plans ended differently say anything."""
    pairs = [(mine.won, theirs.won) for mine, theirs in zip(one, other, strict=True)]
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    return gained - lost - 1 > NormalDist().inv_cdf(1 - doubt / 2) * sqrt(gained + lost)


def _result(games: Sequence[Played]) -> PlanResult:
    wins, count = sum(game.won for game in games), len(games)
    low, high = wilson(wins, count)
    return PlanResult(
        won=round(wins / count, 4) if count else 0.0,
        low=round(low, 4),
        high=round(high, 4),
        followed=round(sum(game.followed for game in games) / count, 4) if count else 0.0,
    )


def _verdict(results: list[PlanResult], best: int | None, *, differ: bool) -> Message:
    shares = sorted((result.won for result in results), reverse=True)
    if len(results) == 1:
        return say("simulation.alone", points=points(shares[0]))
    if best is not None:
        return say("simulation.best", plan=best + 1, points=points(shares[0] - shares[1]))
    return say("simulation.no-best" if differ else "simulation.alike")


def compare(coach: AnyCoach, plans: Sequence[Sequence[Played]], language: Language) -> Comparison:
    """`plans` has each plan's games, in the order of their seeds."""
    pairs = list(combinations(range(len(plans)), 2))
    # The more pairs are compared, the more each must differ.
    doubt = DOUBT / max(1, len(pairs))
    both_ways = pairs + [(other, one) for one, other in pairs]
    winners = [one for one, other in both_ways if _beats(plans[one], plans[other], doubt)]
    best = next((one for one in winners if winners.count(one) == len(plans) - 1), None)
    results, differ = list(map(_result, plans)), bool(winners)
    verdict = _verdict(results, best, differ=differ) if plans[0] else say("simulation.not-yet")
    text = speaker(coach, language)(verdict)
    return Comparison(len(plans[0]), results, differ=differ, best=best, text=text)
