"""The index of a game's rules. Each function is filed under the type of its second parameter."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Literal, TypeAlias

from domain.core.filing import F, Index, subjects_of
from domain.core.moves import Move
from domain.core.play import P, Play, S
from domain.core.values import Command, Step
from domain.core.words import Refusal, refuse

Pause: TypeAlias = Literal["choice", "gap"]
Offers: TypeAlias = Iterable[Command | Move]


class Rulebook(Generic[S, P]):
    def __init__(self) -> None:
        self._checks: Index[Callable[[S, Any], Refusal | None]] = Index()
        self._during: dict[type, tuple[type[Step], ...]] = {}
        self._effects: Index[Callable[[Play[S, P], Any], None]] = Index()
        self._pauses: Index[tuple[Pause, Callable[[S, Any], bool]]] = Index()
        self._offers: dict[type, list[Callable[[S, Any], Offers]]] = defaultdict(list)

    def checks(self, *during: type[Step]) -> Callable[[F], F]:
        """File a command's check. With steps named, the command answers only those."""

        def file(check: F) -> F:
            self._checks.file(subjects_of(check), check)
            self._during.update(dict.fromkeys(subjects_of(check), during))
            return check

        return file

    def performs(self, rule: F) -> F:
        """File what a command or step does. It emits events and never refuses."""
        self._effects.file(subjects_of(rule), rule)
        return rule

    def waits(self, needs_choice: F) -> F:
        """File the test of whether a step waits for a player.

        The step stays on the agenda while the test holds, or until a command calls `play.done()`.
        """
        self._pauses.file(subjects_of(needs_choice), ("choice", needs_choice))
        return needs_choice

    def always_waits(self, *steps: type[Step]) -> None:
        self._pauses.file(steps, ("choice", lambda state, step: True))

    def opens_gap(self, is_open: F) -> F:
        """File the test of whether someone could cut in before a step. `resume` passes a gap."""
        self._pauses.file(subjects_of(is_open), ("gap", is_open))
        return is_open

    def offers(self, candidates: F) -> F:
        """Register candidate moves for a step, or for every `Step`. The checks filter them."""
        for kind in subjects_of(candidates):
            if candidates in self._offers[kind]:
                raise TypeError(f"{candidates.__qualname__} is filed twice")
            self._offers[kind].append(candidates)
        return candidates

    def check(self, state: S, command: Command) -> Refusal | None:
        kind = type(command)
        if kind not in self._checks:
            return refuse("command.other-game")
        during = self._during[kind]
        if during and not (state.agenda and isinstance(state.agenda[0], during)):
            return refuse("command.not-now" if state.agenda else "command.campaign-over")
        return self._checks[kind](state, command)

    def perform(self, play: Play[S, P], what: Command | Step) -> None:
        # A step that only waits has nothing left to do when its wait is over.
        if (kind := type(what)) in self._effects or kind not in self._pauses:
            self._effects[kind](play, what)

    def pause(self, state: S, step: Step) -> Pause | None:
        pause, applies = self._pauses.get(type(step), (None, None))
        return pause if applies and applies(state, step) else None

    def moves(self, state: S) -> Iterator[Move]:
        """The candidates that pass their checks."""
        for step in state.agenda[:1]:
            for candidates in (*self._offers.get(type(step), ()), *self._offers.get(Step, ())):
                for offer in candidates(state, step):
                    move = offer if isinstance(offer, Move) else Move(offer)
                    if self.check(state, move.command) is None:
                        yield move
