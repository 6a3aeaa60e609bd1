"""Setup, the actions of a turn, and the end of a round, beyond the worked cases."""

import pytest

from domain.core.game import Moment, Verdict
from domain.winter import commands as c
from domain.winter.game import WINTER
from tests.winter.table import (
    FED,
    NEVER,
    Table,
    applying,
    card,
    count,
    drafted,
    fx,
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
