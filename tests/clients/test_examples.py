"""The example clients: generated from the OpenAPI document as their READMEs say, and then run."""

import importlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from api.openapi import as_file
from projections.registry import GAMES
from tests.clients.table import new_campaign, play, rich_campaign
from tests.support.needs import require
from tests.support.server import environment

EXAMPLES = Path(__file__).parents[2] / "examples"


def copy_of(example, tmp_path_factory):
    root = tmp_path_factory.mktemp(example)
    (root / "openapi").mkdir()
    (root / "openapi" / "openapi.json").write_bytes(as_file())
    generated = shutil.ignore_patterns("node_modules", "dist", "playledger*")
    return shutil.copytree(EXAMPLES / example, root / "examples" / example, ignore=generated)


def run(command, folder, **variables):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    env = environment(PATH=path, **variables)
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def run_from_readme(start, folder):
    [line] = re.findall(f"^{start}.*", (folder / "README.md").read_text("utf-8"), re.MULTILINE)
    return run(shlex.split(line), folder)


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = copy_of("python", tmp_path_factory)
    assert "warn" not in run_from_readme("openapi-python-client generate", folder).lower()
    return folder


@pytest.fixture(scope="module")
def typescript(tmp_path_factory):
    require(shutil.which("npm"), "Node", "install Node 20 or later")
    folder = copy_of("typescript", tmp_path_factory)
    run_from_readme("npm ci", folder)
    assert not re.search("(?i)warn|⚠", run_from_readme("npm run generate", folder))
    run_from_readme("npm run build", folder)
    return folder


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("example", "command"),
    [("python", [sys.executable, "play.py"]), ("typescript", ["npm", "--silent", "start"])],
    ids=["python", "typescript"],
)
def test_it_plays_follows_undoes_and_branches(request, real_server, example, command, game):
    variables = {"PLAYLEDGER_URL": real_server.url, "PLAYLEDGER_TOKEN": real_server.token}
    lines = run([*command, game], request.getfixturevalue(example), **variables).splitlines()

    with real_server.client() as http:
        campaign = http.get("/v1/campaigns").json()["items"][-1]
        timelines = f"/v1/campaigns/{campaign['id']}/timelines"
        told = http.get(f"{timelines}/main/chronicle?effective=false").json()["items"]
        diff = http.get(f"{timelines}/what-if/diff?against=main").json()
    assert (campaign["name"].lower(), campaign["game"]) == (f"from {example}", game)
    assert len(told) == 14 and told[-1]["command"] == "undo"
    assert lines[:14] == [f"{entry['position']}. {entry['text']}" for entry in told]
    assert lines[14].startswith("What if: ") and diff["parted_at"] == 12
    assert diff["board"] and lines[15:] == [f"- {one['text']}" for one in diff["board"]]


def test_the_python_example_type_checks(python):
    run([sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "play.py"], python)


def test_the_lock_file_has_no_download_addresses():
    packages = json.loads((EXAMPLES / "typescript" / "package-lock.json").read_bytes())["packages"]
    assert not [name for name, package in packages.items() if "resolved" in package]


@pytest.fixture
def read(python, real_server, monkeypatch):
    """Calls a generated function, and checks that its models keep all that was answered."""
    monkeypatch.syspath_prepend(python)
    package = importlib.import_module("playledger_client")

    def call(operation, *path, **query):
        module = importlib.import_module(f"playledger_client.api.{operation}")
        response = module.sync_detailed(*path, client=client, **query)
        assert response.status_code == 200, response.content
        assert unparsed(response.parsed) == []
        assert response.parsed.to_dict() == json.loads(response.content)

    with package.AuthenticatedClient(real_server.url, real_server.token) as client:
        yield call


def unparsed(value):
    """The objects that no model took. A generated union passes them through in silence."""
    if isinstance(value, dict):
        return [value]
    if isinstance(value, list):
        return [found for item in value for found in unparsed(item)]
    names = {field.name for field in getattr(value, "__attrs_attrs__", ())}
    fields = [getattr(value, name) for name in sorted(names - {"additional_properties"})]
    return unparsed([*fields, *getattr(value, "additional_properties", {}).values()])


def read_views(read, campaign, **query):
    for view in ("board", "population", "legacy", "odds"):
        read(f"views.get_{view}", campaign, "main", **query)
    read("play.list_moves", campaign, "main", **query)


@pytest.mark.parametrize("chance", ["dealt", "reported"])
@pytest.mark.parametrize("game", GAMES)
def test_the_generated_client_reads_every_entry_and_view_of_a_game(read, real_server, game, chance):
    with real_server.client() as http:
        path = new_campaign(http, game, chance=chance)
        campaign = path.rpartition("/")[2]
        for written in play(http, f"{path}/timelines/main", 900):
            position = written["items"][0]["position"]
            if position % 8 == 0:
                read_views(read, campaign)
            if sum(bool(played["result"]) for played in written["games"]["items"]) == 2:
                break
        else:
            pytest.fail("two games did not end")
    read_views(read, campaign)
    read("views.list_games_played", campaign, "main")
    read("audit.list_entries", campaign, "main", limit=position)
    read("audit.get_chronicle", campaign, "main", limit=position)


@pytest.mark.parametrize("game", GAMES)
def test_the_generated_client_reads_undos_amendments_and_branches(read, real_server, game):
    with real_server.client() as http:
        campaign = rich_campaign(http, game).rpartition("/")[2]
    for timeline in ("main", "earlier"):
        read("audit.list_entries", campaign, timeline)
    read("timelines.list_timelines", campaign)
    read("timelines.get_diff", campaign, "main", against="earlier")
    read("audit.verify", campaign)
