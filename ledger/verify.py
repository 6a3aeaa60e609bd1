"""Checking a campaign: the chain, the fold and each state. The rules are never run again."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from typing import NamedTuple

import msgspec

from domain.core.commands import JUMPS, Branch, Create
from domain.core.entry import AnyEntry, hash_of
from domain.core.frame import AnyFrame, advance, origin
from domain.core.game import AnyGame, InvalidState
from domain.core.words import Message, WordedError, say
from ledger.campaign import Campaign
from ledger.codec import codec, link
from ledger.errors import Unreadable
from ledger.history import stream_of
from ledger.record import Record, TimelineRecord, lineage, owner, parents_first

Rows = Callable[[TimelineRecord], Iterator[bytes]]


class Flaw(WordedError):
    """The first entry that does not hold."""

    def __init__(self, timeline: str, position: int, cause: Message) -> None:
        super().__init__(say("flaw.at", timeline=timeline, position=position, cause=cause))
        self.timeline, self.position, self.cause = timeline, position, cause


class Head(NamedTuple):
    position: int
    hash: str


def ends_of(campaign: Campaign) -> dict[str, int]:
    """The newest position that each timeline has a row for."""
    streams = {name: stream_of(campaign.id, name) for name in campaign.record.lines}
    return {name: campaign.store.tips("", stream)[1] for name, stream in streams.items()}


def verify_campaign(campaign: Campaign, tick: Callable[[], None] = lambda: None) -> dict[str, Head]:
    """Check what the database holds, trusting no cache and no snapshot. Raises `Flaw`."""
    record, store, ends = campaign.record, campaign.store, ends_of(campaign)

    def rows(line: TimelineRecord) -> Iterator[bytes]:
        return store.scan(stream_of(campaign.id, line.name), line.at + 1, ends[line.name])

    return verify(campaign.game, record, campaign.pack_bytes(), rows, tick)


def verify(
    game: AnyGame, record: Record, pack: bytes | None, rows: Rows, tick: Callable[[], None]
) -> dict[str, Head]:
    """Each timeline's head, or `Flaw`. Without the pack, the commitments go unchecked.

    A first pass counts the positions that entries jump back to, so that the second holds just
    those frames, and only until their last use.
    """
    lines = parents_first(record)
    wanted = Counter(key for line in lines for key in _jump_targets(record, line, rows(line)))
    held: dict[tuple[str, int], AnyFrame] = {}
    heads = {}
    for line in lines:
        ancestry, last = lineage(record, line.name), None
        for position, row in enumerate(rows(line), line.at + 1):
            try:
                entry = _read(game, row, position)
                before = last or _release(game, held, wanted, ancestry, line.at)
                if entry.base == before.position:
                    base = before
                else:
                    base = _release(game, held, wanted, ancestry, entry.base)
                _check_place(entry, ancestry, before)
                if isinstance(entry.command, Create):
                    _check_commitments(entry.command, record, pack)
                last = _folded(game, base, entry)
            except _Wrong as wrong:
                raise Flaw(line.name, position, wrong.message) from None
            if (line.name, position) in wanted:
                held[line.name, position] = last
            tick()
        children = [one.head for one in lines if one.parent == line.name]
        if last is None or last.position < max(children, default=0):
            raise Flaw(line.name, last.position + 1 if last else line.at + 1, say("flaw.missing"))
        heads[line.name] = Head(last.position, last.hash)
    return heads


class _Wrong(WordedError):
    """What is wrong with an entry. `verify` adds where it stands."""


def _jump_targets(
    record: Record, line: TimelineRecord, rows: Iterator[bytes]
) -> Iterator[tuple[str, int]]:
    ancestry = lineage(record, line.name)
    if line.at:
        yield owner(ancestry, line.at).name, line.at
    for position, row in enumerate(rows, line.at + 1):
        try:
            base = link(row).base
        except Unreadable:
            return  # the second pass stops here and says why
        if base > 0 and base != position - 1:
            yield owner(ancestry, base).name, base


def _release(
    game: AnyGame,
    held: dict[tuple[str, int], AnyFrame],
    wanted: Counter[tuple[str, int]],
    ancestry: list[TimelineRecord],
    position: int,
) -> AnyFrame:
    if position == 0:
        return origin(game)
    key = (owner(ancestry, position).name, position)
    if key not in held:
        raise _Wrong(say("flaw.base"))
    wanted[key] -= 1
    if wanted[key]:
        return held[key]
    del wanted[key]
    return held.pop(key)


def _read(game: AnyGame, row: bytes, position: int) -> AnyEntry:
    try:
        entry = codec(game).entry(row)
    except Unreadable as unreadable:
        raise _Wrong(unreadable.message) from None
    if entry.position != position:
        raise _Wrong(say("flaw.position", found=entry.position))
    if hash_of(row) != entry.hash:
        raise _Wrong(say("flaw.hash"))
    if not 0 <= entry.base < position:
        raise _Wrong(say("flaw.base"))
    return entry


def _check_place(entry: AnyEntry, ancestry: list[TimelineRecord], before: AnyFrame) -> None:
    """The entry follows the one before, and is of a kind that can stand where it does."""
    command, position, line = entry.command, entry.position, ancestry[0]
    if entry.previous != (before.hash or None):
        raise _Wrong(say("flaw.chain"))
    opens, jumps = position == line.at + 1, isinstance(command, JUMPS)
    if isinstance(command, Create):
        fits = position == 1 and command.chance == line.chance
    elif isinstance(command, Branch):
        # Its parent may have had another name on the copy that made it.
        settings = (command.at, command.head, command.chance, command.luck)
        fits = opens and settings == (line.at, line.head, line.chance, line.luck)
    else:
        # A timeline that a merge split off goes on as the one that it parts from was played.
        fits = entry.base > 0 and (not opens or line.chance == owner(ancestry, line.at).chance)
    if entry.base != position - 1 and (isinstance(command, Branch) or not jumps):
        fits = False
    if (
        entry.write is not msgspec.UNSET
        and not 1 < entry.write.first <= position <= entry.write.last
    ):
        fits = False
    if not fits or (jumps and (entry.events or entry.outcomes)):
        raise _Wrong(say("flaw.base"))


def _check_commitments(create: Create, record: Record, pack: bytes | None) -> None:
    promised: Mapping[str, object] = {"game": create.game, "pack": create.pack_hash}
    found = {"game": record.game, "pack": record.pack_hash}
    if pack is not None:
        promised = {**promised, "contents": create.pack_hash, "seed": create.seed_hash}
        seed_hash = sha256(bytes.fromhex(record.seed)).hexdigest()
        found |= {"contents": sha256(pack).hexdigest(), "seed": seed_hash}
    if promised != found:
        raise _Wrong(say("flaw.commitment"))


def _folded(game: AnyGame, base: AnyFrame, entry: AnyEntry) -> AnyFrame:
    try:
        frame = advance(game, base, entry)
        if entry.events:
            game.validate(frame.state)
    except InvalidState as invalid:
        raise _Wrong(say("flaw.invalid", what=str(invalid))) from None
    except (LookupError, ValueError, TypeError, AttributeError, AssertionError):
        raise _Wrong(say("flaw.fold")) from None
    return frame
