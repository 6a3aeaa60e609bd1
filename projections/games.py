"""The `games` view: each game of the effective history."""

from datetime import date
from typing import Annotated, Literal

import msgspec

from domain.core.frame import AnyFrame, Played
from projections.language import Translator
from projections.lens import AnyLens


class GamePlayed(msgspec.Struct, frozen=True):
    """One game. `turns` has the position at which each turn starts.

    `start` is its first entry and `end` the one that decided it; `started` and `ended` are their
    times, as first played. `played_on` is the day that the table gave if it is `dated`, and else
    the day of its first entry in UTC. A practice game, such as a prologue, never `counts`.
    """

    game: str
    name: str
    result: Literal["won", "lost"] | None
    reason: str | None
    why: str | None
    start: int
    turns: tuple[int, ...]
    end: int | None
    started: str
    ended: str | None
    played_on: Annotated[str, msgspec.Meta(extra_json_schema={"format": "date"})]
    dated: bool
    counts: bool


class EarlierGame(msgspec.Struct, frozen=True):
    """A game from before the ledger was joined. `entry` is the position of the join."""

    game: str
    name: str
    result: Literal["won", "lost"]
    played_on: date | None
    entry: int


class Games(msgspec.Struct, frozen=True):
    """The games so far, oldest first. The result of one that is still in play is null.

    The `earlier` ones have only the result and the day that a join gave.
    """

    items: list[GamePlayed]
    earlier: list[EarlierGame]


def game_played(lens: AnyLens, played: Played, translate: Translator) -> GamePlayed:
    verdict = played.verdict
    return GamePlayed(
        game=played.game,
        name=translate(lens.game_name(played.game)),
        result=verdict.result if verdict else None,
        reason=verdict.reason if verdict else None,
        why=translate(lens.ending(verdict)) if verdict else None,
        start=played.start,
        turns=played.turns,
        end=played.end,
        started=played.started,
        ended=played.ended,
        played_on=played.played_on.isoformat() if played.played_on else played.started[:10],
        dated=played.played_on is not None,
        counts=lens.game.counts(played.game),
    )


def games_view(lens: AnyLens, frame: AnyFrame, translate: Translator) -> Games:
    earlier = [
        EarlierGame(label, translate(lens.game_name(label)), result, played_on, entry)
        for label, result, played_on, entry in lens.earlier_games(frame)
    ]
    return Games([game_played(lens, played, translate) for played in frame.games], earlier)
