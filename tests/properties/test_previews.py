"""A preview never lies: in every game, dealt and reported, over seeded random amendments."""

import json
import random

import pytest

from domain.core.commands import JUMPS, Peek
from domain.core.words import Refused
from ledger.ledger import Ledger
from projections.registry import GAMES
from tests.properties.test_every_game_in_the_ledger import played
from tests.support.client import Remote, ok
from tests.support.seat import Seat
from tests.support.server import Server


@pytest.fixture
def ledger(tmp_path):
    with Ledger.open(str(tmp_path / "db"), GAMES) as opened:
        yield opened


def outcome(write, *arguments, **settings):
    """The refusal, or all of the write that does not depend on the clock."""
    try:
        written = write(*arguments, **settings)
    except Refused as refused:
        return refused.refusal
    timeless = {"time": None, "hash": None, "previous": None}
    entries = [json.loads(row) | timeless for row in written.rows]
    return "unfinished" if written.unfinished else (entries, written.amendment)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("chance", ["dealt", "reported"])
def test_a_dry_run_that_finishes_or_is_refused_is_what_really_happens(ledger, game, chance):
    seat, pick, compared = played(ledger, game, 90, chance), random.Random(3), 0

    for _ in range(36):
        timeline = seat.timeline
        target = pick.choice(
            [one for one in seat.effective[-40:] if not isinstance(one.command, JUMPS)]
        )
        other = pick.choice(timeline.offer(timeline.frame(target.base)).moves).command
        kind = pick.choice(["replace", "insert", "remove"])
        on_conflict = pick.choice(["refuse", "stop", "skip"])
        change = (target.position, kind, None if kind == "remove" else other, on_conflict, True)

        preview = outcome(seat.amend, *change, dry_run=True)
        real = outcome(seat.amend, *change)

        if preview != "unfinished":
            assert preview == real
            compared += 1
        elif not isinstance(real, tuple):
            assert seat.effective[-1].command == Peek()
        if isinstance(real, tuple):
            seat.undo()
    assert compared >= 12


def test_a_seal_that_a_branch_has_opened_is_no_secret_to_its_own_preview(ledger):
    main = Seat.new(ledger, "pandemic")
    branch, pick = main.branch(chance="reported", allow_spoilers=True), random.Random(1)
    while not any(map(GAMES["pandemic"].seal, (last := branch.effective[-1]).events)):
        branch.play(pick.choice(branch.offer().moves).command)
    branch.play(branch.offer().moves[0].command)
    change = (last.position, "replace", last.command)

    assert outcome(branch.amend, *change, dry_run=True) == outcome(branch.amend, *change)


def test_a_change_that_opens_a_gap_before_an_unseen_card_is_unfinished_not_refused(tmp_path):
    effects = [
        {"type": "move_cards", "card": "airlift-1", "to": "hand"},
        {"type": "infection_rate", "by": 3},
    ]
    body = {"at": 7, "insert": {"type": "pandemic.apply", "reason": "A slip", "effects": effects}}

    with Server(tmp_path / "db") as server, server.client() as http:
        main = Remote.new(http, pack="box", seed="b").to_first_turn()
        main.send({"type": "pandemic.end_actions"})
        main.send({"type": "pandemic.make_supplies"})

        assert ok(main.post("amendments", body, dry_run=True), 200)["amendment"]["unfinished"]
        assert not ok(main.post("amendments", body), 201)["amendment"]["unfinished"]
