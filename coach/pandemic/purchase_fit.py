"""Fits what each holding is worth, from the quick bot's years with varied buying.

Each game counts for what it scored, and for how much better or worse it left the year's prospects.
That is regressed on what the team held in it. A holding is then worth its effect on a game, summed
over the games that are left. Run `python -m coach.pandemic.purchase_fit` after a change to the bot,
to the campaign or to `holdings`.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple, TypeAlias

import click
import numpy as np
from numpy.typing import NDArray

from bots.bot import QuickBot
from bots.pandemic import upkeep
from bots.playout import Playout
from bots.roster import quick_command
from coach.pandemic.holdings import Holdings, holdings
from coach.pandemic.purchases import WORTHS_FILE, on_sale, score_so_far
from domain.core.pack_files import shipped_pack
from domain.core.values import Command
from domain.pandemic import commands as do
from domain.pandemic import steps
from domain.pandemic.calendar import DECEMBER
from domain.pandemic.game import PANDEMIC
from domain.pandemic.state import State

Array: TypeAlias = NDArray[np.float64]

YEARS = 2_000
TABLES = (2, 2, 3, 2, 4)
SHRINKING, SHRINKING_OF_TRENDS = 50.0, 500.0
"""Ridge penalties, which draw an effect towards none where the years say little about it."""


class Played(NamedTuple):
    """One game of a year, as it stood at its first turn."""

    month: int
    late: bool
    holdings: Holdings
    circumstances: Holdings
    """What else bears on the score. These may name cards, since only the fit sees them."""
    gain: int
    """What the score had gained by the next game's first turn, less what purchases gave."""


def _varied_buyer(luck: Random) -> QuickBot:
    """Each year has its own tastes, and leans towards what the quick bot likes."""
    tastes = defaultdict[str, float](lambda: luck.lognormvariate(0, 1.2))

    def buy(state: State) -> Command:
        liked = upkeep.purchases(state)[:4]
        appeal = [
            (tastes[what] * luck.lognormvariate(0, 0.5) * (2.5 if command in liked else 1), command)
            for what, command in on_sale(state)
        ]
        return max(appeal, key=lambda one: one[0])[1] if appeal else do.FinishUpdates()

    return buy


def _circumstances(state: State) -> Holdings:
    return {
        f"players-{len(state.players)}": 1,
        "rationing": state.rationing,
        "grid": len(state.chart.grid),
        "links": len(state.links),
        "deaths": sum(one.dead for one in state.characters.values()),
        "discoveries": sum(term.discovery for term in state.scores),
        **{f"package-{number}": 1 for number in state.packages},
        **{f"achieved-{id}": 1 for id in state.achieved},
        **{f"trigger-{id}": 1 for id in state.triggers},
        **{f"rule-{id}": 1 for id in state.rules},
    }


def play_year(number: int) -> list[Played]:
    seed, players = f"train-purchases-{number}", TABLES[number % len(TABLES)]
    pack = shipped_pack(PANDEMIC, PANDEMIC.default_packs["dealt"])
    table, buy = Playout.real(PANDEMIC, pack, seed), _varied_buyer(Random(seed))
    starts, bought = list[State](), Counter[str | None]()
    while (state := table.state).agenda:
        if state.in_play and state.turn and (not starts or starts[-1].game != state.game):
            starts.append(state)
        buying = isinstance(state.agenda[0], steps.Spend)
        command = buy(state) if buying else quick_command(PANDEMIC, state)
        table.play(do.StartGame(players) if isinstance(command, do.StartGame) else command)
        if buying and not isinstance(command, do.FinishUpdates):
            bought[starts[-1].game] += score_so_far(table.state) - score_so_far(state)
    ends = [*map(score_so_far, starts[1:]), state.score or 0]
    return [
        Played(
            start.month,
            start.late,
            holdings(start),
            _circumstances(start),
            gain=end - score_so_far(start) - bought[start.game],
        )
        for start, end in zip(starts, ends, strict=True)
    ]


def _matrix(rows: Sequence[Holdings]) -> tuple[list[str], Array]:
    names = sorted({name for row in rows for name in row})
    return names, np.array([[row.get(name, 0) for name in names] for row in rows], float)


def _centred(values: Array, groups: Array) -> Array:
    """Each row less the mean of its group."""
    centred = values.copy()
    for group in np.unique(groups):
        centred[groups == group] -= values[groups == group].mean(axis=0)
    return centred


def _ridge(blocks: Sequence[tuple[Array, float]], target: Array) -> list[Array]:
    """The coefficients of each block of inputs, which has a penalty of its own."""
    inputs = np.hstack([block for block, _ in blocks])
    penalties = np.concatenate([np.full(block.shape[1], penalty) for block, penalty in blocks])
    found = np.linalg.solve(inputs.T @ inputs + np.diag(penalties), inputs.T @ target)
    return np.split(found, np.cumsum([block.shape[1] for block, _ in blocks])[:-1])


def fit(years: Sequence[Sequence[Played]]) -> dict[str, list[float]]:
    """The points that one of each holding adds, with 0, 1, 2 and more months left to play."""
    games = [game for year in years for game in year]
    months, gains = np.array([one.month for one in games]), np.array([one.gain for one in games])
    slots = 2.0 * months + [one.late for one in games]
    names, held = _matrix([one.holdings for one in games])
    held, around = (
        _centred(one, slots) for one in (held, _matrix([g.circumstances for g in games])[1])
    )

    # The prospects at each game: what the year went on to gain, with average holdings.
    to_come = np.concatenate([np.cumsum([one.gain for one in year[::-1]])[::-1] for year in years])
    surprise, left = (
        _centred(to_come.astype(float), slots),
        ((DECEMBER + 1 - months) / DECEMBER)[:, None],
    )
    flat, sloped, _ = _ridge(
        [(one, SHRINKING) for one in (around, around * left, held * left)], surprise
    )
    prospects = to_come - surprise + around @ flat + (around * left) @ sloped
    following = np.append(prospects[1:], 0)
    following[np.cumsum([len(year) for year in years]) - 1] = 0
    outcomes = _centred(gains + following - prospects, slots)

    # Some months have more at stake than others, and a holding helps in proportion.
    stakes = np.array([outcomes[months == month].std() for month in range(1, DECEMBER + 1)])
    season = np.linspace(-1, 1, DECEMBER)
    trends = held * season[months - 1, None]
    blocks = [(held, SHRINKING), (trends, SHRINKING_OF_TRENDS), (around, SHRINKING)]
    effects, trend, _ = _ridge(blocks, outcomes / stakes[months - 1])
    games_a_month = np.bincount(months)[1:] / len(years)
    by_month = (effects[:, None] + trend[:, None] * season) * stakes * games_a_month
    totals = np.cumsum(by_month[:, ::-1], axis=1).round(2)
    return {name: [0.0, *row] for name, row in zip(names, totals.tolist(), strict=True)}


def save(worths: dict[str, list[float]]) -> None:
    rows = (f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in worths.items())
    WORTHS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


@click.command(help=__doc__)
@click.option("--years", type=click.IntRange(100), default=YEARS, show_default=True)
def main(years: int) -> None:
    with ProcessPoolExecutor() as pool:
        save(fit(list(pool.map(play_year, range(years), chunksize=10))))
    click.echo(f"Wrote {WORTHS_FILE}.")


if __name__ == "__main__":
    main()
