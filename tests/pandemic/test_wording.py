"""The chronicle and the labels, as a player reads them."""

from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from tests.pandemic.table import given


def test_a_turn_reads_like_a_players_account_in_both_languages():
    game = given(hand=["cairo-1"], supplies={"lagos": 3}).do(do.Sail("cairo-1"))
    assert game.told == {"en": ["Ana sailed to Cairo."], "pt": ["Ana velejou até Cairo."]}

    game.draw("london", "epidemic").report("lagos")

    assert game.told["en"][0] == "Epidemic: Lagos lost its 3 supplies."
    assert game.told["pt"][0] == "Epidemia: Lagos perdeu 3 suprimentos."


def test_an_epidemics_city_is_told_once_whatever_its_sticker():
    game = given(fx.PutSticker(card="lagos-infection-2", sticker="lockdown"), supplies={"lagos": 1})

    told = game.draw("london", "epidemic", "lagos-infection-2").told["en"]

    assert [line for line in told if "Lagos" in line] == ["Epidemic: Lagos lost its only supply."]


def test_an_aimed_event_says_who_goes_where():
    labels = [move.label for move in given(hand=["airlift"]).moves().items]

    assert "Play Airlift: Bia to Cairo" in labels
