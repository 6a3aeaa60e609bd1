"""No line of a deck's list becomes a card on a guess that nobody has seen."""

import pytest

from tests.sheets.pasting import Campaign, pasted


def new_cities(campaign):
    return [row.name for row in campaign.reading.rows if row.new and row.kind == "city"]


@pytest.mark.parametrize(
    ("sheet", "cards", "new"),
    [
        ("Lagos (worn) 2\nRecife (new in May) 1", {"lagos": 2, "recife": 1}, ["Recife"]),
        ("Cairo three\nLagos duas", {"cairo": 3, "lagos": 2}, []),
        ("Denvr 2", {"denver": 2}, ["Denver"]),
        ("Moscou 2", {"moscou": 2}, ["Moscou"]),
        ("ワシントン 2", {"washington": 2}, []),
        ("纽约 3\n华盛顿 2", {"new-york": 3, "washington": 2}, []),
        ("Lagos (2)\nValencia (Spain) 1", {"lagos": 2, "valencia-spain": 1}, ["Valencia (Spain)"]),
        ("* Lagos 2\n* Cairo 1", {"lagos": 2, "cairo": 1}, []),
        ("Lagos 2\nDestroyed:\nLagos 1 x\nCairo", {"lagos": 2}, []),
        ("Lagos 2\nDiscard pile\nLagos 1", {"lagos": 3}, []),
        ('{"Lagos": 2, "Cairo": 1}', {"lagos": 2, "cairo": 1}, []),
        ('["Lagos", "Lagos", "Cairo"]', {"lagos": 2, "cairo": 1}, []),
        ('{"cards": [{"name": "Lagos", "count": 2}]}', {"lagos": 2}, []),
        (
            '[{"type": "infection", "city": "Lagos"},\n{"type": "infection", "city": "Lagos"},\n'
            '{"type": "city", "city": "Lagos"}]',
            {"lagos": 2},
            [],
        ),
    ],
)
def test_what_leaves_no_doubt_is_read_with_no_question(sheet, cards, new):
    campaign = pasted(sheet)

    assert (campaign.cards(), new_cities(campaign)) == (cards, new)


@pytest.mark.parametrize(
    ("sheet", "asked", "cards"),
    [
        ("Lagos\nLagos\n// Lagos\n# Quito 2", ["marked", "marked"], {"lagos": 2}),
        ("Lagos\n~~Lagos~~\nL\u0336a\u0336g\u0336o\u0336s\u0336", ["marked"] * 2, {"lagos": 1}),
        ("Lagos\nCairo\n* Cairo\nLagos?", ["marked"] * 2, {"lagos": 2, "cairo": 2}),
        ("Lagos 2\nCairo 1 ❌", ["marked"], {"lagos": 2}),
        ("Lagos 3 (1 destroyed)", ["which-number"], {"lagos": 3}),
        ("Lagos\nLagos (destroyed)\nLagos - removed", ["remark"] * 2, {"lagos": 1}),
        ("Oz\nLagos 2", ["which-name"], {"oz": 1, "lagos": 2}),
        ("Our box\nLagos\nCairo", ["which-name"], {"lagos": 1, "cairo": 1}),
        ("Lagos 2\nCairo torn", ["which-name"], {"lagos": 2, "cairo": 1}),
        ("Lagos 2\nLomdon 1", ["which-name"], {"lagos": 2, "london": 1}),
        ("Lagos 2\nLast game 3", ["title"], {"lagos": 2}),
        ("~~\tRemark\tSleeved?\nRecife 1\t\tyes\nRecife 2\t\tno", ["which-column"], {"recife": 2}),
        ("Stadt,Anzahl\nLagos,2\nCairo,1", ["which-column"], {"lagos": 2, "cairo": 1}),
        ("City,Cards,Infection cards\nLagos,9,2", ["which-column"], {"lagos": 2}),
        ("City,In deck,In discard\nLagos,2,1", ["which-column"], {"lagos": 3}),
        ("Lagos 2 4\nCairo 1 4", ["which-column"] * 2, {"lagos": 2, "cairo": 1}),
        ("Oz,deck\nLagos,stored", ["header", "which-column", "which-name"], {"oz": 1}),
        ("City,Where\nLagos,deck\nLagos,under the sofa", ["where"], {"lagos": 2}),
        ("Lagos 1\nLagos 3", ["twice"], {"lagos": 2}),
        ("Lagos 2\nLagos 1", ["twice"], {"lagos": 2}),
        ("Lagos 1\nLagos 2\nCairo 3", ["which-number"], {"lagos": 2, "cairo": 1}),
        ("Lagos 3\nOut of the game:\nLima 1", ["where"], {"lagos": 3}),
        ("Destroyed cards\nLima 1\nInfection deck\nLagos 2", ["where"], {"lagos": 2}),
        ("Lagos 2/3\nCairo 1/3", ["which-number"] * 2, {"lagos": 2, "cairo": 1}),
        ("Lagos |||\nCairo ||", ["which-number"] * 2, {"lagos": 3, "cairo": 2}),
        ("Lagos,3\nCairo,", ["which-number"], {"lagos": 3}),
        ("Not Lagos now\nCairo 2", ["which-name"], {"cairo": 2}),
        ("Oz 2\nCity cards\nLagos 4", ["title", "which-cards"], {"lagos": 4}),
        ("Lagos (stickered) 1\nLagos 2", ["twice"], {"lagos": 2}),
        ("City,Cards,Notes\nLagos,3,one destroyed in May", ["which-column"], {"lagos": 3}),
        ("City,Where\nLagos,deck\n,deck\nCairo,deck", ["no-name"], {"lagos": 2, "cairo": 1}),
        ("City,N,City,N\nLagos,3,Cairo,2", ["side-by-side"], {"lagos": 3, "cairo": 2}),
        (
            "Blue\tBlack\nLondon\tCairo\nLondon\tCairo",
            ["header", "side-by-side"],
            {"london": 2, "cairo": 2},
        ),
        ("City,Cards,Colour\nLima,1,yelow", ["bad-word"], {"lima": 1}),
    ],
)
def test_a_doubt_is_asked_about_and_the_likely_answers_settle_it(sheet, asked, cards):
    assert [rule for rule, _, _ in Campaign().asks(sheet)] == asked
    assert Campaign().refusal(sheet)[0] == f"sheet.{asked[0]}"
    assert pasted(sheet, guess=True).cards() == cards


@pytest.mark.parametrize(
    ("sheet", "answers", "cards"),
    [
        ("Lagos\n// Lagos", {"marked": "deck"}, {"lagos": 2}),
        ("Lagos 3 (1 destroyed)", {"how many": "2"}, {"lagos": 2}),
        ("Lagos 1\nLagos 3", {"also on": "add"}, {"lagos": 4}),
        ("Lagos 1\nLagos 2", {"also on": "add"}, {"lagos": 3}),
        ("Lagos 1\nLagos 3", {"also on": "last"}, {"lagos": 3}),
        ("Oz Bay\nLagos 2", {"a title": "card", "no map": "new-city"}, {"oz-bay": 1, "lagos": 2}),
        ("Lagos 2\nLomdon 1", {"no map": "new-city"}, {"lagos": 2, "lomdon": 1}),
        ("Lagos (torn up)\nLagos", {"say of": "destroyed"}, {"lagos": 1}),
        (
            "City,Whole?\nLima 1,yes\nLima 2,no\nLima 3,yes",
            {"“Whole?”": "where", "is “yes”": "deck", "is “no”": "destroyed"},
            {"lima": 2},
        ),
        (
            "City,Cards,Left\nLagos,3,1",
            {"“Cards”": "ignore", "“Left”": "infection_cards"},
            {"lagos": 1},
        ),
    ],
)
def test_any_other_answer_is_followed(sheet, answers, cards):
    assert pasted(sheet, answers).cards() == cards


def test_a_questions_id_survives_changes_to_other_lines_and_the_language():
    [before] = [one for one in Campaign().questions("Lagos 2\nOz 1") if not one.answer]

    reading = Campaign().read("Cairo 1\n\nOZ 3", "pt", {before.id: "new-city"})

    assert reading.totals["infection_cards"] == 4


def test_two_cities_of_one_name_stay_two():
    campaign = pasted("Valencia, Spain 1\nValencia 2\nLondon, Canada 3\nLondon 1")

    assert sorted(campaign.cards().values()) == [1, 1, 2, 3]


def test_a_column_says_where_each_card_lies():
    sheet = "City,Where\nLagos,deck\nLagos,stored\nZanthia,deck\nZanthia,stored\nRecife,destroyed"
    assert Campaign().asks(sheet) == [("which-name", 4, "new-city")]

    campaign = pasted(sheet, guess=True)

    assert campaign.cards() == campaign.cards(stored=True) == {"lagos": 1, "zanthia": 1}


def test_counts_in_several_piles_are_not_the_numbers_of_copies():
    campaign = pasted("City,Cards,Pile\nLagos,1,deck\nLagos,2,stored")

    assert (campaign.cards(), campaign.cards(stored=True)) == ({"lagos": 1}, {"lagos": 2})


def test_an_event_among_the_city_cards_is_no_city():
    campaign = pasted("Lagos 2\nCity cards\nLagos 4\nAirlift 1")

    assert (campaign.cards(), campaign.cards("city")) == ({"lagos": 2}, {"lagos": 4})
    assert [(row.id, row.kind) for row in campaign.reading.rows if row.lines][1] == (
        "airlift",
        "event",
    )
    assert new_cities(campaign) == []


def test_a_player_deck_is_not_taken_for_the_infection_deck():
    sheet = "Epidemic,5\nProduce Supplies x2,3\nLagos,4\nLima,1\nNight Train,2\nOld Radio,0"
    assert [likely for _, _, likely in Campaign().asks(sheet)] == [
        "city_cards",
        "unrationed",
        "leave-out",
    ]

    campaign = pasted(sheet, guess=True)

    assert campaign.cards("city") == {"lagos": 4, "lima": 1}
    assert campaign.cards() == Campaign().cards()
    assert [card.event for card in campaign.state.cards.values()].count("night-train") == 2


def test_a_card_that_names_no_city_is_offered_and_a_later_list_corrects_its_count():
    sheet = "Lagos 3\nRaiders arrive 4"
    assert Campaign().asks(sheet) == [("which-name", 2, "cityless")]

    campaign = pasted(sheet, guess=True)
    assert (campaign.cards("herald"), new_cities(campaign)) == ({None: 4}, [])
    assert campaign.paste("Raiders arrive 6").cards("herald") == {None: 6}
    assert campaign.paste("Raiders arrive 5").cards("herald") == {None: 5}


def test_a_later_list_can_correct_a_colour_that_was_guessed():
    campaign, sheet = pasted("Recife 2"), "City,Colour\nRecife,red"

    assert campaign.paste(sheet).state.places["recife"].colour == "yellow"
    assert campaign.paste(sheet, {"differs": "list"}).state.places["recife"].colour == "red"


@pytest.mark.parametrize(
    ("answers", "rule"),
    [({"“City”": "ignore"}, "no-name-column"), ({"“Pop”": "infection_cards"}, "same-columns")],
)
def test_answers_that_cannot_be_followed_are_refused_with_the_questions(answers, rule):
    with pytest.raises(Exception, match=rule) as refused:
        pasted("City,Cards,Pop\nLagos,2,3", answers)

    assert len(refused.value.questions) == 3


@pytest.mark.parametrize(
    "sheet", ['{"Lagos": {"cards": 2}}', '[["Lagos", 2]]', '{"city": "Lagos"}\n{"city": "Oz"}']
)
def test_json_that_is_no_list_of_cards_is_refused(sheet):
    assert Campaign().refusal(sheet)[0] == "sheet.json"
