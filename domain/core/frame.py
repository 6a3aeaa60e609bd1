"""What is known after an entry: the game's state, and the little of its history that views need."""

from collections.abc import Iterator
from datetime import date
from itertools import chain
from typing import Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec.structs import replace

from domain.core.commands import JUMPS, Adopt, Amend, Carry, Peek, Redo, Undo
from domain.core.entry import AnyEntry, Write
from domain.core.game import AnyGame, Moment, Verdict

S = TypeVar("S")
E = TypeVar("E")

_RUN = 128
_REPEATING = (Amend, Adopt, Carry)


class Milestone(msgspec.Struct, Generic[E], frozen=True, gc=False):
    """An event that views cite, with the entry that made it."""

    position: int
    moment: Moment
    event: E


class Milestones(msgspec.Struct, Generic[E], frozen=True, gc=False):
    """A history's milestones, oldest first. Frames share the full runs, instead of copying them."""

    runs: tuple[tuple[Milestone[E], ...], ...] = ()
    newest: tuple[Milestone[E], ...] = ()

    def __iter__(self) -> Iterator[Milestone[E]]:
        return chain(*self.runs, self.newest)

    def plus(self, added: list[Milestone[E]]) -> "Milestones[E]":
        newest = (*self.newest, *added)
        if len(newest) < _RUN:
            return Milestones(self.runs, newest)
        return Milestones((*self.runs, newest))


class Played(msgspec.Struct, frozen=True, gc=False):
    """One game of the effective history."""

    game: str
    before: int
    """The position on which its first entry builds."""
    start: int
    started: str
    turns: tuple[int, ...] = ()
    """For each turn from 1, the entry after which it starts."""
    verdict: Verdict | None = None
    end: int | None = None
    """The entry that decided it."""
    ended: str | None = None
    played_on: date | None = None
    """The day that the command which started it gave, if any."""


class Frame(msgspec.Struct, Generic[S, E], frozen=True, gc=False, kw_only=True):
    """The state and a summary of the history after an entry. That entry's hash identifies it."""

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
    milestones: Milestones[E] = Milestones()
    amended: Write | None = None
    """The newest amendment, adoption or carry in the effective history."""


AnyFrame: TypeAlias = Frame[Any, Any]


class Passage(msgspec.Struct, frozen=True, gc=False):
    """An entry, with the frame that it builds on and the one that it makes."""

    before: AnyFrame
    entry: AnyEntry
    after: AnyFrame


def origin(game: AnyGame) -> AnyFrame:
    """The frame on which entry 1 builds."""
    return Frame(position=0, hash="", state=game.blank, moment=Moment(None, 0))


def advance(game: AnyGame, base: AnyFrame, entry: AnyEntry, state: Any = None) -> AnyFrame:
    """The frame after an entry. A caller that has just decided it passes the `state` it reached."""
    if type(entry.command) in JUMPS:
        return _jumped(base, entry)
    if state is None:
        state = base.state
        for event in entry.events:
            state = event.evolve(state)
    position, moment, games = entry.position, game.moment(state), base.games
    drawn = base.drawn if moment.game == base.moment.game else {}
    if entry.outcomes:
        drawn = dict(drawn)
        for outcome in entry.outcomes:
            drawn[outcome.source] = (*drawn.get(outcome.source, ()), outcome.value)
    milestones, revealed = base.milestones, bool(entry.outcomes)
    if not game.milestones.isdisjoint(map(type, entry.events)):
        lasting = [event for event in entry.events if type(event) in game.milestones]
        milestones = milestones.plus([Milestone(position, entry.moment, one) for one in lasting])
        revealed = revealed or any(map(game.seal, lasting))
    verdict = game.verdict(state)
    if moment != base.moment or (games and verdict != games[-1].verdict):
        games = _games(base, entry, moment, verdict)
    return Frame(
        position=position,
        hash=entry.hash,
        state=state,
        moment=moment,
        depth=base.depth + 1,
        played=position,
        revealed=position if revealed else base.revealed,
        undo_to=_before_write(entry) or entry.base or None,
        drawn=drawn,
        games=games,
        milestones=milestones,
        amended=base.amended,
    )


def _before_write(entry: AnyEntry) -> int | None:
    """Where an undo goes from the last of several entries that are undone together."""
    return entry.write.first - 1 if entry.write and entry.write.last == entry.position else None


def _jumped(base: AnyFrame, entry: AnyEntry) -> AnyFrame:
    command = entry.command
    redo_to = base.redo_to if isinstance(command, Redo | Peek) else None
    return replace(
        base,
        position=entry.position,
        hash=entry.hash,
        depth=base.depth + 1,
        undo_to=_before_write(entry) or base.undo_to,
        redo_to=entry.position - 1 if isinstance(command, Undo) else redo_to,
        amended=entry.write if entry.write and isinstance(command, _REPEATING) else base.amended,
    )


def _games(
    base: AnyFrame, entry: AnyEntry, moment: Moment, verdict: Verdict | None
) -> tuple[Played, ...]:
    games, position, time = base.games, entry.position, entry.first_played or entry.time
    if moment.game is None:
        return games
    if moment.game != base.moment.game:
        day = getattr(entry.command, "played_on", None)
        games += (Played(moment.game, base.position, position, started=time, played_on=day),)
    current = games[-1]
    if verdict != current.verdict:
        end, ended = (position, time) if verdict else (None, None)
        current = replace(current, verdict=verdict, end=end, ended=ended)
    turns = current.turns + (position,) * (moment.turn - len(current.turns))
    return (*games[:-1], replace(current, turns=turns))
