"""`playledger play`, against a real server."""

import subprocess

import pytest

from tests.support.client import Remote, ok
from tests.support.server import PLAYLEDGER, environment, playledger


@pytest.fixture
def main(real_server):
    with real_server.client() as http:
        yield Remote.new(http).to_first_turn()


def link(main, role="player"):
    return f"{main.http.base_url}/#token={main.invite(role)['token']}"


def number_of(main, type):
    types = [move["command"]["type"] for move in main.get("moves")["items"]]
    return types.index(f"pandemic.{type}") + 1


def test_it_shows_the_board_the_odds_and_a_hint_and_plays_and_undoes_a_move(main):
    before = main.get("board")

    typed = f"o\nh\n{number_of(main, 'make_supplies')}\nu\nq\n"
    shown = playledger("play", link(main), input=typed).stdout

    assert "Incidents: " in shown and "An Epidemic in the next draw" in shown
    assert main.get("hint")["items"][0]["why"] in shown
    commands = [entry["command"]["type"] for entry in main.all("entries")[-2:]]
    assert commands == ["pandemic.make_supplies", "undo"] and main.get("board") == before
    assert "Bia made 1 supply" in shown


def test_it_asks_for_a_moves_params_and_before_a_move_with_a_warning(main):
    for _ in range(2):
        main.send({"type": "pandemic.make_supplies"})
    deliver, position = number_of(main, "deliver"), main.get()["position"]

    end = number_of(main, "end_actions")
    done = playledger("play", link(main), input=f"nine\n999\n{end}\nn\n{deliver}\n1\n")

    assert "“nine” is not a number" in done.stderr and "Nothing has the number 999" in done.stderr
    [entry] = main.get("entries", after=position)["items"]
    assert (entry["command"]["type"], entry["command"]["cubes"]) == ("pandemic.deliver", 1)


def test_it_tells_the_others_moves_as_they_come_until_it_is_shut_out(main):
    invitation = main.invite("viewer")
    variables = environment(PLAYLEDGER_LINK=f"{main.http.base_url}/#token={invitation['token']}")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PLAYLEDGER, "play"], env=variables, text=True, **pipes) as terminal:
        next(line for line in terminal.stdout if "q (quit)" in line)
        main.send({"type": "pandemic.make_supplies"}, note="a\u2028b")

        assert terminal.stdout.readline() == f"* {main.all('chronicle')[-1]['text']}\n"
        ok(main.http.delete(f"{main.campaign}/members/{invitation['id']}"))
        assert terminal.wait(30) == 1
        assert "no longer lets this link" in terminal.stderr.read()


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("hello", "not an invitation"),
        ("{url}/#token=wrong", "token"),
        ("{url}/#token={token}", "server's own link"),
    ],
)
def test_a_link_that_will_not_do_is_said_in_one_line(real_server, given, said):
    given = given.format(url=real_server.url, token=real_server.token)
    done = playledger("play", given, input="", check=False)

    assert done.returncode == 1 and said in done.stderr and done.stderr.count("\n") == 1
