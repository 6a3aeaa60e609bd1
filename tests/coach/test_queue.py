"""The queue, on both databases, with work that only says which part it was."""

import time
from contextlib import closing

import pytest

from coach import queue as limits
from coach.queue import Busy, Queue, Scope, sqlite_file
from ledger.storage import open_store

CAMPAIGN = "campaign"
SCOPE, REVIEW = Scope(CAMPAIGN, "main", "m1"), Scope(CAMPAIGN, member="m1")


class Killed(BaseException):
    """Nothing catches it, as nothing runs after a SIGKILL."""


def echo(request, part):
    return request + bytes([part])


def killed(request, part):
    raise Killed


@pytest.fixture
def new_queue(database):
    open_store(database).close()
    opened = []

    def new(work=echo):
        opened.append(Queue(database, work))
        return opened[-1]

    yield new
    for queue in opened:
        queue.close()


def drain(queue):
    """Asked first whether anything is queued, since PostgreSQL would wait for more."""
    while queue.queued():
        queue.work_once()


def later(tries=1):
    return time.time() + limits.OVERDUE_SECONDS * tries + 1


def test_workers_share_a_job_and_each_part_keeps_its_place(new_queue):
    server, one, other = new_queue(), new_queue(), new_queue()
    server.submit("job", SCOPE, b"x", parts=3)
    assert server.find("job", CAMPAIGN).results == [None, None, None]

    for worker in (one, other, one):
        assert worker.work_once()

    assert server.find("job", CAMPAIGN).results == [b"x\0", b"x\1", b"x\2"]
    assert server.find("job", "another") is None


def test_a_killed_workers_part_is_done_by_another_once_it_is_overdue(new_queue):
    survivor = new_queue()
    survivor.submit("job", SCOPE, b"x", parts=2)
    with pytest.raises(Killed):
        new_queue(killed).work_once()

    survivor.rescue(time.time())
    drain(survivor)
    assert survivor.find("job", CAMPAIGN).results == [None, b"x\1"]

    survivor.rescue(later())
    drain(survivor)
    assert survivor.find("job", CAMPAIGN).results == [b"x\0", b"x\1"]


def test_a_part_that_kills_every_worker_fails_its_job_in_the_end(new_queue):
    queue = new_queue(killed)
    queue.submit("job", SCOPE, b"x", parts=1)
    for tries in range(1, limits.MOST_TRIES + 1):
        with pytest.raises(Killed):
            queue.work_once()
        queue.rescue(later(tries))

    queue.work_once()

    assert queue.find("job", CAMPAIGN).failure == "coach.job-failed"


def test_reviews_go_first_and_then_the_shortest_simulation(new_queue):
    worked = []
    queue = new_queue(lambda request, part: worked.append(request) or b"done")
    queue.submit("long", SCOPE, b"long", parts=4)
    queue.submit("short", SCOPE, b"short", parts=2)
    queue.submit("review", REVIEW, b"review", parts=5)

    drain(queue)

    assert worked == [b"review"] * 5 + [b"short"] * 2 + [b"long"] * 4


def test_no_part_of_a_cancelled_job_is_worked_on(new_queue):
    queue = new_queue(killed)
    queue.submit("job", SCOPE, b"x", parts=2)

    queue.cancel("job")
    drain(queue)

    assert queue.find("job", CAMPAIGN) is None


def test_one_members_simulations_shut_out_neither_reviews_nor_other_members(new_queue):
    queue = new_queue()
    for number in range(limits.MOST_WAITING_FOR_A_MEMBER):
        queue.submit(f"job-{number}", SCOPE, b"x", parts=1)

    with pytest.raises(Busy):
        queue.submit("more", SCOPE._replace(timeline="what-if"), b"x", parts=1)
    queue.submit("job-0", SCOPE, b"x", parts=1)
    queue.submit("owners", SCOPE._replace(member="m2"), b"x", parts=2)
    queue.submit("review", REVIEW, b"x", parts=1)

    queue.work_once()
    queue.work_once()
    queue.submit("more", SCOPE, b"x", parts=1)
    assert queue.find("more", CAMPAIGN)


def test_a_server_that_is_full_of_simulations_still_takes_a_review(new_queue):
    queue = new_queue()
    for number in range(limits.MOST_WAITING):
        queue.submit(f"job-{number}", Scope(f"campaign-{number}", "main"), b"x", parts=1)

    with pytest.raises(Busy):
        queue.submit("more", SCOPE, b"x", parts=1)
    queue.submit("review", REVIEW, b"x", parts=1)

    assert [job.id for job in queue.unfinished(CAMPAIGN)] == ["review"]


def test_newer_results_never_crowd_out_a_job_that_is_unfinished(new_queue, monkeypatch):
    monkeypatch.setattr(limits, "MOST_KEPT", 1)
    queue = new_queue()
    queue.submit("long", SCOPE, b"x", parts=9)
    for id in ("old", "new", "newest"):
        queue.submit(id, REVIEW, b"x", parts=1)
        queue.work_once()

    assert queue.find("long", CAMPAIGN) and not queue.find("old", CAMPAIGN)


def test_forgetting_a_member_leaves_the_jobs_of_the_others(new_queue):
    queue = new_queue()
    scopes = [SCOPE, REVIEW, SCOPE._replace(member="m11"), SCOPE._replace(campaign="another")]
    for number, scope in enumerate(scopes):
        queue.submit(str(number), scope, b"x", parts=1)

    queue.forget(CAMPAIGN, "m1")

    assert [job.id for id in (CAMPAIGN, "another") for job in queue.unfinished(id)] == ["2", "3"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a database" * 100,
        lambda whole: whole[:4096] + b"\xff" * (len(whole) - 4096),
        lambda whole: whole[: len(whole) // 2],
        lambda whole: b"",
    ],
)
def test_a_damaged_jobs_file_is_made_anew_for_every_process(tmp_path, damage):
    address = str(tmp_path / "playledger.db")
    server, worker, file = Queue(address, echo), Queue(address, echo), sqlite_file(address)
    server.submit("lost", SCOPE, b"x", parts=2)
    worker.work_once()
    file.write_bytes(damage(file.read_bytes()))

    assert server.find("lost", CAMPAIGN) is None
    server.submit("job", SCOPE, b"y", parts=1)
    drain(worker)

    assert server.find("job", CAMPAIGN).results == [b"y\0"]


def test_jobs_outlast_the_process_that_asked_for_them(database, new_queue):
    with closing(Queue(database, echo)) as gone:
        gone.submit("job", SCOPE, b"x", parts=1)

    drain(queue := new_queue())

    assert queue.find("job", CAMPAIGN).results == [b"x\0"]
