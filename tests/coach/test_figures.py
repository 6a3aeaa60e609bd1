"""The arithmetic under the coach: dice, intervals, training targets, and the judge's file."""

from collections import Counter

import numpy as np
import pytest

from bots.playout import Dice
from coach.fitting import fit, targets
from coach.game import Recipe, coach_of
from coach.intervals import wilson
from coach.judge import Judge, shipped_judge, weights_file
from coach.selfplay import Deviations, Record, record
from coach.simulation import Played, compare
from domain.core.chance import Question, Rare
from projections.registry import GAMES

DIE = Question("die", "face", tuple("123456"))


def values(dice, question, count):
    return [dice.answer("game", question).value for _ in range(count)]


def test_the_lanes_of_a_seed_share_out_every_draw_in_its_true_proportions():
    draw = Question("deck", "card", tuple("abc"), rare=Rare("epidemic", 1, 4))
    lanes = [values(Dice("seed", lane, 12), draw, 5) for lane in range(12)]

    for nth_draw in zip(*lanes, strict=True):
        assert Counter(nth_draw) == {"epidemic": 3, "a": 3, "b": 3, "c": 3}
    assert len(set(map(tuple, lanes))) > 6


def test_rolling_one_die_does_not_change_what_another_shows():
    busy = Dice("seed")
    values(busy, Question("other", "face", tuple("123456")), 3)

    assert values(busy, DIE, 20) == values(Dice("seed"), DIE, 20)
    assert values(Dice("another"), DIE, 20) != values(Dice("seed"), DIE, 20)


def test_a_scratch_box_is_dealt_by_chance_whatever_is_printed_under_it():
    faces = ("blank", "scar", "skull")
    box = Question("box", "face", faces, printed="skull", likely=("blank", "scar"))

    assert set(values(Dice("seed"), box, 30)) == {"blank", "scar"}
    assert set(values(Dice("seed", real=True), box, 30)) == {"skull"}


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_intervals_are_those_that_newcombe_published(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("only_second", "best"), [(10, None), (14, None), (25, 1)])
def test_plans_differ_only_when_the_seeds_on_which_they_part_say_so(only_second, best):
    ends = [(True, True)] * 50 + [(True, False)] * 10 + [(False, True)] * only_second
    plans = [[Played(won, followed=True) for won in plan] for plan in zip(*ends, strict=True)]

    found = compare(coach_of("winter"), plans, len(ends), "en")
    early = compare(coach_of("winter"), plans, len(ends) + 1, "en")

    assert (found.best, found.differ) == (best, best is not None)
    assert (early.best, early.differ, early.plans) == (None, False, found.plans)


def test_a_loss_after_a_deviation_is_not_held_against_the_positions_before_it():
    deviated = np.array([False, True, False])
    record = Record(np.zeros((3, 1), np.float32), deviated, won=False)

    taught = targets(record, np.array([0.5, 0.8, 0.3], np.float32), carry=1)

    assert taught == pytest.approx([0.8, 0.8, 0])


def test_a_judge_learns_the_odds_of_a_random_walk_and_keeps_them_in_its_file(tmp_path):
    walks = np.random.default_rng(1).normal(size=(1500, 5)).cumsum(axis=1)
    records = [
        Record(np.float32([walk[:4], range(4)]).T, np.zeros(4, bool), walk[4] > 0) for walk in walks
    ]

    fit(records, Recipe(hidden=(16,), networks=2, rate=0.01)).save(tmp_path / "judge.npz")

    # With one step to go, the chance of ending above nothing is the normal distribution's.
    chances = Judge.load(tmp_path / "judge.npz").chances([[-1, 3], [0, 3], [1, 3]])
    assert chances == pytest.approx([0.16, 0.5, 0.84], abs=0.07)


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_weights_are_small_and_fit_the_features(game):
    coach = coach_of(game)
    table = coach.playout(next(coach.openings("test")).state, "test")
    state = next(step.state for step in table.steps(coach.choose) if coach.readable(step.state))

    assert weights_file(coach).stat().st_size < 1_000_000
    assert 0 < shipped_judge(coach).chances([coach.features(state)])[0] < 1


def test_a_games_judge_can_be_fitted_to_its_own_play():
    coach = coach_of("winter")
    lesson = next(coach.lessons("test"))
    played = [record(coach, lesson, f"test/{seed}", Deviations(wasted=0.2)) for seed in range(4)]

    judge = fit(played, coach.recipe._replace(rounds=2))

    assert any(one.deviated.any() for one in played) and not all(one.won for one in played)
    assert all(0 < chance < 1 for chance in judge.chances(played[0].rows))
