"""A campaign as JSON Lines: a header, each stored entry on a line of its own, and a trailer."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Annotated, Literal

import msgspec
from msgspec import Raw

from domain.core.chance import Mode
from domain.core.values import Value, canonical
from ledger.codec import link
from ledger.history import stream_of
from ledger.ledger import TIMELINE_NAME
from ledger.record import Actors, Luck, Role, lineage, parents_first
from ledger.stored import StoredCampaign

VERSION = 1
_CHUNK = 64_000

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=200)]


class ExportedMember(Value, frozen=True):
    id: str
    name: Name
    role: Role


class ExportedTimeline(Value, frozen=True, omit_defaults=True, rename={"parent": "from"}):
    """Its entries, positions `at` + 1 to `position`, follow those of the timeline listed before."""

    name: Annotated[str, msgspec.Meta(pattern=f"^{TIMELINE_NAME}\\Z")]
    chance: Mode
    parent: str | None
    at: int
    head: int
    luck: Luck | None
    allow_spoilers: bool
    archived: bool
    position: int
    hash: str
    title: Name | None = None
    note: Annotated[str, msgspec.Meta(max_length=2_000)] | None = None
    actors: tuple[Actors, ...] = ()


class Secrets(Value, frozen=True):
    """What it takes to play on. Only an owner's export has them."""

    seed: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]
    pack: Raw


class Header(Value, frozen=True, kw_only=True):
    format: Literal["playledger-export"]
    v: int
    name: Name
    game: str
    pack: str
    pack_hash: str
    created: str
    members: tuple[ExportedMember, ...]
    timelines: tuple[ExportedTimeline, ...]
    secrets: Secrets | None

    @property
    def entries(self) -> int:
        return sum(timeline.position - timeline.at for timeline in self.timelines)


class Trailer(Value, frozen=True):
    """`sha256` is of the header and the entries, each followed by one line feed."""

    end: Literal["playledger-export"]
    entries: int
    sha256: str


def header_of(campaign: StoredCampaign, *, with_secrets: bool, only: Sequence[str] = ()) -> Header:
    """Of every timeline, or of `only` some and their ancestors."""
    record, timelines = campaign.record, []
    needed = {line.name for name in only for line in lineage(record, campaign.line(name).name)}
    wanted = [line for line in parents_first(record) if not only or line.name in needed]
    for line in wanted:
        _, position, row = campaign.store.tips("", stream_of(campaign.id, line.name))
        fields = msgspec.structs.asdict(line)
        timelines.append(ExportedTimeline(**fields, position=position, hash=link(row).hash))
    members = sorted(record.members.values(), key=lambda member: int(member.id[1:]))
    return Header(
        format="playledger-export",
        v=VERSION,
        name=record.name,
        game=record.game,
        pack=record.pack,
        pack_hash=record.pack_hash,
        created=record.created,
        members=tuple(ExportedMember(member.id, member.name, member.role) for member in members),
        timelines=tuple(timelines),
        secrets=Secrets(record.seed, Raw(campaign.pack_bytes())) if with_secrets else None,
    )


def export(campaign: StoredCampaign, header: Header) -> Iterator[bytes]:
    """The file, in chunks of whole lines. Entries written meanwhile are left for the next one."""
    digest, chunk = sha256(), bytearray(canonical(header) + b"\n")
    for timeline in header.timelines:
        stream = stream_of(campaign.id, timeline.name)
        for row in campaign.store.scan(stream, timeline.at + 1, timeline.position):
            chunk += row + b"\n"
            if len(chunk) > _CHUNK:
                digest.update(chunk)
                yield bytes(chunk)
                chunk.clear()
    digest.update(chunk)
    yield bytes(
        chunk + canonical(Trailer(header.format, header.entries, digest.hexdigest())) + b"\n"
    )
