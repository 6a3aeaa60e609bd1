"""Playing on a timeline: commands, undo and redo."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, Literal

from msgspec import UNSET

from domain.core.chance import Chance, Dealer, Drawn, Outcome, dealer, without_printed
from domain.core.commands import Peek, Redo, Report, Resume, Undo
from domain.core.decide import Decision, Offer, decide, offer
from domain.core.frame import AnyFrame
from domain.core.values import Command
from domain.core.words import Refusal, Refused, refuse
from ledger import luck
from ledger.codec import link
from ledger.drafts import Draft, Writer, Written
from ledger.errors import Conflict, Stale
from ledger.history import parting, stream_of
from ledger.limits import TRIES
from ledger.memory import cached_attribute
from ledger.receipts import Receipt, once, receipt_rows
from ledger.record import MAIN, TimelineRecord
from ledger.seats import Seats
from ledger.storage import Row
from ledger.stored import StoredCampaign


class RefusedAfterPeek(Refused):
    """A write was refused after it had drawn, so the timeline has a new `head` that says so."""

    def __init__(self, refusal: Refusal, head: AnyFrame) -> None:
        super().__init__(refusal)
        self.head = head


class Timeline:
    """A timeline as it stood when it was opened. Each request opens its own."""

    def __init__(
        self, campaign: StoredCampaign, line: TimelineRecord, position: int, row: bytes
    ) -> None:
        self.campaign, self.line, self.game = campaign, line, campaign.game
        self.history = campaign.history(line.name, position)
        self._stream, self.row = stream_of(campaign.id, line.name), row

    @cached_attribute
    def head(self) -> AnyFrame:
        heads = self.campaign.memory.heads
        known = heads.get(self._stream)
        if known and self.row and known.hash == link(self.row).hash:
            return known
        return heads.put(self._stream, self.history.frame(self.history.position, self.row))

    def frame(self, at: int | None = None) -> AnyFrame:
        if at is None or at == self.history.position:
            return self.head
        return self.history.frame(at, self.history.row(at))

    def sibling(self, name: str) -> "Timeline":
        """Another timeline of the same campaign."""
        return Timeline(self.campaign, self.campaign.line(name), *self.campaign.tip(name))

    def seats(self, ids: Sequence[str]) -> Seats:
        return Seats(self.game, self.line.name, ids)

    def offer(self, frame: AnyFrame) -> Offer[Any]:
        seals = Chance(may_open=self.may_open)
        return offer(self.game, self.campaign.pack, frame.state, self.line.chance, seals)

    @property
    def _may_spoil(self) -> bool:
        return self.line.name == MAIN or self.line.allow_spoilers

    def may_open(self, seal: str) -> bool:
        return self._may_spoil or seal in luck.revealed_on(self.campaign, MAIN).seals

    def is_known(self, seal: str) -> bool:
        shown = (luck.revealed_on(self.campaign, name) for name in (MAIN, self.line.name))
        return any(seal in one.seals for one in shown)

    def scratched(self) -> Mapping[str, str]:
        """The face of each box that `main` has ever scratched, among its other outcomes."""
        return luck.revealed_on(self.campaign, MAIN).latest

    @cached_attribute
    def _dealer(self) -> Dealer:
        deal = dealer(bytes.fromhex(self.campaign.record.seed), self.line.name)
        return deal if self._may_spoil else without_printed(deal, self.scratched)

    @property
    def shows_only_printed(self) -> bool:
        """Whether a scratch box shows what the pack has there, whatever was recorded of it."""
        return self.line.name == MAIN and self.line.chance == "dealt"

    def chance(
        self, draft: Draft, *, deals: bool = True, kept: Sequence[Outcome] | None = None
    ) -> Chance:
        """The luck of a draft's next command; for a repeated one, with the outcomes `kept`."""
        dealt, head, frame = self.line.chance == "dealt" and deals, self.head, draft.reached()

        def reserved(game: str) -> Drawn:
            if kept is None or not dealt:
                return {}
            return luck.drawn_in(self.history, head.position, game)

        return Chance(
            deal=self._dealer if dealt else None,
            game=frame.moment.game,
            drawn=frame.drawn,
            kept=kept or (),
            reserved=reserved,
            script=lambda game: luck.script(self.campaign, self.line, head, game) if dealt else {},
            may_open=self.may_open,
            is_known=self.is_known,
            scratched=self.scratched if self.shows_only_printed else None,
            dry_run=draft.dry_run,
        )

    def decide(
        self, draft: Draft, command: Command, chance: Chance, *, any_copy: bool = False
    ) -> Decision[Any]:
        """Decide a command at the end of a draft, and count it there if it met anything unseen."""
        draft.require_room()
        state = draft.reached().state
        try:
            return decide(self.game, self.campaign.pack, state, command, chance, any_copy=any_copy)
        finally:
            if chance.unseen:
                draft.unseen_count += 1

    def label_after(self, frame: AnyFrame, command: Command) -> str | None:
        """The game that is on after a command. It is tried with no luck and no seals."""
        blind = Chance(may_open=lambda seal: False)
        try:
            state = decide(self.game, self.campaign.pack, frame.state, command, blind).state
        except Refused:
            state = frame.state
        return self.game.moment(state).game

    def play(self, command: Command | Callable[[], Command], writer: Writer) -> Written:
        """Decide a command and write its entry.

        Pass a function to look the command up only after the checks of the key and of `If-Match`.
        """

        def plan(draft: Draft) -> None:
            self._play(draft, command if isinstance(command, Command) else command(), writer)

        return self.write(writer, plan)

    def play_many(
        self, next_command: Callable[[AnyFrame], Command | None], writer: Writer
    ) -> Written:
        """An ordinary entry for each command, all or none. A refusal has the `index` to blame."""

        def plan(draft: Draft) -> None:
            for index in count():
                if draft.unfinished or (command := next_command(draft.reached())) is None:
                    return
                try:
                    self._play(draft, command, writer)
                except Refused as refused:
                    raise with_location(refused, index=index) from None

        return self.write(writer, plan)

    def _play(self, draft: Draft, command: Command, writer: Writer) -> None:
        self.seats(writer.seats).require(draft.reached().state, command)
        if isinstance(command, Report) and self.line.chance == "dealt":
            raise Refused(refuse("report.dealt"))
        try:
            decision = self.decide(draft, command, self.chance(draft))
        except Refused:
            # A dry run has stopped at a seal, so the reported cards that are left are no error.
            if draft.unfinished:
                return
            raise
        if isinstance(command, Resume) and not decision.events:
            waiting_for = self.offer(draft.reached()).waiting_for
            if waiting_for == "spoilers":
                raise Refused(refuse("resume.spoilers"))
            if waiting_for == "report":
                raise Refused(refuse("resume.nothing-waits"))
        draft.add(decision, writer.note)

    def undo(
        self,
        writer: Writer,
        scope: Literal["write", "turn", "game"] = "write",
        to: int | None = None,
    ) -> Written:
        def plan(draft: Draft) -> None:
            head = self.head
            if to is not None and not 1 <= to < head.position:
                raise Refused(refuse("undo.not-in-the-past", to=to, head=head.position))
            if (target := to or _undo_target(head, scope)) is None:
                raise Refused(refuse("undo.nothing-left"))
            base = self._jump_target(target, writer)
            undone = to and not any(to in span for span in self.history.effective(head.position))
            undo = Undo(seen=base.revealed != head.revealed, restores=True if undone else UNSET)
            draft.jump(undo, base, writer.note)

        return self.write(writer, plan)

    def redo(self, writer: Writer) -> Written:
        def plan(draft: Draft) -> None:
            if self.head.redo_to is None:
                raise Refused(refuse("redo.nothing-undone"))
            base = self._jump_target(self.head.redo_to, writer)
            draft.jump(Redo(seen=base.revealed != self.head.revealed), base, writer.note)

        return self.write(writer, plan)

    def _jump_target(self, position: int, writer: Writer) -> AnyFrame:
        if (seats := self.seats(writer.seats)).are_guarded:
            history, head = self.history, self.head.position
            shared = parting(history, head, history, position)
            for end in (head, position):
                seats.require_to_change(history.between(shared + 1, end))
        return self.frame(position)

    def write(self, writer: Writer, plan: Callable[[Draft], None]) -> Written:
        """Append what `plan` drafts, in one transaction, unless another write got there first."""
        key = None if writer.dry_run else writer.key
        return once(self.campaign.store, key, lambda: self._write(writer, plan), self._written)

    def _write(self, writer: Writer, plan: Callable[[Draft], None]) -> Written:
        campaign, head = self.campaign, self.head
        writer.require_head(head)
        campaign.require_open()
        if self.line.archived:
            raise Refused(refuse("timeline.archived"))
        draft = Draft(self.game, head, writer)
        try:
            plan(draft)
            rows, frames = draft.finish(self._stream)
        except Refused as refused:
            if draft.unseen_count and not writer.dry_run:
                raise RefusedAfterPeek(refused.refusal, self._note_peek(writer.actor)) from None
            raise
        except Exception:
            # Any failure after a draw can give the card away, not only a refusal.
            if draft.unseen_count and not writer.dry_run:
                self._note_peek(writer.actor)
            raise
        reached = frames[-1] if frames else head
        receipt = Receipt(
            first=head.position + 1,
            last=reached.position,
            amendment=draft.amendment,
            adoption=draft.adoption,
            carry=draft.carry,
        )
        if rows and not writer.dry_run:
            try:
                self._append(rows + receipt_rows(writer.key, receipt), frames)
            except Conflict:
                # The time that a batch took can give away what it drew.
                if draft.unseen_count and len(draft.passages) > 1:
                    self._note_peek(writer.actor)
                if writer.if_match is None:
                    raise
                raise Stale("stale.head", position=campaign.tip(self.line.name)[0]) from None
        return Written.of(receipt, [row.state for row in rows], reached, draft.unfinished)

    def _append(self, rows: list[Row], frames: list[AnyFrame]) -> None:
        memory, head = self.campaign.memory, self.head
        self.campaign.store.append(rows)
        memory.frames.put(head.hash, head)
        memory.heads.put(self._stream, frames[-1])
        self.history.save_snapshots(frames)

    def _note_peek(self, actor: str | None) -> AnyFrame:
        """Add an entry that says who looked. It fits any head, so a lost race is tried again."""
        for _ in range(TRIES):
            newest = self.sibling(self.line.name)
            draft = Draft(self.game, newest.head, Writer(actor))
            draft.jump(Peek(), newest.head)
            rows, frames = draft.finish(self._stream)
            with suppress(Conflict):
                newest._append(rows, frames)
                return frames[-1]
        raise Conflict("conflict.race")

    def _written(self, receipt: Receipt) -> Written:
        history = self.campaign.history(self.line.name, receipt.last)
        rows = list(history.rows(receipt.first, receipt.last))
        return Written.of(receipt, rows, history.frame(receipt.last, rows[-1]))


def with_location(refused: Refused, **place: int) -> Refused:
    """The same refusal, with the `index` or `entry` of the command that was refused."""
    return Refused(Refusal(refused.refusal.key, {**refused.refusal.args, **place}))


def _undo_target(head: AnyFrame, scope: Literal["write", "turn", "game"]) -> int | None:
    """The start of this turn or game, or of the one before if nothing has happened since."""
    if scope == "write":
        return head.undo_to
    starts = [played.before for played in head.games]
    if scope == "turn":
        starts += [start for played in head.games for start in played.turns]
    return max((start for start in starts if start < head.played), default=None)
