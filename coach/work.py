"""What a job asks for, and how one part of it is done.

A request carries all that its worker needs. It never has the campaign's seed, and only a
forecast's has the campaign's pack.
"""

import logging
import zlib
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec

from coach import forecast, review, simulation
from coach.game import Commands, coach_of
from coach.queue import BROKEN, Job
from domain.core.commands import Resume
from domain.core.filing import code_in
from domain.core.frame import AnyFrame, Passage, advance
from domain.core.game import AnyGame
from domain.core.values import union
from domain.core.words import Refused, refuse
from ledger.codec import codec
from ledger.stored import StoredCampaign
from projections.language import Language
from projections.registry import GAMES

Until: TypeAlias = Literal["game", "campaign"]

GAMES_IN_A_PART, YEARS_IN_A_PART = 40, 2
"""The size of a part, counted over all the plans."""
EXPLAINED = ("coach.endless-game", "coach.only-the-table-knows", "coach.table-judges")
"""The refusals that a job may end with. Any other is a fault, and its words might spoil a seal."""
OTHER_VERSION = "coach.other-version"


class _Request(msgspec.Struct, frozen=True):
    game: str
    version: str
    """The `code_version` of the server that made it."""


class ReviewRequest(_Request, frozen=True, tag="review"):
    """A review. It has a part for each turn."""

    snapshot: bytes
    """The frame that it starts from."""
    entries: list[bytes]
    judged: bool


class Plan(NamedTuple):
    """Some commands, as JSON, and the index of the snapshot that they start from."""

    start: int
    commands: bytes


class SimulationRequest(_Request, frozen=True, tag="simulation"):
    """A simulation or a forecast. Each part plays every plan on a few seeds."""

    snapshots: list[bytes]
    position: int
    plans: list[Plan]
    games: int
    digest: str
    """The digest of the HTTP request, if that came with an idempotency key."""
    pack: bytes | None
    """Only a forecast has it. Its `games` are whole years."""

    @property
    def parts(self) -> list[range]:
        size = max(1, (YEARS_IN_A_PART if self.pack else GAMES_IN_A_PART) // len(self.plans))
        return [range(at, min(at + size, self.games)) for at in range(0, self.games, size)]


class Question(NamedTuple):
    """What a simulation is asked. The frame that it is set `against` is played as a last plan."""

    frame: AnyFrame
    plans: Sequence[Commands]
    games: int
    until: Until = "game"
    against: AnyFrame | None = None

    @property
    def starts(self) -> list[tuple[Any, Commands]]:
        """Each plan, with the state that it starts from."""
        own = [(self.frame.state, plan) for plan in self.plans]
        return [*own, (self.against.state, ())] if self.against else own


@cache
def code_version() -> str:
    """A digest of all the code, words and weights that a job's result can depend on."""
    digest, root = sha256(), Path(__file__).parents[1]
    for folder in ("bots", "coach", "domain", "projections"):
        for file in code_in(root / folder, ".ftl", ".toml", ".npz", ".json"):
            digest.update(file.read_bytes())
    return digest.hexdigest()


def is_current(request: bytes) -> bool:
    """Whether this version of the code made a request. Another would work out other results."""
    try:
        return msgspec.msgpack.decode(request, type=_Request).version == code_version()
    except msgspec.DecodeError:
        return False


def fault_in(job: Job) -> str | None:
    """The rule that says why a stored job cannot be read: it is old, or a result is damaged."""
    if not is_current(job.request):
        return OTHER_VERSION
    try:
        for result in filter(None, job.results):
            msgspec.json.decode(result)
    except ValueError:
        return BROKEN
    return None


def _commands(game: AnyGame) -> Any:
    return union((*game.commands, Resume))


@cache
def _decoder(shape: Any, game: AnyGame) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape[_commands(game)])


def read_request(request: bytes) -> ReviewRequest | SimulationRequest:
    asked: ReviewRequest | SimulationRequest = msgspec.msgpack.decode(
        request, type=ReviewRequest | SimulationRequest
    )
    return asked


def read_simulation(request: bytes) -> SimulationRequest:
    return msgspec.msgpack.decode(request, type=SimulationRequest)


def review_request(game: AnyGame, passages: Sequence[Passage]) -> ReviewRequest:
    return ReviewRequest(
        game.id,
        code_version(),
        codec(game).snapshot(passages[0].before),
        entries=[msgspec.json.encode(passage.entry) for passage in passages],
        judged=review.unjudged(coach_of(game.id), passages) is None,
    )


def simulation_request(campaign: StoredCampaign, asked: Question, digest: str) -> SimulationRequest:
    """The request for a question, which is refused if it could never be played."""
    game, coach = campaign.game, coach_of(campaign.game.id)
    for state, plan in asked.starts:
        if asked.until == "game":
            simulation.check_start(coach, state)
        else:
            forecast.check_start(coach, state, plan)
        simulation.check_plan(coach, state, plan)
    # A finished year may be set beside another, but alone it leaves nothing to forecast.
    if not any(state.agenda for state, _ in asked.starts):
        raise Refused(refuse("command.campaign-over"))
    plans = [Plan(0, msgspec.json.encode(plan)) for plan in asked.plans]
    return SimulationRequest(
        game.id,
        code_version(),
        snapshots=[codec(game).snapshot(one) for one in (asked.frame, asked.against) if one],
        position=asked.frame.position,
        plans=[*plans, Plan(1, b"[]")] if asked.against else plans,
        games=asked.games,
        digest=digest,
        pack=zlib.compress(campaign.pack_bytes()) if asked.until == "campaign" else None,
    )


def turn_review(game: AnyGame, result: bytes) -> review.TurnReview[Any]:
    turn: review.TurnReview[Any] = _decoder(review.TurnReview, game).decode(result)
    return turn


def compare(
    asked: SimulationRequest, results: Sequence[bytes | None], language: Language
) -> simulation.Comparison:
    """The plans as they stand, from the parts that are done."""

    def by_plan(shape: Any) -> list[list[Any]]:
        parts = [msgspec.json.decode(one, type=list[list[shape]]) for one in results if one]
        return [[one for part in parts for one in part[plan]] for plan in range(len(asked.plans))]

    coach = coach_of(asked.game)
    if asked.pack:
        return forecast.compare(coach, by_plan(forecast.Year), asked.games, language)
    return simulation.compare(coach, by_plan(simulation.Played), asked.games, language)


def _frame(game: AnyGame, snapshot: bytes) -> AnyFrame:
    frame = codec(game).restore(snapshot)
    if frame is None:
        raise ValueError("The job's snapshot is damaged.")
    return frame


@lru_cache(maxsize=2)
def _turns(request: bytes) -> list[list[Passage]]:
    asked = read_request(request)
    assert isinstance(asked, ReviewRequest)
    game = GAMES[asked.game]
    frame, passages = _frame(game, asked.snapshot), []
    for entry in map(codec(game).entry, asked.entries):
        passages.append(Passage(frame, entry, frame := advance(game, frame, entry)))
    return review.turns_of(passages)


def _result(request: bytes, part: int) -> object:
    asked = read_request(request)
    coach = coach_of(asked.game)
    if isinstance(asked, ReviewRequest):
        return review.review_turn(coach, _turns(request)[part], judged=asked.judged)
    game = coach.game
    play: Callable[[Any, Commands, int], object] = partial(simulation.play_plan, coach)
    if asked.pack:
        pack = msgspec.json.decode(zlib.decompress(asked.pack), type=game.pack_type)
        play = partial(forecast.play_year, coach, pack)
    states = [_frame(game, snapshot).state for snapshot in asked.snapshots]
    plans = ((states[at], tuple(_decoder(list, game).decode(plan))) for at, plan in asked.plans)
    return [[play(state, plan, number) for number in asked.parts[part]] for state, plan in plans]


def do_part(request: bytes, part: int) -> bytes | str:
    """The part's result, or the name of the rule that says why the job cannot be done."""
    if not is_current(request):
        return OTHER_VERSION
    try:
        return msgspec.json.encode(_result(request, part))
    except Refused as refused:
        if refused.refusal.key in EXPLAINED:
            return refused.refusal.key
        logging.getLogger("playledger").exception("a bot's command was refused")
    except Exception:
        logging.getLogger("playledger").exception("a job failed")
    return BROKEN
