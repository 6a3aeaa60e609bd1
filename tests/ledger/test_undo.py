"""Entries, undo and redo."""

import hashlib
import json
import re

import pytest

from domain.core.commands import Report, Resume
from ledger.drafts import Writer
from ledger.errors import Conflict, NotFound, Stale
from ledger.ledger import Ledger
from tests.ledger.jar import GAMES, Begin, Cash, Draw, Open, Pass, Roll, Spend
from tests.support.seat import Seat, refusal


def test_an_entry_is_canonical_json_chained_to_the_one_before(main):
    main.play(Draw(), note='São "Paulo"\n\u2028\x7f🎲', actor="m1")

    previous = None
    for position, row in enumerate(main.rows, 1):
        entry = json.loads(row)
        dump = {"sort_keys": True, "separators": (",", ":"), "ensure_ascii": False}
        assert json.dumps(entry, **dump).encode() == row
        claimed = entry.pop("hash")
        assert hashlib.sha256(json.dumps(entry, **dump).encode()).hexdigest() == claimed
        assert (entry["position"], entry["base"]) == (position, position - 1)
        assert (entry["v"], entry["previous"]) == (1, previous)
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", entry["time"])
        assert {"actor", "note", "command", "events", "outcomes", "moment"} < entry.keys()
        assert not {"write", "origin"} & entry.keys()
        previous = claimed
    assert (entry["actor"], entry["moment"]) == ("m1", {"game": "game-1", "turn": 1})


def test_entry_one_commits_to_the_seed_without_showing_it(main):
    seed = hashlib.sha256(b"a seed").digest()

    assert json.loads(main.rows[0])["command"]["seed_hash"] == hashlib.sha256(seed).hexdigest()
    assert seed.hex().encode() not in b"".join(main.rows)


def test_undo_takes_back_one_command_after_another_until_none_is_left(main):
    main.play(Spend(-1), Spend(-2))

    undone = main.undo()
    assert (undone["base"], undone["events"], main.state.coins) == (3, [], 1)
    assert (main.undo()["base"], main.undo()["base"]) == (2, 1)
    assert refusal(main.undo).key == "undo.nothing-left"
    assert len(main.rows) == 7


def test_redo_unwinds_undos_one_by_one_until_something_else_is_written(main):
    main.play(Spend(-1), Spend(-2), Spend(-4))
    main.undo(), main.undo(), main.undo()

    assert [main.redo() and main.state.coins for _ in range(2)] == [1, 3]
    main.play(Spend(-10))
    assert refusal(main.redo).key == "redo.nothing-undone"
    assert main.state.coins == 13


def test_undo_keeps_the_luck_and_says_that_a_card_was_seen(main):
    main.play(Spend(-1))
    cards = main.luck(Draw(), 5)

    assert main.undo(to=3)["command"] == {"type": "undo", "seen": True}
    assert main.undo()["command"] == {"type": "undo", "seen": False}
    main.play(Roll())
    assert main.luck(Draw(), 5) == cards


def test_undoing_a_turn_goes_to_its_start_and_then_to_the_turn_before(main):
    main.play(Spend(-1), Pass(), Spend(-2), Spend(-4))

    assert (main.undo("turn")["base"], main.state.turn, main.state.coins) == (4, 2, 1)
    assert (main.undo("turn")["base"], main.state.turn, main.state.coins) == (2, 1, 0)


def test_undoing_a_game_goes_to_just_before_it_began(main):
    main.play(Cash(), Begin(), Draw())

    assert main.undo("game")["base"] == 3
    assert [played.verdict.result for played in main.head.games] == ["lost"]
    assert main.undo("game")["base"] == 1
    assert refusal(main.undo, "game").key == "undo.nothing-left"


def test_undone_entries_stay_readable_and_can_be_gone_back_to(main):
    main.play(Spend(-1))
    main.undo()
    main.play(Spend(-2))

    assert [entry.position for entry in main.effective] == [1, 2, 4, 5]
    assert main.timeline.frame(3).state.coins == 1
    assert main.undo(to=3) and main.state.coins == 1
    assert refusal(main.undo, to=6).key == "undo.not-in-the-past"
    with pytest.raises(NotFound):
        main.timeline.frame(7)


def test_a_refusal_and_a_dry_run_write_nothing_and_use_up_no_draw(ledger, main):
    twin = Seat.new(ledger, "jar")
    twin.play(Begin())

    assert refusal(main.play, Spend(1)).key == "spend.only-what-you-have"
    assert main.play(Draw(), dry_run=True)["outcomes"] == []
    assert "butler" not in str(main.play(Open(), dry_run=True))
    assert main.head.position == 2
    assert main.luck(Draw(), 3) == twin.luck(Draw(), 3)


def test_a_write_that_loses_a_race_is_not_decided_again(main):
    slow, seen = main.timeline, main.head.hash
    main.play(Spend(-1))

    with pytest.raises(Conflict):
        slow.play(Spend(-2), Writer())
    with pytest.raises(Stale):
        main.play(Spend(-2), if_match=[seen])
    assert main.state.coins == 1


def test_the_table_reports_what_the_server_would_deal(table, main):
    assert table.play(Draw())["outcomes"] == []
    assert table.offer().waiting_for == "report"
    assert refusal(table.play, Pass()).key == "command.not-now"
    assert refusal(table.play, Resume()).key == "resume.nothing-waits"
    assert refusal(table.play, Report(("7", "8"))).key == "report.too-many"

    assert table.play(Report(("7",)))["outcomes"][0]["how"] == "reported"
    assert refusal(table.play, Report(("7",))).key == "report.nothing-owed"
    assert refusal(table.play, Draw(), Report(("7",))).key == "report.impossible"
    assert refusal(main.play, Report(("7",))).key == "report.dealt"


def test_any_position_of_a_long_history_is_near_a_snapshot(address, main, monkeypatch):
    for coins in range(300):
        main.play(Spend(-1))
        if coins % 7 == 0:
            main.undo()
            main.play(Spend(-1))
    expected = {at: main.timeline.frame(at).state for at in (3, 150, 387)}

    with Ledger.open(address, GAMES) as restarted:
        rows, read = [], restarted.store.read
        monkeypatch.setattr(
            restarted.store, "read", lambda *a: rows.extend(found := read(*a)) or found
        )
        for at, state in expected.items():
            rows.clear()
            assert Seat(restarted, main.id).timeline.frame(at).state == state
            assert len(rows) < 140
    assert main.state.coins == 300
