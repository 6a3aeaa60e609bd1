"""Both languages say everything."""

import re
from pathlib import Path

import pytest
from fluent.runtime import FluentResource
from fluent.syntax import ast

from api.languages import negotiate
from projections.language import LOCALES, SHARED, key_for, keys_in, language_named
from projections.registry import LENSES, rule_names

ROOT = Path(__file__).parents[2]
CATALOGUES = {"shared": SHARED, **{id: lens.catalogue for id, lens in LENSES.items()}}


@pytest.mark.parametrize("folder", CATALOGUES.values(), ids=CATALOGUES)
def test_both_languages_have_the_same_keys_and_no_line_is_lost_to_a_typo(folder):
    for english in (folder / "en").glob("*.ftl"):
        portuguese = folder / "pt" / english.name
        assert keys_in(english) == keys_in(portuguese)
        for file in (english, portuguese):
            parsed = FluentResource(file.read_text("utf-8")).body
            assert [item.content for item in parsed if isinstance(item, ast.Junk)] == [], file


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("lens", LENSES.values(), ids=LENSES)
def test_a_game_words_its_name_and_every_move(lens, language):
    needed = {
        "game.name",
        "game.description",
        *(key_for("move", one) for one in lens.game.commands),
    }
    files = (lens.catalogue / language).glob("*.ftl")

    assert needed - {key for file in files for key in keys_in(file)} == set()


def test_every_rule_that_the_code_refuses_by_is_enumerated_and_no_other():
    sources = [
        file
        for folder in ("domain", "ledger", "api", "bots", "coach", "projections", "coach")
        for file in (ROOT / folder).rglob("*.py")
    ]
    code = "\n".join(file.read_text("utf-8") for file in sources)

    assert set(re.findall(r'refuse\(\s*"([\w.-]+)"', code)) <= set(rule_names())
    assert [rule for rule in rule_names() if f'"{rule}"' not in code] == []


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("pt-BR", "pt"),
        ("PT", "pt"),
        ("fr, pt;q=0.8, en;q=0.5", "pt"),
        ("pt;q=0.3, en-GB", "en"),
        ("pt;q=0", "en"),
        ("pt;q=much, *", "en"),
    ],
)
def test_the_reader_gets_the_language_that_they_prefer(header, language):
    assert negotiate(header) == language


def test_a_terminals_locale_names_its_language():
    names = ["pt_BR.UTF-8", "pt.UTF-8", "en_GB", "C", "ptx", ""]

    assert list(map(language_named, names)) == ["pt", "pt", "en", None, None, None]
