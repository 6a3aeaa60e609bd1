"""Litestar's request, with a strict JSON body, the reader's language and who writes."""

import re
from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from itertools import islice
from typing import Any, TypeVar
from urllib.parse import urlencode

from litestar import Request
from litestar.concurrency import sync_to_thread

from api.inputs import body_type, decoded
from api.languages import language_of
from api.problems import malformed, translator_for
from api.service import Service
from api.tokens import Caller
from domain.core.words import say
from ledger.campaign import Campaign
from ledger.drafts import Writer
from ledger.memory import cached_attribute
from ledger.receipts import Key
from projections.language import Language, Translator

T = TypeVar("T")


class ApiRequest(Request[Caller, str, Any]):
    _sent: bytes | None = None

    @property
    def service(self) -> Service:
        service: Service = self.app.state["service"]
        return service

    @property
    def logged(self) -> dict[str, str]:
        """The fields to add to this request's line in the log."""
        return self.scope["state"].setdefault("logged", {})  # type: ignore[no-any-return]

    @property
    def language(self) -> Language:
        return language_of(self.scope)

    @property
    def translate(self) -> Translator:
        """A translator into the reader's language, which also knows the game's words."""
        return translator_for(self.scope)

    def speak_of(self, game: str) -> None:
        """From now on, errors are worded with this game's catalogue."""
        self.scope["state"]["game"] = game

    async def open_campaign(self, id: str) -> Campaign:
        """Read it once for each request, with the head of the timeline that the path names."""
        state, ledger = self.scope["state"], self.service.ledger
        if "campaign" not in state or state["campaign"].id != id:
            read = partial(ledger.campaign, id, self.path_params.get("name"))
            # A read of SQLite waits for no lock, and takes less time than reaching a thread.
            state["campaign"] = await sync_to_thread(read) if ledger.store.is_remote else read()
        campaign: Campaign = state["campaign"]
        return campaign

    @cached_attribute
    def digest(self) -> Any:
        """A hash of the path and the body. A handler that streams the body adds it itself."""
        return sha256(f"{self.scope['path']}\n".encode() + (self._sent or b""))

    async def body(self) -> bytes:
        """Where JSON is expected, an empty body counts as an empty object."""
        if self._sent is None:
            self._sent = await super().body()
        return self._sent or (b"{}" if body_type(self.route_handler) else b"")

    async def json(self) -> Any:
        return decoded(await self.body(), body_type(self.route_handler))

    @cached_attribute
    def key(self) -> Key | None:
        """The `Idempotency-Key`, bound to this caller, path and body."""
        key = self.headers.get("idempotency-key")
        if key is None:
            return None
        if not re.fullmatch(r"[ -~]{1,255}", key):
            raise malformed("Idempotency-Key", say("request.bad-key"))
        campaign = self.path_params.get("id")
        return Key.of(campaign, self.user.actor, key.strip('"'), self.digest.hexdigest())

    def writer(self, note: str | None = None, *, dry_run: bool = False) -> Writer:
        header, hashes = self.headers.get("if-match", "*").strip(), None
        if header != "*":
            # A proxy that compresses may have made the tag weak, or added "-gzip" to it.
            hashes = re.findall(r"\b[0-9a-f]{64}\b", header)
        return Writer(self.user.actor, note, hashes, dry_run, self.key, self.user.seats)

    def page(
        self, found: Iterable[tuple[Any, T]], limit: int, more_after: int | None = None
    ) -> tuple[list[T], dict[str, str]]:
        """One page of items and its `Link` header. `found` pairs each item with its cursor."""
        page = list(islice(found, limit + 1))
        after = page[limit - 1][0] if len(page) > limit else more_after
        place = after if isinstance(after, dict) else {"after": after}
        query = urlencode(self.query_params.dict() | place, doseq=True)
        link = {"Link": f'<{self.scope["path"]}?{query}>; rel="next"'} if after else {}
        return [item for _, item in page[:limit]], link
