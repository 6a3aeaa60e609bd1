"""Starts the `playledger` command, and every process that it starts in turn."""

import sys
from pathlib import Path


def main() -> None:
    # The folders import each other as top-level packages. Ours go first, so that another
    # distribution's `api` or `cli` is not taken for them. `multiprocessing` passes the path on.
    sys.path.insert(0, str(Path(__file__).parent))
    from cli.main import main as command

    command(prog_name="playledger")


if __name__ == "__main__":
    main()
