"""A pack that is made to be costly is refused, in a process with little memory and time."""

import gzip
import json
import subprocess
import sys

import pytest

from tests.support.server import environment

MOST_MEMORY = 300_000_000
MOST_SECONDS = 30
"""Of processor time for all the packs together. Unguarded, several would each take hours."""
READER = f"""
import json, pathlib, resource, sys
from domain.core.pack_files import BadPack, files_at, read_pack
from domain.pandemic.game import PANDEMIC

resource.setrlimit(resource.RLIMIT_DATA, ({MOST_MEMORY}, {MOST_MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({MOST_SECONDS}, {MOST_SECONDS}))
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        read_pack({{"pandemic": PANDEMIC}}, files_at(path))
    except BadPack as bad:
        cause = bad.mistakes[0].cause
        print(json.dumps([path.name, cause.args.get("cause", cause).key]), flush=True)
"""
HEADER = """
format = 1
game = "pandemic"
id = "costly"
name = { en = "Costly", pt = "Custoso" }
extends = "box"
"""


def lines(pattern, count):
    return "".join(pattern.format(number) + "\n" for number in range(count))


PACKAGE = '[[packages]]\nnumber = {}\nname = {{ en = "x", pt = "x" }}'
CITY = """[[places]]
id = "town-{0}"
name = {{ en = "x", pt = "x" }}
colour = "blue"
at = "1, 1"
population = 1"""
PACKS = {
    "a dotted key": ("a." * 20_000 + "a=1", "input.too-deep"),
    "a dotted key in quotes": ("\"\\\\\" . '#'." * 20_000 + "a=1", "input.too-deep"),
    "a dotted header": ("[" + "a." * 900_000 + "a]", "input.too-deep"),
    "a dotted key inline": ("x = {" + "a." * 900_000 + "a=1}", "input.too-deep"),
    "a dotted key after a string": ("x = '''\\''''\n" + "a." * 20_000 + "a=1", "input.too-deep"),
    "nested lists": ("x = " + "[" * 50_000, "input.too-deep"),
    "nested tables": ("x = " + "{a=" * 50_000, "input.too-deep"),
    "many deep keys": (lines("{}" + ".a" * 30 + "=1", 28_000), "pack-text.too-many-parts"),
    "as many deep keys as may be": (
        "[" + "a." * 30 + "a]\n" + lines("{}" + ".a" * 30 + "=1", 3_300) + "[b]",
        "input.too-deep",
    ),
    "many headers": (lines("[{}]", 200_000), "pack-text.too-many-parts"),
    "many items": (HEADER + "places = [" + "1," * 900_000 + "]", "pack-text.too-many-parts"),
    "many wrong items": (HEADER + "places = [" + "1," * 99_000 + "]", "input.wrong-type"),
    "many unknown keys": (HEADER + lines("place{}=1", 50_000), "pack.misspelt"),
    "a long number": ("x = 0." + "1" * 1_900_000, "input.too-long"),
    "piled accents": ('x = "a' + "\u0301\u0316" * 450_000 + '"', "pack-text.too-many-accents"),
    "strings left open": ('x = """' + '\\"""' * 400_000, "pack.not-toml"),
    "long keys over many items": (
        "[" + ".".join(["k" * 9_000] * 30) + "]\nx = [" + "1," * 99_000 + "]",
        "pack.one-of",
    ),
    "many ids, and many misspelt": (
        HEADER + lines(CITY + '\n[[links]]\na = "town-{0}"\nb = "twon-{0}"\nby = "land"', 6_000),
        "pack.unknown",
    ),
    "many packages": (HEADER + lines(PACKAGE, 2_000), "pack-text.too-many-items"),
}


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    for name, (text, _) in PACKS.items():
        (folder / name).write_bytes(gzip.compress(text.encode(), 1))
    with (folder / "a film").open("wb") as film:
        film.truncate(2 * MOST_MEMORY)
    command = [sys.executable, "-c", READER, folder]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr[-2_000:]
    return dict(map(json.loads, done.stdout.splitlines()))


@pytest.mark.parametrize("name", PACKS)
def test_a_costly_pack_is_refused_with_its_cause(refusals, name):
    assert refusals[name] == PACKS[name][1]


def test_a_huge_file_is_not_read_whole(refusals):
    assert refusals["a film"] == "file.too-large"
