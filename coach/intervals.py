"""Intervals around a share or a mean, and tests of whether two paired samples differ."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan, cos, pi, sin, sqrt
from statistics import NormalDist, fmean, stdev

DOUBT = 0.05
"""Intervals and differences are wrong this often."""


def wilson(wins: float, games: float) -> tuple[float, float]:
    """The interval around a share. Unlike the usual one, it holds near 0 and 1."""
    if not games:
        return 0.0, 1.0
    z = NormalDist().inv_cdf(1 - DOUBT / 2)
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - half), min(1.0, centre + half)


def wins_more(one: Sequence[bool], other: Sequence[bool], doubt: float) -> bool:
    """McNemar's test. Only the pairs that ended differently say anything."""
    pairs = list(zip(one, other, strict=True))
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    return gained - lost - 1 > NormalDist().inv_cdf(1 - doubt / 2) * sqrt(gained + lost)


def margin_of_mean(values: Sequence[float], doubt: float = DOUBT) -> float:
    """Half the width of Student's interval around the mean of two or more values."""
    return student_t(len(values) - 1, doubt) * stdev(values) / sqrt(len(values))


def is_higher(one: Sequence[float], other: Sequence[float], doubt: float) -> bool:
    """The paired t-test."""
    gains = [mine - theirs for mine, theirs in zip(one, other, strict=True)]
    return len(gains) > 1 and fmean(gains) > margin_of_mean(gains, doubt)


@lru_cache(maxsize=256)
def student_t(freedom: int, doubt: float) -> float:
    """The value that Student's t exceeds, either way, with the chance `doubt`."""
    low, high = 0.0, 1e6
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _within(middle, freedom) < 1 - doubt else (low, middle)
    return high


def _within(t: float, freedom: int) -> float:
    """The chance that Student's t lies between -t and t. For whole degrees, the series ends."""
    angle, odd = atan(t / sqrt(freedom)), freedom % 2
    term, total = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * total) if odd else sin(angle) * total
