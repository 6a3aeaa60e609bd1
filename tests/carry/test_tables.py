"""Carrying a real box's games at each `detail`, and Winter's, over HTTP."""

import random

import pytest
from msgspec.structs import replace

from domain.pandemic.commands import Apply, RecordResult, StartGame
from domain.pandemic.effects import ScratchBox
from domain.winter.commands import BeginGame
from domain.winter.commands import RecordResult as WinterResult
from ledger.ledger import Ledger
from ledger.verify import verify_campaign
from projections.registry import GAMES
from tests.api.conftest import http, server  # noqa: F401
from tests.api.test_true_results import applied, city, record
from tests.carry.years import bot_year, commands, hows, lasting, let_the_bot_play, results
from tests.support.client import Remote, ok, problem
from tests.support.seat import Seat

WON = {"type": "pandemic.record_result", "result": "won"}


@pytest.fixture
def ledger(tmp_path):
    with Ledger.open(str(tmp_path / "db"), GAMES) as opened:
        yield opened


def calendar(timeline):
    return [(one["game"], one["result"]) for one in timeline.get("games")["items"]]


def told(answer):
    return [(one["game"], one["how"], one["result"]) for one in answer["carry"]["games"]]


@pytest.fixture
def table(http):  # noqa: F811
    table = Remote.new(http, chance="reported")
    table.send({"type": "pandemic.join", "month": 3})
    return table


def test_an_amended_result_with_a_misfit_leaves_every_other_month_as_it_was(table):
    [first] = record(table, "lost")
    table.send({"type": "pandemic.start_game", "players": 2, "detail": "result"})
    link = {"type": "link", "a": "Kyiv", "b": "Istanbul", "by": "land"}
    table.send(applied(city("Kyiv"), link, {"type": "population", "place": "Lagos", "by": 2}))
    table.send(WON | {"plague": {"Cairo": 1}})
    table.send({"type": "pandemic.finish_updates"})
    record(table, "won", "lost", "won", "won")
    body = {"at": first, "replace": WON, "across_games": True, "misfit": "keep_result"}

    answer = ok(table.post("amendments", body), 201)

    assert told(answer)[:2] == [("march-late", "dropped", None), ("april-early", "replayed", "won")]
    assert calendar(table) == [
        ("march-early", "won"),
        ("april-early", "won"),
        ("may-early", "lost"),
        ("may-late", "won"),
        ("june-early", "won"),
    ]
    people = {one["id"]: one for one in table.get("population")["places"]}
    assert people["kyiv"]["on_grid"]
    assert (people["lagos"]["population"], people["cairo"]["population"]) == (3, 3)
    ok(table.post("undo"), 201)
    assert len(calendar(table)) == 6


def test_a_carry_is_one_write_that_a_retry_does_not_repeat(table):
    record(table, "lost", "won")
    table.send({"type": "pandemic.start_game", "players": 2, "detail": "result"})
    table.send(WON)
    bought = table.send({"type": "pandemic.raise_population", "place": "London"})
    branch, key = table.branch(at=2), {"Idempotency-Key": "carry"}
    body = {"from": "main", "results": {"march-early": "won"}}

    preview = ok(branch.post("carries", body, dry_run=True), 200)
    answer = ok(branch.post("carries", body, key), 201)
    table.send({"type": "pandemic.finish_updates"})

    assert ok(branch.post("carries", body, key), 201) == answer
    assert (
        preview["carry"] == answer["carry"] and answer["items"][-1]["origin"] == bought["position"]
    )
    assert told(answer) == [
        ("march-early", "kept", "won"),
        ("march-late", "dropped", None),
        ("april-early", "replayed", "won"),
    ]
    headline = branch.get("diff", against="main")["headline"]
    assert (headline["won"], headline["lost"]) == ({"here": 2, "there": 2}, {"here": 0, "there": 1})
    assert headline["score"]["here"] > headline["score"]["there"]
    assert "Games lost: 0 here, 1 there" in headline["lines"]
    assert problem(table.post("carries", {"from": "what-if"}), 422)["rule"] == "carry.other-chance"


def test_a_purchase_that_cannot_be_afforded_is_left_out_by_name(table):
    table.send({"type": "pandemic.start_game", "players": 2, "detail": "result"})
    table.send(WON)
    cities = ["Lagos", "Cairo", "London", "Tripoli", "Istanbul", "Washington", "New York"]
    units = table.get("board")["units"]
    buy = {"type": "pandemic.raise_population"}
    bought = [table.send(buy | {"place": place})["position"] for place in cities[:units]]
    branch = table.branch(at=2)

    answer = ok(branch.post("carries", {"from": "main", "results": {"march-early": "lost"}}), 201)

    assert answer["carry"]["left_out"] == [{"entry": bought[-1], "rule": "purchase.too-few-units"}]


def raised(timeline):
    entries = timeline.get("entries", type="pandemic.raise_population", effective=True)["items"]
    return [one["command"]["place"] for one in entries]


@pytest.mark.parametrize("finishes", [False, True])
def test_each_purchase_is_repeated_or_named_whichever_the_branch_made_first(table, finishes):
    table.send({"type": "pandemic.start_game", "players": 2, "detail": "result"})
    end = table.send(WON)["position"]
    buy, finish = {"type": "pandemic.raise_population"}, {"type": "pandemic.finish_updates"}
    bought = [table.send(buy | {"place": id})["position"] for id in ("london", "lagos", "cairo")]
    table.send(finish)
    record(table, "won")
    branch = table.branch(at=end)
    branch.send(buy | {"place": "cairo"})
    if finishes:
        branch.send(finish)

    left_out = ok(branch.post("carries", {"from": "main"}), 201)["carry"]["left_out"]

    assert raised(branch) == (["cairo"] if finishes else ["cairo", "london", "lagos"])
    assert [one["entry"] for one in left_out] == (bought[:2] if finishes else [])


def test_a_missing_game_is_named_also_in_a_box_with_no_characters(table):
    record(table, "won", "won", "won")
    branch = table.branch(at=2)

    answer = ok(branch.post("carries", {"from": "main", "results": {"april-early": "lost"}}), 201)

    assert told(answer)[-2:] == [("april-early", "kept", "lost"), ("april-late", "missing", None)]


def test_a_game_whose_last_move_is_amended_away_is_kept_by_its_result(table):
    first, _ = record(table, "won", "won")
    body = {"at": first, "remove": True, "across_games": True, "misfit": "keep_result"}

    answer = ok(table.post("amendments", body), 201)

    assert told(answer) == [("march-early", "kept", "won"), ("april-early", "replayed", "won")]


def test_a_game_is_not_replayed_past_a_box_that_it_scratched(ledger):
    main = Seat.new(ledger, "pandemic", pack="box")
    main.play(main.offer().moves[0].command)
    branch = main.branch()
    scratch = Apply((ScratchBox("character-1"),), "A card says so")
    branch.play(StartGame(2, detail="result"), scratch, RecordResult("lost"))

    assert hows(main.carry(branch)) == {"january-early": "kept"}
    assert main.state.characters["character-1"].boxes == ("blank",)


@pytest.mark.parametrize("detail", ["infections", "cards", "actions"])
def test_a_real_boxs_games_are_replayed_or_kept_at_every_detail(ledger, detail):
    main, pick = Seat.new(ledger, "pandemic", chance="reported"), random.Random(5)
    main.play(main.offer().moves[0].command)
    for _ in range(3):
        main.play(StartGame(2, detail=detail, player_cards=45 if detail == "infections" else None))
        play_a_game_at_random(main, pick)
    same, kept = main.branch("same", at=1), main.branch("kept", at=1, chance="reported")

    assert set(hows(same.carry(main)).values()) == {"replayed"}
    assert set(hows(kept.carry(main, results=results(main))).values()) == {"kept"}

    assert (same.state, commands(same)) == (main.state, commands(main))
    assert lasting(kept) == lasting(main) and verify_campaign(main.campaign)


def play_a_game_at_random(seat, pick):
    """A result is recorded only after some forty moves, so that cards come first."""
    calendar, first = GAMES["pandemic"].calendar, seat.head.position
    while not calendar.is_between_games(seat.state):
        moves = [move.command for move in seat.offer().moves]
        others = [one for one in moves if not isinstance(one, RecordResult)]
        ending = [one for one in moves if isinstance(one, RecordResult)]
        wanted = ending if seat.head.position > first + 40 else others
        seat.play(pick.choice(wanted or moves))


def test_winters_games_are_matched_by_objective_and_attempt(ledger):
    main = Seat.new(ledger, "winter")
    first, second = (move.command.objective for move in main.offer().moves[:4:2])
    main.play(WinterResult(first, result="lost"), WinterResult(first, result="won"))
    main.play(BeginGame(second))
    let_the_bot_play(main, lambda frame: frame.games[-1].verdict)
    branch = main.branch(at=1)

    written = branch.carry(main, results={"game-1": "won"})

    assert [(one.game, one.how, one.here) for one in written.carry.games] == [
        ("game-1", "kept", "game-1"),
        ("game-2", "dropped", None),
        ("game-3", "replayed", "game-2"),
    ]
    assert replace(branch.state, game=3) == main.state


def test_winters_games_are_all_carried_when_the_branch_began_with_the_last_objective(ledger):
    main = Seat.new(ledger, "winter")
    first, last = (move.command.objective for move in main.offer().moves[:4:2])
    for objective in (first, last):
        main.play(WinterResult(objective, result="lost"), WinterResult(objective, result="won"))
    branch = main.branch(at=1)
    branch.play(WinterResult(last, result="lost"))

    written = branch.carry(main)

    assert hows(written) == dict.fromkeys(["game-1", "game-2", "game-4"], "replayed")
    assert set(branch.state.won) == {first, last}


def test_a_winter_game_that_is_lost_instead_must_be_played_again(ledger):
    main = bot_year(ledger, 1, "winter", until=lambda frame: len(frame.state.won) == 2)
    won = next(label for label, result in results(main).items() if result == "won")
    stopped, played_on = main.branch("stopped", at=1), main.branch("played-on", at=1)

    missing = stopped.carry(main, results={won: "lost"}).carry.games[-1]
    played_on.carry(main, "bot", {won: "lost"})

    assert (missing.how, missing.game) == ("missing", f"game-{len(stopped.head.games) + 1}")
    assert set(played_on.state.won) >= set(main.state.won) and verify_campaign(main.campaign)


def test_a_winter_game_recorded_by_its_result_has_every_view(http):  # noqa: F811
    main = Remote.new(http, "winter", chance="reported")
    objective = main.get("moves")["items"][0]["command"]["objective"]
    command = {"type": "winter.record_result", "objective": objective, "result": "won"}

    main.send(command | {"played_on": "2026-03-01"})

    [game] = main.get("games")["items"]
    assert (game["result"], game["reason"], game["played_on"]) == ("won", "recorded", "2026-03-01")
    assert problem(main.post("commands", {"command": command}), 422)["rule"] == "begin.already-won"
    for view in ("board", "population", "legacy", "odds", "statistics", "chronicle", "debrief"):
        assert main.get(view, {"Accept-Language": "pt"})
    assert main.get("review")
