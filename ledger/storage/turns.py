"""Taking turns to write to a SQLite file, as a guard against SQLite's WAL-reset bug.

A checkpoint runs inside a commit, after SQLite has given up its own lock. In the affected versions,
a write on another connection at that moment can be lost. So a turn covers the commit and its
checkpoint, and processes take turns by a lock on a file of their own.
"""

import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from ledger.storage.files import own_like

LOCK_SECONDS = 10


def has_wal_reset_bug(version: tuple[int, int, int] = sqlite3.sqlite_version_info) -> bool:
    mended_in = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))
    return version < mended_in


def retry_while_locked(attempt: Callable[[], bool]) -> None:
    """Try until it works, and fail as SQLite does when a lock is held for too long."""
    deadline = time.monotonic() + LOCK_SECONDS
    while not attempt():
        if time.monotonic() > deadline:
            raise sqlite3.OperationalError("database is locked")
        time.sleep(0.001)


class Turns:
    """A `with` block that one thread of one process is in at a time."""

    def __init__(self, database: Path, *, between_processes: bool = True) -> None:
        self._database, self._threads = database.resolve(), Lock()
        self._needs_file = between_processes and has_wal_reset_bug()
        self._file: int | None = None

    def __enter__(self) -> None:
        if not self._threads.acquire(timeout=LOCK_SECONDS):
            raise sqlite3.OperationalError("database is locked")
        try:
            if self._needs_file:
                retry_while_locked(self._lock_file)
        except BaseException:
            self._threads.release()
            raise

    def __exit__(self, *error: object) -> None:
        if self._file is not None:
            from filelock import unlock_descriptor

            unlock_descriptor(self._file)
        self._threads.release()

    def _lock_file(self) -> bool:
        from filelock import lock_descriptor

        try:
            if self._file is None:
                flags = os.O_CREAT | os.O_RDWR | getattr(os, "O_NOFOLLOW", 0)
                self._file = os.open(f"{self._database}-lock", flags, 0o600)
                own_like(self._file, self._database)
            return lock_descriptor(self._file, blocking=False)
        except OSError as error:
            raise sqlite3.OperationalError(error.strerror) from error

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)
        self._file = None
