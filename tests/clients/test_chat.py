"""The example chat client, and the plain text that it shows."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.support.client import Remote, ok
from tests.support.server import environment

PROGRAM = Path(__file__).parents[2] / "examples" / "chat.py"


def as_text(timeline, view, language="en", **query):
    headers = {"Accept": "text/plain", "Accept-Language": language}
    response = timeline.http.get(f"{timeline.path}/{view}", headers=headers, params=query)
    assert response.headers["content-type"] == "text/plain; charset=utf-8", response.text
    assert len(response.text) <= 2_000
    assert max(map(cell_len, response.text.split("\n"))) <= 60
    return response.text


@pytest.mark.parametrize("game", ["pandemic", "winter"])
def test_the_chat_client_plays_a_whole_game(real_server, game):
    with real_server.client() as http:
        main, luck = Remote.new(http, game), random.Random(1)
        link = f"{real_server.url}/#token={main.invite('player')['token']}"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([sys.executable, PROGRAM, link], env=environment(), **pipes) as chat:

            def say(message):
                print(message, file=chat.stdin, flush=True)
                return "".join(iter(chat.stdout.readline, "\n"))

            reply = say("hello")
            while not any(one["result"] for one in main.get("games")["items"]):
                reply = say(luck.choice(re.findall(r"^(\d+)\. ", reply, re.MULTILINE)))

            assert say("board") == as_text(main, "board")
            assert main.all("chronicle")[-1]["text"] in reply


@pytest.mark.parametrize("game", ["pandemic", "winter"])
def test_the_board_and_odds_fit_a_message_all_through_a_campaign(real_server, game):
    with real_server.client() as http:
        main = Remote.new(http, game)
        for _ in range(13 if game == "pandemic" else 2):
            ok(main.post("autoplay", {"until": "game", "strength": "quick"}))
        last = main.get()["position"]
        for at in (1, *range(last, 1, -last // 12)):
            for view in ("board", "odds"):
                english, portuguese = (as_text(main, view, one, at=at) for one in ("en", "pt"))
                assert english != portuguese
                assert "…" not in english + portuguese


def test_the_text_has_what_the_board_has(real_server):
    with real_server.client() as http:
        main = Remote.new(http).to_first_turn()
        board, text = main.get("board"), " ".join(as_text(main, "board").split())

    assert f"Incidents: {board['incidents']} of 8" in text
    assert all(
        f"{one['name']} {one['supplies']}" in text for one in board["places"] if one["supplies"]
    )
    assert all(card["name"] in text for one in board["players"] for card in one["hand"])


def test_long_wide_and_hostile_names_still_fit_and_stay_text(real_server):
    names = [f"{number}\x1b[2J" + "東" * 90 for number in range(40)]
    places = [{"type": "place", "id": f"c{n}", "name": name} for n, name in enumerate(names)]
    links = [{"type": "link", "a": "lagos", "b": one["id"], "by": "land"} for one in places]
    with real_server.client() as http:
        main = Remote.new(http).to_first_turn()
        cities = [one | {"colour": "red", "population": 1} for one in places]
        main.send({"type": "pandemic.apply", "reason": "More", "effects": cities + links})
        text = as_text(main, "board")

    assert "東" in text and "…" in text and "\x1b" not in text
    assert "Incidents" in text and "Infection discards" in text
