"""The subcommands that look after a database."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from cli.common import (
    db_option,
    echo,
    find_campaign,
    language,
    open_ledger,
    progress,
)

if TYPE_CHECKING:
    from ledger.campaign import Campaign
    from ledger.errors import Unreadable
    from ledger.verify import Head


@click.command()
@db_option
def campaigns(db: str) -> None:
    """List the campaigns, with their ids."""
    with open_ledger(db, read_only=True) as ledger:
        for _, campaign in ledger.campaigns():
            record = campaign.record
            archived = " (archived)" if record.archived else ""
            echo(f"{campaign.id}  {record.game:<10}{record.created[:10]}  {record.name}{archived}")


@click.command()
@click.argument("campaign_or_file", required=False)
@db_option
def verify(campaign_or_file: str | None, db: str) -> None:
    """Check the hash chain and every state: of all campaigns, of one, or of an export."""
    file = Path(campaign_or_file or "")
    if file.is_file() or file.suffix in (".jsonl", ".gz"):
        _verify_file(file)
        return
    sound: list[bool] = []

    def unreadable(id: str, error: "Unreadable") -> None:
        from projections.language import translator

        echo(f"BAD {id}: {translator(language())(error.message)}")
        sound.append(False)

    with open_ledger(db, read_only=True) as ledger:
        if campaign_or_file:
            sound.append(_verify_campaign(find_campaign(ledger, campaign_or_file)))
        else:
            for _, campaign in ledger.campaigns(unreadable=unreadable):
                sound.append(_verify_campaign(campaign))
    if not sound:
        echo("ok  (the database has no campaigns yet)")
    if not all(sound):
        raise SystemExit(1)


def _report(what: str, heads: dict[str, "Head"]) -> None:
    echo(f"ok  {what}")
    for name, head in heads.items():
        echo(f"      {name} ends at {head.position}, {head.hash}")


def _verify_file(path: Path) -> None:
    from ledger.export_file import ExportFile
    from projections.registry import GAMES

    with path.open("rb") as file:
        exported = ExportFile(file, GAMES)
        with progress("Verifying", exported.header.entries) as tick:
            heads = exported.verify(tick)
    _report(exported.header.name, heads)


def _verify_campaign(campaign: "Campaign") -> bool:
    from ledger.verify import Flaw, ends_of, verify_campaign
    from projections.language import translator

    what, record = f"{campaign.id} {campaign.record.name}", campaign.record
    entries = sum(end - record.lines[name].at for name, end in ends_of(campaign).items())
    try:
        with progress(f"Verifying {record.name}", entries) as tick:
            heads = verify_campaign(campaign, tick)
    except Flaw as flaw:
        echo(f"BAD {what}: {translator(language())(flaw.message)}")
        return False
    _report(what, heads)
    return True


@click.command()
@db_option
def rebuild(db: str) -> None:
    """Drop everything that is derived from the entries, and fold every timeline again."""
    from ledger import summaries

    with open_ledger(db) as ledger:
        ledger.forget()
        lines = [(one, name) for _, one in ledger.campaigns() for name in one.record.lines]
        with progress("Rebuilding", len(lines)) as advance:
            for campaign, name in lines:
                campaign.timeline(name).frame()
                advance()
        summaries.rebuild(ledger)
    echo(f"Rebuilt {len(lines)} timeline{'' if len(lines) == 1 else 's'} from the entries.")


@click.command()
@db_option
def migrate(db: str) -> None:
    """Create the schema, or bring it up to date. `serve` does the same when it starts."""
    import migrations

    with open_ledger(db, create=True) as ledger:
        echo(f"{ledger.store.where} is at schema {migrations.REVISIONS[-1]}.")
