"""Several commands at once, and going on as another timeline did."""

import json

import pytest

from domain.core.commands import Report
from domain.core.values import tag
from ledger.receipts import Adoption
from ledger.verify import verify_campaign
from tests.ledger.jar import Begin, Cash, Draw, Open, Pass, Roll, Spend
from tests.support.seat import Seat, refusal


def test_a_batch_is_the_same_entries_as_its_commands_one_by_one(ledger, main):
    commands = [Spend(-3), Draw(), Pass(), Roll()]
    twin = Seat.new(ledger, "jar")
    twin.play(Begin(), *commands)

    main.batch(*commands)

    assert [one.events for one in main.effective] == [one.events for one in twin.effective]
    main.undo()
    assert (main.state.turn, main.head.played) == (2, 5)


def test_a_refused_batch_writes_nothing_and_says_which_command(main):
    refused = refusal(main.batch, Spend(-3), Pass(), Spend(4))

    assert (refused.key, refused.args["index"]) == ("spend.only-what-you-have", 2)
    assert main.head.position == 2


@pytest.mark.parametrize("unseen", [Draw(), Open()])
def test_a_dry_run_stops_before_something_unseen(main, unseen):
    preview = main.batch(Pass(), unseen, Spend(999), dry_run=True)

    assert (len(preview.rows), preview.unfinished) == (2, True)
    assert (preview.frame.state.coins, preview.frame.state.letter) == (0, None)


@pytest.fixture
def evening(main):
    """Played on a branch from entry 3, while `main` went its own way."""
    main.play(Spend(-1))
    branch = main.branch(luck="fresh", allow_spoilers=True)
    branch.play(Draw(), Spend(-20), actor="m1", note="ours")
    branch.undo()
    branch.play(Roll(), Open())
    main.play(Roll(), Pass())
    return branch


def test_an_adoption_repeats_the_others_entries_and_one_undo_takes_it_back(main, evening):
    before = main.state

    written = main.adopt(evening)

    jump, drew, *_ = entries = list(map(json.loads, written.rows))
    assert jump["command"] == {"type": "adopt", "from": "what-if", "at": 3, "head": 9, "seen": True}
    assert [entry.get("origin") for entry in entries] == [None, 5, 8, 9]
    assert (drew["actor"], drew["note"], drew["v"]) == ("m1", "ours", 1)
    assert (main.state, written.adoption) == (evening.state, Adoption(3, entries=3, seals=1))
    main.undo()
    assert main.state == before
    assert verify_campaign(Seat.imported(main.ledger, main.export()).campaign)


def test_its_preview_counts_the_seals_that_are_new_here(main, evening):
    preview = main.adopt(evening, dry_run=True)
    assert (preview.adoption.seals, preview.frame.state, main.head.position) == (
        1,
        evening.state,
        5,
    )

    main.play(Open())
    assert main.adopt(evening, dry_run=True).adoption.seals == 0


def test_it_is_no_way_around_the_guards(main, evening):
    careful, chosen = main.branch("careful"), main.branch("chosen", chance="reported")
    chosen.play(Roll(), Report(("6",)))
    dealt_on = chosen.branch("dealt-on")

    assert refusal(careful.adopt, evening).key == "adopt.spoilers"
    assert refusal(main.adopt, chosen).key == "adopt.other-chance"
    assert refusal(main.adopt, dealt_on).key == "adopt.other-chance"
    assert refusal(main.adopt, careful).key == "adopt.nothing-differs"
    main.play(Cash())
    assert refusal(main.adopt, evening).key == "adopt.finished-game"
    assert main.adopt(evening, across_games=True).frame.state == evening.state


def test_a_game_keeps_the_times_at_which_it_was_first_played(main, evening):
    evening.play(Cash())
    [played] = evening.head.games

    main.adopt(evening)
    main.amend(3, "replace", Spend(-2), across_games=True)

    [again] = main.head.games
    assert (again.started, again.ended) == (played.started, played.ended)
    assert (played.end, again.end) == (10, main.head.position)


def test_adopting_again_repeats_only_what_is_new(main, evening):
    main.adopt(evening)
    before = main.head.position
    evening.play(Pass(), Roll())

    written = main.adopt(evening)

    assert (written.adoption, main.state) == (Adoption(before, entries=2, seals=0), evening.state)
    assert refusal(main.adopt, evening).key == "adopt.nothing-differs"


def test_an_adoption_keeps_who_amended_what_and_why(main):
    branch = main.branch()
    branch.play(Spend(-1), Spend(-2), Pass(), note="A bot played this")
    branch.amend(5, "replace", Spend(-7), actor="m1", note="It was seven")
    branch.amend(4, "replace", Spend(-3), actor="m2", note="It was three")

    main.adopt(branch)

    told = [(tag(one.command), one.actor, one.note) for one in main.effective[3:]]
    assert told == [
        ("amend", "m2", "It was three"),
        ("jar.spend", "m2", None),
        ("amend", "m1", "It was seven"),
        ("jar.spend", "m1", None),
        ("jar.pass", None, "A bot played this"),
    ]
    assert main.state.coins == 10 and verify_campaign(main.campaign)
    main.undo()
    assert main.state.coins == 0
