"""The history shows what it says: its rows, its marked entry, its board and its address."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.history import MAKE, entry, marked, position_in_address, stockpile


@pytest.fixture
def reader(new_device, late):
    return new_device(at=late[0]).sign_in()


def test_a_long_history_can_be_read_to_its_first_row(reader, late):
    campaign = late[1]["pandemic"]
    told = campaign.get("chronicle", limit=1000)["items"]
    reader.open(campaign.id, "history?game=all")
    rows = reader.page.locator(".entry")
    hidden = len(told) - rows.count()
    assert hidden > 0
    expect(reader.button(f"Show earlier entries ({hidden})")).to_have_count(1)

    while (earlier := reader.button(re.compile("Show earlier"))).count():
        reader.tap(earlier)
    expect(rows).to_have_count(len(told))


def test_a_city_is_followed_through_the_whole_campaign(reader, late):
    campaign = late[1]["pandemic"]
    told = campaign.get("chronicle", subject="lagos", limit=1000)["items"]
    reader.open(campaign.id, "history").tap("Filters").choose("About", "Lagos").inspect()

    expect(reader.page.locator(".entry")).to_have_count(len(told))
    assert position_in_address(reader) == told[-1]["position"]
    expect(entry(reader, "… Lagos got").first).not_to_contain_text("London")


def test_a_search_is_shared_with_its_entry_and_its_board(reader, new_device, late):
    server, campaigns = late
    campaign = campaigns["pandemic"]
    second = campaign.get("games")["items"][1]
    wanted = campaign.get("chronicle", after=second["start"] - 1, limit=1)["items"][0]
    reader.open(campaign.id, "history").tap("Filters").field("Find").fill(wanted["lines"][0])
    assert position_in_address(reader) == second["start"]

    friend = new_device(at=server).sign_in()
    friend.page.goto(reader.page.url)
    for device in (reader.settle(), friend.await_timeline("main")):
        expect(device.page.locator(".entry")).to_have_count(1)
        expect(marked(device)).to_contain_text(f"#{second['start']} ")
        expect(device.page.locator(".stage")).to_contain_text(second["name"])


def test_a_link_names_its_entry_whatever_has_become_of_it(phone, dealt):
    full = dealt.get("board")["stockpile"]
    dealt.send(MAKE)
    made = dealt.get("entries")["items"][-1]["position"]
    dealt.post("undo")

    phone.open(dealt.id, f"history?at={made}").inspect()
    expect(marked(phone)).to_contain_text("made 1 supply")
    expect(marked(phone)).to_contain_text("has since been undone")
    expect(stockpile(phone)).to_have_text(str(full - 1))
    phone.tap("Restore up to here").submit()
    expect(phone.prompt).to_contain_text("3 actions left")

    phone.open(dealt.id, "history?at=999")
    expect(phone.page.get_by_text("has no entry #999")).to_be_visible()


def test_an_old_board_is_not_passed_off_while_requests_hang(phone, dealt):
    full = dealt.get("board")["stockpile"]
    dealt.send(MAKE)
    held = []
    phone.open(dealt.id, "history").page.route("**/board?*", lambda route: held.append(route))
    entry(phone, "Turn 1").click()

    waiting = phone.page.get_by_text(f"Waiting for the board after entry #{phone.position - 1}")
    expect(waiting).to_have_css("opacity", "1")
    expect(phone.page.locator(".stage .replaceable > .stack")).to_have_css("opacity", "0.15")
    held[0].continue_()
    expect(stockpile(phone)).to_have_text(str(full))
    expect(waiting).to_have_count(0)


def test_an_undo_warns_of_the_games_that_leave_and_they_can_be_restored(reader, late):
    campaign = late[1]["pandemic"]
    games, board = campaign.get("games")["items"], campaign.get("board")
    campaign.branch("far-back")
    reader.open(campaign.id, f"history?at={games[1]['turns'][0]}", "far-back").tap("Undo to here")
    expect(reader.top).to_contain_text(f"{len(games) - 2} games leave this timeline")
    expect(reader.top).to_contain_text(f"“{games[1]['name']}” loses its result")
    reader.inspect().submit()
    move = campaign.get("moves", "far-back")["items"][0]["id"]
    reader.await_position(campaign.post("commands", "far-back", move=move)["items"][0]["position"])

    reader.follow("History").tap("Restore what was undone")
    expect(reader.top).to_contain_text(f"{len(games) - 2} games come back")
    reader.submit()
    assert campaign.get("games", "far-back")["items"] == games
    assert campaign.get("board", "far-back") == board


def test_winters_list_has_every_survivor_of_the_campaign(reader, late):
    campaign = late[1]["winter"]
    games = campaign.get("population")["games"]
    everyone = {life["survivor"]["name"] for game in games for life in game["survivors"]}
    assert everyone > {one["name"] for one in campaign.get("board")["survivors"]}

    reader.open(campaign.id, "history").tap("Filters")
    about = reader.top.get_by_role("combobox", name="About")
    assert everyone <= set(about.locator("option").all_inner_texts())
