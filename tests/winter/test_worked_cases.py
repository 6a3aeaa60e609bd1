"""The solo variant's own examples, then the edge cases that follow from our rulings."""

import pytest

from domain.winter.commands import (
    Attack,
    ChooseOption,
    ChooseSurvivor,
    CleanWaste,
    Contribute,
    EndTurn,
    FaceBite,
    KeepItem,
    MoveSurvivor,
    PlayItem,
    Search,
    UseAbility,
)
from domain.winter.events.colony import MoraleChanged
from domain.winter.events.turn import (
    CrossroadsMissed,
    CrossroadsSkipped,
    CrossroadsTriggered,
    DiceRolled,
)
from tests.winter.table import NEVER, PLAIN, card, count, crossroads, drafted, fx, per_player, turn

QUIET = PLAIN["crossroads"]


def with_abilities(*abilities):
    """Abilities that any survivor may use."""
    return [card("endure", morale=5, rounds=6, goal=NEVER, abilities=abilities)]


def heave(dice):
    return with_abilities(
        {"id": "heave", "cost": [fx("use_dice", count=dice)], "effects": [fx("food", by=1)]}
    )


def search(table, survivor):
    return table.play(Search(survivor, "3"), KeepItem("junk"))


def test_an_objective_that_grants_survivors_per_player_grants_two():
    setup = [fx("recruit", count=per_player())]
    table = drafted("tribute", objectives=[card("tribute", morale=5, rounds=6, setup=setup)])

    table.stack("survivor", "e", "f", "g").play(ChooseSurvivor("a"))

    assert sorted(table.state.group) == ["a", "b", "c", "d", "e", "f"]
    assert table.state.piles["survivor"].layers[0] == ("g",)
    assert len(table.roll(*[1] * 8).state.unused) == 8


@pytest.mark.parametrize(("cards", "result"), [(3, None), (5, None), (6, "won")])
def test_a_goal_of_three_cards_per_player_takes_six(cards, result):
    goal = count("on-objective", per_player(3), item_type="survivor")
    table = turn(objective="rescue", objectives=[card("rescue", morale=5, rounds=6, goal=goal)])

    table.give(*["note"] * cards, "beans", zone="objective").play(EndTurn())

    assert table.board.result == result


def test_high_dice_are_rolled_once_more_and_the_second_face_stands():
    table = drafted().stack("survivor", "e").apply(fx("recruit")).play(ChooseSurvivor("a"))

    table.report(3, 3, 3, 4, 4, 5, 6, 1, 3, 5, 5)

    assert table.state.unused == (1, 3, 3, 3, 3, 5, 5)
    assert len(table.box.entries[-1].outcomes) == 11
    assert table.seen(DiceRolled)[0].second == (1, 3, 5, 5)
    assert table.board.phase == "turn"


def test_a_die_is_even_by_its_order_of_use_and_not_by_its_face():
    table = turn(1, 2, 3, 3, 5, 6)

    assert [table.spend(face).draws for face in (2, 1, 6, 3)] == [0, 1, 1, 2]
    assert [die.crossroads for die in table.board.dice.used] == [False, True, False, True]


def test_seven_dice_used_singly_draw_three_crossroads():
    table = turn(*[3] * 7)

    assert [table.spend(3).draws for _ in range(7)] == [0, 1, 1, 2, 2, 3, 3]


def test_five_dice_spent_together_draw_two_more_cards_after_the_effect():
    lights = crossroads("lights", fx("morale", by=1), cost=[fx("use_dice", count=5)])
    table = turn(*[3] * 7, crossroads=[lights, *QUIET]).spend(3, 3)
    assert (table.draws, table.state.crossroads) == (1, "lights")

    table.play(ChooseOption(1))

    assert (len(table.state.used), len(table.state.unused), table.draws) == (7, 0, 3)
    kinds = [type(e) for e in table.events if isinstance(e, MoraleChanged | CrossroadsMissed)]
    assert kinds == [MoraleChanged, CrossroadsMissed, CrossroadsMissed]


def test_dice_gained_after_an_even_last_die_draw_a_card_at_once():
    table = turn().give("coffee").spend(*[3] * 6)
    assert table.draws == 2

    table.play(PlayItem("coffee")).report(2, 6)

    assert (table.state.waste, table.state.unused, table.draws) == (("coffee",), (2, 6), 3)
    assert table.spend(2, 6).draws == 3


BACK_TO_SCHOOL = crossroads(
    "back-to-school",
    when=fx(
        "all",
        of=[fx("in_play", survivor="c", place="school"), count("survivors", 2, place="school")],
    ),
)


@pytest.mark.parametrize(
    ("there", "gone_again", "triggers"),
    [("ca", "", True), ("ca", "a", False), ("ab", "", False)],
)
def test_a_state_trigger_needs_the_state_at_the_moment_of_the_draw(there, gone_again, triggers):
    table = turn(crossroads=[BACK_TO_SCHOOL, *QUIET]).stand("school", *there)
    for survivor in gone_again:
        table.stand("library", survivor)

    table.spend(3, 3)

    assert bool(table.seen(CrossroadsTriggered)) == triggers
    if triggers:
        table.play(ChooseOption(2))
    assert table.state.piles["crossroads"].layers[-1] == ("back-to-school",)


WARD = crossroads(
    "ward", fx("hurt", token="despair"), after={"what": "searched", "place": "hospital"}
)


def ward_after_searches(*searchers):
    """The ward is the second card, drawn after the fourth die."""
    table = turn(crossroads=[QUIET[0], WARD]).stand("hospital", "a", "b")
    for survivor in searchers:
        search(table, survivor)
    return table.spend(*[3] * (3 - len(searchers)))


def test_an_event_trigger_falls_on_the_latest_subject():
    table = ward_after_searches("a", "b").spend(3).play(ChooseOption(1))

    assert (table.tokens("a")["despair"], table.tokens("b")["despair"]) == (0, 1)
    assert table.told(
        "Ward triggered: someone searched the Hospital this turn. "
        "It falls on B, the latest to match."
    )


def test_an_event_trigger_falls_back_on_an_earlier_subject_when_the_latest_is_dead():
    table = ward_after_searches("a", "b").apply(fx("kill", survivor="b"))

    table.spend(3).play(ChooseOption(1))

    assert table.tokens("a")["despair"] == 1
    assert table.told("It falls back on A, an earlier match, because B is no longer in play.")


def test_an_event_trigger_does_not_resolve_without_its_event():
    table = ward_after_searches().spend(3)

    assert table.seen(CrossroadsMissed)[-1] == CrossroadsMissed("ward", "event")
    assert table.told("someone searched the Hospital this turn, and that had not happened")


COLD_CURE = crossroads(
    "cold-cure",
    when=fx("in_play", survivor="c"),
    after={"what": "took-frostbite", "survived": True},
)


def frostbite(survivor):
    return fx("hurt", survivor=survivor, token="frostbite")


@pytest.mark.parametrize(
    ("before_the_draw", "subjects"),
    [
        ([frostbite("a"), frostbite("b")], ["b"]),
        ([frostbite("a"), frostbite("b"), fx("kill", survivor="b")], ["a"]),
        ([frostbite("a"), frostbite("b"), fx("kill", survivor="c")], []),
        ([fx("hurt", survivor="a", count=2), frostbite("a")], []),
    ],
)
def test_a_mixed_trigger_needs_its_state_now_and_its_event_earlier(before_the_draw, subjects):
    table = turn(crossroads=[COLD_CURE]).apply(*before_the_draw).spend(3, 3)

    assert table.draws == 1
    assert [event.survivor for event in table.seen(CrossroadsTriggered)] == subjects


def test_an_option_that_spends_dice_adds_to_the_draws_already_owed():
    toil = crossroads("toil", cost=[fx("use_dice", count=2)])
    table = turn(*[3] * 9, objectives=heave(4), crossroads=[toil, *QUIET]).spend(3)

    table.play(UseAbility("heave", "a"))
    assert (table.board.dice.crossroads_drawn, table.board.dice.crossroads_owed) == (1, 1)
    table.play(ChooseOption(1))

    assert (len(table.state.used), len(table.state.unused), table.draws) == (7, 2, 3)
    assert [table.spend(3).draws for _ in range(2)] == [4, 4]


def test_an_option_that_grants_a_die_gives_the_last_even_die_a_successor():
    windfall = crossroads("windfall", fx("gain_dice", die="3"))
    table = turn(objectives=heave(5), crossroads=[windfall, *QUIET]).spend(3)

    table.play(UseAbility("heave", "a"), ChooseOption(1))

    assert (table.state.unused, table.draws) == ((3,), 3)


@pytest.mark.parametrize(("gained", "draws"), [(2, [4, 4]), (1, [3])])
def test_dice_gained_after_an_odd_last_die_draw_nothing_at_once(gained, draws):
    table = turn(*[3] * 7).spend(*[3] * 7)

    assert table.apply(fx("gain_dice", count=gained, die="3")).draws == 3
    assert [table.spend(3).draws for _ in range(gained)] == draws


def test_no_even_die_pays_twice():
    theft = crossroads("theft", fx("lose_dice", count=4))
    table = turn(crossroads=[theft, *QUIET]).spend(3, 3).play(ChooseOption(1))
    assert table.state.unused == ()

    assert table.apply(fx("gain_dice", die="3")).draws == 1
    assert table.spend(3).draws == 1


def test_a_batch_that_ends_on_an_even_die_draws_nothing_for_that_die():
    toil = crossroads("toil", cost=[fx("use_dice", count=4)])

    assert turn(crossroads=[toil, *QUIET]).spend(3, 3).play(ChooseOption(1)).draws == 2


def test_a_death_in_mid_turn_is_settled_before_the_draw_and_costs_a_die_next_round():
    table = turn(crossroads=[crossroads("wake", when=fx("dead", survivor="a"))])
    table.stand("hospital", "a").give("axe", zone="equipped", survivor="a")
    table.apply(fx("zombies", place="hospital"), fx("food", by=2)).spend(3)

    table.play(Attack("a", "3")).report("bite")

    assert (table.zombies("hospital"), table.state.graveyard) == ([0], ("a",))
    assert (table.state.morale, len(table.state.unused)) == (4, 4)
    assert table.state.decks["hospital"].layers == (("axe", *["junk"] * 5),)
    assert table.seen(CrossroadsTriggered)
    assert len(table.play(ChooseOption(2), EndTurn()).roll(*[1] * 5).state.unused) == 5


def test_an_empty_crossroads_deck_skips_its_draws_and_a_lone_card_is_tested_twice():
    assert len(turn(crossroads=[]).spend(*[3] * 6).seen(CrossroadsSkipped)) == 2
    assert len(turn(crossroads=QUIET[:1]).spend(*[3] * 6).seen(CrossroadsMissed)) == 2


def test_a_card_whose_only_subject_is_dead_resolves_on_nobody():
    table = ward_after_searches("a").apply(fx("kill", survivor="a"))

    table.spend(3).play(ChooseOption(1))

    assert not any(member.tokens for member in table.state.group.values())
    assert table.told("It falls on nobody, because A is no longer in play.")


def test_a_card_neither_waits_for_a_later_event_nor_remembers_the_last_round():
    table = turn(crossroads=[WARD]).stand("hospital", "a").apply(fx("food", by=2)).spend(3, 3)
    search(table, "a").play(EndTurn()).roll(*[3] * 6).spend(3, 3)

    assert table.seen(CrossroadsMissed) == [CrossroadsMissed("ward", "event")] * 2


@pytest.mark.parametrize(
    ("effect", "read"), [(fx("food", by=-2), ["second"]), (fx("morale", by=-5), [])]
)
def test_owed_cards_are_read_one_at_a_time(effect, read):
    cards = [crossroads("first", effect), crossroads("second", when=count("food", 1))]
    table = turn(objectives=heave(5), crossroads=cards).play(UseAbility("heave", "a"))
    assert table.state.food == 1

    table.play(ChooseOption(1))

    assert [event.crossroads for event in table.seen(CrossroadsMissed)] == read
    assert table.draws == 1 + len(read)
    assert table.board.result == (None if read else "lost")


def test_removed_items_are_not_waste():
    table = turn().give(*["junk"] * 9, zone="waste").give(*["junk"] * 6, zone="removed")
    assert table.apply(fx("food", by=2)).play(EndTurn()).state.morale == 5

    table.roll(*[3] * 6).give("junk", "junk", zone="waste").play(CleanWaste("a", "3"))

    assert (len(table.state.waste), len(table.state.removed)) == (8, 9)


@pytest.mark.parametrize(
    ("given", "morale"),
    [(["feast"], 4), (["beans"] * 2, 5), (["beans", "beans", "petrol"], 4), (["beans"] * 4, 6)],
)
def test_a_crisis_takes_two_contributions_and_fails_as_for_one_player(given, morale):
    hunger = card("hunger", accepts=["food"], failure=[fx("morale", by=per_player(-1))])
    table = turn(crises=[hunger]).apply(fx("food", by=2)).give(*given)

    table.play(*map(Contribute, given), EndTurn())

    assert table.state.morale == morale
    assert sorted(table.state.removed) == given


def crowded_colony():
    """B and D, a calm and an unruly helpless survivor: a headcount of five."""
    return (
        turn()
        .stand("school", "a", "c")
        .apply(fx("helpless", by=1), fx("helpless", by=1, unruly=True))
    )


def test_a_colony_short_of_food_pays_nothing_and_starves():
    table = crowded_colony().apply(fx("food", by=2), fx("starvation", by=1), fx("morale", by=1))
    assert table.board.food_due == 3

    table.play(EndTurn())

    assert (table.state.food, table.state.starvation, table.state.morale) == (2, 2, 4)


def test_zombies_break_a_barricade_set_off_a_trap_and_overrun_a_full_entrance():
    table = crowded_colony().apply(
        fx("food", by=3),
        fx("morale", by=-1),
        fx("zombies", place="colony", entrance=1, count=2),
        fx("fortify", place="colony", entrance=1),
        fx("zombies", place="colony", entrance=2, count=2),
        fx("fortify", place="colony", entrance=2, defence="trap"),
        fx("zombies", place="colony", entrance=3, count=3),
    )

    table.play(EndTurn())

    assert table.zombies("colony") == [2, 0, 3, 0, 0, 0]
    assert not any(way.barricades or way.traps for way in table.state.sites["colony"].entrances)
    assert (table.state.graveyard, table.state.morale) == (("b",), 3)


def test_a_bite_spreads_by_lowest_influence_until_a_blank():
    table = turn().stand("school", "b", "c").apply(fx("morale", by=1))

    table.play(MoveSurvivor("a", "school")).report("bite")
    table.play(FaceBite(roll=True)).report("wound")
    table.play(FaceBite(roll=True)).report("blank")

    assert (table.state.graveyard, table.state.morale) == (("a", "b"), 4)
    assert not table.tokens("c")
