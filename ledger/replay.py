"""Deciding recorded commands again, each with the cards and rolls that it really had.

Amendments, adoptions and carries all do this. A dry run takes the very same steps as a real one,
until either comes to something that nobody has seen.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from typing import Literal, TypeAlias

from domain.core.chance import Outcome
from domain.core.commands import Report, Resume
from domain.core.entry import AnyEntry
from domain.core.values import Command
from domain.core.words import Refused, refuse
from ledger.drafts import Draft
from ledger.receipts import Misfit
from ledger.timeline import Timeline, with_location

OnConflict: TypeAlias = Literal["refuse", "stop", "skip"]


class Replay:
    """Adds a run of entries to a draft, and notes what became of each."""

    def __init__(
        self,
        timeline: Timeline,
        draft: Draft,
        entries: Sequence[AnyEntry],
        *,
        deals: bool = True,
        same_game: bool = True,
    ) -> None:
        """Unless it `deals`, a draw that has no recorded outcome waits.

        `same_game` checks each entry's game label. A carry turns it off, and matches games itself.
        """
        self._timeline, self._draft, self._entries = timeline, draft, entries
        self._deals, self._same_game = deals, same_game
        reports = (entry.position for entry in entries if isinstance(entry.command, Report))
        self._last_report = max(reports, default=0)
        self._kept: list[Outcome] = []
        self._kept_for: str | None = None
        self._taken = 0
        self.changed: list[int] = []
        self.skipped: list[Misfit] = []
        self.stopped_at: int | None = None

    def at_table(self, entry: AnyEntry) -> bool:
        """Whether the table reported its draws, as it may have in a branch's inherited part."""
        return entry.position <= self._last_report or self._timeline.line.chance == "reported"

    def insert_first(self, command: Command) -> None:
        self._add(command, self._entries[0])

    def replace_first(self, command: Command) -> None:
        self._in_place_of(0, command)

    def remove_first(self) -> None:
        """A later draw that has no outcome of its own gets the removed entry's."""
        self._take(self._entries[:1])

    def repeat_from(
        self, first: int, on_conflict: OnConflict, until: Callable[[], bool] = lambda: False
    ) -> None:
        for index in range(first, len(self._entries)):
            entry = self._entries[index]
            self.stopped_at = entry.position
            if self._draft.unfinished or until():
                return
            try:
                self._in_place_of(index, entry.command)
            except Refused as refused:
                if self._draft.unfinished:
                    return
                self.skipped.append(Misfit(entry.position, refused.refusal.key))
                # Passing a gap that is no longer there decides nothing, so it is no conflict.
                if isinstance(entry.command, Resume) or on_conflict == "skip":
                    continue
                if on_conflict == "stop":
                    return
                raise with_location(refused, entry=entry.position) from None
        self.stopped_at = None

    def _in_place_of(self, index: int, command: Command) -> None:
        entry, later = self._entries[index], islice(self._entries, index + 1, None)
        # Also take the draws of the `resume` entries that follow: their pauses may be gone now.
        self._take([entry, *takewhile(lambda one: isinstance(one.command, Resume), later)])
        try:
            with self._draft.attempt():
                self._add(command, entry, repeats=True)
        except Refused:
            if isinstance(command, Resume | Report) or not self._passes_new_gap(command, entry):
                raise

    def _take(self, entries: Sequence[AnyEntry]) -> None:
        """Keep their outcomes to serve again, each only once. A report brings its own."""
        if self._kept_for != (game := entries[0].moment.game):
            self._kept, self._kept_for = [], game
        new = [entry for entry in entries if entry.position > self._taken]
        self._taken = max(self._taken, entries[-1].position)
        self._kept[:0] = [one for entry in new for one in entry.outcomes if one.how != "reported"]

    def _passes_new_gap(self, command: Command, entry: AnyEntry) -> bool:
        """Pass a gap that the change has opened, if the command then fits. Nobody cut in there."""
        kept = self._kept
        with suppress(Refused), self._draft.attempt():
            self._add(Resume(through=True), entry)
            if not self._draft.unfinished:
                self._add(command, entry, repeats=True)
                return True
        self._kept = kept
        return False

    def _add(self, command: Command, entry: AnyEntry, *, repeats: bool = False) -> None:
        """Decide a command where an entry stood, and note it as a repeat of that entry or not."""
        timeline, draft = self._timeline, self._draft
        if repeats and self._same_game and command == entry.command:
            self._require_its_game(entry)
        deals = self._deals and not self.at_table(entry)
        chance = timeline.chance(draft, deals=deals, kept=self._kept)
        decision = timeline.decide(draft, command, chance, any_copy=True)
        # A note is about the move that was made, so a move that replaces it has none.
        note = entry.note if repeats and decision.command == entry.command else None
        draft.add(decision, note, entry if repeats else None)
        self._kept = chance.kept
        if repeats and decision.events != entry.events:
            self.changed.append(entry.position)

    def _require_its_game(self, entry: AnyEntry) -> None:
        """An entry is never repeated in a game with another label."""
        frame = self._draft.reached()
        label = frame.moment.game
        if label is None or self._timeline.game.verdict(frame.state):
            label = self._timeline.label_after(frame, entry.command)
        if label != entry.moment.game:
            raise Refused(refuse("amend.other-game"))
