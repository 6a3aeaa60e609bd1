"""An effective history cut into its games, so that two timelines' games can be matched."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from domain.core.carrying import Calendar, Result
from domain.core.commands import JUMPS, Create
from domain.core.frame import AnyFrame, Passage
from domain.core.values import canonical
from ledger.history import History

GameKey: TypeAlias = tuple[str, int] | None
"""What a game was played for, and which try that was. None stands for before the first game."""


class PlayedGame(NamedTuple):
    """A game's entries from its first to the next game's, so with its updates."""

    key: GameKey
    label: str
    passages: Sequence[Passage]
    end: int
    """How many of them it took to decide the game: all, if it is still in play."""
    result: Result | None

    @property
    def start(self) -> int:
        return self.passages[0].entry.position if self.key else 0


def game_keys(calendar: Calendar[Any], frame: AnyFrame) -> list[GameKey]:
    """For the time before the first game, and then for each game of a frame."""
    tries: Counter[str] = Counter()
    keys: list[GameKey] = [None]
    for subject in calendar.subjects(milestone.event for milestone in frame.milestones):
        tries[subject] += 1
        keys.append((subject, tries[subject]))
    return keys


def moves_between(history: History, first: int, last: int) -> list[Passage]:
    """The effective history's entries that somebody played."""
    passages = history.between(first, last)
    return [one for one in passages if not isinstance(one.entry.command, (Create, *JUMPS))]


def played_games(calendar: Calendar[Any], history: History, head: AnyFrame) -> list[PlayedGame]:
    """First what came before any game, then each game."""
    moves = moves_between(history, 1, head.position)
    runs = {label: list(run) for label, run in groupby(moves, lambda one: one.entry.moment.game)}
    games = [PlayedGame(None, "", runs.get(None, []), 0, None)]
    for key, played in zip(game_keys(calendar, head)[1:], head.games, strict=True):
        run, verdict = runs[played.game], played.verdict
        end = sum(one.entry.position <= (played.end or head.position) for one in run)
        games.append(PlayedGame(key, played.game, run, end, verdict.result if verdict else None))
    return games


def next_move(game: PlayedGame, ours: Sequence[Passage]) -> int:
    """How many of a game's moves are behind a timeline that has played `ours` of that game."""
    if not game.key or ours[-1].after.games[-1].verdict:
        return game.end
    mine, theirs = (
        [(one.entry.moment.turn, canonical(one.entry.command)) for one in side]
        for side in (ours, game.passages[: game.end])
    )
    # It goes on after the last move that both have made.
    blocks = SequenceMatcher(None, mine, theirs, autojunk=False).get_matching_blocks()
    return max((block.b + block.size for block in blocks if block.size), default=1)


def shared_updates(game: PlayedGame, ours: Sequence[Passage]) -> set[int]:
    """The positions of the entries after a game's end that `ours` has too, in any order."""
    updates = (one for one in ours if not game.key or _is_decided(one))
    unmatched, shared = Counter(canonical(one.entry.command) for one in updates), set()
    for entry in (one.entry for one in game.passages[game.end :]):
        if unmatched[command := canonical(entry.command)]:
            unmatched[command] -= 1
            shared.add(entry.position)
    return shared


def _is_decided(passage: Passage) -> bool:
    """Whether the entry's game was over before it."""
    games = passage.before.games
    return bool(games and games[-1].game == passage.entry.moment.game and games[-1].verdict)
