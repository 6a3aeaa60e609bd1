"""What the subcommands share: the database, the language, and a terminal that shows only text."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click
import platformdirs

from projections.plain_text import harmless

if TYPE_CHECKING:
    from ledger.campaign import Campaign
    from ledger.ledger import Ledger
    from ledger.storage import Store
    from projections.language import Language

F = TypeVar("F", bound=Callable[..., Any])


def option(flag: str, *names: str, **details: Any) -> Callable[[F], F]:
    """A flag with its `PLAYLEDGER_` variable."""
    variable = "PLAYLEDGER_" + flag.partition("/")[0].lstrip("-").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **details)


def db_option(command: F) -> F:
    return option(
        "--db",
        metavar="PATH_OR_URL",
        default=lambda: str(platformdirs.user_data_path("playledger", False) / "playledger.db"),
        help="A SQLite file or a postgresql:// URL. The default is in your data folder.",
    )(command)


def language() -> "Language":
    from projections.language import language_named

    names = (os.environ.get(name) for name in ("PLAYLEDGER_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    return language_named(next(filter(None, names), "")) or "en"


def words(key: str, **arguments: Any) -> str:
    """A message in the user's language."""
    from domain.core.words import Message
    from projections.language import translator

    return translator(language())(Message(key, arguments))


class UserError(click.ClickException):
    """Something that the user can mend, told in one harmless line."""

    def __init__(self, message: str) -> None:
        super().__init__(harmless(message))


def echo(line: str, *, err: bool = False) -> None:
    click.echo(harmless(line), err=err)


def open_ledger(db: str, *, create: bool = False, read_only: bool = False) -> "Ledger":
    from ledger.ledger import Ledger
    from ledger.storage import open_store
    from projections.registry import GAMES

    store = open_store(db, create=create, read_only=read_only, before_upgrade=_before_upgrade)
    return Ledger(store, GAMES)


def _before_upgrade(store: "Store", schema: str) -> None:
    """An older version refuses a newer schema, so a copy is the only way back."""
    import migrations
    from ledger.backups import Backups
    from ledger.storage.sqlite import SQLiteStore

    if isinstance(store, SQLiteStore):
        copy = Backups(store.path).make(store, "upgrade")
        key = "backup.damaged" if copy.kind == "damaged" else "backup.before-upgrade"
        echo(words(key, schema=schema, file=copy.path), err=True)
    else:
        newest = migrations.REVISIONS[-1]
        echo(words("backup.upgrading", where=store.where, schema=schema, newest=newest), err=True)


def find_campaign(ledger: "Ledger", typed: str | None) -> "Campaign":
    """By its id, the start of its id, or its name. With nothing typed, the only one."""
    from domain.core.words import plain

    known = [campaign for _, campaign in ledger.campaigns()]
    found = [
        one
        for one in known
        if not typed or one.id.startswith(typed) or plain(one.record.name) == plain(typed)
    ]
    if len(found) == 1:
        return found[0]
    if not known:
        raise UserError("The database has no campaigns yet.")
    listed = ", ".join(f"{one.id} ({one.record.name})" for one in (found or known)[:20])
    problem = "Say which campaign" if found else f"No campaign is called “{typed}”. There are"
    raise UserError(f"{problem}: {listed}")


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Callable[..., None]]:
    """A bar on a terminal, and nothing elsewhere. Gives the function that advances it."""
    if not sys.stderr.isatty():
        yield lambda steps=1: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(harmless(label)), total=total)
        yield lambda steps=1: bar.advance(task, steps)
