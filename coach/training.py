"""Training a judge from nothing: self-play, a first fit, more play with it, and a second fit."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from multiprocessing import get_context

from threadpoolctl import threadpool_limits

from coach.fitting import KEPT_BACK, fit
from coach.game import coach_of
from coach.judge import Judge
from coach.selfplay import NO_DEVIATIONS, Deviations, Record, records

REPLAYS = 4
"""How often each opening is played, since reaching one takes as long as playing it."""


def _one_seed(game: str, deviations: Deviations, judge: Judge | None, seed: str) -> list[Record]:
    with threadpool_limits(1):
        return records(coach_of(game), seed, REPLAYS, deviations, judge)


def train(game: str, games: int, workers: int, advance: Callable[[int], None]) -> Judge:
    """Train a judge. `advance` is told of the games as they are played.

    Every seed begins with `train`, and no benchmark's does.
    """
    seeds: Iterator[str] = (f"train-{number}" for number in count())
    recipe, played = coach_of(game).recipe, list[Record]()
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool, threadpool_limits(1):

        def play(until: int, deviations: Deviations, judge: Judge | None = None) -> None:
            while len(played) < until:
                for some in pool.map(
                    partial(_one_seed, game, deviations, judge), islice(seeds, workers)
                ):
                    played.extend(some)
                    advance(len(some))

        # The games kept for calibration have no deviations, so that their results are the bot's.
        play(games // KEPT_BACK, NO_DEVIATIONS)
        play(games * 2 // 3, Deviations())
        play(games, Deviations(), fit(played, recipe._replace(networks=1)))
        return fit(played, recipe)
