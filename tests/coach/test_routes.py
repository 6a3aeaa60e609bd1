"""The coach over HTTP, on a real server that starts its own worker."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import msgspec
import pytest

from coach import work
from coach.simulation import MOST_GAMES, MOST_PLANS
from tests.support.client import Remote, free_change, ok, problem
from tests.support.server import PLAYLEDGER, Server, environment, playledger

GAMES = ("pandemic", "winter")
PORTUGUESE = {"Accept-Language": "pt-BR"}


@pytest.fixture
def main(http):
    return Remote.new(http, "pandemic").to_first_turn()


@pytest.fixture(scope="module")
def thrown(http):
    """A game lost by ending every turn at once."""
    remote = Remote.new(http, "pandemic").to_first_turn()
    while not remote.get("games")["items"][-1]["result"]:
        remote.send(ending(remote) or remote.get("moves")["items"][0]["command"])
    return remote


def ending(remote):
    moves = remote.get("moves")["items"]
    return next((move["command"] for move in moves if move["group"] == "end"), None)


def awaited(http, path, **settings):
    while (answer := http.get(path, **settings)).status_code == 202:
        assert 0 <= answer.json()["done"] < answer.json()["of"]
        time.sleep(0.1)
    return ok(answer, 200)


def simulate(remote, plans, games, **more):
    answer = remote.post("simulations", {"plans": plans, "games": games, **more})
    ok(answer, 202)
    return answer.headers["Location"]


def autoplay(remote, until, strength="quick", **settings):
    return remote.post("autoplay", {"until": until, "strength": strength}, **settings)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_lists_commands_that_are_accepted_best_first(http, game):
    remote = Remote.new(http, game).to_first_turn()
    position, hint = remote.get()["position"], remote.get("hint")

    chances = [item["chance"] for item in hint["items"]]
    assert len(chances) > 1 and chances == sorted(chances, reverse=True)
    assert 0 < hint["chance"] <= chances[0] < 1
    for item in hint["items"]:
        assert item["label"] and item["why"]
        remote.send(item["command"])
        ok(remote.post("undo"))
    assert remote.get("hint", at=position) == hint
    assert remote.get("hint", PORTUGUESE)["items"][0]["why"] != hint["items"][0]["why"]


def test_a_hint_covers_stocking_and_purchases(http):
    remote = Remote.new(http, "pandemic")
    ok(autoplay(remote, "game"))
    january = ok(autoplay(remote, "game"))["items"]
    stocking = next(one for one in january if one["command"]["type"] == "pandemic.stock_grid")
    updates = ok(autoplay(remote, "turn"))["items"]
    spent = next(one for one in updates if one["command"]["type"] == "pandemic.finish_updates")

    stocks = remote.get("hint", at=stocking["base"])["items"]
    purchases = remote.get("hint", at=spent["base"] - 1)

    assert {item["command"]["type"] for item in stocks} == {"pandemic.stock_grid"}
    assert 0 < purchases["chance"] < 1
    assert any(item["command"]["type"].startswith("pandemic.buy") for item in purchases["items"])
    assert purchases["items"][0]["points"] > 0 < purchases["items"][0]["units"]


def test_a_review_names_wasted_turns_and_a_better_line_that_can_be_played(http, thrown):
    assert set(ok(http.get(f"{thrown.path}/review"), 202)) == {"done", "of"}
    review = awaited(http, f"{thrown.path}/review")

    [game], entries = thrown.get("games")["items"], thrown.all("entries")
    assert [one["position"] for one in review["points"]] == [
        one["position"] for one in entries[game["start"] - 1 :]
    ]
    assert review["points"][-1]["chance"] == 0
    assert review["luck"] == pytest.approx(sum(one["luck"] for one in review["points"]), abs=1e-3)
    assert review["summary"].startswith("The game was lost") and review["summary"].count(".") == 2
    for point in review["points"]:
        assert point["choice"] >= 0
        assert entries[point["position"] - 1]["outcomes"] or point["luck"] == 0
    costs = [mistake["cost"] for mistake in review["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    wasted = next(one for one in review["mistakes"] if one["turn"])
    assert entries[wasted["position"] - 1]["command"]["type"] == "pandemic.end_actions"
    branch = thrown.branch(at=wasted["branch_at"])
    for command in wasted["better"]:
        branch.send(command)
    assert "perdida" in awaited(http, f"{thrown.path}/review", headers=PORTUGUESE)["summary"]


def test_the_command_line_prints_the_same_review_of_a_game_in_play(server, http):
    remote = Remote.new(http, "winter", name="Thrown away").to_first_turn()
    remote.send(ending(remote))
    review = awaited(http, f"{remote.path}/review")

    printed = playledger("review", "Thrown away", "--db", server.db).stdout

    assert review["summary"] in printed and review["mistakes"]
    assert all(mistake["text"] in printed for mistake in review["mistakes"])


def test_there_is_no_review_of_a_game_that_was_never_played(http, main):
    problem(http.get(f"{main.path}/review", params={"game": "game-99"}), 404)
    problem(http.get(f"{Remote.new(http).path}/review"), 404)


def test_a_viewer_may_ask_but_not_set_a_bot_to_work(server, thrown):
    with server.client(thrown.invite("viewer")["token"]) as http:
        viewer = thrown.through(http)

        assert viewer.get("hint")["items"] and awaited(http, f"{viewer.path}/review")["points"]
        problem(autoplay(viewer, "turn"), 403)
        problem(viewer.post("simulations", {"plans": [[]], "games": 1}), 403)


def test_a_simulation_plays_each_plan_on_the_same_seeds_and_writes_nothing(http, main):
    position, first = main.get()["position"], main.get("hint")["items"][0]["line"]

    found = awaited(http, simulate(main, [first, first], 10))

    one, other = found["plans"]
    assert one == other and one["low"] <= one["won"] <= one["high"] and one["followed"] == 1
    assert (found["differ"], found["best"], found["done"]) == (False, None, 10)
    assert main.get()["position"] == position


def test_a_simulation_tells_a_ruinous_plan_from_the_bots_own(http, main):
    concede = free_change() | {"effects": [{"type": "end_game", "result": "lost"}]}

    found = awaited(http, simulate(main, [[concede], []], 20))

    assert (found["differ"], found["best"]) == (True, 1)
    assert found["plans"][0]["won"] == 0 < found["plans"][1]["low"]


def test_a_simulation_can_be_cancelled_and_only_from_its_own_campaign(http, main):
    path = simulate(main, [[]], MOST_GAMES)
    elsewhere = path.replace(main.id, Remote.new(http).id)

    problem(http.get(elsewhere), 404)
    problem(http.delete(elsewhere), 404)
    ok(http.get(path), 202)
    ok(http.delete(path), 204)
    problem(http.get(path), 404)


def test_too_much_is_refused_at_once(http, main):
    for body in (
        {"plans": [[]], "games": MOST_GAMES + 1},
        {"plans": [[]], "games": 0},
        {"plans": [[]] * (MOST_PLANS + 1), "games": 1},
        {"plans": [], "games": 1},
    ):
        problem(main.post("simulations", body), 400)
    waiting = [simulate(main, [[]], MOST_GAMES - less) for less in range(4)]

    problem(main.post("simulations", {"plans": [[]], "games": 1}), 429)
    for path in waiting:
        ok(http.delete(path))


def test_jobs_are_listed_and_an_owner_cancels_any_but_a_player_only_their_own(server, http, main):
    ana, bia, owner = (main.invite(role) for role in ("player", "player", "owner"))
    jobs = f"{main.campaign}/jobs"
    with server.client(ana["token"]) as anas, server.client(bia["token"]) as bias:
        paths = [simulate(main.through(anas), [[]], MOST_GAMES) for _ in range(2)]
        first, second = ok(bias.get(jobs))["items"]

        assert [f"{main.path}/simulations/{job['id']}" for job in (first, second)] == paths
        assert (first["kind"], first["timeline"], first["member"]) == ("simulation", "main", "m1")
        assert first["done"] < first["of"]
        problem(bias.delete(f"{jobs}/{first['id']}"), 403)
        problem(bias.delete(paths[0]), 403)
        problem(http.delete(f"{Remote.new(http).campaign}/jobs/{first['id']}"), 404)
        ok(anas.delete(f"{jobs}/{first['id']}"), 204)
    with server.client(owner["token"]) as owners:
        ok(owners.delete(f"{jobs}/{second['id']}"), 204)

    assert ok(http.get(jobs))["items"] == []


def test_a_members_jobs_end_when_they_are_removed(server, http, main):
    player = main.invite("player")
    with server.client(player["token"]) as theirs:
        ended = simulate(main.through(theirs), [[]], MOST_GAMES)
    kept = simulate(main, [[]], MOST_GAMES)

    ok(http.delete(f"{main.campaign}/members/{player['id']}"), 204)

    problem(http.get(ended), 404)
    ok(http.delete(kept), 204)


def test_a_deletion_succeeds_although_the_jobs_file_cannot_be_used(tmp_path):
    (tmp_path / "db-jobs").mkdir()
    with Server(tmp_path / "db") as server, server.client() as http:
        path = Remote.new(http).campaign
        ok(http.patch(path, json={"archived": True}))

        ok(http.delete(path), 204)


def test_a_worker_does_no_job_of_another_version():
    request = work.ReviewRequest("winter", "another", b"", entries=[], judged=False)

    assert work.do_part(msgspec.msgpack.encode(request), 0) == "coach.other-version"


def test_a_plan_that_the_rules_refuse_is_refused_with_their_reason(main):
    body = {"plans": [[], [{"type": "pandemic.finish_updates"}]], "games": 1}

    assert problem(main.post("simulations", body), 422)["rule"] == "command.not-now"


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it finds the worker in /proc")
def test_the_server_starts_its_worker_again_if_it_is_killed(server, http, main):
    first = awaited(http, simulate(main, [[]], 3))
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    workers = [pid for thread in threads for pid in (thread / "children").read_text().split()]

    assert workers
    for worker in workers:
        os.kill(int(worker), signal.SIGKILL)

    assert awaited(http, simulate(main, [[]], 3))["plans"] == first["plans"]


def test_with_postgresql_the_server_starts_a_worker_too(postgres):
    with Server(postgres.new_database()) as server, server.client() as http:
        path = simulate(Remote.new(http, "pandemic").to_first_turn(), [[]], 2)

        assert awaited(http, path)["done"] == 2


def test_with_postgresql_a_separate_worker_reaches_the_same_result(http, main, postgres):
    plans = [[], [ending(main)]]
    here = awaited(http, simulate(main, plans, 6))
    with Server(address := postgres.new_database(), "--no-worker") as other, other.client() as far:
        path = simulate(Remote.new(far, "pandemic").to_first_turn(), plans, 6)
        assert ok(far.get(path), 202)["done"] == 0

        with subprocess.Popen(
            [*PLAYLEDGER, "worker", "--db", address], env=environment()
        ) as worker:
            try:
                assert awaited(far, path)["plans"] == here["plans"]
            finally:
                worker.terminate()
        assert worker.returncode == 0


@pytest.mark.parametrize("game", GAMES)
def test_the_bot_starts_a_game_and_plays_a_turn_and_then_the_rest(http, game):
    remote = Remote.new(http, game)

    written = ok(autoplay(remote, "turn", include="games"), 201)
    [begun] = written["games"]["items"]
    assert len(begun["turns"]) == 2 and begun["result"] is None
    assert {entry["note"] for entry in written["items"]} == {"Played by the quick bot."}

    strong = ok(autoplay(remote, "turn", "strong", headers=PORTUGUESE), 201)["items"]
    assert {(one["moment"]["turn"], one["note"]) for one in strong} == {
        (2, "Jogado pelo bot forte.")
    }

    for count in (1, 2):
        ok(autoplay(remote, "game"), 201)
        assert [bool(one["result"]) for one in remote.get("games")["items"]] == [True] * count
    assert ok(http.get(f"{remote.campaign}/verification"))["ok"]


def test_autoplay_is_a_write_like_any_other(main):
    key = {"Idempotency-Key": "once"}
    problem(autoplay(main, "turn", headers={"If-Match": '"stale"'}), 412)

    first = ok(autoplay(main, "turn", headers=key), 201)

    assert ok(autoplay(main, "turn", headers=key), 201) == first
    assert main.get()["position"] == first["items"][-1]["position"]


def test_the_bot_does_not_play_where_cards_are_reported(http):
    table = Remote.new(http, chance="reported")

    assert problem(autoplay(table, "turn"), 422)["rule"] == "coach.reported"


@pytest.mark.parametrize("detail", ["infections", "cards", "result"])
def test_the_bot_makes_up_no_result_for_a_game_whose_board_was_not_recorded(http, detail):
    table = Remote.new(http, chance="reported")
    starts = lambda moves: any("start_game" in m["command"]["type"] for m in moves["items"])  # noqa: E731
    table.play(lambda moves: moves[0], starts)
    table.send({"type": "pandemic.start_game", "players": 2, "detail": detail})
    branch = table.branch()

    for until in ("turn", "game"):
        assert problem(autoplay(branch, until), 422)["rule"] == "coach.only-the-table-knows"
    assert branch.get("games")["items"][-1]["result"] is None


@pytest.mark.parametrize("game", GAMES)
def test_the_bot_loses_no_game_whose_objectives_only_the_table_can_judge(http, game):
    remote = Remote.new(http, game, pack="box")
    if game == "pandemic":
        ok(autoplay(remote, "game"), 201)  # the prologue, whose objective is known
    ok(autoplay(remote, "game"), 201)

    assert problem(autoplay(remote, "game"), 422)["rule"] == "coach.table-judges"
    ok(autoplay(remote, "turn"), 201)
    assert remote.get("games")["items"][-1]["result"] is None
    assert "judge_goal" not in json.dumps(remote.all("entries"))


def test_on_a_branch_the_bot_stops_at_a_seal_that_nobody_has_opened(http):
    branch = Remote.new(http).branch()

    while (answer := autoplay(branch, "game")).is_success:
        pass

    assert problem(answer, 422)["rule"] == "resume.spoilers"
    assert "legacy_card_read" not in json.dumps(branch.all("entries"))
