"""The coach's part for Dead of Winter."""

import math
import random
from functools import cache

import msgspec
import pytest

from bots.playout import Playout
from coach.hint import hint
from coach.judge import shipped_judge
from coach.reasons import reason
from coach.winter import COACH
from coach.wording import speaker
from domain.core.frame import Passage, advance, origin
from domain.core.pack_files import shipped_pack
from domain.core.refs import nested
from domain.winter import commands as c
from domain.winter.cards import Objective
from domain.winter.game import WINTER
from domain.winter.rules import RULES
from domain.winter.state import State
from tests.winter.table import FED, card, count, fx, own_pack, turn

ENGLISH = speaker(COACH, "en")


@cache
def careless_positions(pack, games):
    table, luck = Playout.real(WINTER, shipped_pack(WINTER, pack), "careless"), random.Random(2)
    states = []
    while (state := table.state).game <= games:
        states.append(state)
        anything = luck.choice(list(RULES.moves(state))).command
        table.play(anything if luck.random() < 0.3 else COACH.choose(state))
    return states


def why(table, better, played=None):
    played = played or c.EndTurn()
    return ENGLISH(reason(COACH, table.state, ((better,), (played,)), 0.05, "playouts"))


def figures(table, entries):
    """Of the last so many entries."""
    frame, passages = origin(WINTER), []
    for entry in table.box.entries:
        passages.append(Passage(frame, entry, frame := advance(WINTER, frame, entry)))
    found = COACH.turn_figures(passages[-entries:], None)
    return {figure.id: (figure.expected, figure.came) for figure in found}


@pytest.mark.parametrize(("pack", "games"), [("last-stove", 6), ("box", 1)])
def test_every_position_has_as_many_features_as_the_judge_has_inputs(pack, games):
    states = filter(COACH.readable, careless_positions(pack, games))
    rows = [COACH.features(state) for state in states]

    assert {len(row) for row in rows} == {len(shipped_judge(COACH).mean)}
    assert all(math.isfinite(figure) for row in rows for figure in row)


def test_the_features_do_not_change_when_every_card_and_location_is_renamed():
    state = [one for one in careless_positions("last-stove", 6) if COACH.readable(one)][40]
    ids = {part.id for _, part in nested(own_pack()) if hasattr(part, "id")}
    stored = msgspec.json.encode(state).decode()
    for id in ids - {"colony", *state.cards.faces}:
        stored = stored.replace(f'"{id}"', f'"other-{id}"')
    renamed = msgspec.json.decode(stored, type=State)

    assert renamed.objective != state.objective
    assert COACH.features(renamed) == pytest.approx(COACH.features(state))


@pytest.mark.parametrize(("pack", "games"), [("last-stove", 6), ("box", 1)])
def test_every_candidate_has_a_reason_in_both_languages(pack, games):
    for state in careless_positions(pack, games)[::2]:
        for command in COACH.candidates(state):
            words = reason(COACH, state, ((command,), (COACH.choose(state),)), 0.05, "judge")
            assert ENGLISH(words) != speaker(COACH, "pt")(words)


def test_a_barricade_is_explained_by_the_overrun_that_it_prevents():
    table = turn().stand("school", "a")
    table.apply(fx("zombies", place="school", count=3), fx("noise", place="school"))

    assert "a 0% chance that an overrun kills someone at the School this round, against 50%" in why(
        table, c.Barricade("a", "3")
    )


def test_a_search_is_explained_by_what_the_crisis_takes():
    table = turn(crises=[card("leak", accepts=["tool"])]).stand("school", "a")

    assert "tool 100% of the time, which the crisis takes" in why(table, c.Search("a", "3"))


def test_a_reason_names_nothing_that_the_played_line_did_as_well():
    table = turn().stand("school", "a")
    table.apply(fx("zombies", place="school", count=3), fx("noise", place="school"))

    assert why(table, c.Barricade("a", "3"), c.Barricade("a", "3")) == (
        "No simple figure explains it, but the playouts favour it by 5 points."
    )


def test_the_last_morale_is_judged_worse_than_plenty():
    starts = [one for one in careless_positions("last-stove", 6) if COACH.readable(one)][:1]
    rows = [COACH.features(msgspec.structs.replace(starts[0], morale=n)) for n in (1, 3, 6)]

    low, middling, high = shipped_judge(COACH).chances(rows)

    assert low + 0.1 < middling < high


def test_a_hint_takes_the_win_that_is_in_the_hand():
    objective = card("endure", morale=5, rounds=1, goal=count("food", 1))
    table = turn(1, objectives=[objective]).give("feast").spend(1)

    best, other = hint(COACH, table.state, "en").items[:2]

    assert (best.command, other.chance) == (c.PlayItem("feast"), 0)


def test_a_goal_that_looks_near_but_cannot_be_met_has_no_chance():
    def chance(goal):
        objective = card("own", morale=6, rounds=3, goal=goal)
        cards = msgspec.convert([objective], tuple[Objective, ...])
        pack = msgspec.structs.replace(own_pack(), objectives=cards)
        table = COACH.playout(next(COACH.openings("test", pack)).state, "test")
        state = next(one.state for one in table.steps(COACH.choose) if COACH.readable(one.state))
        return hint(COACH, state, "en").chance

    # Nothing in this game makes progress, and a position does not show that.
    assert chance(count("progress", 1)) < 0.1
    assert chance(count("round", 3)) > 0.5


def test_between_games_an_objective_that_was_never_tried_out_gets_no_chance():
    objective = card("own", morale=6, rounds=3, goal=count("progress", 1))
    cards = msgspec.convert([objective], tuple[Objective, ...])
    packs = own_pack(), msgspec.structs.replace(own_pack(), objectives=cards)

    ours, strange = (hint(COACH, Playout.real(WINTER, one, "test").state, "en") for one in packs)

    assert ours.chance and strange.chance is None
    assert strange.reason and strange.items


def test_where_the_table_judges_a_hint_has_no_chance_and_saves_a_life():
    table = turn(1, objectives=[card("endure", morale=5, rounds=6)]).apply(FED)
    table.apply(fx("move", survivor="a", to="school", exposure=False, own_move=True))
    table.apply(fx("zombies", place="school", count=4), fx("gain_dice", die="2"))

    given = hint(COACH, table.state, "en")

    assert given.chance is None
    assert "table judges the main objective" in given.reason
    assert given.items[0].command == c.Attack("a", "2", 1)


def test_an_exposure_roll_is_set_beside_its_chance_of_killing():
    table = turn().apply(fx("hurt", survivor="a", count=2))
    table.play(c.MoveSurvivor("a", "school")).report("wound")
    table.play(c.MoveSurvivor("b", "library")).report("wound")

    found = figures(table, 4)

    assert found["exposure"] == (pytest.approx(1 / 2 + 1 / 12), 1)
    assert found["deaths"] == (None, 1)


@pytest.mark.parametrize(("toss", "overruns"), [("zombie", 1), ("silence", 0)])
def test_an_overrun_is_set_beside_its_odds_and_an_empty_place_does_not_count(toss, overruns):
    table = turn().apply(FED).stand("school", "a")
    table.apply(fx("zombies", place="school", count=3), fx("noise", place="school"))
    table.apply(fx("zombies", place="hospital", count=4), fx("noise", place="hospital"))

    table.play(c.EndTurn()).report(toss, "zombie")

    assert figures(table, 2) == {"deaths": (None, overruns), "overruns": (0.5, overruns)}
