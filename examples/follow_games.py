"""Follow a campaign, and print a line whenever a game ends.

    PLAYLEDGER_TOKEN=... python follow_games.py CAMPAIGN [BOOKMARK]

A viewer's token will do. Set PLAYLEDGER_URL if the server is not at http://127.0.0.1:8000.

It starts with the campaign's first game, and keeps its place in the file BOOKMARK. So when it or
the server is restarted it misses nothing, and repeats a line only if it is killed between printing
and saving. If a backup was restored on the server and its place is gone, it says so and starts
again from the first game. It needs nothing but Python.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SILENCE_SECONDS = 45
"""The server speaks every 15 seconds, so a longer silence is a dead line."""


def items(stream: str, token: str, after: str) -> Iterator[dict[str, Any]]:
    """The feed's items after one of them, until the connection ends."""
    request = Request(f"{stream}?after={after}", headers={"Authorization": f"Bearer {token}"})
    with urlopen(request, timeout=SILENCE_SECONDS) as response:
        for line in response:
            # A line that the connection cut short comes again on the next one.
            if line.startswith(b"data:") and line.endswith(b"\n"):
                yield json.loads(line.removeprefix(b"data:"))


def save(bookmark: Path, id: str) -> None:
    """A kill leaves the old bookmark or the new one, never a part of it."""
    draft = bookmark.with_name(f"{bookmark.name}.new")
    draft.write_text(id)
    draft.replace(bookmark)


def is_gone(answer: str) -> bool:
    """Whether the server's history no longer has our place. A proxy's answer may not be JSON."""
    with suppress(ValueError):
        problem = json.loads(answer)
        return problem.get("status") == 404 and problem.get("field") == "after"
    return False


def follow(stream: str, token: str, bookmark: Path) -> None:
    after = bookmark.read_text() if bookmark.exists() else "0"
    while True:
        try:
            for item in items(stream, token, after):
                after = str(item["id"])
                if game := item.get("finished"):
                    line = f"{item['timeline']}: {game['name']} was {game['result']}: {game['why']}"
                    print(line, flush=True)
                    save(bookmark, after)
        except HTTPError as error:
            if error.code >= 500 or error.code == 429:
                print(f"Trying again: {error}", file=sys.stderr)
            elif is_gone(answer := error.read().decode()):
                print("A backup was restored. Starting again from the first game.", file=sys.stderr)
                save(bookmark, after := "0")
            else:
                sys.exit(f"The server refused with {error.code}: {answer}")
        except (OSError, HTTPException) as error:
            print(f"Trying again: {error}", file=sys.stderr)
        time.sleep(1)


def main() -> None:
    if len(sys.argv) not in (2, 3) or "PLAYLEDGER_TOKEN" not in os.environ:
        sys.exit(__doc__)
    campaign, *given = sys.argv[1:]
    server = os.environ.get("PLAYLEDGER_URL", "http://127.0.0.1:8000").rstrip("/")
    bookmark = Path(given[0] if given else f"{campaign}.bookmark")
    with suppress(KeyboardInterrupt):
        follow(f"{server}/v1/campaigns/{campaign}/stream", os.environ["PLAYLEDGER_TOKEN"], bookmark)


if __name__ == "__main__":
    main()
