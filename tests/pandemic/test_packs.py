"""What a pack seals, the routes that it charts, and the mistakes that its checker names."""

import pytest
from msgspec.structs import replace

from domain.core.pack_files import BadPack
from domain.core.words import verbatim
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import Condition, Objective, Route, Rule
from domain.pandemic.pack import Ending, LegacyCard, Package
from projections.pandemic.lens import PANDEMIC_LENS
from tests.pandemic.table import BOX, NAME, Table, city, new_box, pack_of

PAUSE, STOP = LegacyCard(marker="pause"), LegacyCard(marker="stop")
NAMED = 'name = { en = "A", pt = "A" }'


def card(name, *when):
    return LegacyCard(verbatim(name), when=when)


def read(game):
    return "".join(reading.name for reading in game.look("legacy").readings)


def with_legacy(*cards):
    return Table(replace(BOX, legacy=cards)).pick()


def test_pause_holds_the_legacy_deck_until_the_games_end_and_stop_until_next_month():
    game = with_legacy(card("A"), PAUSE, card("B"), STOP, card("C"))
    assert read(game.set_up(prologue=True).end("lost")) == ""

    assert read(game.set_up()) == "A"
    assert read(game.end("lost")) == "AB"
    assert read(game.finish().set_up().end("lost")) == "AB"
    assert read(game.finish().do(do.StartGame(2))) == "ABC"


def test_a_pause_may_wait_for_the_months_last_game_and_a_card_may_be_conditional():
    months_end = replace(PAUSE, when=(Condition("month_over"),))
    game = with_legacy(months_end, card("W", Condition("won")), card("B"))

    assert read(game.record("lost")) == ""
    assert read(game.fork().finish().record("lost")) == "B"
    assert read(game.finish().record("won")) == "WB"


def test_populations_change_before_the_legacy_deck_is_read():
    game = with_legacy(PAUSE, card("A", Condition("population", place="lagos", at_most=2)))

    assert read(game.record("lost", plague={"lagos": 1})) == "A"


CRATE = Package(1, NAME, effects=(city("paris"),), reward=(fx.ShiftRationing(by=1),))


def at_the_site(*effects):
    game = Table(replace(BOX, packages=(CRATE,))).set_up().apply(*effects)
    game.apply(*(fx.MoveCards(card=id, to="box") for id in game.me.hand))
    game.apply(fx.MovePawn("washington"), fx.SetCentre("washington"))
    return game.deal("p1", *["london"] * 3)


def test_a_package_takes_effect_as_it_opens_and_a_forced_one_loses_its_reward():
    game = at_the_site()
    forced = game.fork().apply(fx.OpenPackage(1, forced=True))
    assert "paris" not in game.state.places

    game.do(do.Recon(1, game.me.hand))

    assert (game.state.rationing, forced.state.rationing, game.waits_on) == (5, 4, "Act")
    assert "paris" in game.state.places.keys() & forced.state.places.keys()
    assert "paris" not in game.state.chart.grid
    assert game.look("legacy").readings[0].since.why == "recon from Washington"


def test_a_recon_that_wins_the_game_still_opens_its_package():
    explore = Objective("explore", NAME, goal=(Condition("recons"),))
    game = at_the_site(explore, fx.CompleteObjective("objective-1"))

    game.do(do.Recon(1, game.me.hand))

    assert (game.verdict, "paris" in game.state.places) == (("won", "objectives"), True)


def test_a_pack_lists_the_links_that_may_be_built_and_those_that_cross():
    routes = (Route("london", "paris", "land", ("x",)), Route("london", "rome", "land", ("x",)))
    figures = replace(BOX.figures, owners_box=False)
    game = Table(replace(BOX, figures=figures))
    assert game.refused(do.Join(3)) == "join.owners-box-only"
    game.set_up().apply(city("paris"), city("rome"), *routes, Rule("land_links", amount=2))
    game.apply(fx.ShiftCarried(4), fx.MovePawn("london"))
    assert [move.to for move in game.listed(do.BuildLink)] == ["paris", "rome"]
    assert game.refused(do.BuildLink("cairo", "land")) == "link.no-route"

    game.do(do.BuildLink("paris", "land"))

    assert game.refused(do.BuildLink("rome", "land")) == "link.no-route"


@pytest.mark.parametrize(("score", "ending"), [(400, "1"), (401, "2"), (700, "3"), (851, "5")])
def test_the_score_decides_the_ending(score, ending):
    endings = tuple(Ending(verbatim(str(band)), NAME, band) for band in range(5, 0, -1))
    terms = (fx.AddScore(NAME, 300), fx.AddScore(NAME, score - 300 - 36 - 50))
    game = Table(replace(BOX, endings=endings)).do(do.Join(12, effects=terms))

    assert (read(game.record("won").finish()), game.state.score) == (ending, score)


def test_a_pack_may_extend_the_box():
    game = Table(pack_of('links = [{ a = "lagos", b = "cairo", by = "land" }]'))

    assert len(game.state.links) == len(new_box().state.links) + 1


def package(number, *opens):
    effects = ", ".join(f'{{ type = "open_package", number = {other} }}' for other in opens)
    return f"[[packages]]\nnumber = {number}\n{NAMED}\neffects = [{effects}]\n"


@pytest.mark.parametrize(
    ("toml", "key", "words"),
    [
        ('links = [{ a = "lagoss", b = "cairo", by = "land" }]', "links[0].a", "mean “lagos”"),
        ('[[counters]]\nid = "c"\nname.es = "C"', "counters[0].name.es", "no such field"),
        (package(1, 2) + package(2, 1), "packages[0]", "Packages 1 and 2 open each other"),
        (package(1) + package(1), "packages[1].number", "defined twice"),
        ('links = [{ a = "cairo", b = "tripoli", by = "sea" }]', "links[0]", "already linked"),
        (f'[[places]]\nid = "x"\n{NAMED}\nat = "north"', "places[0]", "latitude and longitude"),
        (f'[[legacy]]\nmarker = "stop"\n{NAMED}', "legacy[0]", "either a name, or a marker"),
        ("[figures]\nstockpiles = [36]", "figures.stockpiles", "13 numbers"),
        ('layouts = [{ boxes = ["skull"] }]', "layouts[0]", "needs 7 boxes"),
    ],
)
def test_the_checker_names_the_key_and_the_cause_of_a_mistake(toml, key, words):
    with pytest.raises(BadPack) as raised:
        pack_of(toml)

    mistake = raised.value.mistakes[0]
    assert (mistake.file, mistake.key) == ("test.toml", key)
    assert words in PANDEMIC_LENS.translator("en")(mistake.cause)
    assert PANDEMIC_LENS.translator("pt")(mistake.cause)
