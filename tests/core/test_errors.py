"""Errors carry their words, and msgspec's complaints are put into ours."""

import pickle
from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta

from domain.core.inputs import explain
from domain.core.pack_files import BadPack
from domain.core.packs import Mistake
from domain.core.words import Refused, refuse, say
from ledger.errors import BadExport
from ledger.verify import Flaw
from projections.language import translator


class Form(msgspec.Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=3)]
    cubes: Annotated[int, Meta(ge=-1, le=8)] | None = None
    cards: Annotated[list[Literal["a"]], Meta(min_length=2, max_length=3)] = []


@pytest.mark.parametrize(
    ("sent", "path", "english"),
    [
        ({"name": "long"}, "name", "Use at most 3 characters."),
        ({"name": ""}, "name", "It must not be blank."),
        ({"name": 5}, "name", "It is of the wrong kind. It takes text."),
        ({"cubes": 9}, "cubes", "This can be 8 at most."),
        ({"cubes": -2}, "cubes", "This must be at least -1."),
        ({"cubes": "5"}, "cubes", "It is of the wrong kind. It takes whole numbers and null."),
        ({"cards": ["a"]}, "cards", "Give at least 2 of these."),
        ({"cards": ["a"] * 4}, "cards", "Give at most 3 of these."),
        ({"cards": ["a", "b"]}, "cards[1]", "'b' is not one of the values that it takes."),
        ({"nome": "x"}, "nome", "There is no such field."),
    ],
)
def test_a_bad_value_is_located_and_explained_in_both_languages(sent, path, english):
    with pytest.raises(msgspec.ValidationError) as raised:
        msgspec.convert({"name": "ok"} | sent, Form)

    found, cause = explain(raised.value)

    assert (found, translator("en")(cause)) == (path, english)
    assert "Expected" not in translator("pt")(cause)


@pytest.mark.parametrize(
    "error",
    [
        Refused(refuse("limit.members", most=200)),
        BadExport("export.line", line=3, cause=say("export.cut-off")),
        BadPack(Mistake("name", say("input.blank")), game="winter"),
        Flaw("main", 4, say("flaw.hash")),
    ],
)
def test_an_error_comes_back_whole_from_another_process(error):
    copy = pickle.loads(pickle.dumps(error))

    assert (type(copy), vars(copy)) == (type(error), vars(error))
    assert translator("pt")(copy.message)
