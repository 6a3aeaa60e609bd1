"""The starting events, and the moments at which an event may be played."""

import pytest

from domain.core.commands import Resume
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import EventCard
from tests.pandemic.table import CITIES, EVENTS, NAME, city, given

AIRLIFT = do.PlayEvent(card="airlift-1", pawn="p1", place="cairo")
QUIET_NIGHT = do.PlayEvent(card="one-quiet-night-1")
BRAVO = do.PlayEvent(card="team-bravo-1", spread={"lagos": 1, "cairo": 1})
SEVEN = ["cairo"] * 4 + ["lagos"] * 3


def resilient(*cards):
    return do.PlayEvent(card="resilient-population-1", cards=cards)


OPEN_MOMENTS = {
    "before any action": lambda game: game,
    "after the last action": lambda game: game.do(*[do.MakeSupplies()] * 4),
    "before the draw": lambda game: game.draw(),
    "over the hand limit": lambda game: game.deal("p1", *SEVEN).draw("london", "london"),
    "before infection": lambda game: game.draw("london", "london"),
    "between infection cards": lambda game: game.draw("london", "london", "tripoli"),
    "between turns": lambda game: game.draw("london", "london", "tripoli", "istanbul"),
}
CLOSED_MOMENTS = {
    "between the two player cards": lambda game: game.draw("london"),
    "before the epidemic's card": lambda game: game.draw("london", "epidemic"),
    "after the game": lambda game: game.end("lost"),
}
PLAYS = [AIRLIFT, QUIET_NIGHT, BRAVO, resilient("lagos-infection-1")]


@pytest.mark.parametrize("moment", OPEN_MOMENTS)
def test_any_holder_may_play_an_event_for_no_action(moment):
    game = OPEN_MOMENTS[moment](given(bia_hand=EVENTS))

    assert {move.card for move in game.listed(do.PlayEvent)} == {play.card for play in PLAYS}
    for play in PLAYS:
        after = game.fork().do(play)
        assert after.zone(play.card) == "player_discard"
        assert after.state.actions_left == game.state.actions_left


@pytest.mark.parametrize("moment", CLOSED_MOMENTS)
def test_no_event_is_played_while_a_card_is_half_resolved(moment):
    game = CLOSED_MOMENTS[moment](given(bia_hand=EVENTS))

    assert {game.refused(play) for play in PLAYS} == {"event.not-now"}


def test_an_event_may_be_played_between_two_epidemics():
    game = given(fx.ForgetPiles(5), hand=["team-bravo"]).draw("epidemic", "epidemic", "tripoli")

    assert game.state.rate_space == 1
    assert game.do(BRAVO).report("lagos").state.supplies == {"cairo": 1}


def test_playing_an_event_gets_a_hand_down_to_the_limit():
    game = given(hand=[*SEVEN, "airlift"])

    assert (game.waits_on, game.do(AIRLIFT).waits_on) == ("HandLimit", "Act")


def test_only_an_event_in_a_hand_can_be_played():
    game = given(hand=["lagos-1"])

    assert game.refused(AIRLIFT) == "card.not-in-hand"
    assert game.refused(do.PlayEvent(card="lagos-1")) == "event.not-an-event"


def test_an_airlift_takes_one_pawn_to_another_location_of_the_grid():
    game = given(city("paris"), hand=["airlift"])

    def to(place, pawn="p2"):
        return do.PlayEvent(card="airlift-1", pawn=pawn, place=place)

    assert game.refused(to("paris")) == "aim.out-of-reach"
    assert game.refused(to("haven-s")) == "move.already-there"
    assert game.refused(to("cairo", None)) == "aim.missing"
    assert game.do(to("cairo")).bia.at == "cairo"


def test_a_quiet_night_cancels_the_infect_step_but_not_an_epidemic():
    game = given(hand=["one-quiet-night"], supplies={"lagos": 2}).do(QUIET_NIGHT)

    state = game.draw("epidemic", "london", "lagos").state

    assert (state.active, state.supplies, state.plague, state.rate_space) == ("p2", {}, {}, 1)
    assert game.draw("cairo", "cairo").waits_on == "Infect"


def test_a_quiet_night_after_the_first_card_cancels_the_following_step():
    game = given(hand=["one-quiet-night"]).draw("london", "london", "lagos").do(QUIET_NIGHT)

    game.report("cairo").draw("london", "london")

    assert (game.state.plague, game.state.turn) == ({"lagos": 1, "cairo": 1}, 3)


def test_team_bravo_places_one_or_two_stockpile_cubes():
    def spread(**cubes):
        return do.PlayEvent(card="team-bravo-1", spread=cubes)

    game = given(hand=["team-bravo"])
    assert game.refused(spread(lagos=3)) == "aim.how-many"
    for cubes in ({"lagos": 1}, {"lagos": 2}, {"lagos": 1, "cairo": 1}):
        assert game.fork().do(spread(**cubes)).state.supplies == cubes
    assert given(hand=["team-bravo"], stockpile=1).refused(spread(lagos=2)) == "aim.how-many"
    assert given(hand=["team-bravo"], stockpile=0).refused(spread(lagos=1)) == "stockpile.empty"


def test_resilient_population_sets_aside_two_discards_of_one_city():
    game = given(hand=["resilient-population"])
    first, second = "lagos-infection-1", "lagos-infection-2"
    assert game.refused(resilient(first, "cairo-infection-1")) == "aim.one-city"
    assert game.refused(resilient(first, second)) == "card.not-discarded"

    game.draw("london", "london", "lagos").do(resilient(first, second))

    assert game.state.game_end == (first, second)


def test_resilient_population_alone_may_be_played_just_before_intensify():
    game = given(fx.ShiftRate(2), supplies={"cairo": 4}, hand=["airlift"])
    game.draw("epidemic", "resilient population", "cairo")
    assert game.refused(AIRLIFT) == "event.not-now"

    game.do(resilient("cairo-infection-2"))

    assert game.cities_of(game.state.infection_deck.layers[0]) == sorted(CITIES)
    assert (game.state.supplies, game.zone("cairo-infection-2")) == ({}, "game_end")


def test_a_gap_is_passed_by_going_on_or_by_the_next_card():
    game = given(hand=["resilient-population"]).draw("epidemic", "london", "cairo")

    assert game.fork().do(Resume()).state.infection_discard == ()
    assert game.report("lagos").state.plague == {"lagos": 1}


def test_an_unrationed_event_is_destroyed_when_played_but_not_when_discarded():
    gift = EventCard("gift", NAME, rationed=False, effects=(fx.ShiftActions(1),))
    game = given(gift, hand=[*SEVEN, "gift"])

    assert game.fork().do(do.Discard("gift-1")).zone("gift-1") == "player_discard"
    assert game.do(do.PlayEvent(card="gift-1")).zone("gift-1") == "destroyed"
    assert game.state.actions_left == 5


def test_a_card_that_strikes_when_drawn_resolves_by_itself():
    storm = EventCard("storm", NAME, timing="when_drawn", effects=(fx.Hit("cairo"),))
    game = given(storm, fx.MoveCards(card="storm-1", to="player_deck")).draw("storm-1", "london")

    assert (game.state.plague, game.zone("storm-1")) == ({"cairo": 1}, "player_discard")
