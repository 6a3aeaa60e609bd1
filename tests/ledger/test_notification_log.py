"""The order of all commits, and the indexes that reads rely on."""

import time

import pytest

from domain.core.commands import JUMPS
from domain.core.values import tag
from ledger.errors import Conflict
from ledger.storage import Row, is_postgresql, open_store

CAMPAIGN = "0123456789abcdef"


def ids(store):
    return [row.id for row in store.log_of(CAMPAIGN, 0, 100, ["pack"])]


def test_rows_are_numbered_in_the_order_of_their_commit_and_a_clash_writes_none(database):
    rows = [Row(f"{CAMPAIGN}/{name}", 1, "row", name.encode()) for name in "bac"]

    with open_store(database) as store:
        store.append(rows[:2])
        with pytest.raises(Conflict):
            store.append([rows[2], rows[0]])

        log = store.log_of(CAMPAIGN, 0, 100, ["pack"])
        assert [(row.id, row.state) for row in log] == [(1, b"b"), (2, b"a")]


def test_skipped_ids_are_gone_and_those_on_both_sides_are_not(database):
    with open_store(database) as store:
        store.append([Row(CAMPAIGN, 1, "row", b"")])
        store.skip_ids(beyond=10**15)
        store.skip_ids()
        assert store.last_change() == 1
        store.append([Row(CAMPAIGN, 2, "row", b"")])
        first, second = ids(store)

        assert second > 10**15
        assert not any(map(store.is_gone, [0, first, second - 1, second]))
        assert all(map(store.is_gone, [first + 1, 10**15, second - 2, second + 1]))


def test_a_copy_that_is_put_back_uses_no_id_of_the_history_that_it_lost(new_database):
    with open_store(new_database()) as lost, open_store(new_database()) as copy:
        for store in (lost, copy):
            store.append([Row(CAMPAIGN, 1, "row", b"")])
        lost.skip_ids()
        lost.append([Row(CAMPAIGN, 2, "row", b"")])
        time.sleep(1.1)  # A restore takes longer than the random part of a skip stands for.
        copy.skip_ids()

        assert copy.newest() > lost.newest() > 10**14
        assert copy.is_gone(lost.newest())


def test_a_subscription_hears_what_another_process_commits_from_then_on(database):
    with open_store(database) as ours, open_store(database) as theirs:
        theirs.append([Row("a", 1, "row", b"before")])

        with ours.subscription() as subscription:
            theirs.append([Row("a", 2, "row", b"after")])
            assert next(iter(subscription)).state == b"after"


def test_every_kind_of_jump_is_found_through_the_index_of_jumps(database):
    jumps = [tag(command) for command in JUMPS]
    topics = ["jar.draw", "report"] * 1_000 + jumps
    with open_store(database) as store:
        store.append([Row("a", n, topic, topic.encode()) for n, topic in enumerate(topics, 1)])
        assert store.jumps("a", 1, len(topics)) == [topic.encode() for topic in jumps]

        explain, query = "EXPLAIN" if is_postgresql(database) else "EXPLAIN QUERY PLAN", store.query
        plans = []
        store.query = lambda sql, *given: plans.extend(query(f"{explain} {sql}", *given)) or []
        store.jumps("a", 1, len(topics))

        assert "playledger_jumps" in str(plans)
