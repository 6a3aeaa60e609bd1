"""What one server process holds for all its requests."""

from dataclasses import dataclass, field

from api.auth import Doorman
from api.hub import Hub
from api.workers import Workers
from ledger.ledger import Ledger
from ledger.storage.store import CONNECTIONS


@dataclass(frozen=True)
class Settings:
    token: str | None = None
    """The server's own token. With none, the one that the database keeps."""
    origins: tuple[str, ...] = ()
    """Where browsers may call from. CORS is off until some are named."""
    lan_url: str | None = None
    """The address at which phones reach this server, for invitations."""


@dataclass
class Service:
    ledger: Ledger
    settings: Settings
    doorman: Doorman = field(init=False)
    workers: Workers = field(init=False)
    hub: Hub = field(init=False)

    def __post_init__(self) -> None:
        self.doorman = Doorman(self.settings.token or self.ledger.server_token())
        self.workers = Workers(CONNECTIONS)
        self.hub = Hub(self.ledger.store, self.workers)
        self.ledger.store.defer = self.workers.defer
