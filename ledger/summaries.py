"""The list of campaigns: a stored read model that follows the notification log."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from domain.core.chance import Mode
from domain.core.words import plain
from ledger.campaign import Campaign
from ledger.errors import NotFound, Unreadable
from ledger.ledger import Ledger, warn_unreadable
from ledger.record import MAIN
from ledger.storage.store import TABLE, Statement

FOLLOWER = "summaries-2"
"""Raise its number when a summary's meaning changes. Every stored one is then made again."""
_STRIDE = 5_000
"""How many rows of the log one transaction covers."""
_LONGEST_PART = 4_000
"""Longer than any name. SQLite refuses a pattern of over 50,000 bytes."""
_catching_up = Lock()


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """A campaign, and where its `main` stands."""

    id: str
    name: str
    game: str
    chance: Mode
    pack: str
    created: str
    archived: bool
    position: int
    playing: str | None = None
    updated: str
    won: int = 0
    lost: int = 0
    finished: bool = False


class Wanted(NamedTuple):
    """Which campaigns to list. A campaign must match one value of every filter that has any.

    A page starts `after` a number and, if it is sorted by last play, `before` a time.
    """

    id: str | None = None
    archived: Sequence[bool] = ()
    games: Sequence[str] = ()
    name_has: Sequence[str] = ()
    last_played_first: bool = False
    after: int = 0
    before: str | None = None

    def beyond(self, number: int, last: Summary) -> dict[str, int | str]:
        """The fields that ask for the page after this campaign."""
        place: dict[str, int | str] = {"after": number}
        return place | {"before": last.updated} if self.last_played_first else place


def summary_of(campaign: Campaign, at: int | None = None) -> Summary:
    record, main = campaign.record, campaign.timeline(MAIN)
    summary = Summary(
        id=campaign.id,
        name=record.name,
        game=record.game,
        chance=main.line.chance,
        pack=record.pack,
        created=record.created,
        archived=record.archived,
        position=at or main.history.position,
        updated=record.created,
    )
    # A campaign whose entries cannot be read is still listed, and can still be exported.
    with suppress(Unreadable):
        newest = main.history.codec.entry(main.history.row(at) if at else main.row)
        summary = replace(summary, playing=newest.moment.game, updated=newest.time)
        frame = main.frame(at)
        counted = (played for played in frame.games if campaign.game.counts(played.game))
        results = [played.verdict.result for played in counted if played.verdict]
        won, lost = results.count("won"), results.count("lost")
        summary = replace(summary, won=won, lost=lost, finished=not frame.state.agenda)
    return summary


def summaries(ledger: Ledger, wanted: Wanted, limit: int) -> list[tuple[int, Summary]]:
    """A page of numbered summaries, which reflects every write answered before the call."""
    catch_up(ledger)
    filters: dict[str, Sequence[object]] = {
        "id = ?": [wanted.id] if wanted.id else [],
        "archived = ?": wanted.archived,
        "game = ?": wanted.games,
        "words LIKE ?": [_containing(part) for part in wanted.name_has],
    }
    where = [f"({' OR '.join([test] * len(values))})" for test, values in filters.items() if values]
    params = [value for values in filters.values() for value in values]
    if not wanted.last_played_first:
        where.append("number > ?")
        params.append(wanted.after)
    elif wanted.before:
        where.append("(updated, number) < (?, ?)")
        params += [wanted.before, wanted.after]
    order = "updated DESC, number DESC" if wanted.last_played_first else "number"
    sql = f"SELECT number, summary FROM playledger_summaries WHERE {' AND '.join(where) or 'true'}"
    rows = ledger.store.query(f"{sql} ORDER BY {order} LIMIT ?", *params, limit)
    return [(number, msgspec.json.decode(stored, type=Summary)) for number, stored in rows]


def catch_up(ledger: Ledger) -> None:
    """Each stretch of the log is one transaction with its tracking, so a kill loses nothing."""
    store, newest = ledger.store, ledger.store.newest()
    with _catching_up:
        while (start := store.followed(FOLLOWER)) < newest:
            campaigns, reached = store.written_to(start, _STRIDE)
            changes = [_change(ledger, id) for id in campaigns]
            store.follow(FOLLOWER, start, reached if campaigns else newest, *changes)


def rebuild(ledger: Ledger) -> None:
    ledger.store.start_again(FOLLOWER, ("DELETE FROM playledger_summaries", ()))
    catch_up(ledger)


def _change(ledger: Ledger, id: str) -> Statement:
    try:
        one = summary_of(ledger.campaign(id, MAIN))
    except (NotFound, Unreadable) as error:
        if isinstance(error, Unreadable):
            warn_unreadable(id, error)
        return "DELETE FROM playledger_summaries WHERE id = ?", [id]
    sql = (
        "INSERT INTO playledger_summaries SELECT originator_id, notification_id, ?, ?, ?, ?, ?"
        f" FROM {TABLE} WHERE originator_id = ? AND originator_version = 1"
        " ON CONFLICT (id) DO UPDATE SET archived = excluded.archived,"
        " updated = excluded.updated, words = excluded.words, summary = excluded.summary"
    )
    words = _as_hex(f"{plain(one.name)}\n{one.name}")
    return sql, [one.game, one.archived, one.updated, words, msgspec.json.encode(one), id]


def _containing(part: str) -> str:
    return f"%{_as_hex((plain(part) or part)[:_LONGEST_PART])}%"


def _as_hex(words: str) -> str:
    """In hexadecimal, `LIKE` finds any text, whatever the database's encoding and collation."""
    return words.encode().hex(" ")
