"""The timeline that a carry writes to, command by command."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from domain.core.carrying import Calendar, Result
from domain.core.chance import Outcome
from domain.core.commands import JUMPS, Resume
from domain.core.entry import AnyEntry
from domain.core.frame import AnyFrame, Passage
from domain.core.values import Command, Event
from domain.core.words import Refused, refuse
from ledger.drafts import Draft
from ledger.played_games import moves_between
from ledger.receipts import LeftOut
from ledger.timeline import Timeline

SEALED = "resume.spoilers"
"""The rule by which a branch waits at a seal."""


class Unfinished(Exception):
    """A dry run has come to something that nobody has seen."""


class StandIn(NamedTuple):
    """A bot's next command, or `Refused` where it cannot play, and the note for its entries."""

    next_command: Callable[[AnyFrame], Command]
    note: str


class DraftReceiver:
    """Plays commands on a draft, and makes the choices that they lead to as the other side did."""

    def __init__(
        self,
        timeline: Timeline,
        draft: Draft,
        calendar: Calendar[Any],
        theirs: Sequence[Passage],
        reason: str,
    ) -> None:
        self._timeline, self._draft, self._calendar = timeline, draft, calendar
        self.reason = reason
        self.left_out: list[LeftOut] = []
        self._answers: dict[Hashable, list[AnyEntry]] = {}
        self._faces: list[Outcome] = []
        for passage in theirs:
            entry = passage.entry
            if not timeline.game.is_by_hand(entry.command):
                question = calendar.question(passage.before.state)
                self._answers.setdefault(question, []).append(entry)
            self._faces += [
                one for one in entry.outcomes if timeline.game.is_scratch_box(one.source)
            ]
        self._still_open = calendar.question(theirs[-1].after.state) if theirs else None
        self._games_before = len(draft.reached().games) - 1

    @property
    def state(self) -> Any:
        return self._draft.reached().state

    def expect_a_game(self, *, begun: bool) -> None:
        """Say which game `result` is about: the one that has `begun`, or the next."""
        games = len(self._draft.reached().games)
        self._games_before = games - 1 if begun else games

    def has_begun(self) -> bool:
        return len(self._draft.reached().games) > self._games_before

    @property
    def result(self) -> Result | None:
        verdict = self._timeline.game.verdict(self.state)
        return verdict.result if verdict and self.has_begun() else None

    def is_between_games(self) -> bool:
        return self._calendar.is_between_games(self.state)

    def moves_of_this_game(self) -> list[Passage]:
        """Those that are stored, up to the draft's opening jump, and then those in the draft."""
        jump, *drafted = self._draft.passages
        games = self._draft.reached().games
        start = games[-1].start if games else 1
        stored = moves_between(self._timeline.history, start, jump.before.position)
        moves = (one for one in drafted if not isinstance(one.entry.command, JUMPS))
        return stored + [one for one in moves if one.entry.position >= start]

    def frame_before_this_game(self) -> AnyFrame:
        before = self._draft.reached().games[-1].before
        drafted = (one.after for one in self._draft.passages if one.entry.position == before)
        return next(drafted, None) or self._timeline.frame(before)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A refusal drops the entries made inside it, and the record of what they left out."""
        noted = len(self.left_out)
        try:
            with self._draft.attempt():
                yield
        except Refused:
            del self.left_out[noted:]
            raise

    def let_play(self, bot: StandIn, until: Callable[[], bool]) -> None:
        while not until():
            self.add(bot.next_command(self._draft.reached()), note=bot.note)

    def play(self, command: Command, origin: AnyEntry) -> Sequence[Event[Any]] | None:
        written = len(self._draft.passages)
        try:
            with self.attempt():
                self.add(command, origin)
                self._go_on(origin)
        except Refused as refused:
            self.leave_out(origin, refused.refusal.key)
            return None
        self.require_no_seal()
        return [event for one in self._draft.passages[written:] for event in one.entry.events]

    def leave_out(self, entry: AnyEntry, rule: str) -> None:
        if (left_out := LeftOut(entry.position, rule)) not in self.left_out[-1:]:
            self.left_out.append(left_out)

    def add(
        self, command: Command, origin: AnyEntry | None = None, note: str | None = None
    ) -> None:
        """One command. A scratch box shows the face that it showed on the other timeline."""
        timeline, draft = self._timeline, self._draft
        faces = self._faces if origin else None
        try:
            decision = timeline.decide(draft, command, timeline.chance(draft, kept=faces))
            repeats = origin is not None and origin.command == command
            draft.add(decision, origin.note if origin and repeats else note, origin)
        finally:
            self.require_finished()

    def require_finished(self) -> None:
        if self._draft.unfinished:
            raise Unfinished

    def go_on(self, origin: AnyEntry) -> None:
        """Finish whatever the last command began."""
        self._go_on(origin)
        self.require_no_seal()

    def _go_on(self, origin: AnyEntry) -> None:
        while (state := self.state).agenda and not self._waits_at_a_seal():
            if self._timeline.game.rules.pause(state, state.agenda[0]) != "choice":
                self.add(Resume(through=True), origin)
                if self.state == state:
                    raise Refused(refuse("carry.unrecorded-card"))
            elif not (self._calendar.is_interrupted(state) and self._answer(origin)):
                return

    def _answer(self, origin: AnyEntry) -> bool:
        """Choose as the other timeline did, or else take the first move and report that."""
        question, rules = self._calendar.question(self.state), self._timeline.game.rules
        given = self._answers.get(question, [])
        if not given and question == self._still_open:
            return False
        for entry in sorted(given, key=lambda one: one.position < origin.position):
            if rules.check(self.state, entry.command) is None:
                self.add(entry.command, entry)
                return True
        self.add(next(rules.moves(self.state)).command)
        self.leave_out(origin, "carry.new-choice")
        return True

    def owes_a_draw(self, state: Any) -> bool:
        return bool(state.agenda) and not self._timeline.game.rules.pause(state, state.agenda[0])

    def _waits_at_a_seal(self) -> bool:
        frame = self._draft.reached()
        return (
            self.owes_a_draw(frame.state) and self._timeline.offer(frame).waiting_for == "spoilers"
        )

    def require_no_seal(self) -> None:
        if self._waits_at_a_seal():
            raise Refused(refuse(SEALED))
