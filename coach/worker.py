"""A worker: one process that does the parts of jobs, one at a time."""

import logging
import os
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from threadpoolctl import threadpool_limits

from coach.queue import Queue
from coach.work import do_part
from ledger.errors import Unavailable

RESCUE_SECONDS = 2
IDLE_SECONDS = 0.1


def work(address: str, stop: threading.Event) -> None:
    """Until it is told to stop. It waits out a database that is away."""
    rescued = 0.0
    with closing(Queue(address, do_part)) as queue, threadpool_limits(1):
        while not stop.is_set():
            try:
                if time.monotonic() - rescued > RESCUE_SECONDS:
                    rescued = time.monotonic()
                    queue.rescue(time.time())
                if not queue.work_once():
                    stop.wait(IDLE_SECONDS)
            except Unavailable as error:
                logging.getLogger("playledger").warning("the queue is away: %s", error.__cause__)
                stop.wait(RESCUE_SECONDS)


class OwnWorker:
    """The worker that a server starts for itself, and again if it dies. It never outlives it."""

    def __init__(self, address: str) -> None:
        self._address, self._lock = address, threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def wake(self) -> None:
        with self._lock:
            if self._process and self._process.poll() is None:
                return
            self._end()
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__, str(Path(self._address).expanduser().absolute())],
                cwd=Path(__file__).parents[1],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                process_group=0,  # Ctrl-C is for the server, which then stops it.
            )

    def stop(self) -> None:
        with self._lock:
            self._end()

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


def give_way() -> None:
    """Commands come first. Much nicer, and a simulation would starve on a busy machine."""
    with suppress(AttributeError, OSError):  # Windows has no `nice`
        os.nice(3)


def _serve_parent(address: str) -> None:
    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)  # It ends when the server does, however that happens.
        orphaned.set()

    orphaned = threading.Event()
    threading.Thread(target=watch, daemon=True).start()
    give_way()
    work(address, orphaned)


if __name__ == "__main__":
    _serve_parent(sys.argv[1])
