"""The draw, Epidemics, infection and outbreaks."""

from domain.core.commands import Report
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import Rule
from domain.pandemic.events.board import BrokeOut
from tests.pandemic.table import CITIES, given, new_box

SAFE = ("london", "london")
FORSAKEN_LAGOS = (Rule("forsaken_cities"), fx.ShiftPopulation("lagos", to=0))


def infection_cards(count, zone, to):
    return fx.MoveCards(count=count, zone=zone, to=to)


def test_an_epidemic_increases_infects_and_intensifies():
    game = given(fx.ShiftRate(2), supplies={"cairo": 4}, carried=1, at="cairo", stockpile=0)

    state = game.draw("epidemic", "london", "cairo").state

    assert (state.infection_rate, state.supplies, state.stockpile) == (3, {}, 4)
    assert (state.incidents, state.me.carried, len(state.me.hand)) == (0, 1, 1)
    assert state.infection_discard == ()
    assert game.cities_of(state.infection_deck.layers[0]) == sorted([*CITIES, "cairo"])


def test_two_epidemics_resolve_one_after_the_other():
    game = given(
        fx.ForgetPiles(5),
        infection_cards(9, "infection_discard", "infection_deck"),
        supplies={"lagos": 2, "london": 3},
    )

    game.draw("epidemic", "epidemic", "lagos", "london")
    assert (game.state.supplies, game.state.rate_space, game.state.infection_rate) == ({}, 2, 2)
    assert game.refused(Report(("lagos",))) == "report.all-elsewhere"
    game.report("london", "lagos")

    assert (game.state.plague, game.state.incidents) == ({"london": 1, "lagos": 1}, 2)


def test_the_epidemic_comes_before_the_hand_limit_and_that_before_infection():
    game = given(hand=["cairo"] * 4 + ["lagos"] * 2 + ["produce-1"])

    game.draw("epidemic", "tripoli")
    assert game.waits_on == "Strike"
    game.report("lagos")
    assert game.waits_on == "HandLimit"
    game.do(do.Discard("produce-1"))

    assert (game.waits_on, game.state.supplies) == ("Infect", {})


def test_the_rate_marker_stays_on_the_last_space():
    game = given(fx.ShiftRate(7)).draw("epidemic", "london", "lagos")

    assert (game.state.rate_space, game.state.infection_rate) == (7, 5)


def test_a_hit_takes_a_supply_or_else_brings_plague_and_an_incident():
    state = given(supplies={"london": 1}).draw(*SAFE, "london", "london").state

    assert (state.supplies, state.plague, state.incidents) == ({}, {"london": 1}, 1)


def test_supplies_are_checked_before_an_outbreak():
    game = given(supplies={"cairo": 1}, plague={"cairo": 3}).draw(*SAFE, "cairo")

    assert (game.state.supplies, game.state.plague) == ({}, {"cairo": 3})
    assert not game.happened(BrokeOut)


def test_an_outbreak_hits_each_neighbour():
    game = given(plague={"cairo": 3}, supplies={"tripoli": 2}, incidents=3).draw(*SAFE, "cairo")

    assert (game.state.supplies, game.state.plague) == ({"tripoli": 1}, {"cairo": 3, "istanbul": 1})
    assert game.state.incidents == 4


def test_in_a_chain_each_city_breaks_out_once():
    supplies = {"tripoli": 1, "haven-m": 2}
    game = given(plague={"cairo": 3, "istanbul": 3}, supplies=supplies, incidents=6)

    game.draw(*SAFE, "cairo")

    assert [outbreak.place for outbreak in game.happened(BrokeOut)] == ["cairo", "istanbul"]
    assert (game.state.supplies, game.state.incidents) == ({"haven-m": 1}, 6)


def test_the_eighth_incident_loses_at_once():
    game = given(plague={"cairo": 3, "istanbul": 3}, incidents=6).draw(*SAFE, "cairo")

    assert game.state.plague == {"cairo": 3, "istanbul": 3, "tripoli": 1, "haven-m": 1}
    assert (game.verdict, game.state.incidents) == (("lost", "incidents"), 8)
    assert game.refused(Report(("lagos",))) == "report.nothing-owed"


def test_a_haven_with_three_plague_cubes_ignores_a_hit():
    game = given(plague={"tripoli": 3, "haven-m": 3}).draw(*SAFE, "tripoli")

    assert game.state.plague == {"tripoli": 3, "haven-m": 3, "cairo": 1}


def test_an_empty_deck_is_reshuffled_and_the_step_keeps_its_count():
    game = given(fx.ShiftRate(2), infection_cards(17, "infection_deck", "infection_discard"))
    game.apply(fx.ShiftSupplies("every-city", 3))

    state = game.draw(*SAFE, *game.state.infection_deck, "lagos").state

    assert (len(state.infection_deck), len(state.infection_discard), state.rate_space) == (26, 1, 3)
    assert state.active == "p2"
    assert game.draw("cairo", "cairo", "cairo", "cairo").state.active == "p2"
    assert game.report("cairo").state.active == "p1"


def test_an_epidemic_on_an_empty_deck_reshuffles_it_first():
    game = given(infection_cards(18, "infection_deck", "infection_discard"))

    state = game.draw("epidemic", "london", "lagos").state

    assert (state.rate_space, [len(layer) for layer in state.infection_deck.layers]) == (2, [1, 26])


def test_with_no_infection_cards_at_all_the_draw_is_skipped():
    game = given(fx.MoveCards(count=27, to="destroyed")).draw(*SAFE)

    assert (game.state.active, game.state.rate_space) == ("p2", 0)


def test_a_forsaken_citys_card_is_set_aside_and_replaced():
    game = given(*FORSAKEN_LAGOS).draw(*SAFE, "lagos", "cairo", "lagos", "tripoli")

    assert game.state.plague == {"cairo": 1, "tripoli": 1}
    assert game.cities_of(game.state.game_end) == ["lagos", "lagos"]


def test_a_forsaken_citys_card_is_replaced_in_an_epidemic_and_in_setup():
    struck = given(*FORSAKEN_LAGOS, supplies={"cairo": 2}).draw("epidemic", "london", "lagos")
    assert struck.report("cairo").state.supplies == {}

    game = new_box().apply(*FORSAKEN_LAGOS).set_up(reveal=[*CITIES, "cairo"])
    assert (len(game.state.infection_discard), len(game.state.game_end)) == (9, 1)


def test_without_the_rule_a_city_of_no_people_is_hit_like_any_other():
    game = given(fx.ShiftPopulation("lagos", to=0)).draw(*SAFE, "lagos")

    assert game.state.plague == {"lagos": 1}


def test_all_one_can_do_in_a_forsaken_city_is_drive():
    game = given(*FORSAKEN_LAGOS, at="lagos", supplies={"lagos": 1}, hand=["cairo-1"])

    for command in (do.MakeSupplies(), do.PickUp(1), do.Sail("cairo-1")):
        assert game.refused(command) == "action.forsaken-city"
    assert game.do(do.Drive("haven-s")).me.at == "haven-s"
