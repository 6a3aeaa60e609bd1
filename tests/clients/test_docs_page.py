"""The API's docs page, in a browser."""

from playwright.sync_api import expect, sync_playwright

from tests.browser.device import LAPTOP, Device, launch


def test_an_operation_opens_and_can_be_tried(real_server):
    with sync_playwright() as playwright:
        laptop = Device(launch(playwright), real_server, LAPTOP)
        page = laptop.page
        page.goto(f"{real_server.url}/docs")
        expect(page.get_by_text("Start a campaign").first).to_be_visible(timeout=30_000)

        # This one refers to nearly every schema.
        play = page.locator("#operations-play-send_command")
        play.locator(".opblock-summary-control").click()
        expect(play).to_contain_text("pandemic.pawn_moved", timeout=30_000)

        health = page.locator("#operations-server-check_health")
        health.locator(".opblock-summary-control").click()
        health.get_by_role("button", name="Try it out").click()
        health.get_by_role("button", name="Execute").click()
        expect(health.locator(".live-responses-table")).to_contain_text('"ok"', timeout=30_000)
        assert all(one.url.startswith((real_server.url, "data:")) for one in laptop.requests)
    assert laptop.errors == []
