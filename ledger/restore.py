"""Putting a backup in the place of a SQLite database."""

import shutil
import sqlite3
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeAlias

from domain.core.game import AnyGame
from ledger.backups import Backups, is_sound
from ledger.errors import BadDatabase, LedgerError
from ledger.ledger import Ledger
from ledger.record import Member, Record
from ledger.storage.files import atomic_write, own_like, scratch_file
from ledger.storage.sqlite import SQLiteStore
from ledger.storage.sqlite_connections import sync_commits
from ledger.storage.store import TOKEN

_Members: TypeAlias = dict[str, tuple[Record, Member]]
"""Those who can get in, by the hash of their token."""


class Restored(NamedTuple):
    replaced: Path | None
    """Where the database that was there is kept."""
    let_in: list[tuple[Record, Member]]
    """Members whose links work now, and are not known to have worked before."""
    locked_out: list[tuple[Record, Member]]
    """Members whose links worked before, and do not now."""


def restore(database: Path, backup: Path, games: Mapping[str, AnyGame]) -> Restored:
    """It changes nothing unless the backup is sound and no other process has the database open."""
    database = database.resolve()
    if backup.resolve() == database:
        raise BadDatabase("restore.itself")
    with ExitStack() as cleanup:
        source = cleanup.enter_context(SQLiteStore(str(backup), read_only=True))
        database.parent.mkdir(parents=True, exist_ok=True)
        scratch = cleanup.enter_context(scratch_file(database, private=True))
        source.copy_to(scratch)
        if not is_sound(scratch):
            raise BadDatabase("restore.damaged", file=str(backup))
        # Opening the copy migrates it.
        incoming = cleanup.enter_context(SQLiteStore(str(scratch), lock_file=False))
        try:
            target, replaced = _set_aside(database, cleanup)
            after = _members(Ledger(incoming, games))
            before = _follow_on(incoming, replaced, games)
            with closing(incoming.connections.connect()) as connection:
                connection.backup(target)  # in one transaction, so a kill leaves one or the other
        except sqlite3.Error as error:
            key = "restore.in-use" if _is(error, sqlite3.SQLITE_BUSY) else "restore.failed"
            raise BadDatabase(key, where=str(database), cause=str(error)) from None
    let_in = [one for token, one in after.items() if token not in before]
    return Restored(replaced, let_in, [one for token, one in before.items() if token not in after])


def _set_aside(database: Path, cleanup: ExitStack) -> tuple[sqlite3.Connection, Path | None]:
    """Gives a connection that has the database to itself, and the file that keeps what it held."""
    backups, existed = Backups(database), database.exists()
    try:
        target = cleanup.enter_context(closing(_open_alone(database)))
    except sqlite3.DatabaseError as error:
        if not _is(error, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        # SQLite can neither read nor overwrite it, so its files are moved as they are.
        kept = backups.next("replaced").path
        shutil.move(database, kept)
        with suppress(FileNotFoundError):
            shutil.move(f"{database}-wal", f"{kept}-wal")
        target = cleanup.enter_context(closing(_open_alone(database)))
        own_like(database, kept)
        return target, kept
    if not existed:
        return target, None
    kept = backups.next("replaced").path
    with atomic_write(kept, private=True) as partial, closing(sqlite3.connect(partial)) as copy:
        target.backup(copy)  # page by page, so that damaged pages are kept too
        own_like(partial, database)
    return target, kept


def _open_alone(database: Path) -> sqlite3.Connection:
    """It fails if another process has the database open, and keeps others out until closed."""
    with suppress(FileExistsError):
        database.touch(0o600, exist_ok=False)
    connection = sqlite3.connect(database, timeout=1, isolation_level=None)
    try:
        connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        sync_commits(connection)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _is(error: sqlite3.Error, *codes: int) -> bool:
    return error.sqlite_errorcode & 0xFF in codes


def _follow_on(
    incoming: SQLiteStore, replaced: Path | None, games: Mapping[str, AnyGame]
) -> _Members:
    """Use none of the replaced database's ids, nor a server's token that it had given up.

    Gives its members. It may be damaged, so this goes only as far as it can be read.
    """
    if replaced:
        with suppress(LedgerError), SQLiteStore(str(replaced), read_only=True) as old:
            incoming.skip_ids(beyond=old.newest())
            if old.campaigns(0, 1) and old.read(TOKEN, 1, 1) != incoming.read(TOKEN, 1, 1):
                incoming.discard(TOKEN)
            return _members(Ledger(old, games))
    return {}


def _members(ledger: Ledger) -> _Members:
    records = (campaign.record for _, campaign in ledger.campaigns())
    return {
        member.token_hash: (record, member)
        for record in records
        for member in record.members.values()
        if member.token_hash
    }
