"""`playledger` in a process that starts in a fraction of the time.

It is forked from one that has imported the code and read its files, but has opened no database.
"""

import gc
import multiprocessing
import os

_FORKS = multiprocessing.get_context("forkserver")
_OURS = [
    __name__,
    "tests.support.warming",
    "cli.main",
    "api.app",
    "ledger.storage.postgres",
    "ledger.storage.sqlite",
]
_FORKS.set_forkserver_preload([*_OURS, "alembic.command", "litestar.plugins.pydantic", "uvicorn"])


def _run(arguments, variables, log):
    from cli.main import main

    gc.freeze()  # or the collector would copy every page of what was imported, by looking at it
    os.setsid()
    os.environ.clear()
    os.environ.update(variables)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(output, stream)
    main(arguments)


class _Process(_FORKS.Process):
    """With the methods of a `Popen` that a `Server` uses."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        return self.exitcode


def forked(arguments, variables, log):
    process = _Process(target=_run, args=(arguments, variables, log))
    process.start()
    return process
