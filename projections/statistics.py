"""The `statistics` view: what is the same for every game.

Other views are made from a frame. This one counts small events, which a frame would be slow to
carry, so it reads the entries.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from domain.core.commands import JUMPS
from domain.core.entry import AnyEntry
from domain.core.frame import AnyFrame
from projections.games import games_view
from projections.language import Translator
from projections.lens import AnyLens


class GameFigures(msgspec.Struct, kw_only=True):
    """One game's result, cause and length. `result` is null while it is in play."""

    game: str
    name: str
    result: Literal["won", "lost"] | None
    reason: str | None
    why: str | None
    turns: int
    entries: int
    actions: int
    unused_actions: int


class ActionRecord(msgspec.Struct, kw_only=True):
    """The `turns` that were ended, the `actions` taken, and those left when a turn was ended."""

    turns: int
    actions: int
    unused_actions: int


class MemberRecord(ActionRecord, kw_only=True):
    """What a member entered, also by asking the bot to play. `id` is null for the server."""

    id: str | None


class MemberRecords(dict[str | None, MemberRecord]):
    def __missing__(self, actor: str | None) -> MemberRecord:
        return self.setdefault(actor, MemberRecord(id=actor, turns=0, actions=0, unused_actions=0))


class TrackRecord(msgspec.Struct, kw_only=True):
    """The games in which someone took part, and how those ended."""

    id: str
    name: str
    games: list[str]
    won: int
    lost: int

    def take_part(self, game: GameFigures) -> None:
        if game.game in self.games:
            return
        self.games.append(game.game)
        if game.result == "won":
            self.won += 1
        elif game.result == "lost":
            self.lost += 1


def zeros(*counts: str) -> dict[str, Any]:
    """Counts to start from. As defaults, the schema would make them optional for every client."""
    return dict.fromkeys(counts, 0)


def game_figures(
    lens: AnyLens, frame: AnyFrame, entries: Sequence[AnyEntry], translate: Translator
) -> list[dict[str, Any]]:
    """For each game, the fields of a `GameFigures`."""
    counts = Counter(entry.moment.game for entry in entries if not isinstance(entry.command, JUMPS))
    return [
        {
            "game": played.game,
            "name": played.name,
            "result": played.result,
            "reason": played.reason,
            "why": played.why,
            "turns": len(played.turns),
            "entries": counts[played.game],
            **zeros("actions", "unused_actions"),
        }
        for played in games_view(lens, frame, translate).items
    ]
