import tempfile
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import click

from benchmarks.speed.measure import HEADING, table_row

PARTS = (
    "commands",
    "views",
    "history",
    "carry",
    "years",
    "archive",
    "importing",
    "crowd",
    "opening",
    "pocket",
)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--runs", type=click.IntRange(1), default=3, show_default=True)
def main(parts, runs):
    """Measure the server's speed and memory, and print the table of docs/performance.md."""
    click.echo(HEADING)
    for part in parts or PARTS:
        found = defaultdict(list)
        with tempfile.TemporaryDirectory() as folder:
            for figure in import_module(f"benchmarks.speed.{part}").run(Path(folder), runs):
                found[figure.what].append(figure)
        for figures in found.values():
            click.echo(table_row(figures))


if __name__ == "__main__":
    main()
