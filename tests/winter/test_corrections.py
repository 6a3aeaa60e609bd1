"""The corrections that the server lists for a table with its own box."""

import pytest

from tests.support.client import Remote, ok
from tests.support.server import Server

LIST = "Item,Type,Deck,Copies\nRations,food,Starting,5\n"
HEALS = [{"effects": [{"type": "heal"}]}]
FEEDS = [{"effects": [{"type": "food", "by": 1}]}]


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("winter") / "db") as server, server.client() as client:
        yield client


@pytest.fixture
def box(http):
    main = Remote.new(http, "winter", chance="reported")
    main.send(ok(http.post(f"{main.path}/sheets", content=LIST))["command"])
    return main


def listed(main, label):
    [found] = [one for one in main.get("corrections")["items"] if one["label"] == label]
    return found


def fill_in(main, label, card=None, **fields):
    command = listed(main, label)["command"]
    [effect] = command["effects"]
    effect["items"][0] |= card or {}
    effect |= fields
    events = main.send(command)["events"]
    return next(event["cards"]["items"] for event in events if "cards" in event)


def test_correcting_one_of_five_like_items_corrects_all_five(box):
    changed = fill_in(box, "Item: Rations (5 copies)", does="medicine")

    assert [item["options"] for item in changed] == [HEALS] * 5
    assert len({item["id"] for item in changed}) == 5


def test_one_copy_can_be_set_apart_and_then_stays_apart(box):
    [odd] = fill_in(box, "Item: Rations (5 copies)", does="medicine", copies=False)
    others = fill_in(box, "Item: Rations (4 copies)", {"name": "Tins"})

    assert odd["options"] == HEALS
    assert [(item["name"]["en"], item["options"]) for item in others] == [("Tins", FEEDS)] * 4


def test_the_copies_of_equipment_each_get_its_ability(box):
    ability = {"id": "snack", "once_per": "round", "effects": [{"type": "food", "by": 1}]}
    changed = fill_in(box, "Item: Rations (5 copies)", {"abilities": [ability]}, does="equipment")

    assert [(item["mode"], len(item["abilities"])) for item in changed] == [("equipment", 1)] * 5
    assert len(fill_in(box, "Item: Rations (5 copies)", {"name": "Lunch box"})) == 5


def test_a_blank_stays_one_until_more_than_its_name_is_given(box):
    [named] = fill_in(box, "Item: Hospital item 1", {"name": "Stretcher"})
    [typed] = fill_in(box, "Item: Stretcher", {"item_type": "food"})

    assert named["blank"]
    assert (typed.get("blank"), typed["options"]) == (None, FEEDS)


def test_the_menu_has_one_unseen_blank_of_each_deck(box):
    labels = [one["label"] for one in box.get("corrections")["items"]]

    assert sum(label.startswith("Item: Hospital") for label in labels) == 1
    assert len(labels) < 30


def test_every_listed_correction_is_accepted_as_it_stands(box):
    groups = set()
    for _ in range(3):
        for one in box.wander(12).get("corrections", {"Accept-Language": "pt"})["items"]:
            ok(box.post("commands", {"command": one["command"]}, dry_run=True))
            groups.add(one["group"])

    assert groups >= {"fill-in", "morale", "food", "hurt", "zombies", "came", "concede"}


def test_a_track_is_set_to_a_figure_within_its_range(box):
    command = listed(box.wander(1), "Morale")["command"]
    command["effects"][0]["to"] = 11
    assert box.post("commands", {"command": command}).json()["rule"] == "apply.bad-figure"

    command["effects"][0]["to"] = 8
    box.send(command)
    assert box.get("board")["morale"] == 8


def test_like_items_in_the_hand_are_one_move(box):
    ids = listed(box, "Item: Rations (5 copies)")["subjects"]
    while "your turn" not in box.get("moves")["prompt"]:
        box.send(box.get("moves")["items"][0]["command"])
    dealt = [{"type": "put_item", "item": id, "to": {"zone": "hand"}} for id in ids]
    copies = [one | {"origin": {"zone": "box"}} for one in dealt]
    box.send({"type": "winter.apply", "effects": copies, "reason": "A test"})

    labels = [move["label"] for move in box.get("moves")["items"] if "Rations" in move["label"]]
    assert len(labels) == len(set(labels)) == 2
