"""Weighing one turn: what each choice cost, what each draw gave, and which choices were mistakes.

A choice is weighed before its draws, never by what came.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from bots.playout import until_drawn
from coach.appraisal import Appraiser, seed_of
from coach.game import AnyCoach, Commands
from coach.search import Found, LineOfPlay, best_lines, closes
from domain.core.commands import JUMPS, Report, Resume
from domain.core.frame import Passage
from domain.core.words import Refused

LANES = 16
"""How many draws a chance is averaged over."""
SUSPECT = 0.02
"""A choice that seems to cost this much is checked by playouts."""
SUSPECTS = 2
"""The most choices in one turn that are checked so."""
PLAYOUTS = 24
ROUNDS = 4
"""The check runs in rounds of playouts, and stops after the first if the case is clear."""
TURNS_AHEAD = 2
"""After so many turns a playout stops, and the judge has the last word."""
SMALLEST_MISTAKE = 0.035
STANDARD_ERRORS = 2.5
"""How far above zero the cost that the playouts find must be."""


class Choice(NamedTuple):
    passage: Passage
    cost: float
    best: LineOfPlay


class Fault(NamedTuple):
    """The commands `played` from one entry up to the next draw, and a line that does better."""

    passage: Passage
    played: Commands
    better: LineOfPlay
    cost: float


def chance_at(appraiser: Appraiser, state: Any) -> float:
    return appraiser.average(state, seed_of(state), LANES)


def luck_of(appraiser: Appraiser, passage: Passage, chance_after: float) -> float:
    """The chance after an entry, less its average over the draws that could have come."""
    game, entry = appraiser.coach.game, passage.entry
    # What a seal hid is no matter of luck, and nobody could have averaged over it.
    opened = any(map(game.seal, entry.events)) and not game.verdict(passage.after.state)
    if opened or not entry.outcomes:
        return 0.0
    owing = passage.before.state
    if not isinstance(entry.command, Report | Resume):
        if not _is_allowed(appraiser.coach, passage):
            return 0.0
        owing = until_drawn(game, owing, entry.command).state
    return chance_after - chance_at(appraiser, owing)


def _is_allowed(coach: AnyCoach, passage: Passage) -> bool:
    """Whether today's rules allow an old command. A rule may have been corrected since."""
    try:
        until_drawn(coach.game, passage.before.state, passage.entry.command)
    except Refused:
        return False
    return True


def _is_choice(coach: AnyCoach, passage: Passage) -> bool:
    """Whether an entry is a move in play, and not a report, a correction or the game's start."""
    game, state, kind = coach.game, passage.before.state, type(passage.entry.command)
    if passage.before.moment.game != passage.after.moment.game or not any(coach.candidates(state)):
        return False
    listed = any(type(move.command) is kind for move in game.rules.moves(state))
    return listed and _is_allowed(coach, passage)


def choices(appraiser: Appraiser, turn: Sequence[Passage]) -> list[Choice]:
    coach, weighed = appraiser.coach, list[Choice]()
    later: tuple[Any, Found] | None = None
    # Backwards, so that one entry's search says how good the command before it was.
    for passage in reversed(turn):
        if not _is_choice(coach, passage):
            continue
        state, command = passage.before.state, passage.entry.command
        found, after = best_lines(appraiser, state), until_drawn(coach.game, state, command).state
        best = found.lines[0]
        if best.commands[0] == command:
            cost = 0.0
        elif coach.effort.depth == 1 or not appraiser.reads(state) or closes(coach, state, after):
            # Measured on fresh draws, since those that picked the best line flatter it.
            better, played = appraiser.chances([best.state, after], f"{seed_of(state)}+", LANES)
            cost = better - played
        elif later and later[0] == after and later[1].whole:
            cost = best.worth - later[1].lines[0].worth
        else:
            cost = best.worth - best_lines(appraiser, after, coach.effort.depth - 1).lines[0].worth
        weighed.append(Choice(passage, max(cost, 0.0), best))
        later = state, found
    return weighed[::-1]


def _runs(
    coach: AnyCoach, turn: Sequence[Passage], weighed: list[Choice]
) -> Iterator[list[Choice]]:
    """Choices in a row with nothing learnt between them, which make up one plan."""
    by_position = {choice.passage.entry.position: choice for choice in weighed}
    run: list[Choice] = []
    for passage in turn:
        entry = passage.entry
        if isinstance(entry.command, JUMPS):
            continue
        if choice := by_position.get(entry.position):
            run.append(choice)
        learnt = entry.outcomes or any(map(coach.game.seal, entry.events))
        if run and (
            not choice or learnt or closes(coach, passage.before.state, passage.after.state)
        ):
            yield run
            run = []
    if run:
        yield run


def _suspect(run: list[Choice]) -> Fault:
    """A run as a fault, which starts at its first choice that bears a fair part of its cost."""
    worst = max(choice.cost for choice in run)
    rest = run[next(index for index, one in enumerate(run) if one.cost >= worst / 3) :]
    played = tuple(choice.passage.entry.command for choice in rest)
    return Fault(rest[0].passage, played, rest[0].best, sum(choice.cost for choice in rest))


def _short_playouts(appraiser: Appraiser, state: Any, commands: Commands, seed: str) -> list[float]:
    coach, ends = appraiser.coach, []
    turn = coach.game.moment(state).turn + TURNS_AHEAD
    for command in commands:
        state = until_drawn(coach.game, state, command).state
    for lane in range(PLAYOUTS):
        ends.append(appraiser.played_on(coach.playout(state, seed, lane, PLAYOUTS), turn))
    return appraiser.read(ends)


def _confirmed(appraiser: Appraiser, fault: Fault) -> Fault | None:
    """The fault at the cost that playouts find. The search's is too high: it seeks out errors."""
    state, gains = fault.passage.before.state, list[float]()
    for number in range(ROUNDS):
        seed = f"{seed_of(state)}/confirm/{number}"
        better = _short_playouts(appraiser, state, fault.better.commands, seed)
        played = _short_playouts(appraiser, state, fault.played, seed)
        gains += [one - other for one, other in zip(better, played, strict=True)]
        gain, error = fmean(gains), stdev(gains) / len(gains) ** 0.5
        if gain >= max(SMALLEST_MISTAKE, STANDARD_ERRORS * error):
            return fault._replace(cost=gain)
        if gain + error / 2 < SMALLEST_MISTAKE:
            break
    return None


def faults(appraiser: Appraiser, turn: Sequence[Passage], weighed: list[Choice]) -> list[Fault]:
    """The costly choices that playouts agree were mistakes."""
    suspects = map(_suspect, _runs(appraiser.coach, turn, weighed))
    worst = sorted(suspects, key=lambda fault: -fault.cost)[:SUSPECTS]
    second_opinions = (_confirmed(appraiser, fault) for fault in worst if fault.cost >= SUSPECT)
    return [fault for fault in second_opinions if fault]
