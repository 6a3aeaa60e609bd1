"""The Python of the static site: Pyodide, the libraries and Playledger, as bytecode in bundles."""

import gzip
import json
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

from ledger.storage import open_store
from pocket.libraries import AT_THE_START, LATER

Files: TypeAlias = dict[str, bytes]
"""Contents by path."""

ROOT = Path(__file__).parents[1]
PYODIDE = ROOT / "node_modules/pyodide"
CACHE = ROOT / "build/pocket"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
OURS = ("api", "bots", "coach", "domain", "ledger", "migrations", "pocket", "projections")
NO_WHEEL = {"markupsafe": "manylinux_2_28_x86_64"}
"""These have no wheel for the browser, and work without the compiled part of another platform's."""
OWN_PINS = {"numpy": "numpy==2.6.0"}
"""The version in `constraints.txt` has no wheel for the browser."""

_LOCALES = r"(root|en|en_001|en_GB|pt|pt_BR)\.dat"
_LEFT_OUT_OF_LIBRARIES = re.compile(
    rf"babel/locale-data/(?!{_LOCALES})|babel/messages/|pytz/zoneinfo/|litestar/(cli|testing|channels)/"
    r"|eventsourcing/(examples|tests|dcb)/|numpy/(f2py|.*/(include|tests|_examples))/|sqlalchemy/testing/"
    r"|\.dist-info/(?!licenses/|LICENSE|METADATA)|-linux-gnu\.so$|\.(pyi|pyx|pxd|c|a|typed)$"
)
_LEFT_OUT_OF_PYTHON = re.compile(
    r"^(_pyrepl/|unittest/|xmlrpc/|dbm/|_py(datetime|decimal|io)\.|doctest\."
    r"|(ftp|imap|pop|smtp)lib\.|(mailbox|pickletools|optparse|[pb]db|pydoc|tarfile|pstats|trace)\.)"
)
_LEFT_OUT_OF_OURS = re.compile(
    r"__pycache__|^pocket/(site/|build\.py|bundles\.py|compile\.js)|^api/.*\.json$"
)
_NEEDED_AS_SOURCE = re.compile(r"^anyio/(\w+/)?__init__\.py|^migrations/(env|versions)")


def tree(folder: Path, base: Path) -> Files:
    found = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(base).as_posix(): file.read_bytes() for file in found}


def _unzipped(archive: Path) -> Files:
    with zipfile.ZipFile(archive) as opened:
        return {one.filename: opened.read(one) for one in opened.infolist() if not one.is_dir()}


def _without(left_out: re.Pattern[str], files: Files) -> Files:
    return {path: content for path, content in files.items() if not left_out.search(path)}


def digest_of(files: Files) -> str:
    digest = sha256()
    for path, content in sorted(files.items()):
        digest.update(path.encode() + sha256(content).digest())
    return digest.hexdigest()[:16]


def _cached(name: str, inputs: Files, make: Callable[[], bytes]) -> bytes:
    """What was last made under this name, if the inputs and the build's own code are the same."""
    tools = (Path(__file__), ROOT / "pocket/compile.js", PYODIDE / "package.json")
    file = (
        CACHE / f"{name}-{digest_of(inputs | {str(one.name): one.read_bytes() for one in tools})}"
    )
    if not file.exists():
        made = make()
        CACHE.mkdir(parents=True, exist_ok=True)
        for old in CACHE.glob(f"{name}-*"):
            old.unlink()
        file.with_suffix(".partial").write_bytes(made)
        file.with_suffix(".partial").replace(file)
    return file.read_bytes()


def _bytecode(files: Files, *, optimize: int) -> Files:
    """The bytecode of each module, by its source's path. Only Pyodide's own Python can make it."""
    sources = {path: content.decode() for path, content in files.items() if path.endswith(".py")}
    done = subprocess.run(
        ["node", ROOT / "pocket/compile.js", str(optimize)],
        input=json.dumps(sources).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return {path: bytes.fromhex(code) for path, code in json.loads(done.stdout).items()}


def _compiled(files: Files, optimize: int = 2) -> Files:
    """With bytecode in place of each module's source, by default less docstrings and assertions."""
    bytecode = _bytecode(_without(_NEEDED_AS_SOURCE, files), optimize=optimize)
    rest = {path: content for path, content in files.items() if path not in bytecode}
    return rest | {f"{path}c": code for path, code in bytecode.items()}


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _bundle(files: Files) -> bytes:
    """A line of JSON that lists each path with its size, then the contents in a row."""
    paths = sorted(files, key=lambda path: (Path(path).suffix, path))  # like beside like is smaller
    index = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return _gzipped(b"".join([index, b"\n", *(files[path] for path in paths)]))


def _standard_library() -> bytes:
    def make() -> bytes:
        files = _without(_LEFT_OUT_OF_PYTHON, _unzipped(PYODIDE / "python_stdlib.zip"))
        with zipfile.ZipFile(buffer := BytesIO(), "w") as archive:
            for path, content in sorted(_compiled(files).items()):
                archive.writestr(zipfile.ZipInfo(path), content)
        return _gzipped(buffer.getvalue())

    return _cached("stdlib", {}, make)


def _wheels(pins: dict[str, str]) -> Files:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    files: Files = {}
    with tempfile.TemporaryDirectory() as folder:
        for platform in {NO_WHEEL.get(name, PLATFORM) for name in pins}:
            wanted = [pin for name, pin in pins.items() if NO_WHEEL.get(name, PLATFORM) == platform]
            target = ["--python-version", PYTHON, "--platform", platform, "--dest", folder]
            subprocess.run([*pip, *target, *wanted], check=True)
        for wheel in sorted(Path(folder).iterdir()):
            files |= _unzipped(wheel)
    return _without(_LEFT_OUT_OF_LIBRARIES, files)


def _libraries(bundle: str, names: Iterable[str]) -> bytes:
    # Where a package has several pins, the last is the one for the newest Python.
    found = re.findall(r"^(([\w-]+)==\S+)", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    known = {name: pin for pin, name in found} | OWN_PINS
    pins = {name: known[name] for name in names}

    def make() -> bytes:
        files = _wheels(pins)
        # Migrations run once after an update, and source is smaller than bytecode.
        return _bundle(files if bundle == "migrations" else _compiled(files))

    return _cached(bundle, dict.fromkeys(pins.values(), b""), make)


def _empty_database() -> bytes:
    """With this, a first start needs no migration."""
    with tempfile.TemporaryDirectory() as folder:
        open_store(f"{folder}/empty.db").close()
        return Path(folder, "empty.db").read_bytes()


def _playledger() -> bytes:
    files: Files = {}
    for folder in OURS:
        files |= _without(_LEFT_OUT_OF_OURS, tree(ROOT / folder, ROOT))

    def make() -> bytes:
        return _bundle(_compiled(files, optimize=0) | {"pocket/empty.db": _empty_database()})

    return _cached("playledger", files, make)


def _runtime(name: str) -> bytes:
    content = (PYODIDE / name).read_bytes()
    if name == "pyodide-lock.json":  # None of Pyodide's own packages is used.
        content = json.dumps(json.loads(content) | {"packages": {}}).encode()
    return _cached(name.replace(".", "_"), {}, lambda: _gzipped(content))


def python_files() -> Files:
    """Each is gzipped."""
    libraries = {"libraries": AT_THE_START, **LATER}
    makers: dict[str, Callable[[], bytes]] = {
        "python_stdlib.zip": _standard_library,
        "playledger.bundle": _playledger,
        **{f"{name}.bundle": partial(_libraries, name, one) for name, one in libraries.items()},
        **{name: partial(_runtime, name) for name in RUNTIME},
    }
    with ThreadPoolExecutor(2) as pool:
        made = {f"python/{name}": pool.submit(make) for name, make in makers.items()}
    return {path: future.result() for path, future in made.items()}
