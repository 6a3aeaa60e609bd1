"""Changing a command in the past, and keeping what followed."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, Literal, NamedTuple

from domain.core.commands import Amend, Create, Report
from domain.core.entry import AnyEntry
from domain.core.frame import AnyFrame
from domain.core.values import Command
from domain.core.words import Refused, refuse
from ledger.carry import Carrier, CarryOptions
from ledger.drafts import Draft, Writer, Written
from ledger.limits import MOST_AMENDED
from ledger.receipts import Amendment, Carrying
from ledger.record import MAIN
from ledger.replay import OnConflict, Replay
from ledger.timeline import Timeline


class CommandChange(NamedTuple):
    """Replace or remove the command of entry `at`, or insert one before it."""

    at: int
    kind: Literal["replace", "insert", "remove"]
    command: Command | None = None
    on_conflict: OnConflict = "refuse"
    across_games: bool = False
    carry: CarryOptions | None = None
    """How to carry the later games. Without it, they must fit move for move."""


def amend(
    timeline: Timeline,
    change: CommandChange,
    writer: Writer,
    spell_out: Callable[[Any, Command], Command] = lambda state, command: command,
) -> Written:
    """`spell_out` reads the new command's shorthand, in the state where that command lands."""

    def plan(draft: Draft) -> None:
        entries = _entries_to_repeat(timeline, change)
        base = timeline.frame(entries[0].base)
        seats = timeline.seats(writer.seats)
        seats.require_to_change(timeline.history.passages(entries))
        if change.carry:
            seats.require_every_seat()
        command = spell_out(base.state, change.command) if change.command else None
        if command:
            seats.require(base.state, command)
        seen = base.revealed != timeline.head.revealed
        draft.jump(Amend(change.at, change.kind, seen), base, writer.note)
        replay = Replay(timeline, draft, entries)
        if isinstance(change.command, Report) and not replay.at_table(entries[0]):
            raise Refused(refuse("report.dealt"))
        try:
            if command is None:
                replay.remove_first()
            elif change.kind == "insert":
                replay.insert_first(command)
            else:
                replay.replace_first(command)
        except Refused:
            if not draft.unfinished:
                raise
        first = 0 if change.kind == "insert" else 1
        if change.carry:
            stopped_at = _carry_the_rest(timeline, draft, replay, change, entries[first:])
        else:
            replay.repeat_from(first, change.on_conflict)
            stopped_at = replay.stopped_at
        if seats.are_guarded:
            # The change may have moved a repeated command into another seat's turn.
            for passage in draft.passages[1:]:
                seats.require(passage.before.state, passage.entry.command)
        draft.amendment = Amendment(
            tuple(replay.changed), tuple(replay.skipped), stopped_at, draft.unfinished
        )

    return timeline.write(writer, plan)


def _carry_the_rest(
    timeline: Timeline, draft: Draft, replay: Replay, change: CommandChange, rest: list[AnyEntry]
) -> int | None:
    """Amend the game that is changed as far as it fits, and carry on from there.

    Gives the position of the first entry that was not dealt with.
    """
    assert change.carry is not None

    def is_decided() -> bool:
        frame = draft.reached()
        return not frame.games or frame.games[-1].verdict is not None

    on_conflict: OnConflict = "skip" if change.on_conflict == "skip" else "stop"
    replay.repeat_from(0 if change.kind == "insert" else 1, on_conflict, until=is_decided)
    position = replay.stopped_at or (rest[-1].position if rest else change.at) + 1
    has_conflict = replay.stopped_at and not is_decided()
    if draft.unfinished or (has_conflict and change.on_conflict == "stop"):
        draft.carry = Carrying((), (), draft.unfinished)
        return replay.stopped_at
    if has_conflict:
        replay.skipped.pop()  # The carry says what became of it.
    carrier = Carrier(timeline, draft, timeline, change.carry)
    draft.carry = carrier.carry_from(position)
    return carrier.stopped_at


def _entries_to_repeat(timeline: Timeline, change: CommandChange) -> list[AnyEntry]:
    """The commands of the effective history from the one that is changed to the newest.

    If the later games are to be carried, only those of its own game.
    """
    at = change.at
    entries = list(islice(timeline.history.commands_from(at), MOST_AMENDED + 2))
    if not entries or entries[0].position != at or isinstance(entries[0].command, Create):
        raise Refused(refuse("amend.not-a-command", at=at))
    guarded = timeline.line.name == MAIN and not change.across_games
    if guarded and reaches_a_finished_game(timeline.head, entries):
        raise Refused(refuse("amend.finished-game", at=at))
    if change.carry:
        entries = [entry for entry in entries if entry.moment.game == entries[0].moment.game]
    if len(entries) > MOST_AMENDED + 1:
        raise Refused(refuse("amend.too-long", most=MOST_AMENDED))
    return entries


def reaches_a_finished_game(head: AnyFrame, entries: Iterable[AnyEntry]) -> bool:
    finished = {played.game for played in head.games if played.verdict}
    return any(entry.moment.game in finished for entry in entries)
