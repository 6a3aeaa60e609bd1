"""The base game and the variant's bookkeeping, beyond the worked cases."""

import pytest

from domain.core.game import Moment, Verdict
from domain.winter import commands as c
from domain.winter.events.turn import CrossroadsDecided, CrossroadsMissed
from domain.winter.game import WINTER
from tests.winter.table import (
    FED,
    INFLUENCE,
    NEVER,
    Table,
    applying,
    card,
    count,
    crossroads,
    drafted,
    fx,
    item,
    own_pack,
    survivors,
    turn,
)


def test_setup_deals_seven_items_a_secret_and_six_survivors_of_whom_four_are_kept():
    table = Table(own_pack(), "dealt")
    assert table.box.frame.moment == Moment(None, 0)

    state = table.play(c.BeginGame("full-larder")).state
    assert (len(state.hand), len(state.draft), bool(state.secret)) == (7, 6, True)
    assert table.box.frame.moment == Moment("game-1", 0)
    assert table.refusal(c.KeepSurvivors(state.draft[:3])) == "draft.how-many"
    assert table.refusal(c.KeepSurvivors(state.draft[:1] * 4)) == "draft.how-many"
    stranger = next(iter(state.piles["survivor"]))
    assert table.refusal(c.KeepSurvivors((*state.draft[:3], stranger))) == "draft.not-drawn"

    table.play(c.KeepSurvivors(state.draft[2:]), c.ChooseSurvivor(state.draft[2]))

    assert len(table.state.piles["survivor"].layers) == 1
    assert set(state.draft[:2]) <= set(table.state.piles["survivor"])
    assert (len(table.state.unused), table.box.frame.moment) == (6, Moment("game-1", 1))


@pytest.mark.parametrize(
    ("modules", "cards", "face_up"), [((), 20, 0), (("improvements", "random-items"), 25, 4)]
)
def test_modules_add_their_cards_only_when_they_are_on(modules, cards, face_up):
    table = Table(own_pack(), "dealt").play(c.BeginGame("full-larder", modules))

    assert [place.deck for place in table.board.places] == [None] + [cards] * 6
    assert len(table.board.improvements) == face_up
    assert ("first-tomato" in table.state.piles["crossroads"]) == bool(modules)


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (c.Search("d", "3"), "search.not-at-the-colony"),
        (c.Search("a", "1"), "die.too-low"),
        (c.Search("a", "5"), "die.already-used"),
        (c.Search("a", "6"), "die.not-in-pool"),
        (c.Search("a", "7"), "name.unknown"),
        (c.Search("h", "3"), "survivor.not-in-play"),
        (c.Attack("d", "3"), "attack.no-zombie"),
        (c.Attack("a", "1"), "die.too-low"),
        (c.Attack("a", "3", entrance=2), "entrance.no-such"),
        (c.Barricade("a", "3"), "entrance.full"),
        (c.Barricade("d", "3", entrance=-(10**9)), "entrance.no-such"),
        (c.CleanWaste("a", "3"), "clean.at-the-colony"),
        (c.CleanWaste("d", "3"), "clean.no-waste"),
        (c.Attract("d", "3", "school"), "attract.no-zombie"),
        (c.Attract("a", "3", "gas-station"), "attract.from-elsewhere"),
        (c.Attract("d", "3", "gas-station", count=3), "attract.how-many"),
        (c.MoveSurvivor("d", "colony"), "move.already-there"),
        (c.MoveSurvivor("d", "gas-station"), "move.no-room"),
        (c.PlayItem("beans"), "item.not-in-hand"),
        (c.PlayItem("junk"), "item.not-playable"),
        (c.PlayItem("pills"), "item.needs-survivor"),
        (c.PlayItem("pills", "a"), "option.no-effect"),
        (c.PlayItem("pills", "a", option=0), "option.no-such"),
        (c.Equip("junk", "a"), "item.not-equipment"),
        (c.HandOff("axe", "a", "d"), "hand-off.same-place"),
        (c.Contribute("axe", "b"), "item.not-equipped"),
        (c.SpendFood("3"), "food.not-enough"),
        (c.Calm("pills"), "calm.nobody-unruly"),
        (c.KeepItem("junk"), "command.not-now"),
        (c.BeginGame("endure"), "command.not-now"),
    ],
)
def test_a_refused_action_names_its_rule_and_costs_no_die_and_no_draw(command, rule):
    table = turn(1, 3, 3, 3, 3, 5).spend(5).stand("gas-station", "a", "b").give("junk", "pills")
    table.give("axe", zone="equipped", survivor="b").play(c.HandOff("axe", "b", "a"))
    table.apply(fx("zombies", place="gas-station", count=3))
    table.apply(fx("grant", modifier={"figure": "attack", "by": 1}))
    before = table.box.frame

    assert table.refusal(command) == rule
    assert table.box.frame is before


def test_a_survivor_moves_once_a_turn_but_an_effect_may_move_them_again():
    table = turn().give("petrol").play(c.MoveSurvivor("a", "school")).report("wound")

    assert table.tokens("a") == {"wound": 1}
    assert table.refusal(c.MoveSurvivor("a", "library")) == "move.once-a-turn"
    assert table.refusal(c.PlayItem("petrol", "a")) == "option.no-effect"
    assert table.stand("library", "a").state.at("library") == ["a"]
    table.play(c.PlayItem("petrol", "b"), c.ChoosePlace("school"))
    assert (table.state.at("school"), table.board.pending.step) == (["b"], "turn")


def test_each_noise_shows_one_more_card_and_the_rest_go_under_in_the_order_seen():
    table = turn().stand("school", "a").give("axe", "pills", "beans", zone="deck", deck="school")

    table.play(c.Search("a", "3"), c.MakeNoise(), c.MakeNoise())
    assert table.refusal(c.KeepItem("junk")) == "search.not-seen"
    table.play(c.KeepItem("pills"))

    assert (table.state.hand, table.state.sites["school"].noise) == (("pills",), 2)
    assert table.state.decks["school"].layers[1:] == (("beans",), ("axe",))


def test_noise_stops_at_four_tokens_and_each_is_tossed_for_a_zombie():
    table = turn().stand("school", "a").give("axe", zone="deck", deck="school").apply(FED)
    table.play(c.Search("a", "3"), *[c.MakeNoise()] * 4)
    assert table.refusal(c.MakeNoise()) == "noise.no-space"

    table.play(c.KeepItem("axe"), c.EndTurn()).report("zombie", "silence", "Zumbi", "silêncio")

    assert (table.zombies("school"), table.state.sites["school"].noise) == ([3], 0)


def test_an_empty_deck_cannot_be_searched():
    table = turn().stand("school", "a").apply(fx("draw", place="school", count=5))

    assert table.refusal(c.Search("a", "3")) == "search.deck-empty"


def test_modifiers_show_and_keep_more_cards():
    sharp = [{"figure": "cards-seen", "by": 2}, {"figure": "cards-kept"}]
    table = turn(survivors=survivors(modifiers=sharp)).stand("school", "a")
    table.give("axe", "pills", "beans", zone="deck", deck="school")

    table.play(c.Search("a", "3"), c.KeepItem("axe"))
    assert table.refusal(c.MakeNoise()) == "noise.only-in-a-search"

    assert table.play(c.KeepItem("beans")).state.hand == ("axe", "beans")


def test_attracting_fills_only_empty_spaces_and_the_player_picks_colony_entrances():
    table = turn().stand("library", "a").apply(fx("zombies", place="colony", count=3))
    table.apply(fx("fortify", place="library", count=2))

    table.play(c.Attract("a", "3", "colony"))
    assert table.offered() == [c.ChooseEntrance(n) for n in (1, 2, 3)]
    assert table.refusal(c.ChooseEntrance(4)) == "choice.not-offered"
    table.play(c.ChooseEntrance(2))

    assert (table.zombies("colony"), table.zombies("library")) == ([1, 0, 1, 0, 0, 0], [1])
    assert table.state.sites["library"].entrances[0].barricades == 2


def test_food_raises_a_die_up_to_six_without_using_it():
    table = turn().apply(FED).play(c.SpendFood("3", food=2))

    assert (table.state.unused[-1], table.state.used, table.state.food) == (5, (), 7)
    assert table.refusal(c.SpendFood("5", food=2)) == "die.highest-face"


def test_medicine_calms_an_unruly_survivor_and_never_reaches_despair():
    table = turn().give("pills", "pills", "beans")
    table.apply(fx("helpless", by=1, unruly=True), fx("hurt", survivor="a", token="despair"))
    assert table.refusal(c.Calm("beans")) == "calm.needs-medicine"

    state = table.play(c.Calm("pills")).state

    assert (state.calm, state.unruly, state.waste) == (1, 0, ("pills",))
    assert table.refusal(c.PlayItem("pills", "a")) == "option.no-effect"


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


def test_ten_cards_of_waste_cost_a_morale_and_the_crisis_goes_under_its_deck():
    crises = [card(id, accepts=["food"]) for id in ("one", "two")]
    table = drafted(crises=crises).stack("crisis", "one").play(c.ChooseSurvivor("a")).roll(*[1] * 6)

    table.give(*["junk"] * 19, zone="waste").apply(FED).play(c.EndTurn())

    assert (table.state.morale, table.state.crisis) == (4, "two")
    assert table.state.piles["crisis"].layers == (("one",),)


def easy(*ids, rounds=6):
    return [card(id, morale=5, rounds=rounds, goal=count("food", 1)) for id in ids]


def test_a_goal_is_tested_only_in_the_colony_phase_and_the_last_round_still_counts():
    table = turn(objectives=easy("endure", rounds=1)).apply(FED)
    assert table.state.verdict is None

    assert table.play(c.EndTurn()).state.verdict == Verdict("won", "both-objectives")
    assert turn(objectives=easy("endure", rounds=1)).play(c.EndTurn()).state.verdict == Verdict(
        "lost", "rounds"
    )


def test_saving_the_colony_without_the_secret_objective_is_a_loss():
    table = turn(objectives=easy("endure"), secrets=[card("greed", goal=NEVER)])

    assert table.apply(FED).play(c.EndTurn()).state.verdict == Verdict("lost", "secret-unmet")
    assert c.BeginGame("endure") in table.offered()


def test_the_campaign_ends_when_every_objective_is_won():
    table = turn(objectives=easy("endure", "prevail")).apply(FED).play(c.EndTurn())
    assert table.refusal(c.BeginGame("endure")) == "begin.already-won"
    assert WINTER.verdict(table.state).result == "won"

    table.play(c.BeginGame("prevail"))
    assert (WINTER.verdict(table.state), table.box.frame.moment.game) == (None, "game-2")
    table.first_moves_until(lambda state: state.unused).apply(FED).play(c.EndTurn())

    assert (table.state.agenda, table.offered(), table.board.phase) == ((), [], "campaign-won")
    assert table.box.look("legacy").complete
    assert table.refusal(applying(FED)) == "command.campaign-over"
