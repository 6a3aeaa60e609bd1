"""How well and how fast the bots play, and how good the judge is."""

from collections import defaultdict
from multiprocessing import get_context
from time import process_time

import numpy as np

from benchmarks.coach.games import mean, table_at
from coach.game import coach_of
from coach.selfplay import NO_DEVIATIONS, record
from coach.strong_bot import StrongBot
from coach.trial import judge_for

BINS = 10


def quick(coach, openings):
    """The quick bot's wins and speed."""
    won, seconds = defaultdict(list), 0.0
    for seed, opening in openings:
        began = process_time()
        won[opening.kind].append(table_at(coach, opening, seed).finish(coach.choose))
        seconds += process_time() - began
    for name, results in sorted(won.items()):
        yield f"won, {name}", mean(results)
    yield "won", mean([one for results in won.values() for one in results])
    yield "CPU seconds a game", f"{seconds / sum(map(len, won.values())):.3f}"


def _pair(opening):
    coach, (seed, opening) = coach_of(opening[1].pack.game), opening
    quick_won, began = table_at(coach, opening, seed).finish(coach.choose), process_time()
    strong_won = table_at(coach, opening, seed).finish(StrongBot(coach))
    return quick_won, strong_won, process_time() - began


def strong(coach, openings):
    """The strong bot's wins beside the quick one's on the same seeds, on every core."""
    with get_context("fork").Pool() as pool:
        quick_won, strong_won, seconds = zip(*pool.imap(_pair, openings), strict=True)
    yield "the quick bot won", mean(quick_won)
    yield "the strong bot won", mean(strong_won)
    yield "its gain", mean([one - other for one, other in zip(strong_won, quick_won, strict=True)])
    yield "CPU seconds a game", mean(seconds, 2)


def scores(games):
    """Over every readable position: the Brier score's gain on the base rate, and calibration."""
    said = np.concatenate([chances for chances, _ in games])
    won = np.concatenate([np.full(len(chances), float(result)) for chances, result in games])
    brier, base = np.mean((said - won) ** 2), np.var(won)
    bins = np.minimum((said * BINS).astype(int), BINS - 1)
    error = np.abs(np.bincount(bins, said - won)).sum() / len(said)
    gain = f"{1 - brier / base:.3f}" if base else "-"
    return f"Brier {brier:.3f}, gain {gain}, calibration error {error:.3f} (n = {len(games)})"


def judge(coach, openings):
    """The judge's Brier score and mean calibration error, on the quick bot's games."""
    games = defaultdict(list)
    for seed, opening in openings:
        played = record(coach, opening, seed, NO_DEVIATIONS)
        if len(played.rows):
            chances = judge_for(coach, opening.state).chances(played.rows)
            games[opening.kind].append((chances, played.won))
    for name, some in sorted(games.items()):
        yield name, scores(some)
    yield "all", scores([one for some in games.values() for one in some])
