"""Where a server asks the coach: hints at once, and reviews and simulations as jobs."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from coach import review, simulation, work
from coach.game import Commands, coach_of
from coach.hint import Hint, hint
from coach.queue import Busy, Job, Queue, is_shared, sqlite_file
from coach.review_shapes import Review
from coach.worker import OwnWorker
from domain.core.frame import AnyFrame, Passage
from domain.core.words import Refused, refuse
from ledger.codec import codec
from ledger.errors import KeyReused, NotFound
from ledger.ledger import new_id
from ledger.memory import Recent
from ledger.receipts import Key
from ledger.timeline import Timeline
from projections.language import Language

MOST_THINKING = 4
"""Hints and the strong bot's autoplays at once, in one server process."""


class ReviewProgress(msgspec.Struct, frozen=True):
    """A review that is being worked out: `done` of its `of` turns are. Ask again."""

    done: int
    of: int


class Simulation(msgspec.Struct, frozen=True):
    """Plans compared over the `done` games that each has had so far, of `of`."""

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


@cache
def _version() -> str:
    """Of the coach, its weights and its bots. What another version worked out is never served."""
    digest, root = sha256(), Path(__file__).parents[1]
    for file in sorted([*(root / "coach").rglob("*"), *(root / "bots").rglob("*")]):
        if file.suffix in (".py", ".ftl", ".npz"):
            digest.update(file.read_bytes())
    return digest.hexdigest()


def _scope(timeline: Timeline) -> str:
    return f"{timeline.campaign.id}/{timeline.line.name}"


def _standing(id: str, job: Job, language: Language) -> Simulation:
    asked = work.read_simulation(job.request)
    played = work.games_played(len(asked.plans), job.results)
    found = simulation.compare(coach_of(asked.game), played, language)
    return Simulation(
        id,
        at=asked.position,
        done=found.games,
        of=asked.games,
        plans=found.plans,
        differ=found.differ,
        best=found.best,
        text=found.text,
    )


class Desk:
    """It opens nothing and starts nothing until it is first needed."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._worker = None if is_shared(address) else OwnWorker(address)
        self._opened: Queue | None = None
        self._opening, self._thinkers = threading.Lock(), threading.Semaphore(MOST_THINKING)
        self._hints: Recent[Hint] = Recent(200)

    @property
    def _queue(self) -> Queue:
        with self._opening:
            self._opened = self._opened or Queue(self._address, work.do_part)
            return self._opened

    def close(self) -> None:
        if self._worker:
            self._worker.stop()
        if self._opened:
            self._opened.close()

    def hint(self, timeline: Timeline, frame: AnyFrame, language: Language) -> Hint:
        coach, key = coach_of(timeline.game.id), (frame.hash, language)
        if known := self._hints.get(key):
            return known
        with self.thinking():
            return self._hints.put(key, hint(coach, frame.state, language))

    @contextmanager
    def thinking(self) -> Iterator[None]:
        """For a search in the server's own process, where commands need threads too."""
        if not self._thinkers.acquire(blocking=False):
            raise Busy("jobs.thinking", most=MOST_THINKING)
        try:
            yield
        finally:
            self._thinkers.release()

    def _look(self, id: str, scope: str) -> Job | None:
        job = self._queue.find(id, scope)
        if job and job.failure:
            self._queue.cancel(id, scope)  # so that asking again tries again
            raise Refused(refuse(job.failure))
        if job and self._worker and None in job.results:
            self._worker.wake()
        return job

    def review(
        self, timeline: Timeline, label: str | None, language: Language
    ) -> Review | ReviewProgress:
        game, coach = timeline.game, coach_of(timeline.game.id)
        passages, scope = game_to_review(timeline, label), f"{timeline.campaign.id}/"
        stamp = codec(game).stamp(passages[-1].after.hash)
        id, turns = (
            sha256(f"{scope}{stamp}{_version()}".encode()).hexdigest(),
            review.turns_of(passages),
        )
        if (job := self._look(id, scope)) is None:
            request = msgspec.msgpack.encode(work.review_request(game, passages))
            self._queue.submit(id, scope, request, len(turns))
            job = self._look(id, scope)
        done = [result for result in job.results if result] if job else []
        if len(done) < len(turns):
            return ReviewProgress(len(done), len(turns))
        weighed = [work.turn_review(game, result) for result in done]
        return review.put_together(coach, passages, weighed, language)

    def simulate(
        self,
        timeline: Timeline,
        frame: AnyFrame,
        plans: Sequence[Commands],
        games: int,
        language: Language,
        key: Key | None = None,
    ) -> Simulation:
        """Gives it as it stands before any game, so a retry with its key gets the same answer."""
        id = sha256(key.stream.encode()).hexdigest()[:16] if key else new_id()
        scope, digest = _scope(timeline), key.digest if key else ""
        if not self._queue.find(id, scope):
            simulation.check_plans(coach_of(timeline.game.id), frame.state, plans)
            asked = work.simulation_request(timeline.game, frame, plans, games, digest)
            self._queue.submit(id, scope, msgspec.msgpack.encode(asked), len(asked.parts))
        job = self._look(id, scope)
        if job is None or work.read_simulation(job.request).digest != digest:
            raise KeyReused("idempotency.key-reused")
        return _standing(id, job._replace(results=[]), language)

    def simulation(self, timeline: Timeline, id: str, language: Language) -> Simulation:
        if (job := self._look(id, _scope(timeline))) is None:
            raise NotFound("jobs.no-simulation")
        return _standing(id, job, language)

    def cancel(self, timeline: Timeline, id: str) -> None:
        if not self._queue.cancel(id, _scope(timeline)):
            raise NotFound("jobs.no-simulation")

    def forget(self, campaign: str) -> None:
        """Drop a deleted campaign's jobs, which hold copies of its positions."""
        if is_shared(self._address) or sqlite_file(self._address).exists():
            self._queue.forget(campaign)
