"""Who is calling, and what they may do."""

import hmac
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias, get_args

from api.limits import MOST_GUESSES
from api.problems import Rejected
from domain.core.words import say
from ledger.campaign import Campaign, hash_token
from ledger.errors import NotFound
from ledger.memory import Recent
from ledger.record import Member

Rank: TypeAlias = Literal["anyone", "viewer", "player", "owner", "server"]
_RANKS = get_args(Rank)
_UNGUESSABLE = 20


class Caller(NamedTuple):
    """A member of one campaign or, with neither, the server's own token."""

    member: Member | None = None
    campaign: str | None = None

    @property
    def rank(self) -> Literal["viewer", "player", "owner", "server"]:
        return self.member.role if self.member else "server"

    @property
    def actor(self) -> str | None:
        return self.member.id if self.member else None

    def is_at_least(self, rank: Rank) -> bool:
        return _RANKS.index(self.rank) >= _RANKS.index(rank)

    def require(self, rank: Rank, campaign: str | None) -> None:
        if campaign and self.campaign not in (None, campaign):
            raise NotFound("missing.campaign")
        if not self.is_at_least(rank):
            raise Rejected("forbidden", say("request.role", needed=rank))


class Doorman:
    def __init__(self, server_token: str) -> None:
        self._server_token = server_token.encode()
        self._guesses: Recent[set[str]] = Recent(10_000)

    def admit(self, token: str, address: str, open_campaign: Callable[[str], Campaign]) -> Caller:
        """A member's token begins with their campaign's id."""
        guesses = self._guesses.recall((address, time.time() // 60), set)
        # A long token cannot be guessed, so it always passes: one guesser behind a shared address
        # locks nobody out. A short one, which an operator chose, is not even compared.
        exposed = len(guesses) > MOST_GUESSES and len(self._server_token) < _UNGUESSABLE
        if not exposed and hmac.compare_digest(token.encode(errors="replace"), self._server_token):
            return Caller()
        with suppress(NotFound):
            campaign = open_campaign(token.partition(".")[0])
            if member := campaign.member_with(token):
                return Caller(member, campaign.id)
        # One revoked token, retried by a forgotten tab, counts once.
        if token and len(guesses) <= MOST_GUESSES:
            guesses.add(hash_token(token))
        if token and len(guesses) > MOST_GUESSES:
            raise Rejected("too-many", say("request.guessing"))
        raise Rejected("unauthorized", say("request.no-token"))
