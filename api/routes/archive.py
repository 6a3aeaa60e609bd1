"""Taking a campaign elsewhere."""

from collections.abc import Iterator
from typing import IO

from api.call import Call
from api.operation import C, operation
from api.routes.campaigns import Campaign, founded
from ledger.export import export, header_of
from ledger.export_file import ExportFile
from ledger.imports import import_file
from ledger.limits import LARGEST_IMPORT

JSON_LINES = "application/jsonl"


@operation("GET", f"{C}/export", "viewer", gives=JSON_LINES)
def export_campaign(call: Call) -> Iterator[bytes]:
    """Export a campaign.

    JSON Lines with every timeline: a header, one stored entry a line, and a trailer. Only an
    owner's export has the seed and the pack; anyone else's can be verified, but not imported.
    """
    campaign = call.campaign
    header = header_of(campaign, with_secrets=call.caller.is_at_least("owner"))
    call.headers["Content-Disposition"] = f'attachment; filename="playledger-{campaign.id}.jsonl"'
    return export(campaign, header)


@operation(
    "POST",
    "/v1/imports",
    "server",
    status=201,
    takes=JSON_LINES,
    largest=LARGEST_IMPORT,
    problems=("bad-export",),
)
def import_campaign(call: Call, body: IO[bytes]) -> Campaign:
    """Import a campaign.

    The body is an export, gzipped or not. It is verified whole and becomes a new campaign, whose
    members must be invited again.
    """
    key, file = call.key, ExportFile(body, call.ledger.games)
    return founded(call, import_file(call.ledger, file, key), file.header.timelines[0].position)
