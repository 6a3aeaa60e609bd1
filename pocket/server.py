"""Calls the application as an ASGI server would, for requests that come from the page."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self
from urllib.parse import unquote

import msgspec

from api.app import create_api
from api.service import Service, Settings
from ledger.ledger import Ledger
from ledger.storage.sqlite import SQLiteStore
from ledger.storage.store import Store
from pocket.browser import Browser, require
from pocket.jobs import coach_service
from pocket.thinking import HintWanted, PartWanted
from pocket.waiting import repeat_until_ready
from projections.registry import GAMES

CHORE_SECONDS = 0.06
"""A chore, such as a snapshot, waits this long, so that the answer goes first."""


class _Chores(ThreadPoolExecutor):
    """Pyodide's event loop runs handlers at once by itself, so only deferred work comes here."""

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **_: Any) -> Future[Any]:
        asyncio.get_running_loop().call_later(CHORE_SECONDS, work, *arguments)
        return Future()


class _OwnWrites:
    """Takes the place of following the log, since nobody else writes to it."""

    def __init__(self) -> None:
        self.stop()

    def follow(self, store: Store, tell: Callable[[str | None], None]) -> Self:
        self.tell = tell
        return self

    def stop(self) -> None:
        self.tell = lambda campaign: None


class _Outdated(Exception):
    pass


def _refuse_upgrade(store: Store, revision: str) -> None:
    raise _Outdated


async def _open(browser: Browser, database: str) -> SQLiteStore:
    try:
        return SQLiteStore(database, lock_file=False, before_upgrade=_refuse_upgrade)
    except _Outdated:
        await browser.keep_copy()
        await require(browser, "migrations")
        store = SQLiteStore(database, lock_file=False)
        await _save(browser, store)
        return store


async def _save(browser: Browser, store: SQLiteStore) -> None:
    """All of SQLite's log is first moved into the database's file, which is what is stored."""
    with store.connections.borrow(to_write=True) as writer:
        [(blocked, _, _)] = writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if blocked:
        raise RuntimeError("A reader kept part of the log out of the database's file.")
    await browser.save()


class PocketServer:
    def __init__(self, browser: Browser, store: SQLiteStore, token: str) -> None:
        self._browser, self._store, self._writes = browser, store, _OwnWrites()
        self._newest = store.newest()
        self._saving: asyncio.Future[None] | None = None
        self._hung_up: dict[int, asyncio.Event] = {}
        service = Service(
            Ledger(store, GAMES),
            Settings(token, shared=False),
            coach_service(store.address, self._ask_the_coach),
            follow=self._writes.follow,
            imports_apart=False,
        )
        self._app: Any = create_api(service, _Chores())
        self._lifespan = self._app.lifespan()

    @classmethod
    async def start(cls, browser: Browser, database: str, token: str) -> Self:
        server = cls(browser, await _open(browser, database), token)
        await server._lifespan.__aenter__()  # A worker is ended without warning, so never left.
        return server

    async def _stored(self) -> None:
        """Wait until all that is in the ledger is on the device.

        Derived data is not waited for, so a campaign can be read and exported on a full device.
        """
        if (newest := self._store.newest()) != self._newest:
            self._newest, self._saving = (
                newest,
                asyncio.ensure_future(_save(self._browser, self._store)),
            )
        if self._saving:
            await asyncio.shield(self._saving)

    async def _ask_the_coach(self, question: HintWanted | PartWanted) -> bytes | str:
        await require(self._browser, "coach")
        answer = await self._browser.think(msgspec.msgpack.encode(question))
        result: bytes | str = msgspec.msgpack.decode(answer.to_bytes())
        return result

    async def serve(self, id: int, method: str, target: str, headers: str, body: Any) -> None:
        """`headers` are a JSON list of pairs, and `body` is the browser's array of bytes."""
        hung_up = self._hung_up[id] = asyncio.Event()
        content = body.to_bytes()

        async def send(message: dict[str, Any]) -> None:
            await self._stored()
            if message["type"] == "http.response.start":
                pairs = [[part.decode("latin-1") for part in pair] for pair in message["headers"]]
                self._browser.begin(id, message["status"], msgspec.json.encode(pairs).decode())
            else:
                self._browser.write(id, message["body"], message.get("more_body", False))

        async def attempt() -> None:
            unread = [{"type": "http.request", "body": content, "more_body": False}]

            async def receive() -> dict[str, Any]:
                if unread:
                    return unread.pop()
                await hung_up.wait()
                return {"type": "http.disconnect"}

            await self._app(_scope(method, target, headers), receive, send)

        try:
            await repeat_until_ready(attempt)
        finally:
            del self._hung_up[id]
            if method != "GET":
                # A stream makes the views again, which must not hold up the drawing of the answer.
                asyncio.get_running_loop().call_later(CHORE_SECONDS, self._writes.tell, None)

    def hang_up(self, id: int) -> None:
        if id in self._hung_up:
            self._hung_up[id].set()


def _scope(method: str, target: str, headers: str) -> dict[str, Any]:
    path, _, query = target.partition("?")
    pairs = msgspec.json.decode(headers, type=list[tuple[str, str]])
    return {
        "type": "http",
        "asgi": {"version": "3.0"},
        "http_version": "1.1",
        "method": method,
        "scheme": "https",
        "root_path": "",
        "path": unquote(path),
        "raw_path": path.encode(),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode("latin-1")) for name, value in pairs],
        "client": None,
        "server": None,
        "state": {},
    }
