"""The handle that rules are written against."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NoReturn, Protocol, TypeVar

from domain.core.chance import Chance, Outcome, Question, Rare, Waiting
from domain.core.deck import Deck
from domain.core.values import Command, Event, Moment, Step
from domain.core.words import Refused, refuse

MOST_EVENTS = 5_000
"""For one command, steps included. It stops content that would loop for ever."""


class HasAgenda(Protocol):
    @property
    def agenda(self) -> tuple[Step, ...]: ...


S = TypeVar("S", bound=HasAgenda)
P = TypeVar("P")


class Interrupted(Exception):
    """Unwinds the rule in progress when the game ends in the middle of it."""


class Play(Generic[S, P]):
    """One command in progress: the state so far, the events emitted and the steps owed."""

    def __init__(self, pack: P, state: S, chance: Chance, moment: Callable[[S], Moment]) -> None:
        self.pack = pack
        """To be read only for what is still hidden. The rest is in the state."""
        self.state = state
        self.agenda: list[Step] = list(state.agenda)
        self.events: list[Event[S]] = []
        self.outcomes: list[Outcome] = []
        self.through_gaps = False
        self.from_table: Callable[[Question], str | None] = lambda question: None
        self._chance, self._moment = chance, moment
        self._next: list[Step] = []
        self._work = 0

    @classmethod
    def rehearsal(cls, state: S) -> "Play[S, Any]":
        """For a check that tries effects out. It has no pack and no dealer, so it cannot draw."""
        no_pack: Any = None
        return cls(no_pack, state, Chance(), lambda state: Moment(None, 0))

    def emit(self, *events: Event[S]) -> None:
        for event in events:
            self.state = event.evolve(self.state)
        self.events += events
        self.count_work(len(events))

    def then(self, *steps: Step) -> None:
        """Owe these steps, in this order, ahead of all that was owed before the running rule."""
        self._next += steps

    def done(self) -> None:
        """Take the step that this command answers off the agenda."""
        del self.agenda[0]

    def instead(self, *steps: Step) -> NoReturn:
        """Stop at once, drop everything that was owed, and owe these steps."""
        self.agenda, self._next = [], list(steps)
        raise Interrupted

    # A step draws or rolls once, before it emits anything, so that any draw can wait.

    def draw(
        self, source: str, kind: str, deck: Deck, *, bottom: bool = False, rare: Rare | None = None
    ) -> str:
        """The card at one end of a deck. Taking it out is left to an event."""
        layer = deck.layers[-1 if bottom else 0] if deck.layers else ()
        end = "bottom" if bottom else "top"
        return self._ask(Question(f"{source}/{end}/{deck.shuffles}", kind, layer, rare))

    def roll(self, source: str, kind: str, faces: Iterable[str]) -> str:
        return self._ask(Question(source, kind, tuple(faces)))

    def scratch(
        self, source: str, kind: str, faces: Iterable[str], printed: str, likely: Iterable[str] = ()
    ) -> str:
        """What is under a scratch box: what the pack printed there, or what the table reports."""
        return self._ask(
            Question(source, kind, tuple(faces), printed=printed, likely=tuple(likely))
        )

    def unseal(self, seal: str) -> None:
        """Wait here unless this timeline may see what the seal hides."""
        if not self._chance.may_open(seal):
            raise Waiting

    def _ask(self, question: Question) -> str:
        if (reported := self.from_table(question)) is not None:
            outcome = Outcome(question.source, reported, "reported")
        else:
            outcome = self._chance.answer(self._moment(self.state).game or "", question)
        self.outcomes.append(outcome)
        return outcome.value

    def follow(self, rule: Callable[..., None], *what: Command | Step) -> None:
        """Run a rule until it ends or the game does, then owe the steps that it asked for."""
        try:  # noqa: SIM105 (`suppress` takes longer than most rules)
            rule(self, *what)
        except Interrupted:
            pass
        if self._next:
            self.schedule()

    def schedule(self) -> None:
        """Put the steps that the last rule asked for on the agenda."""
        self.agenda[:0], self._next = self._next, []

    def count_work(self, amount: int) -> None:
        self._work += amount
        if self._work > MOST_EVENTS:
            raise Refused(refuse("command.too-many-events", most=MOST_EVENTS))
