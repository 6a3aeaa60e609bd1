"""The store in one SQLite file."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Any

from eventsourcing.persistence import DatabaseError, OperationalError
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore, SQLiteFactory

import migrations
from ledger.errors import BadDatabase
from ledger.storage.store import TABLE, Row, Store, needs_upgrade

LOCK_SECONDS = 10
_INSERT = (
    f"INSERT INTO {TABLE} (originator_id, originator_version, topic, state) VALUES (?, ?, ?, ?)"
)


class SQLiteStore(Store):
    def __init__(self, path: Path, *, create: bool) -> None:
        self.where = str(path)
        self._idle_readers: list[sqlite3.Connection] = []
        self._uri = f"{path.absolute().as_uri()}?mode=rw"
        try:
            if not path.exists():
                if not create:
                    raise BadDatabase("database.missing", where=self.where)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(mode=0o600)  # it holds the seeds and the server's token
            self._prepare(create)
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise BadDatabase("database.unreachable", where=self.where, cause=cause) from None
        except sqlite3.DatabaseError as error:
            damaged = error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT
            key = "database.damaged" if damaged else "database.not-ours"
            raise BadDatabase(key, where=self.where) from None
        super().__init__(
            {
                "PERSISTENCE_MODULE": "eventsourcing.sqlite",
                "SQLITE_DBNAME": self._uri,
                "SQLITE_LOCK_TIMEOUT": str(LOCK_SECONDS),
            }
        )

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(
            self._uri, LOCK_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )

    def _prepare(self, create: bool) -> None:
        with closing(self._connect()) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            revision = None
            if migrations.VERSION_TABLE in tables:
                [(revision,)] = connection.execute(f"SELECT * FROM {migrations.VERSION_TABLE}")
            elif tables:
                raise BadDatabase("database.not-ours", where=self.where)
            elif not create:
                raise BadDatabase("database.missing", where=self.where)
            _switch_to_wal(connection)
            if needs_upgrade(revision, self.where):
                migrations.upgrade("sqlite", connection)

    def construct_recorder(self) -> SQLiteApplicationRecorder:
        assert isinstance(self.factory, SQLiteFactory)
        self._datastore: SQLiteDatastore = self.factory.datastore
        recorder = SQLiteApplicationRecorder(self._datastore, TABLE)
        recorder.insert_events_statement = _INSERT
        recorder.select_max_notification_id_statement = f"SELECT MAX(rowid) FROM {TABLE}"
        return recorder

    def _fetch(self, sql: str, params: Sequence[Any]) -> list[Any]:
        # Not the library's connections, which compile every statement anew.
        reader = None
        try:
            try:
                reader = self._idle_readers.pop()
            except IndexError:
                reader = self._connect()
            return reader.execute(sql, params).fetchall()
        except sqlite3.OperationalError as error:
            raise OperationalError(error) from error
        except sqlite3.DatabaseError as error:
            raise DatabaseError(error) from error
        finally:
            if reader:
                self._idle_readers.append(reader)

    def copy_to(self, empty: Path) -> None:
        """Write the database as it is at one moment, whatever is being appended meanwhile."""
        with closing(self._connect()) as connection:
            try:
                connection.execute("VACUUM INTO ?", [str(empty.absolute())])
            except sqlite3.Error as error:
                raise BadDatabase("database.not-copied", cause=str(error)) from None

    def close(self) -> None:
        while self._idle_readers:
            self._idle_readers.pop().close()
        super().close()

    def _transaction(self) -> AbstractContextManager[Any]:
        return self._datastore.transaction(commit=True)

    def _execute(self, cursor: Any, sql: str, params: Sequence[Any]) -> None:
        cursor.execute(sql, params)

    def _insert(self, cursor: Any, rows: Sequence[Row]) -> None:
        fields = [(row.originator_id, row.originator_version, row.topic, row.state) for row in rows]
        cursor.executemany(_INSERT, fields)


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # The first switch does not wait for locks, so two starts at once must take turns.
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
