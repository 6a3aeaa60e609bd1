"""What Dead of Winter says of its moves and its rules."""

from domain.winter import commands as do
from domain.winter.ids import MODULES
from projections.rules import rules_view
from tests.winter.table import fx, turn


def move(table, kind, **fields):
    return next(
        one
        for one in table.box.moves().items
        if isinstance(one.command, kind)
        and all(getattr(one.command, name) == value for name, value in fields.items())
    )


def test_ending_the_turn_foretells_the_colony_phase_and_warns_of_unused_dice():
    end = move(turn(), do.EndTurn)

    # Four people eat 2 and draw 2 zombies, and nothing has been given to the crisis.
    assert "needs 2 food and has 0, which costs 1 morale. The crisis strikes. 2 zombies" in end.help
    assert end.warning == "6 dice are unused, and will be lost."
    assert move(turn(3).spend(3), do.EndTurn).warning is None


def test_only_a_contribution_of_the_wrong_type_warns():
    table = turn().give("beans", "pills")

    assert "rises to 1. It takes 2" in move(table, do.Contribute, item="beans").help
    assert move(table, do.Contribute, item="beans").warning is None
    assert "counts against you" in move(table, do.Contribute, item="pills").warning


def test_a_move_says_when_one_more_wound_would_kill():
    table = turn().apply(fx("hurt", survivor="a", count=2))

    assert "one more wound would kill" in move(table, do.MoveSurvivor, survivor="a").help
    assert "one more wound" not in move(table, do.MoveSurvivor, survivor="b").help


def test_a_search_that_cannot_be_made_gives_the_nearest_reason():
    def reason(table):
        return next(one.rule for one in table.box.moves().unavailable if one.group == "search")

    assert reason(turn(1)) == "search.not-at-the-colony"
    assert reason(turn(1).stand("school", "b")) == "die.too-low"


def test_the_stakes_lead_with_the_track_that_is_nearer_to_0():
    table = turn()
    assert table.box.moves().stakes.danger.text.startswith("You lose at 0 morale (now 5)")

    table.apply(fx("rounds", by=-4))

    assert table.box.moves().stakes.danger.text.startswith("You lose at 0 rounds (2 left)")


def test_each_module_has_a_section_that_says_whether_it_is_on():
    table = turn(modules=("adult-themes",))

    view = rules_view(table.box.lens, table.state, table.box.lens.translator("en"))
    last = {one.id: one.paragraphs[-1] for one in view.sections if one.id in MODULES}

    assert last == {
        "improvements": "It is off in this game.",
        "random-items": "It is off in this game.",
        "adult-themes": "It is on in this game.",
    }


def test_ending_the_turn_warns_when_the_game_is_sure_to_be_lost():
    hungry = turn(3).spend(3)
    hungry.apply(fx("morale", by=1 - hungry.state.morale))
    last_round = turn(3).spend(3).apply(fx("food", by=9), fx("noise", place="school", by=2))
    last_round.apply(fx("rounds", by=1 - last_round.state.rounds))

    assert "sure to be lost" in move(hungry, do.EndTurn).warning
    assert "sure to be lost" in move(last_round, do.EndTurn).warning
    assert move(last_round.apply(fx("rounds", by=1)), do.EndTurn).warning is None
