"""What the ledger's worker offers to Python, and the first Python that it runs."""

import gc
from typing import TYPE_CHECKING, Any, Protocol

from pocket.libraries import fetch_when_needed

if TYPE_CHECKING:
    from pocket.server import PocketServer


class Browser(Protocol):
    """The object that `site/workers/ledger.js` passes in."""

    async def save(self) -> None:
        """Store the file. If that fails the worker is ended, so nothing unstored is shown."""

    async def keep_copy(self) -> None:
        """Store a second copy of the database, as it was found."""

    async def download(self, bundle: str) -> bool:
        """Put a bundle's files in place. False if it is not on the device and cannot be fetched."""

    async def think(self, question: bytes) -> Any:
        """The answer of the coach's worker, as an array of bytes."""

    def begin(self, request: int, status: int, headers: str) -> None:
        """Send the head of an answer. The headers are a JSON list of pairs."""

    def write(self, request: int, body: bytes, more: bool) -> None: ...


async def start(browser: Browser, database: str, token: str) -> "PocketServer":
    # Nothing that is imported is garbage, so looking for some would only slow the start.
    gc.disable()
    try:
        fetch_when_needed(lambda bundle: require(browser, bundle))
        from pocket.server import PocketServer

        return await PocketServer.start(browser, database, token)
    finally:
        gc.freeze()
        gc.enable()


async def require(browser: Browser, bundle: str) -> None:
    from domain.core.words import Refused, refuse

    if not await browser.download(bundle):
        raise Refused(refuse("pocket.not-downloaded"))
