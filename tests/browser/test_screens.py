"""Every screen, also with a whole campaign behind it, and what surrounds the games."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.device import LAPTOP, PHONE
from tests.release.folds import CAMPAIGNS
from tests.support.server import Server

SCREENS = ["play", "history", "timelines", "compare?against=what-if", "campaign", "manage", "watch"]


@pytest.mark.parametrize(
    ("width", "scheme", "locale"), [(PHONE, "dark", "pt-BR"), (LAPTOP, "light", "en-GB")]
)
def test_every_screen_of_a_late_campaign(new_device, late, width, scheme, locale):
    server, campaigns = late
    device = new_device(width, at=server, color_scheme=scheme, locale=locale).sign_in()
    (device.enlarge_text() if width == PHONE else device).inspect()
    for campaign in campaigns.values():
        for screen in SCREENS:
            device.open(campaign.id, screen).inspect()
    device.open(campaigns["pandemic"].id)
    assert device.page.locator(".map .place").count() > 24


def test_a_first_visit(new_device, tmp_path):
    with Server(tmp_path / "empty.db") as server, server.client() as api:
        phone = new_device(at=server)
        phone.page.goto(server.url)
        phone.field("Or paste it here").fill("“cut short…")
        expect(phone.tap("Open").page.locator(".notice")).to_contain_text("no link that works")
        phone.forgive("401")
        phone.field("Or paste it here").fill(f"{server.url}/#token={server.token}")
        phone.inspect().tap("Open")
        expect(phone.page.get_by_text("playledger demo")).to_be_visible()
        expect(phone.inspect().button("New campaign")).to_be_visible()
        assert server.token not in phone.page.url

        Campaign(api, name="Made in a terminal")
        phone.page.evaluate("() => dispatchEvent(new Event('focus'))")
        expect(phone.page.locator(".campaign-card")).to_contain_text("Made in a terminal")


def test_the_language_is_chosen_and_the_server_speaks_it_too(phone, dealt):
    phone.open(dealt.id).tap("Language and theme").inspect().field("Português").click()
    expect(phone.prompt).to_contain_text("4 ações")
    expect(phone.page.get_by_role("link", name="Histórico")).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("lang", "pt-BR")


def test_weeks_away_bring_a_recap_once(phone, dealt):
    phone.page.clock.set_fixed_time(datetime.now(UTC) + timedelta(weeks=3))
    expect(phone.open(dealt.id).top).to_contain_text("Rules in force")
    phone.inspect().submit().page.reload()
    expect(phone.await_timeline("main").page.locator("dialog")).to_have_count(0)


def test_export_import_archive_and_delete(phone, api, dealt):
    phone.open(dealt.id, "manage")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    phone.tap("Archive").follow("Play")
    expect(phone.button("Make supplies")).to_have_count(0)
    phone.follow("Manage").tap("Delete").submit()
    assert api.get(dealt.path).status_code == 404
    phone.forgive("404")

    phone.tap("Import").top.locator("[type=file]").set_input_files(download.value.path())
    phone.page.route("**/imports", lambda proxy: proxy.fulfill(status=413, body="<html>"), times=1)
    expect(phone.tap("Import").top.get_by_role("alert")).to_contain_text("413")
    phone.forgive("413")
    expect(phone.inspect().submit().prompt).to_contain_text("4 actions left")


def test_a_box_is_saved_as_a_pack_for_the_next_campaign(phone, api, at_the_table):
    with phone.open(at_the_table.id, "manage").page.expect_download() as download:
        phone.tap("Save as a pack")
    phone.follow("All campaigns").tap("New campaign").field("Name").fill("Again")
    phone.top.get_by_role("radio", name="You play with your box").check()
    phone.unfold("More options").field("Or upload a pack").set_input_files(download.value.path())
    expect(phone.top.get_by_role("combobox", name="Pack")).to_have_value("friday-nights")
    phone.submit().await_timeline("main")
    assert api.get("/v1/campaigns").json()["items"][-1]["pack"] == "friday-nights"


def test_a_new_campaigns_form_comes_back_after_a_reload(phone):
    phone.tap("New campaign").field("Name").fill("Half typed")
    expect(phone.field("Or upload a pack")).not_to_have_attribute("accept", re.compile(""))
    phone.page.reload()
    expect(phone.field("Name")).to_have_value("Half typed")


def test_a_validators_text_is_put_into_a_players_words(new_device, dealt):
    phone = new_device(locale="pt-BR").sign_in().open(dealt.id, "manage").tap("Renomear")
    # The field stops at the limit, so the request is made longer on its way.
    too_long = json.dumps({"name": "x" * 101})
    phone.page.route(f"**{dealt.path}", lambda route: route.continue_(post_data=too_long), times=1)
    error = phone.tap("Salvar").top.locator(".dialog-foot .error")
    expect(error).to_have_text("Use no máximo 100 caracteres.")
    phone.field("Nome").fill("Sextas")
    expect(error).to_have_count(0)
    phone.forgive("400")


def test_a_finished_campaigns_card_says_so_and_when_it_was_last_played(phone, api):
    export = (CAMPAIGNS / "1.0.0/pandemic-poste-restante.jsonl.gz").read_bytes()
    imported = api.post("/v1/imports", content=export).raise_for_status().json()
    phone.page.reload()
    phone.page.wait_for_selector(".campaign-card")
    if (search := phone.settle().field("Find")).count():
        search.fill(imported["name"])
    card = phone.page.locator(f".campaign-card[href*='{imported['id']}']")
    expect(card).to_contain_text("Finished")
    then = card.locator("small").last.inner_text()

    phone.tap(card).await_timeline("main")
    api.post(f"/v1/campaigns/{imported['id']}/timelines/main/undo", json={}).raise_for_status()
    phone.page.go_back()
    expect(card).not_to_contain_text("Finished")
    expect(card).not_to_contain_text(then)
