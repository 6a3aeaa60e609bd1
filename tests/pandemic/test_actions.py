"""The actions and free actions that every character has."""

from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import Link, Rule
from tests.pandemic.table import CITIES, city, given, linked_city

ONE_BOX, TWO_BOXES = "produce-1", "produce-4"
BLACK = ["cairo", "cairo", "tripoli", "tripoli", "istanbul"]


def test_a_turn_has_four_actions_and_any_number_of_free_ones():
    game = given(supplies={"istanbul": 2})
    game.do(*map(do.Drive, ["haven-m", "tripoli"]))
    assert game.refused(do.Drive("istanbul")) == "drive.no-link"

    game.do(*map(do.Drive, ["cairo", "istanbul"]))

    assert game.refused(do.Drive("haven-m")) == "action.none-left"
    assert game.do(do.PickUp(1), do.PickUp(1)).me.carried == 2


def test_unused_actions_are_lost_and_turns_go_round_the_table():
    game, order = given(players=3), []
    for _ in range(4):
        order.append((game.state.active, game.state.actions_left))
        game.pass_turn()

    assert order == [("p1", 4), ("p2", 4), ("p3", 4), ("p1", 4)]


def test_no_action_can_be_taken_once_the_draw_has_begun():
    assert given().draw().refused(do.Drive("london")) == "command.not-now"


def test_sailing_spends_the_destinations_card_and_chartering_the_origins():
    game = given(at="london", hand=["london", "cairo"])
    london, cairo = game.held("london", "cairo")
    assert game.refused(do.Sail(london)) == "move.already-there"
    assert game.refused(do.Charter(cairo, "lagos")) == "charter.card-of-this-city"

    sailed = game.fork().do(do.Sail(cairo))
    game.do(do.Charter(london, "haven-s"))

    assert (sailed.me.at, sailed.state.player_discard) == ("cairo", (cairo,))
    assert (game.me.at, game.state.player_discard) == ("haven-s", (london,))
    assert game.refused(do.Charter(cairo, "lagos")) == "charter.card-of-this-city"


def test_a_sea_route_has_sea_links_only():
    game = given(*linked_city("paris", port=True), at="london", hand=["paris", "london"])
    paris, london = game.held("paris", "london")

    assert game.refused(do.Sail(paris)) == "move.no-sea-route"
    assert game.refused(do.Charter(london, "paris")) == "move.no-sea-route"
    assert game.refused(do.Sail("lagos-1")) == "card.not-in-hand"
    assert game.do(do.Drive("paris")).me.at == "paris"


def test_cubes_are_made_picked_up_and_delivered():
    game = given(at="haven-s", supplies={"haven-s": 3}, stockpile=1)

    game.do(do.MakeSupplies(), do.PickUp(3), do.Drive("lagos"), do.Deliver(4))

    assert game.state.supplies == {"lagos": 4}
    assert (game.state.stockpile, game.state.actions_left) == (0, 1)
    assert game.refused(do.MakeSupplies()) == "stockpile.empty"


def test_only_cubes_that_are_there_can_be_moved():
    game = given(carried=2, supplies={"haven-n": 1})

    assert game.refused(do.Deliver(3)) == "deliver.only-what-you-carry"
    assert game.refused(do.Deliver(0)) == "cubes.at-least-one"
    assert game.refused(do.Deliver(1, "london")) == "deliver.out-of-reach"
    assert game.refused(do.PickUp(2)) == "pick-up.only-what-is-there"


def test_cubes_pass_either_way_between_players_who_stand_together():
    game = given(carried=3)
    assert game.refused(do.Transfer("p2", 1)) == "player.not-here"
    assert game.refused(do.Transfer("p1", 1)) == "player.yourself"

    game.do(do.Drive("haven-s"), do.Transfer("p2", 3), do.Transfer("p2", 1, take=True))

    assert (game.me.carried, game.bia.carried, game.state.actions_left) == (1, 2, 3)
    assert game.refused(do.Transfer("p2", 3, take=True)) == "transfer.only-what-is-carried"


def test_local_production_tops_up_a_haven_and_marks_nothing():
    game = given(hand=[ONE_BOX], supplies={"haven-n": 1}, stockpile=5)
    in_london = game.fork().do(do.Drive("london"))

    game.do(do.Produce(ONE_BOX))

    assert (game.state.supplies, game.state.stockpile) == ({"haven-n": 3}, 3)
    assert (game.zone(ONE_BOX), game.state.cards[ONE_BOX].marks) == ("player_discard", 0)
    assert in_london.refused(do.Produce(ONE_BOX)) == "place.haven-or-centre"


def test_a_production_that_would_place_no_cube_is_refused():
    full = given(hand=[ONE_BOX, "lagos-1"], supplies={"haven-n": 3})

    assert full.refused(do.Produce(ONE_BOX)) == "produce.nothing-to-top-up"
    assert full.refused(do.Produce("lagos-1")) == "produce.wrong-card"
    assert given(hand=[ONE_BOX], stockpile=0).refused(do.Produce(ONE_BOX)) == "stockpile.empty"


def producing(stockpile):
    supplies = {"haven-m": 1, "haven-s": 5}
    return given(
        hand=[ONE_BOX, TWO_BOXES], supplies=supplies, centres=["london"], stockpile=stockpile
    )


def test_system_wide_production_tops_up_every_haven_and_centre_and_marks_a_box():
    game = producing(10).do(do.Produce(ONE_BOX, system_wide=True))
    other = producing(10).do(do.Produce(TWO_BOXES, system_wide=True))

    assert game.state.supplies == {"haven-n": 3, "haven-m": 3, "haven-s": 5, "london": 3}
    assert (game.state.stockpile, game.zone(ONE_BOX)) == (2, "destroyed")
    assert (other.zone(TWO_BOXES), other.state.cards[TWO_BOXES].marks) == ("player_discard", 1)


def test_a_short_stockpile_is_all_placed_where_the_player_says():
    game = producing(4)

    assert game.refused(do.Produce(ONE_BOX, True, {"london": 4})) == "produce.above-population"
    assert game.refused(do.Produce(ONE_BOX, True, {"london": 3})) == "produce.place-every-cube"
    assert game.refused(do.Produce(ONE_BOX, True)) == "produce.place-every-cube"
    game.do(do.Produce(ONE_BOX, True, {"london": 3, "haven-n": 1}))
    assert game.state.supplies == {"haven-n": 1, "haven-m": 1, "haven-s": 5, "london": 3}


def test_a_shared_card_must_be_the_citys_and_the_hand_limit_holds_at_once():
    game = given(at="lagos", bia_at="lagos", hand=["lagos", "london"], bia_hand=BLACK + BLACK[1:3])
    lagos, london = game.held("lagos", "london")
    assert game.refused(do.Share(london, "p2")) == "share.card-of-this-city"

    game.do(do.Share(lagos, "p2"))

    assert (game.moves().player, game.refused(do.MakeSupplies())) == ("p2", "command.not-now")
    assert game.refused(do.Discard(london)) == "discard.not-owed"
    game.do(do.Discard("cairo-1"), do.Share(lagos, "p2"))
    assert (game.cities_of(game.me.hand), game.state.actions_left) == (["lagos", "london"], 2)


def test_nothing_can_be_shared_at_a_haven_or_from_afar():
    together = given(bia_at="haven-n", hand=["lagos-1"])
    apart = given(at="lagos", hand=["lagos-1"])

    assert together.refused(do.Share("lagos-1", "p2")) == "share.card-of-this-city"
    assert apart.refused(do.Share("lagos-1", "p2")) == "player.not-here"


def test_five_cards_of_the_citys_colour_build_a_centre():
    game = given(at="cairo", hand=[*BLACK, "london", "istanbul"])

    assert game.refused(do.Build(game.held(*BLACK[:4], "london"))) == "pay.wrong-card"
    assert game.refused(do.Build(game.held(*BLACK[:4]))) == "build.too-few-cards"
    assert game.refused(do.Build(game.held(*BLACK, "istanbul"))) == "build.overpaid"
    assert game.refused(do.Build(game.held("cairo") * 5)) == "card.named-twice"
    game.do(do.Build(game.held(*BLACK)))
    assert (game.state.centres, game.cities_of(game.me.hand)) == (
        ("cairo",),
        ["istanbul", "london"],
    )
    assert game.refused(do.Build(())) == "build.already-there"
    assert given().refused(do.Build(())) == "build.cities-only"


def test_with_all_nine_centres_in_use_one_is_moved():
    game = given(*linked_city("paris"), at="cairo", hand=BLACK, centres=[*CITIES[:8], "paris"])
    cards = game.held(*BLACK)

    assert game.refused(do.Build(cards)) == "build.move-a-centre"
    assert set(game.do(do.Build(cards, move="paris")).state.centres) == set(CITIES)


def test_recon_pays_the_sites_cards_and_opens_its_package_once():
    game = given(at="washington", hand=["london"] * 4)
    three = do.Recon(1, game.held(*["london"] * 3))
    assert game.refused(three) == "recon.needs-centre"
    game.apply(fx.SetCentre("washington"))
    assert game.refused(do.Recon(1, game.me.hand)) == "pay.count"
    assert game.refused(do.Recon(2, three.cards)) == "recon.no-site"

    game.do(three)

    assert (game.state.packages, len(game.me.hand), game.state.actions_left) == ((1,), 1, 3)
    assert game.refused(three) == "package.already-open"


def test_a_site_that_wants_different_cards_takes_no_two_of_one_city():
    hand = ["london", "london", "new-york", "washington"]
    game = given(at="london", centres=["london"], hand=hand)

    assert game.refused(do.Recon(4, game.me.hand)) == "pay.different-cities"


def test_a_land_link_brings_a_citys_cards_for_the_next_game():
    game = given(city("paris"), at="london", carried=2, stockpile=10)
    assert game.refused(do.BuildLink("paris", "land")) == "action.needs-rule"
    before = game.apply(Rule("land_links", amount=2)).state
    assert game.refused(do.BuildLink("haven-s", "land")) == "link.cities-only"

    state = game.do(do.BuildLink("paris", "land")).state

    assert (state.stockpile, state.actions_left, "paris" in state.chart.grid) == (12, 3, True)
    assert game.cities_of(state.player_discard) == game.cities_of(state.game_end) == ["paris"] * 2
    assert (state.player_deck, state.infection_deck) == (before.player_deck, before.infection_deck)
    assert game.refused(do.BuildLink("cairo", "land")) == "cubes.not-carried"
    game.end("lost").finish().set_up()
    assert (game.zone("paris-1"), game.zone("paris-infection-1")) == (
        "player_deck",
        "infection_deck",
    )


def test_a_sea_link_joins_two_ports_havens_included():
    game = given(city("paris"), city("dakar", port=True), Rule("sea_links", amount=2), carried=4)

    assert game.refused(do.BuildLink("paris", "sea")) == "link.ports-only"
    assert game.refused(do.BuildLink("london", "sea")) == "link.already-there"
    assert game.do(do.BuildLink("dakar", "sea")).state.links[-1] == Link("haven-n", "dakar", "sea")
