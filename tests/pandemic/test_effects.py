"""The vocabulary of packs and `apply`: plain effects, named rules, added actions and triggers."""

import pytest
from msgspec.structs import replace

from domain.core.words import verbatim
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import (
    Action,
    Choose,
    Condition,
    Counter,
    If,
    Objective,
    Option,
    Perk,
    Piece,
    Place,
    Rule,
    Site,
    Trigger,
)
from domain.pandemic.rules.conditions import measure
from tests.pandemic.table import ANA, BIA, HAVENS, NAME, given, linked_city, new_box

TALLY, COUNT = Counter("tally", NAME), fx.ShiftCounter("tally", 1)


@pytest.mark.parametrize(
    ("effect", "look", "expected"),
    [
        (fx.Rename("lagos", NAME), lambda state: state.places["lagos"].name, NAME),
        (fx.Unlink("cairo", "tripoli"), lambda s: s.chart.neighbours["cairo"], ("istanbul",)),
        (fx.ShiftPopulation("here", 9), lambda state: state.places["haven-n"].population, 8),
        (fx.ShiftSupplies("every-haven", 1), lambda s: s.supplies, dict.fromkeys(HAVENS, 1)),
        (fx.ShiftSupplies("lagos", 99), lambda state: state.supplies, {"lagos": 36}),
        (fx.ShiftCarried(2, "everyone"), lambda state: state.stockpile, 32),
        (fx.ShiftStockpile(-6), lambda state: (state.stockpile, state.reserve), (30, 6)),
        (fx.ShiftPlague("lagos", 5), lambda s: (s.plague, s.incidents), ({"lagos": 3}, 3)),
        (fx.Hit("haven-m"), lambda state: state.plague, {"haven-m": 1}),
        (fx.ShiftIncidents(8), lambda state: state.verdict.reason, "incidents"),
        (fx.ShiftRate(3), lambda state: state.infection_rate, 3),
        (fx.ShiftActions(-9), lambda state: state.actions_left, 0),
        (fx.ShiftRationing(by=9), lambda state: state.rationing, 10),
        (fx.ShiftFigure("hand_limit", 1), lambda state: state.figures.hand_limit, 8),
        (fx.AddCards("produce", boxes=2, to="hand"), lambda state: state.me.hand, ("produce-9",)),
        (fx.MarkBoxes(card="produce-1"), lambda state: state.destroyed, ("produce-1",)),
        (fx.GivePerk("runner", BIA), lambda state: state.characters[BIA].perks, ("runner",)),
        (fx.RetireObjective("objective-2"), lambda state: "objective-2" in state.objectives, False),
        (fx.OpenPackage(9), lambda state: state.packages, (9,)),
        (fx.EndGame("won"), lambda state: state.verdict.result, "won"),
    ],
)
def test_an_effect_does_as_much_as_the_pieces_allow(effect, look, expected):
    assert look(given().apply(effect).state) == expected


def test_removing_plague_leaves_the_incidents():
    state = given(fx.ShiftPlague("lagos", 2), fx.ShiftPlague("every-plagued", -1)).state

    assert (state.plague, state.incidents) == ({"lagos": 1}, 2)


def test_extra_infection_cards_are_drawn_and_then_the_turn_goes_on():
    game = given(fx.QuietNight()).apply(fx.InfectCities(1)).report("lagos")

    assert (game.state.plague, game.waits_on) == ({"lagos": 1}, "Act")


def test_a_scar_can_be_given_between_games():
    game = new_box().pick().apply(fx.GiveScar(ANA)).do(do.TakeScar("odd-ritual"))

    assert (game.state.characters[ANA].perks, game.waits_on) == (("odd-ritual",), "NextGame")


def test_a_removed_city_takes_its_cards_and_links_with_it_for_good():
    game = given(at="lagos", hand=["lagos-1"], supplies={"lagos": 2}, centres=["lagos"])

    state = game.apply(fx.RemovePlace("lagos")).state

    assert (len(state.destroyed), state.stockpile, state.centres) == (7, 36, ())
    assert (state.me.at in HAVENS, state.chart.neighbours["sao-paulo"]) == (True, ("haven-s",))
    assert game.cannot(fx.MoveCards(card="lagos-1", to="hand")) == "effect.no-such-card"


def test_a_location_can_be_corrected_but_keeps_its_kind_and_its_sea_links():
    game = given()
    lagos = game.state.places["lagos"]

    assert game.cannot(replace(lagos, port=False)) == "link.ports-only"
    assert game.cannot(Place("lagos", NAME, "1, 1", port=True)) == "effect.kind-is-fixed"
    assert game.apply(replace(lagos, at="6, 3")).state.cards == given().state.cards


def test_changing_a_perk_can_put_a_hand_over_the_limit():
    game = given(perks=["record-keeper"], hand=["cairo"] * 4 + ["lagos"] * 4)

    assert game.apply(Perk("record-keeper", "ability", NAME)).waits_on == "HandLimit"


def test_lasting_figures_change_the_next_setup():
    figures = ("stockpile_bonus", "extra_epidemics", "extra_objectives", "extra_units")
    game = new_box().do(do.Join(3, effects=tuple(fx.ShiftFigure(name, 1) for name in figures)))

    board = game.set_up().look("board")

    assert (board.reserve, board.epidemics_left, board.objectives_needed) == (5, 6, 4)
    assert game.end("lost").state.units == 4


def test_a_basic_action_can_be_banned_and_allowed_again():
    game = given(fx.Ban("drive"))

    assert game.refused(do.Drive("london")) == "action.banned"
    assert game.apply(fx.Ban("drive", banned=False)).do(do.Drive("london")).me.at == "london"


def test_a_team_choice_and_a_condition_lead_to_their_effects():
    raid = If((Condition("counter", counter="tally"),), (fx.Hit("lagos"),), (fx.Hit("cairo"),))
    choice = Choose(NAME, (Option("go", NAME, effects=(COUNT,)), Option("stay", verbatim("Stay"))))
    game = given(TALLY).apply(fx.Tell(NAME, NAME), choice, raid)

    assert game.fork().do(do.PickOption("stay")).state.plague == {"cairo": 1}
    assert game.do(do.PickOption("go")).state.plague == {"lagos": 1}
    assert [reading.kind for reading in game.look("legacy").readings] == ["story", "choice"]


def test_an_objective_rewards_only_the_first_time_and_may_then_retire():
    goals = [Objective(id, NAME, once=id == "once", effects=(COUNT,)) for id in ("once", "ever")]
    game = given(TALLY, *goals, fx.CompleteObjective("once"), fx.CompleteObjective("ever"))
    assert (game.state.counts, "once" in game.state.objectives) == ({"tally": 2}, False)

    game.finish().set_up().apply(fx.CompleteObjective("ever"))

    assert game.state.counts == {"tally": 2}


def test_a_site_may_waive_the_centre():
    game = given(Site("haven-n", 9, 1, needs_centre=False), hand=["lagos-1"])

    assert game.do(do.Recon(9, ("lagos-1",))).state.packages == (9,)


def test_a_convoy_brings_a_pawn_along():
    game, drive = given(bia_at="haven-n"), do.Drive("london", bring="p2")

    assert game.refused(drive) == "action.needs-rule"
    assert game.apply(Rule("convoy")).do(drive).bia.at == "london"


def test_a_relay_runs_between_centres():
    game = given(Rule("relay"), at="cairo", centres=["cairo", "lagos"])

    assert game.refused(do.Relay("london")) == "relay.between-centres"
    assert game.do(do.Relay("lagos")).me.at == "lagos"
    assert game.apply(Rule("relay", on=False)).refused(do.Relay("cairo")) == "action.needs-rule"


def test_the_wireless_shares_any_city_card_between_centres():
    game = given(Rule("wireless"), at="cairo", bia_at="lagos", centres=["cairo"], hand=["london-1"])
    share = do.Share("london-1", "p2")

    assert game.refused(share) == "player.not-here"
    assert game.apply(fx.SetCentre("lagos")).do(share).bia.hand == ("london-1",)


def test_an_added_action_is_listed_where_its_place_and_costs_allow():
    dig = Action("dig", NAME, cubes=1, cards=2, colour="local", at="city", effects=(COUNT,))
    game = given(TALLY, dig, hand=["london", "new-york", "cairo"], carried=1)
    assert game.listed(do.TakeAction) == []
    assert game.refused(do.TakeAction(action="dig")) == "action.not-here"

    game.do(do.Drive("london")).do(*game.listed(do.TakeAction))

    assert (game.state.counts, game.state.actions_left, game.me.carried) == ({"tally": 1}, 2, 0)
    assert game.cities_of(game.me.hand) == ["cairo"]
    assert game.apply(fx.RetireAction("dig")).refused(do.TakeAction(action="dig")) == "name.unknown"


@pytest.mark.parametrize(
    ("limit", "next_turn", "next_game"),
    [("per_turn", True, True), ("per_game", False, True), ("uses", False, False)],
)
def test_an_added_action_may_be_limited(limit, next_turn, next_game):
    game = given(Action("dig", NAME, actions=0, **{limit: 1})).do(do.TakeAction(action="dig"))

    assert (game.listed(do.TakeAction), game.state.actions_left) == ([], 4)
    assert bool(game.pass_turn().listed(do.TakeAction)) == next_turn
    assert bool(game.end("lost").finish().set_up().listed(do.TakeAction)) == next_game


def test_an_added_action_may_need_a_perk_a_piece_or_a_condition():
    dig = Action("dig", NAME, perk="runner", piece="pit", when=(Condition("incidents"),))
    game, take = given(Piece("pit", NAME, 1), dig), do.TakeAction(action="dig")

    assert game.refused(take) == "action.condition"
    assert game.apply(fx.ShiftIncidents(1)).refused(take) == "action.needs-perk"
    assert game.apply(fx.GivePerk("runner")).refused(take) == "action.not-here"
    assert game.apply(fx.ShiftPieces("pit", "here", 1)).do(take).state.actions_left == 3


def test_an_added_action_reaches_only_as_far_as_its_aim():
    drop = Action("drop", NAME, aim="adjacent", effects=(fx.ShiftSupplies("target", 1),))
    fetch = Action(
        "fetch", NAME, aim="player_discards", effects=(fx.MoveCards(card="target", to="hand"),)
    )
    game = given(drop, fetch, fx.MoveCards(card="lagos-1", to="player_discard"))
    assert game.refused(do.TakeAction(action="drop", place="cairo")) == "aim.out-of-reach"

    game.do(*game.listed(do.TakeAction))

    assert (sum(game.state.supplies.values()), game.me.hand) == (1, ("lagos-1",))


def test_an_added_purchase_is_offered_at_the_games_end_only():
    farm = Action("farm", NAME, units=2, aim="city", effects=(fx.ShiftPopulation("target", 3),))
    game, buy = given(farm), do.TakeAction(action="farm", place="lagos")
    assert game.refused(buy) == "command.not-now"

    game.end("lost").do(buy)

    assert (game.population("lagos"), game.refused(buy)) == (6, "purchase.too-few-units")


@pytest.mark.parametrize(
    ("occasion", "times"),
    [
        ("month_start", 1),
        ("setup", 2),
        ("turn_start", 3),
        ("turn_end", 1),
        ("arrival", 2),
        ("epidemic", 1),
        ("scratch", 1),
        ("game_end", 1),
        ("always", 2),
    ],
)
def test_a_trigger_goes_off_on_each_of_its_occasions(occasion, times):
    game = new_box().apply(TALLY, Trigger("t", NAME, occasion, once=False, effects=(COUNT,)))

    game.set_up().do(do.Drive("london"), do.Drive("haven-m")).apply(fx.Expose()).report("blank")
    game.draw("epidemic", "lagos", "cairo", "cairo", "london").end("lost").finish().set_up()

    assert game.state.counts == {"tally": times}


def test_a_first_arrival_somewhere_happens_once_and_a_trigger_can_be_retired():
    game = given(TALLY, Trigger("t", NAME, "arrival", place="london", effects=(COUNT,)))
    retired = game.fork().apply(fx.RetireTrigger("t")).do(do.Drive("london"))

    game.do(*map(do.Drive, ["haven-m", "london", "haven-n", "london"]))

    assert (game.state.counts, retired.state.counts) == ({"tally": 1}, {})


@pytest.mark.parametrize(
    ("condition", "count"),
    [
        (Condition("population", colour="blue"), 9),
        (Condition("supplies"), 5),
        (Condition("supplied_cities"), 1),
        (Condition("plague", place="cairo"), 2),
        (Condition("pawns", place="haven-s"), 1),
        (Condition("centres"), 3),
        (Condition("centre_colours"), 2),
        (Condition("centres_built"), 3),
        (Condition("cities"), 10),
        (Condition("cities_joined"), 1),
        (Condition("forsaken_cities"), 1),
        (Condition("deaths"), 1),
        (Condition("packages", package=2), 0),
        (Condition("month"), 1),
    ],
)
def test_conditions_count_the_position(condition, count):
    game = given(
        *linked_city("paris", population=0),
        fx.RetireCharacter("character-5"),
        fx.OpenPackage(1),
        supplies={"lagos": 2, "haven-n": 3},
        plague={"cairo": 2, "lagos": 1},
        centres=["cairo", "tripoli", "london"],
    )

    assert measure(game.state, condition) == count
