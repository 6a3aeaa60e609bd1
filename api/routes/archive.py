"""Taking a campaign elsewhere."""

import errno
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Annotated

import msgspec
from litestar import Controller, Response, get, post
from litestar.di import NamedDependency, Provide
from litestar.params import SkipValidation
from litestar.response import Stream

from api.auth import may_manage, runs_the_server
from api.dependencies import DryRun
from api.importing import imported
from api.limits import LONGEST_NAME
from api.request import ApiRequest
from api.routes.campaigns import Campaign, Campaigns, described, founded
from api.shapes import CAMPAIGN, JSON_LINES, NOT_BLANK, as_download, filter_in_query, in_query
from domain.core.words import say
from ledger.campaign import Campaign as LedgerCampaign
from ledger.errors import Unavailable
from ledger.export import export, header_of
from ledger.export_file import ExportFile
from ledger.limits import LARGEST_IMPORT
from ledger.merge import copies_of, merge
from ledger.receipts import MergedTimeline
from ledger.stored import StoredCampaign
from ledger.summaries import summary_of

Only = Annotated[
    list[str] | None,
    filter_in_query("Only this timeline and its ancestors.", "main", name="timeline"),
]


Source = Annotated[
    str | None,
    in_query(
        "What to call the other copy, and whoever played there without a member's token.",
        "The phone",
        max_length=LONGEST_NAME,
        pattern=NOT_BLANK,
    ),
]


class Merged(msgspec.Struct, frozen=True):
    """What became of each of the file's timelines.

    It is the `same` as one here, has `advanced` one, is `new`, or has `parted` from one. Then ours
    stays as it is, and the file's is the timeline named in `into`.
    """

    timelines: tuple[MergedTimeline, ...]


async def provide_upload(request: ApiRequest) -> AsyncIterator[IO[bytes]]:
    """The body as a file on disk, since it may be large."""
    with ExitStack() as cleanup:
        try:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            file = cleanup.enter_context((folder / "upload").open("w+b", buffering=0))
            async for chunk in request.stream():
                request.digest.update(chunk)
                if file.write(chunk) < len(chunk):
                    raise OSError(errno.ENOSPC, "the upload was written only in part")
        except OSError as error:
            raise Unavailable("database.away") from error
        yield file


class ArchiveController(Controller):
    tags = ["archive"]

    @get(f"{CAMPAIGN}/export", media_type=JSON_LINES, sync_to_thread=True)
    def export_campaign(
        self, request: ApiRequest, campaign: NamedDependency[StoredCampaign], only: Only = None
    ) -> Stream:
        """Export a campaign.

        JSON Lines with every timeline: a header, one stored entry a line, and a trailer. Only an
        owner's export has the seed and the pack; anyone else's can be verified, but not imported.
        """
        is_owner = request.user.is_at_least("owner")
        header = header_of(campaign, with_secrets=is_owner, only=only or ())
        accept = request.headers.get("accept")
        file = as_download(f"playledger-{campaign.id}.jsonl", JSON_LINES, accept)
        return Stream(export(campaign, header), **file)

    @post(
        "/v1/imports",
        guards=[runs_the_server],
        dependencies={"upload": Provide(provide_upload)},
        request_max_body_size=LARGEST_IMPORT,
        opt={"takes": JSON_LINES, "problems": ["bad-export"]},
        sync_to_thread=True,
    )
    def import_campaign(
        self, request: ApiRequest, upload: SkipValidation[NamedDependency[IO[bytes]]]
    ) -> Response[Campaign]:
        """Import a campaign.

        The body is an export, gzipped or not. It is verified whole and becomes a new campaign,
        whose members must be invited again.
        """
        return founded(request, *imported(request.service, upload, request.key))

    @post(
        "/v1/imports/matches",
        status_code=200,
        guards=[runs_the_server],
        dependencies={"upload": Provide(provide_upload)},
        request_max_body_size=LARGEST_IMPORT,
        opt={"takes": JSON_LINES, "problems": ["bad-export"]},
        sync_to_thread=True,
    )
    def find_copies(
        self, request: ApiRequest, upload: SkipValidation[NamedDependency[IO[bytes]]]
    ) -> Campaigns:
        """Find an export's campaign.

        Lists the campaigns here that the file is a copy of, so that it can be merged into one
        instead of imported. Nothing is written.
        """
        ledger = request.service.ledger
        copies = copies_of(ledger, ExportFile(upload, ledger.games))
        return Campaigns([described(request, summary_of(campaign)) for campaign in copies])

    @post(
        f"{CAMPAIGN}/merges",
        guards=[may_manage],
        dependencies={"upload": Provide(provide_upload)},
        request_max_body_size=LARGEST_IMPORT,
        opt={"takes": JSON_LINES, "problems": ["bad-export", "refused"]},
        sync_to_thread=True,
    )
    def merge_copy(
        self,
        request: ApiRequest,
        campaign: NamedDependency[LedgerCampaign],
        upload: SkipValidation[NamedDependency[IO[bytes]]],
        source: Source = None,
        dry_run: DryRun = False,
    ) -> Response[Merged]:
        """Merge another copy.

        The body is an export of this campaign. What this copy lacks is added in one commit, byte
        for byte. Nothing here is changed or lost, and merging a file twice is safe.
        """
        file = ExportFile(upload, request.service.ledger.games)
        name = source or request.translate(say("merged.source"))
        merged = merge(campaign, file, name, request.writer(dry_run=dry_run))
        return Response(Merged(merged), status_code=200 if dry_run else 201)
