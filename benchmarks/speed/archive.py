"""Export, import and verification of a long history, each in a new process."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from uuid import uuid4

from benchmarks.speed.campaigns import lengthened
from benchmarks.speed.measure import milliseconds, peak_memory, seconds
from ledger.export import export, header_of
from ledger.export_file import ExportFile
from ledger.imports import import_file
from ledger.ledger import Ledger
from ledger.verify import verify_campaign
from projections.registry import GAMES

ENTRIES = 30_000


def measure(work, folder, id):
    db, path = folder / (uuid4().hex if work == "import" else "db"), folder / f"{id}.jsonl"

    def write():
        campaign = ledger.campaign(id)
        file.writelines(export(campaign, header_of(campaign, with_secrets=True)))

    tasks = {
        "export": write,
        "import": lambda: import_file(ledger, ExportFile(file, GAMES)),
        "verification": lambda: verify_campaign(ledger.campaign(id)),
    }
    with (
        Ledger.open(str(db), GAMES) as ledger,
        path.open("wb" if work == "export" else "rb") as file,
    ):
        taken = milliseconds(f"{work} of {ENTRIES:,} entries", seconds(tasks[work]))
    return taken, peak_memory(f"that {work}'s peak memory")


def run(folder, runs):
    with Ledger.open(str(folder / "db"), GAMES) as ledger:
        id = lengthened(ledger, ENTRIES).id
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        for work in ("export", "import", "verification") * runs:
            yield from processes.submit(measure, work, folder, id).result()
