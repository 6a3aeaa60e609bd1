"""A Pandemic deck, as people write it."""

import csv
import io

import pytest

from domain.pandemic.commands import Apply, Join
from tests.sheets.pasting import Campaign, pasted

DECK = {"sao-paulo": 3, "new-york": 1, "recife": 2, "bogota": 2}
ROWS = [("São Paulo", 3), ("New York", 1), ("Recife", 2), ("Bogotá", 2)]


def listed(form, between="\n"):
    return between.join(form.format(name, count) for name, count in ROWS)


@pytest.mark.parametrize(
    "form",
    [
        *("{} {}", "{1} {0}", "{1}x {0}", "{1} X {0}", "{1}\u00d7 {0}", "{} x{}", "{} ({})"),
        *("{},{}", "{};{}", "{}\t{}", "{} | {}", "{}: {}", "{} - {}", "{}={}", "{1},{0}"),
        *('"{}","{}"', "{},{},,", ",{},{}", "{};{},0", "{}\t{}.0", "  {}\xa0{} ", "{}{}"),
        *("- {} {}", "• {}: {} cards", "7. {} {}"),
    ],
)
def test_a_count_stands_before_or_after_its_city(form):
    assert pasted(listed(form)).cards() == DECK


@pytest.mark.parametrize(
    "sheet",
    [
        *(
            listed("{} {}", between)
            for between in ("\r\n", "\r", "\n\n", "\n,,\n", ", ", "; ", " ")
        ),
        listed("{},{}", ","),
        listed("{} {}").upper(),
        listed("{} {}").lower(),
        "\n".join(name for name, count in ROWS for _ in range(count)),
        ", ".join(name for name, count in ROWS for _ in range(count)),
        "City\n" + "\n".join(name for name, count in ROWS for _ in range(count)),
        "#,City\n" + "\n".join(f"7,{name}" for name, count in ROWS for _ in range(count)),
        "City,Port\n" + "\n".join(f"{name}," for name, count in ROWS for _ in range(count)),
        "\n".join(f"{name} {copy + 1}" for name, count in ROWS for copy in range(count)),
        *(
            f"{title}\n{listed('{} {}')}"
            for title in ("Our box", "Pandemic Legacy Season 2", "Tuesdays, 2025-03-04", "# 12")
        ),
        "Blue:\n" + listed("{} {}", "\nYellow\n") + "\nTotal 8",
        "sep=;\nCity;Cards\n" + listed("{};{}") + "\nTotal;8",
        "Our deck,\n\nCITY,INFECTION CARDS\n" + listed("{},{}"),
        "Quantidade\tCidade\n" + listed("{1}\t{0}"),
        "| City | Copies |\n|---|---|\n" + listed("| {} | {} |"),
        "City Infection cards Population\n" + listed("{}   {}   3"),
        ",Cards\n" + listed("{},{}"),
        "City,Cards,Remarks\n" + listed("{},{},checked"),
        "City,Cards,Notes\n" + listed('{},{},"torn,\nand ""taped"""'),
    ],
)
def test_a_list_reads_like_a_clean_one(sheet):
    campaign = pasted(sheet)

    assert campaign.cards() == DECK
    assert campaign.state.places["bogota"].name.en == "Bogotá"


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman", "cp850"],
)
def test_a_sheet_saved_in_each_ordinary_way_gives_the_same_deck(encoding, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("Cidade", "Cartas de infecção"), *ROWS])

    assert pasted(file.getvalue().encode(encoding)).cards() == DECK


@pytest.mark.parametrize(
    ("names", "encodings"),
    [
        ("Лондон Каир Москва", "cp1251 koi8-r cp866 mac-cyrillic iso8859-5"),
        ("Londres Cairo Belém Brasília", "cp1252 cp850 mac-roman"),
        ("Λονδίνο Κάιρο Αθήνα", "cp1253 cp737"),
        ("לונדון קהיר חיפה", "cp1255"),
        ("لندن القاهرة دمشق", "cp1256"),
        ("ลอนดอน ไคโร ปารีส", "cp874"),
        ("ロンドン カイロ 東京", "shift_jis"),
        ("伦敦 开罗 上海", "gb18030"),
        ("倫敦 開羅 上海", "big5"),
        ("런던 카이로 서울", "cp949"),
    ],
)
def test_a_short_list_in_a_code_page_reads_as_it_does_in_unicode(names, encodings):
    text = "".join(f"{name} {count}\r\n" for count, name in enumerate(names.split(), 1))
    cards = pasted(text.encode()).cards()

    assert (cards["london"], cards["cairo"]) == (1, 2)
    for encoding in encodings.split():
        assert pasted(text.encode(encoding)).cards() == cards, encoding


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Bogotá", "cp1252"), ("Bogotá", "cp850"), ("Łódź", "cp1250"), ("Şikago", "cp857")],
)
def test_too_few_letters_to_tell_the_code_page_give_the_right_city_or_a_question(name, encoding):
    text = f"Lagos 1\r\n{name} 3\r\n"
    data = text.encode(encoding)

    assert Campaign().asks(data) or pasted(data).cards() == pasted(text).cards()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Refúgio da Conceição", "cp1252"),
        ("Refúgio da Conceição", "cp850"),
        ("Refúgio da Conceição", "mac-roman"),
        ("Старая пристань", "cp1251"),
    ],
)
def test_a_name_that_no_map_has_keeps_its_letters(name, encoding):
    assert pasted(f"Lagos 2\n{name} 1".encode(encoding), guess=True).reading.rows[1].name == name


@pytest.mark.parametrize(
    "header",
    [
        "City,Infection cards,City cards,Stored,Population,Colour,Port,Owner",
        "Cidade,Cartas de infecção,Cartas de cidade,Guardadas,População,Cor,Porto,Owner",
    ],
)
def test_columns_give_every_figure_and_others_are_passed_over(header):
    campaign = pasted(
        f"{header}\nLagos,2,3,1,5,yellow,yes,Ana\nLima,1,2,2,0,Preta,sim,\nNorth Haven,,,,4,,,"
    )
    lima, places = campaign.state.places["lima"], campaign.state.places

    assert campaign.cards() == {"lagos": 2, "lima": 1}
    assert campaign.cards("city") == {"lagos": 3, "lima": 2}
    assert campaign.cards(stored=True) == {"lagos": 1, "lima": 2}
    assert (lima.population, lima.colour, lima.port) == (0, "black", True)
    assert (places["lagos"].population, places["haven-n"].population) == (5, 4)
    assert campaign.notes("column") == ["The column “Owner” was passed over."]
    assert campaign.reading.totals == {
        "cities": 10,
        "infection_cards": 3,
        "city_cards": 5,
        "stored_cards": 3,
    }


def test_a_heading_says_which_cards_the_lines_below_it_count():
    campaign = pasted("Infection cards\nLagos 2\nCity cards\nLagos 3\nStored\nLagos 1")

    assert campaign.cards() == {"lagos": 2}
    assert (campaign.cards("city"), campaign.cards(stored=True)) == ({"lagos": 3}, {"lagos": 1})


def test_each_line_says_how_it_was_read():
    campaign = pasted("Our deck\n\nTripoli 1\nTripoli 2\nTripoli 3\n2x Recife")

    assert [(line.number, line.reading, line.ids) for line in campaign.reading.lines[::4]] == [
        (1, "Passed over", []),
        (6, "Recife: 2 infection cards", ["recife"]),
    ]
    assert campaign.notes("numbered") == [
        "“Tripoli 1”, “Tripoli 2” and “Tripoli 3” were read as numbering the copies: Tripoli has 3."
    ]
    assert campaign.reading.rows[0].lines == [3, 4, 5]


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("Londn", "london"),
        ("Nueva York", "new-york"),
        ("Cario", "cairo"),
        ("Jacksnvile", "jacksonville"),
        ("Washington, DC", "washington"),
        ("New York City", "new-york"),
        ("Лондон", "london"),
        ("Recif", "recife"),
        ("Moscou", "moscow"),
    ],
)
def test_a_slip_or_another_name_is_noted_and_never_a_second_city(typed, id):
    campaign = pasted(f"{id} 2\n{typed} 1", guess=True)
    [note] = campaign.notes("misspelt") + campaign.notes("other-name")

    assert campaign.cards() == {id: 3}
    assert f"“{typed}”" in note


def test_a_city_with_no_number_among_those_with_one_is_noted():
    campaign = pasted("Lagos,3\nCairo\nLima\nLima")

    assert campaign.cards() == {"lagos": 3, "cairo": 1, "lima": 2}
    assert campaign.notes("uncounted") == ["“Cairo” has no number beside it, so it is one card."]


def test_a_real_city_is_not_taken_for_a_slip():
    assert pasted("Lima 1\nLyon 2\nLondrina 3").cards() == {"lima": 1, "lyon": 2, "londrina": 3}


def test_of_two_cities_with_one_name_the_larger_is_taken_unless_a_country_follows():
    campaign = pasted("Hyderabad 1\nValencia, Spain 2")

    assert "Hyderabad (India)" in campaign.notes("namesake")[0]
    assert [row.values["at"] for row in campaign.reading.rows[:2]] == [
        "17.38, 78.46",
        "39.47, -0.38",
    ]


def test_a_starting_city_that_is_not_listed_has_no_cards_left():
    campaign = pasted("Lagos 3")

    assert campaign.cards() == {"lagos": 3}
    assert "Cairo is not in the list, so it has no infection cards left." in campaign.notes(
        "unlisted"
    )
    assert campaign.cards("city")["cairo"] == 4
    assert campaign.reading.totals["city_cards"] is None


@pytest.mark.parametrize("name", ["Atlantis", "ゆめのくに", "Here", "<b>Nowhere</b>"])
def test_a_name_that_no_map_has_is_a_city_with_no_position(name):
    campaign = pasted(f"{name} 2\nLagos 1", {"no map has": "new-city"})
    row = campaign.reading.rows[0]

    assert (row.name, row.values["at"], campaign.cards()[row.id]) == (name, None, 2)
    assert name in campaign.notes("no-position")[0]


def test_a_listed_city_is_on_the_grid_and_its_guessed_figures_are_named():
    campaign = pasted("Recife 2\nBaghdad 1")
    recife, baghdad = campaign.reading.rows[:2]

    assert {"recife", "baghdad"} <= set(campaign.state.chart.grid)
    assert (recife.values["colour"], baghdad.values["colour"]) == ("yellow", "black")
    assert recife.guessed == ["city_cards", "population", "colour", "port"]
    assert all("“Recife” and “Baghdad”" in note for note in campaign.notes("defaults"))


def test_after_joining_a_sheet_changes_only_the_cities_that_it_lists():
    campaign = pasted("Lagos 3\nCairo 2\nLima 1")
    assert isinstance(campaign.reading.command, Join)

    campaign.paste("City,Cards,Stored,Population\nLagos,1,1,6\nLima,2\nParis,2,1")

    assert isinstance(campaign.reading.command, Apply)
    assert campaign.cards() == {"lagos": 1, "cairo": 2, "lima": 2, "paris": 2}
    assert campaign.cards(stored=True) == {"lagos": 1, "paris": 1}
    assert campaign.state.places["lagos"].population == 6
    assert "destroys 1 infection card" in campaign.notes("destroys")[0]


@pytest.mark.parametrize(
    ("sheet", "rule"),
    [
        ("Lagos 1\nCairo 2 3", "which-number"),
        ("Lagos 1\nCairo 2 Lima", "unpaired"),
        ("Lagos 1\nCairo, blue", "remark"),
        ("Cairo 2\nCairo 2", "twice"),
        ("Cairo 1\nCairo 3", "twice"),
        ("Lagos,Cairo\n3,2", "unpaired"),
        ("Lagos\n3\nCairo\n2", "unpaired"),
        ("Lagos 1\nCairo,2E+00", "bad-number"),
        ("Lagos 1\nCairo -1", "bad-number"),
        ("Lagos 1\nCairo 1.5", "bad-number"),
        ("Lagos 1\nCairo 300", "bad-number"),
        ("City,Population\nCairo,9", "bad-number"),
        ("City,Colour\nLima,green", "bad-word"),
        ("City,Cards\nCairo,2,3", "other-columns"),
        ('City,Cards,Notes\nCairo,2,"torn\nLagos,1,', "open-quote"),
        ("Lagos 1\nNorth Haven 2", "haven"),
        ("Lagos 1\n" + "z" * 101 + " 2", "bad-name"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_refused_with_its_line(sheet, rule):
    refused, sentence = Campaign().refusal(sheet)

    assert refused == f"sheet.{rule}"
    assert sentence.startswith(f"Line 2, “{sheet.splitlines()[1][:20]}")


@pytest.mark.parametrize(
    ("sheet", "rule"),
    [
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "workbook"),
        (b"%PDF-1.7\n", "not-text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not-text"),
        ("", "no-cities"),
        ("City,Cards\n", "no-cities"),
        ("1 Lagos\n2 Cairo\n3 Lima\n4 Paris\n5 Tokyo\n6 Osaka", "numbered-lines"),
        ("City,Population\nLima,1\nLima,2", "disagrees"),
        pytest.param(
            "".join(f"Lagos ({n} torn)\n" for n in range(501)), "too-many-questions", id="doubts"
        ),
        ("Lagos\n" * 31, "too-many-copies"),
        ("Lagos\n" * 1001, "too-long"),
    ],
)
def test_what_is_no_deck_is_refused(sheet, rule):
    assert Campaign().refusal(sheet)[0] == f"sheet.{rule}"
