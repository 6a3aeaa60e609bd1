"""The coach: hints, reviews, simulations, and a bot that plays. It knows only what players knew."""

from contextlib import nullcontext
from typing import Annotated, TypeAlias

from litestar import Controller, Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta

from api.auth import may_play, play
from api.dependencies import Viewing, Writing
from api.inputs import Input
from api.request import ApiRequest
from api.shapes import TIMELINE, Position, Written, in_path, in_query
from coach.autoplay import Strength, Until, autoplay
from coach.desk import ReviewProgress, Simulation
from coach.hint import Hint
from coach.review_shapes import Review
from coach.simulation import LONGEST_PLAN, MOST_GAMES, MOST_PLANS
from domain.core.words import say
from ledger.timeline import Timeline
from projections.registry import AnyCommand

SimulationId: TypeAlias = Annotated[str, in_path("The simulation's id.", "9be2d45f1c0a3fa8")]
GameLabel: TypeAlias = Annotated[
    str | None,
    in_query("The game's label. By default the last that ended, else the first.", "game-1"),
]
SIMULATION = "/simulations/{simulation:str}"
REFUSABLE = {"problems": ["refused"]}


class SimulationRequest(Input, frozen=True):
    """Some `plans`, each to be played out in so many `games` from position `at`."""

    plans: Annotated[
        list[Annotated[tuple[AnyCommand, ...], Meta(max_length=LONGEST_PLAN)]],
        Meta(
            min_length=1,
            max_length=MOST_PLANS,
            description="Each is some commands. An empty plan is the bot's own.",
        ),
    ]
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES, examples=[200])]
    at: Position | None = None


class AutoplayRequest(Input, frozen=True):
    """How far the bot plays, and how hard it thinks."""

    until: Until = "turn"
    strength: Strength = "quick"


class CoachController(Controller):
    path = TIMELINE
    tags = ["coach"]

    @get("/hint", opt=REFUSABLE, sync_to_thread=True)
    def get_hint(self, viewing: NamedDependency[Viewing]) -> Response[Hint]:
        """Get a hint.

        A bot's chance of winning, and the best few moves found, with what each achieves. It covers
        setup and purchases too, and takes about a second.
        """
        desk, language = viewing.request.service.coach, viewing.translate.language
        return viewing.tagged(desk.hint(viewing.timeline, viewing.frame, language))

    @get("/review", opt=REFUSABLE | {"meanwhile": ReviewProgress}, sync_to_thread=True)
    def get_review(
        self, request: ApiRequest, timeline: NamedDependency[Timeline], game: GameLabel = None
    ) -> Response[Review]:
        """Review a game.

        The chance of winning after each entry, with luck and choices told apart, and the mistakes,
        worst first. It answers 202 while it is being worked out.
        """
        found = request.service.coach.review(timeline, game, request.translate.language)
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
        the game. All plans meet the same luck, which is not the campaign's. It writes no entry.
        """
        desk, frame = request.service.coach, timeline.frame(data.at)
        language = request.translate.language
        begun = desk.simulate(timeline, frame, data.plans, data.games, language, request.key)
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

        Its figures go with it.
        """
        request.service.coach.cancel(timeline, simulation)

    @play("/autoplay")
    def let_the_bot_play(
        self, writing: NamedDependency[Writing], data: JSONBody[AutoplayRequest]
    ) -> Response[Written]:
        """Let the bot play.

        To the end of the turn or of the game, first doing any updates and starting a game if none
        is on. Each entry's `note` says that the bot played. It is refused where cards are reported.
        """
        request = writing.request
        note = request.translate(say(f"autoplay.{data.strength}"))
        with request.service.coach.thinking() if data.strength == "strong" else nullcontext():
            written = autoplay(writing.timeline, data.until, data.strength, writing.terms(note))
        return writing.answer(written, Written)
