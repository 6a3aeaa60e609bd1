"""Who is calling, and what they may do. Any valid token may read, unless a guard asks for more."""

from functools import partial
from typing import Any

from litestar import post
from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler
from litestar.middleware import AbstractAuthenticationMiddleware, AuthenticationResult
from litestar.types import Guard

from api.problems import Rejected
from api.request import ApiRequest
from api.tokens import Caller, Rank
from domain.core.words import refuse, say
from ledger.errors import CampaignDeleted, NotFound

Connection = ASGIConnection[Any, Caller, str, Any]

PUBLIC = {"exclude_from_auth": True}
"""The `opt` of a route that needs no token."""


class TokenAuthentication(AbstractAuthenticationMiddleware):
    async def authenticate_request(self, connection: Connection) -> AuthenticationResult:
        request = ApiRequest(connection.scope)
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" else ""
        in_query = not token and "token_in_query" in request.route_handler.opt
        if in_query:
            token = request.query_params.get("token", "")
        caller = await _caller(request, token)
        if in_query and caller.rank != "viewer":
            raise Rejected("unauthorized", say("request.token-in-query"))
        request.logged["actor"] = caller.actor or "server"
        if caller.campaign and request.path_params.get("id", caller.campaign) != caller.campaign:
            raise NotFound("missing.campaign")
        return AuthenticationResult(user=caller, auth=token)


async def _caller(request: ApiRequest, token: str) -> Caller:
    tokens, address = request.service.tokens, (request.scope["client"] or ("",))[0]
    if tokens.is_the_servers(token, address):
        return Caller()
    id = token.partition(".")[0]  # a member's token begins with their campaign's id
    try:
        if member := (await request.open_campaign(id)).member_with(token):
            return Caller(member, id)
    except CampaignDeleted:
        raise Rejected("unauthorized", refuse("campaign.deleted")) from None
    except NotFound:
        pass
    raise tokens.rejection(token, address)


def _needing(rank: Rank) -> Guard:
    async def guard(connection: Connection, handler: BaseRouteHandler) -> None:
        connection.user.require(rank)

    return guard


may_play, may_manage, runs_the_server = _needing("player"), _needing("owner"), _needing("server")
RANKS: dict[Guard, Rank] = {may_play: "player", may_manage: "owner", runs_the_server: "server"}

play = partial(post, guards=[may_play], sync_to_thread=True)
"""A `@post` that takes a player's token, and runs on a thread."""
