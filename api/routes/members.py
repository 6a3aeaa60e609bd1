"""Who may look, who may play, and who owns a campaign."""

from typing import Annotated, Literal

import msgspec
import segno
from litestar import Controller, delete, get, patch, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import UNSET, Meta, UnsetType

from api.auth import may_manage
from api.inputs import Input
from api.request import ApiRequest
from api.shapes import CAMPAIGN, Name, in_path
from ledger import record
from ledger.campaign import Campaign
from ledger.record import Role

Seats = Annotated[
    tuple[str, ...],
    Meta(
        max_length=20,
        description="The only seats for which they decide. With none, they decide for all.",
        examples=[["p2"]],
    ),
]


class NewMember(Input, frozen=True):
    """Someone to invite. A viewer reads, a player also plays, and an owner also manages."""

    name: Annotated[Name, Meta(examples=["The kitchen tablet"])]
    role: Annotated[Role, Meta(examples=["player"])]
    seats: Seats = ()


class MemberChange(Input, frozen=True):
    """A member's new seats."""

    seats: Seats


class Member(msgspec.Struct, frozen=True):
    """A member. Their `id` is the `actor` of the entries that they write."""

    id: str
    name: str
    role: Role
    revoked: bool
    seats: tuple[str, ...]


class Invitation(Member, frozen=True):
    """A new member. The token is shown this once: a retried request comes without it."""

    token: str | UnsetType = UNSET


class Members(msgspec.Struct, frozen=True):
    """The members, revoked ones included, in the order in which they were invited."""

    items: list[Member]


class Identity(msgspec.Struct, frozen=True):
    """Whose token this is. `lan_url` is where phones reach a server that was opened to them."""

    role: Literal["viewer", "player", "owner", "server"]
    campaign: str | None
    member: str | None
    name: str | None
    lan_url: str | None
    seats: tuple[str, ...]
    shared: Annotated[
        bool, Meta(description="False where the ledger is on one device alone, with no members.")
    ]


class QrRequest(Input, frozen=True):
    """The text to draw, such as an invitation's link."""

    text: Annotated[str, Meta(min_length=1, max_length=500, examples=["https://example.org/"])]


class QrCode(msgspec.Struct, frozen=True):
    """Rows of dark (`1`) and light (`0`) squares, without the quiet border."""

    rows: list[str]


MemberId = Annotated[str, in_path("The member's id.", "m1")]


def _described(member: record.Member) -> Member:
    return Member(member.id, member.name, member.role, not member.token_hash, member.seats)


class MemberController(Controller):
    tags = ["members"]

    @get("/v1/me", sync_to_thread=False)
    def who_am_i(self, request: ApiRequest) -> Identity:
        """Find out whose token this is.

        A client uses it to offer only what the role allows.
        """
        caller, settings = request.user, request.service.settings
        name = caller.member.name if caller.member else None
        return Identity(
            caller.rank,
            caller.campaign,
            caller.actor,
            name,
            settings.lan_url,
            caller.seats,
            settings.shared,
        )

    @post(f"{CAMPAIGN}/members", guards=[may_manage], sync_to_thread=True)
    def invite_member(
        self, request: ApiRequest, campaign: NamedDependency[Campaign], data: JSONBody[NewMember]
    ) -> Invitation:
        """Invite a member.

        The token works for this campaign alone, and is stored only as a hash.
        """
        member, token = campaign.invite(data.name.strip(), data.role, request.key, data.seats)
        return Invitation(member.id, member.name, member.role, False, member.seats, token or UNSET)

    @get(f"{CAMPAIGN}/members", sync_to_thread=False)
    def list_members(self, campaign: NamedDependency[Campaign]) -> Members:
        """List the members.

        It gives names to the actors in the log.
        """
        ordered = sorted(campaign.record.members.values(), key=lambda member: int(member.id[1:]))
        return Members(list(map(_described, ordered)))

    @patch(
        CAMPAIGN + "/members/{member:str}",
        guards=[may_manage],
        opt={"problems": ["refused"]},
        sync_to_thread=True,
    )
    def change_member(
        self, campaign: NamedDependency[Campaign], member: MemberId, data: JSONBody[MemberChange]
    ) -> Member:
        """Change a member's seats.

        A member with seats decides only for those and for the whole table. On `main` they cannot
        step in by hand, use the bot, adopt or carry, or change what another seat has played.
        """
        return _described(campaign.seat(member, data.seats))

    @delete(CAMPAIGN + "/members/{member:str}", guards=[may_manage], sync_to_thread=True)
    def revoke_member(
        self,
        request: ApiRequest,
        campaign: NamedDependency[Campaign],
        member: MemberId,
    ) -> None:
        """Revoke a member's token.

        Their open streams and their jobs end. Their name stays, so the log can say who did what.
        """
        campaign.revoke(member)
        request.service.coach.forget(campaign.id, member)

    @post("/v1/qr-codes", guards=[may_manage], status_code=200, sync_to_thread=True)
    def draw_qr_code(self, data: JSONBody[QrRequest]) -> QrCode:
        """Draw a QR code.

        For showing an invitation to a phone. Nothing is stored.
        """
        return QrCode(["".join(map(str, row)) for row in segno.make_qr(data.text).matrix])
