"""The exact part, which needs no judge: deaths and overruns, beside their odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace

from bots.playout import until_drawn
from coach.game import ExactCount
from domain.core.frame import Passage
from domain.core.words import say
from domain.winter.commands import EndTurn
from domain.winter.events.colony import EntranceOverrun
from domain.winter.events.people import ExposureRolled, HelplessDied, SurvivorDied
from domain.winter.events.turn import TurnEnded
from domain.winter.figures import FATAL_TOKENS, MOST_MORALE
from domain.winter.game import WINTER
from domain.winter.ids import COLONY, EXPOSURE_DIE
from domain.winter.overruns import chances_with_crisis, overrun_chance
from domain.winter.state import State
from domain.winter.steps import BeginTurn, CheckObjective, EndRound, Turn


def occupied(state: State) -> list[str]:
    return [at for at in state.cards.board() if state.at(at) or (at == COLONY and state.helpless)]


def danger(state: State) -> float:
    """The morale that would be missing after the colony phase. A death costs one."""
    owed = {type(step) for step in state.agenda}
    if Turn in owed and BeginTurn not in owed:
        state = until_drawn(WINTER, replace(state, agenda=(Turn(),)), EndTurn()).state
    zombies_owed = CheckObjective in map(type, state.agenda)
    overruns = sum(overrun_chance(state, at) for at in occupied(state)) if zombies_owed else 0
    return MOST_MORALE - state.morale + float(overruns)


def fatal_faces(state: State, roll: ExposureRolled) -> tuple[str, ...]:
    last_token = len(state.group[roll.survivor].tokens) + 1 >= FATAL_TOKENS
    if last_token or roll.cause.rule == "bite":
        return tuple(face for face in EXPOSURE_DIE if face != "blank")
    return ("bite",)


def _expected_overruns(state: State) -> Fraction:
    chances = chances_with_crisis(state) or {at: overrun_chance(state, at) for at in state.sites}
    return sum((chances[at] for at in occupied(state)), Fraction())


def figures(passages: Sequence[Passage]) -> Iterator[ExactCount]:
    """The deaths, fatal rolls and overruns in these entries, beside what was to be expected."""
    deaths = rolls = fatal_rolls = 0
    fatal_odds = overrun_odds = Fraction()
    fallen: set[tuple[int, str]] = set()
    at_stake: list[str] = []
    for passage in passages:
        state: State = passage.before.state
        if EndRound in map(type, state.agenda) and not at_stake:
            at_stake = occupied(state)
        for event in passage.entry.events:
            match event:
                case SurvivorDied() | HelplessDied():
                    deaths += 1
                case ExposureRolled():
                    faces = fatal_faces(state, event)
                    rolls += 1
                    fatal_odds += Fraction(len(faces), len(EXPOSURE_DIE))
                    fatal_rolls += 1 if event.face in faces else 0
                case TurnEnded():
                    overrun_odds += _expected_overruns(state)
                    at_stake = occupied(state)
                case EntranceOverrun() if event.place in at_stake:
                    fallen.add((state.round, event.place))
            before, state = state, event.evolve(state)
            if state.round != before.round:
                at_stake = []
    yield ExactCount("deaths", say("peril.deaths", came=deaths), None, deaths)
    if rolls:
        yield _figure("exposure", fatal_odds, fatal_rolls, rolls=rolls)
    yield _figure("overruns", overrun_odds, len(fallen))


def _figure(id: str, expected: Fraction, came: int, **more: int) -> ExactCount:
    words = say(f"peril.{id}", expected=float(expected), came=came, **more)
    return ExactCount(id, words, float(expected), came)
