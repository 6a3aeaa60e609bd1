"""The store in one SQLite file."""

import errno
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from operator import attrgetter
from pathlib import Path
from threading import Event
from typing import Any

from eventsourcing.persistence import Notification, PersistenceError
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteTrackingRecorder

import migrations
from ledger.errors import BadDatabase
from ledger.storage import sqlite_path
from ledger.storage.sqlite_connections import Connections
from ledger.storage.store import (
    TABLE,
    BeforeUpgrade,
    Row,
    Store,
    Subscription,
    ledger_errors,
    needs_upgrade,
)
from ledger.storage.turns import retry_while_locked

POLL_SECONDS = 0.04
CHECKPOINT_PAGES = 400
"""We checkpoint after about this many. SQLite would wait for more, and then hold up a commit."""
_POLL_ROWS = 500
_INSERT = (
    f"INSERT INTO {TABLE} (originator_id, originator_version, topic, state) VALUES (?, ?, ?, ?)"
)
_fields = attrgetter("originator_id", "originator_version", "topic", "state")


class SQLiteStore(Store):
    tracking_table = "tracking"

    def __init__(
        self,
        address: str,
        *,
        create: bool = False,
        read_only: bool = False,
        before_upgrade: BeforeUpgrade | None = None,
        lock_file: bool = True,
    ) -> None:
        """`lock_file` may be turned off where no other process can open the database."""
        self.path = path = sqlite_path(address)
        self.address, self.where, self.read_only = address, str(path), read_only
        try:
            if not path.exists():
                if not create:
                    raise BadDatabase("database.missing", where=self.where)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(mode=0o600)  # it holds the seeds and the server's token
            if not read_only and not os.access(path, os.W_OK):
                # SQLite would open it for reading, and every write would fail later.
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            self.connections = Connections(path, read_only=read_only, lock_file=lock_file)
            self._prepare(create, before_upgrade)
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise BadDatabase("database.unreachable", where=self.where, cause=cause) from None
        except sqlite3.DatabaseError as error:
            damaged = error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT
            key = "database.damaged" if damaged else "database.not-ours"
            raise BadDatabase(key, where=self.where) from None
        self._since_checkpoint = 0
        self.tracking = SQLiteTrackingRecorder(self.connections)
        # It reads the log through a view, which has the column names that it expects.
        self.recorder = recorder = SQLiteApplicationRecorder(self.connections, "playledger_log")
        recorder.insert_events_statement = _INSERT
        if not read_only:
            self.newest()  # The connection stays open, which tells a restore that we are here.

    def _prepare(self, create: bool, before_upgrade: BeforeUpgrade | None) -> None:
        with closing(self.connections.connect()) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            revision = None
            if migrations.VERSION_TABLE in tables:
                [(revision,)] = connection.execute(f"SELECT * FROM {migrations.VERSION_TABLE}")
            elif tables:
                raise BadDatabase("database.not-ours", where=self.where)
            elif not create:
                raise BadDatabase("database.missing", where=self.where)
            outdated = needs_upgrade(revision, self.where)
            if self.read_only:
                return
            if outdated and revision and before_upgrade:
                before_upgrade(self, revision)
            # The first switch does not wait for locks, and two servers may start at once.
            retry_while_locked(lambda: _switched_to_wal(connection))
            if outdated:
                with self.connections.turns:
                    migrations.upgrade("sqlite", connection)

    def append(self, rows: Sequence[Row]) -> None:
        super().append(rows)
        self._since_checkpoint += 4 + sum([len(row.state) for row in rows]) // 4096  # 4: indexes
        if self._since_checkpoint >= CHECKPOINT_PAGES:
            self._since_checkpoint = 0
            self.defer(self.checkpoint)

    def checkpoint(self) -> None:
        self._since_checkpoint = 0
        # A failure loses nothing, since what is in SQLite's log is safe there.
        with suppress(PersistenceError), self.connections.borrow(to_write=True) as writer:
            writer.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    @contextmanager
    def subscription(self) -> Iterator[Subscription]:
        yield _Polling(self)

    def _fetch(self, sql: str, params: Sequence[Any]) -> list[Any]:
        return self.connections.fetch(sql, params)

    def copy_to(self, empty: Path) -> None:
        """Write the database as it is at one moment, whatever is being appended meanwhile."""
        with closing(self.connections.connect()) as connection:
            try:
                connection.execute("PRAGMA query_only = OFF")  # it would forbid the copy too
                connection.execute("VACUUM INTO ?", [str(empty.absolute())])
            except sqlite3.Error as error:
                raise BadDatabase("database.not-copied", cause=str(error)) from None

    def close(self) -> None:
        self.connections.close()

    def _transaction(self) -> AbstractContextManager[Any]:
        return self.connections.transaction(commit=True)

    def _execute(self, cursor: Any, sql: str, params: Sequence[Any]) -> None:
        cursor.execute(sql, params)

    def _insert(self, cursor: Any, rows: Sequence[Row]) -> None:
        cursor.executemany(_INSERT, map(_fields, rows))

    def _reserve(self, cursor: Any, id: int) -> None:
        """SQLite has one writer at a time, and always goes on from the highest id."""


class _Polling:
    """SQLite cannot tell one process what another has written."""

    def __init__(self, store: Store) -> None:
        self._store, self._reached, self._stopped = store, store.newest(), Event()

    def __iter__(self) -> Iterator[Notification]:
        while not self._stopped.is_set():
            with ledger_errors():
                news = self._store.recorder.select_notifications(self._reached + 1, _POLL_ROWS)
            yield from news
            self._reached = news[-1].id if news else self._reached
            if len(news) < _POLL_ROWS:
                self._stopped.wait(POLL_SECONDS)

    def stop(self) -> None:
        self._stopped.set()


def _switched_to_wal(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("PRAGMA journal_mode=WAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
