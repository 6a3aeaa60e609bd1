"""What the ledger asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from typing import Any, TypeAlias

from eventsourcing import persistence
from eventsourcing.application import Application
from eventsourcing.utils import Environment, EnvType

import migrations
from ledger.errors import BadDatabase, Conflict, Unavailable, Unreadable

Row: TypeAlias = persistence.StoredEvent
"""A stream's id, a position in it, a topic, and the bytes."""

TABLE = "playledger_events"
CONNECTIONS = 16
_BATCH = 200
_NEWS = 20_000
"""Enough that streams catch up with an import at once."""
_NEWEST = f"FROM {TABLE} WHERE originator_id = ? ORDER BY originator_version DESC LIMIT 1"
_TIPS = (
    f"SELECT (SELECT originator_version {_NEWEST}), head.originator_version, head.state"
    f" FROM (SELECT 1) AS one LEFT JOIN (SELECT originator_version, state {_NEWEST})"
    " AS head ON true"
)
_AWAY = (
    persistence.OperationalError,
    persistence.InterfaceError,
    persistence.InternalError,  # as from a PostgreSQL that has turned read-only
    persistence.ConnectionUnavailableError,
)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except persistence.IntegrityError:
        raise Conflict("conflict.race") from None
    except _AWAY as error:
        raise Unavailable("database.away") from error
    except persistence.DatabaseError as error:
        raise Unreadable("stored.damaged", cause=str(error)[:200]) from None


def needs_upgrade(revision: str | None, where: str) -> bool:
    if revision is not None and revision not in migrations.REVISIONS:
        raise BadDatabase("database.newer", where=where)
    return revision != migrations.REVISIONS[-1]


class Store(Application[str], ABC):
    """Streams of rows. A row's bytes are kept and served as they are, so no mapper touches them.

    The library's recorder does the appends, with optimistic concurrency, and keeps the
    notification log. Reads that it has no method for are plain SQL on its connections.
    """

    where: str
    """The database, named without a password."""
    defer: Callable[[Callable[[], None]], None] = staticmethod(lambda chore: chore())
    """Runs what no answer has to wait for. A server hands it to another thread."""

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # Not the process's environment, where POSTGRES_HOST and the like may mean something else.
        return Environment(
            name, {"CREATE_TABLE": "no", "ORIGINATOR_ID_TYPE": "text", **(env or {})}
        )

    @abstractmethod
    def _fetch(self, sql: str, params: Sequence[Any]) -> list[Any]:
        """The rows of a query, as tuples. Parameters are marked with `?`."""

    @abstractmethod
    def _transaction(self) -> AbstractContextManager[Any]:
        """A cursor whose work is committed durably, or not at all."""

    @abstractmethod
    def _execute(self, cursor: Any, sql: str, params: Sequence[Any]) -> None: ...

    @abstractmethod
    def _insert(self, cursor: Any, rows: Sequence[Row]) -> None: ...

    def _query(self, sql: str, *params: Any) -> list[Any]:
        with _translated():
            return self._fetch(sql, params)

    def _change(self, *statements: tuple[str, Sequence[Any]]) -> None:
        with _translated(), self._transaction() as cursor:
            for sql, params in statements:
                self._execute(cursor, sql, params)

    def append(self, rows: Sequence[Row]) -> None:
        """Write all the rows durably, or none. `Conflict` if a position is already taken."""
        with _translated():
            self.recorder.insert_events(rows)

    def append_many(self, rows: Iterable[Row]) -> None:
        """The same, for more rows than should be held in memory."""
        waiting = iter(rows)
        with _translated(), self._transaction() as cursor:
            while batch := list(islice(waiting, _BATCH)):
                self._insert(cursor, batch)

    def read(self, stream: str, first: int, last: int) -> list[bytes]:
        sql = (
            f"SELECT state FROM {TABLE} WHERE originator_id = ?"
            " AND originator_version BETWEEN ? AND ? ORDER BY originator_version"
        )
        return [state for (state,) in self._query(sql, stream, first, last)]

    def scan(self, stream: str, first: int, last: int) -> Iterator[bytes]:
        """The same rows as `read`, a batch at a time."""
        for start in range(first, last + 1, _BATCH):
            yield from self.read(stream, start, min(start + _BATCH - 1, last))

    def tips(self, record: str, timeline: str = "") -> tuple[int, int, bytes]:
        """In one look: the newest version of a record, and a timeline's newest position and row."""
        [(version, position, state)] = self._query(_TIPS, record, timeline)
        return version or 0, position or 0, state or b""

    def jumps(self, stream: str, first: int, last: int) -> list[bytes]:
        """The rows in a range that build on another position than the one before them."""
        sql = (
            f"SELECT state FROM {TABLE} WHERE originator_id = ? AND originator_version"
            " BETWEEN ? AND ? AND topic IN ('undo', 'redo', 'amend') ORDER BY originator_version"
        )
        return [state for (state,) in self._query(sql, stream, first, last)]

    def campaigns(self, after: int, limit: int) -> list[tuple[int, str]]:
        """Campaign ids, oldest first, each with the number to page on from."""
        sql = (
            f"SELECT notification_id, originator_id FROM {TABLE} WHERE topic = 'campaign.founded'"
            " AND notification_id > ? ORDER BY notification_id LIMIT ?"
        )
        return self._query(sql, after, limit)

    def news(self, after: int | None) -> tuple[int, set[str]]:
        """The streams written to since a point in the notification log, and the point reached."""
        if after is None:
            with _translated():
                return self.recorder.max_notification_id() or 0, set()
        # The library's own query asks SQLite for `rowid`, which our table calls otherwise.
        sql = f"SELECT notification_id, originator_id FROM {TABLE} WHERE notification_id > ?"
        found = self._query(f"{sql} ORDER BY 1 LIMIT ?", after, _NEWS)
        return (found[-1][0] if found else after), {stream for _, stream in found}

    def delete(self, last: Row) -> None:
        """Append a row, and remove all before it in its stream and every stream under that."""
        name = last.originator_id
        span = (name, f"{name}0")  # "0" is the character after "/"
        with _translated(), self._transaction() as cursor:
            self._insert(cursor, [last])
            sql = (
                f"DELETE FROM {TABLE} WHERE originator_id >= ? AND originator_id < ? AND topic <> ?"
            )
            self._execute(cursor, sql, (*span, last.topic))
            sql = "DELETE FROM playledger_snapshots WHERE stream >= ? AND stream < ?"
            self._execute(cursor, sql, span)

    def snapshots_in(self, stream: str, first: int, last: int) -> dict[int, str]:
        """The positions in a range that have a snapshot, each with its stamp."""
        sql = "SELECT position, stamp FROM playledger_snapshots WHERE stream = ? AND position"
        return dict(self._query(f"{sql} BETWEEN ? AND ?", stream, first, last))

    def snapshot(self, stream: str, position: int, stamp: str) -> bytes | None:
        sql = (
            "SELECT frame FROM playledger_snapshots WHERE stream = ? AND position = ? AND stamp = ?"
        )
        return next((frame for (frame,) in self._query(sql, stream, position, stamp)), None)

    def save_snapshots(self, snapshots: Sequence[tuple[str, int, str, bytes]]) -> None:
        """Each is a stream, a position, a stamp and a frame. None outlives a deleted entry."""
        sql = (
            "INSERT INTO playledger_snapshots SELECT originator_id, originator_version, ?, ?"
            f" FROM {TABLE} WHERE originator_id = ? AND originator_version = ?"
            " ON CONFLICT (stream, position)"
            " DO UPDATE SET stamp = excluded.stamp, frame = excluded.frame"
        )
        self._change(*((sql, (stamp, frame, *entry)) for *entry, stamp, frame in snapshots))

    def drop_snapshots(self) -> None:
        self._change(("DELETE FROM playledger_snapshots", ()))
