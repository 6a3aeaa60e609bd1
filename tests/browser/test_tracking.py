"""A game of infection cards only, and cards that the ledger did not expect."""

import re

from playwright.sync_api import expect

from tests.browser.campaigns import Campaign
from tests.browser.tables import (
    SETUP,
    answer,
    apply,
    by_hand,
    describe_city,
    discards,
    groups,
    joined,
    marked,
    pick,
    places,
    report,
    tracking,
)


def test_cards_tapped_faster_than_they_are_saved_are_all_kept_in_order(phone, api):
    campaign = tracking(api)
    held = []
    phone.open(campaign.id).page.route("**/commands*", lambda route: held.append(route), times=1)
    for card in ("Moscow", "Madrid", "Santiago"):
        phone.button(card).click()
    expect(phone.page.locator(".keypad .waiting")).to_have_count(3)
    held[0].continue_()
    expect(phone.page.locator(".keypad .waiting")).to_have_count(0)

    reports = [entry["command"]["values"] for entry in campaign.get("entries")["items"][-3:]]
    assert [values[-1].split("-")[0].lower() for values in reports] == [
        "moscow",
        "madrid",
        "santiago",
    ]
    assert campaign.get("board")["turn"] == 2


def test_two_epidemics_in_one_draw_a_quiet_night_and_a_removed_discard(phone, api):
    # Piles of three: the second turn takes the last card of one and the first of the next.
    campaign = tracking(api, player_cards=8, epidemics=4)
    pick(pick(by_hand(phone.open(campaign.id), "An infection discard is taken out"), "Lima"), "Out")
    phone.submit()
    by_hand(phone, "Skip the next infect step").submit().tap("No Epidemic")
    assert campaign.get("board")["turn"] == 2 and "Lima" not in discards(campaign)

    expect(phone.tap("Epidemic").prompt).to_contain_text("A second Epidemic")
    phone.tap("Epidemic").tap("Moscow").tap("Madrid").tap("Epidemic")
    expect(phone.page.get_by_role("alert")).to_contain_text("Undo those first")
    # An event that was played before the discards went back on top.
    pick(pick(by_hand(phone, "An infection discard is taken out"), "Madrid"), "Out").submit()
    assert groups(campaign) == [9, 48]
    phone.tap("Cairo").tap("Moscow")
    board = campaign.get("board")
    assert (board["turn"], board["epidemics_left"]) == (3, 2)
    assert discards(campaign) == ["Cairo", "Moscow"]


def test_a_card_or_an_epidemic_that_cannot_come_is_recorded_in_one_step(phone, api):
    campaign = tracking(api)
    report(campaign, "Epidemic", "other", "Moscow", "Lagos", "Paris")
    # One Paris is discarded, and the other lies deep in the deck.
    pick(phone.open(campaign.id).tap("Paris"), "It was in another place").inspect().submit()
    assert discards(campaign) == ["Lagos", "Paris", "Paris"]
    pick(phone.tap("Paris"), "There is one more").submit()
    assert places(campaign)["paris"]["infection_cards"] == 3

    phone.tap("Epidemic")
    expect(phone.field("Epidemics left, counting this one")).to_have_value("3")
    expect(phone.submit().prompt).to_contain_text("bottom card")
    assert campaign.get("board")["epidemics_left"] == 2

    before = groups(campaign)
    pick(phone.tap("Not listed?"), "A city that was left out")
    describe_city(phone, "Santos", "Yellow", 1, 2, 0).submit()
    assert groups(campaign) == [5, *before[:-1], before[-1] + 1]
    pick(phone.tap("Santos").tap("Santos"), "It was in another place").submit()
    assert discards(campaign) == ["Santos", "Santos"]

    phone.tap("Not listed?")
    report(campaign, *["other"] * campaign.get("board")["awaiting"]["player_cards"], "Paris")
    expect(phone.top).to_contain_text("Someone else played first")


def test_a_new_event_that_was_just_drawn_goes_to_the_hand(phone, at_the_table):
    pick(phone.open(at_the_table.id).play("End the turn").tap("Not listed?"), "A new event")
    phone.field("Name").fill("追い風")
    phone.submit()
    by_hand(phone, "A new event").field("Name").fill("Fair wind")
    pick(
        pick(phone, "In a player's hand"), at_the_table.get("board")["players"][0]["name"]
    ).submit()

    held = [card["name"] for one in at_the_table.get("board")["players"] for card in one["hand"]]
    assert {"追い風", "Fair wind"} <= set(held)


def test_conceding_a_game_of_cards_asks_where_the_plague_stands(phone, api):
    campaign = Campaign(api, chance="reported")
    campaign.send({"type": "pandemic.join", "month": 2})
    campaign.send({"type": "pandemic.start_game", "players": 2, "detail": "cards"})
    expect(phone.open(campaign.id).page.locator("main")).not_to_contain_text("Stockpile")
    answer(by_hand(phone, "Concede the game"), "Supply centres", "None")
    answer(phone, "Plague cubes on", "Some").tap("Lagos: more").submit()
    assert (places(campaign)["lagos"]["population"], places(campaign)["cairo"]["population"]) == (
        2,
        3,
    )


def test_forms_start_from_the_present_figure(phone, api):
    campaign = tracking(api)
    by_hand(phone.open(campaign.id), "The deck was built wrongly")
    expect(phone.field("Epidemics still in the deck")).to_have_value("4")
    phone.submit()
    by_hand(phone, "A city's cards").choose("City", "Lagos")
    expect(phone.field("Infection cards")).to_have_value("3")
    pick(phone.tap("Infection cards: fewer"), "In the discard pile").inspect().submit()

    assert campaign.get("board")["epidemics_left"] == 4
    assert places(campaign)["lagos"]["infection_cards"] == 2
    assert discards(campaign) == sorted(SETUP[1:])


def test_a_late_mechanism_is_one_tap_and_its_figures_can_be_changed(phone, api):
    campaign = tracking(api)
    apply(campaign, {"type": "quiet_night"})
    by_hand(phone.open(campaign.id), "The later months (spoilers)")
    expect(phone.top.get_by_role("checkbox")).to_have_count(1)
    phone.tap(phone.top.get_by_label("Show them")).tap(
        phone.top.get_by_label("last cards of setup")
    )
    phone.tap("Most in one city: fewer").inspect().submit()
    assert [rule["id"] for rule in campaign.get("legacy")["rules"]] == ["setup_pieces"]

    by_hand(phone, "The later months (spoilers)")
    expect(phone.field("Most in one city")).to_have_value("2")
    pick(phone.tap(phone.top.get_by_label("name no city")), "In the discard pile").submit()
    assert discards(campaign).count("Hostile figures") == 4


def test_late_mechanisms_show_their_present_figures_and_can_be_switched_off(phone, at_the_table):
    def rules():
        return {rule["id"]: rule["text"] for rule in at_the_table.get("legacy")["rules"]}

    def switch(words):
        return phone.top.get_by_role("checkbox", name=words)

    apply(
        at_the_table,
        {"type": "piece", "id": "hostile", "name": "Raiders", "stock": 7},
        {"type": "pieces", "piece": "hostile", "place": "lagos", "by": 1},
        {"type": "add_cards", "kind": "herald", "piece": "hostile", "count": 3},
        {"type": "rule", "rule": "deck_drain", "amount": 2},
        {"type": "rule", "rule": "store_epidemics"},
    )
    by_hand(phone.open(at_the_table.id), "The later months (spoilers)").tap(switch("Show them"))
    expect(switch("On now")).to_have_count(4)
    expect(phone.field("What your box calls them")).to_have_value("Raiders")
    expect(phone.field("How many of these cards")).to_have_value("3")
    expect(phone.button("Record")).to_be_disabled()

    phone.tap("Cards discarded: more").tap(switch("Epidemics draw"))
    pick(phone.tap("How many of these cards: fewer"), "Out of this game").submit()
    assert list(rules()) == ["deck_drain"] and "3 player cards" in rules()["deck_drain"]

    by_hand(phone, "The later months (spoilers)")
    expect(phone.field("How many of these cards")).to_have_value("2")
    phone.tap(switch("stand in cities"))
    expect(switch("Will be switched off")).to_have_count(2)
    phone.submit()
    assert places(at_the_table)["lagos"]["pieces"] == []
    assert len(at_the_table.get("legacy")["destroyed"]) == 3
    by_hand(phone, "The later months (spoilers)")
    expect(switch("On now")).to_have_count(1)


def test_a_winter_item_that_cannot_come_is_recorded_in_one_step(phone, api):
    campaign = Campaign(api, "winter", chance="reported")
    while campaign.get("board")["pending"]["step"] != "reveal_items":
        campaign.send(campaign.get("moves")["items"][0]["command"])
    phone.open(campaign.id).tap("Not listed?").choose("Which card?", "Hospital item 1")
    phone.submit()
    assert [item["name"] for item in campaign.get("board")["hand"]] == ["Hospital item 1"]


def test_a_due_epidemic_is_not_passed_over_and_a_drained_one_does_nothing(phone, api):
    # Piles of three: the card that is drained after the first turn is an Epidemic.
    campaign = tracking(api, player_cards=8, epidemics=4)
    apply(campaign, {"type": "rule", "rule": "deck_drain", "amount": 1})
    before = phone.open(campaign.id).tap("Moscow").tap("Madrid").position
    expect(phone.tap("Lima").page.get_by_role("alert")).to_contain_text("must come first")
    assert phone.position == before

    phone.tap("An Epidemic was discarded unresolved").tap("Lima")
    board = campaign.get("board")
    assert (board["turn"], board["epidemics_left"], board["rate_space"]) == (2, 3, 0)


def test_a_wrong_first_card_or_bottom_card_is_amended_from_the_cities_that_could_have_come(
    phone, api
):
    campaign = tracking(api)
    first = phone.open(campaign.id).tap("Moscow").position
    bottom = phone.tap("Madrid").tap("Epidemic").tap("Baghdad").position
    phone.tap("Lagos").tap("Paris")

    for position, right in ((bottom, "Chicago"), (first, "Atlanta")):
        phone.open(campaign.id, f"history?at={position}").tap("Amend")
        expect(phone.top.get_by_role("button", name="Other")).to_have_count(0)
        phone.tap(re.compile(f"^{right}")).submit()

    assert {"Chicago", "Atlanta"} <= top_group(campaign)
    assert not {"Baghdad", "Moscow"} & top_group(campaign)
    assert discards(campaign) == ["Lagos", "Paris"]


def top_group(campaign):
    return {card["name"] for card in campaign.get("odds")["layers"][0]["cards"]}


def test_the_top_cards_are_reordered_in_one_form(phone, api):
    campaign, order = tracking(api), ["London", "Istanbul", "Cairo", "Istanbul"]
    by_hand(phone.open(campaign.id), "The top infection cards are reordered").tap("Record")
    expect(phone.top).to_contain_text("Pick 1 more")
    for city in order:
        phone.tap(city)
    phone.inspect().submit()
    layers = campaign.get("odds")["layers"][:4]
    assert [(one["size"], one["cards"][0]["name"]) for one in layers] == [(1, one) for one in order]


def test_a_plain_card_a_renamed_city_and_a_starting_city_that_was_left_out(phone, api):
    campaign = tracking(api)
    apply(
        campaign,
        {"type": "sticker", "city": "istanbul", "sticker": "well-stocked"},
        {"type": "set_cards", "city": "tripoli", "count": 0},
    )
    keys = phone.open(campaign.id).page.locator(".keypad li")
    count = keys.count()
    by_hand(phone.tap("Istanbul"), "A location's name, colour or position")
    phone.choose("Location", "Moscow").field("Name").fill("Łódź")
    phone.choose("Colour", "Red").submit().tap("Łódź")
    assert (keys.count(), places(campaign)["moscow"]["colour"]) == (count, "red")

    pick(phone.tap("Not listed?"), "A city that was left out")
    describe_city(phone, "Tripoli", "Black", 3, 3, 0).submit()
    assert discards(campaign) == sorted([*SETUP, "Istanbul", "Łódź", "Tripoli"])
    assert places(campaign)["tripoli"]["infection_cards"] == 3


def test_a_card_that_leaves_the_deck_is_asked_for_its_group(phone, api):
    campaign = tracking(api)
    report(campaign, "Epidemic", "other", "Moscow")
    by_hand(phone.open(campaign.id), "A city's cards").choose("City", "Paris")
    pick(phone.tap("Infection cards: fewer"), "In the deck")
    assert marked(phone.tap("Record")) == ["Which group?"]
    pick(phone, "Bottom").submit()
    assert groups(campaign) == [10, 48]


def test_a_fallen_city_is_asked_about_once_and_the_second_game_is_offered_the_deck(phone, api):
    campaign = tracking(api)
    apply(campaign, {"type": "population", "place": "lagos", "to": 1})
    campaign.send({"type": "pandemic.record_result", "result": "lost", "plague": {"lagos": 1}})
    campaign.send({"type": "pandemic.finish_updates"})
    phone.open(campaign.id).inspect().tap("Yes, it is replaced")
    expect(phone.button("Yes, it is replaced")).to_have_count(0)

    expect(phone.tap("Start the game").field("Player cards after the deal")).to_have_value("20")
    expect(phone.field("Epidemics")).to_have_value("4")
    expect(phone.submit().tap("Lagos").prompt).to_contain_text("9 to go")


def test_an_added_action_can_be_aimed_at_the_one_picked(phone, at_the_table):
    by_hand(phone.open(at_the_table.id), "Something else").unfold("Spoilers")
    phone.top.get_by_label("Show them").check()
    phone.choose("Effect", "New action or purchase").field("Name").fill("Straße")
    phone.choose("Aimed at", "Infection discards")
    phone.tap(phone.top.get_by_role("button", name="Effect").first)
    phone.choose("Effect", "Move or destroy cards").choose("One exact card", "The one picked")
    phone.choose("To", "Store").submit()

    [*_, move] = [one for one in at_the_table.get("moves")["items"] if one["group"] == "special"]
    at_the_table.send(move["command"])
    assert move["command"]["action"] == "strasse"
    assert [card["id"] for card in at_the_table.get("board")["store"]] == move["command"]["cards"]


def test_amending_a_games_start_or_result_keeps_the_answers_that_are_not_changed(phone, api):
    campaign = joined(api)
    start = {"players": 2, "player_cards": 30, "epidemics": 5, "played_on": "2026-03-07"}
    start |= {"type": "pandemic.start_game", "detail": "infections"}
    began = campaign.post("commands", command=start)["items"][0]["position"]
    phone.open(campaign.id, f"history?at={began}").tap("Amend").tap("Start the game")
    answer(phone, "Players", "3").submit().submit()
    assert (
        campaign.get("entries")["items"][-1]["command"].items() >= (start | {"players": 3}).items()
    )

    result = {"type": "pandemic.record_result", "result": "lost", "plague": {"lagos": 1}}
    ended = campaign.post("commands", command=result)["items"][0]["position"]
    phone.await_position(ended)
    phone.open(campaign.id, f"history?at={ended}").tap("Amend").tap("End the game")
    pick(phone, "Won").submit()
    phone.field("Reach into a finished game").check()
    phone.submit().forgive("422")
    assert campaign.get("games")["items"][-1]["result"] == "won"
    assert places(campaign)["lagos"]["population"] == 2
