"""Figures, their table, and a client that takes almost no time itself."""

import json
import re
import socket
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

HEADING = "| what | median | range |\n| --- | --- | --- |"


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def median_seconds(times, work, *arguments):
    return median(seconds(work, *arguments) for _ in range(times))


class Figure(NamedTuple):
    """One run's result."""

    what: str
    value: float
    unit: str


def milliseconds(what, seconds):
    return Figure(what, seconds * 1_000, "ms")


def peak_memory(what, pid="self"):
    kilobytes = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return Figure(what, int(kilobytes) / 1_000, "MB")


def table_row(runs):
    values = [run.value for run in runs]
    digits = 2 if median(values) < 10 else 0
    low, middle, high = (f"{pick(values):,.{digits}f}" for pick in (min, median, max))
    return f"| {runs[0].what} | {middle} {runs[0].unit} | {low} to {high} |"


class Client:
    """One kept-alive connection. A real HTTP library would take longer than the server does."""

    def __init__(self, port, token=""):
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._file, self._token = self._socket.makefile("rb"), token

    def send(self, method, path, body=b"", header=""):
        head = f"{method} {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {self._token}\r\n"
        self._socket.sendall(f"{head}{header}Content-Length: {len(body)}\r\n\r\n".encode() + body)

    def __call__(self, method, path, body=b"", header=""):
        self.send(
            method, path, body if isinstance(body, bytes) else json.dumps(body).encode(), header
        )
        return self.answer()

    def answer(self):
        status, length = self._file.readline(), 0
        while (line := self._file.readline()) != b"\r\n":
            if line.startswith(b"content-length:"):
                length = int(line[15:])
        answer = self._file.read(length)
        assert b" 20" in status, answer
        return answer

    def fileno(self):
        return self._socket.fileno()

    def drain(self):
        return self._socket.recv(1 << 16)
