"""The browser client's files, as the server joins and versions them."""

import json
import re
import shutil
from graphlib import CycleError
from pathlib import Path

import pytest

from api.bundle import join
from api.client import client_in

WEB = Path(__file__).parents[2] / "web"


def test_the_page_is_asked_for_again_and_its_files_are_kept(http):
    page = http.get("/")
    files = re.findall(r'"(client/\w+/[^"]+)"', page.text)

    assert page.headers["cache-control"] == "no-cache"
    assert "script-src 'self';" in page.headers["content-security-policy"]
    assert len(files) == len(re.findall("<script|stylesheet", page.text)) == 3
    for path in files:
        zipped, plain = (http.get(path, headers={"Accept-Encoding": one}) for one in ("gzip", ""))
        assert "immutable" in zipped.headers["cache-control"]
        assert zipped.headers["content-encoding"] == "gzip" and zipped.content == plain.content
        assert "content-encoding" not in plain.headers


def test_a_file_is_never_kept_as_another_version(http):
    assert http.get("/client/older/main.js").headers["cache-control"] == "no-store"
    assert http.get("/client/older/nothing.js").status_code == 404


@pytest.mark.parametrize("name", ["core/dom.js", "styles/map.css", "too-old.js", "new.js"])
def test_an_edit_makes_a_new_version_at_once(tmp_path, name):
    web = shutil.copytree(WEB, tmp_path / "web")
    before = client_in(web)
    assert before.version == client_in(WEB).version == client_in(web).version

    with (web / name).open("a") as file:
        file.write("/* edited */\n")

    after = client_in(web)
    assert before.version not in after.page.decode() and after.version in after.page.decode()
    assert b"/* edited */" in b"".join(after.files.values())


def test_the_source_map_leads_to_each_modules_own_lines():
    modules = {"a.js": 'import {\n  b,\n} from "./b.js";\nb();\n', "b.js": "export const b = 1;\n"}
    script, source_map = join(modules, "a.js", "web/")

    sections, lines = json.loads(source_map)["sections"], script.split("\n")
    starts = {one["map"]["sources"][0]: one["offset"]["line"] for one in sections}
    assert (lines[starts["web/a.js"] + 3], lines[starts["web/b.js"]]) == ("b();", "const b = 1;")


@pytest.mark.parametrize(
    "line", ["export let a = 1;", "export default 1;", 'import * as b from "./b.js";']
)
def test_what_cannot_be_joined_is_named(line):
    with pytest.raises(ValueError, match=re.escape(f"a.js has `{line}`")):
        join({"a.js": line}, "a.js", "")


def test_modules_that_import_each_other_are_named():
    with pytest.raises(CycleError, match=r"in/b\.js"):
        join({"a.js": 'import "./in/b.js";', "in/b.js": 'import "../a.js";'}, "a.js", "")
