#!/usr/bin/env python3
"""Verifies a Playledger export with the standard library alone, as docs/formats.md describes.

    python verify_export.py campaign.jsonl

It prints each timeline's head, or exits with 1 and names the first bad line.
"""

import gzip
import json
import sys
import zlib
from collections import ChainMap
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

FORMAT = "playledger-export"


class Flaw(Exception):
    """Why the file is not intact."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Flaw(otherwise)


def canonical(value: Any) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


class Reader:
    """The lines that are not blank, with the last one's number and a hash of all so far."""

    def __init__(self, path: Path) -> None:
        self.number, self.so_far = 0, sha256()
        self.lines = self._lines(path)

    def _lines(self, path: Path) -> Iterator[bytes]:
        with path.open("rb") as file:
            for line in gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file:
                self.number += 1
                if line := line.removeprefix(b"\xef\xbb\xbf").strip():
                    self.so_far.update(line + b"\n")
                    yield line
        self.number += 1

    def take(self) -> tuple[bytes, Any]:
        line = next(self.lines, b"")
        require(line, "the file ends too soon")
        return line, json.loads(line)


def check_entry(line: bytes, entry: Any, position: int, previous: str | None) -> None:
    require(entry.get("v") == 1, f"expected an entry of version 1 at position {position}")
    require(canonical(entry) == line, "the entry is not canonical JSON")
    unhashed = {key: value for key, value in entry.items() if key != "hash"}
    require(digest(canonical(unhashed)) == entry["hash"], "the entry does not match its hash")
    require(entry["position"] == position, f"expected position {position}")
    require(entry["previous"] == previous, "the entry does not follow the one before it")


def check_secrets(secrets: Any, create: Any) -> None:
    require(digest(bytes.fromhex(secrets["seed"])) == create["seed_hash"], "not the header's seed")
    require(digest(canonical(secrets["pack"])) == create["pack_hash"], "not the header's pack")


def verify(reader: Reader) -> Any:
    """The header's timelines, once the whole file is found to agree with them."""
    _, header = reader.take()
    require((header["format"], header["v"]) == (FORMAT, 1), "not an export of version 1")

    # Each timeline's hashes by position. A branch looks up its parent's for what it inherits.
    chains: dict[str | None, ChainMap[int, Any]] = {None: ChainMap({0: None})}
    entries = 0
    for timeline in header["timelines"]:
        hashes = chains[timeline["name"]] = chains[timeline["from"]].new_child()
        for position in range(timeline["at"] + 1, timeline["position"] + 1):
            line, entry = reader.take()
            check_entry(line, entry, position, hashes[position - 1])
            if position == 1 and header["secrets"]:
                check_secrets(header["secrets"], entry["command"])
            hashes[position] = entry["hash"]
            entries += 1
        require(hashes[timeline["position"]] == timeline["hash"], "not the header's last entry")

    expected = {"end": FORMAT, "entries": entries, "sha256": reader.so_far.hexdigest()}
    require(reader.take()[1] == expected, "the trailer does not match the lines above it")
    require(not any(reader.lines), "there is more after the trailer")
    return header["timelines"]


def main(path: str) -> None:
    reader = Reader(Path(path))
    try:
        timelines = verify(reader)
    except Flaw as flaw:
        sys.exit(f"line {reader.number}: {flaw}")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        sys.exit(f"line {reader.number}: not the JSON that belongs here ({error!a:.100})")
    except (OSError, EOFError, zlib.error) as error:
        sys.exit(f"line {reader.number + 1}: cannot be read ({error})")
    for timeline in timelines:
        print(f"{timeline['name']!a} is intact up to {timeline['position']}: {timeline['hash']}")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
