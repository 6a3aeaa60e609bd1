"""Forecasts: the quick bot plays each plan out to the end of the campaign, on the same seeds.

Unlike the rest of the coach, this reads the campaign's sealed pack. So a year gives nothing but
its `Totals`. It never uses the campaign's seed, and deals each scratch box by chance.
"""

from collections.abc import Sequence
from statistics import fmean, quantiles
from typing import Any, NamedTuple

from bots.playout import Dice, Playout
from bots.roster import only_the_table_knows
from coach.game import AnyCoach, Commands, Totals
from coach.intervals import is_higher, margin_of_mean
from coach.simulation import (
    Comparison,
    PlanResult,
    Spread,
    clear_winners,
    follow,
    giving_way,
)
from coach.wording import speaker
from domain.core.values import Command
from domain.core.words import Message, Refused, refuse, say
from projections.language import Language

MOST_YEARS = 1_000
MOST_GAMES_IN_A_YEAR = 40
"""After these the bot gives up, since a campaign may have an objective that it can never win."""


class Year(NamedTuple):
    """One year of one plan."""

    totals: Totals
    followed: bool
    finished: bool


def check_start(coach: AnyCoach, state: Any, plan: Commands) -> None:
    """Refuse a forecast that could never be played. A plan may answer what the table is asked."""
    if refusal := coach.no_forecast(state):
        raise Refused(refusal)
    if not plan:
        _require_known(coach, state)


def _require_known(coach: AnyCoach, state: Any) -> None:
    if only_the_table_knows(coach.game.id, state):
        raise Refused(refuse("coach.only-the-table-knows"))


def play_year(coach: AnyCoach, pack: Any, state: Any, plan: Commands, number: int) -> Year:
    """The plan for as long as the rules allow it and no seal has opened, and then the quick bot."""
    game, judged = coach.game, set[str | None]()
    table = Playout(game, pack, state, Dice(f"forecast/{number}"))
    followed = all(follow(table, command) for command in plan)

    def choose(state: Any) -> Command:
        _require_known(coach, state)
        label, turn = game.moment(state).game, game.moment(state).turn
        if turn and label not in judged and not game.verdict(state):
            judged.add(label)
            if coach.unjudged(state):
                raise Refused(refuse("coach.table-judges"))
        return coach.choose(state)

    for _ in range(MOST_GAMES_IN_A_YEAR):
        if table.state.agenda:
            table.finish(giving_way(choose))
    return Year(coach.totals(table.state), followed, finished=not table.state.agenda)


def _spread(values: Sequence[float]) -> Spread:
    mean = fmean(values)
    if len(values) == 1:
        return Spread(mean, None, None, (mean, mean, mean), least=mean, most=mean)
    margin, (lower, median, upper) = margin_of_mean(values), quantiles(values, method="inclusive")
    return Spread(
        round(mean, 4),
        round(mean - margin, 4),
        round(mean + margin, 4),
        (lower, median, upper),
        least=min(values),
        most=max(values),
    )


def _result(years: Sequence[Year]) -> PlanResult:
    if not years:
        return PlanResult(won=0.0, low=0.0, high=1.0, followed=0.0)
    totals = [year.totals for year in years]
    share = _spread([one.games_won / max(1, one.games) for one in totals])
    return PlanResult(
        won=round(share.mean, 4),
        low=max(0.0, share.low or 0.0),
        high=1.0 if share.high is None else min(1.0, share.high),
        followed=round(fmean(year.followed for year in years), 4),
        score=_spread([one.score for one in totals]),
        games_won=_spread([one.games_won for one in totals]),
        population=_spread([one.population for one in totals]),
        finished=round(fmean(year.finished for year in years), 4),
    )


def _verdict(coach: AnyCoach, means: list[float], best: int | None, *, differ: bool) -> Message:
    if len(means) == 1:
        return say("forecast.alone", measure=coach.measure, mean=means[0])
    if best is None:
        return say("simulation.no-best" if differ else "forecast.alike")
    lead = min(abs(means[best] - mean) for plan, mean in enumerate(means) if plan != best)
    return say("forecast.best", plan=best + 1, measure=coach.measure, lead=lead)


def compare(
    coach: AnyCoach, plans: Sequence[Sequence[Year]], years: int, language: Language
) -> Comparison:
    """`plans` has each plan's years so far, in the order of their seeds, of `years` in all."""
    results, done, speak = list(map(_result, plans)), len(plans[0]), speaker(coach, language)
    if done < years:
        return Comparison(done, results, speak(say("simulation.so-far", done=done, of=years)))
    scores = [[year.totals.score for year in plan] for plan in plans]
    sign = 1 if coach.measure == "points" else -1
    differ, best = clear_winners([[sign * one for one in plan] for plan in scores], is_higher)
    said = [_verdict(coach, list(map(fmean, scores)), best, differ=differ)]
    if not all(year.finished for plan in plans for year in plan):
        said.append(say("forecast.gave-up", games=MOST_GAMES_IN_A_YEAR))
    return Comparison(done, results, " ".join(map(speak, said)), differ=differ, best=best)
