"""Whatever is pasted, it is refused in words or comes to a command that is accepted."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.core.words import Refused
from tests.sheets.pasting import Campaign

HEADERS = {
    "pandemic": ["City,Cards", "City cards", ",Stored,Pop", "Name;Colour;Port", "City Cards Pop"],
    "winter": ["Survivor,Attack", "Item,Type,Deck,Copies,Equip", "Crisis,Needs,Text", "Kind Name"],
}
WORDS = {
    "pandemic": [
        "Lagos",
        "Londn",
        "Lima",
        "東京",
        "North Haven",
        "here",
        "Oz",
        "blue",
        "Total",
        "Airlift",
        "stored",
        "Oz falls",
        "(worn)",
        "//",
    ],
    "winter": ["Ana", "Survivor 1", "Jamie Gilmour", "food", "survivor", "item", "School", "yes"],
}
MARKS = ["", "0", "1", "2", "3", "2x", "-1", "1.5", "٣", "²", '"', "(", "#", "-", "{ $x }", "İ"]


def sheets(game):
    cells = st.sampled_from(WORDS[game]) | st.sampled_from(MARKS) | st.text(max_size=4)
    rows = st.builds(str.join, st.sampled_from(",,,; \t|"), st.lists(cells, max_size=5))
    headers = st.sampled_from(HEADERS[game])
    lines = st.builds(lambda first, rest: [first, *rest], headers | rows, st.lists(rows | headers))
    return lines.map("\n".join).map(str.encode) | st.binary(max_size=40)


@pytest.mark.parametrize("game", HEADERS)
@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(data=st.data())
def test_any_bytes_are_refused_in_words_or_accepted_as_read(game, data):
    campaign = Campaign(game)
    for sheet in data.draw(st.lists(sheets(game), min_size=1, max_size=2)):
        options = {
            one.id: [option.id for option in one.options] for one in campaign.questions(sheet)
        }
        some = {id: st.sampled_from(ids) for id, ids in options.items()}
        answers = data.draw(st.fixed_dictionaries({}, optional=some))
        try:
            reading = campaign.read(sheet, "pt", answers, guess=True)
        except Refused as refused:
            assert refused.message.key.startswith("sheet.")
            assert campaign.lens.translator("en")(refused.message)
            continue
        campaign.play(reading.command)
        campaign.game.validate(campaign.state)
        assert all(line.reading for line in reading.lines)
        if game == "pandemic":
            for row in (row for row in reading.rows if row.kind == "city"):
                assert campaign.cards().get(row.id, 0) == row.values["infection_cards"]
