"""What the ledger puts off, such as a snapshot, takes no time from the answer."""

import asyncio
from contextlib import closing
from threading import Event

import pytest

from api.threads import threads_for
from ledger.storage import open_store


@pytest.fixture
def store(tmp_path):
    with closing(open_store(str(tmp_path / "db"))) as opened:
        yield opened


@pytest.mark.parametrize("fails", [False, True])
def test_a_chore_waits_until_its_request_is_answered(store, fails):
    done = Event()

    def handler():
        store.defer(done.set)
        done.wait(0.1)  # a chore that started at once would finish meanwhile
        if fails:
            raise ValueError

    async def request():
        async with threads_for(store):
            try:
                await asyncio.to_thread(handler)
            except ValueError:
                assert fails
            return done.is_set(), await asyncio.to_thread(done.wait, 10)

    assert asyncio.run(request()) == (False, True)


def test_a_chore_that_no_request_put_off_is_done_at_once(store):
    done = Event()

    async def without_a_request():
        async with threads_for(store):
            store.defer(done.set)
            return done.wait(10)

    assert asyncio.run(without_a_request())
