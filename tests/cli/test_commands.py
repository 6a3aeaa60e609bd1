"""The `playledger` command, as someone at a terminal uses it."""

import csv
import io
import json
import socket

import ifaddr
import pytest
from click.testing import CliRunner

from cli.lan import lan_addresses
from cli.main import main
from domain.core.pack_files import files_at, read_pack
from domain.pandemic.commands import Apply
from domain.pandemic.effects import ShiftPopulation
from ledger.history import stream_of
from ledger.ledger import Ledger
from projections.registry import GAMES
from tests.support.postgres import free_port
from tests.support.seat import Seat
from tests.support.server import PLAYLEDGER, Server, playledger
from tests.support.sql import overwrite, sql

NASTY = '=HYPERLINK("http://example.org")\x1b[2J\x9b31m\u202e<b>\r\n@x'


def run(*arguments, status=0, **settings):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **settings)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def seat(database):
    """Entry 2 changes Lagos with a nasty note, entry 3 changes Cairo, and entry 4 undoes that."""
    with Ledger.open(database, GAMES) as ledger:
        seat = Seat.new(ledger, "pandemic", pack="box")
        seat.campaign.relabel(f"Sábado {NASTY}", None)
        seat.campaign.invite(NASTY, "player")
        seat.play(Apply((ShiftPopulation("lagos", 1),), NASTY), note=NASTY, actor="m1")
        seat.play(Apply((ShiftPopulation("cairo", 1),), "A sticker"))
        seat.undo()
        yield seat


def test_the_log_has_the_audits_filters_and_gives_the_stored_bytes(database, seat):
    def positions(*flags):
        lines = run("log", "--db", database, "--format", "jsonl", *flags).split("\n")[:-1]
        assert all(line.encode() in seat.rows for line in lines)
        return [json.loads(line)["position"] for line in lines]

    assert positions() == [1, 2, 3, 4]
    assert positions("--effective", "--after", 1) == [2, 4]
    assert positions("--subject", "Cairo", "--type", "population_changed") == [3]
    assert positions("--actor", "m1") == positions("--actor", NASTY) == [2]
    assert positions("--effective", "--at", 3) == [1, 2, 3]
    assert positions("--unseen") == [4]
    assert positions("--limit", 1) == [1]
    assert "(undone) By hand (A sticker)" in run(
        "log", seat.id[:4], env={"PLAYLEDGER_DB": database}
    )
    assert "A população do Cairo" in run(
        "log", "--db", database, env={"PLAYLEDGER_LANG": "pt_BR.UTF-8"}
    )


def test_a_filter_that_matches_nothing_says_what_may_have_been_meant(database, seat):
    def log(*flags, status=0):
        return run("log", "--db", database, *flags, status=status)

    assert log("--subject", "Lagso") == "No entry matches. For --subject, try lagos.\n"
    assert log("--type", "undo", "--type", "drve", status=1).endswith("Did you mean “drive”?\n")
    assert log("--actor", "Ana") == "No entry matches. For --actor, try m1, server.\n"
    assert log("--type", "drive") == "No entry matches.\n"
    assert "It has main." in log("--timeline", "mian", status=1)


def test_users_text_stays_text_in_a_terminal_and_in_a_spreadsheet(database, seat):
    table = run("log", "--db", database, "--format", "csv")
    printed = [run(command, "--db", database) for command in ("log", "campaigns", "verify")]
    printed += [run("log", "nothing", "--db", database, status=1), table]

    for output in printed:
        assert "HYPERLINK" in output
        assert not set(output) & set("\x1b\x9b\u202e")
    assert len(printed[0].splitlines()) == 4
    assert table.startswith("\ufeffposition,")
    row = list(csv.DictReader(io.StringIO(table)))[1]
    assert row["note"].startswith("'=HYPERLINK") and row["actor"].startswith("'=HYPERLINK")


def test_importing_a_picture_says_that_it_is_no_export(tmp_path):
    (tmp_path / "board.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))

    assert run("import", tmp_path / "board.png", "--db", tmp_path / "db", status=1) == (
        "Error: Line 1: This is not the header of a Playledger export.\n"
    )


def test_a_campaign_goes_through_a_file_or_a_pipe_into_another_database(database, seat, tmp_path):
    elsewhere, file = tmp_path / "new" / "other.db", tmp_path / "out.jsonl.gz"

    run("export", "--db", database, "-o", file)
    first = run("import", file, "--db", elsewhere).strip()
    *said, second = run(
        "import", "-", "--db", elsewhere, input=run("export", "--db", database)
    ).splitlines()

    assert said[0].startswith(f"This campaign is already here: {first}")
    assert seat.head.hash in run("verify", file)
    assert run("verify", "--db", elsewhere).count(seat.head.hash) == 2
    assert f"{first} (" in (asked := run("log", "--db", elsewhere, status=1)) and second in asked
    public = run("export", "--db", database, "--public")
    assert "not imported" in run("import", "-", "--db", elsewhere, input=public, status=1)


def test_no_file_that_is_written_takes_the_place_of_a_database(tmp_path):
    db, copy, exported = tmp_path / "db", tmp_path / "copy.db", tmp_path / "out.jsonl"
    with Ledger.open(str(db), GAMES) as ledger:
        head = Seat.new(ledger, "pandemic", pack="box").head.hash
        run("backup", copy, "--db", db)

        for database in (db, f"{db}-wal", copy):
            assert "is a database" in run("export", "--db", db, "-o", database, status=1)
            assert "exists" in run("backup", database, "--db", db, status=1)
    run("export", "--db", copy, "-o", exported)

    assert head in run("verify", "--db", db) and head in run("verify", exported)
    assert {file.stat().st_mode & 0o777 for file in (copy, exported)} == {0o600}
    assert "no folder" in run("export", "--db", db, "-o", tmp_path / "no" / "x.jsonl", status=1)


def test_a_backup_that_is_missing_empty_or_cut_off_does_not_verify(tmp_path):
    db, empty, cut = tmp_path / "db", tmp_path / "empty.db", tmp_path / "cut.db"
    with Ledger.open(str(db), GAMES) as ledger:
        Seat.new(ledger, "pandemic", pack="box")
    empty.touch()
    cut.write_bytes(db.read_bytes()[:10_000])

    assert "No such file" in run("verify", tmp_path / "gone.jsonl.gz", "--db", db, status=1)
    assert "no Playledger database" in run("verify", "--db", empty, status=1)
    assert "damaged or cut off" in run("verify", "--db", cut, status=1)
    assert empty.read_bytes() == b""


def test_verify_fails_with_the_first_bad_position(database, seat):
    overwrite(database, stream_of(seat.id, "main"), 3, seat.rows[2].replace(b"cairo", b"lagos"))

    assert "Entry 3 of main: It has been altered" in run("verify", "--db", database, status=1)


def test_the_demo_has_both_games_with_a_branch_and_a_rebuild_changes_no_view(tmp_path):
    db = tmp_path / "db"
    run("demo", "--db", db, "--games", 2)

    def everything():
        with Server(db) as server, server.client() as http:
            campaigns = http.get("/v1/campaigns").json()["items"]
            assert [campaign["game"] for campaign in campaigns] == list(GAMES)
            views = (
                "board",
                "population",
                "legacy",
                "odds",
                "moves",
                "games",
                "chronicle",
                "diff?against=main",
            )
            paths = [
                f"{one['id']}/timelines/{name}" for one in campaigns for name in ("main", "what-if")
            ]
            answers = [http.get(f"/v1/campaigns/{path}/{view}") for path in paths for view in views]
        return [answer.raise_for_status().content for answer in answers]

    before = everything()
    sql(str(db), "UPDATE playledger_snapshots SET stamp = 'stale'")
    run("rebuild", "--db", db)

    stamps = [stamp for (stamp,) in sql(str(db), "SELECT stamp FROM playledger_snapshots")]
    assert stamps and "stale" not in stamps
    assert everything() == before


def test_pack_check_names_the_file_the_key_and_the_cause(tmp_path):
    assert "no .toml files" in run("pack", "check", tmp_path, status=1)
    (tmp_path / "a.toml").write_text(
        'format = 1\ngame = "pandemic"\nid = "x"\nextends = "box"\nname = {en = "x", pt = "x"}'
    )
    assert "good pack" in run("pack", "check", tmp_path)
    assert read_pack(GAMES, files_at(tmp_path)).description is None

    (tmp_path / "b.toml").write_text('links = [{a = "lagos", b = "cairoo", by = "land"}]')

    assert run("pack", "check", tmp_path, status=1) == (
        "b.toml: links[0].b: The pack defines nothing called “cairoo”. Did you mean “cairo”?\n"
    )


def one_line(*arguments):
    done = playledger(*arguments, check=False)
    assert done.returncode == 1 and done.stderr.count("\n") == 1, done.stderr
    return done.stderr


def test_what_stops_the_server_from_starting_gets_one_clear_line(tmp_path):
    text, foreign = tmp_path / "notes.txt", str(tmp_path / "other.db")
    text.write_text("Not a database, and to be left as it is.\n" * 50)
    sql(foreign, "CREATE TABLE recipes (name TEXT)")
    away = f"postgresql://someone:hunter2@127.0.0.1:{free_port()}/ledger"

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in one_line(
            "serve", "--db", tmp_path / "db", "--port", taken.getsockname()[1]
        )
    assert "not a Playledger database" in one_line("serve", "--port", 0, "--db", text)
    assert "not a Playledger database" in run("migrate", "--db", foreign, status=1)
    assert (
        "refused" in (line := one_line("serve", "--port", 0, "--db", away))
        and "hunter2" not in line
    )
    assert "postgresql://user@host/name" in run("migrate", "--db", "mysql://x", status=1)
    assert "no Playledger database" in run("log", "--db", tmp_path / "typo.db", status=1)
    assert text.read_text().count("left as it is") == 50
    assert sql(foreign, "SELECT name FROM sqlite_master") == [("recipes",)]


@pytest.mark.parametrize(("encoding", "square"), [("utf-8", "█"), ("cp1252", "\x1b[7m")])
def test_lan_prints_a_link_for_phones_with_its_qr_code(tmp_path, encoding, square):
    program = ["env", f"PYTHONIOENCODING={encoding}", *PLAYLEDGER]
    # The host keeps the test on loopback.
    flags = ["--lan", "--host", "127.0.0.1"]
    with (
        Server(tmp_path / "冬", *flags, token=None, program=program) as server,
        server.client() as http,
    ):
        url = http.get("/v1/me").json()["lan_url"]

    assert url == f"{server.url}/"
    assert f"On phones: {url}#token={server.token}" in server.log
    assert server.log.count(square) > 100


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.17"),
        ("virbr0", "192.168.122.1"),
        ("bridge100", "192.168.64.1"),
        ("wg0", "10.8.0.2"),
        ("an adapter of an unknown hypervisor", "192.168.99.1"),
    ],
)
def test_phones_are_not_sent_to_a_virtual_adapter(monkeypatch, name, address):
    found = {"lo": "127.0.0.1", name: address, "Intel(R) Wi-Fi 6 AX201": "172.20.10.4"}
    adapters = [ifaddr.Adapter(one, one, [ifaddr.IP(ip, 24, one)]) for one, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert lan_addresses() == ["172.20.10.4", address]


def test_a_servers_token_that_was_replaced_never_works_again(database):
    with Server(database, token=None) as server:
        leaked = server.token
    Server(database, token="a-new-and-long-token").kill()

    with Server(database, token=None) as server, server.client(leaked) as http:
        assert http.get("/v1/me").status_code == 401
