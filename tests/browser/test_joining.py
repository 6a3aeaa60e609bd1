"""A table brings its box in by pasting a list."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.tables import DECK, SETUP, answer, listed, marked, paste, pick, places


@pytest.fixture
def box(api):
    return Campaign(api, chance="reported")


def join_with(device, campaign, text):
    return paste(device.open(campaign.id).tap("Join mid-campaign"), text)


def test_a_pasted_deck_gives_odds_within_ten_taps_and_a_game_is_one_tap_a_card(phone, api):
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.tap("New campaign").tap(phone.field("Name")).field("Name").fill("Our box")
    phone.tap(phone.top.get_by_role("radio", name="joining mid-campaign")).tap("Start")
    paste(phone.await_timeline("main"), listed(DECK))
    expect(phone.top.locator(".totals > *")).to_have_text(["Cities: 25", "Infection cards: 59"])
    expect(phone.field("Lagos: Population")).to_have_class("guessed")
    phone.choose("Next month to play", "June").taps += 2
    phone.inspect().tap("Join")

    # Both of Recife's cards escape nine draws from 59: (50 * 49) / (59 * 58).
    recife = phone.page.get_by_role("row", name="Recife")
    expect(recife).to_contain_text("1225/1711")
    assert phone.taps <= 10

    pick(phone.tap("Start the game"), "3").field("Player cards after the deal").fill("12")
    phone.field("Epidemics").fill("4")
    phone.submit()
    keys = phone.page.locator(".keypad button")
    where = "(all) => all.map((one) => JSON.stringify(one.getBoundingClientRect()))"
    layout, phone.taps = keys.evaluate_all(where), 0
    # Four piles of four cards, so an Epidemic in every two turns.
    turns = [
        SETUP,
        ("Moscow", "Madrid"),
        ("Epidemic", "Chicago", "Lagos", "Chicago"),
        ("Paris", "Lagos"),
        ("Epidemic", "Atlanta", "Lagos", "Atlanta"),
    ]
    for cards in turns:
        for card in cards:
            phone.tap(card)
            assert keys.evaluate_all(where) == layout
    assert phone.taps == sum(map(len, turns))
    expect(keys.last).to_be_in_viewport(ratio=1)

    groups = phone.inspect().page.locator(".deck-groups li")
    expect(groups.nth(0)).to_have_text("Discards (2) Atlanta, Lagos")
    expect(groups.nth(1)).to_have_text("Top (3) Chicago, Lagos, Paris")
    expect(phone.page.locator(".stat").first).to_have_text("Epidemic50%")
    expect(phone.page.locator("main")).not_to_contain_text(re.compile("Stockpile|Incidents"))

    pick(phone.tap("Edit by hand").tap("End the game"), "Won").tap("Record")
    assert marked(phone) == ["Plague cubes on the board", "Supply centres on the board"]
    answer(answer(phone, "Plague cubes on", "Some").tap("Lagos: more"), "Supply centres", "None")
    phone.submit()
    path = f"/v1/campaigns/{phone.page.url.split('/')[-3]}/timelines/main"
    [game] = api.get(f"{path}/games").json()["items"]
    assert (game["name"], game["result"]) == ("June, early game", "won")
    assert len(api.get(f"{path}/entries", params={"type": "epidemic_drawn"}).json()["items"]) == 2


def test_a_picked_sheet_is_mended_a_row_a_city(device, box):
    sheet = "Cidade;Cartas de infecção;Cartas de cidade\nLomdon;2;24\nRecife;1;24\n"
    device.open(box.id).tap("Join mid-campaign").field(
        "Or pick a saved list or workbook"
    ).set_input_files(
        {"name": "deck.csv", "mimeType": "text/csv", "buffer": sheet.encode("utf-16")}
    )
    device.tap("Accept these answers").forgive("422")
    expect(device.top.get_by_role("group", name="London")).to_contain_text("Lomdon")
    device.field("Recife: Infection cards").fill("3")
    device.field("Recife: Population").fill("5")
    device.choose("Next month to play", "June").tap("Join")
    assert marked(device) == ["How many Epidemics does the deck have?"]

    device.field("How many Epidemics does the deck have?").fill("7")
    device.unfold("Earlier months").choose("March", "Lost, then won")
    device.field("March, second game: played on").fill("2026-03-21")
    device.unfold("Characters")
    device.tap("Character").field("Name").fill("Marta")
    device.choose("Home", "North Haven").choose("Job", "Farmer").inspect().submit()

    board, legacy = places(box), box.get("legacy")
    cards = {id: board[id]["infection_cards"] for id in ("london", "recife", "lagos")}
    assert cards == {"london": 2, "recife": 3, "lagos": 0} and board["recife"]["population"] == 5
    assert box.get("board")["next_deck"]["epidemics"] == 7
    assert legacy["month"] == 6 and legacy["characters"][0]["name"] == "Marta"
    assert [line["result"] for line in legacy["calendar"]] == ["lost", "won"]
    results = box.get("entries/2")["command"]["results"]
    assert [game.get("played_on") for game in results] == [None, "2026-03-21"]


def test_a_list_that_cannot_be_read_says_why_and_stays(phone, box):
    phone.open(box.id).tap("Join mid-campaign").top.locator("textarea").fill("Lagos 3\nRecife -2")
    phone.tap("Read the list")
    expect(phone.top.get_by_role("alert")).to_contain_text("Recife -2")
    expect(phone.top.locator("textarea")).to_have_value("Lagos 3\nRecife -2")
    phone.forgive("422")


def test_a_half_filled_join_survives_enter_escape_back_and_a_reload(phone, box):
    cards = join_with(phone, box, "Lagos 3\nRecife 2").field("Recife: Infection cards")
    phone.choose("Next month to play", "May")
    cards.fill("4")
    cards.press("Enter")
    expect(phone.field("Recife: Population")).to_be_focused()

    phone.page.reload()
    expect(cards).to_have_value("4")
    cards.press("Escape")
    expect(phone.tap("Join mid-campaign").field("Recife: Infection cards")).to_have_value("4")
    phone.page.go_back()
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert phone.open(box.id).position == 1

    phone.tap("Join mid-campaign").submit()
    assert (box.get("legacy")["month"], places(box)["recife"]["infection_cards"]) == (5, 4)
    expect(phone.button("Join mid-campaign")).to_have_count(0)


def test_every_wrong_field_is_marked_at_once(phone, box):
    join_with(phone, box, "Lagos 3\nDenver 2").field("Denver: Population").fill("9")
    phone.tap("City").field("Name").fill("lagos")
    phone.field("lagos: Population").fill("1")
    phone.unfold("Links").tap("Link").choose("From", "Denver").choose("By", "Sea")
    expect(phone.top.get_by_role("combobox", name="To", exact=True)).not_to_contain_text("Denver")
    phone.choose("To", "London").unfold("Links").unfold("Characters")
    for _ in range(2):
        phone.tap("Character").field("Name").fill("Marta")
        phone.choose("Home", "North Haven")
    expect(phone.top.get_by_role("combobox", name="Home").last).not_to_contain_text("Denver")
    phone.tap("Join").inspect()

    assert marked(phone) == [
        *("Next month to play", "Denver: Population", "Name", "Colour", "From", "Name", "Name"),
    ]
    expect(phone.top.get_by_text("Denver is not a port.")).to_be_visible()
    assert phone.position == 1
    phone.choose("Next month to play", "June")
    expect(phone.top.get_by_role("alert")).to_contain_text("6")

    box.send({"type": "pandemic.join", "month": 3})
    expect(phone.top).to_contain_text("Someone else played first")
    expect(phone.button("Join")).to_be_disabled()


def test_a_name_that_no_map_has_becomes_a_card_that_names_no_city(phone, box):
    join_with(phone, box, "Lagos 3\nLondon 3\nThe Qzxw gather 3")
    expect(phone.top).not_to_contain_text(re.compile("names no city|figures stand|store"))
    phone.unfold("Spoilers").tap(phone.top.get_by_label("Show them"))
    ask(phone, "“The Qzxw gather”. What").select_option(label="A card that names no city")
    phone.settle().tap("Accept these answers").choose("Next month to play", "July")
    # The answer is kept when the list is read again, and its cards must not count twice.
    phone.tap("Change the list").top.locator("textarea").fill(
        "Lagos 3\nCairo 3\nThe Qzxw gather 4\nLondon 3"
    )
    phone.tap("Read the list").submit().forgive("422")

    [piece] = [
        one["piece"]
        for one in box.get("entries/2")["events"]
        if one["type"] == "pandemic.piece_added"
    ]
    figures = [piece[name] for name in ("limit", "overflow", "population", "stacks_with_plague")]
    assert figures == [3, -1, -1, False]
    assert "The Qzxw gather" not in [place["name"] for place in places(box).values()]
    pick(phone.tap("Start the game"), "2").field("Player cards after the deal").fill("40")
    phone.field("Epidemics").fill("5")
    expect(phone.submit().page.locator(".discards")).to_contain_text("Discards (4)")


def ask(device, words):
    return device.top.get_by_role("combobox", name=words)


def test_the_likely_answers_take_one_tap_and_any_can_be_changed_afterwards(phone, box):
    join_with(phone, box, "City,Cards,Torn\nLagos,3,1\nLomdon,2,0\n// Cairo,1,0\nZanthia,2,1")
    phone.forgive("422")
    expect(phone.inspect().top.get_by_role("combobox")).to_have_count(4)
    phone.tap("Accept these answers")
    expect(phone.top.locator(".totals > *")).to_have_text(["Cities: 3", "Infection cards: 7"])

    phone.tap("Change how the list is read").unfold("Columns and")
    ask(phone, "the column “Cards”").select_option(label="City cards")
    ask(phone.settle(), "the column “Torn”").select_option(label="infection cards")
    ask(phone.settle(), "“Zanthia”. What").select_option(label="An event")
    phone.settle().tap("Accept these answers").choose("Next month to play", "May").submit()
    phone.forgive("422")

    lagos = places(box)["lagos"]
    assert (lagos["infection_cards"], lagos["city_cards"]) == (1, 3)
    assert "Zanthia" in [one["name"] for one in box.get("names")["kinds"]["event"]]


def test_a_guessed_colour_is_marked_and_a_tap_leads_to_its_correction(phone, box):
    join_with(phone, box, "Lagos 3\nRecife 2").inspect().tap("Recife: Yellow is a guess")
    phone.choose("Colour (a guess)", "Red")
    expect(phone.top.locator(".guessed-colour")).to_have_count(0)
    phone.choose("Next month to play", "May").submit()
    assert places(box)["recife"]["colour"] == "red"


def test_a_winter_box_is_filled_in_from_a_list(phone, api):
    campaign = Campaign(api, "winter", chance="reported")
    survivors = "Survivor, Clout, Attack, Search\nAna Reis, 42, 3, 2"
    items = "Item, Type, Deck, Copies\nBandage, medicine, Hospital, 3"
    join_with(phone, campaign, f"{survivors}\n{items}").forgive("422")
    expect(ask(phone, "the column “Clout”")).to_have_value("influence")
    phone.inspect().tap("Accept these answers")
    expect(phone.top).to_contain_text("Survivors 1 · items 3")
    phone.tap(phone.top.get_by_label("Main objective 2")).inspect().submit()

    assert "Ana Reis" in [one["name"] for one in campaign.get("names")["kinds"]["survivor"]]
    won = [one["id"] for one in campaign.get("legacy")["objectives"] if one["won"]]
    assert won == ["objective-02"]


def test_a_table_with_no_list_adds_a_city_by_its_name(phone, box):
    phone.open(box.id).tap("Join mid-campaign").tap("Go on without a list").tap("City")
    phone.field("Name").fill("Łódź")
    phone.choose("Colour", "Blue").field("Łódź: Population").fill("2")
    phone.unfold("Links").tap("Link").choose("By", "Land").choose("From", "Łódź").choose(
        "To", "London"
    )
    phone.choose("Next month to play", "April").submit()
    [added] = [place for place in places(box).values() if place["name"] == "Łódź"]
    assert added["latitude"] == pytest.approx(51.8, abs=0.5)
    assert {added["id"], "london"} in [{one["a"], one["b"]} for one in box.get("board")["links"]]
    assert places(box)["lagos"]["infection_cards"] == 3
