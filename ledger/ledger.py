"""The ledger: every campaign in one database."""

import logging
import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, Self

import msgspec

from domain.core.chance import Chance, Mode
from domain.core.commands import Create
from domain.core.decide import decide
from domain.core.frame import origin
from domain.core.game import AnyGame
from domain.core.values import canonical, tag
from domain.core.words import Refused, refuse
from ledger.campaign import Campaign
from ledger.drafts import Draft, Writer, now
from ledger.errors import Conflict, NotFound, Unreadable
from ledger.history import stream_of
from ledger.memory import Memory
from ledger.receipts import Key, Receipt, once, receipt_rows
from ledger.record import MAIN, Founded, Record, TimelineRecord
from ledger.shelf import Shelf
from ledger.storage import Row, Store, open_store
from ledger.storage.store import TOKEN
from ledger.stored import pack_stream, read_record

_CAMPAIGN_ID = re.compile(r"[0-9a-f]{16}")
TIMELINE_NAME = r"[a-z0-9][a-z0-9-]{0,39}"
_TIMELINE_NAME = re.compile(TIMELINE_NAME)


class NewCampaign(NamedTuple):
    name: str
    game: str
    chance: Mode = "dealt"
    pack: str | None = None
    seed: str | None = None


def new_id() -> str:
    return secrets.token_hex(8)


def founding_rows(id: str, record: Record, pack: bytes) -> list[Row]:
    founded = Founded(record)
    return [Row(id, 1, tag(founded), canonical(founded)), Row(pack_stream(id), 1, "pack", pack)]


def warn_unreadable(campaign: str, error: Unreadable) -> None:
    logging.getLogger("playledger").warning(
        "campaign %s cannot be read: %s", campaign, error.message.args
    )


class Ledger:
    def __init__(self, store: Store, games: Mapping[str, AnyGame]) -> None:
        self.store, self.games = store, games
        self.memory = Memory()
        self.shelf = Shelf(store, games)

    @classmethod
    def open(
        cls,
        address: str,
        games: Mapping[str, AnyGame],
        *,
        create: bool = True,
        read_only: bool = False,
    ) -> Self:
        return cls(open_store(address, create=create, read_only=read_only), games)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.store.close()

    def campaign(self, id: str, timeline: str | None = None) -> Campaign:
        """Open a campaign. Naming the timeline that will be wanted saves a round trip."""
        if not _CAMPAIGN_ID.fullmatch(id):
            raise NotFound("missing.campaign")
        name = timeline if timeline and _TIMELINE_NAME.fullmatch(timeline) else ""
        version, position, row = self.store.tips(id, stream_of(id, name))
        campaign = self._at_version(id, version)
        campaign.tips[name] = (position, row)
        return campaign

    def _at_version(self, id: str, version: int) -> Campaign:
        record = read_record(self.store, self.memory, id, version)
        if record.game not in self.games:
            raise Unreadable("stored.unknown-game", game=record.game)
        return Campaign(self.store, self.memory, self.games[record.game], id, record)

    def campaigns(
        self, after: int = 0, unreadable: Callable[[str, Unreadable], None] = warn_unreadable
    ) -> Iterator[tuple[int, Campaign]]:
        """The campaigns, oldest first, each with the number to page on from.

        One that cannot be read is reported and passed over, so that it takes no other down.
        """
        while batch := self.store.campaigns(after, 100):
            after = batch[-1][0]
            for number, id in batch:
                try:
                    campaign = self.campaign(id, MAIN)
                except NotFound:  # deleted meanwhile
                    continue
                except Unreadable as error:
                    unreadable(id, error)
                    continue
                yield number, campaign

    def founded(self, receipt: Receipt) -> Campaign:
        """The campaign that a creation or an import made, as it was then."""
        self.campaign(receipt.campaign)
        return self._at_version(receipt.campaign, 1)

    def create(self, new: NewCampaign, key: Key | None = None) -> Campaign:
        return self.founded(
            once(self.store, key, lambda: self._create(new, key), lambda kept: kept)
        )

    def _create(self, new: NewCampaign, key: Key | None) -> Receipt:
        if new.game not in self.games:
            raise Refused(refuse("campaign.unknown-game", games=list(self.games)))
        id, game = new_id(), self.games[new.game]
        listing, stored = self.shelf.find(game, new.pack or game.default_packs[new.chance])
        pack = self.memory.packs.recall(
            listing.hash, lambda: msgspec.json.decode(stored, type=game.pack_type)
        )
        seed = secrets.token_bytes(32) if new.seed is None else sha256(new.seed.encode()).digest()
        command = Create(game.id, new.chance, listing.id, listing.hash, sha256(seed).hexdigest())
        start = origin(game)
        draft = Draft(game, start, Writer())
        draft.add(decide(game, pack, start.state, command, Chance()), None)
        rows, [frame] = draft.finish(stream := stream_of(id, MAIN))
        record = Record(
            name=new.name,
            game=game.id,
            pack=listing.id,
            pack_hash=listing.hash,
            seed=seed.hex(),
            created=now(),
            lines={MAIN: TimelineRecord(MAIN, new.chance)},
        )
        receipt = Receipt(campaign=id)
        self.store.append(founding_rows(id, record, stored) + rows + receipt_rows(key, receipt))
        self.memory.heads.put(stream, frame)
        return receipt

    def server_token(self) -> str:
        """Made at the first start and kept, so that every process on this database shares it."""
        if not self.store.read(TOKEN, 1, 1):
            with suppress(Conflict):
                token = secrets.token_urlsafe(32).encode()
                self.store.append([Row(TOKEN, 1, "server.token", token)])
        return self.store.read(TOKEN, 1, 1)[0].decode()

    def forget(self) -> None:
        """Drop everything that is derived from the entries. It comes back as it is needed."""
        self.store.drop_snapshots()
        self.memory = Memory()
