"""A heading says where the cards below it lie, wherever it stands."""

import pytest

from domain.core.commands import Report
from domain.core.words import Refused
from domain.pandemic.commands import Apply, Join, StartGame
from domain.pandemic.effects import PutSticker
from tests.sheets.pasting import Campaign, pasted

TABLE = "City,Cards\n"


def own(campaign, **settings):
    counts = campaign.cards(**settings)
    return {city: counts[city] for city in ("lagos", "london", "paris") if city in counts}


@pytest.mark.parametrize(
    ("sheet", "asked", "deck", "store"),
    [
        (f"Box 6\n{TABLE}Paris,2\nDeck\n{TABLE}Lagos,3", [], {"lagos": 3}, {"paris": 2}),
        (f"{TABLE}Lagos,3\nDestroyed\nLondon,1", [], {"lagos": 3}, {}),
        (f"{TABLE}Lagos,3\nDestroyed,\nLondon,1", [], {"lagos": 3}, {}),
        (f"Destroyed\n{TABLE}Lagos,1", [], {"lagos": 2, "london": 3}, {}),
        (f"Infection deck\n{TABLE}Lagos,2\nPlayer deck\n{TABLE}Lagos,4", [], {"lagos": 2}, {}),
        ("Lagos 3\nBox 6\nLondon 1", [], {"lagos": 3}, {"london": 1}),
        ("Lagos 3\nCity cards\nLondon 4", [], {"lagos": 3}, {}),
        ("Lagos 3\nBox 6: London 1, Paris 2", [], {"lagos": 3}, {"london": 1, "paris": 2}),
        ("Blue: London 2, Paris 1\nYellow: Lagos 1", [], {"london": 2, "paris": 1, "lagos": 1}, {}),
        ('{"destroyed": ["Lagos"]}', [], {"lagos": 2, "london": 3}, {}),
        ('{"data": ["Lagos"]}', [], {"lagos": 1}, {}),
        ("Not in the deck\nParis 2\nIn the deck\nLagos 3", ["where"], {"lagos": 3}, {}),
        ("In the shoebox\nParis 2\nDeck\nLagos 3", ["where"], {"paris": 2, "lagos": 3}, {}),
        ("Lagos 3\nInfection cards (removed)\nLondon 2", ["where"], {"lagos": 3}, {}),
        ("Our player deck\nLagos 4", ["where"], {"lagos": 3, "london": 3}, {}),
        (
            "City,Cards (player),Cards (infection)\nLagos,4,2",
            ["which-column"] * 2,
            {"lagos": 2},
            {},
        ),
        ("Lagos 2\nLondon (lost)\nParis (torn up)", ["remark"] * 2, {"lagos": 2}, {}),
        ("Lagos 3 (one destroyed)", ["which-number"], {"lagos": 3}, {}),
    ],
)
def test_no_heading_or_remark_about_a_pile_is_passed_over(sheet, asked, deck, store):
    campaign = pasted(sheet, guess=True)

    assert [rule for rule, _, _ in Campaign().asks(sheet)] == asked
    assert (own(campaign), own(campaign, stored=True)) == (deck, store)


def test_a_table_under_player_deck_counts_city_cards():
    campaign = pasted(f"Player deck\n{TABLE}Lagos,2")

    assert (campaign.cards("city"), campaign.cards()["lagos"]) == ({"lagos": 2}, 3)


@pytest.fixture
def joined():
    campaign = Campaign()
    campaign.play(Join(3))
    return campaign


def test_after_joining_a_destroyed_card_is_one_card_fewer(joined):
    assert joined.paste("Destroyed\nLagos 1").cards()["lagos"] == 2


def test_a_card_that_a_list_moves_to_the_store_keeps_its_sticker(joined):
    stickers = PutSticker(kind="infection", city="lagos", count=3, sticker="well-stocked")
    joined.play(Apply((stickers,), "Bought"))

    state = joined.paste("City,Cards,Stored\nLagos,2,1").state

    assert [state.cards[id].sticker for id in state.store] == ["well-stocked"]
    assert not state.destroyed and not joined.notes("destroys")


@pytest.mark.parametrize(
    ("sheet", "name"),
    [("Valencia, Spain 2", "Valencia"), ("LA 1", "Los Angeles"), ("Active 2", "Active")],
)
def test_a_new_city_gets_its_proper_name(sheet, name):
    assert pasted(sheet, guess=True).reading.rows[0].name == name


def test_a_title_among_winters_rows_is_asked_about():
    sheet = "Survivor,Influence,Attack,Search\nBase game,,,\nAna,42,3,2"

    assert Campaign("winter").asks(sheet) == [("title", 2, "leave-out")]


def test_after_joining_a_list_that_changes_nothing_is_refused(joined):
    with pytest.raises(Refused, match=r"sheet\.no-cities"):
        joined.paste("City cards\nAirlift 1", guess=True)


def test_in_a_game_it_is_asked_which_copy_goes(joined):
    joined.play(StartGame(2, detail="infections", player_cards=30))
    joined.play(Report(("Lagos",)))

    assert joined.asks("Lagos 2") == [("which-copy", 1, "infection_deck-1")]
    assert joined.paste("Lagos 2", {"fewer cards": "infection_discard-0"}).cards()["lagos"] == 2
    assert not joined.state.infection_discard
