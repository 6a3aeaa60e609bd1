"""SQLite, whatever its version and build, and whoever owns its files."""

import fcntl
import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from ledger.errors import Unavailable
from ledger.storage import Row, open_store, turns
from ledger.storage.turns import has_wal_reset_bug
from tests.support.sql import sql


def row(position):
    return Row("a-stream", position, "a-topic", b"{}")


@pytest.fixture
def affected(monkeypatch):
    monkeypatch.setattr(turns, "has_wal_reset_bug", lambda: True)


def test_commits_are_synced_whatever_the_builds_defaults(tmp_path, monkeypatch):
    opened, connect = [], sqlite3.connect

    def careless(*arguments, **settings):
        opened.append(connection := connect(*arguments, **settings))
        connection.executescript("PRAGMA synchronous = OFF; PRAGMA fullfsync = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", careless)
    with closing(open_store(str(tmp_path / "db"))) as store:
        store.append([row(1)])
        writer = opened[-1]

        assert writer.total_changes == 1
        assert writer.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
        assert writer.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_the_log_is_checkpointed_behind_the_appends_before_sqlite_would_inside_one(tmp_path):
    def in_the_file_itself():
        with closing(sqlite3.connect(f"file:{tmp_path}/db?immutable=1", uri=True)) as file:
            return file.execute("SELECT count(*) FROM playledger_events").fetchone()[0]

    open_store(str(tmp_path / "db")).close()
    with closing(open_store(str(tmp_path / "db"))) as store:
        store.defer = (chores := []).append
        for position in range(1, 151):
            store.append([row(position)])
        [checkpoint], before = chores, in_the_file_itself()
        checkpoint()

        assert (before, in_the_file_itself()) == (0, 150)


def test_the_versions_with_the_wal_reset_bug_are_those_that_sqlite_names():
    affected = [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 0), (3, 51, 2)]
    mended = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]

    assert all(map(has_wal_reset_bug, affected)) and not any(map(has_wal_reset_bug, mended))


def test_nothing_is_written_during_the_turn_of_another_process(tmp_path, affected, monkeypatch):
    monkeypatch.setattr(turns, "LOCK_SECONDS", 0.05)
    open_store(str(tmp_path / "db")).close()
    (tmp_path / "link").symlink_to("db")

    with closing(open_store(str(tmp_path / "link"))) as store:
        with (tmp_path / "db-lock").open("a") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)
            with pytest.raises(Unavailable):
                store.append([row(1)])
            assert store.read("a-stream", 1, 1) == []

        store.append([row(1)])
        assert store.read("a-stream", 1, 1) == [b"{}"]


def test_a_turn_lasts_until_its_checkpoint_is_done(tmp_path, affected, monkeypatch):
    database, sizes, flock = tmp_path / "db", [], fcntl.flock

    def watched(file, operation):
        sizes.append(database.stat().st_size)
        flock(file, operation)

    with closing(open_store(str(database))) as store:
        monkeypatch.setattr(fcntl, "flock", watched)
        store.append([Row("a-stream", 1, "a-topic", bytes(5_000_000))])

    [when_taken, when_given_up, _, _] = sizes  # the checkpoint behind it takes a turn too
    assert when_taken < 5_000_000 < when_given_up


def test_a_store_without_its_lock_file_imports_nothing_that_needs_processes(tmp_path):
    open_store(str(tmp_path / "db")).close()
    program = """
import sys
sys.modules.update(filelock=None, psycopg=None, alembic=None)
from ledger.ledger import Ledger
from ledger.storage.sqlite import SQLiteStore
Ledger(SQLiteStore(sys.argv[1], lock_file=False), {}).server_token()
"""

    subprocess.run([sys.executable, "-c", program, tmp_path / "db"], check=True)

    assert sql(str(tmp_path / "db"), "SELECT topic FROM playledger_events") == [("server.token",)]


def test_the_lock_file_belongs_to_whoever_owns_the_database(tmp_path, affected):
    database = tmp_path / "db"
    database.touch()
    database.chmod(0o660)
    if os.geteuid() == 0:
        os.chown(database, 1234, 1234)

    with closing(open_store(str(database))) as store:
        store.append([row(1)])

    lock = Path(f"{database}-lock").stat()
    assert (lock.st_uid, stat.S_IMODE(lock.st_mode)) == (database.stat().st_uid, 0o660)
