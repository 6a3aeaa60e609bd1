"""The manual's commands are run, and must print what it says that they print."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Remote
from tests.support.needs import require
from tests.support.server import Server, environment

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / f"{name}.md" for name in ("README", "CONTRIBUTING", "CHANGELOG")]
PAGES += sorted((ROOT / "docs").glob("*.md"))


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```$", (ROOT / page).read_text("utf-8"), re.M | re.S)


def run(script, folder, **variables):
    require(shutil.which("curl") and shutil.which("jq"), "curl or jq", "install both")
    variables = environment(**variables)
    variables["PATH"] = f"{Path(sys.executable).parent}:{variables['PATH']}"
    done = subprocess.run(
        ["bash", "-euc", script], cwd=folder, env=variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("page", ["tutorial", "table", "timelines", "coach"])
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


def test_the_backup_steps_restore_what_was_there(postgres, tmp_path):
    on_sqlite, on_postgresql, as_export = blocks("docs/server.md", "sh")
    tools = f"PATH={postgres.binaries}:$PATH\n"
    steps = [
        (str(tmp_path / "db"), on_sqlite + as_export),
        (postgres.new_database(), tools + on_postgresql),
    ]

    for database, script in steps:
        with Server(database) as server, server.client() as http:
            head = Remote.new(http, pack="box").wander(10).get()["hash"]
            printed = run(
                script, tmp_path, PLAYLEDGER_DB=database, RESTORED_DB=postgres.new_database()
            )
        assert printed.count(f"main ends at 11, {head}") == script.count("playledger verify")


def test_the_example_pack_is_good(tmp_path):
    (tmp_path / "with-recife.toml").write_text(blocks("docs/packs.md", "toml")[0], "utf-8")

    assert "is a good pack" in run(blocks("docs/packs.md", "sh")[0], tmp_path)


def test_the_example_folder_of_a_pack_is_good(tmp_path):
    (tmp_path / "my-campaign").mkdir()
    (tmp_path / "my-campaign/pack.toml").write_text(blocks("docs/packs.md", "toml")[0], "utf-8")

    assert "is a good pack" in run(blocks("docs/pandemic-packs.md", "sh")[0], tmp_path)


def table_in(text):
    """The first table's rows with their words and units. A brief run has other figures."""
    table = re.search(r"(?:^\|.*\n)+", text, re.M)[0]
    return re.sub(r"([ -])\1+", r"\1", re.sub(r"\d+(?:[.,]\d+)*", "#", table)).splitlines()


@pytest.mark.parametrize(
    ("page", "briefly", "whole"),
    [
        ("winter", "--seeds 2", True),
        ("pandemic-campaign", "--seeds 1", True),
        ("performance", "views --runs 1", False),
    ],
)
def test_a_measurement_prints_the_table_that_its_page_shows(page, briefly, whole):
    command = blocks(f"docs/{page}.md", "sh")[0].partition("#")[0].strip()

    printed = table_in(run(f"{command.removeprefix('.venv/bin/')} {briefly}", ROOT))

    shown = table_in((ROOT / f"docs/{page}.md").read_text("utf-8").partition(command)[2])
    assert len(printed) > 2 and printed[:2] == shown[:2]
    assert printed == (shown if whole else [row for row in shown if row in printed])


def test_a_contributor_can_add_a_rule_an_event_a_route_and_a_migration(tmp_path):
    copy = shutil.copytree(
        ROOT, tmp_path / "copy", ignore=shutil.ignore_patterns(".*", "node_modules")
    )
    edit = r"^(?:Add to|Create) `(.+?)`(?:, under `(.+?)`)?:\n\n```\w+\n(.*?)^```$"
    edits = re.findall(edit, PAGES[1].read_text("utf-8"), re.M | re.S)

    for name, under, addition in edits:
        text = (copy / name).read_text("utf-8") if (copy / name).exists() else ""
        head, found, tail = text.partition(f"{under}\n") if under else (text, "", "")
        (copy / name).write_text(head + found + addition + tail, "utf-8")

    assert len(edits) == 12
    printed = run("".join(blocks("CONTRIBUTING.md", "sh")), copy, PYTHONPATH=str(copy))
    assert printed.count("1 passed") == 2
