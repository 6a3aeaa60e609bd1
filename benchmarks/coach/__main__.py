import gc
from pathlib import Path

import click
from threadpoolctl import threadpool_limits

from benchmarks.coach import jobs, play, reviews, years
from benchmarks.coach.games import openings
from coach.game import coach_of
from domain.core.pack_files import files_at, read_pack
from projections.registry import GAMES

MEASURES = {
    play.quick: 500,
    play.strong: 200,
    play.judge: 1_000,
    reviews.wasted: 200,
    reviews.mistakes: 30,
    reviews.luck: 500,
    reviews.cost: 10,
}
"""Each with the number of games that it plays unless told."""

on_a_pack = click.option(
    "--pack",
    type=click.Path(exists=True, path_type=Path),
    callback=lambda context, option, path: path and read_pack(GAMES, files_at(path)),
    help="A pack's folder, in place of the shipped campaign.",
)


@click.group()
def main():
    """Measure the coach, on seeds that training never uses."""


@main.command("jobs", help=jobs.__doc__)
@click.argument("game", type=click.Choice(list(GAMES)))
@on_a_pack
def time_jobs(game, pack):
    click.echo(f"a command's p99 while a simulation runs: {jobs.beside_a_simulation(game, pack)}")
    click.echo(f"{jobs.GAMES} games on two workers, beside one: {jobs.two_workers(game, pack)}")


def _add(measure, usual):
    @main.command(measure.__name__, help=measure.__doc__)
    @click.argument("game", type=click.Choice(list(GAMES)))
    @click.option("--games", type=click.IntRange(2), default=usual, show_default=True)
    @click.option("--kind", help="Only openings whose kind begins so.")
    @on_a_pack
    def run(game, games, kind, pack):
        coach = coach_of(game)
        with threadpool_limits(1):
            for name, figure in measure(coach, openings(coach, games, kind, pack)):
                click.echo(f"{name}: {figure}")


def _add_for_years(measure):
    @main.command(measure.__name__, help=measure.__doc__)
    @click.argument("game", type=click.Choice(list(GAMES)))
    @click.option("--years", "count", type=click.IntRange(2), default=400, show_default=True)
    @on_a_pack
    def run(game, count, pack):
        gc.freeze()  # as a worker does
        for name, figure in measure(coach_of(game), pack, count):
            click.echo(f"{name}: {figure}")


_add_for_years(years.year)
_add_for_years(years.purchases)
for measure, usual in MEASURES.items():
    _add(measure, usual)
main()
