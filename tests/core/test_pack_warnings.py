"""What `pack check` warns of, and packs that are written in one language."""

import re
from pathlib import Path

import pytest

from domain.core.pack_files import check_pack, files_at, shipped_ids
from domain.core.pack_languages import TEXT_KEYS
from domain.core.words import Text
from projections.packs import json_schema
from projections.registry import GAMES, LENSES

ROOT = Path(__file__).parents[2]
CENTRES = '[{ count = "centres" }]'
STORY = """
figures = { owners_box = false, objectives_needed = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] }
objectives = [{ id = "build", name = "Build", goal = [{ count = "centres" }] }]
pieces = [{ id = "flag", name = "Flag", stock = 3 }]
counters = [{ id = "tally", name = "Tally" }]
packages = [{ number = 1, name = "1" }, { number = 2, name = "2" }, { number = 4, name = "4" },
  { number = 5, name = "5" }, { number = 7, name = "7" }]
"""


def check(game, base, *files):
    header = f'format = 1\ngame = "{game}"\nid = "test"\nname = "Test"\nextends = "{base}"\n'
    named = {f"{number}.toml": toml.encode() for number, toml in enumerate((header, *files))}
    pack, found = check_pack(GAMES, named)
    assert all(LENSES[game].translator("pt")(one.cause) for one in found)
    return pack, {one.key: LENSES[game].translator("en")(one.cause) for one in found}


def pandemic(toml):
    return check("pandemic", "box", STORY, toml)[1]


def winter(toml):
    return check("winter", "last-stove", toml)[1]


def goal(condition, more=""):
    return f'objectives = [{{ id = "goal", name = "Goal", goal = [{{ {condition} }}] {more} }}]\n'


def effects(*each):
    return "effects = [" + ", ".join(f"{{ {one} }}" for one in each) + "]\n"


def needed(*months):
    return f"figures.objectives_needed = {[1, *months, *[1] * (12 - len(months))]}\n"


def card(effect, when=""):
    return f'[[legacy]]\nname = "Card"\nwhen = [{when}]\n{effects(effect)}'


STOP = '[[legacy]]\nmarker = "stop"\n'
FLAGS = 'count = "pieces", piece = "flag"'
PUT = 'type = "pieces", piece = "flag", by = 1, place = '
ISLAND = 'places = [{ id = "isle", name = "Isle", at = "", colour = "red" }]\n'
ROUTE = 'routes = [{ a = "isle", b = "london", by = "sea" }]\n'
SITE = (
    'sites = [{ place = "isle", package = 9, cards = 1 }]\npackages = [{number = 9, name = "9"}]\n'
)
SECOND = f'type = "objective", id = "second", name = "Second", goal = {CENTRES}'
RAISE = 'type = "count", counter = "tally", by = 2'
MONTHS = "figures.objectives_needed"


def test_the_packs_that_ship_have_no_warnings():
    folders = [game.packs / id for game in GAMES.values() for id in shipped_ids(game)]
    folders += [file.parent for file in ROOT.glob("benchmarks/coach/*/pack.toml")]

    assert [check_pack(GAMES, files_at(one))[1] for one in folders] == [[]] * len(folders)
    assert pandemic("") == {}


@pytest.mark.parametrize(
    ("toml", "expected"),
    [
        ('packages = [{ number = 9, name = "9" }]', {"packages[0]": "opens package 9"}),
        (ISLAND + ROUTE + SITE, {"packages[0]": "package 9", "places[0]": "joins “isle”"}),
        (ISLAND + ROUTE + SITE + 'rules = [{ rule = "sea_links" }]', {}),
        (goal(FLAGS), {"objectives[0].goal": "Nothing places the piece “flag”"}),
        (goal(FLAGS) + effects(PUT + '"cairo"'), {}),
        (
            goal(FLAGS + ', colour = "blue"') + effects(PUT + '"cairo"'),
            {"objectives[0].goal": "where it is counted"},
        ),
        (
            goal(FLAGS + ", at_least = 4")
            + '[[actions]]\nid = "plant"\nname = "Plant"\n'
            + effects(PUT + '"here"'),
            {"objectives[0].goal": "needs 4 of “pieces”, and there can be at most 3"},
        ),
        (
            goal(FLAGS, ", " + effects(PUT + '"cairo"').strip()),
            {"objectives[0].goal": "Nothing places"},
        ),
        (
            goal('count = "centre_colours", at_least = 4', ", mandatory = true"),
            {"objectives[0].goal": "at most 3", MONTHS: "December: no game can be won"},
        ),
        (
            goal('count = "counter", counter = "tally", at_least = 3') + effects(RAISE),
            {"objectives[0].goal": "at most 2"},
        ),
        (
            goal('count = "counter", counter = "tally", at_least = 3')
            + f'[[actions]]\nid = "again"\nname = "Again"\n{effects(RAISE)}',
            {},
        ),
        (needed(1, 2), {MONTHS: "February: there are too few objectives"}),
        (needed(2, 2, 2) + STOP + STOP + card(SECOND), {MONTHS: "January and February: there"}),
        (
            STOP * 11 + card('type = "retire_objective", objective = "build"'),
            {MONTHS: "December: no game can be won. Objectives needed: 1"},
        ),
        (STOP * 12 + card(RAISE), {"legacy[11]": "never gets past"}),
        (card(RAISE, '{ count = "month", at_least = 2 }'), {"legacy[0].when": "put away unread"}),
        (STOP + card(RAISE, '{ count = "month", at_least = 2 }'), {}),
        (
            'endings = [{ name = "A", text = "A" }, { name = "B", text = "B", band = 3 }]',
            {"endings[1]": "earlier ending"},
        ),
    ],
)
def test_what_a_campaign_of_pandemic_cannot_reach(toml, expected):
    found = pandemic(toml)

    assert found.keys() == expected.keys()
    assert all(words in found[key] for key, words in expected.items()), found


def test_a_story_on_the_owners_box_is_told_that_blanks_stand_in():
    _, found = check("pandemic", "box", goal('count = "centres"') + needed(2))

    assert re.match("January: .* blanks stand in", found[MONTHS])


def test_a_pack_that_would_take_too_long_to_follow_says_so():
    counters = "".join(f'[[counters]]\nid = "c{n}"\nname = "C"\n' for n in range(700))
    chain = "".join(
        f'[[triggers]]\nid = "t{n}"\nname = "T"\non = "always"\n'
        f'when = [{{ count = "counter", counter = "c{n}" }}]\n'
        + effects(f'type = "count", counter = "c{n + 1}", by = 1')
        for n in range(699)
    )
    start = effects('type = "count", counter = "c0", by = 1')

    assert "too intricate" in pandemic(start + counters + chain)[""]


def main_objective(condition, more=""):
    head = '[[objectives]]\nid = "goal"\nname = "Goal"\nmorale = 5\nrounds = 5\n'
    return f'{head}goal = {{ type = "count", {condition} }}\n{more}'


DIG = 'abilities = [{ id = "dig-in", effects = [{ type = "progress", by = 1 }] }]'
BENCHED = (
    '[[survivors]]\nid = "x"\nname = "X"\ninfluence = 1\nattack = 1\nsearch = 1\nsolo = false\n'
)


@pytest.mark.parametrize(
    ("toml", "key", "words"),
    [
        (main_objective('of = "progress", at_least = 1'), "objectives[0].goal", "no card"),
        (main_objective('of = "progress", at_least = 1', DIG), None, None),
        (
            main_objective('of = "morale", at_least = { of = "players", times = 6 }'),
            "objectives[0].goal",
            "needs 12 of “morale”, and there can be at most 10",
        ),
        (main_objective('of = "improvements", at_least = 5'), "objectives[0].goal", "at most 4"),
        ('items = [{ id = "x", name = "X", item_type = "food" }]', "items[0].decks", "no deck"),
        (
            BENCHED + '[[crossroads]]\nid = "c"\nname = "C"\noptions = [{}]\n'
            'when = { type = "in_play", survivor = "x" }',
            "crossroads[0]",
            "“x” is left out",
        ),
    ],
)
def test_what_a_game_of_winter_cannot_reach(toml, key, words):
    found = winter(toml)

    assert list(found) == ([key] if key else [])
    assert not key or words in found[key]


@pytest.mark.parametrize("name", ['"Maré"', '{ pt = "Maré" }', '{ en = "Maré", pt = "" }'])
def test_a_pack_may_be_written_in_one_language(name):
    toml = f'words.epidemic = {name}\ncounters = [{{ id = "tide", name = {name} }}]'

    pack, found = check("pandemic", "box", toml)

    assert (pack.counters[0].name, pack.words["epidemic"]) == (Text("Maré", "Maré"),) * 2
    assert found == {}


def test_a_pack_in_two_languages_is_warned_of_a_missing_translation():
    toml = 'description = { en = "Sea", pt = "Mar" }\ncounters = [{ id = "c", name.en = "Tide" }]'

    pack, found = check("pandemic", "box", toml)

    assert pack.counters[0].name.pt == "Tide"
    assert found == {"counters[0].name.pt": "This translation is missing."}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_keys_that_hold_texts_are_all_known_and_hold_nothing_else(game):
    schema = json_schema(game)
    for definition in (schema, *schema["$defs"].values()):
        for key, field in definition.get("properties", {}).items():
            assert ("/Text'" in str(field)) == (key in (*TEXT_KEYS, "words")), key
