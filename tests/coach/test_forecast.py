"""Forecasts: a bot plays the rest of the campaign, and only totals come back."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from bots.pandemic import choose
from bots.playout import Playout
from coach import forecast
from coach.forecast import Year, compare, play_year
from coach.game import Totals, coach_of
from coach.intervals import student_t
from domain.core.pack_files import shipped_pack
from domain.pandemic import commands as do
from domain.pandemic import effects
from domain.pandemic.pack import Layout
from tests.coach.test_routes import PORTUGUESE, autoplay, awaited
from tests.support.client import Remote, free_change, ok, problem
from tests.winter.table import own_pack

PANDEMIC, WINTER = coach_of("pandemic"), coach_of("winter")
PACK = shipped_pack(PANDEMIC.game, "poste-restante")
SPREAD = {"mean", "low", "high", "quartiles", "least", "most"}


def years(*scores):
    return [Year(Totals(score, 15, 12, 100), followed=True, finished=True) for score in scores]


def start(remote, years, **more):
    return remote.post("simulations", {"until": "campaign", "games": years, **more})


def forecast_of(remote, years, headers=None, **more):
    begun = start(remote, years, **more)
    ok(begun, 202)
    return awaited(remote.http, begun.headers["Location"], headers=headers)


def in_november(http, **settings):
    """Ten months that were won at once, so that little is left to play."""
    remote = Remote.new(http, **settings)
    for _ in range(11):
        ok(autoplay(remote, "turn"), 201)
        remote.send(free_change() | {"effects": [{"type": "end_game", "result": "won"}]})
    return remote


@pytest.fixture(scope="module")
def november(http):
    return in_november(http)


@pytest.fixture(scope="module")
def october():
    table = Playout.real(PANDEMIC.game, PACK, "october")
    while table.state.month < 10:
        table.finish(choose)
    return table.state


@pytest.mark.parametrize(
    ("freedom", "doubt", "printed"),
    [(1, 0.05, 12.706), (2, 0.05, 4.303), (5, 0.01, 4.032), (30, 0.05, 2.042), (120, 0.05, 1.980)],
)
def test_students_t_is_that_of_the_tables(freedom, doubt, printed):
    assert student_t(freedom, doubt) == pytest.approx(printed, abs=1e-3)


def test_a_score_has_its_mean_with_an_interval_and_its_quartiles():
    [plan] = compare(PANDEMIC, [years(700, 750, 800, 850, 900)], 5, "en").plans

    # The standard deviation is 79.06, and t is 2.776 for five years.
    assert (plan.score.low, plan.score.high) == pytest.approx((701.8, 898.2), abs=0.1)
    assert (plan.score.mean, plan.score.quartiles) == (800, (750, 800, 850))
    assert (plan.won, plan.games_won.mean, plan.population.mean) == (0.8, 12, 100)


def test_the_test_is_paired_and_in_winter_fewer_games_are_better():
    plans = [years(700, 800, 900, 600), years(704, 805, 906, 605)]

    assert compare(PANDEMIC, plans, 4, "en").best == 1
    assert compare(WINTER, plans, 4, "en").best == 0
    assert not compare(PANDEMIC, plans, 5, "en").differ


def test_plans_that_are_alike_are_said_to_differ_about_once_in_twenty():
    luck = Random(1)

    def plan():
        return years(*(round(luck.gauss(830, 65)) for _ in range(6)))

    found = sum(compare(PANDEMIC, [plan(), plan()], 6, "en").differ for _ in range(600))

    assert 18 <= found <= 44


def test_what_is_printed_under_a_scratch_box_changes_no_forecast(october):
    skulls = tuple(Layout(("skull",) * len(layout.boxes)) for layout in PACK.layouts)
    exposed = (do.Apply((effects.Expose(),) * 3, "a test"),)
    table = Playout.real(PANDEMIC.game, PACK, "on", october)
    state = next(one.state for one in table.steps(choose) if one.state.in_play and one.state.turn)

    one, other = (
        play_year(PANDEMIC, pack, state, exposed, 0)
        for pack in (PACK, replace(PACK, layouts=skulls))
    )

    assert one == other and one.followed and one.finished


def test_a_plan_cannot_try_out_what_a_seal_hides(october):
    sealed = next(one.number for one in PACK.packages if one.number not in october.packages)
    opening = do.Apply((effects.OpenPackage(sealed),), "a peek")
    harmless = do.Apply((effects.ShiftRationing(1),), "always fits")

    assert play_year(PANDEMIC, PACK, october, (harmless, opening), 0).followed
    assert not play_year(PANDEMIC, PACK, october, (opening, harmless), 0).followed


def test_a_campaign_that_the_bot_cannot_finish_is_said_to_need_more(monkeypatch):
    monkeypatch.setattr(forecast, "MOST_GAMES_IN_A_YEAR", 1)
    state = Playout.real(WINTER.game, own_pack(), "").state

    found = compare(WINTER, [[play_year(WINTER, own_pack(), state, (), 0)]], 1, "en")

    assert found.plans[0].finished == 0 and "gave up" in found.text


def test_a_forecast_gives_totals_and_nothing_else_and_writes_nothing(november):
    position = november.get()["position"]

    found = forecast_of(november, 4)

    [plan] = found["plans"]
    assert (found["done"], found["until"], found["measure"]) == (4, "campaign", "Final score")
    assert all(set(plan[total]) == SPREAD for total in ("score", "games_won", "population"))
    assert set(plan) - {"score", "games_won", "population"} == {
        *("won", "low", "high", "followed", "finished")
    }
    # Ten early wins are 400 points, and two months are left.
    assert 400 < plan["score"]["least"] <= plan["score"]["mean"] <= plan["score"]["most"]
    assert 10 <= plan["games_won"]["least"] <= plan["games_won"]["most"] <= 12
    assert found["text"].startswith("Had a bot played on")
    assert november.get()["position"] == position


def test_another_timeline_is_played_as_a_last_plan_on_the_same_seeds(november):
    richer = november.branch("richer", luck="fresh")
    parted = richer.get()["position"]
    name = {"en": "A gift", "pt": "Um presente"}
    richer.send(free_change() | {"effects": [{"type": "score", "name": name, "points": 50}]})

    found = forecast_of(november, 2, PORTUGUESE, against="richer")
    before = forecast_of(november, 2, against="richer", against_at=parted)

    ours, theirs = (plan["score"]["mean"] for plan in found["plans"])
    assert (theirs - ours, found["differ"], found["best"]) == (50, True, 1)
    assert "50,0 pontos a mais" in found["text"]
    assert before["plans"][0] == before["plans"][1] and not before["differ"]


def test_winters_measure_is_the_games_needed_and_owes_nothing_to_the_seed(http):
    one, other = (forecast_of(Remote.new(http, "winter", seed=seed), 1) for seed in "ab")

    [plan], objectives = one["plans"], len(own_pack().objectives)
    assert one["plans"] == other["plans"] and "Games needed" in one["measure"]
    assert plan["score"]["mean"] >= plan["games_won"]["mean"] == objectives
    assert plan["score"]["low"] is None


@pytest.mark.parametrize(
    ("game", "rule"), [("pandemic", "coach.no-future"), ("winter", "coach.table-judges")]
)
def test_a_real_box_has_no_forecast_and_is_told_why(http, game, rule):
    box = Remote.new(http, game, chance="reported")

    assert problem(start(box, 10), 422)["rule"] == rule


def test_a_forecast_that_asks_for_the_impossible_is_refused_at_once(november):
    assert "games" in json.dumps(problem(start(november, forecast.MOST_YEARS + 1), 400))
    problem(start(november, 1, against_at=1), 400)
    problem(start(november, 1, against="nowhere"), 404)
