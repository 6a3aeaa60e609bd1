"""`POST T/sheets`, on the real server."""

import pytest

from tests.support.client import Remote, ok, problem
from tests.support.server import Server


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("sheets") / "db")) as server, server.client() as client:
        yield client


def paste(table, sheet, params=None, **headers):
    return table.http.post(f"{table.path}/sheets", content=sheet, params=params, headers=headers)


@pytest.mark.parametrize(
    ("game", "sheet", "totals"),
    [
        (
            "pandemic",
            "Cidade;Cartas\r\nSão Paulo;2\r\nBelém;1\r\n",
            {"cities": 10, "infection_cards": 3, "city_cards": None, "stored_cards": 0},
        ),
        ("winter", "Sobrevivente;Ataque\r\nJoão;2\r\n", {"survivors": 1, "items": 0, "crises": 0}),
    ],
)
def test_a_sheet_writes_nothing_and_its_command_is_accepted_as_it_stands(http, game, sheet, totals):
    table = Remote.new(http, game, chance="reported")

    reading = ok(paste(table, sheet.encode("cp1252")), 200)

    assert (reading["totals"], table.get()["position"]) == (totals, 1)
    assert reading["lines"][1]["text"] == sheet.splitlines()[1]
    assert table.send(reading["command"])["position"] == 2


@pytest.mark.parametrize("media_type", ["text/plain", "application/x-www-form-urlencoded"])
def test_a_refusal_gives_the_line_in_the_readers_language(http, media_type):
    table = Remote.new(http, chance="reported")
    headers = {"Accept-Language": "pt-BR", "Content-Type": media_type}

    refused = problem(paste(table, "Lagos 3\n\nCairo 2 4", **headers), 422)

    assert refused["rule"] == "sheet.which-number"
    assert refused["detail"].startswith("Linha 3, “Cairo 2 4”")


def test_a_422_lists_every_question_and_the_next_request_answers_them(http):
    table, sheet = Remote.new(http, chance="reported"), "Lagos 3\n// Cairo 2\nLomdon 1"

    refused = problem(paste(table, sheet), 422)
    marked, name = [one for one in refused["questions"] if one["answer"] is None]
    assert (refused["rule"], refused["detail"]) == ("sheet.marked", marked["text"])
    assert (name["line"], name["likely"], name["options"][0]["name"]) == (
        3,
        "city-london",
        "London",
    )

    stored = f"{marked['id']}:stored_cards"
    assert problem(paste(table, sheet, {"answer": stored}), 422)["rule"] == "sheet.which-name"
    problem(paste(table, sheet, {"answer": f"{name['id']}:no-option", "guess": True}), 422)
    for params in (
        {"answer": [stored, f"{name['id']}:city-london"]},
        {"answer": stored, "guess": True},
    ):
        totals = ok(paste(table, sheet, params), 200)["totals"]
        assert (totals["infection_cards"], totals["stored_cards"]) == (4, 2)


def test_a_list_is_read_at_the_position_that_its_command_will_follow(http):
    table = Remote.new(http, chance="reported")
    table.send(ok(paste(table, "Lagos 3"), 200)["command"])

    assert ok(paste(table, "Lagos 2"), 200)["command"]["type"] == "pandemic.apply"
    assert ok(paste(table, "Lagos 2", {"at": 1}), 200)["command"]["type"] == "pandemic.join"


def test_an_empty_body_and_one_too_large_are_refused(http):
    table = Remote.new(http, chance="reported")

    assert problem(paste(table, b""), 422)["rule"] == "sheet.no-cities"
    problem(paste(table, b"Lagos\n" * 50_000), 413)
