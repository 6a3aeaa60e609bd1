"""Installed outside the checkout, from a wheel and from a git URL."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Remote, ok
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def run(*command, **settings):
    subprocess.run(list(map(str, command)), check=True, **settings)


def uv(*arguments):
    run(sys.executable, "-m", "uv", "--quiet", *arguments)


def from_a_wheel(source, folder):
    uv("build", "--wheel", source, "--out-dir", folder)
    return next(folder.glob("*.whl"))


def from_a_git_url(source, folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "All of it"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [from_a_wheel, from_a_git_url])
def test_the_installed_command_serves_everything(requirement, tmp_path):
    unwanted = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
    source, environment = (
        shutil.copytree(ROOT, tmp_path / "source", ignore=unwanted),
        tmp_path / "env",
    )
    uv("venv", "--python", sys.executable, environment)
    uv(
        "pip",
        "install",
        "--python",
        environment,
        "-c",
        ROOT / "constraints.txt",
        requirement(source, tmp_path),
    )
    shutil.rmtree(source)

    program = [environment / "bin" / "playledger"]
    with Server(tmp_path / "db", program=program, cwd=tmp_path) as server, server.client() as http:
        for game in ("pandemic", "winter"):
            main = Remote.new(http, game).wander(20)
            ok(main.post("undo"))
            assert main.branch(at=10).wander(5).get("chronicle", {"Accept-Language": "pt"})["items"]
            assert ok(http.get(f"{main.campaign}/verification"))["ok"]
        for page in (
            "/",
            "/web/main.js",
            "/docs",
            "/docs/swagger/swagger-ui-bundle.js",
            "/openapi.json",
        ):
            assert http.get(page).status_code == 200, page
