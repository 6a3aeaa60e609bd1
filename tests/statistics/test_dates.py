"""A game has the day on which it was played."""

import pytest

from tests.support.client import Remote, ok
from tests.support.server import Server

STARTS = {
    "pandemic": {"type": "pandemic.start_game", "players": 2, "detail": "result"},
    "winter": {"type": "winter.begin_game", "objective": "objective-01"},
}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("dates") / "db") as server, server.client() as client:
        yield client


@pytest.fixture(params=STARTS)
def table(request, http):
    return Remote.new(http, request.param, chance="reported"), STARTS[request.param]


def days(main):
    return [(game["played_on"], game["dated"]) for game in main.get("games")["items"]]


def test_a_game_with_no_date_has_the_day_of_its_first_entry(table):
    main, start = table
    entry = main.send(start)

    assert days(main) == [(entry["time"][:10], False)]


def test_a_date_is_shown_told_and_amended(table):
    main, start = table
    at = main.send(start | {"played_on": "2024-02-29"})["position"]
    main.wander(3)

    assert days(main) == [("2024-02-29", True)]
    assert "Played on 29 February 2024." in main.get("chronicle")["items"][at - 1]["lines"]
    told = main.get("chronicle", {"Accept-Language": "pt"})["items"][at - 1]
    assert "Partida jogada em 29 de fevereiro de 2024." in told["lines"]

    board = main.get("board")
    change = {"at": at, "replace": start | {"played_on": "2024-03-01"}, "across_games": True}
    ok(main.post("amendments", change))
    assert (days(main), main.get("board")) == ([("2024-03-01", True)], board)
    ok(main.post("undo"))
    assert days(main) == [("2024-02-29", True)]


@pytest.mark.parametrize("day", ["2026-02-30", "14/03/2026", "2026-03-14T20:00:00Z", "", 20260314])
def test_only_a_day_of_the_calendar_is_a_date(table, day):
    main, start = table
    answer = main.post("commands", {"command": start | {"played_on": day}})

    assert (answer.status_code, answer.json()["field"]) == (400, "command.played_on")


def test_a_joins_results_have_their_dates(http):
    main = Remote.new(http, "pandemic", chance="reported")
    results = [
        {"month": 1, "result": "lost", "played_on": "2025-04-05"},
        {"month": 1, "late": True, "result": "won"},
    ]
    at = main.send({"type": "pandemic.join", "month": 2, "results": results})["position"]

    earlier = main.get("games")["earlier"]
    assert [(one["game"], one["result"], one["played_on"], one["entry"]) for one in earlier] == [
        ("january-early", "lost", "2025-04-05", at),
        ("january-late", "won", None, at),
    ]
