"""A seat at one timeline of a ledger, for tests that need no HTTP."""

import io
import json

import pytest

from coach.autoplay import stand_in
from domain.core.words import Refused
from ledger.adopt import adopt
from ledger.amend import CommandChange, amend
from ledger.campaign import Fork
from ledger.carry import CarryOptions, carry
from ledger.drafts import Writer
from ledger.export import export, header_of
from ledger.export_file import ExportFile
from ledger.imports import import_file
from ledger.ledger import NewCampaign
from ledger.merge import merge


class Seat:
    def __init__(self, ledger, id, name="main"):
        self.ledger, self.id, self.name = ledger, id, name

    @classmethod
    def new(cls, ledger, game, seed="a seed", **settings):
        return cls(ledger, ledger.create(NewCampaign("A campaign", game, seed=seed, **settings)).id)

    @classmethod
    def imported(cls, ledger, data):
        return cls(ledger, import_file(ledger, ExportFile(io.BytesIO(data), ledger.games)).id)

    @property
    def campaign(self):
        return self.ledger.campaign(self.id)

    @property
    def timeline(self):
        return self.ledger.campaign(self.id, self.name).timeline(self.name)

    @property
    def head(self):
        return self.timeline.head

    @property
    def state(self):
        return self.head.state

    @property
    def rows(self):
        history = self.timeline.history
        return list(history.rows(1, history.position))

    @property
    def effective(self):
        history = self.timeline.history
        return list(history.entries(history.effective(history.position)))

    def offer(self):
        timeline = self.timeline
        return timeline.offer(timeline.head)

    def play(self, *commands, **writer):
        """Gives the last entry written, as JSON."""
        for command in commands:
            written = self.timeline.play(command, Writer(**writer))
        return json.loads(written.rows[-1])

    def luck(self, command, times=1):
        """The values that came, for a command played several times."""
        entries = [self.play(command) for _ in range(times)]
        return [outcome["value"] for entry in entries for outcome in entry["outcomes"]]

    def undo(self, scope="write", to=None, **writer):
        return json.loads(self.timeline.undo(Writer(**writer), scope, to).rows[0])

    def redo(self):
        return json.loads(self.timeline.redo(Writer()).rows[0])

    def amend(self, *change, dry_run=False, note=None, actor=None, **settings):
        return amend(
            self.timeline, CommandChange(*change, **settings), Writer(actor, note, None, dry_run)
        )

    def batch(self, *commands, **writer):
        waiting = iter(commands)
        return self.timeline.play_many(lambda frame: next(waiting, None), Writer(**writer))

    def adopt(self, other, across_games=False, on_conflict="refuse", **writer):
        settings = {"across_games": across_games, "on_conflict": on_conflict}
        return adopt(self.timeline, other.timeline, Writer(**writer), **settings)

    def carry(self, other, misfit="keep_result", results=None, **writer):
        options = self.carry_options(misfit)._replace(results=results or {})
        return carry(self.timeline, other.timeline, options, Writer(**writer))

    def carry_options(self, misfit="keep_result"):
        return CarryOptions(misfit, bot=stand_in(self.timeline, "A bot"))

    def branch(self, name="what-if", **settings):
        self.campaign.branch(Fork(name, self.name, **settings), Writer())
        return Seat(self.ledger, self.id, name)

    def merge(self, data, **writer):
        file = ExportFile(io.BytesIO(data), self.ledger.games)
        return merge(self.campaign, file, "Another copy", Writer(**writer))

    def export(self, with_secrets=True):
        campaign = self.campaign
        return b"".join(export(campaign, header_of(campaign, with_secrets=with_secrets)))


def refusal(act, *arguments, **settings):
    with pytest.raises(Refused) as caught:
        act(*arguments, **settings)
    return caught.value.refusal
