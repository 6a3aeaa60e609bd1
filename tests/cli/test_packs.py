"""The tools for a pack's author, from the command line and over HTTP."""

import re

from click.testing import CliRunner

from cli.main import main
from coach.balance import share_won
from tests.support.client import ok
from tests.support.server import Server

QUICK_YEAR = """
format = 1
game = "pandemic"
id = "quick"
name = "Quick"
extends = "box"

[[objectives]]
id = "arrive"
name = "Arrive"
goal = [{ count = "turn" }]

[[objectives]]
id = "three-centres"
name = "Never mind"
prologue = true
goal = [{ count = "turn" }]

[[legacy]]
name = "A fork"
effects = [{ type = "choose", name = "Which?", options = [
  { id = "left", name = "Left" },
  { id = "right", name = "Right", effects = [{ type = "score", name = "Gold", points = 7 }] },
] }]

[[packages]]
number = 9
name = "Forgotten"
effects = [{ type = "rationing", by = 1 }]

[figures]
objectives_needed = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
setup_infections = 0
"""
# An effect replaces the box's objective, which a list could not define a second time.
QUICK_YEAR = QUICK_YEAR.replace(
    '[[objectives]]\nid = "three', '[[effects]]\ntype = "objective"\nid = "three'
)
NEVER_OPENED = "Nothing that can be reached opens package 9."


def pack(*arguments, status=0, **settings):
    arguments = ["pack", *map(str, arguments)]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False, **settings)
    assert result.exit_code == status, result.output
    return result


def saved(folder, text):
    (folder / "a.toml").write_text(text, "utf-8")
    return folder / "a.toml"


def rows(output):
    lines = (line.strip("|").split(" | ") for line in output.splitlines() if line.startswith("|"))
    return {cells[0].strip(): [cell.strip() for cell in cells[1:]] for cells in lines}


def test_a_pack_with_warnings_passes_and_its_upload_carries_them(tmp_path):
    assert pack("check", saved(tmp_path, QUICK_YEAR)).output == (
        f"a.toml: packages[0]: Warning: {NEVER_OPENED}\n"
        "quick (Quick) can be played, with 1 warning.\n"
    )
    with Server(str(tmp_path / "db")) as server, server.client() as http:
        uploaded = ok(http.post("/v1/packs", content=QUICK_YEAR), 201)

    assert uploaded["warnings"] == [{"key": "packages[0]", "detail": NEVER_OPENED}]


def test_the_balance_of_a_year_that_is_won_at_once_is_the_same_on_any_number_of_cores(tmp_path):
    flags = (saved(tmp_path, QUICK_YEAR), "--seeds", 2, "--players", 3, "--choices")

    alone = pack("balance", *flags, "--processes", 1)

    table = rows(alone.stdout)
    assert table["June"] == ["2", "2", "100%", "34 to 100%", "1.0"]
    assert table["Campaign"][:3] == ["24", "24", "100%"]
    assert table["1"] == ["2", "0.0 ± 0.0", "7.0 ± 0.0", "2", "0"]
    assert "Packages opened: 0 of 1. Never, by number: 9." in alone.stdout
    assert NEVER_OPENED in alone.stderr
    assert pack("balance", *flags, "--processes", 2).stdout == alone.stdout


def test_the_balance_of_winter_leaves_out_what_only_a_table_can_judge(tmp_path):
    text = """
    format = 1
    game = "winter"
    id = "short"
    name = "Curto"
    extends = "box"
    secrets = [{ id = "easy", name = "Fácil", goal = { type = "all", of = [] } }]

    [[objectives]]
    id = "never"
    name = "Nunca \\u001b[2J"
    morale = 10
    rounds = 1
    goal = { type = "count", of = "food", at_least = 90 }
    """
    flags = ("--seeds", 2, "--processes", 1)

    output = pack("balance", saved(tmp_path, text), *flags, env={"PLAYLEDGER_LANG": "pt"}).stdout

    assert re.search(r"Partidas que ficam de fora, .*: \d+\.", output) and "\x1b" not in output


def test_the_balance_of_winter_tells_how_games_end_and_weighs_crossroads(tmp_path):
    output = pack("balance", "last-stove", "--seeds", 1, "--choices").stdout

    games, won, _, *lost, _ = rows(output)["Full Larder"]
    assert games == "1" and sorted([won, *lost]) == ["0%"] * 4 + ["100%"]
    assert rows(output)["crossroads"] == ["positions", "best, by option", "points at stake"]


def test_balance_refuses_what_it_cannot_play():
    assert "2, 3 and 4" in pack("balance", "poste-restante", "--players", 5, status=1).output
    assert "quick and strong" in pack("balance", "last-stove", "--bot", "x", status=1).output
    assert "neither a file nor a folder" in pack("balance", "nothing", status=1).output


def test_games_that_always_go_alike_count_as_one():
    assert share_won([[True] * 12, [False] * 12] * 10) == share_won([[True], [False]] * 10)
