"""The packs that a new campaign can choose from: those that ship, and those uploaded."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import NamedTuple

import msgspec

from domain.core.game import AnyGame
from domain.core.pack_files import BadPack, check_pack, shipped_ids, shipped_pack
from domain.core.packs import Mistake, PackHeader
from domain.core.values import Value, canonical
from domain.core.words import Refused, Text, refuse, say
from ledger.receipts import Key, Receipt, once, receipt_rows
from ledger.storage import Row, Store

_INDEX = "server/packs"


class Listing(Value, frozen=True):
    """What may be said of a pack without opening it."""

    game: str
    id: str
    name: Text
    description: Text | None
    hash: str
    shipped: bool


class Boxed(NamedTuple):
    """A pack as it is stored: canonical JSON, of which the listing has the hash."""

    listing: Listing
    stored: bytes


def _boxed(pack: PackHeader, *, shipped: bool) -> Boxed:
    stored = canonical(pack)
    digest = sha256(stored).hexdigest()
    return Boxed(Listing(pack.game, pack.id, pack.name, pack.description, digest, shipped), stored)


@cache
def _shipped(game: AnyGame, id: str) -> Boxed:
    return _boxed(shipped_pack(game, id), shipped=True)


class Shelf:
    def __init__(self, store: Store, games: Mapping[str, AnyGame]) -> None:
        self._store, self._games = store, games

    def _uploads(self) -> list[Listing]:
        rows = self._store.read(_INDEX, 1, self._store.tips(_INDEX)[0])
        return [msgspec.json.decode(row, type=Listing) for row in rows]

    def listings(self) -> list[Listing]:
        """Every pack. Of uploads with one id, the newest stands for them all."""
        shipped = [
            _shipped(game, id).listing for game in self._games.values() for id in shipped_ids(game)
        ]
        return shipped + list({(one.game, one.id): one for one in self._uploads()}.values())

    def find(self, game: AnyGame, id: str) -> Boxed:
        if id in shipped_ids(game):
            return _shipped(game, id)
        for number, listing in reversed(list(enumerate(self._uploads(), 1))):
            if (listing.game, listing.id) == (game.id, id):
                return Boxed(listing, self._store.read(f"{_INDEX}/contents", number, number)[0])
        ids = [listing.id for listing in self.listings() if listing.game == game.id]
        raise Refused(refuse("campaign.unknown-pack", id=id[:100], packs=ids))

    def upload(self, data: bytes, key: Key | None = None) -> tuple[Listing, list[Mistake]]:
        """Keep a pack, and give its warnings. Campaigns that began with an earlier one keep it."""
        pack, warnings = check_pack(self._games, {"": data})
        if pack.id in shipped_ids(self._games[pack.game]):
            raise BadPack(Mistake("id", say("pack.shipped", id=pack.id)))
        listing, stored = _boxed(pack, shipped=False)

        def write() -> Listing:
            number = self._store.tips(_INDEX)[0] + 1
            self._store.append(
                [
                    Row(_INDEX, number, "pack.listed", canonical(listing)),
                    Row(f"{_INDEX}/contents", number, "pack", stored),
                    *receipt_rows(key, Receipt(version=number)),
                ]
            )
            return listing

        return once(self._store, key, write, lambda receipt: listing), warnings
