"""Litestar's request, with a strict JSON body, the reader's language and the terms of a write."""

import re
from collections.abc import Iterable
from hashlib import sha256
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import urlencode

from litestar import Request
from litestar.concurrency import sync_to_thread

from api.inputs import body_type, decoded
from api.problems import malformed, translator_for
from api.service import Service
from api.tokens import Caller
from domain.core.words import say
from ledger.campaign import Campaign
from ledger.drafts import Terms
from ledger.memory import once_each
from ledger.receipts import Key
from projections.language import Translator

T = TypeVar("T")


class ApiRequest(Request[Caller, str, Any]):
    _sent: bytes | None = None

    @property
    def service(self) -> Service:
        service: Service = self.app.state["service"]
        return service

    @property
    def logged(self) -> dict[str, str]:
        """What the request's line in the log says of it."""
        return self.scope["state"].setdefault("logged", {})  # type: ignore[no-any-return]

    @property
    def translate(self) -> Translator:
        """The reader's language, with the words of the campaign's game."""
        return translator_for(self.scope)

    def speak_of(self, game: str) -> None:
        self.scope["state"]["game"] = game

    def header(self, name: str, default: str = "") -> str:
        wanted = name.encode()
        for sent, value in self.scope["headers"]:
            if sent == wanted:
                return value.decode("latin-1")
        return default

    def campaign(self, id: str) -> Campaign:
        """Opened once for a request, together with the head of the timeline that its path names."""
        state = self.scope["state"]
        if "campaign" not in state or state["campaign"].id != id:
            state["campaign"] = self.service.ledger.campaign(id, self.path_params.get("name"))
        campaign: Campaign = state["campaign"]
        return campaign

    async def open_campaign(self, id: str) -> Campaign:
        # A read of SQLite waits for no lock, and takes less time than reaching a thread.
        if self.service.ledger.store.is_remote and "campaign" not in self.scope["state"]:
            return await sync_to_thread(self.campaign, id)
        return self.campaign(id)

    @once_each
    def digest(self) -> Any:
        """Of the path and the body. Whoever reads the body as a stream adds it."""
        return sha256(f"{self.scope['path']}\n".encode() + (self._sent or b""))

    async def body(self) -> bytes:
        """Where JSON is wanted, no body is an empty object."""
        if self._sent is None:
            self._sent = await super().body()
        return self._sent or (b"{}" if body_type(self.route_handler) else b"")

    async def json(self) -> Any:
        return decoded(await self.body(), body_type(self.route_handler))

    @once_each
    def key(self) -> Key | None:
        """The `Idempotency-Key`, bound to this caller, path and body."""
        key = self.header("idempotency-key", default="\n")
        if key == "\n":  # which no header can hold
            return None
        if not re.fullmatch(r"[ -~]{1,255}", key):
            raise malformed("Idempotency-Key", say("request.bad-key"))
        campaign = self.path_params.get("id")
        return Key.of(campaign, self.user.actor, key.strip('"'), self.digest.hexdigest())

    def terms(self, note: str | None = None, *, dry_run: bool = False) -> Terms:
        header, hashes = self.header("if-match", "*").strip(), None
        if header != "*":
            # A proxy that compresses may have made the tag weak, or added "-gzip" to it.
            hashes = re.findall(r"\b[0-9a-f]{64}\b", header)
        return Terms(self.user.actor, note, hashes, dry_run, self.key)

    def page(
        self, found: Iterable[tuple[Any, T]], limit: int, more_after: int | None = None
    ) -> tuple[list[T], dict[str, str]]:
        """Some items, each found with what to go on `after`, and the header that leads on."""
        page = list(islice(found, limit + 1))
        after = page[limit - 1][0] if len(page) > limit else more_after
        place = after if isinstance(after, dict) else {"after": after}
        query = urlencode({**dict(self.query_params.items()), **place})
        link = {"Link": f'<{self.scope["path"]}?{query}>; rel="next"'} if after else {}
        return [item for _, item in page[:limit]], link
