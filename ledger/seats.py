"""What a member who has seats may do, so that a group can play by post.

Anywhere, they decide only for their seats and for the whole table. On `main` they also cannot step
in by hand, or change what another seat has played.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from domain.core.commands import JUMPS
from domain.core.frame import Passage
from domain.core.game import AnyGame
from domain.core.spelling import with_ids
from domain.core.values import Command
from ledger.errors import Forbidden
from ledger.record import MAIN


class Seats:
    """A member's seats on one timeline. With none, a member may do everything."""

    def __init__(self, game: AnyGame, timeline: str, seats: Sequence[str]) -> None:
        self._game, self.ids = game, seats
        self.are_guarded = bool(seats) and timeline == MAIN

    def have_the_go(self, state: Any) -> bool:
        return not self.ids or self._game.decider(state) in (None, *self.ids)

    def allow(self, state: Any, command: Command) -> bool:
        if self._game.is_by_hand(command):
            return not self.are_guarded
        return not self.ids or self._game.seat_of(state, command) in (None, *self.ids)

    def require(self, state: Any, command: Command) -> None:
        if self.ids and not self.allow(state, with_ids(self._game, state, command)):
            raise Forbidden(
                "seats.not-on-main" if self._game.is_by_hand(command) else "seats.not-yours"
            )

    def require_to_change(self, passages: Iterable[Passage]) -> None:
        """For taking entries back, putting them back or deciding them again."""
        for one in passages if self.are_guarded else ():
            command = one.entry.command
            if not (isinstance(command, JUMPS) or self.allow(one.before.state, command)):
                raise Forbidden("seats.entry-of-another", position=one.entry.position)

    def require_every_seat(self) -> None:
        """For a write that plays every seat."""
        if self.are_guarded:
            raise Forbidden("seats.not-on-main")
