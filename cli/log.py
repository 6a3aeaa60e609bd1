"""`playledger log` and `events`."""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import click

from cli.common import UserError, db_option, echo, find_campaign, language, open_ledger, option

if TYPE_CHECKING:
    from domain.core.frame import Passage
    from ledger.search import Search
    from ledger.timeline import Timeline
    from projections.audit import Filter
    from projections.event_table import Format
    from projections.spreadsheet import Separator

COLUMNS = (
    "position",
    "time",
    "game",
    "turn",
    "actor",
    "command",
    "effective",
    "text",
    "note",
    "hash",
)
_timeline = option("--timeline", default="main", show_default=True, help="The timeline to read.")
_at = option("--at", type=click.IntRange(1), help="Read the timeline as it was at this position.")
_separator = option(
    "--separator",
    type=click.Choice(["comma", "semicolon"]),
    default="comma",
    help="What parts the cells of CSV.",
)


@click.command()
@click.argument("campaign", required=False)
@db_option
@_timeline
@option(
    "--format", "form", type=click.Choice(["text", "jsonl", "csv"]), default="text", help="How."
)
@_separator
@option("--effective", is_flag=True, help="Leave out what has been undone or amended away.")
@option("--game", multiple=True, help="Only this game, by its label.")
@option("--turn", type=int, multiple=True, help="Only this turn. Setup is turn 0.")
@option("--actor", multiple=True, help="Only this member, by name or id, or `server`.")
@option("--type", multiple=True, help="Only with an event or command of this type.")
@option("--subject", multiple=True, help="Only about this city, card, survivor or the like.")
@option("--seen/--unseen", default=None, help="Only undos that did, or did not, take back a draw.")
@_at
@option("--after", type=click.IntRange(0), default=0, help="Start after this position.")
@option("--limit", type=click.IntRange(1), help="At most this many entries.")
def log(
    campaign: str | None,
    db: str,
    timeline: str,
    form: str,
    separator: "Separator",
    effective: bool,
    actor: tuple[str, ...],
    seen: bool | None,
    at: int | None,
    after: int,
    limit: int | None,
    **filters: Any,
) -> None:
    """Print a timeline's entries. CAMPAIGN is an id or a name, if there are several.

    A filter that is repeated matches any of its values.
    """
    from ledger.search import Search
    from projections.audit import Filter
    from projections.registry import LENSES
    from projections.spreadsheet import csv_lines

    with open_ledger(db, read_only=True) as ledger:
        line = find_campaign(ledger, campaign).timeline(timeline)
        history, actors = line.history, [_actor(line, typed) for typed in actor]
        wanted = Filter(actor=actors, seen=() if seen is None else [seen], **filters)
        if cause := wanted.mistyped(line.game):
            raise UserError(f"--type: {LENSES[line.game.id].translator(language())(cause)}")
        last = line.frame(at).position if at else history.position
        search = Search(history, after + 1, last, effective=effective)
        about = wanted.about(LENSES[line.game.id], search.passages(wanted.admits))
        first = list(islice(about, 1))
        if not first:
            echo(" ".join(["No entry matches.", *_hints(line, wanted)]), err=True)
        found = islice(chain(first, about), limit)
        if form == "jsonl":
            _write(history.row(passage.entry.position) + b"\n" for passage in found)
        elif form == "csv":
            _write(csv_lines(COLUMNS, _records(line, found, search), separator))
        else:
            for record in _records(line, found, search):
                echo(_as_text(record))


@click.command()
@click.argument("campaign", required=False)
@db_option
@_timeline
@click.option("--format", "form", type=click.Choice(["csv", "jsonl"]), default="csv", help="How.")
@_separator
@_at
def events(
    campaign: str | None,
    db: str,
    timeline: str,
    form: "Format",
    separator: "Separator",
    at: int | None,
) -> None:
    """Print a row for each event of a timeline's effective history, as for a spreadsheet."""
    from projections.event_table import event_lines, event_rows
    from projections.registry import LENSES

    with open_ledger(db, read_only=True) as ledger:
        found = find_campaign(ledger, campaign)
        line, lens = found.timeline(timeline), LENSES[found.game.id]
        names = {id: member.name for id, member in found.record.members.items()}
        passages = line.history.between(1, line.frame(at).position)
        rows = event_rows(lens, passages, names, lens.translator(language()))
        _write(event_lines(found.game, rows, form, separator))


def _write(lines: Iterable[bytes]) -> None:
    """A program gets the very bytes. A terminal gets lines that mean the same, and are harmless."""
    terminal = sys.stdout.isatty()
    for line in lines:
        if terminal:
            echo(line.decode("utf-8-sig").rstrip("\r\n"))
        else:
            sys.stdout.buffer.write(line)


def _actor(timeline: "Timeline", typed: str) -> str:
    """A member's id, given that or a name that only they have."""
    from domain.core.words import matching, verbatim

    members = timeline.campaign.record.members
    if typed in (*members, "server"):
        return typed
    named = matching(typed, [(id, verbatim(one.name)) for id, one in members.items()])
    return named[0] if len(named) == 1 else typed


def _hints(timeline: "Timeline", wanted: "Filter") -> Iterator[str]:
    """What a filter that names nothing known may have meant."""
    from domain.core.words import nearest_id
    from projections.names import names_view
    from projections.registry import LENSES

    game, head = timeline.game, timeline.head
    things = names_view(game, head.state, LENSES[game.id].translator("en")).kinds.values()
    known = {
        "game": [played.game for played in head.games],
        "actor": [*timeline.campaign.record.members, "server"],
        "subject": [one.id for kind in things for one in kind],
    }
    for flag, values in known.items():
        for typed in sorted(set(getattr(wanted, flag)) - set(values)):
            all_of_them = ", ".join(values) if flag in ("game", "actor") else None
            if hint := nearest_id(typed, values) or all_of_them:
                yield f"For --{flag}, try {hint}."


def _records(
    timeline: "Timeline", passages: Iterator["Passage"], search: "Search"
) -> Iterator[dict[str, Any]]:
    import msgspec

    from projections.chronicle import told
    from projections.registry import LENSES

    lens, members = LENSES[timeline.game.id], timeline.campaign.record.members
    for passage in passages:
        entry, effective = passage.entry, search.is_effective(passage.entry)
        said = told(lens, passage, lens.translator(language()), effective=effective)
        actor = members[entry.actor].name if entry.actor in members else entry.actor or "server"
        yield msgspec.structs.asdict(said) | {
            "time": entry.time,
            "actor": actor,
            "hash": entry.hash,
        }


def _as_text(record: dict[str, Any]) -> str:
    moment = f"{record['game']} turn {record['turn']}" if record["game"] else "-"
    marks = "" if record["effective"] else "(undone) "
    note = f"  [note: {record['note']}]" if record["note"] else ""
    when = record["time"][:16].replace("T", " ")
    said = f"{record['actor']}: {marks}{record['text']}{note}"
    return f"{record['position']:>5}  {when}  {moment}  {said}"
