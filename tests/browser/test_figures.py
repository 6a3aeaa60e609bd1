"""The Campaign tab's statistics, and the link to BG Stats."""

import json
from datetime import datetime
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.history import marked
from tests.browser.tables import answer

ZONE = "America/Sao_Paulo"


@pytest.fixture
def reader(new_device, late):
    return new_device(at=late[0], timezone_id=ZONE).sign_in()


def test_the_year_has_its_prologue_its_reasons_and_its_starting_population(reader, late):
    campaign = late[1]["pandemic"]
    year, page = campaign.get("statistics"), reader.open(campaign.id, "campaign").page

    expect(page.locator(".calendar li").first).to_contain_text("Prologue")
    reasons = [one["why"] for one in reversed(year["games"]) if one["why"]]
    expect(page.locator(".games > li p")).to_have_text(reasons)
    reader.unfold("As a table")
    # Nine cities and three havens, each of population 3.
    expect(page.get_by_role("row", name="At the start")).to_have_text("At the start369")

    place = next(one for one in year["places"] if one["changes"])
    change = place["changes"][0]
    page.evaluate("() => document.querySelectorAll('details').forEach((one) => (one.open = true))")
    lines = page.locator("details:has(> summary > strong)", has_text=place["name"]).locator("li")
    expect(lines.first).to_contain_text(change["since"]["why"])
    reader.inspect().tap(lines.first.get_by_role("link"))
    expect(marked(reader)).to_contain_text(f"#{change['since']['position']} ")


@pytest.mark.parametrize(("game", "bgg_id"), [("pandemic", 221107), ("winter", 193037)])
def test_a_finished_game_is_handed_to_bg_stats(reader, late, game, bgg_id):
    campaign = late[1][game]
    finished = [one for one in campaign.get("games")["items"] if one["result"]]
    links = reader.open(campaign.id, "campaign").page.locator("a", has_text="Log in BG Stats")
    expect(links).to_have_count(len(finished))

    addresses = [link.get_attribute("href") for link in links.all()]
    assert all(one.startswith("https://app.bgstatsapp.com/createPlay.html?") for one in addresses)
    plays = links_to_bg_stats(reader)
    for play, played in zip(plays, reversed(finished), strict=True):
        ended = datetime.fromisoformat(played["ended"]).astimezone(ZoneInfo(ZONE))
        assert (play["sourceName"], play["playDate"]) == ("Playledger", f"{ended:%Y-%m-%d %X}")
        assert (play["game"]["bggId"], play["game"]["sourceGameId"]) == (bgg_id, game)
        assert {player["winner"] for player in play["players"]} == {played["result"] == "won"}
        assert play["game"]["highestWins"] is True
        assert [player["startPlayer"] for player in play["players"]].count(True) == 1
    assert len({play["sourcePlayId"] for play in plays}) == len(plays)
    assert len({play["players"][0]["sourcePlayerId"] for play in plays}) == 1


def links_to_bg_stats(device):
    links = device.page.locator("a", has_text="Log in BG Stats").all()
    queries = [parse_qs(urlsplit(link.get_attribute("href")).query) for link in links]
    return [json.loads(query["data"][0]) for query in queries]


def test_an_old_game_is_entered_with_its_date_which_can_be_changed(phone, api):
    campaign = Campaign(api, chance="reported")
    results = [{"month": 1, "result": "won"}]
    campaign.send({"type": "pandemic.join", "month": 2, "results": results})
    phone.open(campaign.id).tap("Start the game")
    answer(answer(phone, "Players", "2"), "How much will you record?", "Only the result")
    phone.field("Played on").fill("2025-03-14")
    phone.inspect().submit()
    campaign.send({"type": "pandemic.record_result", "result": "won"})

    expect(phone.top).to_contain_text("Victory")
    dates = phone.tap("Close").follow("Campaign").page.locator(".games time")
    expect(dates).to_have_text(["Mar 14, 2025"])
    phone.tap("Change the date").field("Played on").fill("2025-03-15")
    phone.submit().tap("Give the date").field("Played on").fill("2025-02-01")
    phone.submit().inspect()

    expect(dates).to_have_text(["Mar 15, 2025", "Feb 1, 2025"])
    [play] = links_to_bg_stats(phone)
    assert (play["playDate"], play.get("durationMin")) == ("2025-03-15 12:00:00", None)


def test_a_winter_game_at_a_table_has_the_phones_date(new_device, api):
    campaign = Campaign(api, "winter", chance="reported")
    phone = new_device(timezone_id=ZONE).sign_in()
    phone.page.clock.set_fixed_time("2026-05-02T01:30:00Z")
    answer(phone.open(campaign.id).tap("Start the game"), "Main objective", "Main objective 2")
    phone.inspect().submit()

    assert campaign.get("games")["items"][0]["played_on"] == "2026-05-01"
    assert campaign.get("board")["objective"]["id"] == "objective-02"
