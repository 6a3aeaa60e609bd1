"""The application runs its handlers, and what the ledger puts off, on the executor it is given."""

import asyncio
import threading
from concurrent.futures import Future, ThreadPoolExecutor

import httpx
import pytest

from api.app import create_api, create_app
from api.service import Service, Settings
from coach.service import CoachService
from ledger.ledger import Ledger
from projections.registry import GAMES
from tests.support.client import free_change, ok


class Inline(ThreadPoolExecutor):
    def submit(self, work, /, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


@pytest.fixture
def ledger(tmp_path):
    with Ledger.open(str(tmp_path / "db"), GAMES) as opened:
        yield opened


def test_a_campaign_is_played_where_no_thread_can_start(ledger, monkeypatch):
    app = create_api(
        Service(ledger, Settings("token"), CoachService(ledger.store.address)), Inline()
    )

    async def play():
        settings = {"base_url": "http://ledger", "headers": {"Authorization": "Bearer token"}}
        http = httpx.AsyncClient(transport=httpx.ASGITransport(app), **settings)
        async with app.lifespan(), http:
            new = await http.post("/v1/campaigns", json={"name": "Pocket", "game": "pandemic"})
            main = f"/v1/campaigns/{ok(new)['id']}/timelines/main"
            for _ in range(2):
                ok(await http.post(f"{main}/commands", json={"commands": [free_change()] * 40}))
            return ok(await http.get(f"{main}/entries"))["items"]

    with asyncio.Runner() as runner, monkeypatch.context() as patch:
        patch.delattr(threading.Thread, "start")
        assert len(runner.run(play())) == 81
    assert ledger.store.query("SELECT count(*) FROM playledger_snapshots")[0][0] == 1


def test_nothing_waits_for_a_chore_and_its_failure_is_logged(ledger, caplog):
    app, released = create_app(ledger, Settings("token")), threading.Event()

    def chore():
        raise ValueError("released" if released.wait(10) else "waited for")

    async def serve():
        async with app.lifespan():
            ledger.store.defer(chore)
            released.set()

    asyncio.run(serve())
    assert "a deferred job failed" in caplog.text and caplog.records[-1].exc_info[1].args == (
        "released",
    )
