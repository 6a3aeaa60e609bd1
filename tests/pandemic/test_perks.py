"""Each starting job, ability, scar and sticker."""

import pytest

from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from tests.pandemic.table import CITIES, city, given, new_box

BLACK = ["cairo", "cairo", "tripoli", "tripoli", "istanbul", "istanbul"]
SEVEN = [*BLACK, "london"]


@pytest.mark.parametrize(
    "command",
    [
        do.Summon("p2", "haven-n"),
        do.HandOver("lagos-1", "p2"),
        do.SendSupply("lagos"),
        do.SwapCard("lagos-1", "lagos-2"),
        do.Pull("p2"),
        do.Run("lagos-1", "cairo"),
    ],
)
def test_a_perks_action_needs_the_perk(command):
    assert given(hand=["lagos-1"]).refused(command) == "action.needs-perk"


def test_the_administrator_puts_a_pawn_where_another_stands_once_a_turn():
    game = given(job="administrator", bia_at="cairo")
    assert game.refused(do.Summon("p2", "lagos")) == "summon.to-a-pawn"
    assert game.fork().do(do.Summon("p1", "cairo")).me.at == "cairo"

    game.do(do.Summon("p2", "haven-n"), do.Drive("london"))

    assert (game.bia.at, game.state.actions_left) == ("haven-n", 2)
    assert game.refused(do.Summon("p2", "london")) == "action.used-this-turn"
    assert game.pass_turn().pass_turn().do(do.Summon("p2", "london")).bia.at == "london"


def test_the_farmer_delivers_free_after_making_supplies_once_a_turn():
    game = given(job="farmer", carried=2)
    assert game.fork().do(do.Deliver(1)).state.actions_left == 3

    assert game.do(do.MakeSupplies(), do.Deliver(3)).state.actions_left == 3
    assert game.do(do.MakeSupplies(), do.Deliver(1)).state.actions_left == 1


def test_the_farmers_free_delivery_also_follows_the_last_action():
    game = given(job="farmer").do(*[do.MakeSupplies()] * 4, do.Deliver(4))

    assert game.state.supplies == {"haven-n": 4}


def test_the_instructor_hands_over_any_card_once_a_turn():
    game = given(job="instructor", bia_at="haven-n", hand=["produce-1", "lagos-1"])

    game.do(do.HandOver("produce-1", "p2"))

    assert (game.bia.hand, game.state.actions_left) == (("produce-1",), 3)
    assert game.refused(do.HandOver("lagos-1", "p2")) == "action.used-this-turn"


def test_the_laborer_builds_with_four_cards_and_two_cubes():
    game = given(job="laborer", at="cairo", hand=BLACK[:4], carried=1)
    build = do.Build(game.me.hand, with_cubes=True)
    assert game.refused(build) == "cubes.not-carried"
    stockpile = game.apply(fx.ShiftCarried(1)).state.stockpile

    game.do(build)

    assert (game.state.centres, game.state.stockpile) == (("cairo",), stockpile + 2)


def test_the_radio_operator_transfers_at_any_distance():
    game = given(job="radio-operator", carried=2, bia_at="cairo")

    game.do(do.Transfer("p2", 2), do.Transfer("p2", 1, take=True))

    assert (game.me.carried, game.bia.carried, game.state.actions_left) == (1, 1, 4)


@pytest.mark.parametrize(("perk", "cards"), [("architect", 4), ("unsteady-hands", 6)])
def test_an_ability_or_a_scar_changes_the_price_of_a_centre(perk, cards):
    game = given(perks=[perk], at="cairo", hand=BLACK)

    assert game.refused(do.Build(game.me.hand[: cards - 1])) == "build.too-few-cards"
    assert game.do(do.Build(game.me.hand[:cards])).state.centres == ("cairo",)


def test_the_helmsman_drives_free_once_a_turn_even_with_no_actions_left():
    game = given(perks=["helmsman"])

    assert game.fork().do(do.Drive("london"), do.Drive("haven-m")).state.actions_left == 3
    assert game.do(*[do.MakeSupplies()] * 4, do.Drive("london")).me.at == "london"


def test_the_courier_delivers_next_door():
    game = given(perks=["courier"], carried=2)

    assert game.refused(do.Deliver(2, "cairo")) == "deliver.out-of-reach"
    assert game.do(do.Deliver(2, "london")).state.supplies == {"london": 2}


def test_the_supplier_sends_a_cube_to_a_city_whose_card_is_kept():
    game = given(perks=["supplier"], hand=["cairo-1"])
    assert game.refused(do.SendSupply("lagos")) == "card.not-in-hand"

    game.do(do.SendSupply("cairo"))

    assert (game.state.supplies, game.me.hand) == ({"cairo": 1}, ("cairo-1",))
    assert game.refused(do.SendSupply("cairo")) == "action.used-this-turn"


def test_the_broker_swaps_a_card_for_a_discard_of_its_colour():
    discards = [fx.MoveCards(card=id, to="player_discard") for id in ("tripoli-1", "lagos-1")]
    game = given(*discards, perks=["broker"], hand=["cairo-1"])
    assert game.refused(do.SwapCard("cairo-1", "lagos-1")) == "swap.same-colour"
    assert game.refused(do.SwapCard("cairo-1", "istanbul-1")) == "card.not-discarded"

    game.do(do.SwapCard("cairo-1", "tripoli-1"))

    assert (game.me.hand, game.zone("cairo-1")) == (("tripoli-1",), "player_discard")


def test_the_coordinator_pulls_in_adjacent_pawns_free():
    game = given(perks=["coordinator"], players=3).do(do.Pull("p2"), do.Pull("p3"))

    assert {seat.at for seat in game.state.players.values()} == {"haven-n"}
    assert game.state.actions_left == 4
    far = given(perks=["coordinator"], bia_at="cairo")
    assert far.refused(do.Pull("p2")) == "pull.adjacent-only"


@pytest.mark.parametrize(("perk", "limit"), [("record-keeper", 8), ("scattered-mind", 6)])
def test_an_ability_or_a_scar_changes_the_hand_limit(perk, limit):
    game = given(perks=[perk], hand=[*SEVEN, "lagos"][:limit])

    assert game.waits_on == "Act"
    assert game.deal("p1", "lagos").waits_on == "HandLimit"


def test_the_runner_goes_anywhere_on_the_grid_from_a_haven_or_centre():
    game = given(city("paris"), perks=["runner"], hand=["lagos-1", "lagos-2"])
    assert game.refused(do.Run("lagos-1", "paris")) == "place.off-the-grid"

    assert game.do(do.Run("lagos-1", "cairo")).me.at == "cairo"
    assert game.refused(do.Run("lagos-2", "london")) == "place.haven-or-centre"
    assert game.apply(fx.SetCentre("cairo")).do(do.Run("lagos-2", "london")).me.hand == ()


def test_a_perk_under_a_scar_does_nothing():
    game = given(job="radio-operator", carried=1)

    game.apply(fx.GivePerk("clouded-sight", over="radio-operator"))

    assert game.refused(do.Transfer("p2", 1)) == "player.not-here"


def test_a_scar_makes_recon_cost_another_card():
    hand = ["london"] * 4
    game = given(perks=["clouded-sight"], at="washington", centres=["washington"], hand=hand)

    assert game.refused(do.Recon(1, game.me.hand[:3])) == "pay.count"
    assert game.do(do.Recon(1, game.me.hand)).state.packages == (1,)


def test_a_scar_costs_an_action_after_starting_on_plague():
    game = given(perks=["short-of-breath"], plague={"haven-n": 1}).pass_turn().pass_turn()

    assert game.report("blank").state.actions_left == 3


def test_a_scar_holds_back_the_last_two_cubes():
    game = given(perks=["rainy-day-habit"], carried=3)

    assert game.refused(do.Deliver(2)) == "deliver.held-back"
    assert game.do(do.Deliver(1)).me.carried == 2


def test_a_scar_spills_the_carried_cubes_in_anyones_epidemic():
    game = given(fx.ShiftCarried(2, "p2"), perks=["frayed-nerves"], carried=3).pass_turn()

    game.draw("epidemic", "lagos")

    assert [seat.carried for seat in game.state.players.values()] == [0, 2]


def test_a_scar_makes_leaving_an_unsupplied_city_cost_a_card():
    game = given(perks=["heavy-conscience"], at="cairo", hand=["lagos-1"], supplies={"tripoli": 1})
    assert game.refused(do.Sail("lagos-1")) == "move.cannot-pay-toll"

    game.do(do.Drive("istanbul"), do.Discard("lagos-1"))

    assert game.refused(do.Drive("cairo")) == "move.cannot-pay-toll"
    game.apply(fx.MovePawn("tripoli")).do(do.Drive("haven-m"), do.Drive("london"))
    assert game.waits_on == "Act"


def test_a_scar_binds_whoever_carries_cubes_to_an_unsupplied_haven():
    game = given(perks=["home-first"], carried=2)

    assert game.refused(do.Drive("london")) == "move.bound-to-haven"
    assert game.do(do.Deliver(1), do.Drive("london")).me.at == "london"


@pytest.mark.parametrize(("hand", "owed"), [([], True), (["london"], False)])
def test_a_scar_makes_ending_the_turn_with_an_even_hand_cost_a_card(hand, owed):
    game = given(perks=["odd-ritual"], hand=hand).draw("lagos", "lagos", "cairo", "tripoli")

    assert (game.waits_on == "Toll") == owed


def test_the_end_of_turn_toll_is_waived_with_an_empty_hand():
    game = given(fx.ForgetPiles(5), fx.QuietNight(), perks=["odd-ritual"])

    assert game.draw("epidemic", "epidemic", "lagos", "cairo").state.active == "p2"


def test_stickers_make_a_city_card_worth_two_or_three_but_nobody_overpays_needlessly():
    game = given(
        fx.PutSticker(card="cairo-1", sticker="foundations"),
        fx.PutSticker(card="cairo-2", sticker="infrastructure"),
        fx.PutSticker(card="cairo-3", sticker="infrastructure"),
        at="cairo",
        hand=["cairo"] * 4,
    )

    assert game.refused(do.Build(("cairo-2", "cairo-4"))) == "build.too-few-cards"
    assert game.refused(do.Build(("cairo-1", "cairo-2", "cairo-4"))) == "build.overpaid"
    assert game.fork().do(do.Build(("cairo-1", "cairo-2"))).state.centres == ("cairo",)
    assert game.do(do.Build(("cairo-2", "cairo-3"))).state.centres == ("cairo",)


WELL_STOCKED = fx.PutSticker(card="lagos-infection-3", sticker="well-stocked")


@pytest.mark.parametrize(("before", "after"), [(2, 2), (1, 0)])
def test_well_stocked_takes_nothing_from_a_city_with_two_cubes(before, after):
    game = given(WELL_STOCKED, supplies={"lagos": before})
    infected = game.fork().draw("cairo", "cairo", "lagos-infection-3")
    struck = game.draw("cairo", "epidemic", "lagos-infection-3")

    assert infected.state.supplies.get("lagos", 0) == struck.state.supplies.get("lagos", 0) == after


def test_well_stocked_holds_in_setup_too():
    reveal = ["lagos-infection-3" if place == "lagos" else place for place in CITIES]

    assert new_box().apply(WELL_STOCKED).set_up(reveal=reveal).state.supplies["lagos"] == 4


def test_lockdown_lets_anyone_pay_a_card_to_destroy_it_while_it_is_discarded():
    cards = ("lagos-infection-1", "lagos-infection-2")
    game = given(*(fx.PutSticker(card=id, sticker="lockdown") for id in cards), bia_hand=["cairo"])
    assert game.refused(do.LockDown(cards[1], "cairo-1")) == "lock-down.needs-sticker"
    assert game.refused(do.LockDown("cairo-infection-1", "cairo-1")) == "lock-down.needs-sticker"

    game.do(do.LockDown(cards[0], "cairo-1"))

    assert (game.zone(cards[0]), game.zone("cairo-1")) == ("destroyed", "player_discard")
    assert game.state.actions_left == 4


def test_a_turn_can_pause_for_a_lockdown_when_no_event_is_left():
    no_events = fx.MoveCards(kind="event", count=4, to="box")
    game = given(no_events, fx.PutSticker(card="lagos-infection-2", sticker="lockdown"))

    assert do.EndActions(through=False) in game.listed(do.EndActions)
