"""Installed outside the checkout, from a wheel and from a git URL."""

import shutil
import subprocess
import sys
import time
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from ledger.imports import SMALL
from tests.support.client import Remote, free_change, ok
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
GAMES = ("pandemic", "winter")


def run(*command, **settings):
    subprocess.run(list(map(str, command)), check=True, **settings)


def uv(*arguments):
    run(sys.executable, "-m", "uv", "--quiet", *arguments)


def from_a_wheel_with_the_oldest_dependencies(source, environment):
    uv("build", "--wheel", source, "--out-dir", source / "dist")
    require_only_playledger(*source.glob("dist/*.whl"))
    # On a newer Python, the oldest that has a wheel.
    oldest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
    uv("pip", "install", "--python", environment, *oldest, "-r", source / "pyproject.toml")
    uv("pip", "install", "--python", environment, *source.glob("dist/*.whl"))


def require_only_playledger(wheel):
    with zipfile.ZipFile(wheel) as archive:
        folders = {name.partition("/")[0] for name in archive.namelist()}
    assert {name for name in folders if not name.endswith(".dist-info")} == {"playledger"}


def add_rivals(environment):
    """Other distributions' packages, which have the names of our folders."""
    [site] = environment.glob("lib/*/site-packages")
    for name in ("api", "bots", "cli", "coach", "domain", "ledger", "migrations", "projections"):
        (site / name).mkdir()
        (site / name / "__init__.py").write_text(f"raise ImportError('This {name} is not ours.')")


def from_a_git_url(source, environment):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "All of it"]):
        run("git", *arguments, cwd=source)
    pinned = ["-c", source / "constraints.txt"]
    uv("pip", "install", "--python", environment, *pinned, f"git+{source.as_uri()}")


@pytest.fixture(
    scope="module",
    params=[(from_a_wheel_with_the_oldest_dependencies, "2"), (from_a_git_url, "1")],
    ids=["wheel", "git"],
)
def http(request, tmp_path_factory):
    (install, workers), folder = request.param, tmp_path_factory.mktemp("installed")
    unwanted = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
    source = shutil.copytree(ROOT, folder / "source", ignore=unwanted)
    uv("venv", "--python", sys.executable, folder / "env")
    install(source, folder / "env")
    shutil.rmtree(source)
    add_rivals(folder / "env")

    program = ["env", "-u", "PYTHONPATH", folder / "env/bin/playledger"]
    with (
        Server(folder / "db", "--workers", workers, program=program, cwd=folder) as server,
        server.client() as client,
    ):
        yield client


@pytest.mark.parametrize(("machine", "wanted"), [("AMD64", True), ("ARM64", False)])
def test_windows_is_asked_for_a_binary_psycopg_only_where_there_is_one(machine, wanted):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [binary] = [one for one in map(Requirement, project["dependencies"]) if "binary" in one.extras]

    assert binary.marker.evaluate({"sys_platform": "win32", "platform_machine": machine}) == wanted


def test_it_serves_the_client_and_the_docs(http):
    swagger = "/docs/swagger/swagger-ui-bundle.js"
    for page in ("/", "/web/main.js", "/docs", swagger, "/openapi.json"):
        assert http.get(page).status_code == 200, page


@pytest.mark.parametrize("game", GAMES)
def test_it_plays(http, game):
    main = Remote.new(http, game).wander(20)
    ok(main.post("undo"))

    assert main.branch(at=10).wander(5).get("chronicle", {"Accept-Language": "pt"})["items"]
    assert ok(http.get(f"{main.campaign}/verification"))["ok"]


def test_it_imports_a_large_campaign_in_a_process_of_its_own(http):
    main = Remote.new(http, pack="box")
    for _ in range(SMALL):
        main.send(free_change())

    export = http.get(f"{main.campaign}/export").content

    assert ok(http.post("/v1/imports", content=export), 201)["position"] == SMALL + 1


def test_it_reads_a_sheet_and_knows_where_its_cities_are(http):
    main = Remote.new(http, chance="reported")

    sheet = "Cidade;Cartas\r\nSão Paulo;2\r\nBelém;1\r\n".encode("cp1252")
    entry = main.send(ok(http.post(f"{main.path}/sheets", content=sheet))["command"])

    [belem] = entry["command"]["places"]
    assert belem["at"].startswith("-1.4")


@pytest.mark.parametrize("game", GAMES)
def test_it_reviews_a_game(http, game):
    main = Remote.new(http, game).to_first_turn()
    ok(main.post("autoplay", {"until": "turn"}))

    while (answer := http.get(f"{main.path}/review")).status_code == 202:
        time.sleep(0.1)

    assert 0 < ok(answer, 200)["points"][0]["chance"] < 1
