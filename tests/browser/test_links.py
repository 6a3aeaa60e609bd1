"""Invitations, the tokens that a device holds, and its way back in."""

from playwright.sync_api import expect

from tests.browser.history import MAKE


def open_link(device, token):
    """In the tab that is open, as when a link is pasted into its address bar."""
    device.page.goto(f"{device.server.url}/#token={token}")
    return device


def test_a_new_invitation_works_at_once_where_a_link_was_revoked(new_device, api, dealt):
    phone = new_device().sign_in(dealt.invite("player"))
    api.delete(f"{dealt.path}/members/m1").raise_for_status()
    expect(phone.page.get_by_text("no link that works")).to_be_visible()

    open_link(phone, dealt.invite("player")).tap("Make supplies")
    expect(phone.prompt).to_contain_text("3 actions left")
    phone.forgive("401")


def test_a_device_keeps_the_link_that_allows_most(new_device, api, dealt):
    watching, playing = dealt.invite("viewer"), dealt.invite("player")
    phone = new_device().sign_in(watching)
    open_link(phone, playing).tap("Make supplies")

    with phone.page.expect_response("**/timelines/main"):
        open_link(phone, watching)
    phone.tap("Make supplies")
    assert [one["actor"] for one in dealt.get("entries")["items"][-2:]] == ["m2", "m2"]

    phone.follow("All campaigns")
    api.delete(f"{dealt.path}/members/m2").raise_for_status()
    expect(open_link(phone, watching).page.get_by_text("You are watching.")).to_be_visible()
    phone.forgive("401")


def test_an_invitation_is_shown_although_its_qr_code_fails(phone, api, dealt):
    phone.page.route("**/qr-codes", lambda route: route.fulfill(status=500))
    phone.open(dealt.id, "manage").tap("Invite someone").field("Name").fill("Bia")
    phone.submit().forgive("500")

    expect(phone.inspect().top).to_contain_text("The QR code could not be drawn")
    token = phone.field("The link, shown only this once").input_value().partition("#token=")[2]
    dealt.post("commands", token=token, command=MAKE)
    assert len(api.get(f"{dealt.path}/members").json()["items"]) == 1


def test_an_owner_is_warned_before_they_remove_themself(new_device, dealt):
    phone = new_device().sign_in(dealt.invite("owner")).follow("Manage").tap("Remove")
    expect(phone.top).to_contain_text("This is you.")
    expect(phone.top).to_contain_text("only the host could let anyone in again")

    phone.inspect().submit()
    expect(phone.page.get_by_text("This device needs a link")).to_be_visible()
    phone.forgive("401")


def test_an_import_says_that_its_members_need_new_links(phone, api, dealt, tmp_path):
    dealt.invite("viewer")
    (tmp_path / "export").write_bytes(api.get(f"{dealt.path}/export").content)
    api.patch(dealt.path, json={"archived": True})
    api.delete(dealt.path).raise_for_status()
    phone.tap("Import").top.locator("[type=file]").set_input_files(tmp_path / "export")
    phone.submit().await_timeline("main").inspect()
    expect(phone.page.get_by_text("These members need new links")).to_be_visible()

    phone.tap("Invite again").submit().tap("Close")
    expect(phone.page.locator(".member")).to_have_text(["BiaViewerRemove"])


def test_a_saved_link_lets_a_cleared_device_back_in(new_device, dealt, tmp_path):
    phone = new_device().sign_in(dealt.invite("player")).follow("Manage").tap("Show my link")
    with phone.inspect().page.expect_download() as download:
        phone.tap("Save it as a file")
    phone.page.evaluate("() => localStorage.clear()")
    phone.page.goto(phone.server.url)
    expect(phone.page.get_by_text("may have cleared its storage")).to_be_visible()

    phone.page.goto("about:blank")
    phone.page.set_content(download.value.path().read_text())
    phone.page.get_by_role("link", name="Playledger: Friday nights").click()
    expect(phone.await_timeline("main").button("Make supplies")).to_be_visible()


def test_the_page_that_holds_the_tokens_can_send_nothing_elsewhere(phone, server):
    elsewhere = f"http://localhost:{server.port}/health"
    fetching = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"
    with phone.page.expect_console_message(lambda one: "Content Security Policy" in one.text):
        assert phone.page.evaluate(fetching, elsewhere) == "refused"
    phone.settle().forgive("Content Security Policy")
