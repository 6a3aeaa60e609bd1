"""A campaign: its timelines and members."""

import secrets
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec.structs import replace

from domain.core.chance import Mode
from domain.core.commands import Branch
from domain.core.frame import AnyFrame
from domain.core.values import canonical, tag
from domain.core.words import Refused, refuse
from ledger.drafts import Draft, Writer
from ledger.errors import Conflict, NotFound
from ledger.history import stream_of
from ledger.limits import TRIES
from ledger.receipts import Key, Receipt, once, receipt_rows
from ledger.record import (
    Deleted,
    LineSet,
    Luck,
    Member,
    MemberSet,
    RecordChange,
    Relabelled,
    Role,
    TimelineRecord,
    changed,
    require_room,
)
from ledger.storage import Row
from ledger.stored import StoredCampaign, read_record
from ledger.timeline import Timeline


class Fork(NamedTuple):
    """Where a branch starts, and how it is played."""

    name: str
    parent: str
    at: int | None = None
    chance: Mode = "dealt"
    luck: Luck = "same"
    allow_spoilers: bool = False
    title: str | None = None


def hash_token(token: str) -> str:
    # A token is 256 random bits, so a fast hash is enough.
    return sha256(token.encode()).hexdigest()


class Campaign(StoredCampaign):
    """A campaign to play and to change."""

    def timeline(self, name: str) -> Timeline:
        return Timeline(self, self.line(name), *self.tip(name))

    def _change(
        self, plan: Callable[[], tuple[RecordChange, Sequence[Row]]], key: Key | None = None
    ) -> None:
        """Append to the private stream. A race there decides nothing, so it is tried again."""
        for tries_left in reversed(range(TRIES)):
            change, rows = plan()
            require_room(self.record, change)
            version = self.record.version + 1
            receipt = receipt_rows(key, Receipt(version=version))
            try:
                self.store.append(
                    [Row(self.id, version, tag(change), canonical(change)), *rows, *receipt]
                )
            except Conflict:
                self.refresh()
                if self.record.version < version or not tries_left:
                    raise
            else:
                self.record = changed(self.record, change)
                return

    def refresh(self) -> None:
        self._at_version(self.store.tips(self.id)[0])

    def _at_version(self, version: int) -> None:
        self.record = read_record(self.store, self.memory, self.id, version)

    def relabel(self, name: str | None, archived: bool | None) -> None:
        def plan() -> tuple[RecordChange, Sequence[Row]]:
            shelved = self.record.archived if archived is None else archived
            return Relabelled(name or self.record.name, shelved), ()

        self._change(plan)

    def delete(self) -> None:
        if not self.record.archived:
            raise Conflict("conflict.not-archived")
        last = Deleted()
        self.store.delete(Row(self.id, self.record.version + 1, tag(last), canonical(last)))

    def adjust(self, name: str, writer: Writer | None = None, **settings: Any) -> None:
        """Set a timeline's `archived`, `allow_spoilers`, `title` or `note`."""

        def plan() -> tuple[RecordChange, Sequence[Row]]:
            if writer and writer.if_match is not None:
                writer.require_head(self.timeline(name).head)
            return LineSet(replace(self.line(name), **settings)), ()

        self._change(plan)

    def branch(self, fork: Fork, writer: Writer) -> Timeline:
        """A new timeline, as it stands at its first entry."""
        first: list[AnyFrame] = []

        def plan() -> tuple[RecordChange, Sequence[Row]]:
            self.require_open()
            if fork.name in self.record.lines:
                raise Conflict("conflict.timeline-exists", name=fork.name)
            parent = self.timeline(fork.parent)
            writer.require_head(parent.head)
            base, head = parent.frame(fork.at), parent.history.position
            at, draft = base.position, Draft(self.game, base, writer)
            draft.jump(Branch(fork.parent, at, head, fork.chance, fork.luck), base, writer.note)
            line = TimelineRecord(
                fork.name,
                fork.chance,
                parent=fork.parent,
                at=at,
                head=head,
                luck=fork.luck,
                allow_spoilers=fork.allow_spoilers,
                title=fork.title,
                note=writer.note,
            )
            rows, first[:] = draft.finish(stream_of(self.id, fork.name))
            return LineSet(line), rows

        def write() -> None:
            self._change(plan, writer.key)
            self.history(fork.name, first[0].position).save_snapshots(first)

        once(self.store, writer.key, write, lambda receipt: self._at_version(receipt.version))
        line = self.record.lines[fork.name]
        return Timeline(self, line, line.at + 1, b"")

    def invite(
        self, name: str, role: Role, key: Key | None = None, seats: Sequence[str] = ()
    ) -> tuple[Member, str | None]:
        """A new member and their token. Nothing keeps the token, so a retry comes without it."""
        token = f"{self.id}.{secrets.token_urlsafe(32)}"

        def plan() -> tuple[RecordChange, Sequence[Row]]:
            id = self.record.next_member_id
            return MemberSet(Member(id, name, role, hash_token(token), self._seats(seats))), ()

        def write() -> str | None:
            self._change(plan, key)
            return token

        shown = once(self.store, key, write, lambda receipt: self._at_version(receipt.version))
        return list(self.record.members.values())[-1], shown

    def _seats(self, seats: Sequence[str]) -> tuple[str, ...]:
        for seat in seats:
            if seat not in self.game.seats:
                known = self.game.seats
                raise Refused(refuse("member.no-such-seat", count=len(known), seats=known))
        return tuple(sorted(set(seats)))

    def seat(self, member: str, seats: Sequence[str]) -> Member:
        self._change_member(member, seats=self._seats(seats))
        return self.record.members[member]

    def revoke(self, member: str) -> None:
        self._change_member(member, token_hash=None)

    def _change_member(self, member: str, **changes: Any) -> None:
        if member not in self.record.members:
            raise NotFound("missing.member")
        self._change(lambda: (MemberSet(replace(self.record.members[member], **changes)), ()))

    def member_with(self, token: str) -> Member | None:
        return self.record.member_with(hash_token(token))
