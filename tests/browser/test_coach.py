"""Reviews, hints and "Which is better?", as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import LAPTOP
from tests.coach.test_forecast import in_november
from tests.support.client import Remote, ok


def waste_a_turn(remote):
    moves = remote.get("moves")["items"]
    remote.send(next((move for move in moves if move["group"] == "end"), moves[0])["command"])


@pytest.fixture(scope="module")
def lost(server):
    """A game lost by ending every turn at once."""
    with server.client() as http:
        remote = Remote.new(http).to_first_turn()
        while not remote.get("games")["items"][-1]["result"]:
            waste_a_turn(remote)
        yield remote


def open_a_mistake(device, remote):
    device.open(remote.id).follow("Review: what lost it?")
    moments = device.page.locator("a.moment:visible")
    expect(moments).to_have_count(3, timeout=120_000)
    expect(device.top).to_contain_text("Every chance here is a bot's")
    device.inspect().tap(moments.filter(has_text="Mistake").filter(has_text="Turn"))
    expect(device.top).to_contain_text("The better move")
    position = int(device.page.url.rpartition("mistake=")[2])
    return next(one for one in remote.get("review")["mistakes"] if one["position"] == position)


def test_a_lost_game_leads_to_its_review_and_a_double_tap_to_one_branch(phone, lost):
    mistake = open_a_mistake(phone, lost)
    before, timelines = lost.get()["position"], ok(lost.http.get(f"{lost.campaign}/timelines"))

    phone.page.reload()
    expect(phone.top.locator(".steps li")).to_have_text(mistake["labels"])
    for page in phone.inspect().at_each_size():
        for part in (".steps", ".ways", ".half .stats"):
            expect(page.locator(part).first).to_be_in_viewport()
    phone.button("Play on from the better move").dblclick()

    phone.await_timeline(name := f"what-if-{mistake['branch_at']}")
    played = Remote(lost.http, lost.id, name).all("entries", after=mistake["branch_at"] + 1)
    assert [entry["command"] for entry in played] == mistake["better"]
    now = ok(lost.http.get(f"{lost.campaign}/timelines"))
    assert len(now["items"]) == len(timelines["items"]) + 1 and lost.get()["position"] == before


def test_the_bot_plays_a_branch_until_it_is_paused_and_not_after_a_reload(new_device, lost):
    laptop = new_device(LAPTOP, color_scheme="dark").sign_in()
    open_a_mistake(laptop, lost)
    laptop.inspect()

    with laptop.page.expect_response(re.compile("/autoplay")):
        laptop.button("Watch the bot").click()
    laptop.inspect_light_and_dark().page.reload()

    expect(laptop.top).to_contain_text("The bot plays this branch")
    expect(laptop.button("Pause")).to_have_count(0)
    branch = Remote(lost.http, lost.id, laptop.page.url.split("/")[-2])
    assert branch.all("entries")[-1]["note"] == "Played by the strong bot."


@pytest.mark.parametrize("game", ["pandemic", "winter"])
def test_a_hint_comes_only_when_asked_for_and_can_be_played(phone, api, game):
    remote = Remote.new(api, game).to_first_turn()
    phone.open(remote.id)
    assert not [one for one in phone.requests if "/hint?" in one.url]

    phone.tap("Hint").inspect_light_and_dark()

    [best, *_] = remote.get("hint")["items"]
    expect(phone.top.locator(".advice").first).to_contain_text(best["why"])
    phone.tap("Play this move")
    assert remote.all("entries")[-1]["command"] == best["command"]


def test_a_hinted_move_that_wastes_something_asks_first(phone, dealt):
    end = next(one for one in dealt.get("moves")["items"] if one["group"] == "end")
    advice = {"command": end["command"], "label": end["label"], "labels": [], "why": "Rest."}
    hint = {"chance": 0.5, "reason": None, "items": [{**advice, "chance": 0.5}]}
    phone.page.route("**/hint?*", lambda route: route.fulfill(json=hint))
    before = phone.open(dealt.id).position

    expect(phone.tap("Hint").tap("Play this move").top).to_contain_text(end["warning"])

    assert phone.position == before and phone.submit().position == before + 1


def test_which_is_better_simulates_from_the_first_choice_that_differs(phone, api):
    main = Remote.new(api).to_first_turn()
    branch, shared = main.branch(), main.get("hint")["items"][0]["command"]
    for remote in (main, branch):
        remote.send(shared)
    at, better = branch.get()["position"], main.get("hint")["items"][0]["command"]
    main.send(better)
    waste_a_turn(branch)
    phone.open(main.id, "compare?against=main", "what-if")

    with phone.page.expect_response(re.compile("/simulations$")) as begun:
        phone.tap("Which is better?")

    asked = begun.value.request.post_data_json
    assert asked["at"] == at and asked["plans"] == [
        [branch.all("entries")[-1]["command"]],
        [better],
    ]
    expect(phone.top.locator(".plan").first).to_contain_text("between")
    phone.inspect_light_and_dark()
    with phone.page.expect_response(lambda answer: answer.request.method == "DELETE"):
        phone.tap("Close")
    assert api.get(begun.value.headers["location"]).status_code == 404


def test_which_is_better_works_after_an_adoption(phone, api):
    main = Remote.new(api).to_first_turn()
    kept, adopted = main.branch("kept"), main.branch("adopted")
    better = main.get("hint")["items"][0]["command"]
    adopted.send(better)
    waste_a_turn(kept)
    ok(main.post("adoptions", {"from": "adopted"}), 201)
    phone.open(main.id, "compare?against=kept")

    with phone.page.expect_response(re.compile("/simulations$")) as begun:
        phone.tap("Which is better?")

    assert begun.value.status == 202 and begun.value.request.post_data_json["plans"][0] == [better]
    with phone.page.expect_response(lambda answer: answer.request.method == "DELETE"):
        phone.tap("Close")


def with_few_years(route):
    """The page asks for more years than a test can wait for."""
    route.continue_(post_data=route.request.post_data_json | {"games": 4})


def test_timelines_that_part_at_the_purchases_are_compared_to_the_campaigns_end(phone, api):
    main = in_november(api)
    main.play(lambda moves: moves[0], lambda moves: "finish_updates" in str(moves["items"]))
    thrifty = main.branch("thrifty", allow_spoilers=True)
    thrifty.send({"type": "pandemic.finish_updates"})
    ok(main.post("autoplay", {"until": "turn"}), 201)
    phone.page.route("**/simulations", with_few_years)
    phone.open(main.id, "compare?against=thrifty")

    with phone.page.expect_request(re.compile("/simulations$")) as begun:
        phone.tap("Which is better?")

    asked, next_game = begun.value.post_data_json, main.get("games")["items"][-1]
    assert (asked["until"], asked["at"]) == ("campaign", next_game["start"] - 1)
    assert (asked["against"], asked["against_at"]) == ("thrifty", thrifty.get()["position"])
    expect(phone.top).to_contain_text("had a bot played on")
    expect(phone.top.locator(".total").first.locator(".plan strong")).to_have_text(
        ["main", "thrifty"]
    )
    expect(phone.top.locator("progress")).to_have_count(0)
    phone.inspect_light_and_dark()


def test_the_campaign_tab_shows_a_forecast_only_when_asked(phone, api):
    main = in_november(api)
    phone.page.route("**/simulations", with_few_years)
    phone.open(main.id, "campaign")
    assert not [one for one in phone.requests if "/simulations" in one.url]

    with phone.page.expect_response(re.compile("/simulations$")) as begun:
        phone.button("Forecast").dblclick()

    expect(phone.top.get_by_role("status")).to_contain_text("Had a bot played on")
    [plan] = ok(api.get(begun.value.headers["location"]))["plans"]
    expect(phone.top.locator(".total").first).to_contain_text(f"From {plan['score']['least']}")
    assert len([one for one in phone.requests if one.url.endswith("/simulations")]) == 1
    phone.inspect()


def test_a_real_box_is_told_that_it_has_no_forecast_and_what_it_can_do(phone, at_the_table):
    phone.open(at_the_table.id, "campaign").tap("Forecast")

    expect(phone.top.get_by_role("alert")).to_contain_text("real box")
    phone.forgive("422")
    phone.inspect().follow("Try a what-if")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


def test_a_hint_says_what_each_purchase_is_worth(phone, api):
    main = in_november(api)
    main.play(lambda moves: moves[0], lambda moves: "finish_updates" in str(moves["items"]))
    [best, *_] = main.get("hint")["items"]

    phone.open(main.id).tap("Hint").inspect()

    advice = phone.top.locator(".advice").first
    expect(advice.locator(".worth")).to_have_text(re.compile(r"^\+\d+ points?$"))
    expect(advice).to_contain_text(best["why"])
    phone.tap("Play this move")
    assert main.all("entries")[-1]["command"] == best["command"]
