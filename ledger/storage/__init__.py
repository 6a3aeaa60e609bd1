"""Rows in SQLite or PostgreSQL, through the `eventsourcing` library."""

from pathlib import Path

from ledger.errors import BadDatabase
from ledger.storage.store import Row, Store

__all__ = ["Row", "Store", "open_store"]


def open_store(address: str, *, create: bool = True) -> Store:
    """Open a file path or a `postgresql://` URL, with its schema brought up to date."""
    if address.startswith(("postgresql://", "postgres://")):
        from ledger.storage.postgres import PostgresStore  # psycopg is slow to import

        return PostgresStore(address, create=create)
    if "://" in address or not address.strip():
        raise BadDatabase("database.address")
    from ledger.storage.sqlite import SQLiteStore

    return SQLiteStore(Path(address).expanduser(), create=create)
