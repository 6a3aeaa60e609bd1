"""Making a timeline go on as another did, as when the evening was played on the wrong one."""

from collections.abc import Mapping
from itertools import islice, takewhile

from msgspec.structs import replace

from domain.core.commands import Adopt, Amend
from domain.core.decide import Decision
from domain.core.entry import AnyEntry
from domain.core.game import AnyGame
from domain.core.words import Refused, refuse
from ledger import luck
from ledger.amend import reaches_a_finished_game
from ledger.drafts import Draft, Writer, Written
from ledger.history import History, parting
from ledger.limits import MOST_ADOPTED
from ledger.receipts import Adoption
from ledger.record import owner
from ledger.replay import OnConflict, Replay
from ledger.timeline import Timeline


def adopt(
    timeline: Timeline,
    source: Timeline,
    writer: Writer,
    *,
    across_games: bool = False,
    on_conflict: OnConflict = "refuse",
) -> Written:
    """Go back to where the two part, and repeat what the source did since, card for card."""

    def plan(draft: Draft) -> None:
        timeline.seats(writer.seats).require_every_seat()
        ours, theirs, name = timeline.history, source.history, source.line.name
        parted_at = parting(ours, ours.position, theirs, theirs.position)
        adopted = list(islice(theirs.commands_from(parted_at + 1), MOST_ADOPTED + 1))
        # The source may have inherited some of them from a timeline with another `chance`.
        lines = [source.line, *(owner(theirs.lineage, entry.position) for entry in adopted)]
        if any(line.chance != timeline.line.chance for line in lines):
            raise Refused(refuse("adopt.other-chance", name=name))
        if len(adopted) > MOST_ADOPTED:
            raise Refused(refuse("adopt.too-long", most=MOST_ADOPTED))
        amendments = _amendments(theirs, parted_at, adopted)
        # Entries that an earlier adoption has already copied stay where they are.
        same = list(
            takewhile(_alike, zip(ours.commands_from(parted_at + 1), adopted, strict=False))
        )
        if same:
            parted_at, adopted = same[-1][0].position, adopted[len(same) :]
        base = timeline.frame(parted_at)
        if not adopted and base.played == timeline.head.played:
            raise Refused(refuse("adopt.nothing-differs", name=name))
        if not across_games and reaches_a_finished_game(
            timeline.head, ours.commands_from(parted_at + 1)
        ):
            raise Refused(refuse("adopt.finished-game", at=parted_at))
        seals = _new_seals(timeline, adopted)
        if not all(map(timeline.may_open, seals)):
            raise Refused(refuse("adopt.spoilers", name=name))

        seen = base.revealed != timeline.head.revealed
        draft.jump(Adopt(name, parted_at, theirs.position, seen), base, writer.note)
        scratched = timeline.scratched() if timeline.shows_only_printed else None
        doubtful = [_doubtful_boxes(timeline.game, entry, scratched) for entry in adopted]
        copied = next((index for index, boxes in enumerate(doubtful) if boxes), len(adopted))
        for entry in adopted[:copied]:
            for amendment in amendments.get(entry.position, ()):
                draft.copy_marker(amendment)
            _copy(draft, entry)
        replay = Replay(timeline, draft, adopted)
        replay.repeat_from(copied, on_conflict)
        boxes = len(set().union(*doubtful) - set(scratched or ()))
        draft.adoption = Adoption(
            parted_at,
            entries=len(adopted),
            seals=len(seals) + boxes,
            boxes=boxes,
            changed=tuple(replay.changed),
            skipped=tuple(replay.skipped),
            stopped_at=replay.stopped_at,
            unfinished=draft.unfinished,
        )

    return timeline.write(writer, plan)


def _alike(pair: tuple[AnyEntry, AnyEntry]) -> bool:
    ours, theirs = pair
    is_repeat = (ours.first_played or ours.time) == (theirs.first_played or theirs.time)
    return is_repeat and (ours.command, ours.events) == (theirs.command, theirs.events)


def _amendments(history: History, after: int, adopted: list[AnyEntry]) -> dict[int, list[AnyEntry]]:
    """For each entry, the amendments that made it what it is, oldest first.

    An amendment's first entry says who made it and why, and the changed move follows it. A later
    amendment that reaches further back repeats that move, which then names it as its `origin`.
    """
    stored = {
        one.position: one for one in history.entries([range(after + 1, history.position + 1)])
    }
    found: dict[int, list[AnyEntry]] = {}
    for entry in adopted:
        version: AnyEntry | None = entry
        while version and version.write:
            before = stored.get(version.position - 1)
            while before and isinstance(before.command, Amend) and before.write == version.write:
                found.setdefault(entry.position, []).insert(0, before)
                before = stored.get(before.position - 1)
            opening = stored.get(version.write.first)
            is_amended = opening and isinstance(opening.command, Amend)
            version = stored.get(version.origin or 0) if is_amended else None
    return found


def _doubtful_boxes(
    game: AnyGame, entry: AnyEntry, scratched: Mapping[str, str] | None
) -> set[str]:
    """The boxes whose faces in an entry must be the printed ones, and are not known to be."""
    if scratched is None:
        return set()
    boxes = (one for one in entry.outcomes if game.is_scratch_box(one.source))
    return {box.source for box in boxes if scratched.get(box.source) != box.value}


def _new_seals(timeline: Timeline, entries: list[AnyEntry]) -> set[str]:
    seals = {timeline.game.seal(event) for entry in entries for event in entry.events}
    opened = luck.revealed_on(timeline.campaign, timeline.line.name).seals
    return {seal for seal in seals if seal and seal not in opened}


def _copy(draft: Draft, entry: AnyEntry) -> None:
    """It starts from the same state, so its events still hold and no rule is run again."""
    state = draft.reached().state
    for event in entry.events:
        state = event.evolve(state)
    outcomes = (
        replace(one, how="recorded") if one.how == "dealt" else one for one in entry.outcomes
    )
    draft.add(Decision(entry.command, entry.events, tuple(outcomes), state), entry.note, entry)
