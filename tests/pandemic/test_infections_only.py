"""Games of which only the infection cards are recorded, and looking ahead in the deck."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from domain.core.chance import Chance
from domain.core.commands import Report
from domain.core.decide import decide, offer
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import Rule
from domain.pandemic.events.cards import InfectionDrawn
from domain.pandemic.game import PANDEMIC
from domain.pandemic.rules.infection import is_replaced
from projections.lens import OddsAsked
from tests.pandemic.table import CITIES, given, new_box
from tests.pandemic.test_odds import FEW, exact, of, small_deck, spread

SAFE = ("other", "other")


def started(game=None, **figures):
    return (game or new_box()).do(do.StartGame(2, detail="infections", **figures)).report(*CITIES)


def awaiting(game):
    one = game.look("board").awaiting
    return one and (one.deck, one.player_cards, one.drained, one.then, one.infections)


def ahead(game, cards):
    return game.lens.odds(game.frame, game.lens.translator("en"), OddsAsked(cards)).ahead


def test_a_game_needs_no_characters_stocking_or_hands():
    game = started(player_cards=40, epidemics=5)
    assert game.look("odds").draw.any_epidemic.fraction == "2/9"
    assert [move.label for move in game.moves().items if move.group == "report"] == [
        "Other",
        "Epidemic",
    ]

    game.report(*SAFE, "lagos", "cairo").report("Outra", "Epidemic", "london", "london", "lagos")

    board = game.look("board")
    assert (board.turn, board.player_deck, board.epidemics_left) == (3, 41, 4)
    assert [layer.size for layer in game.look("odds").layers] == [10, 15]
    assert game.look("odds").player_cards is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_deck_is_as_large_as_one_that_is_dealt(players):
    dealt = new_box().set_up(players, detail="cards")

    counted = new_box().do(do.StartGame(players, detail="infections"))

    assert counted.state.piles == dealt.state.piles
    assert new_box().look("board").next_deck.player_cards[str(players)] == len(
        dealt.state.player_deck
    )


def test_a_deck_whose_size_nobody_gave_is_called_a_guess_until_it_is_counted():
    def is_guess(game):
        return "guess" in " ".join(game.look("odds").notes)

    joined = new_box().do(do.Join(6))
    assert not joined.look("board").next_deck.known
    assert not is_guess(started(joined.fork(), player_cards=50))
    game = started(joined)
    assert is_guess(game)

    game.apply(fx.ForgetPiles(3, cards=27))

    assert (is_guess(game), game.look("board").player_deck) == (False, 30)
    assert game.apply(fx.ForgetPiles(4)).look("board").player_deck == 31


def test_what_makes_no_sense_without_player_cards_is_refused():
    game = started()

    assert game.refused(Report(("lagos",))) == "report.other-or-epidemic"
    assert game.cannot(fx.MoveCards(card="lagos-1", to="hand")) == "effect.no-player-cards"
    assert new_box().refused(do.StartGame(2)) == "command.not-now"
    assert new_box().refused(do.StartGame(2, False, "cards", 40)) == "start.cards-are-counted"
    assert new_box().refused(do.StartGame(2, False, "infections", -1)) == "effect.out-of-range"
    assert given().draw().refused(Report(("other",))) == "name.unknown"


def test_characters_can_be_made_after_such_a_game_but_the_campaign_is_not_joined_again():
    game = started().do(do.RecordResult("won", {"lagos": 1})).finish()
    assert (game.look("board").phase, game.population("lagos")) == ("between_games", 2)
    assert game.refused(do.Join(1)) == "command.not-now"

    assert game.set_up().state.game == "february-early"


def test_the_game_asks_for_its_result_when_the_deck_runs_out():
    game = started(player_cards=3, epidemics=0).report(*SAFE, "lagos", "cairo")

    assert (game.waits_on, awaiting(game)) == ("Reckon", None)


def test_the_board_says_which_cards_come_next():
    game = started()
    assert awaiting(game) == ("player", 2, 0, "infection_top", 2)
    assert awaiting(game.fork().apply(fx.QuietNight())) == ("player", 4, 0, "infection_top", 2)
    assert awaiting(game.report("epidemic")) == ("player", 1, 0, "infection_bottom", 1)
    assert awaiting(game.report("other")) == ("infection_bottom", 0, 0, "infection_bottom", 1)
    assert awaiting(game.report("lagos", "lagos")) == ("infection_top", 0, 0, "infection_top", 1)

    draining = started(new_box().apply(Rule("deck_drain", amount=1)))
    assert awaiting(draining.report(*SAFE, *FEW[:2])) == ("player", 3, 1, "infection_top", 2)
    assert awaiting(given()) is None


def test_the_odds_say_which_player_cards_are_left():
    game = given(fx.MoveCards(kind="city", city="cairo", count=4, to="player_discard"))

    left = game.draw("lagos").look("odds").player_cards

    assert (of(left.cities, "lagos").count, of(left.cities, "cairo").count) == (3, 0)
    assert {one.id: one.count for one in left.colours} == {"black": 8, "blue": 12, "yellow": 11}
    assert (of(left.others, "produce").count, of(left.others, "airlift").count) == (8, 1)


def test_nine_cards_ahead_of_a_new_deck_are_its_setup():
    assert of(ahead(new_box(), 9).cities, "lagos").escapes.fraction == "272/975"
    assert spread(of(ahead(new_box(), 54).cities, "lagos").hits) == {6: 1}


def cities_drawn(game, state, cards):
    """Every way in which the engine can draw so many cards, with no new Epidemic."""
    if not cards:
        return {(): Fraction(1)}
    chances = offer(PANDEMIC, game.pack, state, "reported", Chance()).chances
    if "other" in chances:
        chances = {"other": 1}
    found = Counter()
    for card, chance in chances.items():
        decision = decide(PANDEMIC, game.pack, state, Report((card,)), Chance())
        drawn = [
            state.cards[event.card]
            for event in decision.events
            if isinstance(event, InfectionDrawn) and event.cause != "epidemic"
        ]
        now = [one.city for one in drawn if one.city and not is_replaced(state, one)]
        for later, onward in cities_drawn(game, decision.state, cards - len(now)).items():
            found[tuple(sorted((*now, *later)))] += chance * onward
    return found


@pytest.mark.parametrize("seed", range(25))
def test_the_odds_ahead_equal_brute_force(seed):
    luck = random.Random(seed)
    game = small_deck(luck).end("lost").finish().apply(fx.AddCards("infection", 1, "cairo"))
    game.do(do.StartGame(2, detail="infections", player_cards=60, epidemics=2))
    for _ in range(luck.randint(0, 9)):
        reports = game.listed(Report)
        game.do(luck.choice(reports))
    cards = luck.randint(1, 4)

    found = cities_drawn(game, game.state, cards)

    for id in FEW:
        city, hits = of(ahead(game, cards).cities, id), Counter()
        for future, chance in found.items():
            hits[future.count(id)] += chance
        assert spread(city.hits) == hits
        assert exact(city.expected_hits) == sum(count * chance for count, chance in hits.items())
