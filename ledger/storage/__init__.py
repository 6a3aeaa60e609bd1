"""Rows in SQLite or PostgreSQL, through the `eventsourcing` library."""

import re
from pathlib import Path

from ledger.errors import BadDatabase
from ledger.storage.store import BeforeUpgrade, Row, Store

__all__ = ["Row", "Store", "is_postgresql", "open_store", "sqlite_path"]

_MISTYPED_URL = re.compile(r"://|^\W*postgres(ql)?:|\bpassword=|:[^/\\]*@", re.IGNORECASE)
"""Taken for a path, it would become an empty database, in a file named after the password."""


def is_postgresql(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))


def sqlite_path(address: str) -> Path:
    if _MISTYPED_URL.search(address) or not address.strip():
        raise BadDatabase("database.address")
    return Path(address).expanduser()


def open_store(
    address: str,
    *,
    create: bool = True,
    read_only: bool = False,
    before_upgrade: BeforeUpgrade | None = None,
) -> Store:
    """Open a file path or a `postgresql://` URL, with its schema brought up to date.

    Opened `read_only`, the database is left exactly as it is, at whatever schema it has.
    """
    create = create and not read_only
    if is_postgresql(address):
        from ledger.storage.postgres import PostgresStore  # psycopg is slow to import

        return PostgresStore(
            address, create=create, read_only=read_only, before_upgrade=before_upgrade
        )
    from ledger.storage.sqlite import SQLiteStore

    return SQLiteStore(address, create=create, read_only=read_only, before_upgrade=before_upgrade)
