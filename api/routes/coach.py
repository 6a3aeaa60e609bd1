"""The coach: hints, reviews, simulations, and a bot that plays. It knows only what players knew."""

from contextlib import nullcontext
from typing import Annotated, TypeAlias

import msgspec
from litestar import Controller, Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta

from api.auth import may_play, play
from api.dependencies import Viewing, Writing
from api.inputs import Input
from api.problems import malformed
from api.request import ApiRequest
from api.shapes import CAMPAIGN, TIMELINE, Position, TimelineName, WriteAnswer, in_path, in_query
from coach import work
from coach.autoplay import Strength, Until, autoplay
from coach.forecast import MOST_YEARS
from coach.hint import Hint
from coach.review_shapes import Review
from coach.service import ReviewProgress, Simulation, UnfinishedJob
from coach.simulation import LONGEST_PLAN, MOST_GAMES, MOST_PLANS
from domain.core.words import say
from ledger.campaign import Campaign
from ledger.timeline import Timeline
from projections.registry import AnyCommand

SimulationId: TypeAlias = Annotated[str, in_path("The simulation's id.", "9be2d45f1c0a3fa8")]
JobId: TypeAlias = Annotated[str, in_path("The job's id.", "9be2d45f1c0a3fa8")]
GameLabel: TypeAlias = Annotated[
    str | None,
    in_query("The game's label. By default the last that ended, else the first.", "game-1"),
]
SIMULATION = "/simulations/{simulation:str}"
REFUSABLE = {"problems": ["refused"]}


class SimulationRequest(Input, frozen=True):
    """Some `plans`, each to be played out in so many `games` from position `at`."""

    games: Annotated[
        int,
        Meta(
            ge=1,
            le=MOST_GAMES,
            description=f"Or, until the campaign's end, years: at most {MOST_YEARS}.",
            examples=[200],
        ),
    ]
    plans: Annotated[
        list[Annotated[tuple[AnyCommand, ...], Meta(max_length=LONGEST_PLAN)]],
        Meta(
            min_length=1,
            max_length=MOST_PLANS,
            description="Each is some commands. An empty plan is the bot's own.",
        ),
    ] = msgspec.field(default_factory=lambda: [()])
    at: Position | None = None
    until: Annotated[
        work.Until, Meta(description="How far the bot plays. `campaign` makes it a forecast.")
    ] = "game"
    against: Annotated[
        TimelineName | None, Meta(description="Another timeline, played on as a last plan.")
    ] = None
    against_at: Annotated[
        Position | None, Meta(description="Where on that timeline. The default is its head.")
    ] = None


def _question(timeline: Timeline, asked: SimulationRequest) -> work.Question:
    if asked.until == "campaign" and asked.games > MOST_YEARS:
        raise malformed("games", say("jobs.too-many-years", most=MOST_YEARS))
    if asked.against_at and not asked.against:
        raise malformed("against_at", say("jobs.against-what"))
    against = timeline.sibling(asked.against).frame(asked.against_at) if asked.against else None
    return work.Question(timeline.frame(asked.at), asked.plans, asked.games, asked.until, against)


class AutoplayRequest(Input, frozen=True):
    """How far the bot plays, and how hard it thinks."""

    until: Until = "turn"
    strength: Strength = "quick"


class Jobs(msgspec.Struct, frozen=True):
    """A campaign's unfinished reviews and simulations, oldest first."""

    items: list[UnfinishedJob]


def _cancel(request: ApiRequest, job: str, campaign: str, timeline: str | None = None) -> None:
    if request.service.coach.asker_of(job, campaign, timeline) != request.user.actor:
        request.user.require("owner")
    request.service.coach.cancel(job)


class JobController(Controller):
    path = f"{CAMPAIGN}/jobs"
    tags = ["coach"]

    @get(sync_to_thread=True)
    def list_jobs(self, request: ApiRequest, campaign: NamedDependency[Campaign]) -> Jobs:
        """List the coach's jobs.

        The reviews and simulations that are waiting or under way, and who asked for each.
        """
        return Jobs(request.service.coach.unfinished(campaign.id))

    @delete("/{job:str}", guards=[may_play], sync_to_thread=True)
    def cancel_job(
        self, request: ApiRequest, campaign: NamedDependency[Campaign], job: JobId
    ) -> None:
        """Cancel a job.

        A player may cancel their own, and an owner any. A review starts again if it is asked for.
        """
        _cancel(request, job, campaign.id)


class CoachController(Controller):
    path = TIMELINE
    tags = ["coach"]

    @get("/hint", opt=REFUSABLE, sync_to_thread=True)
    def get_hint(self, viewing: NamedDependency[Viewing]) -> Response[Hint]:
        """Get a hint.

        A bot's chance of winning, and the best few moves found, with what each achieves. It covers
        setup and purchases too, and takes about a second.
        """
        service, language = viewing.request.service.coach, viewing.translate.language
        return viewing.tagged(service.hint(viewing.timeline, viewing.frame, language))

    @get("/review", opt=REFUSABLE | {"meanwhile": ReviewProgress}, sync_to_thread=True)
    def get_review(
        self, request: ApiRequest, timeline: NamedDependency[Timeline], game: GameLabel = None
    ) -> Response[Review]:
        """Review a game.

        The chance of winning after each entry, with luck and choices told apart, and the mistakes,
        worst first. It answers 202 while it is being worked out.
        """
        found = request.service.coach.review(
            timeline, game, member=request.user.actor, language=request.translate.language
        )
        status = 200 if isinstance(found, Review) else 202
        return Response(found, status_code=status)  # type: ignore[arg-type]

    @post("/simulations", guards=[may_play], status_code=202, sync_to_thread=True)
    def start_simulation(
        self,
        request: ApiRequest,
        timeline: NamedDependency[Timeline],
        data: JSONBody[SimulationRequest],
    ) -> Response[Simulation]:
        """Start a simulation.

        Each plan is followed for as long as the rules allow, and the quick bot plays the rest of
        the game, or of the campaign. All plans meet the same luck, which is not the campaign's. A
        forecast reads the sealed pack, and shows only totals. It writes no entry.
        """
        begun = request.service.coach.simulate(
            timeline, _question(timeline, data), request.language, request.key, request.user.actor
        )
        return Response(begun, headers={"Location": f"{request.scope['path']}/{begun.id}"})

    @get(SIMULATION, opt=REFUSABLE | {"meanwhile": Simulation}, sync_to_thread=True)
    def get_simulation(
        self, request: ApiRequest, timeline: NamedDependency[Timeline], simulation: SimulationId
    ) -> Response[Simulation]:
        """Get a simulation.

        The share that each plan won, and whether they really differ. Until every game is played it
        answers 202, with the figures so far.
        """
        found = request.service.coach.simulation(timeline, simulation, request.translate.language)
        return Response(found, status_code=200 if found.done == found.of else 202)

    @delete(SIMULATION, guards=[may_play], sync_to_thread=True)
    def cancel_simulation(
        self, request: ApiRequest, timeline: NamedDependency[Timeline], simulation: SimulationId
    ) -> None:
        """Cancel a simulation.

        Its figures go with it. A player may cancel their own, and an owner any.
        """
        _cancel(request, simulation, timeline.campaign.id, timeline.line.name)

    @play("/autoplay")
    def let_the_bot_play(
        self, writing: NamedDependency[Writing], data: JSONBody[AutoplayRequest]
    ) -> Response[WriteAnswer]:
        """Let the bot play.

        To the end of the turn or of the game, first doing any updates and starting a game if none
        is on. Each entry's `note` says that the bot played. It is refused where cards are reported.
        """
        request = writing.request
        note = request.translate(say(f"autoplay.{data.strength}"))
        with request.service.coach.thinking() if data.strength == "strong" else nullcontext():
            written = autoplay(writing.timeline, data.until, data.strength, writing.writer(note))
        return writing.answer(written, WriteAnswer)
