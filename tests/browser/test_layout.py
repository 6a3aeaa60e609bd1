"""The Play screen and the dialogs on small phones, upright and on their side."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.device import DESIGNED_FOR
from tests.browser.history import MAKE
from tests.browser.tables import DECK, apply, joined, report

FAR_AWAY = (
    "Los Angeles,San Francisco,Mexico City,Buenos Aires,Saint Petersburg,Riyadh,Khartoum,"
    "Dar es Salaam,Delhi,Kolkata,Mumbai,Bangkok,Jakarta,Hong Kong,Shanghai,Seoul,Tokyo,Osaka,"
    "Manila,Ho Chi Minh City,Sydney,Miami"
)
COVERED = """() => {
  const inked = (one) => {
    const { left, right, top, bottom, height } = one.getBoundingClientRect();
    // A line of text is taller than its letters.
    const air = one.matches("text") ? height * 0.2 : 1;
    return { left: left + 1, right: right - 1, top: top + air, bottom: bottom - air };
  };
  const all = [...document.querySelectorAll(".place text, .place .shape")];
  const boxes = new Map(all.map((one) => [one, inked(one)]));
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return all
    .filter((name) => name.matches(".name:not(.risk)"))
    .filter((name) => all.some((one) => one !== name && overlap(boxes.get(name), boxes.get(one))))
    .map((name) => name.textContent);
}"""
CUT_OFF = """() => {
  const map = document.querySelector(".map").getBoundingClientRect();
  return [...document.querySelectorAll(".name:not(.risk)")]
    .filter((name) => {
      const { left, right } = name.getBoundingClientRect();
      return left < map.left - 1 || right > map.right + 1;
    })
    .map((name) => name.textContent);
}"""


def test_the_board_its_zoom_and_the_first_moves_are_in_view(phone, dealt):
    for page in phone.open(dealt.id).tap("No more tips").at_each_size():
        assert page.locator(".stage").bounding_box()["height"] >= 200
        for part in (".stakes", ".zoom", ".prompt h2", ".move", ".tools"):
            expect(page.locator(part).first).to_be_in_viewport(ratio=1)


def test_a_first_turn_shows_the_stakes_the_map_the_hand_and_each_buttons_name(phone, dealt):
    board = dealt.get("board")
    hand = next(one["hand"] for one in board["players"] if one["id"] == board["active"])
    held = phone.open(dealt.id).page.locator(".held")
    assert sorted(held.locator("> span").all_inner_texts()) == sorted(one["name"] for one in hand)
    expect(phone.page.locator(".tools button")).to_have_text(
        ["Undo", "Edit by hand", "End the turn"]
    )
    for least_of_the_map in (0.85, 0.7):
        for page in phone.at_each_size(DESIGNED_FOR):
            for part in (".stakes", ".tip", ".held", ".move", ".tools"):
                expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
            map = page.locator(".map").bounding_box()
            assert held.bounding_box()["y"] - map["y"] >= least_of_the_map * map["height"]
        phone.enlarge_text()

    phone.inspect().tap(held)
    expect(page.locator(".seat.current .hand")).to_be_in_viewport()


def test_a_blank_crossroads_leaves_its_answers_and_undo_in_view(phone, api):
    campaign = Campaign(api, "winter", chance="reported").play_until("trigger?")
    for _ in phone.open(campaign.id).at_each_size():
        expect(phone.prompt).to_have_text("Does Crossroads 1 trigger?")
        for name in ("It does not trigger", "Undo"):
            expect(phone.button(name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("way", "card"), [("Hand", ".hand"), ("Goal", ".goal")])
def test_winters_cards_are_one_tap_away(phone, api, way, card):
    page = next(phone.open(Campaign(api, "winter").play_until("your turn").id).at_each_size())
    phone.tap(page.locator(".glance button", has_text=way))
    expect(page.locator(card).first).to_be_in_viewport()
    expect(page.locator(".glance")).to_be_in_viewport()


def test_plague_leads_what_just_happened_and_is_marked_on_the_map(phone, at_the_table):
    apply(at_the_table, {"type": "supplies", "place": "tripoli", "to": 0})
    at_the_table.send({"type": "pandemic.end_actions", "through": True})
    phone.open(at_the_table.id)
    cards = [move["label"] for move in at_the_table.get("moves")["items"]]
    report(at_the_table, *[card for card in cards if card != "Epidemic"][:2], "Tripoli")
    for _ in ("as it happens", "after a reload"):
        expect(phone.page.locator(".recent strong").first).to_have_text("Plague: Tripoli")
        expect(phone.page.locator(".place:has(.struck)")).to_have_attribute("data-place", "tripoli")
        phone.settle().page.reload()
    phone.await_timeline("main")


def test_no_name_covers_another_or_a_figure_on_a_map_of_47_cities(device, api):
    campaign = joined(api, DECK | dict.fromkeys(FAR_AWAY.split(","), 1))
    campaign.send({"type": "pandemic.start_game", "players": 2, "detail": "cards"})
    names = device.open(campaign.id).page.locator(".name:not(.risk)")
    for zoom in ("Zoom out", "Zoom in", "Zoom in", "Zoom in"):
        assert device.page.evaluate(COVERED) == []
        device.tap(zoom)
        assert device.page.evaluate(CUT_OFF) == []
    assert names.count() >= 2


def test_large_text_leaves_the_question_its_first_answer_and_undo_in_view(phone, api):
    phone.open(Campaign(api, "winter").play_until("your turn").id)
    for page in phone.enlarge_text().at_each_size():
        for part in (".prompt h2", ".groups summary", ".tools"):
            expect(page.locator(part).first).to_be_in_viewport(ratio=1)


def test_large_text_in_portuguese_leaves_a_map_and_the_moves_after_a_game(new_device, dealt):
    phone = new_device(locale="pt-BR").sign_in().open(dealt.id).tap("Chega de dicas")
    page = next(phone.enlarge_text().at_each_size())
    phone.inspect()
    expect(page.locator(".map")).to_be_in_viewport(ratio=0.8)
    expect(page.locator(".zoom")).to_be_in_viewport(ratio=1)

    apply(dealt, {"type": "end_game", "result": "lost"})
    for _ in phone.tap("Continuar").at_each_size():
        expect(page.locator(".groups summary").first).to_be_in_viewport(ratio=1)


def test_a_crossroads_prints_each_option_once_and_the_first_is_in_view(phone, api):
    campaign, luck = Campaign(api, "winter").play_until("your turn"), random.Random(2)
    while not ((card := campaign.get("board").get("crossroads")) and card["triggered"]):
        moves = campaign.get("moves")["items"]
        with_a_die = [one for one in moves if one["group"] in ("search", "attack", "attract")]
        campaign.send(luck.choice(with_a_die or moves)["command"])
    for page in phone.open(campaign.id).enlarge_text().at_each_size(DESIGNED_FOR):
        for part in (".crossroads .story", ".move"):
            expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)
    told = phone.inspect().page.locator(".table").inner_text()
    assert {told.count(option["text"]) for option in card["options"]} == {1}


def test_a_track_opens_its_rule(phone, dealt):
    phone.open(dealt.id).page.locator(".stat", has_text="Incidents").click()
    expect(phone.settle().top.locator(".asked")).to_contain_text("outbreak", ignore_case=True)


def test_large_text_on_a_phone_on_its_side_leaves_each_dialog_its_point_in_view(phone, dealt):
    def in_view(*parts):
        for part in parts:
            expect(phone.top.locator(part).first).to_be_in_viewport(ratio=0.99)

    dealt.branch("other")
    made = dealt.post("commands", command=MAKE)["items"][0]["position"]
    dealt.post("commands", "other", command={"type": "pandemic.drive", "to": "london"})
    phone.enlarge_text().page.set_viewport_size({"width": 740, "height": 340})

    phone.open(dealt.id, f"history?at={made}").tap("Amend")
    in_view(".move")
    phone.tap(phone.button(re.compile("Drive to")).last)
    expect(phone.top.locator(".differences")).to_be_visible()
    expect(phone.top).not_to_contain_text("come out differently")
    in_view("h3:text('What would change')", ".differences li")

    phone.tap("Close").open(dealt.id, "timelines?adopt=other")
    in_view(".warning")

    phone.tap("Close").open(dealt.id, "manage").tap("Invite someone").field("Name").fill("Bia")
    in_view(".check:has-text('Owner')")
    phone.tap("Invite").inspect()
    in_view("svg.qr", "input", "button:text('Copy')")
