"""Where a server asks the coach: hints at once, and reviews and simulations as jobs."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from coach import review, simulation, work
from coach.game import AnyCoach, coach_of
from coach.hint import Hint, hint
from coach.mistakes import Mistakes, game_mistakes
from coach.queue import Busy, Job, Jobs, Queue, Scope, Unfinished, is_postgresql, sqlite_file
from coach.review_shapes import Review
from coach.wording import speaker
from coach.worker import OwnWorkers
from domain.core.frame import AnyFrame, Passage
from domain.core.words import Refused, refuse, say
from ledger.errors import KeyReused, NotFound, Unavailable
from ledger.ledger import new_id
from ledger.memory import Recent
from ledger.receipts import Key
from ledger.timeline import Timeline
from projections.language import Language

MOST_THINKING = 4
"""Hints and the strong bot's autoplays at once, in one server process."""
MOST_OWN_WORKERS = min(2, os.cpu_count() or 1)
PARTS_FOR_ONE_WORKER = 20
"""A worker takes a second to start and keeps its memory, so only a long job gets another."""


class ReviewProgress(msgspec.Struct, frozen=True):
    """A review that is not ready: `done` turns are reviewed, out of `of`. Ask again."""

    done: int
    of: int


class Simulation(msgspec.Struct, frozen=True):
    """Plans compared. Each has been played `done` times so far, out of `of`."""

    id: str
    at: int
    done: int
    of: int
    plans: list[simulation.PlanResult]
    differ: Annotated[bool, Meta(description="Whether any two differ by more than luck explains.")]
    best: Annotated[
        int | None, Meta(description="The index of the plan that clearly beats all the others.")
    ]
    text: str
    until: work.Until = "game"
    measure: Annotated[
        str | None, Meta(description="In a forecast, what each plan's `score` counts, in words.")
    ] = None


class UnfinishedJob(msgspec.Struct, frozen=True):
    """A review or a simulation that is not finished: `done` parts are, out of `of`."""

    id: str
    kind: Literal["review", "simulation"]
    timeline: Annotated[str | None, Meta(description="Null for a review, which timelines share.")]
    member: Annotated[str | None, Meta(description="Who asked. Null for the server's token.")]
    asked: Annotated[str, Meta(examples=["2026-01-31T20:15:00Z"])]
    done: int
    of: int


def game_to_review(timeline: Timeline, label: str | None) -> list[Passage]:
    """One game of the effective history, up to its result. By default the last that ended."""
    games, history = timeline.head.games, timeline.history
    if label is None:
        games = tuple(played for played in games if played.verdict) or games
    else:
        games = tuple(played for played in games if played.game == label)
    if not games:
        raise NotFound("jobs.no-game")
    played = games[-1]
    return list(history.between(played.start, played.end or history.position))


def _review_id(scope: Scope, last_hash: str) -> str:
    return sha256(f"{scope.campaign}/{last_hash}/{work.code_version()}".encode()).hexdigest()


def _scope(timeline: Timeline, member: str | None = None) -> Scope:
    return Scope(timeline.campaign.id, timeline.line.name, member or "")


def _simulation_status(id: str, job: Job, language: Language) -> Simulation:
    asked = work.read_simulation(job.request)
    found, coach = work.compare(asked, job.results, language), coach_of(asked.game)
    measure = speaker(coach, language)(say("forecast.measure", measure=coach.measure))
    return Simulation(
        id,
        at=asked.position,
        done=found.done,
        of=asked.games,
        plans=found.plans,
        differ=found.differ,
        best=found.best,
        text=found.text,
        until="campaign" if asked.pack else "game",
        measure=measure if asked.pack else None,
    )


def _listed(job: Unfinished) -> UnfinishedJob:
    return UnfinishedJob(
        job.id,
        kind="review" if job.scope.is_review else "simulation",
        timeline=job.scope.timeline or None,
        member=job.scope.member or None,
        asked=f"{datetime.fromtimestamp(job.asked, UTC):%Y-%m-%dT%H:%M:%SZ}",
        done=job.done,
        of=job.parts,
    )


def _think_here(coach: AnyCoach, frame: AnyFrame, language: Language) -> Hint:
    return hint(coach, frame.state, language)


class CoachService:
    """The coach of one server process. It opens and starts nothing until that is needed."""

    def __init__(
        self,
        address: str,
        *,
        start_workers: bool = True,
        queue: Jobs | None = None,
        think: Callable[[AnyCoach, AnyFrame, Language], Hint] = _think_here,
    ) -> None:
        """By default, jobs are queued at the database's address, and a hint runs on its thread."""
        self._address, self._think = address, think
        self._workers = OwnWorkers(address) if start_workers else None
        self._open_queue = queue
        self._opening, self._thinkers = threading.Lock(), threading.Semaphore(MOST_THINKING)
        self._hints: Recent[Hint] = Recent(200)

    @property
    def _queue(self) -> Jobs:
        with self._opening:
            self._open_queue = self._open_queue or Queue(self._address, work.do_part)
            return self._open_queue

    @property
    def _may_have_jobs(self) -> bool:
        address = self._address
        return bool(self._open_queue) or is_postgresql(address) or sqlite_file(address).exists()

    def close(self) -> None:
        if self._workers:
            self._workers.stop()
        if self._open_queue:
            self._open_queue.close()

    def hint(self, timeline: Timeline, frame: AnyFrame, language: Language) -> Hint:
        coach, key = coach_of(timeline.game.id), (frame.hash, language)
        if known := self._hints.get(key):
            return known
        with self.thinking():
            return self._hints.put(key, self._think(coach, frame, language))

    @contextmanager
    def thinking(self) -> Iterator[None]:
        """Limits the searches in the server's own process, where commands need threads too."""
        if not self._thinkers.acquire(blocking=False):
            raise Busy("jobs.thinking", most=MOST_THINKING)
        try:
            yield
        finally:
            self._thinkers.release()

    def _find(self, id: str, scope: Scope) -> Job | None:
        """A job of that campaign and timeline, whoever asked for it."""
        job = self._queue.find(id, scope.campaign)
        return job if job and job.scope.timeline == scope.timeline else None

    def _poll(self, id: str, scope: Scope) -> Job | None:
        """Find a job, report its failure, and see that a worker is on it if it is unfinished."""
        if (job := self._find(id, scope)) is None:
            return None
        if failure := job.failure or work.fault_in(job):
            self._queue.cancel(id)  # so that asking again tries again
            raise Refused(refuse(failure))
        if self._workers and (left := job.results.count(None)):
            self._workers.wake(MOST_OWN_WORKERS if left > PARTS_FOR_ONE_WORKER else 1)
        return job

    def review(
        self, timeline: Timeline, label: str | None, language: Language, member: str | None = None
    ) -> Review | ReviewProgress:
        game, coach = timeline.game, coach_of(timeline.game.id)
        passages = game_to_review(timeline, label)
        scope, turns = Scope(timeline.campaign.id, member=member or ""), review.turns_of(passages)
        id = _review_id(scope, passages[-1].after.hash)
        if (job := self._poll(id, scope)) is None:
            request = msgspec.msgpack.encode(work.review_request(game, passages))
            self._queue.submit(id, scope, request, len(turns))
            job = self._poll(id, scope)
        done = [result for result in job.results if result] if job else []
        if len(done) < len(turns):
            return ReviewProgress(len(done), len(turns))
        weighed = [work.turn_review(game, result) for result in done]
        return review.put_together(coach, passages, weighed, language)

    def mistakes(self, timeline: Timeline) -> Mistakes:
        """From the reviews that are finished. It starts none."""
        scope, history, found = Scope(timeline.campaign.id), timeline.history, []
        for played in timeline.head.games:
            if played.end is None:
                continue
            id = _review_id(scope, history.codec.entry(history.row(played.end)).hash)
            job, turns = self._find(id, scope) if self._may_have_jobs else None, None
            if job and all(job.results) and not work.fault_in(job):
                turns = [work.turn_review(timeline.game, part) for part in job.results if part]
            found.append(game_mistakes(timeline, played, turns))
        return Mistakes(found)

    def simulate(
        self,
        timeline: Timeline,
        question: work.Question,
        language: Language,
        key: Key | None = None,
        member: str | None = None,
    ) -> Simulation:
        """Begin one. The answer has no games yet, so a retry with its key gets the same answer."""
        id = sha256(key.stream.encode()).hexdigest()[:16] if key else new_id()
        scope, digest = _scope(timeline, member), key.digest if key else ""
        if not self._find(id, scope):
            asked = work.simulation_request(timeline.campaign, question, digest)
            self._queue.submit(id, scope, msgspec.msgpack.encode(asked), len(asked.parts))
        job = self._poll(id, scope)
        if job is None or work.read_simulation(job.request).digest != digest:
            raise KeyReused("idempotency.key-reused")
        return _simulation_status(id, job._replace(results=[]), language)

    def simulation(self, timeline: Timeline, id: str, language: Language) -> Simulation:
        if (job := self._poll(id, _scope(timeline))) is None:
            raise NotFound("jobs.no-simulation")
        return _simulation_status(id, job, language)

    def unfinished(self, campaign: str) -> list[UnfinishedJob]:
        return list(map(_listed, self._queue.unfinished(campaign))) if self._may_have_jobs else []

    def asker_of(self, id: str, campaign: str, timeline: str | None = None) -> str | None:
        """The member who asked for a job. With a `timeline`, it must be a simulation of that."""
        job = self._queue.find(id, campaign)
        if job is None or timeline not in (None, job.scope.timeline):
            raise NotFound("jobs.no-simulation" if timeline else "jobs.no-job")
        return job.scope.member or None

    def cancel(self, id: str) -> None:
        self._queue.cancel(id)

    def forget(self, campaign: str, member: str | None = None) -> None:
        """Drop the jobs of a deleted campaign, or of a member who was removed from one.

        That change has already succeeded, so an unavailable queue must not make it look failed.
        """
        try:
            if self._may_have_jobs:
                self._queue.forget(campaign, member)
        except Unavailable as error:
            logging.getLogger("playledger").warning("jobs are left to expire: %s", error.__cause__)
