"""Pandemic's year in figures."""

from itertools import product
from statistics import mean

from msgspec.structs import replace

from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from projections.pandemic.odds.timing import EpidemicLuck, EpidemicTiming, Position, epidemic_luck
from tests.pandemic.table import ANA, BIA, given, new_box

SAFE = ("london", "london")


def figures(game, language="en"):
    return game.lens.statistics(game.frame, game.entries, game.lens.translator(language))


def one(things, id):
    return next(thing for thing in things if thing.id == id)


def toll(game, id):
    place = one(figures(game).places, id)
    return place.drawn, place.hits, place.plague, place.outbreaks


def more(after, before):
    return tuple(a - b for a, b in zip(after, before, strict=True))


def test_a_hit_is_counted_whether_it_takes_a_supply_or_brings_plague():
    game = given(supplies={"london": 1})
    before = toll(game, "london")

    game.draw(*SAFE, "london", "london")

    assert more(toll(game, "london"), before) == (2, 2, 1, 0)
    change = one(figures(game).places, "london").changes[-1]
    assert (change.figure, change.by, change.month) == ("plague", 1, 1)
    assert (change.since.why, change.since.position) == ("its infection card", game.frame.position)


def test_an_outbreak_is_a_hit_for_the_city_and_for_each_neighbour():
    game = given(plague={"cairo": 3}, supplies={"tripoli": 2})
    before = {id: toll(game, id) for id in ("cairo", "tripoli", "istanbul")}

    game.draw(*SAFE, "cairo")

    assert {id: more(toll(game, id), was) for id, was in before.items()} == {
        "cairo": (1, 1, 0, 1),
        "tripoli": (0, 1, 0, 0),
        "istanbul": (0, 1, 1, 0),
    }
    assert one(figures(game, "pt").places, "istanbul").changes[-1].since.why == "um surto vizinho"


def test_cubes_taken_off_by_hand_are_no_hit():
    game = given(supplies={"lagos": 2})
    before = toll(game, "lagos")

    assert toll(game.apply(fx.ShiftSupplies("lagos", -2)), "lagos") == before


def test_a_game_of_which_only_the_result_is_known_has_its_plague_and_what_that_cost():
    game = new_box().record("lost", plague={"lagos": 2}).finish()

    year = figures(game)
    [january], lagos = year.games, one(year.places, "lagos")
    assert (january.month, january.result, january.turns, january.plague) == (1, "lost", 0, 2)
    assert (lagos.first_population, lagos.population, lagos.plague, lagos.hits) == (3, 2, 2, 0)
    assert [(change.figure, change.by, change.month, change.cause) for change in lagos.changes] == [
        ("plague", 2, 1, "recorded"),
        ("population", -1, 1, "plague"),
    ]
    assert year.population == january.population - 1


def test_a_characters_record_has_their_games_deeds_and_death():
    game = given(carried=2, at="lagos").do(do.Deliver(2)).pass_turn().pass_turn()
    game.apply(fx.RetireCharacter(BIA)).end("won")

    year = figures(game)
    ana, bia = one(year.characters, ANA), one(year.characters, BIA)
    assert (ana.games, ana.won, ana.lost) == (["january-early"], 1, 0)
    assert (ana.turns, ana.delivered, ana.died) == (2, 2, None)
    assert (bia.turns, bia.delivered, bia.died.why) == (1, 0, "entered by hand")
    assert [seat.characters[0].id for seat in year.games[0].seats] == [ANA, BIA]
    assert year.games[0].turns == 3


def test_a_prologue_is_listed_but_is_on_nobodys_record():
    game = given(prologue=True).draw(*SAFE, "london", "london").end("lost")

    year = figures(game)
    assert [(played.month, played.result, played.plague) for played in year.games] == [
        (0, "lost", 2)
    ]
    assert one(year.characters, ANA).games == []
    assert toll(game, "london") == (0, 0, 0, 0)


def test_a_city_that_has_left_the_map_keeps_its_name_and_its_record():
    game = given().draw(*SAFE, "cairo", "cairo").apply(fx.RemovePlace("cairo"))

    cairo = one(figures(game).places, "cairo")
    assert (cairo.name, cairo.plague) == ("Cairo", 2)


def test_purchases_are_listed_with_their_game_their_price_and_whom_they_were_for():
    game = given(fx.ShiftFigure("extra_units", to=20), fx.ShiftPopulation("cairo", to=0)).end("won")
    [ability, *_], [sticker, *_] = game.listed(do.BuyAbility), game.listed(do.BuySticker)
    state = game.state

    game.do(do.RaisePopulation("lagos"), do.RestoreCity("cairo"), ability, sticker)

    bought = figures(game).purchases
    assert [(one.kind, one.item.id, one.target.id) for one in bought] == [
        ("population", "population", "lagos"),
        ("restoration", "restoration", "cairo"),
        ("ability", ability.ability, ability.character),
        ("sticker", sticker.sticker, sticker.card),
    ]
    assert sum(one.units for one in bought) == state.units - game.state.units
    assert (bought[-1].game, bought[-1].position) == ("january-early", game.frame.position)
    assert figures(game, "pt").purchases[0].item.name == "População +1"


def test_each_seat_and_member_has_the_actions_taken_and_those_left_unused():
    game = given().do(do.MakeSupplies(), do.MakeSupplies(), do.MakeSupplies()).pass_turn()
    anas = len(game.entries)
    game.do(do.MakeSupplies()).pass_turn().do(do.MakeSupplies())
    game.entries[anas:] = [replace(entry, actor="m2") for entry in game.entries[anas:]]

    year = figures(game)

    def counts(records):
        return {one.id: (one.turns, one.actions, one.unused_actions) for one in records}

    assert counts(year.seats) == {"p1": (1, 4, 1), "p2": (1, 1, 3)}
    assert counts(year.members) == {None: (1, 3, 1), "m2": (1, 2, 3)}
    assert (year.games[0].actions, year.games[0].unused_actions) == (5, 4)


def test_the_score_is_given_as_it_stood_after_each_games_updates():
    game = new_box().record("lost", plague={"lagos": 1}).finish().record("won")
    game.do(do.RaisePopulation("cairo")).finish().do(do.StartGame(2, detail="result"))

    year, late_win = figures(game), game.state.figures.scoring.late_win

    assert year.first_score == 36
    assert [one.score for one in year.games] == [35, 36 + late_win, None]


def drawn_to_the_epidemic(game, others):
    """With quiet nights, so that the only infection card is the Epidemic's."""
    game.apply(*[fx.QuietNight()] * 9).report(*["other"] * others, "epidemic")
    while game.waits_on != "Draw" or game.state.agenda[0].drawn:
        game.do(next(one for one in game.moves().items if "Epidemic" not in one.label).command)
    return game


def test_an_epidemics_luck_is_its_place_in_its_pile():
    game = drawn_to_the_epidemic(new_box().set_up(detail="infections"), 2).end("lost")

    year = figures(game)

    # Two of the pile's nine places are earlier, and one is the same.
    assert year.games[0].epidemic_timings == [EpidemicTiming(2, 3, 9, resolved=True)]
    assert year.luck == year.games[0].luck == EpidemicLuck(1, -2, round(2.5 / 9, 6))


def test_an_epidemic_that_never_came_is_good_luck():
    game = new_box().set_up(detail="infections").apply(fx.QuietNight()).report("other", "other")

    # It lay anywhere from the third place to the ninth.
    assert figures(game.end("won")).luck == EpidemicLuck(1, 1, round(5.5 / 9, 6))


def test_an_epidemic_from_unknown_piles_has_a_turn_and_no_luck():
    game = drawn_to_the_epidemic(new_box().set_up(detail="infections").apply(fx.ForgetPiles(5)), 0)

    [january] = figures(game).games
    assert (january.epidemic_timings, january.luck) == ([EpidemicTiming(1, None, None, True)], None)


def test_the_luck_of_several_piles_equals_brute_force():
    positions = [Position(2, 2, 5), Position(4, 4, 4), Position(1, 1, 4), Position(3, 6, 6)]
    ours = [sum(one) for one in product(*(range(first, last + 1) for first, last, _ in positions))]
    deals = [sum(one) for one in product(*(range(1, size + 1) for *_, size in positions))]

    share = mean((deal < own) + (deal == own) / 2 for deal, own in product(deals, ours))

    assert epidemic_luck(positions).luckier_than == round(share, 6)
