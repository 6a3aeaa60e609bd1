"""The starting components, the making of characters, and setup."""

from collections import Counter

import pytest
from msgspec.structs import replace

from domain.core.words import verbatim
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import EventCard, Rule
from domain.pandemic.events.cards import InfectionDrawn
from tests.pandemic.table import ANA, BIA, CITIES, HAVENS, NAME, city, new_box


def piles(game):
    return [pile.size for pile in game.state.piles]


def to_the_last_turn(game):
    """Play turns in which nothing is done and no city is infected, until the game ends."""
    while game.state.in_play:
        if game.waits_on == "Act":
            game.apply(fx.QuietNight()).do(do.EndActions(through=True))
        else:
            game.pick()
    return game


def test_the_box_holds_the_starting_map_and_cards():
    state = new_box().state

    assert set(state.chart.grid) == {*CITIES, *HAVENS}
    assert all(place.port and place.population == 3 for place in state.places.values())
    assert [link.by for link in state.links] == ["sea"] * 17
    kinds = Counter(card.kind for card in state.cards.values())
    assert kinds == {"city": 36, "infection": 27, "produce": 8, "event": 4}
    assert Counter(card.boxes for card in state.cards.values() if card.boxes) == {1: 3, 2: 3, 3: 2}


def test_five_characters_are_made_each_with_a_different_job_and_a_haven_for_a_home():
    game = new_box()
    first, *others = game.listed(do.CreateCharacters)[0].characters

    def team(**changes):
        return do.CreateCharacters((replace(first, **changes), *others))

    assert game.refused(do.CreateCharacters(tuple(others))) == "characters.count"
    assert game.refused(team(job=others[0].job)) == "characters.different-jobs"
    assert game.refused(team(job="architect")) == "characters.different-jobs"
    assert game.refused(team(home="lagos")) == "characters.home"
    assert game.refused(team(name=" ")) == "characters.name"
    assert game.refused(team(age=-1)) == "characters.age"
    game.do(replace(team(name="Zé"), havens={"haven-n": "Aurora"}))
    assert game.state.characters[ANA].name == verbatim("Zé")
    assert game.state.places["haven-n"].name == verbatim("Aurora")


@pytest.mark.parametrize("players", [1, 5])
def test_a_game_seats_two_to_four(players):
    assert new_box().pick().refused(do.StartGame(players)) == "start.players"


def test_two_players_are_dealt_four_cards_each():
    game = new_box().set_up(2)

    assert [len(seat.hand) for seat in game.state.players.values()] == [4, 4]


def test_four_players_leave_five_piles_of_nine_and_turn_23_finds_one_card():
    game = new_box().set_up(4)
    assert [len(seat.hand) for seat in game.state.players.values()] == [2, 2, 2, 2]
    assert piles(game) == [9, 9, 9, 9, 9]

    to_the_last_turn(game)

    assert (game.verdict, game.state.turn, piles(game)) == (("lost", "player_deck"), 23, [1])


def test_three_players_empty_the_deck_safely_on_turn_22_and_lose_on_turn_23():
    game = new_box().set_up(3)
    assert piles(game) == [9, 9, 9, 9, 8]

    to_the_last_turn(game)

    assert (game.verdict, game.state.turn, piles(game)) == (("lost", "player_deck"), 23, [])


def test_the_nine_setup_cards_take_supplies_or_bring_plague():
    game = new_box().pick().do(do.StartGame(2))
    game.do(do.StockGrid(dict.fromkeys(CITIES + HAVENS, 3) | {"lagos": 2, "cairo": 4}))
    others = ["london", "tripoli", "istanbul", "new-york"]

    state = game.report(*["lagos"] * 3, *["cairo"] * 2, *others).state

    assert ("lagos" in state.supplies, state.plague) == (False, {"lagos": 1})
    assert [state.supplies[place] for place in ["cairo", *others]] == [2] * 5
    assert (state.stockpile, state.incidents) == (8, 1)
    assert (len(state.infection_deck), len(state.infection_discard)) == (18, 9)


def test_every_cube_must_be_placed_on_the_grid():
    game = new_box().pick().apply(city("paris")).do(do.StartGame(2))

    assert game.refused(do.StockGrid({"lagos": 35})) == "stock.every-cube"
    assert game.refused(do.StockGrid({"lagos": 37, "cairo": -1})) == "cubes.negative"
    assert game.refused(do.StockGrid({"paris": 36})) == "place.off-the-grid"
    assert game.do(do.StockGrid({"haven-n": 36, "lagos": 0})).state.stockpile == 0


def test_december_with_no_bonus_is_lost_in_setup_and_the_updates_still_run():
    game = new_box().do(do.Join(12)).pick().do(do.StartGame(2))

    game.report(*CITIES[:8])

    assert game.verdict == ("lost", "incidents")
    assert len(game.happened(InfectionDrawn)) == 8
    assert [game.population(place) for place in CITIES] == [2] * 8 + [3]
    assert game.waits_on == "Spend"


@pytest.mark.parametrize("month", range(1, 13))
def test_each_month_has_its_stockpile_and_its_objectives(month):
    cubes = [36, 33, 30, 27, 24, 21, 18, 15, 12, 8, 4, 0][month - 1]
    objectives = [2, 2, 3, 3, 3, 3, 3, 3, 3, 2, 1, 1][month - 1]

    board = new_box().do(do.Join(month)).pick().do(do.StartGame(2)).look("board")

    assert (board.stockpile, board.reserve) == (cubes, 36 - cubes)
    assert board.objectives_needed == objectives


def at_the_rationing(*effects):
    return new_box().pick().apply(*effects).do(do.StartGame(2)).pick().report(*CITIES)


def events_in_the_deck(game):
    return {id for id in game.state.player_deck if game.state.cards[id].event}


def test_the_team_picks_its_rationed_events_and_unrationed_ones_are_not_counted():
    game = at_the_rationing(fx.ShiftRationing(to=2), EventCard("gift", NAME, rationed=False))

    assert game.refused(do.RationEvents(("airlift-1",))) == "ration.level"
    assert game.refused(do.RationEvents(("airlift-1", "gift-1"))) == "ration.level"
    game.do(do.RationEvents(("airlift-1", "team-bravo-1")))
    assert events_in_the_deck(game) == {"airlift-1", "team-bravo-1", "gift-1"}


@pytest.mark.parametrize(("level", "events"), [(0, 0), (4, 4), (10, 4)])
def test_rationing_asks_nothing_when_there_is_no_choice(level, events):
    game = at_the_rationing(fx.ShiftRationing(to=level))

    assert (game.waits_on, len(events_in_the_deck(game))) == ("Deal", events)


def test_a_card_that_strikes_when_drawn_is_neither_rationed_nor_dealt():
    game = at_the_rationing(EventCard("storm", NAME, timing="when_drawn"))
    assert game.waits_on == "Deal"
    assert "storm-1" not in game.state.player_deck

    game.report(*["lagos"] * 4, *["cairo"] * 4)

    assert "storm-1" in game.state.player_deck


def test_a_city_off_the_grid_gives_no_cards_to_either_deck():
    game = new_box().apply(city("paris")).set_up()

    assert {game.zone(card) for card in ("paris-1", "paris-infection-1")} == {"box"}


def test_each_player_takes_a_different_character_who_starts_at_home():
    game = at_the_rationing(fx.ShiftRationing(to=4)).report(*["lagos"] * 4, *["cairo"] * 4)
    assert game.refused(do.TakeWorker("haven-n")) == "seat.characters-first"

    game.do(do.TakeCharacter(BIA))
    assert game.refused(do.TakeCharacter(BIA)) == "seat.not-free"
    game.do(do.TakeCharacter(ANA)).report("Ana")

    assert [seat.at for seat in game.state.players.values()] == ["haven-s", "haven-n"]
    assert game.state.active == "p2"


@pytest.mark.parametrize(
    ("cards", "epidemics"),
    [(36, 5), (37, 6), (44, 6), (45, 7), (51, 7), (52, 8), (57, 8), (58, 9), (62, 9), (63, 10)],
)
def test_epidemics_scale_with_the_city_cards_once_the_rule_is_on(cards, epidemics):
    game = new_box().apply(*[fx.AddCards("city", cards - 36, "lagos")] * (cards > 36))

    assert len(game.fork().set_up().state.piles) == 5
    assert len(game.apply(Rule("scaling_epidemics")).set_up().state.piles) == epidemics
