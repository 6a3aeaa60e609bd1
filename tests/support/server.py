"""The real `playledger serve`, in a process of its own on a free loopback port."""

import os
import re
import signal
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

TOKEN = "the-servers-own-token"
PLAYLEDGER = [sys.executable, "-m", "cli"]
NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""Plain HTTP needs none, and each client would take longer to load them than to do its work."""


def environment(**variables):
    """This process's, less anything that would steer the command."""
    steering = ("PLAYLEDGER_", "LC_", "LANG")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(steering)}
    return kept | {"PYTHONUTF8": "1"} | variables


def playledger(*arguments, check=True, input=None, **variables):
    """Run a subcommand to its end."""
    command = [*PLAYLEDGER, *map(str, arguments)]
    done = subprocess.run(
        command, env=environment(**variables), input=input, capture_output=True, text=True
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


class Server:
    forks = False
    """Whether one is forked where it can be. Tests want that, and benchmarks do not."""

    def __init__(self, db, *flags, token=TOKEN, port=0, program=PLAYLEDGER, **popen):
        self.db, self.token = str(db), token
        self._output = tempfile.NamedTemporaryFile(prefix="playledger-log-")  # noqa: SIM115
        arguments = ["serve", "--db", self.db, "--port", str(port), *flags]
        variables = environment(**({"PLAYLEDGER_TOKEN": token} if token else {}))
        if self.forks and program is PLAYLEDGER and not popen and "--workers" not in flags:
            from tests.support.forked import forked  # Windows cannot import it.

            self.process = forked(arguments, variables, self._output.name)
        else:
            popen |= {"stdout": self._output, "stderr": subprocess.STDOUT, "env": variables}
            self.process = subprocess.Popen([*program, *arguments], start_new_session=True, **popen)
        try:
            self._await_start()
        except BaseException:
            self.kill()
            raise

    def _await_start(self):
        deadline = time.monotonic() + 120
        while not (link := re.search(r"Play: +(http://\S+?)/(?:#token=(\S+))?\n", self.log)):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.02)
        self.url, self.token = link[1], link[2] or self.token
        self.port = int(self.url.rpartition(":")[2])
        assert httpx.get(f"{self.url}/health", timeout=120, verify=NO_CERTIFICATES).is_success

    @property
    def log(self):
        return Path(self._output.name).read_text()

    def client(self, token=None, **settings):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        settings = {"timeout": 60, "verify": NO_CERTIFICATES, **settings}
        return httpx.Client(base_url=self.url, headers=headers, **settings)

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        """SIGKILL, workers and all."""
        if os.name == "nt":
            self.process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
