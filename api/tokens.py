"""Checks tokens, and limits how many wrong ones an address may try."""

import hmac
import time
from typing import Literal, NamedTuple, TypeAlias, get_args

from api.limits import MOST_GUESSES
from api.problems import Rejected
from domain.core.words import say
from ledger.campaign import hash_token
from ledger.memory import Recent
from ledger.record import Member

Rank: TypeAlias = Literal["anyone", "viewer", "player", "owner", "server"]
_RANKS = get_args(Rank)
_UNGUESSABLE = 20


class Caller(NamedTuple):
    """Who sent a request. With no member and no campaign, it is the server's own token."""

    member: Member | None = None
    campaign: str | None = None

    @property
    def rank(self) -> Literal["viewer", "player", "owner", "server"]:
        return self.member.role if self.member else "server"

    @property
    def actor(self) -> str | None:
        return self.member.id if self.member else None

    @property
    def seats(self) -> tuple[str, ...]:
        return self.member.seats if self.member else ()

    def is_at_least(self, rank: Rank) -> bool:
        return _RANKS.index(self.rank) >= _RANKS.index(rank)

    def require(self, rank: Rank) -> None:
        if not self.is_at_least(rank):
            raise Rejected("forbidden", say("request.role", needed=rank))


class TokenChecker:
    def __init__(self, server_token: str) -> None:
        self._server_token = server_token.encode()
        self._wrong: Recent[set[str]] = Recent(10_000)

    def _guesses(self, address: str) -> set[str]:
        return self._wrong.recall((address, time.time() // 60), set)

    def is_the_servers(self, token: str, address: str) -> bool:
        # A long token cannot be guessed, so it always passes, and a guesser behind a shared address
        # cannot lock the host out. A short one is refused from an address that guesses too often.
        if len(self._server_token) < _UNGUESSABLE and len(self._guesses(address)) > MOST_GUESSES:
            return False
        return hmac.compare_digest(token.encode(errors="replace"), self._server_token)

    def rejection(self, token: str, address: str) -> Rejected:
        guesses = self._guesses(address)
        # One revoked token, retried by a forgotten tab, counts once.
        if token and len(guesses) <= MOST_GUESSES:
            guesses.add(hash_token(token))
        if token and len(guesses) > MOST_GUESSES:
            return Rejected("too-many", say("request.guessing"))
        return Rejected("unauthorized", say("request.no-token"))
