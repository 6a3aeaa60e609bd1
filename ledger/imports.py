"""Making a new campaign from an export."""

from collections.abc import Callable
from itertools import chain

from ledger.campaign import Campaign
from ledger.errors import BadExport
from ledger.export_file import ExportFile
from ledger.ledger import Ledger, founding_rows, new_id
from ledger.receipts import Key, Receipt, once, receipt_rows


def import_file(
    ledger: Ledger,
    export: ExportFile,
    key: Key | None = None,
    tick: Callable[[], None] = lambda: None,
) -> Campaign:
    """Make a new campaign from an export, in one transaction."""

    def write() -> Receipt:
        if export.pack is None:
            raise BadExport("export.no-secrets")
        export.verify(tick)
        export.require_playable_pack()
        receipt = Receipt(campaign=new_id())
        founding = founding_rows(receipt.campaign, export.record, export.pack)
        rows = chain(receipt_rows(key, receipt), founding, export.rows(receipt.campaign))
        ledger.store.append_many(rows)
        return receipt

    return ledger.founded(once(ledger.store, key, write, lambda kept: kept))
