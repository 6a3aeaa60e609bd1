"""`playledger demo`."""

import click

from cli.common import db_option, echo, open_ledger, option, progress


@click.command()
@db_option
@option("--games", type=click.IntRange(1, 30), default=4, show_default=True, help="Games to play.")
@option("--seed", default="demo", show_default=True, help="The same seed plays the same games.")
def demo(db: str, games: int, seed: str) -> None:
    """Have a bot play some games of each kind, with a what-if branch, to look at.

    It reads the first legacy cards of the shipped campaigns, so it spoils their opening.
    """
    from cli.autoplay import demonstrate
    from projections.registry import LENSES

    with open_ledger(db, create=True) as ledger:
        for lens in LENSES.values():
            with progress(f"A bot plays {lens.game.id}", games + 1) as advance:
                campaign = demonstrate(ledger, lens, games, seed, advance)
            echo(f"{campaign.id}  {campaign.record.name}")
    echo("They are in the browser client of `playledger serve`.")
