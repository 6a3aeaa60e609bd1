"""Live updates through odd text and a restored backup, and the events as a file."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.support.server import Server, playledger

SUPPLIES = {"type": "pandemic.make_supplies"}


def test_a_note_with_a_line_separator_does_not_stop_live_updates(phone, dealt):
    phone.open(dealt.id)
    dealt.send(SUPPLIES, note="one\u2028two\u2029three")
    dealt.send(SUPPLIES)

    expect(phone.prompt).to_contain_text("2 actions left")


def test_a_page_that_was_open_shows_the_restored_history(new_device, tmp_path):
    db, backup = tmp_path / "own.db", tmp_path / "backup.db"
    with Server(db) as server, server.client() as api:
        campaign = Campaign(api).play_until("actions left")
        playledger("backup", backup, "--db", db)
        campaign.send(SUPPLIES), campaign.send(SUPPLIES)
        phone = new_device(at=server).sign_in().open(campaign.id)
        expect(phone.prompt).to_contain_text("2 actions left")
    playledger("restore", backup, "--db", db)
    # As many entries again, where the page cannot hear of them.
    with Server(db) as elsewhere, elsewhere.client() as campaign.api:
        campaign.send(SUPPLIES), campaign.post("undo")

    with Server(db, port=server.port):
        expect(phone.page.locator(".notice")).to_contain_text("A backup was restored")
        expect(phone.prompt).to_contain_text("4 actions left")
        expect(phone.tap("Make supplies").prompt).to_contain_text("3 actions left")
        phone.page.close()
    phone.forgive("Failed to load resource")


@pytest.mark.parametrize(("locale", "delimiter"), [("en-GB", ","), ("de-DE", ";")])
def test_the_events_are_saved_as_this_devices_spreadsheets_read_them(
    new_device, dealt, locale, delimiter
):
    dealt.send(SUPPLIES)
    phone = new_device(locale=locale).sign_in(dealt.invite("viewer")).follow("Manage")
    with phone.inspect().page.expect_download() as download:
        phone.tap("Events as a spreadsheet")

    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=delimiter))
    assert download.value.suggested_filename == "friday-nights-events.csv"
    assert any("made 1 supply" in row["text"] for row in rows)
