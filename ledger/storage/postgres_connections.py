"""Connecting to PostgreSQL, with every setting that the ledger relies on made explicit."""

import re
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

import psycopg
from eventsourcing.postgres import PostgresDatastore
from psycopg import pq, sql
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row, tuple_row

import migrations
from ledger.errors import BadDatabase
from ledger.storage.store import to_persistence_error

WAIT_SECONDS = 2
"""For a connection. After that a request is answered with 503."""

_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
_KEYWORDS = "|".join(option.keyword.decode() for option in pq.Conninfo.get_defaults())
_QUERY = re.compile(rf"\?(?:{_KEYWORDS})=")


def parameters(url: str) -> dict[str, Any]:
    try:
        given = conninfo_to_dict(_with_login_escaped(url))
    except (psycopg.ProgrammingError, UnicodeError):
        raise BadDatabase("database.address") from None
    # With the host forgotten, the password stands where the port should be.
    if not re.fullmatch(r"[\d,]*", str(given.get("port", ""))):
        raise BadDatabase("database.address")
    # Without an encoding, a SQL_ASCII database answers in bytes.
    return _TIMEOUTS | given | {"client_encoding": "utf8"}


def _with_login_escaped(url: str) -> str:
    """A password is taken as typed, so that no part of it is ever taken for a host, and shown."""
    start = url.index("://") + len("://")
    query = _QUERY.search(url)
    end = url.rfind("@", start, query.start() if query else None)
    if end < 0 or "/" in url[start:end].partition(":")[0]:
        return url
    login = re.sub(r"%(?![0-9a-fA-F]{2})", "%25", url[start:end])
    return url[:start] + quote(login, safe="%:") + url[end:]


def connect(url: str) -> psycopg.Connection[Any]:
    """A connection outside the ledger's pool, on the same terms."""
    connection = psycopg.connect(**parameters(url), autocommit=True)
    prepare_session(connection, read_only=False)
    return connection


def schema_of(connection: psycopg.Connection[Any]) -> str | None:
    """Where the tables are, if anywhere. It need not be the first schema of the search path."""
    found = connection.cursor(row_factory=tuple_row).execute(
        "SELECT nspname FROM pg_class JOIN pg_namespace ON relnamespace = pg_namespace.oid"
        " WHERE pg_class.oid = to_regclass(%s)",
        [migrations.VERSION_TABLE],
    )
    return next((str(name) for (name,) in found), None)


def prepare_session(connection: psycopg.Connection[Any], *, read_only: bool) -> None:
    settings = {
        "lock_timeout": "10s",
        "idle_in_transaction_session_timeout": "60s",
        # Each statement must see what was committed while it waited for a lock.
        "default_transaction_isolation": "read committed",
    }
    if read_only:
        settings["default_transaction_read_only"] = "on"
    cursor = connection.cursor(row_factory=tuple_row)
    if schema := schema_of(connection):
        settings["search_path"] = sql.Identifier(schema).as_string()
    # A success is answered only after a durable commit, whatever the server's default.
    if cursor.execute("SHOW synchronous_commit").fetchone() == ("off",):
        settings["synchronous_commit"] = "on"
    cursor.executemany("SELECT set_config(%s, %s, false)", settings.items())


def keeps_sessions(connection: psycopg.Connection[Any], params: dict[str, Any]) -> bool:
    """Whether a connection stays ours between transactions, which a pooler need not allow."""
    [(process,)] = connection.execute("SELECT pg_backend_pid()")
    if process == connection.info.backend_pid:
        return True
    channel = sql.Identifier(f"playledger_{secrets.token_hex(8)}")
    connection.execute(sql.SQL("LISTEN {}").format(channel))
    with psycopg.connect(**params, autocommit=True) as other:
        other.execute(sql.SQL("NOTIFY {}").format(channel))
    heard = list(connection.notifies(timeout=WAIT_SECONDS, stop_after=1))
    connection.execute(sql.SQL("UNLISTEN {}").format(channel))
    return bool(heard)


class Connections(PostgresDatastore):
    """The library's pool, with a URL's parameters in place of its five."""

    def __init__(self, params: dict[str, Any], schema: str, *, most: int, read_only: bool) -> None:
        self._prepare = partial(prepare_session, read_only=read_only)
        super().__init__(
            dbname="",
            host="",
            port="",
            user="",
            password="",
            connect_timeout=WAIT_SECONDS,
            max_overflow=most - 1,
            schema=schema,
            originator_id_type="text",
        )
        self.pool.kwargs = {**params, "row_factory": dict_row, "autocommit": True}
        # Giving up soon means that the next request tries afresh, not after a long back-off.
        self.pool.reconnect_timeout = WAIT_SECONDS
        self.pool.open()

    def fetch(self, statement: Any, params: Sequence[Any]) -> list[Any]:
        """One statement that commits by itself, in one round trip."""
        try:
            connection = self.pool.getconn()
            try:
                cursor = connection.cursor(row_factory=tuple_row, binary=True)
                return cursor.execute(statement, params, prepare=True).fetchall()
            finally:
                self.pool.putconn(connection)
        except psycopg.Error as error:
            raise to_persistence_error(error) from error

    def after_connect_func(self) -> Callable[[psycopg.Connection[Any]], None]:
        return self._prepare

    def register_type_adapters(self) -> None:
        """Appends go through a function of our schema, which needs no composite type."""
