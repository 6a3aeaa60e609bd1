"""Starting, finding, renaming and deleting campaigns."""

from typing import Annotated, Literal

import msgspec
from litestar import Controller, Response, delete, get, patch, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta

from api.auth import may_manage, runs_the_server
from api.inputs import Input
from api.problems import malformed
from api.request import ApiRequest
from api.shapes import CAMPAIGN, After, Archived, Limit, Name, filter_in_query, in_query
from domain.core.chance import Mode
from domain.core.words import say
from ledger.campaign import Campaign as LedgerCampaign
from ledger.ledger import Ledger
from ledger.ledger import NewCampaign as CampaignSettings
from ledger.summaries import Summary, Wanted, summaries, summary_of
from projections.registry import GAMES, LENSES

Order = Annotated[Literal["created", "-updated"], in_query("The order.", "-updated")]
OfGame = Annotated[list[str] | None, filter_in_query("Only of this game.", next(iter(GAMES)))]
InName = Annotated[list[str] | None, filter_in_query("Only with this in the name.", "friday")]
Before = Annotated[
    str | None,
    in_query("With `-updated`, played before this. `Link` gives it.", "2026-01-31T20:15:00.000Z"),
]


class NewCampaign(Input, frozen=True):
    """A campaign to start."""

    name: Annotated[Name, Meta(examples=["Friday nights"])]
    game: Annotated[str, Meta(description="One of the games' ids.", examples=list(GAMES))]
    chance: Annotated[
        Mode, Meta(description="Whether the server deals, or a real table reports its cards.")
    ] = "dealt"
    pack: Annotated[
        str | None, Meta(description="A pack's id. The default depends on `chance`.")
    ] = None
    seed: Annotated[
        Annotated[str, Meta(min_length=1)] | None,
        Meta(description="The same seed deals the same cards. Left out, it is secret."),
    ] = None


class CampaignChange(Input, frozen=True):
    """What to change. An archived campaign takes no more moves, and can be deleted."""

    name: Annotated[Name, Meta(examples=["Saturday nights"])] | None = None
    archived: bool | None = None


class Campaign(msgspec.Struct, frozen=True):
    """A campaign. `role` is the caller's; the fields after it are of `main`.

    `won` and `lost` leave out practice games, such as a prologue.
    """

    id: str
    name: str
    game: str
    chance: Mode
    pack: str
    created: str
    archived: bool
    role: Literal["viewer", "player", "owner", "server"]
    position: int
    playing: str | None
    updated: str
    won: int
    lost: int
    finished: bool


class Campaigns(msgspec.Struct, frozen=True):
    """Campaigns, oldest first unless they are sorted."""

    items: list[Campaign]


def described(request: ApiRequest, summary: Summary) -> Campaign:
    lens, fields = LENSES[summary.game], msgspec.structs.asdict(summary)
    if summary.playing:
        translate = lens.translator(request.language)
        fields["playing"] = translate(lens.game_name(summary.playing))
    return Campaign(**fields, role=request.user.rank)


def founded(request: ApiRequest, campaign: LedgerCampaign, at: int) -> Response[Campaign]:
    headers = {"Location": f"/v1/campaigns/{campaign.id}"}
    return Response(described(request, summary_of(campaign, at)), headers=headers)


class CampaignController(Controller):
    tags = ["campaigns"]

    @post("/v1/campaigns", guards=[runs_the_server], sync_to_thread=True)
    def create_campaign(
        self, request: ApiRequest, ledger: NamedDependency[Ledger], data: JSONBody[NewCampaign]
    ) -> Response[Campaign]:
        """Start a campaign.

        Its first timeline is `main`. Ask for that timeline's moves to begin playing.
        """
        request.speak_of(data.game)
        new = CampaignSettings(data.name.strip(), data.game, data.chance, data.pack, data.seed)
        return founded(request, ledger.create(new, request.key), at=1)

    @get("/v1/campaigns", sync_to_thread=True)
    def list_campaigns(
        self,
        request: ApiRequest,
        ledger: NamedDependency[Ledger],
        after: After = 0,
        limit: Limit = 200,
        archived: Archived = None,
        game: OfGame = None,
        q: InName = None,
        sort: Order = "created",
        before: Before = None,
    ) -> Response[Campaigns]:
        """List the campaigns.

        A member sees only their own.
        """
        # Each would be passed over, and the answer would look like the page that was asked for.
        if before and sort == "created":
            raise malformed("before", say("input.only-with", other="sort=-updated"))
        if after and sort == "-updated" and not before:
            raise malformed("after", say("input.only-with", other="before"))
        wanted = Wanted(
            id=request.user.campaign,
            archived=archived or (),
            games=game or (),
            name_has=q or (),
            last_played_first=sort == "-updated",
            after=after,
            before=before,
        )
        found = summaries(ledger, wanted, limit + 1)
        page, link = request.page(((wanted.beyond(*one), one[1]) for one in found), limit)
        return Response(Campaigns([described(request, one) for one in page]), headers=link)

    @get(CAMPAIGN, sync_to_thread=True)
    def get_campaign(
        self, request: ApiRequest, campaign: NamedDependency[LedgerCampaign]
    ) -> Campaign:
        """Get a campaign.

        It says which game it is, how it is played and where `main` stands.
        """
        return described(request, summary_of(campaign))

    @patch(CAMPAIGN, guards=[may_manage], sync_to_thread=True)
    def update_campaign(
        self,
        request: ApiRequest,
        campaign: NamedDependency[LedgerCampaign],
        data: JSONBody[CampaignChange],
    ) -> Campaign:
        """Rename or archive a campaign.

        Archiving loses nothing, and can be taken back.
        """
        campaign.relabel(data.name and data.name.strip(), data.archived)
        return described(request, summary_of(campaign))

    @delete(CAMPAIGN, guards=[may_manage], sync_to_thread=True)
    def delete_campaign(
        self, request: ApiRequest, campaign: NamedDependency[LedgerCampaign]
    ) -> None:
        """Delete an archived campaign.

        Every timeline goes, for good. Export it first if you may want it back.
        """
        campaign.delete()
        request.service.coach.forget(campaign.id)
