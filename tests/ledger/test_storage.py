"""What the database guarantees, and what happens when it is not as we left it."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from domain.core.entry import hash_of
from domain.core.values import canonical
from ledger.errors import BadDatabase, Unreadable
from ledger.history import stream_of
from ledger.ledger import Ledger
from ledger.verify import Flaw, verify_campaign
from tests.ledger.jar import GAMES, Draw, Roll, Spend
from tests.support.seat import Seat
from tests.support.server import playledger
from tests.support.sql import overwrite, sql


def rehashed(row, **changes):
    entry = json.loads(row) | changes
    return canonical(entry | {"hash": hash_of(canonical(entry))})


def flaw(seat):
    with pytest.raises(Flaw) as caught:
        verify_campaign(seat.campaign)
    return caught.value.timeline, caught.value.position, caught.value.cause.key


def test_the_database_itself_refuses_an_update(address, main):
    with pytest.raises((sqlite3.Error, psycopg.Error), match="never changed"):
        sql(address, "UPDATE playledger_events SET topic = 'x' WHERE originator_id = ?", main.id)


@pytest.mark.parametrize("note", ['"hash":"",', 'x","hash":"', '\\"hash'])
def test_a_note_that_looks_like_the_hash_field_is_hashed_as_any_other(main, note):
    entry = main.play(Spend(-1), note=note)

    assert (entry["note"], entry["hash"]) == (note, hash_of(main.rows[-1]))


def test_a_remembered_head_is_not_served_once_another_server_has_played_on(address, main):
    assert main.head.position == 2

    with Ledger.open(address, GAMES) as other:
        Seat(other, main.id).play(Draw())
        expected = Seat(other, main.id).head

    assert main.head == expected and expected.position == 3


@pytest.fixture
def played(main):
    main.play(Draw(), Spend(-1), Roll(), Draw())
    main.undo()
    return main


@pytest.mark.parametrize("position", range(1, 8))
def test_changing_any_entry_fails_verification_at_that_entry(address, played, position):
    changed = played.rows[position - 1].replace(b'"note":null', b'"note":"x"')
    overwrite(address, stream_of(played.id, "main"), position, changed)

    assert flaw(played) == ("main", position, "flaw.hash")


@pytest.mark.parametrize("position", range(1, 7))
def test_dropping_any_entry_but_the_last_fails_verification_there(address, played, position):
    overwrite(address, stream_of(played.id, "main"), position, None)

    assert flaw(played) == ("main", position, "flaw.position")


def test_swapping_two_entries_fails_verification_at_the_first(address, played):
    rows, stream = played.rows, stream_of(played.id, "main")
    overwrite(address, stream, 4, rows[4]), overwrite(address, stream, 5, rows[3])

    assert flaw(played) == ("main", 4, "flaw.position")


def test_an_entry_that_was_hashed_anew_breaks_the_chain_at_the_next(address, played):
    overwrite(address, stream_of(played.id, "main"), 4, rehashed(played.rows[3], note="x"))

    assert flaw(played) == ("main", 5, "flaw.chain")


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ([{"type": "jar.gained", "coins": -999, "card": None}], "flaw.invalid"),
        ([{"type": "jar.gained", "coins": 1, "card": "no such card"}], "flaw.fold"),
    ],
)
def test_verification_folds_the_events_and_checks_the_state(address, main, events, cause):
    main.play(Spend(-1))
    overwrite(address, stream_of(main.id, "main"), 3, rehashed(main.rows[2], events=events))

    assert flaw(main) == ("main", 3, cause)


def test_a_branch_remembers_that_its_parent_was_longer(address, played):
    played.branch(at=3)
    overwrite(address, stream_of(played.id, "main"), 7, None)

    assert flaw(played) == ("main", 7, "flaw.missing")


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"v": 2}, "stored.newer"), ({"events": [{"type": "jar.melted"}]}, "stored.unknown")],
)
def test_a_reader_stops_at_what_it_does_not_know(address, main, change, cause):
    overwrite(address, stream_of(main.id, "main"), 2, rehashed(main.rows[1], **change))

    with pytest.raises(Unreadable) as caught:
        main.timeline.frame()
    assert (caught.value.message.key, caught.value.message.args["position"]) == (cause, 2)


def test_a_campaign_that_cannot_be_read_takes_no_other_down(address, ledger, main):
    later, reported = Seat.new(ledger, "jar"), []
    overwrite(address, main.id, 2, b'{"type":"campaign.from_the_future"}')

    listed = [one.id for _, one in ledger.campaigns(unreadable=lambda id, _: reported.append(id))]

    assert (reported, listed[-1]) == ([main.id], later.id)


def test_a_damaged_snapshot_is_passed_over(address, main):
    main.luck(Roll(), 70)
    sql(address, "UPDATE playledger_snapshots SET frame = ?", b"rubbish")

    with Ledger.open(address, GAMES) as restarted:
        assert Seat(restarted, main.id).state == main.state


def test_several_starts_at_once_make_one_schema_and_agree_on_one_token(database):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: playledger("migrate", "--db", database), range(3)))
        with Ledger.open(database, GAMES) as ledger:
            assert len(set(pool.map(lambda _: ledger.server_token(), range(3)))) == 1


def test_a_database_from_a_newer_version_is_left_alone(database):
    Ledger.open(database, GAMES).store.close()
    sql(database, "UPDATE playledger_schema SET version_num = '9999'")

    with pytest.raises(BadDatabase) as caught:
        Ledger.open(database, GAMES)
    assert caught.value.message.key == "database.newer"
