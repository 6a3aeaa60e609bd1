"""Searching the rest of a turn, up to the draw."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, TypeAlias

import msgspec

from bots.bot import choice_waits, next_command
from bots.playout import until_drawn
from coach.appraisal import Appraiser, seed_of
from coach.game import AnyCoach, Commands
from domain.core.words import Refused

Worth: TypeAlias = Callable[[Sequence[Any]], list[float]]
"""A function that scores each of some states. Higher is better."""

TIE_BREAK = 1e-6


class LineOfPlay(msgspec.Struct):
    """Some commands in a row, and the state after them, in which nothing has been drawn."""

    commands: Commands
    state: Any
    own: bool
    """Whether it is what the quick bot would do."""
    closed: bool = False
    """Whether a draw, or the end of the turn, comes next."""
    worth: float = 0.0


class Found(msgspec.Struct, frozen=True):
    lines: list[LineOfPlay]
    """The best line for each first command, best first."""
    own: LineOfPlay
    whole: bool
    """Whether every line reached its draw, so that looking deeper would find no more."""

    def trusted(self, margin: float) -> LineOfPlay:
        return self.lines[0] if self.lines[0].worth > self.own.worth + margin else self.own


def closes(coach: AnyCoach, before: Any, after: Any) -> bool:
    game = coach.game
    moved_on = (game.moment(before), game.verdict(before)) != (
        game.moment(after),
        game.verdict(after),
    )
    return moved_on or not choice_waits(game, after)


def _extended(
    coach: AnyCoach, line: LineOfPlay, commands: Commands, *, own: bool
) -> LineOfPlay | None:
    """The line with more commands, as far as a draw allows. None if the rules refuse one."""
    for command in commands:
        try:
            state = until_drawn(coach.game, line.state, command).state
        except Refused:
            if own:
                raise
            return None
        line = LineOfPlay((*line.commands, command), state, own, closes(coach, line.state, state))
        if line.closed:
            break
    return line


def _branches(coach: AnyCoach, line: LineOfPlay, seen: set[Hashable]) -> Iterator[LineOfPlay]:
    usual = (next_command(coach.game, coach.choose, line.state),)
    others = (one if isinstance(one, tuple) else (one,) for one in coach.candidates(line.state))
    for commands in (usual, *(one for one in others if one and one != usual)):
        longer = _extended(coach, line, commands, own=line.own and commands is usual)
        if longer is None:
            continue
        key = coach.key(longer.state)
        if longer.own or key is None or (key, longer.closed) not in seen:
            seen.add((key, longer.closed))
            yield longer


def _beam(lines: list[LineOfPlay], width: int) -> list[LineOfPlay]:
    """The quick bot's line and the best others. Only a few of them may begin with one command."""
    kept = [line for line in lines if line.own]
    shares = Counter[str]()
    for line in sorted(lines, key=lambda line: -line.worth):
        first = repr(line.commands[0])
        if len(kept) <= width and not line.own and shares[first] <= width // 3:
            shares[first] += 1
            kept.append(line)
    return kept


def search(coach: AnyCoach, state: Any, worth: Worth, depth: int) -> Found:
    """The best lines from a choice or a gap."""
    beam, ended, seen = [LineOfPlay((), state, own=True)], list[LineOfPlay](), set[Hashable]()
    for _ in range(depth):
        lines = [longer for line in beam for longer in _branches(coach, line, seen)]
        for line, figure in zip(lines, worth([line.state for line in lines]), strict=True):
            line.worth = figure
        ended += [line for line in lines if line.closed]
        beam = _beam([line for line in lines if not line.closed], coach.effort.width)
        if not beam:
            break
    best: dict[str, LineOfPlay] = {}
    ranked = sorted(ended + beam, key=lambda line: (-line.worth, not line.own, len(line.commands)))
    for line in ranked:
        best.setdefault(repr(line.commands[0]), line)
    return Found(list(best.values()), next(line for line in ranked if line.own), whole=not beam)


def best_lines(appraiser: Appraiser, state: Any, depth: int | None = None) -> Found:
    """Search for the best chance of winning. Setup is slow to judge, so there it looks one deep."""
    coach, seed = appraiser.coach, seed_of(state)
    if depth is None:
        depth = coach.effort.depth if appraiser.reads(state) else 1
    return search(
        coach, state, lambda states: appraiser.chances(states, seed, coach.effort.samples), depth
    )


def pursued(appraiser: Appraiser, state: Any) -> LineOfPlay | None:
    """The game's own pick, where it has one that the search would pass over."""
    coach = appraiser.coach
    command = appraiser.reads(state) and coach.pursuit(state, appraiser.read([state])[0])
    if not command:
        return None
    after = until_drawn(coach.game, state, command).state
    [worth] = appraiser.chances([after], seed_of(state), coach.effort.samples)
    return LineOfPlay((command,), after, own=False, worth=worth)


def safest_lines(coach: AnyCoach, state: Any) -> Found:
    """Search for the least harm to expect. It needs no judge, but weighs only a turn's actions."""
    if coach.ending(state) is None:
        return search(coach, state, lambda states: [0.0] * len(states), depth=1)

    def worth(after: Any) -> float:
        thrift = coach.reserves(after) - coach.unused_actions(after)
        return TIE_BREAK * thrift - coach.danger(after)

    return search(coach, state, lambda states: list(map(worth, states)), coach.effort.depth)
