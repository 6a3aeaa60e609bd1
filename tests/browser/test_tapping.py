"""One tap is one move, and a tap on the board fills in the form that is open."""

import re

from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.tables import apply, discards, places, tracking

# The page's clock moves only when told, so no test depends on how busy the machine is.
STOPPED_CLOCK = "() => { window.now = performance.now() + 1000; performance.now = () => now }"


def tap_twice(device, target, apart=250):
    """The second tap lands on the same spot, on whatever the first one has put there."""
    target.scroll_into_view_if_needed()
    box, before = target.bounding_box(), device.position
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    device.page.evaluate(STOPPED_CLOCK)
    device.page.mouse.click(*spot)
    device.await_position(before + 1)
    device.settle().page.evaluate("(ms) => { window.now += ms }", apart)
    device.page.mouse.click(*spot)
    expect(device.settle().page.get_by_label("Are you sure?")).to_have_count(0)
    return device.position - before


def test_a_double_tap_ends_one_turn_or_round_and_confirms_once(phone, api, dealt):
    main = phone.page.locator(".tools .main")
    apply(dealt, {"type": "actions", "by": -4})
    assert tap_twice(phone.open(dealt.id), main) == 1

    apply(dealt, {"type": "end_game", "result": "lost"})
    phone.page.reload()
    phone.tap("Go on").unfold("Upgrades").tap(re.compile("Architect"))
    assert tap_twice(phone, phone.button("Confirm")) == 1
    assert dealt.get("board")["phase"] == "updates"

    winter = Campaign(api, "winter").play_until("your turn")
    phone.open(winter.id).tap(main)
    assert tap_twice(phone, phone.top.locator(".primary"), apart=340) == 1


def test_a_move_that_wastes_actions_asks_first_and_a_double_tap_does_not_answer(phone, dealt):
    before = phone.open(dealt.id).position
    phone.page.evaluate(STOPPED_CLOCK)
    phone.button("End the turn").dblclick(delay=50)
    expect(phone.settle().top).to_contain_text("4 actions")
    assert phone.position == before

    dealt.send({"type": "pandemic.end_actions", "through": True})
    expect(phone.button("End the turn")).to_be_disabled()


def test_a_double_tap_discards_one_card(phone, dealt):
    apply(dealt, {"type": "add_cards", "kind": "city", "city": "lagos", "count": 6, "to": "hand"})
    assert tap_twice(phone.open(dealt.id), phone.button(re.compile("^Discard")).first) == 1


def test_a_double_tap_reports_one_card_and_a_later_tap_reports_another(phone, api):
    campaign = Campaign(api, chance="reported").play_until("infection deck")
    lagos = phone.open(campaign.id).page.locator(".move button", has_text="Lagos")
    where = lagos.bounding_box()
    assert tap_twice(phone, lagos) == 1
    assert lagos.bounding_box() == where

    campaign = tracking(api)
    phone.page.reload()
    assert tap_twice(phone.open(campaign.id), phone.button("Moscow"), apart=360) == 2


def test_different_cards_are_taken_however_quickly_they_come(phone, api):
    campaign = tracking(api)
    phone.open(campaign.id).page.evaluate(STOPPED_CLOCK)
    for card in ("Moscow", "Madrid"):
        phone.button(card).click()
        phone.settle()
    assert {"Moscow", "Madrid"} <= set(discards(campaign))


def test_a_tap_just_after_another_players_move_is_not_a_move(phone, dealt):
    before = phone.open(dealt.id).position
    phone.page.evaluate(STOPPED_CLOCK)
    dealt.send({"type": "pandemic.end_actions", "through": True})
    phone.await_position(before + 1)
    phone.button("End the turn").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("Someone else played first")
    assert phone.settle().position == before + 1
    assert phone.play("End the turn").position == before + 2


def test_the_map_fills_in_a_form_and_its_title_follows(phone, dealt):
    apply(dealt, {"type": "add_cards", "kind": "event", "event": "team-bravo", "to": "hand"})
    city = lambda id: phone.page.locator(f"[data-place={id}] .population")  # noqa: E731
    before = places(dealt)
    next(phone.open(dealt.id).tap("No more tips").at_each_size())
    phone.tap(city("london")).tap(re.compile("^Play Team Bravo: London…"))
    expect(phone.page.locator(".map")).to_be_in_viewport(ratio=0.9)
    phone.tap(city("tripoli"))
    expect(phone.page.locator(".dock h3").last).to_have_text("Play Team Bravo: London and Tripoli")

    phone.tap("Confirm")
    after = places(dealt)
    assert {id for id in after if after[id]["supplies"] > before[id]["supplies"]} == {
        "london",
        "tripoli",
    }


def test_a_title_follows_its_figure(phone, dealt):
    apply(dealt, {"type": "carried", "by": 2})
    phone.open(dealt.id).tap("Adjust: Deliver 2 cubes").tap("Cubes: fewer")
    expect(phone.page.locator(".dock h3")).to_have_text("Deliver 1 cube")
