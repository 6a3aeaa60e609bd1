"""The odds, against enumeration and against seeded play."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from domain.core.chance import Chance, dealer
from domain.core.commands import Report, Resume
from domain.core.decide import decide
from domain.winter import commands as c
from domain.winter.events.colony import EntranceOverrun
from domain.winter.events.items import ItemSeen
from domain.winter.game import WINTER
from tests.winter.table import applying, card, drafted, fx, item, turn


def exact(odds):
    assert odds.decimal == pytest.approx(float(Fraction(odds.fraction)), abs=1e-6)
    return Fraction(odds.fraction)


def of(rows, id):
    return next(row for row in rows if row.id == id)


def dealt(table, command, times):
    """The same command from the same position, with fresh luck each time."""
    for seed in range(times):
        chance = Chance(deal=dealer(b"odds", str(seed)))
        yield decide(WINTER, table.box.pack, table.state, command, chance)


def test_dice_odds_equal_the_count_over_both_rolls():
    finals = [a if a < 4 else b for a, b in product(range(1, 7), repeat=2)]
    odds = turn().apply(*(fx("dismiss", survivor=id) for id in "abc")).box.look("odds")

    assert odds.dice == 3
    for row in odds.faces:
        assert exact(row.one_die) == Fraction(finals.count(row.face), 36)
        reached = sum(max(roll) >= row.face for roll in product(finals, repeat=3))
        assert exact(row.some_die_at_least) == Fraction(reached, 36**3)


def test_dealt_dice_match_their_odds():
    table = drafted().play(c.ChooseSurvivor("a"))
    faces = Counter(face for roll in dealt(table, Resume(), 600) for face in roll.state.unused)

    for row in table.box.look("odds").faces:
        assert faces[row.face] / 3600 == pytest.approx(row.one_die.decimal, abs=0.02)


@pytest.mark.parametrize(("wounds", "wounded", "killed"), [(1, "5/12", "1/12"), (2, "0", "1/2")])
def test_exposure_odds_depend_on_the_tokens_held_and_match_play(wounds, wounded, killed):
    table = turn().apply(fx("hurt", survivor="a", count=wounds))
    odds = of(table.box.look("odds").exposure, "a")
    moves = dealt(table, c.MoveSurvivor("a", "school"), 800)

    assert (odds.wounded.fraction, odds.killed.fraction) == (wounded, killed)
    deaths = sum("a" in move.state.graveyard for move in moves)
    assert deaths / 800 == pytest.approx(odds.killed.decimal, abs=0.04)


def school_with_random_items():
    """Five tools and a ration, one random item of six, and a known medicine at the bottom."""
    extras = [
        item("ration", "food", decks={"school": 1}),
        item("sweets", "food", decks={"random-items": 2}),
        item("stick", "weapon", decks={"random-items": 4}),
    ]
    table = turn(items=extras, modules=("random-items",)).stand("school", "a")
    school = {"zone": "deck", "deck": "school"}
    table.apply(*[fx("put_item", item="junk", origin=school, to={"zone": "box"})] * 3)
    return table.give("pills", position="bottom", **school)


def test_search_odds_equal_the_count_over_every_order_of_the_deck():
    odds = of(school_with_random_items().box.look("odds").searches, "school")
    decks = [
        (*order, "medicine")
        for unseen in ["food"] * 2 + ["weapon"] * 4
        for order in permutations(["tool", "tool", "food", unseen])
    ]

    assert {row.id for row in odds.types} == {"tool", "food", "weapon", "medicine"}
    for row in odds.types:
        counted = [sum(row.id in deck[:depth] for deck in decks) for depth in range(1, 6)]
        assert list(map(exact, row.within)) == [Fraction(n, len(decks)) for n in counted]


def test_searches_match_their_odds():
    table = school_with_random_items()
    searches = dealt(table, c.Search("a", "3"), 1000)
    found = Counter(e.item for s in searches for e in s.events if isinstance(e, ItemSeen))

    odds = of(table.box.look("odds").searches, "school").items
    assert {row.id: row.chance.fraction for row in odds} == {
        "junk": "1/2",
        "ration": "1/4",
        "stick": "1/6",
        "sweets": "1/12",
    }
    for row in odds:
        assert found[row.id] / 1000 == pytest.approx(row.chance.decimal, abs=0.04)


def overruns(table, state, command):
    """The chance of an overrun at the library, by playing out every toss and the best choices."""
    decision = decide(WINTER, table.box.pack, state, command, Chance())
    if any(isinstance(e, EntranceOverrun) and e.place == "library" for e in decision.events):
        return 1
    state = decision.state
    if WINTER.rules.check(state, c.ChooseDefence("trap")) is None:
        return min(overruns(table, state, c.ChooseDefence(d)) for d in ("barricade", "trap"))
    if state.sites["library"].noise:
        tosses = (Report((side,)) for side in ("zombie", "silence"))
        return Fraction(sum(overruns(table, state, toss) for toss in tosses), 2)
    return 0


def test_overrun_odds_equal_playing_out_every_toss():
    table = turn().stand("library", "a", "b", "c").apply(fx("food", by=5))
    start = table.box.frame
    for zombies, barricades, traps, noise in product(range(4), range(4), range(3), (1, 4)):
        if zombies + barricades + traps > 3:
            continue
        table.box.frame = start
        table.box.play(
            applying(
                fx("noise", place="library", by=noise),
                *[fx("zombies", place="library")] * zombies,
                *[fx("fortify", place="library")] * barricades,
                *[fx("fortify", place="library", defence="trap")] * traps,
            )
        )
        odds = of(table.box.look("odds").overruns, "library")
        assert exact(odds.chance) == overruns(table, table.state, c.EndTurn())


def test_overrun_odds_follow_the_colony_phase_as_it_goes():
    table = turn().stand("library", "a").apply(fx("food", by=5), fx("noise", place="library", by=3))

    def chance():
        return of(table.box.look("odds").overruns, "library").chance.fraction

    assert chance() == "1/8"
    table.play(c.EndTurn())
    assert chance() == "1/8"
    table.report("zombie")
    assert chance() == "1/4"


def test_the_colony_is_overrun_only_if_the_cycle_reaches_a_full_entrance():
    def chance(entrance):
        table = turn().apply(fx("zombies", place="colony", entrance=entrance, count=3))
        return of(table.box.look("odds").overruns, "colony").chance.fraction

    assert (chance(2), chance(3)) == ("1", "0")


@pytest.mark.parametrize(
    ("failure", "chance"),
    [
        ([fx("zombies", place="library", count=3)], "1"),
        ([fx("morale", by=-9), fx("noise", place="library", by=3)], "1/8"),
        ([fx("zombies", where="random", count=3)], "1/6"),
        ([fx("zombies", where="pick", count=3)], "0"),
    ],
)
def test_overrun_odds_count_the_crisis_until_it_is_averted(failure, chance):
    table = turn(crises=[card("siege", accepts=["food"], failure=failure)]).stand("library", "a")

    odds = of(table.box.look("odds").overruns, "library")
    assert (odds.chance.fraction, odds.without_crisis.fraction) == (chance, "0")
    table.give("beans", "beans", zone="crisis")
    assert of(table.box.look("odds").overruns, "library").chance.fraction == "0"


def test_overrun_odds_say_when_only_the_table_knows_the_crisis():
    table = turn(crises=[card("unknown", accepts=["food"], failure=[fx("manual")])])

    assert not of(table.box.look("odds").overruns, "library").crisis_counted


def test_a_bite_kills_another_only_in_company():
    odds = turn().stand("school", "a").box.look("odds").exposure

    assert [of(odds, id).kills_another.fraction for id in "ab"] == ["0", "1/24"]


def test_search_odds_allow_for_not_knowing_which_copy_of_a_random_item_was_drawn():
    extras = [
        item("sweets", "food", decks={"random-items": 2}),
        item("stick", "weapon", decks={"random-items": 4}),
    ]
    table = turn(items=extras, modules=("random-items",)).stand("school", "a")
    table.give("sweets", zone="deck", deck="school", position="shuffled")
    table.play(c.Search("a", "3")).report("sweets").play(c.KeepItem("sweets"))
    worlds = [
        (deck[1:], library)
        for school, library in permutations(["sweets"] * 2 + ["stick"] * 4, 2)
        for first, second in permutations(range(7), 2)
        for deck in [[["sweets", school, *["junk"] * 5][n] for n in (first, second)]]
        if deck[0] == "sweets"
    ]

    searches = table.box.look("odds").searches
    here = Fraction(sum(rest == ["sweets"] for rest, _ in worlds), len(worlds))
    there = Fraction(sum(library == "sweets" for _, library in worlds), len(worlds)) / 6
    for place, chance in {"school": here, "library": there}.items():
        assert exact(of(of(searches, place).items, "sweets").chance) == chance
        assert exact(of(of(searches, place).types, "food").within[0]) == chance
    assert table.apply(fx("fetch", place="school", item="stick")).report("stick")
