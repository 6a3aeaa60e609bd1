"""Simulations: the quick bot plays each plan out to the game's end, on the same seeds.

Every game counts as won or lost and nothing else, so the shares owe nothing to the judge.
"""

import os
from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from bots.bot import QuickBot, choice_waits
from bots.playout import Playout, until_drawn
from bots.roster import only_the_table_knows
from coach.game import AnyCoach, Commands
from coach.intervals import DOUBT, wilson, wins_more
from coach.wording import points, speaker
from domain.core.commands import Report, Resume
from domain.core.values import Command
from domain.core.words import Message, Refused, refuse, say
from projections.language import Language

T = TypeVar("T")

MOST_GAMES = 5_000
MOST_PLANS = 8
LONGEST_PLAN = 100


class Played(NamedTuple):
    """One game of one plan."""

    won: bool
    followed: bool


class Spread(msgspec.Struct, frozen=True):
    """A figure over many years. `low` and `high` are the 95% interval of its `mean`.

    They are null after a single year. The rest say how much one year differs from another.
    """

    mean: float
    low: float | None
    high: float | None
    quartiles: tuple[float, ...]
    least: float
    most: float


class PlanResult(msgspec.Struct, frozen=True):
    """The share of its games that a plan won, and the 95% interval around that.

    A forecast adds the whole campaign's totals, once a year has been played.
    """

    won: float
    low: float
    high: float
    followed: Annotated[
        float, Meta(description="The share of games whose draws allowed every command of the plan.")
    ]
    score: Annotated[Spread | None, Meta(description="What the simulation's `measure` names.")] = (
        None
    )
    games_won: Spread | None = None
    population: Spread | None = None
    finished: Annotated[
        float | None, Meta(description="The share of years in which the bot reached the end.")
    ] = None


class Comparison(msgspec.Struct, frozen=True):
    """Until all are `done` it has no verdict: testing at every look would find too many."""

    done: int
    plans: list[PlanResult]
    text: str
    differ: bool = False
    best: int | None = None


def check_start(coach: AnyCoach, state: Any) -> None:
    """Refuse a game that could never be played out."""
    if not state.agenda:
        raise Refused(refuse("command.campaign-over"))
    if only_the_table_knows(coach.game.id, state):
        raise Refused(refuse("coach.only-the-table-knows"))
    if coach.unjudged(state):
        raise Refused(refuse("coach.table-judges"))


def check_plan(coach: AnyCoach, state: Any, plan: Commands) -> None:
    """Refuse a plan that the rules do. After its first draw, only its games can tell."""
    if any(isinstance(command, Report) for command in plan):
        raise Refused(refuse("coach.report-in-plan"))
    for command in plan:
        state = until_drawn(coach.game, state, command).state
        if not choice_waits(coach.game, state):
            break


def follow(table: Playout[Any], command: Command) -> bool:
    """Play a plan's command if it can be, going on past any gap or draw that stands in its way.

    None is tried once a real seal has opened: whether it fits would tell what the seal hid.
    """
    while not table.unsealed:
        try:
            table.play(command)
            return True
        except Refused:
            if not table.state.agenda or choice_waits(table.game, table.state):
                # Other draws may have left no gap where the plan had one.
                return isinstance(command, Resume)
            table.play(Resume())
    return False


def play_plan(coach: AnyCoach, state: Any, plan: Commands, number: int) -> Played:
    """The plan for as long as the rules allow it, and then the quick bot."""
    table = coach.playout(state, f"simulation/{number}")
    followed = all(table.is_over or follow(table, command) for command in plan)
    return Played(table.finish(giving_way(coach.choose)), followed)


def giving_way(bot: QuickBot) -> QuickBot:
    """The bot, offering its core to others before each move, so that no command waits for it."""

    def choose(state: Any) -> Command:
        os.sched_yield()
        return bot(state)

    return choose if hasattr(os, "sched_yield") else bot


def clear_winners(
    plans: Sequence[T], beats: Callable[[T, T, float], bool]
) -> tuple[bool, int | None]:
    """Whether any plan clearly beats another, and the index of one that beats all the others."""
    pairs = list(permutations(range(len(plans)), 2))
    # The more pairs are compared, the more each must differ.
    doubt = DOUBT / max(1, len(pairs) // 2)
    winners = [one for one, other in pairs if beats(plans[one], plans[other], doubt)]
    best = next((one for one in winners if winners.count(one) == len(plans) - 1), None)
    return bool(winners), best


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


def compare(
    coach: AnyCoach, plans: Sequence[Sequence[Played]], games: int, language: Language
) -> Comparison:
    """`plans` has each plan's games so far, in the order of their seeds, of `games` in all."""
    results, done, speak = list(map(_result, plans)), len(plans[0]), speaker(coach, language)
    if done < games:
        return Comparison(done, results, speak(say("simulation.so-far", done=done, of=games)))
    differ, best = clear_winners([[game.won for game in plan] for plan in plans], wins_more)
    return Comparison(done, results, speak(_verdict(results, best, differ=differ)), differ, best)
