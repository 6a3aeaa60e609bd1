"""A worker: one process that does the parts of jobs, one at a time."""

import gc
import logging
import os
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress

from coach.queue import Queue
from coach.work import do_part
from ledger.errors import Unavailable

RESCUE_SECONDS = 2
IDLE_SECONDS = 0.5
"""How often an idle worker looks for a job. A server also wakes its own workers at once."""


def work(address: str, stop: threading.Event, woken: threading.Event) -> None:
    """Do parts until told to stop. While the database is away, keep trying."""
    from threadpoolctl import threadpool_limits  # which a server itself never needs

    gc.freeze()  # What was imported stays for good, so the collector need not look through it.
    rescued = 0.0
    with closing(Queue(address, do_part)) as queue, threadpool_limits(1):
        while not stop.is_set():
            try:
                if time.monotonic() - rescued > RESCUE_SECONDS:
                    rescued = time.monotonic()
                    queue.rescue(time.time())
                woken.clear()
                if not queue.work_once():
                    woken.wait(IDLE_SECONDS)
            except Unavailable as error:
                logging.getLogger("playledger").warning("the queue is away: %s", error.__cause__)
                stop.wait(RESCUE_SECONDS)


class OwnWorkers:
    """The workers that a server starts for itself, and again if they die. None outlives it."""

    def __init__(self, address: str) -> None:
        self._address, self._lock = address, threading.Lock()
        self._processes: list[subprocess.Popen[bytes]] = []

    def wake(self, count: int = 1) -> None:
        """Have at least this many running, and have them look for a job now."""
        with self._lock:
            for dead in [one for one in self._processes if one.poll() is not None]:
                self._end(dead)
            while len(self._processes) < count:
                self._processes.append(self._start())
            for process in self._processes:
                with suppress(OSError):  # It has just died, and is replaced at the next call.
                    assert process.stdin
                    process.stdin.write(b"\n")

    def _start(self) -> "subprocess.Popen[bytes]":
        # The address may hold a password, so it stays off the command line, which anyone can list.
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "playledger", "worker", "--until-stdin-closes"],
            env=os.environ | {"PLAYLEDGER_DB": self._address},
            stdin=subprocess.PIPE,
            bufsize=0,
            stdout=subprocess.DEVNULL,
            process_group=0,  # Ctrl-C goes to the server, which then stops its workers.
        )

    def stop(self) -> None:
        with self._lock:
            while self._processes:
                self._end(self._processes[-1])

    def _end(self, process: "subprocess.Popen[bytes]") -> None:
        process.kill()
        process.communicate()
        self._processes.remove(process)


def give_way() -> None:
    """Let commands go first. At a much lower priority, jobs would starve on a busy machine."""
    with suppress(AttributeError, OSError):  # Windows has no `nice`
        os.nice(3)


def follow_parent(stop: threading.Event, woken: threading.Event) -> None:
    """Any input wakes the worker. It stops once the input closes, however the server ends."""

    def watch() -> None:
        while os.read(sys.stdin.fileno(), 1_024):
            woken.set()
        stop.set()
        woken.set()

    threading.Thread(target=watch, daemon=True).start()
