"""Nobody learns of an unseen card without a trace in the log."""

import pytest

from domain.core.commands import Peek
from ledger.drafts import Writer
from ledger.errors import Conflict, KeyReused, Unavailable
from ledger.receipts import Key
from ledger.verify import verify_campaign
from tests.ledger.jar import Draw, Open, Pass, Roll, Spend
from tests.support.seat import Seat, refusal


@pytest.mark.parametrize("unseen", [Draw(), Roll(), Open()])
def test_a_batch_refused_after_something_unseen_leaves_who_looked_and_says_why(main, unseen):
    before = main.state

    refused = refusal(main.batch, Pass(), unseen, Spend(999), actor="m2")

    trace = main.effective[-1]
    assert (refused.key, refused.args["index"]) == ("spend.only-what-you-have", 2)
    assert (trace.position, trace.command, trace.actor) == (3, Peek(seen=True), "m2")
    assert (trace.events, trace.outcomes, main.state) == ((), (), before)
    assert verify_campaign(Seat.imported(main.ledger, main.export()).campaign)


def test_so_does_an_amendment(main):
    main.play(Spend(-50), Spend(50))

    refused = refusal(main.amend, 3, "replace", Draw())

    assert (refused.key, refused.args["entry"]) == ("spend.only-what-you-have", 4)
    assert [entry.command for entry in main.effective[4:]] == [Peek()]


def test_looking_does_not_change_the_card(ledger, main):
    twin = Seat.imported(ledger, main.export())

    refusal(main.batch, Draw(), Spend(999))

    assert main.luck(Draw(), 5) == twin.luck(Draw(), 5)


def test_undo_redo_and_amendments_pass_over_the_trace(main):
    def peek():
        refusal(main.batch, Draw(), Spend(999))

    main.play(Spend(-1), Spend(-2))
    peek()
    main.undo()
    assert main.state.coins == 1
    peek()
    main.redo()
    assert main.state.coins == 3

    written = main.amend(3, "replace", Spend(-10))
    assert (len(written.rows), main.state.coins) == (3, 12)
    assert refusal(main.amend, 5, "remove").key == "amend.not-a-command"


def test_if_the_trace_cannot_be_stored_that_is_the_only_error(main, monkeypatch):
    def full(rows):
        raise Unavailable("database.away")

    monkeypatch.setattr(main.ledger.store, "append", full)

    with pytest.raises(Unavailable):
        main.batch(Draw(), Spend(999))


def test_losing_a_race_on_purpose_is_no_way_to_look(main):
    slow, commands = main.timeline, iter([Draw(), Spend(1)])
    assert slow.head.position == 2
    main.play(Pass())

    with pytest.raises(Conflict):
        slow.play_many(lambda frame: next(commands, None), Writer("m2"))

    assert [(one.command, one.actor) for one in main.effective[3:]] == [(Peek(), "m2")]


def test_a_used_key_draws_nothing(main):
    def batch(digest, *commands):
        return main.batch(*commands, key=Key.of(main.id, None, "once", digest))

    first = batch("a", Draw(), Spend(1))

    assert batch("a", Draw(), Spend(1)).rows == first.rows
    with pytest.raises(KeyReused):
        batch("b", Draw(), Spend(999))
    assert main.head.position == 4
