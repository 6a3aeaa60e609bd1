"""Jobs, cut into small parts that can safely run twice, on a huey queue.

huey forgets a task once a worker takes it. So each part also has a row of ours, and a part that is
overdue is queued again. That is why a killed worker loses nothing. All of it is disposable.
"""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from ledger.errors import LedgerError, Unavailable

T = TypeVar("T")
Sql: TypeAlias = Callable[..., list[Any]]
"""Runs a statement with its parameters, and gives the rows."""

# Unfinished jobs. Reviews and simulations are counted apart, so neither can shut the other out.
MOST_WAITING = 32
MOST_WAITING_IN_A_CAMPAIGN = 12
MOST_WAITING_FOR_A_MEMBER = 4
MOST_KEPT = 500
KEPT_SECONDS = 7 * 24 * 3600
OVERDUE_SECONDS = 10
"""Each time that a part is taken again, it is given this much longer."""
MOST_TRIES = 6
BROKEN = "coach.job-failed"

_UNFINISHED = (
    "failure IS NULL AND id IN (SELECT job FROM playledger_job_parts WHERE result IS NULL)"
)


class Busy(LedgerError):
    """Too many jobs are waiting."""


class Scope(NamedTuple):
    """Whose a job is. It is stored as one text, with slashes between the fields."""

    campaign: str
    timeline: str = ""
    """Empty for a review, which all the timelines that hold its game share."""
    member: str = ""
    """Who asked for it. Empty for the server's own token."""

    @classmethod
    def parse(cls, stored: str) -> "Scope":
        return cls(*stored.split("/"))

    @property
    def is_review(self) -> bool:
        return not self.timeline


class Job(NamedTuple):
    scope: Scope
    request: bytes
    results: list[bytes | None]
    """One for each part, once it is done."""
    failure: str | None
    """The name of the rule that says why it can never finish."""


class Unfinished(NamedTuple):
    """A job of which `done` parts are done, of `parts`."""

    id: str
    scope: Scope
    asked: float
    done: int
    parts: int


class Jobs(Protocol):
    """What a server asks of the place where its jobs are kept and done."""

    def submit(self, id: str, scope: Scope, request: bytes, parts: int) -> None: ...

    def find(self, id: str, campaign: str) -> Job | None: ...

    def unfinished(self, campaign: str) -> list[Unfinished]: ...

    def cancel(self, id: str) -> None: ...

    def forget(self, campaign: str, member: str | None = None) -> None: ...

    def close(self) -> None: ...


def is_postgresql(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))


def sqlite_file(address: str) -> Path:
    """A file of its own, so that no job ever makes a command wait for the ledger's lock."""
    return Path(f"{address}-jobs").expanduser()


def _unfinished(sql: Sql) -> list[Unfinished]:
    rows = sql(
        "SELECT id, scope, asked, count(result), count(*)"
        " FROM playledger_jobs JOIN playledger_job_parts ON job = id"
        f" WHERE {_UNFINISHED} GROUP BY id, scope, asked ORDER BY asked"
    )
    return [Unfinished(id, Scope.parse(scope), *rest) for id, scope, *rest in rows]


def require_room(waiting: Iterable[Unfinished], scope: Scope) -> None:
    alike = [job.scope for job in waiting if job.scope.is_review == scope.is_review]
    members = [one.member for one in alike if one.campaign == scope.campaign]
    if members.count(scope.member) >= MOST_WAITING_FOR_A_MEMBER:
        raise Busy("jobs.yours", most=MOST_WAITING_FOR_A_MEMBER)
    if len(members) >= MOST_WAITING_IN_A_CAMPAIGN or len(alike) >= MOST_WAITING:
        raise Busy("jobs.busy", each=MOST_WAITING_IN_A_CAMPAIGN, most=MOST_WAITING)


def priority(scope: Scope, parts: int, part: int) -> float:
    """Reviews go first, and then the shortest simulations. Jobs that tie take turns."""
    return -(0 if scope.is_review else parts) - part / (part + 1)


class Queue:
    """The jobs of one database, which is named as `--db` names it."""

    def __init__(self, address: str, work: Callable[[bytes, int], bytes | str]) -> None:
        """`work` gives the result of one part of a request, or the rule that refuses it."""
        from coach import broker  # huey is slow to import, and many servers never need it

        self._work, self._postgresql = work, is_postgresql(address)
        self._broker = (
            broker.on_postgresql(address)
            if self._postgresql
            else broker.on_sqlite(sqlite_file(address))
        )
        self._huey = self._broker.huey
        self._task = self._huey.task(name="part")(lambda job, part: self._run(job, part))

    def close(self) -> None:
        self._huey.storage.close()

    def _use(self, action: Callable[[], T]) -> T:
        """Run something that uses the queue's database, with its errors turned into ours."""
        try:
            try:
                return action()
            except self._broker.worth_a_retry:
                return action()
        except self._broker.unreachable as error:
            raise Unavailable("database.away") from error

    def _transaction(self, statements: Callable[[Sql], T]) -> T:
        def attempt() -> T:
            with self._huey.storage.db(commit=True) as cursor:

                def sql(text: str, *params: Any) -> list[Any]:
                    cursor.execute(text.replace("?", "%s") if self._postgresql else text, params)
                    return list(cursor.fetchall()) if cursor.description else []

                return statements(sql)

        return self._use(attempt)

    def _sql(self, text: str, *params: Any) -> list[Any]:
        return self._transaction(lambda sql: sql(text, *params))

    def _enqueue(self, job: str, part: int, scope: Scope, parts: int) -> None:
        self._use(lambda: self._task(job, part, priority=priority(scope, parts, part)))

    def submit(self, id: str, scope: Scope, request: bytes, parts: int) -> None:
        """Begin a job, unless it has been begun."""
        now = time.time()

        def insert(sql: Sql) -> bool:
            if self._postgresql:
                sql("SELECT pg_advisory_xact_lock(hashtext('playledger.jobs'))")
            if sql("SELECT 1 FROM playledger_jobs WHERE id = ?", id):
                return False
            newest = f"SELECT id FROM playledger_jobs ORDER BY asked DESC LIMIT {MOST_KEPT}"
            crowded_out = f"id NOT IN ({newest}) AND NOT ({_UNFINISHED})"
            sql(f"DELETE FROM playledger_jobs WHERE asked < ? OR {crowded_out}", now - KEPT_SECONDS)
            require_room(_unfinished(sql), scope)
            row = (id, "/".join(scope), now, request)
            sql("INSERT INTO playledger_jobs VALUES (?, ?, ?, NULL, ?)", *row)
            for part in range(parts):
                text = "INSERT INTO playledger_job_parts (job, part, queued) VALUES (?, ?, ?)"
                sql(text, id, part, now)
            return True

        if self._transaction(insert):
            for part in range(parts):
                self._enqueue(id, part, scope, parts)

    def find(self, id: str, campaign: str) -> Job | None:
        def select(sql: Sql) -> Job | None:
            jobs = sql("SELECT scope, request, failure FROM playledger_jobs WHERE id = ?", id)
            parts = sql("SELECT result FROM playledger_job_parts WHERE job = ? ORDER BY part", id)
            if not jobs or not parts:
                return None
            [(scope, request, failure)] = jobs
            return Job(Scope.parse(scope), request, [result for (result,) in parts], failure)

        job = self._transaction(select)
        return job if job and job.scope.campaign == campaign else None

    def unfinished(self, campaign: str) -> list[Unfinished]:
        """A campaign's jobs that are waiting or under way, oldest first."""
        return [job for job in self._transaction(_unfinished) if job.scope.campaign == campaign]

    def cancel(self, id: str) -> None:
        self._sql("DELETE FROM playledger_jobs WHERE id = ?", id)

    def forget(self, campaign: str, member: str | None = None) -> None:
        """Drop all of a campaign's jobs, or those that one member asked for."""
        scopes = f"{campaign}/%/{member}" if member else f"{campaign}/%"
        self._sql("DELETE FROM playledger_jobs WHERE scope LIKE ?", scopes)

    def queued(self) -> int:
        return int(self._use(self._huey.pending_count))

    def work_once(self) -> bool:
        """Do one part, if any is queued."""
        if task := self._use(self._huey.dequeue):
            self._use(lambda: self._huey.execute(task))
        return task is not None

    def _run(self, job: str, part: int) -> None:
        taken = self._sql(
            "UPDATE playledger_job_parts SET tries = tries + 1, due = ? + ? * (tries + 1)"
            " WHERE job = ? AND part = ? AND result IS NULL AND due IS NULL RETURNING tries",
            *(time.time(), OVERDUE_SECONDS, job, part),
        )
        text = "SELECT request FROM playledger_jobs WHERE id = ? AND failure IS NULL"
        if not (taken and (jobs := self._sql(text, job))):
            return
        result = BROKEN if taken[0][0] > MOST_TRIES else self._work(jobs[0][0], part)
        if isinstance(result, str):
            self._sql("UPDATE playledger_jobs SET failure = ? WHERE id = ?", result, job)
        else:
            text = "UPDATE playledger_job_parts SET result = ? WHERE job = ? AND part = ?"
            self._sql(text, result, job, part)

    def rescue(self, now: float) -> None:
        """Queue again each part that is overdue, or that left the queue and was never begun."""
        lost_before = 0.0 if self.queued() else now - OVERDUE_SECONDS
        overdue = self._sql(
            "UPDATE playledger_job_parts SET due = NULL, queued = ?"
            " WHERE result IS NULL AND (due < ? OR (due IS NULL AND queued < ?))"
            " AND job IN (SELECT id FROM playledger_jobs WHERE failure IS NULL)"
            " RETURNING job, part",
            *(now, now, lost_before),
        )
        jobs = {job.id: job for job in self._transaction(_unfinished)} if overdue else {}
        for id, part in overdue:
            if job := jobs.get(id):
                self._enqueue(id, part, job.scope, job.parts)
