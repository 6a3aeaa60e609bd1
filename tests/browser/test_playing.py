"""Whole games, and the controls that they are played with."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.device import LAPTOP, WAYS_ON


def start(device, game):
    device.tap("New campaign").field("Name").fill("Friday nights")
    device.top.get_by_role("radio", name=game).check()
    device.unfold("More options")
    device.field("Seed: the same one deals the same cards").fill("clicks")
    device.inspect().submit().await_timeline("main")


def unfolded(device, group):
    if (folded := device.page.locator(".groups summary", has_text=group)).count():
        device.tap(folded)
    return device


def play_to_the_end(device):
    while not device.page.locator(".dock .result").count():
        device.play_any()
    device.inspect()


@pytest.fixture
def touchscreen(new_device):
    return new_device(has_touch=True).sign_in()


def tab_to(device, selector):
    for _ in range(80):
        if device.page.evaluate("(one) => document.activeElement.matches(one)", selector):
            return device
        device.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {selector}")


@pytest.mark.parametrize("game", ["pandemic", "winter"])
def test_a_game_is_played_by_keyboard_alone(new_device, api, game):
    campaign = Campaign(api, game)
    laptop = new_device(LAPTOP, color_scheme="dark").sign_in().open(campaign.id)
    while not any(one["result"] for one in campaign.get("games")["items"]):
        way = next(one for one in WAYS_ON if laptop.page.locator(f"{one}:visible").count())
        tab_to(laptop.hesitate(), way).page.keyboard.press("Enter")
        laptop.settle().taps += 1
        assert laptop.taps < 200, "the game is going round in circles"
    laptop.inspect()


def test_a_game_of_pandemic_is_played_by_touch(touchscreen):
    device = touchscreen
    start(device, "Pandemic")
    device.field("Character 1: name").fill("Marta")
    device.inspect().tap("Confirm")
    device.tap(re.compile("Play January.* 2 players"))
    expect(device.top.locator(".reading").first).to_contain_text("Legacy card")
    device.inspect()
    while "actions left" not in device.prompt.inner_text():
        device.play_any()
    expect(device.page.locator(".seats")).to_contain_text("Marta")

    unfolded(device, "Supplies").tap("Make supplies")
    unfolded(device, "Travel").tap(re.compile("Drive to")).inspect()
    expect(device.prompt).to_contain_text("2 actions left")
    play_to_the_end(device)
    expect(device.page.locator(".dock .result")).to_contain_text("January, early game")


def test_a_game_of_winter_is_played_by_touch(touchscreen):
    device = touchscreen
    start(device, "Dead of Winter")
    while "your turn" not in device.prompt.inner_text():
        device.play_any()
    expect(device.page.locator(".location")).to_have_count(7)
    expect(device.page.locator(".colony .entrance")).to_have_count(6)
    expect(device.page.locator(".dice .next")).to_contain_text("2")

    device.tap(device.page.locator("button.survivor")).inspect()
    device.tap(device.button("6 Gas Station"))
    unfolded(device, "Move")
    before = device.position
    device.tap(re.compile("moves to the Gas Station"))
    assert device.position == before + 1
    play_to_the_end(device)


def test_no_move_or_count_is_squeezed(phone, api):
    phone.open(Campaign(api, "winter").play_until("your turn").id)
    count = phone.page.locator(".groups summary", has_text="Play an item").locator("small")
    count.evaluate("(one) => { one.textContent = 100 }")
    assert count.bounding_box()["height"] < 20
    unfolded(phone, "Move").tap(phone.page.locator("details[open] details summary"))
    moves = phone.page.locator("details[open] details[open] button")
    assert moves.first.bounding_box()["width"] > 200


def test_a_table_turn_with_an_epidemic_takes_few_taps(device, at_the_table):
    device.open(at_the_table.id)
    turn = at_the_table.get("board")["turn"]
    likeliest = device.page.locator("[data-group=report] button")

    for action in ("Make supplies", "Make supplies", "Drive to .*", "Deliver 2 cubes"):
        device.tap(re.compile(f"^{action}$"))
    device.tap("End the turn").inspect()
    shown = [int(text.strip("<>%")) for text in likeliest.locator("small").all_inner_texts()]
    assert shown == sorted(shown, reverse=True)
    device.tap(likeliest.filter(has_text="Epidemic"))
    while at_the_table.get("board")["turn"] == turn:
        device.tap(likeliest.filter(has_not_text="Epidemic"))

    assert at_the_table.get("entries", type="epidemic_drawn")["items"]
    assert device.taps == 10  # four actions, the turn's end, and five cards
    expect(device.page.locator(".map .shade").first).to_be_visible()


def test_a_tap_is_one_request(phone, dealt):
    phone.open(dealt.id).requests.clear()
    phone.tap("Make supplies")
    assert [one.method for one in phone.requests if "/stream" not in one.url] == ["POST"]


def test_tapping_a_city_shows_its_moves_and_the_keyboard_can_do_it(phone, dealt):
    drive = next(one for one in dealt.get("moves")["items"] if one["group"] == "travel")
    phone.open(dealt.id).page.locator(f"[data-place={drive['command']['to']}]").press("Enter")
    expect(phone.button("Make supplies")).to_have_count(0)
    phone.button(drive["label"]).press("Enter")
    expect(phone.prompt).to_contain_text("3 actions left")


def test_the_map_pans_and_zooms(phone, dealt):
    page = phone.open(dealt.id).page
    lagos, london = (page.locator(f"[data-place={id}] .reach") for id in ("lagos", "london"))
    was = lagos.bounding_box()
    page.mouse.move(was["x"] + 20, was["y"] + 20)
    page.mouse.down()
    # Once the map is held, its cities are no longer nudged to stay inside its frame.
    page.mouse.move(was["x"] + 10, was["y"] + 20)
    held = lagos.bounding_box()
    page.mouse.move(was["x"] - 40, was["y"] + 20, steps=3)
    page.mouse.up()
    assert lagos.bounding_box()["x"] == pytest.approx(held["x"] - 50, abs=2)
    expect(page.locator(".focus")).to_have_count(0)

    apart = lagos.bounding_box()["y"] - london.bounding_box()["y"]
    phone.tap("Zoom in")
    assert lagos.bounding_box()["y"] - london.bounding_box()["y"] > apart * 1.2


def test_the_wheel_scrolls_the_page_until_the_map_is_taken_hold_of(phone, dealt):
    page = phone.open(dealt.id).page
    page.locator("[data-place=london]").hover()
    page.mouse.wheel(0, 50)
    page.wait_for_function("() => document.querySelector('.stage').scrollTop > 0")
    expect(page.locator("[data-steered]")).to_have_count(0)


def test_a_reload_keeps_a_half_made_choice(device, api):
    campaign = Campaign(api).play_until("Spread")
    device.open(campaign.id).tap("Take all off").tap("Lagos: more").tap("Lagos: more").inspect()
    device.page.reload()
    expect(device.field("Lagos")).to_have_value("2")
    expect(device.button(re.compile(r"\d+ still to place"))).to_be_disabled()

    device.field("Cairo").fill("99")
    device.tap("Confirm")
    stocked = campaign.get("entries", type="stock_grid")["items"][0]["command"]["cubes"]
    assert stocked.keys() == {"lagos", "cairo"} and stocked["lagos"] == 2


def test_cards_are_picked_to_pay_and_an_upgrade_is_bought(device, api):
    campaign = Campaign(api, pack="box").play_until("actions left")
    board = campaign.get("board")
    [me] = [player for player in board["players"] if player["id"] == board["active"]]
    effects = [
        *(
            {"type": "move_cards", "card": card["id"], "to": "player_discard"}
            for card in me["hand"]
        ),
        {"type": "add_cards", "kind": "city", "city": "cairo", "count": 5, "to": "hand"},
        {"type": "add_cards", "kind": "city", "city": "tripoli", "to": "hand"},
        {"type": "move_pawn", "place": "cairo"},
    ]
    campaign.send({"type": "pandemic.apply", "reason": "Six black cards", "effects": effects})

    unfolded(device.open(campaign.id), "Build").tap(re.compile("Build a supply centre"))
    device.tap(device.top.get_by_role("checkbox", name="Tripoli")).inspect().tap("Confirm")
    assert "tripoli-5" in campaign.get("entries", type="build")["items"][0]["command"]["cards"]

    concede = [{"type": "end_game", "result": "lost"}]
    campaign.send({"type": "pandemic.apply", "reason": "Bedtime", "effects": concede})
    expect(device.prompt).to_contain_text("3 production units")
    unfolded(device.settle().tap("Go on"), "Upgrades").tap(re.compile("Architect"))
    device.tap(device.top.get_by_role("radio", name="Caio")).inspect()
    device.tap("Confirm")
    [caio] = [one for one in campaign.get("legacy")["characters"] if one["name"] == "Caio"]
    assert [ability["id"] for ability in caio["abilities"]] == ["architect"]


def test_a_name_made_of_markup_is_shown_as_text(device, api):
    markup = "<img src=x onerror=alert(1)>"
    campaign = Campaign(api, name=markup)
    device.open(campaign.id).field("Character 1: name").fill(markup)
    device.tap("Confirm")
    campaign.play_until("actions left")
    campaign.send({"type": "pandemic.make_supplies"}, note=markup)
    device.page.reload()
    device.read_on()
    for tab in ("Play", "History", "Campaign", "All campaigns"):
        device.settle().follow(tab)
        expect(device.page.locator("main")).to_contain_text(markup)
        expect(device.page.locator("img[src=x]")).to_have_count(0)


def test_moves_say_what_they_do_until_told_not_to(phone, dealt):
    moves = dealt.get("moves")
    [make] = [one for one in moves["items"] if one["label"] == "Make supplies"]
    dock = phone.open(dealt.id).page.locator(".dock-body")
    expect(dock).to_contain_text(make["help"])
    expect(dock).to_contain_text(moves["unavailable"][0]["reason"])

    phone.tap(dock.get_by_label("Say what each move does")).page.reload()
    expect(phone.button("Make supplies")).to_have_text("Make supplies")
