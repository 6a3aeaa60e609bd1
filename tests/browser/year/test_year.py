"""The beginning of what `scripts/play-years` plays in full. The tables check each turn."""

import pytest

from tests.browser.year.every_move import EveryMove
from tests.browser.year.infections import InfectionsYear
from tests.browser.year.screens import Screens

SLIPS = {"A slip is undone", "A slip is amended"}


def test_three_months_by_infection_cards_alone(phone, api):
    done = InfectionsYear(Screens(phone), api, "12", months=range(1, 4), late_from=2).play()

    assert done["turns checked"] > 15
    assert set(+done) >= SLIPS | {
        "A new city",
        "A sticker is bought",
        "The top cards are reordered",
        "A discard is taken out in an Epidemic",
        "Yes, it is replaced",
        "The later months (spoilers)",
    }


@pytest.mark.parametrize(("game", "turns"), [("pandemic", 3), ("winter", 1)])
def test_a_game_with_every_move(phone, api, game, turns):
    done = EveryMove(Screens(phone), api, "1", game, "box", turns=turns).play()

    assert done["turns checked"] > turns
    assert set(+done) >= SLIPS | {"A wrong move is undone"}
