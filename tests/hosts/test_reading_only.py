"""A command that only reads leaves a database as it is, also one that an earlier release wrote."""

import os
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from cli.main import main
from ledger.errors import LedgerError
from ledger.storage import Row, open_store
from tests.support.client import Remote
from tests.support.needs import require
from tests.support.server import PLAYLEDGER, Server, environment
from tests.support.sql import sql

RELEASED = Path(__file__).parents[1] / "release/1.0.0/playledger.sqlite"
CAMPAIGNS = 4


@pytest.fixture(params=["as released", "as released, in WAL mode", "of today"])
def backup(request, tmp_path):
    (tmp_path / "backups").mkdir()
    file = shutil.copyfile(RELEASED, tmp_path / "backups/backup.db")
    sql(str(file), f"PRAGMA journal_mode = {'WAL' if 'WAL' in request.param else 'DELETE'}")
    if request.param == "of today":
        open_store(str(file)).close()
    return file


def contents(folder):
    return {file.name: (file.read_bytes(), file.stat().st_mtime_ns) for file in folder.iterdir()}


def run(*arguments):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def bound_by_permissions(*arguments):
    """Root is not, unless it gives that up."""
    command = [*PLAYLEDGER, *map(str, arguments)]
    if os.geteuid() == 0:
        setpriv = require(shutil.which("setpriv"), "setpriv", "install util-linux")
        command[:0] = [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return subprocess.run(command, env=environment(), capture_output=True, text=True)


def test_reading_changes_no_byte_and_leaves_no_file_behind(backup, tmp_path):
    before = contents(backup.parent)

    listed = run("campaigns", "--db", backup).splitlines()
    campaign = listed[0].split()[0]
    assert len(listed) == CAMPAIGNS
    assert run("verify", campaign, "--db", backup).startswith("ok")
    assert run("log", campaign, "--db", backup)
    run("export", campaign, "--db", backup, "--output", tmp_path / "export.jsonl")
    run("backup", tmp_path / "copy.db", "--db", backup)

    assert contents(backup.parent) == before
    assert run("campaigns", "--db", tmp_path / "copy.db").splitlines() == listed


@pytest.mark.parametrize("backup", ["as released, in WAL mode"], indirect=True)
@pytest.mark.parametrize("read_only", ["file", "folder"])
def test_a_backup_that_cannot_be_written_verifies(backup, read_only):
    campaign = run("campaigns", "--db", backup).split()[0]
    before = contents(backup.parent)
    (backup if read_only == "file" else backup.parent).chmod(0o500)

    verified = bound_by_permissions("verify", campaign, "--db", backup)

    assert verified.stdout.startswith(f"ok  {campaign}"), verified.stderr
    assert contents(backup.parent) == before


def test_a_command_that_writes_refuses_a_file_that_it_cannot(tmp_path):
    open_store(str(tmp_path / "db")).close()
    (tmp_path / "db").chmod(0o400)
    before = contents(tmp_path)

    refused = bound_by_permissions("migrate", "--db", tmp_path / "db")

    assert refused.returncode == 1 and "Permission denied" in refused.stderr
    assert contents(tmp_path) == before


def test_what_a_killed_server_left_in_its_log_is_read_and_left_there(tmp_path):
    (tmp_path / "link").symlink_to("db")
    with Server(tmp_path / "db") as server, server.client() as http:
        head = Remote.new(http, pack="box").wander(3).get()["hash"]
    before = contents(tmp_path)

    assert f"main ends at 4, {head}" in run("verify", "--db", tmp_path / "link")

    after = contents(tmp_path)
    assert (after["db"], after["db-wal"]) == (before["db"], before["db-wal"])


def test_a_store_that_is_opened_for_reading_cannot_write(database):
    open_store(database).close()

    with closing(open_store(database, read_only=True)) as store, pytest.raises(LedgerError):
        store.append([Row("a-stream", 1, "a-topic", b"{}")])

    assert sql(database, "SELECT count(*) FROM playledger_events") == [(0,)]


def test_a_user_who_may_only_select_can_verify(postgres):
    url = postgres.new_database()
    campaign = run("import", RELEASED.with_name("winter-reported.jsonl.gz"), "--db", url).strip()
    sql(url, "CREATE ROLE reader LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader")

    verified = run("verify", "--db", url.replace("postgres@", "reader@"))

    assert verified.startswith(f"ok  {campaign}")
