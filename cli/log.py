"""`playledger log`."""

import csv
import sys
from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import click

from cli.common import db_option, echo, find_campaign, harmless, language, open_ledger, option

if TYPE_CHECKING:
    from domain.core.frame import Passage
    from ledger.search import Search
    from ledger.timeline import Timeline
    from projections.audit import Filter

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


@click.command()
@click.argument("campaign", required=False)
@db_option
@option("--timeline", default="main", show_default=True, help="The timeline to read.")
@option(
    "--format", "form", type=click.Choice(["text", "jsonl", "csv"]), default="text", help="How."
)
@option("--effective", is_flag=True, help="Leave out what has been undone or amended away.")
@option("--game", help="Only this game, by its label.")
@option("--turn", type=int, help="Only this turn. Setup is turn 0.")
@option("--actor", help="Only this member, by name or id, or `server`.")
@option("--type", help="Only with an event or command of this type.")
@option("--subject", help="Only about this city, card, survivor or the like.")
@option("--seen/--unseen", default=None, help="Only undos that did, or did not, take back a draw.")
@option("--at", type=click.IntRange(1), help="Read the timeline as it was at this position.")
@option("--after", type=click.IntRange(0), default=0, help="Start after this position.")
@option("--limit", type=click.IntRange(1), help="At most this many entries.")
def log(
    campaign: str | None,
    db: str,
    timeline: str,
    form: str,
    effective: bool,
    actor: str | None,
    at: int | None,
    after: int,
    limit: int | None,
    **filters: Any,
) -> None:
    """Print a timeline's entries. CAMPAIGN is an id or a name, if there are several."""
    from ledger.search import Search
    from projections.audit import Filter
    from projections.registry import LENSES

    with open_ledger(db, read_only=True) as ledger:
        line = find_campaign(ledger, campaign).timeline(timeline)
        history, wanted = line.history, Filter(actor=_actor(line, actor), **filters)
        last = line.frame(at).position if at else history.position
        search = Search(history, after + 1, last, effective=effective)
        about = wanted.about(LENSES[line.game.id], search.passages(wanted.admits))
        first = list(islice(about, 1))
        if not first:
            click.echo(harmless(" ".join(["No entry matches.", *_hints(line, wanted)])), err=True)
        found = islice(chain(first, about), limit)
        if form == "jsonl":
            for passage in found:
                row = history.row(passage.entry.position).decode()
                # The stored bytes for a program; for a terminal, JSON that means the same.
                sys.stdout.buffer.write(
                    f"{harmless(row) if sys.stdout.isatty() else row}\n".encode()
                )
        elif form == "csv":
            _write_csv(_records(line, found, search))
        else:
            for record in _records(line, found, search):
                echo(_as_text(record))


def _actor(timeline: "Timeline", typed: str | None) -> str | None:
    """A member's id, given that or a name that only they have."""
    from domain.core.words import matching, verbatim

    members = timeline.campaign.record.members
    if not typed or typed in (*members, "server"):
        return typed
    named = matching(typed, [(id, verbatim(one.name)) for id, one in members.items()])
    return named[0] if len(named) == 1 else typed


def _hints(timeline: "Timeline", wanted: "Filter") -> Iterator[str]:
    """What a filter that names nothing known may have meant."""
    from domain.core.words import nearest_id
    from projections.audit import type_names
    from projections.names import names_view
    from projections.registry import LENSES

    game, head = timeline.game, timeline.head
    things = names_view(game, head.state, LENSES[game.id].translator("en")).kinds.values()
    known = {
        "game": [played.game for played in head.games],
        "actor": [*timeline.campaign.record.members, "server"],
        "type": type_names(game),
        "subject": [one.id for kind in things for one in kind],
    }
    for flag, values in known.items():
        typed = getattr(wanted, flag)
        if typed and typed not in values:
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


def _write_csv(records: Iterator[dict[str, Any]]) -> None:
    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    writer = csv.writer(sys.stdout)
    writer.writerow(COLUMNS)
    for record in records:
        writer.writerow([_cell(record[column]) for column in COLUMNS])


def _cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return str(value).lower() if isinstance(value, bool) else value
    text = harmless(value)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")) else text
