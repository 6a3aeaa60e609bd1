"""A table enters its own box, without typing JSON."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.tables import answer, by_hand, describe_city, discards, marked, pick, places


def test_a_new_city_is_placed_by_tapping_the_map_and_linked(device, at_the_table):
    device.open(at_the_table.id).tap("Edit by hand").inspect().tap("A new city")
    unanswered = ["Name", "Colour", "Population"]
    assert marked(device.tap("Record")) == [*unanswered, "Is it on the grid?"]
    pick(describe_city(device, "Santos", "Yellow", 2, 2, 1), "Yes")
    device.top.locator("[data-place=sao-paulo] .population").click()
    device.field("Port").check()
    answer(device, "Infection cards: where", "In the discard pile")
    answer(device, "City cards: where", "Out of this game").inspect().submit()
    assert discards(at_the_table).count("Santos") == 2
    santos = places(at_the_table)["santos"]
    # A degree is about a pixel on a phone, and the marker is nudged by a few.
    assert (santos["latitude"], santos["longitude"]) == pytest.approx((-23.5, -46.6), abs=4)

    device.page.locator("[data-place=santos]").press("Enter")
    by_hand(device, "A new link").choose("To", "São Paulo").choose("By", "Sea").submit()
    assert {"a": "santos", "b": "sao-paulo", "by": "sea"} in at_the_table.get("board")["links"]


def test_the_common_corrections(phone, at_the_table):
    phone.open(at_the_table.id)
    by_hand(phone, "A new objective").field("Name").fill("Find the lab")
    phone.page.reload()
    phone.settle().submit()
    by_hand(phone, "A new event").field("Name").fill("Fair wind")
    pick(phone, "Out of this game").submit()
    assert marked(by_hand(phone, "A package was opened").tap("Record"))[0] == "Number"
    by_hand(phone.tap("Close"), "A sticker on a card").choose("Sticker", "Well Stocked")
    phone.choose("City", "Lagos").submit()
    character = at_the_table.get("board")["players"][0]["name"]
    by_hand(phone, "A scar or ability on a character").choose("Character", character)
    phone.choose("Scar, ability or job", "Odd Ritual").submit()
    by_hand(phone, "An objective is done").choose("Objective", "Find the lab").submit()
    by_hand(phone, "Concede the game").submit()

    legacy = at_the_table.get("legacy")
    assert "Fair wind" in [event["name"] for event in legacy["events"]]
    assert legacy["stickers"][0]["card"]["city"] == "lagos"
    assert [scar["name"] for one in legacy["characters"] for scar in one["scars"]] == ["Odd Ritual"]
    expect(phone.page.locator(".dock .result")).to_contain_text("Lost")


def test_a_refusal_marks_its_effect_and_goes_once_that_is_mended(phone, at_the_table):
    by_hand(phone.open(at_the_table.id), "Something else").choose("Effect", "New link")
    phone.choose("By", "Sea")
    phone.choose("From", "New York").choose("To", "Washington").tap("Record")
    expect(phone.top.get_by_role("alert")).to_contain_text("already")
    assert marked(phone) == ["Effect"]
    expect(phone.choose("To", "Lagos").top.get_by_role("alert")).to_have_count(0)
    phone.forgive("422")


def test_a_refusal_gives_its_reason_and_not_its_place_in_the_request(phone, at_the_table):
    def refused(command):
        body = {"command": command}
        answer = at_the_table.api.post(f"{at_the_table.path}/timelines/main/commands", json=body)
        return answer.json()["detail"]

    effect = {"type": "link", "a": "lagos", "b": "lagos", "by": "land"}
    detail = refused({"type": "pandemic.apply", "reason": "A slip", "effects": [effect]})
    place, reason = detail.split(": ", 1)
    assert place == "Effect 1"

    by_hand(phone.open(at_the_table.id), "Population").choose("Location", "Lagos")
    slip = json.dumps({"command": {"type": "pandemic.apply", "reason": "-", "effects": [effect]}})
    phone.page.route("**/commands*", lambda route: route.continue_(post_data=slip), times=1)
    phone.tap("Population: more").tap("Record")
    expect(phone.top.get_by_role("alert")).to_have_text(reason)
    phone.forgive("422")


def test_late_mechanisms_wait_behind_a_warning(phone, at_the_table):
    by_hand(phone.open(at_the_table.id), "Something else")
    spoilers = re.compile("piece|herald|store|drain|purchase|colours of", re.IGNORECASE)
    for effect in ("Switch a rule", "Add cards", "New objective"):
        assert not spoilers.search(phone.choose("Effect", effect).top.text_content())
    phone.unfold("Spoilers").top.get_by_label("Show them").check()
    expect(phone.choose("Effect", "Switch a rule").top).to_contain_text("Deck drain")


def tag_of(schema):
    return schema.get("properties", {}).get("type", {}).get("enum", [None])[0]


@pytest.mark.parametrize("game", ["pandemic", "winter"])
def test_every_effect_has_a_form(phone, api, game):
    by_hand(phone.open(Campaign(api, game, chance="reported").id), "Something else")
    if game == "pandemic":
        phone.unfold("Spoilers").top.get_by_label("Show them").check()
    effects = phone.top.get_by_role("combobox").first
    schemas = api.get("/openapi.json").json()["components"]["schemas"]
    union = schemas[f"Any{game.title()}Effect"]
    names = (one["$ref"].rpartition("/")[2] for one in union.get("oneOf") or union["anyOf"])
    fields = {tag_of(schemas[name]): len(schemas[name]["properties"]) - 1 for name in names}
    controls, counts = phone.top.locator("input, select, textarea, button"), {}
    bare = controls.count()
    for type in fields:
        effects.select_option(value=type)
        phone.settle()
        counts[type] = controls.count()

    assert [type for type in fields if fields[type] and counts[type] <= bare] == []


@pytest.mark.parametrize("game", ["pandemic", "winter"])
def test_every_word_of_the_forms_is_translated(phone, api, game):
    schemas = api.get("/openapi.json").json()["components"]["schemas"]
    wanted, seen = {"types": set(), "fields": set(), "values": set()}, set()

    def walk(schema):
        if (name := schema.get("$ref", "/Text").rpartition("/")[2]) not in {*seen, "Text"}:
            seen.add(name)
            walk(schemas[name])
        wanted["types"].update(schema.get("discriminator", {}).get("mapping", ()))
        wanted["values"].update(schema.get("enum", ()))
        fields = {key: one for key, one in schema.get("properties", {}).items() if key != "type"}
        wanted["fields"].update(fields)
        inner = [schema[key] for key in ("items", "propertyNames") if key in schema]
        for one in (*fields.values(), *inner, *schema.get("anyOf", ()), *schema.get("oneOf", ())):
            walk(one)

    walk(schemas[f"{game.title()}ApplyCommand"]["properties"]["effects"])
    load = f"async () => (await import('/web/words/{game}.js')).{game.upper()}_WORDS"
    words = phone.page.evaluate(load)
    assert [word for part, ids in wanted.items() for word in ids - words[part].keys()] == []


def test_a_winter_blank_is_named_and_filled_in(device, api):
    campaign = Campaign(api, "winter", chance="reported").play_until("your turn")
    device.open(campaign.id).tap(device.page.locator("button.survivor"))
    expect(by_hand(device, "Name or fill in a card").button("Record")).to_be_disabled()
    device.field("Name").fill("Dona Rosa")
    device.inspect().submit()
    rosa = device.page.locator("button.survivor", has_text="Dona Rosa")
    assert next(s for s in campaign.get("board")["survivors"] if s["name"] == "Dona Rosa")["blank"]

    by_hand(device.tap(rosa), "Name or fill in a card").field("Attack").fill("4")
    device.submit()
    expect(rosa).to_contain_text("Attack 4+")
    by_hand(device, "Concede the game").submit()
    expect(device.page.locator(".dock .result")).to_contain_text("Lost")


def test_a_winter_item_is_asked_what_it_does_and_the_tracks_follow_the_objective(phone, api):
    campaign = Campaign(api, "winter", chance="reported").play_until("your turn")
    board = campaign.get("board")
    food = next(item for item in board["hand"] if item["item_type"] == "food")
    which = "Which card?"
    by_hand(phone.open(campaign.id), "Name or fill in a card").choose(
        which, f"Item: {food['name']}"
    )
    phone.choose("Item type", "Medicine")
    phone.submit()
    [item] = [one for one in campaign.get("board")["hand"] if one["id"] == food["id"]]
    assert [effect["type"] for effect in item["options"][0]["effects"]] == ["heal"]

    by_hand(phone, "Name or fill in a card")
    phone.choose(which, f"Main objective: {board['objective']['name']}").field("Morale").fill("7")
    expect(phone.top).to_contain_text("tracks move by as much")
    expect(by_hand(phone.submit(), "Morale").field("Morale")).to_have_value("7")
