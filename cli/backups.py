"""`playledger backup` and `restore`, and the copies that are made without being asked for."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING

import click

from cli.common import UserError, db_option, echo, words

if TYPE_CHECKING:
    from ledger.backups import Backups
    from ledger.storage.sqlite import SQLiteStore

BACKUP_SECONDS = 3600


def _sqlite_file(db: str) -> Path:
    from ledger.storage import is_postgresql, sqlite_path

    if is_postgresql(db):
        raise UserError(words("backup.postgresql"))
    return sqlite_path(db)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@db_option
def backup(file: Path, db: str) -> None:
    """Copy a SQLite database to a new FILE and check it, also while a server is running."""
    from ledger.backups import is_sound
    from ledger.storage.files import atomic_write
    from ledger.storage.sqlite import SQLiteStore

    if file.exists():
        raise UserError(words("backup.exists", file=file))
    with (
        SQLiteStore(str(_sqlite_file(db)), read_only=True) as store,
        atomic_write(file, private=True) as partial,
    ):
        store.copy_to(partial)
    if not is_sound(file):
        raise UserError(words("backup.damaged", file=file))
    echo(words("backup.copied", where=store.where, file=file))


@click.command()
@click.argument("backup", required=False, type=click.Path(dir_okay=False, path_type=Path))
@db_option
def restore(backup: Path | None, db: str) -> None:
    """List a SQLite database's backups, or put one in its place.

    BACKUP is a name from the list, or any backup's path. The database that it replaces is kept.
    """
    from ledger.backups import Backups
    from ledger.restore import restore
    from projections.registry import GAMES

    database = _sqlite_file(db)
    backups = Backups(database)
    if backup is None:
        _list(backups)
        return
    backup = next((one.path for one in backups.all() if one.path.name == str(backup)), backup)
    restored = restore(database, backup, GAMES)
    echo(words("restore.done", file=backup, where=database))
    if restored.replaced:
        echo(words("restore.kept", file=restored.replaced))
    for key, members in (("let-in", restored.let_in), ("locked-out", restored.locked_out)):
        if members:
            echo(words(f"restore.{key}"))
        for record, member in members:
            echo(f"  {record.name}: {member.name} ({member.id}, {member.role})")


def _list(backups: "Backups") -> None:
    copies = backups.all()
    echo(words("restore.list" if copies else "restore.none", folder=backups.folder))
    for copy in copies:
        about = words("restore.about", kind=copy.kind, campaigns=_count_campaigns(copy.path))
        echo(f"  {copy.path.name:<31} {about}")
    if copies:
        echo(words("restore.how"))


def _count_campaigns(file: Path) -> int | None:
    from ledger.errors import LedgerError
    from ledger.storage.sqlite import SQLiteStore

    try:
        with SQLiteStore(str(file), read_only=True) as store:
            return len(store.campaigns(0, -1))  # To SQLite, a limit of -1 is none.
    except LedgerError:
        return None


@contextmanager
def backing_up(store: "SQLiteStore") -> Iterator[None]:
    """Keeps the copies up to date at the start of the block, every hour, and at its end."""
    stopped = Event()

    def run() -> None:
        _update(store)
        while not stopped.wait(BACKUP_SECONDS):
            _update(store)

    thread = Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
        _update(store)


def _update(store: "SQLiteStore") -> None:
    """A failure is logged, and stops neither the server nor the next try."""
    from ledger.backups import Backups
    from ledger.errors import LedgerError

    log = logging.getLogger("playledger")
    try:
        made = Backups(store.path).update(store)
    except LedgerError as error:
        log.error(words(error.message.key, **error.message.args))
    except OSError as error:
        log.error(words("database.not-copied", cause=error))
    else:
        if made and made.kind == "damaged":
            log.error(words("backup.damaged", file=made.path))
        elif made:
            log.info(words("backup.copied", where=store.where, file=made.path))
