"""The keys, the corrections and the debrief of a real table, over HTTP."""

import pytest

from tests.pandemic.table import CITIES
from tests.support.client import Remote, ok


def started(client):
    main = Remote.new(client, chance="reported")
    main.send({"type": "pandemic.start_game", "players": 2, "detail": "infections"})
    main.send({"type": "report", "values": CITIES})
    return main


def listed(main, **query):
    return {one["id"]: one for one in main.get("corrections", **query)["items"]}


@pytest.mark.parametrize("name", ["Straße", "Łódź", "東京"])
def test_a_left_out_city_of_any_name_is_added_and_reported_in_one_batch(http, name):
    main = started(http)
    correction = listed(main)["left-out-city"]
    assert correction["params"][0]["also"] == ["then/values/2"]
    correction["command"]["effects"][0]["place"]["name"] = correction["then"]["values"][2] = name

    batch = {"commands": [correction["command"], correction["then"]]}
    ok(http.post(f"{main.path}/commands", json=batch), 201)

    assert name in [card["name"] for card in main.get("board")["infection_discard"]]
    assert not any(one["not_listed"] for one in listed(main, at=1).values())


def test_the_ledgers_blank_objectives_are_not_among_what_changed_for_good(http):
    main = started(http)
    main.send({"type": "pandemic.record_result", "result": "lost", "plague": {"lagos": 1}})
    changes = " ".join(main.get("debrief")["changes"])
    assert "Lagos" in changes and "Objective 1" not in changes
