"""huey, set up for each kind of database."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock
from huey import Huey, PostgresHuey
from huey.registry import Message
from huey.serializer import Serializer
from huey.storage import SqliteStorage

from migrations.jobs import JOB_TABLES

LOCK_SECONDS = 10
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class Broker(NamedTuple):
    huey: Huey
    unreachable: tuple[type[Exception], ...]
    """The errors which mean that the queue cannot be used just now."""
    worth_a_retry: tuple[type[Exception], ...] = ()


class _Json(Serializer):  # type: ignore[misc]
    """huey's default is pickle, which would let anyone who can write to the queue run code."""

    def serialize(self, data: Message) -> bytes:
        return msgspec.json.encode(data)

    def deserialize(self, data: bytes) -> Message:
        return Message(*msgspec.json.decode(data))


class _FileDiscarded(OSError):
    """The jobs' file was damaged and has been deleted. The next use makes a new one."""


class _JobsFile(SqliteStorage):  # type: ignore[misc]
    """A SQLite file that is open only while a lock is held, so any process may safely replace it.

    It has no write-ahead log, and so cannot meet SQLite's WAL-reset bug. It is not synced either:
    if a power cut damages it, it is made anew.
    """

    def __init__(self, name: str, file: Path) -> None:
        super().__init__(name, file, fsync=False, journal_mode="delete", create_tables=False)
        self._lock_file = FileLock(f"{file}-lock", timeout=LOCK_SECONDS, mode=0o600)

    def _create_connection(self) -> sqlite3.Connection:
        self.filename.touch(mode=0o600)
        connection: sqlite3.Connection = super()._create_connection()
        try:
            # A deleted campaign's positions must not stay in the file's free pages.
            settings = ("PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON")
            connection.executescript(";".join((*settings, *self.ddl, *JOB_TABLES)))
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def db(self, commit: bool = False, close: bool = True) -> Iterator[sqlite3.Cursor]:
        with self._lock_file.acquire(poll_interval=0.002):
            try:
                with super().db(commit, close=True) as cursor:
                    yield cursor
            except sqlite3.DatabaseError as error:
                if not getattr(error, "sqlite_errorname", "").startswith(_DAMAGE):
                    raise
                logging.getLogger("playledger").warning("the jobs' file is made anew: %s", error)
                for suffix in ("", "-journal", "-wal", "-shm"):
                    Path(f"{self.filename}{suffix}").unlink(missing_ok=True)
                raise _FileDiscarded from error


_SETTINGS = {"name": "playledger", "results": False, "serializer": _Json()}


def on_postgresql(address: str) -> Broker:
    # A server on SQLite runs without psycopg.
    import psycopg

    from ledger.storage.postgres_connections import connect

    huey = PostgresHuey(
        connection=partial(connect, address),
        table_prefix="playledger_huey",
        create_tables=False,
        **_SETTINGS,
    )
    errors = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.InternalError)
    return Broker(huey, (OSError, *errors))


def on_sqlite(file: Path) -> Broker:
    huey = Huey(storage_class=_JobsFile, file=file, **_SETTINGS)
    return Broker(huey, (OSError, sqlite3.DatabaseError), worth_a_retry=(_FileDiscarded,))
