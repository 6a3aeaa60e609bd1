"""Whatever our own parsers are given, they read it or refuse it in words.

`FUZZ_EXAMPLES=20000 pytest tests/hosts/test_fuzzing.py --timeout 0` searches for longer.
"""

import gzip
import io
import json
import os
import tomllib
from copy import copy
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from api.inputs import decoded
from api.languages import negotiate
from api.problems import Rejected
from bots.sandbox import Sandbox
from domain.core.pack_files import BadPack, read_pack, shipped_pack
from domain.core.pack_text import first_excess_in
from domain.core.shorthand import spelled_out
from domain.core.words import Refused
from ledger.errors import BadExport
from ledger.export_file import ExportFile
from projections.language import translator
from projections.packs import as_toml
from projections.registry import GAMES, LENSES, AnyCommand

each_game = pytest.mark.parametrize("game", GAMES)
fuzzed = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 30)))
TESTS = Path(__file__).parents[1]

AWKWARD = ["", " ", "-", "x", "lagos", "São Paulo", "さが", "\u0301", "0,0", "nan, inf", "y" * 300]
leaves = st.sampled_from([None, True, 0, 1, -1, 99, 10**9, 10**30, 1.5, *AWKWARD]) | st.text()
values = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["id", "type", "name", "en", "pt"]), inner, max_size=3)
    ),
    max_leaves=4,
)


def slots_in(tree):
    """Each list or table, with each of its keys."""
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from slots_in(tree[key])


def with_values_changed(data, document):
    """JSON with a few values dropped, replaced, or copied from elsewhere in it."""
    tree = json.loads(document)
    for _ in range(data.draw(st.integers(1, 2))):
        if not (slots := list(slots_in(tree))):
            break
        anywhere = st.integers(0, len(slots) - 1).map(slots.__getitem__)
        holder, key = data.draw(anywhere)
        match data.draw(st.sampled_from(["replace", "drop", "copy"])):
            case "replace":
                holder[key] = data.draw(values)
            case "drop":
                del holder[key]
            case "copy":
                other, its_key = data.draw(anywhere)
                holder[key] = json.loads(json.dumps(other[its_key]))
    return json.dumps(tree, ensure_ascii=False, separators=(",", ":")).encode()


def with_bytes_changed(data, file):
    start = data.draw(st.integers(0, len(file)))
    end = start + data.draw(st.sampled_from([0, 1, 20, len(file)]))
    return file[:start] + data.draw(st.binary(max_size=4)) + file[end:]


def without_nulls(tree):
    if isinstance(tree, dict):
        return {key: without_nulls(item) for key, item in tree.items() if item is not None}
    if isinstance(tree, list):
        return [without_nulls(item) for item in tree if item is not None]
    return tree


def assert_worded(message, game=None):
    for language in ("en", "pt"):
        assert (LENSES[game].translator(language) if game else translator(language))(message)


@cache
def box(game):
    return as_toml(shipped_pack(GAMES[game], "box"))


@each_game
@fuzzed
@given(data=st.data())
def test_a_pack_is_refused_in_words_or_survives_being_saved(game, data):
    if data.draw(st.booleans()):
        changed = with_values_changed(data, msgspec.json.encode(shipped_pack(GAMES[game], "box")))
        file = tomli_w.dumps(without_nulls(json.loads(changed))).encode()
    else:
        file = with_bytes_changed(
            data, data.draw(st.sampled_from([bytes, gzip.compress]))(box(game).encode())
        )

    try:
        pack = read_pack(GAMES, {"": file})
    except BadPack as bad:
        assert bad.mistakes
        for mistake in bad.mistakes:
            assert_worded(mistake.cause, bad.game)
    else:
        assert read_pack(GAMES, {"": as_toml(pack).encode()}) == pack


DEEP = "a." * 40 + "a"
pieces = st.lists(st.sampled_from(['"', "'", "\\", "#", "\n", " ", "[", DEEP]), max_size=8)


@settings(fuzzed, max_examples=fuzzed.max_examples * 20)
@given(st.sampled_from(['"', "'", '"""', "'''"]), pieces.map("".join))
def test_the_guard_before_tomllib_agrees_with_it_on_where_a_string_ends(quote, inside):
    line = f"x = {quote}{inside}{quote}\n"
    try:
        tomllib.loads(line)
    except tomllib.TOMLDecodeError:
        return

    assert first_excess_in(line) is None
    assert first_excess_in(f"{line}{DEEP} = 1").args["line"] == line.count("\n") + 1


@cache
def exported(game):
    return gzip.decompress((TESTS / f"release/1.0.0/{game}-reported.jsonl.gz").read_bytes())


@cache
def heads_of(file):
    return ExportFile(io.BytesIO(file), GAMES).verify()


def sealed_again(lines):
    """With the digest that a careful forger would write."""
    digest = sha256(b"".join(line + b"\n" for line in lines[:-1])).hexdigest()
    return b"\n".join(
        [*lines[:-1], json.dumps(json.loads(lines[-1]) | {"sha256": digest}).encode()]
    )


@each_game
@fuzzed
@given(data=st.data())
def test_an_export_is_refused_in_words_or_has_the_same_history(game, data):
    if data.draw(st.booleans()):
        lines = exported(game).splitlines()
        index = data.draw(st.just(0) | st.integers(0, len(lines) - 2))
        lines[index] = with_values_changed(data, lines[index])
        file = sealed_again(lines)
    else:
        file = with_bytes_changed(
            data, data.draw(st.sampled_from([bytes, gzip.compress]))(exported(game))
        )

    try:
        heads = ExportFile(io.BytesIO(file), GAMES).verify()
    except BadExport as bad:
        assert_worded(bad.message, game)
    else:
        assert set(heads.values()) == set(heads_of(exported(game)).values())


SHORT = {
    "pandemic": {
        "type": "pandemic.apply",
        "reason": "Box 1",
        "effects": [
            {"type": "place", "name": "Recife", "colour": "yellow", "infection_cards": 1},
            {"type": "link", "a": "Recife", "b": "São Paulo", "by": "land"},
            {"type": "counter", "name": "Dias de chuva"},
            {"type": "event", "name": {"en": "Airlift 2", "pt": "Ponte aérea 2"}},
        ],
    },
    "winter": {
        "type": "winter.apply",
        "reason": "Our cards",
        "effects": [
            {
                "type": "define",
                "survivors": [{"name": "João", "influence": 13, "attack": 2, "search": 3}],
            },
            {"type": "name_card", "card": {"survivor": "survivor-03"}, "name": "Joana"},
        ],
    },
}


@cache
def table_of(game):
    return Sandbox(LENSES[game], shipped_pack(GAMES[game], "box"))


def spelled(game, body):
    state = table_of(game).frame.state
    return spelled_out(GAMES[game], state, decoded(body, AnyCommand), lambda name: "1.0, 2.0")


@each_game
def test_the_shorthand_that_is_fuzzed_is_good_to_begin_with(game):
    assert copy(table_of(game)).play(spelled(game, json.dumps(SHORT[game]).encode())).events


@each_game
@settings(fuzzed, max_examples=fuzzed.max_examples * 5)
@given(data=st.data())
def test_shorthand_is_refused_in_words_or_spelled_out_once_and_for_all(game, data):
    try:
        command = spelled(game, with_values_changed(data, json.dumps(SHORT[game])))
        assert spelled(game, msgspec.json.encode(command)) == command
        copy(table_of(game)).play(command)
    except Rejected as rejected:
        assert_worded(rejected.message)
    except Refused as refused:
        assert_worded(refused.refusal, game)


@settings(fuzzed, max_examples=fuzzed.max_examples * 5)
@given(st.text() | st.lists(st.sampled_from(["pt", "en", ";q=", ",", "nan", "1e999"])).map("".join))
def test_any_accept_language_gives_one_of_ours(header):
    assert negotiate(header) in ("en", "pt")


@fuzzed
@given(
    st.permutations(["en", "pt", "de", "ptx"]),
    st.lists(st.integers(1, 1000), min_size=4, max_size=4, unique=True),
    st.sampled_from(["{};q={}", "{}-BR; q={}", " {} ;Q={} "]),
)
def test_the_heavier_of_our_languages_is_chosen(names, weights, wish):
    weighed = dict(zip(names, weights, strict=True))
    header = ",".join(wish.format(name, weight / 1000) for name, weight in weighed.items())

    assert negotiate(header) == max(("en", "pt"), key=weighed.get)
