"""What if, for the whole year."""

import pytest
from playwright.sync_api import expect

from tests.browser.campaigns import Campaign

RESULT = {"type": "pandemic.record_result"}


@pytest.fixture
def spring(api):
    """March was lost and then won, and April was won. London grew after each game."""
    table = Campaign(api, chance="reported")
    table.send({"type": "pandemic.join", "month": 3})
    for result in ("lost", "won", "won"):
        table.send({"type": "pandemic.start_game", "players": 2, "detail": "result"})
        table.send(RESULT | {"result": result})
        table.send({"type": "pandemic.raise_population", "place": "London"})
        table.send({"type": "pandemic.finish_updates"})
    return table


def ask(phone, game, question):
    card = phone.page.locator(".games > li", has=phone.page.get_by_role("heading", name=game))
    return phone.tap(card.get_by_role("button", name=question))


def row(scope, name):
    return scope.locator(".headline tr", has_text=name).locator("td")


def test_what_if_we_had_won_ends_on_the_two_years_side_by_side(phone, spring):
    ask(phone.open(spring.id, "campaign"), "March, early game", "What if we had won?").inspect()
    phone.submit().await_timeline("had-we-won-march-early-game")

    expect(phone.top.get_by_label("The games").locator("li")).to_contain_text(
        ["March, early game: kept", "March, late game: not needed", "April, early game: repeated"]
    )
    expect(row(phone.page, "Games lost")).to_have_text(["0", "1"])
    expect(phone.top).to_contain_text("Had everything else gone as it did.")
    phone.inspect()
    assert phone.taps == 1 and len(spring.get("games")["items"]) == 3


def test_other_purchases_are_made_on_the_board_and_the_rest_is_carried(phone, spring):
    question = "What if we had bought something else?"
    ask(phone.open(spring.id, "campaign"), "March, early game", question).submit()
    branch = "other-purchases-after-march-early-game"
    phone.await_timeline(branch)
    for _ in range(spring.get("board", branch)["units"] - 1):
        grow = {"type": "pandemic.raise_population", "place": "Lagos"}
        spring.post("commands", branch, command=grow)
    last = spring.post("commands", branch, command=grow | {"place": "Cairo"})
    phone.await_position(last["items"][0]["position"]).settle()

    phone.tap("Carry the rest of the year").unfold("Left out")
    expect(phone.top.locator("details")).to_contain_text("London")
    phone.inspect()
    phone.submit()

    expect(row(phone.page, "Games won")).to_have_text(["2", "2"])
    expect(phone.page.locator(".differences")).to_contain_text("London: population 5 here, 6 there")
    phone.follow("Play").tap("Undo")
    assert len(spring.get("games", branch)["items"]) == 1


def test_a_result_is_mended_months_later(phone, spring):
    phone.open(spring.id, "history?at=4").tap("Amend")
    phone.tap("End the game").choose("How did it end?", "Won").submit()
    phone.field("Reach into a finished game").check()
    expect(phone.top.locator(".error")).to_contain_text("another game")

    phone.forgive("422")
    phone.choose("If a later game no longer fits", "Keep its result")
    expect(phone.top.get_by_label("The games")).to_contain_text("March, late game: not needed")
    phone.inspect()
    phone.submit()

    games = [(one["game"], one["result"]) for one in spring.get("games")["items"]]
    assert games == [("march-early", "won"), ("april-early", "won")]
