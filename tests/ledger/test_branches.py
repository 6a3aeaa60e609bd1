"""Branches, their luck, and the spoiler guard."""

import json

import pytest

from domain.core.commands import Report, Resume
from ledger.errors import Conflict, NotFound
from ledger.history import parting
from tests.ledger.jar import Begin, Cash, Draw, Open, Roll, Spend
from tests.support.seat import Seat, refusal


def test_a_branch_copies_nothing_and_goes_on_with_the_numbering_and_the_chain(main):
    main.play(Spend(-1), Spend(-2))
    before = main.rows

    branch = main.branch(at=3)
    branch.play(Spend(-10))

    first = json.loads(branch.rows[3])
    assert branch.rows[:3] == before[:3]
    assert (first["position"], first["base"], first["previous"]) == (
        4,
        3,
        json.loads(before[2])["hash"],
    )
    assert first["command"] == {
        "type": "branch",
        "from": "main",
        "at": 3,
        "head": 4,
        "chance": "dealt",
        "luck": "same",
    }
    assert (branch.state.coins, main.state.coins, main.rows) == (11, 3, before)


def test_a_branch_needs_a_new_name_and_a_position_that_exists(main):
    main.branch()

    with pytest.raises(Conflict):
        main.branch()
    with pytest.raises(NotFound):
        main.branch("later", at=3)


def test_the_same_luck_meets_the_parents_cards_whatever_is_played_between(main):
    cards, faces = main.luck(Draw(), 6), main.luck(Roll(), 6)

    branch = main.branch(at=4)

    assert branch.luck(Roll(), 6) == faces
    assert branch.play(Draw())["outcomes"] == [
        {"source": "deck/top/1", "value": cards[2], "how": "recorded"}
    ]
    assert branch.luck(Draw(), 3) == cards[3:]


def test_a_branch_never_shows_its_parents_future(main):
    main.luck(Roll(), 3)
    branch = main.branch(at=2)

    on_branch = branch.luck(Roll(), 23)

    assert on_branch[3:] != main.luck(Roll(), 20)


def test_what_the_parent_draws_after_the_branch_is_made_is_not_served(main):
    branch = main.branch()
    main.play(Draw())

    assert branch.play(Draw())["outcomes"][0]["how"] == "dealt"


def test_undone_cards_are_not_part_of_the_parents_luck(main):
    main.play(Draw())
    main.undo()

    assert main.branch(at=2).play(Draw())["outcomes"][0]["how"] == "dealt"


def test_fresh_luck_is_the_branchs_own(main):
    cards = main.luck(Draw(), 12)

    assert main.branch(at=2, luck="fresh").luck(Draw(), 12) != cards


@pytest.mark.parametrize("luck", ["same", "fresh"])
def test_undoing_an_inherited_draw_keeps_its_card(main, luck):
    cards = main.luck(Draw(), 3)
    branch = main.branch(luck=luck)

    branch.undo(), branch.undo()

    assert branch.luck(Draw(), 2) == cards[1:]


def test_a_branch_of_a_branch_is_served_what_its_parent_had_not_been_served_yet(main):
    cards = main.luck(Draw(), 8)
    child = main.branch("child", at=2)
    child.luck(Draw(), 3)

    assert child.branch("grandchild", at=4).luck(Draw(), 7) == cards[1:]


def test_a_card_that_cannot_come_stays_queued_behind_those_that_can(table):
    for card in ("5", "6", "7"):
        table.play(Draw(), Report((card,)))
    supposed = table.branch("supposed", at=2, chance="reported")
    supposed.play(Draw(), Report(("6",)))

    assert supposed.branch("dealt").luck(Draw(), 2) == ["5", "7"]


def test_each_game_has_its_own_queue(main):
    first = main.luck(Draw(), 4)
    main.play(Cash(), Begin())
    second = main.luck(Draw(), 4)
    branch = main.branch(at=2)

    assert branch.luck(Draw()) == first[:1]
    branch.play(Cash(), Begin())
    assert branch.luck(Draw(), 4) == second


def test_a_branch_of_a_tables_game_is_dealt_even_in_the_middle_of_a_draw(table):
    table.play(Draw(), Report(("13",)))

    branch = table.branch(at=3)

    assert [move.command for move in branch.offer().moves] == [Resume()]
    assert branch.luck(Resume()) == ["13"]
    assert branch.play(Draw())["outcomes"][0]["how"] == "dealt"


def test_a_branch_waits_at_a_seal_that_main_has_never_opened(main):
    branch = main.branch()

    assert "butler" not in str(branch.play(Open()))
    assert (branch.offer().waiting_for, branch.offer().moves) == ("spoilers", ())
    assert refusal(branch.play, Resume()).key == "resume.spoilers"

    branch.campaign.adjust("what-if", allow_spoilers=True)
    branch.play(branch.offer().moves[0].command)
    assert (branch.state.letter, main.state.letter) == ("the butler did it", None)
    assert "butler" not in str(main.play(Open(), dry_run=True))


def test_a_seal_that_main_has_opened_is_no_spoiler_even_if_that_was_undone(main):
    branch = main.branch()
    main.play(Open())
    assert main.undo()["command"]["seen"]

    assert "butler" in str(branch.play(Open(), dry_run=True))
    assert "butler" in str(branch.play(Open()))


def test_two_moments_part_at_the_newest_entry_that_both_histories_have(main):
    main.play(Spend(-1), Spend(-1), Spend(-1))  # 3 to 5
    child = main.branch("child", at=4)
    child.play(Spend(-1))  # 6
    grandchild = child.branch("grandchild")
    main.undo(to=3)  # 6

    def part(one, at, other, other_at):
        return parting(one.timeline.history, at, other.timeline.history, other_at)

    assert part(main, 5, child, 6) == 4
    assert part(main, 6, child, 6) == 3
    assert part(grandchild, 7, child, 6) == 6
    assert part(grandchild, 7, main, 5) == 4
    assert part(main, 6, main, 5) == 3
    assert part(main, 2, main, 5) == 2


def test_an_archived_timeline_or_campaign_takes_no_moves_until_it_is_brought_back(main):
    branch = main.branch()
    main.campaign.adjust("what-if", archived=True)
    assert refusal(branch.play, Draw()).key == "timeline.archived"

    main.campaign.relabel(None, archived=True)
    assert refusal(main.play, Draw()).key == refusal(main.branch, "x").key == "campaign.archived"

    main.campaign.relabel(None, archived=False)
    assert main.play(Draw())["position"] == 3


def test_archived_timelines_have_a_limit_too(main, monkeypatch):
    monkeypatch.setattr("ledger.record.MOST_EVER", 3)
    for name in ("one", "two"):
        main.branch(name).campaign.adjust(name, archived=True)

    assert refusal(main.branch, "three").key == "limit.timelines"


def test_deleting_a_campaign_takes_all_its_rows_and_no_others(ledger, main):
    other = Seat.new(ledger, "jar")
    main.branch().luck(Roll(), 40)
    with pytest.raises(Conflict):
        main.campaign.delete()

    main.campaign.relabel(None, archived=True)
    too_early = main.campaign
    main.campaign.relabel("Renamed meanwhile", None)
    with pytest.raises(Conflict):
        too_early.delete()
    too_late = main.campaign
    main.campaign.delete()

    with pytest.raises(NotFound):
        too_late.relabel("Too late", None)
    with pytest.raises(NotFound):
        ledger.campaign(main.id)
    assert ledger.store.read(f"{main.id}/timelines/what-if", 1, 99) == []
    assert ledger.store.snapshots_in(f"{main.id}/timelines/what-if", 1, 99) == {}
    assert other.play(Begin())["position"] == 2


def test_a_snapshot_that_a_slow_reader_saves_does_not_outlive_its_campaign(ledger, main):
    branch = main.branch().timeline
    frame = branch.head
    main.campaign.relabel(None, archived=True)
    main.campaign.delete()

    branch.history.save_snapshots([frame])

    assert ledger.store.snapshots_in(f"{main.id}/timelines/what-if", 1, 99) == {}
