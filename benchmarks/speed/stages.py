"""Where a command's time goes: a real server on SQLite, with a stopwatch around each stage.

With `serve` and its flags, this is that server.
"""

import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from pkgutil import resolve_name
from statistics import mean

from prometheus_client import Gauge

from benchmarks.speed.commands import BARE, blocks
from cli.main import main
from tests.support.server import Server

STAGES = {
    "opening the campaign": "ledger.ledger:Ledger.campaign",
    "the rules and the frame": "ledger.timeline:Timeline._decide",
    "hashing the entry": "ledger.drafts:Draft.finish",
    "the append": "ledger.storage.sqlite:SQLiteStore.append",
    "finding the moves": "ledger.timeline:Timeline.offer",
    "their labels and help": "api.dependencies:moves_view",
    "the board": "projections.pandemic.lens:PandemicLens.view",
    "encoding the answer": "litestar:Response.render",
    "metrics and the log": "api.observe:_record",
}


def _time(stage, name, spent):
    owner, attribute = re.fullmatch(r"(.*)[.:](\w+)", name).groups()
    work = resolve_name(name)

    def timed(*arguments, **settings):
        start = time.perf_counter()
        try:
            return work(*arguments, **settings)
        finally:
            spent[stage] += time.perf_counter() - start

    setattr(resolve_name(owner), attribute, timed)


def _serve():
    spent, gauge = Counter(), Gauge("stage_seconds", "Spent so far.", ["stage"])
    for stage, name in STAGES.items():
        _time(stage, name, spent)
        gauge.labels(stage).set_function(lambda stage=stage: spent[stage])
    main()


def _spent(server):
    metrics = server.client().get("/metrics").text
    [commands] = re.findall(r'requests_total{method="POST",route=".*/commands".*} (.*)', metrics)
    found = re.findall(r'stage_seconds{stage="(.*)"} (.*)', metrics)
    return float(commands), {stage: float(seconds) for stage, seconds in found}


def _column(server, bare, *, in_full):
    """The mean seconds of each stage, of the rest, of the whole command and of a bare append."""
    begun, before = _spent(server)
    times = [block for _ in range(5) for block in blocks(server, bare, in_full=in_full)]
    ended, after = _spent(server)
    stages = [(after[stage] - before[stage]) / (ended - begun) for stage in STAGES]
    whole, appended = map(mean, zip(*times, strict=True))
    return [*stages, whole - sum(stages), whole, appended]


def _report(folder):
    timed = [sys.executable, "-m", __spec__.name]
    with (
        Server(folder / "ours", program=timed) as ours,
        Server(folder / "bare", program=BARE) as bare,
    ):
        list(blocks(ours, bare, in_full=True))
        columns = [_column(ours, bare, in_full=in_full) for in_full in (False, True)]
    print("| stage | a command | with a key, board and moves |\n| --- | --- | --- |")
    names = [*STAGES, "HTTP, Litestar, the thread and the client", "in all", "a bare append"]
    for name, *seconds in zip(names, *columns, strict=True):
        print("|", name, "|", *(f"{one * 1e3:.2f} ms |" for one in seconds))


if __name__ == "__main__":
    if sys.argv[1:]:
        _serve()
    else:
        with tempfile.TemporaryDirectory() as folder:
            _report(Path(folder))
