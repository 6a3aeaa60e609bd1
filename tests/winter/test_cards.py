"""Abilities, improvements, and the options of a card with their costs."""

import pytest

from domain.winter import commands as c
from domain.winter.events.turn import CrossroadsDecided, CrossroadsMissed
from tests.winter.table import (
    NEVER,
    applying,
    card,
    count,
    crossroads,
    fx,
    item,
    survivors,
    turn,
)


def test_spent_marks_follow_the_card_and_clear_by_the_round_or_never():
    abilities = [
        {"id": f"each-{limit}", "once_per": limit, "effects": [fx("food", by=5)]}
        for limit in ("round", "game")
    ]
    table = turn(items=[item("charm", "tool", mode="equipment", abilities=abilities)])
    table.give("charm").play(c.Equip("charm", "a"))
    assert table.refusal(c.UseAbility("each-round", "b")) == "ability.not-theirs"

    table.play(c.UseAbility("each-round", "a"), c.UseAbility("each-game", "a"))
    table.play(c.HandOff("charm", "a", "b"))
    assert table.refusal(c.UseAbility("each-round", "b")) == "ability.spent"

    table.play(c.EndTurn()).roll(*[1] * 6).play(c.UseAbility("each-round", "b"))
    assert table.refusal(c.UseAbility("each-game", "b")) == "ability.spent"


def test_an_ability_with_a_number_takes_such_a_die_at_its_own_place():
    cook = {"id": "cook", "lowest_face": 3, "place": "colony", "effects": [fx("food", by=1)]}
    table = turn(1, 3, 3, 3, 3, 3, survivors=survivors(abilities=[cook]))

    assert table.refusal(c.UseAbility("cook", "a")) == "ability.needs-die"
    assert table.refusal(c.UseAbility("cook", "a", "1")) == "die.too-low"
    assert table.play(*[c.UseAbility("cook", "a", "3")] * 2).state.food == 2
    assert table.stand("school", "a").refusal(c.UseAbility("cook", "a", "3")) == "ability.elsewhere"


def test_an_ability_is_not_wasted_on_a_track_that_cannot_move():
    cheer = {"id": "cheer", "once_per": "game", "effects": [fx("morale", by=1)]}
    table = turn(survivors=survivors(abilities=[cheer])).apply(fx("morale", by=5))

    assert table.refusal(c.UseAbility("cheer", "a")) == "option.no-effect"
    assert table.refusal(applying(fx("food", by=-1))) == "option.no-effect"
    assert table.apply(fx("morale", by=-1)).play(c.UseAbility("cheer", "a")).state.morale == 10


def test_a_finished_improvement_lasts_and_is_replaced():
    less = [{"figure": "food-due", "by": -1}]
    plans = [card(f"plan-{n}", advancement=2, modifiers=less) for n in range(5)]
    table = turn(modules=("improvements",), improvements=plans)
    [spare] = table.state.piles["improvement"]
    first = min(table.state.projects)

    table.apply(fx("advance", count=3)).play(c.ChooseImprovement(first))

    assert (table.state.built, table.state.projects[spare], table.board.food_due) == (
        (first,),
        0,
        1,
    )
    assert table.box.look("legacy").improvements[0].built.turn == 1


def test_options_that_cannot_be_met_are_shown_but_refused():
    options = [{"cost": [fx("food", by=-1)]}, {"needs": NEVER}, {"solo": False}, {}]
    table = turn(crossroads=[card("fork", options=options)]).spend(3, 3)

    assert [table.refusal(c.ChooseOption(n)) for n in (1, 2, 3, 5)] == [
        "option.cannot-pay",
        "option.needs-unmet",
        "option.not-in-solo",
        "option.no-such",
    ]
    assert [bool(option.barred) for option in table.board.crossroads.options] == [1, 1, 1, 0]
    assert table.refusal(c.EndTurn()) == "command.not-now"


@pytest.mark.parametrize("cost", [fx("food", by=-1), fx("use_dice", count=3), fx("discard")])
def test_two_costs_cannot_be_paid_with_the_same_thing(cost):
    table = turn(crossroads=[crossroads("dear", fx("morale", by=1), cost=[cost, cost])])
    table.apply(fx("food", by=1)).give("beans").spend(3, 3)

    assert table.refusal(c.ChooseOption(1)) == "option.cannot-pay"


@pytest.mark.parametrize(
    ("dice", "narrow", "spare"),
    [
        ((1, 2, 6), {"lowest_face": 5}, "12"),
        ((1, 2, 6), {"die": "1"}, "26"),
        ((1, 6), {"die": "1"}, ""),
    ],
)
def test_one_cost_cannot_take_the_die_that_another_needs(dice, narrow, spare):
    dear = crossroads("dear", cost=[fx("use_dice"), fx("use_dice", **narrow)])
    table = turn(3, 3, *dice, crossroads=[dear]).spend(3, 3).play(c.ChooseOption(1))

    if spare:
        assert table.offered() == [c.ChooseDie(face) for face in spare]
        table.play(c.ChooseDie("2"))
    assert len(table.state.used) == 4


@pytest.mark.parametrize("hand", [("beans", "junk"), ("junk", "beans")])
@pytest.mark.parametrize("narrow", [{"item_type": "food"}, {"item": "beans"}])
def test_one_cost_cannot_take_the_item_that_another_needs(hand, narrow):
    dear = crossroads("dear", cost=[fx("discard"), fx("discard", **narrow)])
    table = turn(crossroads=[dear]).give(*hand).spend(3, 3).play(c.ChooseOption(1))

    assert table.state.hand == ()


def test_a_card_with_no_open_option_has_no_effect_and_none_resolves_twice_in_a_turn():
    table = turn(crossroads=[card("dead-end", options=[{"needs": NEVER}])]).spend(3, 3, 3, 3)

    assert table.seen(CrossroadsDecided) == [CrossroadsDecided("dead-end", None)]
    assert table.seen(CrossroadsMissed) == [CrossroadsMissed("dead-end", "already")]


def test_the_player_picks_among_the_subjects_of_a_state_trigger():
    sickbed = crossroads("sickbed", fx("heal"), subject=count("wounds", 1))
    table = turn(crossroads=[sickbed]).spend(3, 3)
    assert table.seen(CrossroadsMissed) == [CrossroadsMissed("sickbed", "subject")]

    table.apply(fx("hurt", survivor="a"), fx("hurt", survivor="b")).spend(3, 3)
    assert set(table.offered()) == {c.JudgeTrigger(True, "a"), c.JudgeTrigger(True, "b")}
    assert table.refusal(c.JudgeTrigger(False)) == "choice.not-offered"

    table.play(c.JudgeTrigger(True, "a"), c.ChooseOption(1))
    assert (table.tokens("a"), table.tokens("b")) == ({}, {"wound": 1})
