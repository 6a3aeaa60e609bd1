"""A large import runs in a process of its own. On a thread it would slow every other request."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import IO

from api.service import Service
from ledger.campaign import Campaign
from ledger.export_file import ExportFile
from ledger.imports import SMALL, import_file
from ledger.ledger import Ledger
from ledger.receipts import Key, Receipt
from ledger.record import MAIN
from projections.registry import GAMES


def imported(service: Service, upload: IO[bytes], key: Key | None) -> tuple[Campaign, int]:
    """The campaign as the import made it, and the position of its `main`."""
    ledger = service.ledger
    file = ExportFile(upload, ledger.games)
    position = file.header.timelines[0].position
    if file.header.entries <= SMALL or not service.imports_apart:
        return import_file(ledger, file, key), position
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        id = process.submit(_import, ledger.store.address, Path(upload.name), key).result()
    return ledger.founded(Receipt(campaign=id)), position


def _import(address: str, path: Path, key: Key | None) -> str:
    with Ledger.open(address, GAMES) as ledger, path.open("rb") as upload:
        campaign = import_file(ledger, ExportFile(upload, GAMES), key)
        campaign.timeline(MAIN).frame()  # which makes its snapshots
        return campaign.id
