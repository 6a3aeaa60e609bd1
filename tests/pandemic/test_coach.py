"""Pandemic's part of the coach: what it reads, tries, says and counts."""

from fractions import Fraction
from itertools import islice
from math import isfinite
from random import Random

import msgspec
import pytest

from benchmarks.coach.games import passages
from bots.bot import choice_waits
from bots.playout import Playout, until_drawn
from coach.game import Opening
from coach.hint import hint
from coach.judge import shipped_judge
from coach.pandemic import COACH
from coach.pandemic.drills import bare_box
from coach.pandemic.openings import campaign_openings
from coach.reasons import reason
from coach.review import turns_of
from coach.search import safest_lines
from coach.wording import speaker
from domain.core.values import canonical
from domain.pandemic import commands as do
from domain.pandemic import content
from domain.pandemic import effects as fx
from domain.pandemic.events.board import PlaguePlaced
from domain.pandemic.game import PANDEMIC
from domain.pandemic.rules.conditions import holds
from domain.pandemic.state import Pile, State
from tests.pandemic.table import given, new_box
from tests.pandemic.test_bot import objective
from tests.release.folds import frozen_campaigns


@pytest.fixture(scope="module")
def games():
    openings = islice(COACH.openings("test"), 1, 9, 3)
    return [passages(COACH, opening, "test") for opening in openings]


def chance(state):
    return float(shipped_judge(COACH).chances([COACH.features(state)])[0])


def only_lagos_is_bare(piles, **more):
    """The infection deck holds 2 cards of each of 9 cities, and the rate is 2."""
    game = given(fx.ShiftSupplies("every-city", to=3), fx.ShiftSupplies("lagos", to=0), **more)
    return msgspec.structs.replace(game.state, piles=piles)


def test_every_readable_position_has_the_same_number_of_finite_features(games):
    states = [one.after.state for game in games for one in game]
    rows = [COACH.features(state) for state in states if COACH.readable(state)]

    assert {len(row) for row in rows} == {len(shipped_judge(COACH).mean)}
    assert all(isfinite(figure) for row in rows for figure in row)


def test_the_features_name_no_city_month_or_objective(games):
    state = next(one.after.state for one in games[-1] if one.after.state.turn == 3)
    stored = canonical(state).replace(b"lagos", b"lagoz").replace(b"sorting-offices", b"sorting")
    renamed = msgspec.json.decode(stored, type=State)

    assert COACH.features(renamed) == pytest.approx(COACH.features(state))


def test_the_judge_minds_incidents_and_likes_cubes(games):
    state = next(one.after.state for one in games[0] if one.after.state.turn == 3)
    bare = msgspec.structs.replace(state, supplies={})

    assert chance(msgspec.structs.replace(state, incidents=7)) < chance(state) - 0.1
    assert chance(bare) < chance(state) - 0.1


def test_with_no_epidemic_a_bare_city_expects_its_share_of_the_cards():
    assert COACH.danger(only_lagos_is_bare((Pile(20, 0),))) == pytest.approx(2 * 2 / 18)


def test_an_epidemic_that_must_come_is_counted_with_the_city_that_it_strips():
    # 10 cards are shuffled and 2 drawn: the 9 discards, and the card from the bottom.
    # If that is Lagos's, Lagos has 2 of them. If not, it has 1 and the stripped city 2.
    cards_of_bare_cities = Fraction(1, 9) * 2 + Fraction(8, 9) * 3

    danger = COACH.danger(only_lagos_is_bare((Pile(2, 1), Pile(18, 0))))

    assert danger == pytest.approx(float(cards_of_bare_cities * Fraction(2, 10)))


def test_the_safest_turn_covers_the_bare_city():
    state = only_lagos_is_bare((Pile(20, 0),), carried=2)

    safest = safest_lines(COACH, state).lines[0].state

    assert (safest.supplies["lagos"], COACH.danger(safest)) == (2, 0)


def test_each_turn_is_told_the_plague_that_came(games):
    for turn in (turn for game in games for turn in turns_of(game)):
        placed = [one for step in turn for one in step.entry.events if type(one) is PlaguePlaced]
        for figure in COACH.turn_figures(turn, None):
            assert figure.came == len(placed)
            assert 0 <= figure.least <= figure.expected


def test_a_game_of_cards_alone_is_told_how_early_its_epidemics_came():
    box = new_box().pick().do(do.StartGame(2, detail="cards"))
    game = passages(COACH, Opening(box.pack, box.state, ""), "cards")
    drawn = [
        one.value for step in game for one in step.entry.outcomes if one.source[:6] == "player"
    ]
    # 36 City cards, 8 Produce Supplies and 4 events, less 8 dealt: five piles of 8 and an Epidemic.
    places = [index % 9 + 1 for index, card in enumerate(drawn) if card == "epidemic"]

    figures = {one.id: one for one in COACH.game_figures(game)}
    overall, each = figures["epidemics"], [figures[f"epidemic-{n + 1}"] for n in range(len(places))]

    assert [(one.came, one.expected) for one in each] == [(place, 5) for place in places]
    assert (overall.came, overall.expected) == (sum(places), 5 * len(places))
    assert f"{round(100 * places[0] / 9)}% of games" in speaker(COACH, "en")(each[0].words)
    assert COACH.unjudged(game[-1].before.state).key == "unjudged.not-recorded"


def test_no_chance_is_given_where_the_table_judges_the_objectives():
    assert COACH.unjudged(given().state).key == "unjudged.objectives"
    assert COACH.unjudged(given(prologue=True).state) is None
    assert COACH.unjudged(given(*objective(content.Condition("centres"))).state) is None


def test_a_hint_finds_the_win_and_says_so():
    wanted = objective(content.Condition("centres", place="cairo"))
    game = given(*wanted, at="haven-m", hand=["istanbul"] * 4 + ["tripoli"])

    best = hint(COACH, game.state, "en").items[0]

    assert best.chance == 1
    assert "It wins the game" in best.why


def test_a_delivery_is_explained_by_the_plague_that_it_saves():
    before, line = only_lagos_is_bare((Pile(20, 0),), at="lagos", carried=2), (do.Deliver(2),)
    words = reason(COACH, before, (line, (do.MakeSupplies(),)), 0.1, "playouts")

    assert "leaves 0.0 plague cubes to expect this turn, against 0.2" in speaker(COACH, "en")(words)
    assert "leaves 2 supplies on Lagos, against 0" in speaker(COACH, "en")(words)
    assert "Lagos" in speaker(COACH, "pt")(words)


def test_a_reason_claims_no_plague_saved_where_the_played_line_left_none_either():
    before = only_lagos_is_bare((Pile(20, 0),), at="lagos", carried=4)
    words = reason(COACH, before, ((do.Deliver(4),), (do.Deliver(3),)), 0.1, "playouts")

    assert "plague" not in speaker(COACH, "en")(words)


def test_every_choice_of_a_campaign_has_a_hint_in_both_languages():
    opening = next(islice(COACH.openings("words"), 2, None))
    table, asked = Playout.real(PANDEMIC, opening.pack, "words", opening.state), {}
    for _ in range(5):
        for decision in table.steps(COACH.choose):
            asked[type(decision.state.agenda[0]).__name__] = decision.state

    assert asked.keys() >= {"Act", "Stock", "Ration", "Seat", "Spend", "TeamChoice"}
    for state in asked.values():
        english, portuguese = (hint(COACH, state, language).items for language in ("en", "pt"))
        assert all(until_drawn(PANDEMIC, state, one.command).events for one in english)
        assert all(one.why != other.why for one, other in zip(english, portuguese, strict=True))


def test_it_has_a_move_and_figures_at_every_position_of_the_frozen_campaigns():
    campaigns = (one for one in frozen_campaigns() if one.file.game.id == PANDEMIC.id)
    states = [frame.state for one in campaigns for frame in islice(one.frames(), 300)]
    for state in filter(lambda state: choice_waits(PANDEMIC, state), states):
        assert PANDEMIC.rules.check(state, COACH.choose(state)) is None
        if COACH.readable(state):
            assert 0 <= chance(state) <= 1
            assert COACH.danger(state) >= 0
            assert COACH.ending(state) in COACH.candidates(state)


def test_no_chance_is_given_while_the_next_objectives_are_sealed():
    prologue = next(COACH.openings("sealed"))
    table = Playout.real(PANDEMIC, prologue.pack, "sealed", prologue.state)
    table.finish(COACH.choose)

    assert COACH.unjudged(prologue.state) is None
    assert COACH.unjudged(table.state).key == "unjudged.sealed"


def test_trainings_made_up_objectives_are_open_at_the_start_and_some_are_won():
    opening = next(campaign_openings("test", bare_box()))
    states = [COACH.varied(opening.state, Random(seed)) for seed in range(12)]
    goals = {(one.goal, seed) for seed in range(12) for one in states[seed].objectives.values()}

    won = [COACH.playout(state, "test").finish(COACH.choose) for state in states]

    assert len({goal for goal, _ in goals}) > 12
    assert not any(holds(states[seed], goal) for goal, seed in goals)
    assert any(won) and not all(won)
