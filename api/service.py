"""What one server process holds for all its requests."""

from dataclasses import dataclass, field

from api.hub import Follow, Hub
from api.tokens import TokenChecker
from coach.service import CoachService
from ledger.following import Follower
from ledger.ledger import Ledger


@dataclass(frozen=True)
class Settings:
    token: str | None = None
    """The server's own token. If it is None, the one in the database is used."""
    origins: tuple[str, ...] = ()
    """Where browsers may call from. CORS is off until some are named."""
    lan_url: str | None = None
    """The address at which phones reach this server, for invitations."""
    worker: bool = True
    """Whether the server starts its own workers for reviews and simulations."""
    shared: bool = True
    """Whether other devices can reach this ledger, so that members and links are of use."""


@dataclass
class Service:
    ledger: Ledger
    settings: Settings
    coach: CoachService
    follow: Follow = Follower
    """How streams learn of writes. By default a thread follows the log."""
    imports_apart: bool = True
    """Whether a large import runs in a process of its own."""
    tokens: TokenChecker = field(init=False)
    hub: Hub = field(init=False)

    def __post_init__(self) -> None:
        self.tokens = TokenChecker(self.settings.token or self.ledger.server_token())
        self.hub = Hub(self.ledger.store, self.follow)
