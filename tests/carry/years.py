"""Whole campaigns played by the quick bot, and the changes that a what-if makes to one."""

import msgspec

from bots.roster import quick_command
from domain.core.commands import JUMPS
from domain.pandemic.commands import FinishUpdates
from domain.pandemic.steps import Spend
from ledger.drafts import Writer
from projections.registry import LENSES
from tests.support.seat import Seat


def let_the_bot_play(seat, until=lambda frame: False):
    game = seat.timeline.game

    def next_command(frame):
        is_done = not frame.state.agenda or until(frame)
        return None if is_done else quick_command(game, frame.state)

    seat.timeline.play_many(next_command, Writer())
    return seat


def bot_year(ledger, seed, game="pandemic", until=lambda frame: False):
    return let_the_bot_play(Seat.new(ledger, game, str(seed)), until)


def results(seat):
    return {one.game: one.verdict.result for one in seat.head.games if one.verdict}


def hows(written):
    return {one.game: one.how for one in written.carry.games}


def commands(seat):
    return [one.command for one in seat.effective if not isinstance(one.command, JUMPS)]


def lasting(seat):
    """The population and the legacy, apart from when and why."""

    def timeless(value):
        if isinstance(value, dict):
            cited = ("position", "turn", "why", "cause")
            return {key: timeless(part) for key, part in value.items() if key not in cited}
        return list(map(timeless, value)) if isinstance(value, list | tuple) else value

    lens = LENSES[seat.timeline.game.id]
    views = (lens.view(name, seat.head, lens.translator("en")) for name in ("population", "legacy"))
    return [timeless(msgspec.to_builtins(view)) for view in views]


def with_another_result(main, pick, name):
    """A branch on which one game, picked at random, went the other way. Gives it and its carry."""
    played = pick.choice([one for one in main.head.games if one.verdict])
    other = "won" if played.verdict.result == "lost" else "lost"
    branch = main.branch(name, at=played.before, allow_spoilers=True)
    return branch, branch.carry(main, results={played.game: other})


def with_another_purchase(main, pick, name):
    """The same, where one game's units were spent at random."""
    finishes = [one for one in main.effective if isinstance(one.command, FinishUpdates)]
    label = pick.choice(finishes).moment.game
    end = next(one.end for one in main.head.games if one.game == label)
    branch = main.branch(name, at=end, allow_spoilers=True)
    let_the_bot_play(branch, lambda frame: isinstance(frame.state.agenda[0], Spend))
    while len(moves := branch.offer().moves) > 1 and isinstance(branch.state.agenda[0], Spend):
        branch.play(pick.choice(moves[:-1]).command)
    return branch, branch.carry(main)
