"""An owner's Winter cards, as a list."""

from collections import Counter

import pytest

from domain.winter.commands import BeginGame
from domain.winter.effects import Heal, Manual
from tests.sheets.pasting import Campaign

SHEET = """My box
Survivor,Influence,Attack,Search
Ana Reis,42,3+,2+

Item,Type,Deck,Copies
Bandage,medicine,Hospital,3
Map,survivor,School,1

Crisis,Needs
Fever,medicine / food
"""


def named(campaign, kind, name):
    return [card for card in campaign.state.cards.shelf(kind).values() if card.name.en == name]


def deck_sizes(campaign):
    return sum((Counter(item.decks) for item in campaign.state.cards.items.values()), Counter())


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET,
        SHEET.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "Sobreviventes\nNome;Influência;Ataque;Busca\nAna Reis;42;3;2\n"
        "Itens\nNome;Tipo;Baralho\n"
        + "Bandage;Remédio;hospital\n"
        * 3
        + "Map;Sobrevivente;Escola\n"
        "Crises\nNome;Tipo\nFever;remédio e comida",
        "Kind,Name,Influence,Attack,Search,Type,Deck,Copies,Needs\nsurvivor,Ana Reis,42,3,2\n"
        "item,Bandage,,,,medicine,hospital,3\nitem,Map,,,,survivor,school\n"
        'crisis,Fever,,,,,,,"medicine, food"',
    ],
)
def test_a_sheet_fills_in_blanks_and_the_decks_keep_their_size(sheet):
    campaign = Campaign("winter").paste(sheet)
    [ana], [fever] = named(campaign, "survivor", "Ana Reis"), named(campaign, "crisis", "Fever")
    bandages = named(campaign, "item", "Bandage")

    assert (ana.influence, ana.attack, ana.search, ana.blank) == (42, 3, 2, False)
    assert (fever.accepts, fever.failure) == (("medicine", "food"), (Manual(),))
    assert [(one.decks, one.options[0].effects) for one in bandages] == [
        ({"hospital": 1}, (Heal(),))
    ] * 3
    assert named(campaign, "item", "Map")[0].mode == "event"
    assert deck_sizes(campaign) == deck_sizes(Campaign("winter"))
    assert campaign.reading.totals == {"survivors": 1, "items": 4, "crises": 1}


@pytest.mark.parametrize("deck", ["School deck", "school", "Baralho da Escola"])
def test_a_deck_goes_by_its_locations_name(deck):
    campaign = Campaign("winter").paste(f"Item,Type,Deck,Copies\nSoup,food,{deck},3")

    assert [card.decks for card in named(campaign, "item", "Soup")] == [{"school": 1}] * 3


@pytest.mark.parametrize(
    "sheet",
    [
        "name,trade,clout,attack,search\nAna Reis,cook,42,3,2",
        "Ana Reis,42,3,2",
        "Survivors\nAna Reis,42,3,2",
        "Ana Reis 42 3+ 2+",
        "Wer,Einfluss,Angriff,Suche\nAna Reis,42,3,2",
        "Survivor,Influence,Attack,Search\nAna Reis,42,3,2\n// Rui Melo,9,1,1",
    ],
)
def test_what_is_in_doubt_about_a_survivor_is_asked_with_the_likely_answer(sheet):
    campaign = Campaign("winter")
    assert campaign.asks(sheet)

    [ana] = named(campaign.paste(sheet, guess=True), "survivor", "Ana Reis")

    assert (ana.influence, ana.attack, ana.search, ana.blank) == (42, 3, 2, False)
    assert campaign.reading.totals["survivors"] == 1


def test_an_items_deck_and_type_are_asked_for_where_they_are_missing_or_unknown():
    sheet = "Item,Type,Deck\nSoup,fod,Library\nTorch,tool,\nMap,book,Moon"
    campaign = Campaign("winter")
    assert campaign.asks(sheet)[:2] == [("bad-word", 2, "food"), ("which-deck", 3, "library")]

    campaign.paste(sheet, {"which deck": "hospital", "“Moon” mean": "school"}, guess=True)

    items = [named(campaign, "item", name)[0] for name in ("Soup", "Torch", "Map")]
    assert [(one.item_type, *one.decks) for one in items] == [
        ("food", "library"),
        ("tool", "hospital"),
        ("education", "school"),
    ]


def test_a_number_in_an_items_name_counts_copies_only_with_a_times_sign():
    campaign = Campaign("winter").paste("Item,Type,Deck\nSoup x3,food,School\nTin 2,food,School")

    assert [len(named(campaign, "item", name)) for name in ("Soup", "Tin 2")] == [3, 1]


def test_the_example_on_the_portuguese_screen_gives_every_figure():
    sheet = "Sobrevivente, Influência, Ataque, Exploração\nAna Reis, 42, 3, 2"

    assert Campaign("winter").paste(sheet).reading.rows[0].values["search"] == 2


def test_pasting_again_corrects_the_same_cards():
    campaign = Campaign("winter").paste(SHEET).paste(SHEET.replace("42", "24"))

    assert [card.influence for card in named(campaign, "survivor", "Ana Reis")] == [24]
    assert len(named(campaign, "item", "Bandage")) == 3


def test_a_card_with_only_a_name_stays_a_blank_and_keeps_that_name():
    campaign = Campaign("winter").paste("Survivors\nAna Reis").paste("Survivors\nRui Melo")

    assert [card.blank for card in named(campaign, "survivor", "Ana Reis")] == [True]
    assert "influence, attack and search" in campaign.notes("still-blank")[0]


def test_cards_beyond_the_blanks_are_added():
    campaign = Campaign("winter").paste("Item,Type,Deck,Copies\nTin,food,Library,22")

    assert deck_sizes(campaign)["library"] == len(named(campaign, "item", "Tin")) == 22
    assert "“Tin,food,Library,22”" in campaign.notes("added")[0]


def test_during_a_game_a_blank_that_has_come_up_is_never_given_a_name_by_guess():
    campaign = Campaign("winter")
    campaign.play(BeginGame("objective-01"))
    while not campaign.state.group:
        campaign.play(campaign.moves().items[0].command)
    names = [f"Neighbour {letter}" for letter in "ABCDEFGHIJKLMNOPQ"]

    assert campaign.refusal("\n".join(["Survivor", *names]))[0] == "sheet.blank-in-play"
    campaign.paste("\n".join(["Survivor", *names[:16]]))
    assert not {row.id for row in campaign.reading.rows} & set(campaign.state.group)


@pytest.mark.parametrize(
    ("sheet", "rule"),
    [
        ("Survivor,Attack", "no-cards"),
        ("Survivor,Attack\nAna Reis,3,2", "other-columns"),
        pytest.param(
            "Survivor,Text" + "".join(f"\nA{n},{'z' * 999}" for n in range(110)),
            "too-much",
            id="long",
        ),
        ("Name\nAna Reis", "which-kind"),
        ("Item,Type\nTin,food", "which-deck"),
        ("Item,Type,Deck\nTin,food,Moon", "bad-word"),
        ("Survivor,Attack\nAna,7", "bad-number"),
        ("Survivor,Attack\nAna,2\nana,3", "disagrees"),
    ],
)
def test_what_a_sheet_leaves_open_is_refused(sheet, rule):
    assert Campaign("winter").refusal(sheet)[0] == f"sheet.{rule}"
