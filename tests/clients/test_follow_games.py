"""The example that follows a campaign's stream."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.client import Remote, pages
from tests.support.server import Server, environment, playledger

PROGRAM = Path(__file__).parents[2] / "examples" / "follow_games.py"
CONCEDE = {"type": "winter.apply", "reason": "Enough", "effects": [{"type": "concede"}]}


@contextmanager
def following(server, token, *arguments):
    env = environment(PLAYLEDGER_URL=server.url, PLAYLEDGER_TOKEN=token)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, PROGRAM, *arguments], env=env, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def lose_a_game(timeline):
    """Gives the line that should be printed."""
    timeline.to_first_turn().send(CONCEDE)
    game = timeline.get("games")["items"][-1]
    return f"{timeline.name}: {game['name']} was lost: {game['why']}\n"


def test_it_prints_each_games_end_once_across_its_own_restart_and_the_servers(tmp_path):
    with Server(tmp_path / "db") as server, server.client() as http:
        main = Remote.new(http, "winter")
        token, arguments = main.invite("viewer")["token"], (main.id, tmp_path / "bookmark")
        first = lose_a_game(main)
        with following(server, token, *arguments) as program:
            assert program.stdout.readline() == first
            branch = main.to_first_turn().branch()
        second = lose_a_game(main)

        with following(server, token, *arguments) as program:
            assert program.stdout.readline() == second
            server.kill()
            with Server(server.db, port=server.port) as again, again.client() as http:
                third = lose_a_game(branch.through(http))
                assert program.stdout.readline() == third

                http.delete(f"{main.campaign}/members/m1")
                assert program.wait(60) == 1
                assert program.stdout.read() == ""
                assert "refused with 401" in program.stderr.read()


def test_it_starts_again_when_a_restore_has_taken_its_place_away(tmp_path):
    db, backup, bookmark = tmp_path / "db", tmp_path / "backup.db", tmp_path / "bookmark"
    with Server(db) as server, server.client() as http:
        main = Remote.new(http, "winter")
        first = lose_a_game(main)
        playledger("backup", backup, "--db", db)
        lose_a_game(main)
        bookmark.write_text(str(pages(http, f"{main.campaign}/feed")[-1]["id"]))
    playledger("restore", backup, "--db", db)

    with Server(db) as server, server.client() as http:
        second = lose_a_game(main.through(http))
        with following(server, server.token, main.id, bookmark) as program:
            assert "A backup was restored" in program.stderr.readline()
            assert [program.stdout.readline() for _ in range(2)] == [first, second]
