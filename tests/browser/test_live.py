"""Several devices, and a connection that comes and goes."""

import re

from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.device import LAPTOP, PHONE
from tests.support.server import Server


def test_two_pages_stay_in_step(new_device, dealt):
    host = new_device(LAPTOP).sign_in().open(dealt.id, "manage").tap("Invite someone")
    host.field("Name").fill("Bia")
    host.submit().inspect()
    expect(host.top.get_by_role("img", name="QR code")).to_be_visible()
    link = host.field("The link, shown only this once").input_value()
    host.tap("Close").follow("Play")

    guest = new_device(PHONE).sign_in(link.partition("#token=")[2]).await_timeline("main")
    guest.tap("Make supplies")
    expect(host.prompt).to_contain_text("3 actions left")
    expect(host.page.locator(".recent")).to_contain_text("made 1 supply")
    host.tap("Undo")
    expect(guest.prompt).to_contain_text("4 actions left")


def test_a_viewer_follows_and_is_offered_nothing(new_device, api, dealt):
    other = Campaign(api, "winter", name="Another")
    viewer = new_device().sign_in(other.invite("player"))
    viewer.sign_in(dealt.invite("viewer")).page.get_by_text("You are watching.").wait_for()
    dealt.send({"type": "pandemic.make_supplies"})
    expect(viewer.prompt).to_contain_text("3 actions left")
    for tab in ("Play", "History", "Manage"):
        offers = re.compile("Make|Undo|Amend|Branch|Invite|Remove|Archive")
        expect(viewer.follow(tab).button(offers)).to_have_count(0)
    viewer.follow("All campaigns")
    expect(viewer.page.locator(".campaign-card")).to_have_count(2)
    expect(viewer.button("New campaign")).to_have_count(0)


def test_a_newcomers_move_is_told_under_their_name(phone, dealt):
    phone.open(dealt.id, "history").follow("Play")
    token = {"Authorization": f"Bearer {dealt.invite('player')}"}
    body = {"command": {"type": "pandemic.make_supplies"}}
    dealt.api.post(f"{dealt.path}/timelines/main/commands", json=body, headers=token)
    expect(phone.prompt).to_contain_text("3 actions left")
    expect(phone.follow("History").page.locator(".entry-tools")).to_contain_text("Bia")


def test_a_move_whose_answer_is_lost_happens_once(phone, dealt):
    position = phone.open(dealt.id).position

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.page.route("**/commands?*", lose_the_answer, times=1)
    phone.tap("Make supplies")
    keys = [one.headers["idempotency-key"] for one in phone.requests if one.method == "POST"]
    assert len(keys) == 2 and len(set(keys)) == 1
    assert phone.position == len(dealt.get("entries")["items"]) == position + 1
    phone.forgive("ERR_FAILED")


def test_a_move_waits_unsaved_while_the_server_is_away(new_device, tmp_path):
    with Server(tmp_path / "own.db") as server, server.client() as api:
        campaign = Campaign(api).play_until("actions left")
        phone = new_device(at=server).sign_in().open(campaign.id)
    status = phone.page.locator(".connection")
    expect(status).to_contain_text("No connection")
    phone.button("Make supplies").click()
    expect(status).to_contain_text("Not saved yet")
    expect(phone.prompt).to_contain_text("4 actions left")

    with Server(server.db, port=server.port):
        expect(phone.prompt).to_contain_text("3 actions left")
        expect(status).to_have_text("")
        phone.page.close()
    phone.forgive("net::ERR_")


def test_a_move_made_on_a_stale_board_is_refused(phone, dealt):
    phone.page.route("**/stream*", lambda route: route.abort())
    phone.open(dealt.id)
    dealt.send({"type": "pandemic.make_supplies"})
    phone.tap("Make supplies")
    expect(phone.page.locator(".notice")).to_contain_text("Someone else played first")
    assert dealt.get("board")["actions_left"] == 3
    expect(phone.prompt).to_contain_text("3 actions left")
    dealt.send({"type": "pandemic.make_supplies"})

    # The same is told of a form that was closed before its answer came.
    held = []
    phone.tap("Close").page.route("**/commands?*", lambda route: held.append(route))
    phone.tap("Edit by hand").tap("Concede the game")
    with phone.page.expect_request("**/commands?*"):
        phone.button("Record").click()
    phone.button("Close").click()
    held[0].continue_()
    expect(phone.page.locator(".notice")).to_contain_text("Someone else played first")
    phone.page.close()
    phone.forgive("Failed to load resource")
