"""Someone who has read nothing learns the game from the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign


@pytest.fixture
def small(phone):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    return phone


def reloaded(device):
    device.page.reload()
    return device.await_timeline("main")


def lose_on_incidents(campaign):
    effects = [{"type": "incidents", "by": 8}]
    campaign.send({"type": "pandemic.apply", "reason": "a test", "effects": effects})


def test_the_goal_and_the_danger_are_in_view_and_each_term_opens_its_paragraph(small, dealt):
    small.open(dealt.id)
    for line in ("To win: Have 3 supply centres", "You lose at 8 incidents"):
        expect(small.button(re.compile(line))).to_be_in_viewport(ratio=1)

    small.tap(re.compile("To win")).inspect()
    expect(small.top.locator(".asked")).to_contain_text("Have 3 supply centres on the grid.")
    small.tap("Close").tap(re.compile("^Incidents"))
    expect(small.top.locator(".asked")).to_contain_text("At 8, the skull, the game is lost.")
    expect(small.top.locator(".asked")).to_be_in_viewport()


def test_winters_tracks_open_their_paragraphs_in_portuguese(new_device, api):
    campaign = Campaign(api, "winter").play_until("your turn")
    device = new_device(locale="pt-BR").sign_in().open(campaign.id)

    device.tap(re.compile("^Moral")).inspect()

    expect(device.top.locator(".asked")).to_contain_text("Vai de 10 a 0, quando você perde.")


def test_a_tip_is_shown_until_it_is_put_away_and_tips_can_be_turned_off_and_on(small, dealt):
    tip = small.open(dealt.id).page.locator(".tip")
    expect(tip).to_contain_text("pay 5 cards of its colour")

    reloaded(small.tap("Got it"))
    expect(tip.filter(has_text="pay 5 cards")).to_have_count(0)

    effects = [{"type": "incidents", "by": 1}]
    dealt.send({"type": "pandemic.apply", "reason": "a test", "effects": effects})
    expect(tip).to_contain_text("Plague has come")
    reloaded(small.tap("No more tips"))
    expect(tip).to_have_count(0)

    small.tap("Language and theme").field("Tips in a first game").check()
    expect(tip).to_contain_text("pay 5 cards of its colour")


def test_a_legacy_card_says_what_it_adds_and_outlasts_a_reload_until_it_is_read(small, api):
    campaign = Campaign(api).play_until("prologue")
    small.open(campaign.id).tap(re.compile("Play January.* 2 players"))
    first = small.page.locator(".reading").first

    reloaded(small)
    expect(first).to_contain_text("New objective: Open 3 sorting offices.")
    expect(first).to_contain_text(f"1/{len(campaign.get('debrief')['readings'])}")

    reloaded(small.inspect().read_on())
    expect(first).to_have_count(0)


def test_a_games_end_has_its_own_screen_also_for_a_device_that_was_away(small, dealt):
    small.open(dealt.id).page.goto("about:blank")
    lose_on_incidents(dealt)

    small.open(dealt.id)
    expect(small.top.locator(".verdict")).to_contain_text("Defeat")
    expect(small.top).to_contain_text("8 incidents lose the game")
    small.inspect().submit()

    dealt.send({"type": "pandemic.raise_population", "place": "haven-s"})
    small.await_position(dealt.get("entries", limit=1000)["items"][-1]["position"])
    small.tap(small.page.locator("button.result"))
    expect(small.top).to_contain_text("The population of South Haven rose to 4")

    small.hesitate().top.get_by_role("link", name="Review: what lost it?").click()
    expect(small.page.locator("dialog")).to_have_count(0)
