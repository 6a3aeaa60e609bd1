"""Fitting a judge to recorded games.

One game's result says little about one position, so a position is also taught the judge's own
figure for those that followed it (temporal differences). No figure passes back over a deviation,
so the figure stays the quick bot's chance.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from coach.game import Recipe
from coach.judge import Floats, Judge, standardised
from coach.selfplay import Record

KEPT_BACK = 8
"""One game in so many, from the start of the list, is kept for calibration."""


def targets(record: Record, chances: Floats, carry: float) -> Floats:
    """What to teach for each row, given what the judge says of each so far."""
    said: list[float] = chances.tolist()
    deviated: list[bool] = record.deviated.tolist()
    taught, onward = said.copy(), 1.0 if record.won else 0.0
    for row in reversed(range(len(said))):
        if not deviated[row]:
            taught[row] = onward
        onward = carry * taught[row] + (1 - carry) * said[row]
    return np.array(taught, np.float32)


def _as_both(rows: Floats, chances: Floats) -> dict[str, Any]:
    """scikit-learn takes classes, so each row goes in as won and as lost, each with a weight."""
    weights = np.column_stack([chances, 1 - chances]).ravel()
    return {"X": rows.repeat(2, axis=0), "y": np.tile([1, 0], len(rows)), "sample_weight": weights}


def _judge(networks: Sequence[Any], mean: Floats, spread: Floats) -> Judge:
    weights = zip(*(network.coefs_ for network in networks), strict=True)
    biases = zip(*(network.intercepts_ for network in networks), strict=True)
    return Judge(
        mean,
        spread,
        weights=tuple(np.array(layer, np.float32) for layer in weights),
        biases=tuple(np.array(layer, np.float32)[:, np.newaxis] for layer in biases),
    )


def _taught(records: Sequence[Record], judge: Judge | None, carry: float) -> Floats:
    if judge is None:
        return np.concatenate([np.full(len(one.rows), one.won, np.float32) for one in records])
    return np.concatenate([targets(one, judge.chances(one.rows), carry) for one in records])


def calibrated(judge: Judge, records: Sequence[Record]) -> Judge:
    """The judge, adjusted to agree with the results of games that it did not learn from."""
    log_odds = np.concatenate([judge.log_odds(one.rows) for one in records])[:, np.newaxis]
    line = LogisticRegression().fit(**_as_both(log_odds, _taught(records, judge, carry=1)))
    return judge.adjusted(float(line.coef_[0, 0]), float(line.intercept_[0]))


def fit(
    records: Sequence[Record], recipe: Recipe, advance: Callable[[], None] = lambda: None
) -> Judge:
    """A judge that has learnt from most of the games, and is calibrated on the rest."""
    kept_back = max(1, len(records) // KEPT_BACK)
    records, others = records[kept_back:], records[:kept_back]
    rows = np.concatenate([one.rows for one in records])
    mean, spread = rows.mean(axis=0), rows.std(axis=0)
    # An input that never varied has taught nothing, so it must count for nothing.
    spread[spread < 1e-4] = np.inf
    rows = standardised(rows, mean, spread)
    usable = np.flatnonzero(~np.concatenate([one.deviated for one in records]))
    networks = [
        MLPClassifier(
            recipe.hidden,
            alpha=recipe.decay,
            batch_size=min(512, len(usable)),
            learning_rate_init=recipe.rate,
            shuffle=False,
            random_state=number,
        )
        for number in range(recipe.networks)
    ]
    luck, judge, recent = np.random.default_rng(0), None, list[Judge]()
    for _ in range(recipe.rounds):
        taught = _taught(records, judge, recipe.carry)
        for network in networks:
            picked = luck.permutation(usable)[: recipe.rows]
            network.partial_fit(**_as_both(rows[picked], taught[picked]), classes=[0, 1])
        judge = _judge(networks, mean, spread)
        recent = [*recent[-3:], judge]
        advance()
    return calibrated(_averaged(recent), others)


def _averaged(judges: Sequence[Judge]) -> Judge:
    """The mean of the last rounds' weights, which is steadier than any one of them."""
    weights = zip(*(judge.weights for judge in judges), strict=True)
    biases = zip(*(judge.biases for judge in judges), strict=True)
    return replace(
        judges[0],
        weights=tuple(np.mean(layer, axis=0) for layer in weights),
        biases=tuple(np.mean(layer, axis=0) for layer in biases),
    )
