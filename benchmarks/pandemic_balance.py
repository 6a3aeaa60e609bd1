"""How often the bot wins each month of our Pandemic campaign, and how much of it comes up.

Sealed items are given by number only. Run it from the repository's root:
`python -m benchmarks.pandemic_balance`.
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mean, median
from typing import Any

import click
from msgspec.structs import replace

from bots.pandemic import PandemicBot
from bots.sandbox import Sandbox
from domain.core.pack_files import shipped_pack
from domain.core.refs import nested
from domain.pandemic.calendar import MONTHS
from domain.pandemic.commands import StartGame
from domain.pandemic.content import Objective, Trigger
from domain.pandemic.events import calendar, world
from domain.pandemic.game import PANDEMIC
from domain.pandemic.pack import Pack
from projections.pandemic.lens import PANDEMIC_LENS

Item = tuple[str, int | str]


def play(pack: Pack, seed: str, players: int = 2) -> Sandbox:
    """A prologue and a whole campaign by the bot."""
    table, bot = Sandbox(PANDEMIC_LENS, pack, seed), PandemicBot()
    while (moves := table.moves()).items:
        command = bot.choose(moves, table.look)
        table.play(replace(command, players=players) if isinstance(command, StartGame) else command)
    return table


def sealed(pack: Pack) -> dict[str, list[Any]]:
    """The numbers or ids of what a campaign can come upon, by kind."""
    content = [part for _, part in nested((pack.legacy, pack.packages))]
    triggers = (part for part in content if isinstance(part, Trigger))
    return {
        "legacy cards": [number for number, card in enumerate(pack.legacy, 1) if not card.marker],
        "packages": sorted(package.number for package in pack.packages),
        "objectives": list(dict.fromkeys(one.id for one in content if isinstance(one, Objective))),
        "turning points": [trigger.id for trigger in triggers if trigger.on == "game_end"],
        "endings": list(range(1, len(pack.endings) + 1)),
    }


def reached(table: Sandbox) -> Iterator[Item]:
    """What was read, opened, met or set off."""
    for entry in table.entries:
        for event in entry.events:
            match event:
                case calendar.LegacyCardRead():
                    yield "legacy cards", event.number
                case calendar.PackageOpened():
                    yield "packages", event.number
                case calendar.ObjectiveCompleted():
                    yield "objectives", event.objective
                case world.TriggerFired():
                    yield "turning points", event.trigger
                case calendar.EndingRead():
                    yield "endings", event.number


@click.command(help=__doc__)
@click.option("--seeds", default=100, show_default=True, help="Campaigns to play.")
@click.option("--players", default=2, show_default=True, type=click.IntRange(2, 4))
def main(seeds: int, players: int) -> None:
    pack: Pack = shipped_pack(PANDEMIC, PANDEMIC.default_packs["dealt"])
    games: dict[str, list[tuple[bool, int]]] = defaultdict(list)
    found: set[Item] = set()
    scores, cities = [], []
    for seed in range(seeds):
        table = play(pack, str(seed), players)
        for game in table.frame.games:
            won = game.verdict is not None and game.verdict.result == "won"
            games[game.game.partition("-")[0]].append((won, len(game.turns)))
        found.update(reached(table))
        scores.append(table.frame.state.score)
        cities.append(len(table.frame.state.cities))

    games["campaign"] = [game for month in MONTHS[1:] for game in games[month]]
    click.echo("| month | games | won | share | turns a game |")
    click.echo("| --- | ---: | ---: | ---: | ---: |")
    for month in (*MONTHS, "campaign"):
        results, turns = zip(*games[month], strict=True)
        figures = f"{len(results)} | {sum(results)} | {mean(results):.0%} | {mean(turns):.1f}"
        click.echo(f"| {month.capitalize()} | {figures} |")
    click.echo()
    for name, ends in (("Final score", scores), ("Cities on the grid at the end", cities)):
        click.echo(f"{name}: {min(ends)} to {max(ends)}, median {median(ends):.0f}.")
    for kind, items in sealed(pack).items():
        missed = [
            str(item if isinstance(item, int) else number)
            for number, item in enumerate(items, 1)
            if (kind, item) not in found
        ]
        never = f" Never: number {', '.join(missed)}." if missed else ""
        click.echo(f"Reached {len(items) - len(missed)} of {len(items)} {kind}.{never}")


if __name__ == "__main__":
    main()
