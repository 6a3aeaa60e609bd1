"""Whole campaigns by the quick bot: how long one takes, and what following the hint buys."""

from time import process_time

from benchmarks.coach.games import mean
from bots.playout import Playout
from domain.core.pack_files import shipped_pack


def play_year(coach, pack, number, bot):
    game = coach.game
    table = Playout.real(
        game, pack or shipped_pack(game, game.default_packs["dealt"]), f"year-{number}"
    )
    while table.state.agenda:
        table.finish(bot)
    return coach.totals(table.state)


def year(coach, pack, years):
    """The quick bot's score, wins and CPU time over a campaign."""
    began = process_time()
    played = [play_year(coach, pack, number, coach.choose) for number in range(years)]
    yield "CPU seconds a campaign", f"{(process_time() - began) / years:.2f}"
    yield "score", mean([one.score for one in played], 1)
    yield "games won", mean([one.games_won for one in played], 2)


def following_the_hint(coach):
    def choose(state):
        purchases = coach.purchases(state)
        return purchases[0].command if purchases else coach.choose(state)

    return choose


def purchases(coach, pack, years):
    """The score with the hint's first purchase each time, beside the quick bot's own buying."""
    own, advised = (
        [play_year(coach, pack, number, bot).score for number in range(years)]
        for bot in (coach.choose, following_the_hint(coach))
    )
    yield "the bot's own", mean(own, 1)
    yield "the hint's", mean(advised, 1)
    yield "gain", mean([one - other for one, other in zip(advised, own, strict=True)], 1)
