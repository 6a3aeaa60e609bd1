"""Changing the past and keeping what followed."""

import json
import tracemalloc

import pytest

from domain.core.commands import Report
from ledger.ledger import Ledger
from ledger.receipts import Amendment, Misfit
from ledger.verify import verify_campaign
from tests.ledger.jar import GAMES, Begin, Cash, Draw, Open, Pass, Roll, Spend, Tip
from tests.support.seat import Seat, refusal


def values(written):
    outcomes = (outcome for row in written.rows for outcome in json.loads(row)["outcomes"])
    return [outcome["value"] for outcome in outcomes]


def test_replacing_a_command_keeps_what_followed_with_the_cards_that_really_came(main):
    main.play(Spend(-1), note="first try")
    cards = main.luck(Draw(), 3)
    before = main.rows

    written = main.amend(3, "replace", Spend(-100), note="miscounted", actor="m2")

    marker, *entries = map(json.loads, written.rows)
    assert marker["command"] == {"type": "amend", "at": 3, "change": "replace", "seen": True}
    assert (marker["base"], marker["note"], marker["actor"]) == (2, "miscounted", "m2")
    assert [entry["origin"] for entry in entries] == [3, 4, 5, 6]
    assert entries[0]["note"] is None  # It was about the move that has been replaced.
    assert [entry["actor"] for entry in entries] == ["m2", None, None, None]
    assert all(entry["write"] == {"first": 7, "last": 11} for entry in (marker, *entries))
    assert (values(written), written.amendment) == (cards, Amendment(changed=(3,)))
    assert main.state.coins == 100 + sum(map(int, cards))
    assert main.rows[:6] == before
    assert verify_campaign(main.campaign)["main"].position == 11


def test_one_undo_takes_a_whole_amendment_back_and_one_redo_brings_it_again(main):
    main.play(Spend(-1), Spend(-2), Spend(-4))
    main.amend(3, "remove")

    assert main.undo()["base"] == 5 and main.state.coins == 7
    assert main.redo() and main.state.coins == 6


def test_removing_the_newest_command_can_be_undone_too(main):
    main.play(Spend(-1))
    main.amend(3, "remove")

    assert (main.state.coins, main.undo()["base"], main.state.coins) == (0, 3, 1)


def test_an_insert_goes_before_its_entry(main):
    main.play(Spend(-1), Spend(-2))

    main.amend(4, "insert", Pass())

    assert [entry.command for entry in main.effective[-2:]] == [Pass(), Spend(-2)]
    assert main.effective[-1].moment.turn == 2


def test_each_later_roll_keeps_its_own_face_when_an_earlier_one_is_removed(main):
    faces = main.luck(Roll(), 10)

    assert values(main.amend(3, "remove")) == faces[1:]


def test_an_inserted_roll_is_dealt_and_takes_no_face_from_a_later_one(main):
    faces = main.luck(Roll(), 10)

    written = main.amend(3, "insert", Roll())

    assert json.loads(written.rows[1])["outcomes"][0]["how"] == "dealt"
    assert values(written)[1:] == faces


@pytest.mark.parametrize("kind", ["insert", "remove"])
def test_an_amendment_neither_repeats_nor_changes_the_luck(ledger, main, kind):
    twin = Seat.new(ledger, "jar")
    twin.play(Begin())
    coming = twin.luck(Roll(), 30)
    main.luck(Roll(), 10)

    kept = values(main.amend(6, kind, Roll() if kind == "insert" else None))

    # An inserted roll is the next unseen one. A removed one comes again, as after an undo.
    expected = coming[11:] if kind == "insert" else coming[3:4] + coming[10:]
    assert kind == "remove" or kept[0] == coming[10]
    assert main.luck(Roll(), len(expected)) == expected
    main.undo(to=14)
    assert main.luck(Roll(), len(kept) - 1) == kept[1:]


def test_an_entry_is_never_repeated_in_another_game(main):
    main.play(Spend(-10), Cash(), Begin(), Spend(-1), Cash(), Begin(), Spend(-2))
    without_the_second_game = (5, "remove", None)

    refused = refusal(main.amend, *without_the_second_game, across_games=True)
    written = main.amend(*without_the_second_game, "skip", across_games=True)

    assert (refused.key, refused.args["entry"]) == ("amend.other-game", 6)
    assert [one.origin for one in written.amendment.skipped] == [6, 7, 8, 9]
    assert [played.game for played in main.head.games] == ["game-1"]


@pytest.fixture
def spent(main):
    """Entry 4 spends what entry 3 put in, and entry 5 needs neither."""
    main.play(Spend(-5), Spend(5), Spend(-1))
    return main


def test_by_default_a_conflict_writes_nothing_and_names_the_entry_and_the_rule(spent):
    refused = refusal(spent.amend, 3, "remove")

    assert (refused.key, refused.args["entry"]) == ("spend.only-what-you-have", 4)
    assert spent.head.position == 5


def test_stop_keeps_nothing_from_the_conflict_on(spent):
    report = spent.amend(3, "remove", on_conflict="stop").amendment

    assert report == Amendment((), (Misfit(4, "spend.only-what-you-have"),), stopped_at=4)
    assert spent.state.coins == 0


def test_skip_leaves_out_only_what_does_not_fit(spent):
    report = spent.amend(3, "remove", on_conflict="skip").amendment

    assert report == Amendment(skipped=(Misfit(4, "spend.only-what-you-have"),))
    assert spent.state.coins == 1


def test_the_new_command_must_itself_be_legal(spent):
    refused = refusal(spent.amend, 3, "replace", Spend(1), on_conflict="skip")

    assert (refused.key, "entry" in refused.args) == ("spend.only-what-you-have", False)


def test_only_a_command_of_the_effective_history_can_be_amended(main):
    main.play(Spend(-1))
    main.undo()

    for at in (1, 3, 4, 5):
        assert refusal(main.amend, at, "remove").key == "amend.not-a-command"


def test_a_finished_game_is_guarded_on_main_but_not_on_a_branch(main):
    main.play(Spend(-1), Cash(), Begin())

    assert refusal(main.amend, 3, "replace", Spend(-10)).key == "amend.finished-game"
    assert main.branch().amend(3, "replace", Spend(-10)).amendment.changed == (3, 4)
    main.amend(3, "replace", Spend(-10), across_games=True)
    assert main.head.games[0].verdict.result == "won"


def test_a_dry_run_shows_recorded_cards_and_stops_before_an_unseen_one(main):
    cards = main.luck(Draw(), 2)
    main.play(Pass(), Spend(-1))

    written = main.amend(5, "replace", Draw(), dry_run=True)

    assert (values(written), written.amendment.stopped_at) == ([], 6)
    assert main.amend(6, "replace", Draw(), dry_run=True).amendment.unfinished
    assert values(main.amend(3, "insert", Pass(), dry_run=True)) == cards
    assert main.head.position == 6


def test_a_wrong_card_at_the_table_is_mended_and_later_reports_stand(table):
    table.play(Draw(), Report(("5",)), Draw(), Report(("6",)))

    table.amend(4, "replace", Report(("15",)))

    assert table.state.coins == 21
    assert refusal(table.amend, 8, "replace", Report(("6",))).key == "report.impossible"


def test_a_dealt_branch_can_amend_the_reports_that_it_inherited(table):
    table.play(Spend(-1), Draw(), Report(("5",)))
    branch = table.branch()
    [card] = branch.luck(Draw())

    assert values(branch.amend(3, "remove")) == ["5", card]


def test_an_inherited_draw_waits_for_its_report_past_a_command_between_them(table):
    table.play(Spend(-3), Draw(), Tip(), Report(("5",)))
    branch = table.branch()

    assert values(branch.amend(3, "remove")) == ["5"]
    assert branch.state.coins == 1 + 5


def test_a_dealt_card_cannot_be_amended_into_a_chosen_one(main):
    main.play(Draw())

    assert refusal(main.amend, 3, "insert", Report(("20",))).key == "report.dealt"


def test_an_amendments_memory_does_not_grow_with_the_history_before_it(tmp_path):
    def peak(milestones_before):
        with Ledger.open(str(tmp_path / f"{milestones_before}.db"), GAMES) as ledger:
            seat = Seat.new(ledger, "jar")
            seat.batch(Begin(), *[Open()] * (milestones_before + 300))
            at = seat.head.position - 300
            seat.timeline.frame(at - 1)  # One frame does hold the history's milestones.
            tracemalloc.start()
            seat.amend(at, "remove", dry_run=True)
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            return most

    assert peak(3_000) < 1.5 * peak(10)
