"""`playledger pack`: the tools for a pack's author."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cli.common import UserError, echo, language, option, progress, words
from projections.plain_text import harmless

if TYPE_CHECKING:
    from coach.balance import Table
    from coach.wording import Speak
    from domain.core.packs import Mistake, PackHeader


@click.group()
def pack() -> None:
    """Work with packs of content."""


@pack.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
def check(file: Path) -> None:
    """Check a pack, a TOML file or a folder of them.

    It names each mistake, and warns of what nothing can reach or complete. Only mistakes fail it.
    """
    checked, warnings = _checked(file, err=False)
    key = "checked.with-warnings" if warnings else "checked.good"
    echo(words(key, id=checked.id, name=checked.name, game=checked.game, count=len(warnings)))


def _checked(file: Path, *, err: bool) -> tuple["PackHeader", list["Mistake"]]:
    """Read a pack and print its warnings, or print its mistakes and exit."""
    from domain.core.pack_files import BadPack, check_pack, files_at
    from domain.core.words import Message, say
    from projections.language import translator
    from projections.registry import GAMES, LENSES

    def tell(game: str | None, where: "Mistake", cause: Message) -> None:
        speak = LENSES[game].translator(language()) if game else translator(language())
        echo(": ".join(filter(None, [where.file or file.name, where.key, speak(cause)])), err=err)

    try:
        checked, warnings = check_pack(GAMES, files_at(file))
    except BadPack as bad:
        for mistake in bad.mistakes:
            tell(bad.game, mistake, mistake.cause)
        raise SystemExit(1) from None
    for warning in warnings:
        tell(checked.game, warning, say("checked.warning", cause=warning.cause))
    return checked, warnings


@pack.command()
@click.argument("name", metavar="PACK")
@option(
    "--seeds",
    type=click.IntRange(1),
    default=100,
    show_default=True,
    help="Campaigns of Pandemic, or games of each of Winter's main objectives.",
)
@option("--players", type=int, help="The size of the table. The default is the smallest.")
@option("--bot", default="quick", show_default=True, help="Who plays: weak, quick or strong.")
@option("--choices", is_flag=True, help="Also weigh the options of team choices and crossroads.")
@option(
    "--processes", type=click.IntRange(1), help="How many play at once. The default is one a core."
)
def balance(
    name: str, seeds: int, players: int | None, bot: str, choices: bool, processes: int | None
) -> None:
    """Let a bot play a pack many times, and print how it fares.

    PACK is a TOML file, a folder of them, or the id of a pack that ships.
    """
    from coach.balance import BOTS, Settings, Table, balance_of, play_seeds
    from coach.game import coach_of
    from coach.wording import speaker
    from domain.core.words import say

    checked, _ = _checked(_find(name), err=True)
    part, speak = balance_of(checked.game), speaker(coach_of(checked.game), language())
    settings = Settings(bot, part.sizes[0] if players is None else players, choices)
    if settings.players not in part.sizes:
        raise UserError(speak(say("balance.sizes", sizes=part.sizes)))
    bots = [name for name, make in BOTS.items() if make(coach_of(checked.game), "")]
    if bot not in bots:
        raise UserError(speak(say("balance.bots", bots=bots)))
    results = []
    with progress(speak(say("balance.playing")), seeds) as advance:
        for result in play_seeds(checked, settings, seeds, processes or os.cpu_count() or 1):
            results.append(result)
            advance()
    title = say("balance.title", name=checked.name, bot=bot, players=settings.players, seeds=seeds)
    echo(speak(title))
    for item in part.report(checked, results):
        for line in ["", *_markdown(item, speak), ""] if isinstance(item, Table) else [speak(item)]:
            echo(line)


def _find(name: str) -> Path:
    from domain.core.pack_files import shipped_ids
    from projections.registry import GAMES

    # A game's pack for a real box has nothing that a bot could be judged on.
    shipped = {
        id: game.packs / id
        for game in GAMES.values()
        for id in shipped_ids(game)
        if id != game.default_packs["reported"]
    }
    if Path(name).exists():
        return Path(name)
    if name not in shipped:
        raise UserError(words("checked.no-pack", name=name, packs=list(shipped)))
    return shipped[name]


def _markdown(table: "Table", speak: "Speak") -> list[str]:
    """A table that lines up in a terminal, and can be pasted into a pack's notes."""
    from rich.cells import cell_len

    from domain.core.words import say

    headings = [say(f"balance-column.{column}") for column in table.columns]
    rows = [
        [harmless(speak(cell)).replace("|", "\\|") for cell in row]
        for row in (headings, *table.rows)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    lines = []
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])]
        lines.append(f"| {' | '.join(cells)} |")
    return lines


@pack.command()
@click.argument("game")
def schema(game: str) -> None:
    """Print the JSON Schema with which an editor can check a pack for GAME."""
    import msgspec

    from projections.packs import json_schema
    from projections.registry import GAMES

    if game not in GAMES:
        raise UserError(f"The games are: {', '.join(GAMES)}.")
    click.echo(msgspec.json.format(msgspec.json.encode(json_schema(GAMES[game]))))
