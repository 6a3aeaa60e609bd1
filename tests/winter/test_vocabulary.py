"""Words of the pack vocabulary that an owner's cards need."""

import pytest

from domain.winter import commands as c
from domain.winter.events.turn import CrossroadsTriggered
from tests.winter.table import PLAIN, card, count, crossroads, fx, item, turn


@pytest.mark.parametrize(
    ("counting", "expected"),
    [
        ({"of": "players"}, 1),
        ({"of": "survivors", "among": "outside"}, 2),
        ({"of": "zombies", "place": "school"}, 3),
        ({"of": "defences"}, 1),
        ({"of": "deck", "place": "school"}, 5),
        ({"of": "removed"}, 3),
        ({"of": "removed", "item_type": "food"}, 2),
        ({"of": "equipment", "item_type": "weapon"}, 1),
        ({"of": "frostbite"}, 1),
        ({"of": "despair", "place": "colony"}, 2),
        ({"of": "improvements"}, 1),
        ({"of": "unused-dice", "times": 2}, 12),
    ],
)
def test_an_amount_counts_what_it_names(counting, expected):
    table = turn(modules=("improvements",), improvements=[card("shed", advancement=1)])
    table.stand("school", "a", "b").give("beans", "feast", "pills", zone="removed")
    table.give("axe", zone="equipped", survivor="a").apply(
        fx("zombies", place="school", count=3),
        fx("fortify", place="library", defence="trap"),
        fx("hurt", survivor="a", token="frostbite"),
        fx("hurt", survivor="c", token="despair", count=2),
        fx("advance"),
    )

    assert table.apply(fx("food", by=counting)).state.food == expected


def test_a_random_location_is_the_one_whose_number_is_rolled():
    table = turn().apply(fx("zombies", where="random")).report(3)

    assert table.zombies("school") == [1]


def test_a_roll_can_be_an_amount():
    table = turn().apply(fx("roll", then=[fx("food", by={"of": "roll"})])).report(4)

    assert (table.state.food, len(table.state.unused)) == (4, 6)


def test_a_cost_in_dice_can_ask_for_a_face_and_the_player_picks_which():
    lift = crossroads("lift", cost=[fx("use_dice", count=2, lowest_face=4)])
    table = turn(1, 1, 2, 4, 5, 6, crossroads=[lift]).spend(1, 1).play(c.ChooseOption(1))

    assert table.offered() == [c.ChooseDie(face) for face in "456"]
    assert table.play(c.ChooseDie("6"), c.ChooseDie("4")).state.unused == (2, 5)


def test_looking_through_a_deck_reveals_its_random_items_and_shuffles_it():
    extras = [item(id, "weapon", decks={"random-items": 3}) for id in ("stick", "stone")]
    table = turn(items=extras, modules=("random-items",))
    table.give("pills", zone="deck", deck="school", position="bottom")

    table.apply(fx("fetch", place="school", item_type="weapon")).report("stone")

    assert table.state.hand == ("stone",)
    assert table.state.decks["school"].layers == (("junk",) * 5 + ("pills",),)


def test_a_grant_lasts_for_the_round_or_for_the_game():
    table = turn().apply(
        fx("food", by=9),
        fx("grant", modifier={"figure": "attack", "by": 2}),
        fx("grant", modifier={"figure": "search", "by": 2}, until="game"),
    )
    assert (table.board.survivors[0].attack, table.board.survivors[0].search) == (4, 4)

    table.play(c.EndTurn()).roll(*[1] * 6)

    assert (table.board.survivors[0].attack, table.board.survivors[0].search) == (2, 4)


def test_modifiers_waive_or_soften_exposure_and_muffle_noise():
    figures = [{"figure": f} for f in ("safe-kills", "frostproof", "muffled")]
    hardy = [PLAIN["survivors"][0] | {"modifiers": figures}, *PLAIN["survivors"][1:]]
    table = turn(survivors=hardy).play(c.MoveSurvivor("a", "school")).report("frostbite")
    table.apply(fx("zombies", place="school"), fx("noise", place="school"), fx("food", by=9))

    table.play(c.Attack("a", "3"), c.EndTurn())

    assert (table.tokens("a"), table.state.round) == ({"wound": 1}, 2)
    assert (table.zombies("school"), table.state.sites["school"].noise) == ([1], 0)


def test_a_subject_requirement_passes_over_a_later_match_that_does_not_fit():
    dread = crossroads("dread", after={"what": "took-despair"}, subject=count("despair", 2))
    table = turn(crossroads=[dread]).apply(
        fx("hurt", survivor="a", token="despair", count=2),
        fx("hurt", survivor="b", token="despair"),
    )

    assert table.spend(3, 3).seen(CrossroadsTriggered)[0].survivor == "a"
    assert table.told("because B does not fit the card")


def test_a_manual_effect_shows_its_note():
    note = {"en": "See the card.", "pt": "Veja a carta."}

    assert turn().apply(fx("manual", note=note)).box.moves("pt").prompt.endswith("Veja a carta.")


@pytest.mark.parametrize("modules", [(), ("adult-themes",)])
def test_adult_cards_are_in_the_deck_only_if_asked_for(modules):
    table = turn(crossroads=[crossroads("grim", module="adult-themes")], modules=modules)

    assert len(table.state.piles["crossroads"]) == len(modules)
