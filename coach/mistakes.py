"""The mistakes that a timeline's finished reviews list, and who made them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from coach.game import coach_of
from coach.review import TurnReview
from domain.core.frame import Played
from ledger.timeline import Timeline


class ListedMistake(msgspec.Struct, frozen=True):
    """A mistake of a review, with the seat that had to decide and the member who entered it."""

    position: int
    turn: int
    cost: float
    seat: Annotated[str | None, Meta(description="Null for a choice of the whole team.")]
    member: Annotated[str | None, Meta(description="Null for the server's token.")]


class GameMistakes(msgspec.Struct, frozen=True):
    """A finished game. No review can list a mistake in one that is `unjudged`."""

    game: str
    status: Literal["reviewed", "not_reviewed", "unjudged"]
    mistakes: list[ListedMistake]


class Mistakes(msgspec.Struct, frozen=True):
    """The finished games, oldest first."""

    items: list[GameMistakes]


def game_mistakes(
    timeline: Timeline, played: Played, review: Sequence[TurnReview[Any]] | None
) -> GameMistakes:
    if review is None:
        opening = timeline.frame(played.turns[0] if played.turns else played.start).state
        unjudged = coach_of(timeline.game.id).unjudged(opening)
        return GameMistakes(played.game, "unjudged" if unjudged else "not_reviewed", [])
    if any(point.chance is None for turn in review for point in turn.points):
        return GameMistakes(played.game, "unjudged", [])
    history, decider = timeline.history, timeline.game.decider
    found = [
        ListedMistake(
            one.position,
            turn.turn,
            one.cost,
            seat=decider(timeline.frame(one.branch_at).state),
            member=history.codec.entry(history.row(one.position)).actor,
        )
        for turn in review
        for one in turn.mistakes
    ]
    return GameMistakes(played.game, "reviewed", found)
