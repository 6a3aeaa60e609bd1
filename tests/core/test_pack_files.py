"""Packs as people really save them, for each game."""

import codecs
import gzip
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from bots.sandbox import Sandbox
from domain.core.pack_files import BadPack, files_at, read_pack, shipped_ids, shipped_pack
from projections.language import translator
from projections.packs import as_toml, json_schema
from projections.registry import GAMES, LENSES

each_game = pytest.mark.parametrize("game", GAMES)


def box(game):
    """The box pack as one file."""
    return as_toml(shipped_pack(GAMES[game], "box")).encode()


def read(data):
    return read_pack(GAMES, {"pack.toml": data})


def complaints(data):
    with pytest.raises(BadPack) as caught:
        read(data)
    bad = caught.value
    speak = LENSES[bad.game].translator("en") if bad.game else translator("en")
    return [(mistake.key, speak(mistake.cause)) for mistake in bad.mistakes]


RESAVED = {
    "byte-order mark": lambda data: codecs.BOM_UTF8 + data,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "blank lines": lambda data: b"\n\n" + data.replace(b"\n", b"\n\n"),
    "no final newline": lambda data: data.rstrip(),
    "UTF-16": lambda data: data.decode().encode("utf-16"),
    "decomposed accents": lambda data: data.replace("ã".encode(), "a\u0303".encode()),
    "no-break spaces": lambda data: data.replace(b" = ", "\u00a0=\u00a0".encode()),
    "gzip": gzip.compress,
}


@each_game
@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_pack_that_was_saved_again_reads_as_the_clean_one(game, resave):
    assert read(resave(box(game))) == shipped_pack(GAMES[game], "box")


@each_game
def test_a_bad_file_is_refused_with_its_cause(game):
    clean = box(game)

    assert "format 2" in complaints(clean.replace(b"format = 1", b"format = 2"))[0][1]
    assert "gzip" in complaints(gzip.compress(clean)[:-9])[0][1]
    assert "larger than" in complaints(gzip.compress(clean + b"\n" * 30_000_000, 1))[0][1]
    assert "line 1" in complaints(b"= " + clean)[0][1]
    assert "UTF-8" in complaints(clean.decode().encode("cp1252", "replace"))[0][1]
    assert complaints(b'descriptoin = "x"\n' + clean) == [
        (
            "descriptoin",
            "The pack defines nothing called “descriptoin”. Did you mean “description”?",
        )
    ]


@each_game
def test_the_json_schema_accepts_every_shipped_file_and_catches_a_wrong_key(game):
    validator = Draft202012Validator(json_schema(GAMES[game]))

    for id in shipped_ids(GAMES[game]):
        for data in files_at(GAMES[game].packs / id).values():
            validator.validate(tomllib.loads(data.decode()))
    assert validator.is_valid({"name": {"en": "No Portuguese"}, "description": "Nor here"})
    assert not validator.is_valid({"name": {}})
    assert not validator.is_valid({"name": {"es": "Hola"}})
    assert not validator.is_valid({"nmae": "x"})


@each_game
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_pack_is_refused_in_words_or_else_can_be_played(game, data):
    lines = box(game).split(b"\n")
    for _ in range(data.draw(st.integers(1, 3))):
        index = data.draw(st.integers(0, len(lines) - 1))
        key = lines[index].partition(b"=")[0]
        value = data.draw(
            st.sampled_from([b"0", b"-1", b"499", b'""', b'"x"', b"[]", b"{}", b"1.5", b"true"])
        )
        lines[index] = data.draw(st.sampled_from([b"", key + b"= " + value, key + b"= " + value]))

    try:
        pack = read(b"\n".join(lines))
    except BadPack:
        assert all(cause for _, cause in complaints(b"\n".join(lines)))
        return
    table = Sandbox(LENSES[game], pack)
    for _ in range(25):
        table.play(table.moves().items[-1].command)
        GAMES[game].validate(table.frame.state)
        assert table.look("board") and table.look("odds")
