"""The ledger's side of the coach: hints and the parts of jobs are sent to the coach's worker."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias, cast

import msgspec

from coach.game import AnyCoach
from coach.hint import Hint
from coach.queue import BROKEN, Job, Scope, Unfinished, priority, require_room
from coach.service import CoachService
from domain.core.frame import AnyFrame
from domain.core.words import Refused
from ledger.codec import codec
from pocket.thinking import HintWanted, PartWanted
from pocket.waiting import Pending
from projections.language import Language

Ask: TypeAlias = Callable[[HintWanted | PartWanted], Awaitable[bytes | str]]

MOST_KEPT = 50


class JobsInMemory:
    """Jobs last until the page closes. Parts go one at a time, so a hint waits for only one."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._jobs: dict[str, Job] = {}
        self._asked: dict[str, float] = {}
        self._working: asyncio.Task[None] | None = None

    def submit(self, id: str, scope: Scope, request: bytes, parts: int) -> None:
        if id in self._jobs:
            return
        waiting = self._unfinished()
        require_room(waiting, scope)
        for old in set(list(self._jobs)[:-MOST_KEPT]) - {job.id for job in waiting}:
            self.cancel(old)
        self._jobs[id], self._asked[id] = Job(scope, request, [None] * parts, None), time.time()
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())

    def find(self, id: str, campaign: str) -> Job | None:
        job = self._jobs.get(id)
        return job if job and job.scope.campaign == campaign else None

    def unfinished(self, campaign: str) -> list[Unfinished]:
        return [job for job in self._unfinished() if job.scope.campaign == campaign]

    def cancel(self, id: str) -> None:
        self._jobs.pop(id, None)
        self._asked.pop(id, None)

    def forget(self, campaign: str, member: str | None = None) -> None:
        for id, job in list(self._jobs.items()):
            if job.scope.campaign == campaign and member in (None, job.scope.member):
                self.cancel(id)

    def close(self) -> None:
        self._jobs.clear()

    def _unfinished(self) -> list[Unfinished]:
        return [
            Unfinished(id, job.scope, self._asked[id], job.results.index(None), len(job.results))
            for id, job in self._jobs.items()
            if None in job.results and not job.failure
        ]

    async def _work(self) -> None:
        while waiting := self._unfinished():
            first = max(waiting, key=lambda one: priority(one.scope, one.parts, one.done))
            job = self._jobs[first.id]
            try:
                result = await self._ask(PartWanted(job.request, first.done))
            except Refused as refused:
                result = refused.refusal.key
            except Exception:  # the worker has said why in the console
                result = BROKEN
            if isinstance(result, bytes):
                job.results[first.done] = result
            elif first.id in self._jobs:
                self._jobs[first.id] = job._replace(failure=result)


def coach_service(address: str, ask: Ask) -> CoachService:
    hints = Pending[bytes | str]()

    def think(coach: AnyCoach, frame: AnyFrame, language: Language) -> Hint:
        wanted = HintWanted(coach.game.id, codec(coach.game).snapshot(frame), language)
        # A hint is only ever encoded again, so it stays the JSON that it came as.
        return cast(Hint, msgspec.Raw(hints.result((frame.hash, language), lambda: ask(wanted))))

    return CoachService(address, start_workers=False, queue=JobsInMemory(ask), think=think)
