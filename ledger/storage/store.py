"""What the ledger asks of a database."""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import islice
from typing import Any, Protocol, Self, TypeAlias

from eventsourcing import persistence

import migrations
from domain.core.commands import JUMPS
from domain.core.values import tag
from ledger.errors import BadDatabase, Conflict, Unavailable, Unreadable

Row: TypeAlias = persistence.StoredEvent
"""A stream's id, a position in it, a topic, and the bytes."""
Statement: TypeAlias = tuple[str, Sequence[Any]]
"""SQL for both databases, with `?` for each parameter."""
BeforeUpgrade: TypeAlias = Callable[["Store", str], None]
"""Called with the store and its old schema, before a database that is not new is migrated."""

TABLE = "playledger_events"
TOKEN = "server/token"
"""The stream that keeps the server's own token."""
CONNECTIONS = 16
_BATCH = 200
_CAMPAIGN = "substr(originator_id, 1, 16)"
_NEWEST = f"FROM {TABLE} WHERE originator_id = ? ORDER BY originator_version DESC LIMIT 1"
_TIPS = (
    f"SELECT (SELECT originator_version {_NEWEST}), head.originator_version, head.state"
    f" FROM (SELECT 1) AS one LEFT JOIN (SELECT originator_version, state {_NEWEST})"
    " AS head ON true"
)
_MAY_JUMP = (
    "length(replace(topic, '.', '')) = length(topic)"
    " AND topic NOT IN ('report', 'resume', 'receipt')"
)
"""The condition of the index of jumps, which a query must repeat. A game's tags all have a dot."""
_JUMPS = ", ".join(f"'{tag(command)}'" for command in JUMPS)
_GAPS = "server/gaps"
"""A row for each stretch of skipped ids. Its version is the id before, and its own the id after."""
_AWAY = (
    persistence.OperationalError,
    persistence.InterfaceError,
    persistence.InternalError,  # as from a PostgreSQL that has turned read-only
    persistence.ConnectionUnavailableError,
)


def to_persistence_error(error: Exception) -> Exception:
    """The library's error for a driver's. Both use the names of the DB-API."""
    kinds = (getattr(persistence, kind.__name__, None) for kind in type(error).__mro__)
    same: type[Exception] = next(filter(None, kinds), persistence.DatabaseError)
    return same(error)


@contextmanager
def ledger_errors() -> Iterator[None]:
    """Raises the library's errors as the ledger's."""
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


class Subscription(Protocol):
    def __iter__(self) -> Iterator[persistence.Notification]: ...

    def stop(self) -> None:
        """End the iteration, from any thread."""


class Store(ABC):
    """Streams of rows, kept by the library's recorders.

    Reads that the library has no method for are plain SQL on the same connections.
    """

    is_remote = False
    """Whether even the quickest read waits for a network."""
    address: str
    where: str
    """The database, named without a password."""
    read_only: bool
    recorder: persistence.ApplicationRecorder
    """Appends rows, and gives each an id in the notification log."""
    tracking: Any
    """The library's recorder of how far each read model has followed the log."""
    tracking_table: str
    defer: Callable[[Callable[[], None]], object] = staticmethod(lambda chore: chore())
    """Runs what no answer has to wait for. A server does so once the answer is sent."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def subscription(self) -> AbstractContextManager[Subscription]:
        """Each row that any process commits from now on. `Unavailable` if the database is lost."""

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

    @abstractmethod
    def _reserve(self, cursor: Any, id: int) -> None:
        """Hold other appends back until the commit, and give out no id up to this one again."""

    def query(self, sql: str, *params: Any) -> list[Any]:
        with ledger_errors():
            return self._fetch(sql, params)

    def change(self, *statements: Statement) -> None:
        with ledger_errors(), self._transaction() as cursor:
            for sql, params in statements:
                self._execute(cursor, sql, params)

    def append(self, rows: Sequence[Row]) -> None:
        """Write all the rows durably, or none. `Conflict` if a position is already taken."""
        with ledger_errors():
            self.recorder.insert_events(rows)

    def checkpoint(self) -> None:  # noqa: B027
        """Move SQLite's log into its file now. Later there would be more, and writes would wait."""

    def append_many(self, rows: Iterable[Row]) -> None:
        """Like `append`, for more rows than should be held in memory."""
        waiting = iter(rows)
        with ledger_errors(), self._transaction() as cursor:
            while batch := list(islice(waiting, _BATCH)):
                self._insert(cursor, batch)

    def read(self, stream: str, first: int, last: int) -> list[bytes]:
        sql = (
            f"SELECT state FROM {TABLE} WHERE originator_id = ?"
            " AND originator_version BETWEEN ? AND ? ORDER BY originator_version"
        )
        return [state for (state,) in self.query(sql, stream, first, last)]

    def scan(self, stream: str, first: int, last: int) -> Iterator[bytes]:
        """The same rows as `read`, a batch at a time."""
        for start in range(first, last + 1, _BATCH):
            yield from self.read(stream, start, min(start + _BATCH - 1, last))

    def tips(self, record: str, timeline: str = "") -> tuple[int, int, bytes]:
        """In one read, the newest version of a record, and a timeline's newest position and row."""
        [(version, position, state)] = self.query(_TIPS, record, timeline)
        return version or 0, position or 0, state or b""

    def jumps(self, stream: str, first: int, last: int) -> list[bytes]:
        """The rows in a range that may build on another position than the one before them."""
        sql = (
            f"SELECT state FROM {TABLE} WHERE originator_id = ? AND originator_version"
            f" BETWEEN ? AND ? AND {_MAY_JUMP} AND topic IN ({_JUMPS})"
            " ORDER BY originator_version"
        )
        return [state for (state,) in self.query(sql, stream, first, last)]

    def campaigns(self, after: int, limit: int) -> list[tuple[int, str]]:
        """Campaign ids, oldest first, each with the number to page on from."""
        sql = (
            f"SELECT notification_id, originator_id FROM {TABLE} WHERE topic = 'campaign.founded'"
            " AND notification_id > ? ORDER BY notification_id LIMIT ?"
        )
        return self.query(sql, after, limit)

    def campaigns_begun_by(self, first_entry: bytes) -> list[str]:
        sql = (
            f"SELECT founding.originator_id FROM {TABLE} AS founding JOIN {TABLE} AS first"
            " ON first.originator_id = founding.originator_id || '/timelines/main'"
            " WHERE founding.topic = 'campaign.founded' AND first.originator_version = 1"
            " AND first.state = ? ORDER BY founding.notification_id"
        )
        return [id for (id,) in self.query(sql, first_entry)]

    def newest(self) -> int:
        """The end of the notification log. Unlike the library's, this read gives up quickly."""
        [(newest,)] = self.query(f"SELECT max(notification_id) FROM {TABLE}")
        return newest or 0

    def last_change(self) -> int:
        """The end of the notification log, apart from skipped ids."""
        sql = f"SELECT notification_id FROM {TABLE} WHERE originator_id <> ?"
        found = self.query(f"{sql} ORDER BY notification_id DESC LIMIT 1", _GAPS)
        return found[0][0] if found else 0

    def skip_ids(self, beyond: int = 0) -> None:
        """Leave a stretch of ids unused, because the database may have been put back to a copy.

        Clients may then hold ids of rows that are gone, and `is_gone` tells those apart. The new
        ids follow the clock, which runs faster than any database writes, so they are beyond all
        that a lost history used. The random part keeps them apart where the clock is wrong.
        """
        clock = time.time_ns() // 10_000
        id = max(self.newest(), beyond, clock) + 1_000 + secrets.randbelow(100_000)
        sql = (
            f"INSERT INTO {TABLE}"
            " (notification_id, originator_id, originator_version, topic, state)"
            f" SELECT ?, '{_GAPS}', last, 'server.gap', ?"
            f" FROM (SELECT max(notification_id) AS last FROM {TABLE}) AS log WHERE last < ?"
        )
        with ledger_errors(), self._transaction() as cursor:
            self._reserve(cursor, id)
            self._execute(cursor, sql, (id, b"", id))

    def is_gone(self, id: int) -> bool:
        """Whether an id was skipped or is still to come, and so is from another history."""
        sql = f"SELECT notification_id FROM {TABLE} WHERE originator_id = ? AND originator_version"
        gap = self.query(f"{sql} < ? ORDER BY originator_version DESC LIMIT 1", _GAPS, id)
        return any(id < end for (end,) in gap) or id > self.newest()

    def written_to(self, after: int, rows: int) -> tuple[list[str], int]:
        """The campaigns in the next rows of the notification log, and the id of the last row."""
        sql = (
            f"SELECT campaign, max(id) FROM (SELECT {_CAMPAIGN} AS campaign, notification_id AS id"
            f" FROM {TABLE} WHERE notification_id > ? ORDER BY notification_id LIMIT ?) AS stretch"
            " GROUP BY campaign"
        )
        found = dict(self.query(sql, after, rows))
        return list(found), max(found.values(), default=after)

    def log_of(
        self, campaign: str, after: int, limit: int, left_out: Sequence[str]
    ) -> list[persistence.Notification]:
        """One campaign's part of the notification log, less its receipts and some other topics."""
        sql = (
            f"SELECT originator_id, originator_version, topic, state, notification_id FROM {TABLE}"
            f" WHERE {_CAMPAIGN} = ? AND notification_id > ? AND topic <> 'receipt'"
            f" AND topic NOT IN ({', '.join('?' for _ in left_out)})"
            " ORDER BY notification_id LIMIT ?"
        )
        rows = self.query(sql, campaign, after, *left_out, limit)
        return [persistence.Notification(*row) for row in rows]

    def followed(self, follower: str) -> int:
        """How far a read model has come in the notification log."""
        with ledger_errors():
            return self.tracking.max_tracking_id(follower) or 0

    def follow(self, follower: str, start: int, reached: int, *changes: Statement) -> None:
        """Change a read model and note how far it has come, unless it has moved from `start`."""
        with ledger_errors(), self._transaction() as cursor:
            # Deleting the row makes a second follower wait here, and then find nothing.
            sql = f"DELETE FROM {self.tracking_table} WHERE application_name = ?"
            self._execute(cursor, f"{sql} AND notification_id = ?", (follower, start))
            if start and not cursor.rowcount:
                return
            noted = {"application_name": follower, "notification_id": reached}
            if cursor.execute(self.tracking.insert_tracking_statement, noted).fetchall():
                for change in changes:
                    self._execute(cursor, *change)

    def start_again(self, follower: str, *changes: Statement) -> None:
        """Empty a read model, so that it follows the log from its start."""
        forget = f"DELETE FROM {self.tracking_table} WHERE application_name = ?"
        self.change((forget, [follower]), *changes)

    def delete(self, last: Row) -> None:
        """Append a row, and remove all before it in its stream and every stream under that."""
        name = last.originator_id
        span = (name, f"{name}0")  # "0" is the character after "/"
        with ledger_errors(), self._transaction() as cursor:
            self._insert(cursor, [last])
            sql = (
                f"DELETE FROM {TABLE} WHERE originator_id >= ? AND originator_id < ? AND topic <> ?"
            )
            self._execute(cursor, sql, (*span, last.topic))
            sql = "DELETE FROM playledger_snapshots WHERE stream >= ? AND stream < ?"
            self._execute(cursor, sql, span)
            self._execute(cursor, "DELETE FROM playledger_summaries WHERE id = ?", [name])

    def discard(self, name: str) -> None:
        """Remove a stream and every stream under it. Never for a campaign that anyone has seen."""
        sql = f"DELETE FROM {TABLE} WHERE originator_id >= ? AND originator_id < ?"
        self.change((sql, (name, f"{name}0")))

    def first_rows_under(self, name: str) -> list[tuple[str, bytes]]:
        sql = f"SELECT originator_id, state FROM {TABLE} WHERE originator_version = 1"
        return self.query(f"{sql} AND originator_id > ? AND originator_id < ?", name, f"{name}0")

    def snapshots_in(self, stream: str, first: int, last: int) -> dict[int, str]:
        """The positions in a range that have a snapshot, each with its stamp."""
        sql = "SELECT position, stamp FROM playledger_snapshots WHERE stream = ? AND position"
        return dict(self.query(f"{sql} BETWEEN ? AND ?", stream, first, last))

    def snapshot(self, stream: str, position: int, stamp: str) -> bytes | None:
        sql = (
            "SELECT frame FROM playledger_snapshots WHERE stream = ? AND position = ? AND stamp = ?"
        )
        return next((frame for (frame,) in self.query(sql, stream, position, stamp)), None)

    def save_snapshots(self, snapshots: Sequence[tuple[str, int, str, bytes]]) -> None:
        """Each is a stream, a position, a stamp and a frame. None outlives a deleted entry."""
        if self.read_only:
            return
        sql = (
            "INSERT INTO playledger_snapshots SELECT originator_id, originator_version, ?, ?"
            f" FROM {TABLE} WHERE originator_id = ? AND originator_version = ?"
            " ON CONFLICT (stream, position)"
            " DO UPDATE SET stamp = excluded.stamp, frame = excluded.frame"
        )
        self.change(*((sql, (stamp, frame, *entry)) for *entry, stamp, frame in snapshots))

    def drop_snapshots(self) -> None:
        self.change(("DELETE FROM playledger_snapshots", ()))
