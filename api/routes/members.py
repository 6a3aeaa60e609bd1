"""Who may look, who may play, and who owns a campaign."""

from typing import Annotated, Literal

import msgspec
import segno
from msgspec import UNSET, Meta, UnsetType

from api.call import Call
from api.operation import C, Input, operation
from api.shapes import Name
from ledger.record import Role


class NewMember(Input, frozen=True):
    """Someone to invite. A viewer reads, a player also plays, and an owner also manages."""

    name: Annotated[Name, Meta(examples=["The kitchen tablet"])]
    role: Annotated[Role, Meta(examples=["player"])]


class Member(msgspec.Struct, frozen=True):
    """A member. Their `id` is the `actor` of the entries that they write."""

    id: str
    name: str
    role: Role
    revoked: bool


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


class QrRequest(Input, frozen=True):
    """The text to draw, such as an invitation's link."""

    text: Annotated[str, Meta(min_length=1, max_length=500, examples=["https://example.org/"])]


class QrCode(msgspec.Struct, frozen=True):
    """Rows of dark (`1`) and light (`0`) squares, without the quiet border."""

    rows: list[str]


@operation("GET", "/v1/me", "viewer")
def who_am_i(call: Call) -> Identity:
    """Find out whose token this is.

    A client uses it to offer only what the role allows.
    """
    caller = call.caller
    name = caller.member.name if caller.member else None
    return Identity(caller.rank, caller.campaign, caller.actor, name, call.service.settings.lan_url)


@operation("POST", f"{C}/members", "owner", status=201)
def invite_member(call: Call, body: NewMember) -> Invitation:
    """Invite a member.

    The token works for this campaign alone, and is stored only as a hash.
    """
    member, token = call.campaign.invite(body.name.strip(), body.role, call.key)
    return Invitation(member.id, member.name, member.role, False, token or UNSET)


@operation("GET", f"{C}/members", "viewer")
def list_members(call: Call) -> Members:
    """List the members.

    It gives names to the actors in the log.
    """
    members = call.campaign.record.members.values()
    ordered = sorted(members, key=lambda member: int(member.id[1:]))
    return Members([Member(one.id, one.name, one.role, not one.token_hash) for one in ordered])


@operation("DELETE", f"{C}/members/{{member}}", "owner", status=204)
def revoke_member(call: Call) -> None:
    """Revoke a member's token.

    Their open streams end. Their name stays, so the log can still say who did what.
    """
    call.campaign.revoke(call.path["member"])


@operation("POST", "/v1/qr-codes", "owner")
def draw_qr_code(call: Call, body: QrRequest) -> QrCode:
    """Draw a QR code.

    For showing an invitation to a phone. Nothing is stored.
    """
    matrix = segno.make_qr(body.text).matrix
    return QrCode(["".join(map(str, row)) for row in matrix])
