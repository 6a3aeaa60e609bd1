"""Carrying a dealt year of Pandemic, played by the quick bot."""

import random

import pytest

from domain.pandemic.commands import Apply, BuyAbility, BuySticker
from domain.pandemic.effects import EndGame, MovePawn, ShiftPopulation
from ledger.ledger import Ledger
from ledger.verify import verify_campaign
from projections.registry import GAMES
from tests.carry.years import (
    bot_year,
    commands,
    hows,
    lasting,
    let_the_bot_play,
    results,
    with_another_purchase,
    with_another_result,
)
from tests.support.seat import refusal


@pytest.fixture(scope="module")
def ledger(tmp_path_factory):
    with Ledger.open(str(tmp_path_factory.mktemp("carry") / "db"), GAMES) as opened:
        yield opened


@pytest.fixture(scope="module")
def main(ledger):
    return bot_year(ledger, 1)


@pytest.fixture
def name(request):
    return f"t{abs(hash(request.node.name))}"


def game(seat, label):
    return next(one for one in seat.head.games if one.game == label)


def first(seat, result, skip=2):
    """An early game with that result."""
    early = [one for one in seat.head.games[skip:] if one.game.endswith("early")]
    return next(one for one in early if one.verdict.result == result)


def late(played):
    return played.game.replace("early", "late")


@pytest.mark.parametrize("share", [0, 0.31, 0.5, 0.97])
def test_onto_an_unchanged_branch_every_game_is_replayed(main, name, share):
    branch = main.branch(name, at=max(1, int(main.head.position * share)))
    before = branch.state

    written = branch.carry(main)

    assert set(hows(written).values()) == {"replayed"} and not written.carry.left_out
    assert (branch.state, commands(branch)) == (main.state, commands(main))
    branch.undo()
    assert branch.state == before


@pytest.mark.parametrize("seed", [0, 4, 11, 13])
def test_a_year_with_every_game_kept_has_the_same_population_and_legacy(ledger, seed):
    main = bot_year(ledger, seed)
    branch = main.branch(at=1)

    written = branch.carry(main, results=results(main))

    assert hows(written) == dict.fromkeys(results(main), "kept") and not written.carry.left_out
    assert lasting(branch) == lasting(main)


@pytest.mark.parametrize("changed", [with_another_result, with_another_purchase])
def test_after_any_change_a_carry_reaches_december_or_a_missing_game(main, name, changed):
    for seed in range(5):
        branch, written = changed(main, random.Random(seed), f"{name}-{seed}")

        assert branch.state.score is not None or written.carry.games[-1].how == "missing"
    assert verify_campaign(main.campaign)


def test_after_a_win_the_late_game_is_dropped_but_its_links_and_packages_stay(main, name):
    lost = first(main, "lost")
    branch = main.branch(name, at=lost.before, allow_spoilers=True)

    written = branch.carry(main, results={lost.game: "won"})

    expected = results(main) | {lost.game: "won"}
    del expected[late(lost)]
    assert list(hows(written).items())[:2] == [(lost.game, "kept"), (late(lost), "dropped")]
    assert results(branch) == expected
    assert set(branch.state.links) >= set(main.state.links)
    assert set(branch.state.packages) >= set(main.state.packages)


def conceded(main, name, **settings):
    """A branch on which a game that was won is given up in its first turn."""
    won = first(main, "won")
    branch = main.branch(name, at=won.turns[0], **settings)
    branch.play(Apply((EndGame("lost"),), "What if"))
    return won, branch


def test_a_game_that_was_never_played_stops_the_carry_until_it_is(main, name):
    won, branch = conceded(main, name, allow_spoilers=True)

    assert hows(branch.carry(main)) == {late(won): "missing"}
    branch.play(branch.offer().moves[0].command)
    assert refusal(branch.carry, main).key == "carry.game-unfinished"
    let_the_bot_finish(branch, late(won))
    written = branch.carry(main)

    following = [one.game for one in main.head.games if one.start > won.start]
    assert list(hows(written)) == following and branch.state.score is not None


def let_the_bot_finish(seat, label):
    calendar = GAMES["pandemic"].calendar
    let_the_bot_play(seat, lambda frame: calendar.is_between_games(frame.state))
    assert seat.head.moment.game == label


def test_the_bot_plays_what_is_missing_and_what_no_longer_fits(main, name):
    won, branch = conceded(main, name, allow_spoilers=True)

    written = branch.carry(main, "bot")

    assert written.carry.games[0].game == late(won) and branch.state.score is not None
    assert "bot" in hows(written).values() and "kept" not in hows(written).values()
    assert {one.game: one.result for one in written.carry.games if one.here}.items() <= (
        results(branch).items()
    )
    assert "A bot" in {one.note for one in branch.effective}


def test_with_stop_the_moves_that_fit_stay_and_it_says_which_did_not(main, name):
    lost = first(main, "lost")
    branch = main.branch(name, at=lost.before, allow_spoilers=True)

    written = branch.carry(main, "stop", {lost.game: "won"})

    stopped = written.carry.games[-1]
    assert (stopped.how, stopped.result, branch.head.moment.game) == ("stopped", None, stopped.game)
    assert written.carry.left_out[-1] == stopped.misfit
    assert branch.effective[-1].origin == stopped.misfit.entry - 1


def test_a_seal_that_main_never_opened_stops_the_carry_until_spoilers_are_allowed(ledger):
    main = bot_year(ledger, 2, until=lambda frame: len(frame.games) == 6)
    ahead = let_the_bot_play(main.branch("ahead", allow_spoilers=True))
    careful = main.branch("careful")

    written = careful.carry(ahead)

    assert written.carry.games[-1].how == "sealed"
    assert lasting(careful)[1]["readings"] == lasting(main)[1]["readings"]
    main.campaign.adjust("careful", allow_spoilers=True)
    assert careful.carry(ahead, dry_run=True).unfinished
    careful.carry(ahead)
    assert careful.state == ahead.state


def test_a_preview_is_what_then_happens(main, name):
    lost = first(main, "lost")
    branch = main.branch(name, at=lost.before)

    preview = branch.carry(main, results={lost.game: "won"}, dry_run=True)
    written = branch.carry(main, results={lost.game: "won"})

    assert not preview.unfinished and len(written.carry.games) > 2
    assert (preview.carry, preview.frame.state) == (written.carry, written.frame.state)


def test_a_change_in_mid_game_that_the_rest_does_not_fit_is_kept_with_that_game(main, name):
    played = first(main, "won")
    branch = main.branch(name, at=played.turns[1], allow_spoilers=True)
    moved = (MovePawn("haven-n", "everyone"), ShiftPopulation("haven-n", by=2))
    branch.play(Apply(moved, "What if"))

    written = branch.carry(main)

    assert (written.carry.games[0].game, written.carry.games[0].how) == (played.game, "kept")
    assert results(branch) == results(main)
    after = [seat.timeline.frame(game(seat, played.game).end).state for seat in (branch, main)]
    assert after[0].places["haven-n"].population == after[1].places["haven-n"].population + 2


def test_what_cannot_be_carried_is_refused(main, name):
    at_the_head, chosen = main.branch(name), main.branch(f"{name}-c", at=5, chance="reported")

    assert refusal(at_the_head.carry, main).key == "carry.nothing-follows"
    assert refusal(at_the_head.carry, chosen).key == "carry.other-chance"
    assert refusal(chosen.carry, main, results={"smarch": "won"}).key == "carry.no-such-game"


def test_an_amendment_with_a_misfit_mends_a_purchase_long_ago(ledger):
    main = bot_year(ledger, 3)
    before = results(main)
    bought = next(one for one in main.effective if isinstance(one.command, BuySticker | BuyAbility))
    change = (bought.position, "remove", None, "refuse", True)

    assert "entry" in refusal(main.amend, *change).args
    written = main.amend(*change, main.carry_options())

    assert results(main) == before and "kept" in hows(written).values()
    assert written.amendment.stopped_at is None and main.state.score is not None
    assert bought.position not in {one.origin for one in main.effective}
    assert verify_campaign(main.campaign)
