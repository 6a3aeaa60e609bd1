"""`playledger export` and `import`."""

import gzip
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from cli.common import (
    UserError,
    db_option,
    echo,
    find_campaign,
    language,
    open_ledger,
    option,
    progress,
)

if TYPE_CHECKING:
    from ledger.campaign import Campaign
    from ledger.export_file import ExportFile
    from ledger.ledger import Ledger

_DATABASE_FILES = (b"SQLite format 3", b"\x37\x7f\x06")
"""How a SQLite file begins, and its write-ahead log."""


@click.command()
@click.argument("campaign", required=False)
@db_option
@option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="A .gz is zipped.")
@option(
    "--public", is_flag=True, help="Leave out the seed and the pack, so that it spoils nothing."
)
@option("--timeline", multiple=True, help="Only this timeline and its ancestors. Repeat for more.")
def export(
    campaign: str | None, db: str, output: Path | None, public: bool, timeline: tuple[str, ...]
) -> None:
    """Write a campaign, with all its timelines, to a file or to standard output."""
    from ledger import export as exports

    with open_ledger(db, read_only=True) as ledger:
        found = find_campaign(ledger, campaign)
        header = exports.header_of(found, with_secrets=not public, only=timeline)
        with (
            _writing(output, private=not public) as file,
            progress("Exporting", header.entries + 2) as advance,
        ):
            for chunk in exports.export(found, header):
                file.write(chunk)
                advance(chunk.count(b"\n"))


@contextmanager
def _writing(path: Path | None, *, private: bool) -> Iterator[IO[bytes] | gzip.GzipFile]:
    from ledger.storage.files import atomic_write

    if path is None or (path.exists() and not path.is_file()):
        with path.open("wb") if path else nullcontext(sys.stdout.buffer) as file:
            yield file
        return
    if path.exists():
        with path.open("rb") as older:
            if older.read(16).startswith(_DATABASE_FILES):
                raise UserError(f"{path} is a database. Name another file.")
    with (
        atomic_write(path, private=private) as partial,
        gzip.open(partial, "wb") if path.suffix == ".gz" else partial.open("wb") as file,
    ):
        yield file


@contextmanager
def seekable(file: IO[bytes]) -> Iterator[IO[bytes]]:
    """An export is read more than once, which a pipe does not allow."""
    if file.seekable():
        yield file
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        yield copy


@click.command("import")
@click.argument("file", type=click.File("rb"))
@db_option
@option("--merge/--new", default=None, help="What to do if its campaign is already here.")
@option("--into", metavar="CAMPAIGN", help="Merge it into this campaign.")
def import_(file: IO[bytes], db: str, merge: bool | None, into: str | None) -> None:
    """Verify an export, and make a new campaign of it or merge it. Prints the campaign's id.

    If the campaign is already here, it asks. Away from a terminal it makes a new one.
    """
    from ledger.export_file import ExportFile
    from ledger.imports import import_file
    from projections.registry import GAMES

    with seekable(file) as source:
        exported = ExportFile(source, GAMES)
        with open_ledger(db, create=True) as ledger:
            campaign = find_campaign(ledger, into) if into else _copy_for(ledger, exported, merge)
            if campaign:
                _merge(campaign, exported)
            else:
                with progress("Importing", exported.header.entries) as tick:
                    campaign = import_file(ledger, exported, tick=tick)
    echo(campaign.id)


def _copy_for(ledger: "Ledger", file: "ExportFile", merge: bool | None) -> "Campaign | None":
    """The campaign to merge a file into, if there is one and that is wanted."""
    from ledger.merge import copies_of

    copies = [one for one in copies_of(ledger, file) if not one.record.archived]
    if not copies or merge is False:
        return None
    listed = ", ".join(f"{one.id} ({one.record.name})" for one in copies)
    if merge is None:
        echo(f"This campaign is already here: {listed}.", err=True)
        if not (sys.stdin.isatty() and click.confirm("Merge the file into it?", True, err=True)):
            echo("Making a new campaign of it. --merge adds to the one that is here.", err=True)
            return None
    if len(copies) > 1:
        raise UserError(f"Say which copy with --into: {listed}")
    return copies[0]


def _merge(campaign: "Campaign", file: "ExportFile") -> None:
    from domain.core.words import say
    from ledger.drafts import Writer
    from ledger.merge import merge
    from projections.language import translator

    translate = translator(language())
    for one in merge(campaign, file, translate(say("merged.source")), Writer()):
        words = say(f"merged.{one.how}", name=one.name, into=one.into, count=one.entries)
        echo(translate(words), err=True)
