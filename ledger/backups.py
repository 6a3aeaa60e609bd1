"""Checked copies of a SQLite database, in a folder beside it."""

import re
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ledger.codec import link
from ledger.errors import BadDatabase, LedgerError, Unreadable
from ledger.storage.files import own_like, publish, scratch_file
from ledger.storage.sqlite import SQLiteStore
from ledger.storage.store import TABLE

NEWEST, DAYS, MONTHS = 3, 7, 12
"""We keep so many of the newest copies of each kind, and the last of so many days and months."""

_TIME = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-(regular|upgrade|replaced|damaged)\.db")
_ABANDONED_SECONDS = 24 * 3600


class Backup(NamedTuple):
    time: datetime
    """By the machine's own clock and zone."""
    kind: str
    """`regular`, `upgrade`, `replaced` by a restore, or `damaged` if it failed its check."""
    path: Path


class Backups:
    def __init__(self, database: Path, clock: Callable[[], datetime] = datetime.now) -> None:
        self._database, self._clock = database.resolve(), clock
        self.folder = Path(f"{self._database}-backups")

    def all(self, kind: str | None = None) -> list[Backup]:
        """Newest first. A file that we did not name is neither listed nor ever removed."""
        names = filter(None, (_NAME.fullmatch(path.name) for path in self.folder.glob("*.db")))
        found = [
            Backup(datetime.strptime(name[1], _TIME), name[2], self.folder / name[0])
            for name in names
        ]
        return sorted((one for one in found if kind in (None, one.kind)), reverse=True)

    def update(self, store: SQLiteStore) -> Backup | None:
        """Make a regular copy, if the database has changed since the last one."""
        if not store.campaigns(0, 1):  # an empty database must not push good copies out
            return None
        for newest in self.all("regular")[:1]:
            with suppress(LedgerError), SQLiteStore(str(newest.path), read_only=True) as copy:
                if copy.last_change() == store.last_change():
                    return None
        folder = self.next("regular").path.parent
        # Backups must not fill the disk on which the next move is to be written.
        if shutil.disk_usage(folder).free < 2 * self._database.stat().st_size:
            raise BadDatabase("backup.no-room", folder=str(folder))
        return self.make(store, "regular")

    def make(self, store: SQLiteStore, kind: str) -> Backup:
        """A copy that fails its check is kept as `damaged`, and so pushes no good one out."""
        with scratch_file(self.next(kind).path, private=True) as scratch:
            store.copy_to(scratch)
            made = self.next(kind if is_sound(scratch) else "damaged")
            own_like(scratch, self._database)
            publish(scratch, made.path)
        self._prune(made)
        return made

    def next(self, kind: str) -> Backup:
        """A name for a new copy, in a folder that is made if need be."""
        with suppress(FileExistsError):
            self.folder.mkdir(0o700)
            own_like(self.folder, self._database)
        when, taken = self._clock().replace(microsecond=0), {one.time for one in self.all()}
        while when in taken:
            when += timedelta(seconds=1)
        return Backup(when, kind, self.folder / f"{when:{_TIME}}-{kind}.db")

    def _prune(self, made: Backup) -> None:
        copies = self.all(made.kind)
        kept = {made, *copies[:NEWEST]}  # the clock may have been set back
        if made.kind == "regular":
            kept |= {
                *_last_of_each(copies, "%Y%m%d")[:DAYS],
                *_last_of_each(copies, "%Y%m")[:MONTHS],
            }
        for copy in set(copies) - kept:
            copy.path.unlink(missing_ok=True)
        for partial in self.folder.glob("*.partial*"):  # left by a process that was killed
            with suppress(FileNotFoundError):
                if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                    partial.unlink()


def _last_of_each(newest_first: list[Backup], period: str) -> list[Backup]:
    return [next(run) for _, run in groupby(newest_first, lambda one: f"{one.time:{period}}")]


def is_sound(copy: Path) -> bool:
    """SQLite checks its own structure. Only the hashes show damage inside an entry."""
    entries = f"SELECT state FROM {TABLE} WHERE originator_id LIKE '%/timelines/%'"
    try:
        with closing(sqlite3.connect(copy)) as connection:
            whole = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            return whole and all(_matches_hash(row) for (row,) in connection.execute(entries))
    except (sqlite3.DatabaseError, Unreadable):
        return False


def _matches_hash(row: bytes) -> bool:
    """A verification encodes each entry again, which is too slow to do beside a server's work."""
    hash = link(row).hash
    return sha256(row.replace(f'"hash":"{hash}",'.encode(), b"")).hexdigest() == hash
