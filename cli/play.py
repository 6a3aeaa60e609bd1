"""`playledger play`."""

import click


@click.command()
@click.argument("link", envvar="PLAYLEDGER_LINK")
@click.option("--timeline", default="main", show_default=True, help="The timeline to play on.")
def play(link: str, timeline: str) -> None:
    """Play in this terminal. LINK is an invitation, or the variable PLAYLEDGER_LINK."""
    from cli.remote import Remote
    from cli.terminal import Terminal

    Terminal(Remote(link, timeline)).run()
