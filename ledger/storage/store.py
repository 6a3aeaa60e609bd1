"""What the ledger asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import islice
from typing import Any, Protocol, TypeAlias

from eventsourcing import persistence
from eventsourcing.application import Application
from eventsourcing.utils import Environment, EnvType

import migrations
from ledger.errors import BadDatabase, Conflict, Unavailable, Unreadable

Row: TypeAlias = persistence.StoredEvent
"""A stream's id, a position in it, a topic, and the bytes."""
Statement: TypeAlias = tuple[str, Sequence[Any]]
"""SQL for both databases, with `?` for each parameter."""

TABLE = "playledger_events"
CONNECTIONS = 16
_BATCH = 200
_CAMPAIGN = "substr(originator_id, 1, 16)"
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


def as_the_librarys(error: Exception) -> Exception:
    """The library and both drivers have the DB-API's names for their errors."""
    kinds = (getattr(persistence, kind.__name__, None) for kind in type(error).__mro__)
    same: type[Exception] = next(filter(None, kinds), persistence.DatabaseError)
    return same(error)


class translated:  # noqa: N801
    """Raises the library's errors as the ledger's."""

    def __enter__(self) -> None: ...

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error is None:
            return
        if isinstance(error, persistence.IntegrityError):
            raise Conflict("conflict.race") from None
        if isinstance(error, _AWAY):
            raise Unavailable("database.away") from error
        if isinstance(error, persistence.DatabaseError):
            raise Unreadable("stored.damaged", cause=str(error)[:200]) from None


def needs_upgrade(revision: str | None, where: str) -> bool:
    if revision is not None and revision not in migrations.REVISIONS:
        raise BadDatabase("database.newer", where=where)
    return revision != migrations.REVISIONS[-1]


class _AsStored(persistence.Mapper[str]):
    """An entry's hash is of its bytes, so a row is its own domain event and is never re-encoded."""

    def to_stored_event(self, domain_event: Any) -> Row:
        row: Row = domain_event
        return row

    def to_domain_event(self, stored_event: Row) -> Any:
        return stored_event


class Subscription(Protocol):
    def __iter__(self) -> Iterator[persistence.Notification]: ...

    def stop(self) -> None:
        """End the iteration, from any thread."""


class Store(Application[str], ABC):
    """Streams of rows, in the library's event store and notification log.

    Reads that the library has no method for are plain SQL on the same connections.
    """

    log_section_size = 500
    is_remote = False
    """Whether even the quickest read waits for a network."""
    address: str
    where: str
    """The database, named without a password."""
    read_only: bool
    tracking: Any
    """The library's recorder of how far each read model has followed the log."""
    tracking_table: str
    defer: Callable[[Callable[[], None]], object] = staticmethod(lambda chore: chore())
    """Runs what no answer has to wait for. A server does so once the answer is sent."""

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # Not the process's environment, where POSTGRES_HOST and the like may mean something else.
        return Environment(
            name, {"CREATE_TABLE": "no", "ORIGINATOR_ID_TYPE": "text", **(env or {})}
        )

    def construct_mapper(self) -> persistence.Mapper[str]:
        return _AsStored(self.construct_transcoder())

    @abstractmethod
    def subscription(self) -> AbstractContextManager[Subscription]:
        """Each row that any process commits from now on. `Unavailable` if the database is lost."""

    @abstractmethod
    def _fetch(self, sql: str, params: Sequence[Any]) -> list[Any]:
        """The rows of a query, as tuples. Parameters are marked with `?`."""

    def _glance(self, sql: str, params: Sequence[Any]) -> list[Any]:
        """The same, for a query that is over at once."""
        return self._fetch(sql, params)

    @abstractmethod
    def _transaction(self) -> AbstractContextManager[Any]:
        """A cursor whose work is committed durably, or not at all."""

    @abstractmethod
    def _execute(self, cursor: Any, sql: str, params: Sequence[Any]) -> None: ...

    @abstractmethod
    def _insert(self, cursor: Any, rows: Sequence[Row]) -> None: ...

    def query(self, sql: str, *params: Any) -> list[Any]:
        with translated():
            return self._fetch(sql, params)

    def change(self, *statements: Statement) -> None:
        with translated(), self._transaction() as cursor:
            for sql, params in statements:
                self._execute(cursor, sql, params)

    def append(self, rows: Sequence[Row]) -> None:
        """Write all the rows durably, or none. `Conflict` if a position is already taken."""
        with translated():
            self.recorder.insert_events(rows)

    def checkpoint(self) -> None:
        """Do now the upkeep that appends leave, where a larger one later would hold up writes."""

    def append_many(self, rows: Iterable[Row]) -> None:
        """The same, for more rows than should be held in memory."""
        waiting = iter(rows)
        with translated(), self._transaction() as cursor:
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
        """In one look: the newest version of a record, and a timeline's newest position and row."""
        with translated():
            [(version, position, state)] = self._glance(_TIPS, (record, timeline))
        return version or 0, position or 0, state or b""

    def jumps(self, stream: str, first: int, last: int) -> list[bytes]:
        """The rows in a range that build on another position than the one before them."""
        sql = (
            f"SELECT state FROM {TABLE} WHERE originator_id = ? AND originator_version"
            " BETWEEN ? AND ? AND topic IN ('undo', 'redo', 'amend', 'adopt')"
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

    def newest(self) -> int:
        """The end of the notification log. Unlike the library's, this read gives up quickly."""
        [(newest,)] = self.query(f"SELECT max(notification_id) FROM {TABLE}")
        return newest or 0

    def written_to(self, first: int, last: int) -> list[str]:
        """The campaigns that have a row in a stretch of the notification log."""
        sql = f"SELECT DISTINCT {_CAMPAIGN} FROM {TABLE} WHERE notification_id BETWEEN ? AND ?"
        return [id for (id,) in self.query(sql, first, last)]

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
        with translated():
            return self.tracking.max_tracking_id(follower) or 0

    def follow(self, follower: str, start: int, reached: int, *changes: Statement) -> None:
        """Change a read model and note how far it has come, unless it has moved from `start`."""
        with translated(), self._transaction() as cursor:
            # Taken away, so that a second follower must wait here, and then finds nothing.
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
        with translated(), self._transaction() as cursor:
            self._insert(cursor, [last])
            sql = (
                f"DELETE FROM {TABLE} WHERE originator_id >= ? AND originator_id < ? AND topic <> ?"
            )
            self._execute(cursor, sql, (*span, last.topic))
            sql = "DELETE FROM playledger_snapshots WHERE stream >= ? AND stream < ?"
            self._execute(cursor, sql, span)
            self._execute(cursor, "DELETE FROM playledger_summaries WHERE id = ?", [name])

    def discard(self, name: str) -> None:
        """Remove a stream and every stream under it. Only for rows that nobody has been shown."""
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
