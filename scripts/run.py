"""Installs Playledger into .venv and runs it, on any system. It needs nothing but Python.

python scripts/run.py serve [FLAGS]    # starts the server
python scripts/run.py test [FLAGS]     # runs the quick tests: the rules, the ledger and old files
python scripts/run.py install [dev]    # only installs, if the requirements have changed
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
QUICK = [
    "tests/core",
    "tests/pandemic",
    "tests/winter",
    "tests/ledger",
    "tests/release/test_folds.py",
]


def succeeds(*command, **settings):
    return subprocess.run(list(map(str, command)), cwd=ROOT, **settings).returncode == 0


def make_environment():
    if shutil.which("uv"):
        made = succeeds("uv", "venv", "--quiet", "--python", sys.executable, VENV)
    else:
        made = succeeds(sys.executable, "-m", "venv", VENV)
    if not made:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make an environment. On Debian: apt-get install python3-venv")


def install_requirements(extra):
    pinned, project = (
        ["install", "--quiet", "-c", "constraints.txt"],
        ["-e", f".[{extra}]" if extra else "."],
    )
    with_uv = ["pip", *pinned, "--compile-bytecode", "--python", VENV, *project]
    if shutil.which("uv"):
        return succeeds("uv", *with_uv)
    if not succeeds(PYTHON, "-m", "pip", "--version", capture_output=True):
        succeeds(PYTHON, "-m", "ensurepip", capture_output=True)
    pip = [PYTHON, "-m", "pip", "--disable-pip-version-check", *pinned]
    # The tests need uv anyway, and it is quicker. It does not read pip's settings, so it may fail.
    if extra and succeeds(*pip, "uv") and succeeds(PROGRAMS / "uv", *with_uv, capture_output=True):
        return True
    return succeeds(*pip, *project)


def install(extra=None):
    requirements = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(os.fsencode(ROOT) + b"".join(requirements)).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not PYTHON.exists():
        make_environment()
    print("Installing Playledger into .venv ...", file=sys.stderr)
    if not install_requirements(extra):
        sys.exit(1)
    stamp.write_text(wanted)


def serve(*flags):
    install()
    server = subprocess.Popen([PYTHON, "-m", "playledger", "serve", *flags])
    while True:
        try:
            return server.wait()
        except KeyboardInterrupt:
            pass  # The server got it too, and is finishing its requests.


def test(*flags):
    install("dev")
    pytest = [PYTHON, "-m", "pytest", "--quiet", "--numprocesses", "auto"]
    return not succeeds(
        *pytest, "-k", "not postgres", *QUICK, *flags, env=os.environ | {"PYTHONUTF8": "1"}
    )


if __name__ == "__main__":
    jobs = {"install": install, "serve": serve, "test": test}
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Playledger needs Python 3.11 or later.")
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit(__doc__)
    sys.exit(jobs[sys.argv[1]](*sys.argv[2:]))
