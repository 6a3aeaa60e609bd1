"""examples/verify_export.py, on real exports and on damaged ones."""

import gzip
import json
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from projections.registry import GAMES
from tests.clients.table import created, rich_campaign

SCRIPT = Path(__file__).parents[2] / "examples" / "verify_export.py"
NOTE = 'São Tomé 🎲 "quoted" \\ \n\t\x1b\x7f\x85\u2028 </end>'


@pytest.fixture(scope="module", params=GAMES)
def campaign(request, real_server):
    with real_server.client() as http:
        return rich_campaign(http, request.param, NOTE)


@pytest.fixture(scope="module")
def export(real_server, campaign):
    with real_server.client() as http:
        return http.get(f"{campaign}/export").content


@pytest.fixture
def lines(export):
    return export.splitlines(keepends=True)


@pytest.fixture
def verify(tmp_path):
    def run(data):
        (file := tmp_path / "export.jsonl").write_bytes(b"".join(data))
        # Isolated and without site-packages: only the standard library is there.
        command = [sys.executable, "-I", "-S", SCRIPT, file]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == bool(done.stderr)
        return done.stderr or done.stdout

    return run


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def forged(line):
    """The entry with another note, and a hash to match."""
    entry = json.loads(line) | {"note": "forged"}
    del entry["hash"]
    return canonical(entry | {"hash": sha256(canonical(entry)).hexdigest()}) + b"\n"


def test_it_prints_the_heads_that_the_server_verifies(verify, export, real_server, campaign):
    with real_server.client() as http:
        heads = http.get(f"{campaign}/verification").json()["heads"]
    assert len(heads) == 3 and "🎲".encode() in export and b'"type":"amend"' in export
    assert verify([export]).splitlines() == [
        "'{timeline}' is intact up to {position}: {hash}".format(**head) for head in heads
    ]


def test_an_export_without_secrets_verifies(verify, real_server, campaign):
    with real_server.client() as http:
        viewer = created(http.post(f"{campaign}/members", json={"name": "Zé", "role": "viewer"}))
    with real_server.client(viewer["token"]) as http:
        export = http.get(f"{campaign}/export").content
    assert b'"secrets":null' in export and "intact" in verify([export])


def test_a_file_saved_again_verifies(verify, export):
    resaved = b"\xef\xbb\xbf" + export.replace(b"\n", b" \r\n\r\n").rstrip()
    assert verify([resaved]) == verify([gzip.compress(export)]) == verify([export])


def test_an_altered_entry_is_named(verify, lines):
    lines[5] = lines[5].replace("São".encode(), b"Sao")
    assert verify(lines) == "line 6: the entry does not match its hash\n"


def test_an_entry_spelt_another_way_is_named(verify, lines):
    lines[5] = lines[5].replace("ã".encode(), b"\\u00e3")
    assert verify(lines) == "line 6: the entry is not canonical JSON\n"


def test_a_forged_entry_shows_in_the_next_line(verify, lines):
    lines[5] = forged(lines[5])
    assert verify(lines) == "line 7: the entry does not follow the one before it\n"


def test_a_forged_last_entry_shows_against_the_header(verify, lines):
    lines[-2] = forged(lines[-2])
    assert verify(lines) == f"line {len(lines) - 1}: not the header's last entry\n"


def test_dropped_repeated_and_reordered_entries_are_named(verify, lines):
    dropped, repeated = lines[:5] + lines[6:], lines[:5] + lines[4:]
    reordered = [*lines[:5], lines[6], lines[5], *lines[7:]]
    assert set(map(verify, (dropped, repeated, reordered))) == {"line 6: expected position 5\n"}
    assert verify(lines[:-2] + lines[-1:]).startswith(f"line {len(lines) - 1}: expected an entry")


def test_a_cut_file_is_named_where_it_ends(verify, lines, export):
    assert verify([]) == "line 1: the file ends too soon\n"
    assert verify(lines[:-1]) == f"line {len(lines)}: the file ends too soon\n"
    assert verify([*lines[:5], lines[5][:40]]).startswith("line 6: not the JSON")
    assert "cannot be read" in verify([gzip.compress(export)[:-100]])


def test_an_altered_header_is_caught(verify, lines):
    def with_header(**changes):
        return verify([canonical(header | changes) + b"\n", *lines[1:]])

    header, last = json.loads(lines[0]), len(lines)
    assert with_header(name="Ours").startswith(f"line {last}: the trailer does not match")
    assert with_header(v=2) == "line 1: not an export of version 1\n"
    for secret, other in (("seed", "00" * 32), ("pack", {})):
        secrets = header["secrets"] | {secret: other}
        assert with_header(secrets=secrets) == f"line 2: not the header's {secret}\n"


def test_nothing_may_follow_the_trailer(verify, lines):
    assert verify([*lines, lines[5]]) == f"line {len(lines) + 1}: there is more after the trailer\n"
