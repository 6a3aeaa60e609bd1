"""Any sequence of moves, batches, amendments and adoptions, in each real game."""

import json
from contextlib import suppress
from itertools import pairwise

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from domain.core.commands import JUMPS, Peek, Undo
from domain.core.words import Refused
from ledger.ledger import Ledger
from ledger.verify import verify_campaign
from projections.diff import differences
from projections.registry import GAMES, LENSES
from tests.properties.test_every_game_in_the_ledger import played, wander, without_positions

ANY = st.integers(0, 1_000)
NEVER_FITS = Undo(seen=False)


def one_of(things, index):
    return things[index % len(things)]


class RealTimelines(RuleBasedStateMachine):
    def __init__(self, ledger, game, seen):
        super().__init__()
        self.ledger, self.lens, self.seen = ledger, LENSES[game], seen

    @initialize(steps=st.integers(5, 90), chance=st.sampled_from(["dealt", "reported"]))
    def start(self, steps, chance):
        self.seat = played(self.ledger, self.lens.game.id, steps, chance, seed=steps)

    @rule(steps=st.integers(1, 15), seed=ANY)
    def play(self, steps, seed):
        list(wander(self.seat, steps, seed))

    @rule(move=ANY)
    def look_and_be_refused(self, move):
        command = one_of(self.seat.offer().moves, move).command
        assert not self.write(self.seat.batch, command, NEVER_FITS)

    @rule(
        back=st.integers(0, 60),
        move=ANY,
        kind=st.sampled_from(["replace", "replace", "insert", "remove"]),
        on_conflict=st.sampled_from(["refuse", "skip"]),
    )
    def amend(self, back, move, kind, on_conflict):
        seat, timeline = self.seat, self.seat.timeline
        commands = [one for one in seat.effective[1:] if not isinstance(one.command, JUMPS)]
        if not commands:
            return
        target = one_of(commands[::-1], back)
        other = one_of(timeline.offer(timeline.frame(target.base)).moves, move).command
        change = (target.position, kind, None if kind == "remove" else other, on_conflict, True)
        if written := self.write(seat.amend, *change):
            self.no_differences_means_equal_views(written.frame, timeline.head)
            games = {one.position: one.moment.game for one in commands if one is not target}
            for entry in map(json.loads, written.rows):
                if entry.get("origin") in games:
                    assert entry["moment"]["game"] == games[entry["origin"]]

    def write(self, write, *arguments):
        """Whatever a preview has to hide leaves a trace when it is really tried, and only that."""
        hides, before = False, self.seat.head
        with suppress(Refused):
            hides = write(*arguments, dry_run=True).unfinished
        with suppress(Refused):
            return write(*arguments)
        added = self.seat.effective[before.depth :]
        assert [entry.command for entry in added] == ([Peek()] if hides else [])
        assert self.seat.state == before.state
        self.seen.add("a trace" if hides else "a plain refusal")
        return None

    def no_differences_means_equal_views(self, here, there):
        lens, translate = self.lens, self.lens.translator("en")
        found = differences(lens, here, there, translate)
        if not any(msgspec.structs.astuple(found)):
            self.seen.add("no differences")
            for name in lens.views:
                ours, theirs = (lens.view(name, frame, translate) for frame in (here, there))
                assert uncited(ours) == uncited(theirs)

    def teardown(self):
        with suppress(AttributeError):
            assert verify_campaign(self.seat.campaign)


def uncited(view):
    return without_positions(msgspec.to_builtins(view))


@pytest.mark.parametrize("game", GAMES)
def test_previews_traces_labels_and_differences_hold(tmp_path, game):
    seen = set()
    with Ledger.open(str(tmp_path / "db"), GAMES) as ledger:
        briefly = settings(max_examples=12, stateful_step_count=20)
        run_state_machine_as_test(lambda: RealTimelines(ledger, game, seen), settings=briefly)

    assert seen == {"a trace", "a plain refusal", "no differences"}


@pytest.mark.parametrize("game", GAMES)
def test_a_field_that_a_lens_has_no_words_for_still_differs(tmp_path, monkeypatch, game):
    lens = LENSES[game]
    monkeypatch.setattr(lens, "aspects", lambda state: ())
    with Ledger.open(str(tmp_path / "db"), GAMES) as ledger:
        timeline = played(ledger, game, 40).timeline
        frames = [timeline.frame(at) for at in range(1, 42)]

    for language in ("en", "pt"):
        translate = lens.translator(language)
        for here, there in pairwise(frames):
            found = differences(lens, here, there, translate)
            views = [
                [uncited(lens.view(name, frame, translate)) for name in lens.views]
                for frame in (here, there)
            ]
            assert bool(found.board + found.population + found.legacy) == (views[0] != views[1])
