from itertools import islice

import msgspec
import pytest

from bots.bot import next_command
from bots.pandemic import choose
from bots.playout import Playout
from bots.sandbox import Sandbox
from domain.core.pack_files import shipped_pack
from domain.core.values import canonical
from domain.core.words import verbatim
from domain.pandemic import commands, content, effects
from domain.pandemic.game import PANDEMIC
from domain.pandemic.state import State
from projections.pandemic.lens import PANDEMIC_LENS
from tests.pandemic.table import given, new_box

PACK = shipped_pack(PANDEMIC, PANDEMIC.default_packs["dealt"])


def played(table):
    """Each command of the bot, once it has been played."""
    while (state := table.frame.state).agenda:
        yield table.play(next_command(PANDEMIC, choose, state)).command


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
    """Plays up to the draw, and gives the commands."""
    done = []
    while table.frame.state.in_play:
        if isinstance(command := choose(table.frame.state), commands.EndActions):
            break
        done.append(table.play(command).command)
    return done


def objective(*goal):
    """The one objective that wins the game."""
    only = content.Objective("objective-1", verbatim("Goal"), goal=goal, mandatory=True)
    return only, effects.RetireObjective("objective-2")


@pytest.fixture(scope="module")
def campaign():
    """A whole campaign, and states from along the way."""
    table, stops = Sandbox(PANDEMIC_LENS, PACK, "bot"), []
    for number, _ in enumerate(played(table)):
        if number % 37 == 0:
            stops.append(table.frame.state)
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


def test_a_state_read_back_from_a_snapshot_gets_the_same_command(campaign):
    for state in campaign[1][:-1]:
        stored = msgspec.json.decode(canonical(state), type=State)

        assert next_command(PANDEMIC, choose, stored) == next_command(PANDEMIC, choose, state)


def test_it_lists_no_moves_to_take_an_action(monkeypatch):
    table = first_turn()
    monkeypatch.setattr(PANDEMIC.rules, "moves", None)

    assert rest_of_turn(table)


@pytest.mark.parametrize("players", [3, 4])
def test_it_keeps_the_size_of_the_table(players):
    table = Playout.real(PANDEMIC, PACK, "table")
    table.play(choose(table.state))
    table.play(commands.StartGame(players))

    for _ in range(3):
        table.finish(choose)

    assert (len(table.state.calendar), len(table.state.players)) == (3, players)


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


def test_it_takes_the_card_that_completes_its_set_and_builds():
    game = given(
        *objective(content.Condition("centres")),
        at="tripoli",
        hand=["istanbul"] * 4,
        bia_at="cairo",
        bia_hand=["cairo"],
    )

    assert [type(one) for one in rest_of_turn(game)] == [
        commands.Drive,
        commands.Share,
        commands.Build,
    ]
    assert game.state.verdict.result == "won"


def test_it_reads_an_objective_and_the_action_that_meets_it_from_any_pack():
    flag = content.Piece("flag", verbatim("Flag"), stock=2)
    raising = (effects.ShiftPieces("flag", "here", 1),)
    action = content.Action("raise", verbatim("Raise"), cubes=1, at="city", effects=raising)
    wanted = content.Condition("pieces", piece="flag", place="lagos")
    game = given(flag, action, *objective(wanted), supplies={"new-york": 4, "london": 4})
    game.apply(effects.ShiftSupplies("every-city", to=3))

    rest_of_turn(game)

    assert game.state.placed["flag"] == {"lagos": 1}


@pytest.mark.parametrize("mode", ["dealt", "reported"])
def test_it_plays_the_box_pack_from_the_listed_moves(mode):
    table = Sandbox(PANDEMIC_LENS, shipped_pack(PANDEMIC, "box"), "box", mode)
    while not table.frame.state.calendar:
        moves = table.moves()
        choosing = moves.waiting_for == "choice"
        table.play(choose(table.frame.state) if choosing else moves.items[0].command)

    # Only the table can say that its objectives were met.
    assert table.frame.state.calendar[0].result == "lost"


@pytest.mark.parametrize("detail", ["cards", "result"])
def test_it_claims_no_win_in_a_game_that_has_no_board(detail):
    game = new_box().pick().do(commands.StartGame(2, detail=detail))
    table = Playout.real(PANDEMIC, game.pack, "no board", game.state)

    assert not table.finish(choose)
    assert table.state.calendar
