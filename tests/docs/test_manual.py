"""The manual's commands are run, and must print what it says that they print."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import require
from tests.support.server import Server, environment

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```$", (ROOT / page).read_text("utf-8"), re.M | re.S)


def run(script, folder, **variables):
    require(shutil.which("curl") and shutil.which("jq"), "curl or jq", "install both")
    variables = environment(**variables)
    variables["PATH"] = f"{Path(sys.executable).parent}:{variables['PATH']}"
    done = subprocess.run(
        ["bash", "-euc", script], cwd=folder, env=variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("page", ["tutorial", "table", "timelines"])
def test_a_walkthrough_prints_what_its_page_shows(page, tmp_path):
    shorthand = blocks("docs/tutorial.md", "sh")[0]
    with Server(tmp_path / "db") as server:
        script = "\n".join([shorthand, *blocks(f"docs/{page}.md", "sh")])
        printed = run(script, tmp_path, URL=server.url, TOKEN=server.token)

    assert printed == "".join(blocks(f"docs/{page}.md", "text"))


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")

    assert [page.name for page in PAGES[1:] if page.name not in readme] == []
