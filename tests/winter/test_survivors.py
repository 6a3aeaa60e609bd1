"""How survivors are hurt, die, and come to the colony."""

import pytest

from domain.winter import commands as c
from tests.winter.table import (
    FED,
    INFLUENCE,
    NEVER,
    crossroads,
    fx,
    survivors,
    turn,
)


def test_frostbite_gives_one_wound_at_the_start_of_each_turn():
    table = turn().apply(FED, fx("hurt", survivor="a", token="frostbite"))
    table.apply(fx("hurt", survivor="b", token="frostbite", count=2))

    table.play(c.EndTurn()).roll(*[1] * 6)

    assert table.tokens("a") == {"frostbite": 1, "wound": 1}
    assert (table.state.graveyard, len(table.state.unused)) == (("b",), 6)


def test_giving_up_a_bitten_survivor_ends_the_spread():
    table = turn().apply(fx("expose", survivor="a")).report("bite").play(c.FaceBite(roll=False))

    assert (table.state.graveyard, table.board.pending.step) == (("a", "b"), "turn")


def test_the_player_breaks_a_tie_in_influence():
    table = turn(survivors=survivors(influence=INFLUENCE["b"]))

    table.apply(fx("zombies", place="colony", entrance=1, count=4))

    assert table.offered() == [c.ChooseSurvivor("a"), c.ChooseSurvivor("b")]


def test_the_player_picks_between_a_barricade_and_a_trap():
    table = turn().apply(
        fx("fortify", place="library"),
        fx("fortify", place="library", defence="trap"),
        fx("zombies", place="library", count=2),
    )

    assert table.offered() == [c.ChooseDefence("barricade"), c.ChooseDefence("trap")]
    assert table.play(c.ChooseDefence("trap")).zombies("library") == [0]


def test_an_overrun_kills_a_helpless_survivor_only_when_nobody_else_is_there():
    table = turn().stand("school", *"abcd").apply(fx("helpless", by=1))

    table.apply(fx("zombies", place="colony", entrance=1, count=5))

    assert (table.state.helpless, table.state.morale, table.state.graveyard) == (0, 4, ())


def test_equipment_of_a_survivor_who_dies_at_the_colony_returns_and_a_new_leader_is_picked():
    table = turn().give("axe").play(c.Equip("axe", "d")).apply(fx("kill", survivor="d"))

    assert table.state.hand == ("axe",)
    assert table.play(c.ChooseSurvivor("b")).state.leader == "b"


def test_losing_the_last_survivor_costs_the_hand_and_brings_a_new_leader():
    table = turn().give("beans").stack("survivor", "g")

    state = table.apply(fx("dismiss", who="everyone")).state

    assert (state.leader, state.hand, state.removed, state.morale) == ("g", (), ("beans",), 5)


def last_survivor(**shelves):
    """D is alone, and E and F are the next to come."""
    return (
        turn(**shelves)
        .apply(*(fx("dismiss", survivor=id) for id in "abc"))
        .stack("survivor", *"ef")
    )


def test_the_last_survivor_is_replaced_before_the_rest_of_the_card():
    doom = crossroads("doom", fx("kill", who="leader"), fx("hurt", who="leader"), fx("recruit"))
    table = last_survivor(crossroads=[doom]).spend(3, 3).play(c.ChooseOption(1))

    assert (table.state.leader, table.state.at("colony")) == ("e", ["e", "f"])
    assert table.tokens("e") == {"wound": 1}


@pytest.mark.parametrize(("batches", "dead"), [((6,), ("d",)), ((4, 2), ("d", "e"))])
def test_the_replacement_escapes_the_batch_of_zombies_but_not_the_next(batches, dead):
    table = last_survivor().apply(
        *(fx("zombies", place="colony", entrance=1, count=n) for n in batches)
    )

    assert (table.state.graveyard, len(table.state.group)) == (dead, 1)


def test_the_replacement_escapes_the_bite():
    table = last_survivor().apply(fx("expose", survivor="d")).report("bite")

    assert (table.state.leader, table.board.pending.step) == ("e", "turn")


def test_the_game_is_lost_when_nobody_is_left_to_come():
    table = turn().apply(*(fx("put_card", card={"survivor": id}, to="box") for id in "efgh"))

    assert table.apply(fx("dismiss", who="everyone")).state.verdict.reason == "nobody-left"


def test_a_recruit_brings_no_die_and_a_full_colony_takes_nobody():
    table = turn().give("note", "note").stack("survivor", "e").play(c.PlayItem("note"))
    assert (len(table.state.unused), table.state.removed) == (6, ("note",))

    assert table.apply(fx("helpless", by=30)).state.helpless == 19
    assert table.refusal(c.PlayItem("note")) == "option.colony-full"


@pytest.mark.parametrize(
    ("spaces", "cards", "recruits", "helpless"),
    [(1, 4, 1, 0), (3, 4, 2, 1), (4, 4, 2, 2), (2, 1, 1, 1)],
)
def test_survivors_take_the_last_spaces_before_the_helpless(spaces, cards, recruits, helpless):
    crowd = crossroads("crowd", fx("helpless", by=2, unruly=True), fx("recruit", count=2))
    table = turn(crossroads=[crowd]).stack("survivor", *"efgh")
    boxed = (fx("put_card", card={"survivor": id}, to="box") for id in "efgh"[cards:])
    table.apply(fx("helpless", by=20 - spaces), *boxed).spend(3, 3).play(c.ChooseOption(1))

    assert (len(table.state.group) - 4, table.state.unruly) == (recruits, helpless)


@pytest.mark.parametrize(
    "effect",
    [
        fx("roll", lowest_face=3, then=[fx("recruit")]),
        fx("if", condition=NEVER, otherwise=[fx("recruit")]),
        fx("with_survivor", who="leader", effects=[fx("helpless", by=1)]),
    ],
    ids=lambda effect: effect["type"],
)
def test_a_full_colony_also_bars_an_arrival_inside_another_effect(effect):
    knock = crossroads("knock", effect)
    table = turn(crossroads=[knock]).apply(fx("helpless", by=20)).spend(3, 3)

    assert table.refusal(c.ChooseOption(1)) == "option.colony-full"
