"""An amendment's preview, and how an amended history reads."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.history import MAKE, entry, marked

DRIVE = re.compile("Drive to")


def amend(device, campaign, position):
    return device.open(campaign.id, f"history?at={position}").tap("Amend")


def send(campaign, command):
    return campaign.post("commands", command=command)["items"][0]["position"]


def test_a_preview_names_moves_in_words(phone, dealt):
    made = send(dealt, MAKE)
    dealt.send({"type": "pandemic.deliver", "cubes": 1})
    delivered = dealt.get("chronicle")["items"][-1]["text"]

    amend(phone, dealt, made).field("Remove it").check()
    expect(phone.top.locator(".error li")).to_have_text(delivered)
    expect(phone.top.locator(".error")).not_to_contain_text("Entry")
    expect(phone.button("Amend")).to_be_disabled()
    phone.forgive("422")
    phone.choose("If a later entry no longer fits", "Leave that entry out").inspect()
    expect(phone.top.locator(".error")).to_have_text(f"These are left out:{delivered}")
    phone.choose("If a later entry no longer fits", "Keep only what came before it")
    expect(phone.top).to_contain_text(f"These are left out:{delivered}")


def test_a_preview_that_stops_at_an_unseen_card_shows_no_outcome(phone, dealt):
    made = send(dealt, MAKE)
    dealt.send(MAKE)
    amend(phone, dealt, made).tap(phone.top.locator(".main"))

    expect(phone.top).to_contain_text("The rest cannot be previewed")
    expect(phone.top).not_to_contain_text("Nothing is kept")
    expect(phone.top.locator(".differences")).to_have_count(0)
    phone.inspect().submit()


@pytest.mark.parametrize("stream", ["up", "down"])
def test_a_preview_is_made_again_when_someone_plays(phone, dealt, stream):
    made = send(dealt, MAKE)
    if stream == "down":
        phone.page.route("**/stream*", lambda route: route.abort())
    amend(phone, dealt, made).tap(DRIVE)
    dealt.send(MAKE)
    if stream == "down":
        expect(phone.tap("Amend").top).to_contain_text("Someone else played first")

    expect(phone.top).to_contain_text("this is a new preview")
    phone.settle().submit()
    told = [one["command"] for one in dealt.get("chronicle")["items"]]
    assert told[-2:] == ["pandemic.drive", "pandemic.make_supplies"]
    phone.page.close()
    phone.forgive("Failed to load resource")


def test_an_amended_row_says_who_and_why_also_after_an_earlier_amendment(phone, dealt):
    first, second = send(dealt, MAKE), send(dealt, MAKE)
    drive = next(one for one in dealt.get("moves")["items"] if DRIVE.match(one["label"]))
    bia = dealt.invite("player")
    dealt.post("amendments", token=bia, at=second, replace=drive["command"], note="Wrong tap")

    row = entry(phone.open(dealt.id, "history").inspect(), "drove to")
    expect(row).to_contain_text("Bia put this in place of another move.")
    expect(row.locator("q")).to_have_text("Wrong tap")
    expect(row.locator("s")).to_contain_text("made 1 supply")

    dealt.post("amendments", at=first, remove=True, note="Never happened")
    expect(row.locator("q")).to_have_text(["Wrong tap", "Never happened"])
    expect(row).to_contain_text("The host removed a move here.")
    dealt.post("undo")
    expect(row.locator("q")).to_have_text(["Wrong tap"])


def test_the_removal_of_the_newest_entry_leaves_a_row(phone, dealt):
    amend(phone, dealt, send(dealt, MAKE)).field("Remove it").check()
    phone.field("Why").fill("Twice")
    phone.settle().submit()

    expect(marked(phone)).to_contain_text("The host removed a move here.Twice")
