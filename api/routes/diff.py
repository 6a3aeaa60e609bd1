"""Comparing two moments."""

from dataclasses import replace
from itertools import islice
from typing import Annotated

from litestar import Controller, get
from litestar.di import NamedDependency

from api.dependencies import Viewing
from api.limits import MOST_COMPARED
from api.shapes import TIMELINE, At, in_query
from ledger.errors import NotFound
from ledger.history import parting
from ledger.record import MAIN
from projections.diff import Compared, Diff, diff_view

Against = Annotated[str, in_query("The other timeline, or this one again.", MAIN)]
Game = Annotated[str | None, in_query("Compare both sides at the end of this game.", "june")]


def _at_the_end(game: str, sides: list[Viewing]) -> list[Viewing]:
    """A side that has not finished the game stays where it is."""
    ends = [{played.game: played.end for played in side.frame.games} for side in sides]
    if not any(game in end for end in ends):
        raise NotFound("missing.game-played", game=game[:100])
    return [replace(one, at=end.get(game) or one.at) for one, end in zip(sides, ends, strict=True)]


def _compared(side: Viewing, parted_at: int) -> Compared:
    passages = side.timeline.history.between(parted_at + 1, side.frame.position)
    since = list(islice(passages, MOST_COMPARED))
    return Compared(side.timeline.line.name, side.frame, since, more=any(passages))


def _diff(here: Viewing, there: Viewing) -> Diff:
    ours, theirs = here.timeline.history, there.timeline.history
    at = parting(ours, here.frame.position, theirs, there.frame.position)
    return diff_view(here.lens, at, _compared(here, at), _compared(there, at), here.translate)


class DiffController(Controller):
    tags = ["timelines"]

    @get(f"{TIMELINE}/diff", sync_to_thread=True)
    def get_diff(
        self,
        viewing: NamedDependency[Viewing],
        against: Against,
        against_at: At = None,
        game: Game = None,
    ) -> Diff:
        """Compare two moments.

        Where they part, the commands that differ, how the results differ, then each difference in
        board, population and legacy. "Here" is this timeline, and "there" the other.
        """
        sides = [viewing, Viewing(viewing.request, viewing.timeline.sibling(against), against_at)]
        return _diff(*(_at_the_end(game, sides) if game else sides))
