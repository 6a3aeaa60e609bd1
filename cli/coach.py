"""`playledger review`, `worker` and `train`."""

import os
import signal
import threading
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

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
    from coach.review_shapes import Review
    from coach.wording import Speak

BAR = 20
"""The width of a certain win."""


@click.command()
@db_option
@click.argument("campaign", required=False)
@option("--timeline", default="main", show_default=True, help="The timeline to read.")
@option("--game", "label", help="The game's label. The default is the last that ended.")
@option("--json", "as_json", is_flag=True, help="Print what the API would answer.")
def review(db: str, campaign: str | None, timeline: str, label: str | None, as_json: bool) -> None:
    """Review a game: which choices cost the most, and how much was luck.

    CAMPAIGN is an id, the start of one, or a name.
    """
    import msgspec
    from threadpoolctl import threadpool_limits

    from coach.game import coach_of
    from coach.review import put_together, review_turn, turns_of, unjudged
    from coach.service import game_to_review
    from coach.wording import speaker

    with open_ledger(db, read_only=True) as ledger:
        found = find_campaign(ledger, campaign)
        coach, game = coach_of(found.game.id), game_to_review(found.timeline(timeline), label)
    turns, weighed, judged = turns_of(game), [], unjudged(coach, game) is None
    with progress("Going over the game", len(turns)) as advance, threadpool_limits(1):
        for turn in turns:
            weighed.append(review_turn(coach, turn, judged=judged))
            advance()
    whole = put_together(coach, game, weighed, language())
    if as_json:
        echo(msgspec.json.encode(whole).decode())
    else:
        _print(whole, speaker(coach, language()))


def _print(review: "Review", speak: "Speak") -> None:
    from domain.core.words import say

    echo(f"{review.name}. {review.summary}")
    echo("")
    if review.reason:
        echo(review.reason)
        for turn in review.turns:
            echo(f"{turn.turn:>3}  {' '.join(figure.text for figure in turn.figures)}")
    else:
        echo(speak(say("review.columns")))
        for number, last in {point.turn: point for point in review.points}.items():
            chance = last.chance or 0
            luck = sum(point.luck or 0 for point in review.points if point.turn == number)
            cost = sum(mistake.cost for mistake in review.mistakes if mistake.turn == number)
            bar, lost = "#" * round(chance * BAR), f"{-cost * 100:.0f}" if cost else ""
            row = f"{number:>5}  {bar:.<{BAR}} {chance:>4.0%} {round(luck * 100):>+6} {lost:>9}"
            echo(row.rstrip())
        echo(speak(say("review.whose-chance")))
    for figure in review.figures:
        echo(figure.text)
    for mistake in review.mistakes:
        echo("")
        echo(f"#{mistake.position}  {mistake.text}")
        echo(speak(say("review.try", at=str(mistake.branch_at), line="; ".join(mistake.labels))))


@click.command()
@db_option
@click.option("--until-stdin-closes", "with_parent", is_flag=True, hidden=True)
def worker(db: str, with_parent: bool) -> None:
    """Work out reviews and simulations, until stopped.

    `serve` starts its own. Run more for each core that you can spare: with PostgreSQL, on any
    machines.
    """
    from coach.worker import follow_parent, give_way, work

    with open_ledger(db) as ledger:
        echo(f"Working for {ledger.store.where}. Ctrl-C stops after the part in hand.")
    stop, woken = threading.Event(), threading.Event()
    for sign in (signal.SIGINT, signal.SIGTERM):
        signal.signal(sign, lambda *_: stop.set())
    if with_parent:
        follow_parent(stop, woken)
    give_way()
    work(db, stop, woken)


@click.command()
@click.argument("game")
@option(
    "--games", type=click.IntRange(20), default=20_000, show_default=True, help="Games to play."
)
@option(
    "--processes", type=click.IntRange(1), help="How many play at once. The default is one a core."
)
@option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where the weights go. The default replaces those that the coach uses.",
)
def train(game: str, games: int, processes: int | None, out: Path | None) -> None:
    """Train GAME's judge again, from games that the bots play."""
    from coach.game import coach_of
    from coach.judge import weights_file
    from ledger.storage.files import atomic_write
    from projections.registry import GAMES

    if game not in GAMES:
        raise UserError(f"There is no game called “{game}”. There are: {', '.join(GAMES)}")
    if find_spec("sklearn") is None:
        raise UserError("Training needs scikit-learn: pip install scikit-learn")
    from coach import training

    out = out or weights_file(coach_of(game))
    with atomic_write(out, private=False) as file, progress("Self-play", games) as advance:
        training.train(game, games, processes or os.cpu_count() or 1, advance).save(file)
    echo(f"Wrote {out} ({out.stat().st_size // 1000} kB).")
