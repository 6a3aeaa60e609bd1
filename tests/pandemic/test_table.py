"""What a real table needs: joining late, recording less, forgiving entry and stepping in."""

import msgspec
import pytest
import tomli_w

from domain.core.commands import Report, Resume
from domain.core.pack_files import read_pack
from domain.core.words import Text, verbatim
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import (
    Action,
    Character,
    Condition,
    EventCard,
    Link,
    Objective,
    Perk,
    Piece,
    Rule,
)
from domain.pandemic.game import PANDEMIC
from domain.pandemic.state import PastGame
from tests.pandemic.table import (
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

SAFE = ("london", "london")
MARK = Piece("mark", verbatim("Mark"), stock=2)
JUNE = do.Join(
    month=6,
    late=True,
    results=(PastGame(5, "won"), PastGame(6, "lost")),
    rationing=2,
    places=(city("paris"),),
    links=(Link("London", "Paris", "land"),),
    cities=(
        do.CityNow("Sao Paulo", population=5, infection_cards=1, stored_cards=2),
        do.CityNow("paris", city_cards=3),
    ),
    perks=(Perk("pilot", "job", NAME),),
    stickers=(fx.PutSticker(city="lagos", sticker="well-stocked"),),
    characters=(
        Character("rui", verbatim("Rui"), "haven-n", job="pilot", perks=("odd-ritual",)),
        Character("lia", verbatim("Lia"), "haven-s", boxes=("blank", "scar")),
    ),
    packages=(do.OpenedPackage(3, verbatim("The crate"), verbatim("It had maps.")),),
    rules=(Rule("land_links", amount=2),),
)


def test_a_table_joins_in_june_in_one_write():
    game = new_box().do(JUNE)

    legacy = game.look("legacy")
    assert [(line.game, line.result) for line in legacy.calendar] == [
        ("may-early", "won"),
        ("june-early", "lost"),
    ]
    assert [(one.number, one.name, one.text) for one in legacy.readings] == [
        (3, "The crate", "It had maps.")
    ]
    assert [rule.id for rule in legacy.rules] == ["land_links"]
    assert [scar.id for scar in legacy.characters[0].scars] == ["odd-ritual"]
    assert [changed.card.city for changed in legacy.stickers] == ["lagos"]
    assert (legacy.rationing, game.population("sao-paulo")) == (2, 5)
    state = game.do(do.StartGame(2)).state
    assert (state.game, state.stockpile) == ("june-late", 21)
    infections = game.cities_of(state.infection_deck)
    assert (infections.count("sao-paulo"), infections.count("paris"), len(state.store)) == (1, 2, 2)
    assert "paris-3" in state.cards


def test_a_join_that_makes_no_sense_is_refused_whole():
    game = new_box()

    assert game.refused(do.Join(13)) == "join.calendar"
    assert game.refused(do.Join(2, results=(PastGame(3, "won"),))) == "join.calendar"
    assert game.refused(do.Join(3, True, (PastGame(3, "won"),))) == "join.late-after-a-win"
    assert game.refused(do.Join(3, links=(Link("Lagoss", "cairo", "land"),))) == "name.misspelt"
    assert game.pick().refused(do.Join(3)) == "command.not-now"


def test_recording_only_the_cards_asks_for_the_board_at_the_end():
    game = new_box().set_up(detail="cards")
    game.report("lagos", "epidemic", "cairo", "cairo", "london")
    assert (game.state.turn, game.state.plague, game.state.rate_space) == (2, {}, 1)
    assert "not the cubes" in game.look("board").unrecorded

    assert game.refused(do.RecordResult("won", {"lagos": 4})) == "result.plague"
    assert game.refused(do.RecordResult("won", centres=("haven-n",))) == "result.centres"
    game.do(do.RecordResult("won", {"lagos": 2}, ("cairo",), ("objective-1",)))

    assert (game.population("lagos"), game.population("cairo"), game.state.units) == (2, 4, 4)
    assert game.state.achieved == ("objective-1",)


def test_events_that_change_the_odds_can_be_played_when_only_cards_are_recorded():
    game = new_box().set_up(detail="cards").report("one quiet night", "resilient population")
    game.do(do.PlayEvent(card="resilient-population-1", cards=("lagos-infection-1",)))

    game.do(do.PlayEvent(card="one-quiet-night-1")).report("lagos", "lagos")

    assert (game.state.turn, len(game.state.infection_discard)) == (2, 8)


def test_the_detail_is_chosen_for_each_game():
    game = new_box().record("lost")
    assert "Only the result" in game.look("board").unrecorded

    game.finish().set_up()

    assert game.look("board").unrecorded is None
    assert game.refused(do.RecordResult("won")) == "result.recorded-in-full"


@pytest.mark.parametrize("detail", ["actions", "cards", "result"])
def test_the_listed_moves_alone_finish_a_game(detail):
    game = new_box().pick().do(do.StartGame(2, detail=detail))
    while game.state.in_play:
        game.do(*game.listed(do.EndActions)[:1]).pick()

    assert game.waits_on == "Spend"


def test_blank_objectives_are_filled_in_and_judged_by_the_table():
    game = given()
    assert [goal.name for goal in game.look("board").objectives] == ["Objective 1", "Objective 2"]
    assert len([*game.lens.table_only(game.state)]) == 3

    game.apply(Objective("objective-1", NAME, goal=(Condition("centres"),)), fx.SetCentre("cairo"))
    game.apply(fx.CompleteObjective("Objetivo 2"))

    assert game.verdict == ("won", "objectives")


@pytest.mark.parametrize("typed", ["sao paulo", "SÃO PAULO", "sao-paulo"])
def test_a_name_matches_in_any_case_with_or_without_accents(typed):
    assert given().draw(*SAFE, typed).state.plague == {"sao-paulo": 1}
    assert given(at="lagos").do(do.Drive(typed)).me.at == "sao-paulo"


def test_a_misspelt_name_is_refused_with_the_nearest():
    game = given().draw("Londres", "Nova York")

    assert game.refused(Report(("Sao Paolo",))) == "name.misspelt"
    assert "São Paulo" in game.said["en"]


def test_a_card_that_cannot_come_is_refused_with_where_it_is_until_the_table_insists():
    game = given().draw(*SAFE, "lagos", "lagos").draw("cairo", "cairo")
    assert game.refused(Report(("lagos",))) == "report.all-elsewhere"
    assert game.said["en"] == "All three Lagos cards are in the discard pile."

    game.apply(fx.MoveCards(city="lagos", to="infection_top")).report("lagos")

    assert game.state.plague == {"lagos": 3}


def test_a_second_epidemic_in_one_pile_is_refused_until_the_piles_are_forgotten():
    game = given().draw("epidemic")
    assert game.refused(Report(("epidemic",))) == "report.no-epidemic"

    game.apply(fx.ForgetPiles(4)).report("epidemic")

    assert (game.waits_on, game.look("odds").draw.piles_known) == ("Strike", False)


def test_a_bare_name_is_the_plain_copy_and_copies_with_stickers_must_be_told_apart():
    game = given(fx.PutSticker(card="lagos-infection-2", sticker="well-stocked")).draw(*SAFE)
    assert game.fork().report("Lagos").state.infection_discard[-1] == "lagos-infection-3"

    game.apply(fx.PutSticker(card="lagos-infection-3", sticker="lockdown"))
    assert game.refused(Report(("lagos",))) == "report.which-copy"
    assert "Lagos (Well Stocked)" in game.said["en"]


def test_apply_needs_a_reason_and_happens_whole_or_not_at_all():
    game = given()

    assert game.refused(do.Apply((fx.QuietNight(),), " ")) == "apply.needs-reason"
    assert game.cannot() == "apply.how-many"
    assert game.cannot(fx.QuietNight(), fx.ShiftPlague("lagos", -1)) == "effect.no-change"
    assert game.cannot(fx.Rename("lagos", Text("Eko", ""))) == "effect.blank-text"
    assert (game.state.quiet_nights, game.listed(do.Apply)) == (0, [])
    assert game.end("lost").cannot(fx.ShiftSupplies("lagos", 1)) == "effect.no-game"


def test_a_misspelling_in_effects_saved_for_later_is_refused_now():
    aid = Action("aid", NAME, effects=(fx.ShiftSupplies("Lagoss", 1),))

    assert given().cannot(aid) == "name.misspelt"


@pytest.mark.parametrize("prologue", [False, True])
def test_effects_after_a_concession_still_happen(prologue):
    game = given(fx.QuietNight(), prologue=prologue).apply(fx.EndGame("lost"), city("paris"))

    assert (game.verdict, "paris" in game.state.places) == (("lost", "conceded"), True)


def test_an_event_that_we_do_not_ship_is_entered_as_it_comes_up():
    game = (
        given().draw().apply(EventCard("gift", NAME), fx.MoveCards(card="gift-1", to="player_deck"))
    )

    game.report("thing", "london").do(do.PlayEvent(card="gift-1"))

    assert game.zone("gift-1") == "player_discard"


def test_pieces_have_a_stock_and_a_limit_on_each_location():
    game = given(MARK, *(fx.ShiftPieces("mark", place, 5) for place in ("lagos", "cairo")))

    assert game.state.placed == {"mark": {"lagos": 1, "cairo": 1}}
    assert game.cannot(fx.ShiftPieces("mark", "london", 1)) == "effect.no-change"


def test_a_piece_may_expose_shield_count_at_the_end_or_last():
    game = given(
        Piece("lair", NAME, 1, exposes=True, population=-1),
        Piece("wall", NAME, 2, shields=True, lasting=True),
        fx.ShiftPieces("lair", "haven-s", 1),
        *(fx.ShiftPieces("wall", place, 1) for place in ("lagos", "cairo")),
    )

    game.draw(*SAFE, "lagos", "tripoli").report("blank")

    assert (game.state.plague, game.state.characters[BIA].boxes) == ({"tripoli": 1}, ("blank",))
    assert game.end("lost").population("haven-s") == 2
    assert game.finish().do(do.StartGame(2)).state.placed == {"wall": {"cairo": 1}}


def test_a_herald_is_not_counted_and_gives_the_next_city_a_piece_instead_of_a_hit():
    game = given(MARK, fx.AddCards("herald", piece="mark", to="infection_top"))

    game.draw(*SAFE, "mark", "lagos", "cairo")

    assert (game.state.placed, game.state.plague) == ({"mark": {"lagos": 1}}, {"cairo": 1})
    assert game.state.turn == 2


def test_the_last_cards_of_setup_may_place_pieces_too():
    state = new_box().apply(MARK, Rule("setup_pieces", amount=2, piece="mark")).set_up().state

    assert state.placed == {"mark": dict.fromkeys(CITIES[-2:], 1)}
    assert [state.supplies[place] for place in CITIES] == [3] * 7 + [4] * 2


def test_the_store_lasts_between_games_and_epidemics_may_draw_from_it():
    game = given(fx.MoveCards(card="lagos-infection-3", to="store"), Rule("store_epidemics"))
    game.end("lost").finish().set_up().draw("epidemic", "lagos")
    assert game.refused(Report(("cairo",))) == "report.elsewhere"

    game.report("lagos")

    assert (game.zone("lagos-infection-3"), "lagos" in game.state.supplies) == (
        "infection_deck",
        False,
    )


def test_a_draining_deck_discards_cards_unresolved_epidemics_too():
    game = given(Rule("deck_drain", amount=2)).draw(*SAFE, "lagos", "cairo", "epidemic", "lagos")

    assert (game.state.rate_space, game.look("board").epidemics_left) == (0, 4)
    assert (game.cities_of(game.state.player_discard), game.state.turn) == (["lagos"], 2)


def test_a_card_of_two_colours_pays_as_either():
    hand = ["cairo"] * 4 + ["lagos-1"]
    game = given(fx.Recolour(card="lagos-1", colours=("yellow", "black")), at="cairo", hand=hand)

    assert game.do(do.Build(game.me.hand)).state.centres == ("cairo",)


def saved(game):
    """The campaign's pack, written as TOML and read back through the checker."""
    table = msgspec.to_builtins(PANDEMIC.as_pack(game.state))
    return read_pack({"pandemic": PANDEMIC}, {"saved.toml": tomli_w.dumps(table).encode()})


def test_what_was_entered_is_saved_as_a_pack_that_starts_a_campaign():
    aid = Action("aid", NAME, effects=(fx.ShiftSupplies("here", 1),))
    game = new_box().do(JUNE).apply(aid, MARK, fx.AddCards("herald", piece="mark"), fx.Ban("sail"))

    again = Table(saved(game)).set_up()

    assert (again.state.game, again.state.banned) == ("january-early", ("sail",))
    assert (again.state.links, again.state.actions) == (game.state.links, game.state.actions)
    assert (len(again.state.store), again.zone("mark-herald-1")) == (2, "infection_deck")
    assert again.apply(fx.OpenPackage(3)).look("legacy").readings[0].name == "The crate"


def test_a_saved_pack_leaves_out_what_names_a_city_that_was_lost():
    aid = Action("aid", NAME, effects=(fx.ShiftSupplies("paris", 1), fx.QuietNight()))
    game = new_box().apply(*linked_city("paris"), aid, fx.RemovePlace("paris"))

    assert saved(game).actions[0].effects == (fx.QuietNight(),)
    assert {place.id for place in saved(game).places} == {place.id for place in BOX.places}


def test_a_dealt_game_entered_as_reported_gives_the_same_boards():
    dealt, told = Table(mode="dealt", seed="evening"), new_box()
    dealt.pick().do(do.StartGame(3))
    while dealt.state.in_play:
        dealt.do(*dealt.listed(do.EndActions)[:1] or [dealt.moves().items[0].command])
    for entry in dealt.entries[1:]:
        values = [outcome.value for outcome in entry.outcomes]
        if not isinstance(entry.command, Resume):
            told.do(entry.command)
        if values:
            told.report(*values)
        told.go_on()

    assert told.state == dealt.state
