"""What the database holds of a campaign, for reading."""

from functools import reduce
from typing import Any

import msgspec

from domain.core.game import AnyGame
from domain.core.words import Refused, refuse
from ledger.errors import NotFound, Unreadable
from ledger.history import History, stream_of
from ledger.memory import Memory, cached_attribute
from ledger.record import Record, TimelineRecord, changed, decode_change, lineage
from ledger.storage import Store


def pack_stream(campaign: str) -> str:
    return f"{campaign}/pack"


def read_record(store: Store, memory: Memory, id: str, version: int) -> Record:
    """A campaign's record at a version, reading only the changes that memory lacks."""
    if not version:
        raise NotFound("missing.campaign")
    known = memory.records.get(id)
    if known and known.version == version:
        return known
    start = known if known and known.version < version else None
    try:
        changes = map(decode_change, store.read(id, start.version + 1 if start else 1, version))
        record = reduce(changed, changes, start)
    except msgspec.DecodeError as error:
        raise Unreadable("stored.damaged", cause=str(error)[:200]) from None
    if record is None:
        raise NotFound("missing.campaign")
    return record if known and known.version > version else memory.records.put(id, record)


class StoredCampaign:
    """A campaign as it stood when it was opened. Each request opens its own."""

    def __init__(
        self, store: Store, memory: Memory, game: AnyGame, id: str, record: Record
    ) -> None:
        self.store, self.memory, self.game, self.id, self.record = store, memory, game, id, record
        self.tips: dict[str, tuple[int, bytes]] = {}
        """A timeline's newest position and row, where they were read together with the record."""

    @cached_attribute
    def pack(self) -> Any:
        """The pack that the campaign began with."""

        def decode() -> Any:
            return msgspec.json.decode(self.pack_bytes(), type=self.game.pack_type)

        return self.memory.packs.recall(self.record.pack_hash, decode)

    def pack_bytes(self) -> bytes:
        return b"".join(self.store.read(pack_stream(self.id), 1, 1))

    def history(self, name: str, position: int) -> History:
        return History(
            self.store, self.memory, self.game, self.id, lineage(self.record, name), position
        )

    def line(self, name: str) -> TimelineRecord:
        if name not in self.record.lines:
            raise NotFound("missing.timeline", name=name[:100], known=list(self.record.lines))
        return self.record.lines[name]

    def tip(self, name: str) -> tuple[int, bytes]:
        """A timeline's newest position, and the row there."""
        self.line(name)
        known = self.tips.pop(name, None)
        position, row = known or self.store.tips("", stream_of(self.id, name))[1:]
        if not position:
            others = [one for one in self.record.lines if one != name]
            raise NotFound("missing.timeline", name=name, known=others)
        return position, row

    def require_open(self) -> None:
        if self.record.archived:
            raise Refused(refuse("campaign.archived"))
