"""The store in PostgreSQL, which any number of server processes can share."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

import psycopg
from eventsourcing.persistence import DatabaseError, OperationalError
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresFactory
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row, tuple_row
from psycopg_pool import PoolTimeout

import migrations
from ledger.errors import BadDatabase
from ledger.storage.store import CONNECTIONS, TABLE, Row, Store, needs_upgrade

WAIT_SECONDS = 2
"""For a connection. After that a request is answered with 503."""

_PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
_SESSION = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'"


def _append(cursor: Any, rows: Sequence[Row]) -> list[int]:
    ids, versions = [row.originator_id for row in rows], [row.originator_version for row in rows]
    topics, states = [row.topic for row in rows], [row.state for row in rows]
    sql = "SELECT playledger_append(%b::text[], %b::bigint[], %b::text[], %b::bytea[]) AS id"
    return [row["id"] for row in cursor.execute(sql, (ids, versions, topics, states), prepare=True)]


class _Recorder(PostgresApplicationRecorder):
    """The library's recorder, less its retries.

    An append whose answer was lost must not be sent again, and a request must not wait long for
    a database that is away. Appends take one round trip instead of several.
    """

    def insert_events(self, stored_events: Sequence[Row], **kwargs: Any) -> Sequence[int] | None:
        with self.datastore.cursor() as cursor:
            return _append(cursor, stored_events)

    def max_notification_id(self) -> int | None:
        return PostgresApplicationRecorder.max_notification_id.__wrapped__(self)  # type: ignore[no-any-return]


@cache
def _in_psycopg_style(sql: str) -> Any:
    return sql.replace("?", "%s")


class PostgresStore(Store):
    def __init__(self, url: str, *, create: bool) -> None:
        try:
            self._params: dict[str, Any] = _PATIENCE | conninfo_to_dict(url)
        except psycopg.ProgrammingError:
            raise BadDatabase("database.address") from None
        host, name = self._params.get("host", ""), self._params.get("dbname", "")
        self.where = f"postgresql://{host}:{self._params.get('port', 5432)}/{name}"
        try:
            schema = self._prepare(create)
        except psycopg.Error as error:
            cause = str(error).strip().splitlines()[0].rpartition("failed: ")[2]
            raise BadDatabase("database.unreachable", where=self.where, cause=cause) from None
        # The library wants these four, but the URL's own parameters replace them below.
        unused = dict.fromkeys(("DBNAME", "HOST", "USER", "PASSWORD"), "-")
        pool = {"POOL_SIZE": 1, "MAX_OVERFLOW": CONNECTIONS - 1, "CONNECT_TIMEOUT": WAIT_SECONDS}
        settings = {**unused, **pool, "SCHEMA": schema}
        super().__init__(
            {"PERSISTENCE_MODULE": "eventsourcing.postgres"}
            | {f"POSTGRES_{key}": str(value) for key, value in settings.items()}
        )

    def _prepare(self, create: bool) -> str:
        """Migrate, if need be. Gives the schema that the tables are in."""
        with psycopg.connect(**self._params) as connection:
            look = "SELECT current_schema(), to_regclass(%s) IS NOT NULL"
            [(schema, migrated)] = connection.execute(look, [migrations.VERSION_TABLE])
            revision = None
            if migrated:
                [(revision,)] = connection.execute(f"SELECT * FROM {migrations.VERSION_TABLE}")
        if revision is None and not create:
            raise BadDatabase("database.missing", where=self.where)
        if needs_upgrade(revision, self.where):
            migrations.upgrade("postgresql+psycopg", psycopg.connect(**self._params))
        return str(schema)

    def construct_recorder(self) -> PostgresApplicationRecorder:
        assert isinstance(self.factory, PostgresFactory)
        self._datastore = self.factory.datastore
        pool = self._datastore.pool
        pool.kwargs = {**self._params, "row_factory": dict_row, "autocommit": True}
        pool._configure = _configure
        # Giving up soon means that the next request tries afresh, not after a long back-off.
        pool.reconnect_timeout = WAIT_SECONDS
        pool.open()
        return _Recorder(self._datastore, events_table_name=TABLE)

    def _fetch(self, sql: str, params: Sequence[Any]) -> list[Any]:
        try:
            try:
                return self._fetch_once(sql, params)
            except PoolTimeout:
                raise
            except psycopg.OperationalError:
                # After a restart every pooled connection is dead. A read can safely go again.
                self._datastore.pool.check()
                return self._fetch_once(sql, params)
        except (psycopg.OperationalError, psycopg.InterfaceError) as error:
            raise OperationalError(str(error)) from error
        except psycopg.DatabaseError as error:
            raise DatabaseError(str(error)) from error

    def _fetch_once(self, sql: str, params: Sequence[Any]) -> list[Any]:
        # Straight from the pool: every request reads, and the library's wrappers add up.
        connection = self._datastore.pool.getconn()
        try:
            cursor = connection.cursor(row_factory=tuple_row, binary=True)
            return cursor.execute(_in_psycopg_style(sql), params, prepare=True).fetchall()
        finally:
            self._datastore.pool.putconn(connection)

    def _transaction(self) -> AbstractContextManager[Any]:
        return self._datastore.transaction(commit=True)

    def _execute(self, cursor: Any, sql: str, params: Sequence[Any]) -> None:
        cursor.execute(_in_psycopg_style(sql), params)

    def _insert(self, cursor: Any, rows: Sequence[Row]) -> None:
        _append(cursor, rows)


def _configure(connection: psycopg.Connection[Any]) -> None:
    connection.execute(_SESSION)
    # A success is answered only after a durable commit, whatever the server's default.
    [row] = connection.execute("SHOW synchronous_commit")
    if row["synchronous_commit"] == "off":
        connection.execute("SET synchronous_commit = on")
