"""Writing files safely."""

import os
import secrets
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ledger.errors import NotFound


@contextmanager
def atomic_write(path: Path, *, private: bool) -> Iterator[Path]:
    """An empty file to fill, which becomes `path` only once it is whole and on disk."""
    with scratch_file(path, private=private) as scratch:
        yield scratch
        publish(scratch, path)


@contextmanager
def scratch_file(beside: Path, *, private: bool) -> Iterator[Path]:
    """An empty file in the same folder as another, which is removed afterwards."""
    if not beside.parent.is_dir():
        raise NotFound("backup.no-folder", folder=str(beside.parent))
    scratch = beside.with_name(f"{beside.name}.{secrets.token_hex(4)}.partial")
    scratch.touch(0o600 if private else 0o666, exist_ok=False)
    try:
        yield scratch
    finally:
        scratch.unlink(missing_ok=True)


def publish(scratch: Path, path: Path) -> None:
    """Give a finished file its name, once all of it is on disk."""
    with scratch.open("rb+") as file:
        os.fsync(file.fileno())
    scratch.replace(path)
    with suppress(OSError):  # Windows and some network disks cannot sync a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def own_like(file: Path | int, model: Path) -> None:
    """Give a file or folder another's owner and permissions, as far as we may.

    Otherwise a command run with sudo would leave files that the server cannot use.
    """
    if sys.platform != "win32":
        with suppress(OSError):
            wanted = model.stat()
            mode = stat.S_IMODE(wanted.st_mode)
            if isinstance(file, Path) and file.is_dir():
                mode |= (mode & 0o444) >> 2  # whoever may read it may enter it
            os.chmod(file, mode)  # noqa: PTH101
            os.chown(file, wanted.st_uid, wanted.st_gid)
