"""What the core needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias

from domain.core.chance import Mode, Question
from domain.core.packs import Mistake
from domain.core.play import P, Play, S
from domain.core.rulebook import Rulebook
from domain.core.values import Command, Event, Step, Value
from domain.core.values import Moment as Moment
from domain.core.words import Name, Refusal, matching, refuse

if TYPE_CHECKING:
    from domain.core.carrying import Calendar


class Verdict(Value, frozen=True):
    """How a game ended, and why."""

    result: Literal["won", "lost"]
    reason: str


class InvalidState(Exception):
    """A piece or card is in two places, or in none."""


class Game(ABC, Generic[S, P]):
    """A game whose state is an `S` and whose pack is a `P`."""

    id: str
    rules: Rulebook[S, P]
    blank: S
    """The state before entry 1."""
    opening: Step
    """The step that entry 1 runs: it puts the pack's unsealed data into the state."""
    commands: tuple[type[Command], ...]
    events: tuple[type[Event[S]], ...]
    milestones: frozenset[type[Event[S]]]
    """The events that views cite with their position, such as a change of population."""
    pack_type: type[P]
    packs: Path
    """The folder of the packs that ship with the game, a folder each."""
    default_packs: dict[Mode, str]
    seats: tuple[str, ...] = ()
    """The ids of the players' seats, in a game for several."""
    calendar: "Calendar[S] | None" = None
    """Without one, its games cannot be carried to another timeline."""

    def __init__(self, in_words: Callable[[Name], Name] = lambda name: name) -> None:
        """`in_words` spells a label out, so that it can be typed. The rules hold no sentences."""
        self.in_words = in_words

    @abstractmethod
    def rest(self, agenda: tuple[Any, ...]) -> Event[S]:
        """The closing event, which stores what is still owed."""

    @abstractmethod
    def validate(self, state: S) -> None:
        """Raise `InvalidState` unless every piece and card is in exactly one place."""

    @abstractmethod
    def moment(self, state: S) -> Moment: ...

    @abstractmethod
    def verdict(self, state: S) -> Verdict | None:
        """The result of the game that `moment` names. It stands until the next game begins."""

    @abstractmethod
    def ids(self, state: S, kind: str) -> Iterable[str]:
        """Every thing of one kind that the players know of."""

    @abstractmethod
    def name(self, state: S, kind: str, id: str) -> Name:
        """What a thing is called. Copies of a card share a name."""

    @abstractmethod
    def pack_mistakes(self, pack: P) -> Iterator[Mistake]:
        """What is wrong with a pack that has the right shape."""

    def pack_warnings(self, pack: P) -> Iterable[Mistake]:
        """What nothing can reach or complete, in a pack that has no mistakes."""
        return ()

    @abstractmethod
    def as_pack(self, state: S) -> P:
        """What the players have entered or opened so far, as a pack for another campaign."""

    def counts(self, label: str) -> bool:
        """Whether a game is on the campaign's record of wins and losses. A practice game is not."""
        return True

    def knows(self, state: S, kind: str, id: str) -> bool:
        return id in self.ids(state, kind)

    def things(self, state: S, kind: str) -> list[tuple[str, Name]]:
        return [(id, self.name(state, kind, id)) for id in self.ids(state, kind)]

    def called(self, state: S, kind: str, typed: str) -> list[str]:
        """The things that go by a name, or else by the label that sets their copies apart."""
        ids = self.ids(state, kind)
        labelled = ((id, self.in_words(self.full_name(state, kind, id))) for id in ids)
        return matching(typed, self.things(state, kind)) or matching(typed, labelled)

    def full_name(self, state: S, kind: str, id: str) -> Name:
        """With what sets this copy apart from others of its name, such as a sticker."""
        return self.name(state, kind, id)

    def why_not(self, state: S, question: Question, copies: Sequence[str]) -> Refusal:
        """Why none of the copies of a reported card can come now."""
        return refuse("report.impossible", name=self.name(state, question.kind, copies[0]))

    def seal(self, event: Event[S]) -> str | None:
        """The seal that an event opens, as given to `play.unseal`."""
        return None

    def decider(self, state: S) -> str | None:
        """The seat that must decide, where it is one player and not the team."""
        return None

    def seat_of(self, state: S, command: Command) -> str | None:
        """The seat whose decision a command is, unless it is the whole table's."""
        return self.decider(state)

    def whose_turn(self, state: S) -> str | None:
        return None

    def is_by_hand(self, command: Command) -> bool:
        """Whether a command steps in for the rules. It can come at any time."""
        return False

    def is_scratch_box(self, source: str) -> bool:
        """Whether an outcome's source is one that is given to `play.scratch`."""
        return False

    def settle(self, play: Play[S, P]) -> None:
        """Run after each command or step that changed the state, for what holds at all times."""
        return


AnyGame: TypeAlias = Game[Any, Any]
