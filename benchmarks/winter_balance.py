"""How often the bot wins each main objective of a Dead of Winter pack.

Run it from the repository's root: `python -m benchmarks.winter_balance`.
"""

from collections import Counter
from statistics import mean

import click

from bots.sandbox import Sandbox
from bots.winter import WinterBot
from domain.core.pack_files import shipped_pack
from domain.winter.commands import BeginGame
from domain.winter.game import WINTER
from domain.winter.ids import IMPROVEMENTS, RANDOM_ITEMS
from domain.winter.pack import WinterPack
from projections.winter.lens import WINTER_LENS


def play(pack: WinterPack, objective: str, seed: int) -> Sandbox:
    """One game by the bot. Odd seeds play with both modules."""
    table, bot = Sandbox(WINTER_LENS, pack, f"{objective}/{seed}"), WinterBot()
    table.play(BeginGame(objective, (IMPROVEMENTS, RANDOM_ITEMS) if seed % 2 else ()))
    while table.frame.games[-1].verdict is None:
        table.play(bot.choose(table.moves(), table.look))
    return table


@click.command(help=__doc__)
@click.option("--seeds", default=100, show_default=True, help="Games for each objective.")
@click.option("--objective", "only", multiple=True, help="Play only these objectives.")
def main(seeds: int, only: tuple[str, ...]) -> None:
    pack: WinterPack = shipped_pack(WINTER, WINTER.default_packs["dealt"])
    met: set[str] = set()
    click.echo("| main objective | won | secret unmet | lost on morale | out of rounds | rounds |")
    click.echo("| --- | ---: | ---: | ---: | ---: | ---: |")
    for objective in pack.objectives:
        if only and objective.id not in only:
            continue
        endings: Counter[str] = Counter()
        rounds = []
        for seed in range(seeds):
            table = play(pack, objective.id, seed)
            endings[table.frame.state.verdict.reason] += 1
            rounds.append(table.frame.moment.turn)
            met.update(each.crossroads.id for each in table.look("legacy").crossroads)
        counts = (endings[why] for why in ("both-objectives", "secret-unmet", "morale", "rounds"))
        click.echo(f"| {objective.name.en} | {' | '.join(map(str, counts))} | {mean(rounds):.1f} |")
    unmet = sorted({card.id for card in pack.crossroads} - met)
    click.echo(f"\n{len(met)} of {len(pack.crossroads)} crossroads triggered.")
    if unmet:
        click.echo(f"Never triggered: {', '.join(unmet)}.")


if __name__ == "__main__":
    main()
