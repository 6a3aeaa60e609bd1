"""Campaigns that a bot really played."""

from functools import cache

import msgspec

from bots.roster import quick_command
from bots.sandbox import Sandbox
from domain.core.pack_files import shipped_pack
from projections.registry import GAMES, LENSES
from tests.support.seat import Seat

GAME, SEED = "pandemic", "speed"
BOARD_AT = 70
"""The position whose board every long history ends on."""


@cache
def bots_campaign():
    """The entries of a whole campaign, and the frame after each."""
    game, frames = GAMES[GAME], []
    table = Sandbox(LENSES[GAME], shipped_pack(game, game.default_packs["dealt"]), SEED)
    while table.frame.state.agenda:
        frames.append(table.frame)
        table.play(quick_command(game, table.frame.state))
    return table.entries, [*frames, table.frame]


def bots_commands():
    return [entry.command for entry in bots_campaign()[0][1:]]


def as_body(command):
    return msgspec.json.encode({"command": command})


def replayed(ledger, position=None):
    """The bot's campaign in a ledger, up to a position."""
    seat = Seat.new(ledger, GAME, SEED)
    if commands := bots_commands()[: position and position - 1]:
        seat.batch(*commands)
    return seat


def lengthened(ledger, entries, position=BOARD_AT):
    """The board at `position`, under a history made longer by undoing and playing again."""
    seat, again = replayed(ledger, position), bots_commands()[position - 4 : position - 1]
    for _ in range((entries - position) // (2 * len(again))):
        for _ in again:
            seat.undo()
        seat.batch(*again)
    return seat


def path_of(seat):
    return f"/v1/campaigns/{seat.id}/timelines/{seat.name}"
