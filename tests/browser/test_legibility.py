"""What a late game puts on a small phone can be read."""

import re

from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.tables import apply

DEGREES_OFF = """(places) => {
  const land = document.querySelector(".continents").transform.baseVal.consolidate().matrix;
  return places.map(({ id, latitude, longitude }) => {
    const { e, f } = document.querySelector(`[data-place=${id}]`).transform.baseVal[0].matrix;
    const [east, north] = [(e - land.e) / land.a / 10, (land.f - f) / land.d / 10];
    return Math.hypot(east - longitude, north - latitude);
  });
}"""


def test_a_late_map_has_each_city_near_its_place(new_device, late):
    server, campaigns = late
    pandemic = campaigns["pandemic"]
    phone = new_device(at=server).sign_in().open(pandemic.id)
    for page in phone.at_each_size([(360, 640), (390, 844)]):
        assert max(page.evaluate(DEGREES_OFF, pandemic.get("board")["places"])) < 9.1


def test_each_kind_of_piece_has_its_shape_and_its_count(phone, dealt):
    for id, count in (("wall", 3), ("barge", 1)):
        piece = {"type": "piece", "id": id, "name": id.title(), "stock": 9, "limit": 9}
        apply(dealt, piece, {"type": "pieces", "piece": id, "place": "lagos", "by": count})

    badges = phone.open(dealt.id).page.locator("[data-place=lagos] .on-piece")

    expect(badges).to_have_text(["1", "3"])
    shapes = [one.get_attribute("d") for one in badges.locator("path").all()]
    in_legend = [one.get_attribute("d") for one in phone.page.locator(".legend .piece").all()]
    assert len(set(shapes)) == 2 and shapes == in_legend


def test_a_hand_of_eight_is_named_in_full_and_its_discards_have_colours(phone, dealt):
    board = dealt.get("board")
    held = len(next(one["hand"] for one in board["players"] if one["id"] == board["active"]))
    more = {"type": "add_cards", "kind": "city", "city": "jacksonville", "to": "hand"}
    apply(dealt, more | {"count": 8 - held})

    page = next(phone.open(dealt.id).at_each_size())

    for card in page.locator(".held > span").all():
        expect(card).to_be_in_viewport(ratio=0.99)
        assert card.evaluate("(one) => one.scrollWidth <= one.clientWidth")
    expect(phone.button("Discard Jacksonville").locator(".shape.yellow")).to_be_visible()


def test_a_colony_phase_has_a_line_for_each_thing_and_a_kill_is_in_the_headline(phone, api):
    winter = Campaign(api, "winter").play_until("your turn")
    attack = next(one for one in winter.get("moves")["items"] if one["group"] == "attack")
    winter.send(attack["command"])
    winter.play_until("your turn")
    expect(phone.open(winter.id).page.locator(".recent button")).to_contain_text("Zombie killed")

    before = phone.position
    winter.send({"type": "winter.end_turn"})
    phone.await_position(before + 1)

    lines = phone.tap(phone.page.locator(".recent button")).top.locator("li").first.locator(".line")
    expect(lines).to_have_text(winter.get("chronicle", after=before)["items"][0]["lines"])


def test_a_long_list_of_scars_is_divided(phone, dealt):
    apply(dealt, {"type": "scar"})
    moves = dealt.get("moves")["items"]
    assert len(moves) > 12

    folds = phone.open(dealt.id).page.locator(".dock summary:visible")

    assert folds.count() == len({move["heading"] for move in moves}) <= len(moves) / 2
    phone.tap(folds.first).play(moves[0]["label"])
    assert dealt.get("moves")["items"] != moves


def test_a_team_choice_prints_each_option_once(phone, dealt):
    options = [{"id": id, "name": id.title(), "text": f"We {id} at dawn."} for id in ("stay", "go")]
    apply(dealt, {"type": "choose", "name": "What now?", "options": options})

    for _ in ("with explanations", "without"):
        assert phone.open(dealt.id).page.locator(".table").inner_text().count("stay at dawn") == 1
        phone.tap(phone.field("Say what each move does"))


def test_the_keyboard_goes_from_a_city_straight_to_its_moves(phone, dealt):
    page = phone.open(dealt.id).page
    page.keyboard.press("Tab")
    page.locator("[data-place=london]").focus()

    page.keyboard.press("Enter")

    expect(page.locator(".dock .move button:focus")).to_contain_text("London")


def test_no_link_of_the_legend_takes_the_focus_unseen(phone, dealt):
    page = next(phone.open(dealt.id).at_each_size())
    for link in page.locator(".legend button").all():
        link.focus()
        assert link.evaluate(
            "(one) => { const { x, y, width, height } = one.getBoundingClientRect();"
            " return one.contains(document.elementFromPoint(x + width / 2, y + height / 2)) }"
        )


def test_a_table_that_taps_its_cards_is_advised_at_setup_and_on_each_turn(phone, api):
    campaign = Campaign(api, chance="reported")
    read = api.post(f"{campaign.path}/timelines/main/sheets", content="Lagos 3\nCairo 3\nLondon 9")
    campaign.send(read.json()["command"])
    stage = phone.open(campaign.id).tap("What is a card worth destroying?").page.locator(".stage")
    expect(stage).to_contain_text(re.compile("How to stock.*One fewer", re.S))
    phone.inspect()

    start = {"players": 2, "player_cards": 30, "epidemics": 5, "detail": "infections"}
    campaign.send({"type": "pandemic.start_game", **start})
    expect(stage.locator(".decks .by-cubes li").first).to_contain_text("London")

    campaign.send({"type": "report", "values": ["London"] * 6 + ["Lagos"] * 3})
    expect(stage).to_contain_text("Cubes that are enough for 2 turns")
    phone.unfold("Nine times in ten").tap("Turns: fewer").inspect()
    cover = campaign.get("odds", turns=1)["cover"]
    london = next(city for city in cover if city["id"] == "london")
    row = stage.locator("details tr", has_text="London")
    expect(row.locator("td").first).to_have_text(str(london["cubes"]))
