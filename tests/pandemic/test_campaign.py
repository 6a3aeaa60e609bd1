"""Winning, the prologue, the game-end updates, the calendar and the score."""

import pytest
from msgspec.structs import replace

from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import Condition, Counter, EventCard, Objective, Trigger
from domain.pandemic.state import PastGame
from tests.pandemic.table import (
    ANA,
    BIA,
    BOX,
    CITIES,
    NAME,
    Table,
    city,
    given,
    linked_city,
    new_box,
)

BLACK = ["cairo", "cairo", "tripoli", "tripoli", "istanbul"]
FIRST, SECOND = fx.CompleteObjective("objective-1"), fx.CompleteObjective("objective-2")


def test_the_months_objectives_win_but_only_with_the_mandatory_one():
    goal = (Condition("supplies", place="london"),)
    game = given(Objective("relief", NAME, goal=goal, mandatory=True), FIRST, SECOND, carried=1)
    assert game.verdict is None

    game.do(do.Drive("london"), do.Deliver(1))

    assert (game.verdict, game.me.hand, game.waits_on) == (("won", "objectives"), (), "Spend")


def test_a_completed_objective_stays_completed_for_that_game_only():
    game = given(Objective("relief", NAME, goal=(Condition("supplies"),)), carried=1)

    game.do(do.Deliver(1), do.PickUp(1))

    assert game.state.completed == ("relief",)
    assert game.apply(FIRST).finish().do(do.StartGame(2)).state.completed == ()


def test_progress_carries_over_on_a_lasting_counter():
    counters = (Counter("kept", NAME), Counter("lost", NAME, lasting=False))
    game = given(*counters, fx.ShiftCounter("kept", 2), fx.ShiftCounter("lost", 2))

    assert game.end("lost").finish().do(do.StartGame(2)).state.counts == {"kept": 2}


def test_three_centres_win_the_prologue_which_has_no_updates():
    game = given(prologue=True, at="cairo", hand=BLACK, centres=["lagos", "london"])

    game.do(do.Build(game.me.hand))

    assert (game.verdict, game.waits_on) == (("won", "objectives"), "NextGame")
    assert (game.population("cairo"), game.state.rationing, game.state.calendar) == (3, 4, ())
    assert game.fork().do(do.StartGame(2, prologue=True)).state.game == "prologue-2"
    assert game.record("lost").finish().refused(do.StartGame(2, True)) == "start.prologue-over"


def test_the_box_prologue_has_no_recon_no_exposure_and_only_local_production():
    game = given(prologue=True, plague={"haven-n": 1}, hand=["produce-1"])

    assert game.refused(do.Recon(1, ())) == "action.not-in-the-prologue"
    assert game.refused(do.Produce("produce-1", True)) == "action.not-in-the-prologue"
    assert game.pass_turn().pass_turn().waits_on == "Act"


def test_whatever_a_prologue_marks_scratches_or_destroys_is_restored():
    game = Table(replace(BOX, figures=replace(BOX.figures, gentle_prologue=False))).pick()
    before = game.apply(EventCard("gift", NAME, rationed=False)).state
    game.set_up(prologue=True).deal("p1", "produce-1", "gift")
    game.do(do.Produce("produce-1", True), do.PlayEvent(card="gift-1"))
    game.apply(fx.Expose()).report("scar").pick().apply(fx.Expose("p2")).report("skull").pick()

    after = game.end("lost").state

    assert (after.characters, after.cards, after.destroyed) == (before.characters, before.cards, ())
    legacy = game.look("legacy")
    assert (legacy.marked, legacy.destroyed, legacy.calendar) == ([], [], [])


def test_after_a_win_centres_add_people_and_plague_takes_them():
    game = given(centres=["london", "cairo"], plague={"cairo": 2, "lagos": 3, "haven-m": 1})

    game.apply(FIRST, SECOND)

    places = ("london", "cairo", "lagos", "haven-m", "haven-n")
    assert [game.population(place) for place in places] == [4, 3, 2, 2, 3]
    assert game.state.units == 4
    state = game.finish().do(do.StartGame(2)).state
    assert (state.game, state.stockpile, state.rationing) == ("february-early", 33, 2)
    assert (state.plague, state.centres, state.incidents) == ({}, (), 0)


def test_population_stays_between_0_and_8():
    game = new_box().apply(fx.ShiftPopulation("lagos", to=0), fx.ShiftPopulation("cairo", to=8))

    game.record("lost", plague={"lagos": 1}, centres=("cairo",))

    assert (game.population("lagos"), game.population("cairo")) == (0, 8)
    assert game.refused(do.RaisePopulation("cairo")) == "purchase.most-population"


def test_losses_bring_a_late_game_and_more_rationing():
    game, seen = new_box(), []
    for _ in range(4):
        label = game.record("lost").state.game
        seen.append((label, game.finish().state.rationing))

    assert seen == [
        ("january-early", 6),
        ("january-late", 8),
        ("february-early", 10),
        ("february-late", 10),
    ]


@pytest.mark.parametrize(("result", "games", "rationing"), [("won", 12, 0), ("lost", 24, 10)])
def test_a_campaign_is_12_to_24_games(result, games, rationing):
    game = new_box()
    for _ in range(games):
        game.record(result).finish()

    assert (game.moves().items, game.state.rationing) == ([], rationing)
    assert game.refused(do.StartGame(2)) == "command.campaign-over"
    assert (game.look("legacy").score.final, game.look("odds").setup) == (True, None)


def with_cities(count):
    return new_box().apply(*(one for n in range(count - 9) for one in linked_city(f"town-{n}")))


@pytest.mark.parametrize(
    ("cities", "units"), [(10, 3), (11, 4), (16, 4), (17, 5), (25, 6), (33, 6), (34, 7), (43, 8)]
)
def test_production_units_follow_the_cities_on_the_grid(cities, units):
    assert with_cities(cities).apply(city("far")).record("lost").state.units == units


def test_a_forsaken_city_yields_nothing_and_costs_two_units_to_restore():
    game = with_cities(11).apply(fx.ShiftPopulation("lagos", to=0)).record("lost")
    assert game.state.units == 3
    assert game.refused(do.RaisePopulation("lagos")) == "purchase.forsaken"
    assert game.refused(do.RestoreCity("london")) == "purchase.not-forsaken"
    assert game.fork().do(do.RestoreCity("lagos"), do.RaisePopulation("lagos")).state.units == 0

    game.do(do.RestoreCity("lagos"), do.RaisePopulation("london"))

    assert (game.population("lagos"), game.population("london")) == (1, 4)
    assert game.refused(do.RaisePopulation("london")) == "purchase.too-few-units"


def test_a_haven_of_no_people_is_not_forsaken_and_units_cannot_be_saved():
    game = new_box().apply(fx.ShiftPopulation("haven-n", to=0)).record("lost")

    assert game.do(do.RaisePopulation("haven-n")).state.units == 2
    assert game.finish().record("lost").state.units == 3


@pytest.mark.parametrize(
    ("cost", "abilities"),
    [
        (3, ["architect", "helmsman", "courier", "supplier"]),
        (2, ["broker", "coordinator"]),
        (1, ["record-keeper", "runner"]),
    ],
)
def test_each_ability_has_its_cost_and_one_sticker(cost, abilities):
    for ability in abilities:
        game = new_box().record("won").do(do.BuyAbility(ability, ANA))

        assert (game.state.units, game.state.characters[ANA].perks) == (4 - cost, (ability,))
        assert game.refused(do.BuyAbility(ability, BIA)) == "purchase.sold-out"


def test_an_ability_needs_an_empty_slot_on_a_living_character():
    full = (fx.GivePerk(perk, ANA) for perk in ("architect", "helmsman", "courier", "odd-ritual"))
    game = new_box().pick().apply(*full, fx.RetireCharacter(BIA)).record("won")

    assert game.refused(do.BuyAbility("runner", ANA)) == "perk.no-empty-slot"
    assert game.refused(do.BuyAbility("runner", BIA)) == "character.dead"
    assert game.refused(do.BuyAbility("home-first", "character-3")) == "purchase.not-for-sale"


def test_a_card_takes_one_sticker_of_its_kind_and_must_be_on_the_grid():
    game = new_box().apply(city("paris")).record("won")
    assert game.refused(do.BuySticker("lockdown", "lagos-1")) == "sticker.wrong-card"
    assert game.refused(do.BuySticker("foundations", "paris-1")) == "place.off-the-grid"

    game.do(do.BuySticker("infrastructure", "lagos-1"))
    assert game.refused(do.BuySticker("foundations", "lagos-1")) == "sticker.one-a-card"
    game.do(*(do.BuySticker("well-stocked", f"lagos-infection-{copy}") for copy in (1, 2)))

    assert game.state.units == 0
    assert game.refused(do.BuySticker("well-stocked", "lagos-infection-3")) == "purchase.sold-out"


def test_marks_and_destruction_last_and_cards_set_aside_return():
    game = given(fx.MoveCards(card="lagos-infection-3", to="game_end"), hand=["produce-1"])
    game.do(do.Produce("produce-1", True)).apply(fx.MarkBoxes(card="produce-4"))

    game.end("lost").finish().set_up()

    assert (game.zone("produce-1"), game.state.cards["produce-4"].marks) == ("destroyed", 1)
    assert game.zone("lagos-infection-3") == "infection_deck"


def test_turning_points_resolve_lowest_number_first_and_the_others_wait():
    def point(id, number, *when):
        return Trigger(id, NAME, "game_end", number=number, when=when, effects=(set_to(number),))

    def set_to(number):
        return fx.ShiftPopulation("lagos", to=number)

    streak = Condition("losing_streak", at_least=2)
    game = new_box().apply(point("a", 5), point("b", 4), point("c", 1, streak)).record("lost")

    assert (game.population("lagos"), list(game.state.triggers)) == (5, ["c"])
    assert game.finish().record("lost").population("lagos") == 1


def test_the_final_score():
    results = [PastGame(month, "won") for month in range(1, 7)]
    results += [
        PastGame(month, result, late)
        for month in range(7, 12)
        for late, result in ((False, "lost"), (True, "won" if month < 10 else "lost"))
    ]
    people = [fx.ShiftPopulation(word, to=8) for word in ("every-city", "every-haven")]
    people += [fx.ShiftPopulation("lagos", to=0), *linked_city("paris", population=2)]
    found = [fx.AddScore(NAME, discovery=True)] * 2
    effects = (*people, *found, Objective("last", NAME, final=True))
    game = new_box().do(do.Join(12, results=tuple(results), effects=effects))

    game.record("won", objectives=("last",)).finish()

    points = [term.points for term in game.look("legacy").score.terms]
    assert (points, game.state.score) == ([350, 90, 90, 100, 50, -5], 675)


def test_at_most_four_discoveries_score():
    score = new_box().apply(*[fx.AddScore(NAME, discovery=True)] * 5).look("legacy").score

    assert score.total == 36 + 100


def test_the_population_view_gives_each_change_its_cause_and_entry():
    game = new_box().record("won", plague={"lagos": 1}, centres=("cairo",))
    ended = game.frame.position
    view = game.do(do.RaisePopulation("lagos")).finish().look("population")

    lagos = next(place for place in view.places if place.id == "lagos")
    changes = [(change.to, change.cause, change.since.position) for change in lagos.changes]
    assert changes == [(2, "plague", ended), (3, "purchase", ended + 1)]
    (census,) = view.games
    assert (census.game, census.totals.population) == ("january-early", 37)
    assert view.totals.cities == len(CITIES)
