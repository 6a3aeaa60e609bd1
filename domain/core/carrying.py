"""What the ledger needs to know of a game's campaign, to carry its games to another timeline."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, Literal, Protocol, TypeAlias

from domain.core.entry import AnyEntry
from domain.core.frame import Passage
from domain.core.play import S
from domain.core.values import Command, Event

Result: TypeAlias = Literal["won", "lost"]


class Receiver(Protocol):
    """The timeline that a game is carried to."""

    reason: str
    """What to give as the reason for a change that is entered by hand."""

    @property
    def state(self) -> Any: ...

    def play(self, command: Command, origin: AnyEntry) -> Sequence[Event[Any]] | None:
        """Gives the events, with those of any choice that it led to.

        A command that is refused gives none, and is reported as left out of its `origin`.
        """


class Calendar(ABC, Generic[S]):
    """The order of a campaign's games, and what lasts from one to the next."""

    @abstractmethod
    def subjects(self, milestones: Iterable[Event[S]]) -> list[str]:
        """What each game was played for. Two games match if they are the same try at a subject."""

    @abstractmethod
    def is_between_games(self, state: S) -> bool:
        """Whether the last game's updates are done."""

    @abstractmethod
    def missing(self, state: S, other: S) -> Command | None:
        """What starts a game that is owed here before the campaign stands where the other does."""

    @abstractmethod
    def is_needed(self, state: S, begun: S) -> bool:
        """Whether the game that another timeline has `begun` is still to be played here."""

    def question(self, state: S) -> Hashable:
        """What the game waits for. Equal questions take the same answers."""
        return type(state.agenda[0]) if state.agenda else None

    def is_interrupted(self, state: S) -> bool:
        """Whether an incidental choice, such as a discard, must be made before play goes on."""
        return False

    @abstractmethod
    def keep(self, receiver: Receiver, game: Sequence[Passage], result: Result, last: S) -> None:
        """Record a game by its result, with all that it changed for good.

        `last` is where the other timeline ends.
        """

    @abstractmethod
    def drop(self, receiver: Receiver, game: Sequence[Passage]) -> None:
        """Enter only what later games build on, of a game that is not needed."""
