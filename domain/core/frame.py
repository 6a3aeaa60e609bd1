"""What is known after an entry: the game's state, and the little of its history that views need."""

from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from domain.core.commands import JUMPS, Redo, Undo
from domain.core.entry import AnyEntry
from domain.core.game import AnyGame, Moment, Verdict

S = TypeVar("S")
E = TypeVar("E")


class Milestone(msgspec.Struct, Generic[E], frozen=True, gc=False):
    """An event that views cite, with the entry that made it."""

    position: int
    moment: Moment
    event: E


class Played(msgspec.Struct, frozen=True, gc=False):
    """One game of the effective history."""

    game: str
    before: int
    """The position on which its first entry builds."""
    start: int
    turns: tuple[int, ...] = ()
    """For each turn from 1, the entry after which it starts."""
    verdict: Verdict | None = None


class Frame(msgspec.Struct, Generic[S, E], frozen=True, gc=False):
    """A function of the frame at the entry's `base` and the entry, so its hash identifies it."""

    position: int
    hash: str
    state: S
    moment: Moment
    depth: int = 0
    """The length of the effective history."""
    played: int = 0
    """The newest entry in the effective history that is more than a jump."""
    revealed: int = 0
    """The newest entry in the effective history that showed a card, a roll or a seal."""
    undo_to: int | None = None
    redo_to: int | None = None
    drawn: dict[str, tuple[str, ...]] = {}
    """What each source has given in this game."""
    games: tuple[Played, ...] = ()
    milestones: tuple[Milestone[E], ...] = ()


AnyFrame: TypeAlias = Frame[Any, Any]


class Passage(NamedTuple):
    """An entry, with the frame that it builds on and the one that it makes."""

    before: AnyFrame
    entry: AnyEntry
    after: AnyFrame


def origin(game: AnyGame) -> AnyFrame:
    """The frame on which entry 1 builds."""
    return Frame(0, "", game.blank, Moment(None, 0))


def advance(game: AnyGame, base: AnyFrame, entry: AnyEntry, state: Any = None) -> AnyFrame:
    """The frame after an entry. A caller that has just decided it passes the `state` it reached."""
    position, command = entry.position, entry.command
    ends_amendment = entry.write is not msgspec.UNSET and entry.write.last == position
    before_write = entry.write.first - 1 if entry.write is not msgspec.UNSET else None
    if isinstance(command, JUMPS):
        redo_to = base.redo_to if isinstance(command, Redo) else None
        return replace(
            base,
            position=position,
            hash=entry.hash,
            depth=base.depth + 1,
            undo_to=before_write if ends_amendment else base.undo_to,
            redo_to=position - 1 if isinstance(command, Undo) else redo_to,
        )

    if state is None:
        state = base.state
        for event in entry.events:
            state = event.evolve(state)
    moment = game.moment(state)
    drawn = base.drawn if moment.game == base.moment.game else {}
    if entry.outcomes:
        drawn = dict(drawn)
        for outcome in entry.outcomes:
            drawn[outcome.source] = (*drawn.get(outcome.source, ()), outcome.value)
    milestones, revealed = base.milestones, bool(entry.outcomes)
    for event in entry.events:
        if type(event) in game.milestones:
            milestones += (Milestone(position, entry.moment, event),)
            revealed = revealed or game.seal(event) is not None
    return Frame(
        position,
        entry.hash,
        state,
        moment,
        base.depth + 1,
        position,
        position if revealed else base.revealed,
        before_write if ends_amendment else entry.base or None,
        None,
        drawn,
        _games(base, position, moment, game.verdict(state)),
        milestones,
    )


def _games(
    base: AnyFrame, position: int, moment: Moment, verdict: Verdict | None
) -> tuple[Played, ...]:
    games = base.games
    if moment.game is None:
        return games
    if moment.game != base.moment.game:
        games += (Played(moment.game, base.position, position),)
    current = games[-1]
    if moment.turn <= len(current.turns) and verdict == current.verdict:
        return games
    turns = current.turns + (position,) * (moment.turn - len(current.turns))
    return (*games[:-1], replace(current, turns=turns, verdict=verdict))
