"""What a table does, for the tests of recording a real box."""

import re

from tests.browser.campaigns import Campaign

STARTING = "New York,Washington,Jacksonville,São Paulo,London,Istanbul,Tripoli,Cairo,Lagos"
FOUND = (
    "Chicago,Atlanta,Denver,Paris,Madrid,Frankfurt,Moscow,Baghdad,Tehran,Kinshasa,Johannesburg,"
    "Antananarivo,Lima,Santiago,Bogota,Recife"
)
# 25 cities, and 59 cards.
DECK = dict.fromkeys(STARTING.split(","), 3) | dict.fromkeys(FOUND.split(","), 2)
SETUP = ("Lagos", "Paris", "Lagos", "Lima", "Cairo", "Tehran", "Denver", "London", "Recife")


def listed(deck):
    return "\n".join(f"{city} {cards}" for city, cards in deck.items())


def paste(device, text):
    device.context.grant_permissions(["clipboard-read", "clipboard-write"])
    device.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    device.top.locator("textarea").press("Control+V")
    device.taps += 1
    device.top.get_by_role("button", name="Change the list").wait_for()
    return device.settle()


def by_hand(device, what):
    return device.tap("Edit by hand").tap(what)


def pick(device, answer):
    """A few answers are radio buttons, and more are a menu."""
    named = re.compile(f"^{answer}")
    radio = device.top.get_by_role("radio", name=named)
    option = device.top.get_by_role("option", name=named)
    radio.or_(option).first.wait_for(state="attached")
    if radio.count():
        return device.tap(radio)
    option.first.locator("..").select_option(option.first.get_attribute("value"))
    return device.settle()


def answer(device, question, with_):
    group = device.top.get_by_role("group", name=question)
    return device.tap(group.get_by_role("radio", name=re.compile(f"^{with_}")))


def describe_city(device, name, colour, population, infection_cards, city_cards):
    device.choose("Colour", colour).field("Name").fill(name)
    device.field("Population").fill(str(population))
    device.field("Infection cards").fill(str(infection_cards))
    device.field("City cards").fill(str(city_cards))
    return device.settle()


def marked(device):
    """The labels of the fields that are marked as wrong."""
    return device.top.locator("[aria-invalid=true]").evaluate_all(
        "(all) => all.map((one) =>"
        " one.type === 'radio' ? one.name : one.ariaLabel ?? one.labels[0].firstChild.textContent)"
    )


def places(campaign):
    return {place["id"]: place for place in campaign.get("board")["places"]}


def apply(campaign, *effects):
    campaign.send({"type": "pandemic.apply", "reason": "Set up", "effects": effects})


def report(campaign, *values):
    campaign.send({"type": "report", "values": values})


def joined(api, deck=DECK, month=6):
    campaign = Campaign(api, chance="reported")
    read = api.post(f"{campaign.path}/timelines/main/sheets", content=listed(deck))
    campaign.send(read.raise_for_status().json()["command"] | {"month": month})
    return campaign


def tracking(api, player_cards=20, epidemics=4):
    """A game of infection cards only, at its first turn."""
    campaign = joined(api)
    start = {"players": 2, "player_cards": player_cards, "epidemics": epidemics}
    campaign.send({"type": "pandemic.start_game", "detail": "infections", **start})
    report(campaign, *SETUP)
    return campaign


def groups(campaign):
    return [layer["size"] for layer in campaign.get("odds")["layers"]]


def discards(campaign):
    return sorted(card["name"] for card in campaign.get("board")["infection_discard"])
