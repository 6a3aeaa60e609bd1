"""The store in PostgreSQL, which any number of server processes can share."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache
from typing import Any

import psycopg
from eventsourcing.persistence import Notification, OperationalError
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresTrackingRecorder
from psycopg_pool import PoolTimeout

import migrations
from ledger.errors import BadDatabase
from ledger.storage.postgres_connections import (
    Connections,
    keeps_sessions,
    parameters,
    prepare_session,
    schema_of,
)
from ledger.storage.store import (
    CONNECTIONS,
    TABLE,
    BeforeUpgrade,
    Row,
    Store,
    Subscription,
    ledger_errors,
    needs_upgrade,
)

_APPEND = "SELECT playledger_append(%b::text[], %b::bigint[], %b::text[], %b::bytea[])"
_RESERVE = (
    "SELECT setval(ids, greatest(nextval(ids), %s))"
    f" FROM pg_get_serial_sequence('{TABLE}', 'notification_id') AS ids"
)


def _columns(rows: Sequence[Row]) -> tuple[Any, ...]:
    ids, versions = [row.originator_id for row in rows], [row.originator_version for row in rows]
    return ids, versions, [row.topic for row in rows], [row.state for row in rows]


class _Recorder(PostgresApplicationRecorder):
    """An append takes one round trip, and is never retried: its answer may only have been lost."""

    datastore: Connections

    def insert_events(self, stored_events: Sequence[Row], **kwargs: Any) -> Sequence[int] | None:
        return [id for (id,) in self.datastore.fetch(_APPEND, _columns(stored_events))]


class _Listener(PostgresApplicationRecorder):
    """Listens before it subscribes, so that a write between the two is not missed."""

    def __init__(self, connection: Connections, reader: PostgresApplicationRecorder) -> None:
        super().__init__(connection, events_table_name=TABLE)
        self._reader = reader
        with connection.cursor() as cursor:
            cursor.execute(f"LISTEN {TABLE}")

    def select_notifications(self, *args: Any, **kwargs: Any) -> Sequence[Notification]:
        return self._reader.select_notifications(*args, **kwargs)  # type: ignore[no-any-return]


@cache
def _in_psycopg_style(sql: str) -> Any:
    return sql.replace("?", "%s")


class PostgresStore(Store):
    tracking_table = "playledger_tracking"
    is_remote = True
    recorder: _Recorder

    def __init__(
        self, address: str, *, create: bool, read_only: bool, before_upgrade: BeforeUpgrade | None
    ) -> None:
        self.address, self.read_only, self._params = address, read_only, parameters(address)
        host, name = self._params.get("host", ""), self._params.get("dbname", "")
        self.where = f"postgresql://{host}:{self._params.get('port', 5432)}/{name}"
        try:
            self._schema = self._prepare(create, before_upgrade)
        except psycopg.Error as error:
            cause = str(error).strip().splitlines()[0].rpartition("failed: ")[2]
            raise BadDatabase("database.unreachable", where=self.where, cause=cause) from None
        self.connections = self._connections(most=CONNECTIONS)
        self.tracking = PostgresTrackingRecorder(
            self.connections, tracking_table_name=self.tracking_table
        )
        self.recorder = _Recorder(self.connections, events_table_name=TABLE)

    def _connections(self, *, most: int) -> Connections:
        return Connections(self._params, self._schema, most=most, read_only=self.read_only)

    def _prepare(self, create: bool, before_upgrade: BeforeUpgrade | None) -> str:
        """Migrate, if need be. Gives the schema that the tables are in."""
        with closing(psycopg.connect(**self._params, autocommit=True)) as connection:
            if not keeps_sessions(connection, self._params):
                raise BadDatabase("database.pooled", where=self.where)
            revision = None
            if schema := schema_of(connection):
                [(revision,)] = connection.execute(f"SELECT * FROM {migrations.VERSION_TABLE}")
            elif create:
                [(schema,)] = connection.execute("SELECT current_schema()")
            else:
                raise BadDatabase("database.missing", where=self.where)
            if needs_upgrade(revision, self.where) and not self.read_only:
                if revision and before_upgrade:
                    before_upgrade(self, revision)
                prepare_session(connection, read_only=False)
                connection.execute("SET lock_timeout = 0")  # another start may be migrating
                connection.autocommit = False
                migrations.upgrade("postgresql+psycopg", connection)
        return str(schema)

    @contextmanager
    def subscription(self) -> Iterator[Subscription]:
        with ledger_errors(), closing(self._connections(most=1)) as listening:
            listener = _Listener(listening, self.recorder)
            with listener.subscribe(gt=self.newest()) as subscription:
                yield subscription

    def close(self) -> None:
        self.connections.close()

    def _fetch(self, sql: str, params: Sequence[Any]) -> list[Any]:
        try:
            return self.connections.fetch(_in_psycopg_style(sql), params)
        except OperationalError as error:
            if isinstance(error.__cause__, PoolTimeout):
                raise
        # After a restart every pooled connection is dead. A read can safely go again.
        self.connections.pool.check()
        return self.connections.fetch(_in_psycopg_style(sql), params)

    def _transaction(self) -> AbstractContextManager[Any]:
        return self.connections.transaction(commit=True)

    def _execute(self, cursor: Any, sql: str, params: Sequence[Any]) -> None:
        cursor.execute(_in_psycopg_style(sql), params)

    def _insert(self, cursor: Any, rows: Sequence[Row]) -> None:
        cursor.execute(_APPEND, _columns(rows))

    def _reserve(self, cursor: Any, id: int) -> None:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('playledger.append'))")
        cursor.execute(_RESERVE, [id])
