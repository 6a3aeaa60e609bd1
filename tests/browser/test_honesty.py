"""A screen does what it shows, and loses nothing without saying so."""

import re

from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.history import MAKE
from tests.browser.tables import apply, places

END = {"type": "pandemic.end_actions", "through": True}


def city(device, id):
    return device.page.locator(f"[data-place={id}] .population")


def heading(device):
    return device.page.locator(".dock h3").last


def winter_apply(campaign, *effects):
    campaign.send({"type": "winter.apply", "reason": "Set up", "effects": effects})


def test_a_sticker_goes_on_the_city_that_was_tapped(phone, dealt):
    apply(dealt, {"type": "end_game", "result": "lost"})
    phone.open(dealt.id).unfold("Upgrades").tap(re.compile("^Buy Well Stocked for Cairo"))

    expect(heading(phone.tap(city(phone, "lagos")))).to_contain_text("Well Stocked for Lagos")
    expect(phone.page.locator(".place:has(.focused)")).to_have_attribute("data-place", "lagos")
    phone.tap(city(phone, "haven-s"))
    expect(phone.page.locator(".notice")).to_contain_text("South Haven is not among")
    expect(phone.page.locator(".place:has(.focused)")).to_have_attribute("data-place", "lagos")

    phone.tap("Confirm")
    assert [one["card"]["city"] for one in dealt.get("legacy")["stickers"]] == ["lagos"]


def test_a_forms_sentence_is_the_servers_for_the_command_as_it_stands(phone, api):
    winter = Campaign(api, "winter").play_until("your turn")
    winter_apply(winter, {"type": "food", "by": 5})
    move = next(one for one in winter.get("moves")["items"] if one["group"] == "dice")
    die = int(move["command"]["die"])
    phone.open(winter.id).tap(phone.page.locator(".groups summary", has_text="Dice"))
    phone.tap(f"Adjust: {move['label']}").field("Food").fill("3")

    expect(heading(phone.settle())).to_have_text(f"Spend 3 food to raise a {die} to {die + 3}")


def test_stocking_starts_from_the_plan_which_the_map_shows(phone, api):
    campaign = Campaign(api).play_until("36")
    plan = campaign.get("odds")["setup"]["plan"]["cubes"]
    on_the_map = phone.open(campaign.id).page.locator("[data-place=london] .pending text")
    expect(phone.page.locator(".dock")).to_contain_text("With an even spread")

    phone.tap("No more tips").tap(city(phone, "london"))
    expect(on_the_map).to_have_text(str(plan["london"]))
    expect(phone.page.locator(".tapped")).to_be_in_viewport()
    phone.tap("Cairo: fewer").tap(city(phone, "london")).inspect()
    expect(on_the_map).to_have_text(str(plan["london"] + 1))

    phone.tap("Confirm")
    moved = {"cairo": plan["cairo"] - 1, "london": plan["london"] + 1}
    sent = campaign.get("entries", type="pandemic.stock_grid")["items"][0]["command"]
    assert sent["cubes"] == plan | moved


def test_undoing_to_an_entry_warns_of_what_was_played_meanwhile(phone, dealt):
    at = dealt.post("commands", command=MAKE)["items"][0]["position"]
    dealt.send(MAKE)
    phone.open(dealt.id, f"history?at={at}").tap("Undo to here")

    dealt.send({"type": "pandemic.drive", "to": "london"})

    expect(phone.top.locator(".warning")).to_contain_text(re.compile("meanwhile.*London", re.S))
    phone.inspect().submit()
    assert dealt.get("board")["actions_left"] == 3


def test_a_victory_closes_when_it_is_undone(phone, dealt):
    phone.open(dealt.id)
    apply(dealt, {"type": "end_game", "result": "won"})
    expect(phone.top).to_contain_text("Victory")

    dealt.post("undo")

    expect(phone.page.locator("dialog")).to_have_count(0)


def test_each_card_to_read_has_a_page_of_its_own(phone, dealt):
    before = phone.open(dealt.id).position
    apply(dealt, {"type": "end_game", "result": "won"})
    phone.top.get_by_text("Victory").wait_for()
    readings = [one for one in dealt.get("debrief")["readings"] if one["position"] > before]
    assert readings

    for reading in readings:
        expect(phone.tap("Go on").top.locator(".reading h3")).to_have_text(reading["name"])
        expect(phone.top.locator(".reading h3")).to_be_in_viewport()
    phone.inspect().tap("Go on")
    expect(phone.page.locator("dialog")).to_have_count(0)


def test_an_amendment_that_had_no_preview_tells_what_it_left_out(phone, dealt):
    at = dealt.post("commands", command=MAKE)["items"][0]["position"]
    dealt.send({"type": "pandemic.deliver", "cubes": 1})
    before = places(dealt)
    phone.open(dealt.id, f"history?at={at}").tap("Amend").tap("End the turn")
    expect(phone.top).to_contain_text("cannot be previewed")

    phone.choose("If a later entry no longer fits", "Leave that entry out").tap("Amend")

    expect(phone.top).to_contain_text(re.compile("1 move was left out.*delivered", re.S))
    phone.inspect().tap("Undo the change")
    assert places(dealt) == before


def test_ending_the_turn_warns_of_a_death_by_frostbite(phone, api):
    winter = Campaign(api, "winter").play_until("your turn")
    who = winter.get("board")["survivors"][0]
    hurt = {"type": "hurt", "survivor": who["id"], "token": "frostbite"}
    winter_apply(winter, hurt, hurt | {"token": "wound"})

    expect(phone.open(winter.id).page.locator(".headlines")).to_contain_text("frostbite")
    expect(phone.tap("End the turn").top).to_contain_text(f"{who['name']} will die of frostbite")


def test_a_restore_is_not_called_taking_back(phone, dealt):
    at = dealt.post("commands", command=MAKE)["items"][0]["position"]
    dealt.post("undo")
    dealt.post("undo", to=at)

    expect(phone.open(dealt.id).page.locator(".recent button")).to_contain_text("was restored")


def test_two_characters_cannot_have_one_name_and_the_field_is_marked(phone, api):
    campaign = Campaign(api)
    names = phone.open(campaign.id).page.locator(".dock .boxed input[autocomplete]:not([type])")
    names.nth(1).fill(names.first.input_value().upper())

    expect(names.nth(1)).to_have_attribute("aria-invalid", "true")
    expect(phone.page.locator(".dock .fault")).to_contain_text("a name of its own")


def test_a_member_is_told_that_the_campaign_was_deleted(new_device, api, dealt):
    phone = new_device().sign_in(dealt.invite("player"))
    api.patch(dealt.path, json={"archived": True})
    api.delete(dealt.path).raise_for_status()

    expect(phone.page.locator(".error")).to_have_text("This campaign has been deleted.")
    phone.page.goto(f"{phone.server.url}/#/{dealt.id}/other/history")
    expect(phone.page.locator(".error")).to_have_text("This campaign has been deleted.")
    phone.forgive("401")


def test_a_link_to_a_deleted_campaign_leaves_its_reason_for_the_next_page(new_device, api, dealt):
    phone = new_device().sign_in(token := dealt.invite("player"))
    phone.page.goto("about:blank")
    api.patch(dealt.path, json={"archived": True})
    api.delete(dealt.path).raise_for_status()

    phone.page.goto(f"{phone.server.url}/#token={token}")
    phone.page.wait_for_function("() => localStorage.getItem('playledger.tokens') === '{}'")
    phone.page.goto(f"{phone.server.url}/#/{dealt.id}/main/history")

    expect(phone.page.locator("main .error")).to_have_text("This campaign has been deleted.")
    phone.forgive("401")


def test_the_open_timeline_is_listed_and_says_why_it_cannot_be_adopted(phone, at_the_table):
    for number in range(21):
        at_the_table.branch(f"b{number}")
    at_the_table.branch("last", title="W" * 100)

    mine = phone.open(at_the_table.id, "timelines", "last").inspect().page.locator(".panel.current")

    expect(mine).to_contain_text("To adopt, branch with “Chosen cards”")
