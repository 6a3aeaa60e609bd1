"""The order of reactions, and of effects that coincide."""

import pytest

from domain.winter import commands as c
from tests.winter.table import crossroads, fx, item, survivors, turn


def test_a_reaction_waits_for_the_action_to_finish():
    mend = {"id": "mend", "after": {"what": "took-wound"}, "own": True, "effects": [fx("heal")]}
    table = turn(survivors=survivors(abilities=[mend]))

    assert table.apply(fx("hurt", survivor="b")).tokens("b") == {"wound": 1}
    assert not table.apply(fx("hurt", survivor="a")).tokens("a")
    assert table.apply(fx("hurt", survivor="a", count=3)).state.graveyard == ("a",)


def frostbitten(*who, count=1, **shelves):
    """The second turn is beginning, after a first in which these survivors took frostbite."""
    table = turn(**shelves).apply(fx("food", by=9))
    table.apply(*(fx("hurt", survivor=id, token="frostbite", count=count) for id in who))
    return table.play(c.EndTurn()).roll(*[1] * 6)


@pytest.mark.parametrize(("first", "lives"), [(1, False), (2, True)])
def test_the_player_orders_frostbite_and_a_cure_that_coincide(first, lives):
    cure = {"id": "cure", "after": {"what": "turn-began"}, "effects": [fx("heal")]}
    table = frostbitten("a", count=2, survivors=survivors(abilities=[cure]))

    assert table.offered() == [c.ChooseFirst(1), c.ChooseFirst(2)]
    assert table.box.moves().items[0].label == "First: A takes 1 wound (frostbite)"
    assert table.refusal(c.ChooseFirst(3)) == "choice.not-offered"
    assert ("a" in table.play(c.ChooseFirst(first)).state.group) == lives


def test_wounds_are_ordered_only_if_a_crossroads_could_fall_on_the_latest():
    assert c.EndTurn() in frostbitten("a", "b").offered()

    table = frostbitten("a", "b", crossroads=[crossroads("ache", after={"what": "took-wound"})])

    assert table.play(c.ChooseFirst(2)).spend(1, 1).board.crossroads.subject.id == "a"


@pytest.mark.parametrize(("by", "first", "food"), [(1, None, 3), (-1, 1, 1), (-1, 2, 2)])
def test_reactions_are_ordered_unless_they_simply_add_up(by, first, food):
    both = [
        {"id": id, "after": {"what": "barricaded"}, "effects": [fx("food", by=n)]}
        for id, n in [("find", 2), ("other", by)]
    ]
    table = turn(survivors=survivors(abilities=both)).spend(3)

    assert table.play(*[c.ChooseFirst(first)] * bool(first)).state.food == food


def test_the_player_says_who_rolls_first_when_everyone_is_exposed():
    table = turn().stand("school", "a", "b").apply(fx("expose", who="everyone", place="school"))

    table.play(c.ChooseFirst(2)).report("wound", "blank")

    assert (table.tokens("a"), table.tokens("b")) == ({}, {"wound": 1})


def test_an_item_takes_effect_before_it_reaches_the_waste():
    extras = [item("broom", "tool", fx("clean")), item("magnet", "tool", fx("salvage"))]
    table = turn(items=extras).give("broom", "magnet").give("junk", "beans", zone="waste")

    assert table.play(c.PlayItem("broom")).state.waste == ("junk", "broom")
    table.play(c.PlayItem("magnet"))
    assert table.offered() == [c.ChooseItem("broom"), c.ChooseItem("junk")]
