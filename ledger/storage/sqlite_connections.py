"""The connections to a SQLite file, on which the library's recorders run.

The library's own leave durability to the build's defaults, and take no turns.
"""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from eventsourcing.sqlite import SQLiteDatastore

from ledger.storage.store import to_persistence_error
from ledger.storage.turns import LOCK_SECONDS, Turns


class Connections(SQLiteDatastore):
    """Any number of readers, and one writer."""

    def __init__(self, path: Path, *, read_only: bool, lock_file: bool) -> None:
        # SQLite keeps its log beside the file itself, not beside a link to it.
        path, self._read_only = path.resolve(), read_only
        self._uri = f"{path.as_uri()}?{_mode(path, read_only)}"
        self._idle: list[sqlite3.Connection] = []
        self.turns = Turns(path, between_processes=lock_file and not read_only)
        self._writer: sqlite3.Connection | None = None
        super().__init__(self._uri, originator_id_type="text")

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._uri, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            sync_commits(connection)
            connection.execute(f"PRAGMA query_only = {self._read_only}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def borrow(self, *, to_write: bool) -> Iterator[sqlite3.Connection]:
        try:
            if to_write:
                with self.turns:
                    self._writer = self._writer or self.connect()
                    yield self._writer
            else:
                reader = self._reader()
                try:
                    yield reader
                finally:
                    self._idle.append(reader)
        except sqlite3.Error as error:
            raise to_persistence_error(error) from error

    def _reader(self) -> sqlite3.Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return self.connect()

    def fetch(self, sql: str, params: Sequence[Any]) -> list[Any]:
        with self.borrow(to_write=False) as reader:
            return reader.execute(sql, params).fetchall()

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[Any]:
        with self.borrow(to_write=commit) as connection, connection:
            cursor = connection.cursor()
            cursor.row_factory = sqlite3.Row
            cursor.execute("BEGIN IMMEDIATE" if commit else "BEGIN")
            yield cursor

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        if self._writer:
            self._writer.close()
        self._writer = None
        self.turns.close()


def sync_commits(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # or macOS only reaches the drive's cache


def _mode(path: Path, read_only: bool) -> str:
    if not read_only:
        return "mode=rw"
    if Path(f"{path}-wal").exists():
        return "mode=ro"
    # With no log beside it, `mode=ro` would leave one behind, or fail where it cannot make one.
    return (
        "mode=rw" if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK) else "immutable=1"
    )
