from copy import copy
from itertools import islice

import pytest

from bots.pandemic import PandemicBot
from bots.sandbox import Sandbox
from domain.core.pack_files import shipped_pack
from domain.core.words import verbatim
from domain.pandemic import commands, content, effects
from domain.pandemic.game import PANDEMIC
from projections.pandemic.lens import PANDEMIC_LENS

PACK = shipped_pack(PANDEMIC, PANDEMIC.default_packs["dealt"])


def played(table):
    """Each command of a new bot, once it has been played."""
    bot = PandemicBot()
    while (moves := table.moves()).items:
        yield table.play(bot.choose(moves, table.look)).command


def branch(table):
    other = copy(table)
    other.entries = []
    return other


def first_turn(*changes):
    """January, with the first player at Middle Haven, no cards in hand and the changes made."""
    table = Sandbox(PANDEMIC_LENS, PACK, "first-turn")
    table.play(table.moves().items[0].command)
    table.play(commands.StartGame(2))
    while commands.EndActions(True) not in (listed := [m.command for m in table.moves().items]):
        table.play(listed[0])
    held = [card for player in table.frame.state.players.values() for card in player.hand]
    cleared = [effects.MoveCards(card=card, to="player_discard") for card in held]
    table.play(commands.Apply((*cleared, effects.MovePawn("haven-m"), *changes), "a position"))
    return table


def rest_of_turn(table):
    next(command for command in played(table) if isinstance(command, commands.EndActions))


@pytest.fixture(scope="module")
def campaign():
    """A whole campaign, and copies of the table from along the way."""
    table, stops = Sandbox(PANDEMIC_LENS, PACK, "bot"), []
    for number, _ in enumerate(played(table)):
        if number % 37 == 0:
            stops.append(branch(table))
    return table, stops


def test_it_plays_one_prologue_and_then_on_to_the_final_score(campaign):
    state = campaign[0].frame.state

    assert state.prologues == 1
    assert state.score is not None
    assert sum(game.result == "won" for game in state.calendar) >= 6


def test_it_supplies_builds_explores_plays_events_and_buys_upgrades(campaign):
    used = {type(entry.command).__name__ for entry in campaign[0].entries}

    assert used >= {"Deliver", "Produce", "Build", "Recon", "BuildLink", "PlayEvent", "TakeAction"}
    assert used >= {"BuyAbility", "BuySticker", "RaisePopulation"}


def test_the_same_seed_gives_the_same_commands(campaign):
    again = list(islice(played(Sandbox(PANDEMIC_LENS, PACK, "bot")), 300))

    assert again == [entry.command for entry in campaign[0].entries[1:301]]


def test_a_new_bot_can_take_over_at_any_position(campaign):
    for table in campaign[1][:-1]:
        assert len(list(islice(played(branch(table)), 10))) == 10


def test_it_supplies_an_empty_city_whose_cards_it_has_seen():
    seen = effects.MoveCards(city="tripoli", count=3, to="infection_discard")
    table = first_turn(seen, effects.ShiftSupplies("tripoli", to=0), effects.ShiftCarried(3))

    drive, deliver = islice(played(table), 2)

    assert (drive, type(deliver)) == (commands.Drive("tripoli"), commands.Deliver)


def test_it_builds_when_it_holds_a_colour():
    table = first_turn(effects.AddCards("city", 5, "london", to="hand"))

    rest_of_turn(table)

    assert len(table.frame.state.centres) == 1


def test_it_does_not_end_its_turn_on_plague():
    plague = [effects.ShiftPlague("cairo", 1), effects.ShiftSupplies("cairo", to=0)]
    table = first_turn(*plague, effects.MovePawn("cairo"), effects.ShiftActions(-3))
    player = table.frame.state.active

    rest_of_turn(table)

    assert table.frame.state.players[player].at != "cairo"


def test_a_free_action_without_a_limit_does_not_trap_it():
    table = first_turn(content.Action("whistle", verbatim("Whistle"), actions=0))

    assert commands.EndActions(through=True) in islice(played(table), 60)


@pytest.mark.parametrize("mode", ["dealt", "reported"])
def test_it_also_plays_the_box_pack(mode):
    table = Sandbox(PANDEMIC_LENS, shipped_pack(PANDEMIC, "box"), "box", mode)

    assert any(table.frame.state.calendar for _ in islice(played(table), 1500))
