"""What a hint says that each purchase is worth."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bots.pandemic import choose
from bots.playout import Playout, until_drawn
from coach.hint import hint
from coach.pandemic import COACH
from coach.pandemic.purchase_fit import Played, fit, play_year
from coach.pandemic.purchases import WORTHS_FILE, score_so_far
from coach.strong_bot import StrongBot
from domain.core.pack_files import shipped_pack
from domain.core.values import canonical
from domain.pandemic import commands as do
from domain.pandemic.game import PANDEMIC
from domain.pandemic.state import State
from domain.pandemic.steps import Spend
from tests.pandemic.table import new_box


@pytest.fixture(scope="module")
def updates():
    """The start of the purchases after each game of a year, in which nothing was bought."""
    table, found = Playout.real(PANDEMIC, shipped_pack(PANDEMIC, "poste-restante"), "shop"), {}

    def beginner(state):
        if not isinstance(state.agenda[0], Spend):
            return choose(state)
        found.setdefault(state.game, state)
        return do.FinishUpdates()

    while table.state.agenda:
        table.finish(beginner)
    return list(found.values())


def followed(state):
    """The purchases made by taking the first item each time, and the state before finishing."""
    bought = []
    while (command := COACH.purchases(state)[0].command) != do.FinishUpdates():
        bought.append(command)
        state = until_drawn(PANDEMIC, state, command).state
    return bought, state


def points_of(state, ability):
    offers = (one for one in COACH.purchases(state) if isinstance(one.command, do.BuyAbility))
    return next(one.points for one in offers if one.command.ability == ability)


def test_every_item_can_be_bought_at_its_price_and_has_a_reason_in_both_languages(updates):
    for state in updates[::4]:
        english, portuguese = (hint(COACH, state, language).items for language in ("en", "pt"))

        assert len(english) > 4
        assert all(one.why != other.why for one, other in zip(english, portuguese, strict=True))
        for item in english:
            after = until_drawn(PANDEMIC, state, item.command).state
            assert item.command == do.FinishUpdates() or state.units - after.units == item.units


def test_after_december_every_unit_goes_on_what_scores_and_the_points_are_exact(updates):
    state = replace(updates[-1], units=7)
    forsaken = min(3, sum(map(state.is_forsaken, state.cities)))

    given, (_, spent) = hint(COACH, state, "en"), followed(state)

    assert given.chance is None and "No game is left" in given.reason
    for item in given.items:
        after = until_drawn(PANDEMIC, state, item.command).state
        assert item.points == score_so_far(after) - score_so_far(state)
    # Restoring a city takes 2 units, and gives 1 population and the 5 points that it would cost.
    assert spent.units == 0 < forsaken
    assert score_so_far(spent) - score_so_far(state) == 6 * forsaken + 7 - 2 * forsaken


def test_an_ability_is_worth_more_the_more_games_it_will_serve_in(updates):
    early, middling, late = (
        points_of(replace(state, units=9), "helmsman")
        for state in (updates[0], updates[8], updates[-1])
    )

    assert early > middling > late == 0


def test_the_values_name_no_card(updates):
    stored = canonical(updates[2]).replace(b"helmsman", b"pilot")

    renamed = msgspec.json.decode(stored, type=State)

    assert points_of(renamed, "pilot") == points_of(updates[2], "helmsman")
    assert not [
        id for id in updates[-1].perks if f'"{id}"' in WORTHS_FILE.read_text() and id != "lockdown"
    ]


def test_a_real_box_that_records_only_results_is_told_what_to_buy():
    game = new_box().pick().do(do.StartGame(2, detail="result")).do(do.RecordResult("won"))

    given = hint(COACH, game.state, "en")

    assert given.chance is None and given.items[0].points > 10
    assert "over the 11 months that are left" in given.items[0].why


def test_the_strong_bot_buys_what_the_hint_puts_first(updates):
    bot = StrongBot(COACH)

    assert bot(updates[1]) == hint(COACH, updates[1], "en").items[0].command


def test_the_fit_finds_a_planted_worth_and_is_not_fooled_by_what_only_goes_with_luck():
    luck = Random(1)

    def year():
        rich, tool = luck.random() < 0.5, luck.random() < 0.5
        held = {"tool": tool, "ornament": luck.random() < (0.8 if rich else 0.2)}
        gains = (round(40 + 3 * tool + 10 * rich + luck.gauss(0, 6)) for _ in range(12))
        return [
            Played(month, False, held, {"rich": rich}, gain) for month, gain in enumerate(gains, 1)
        ]

    worths = fit([year() for _ in range(1500)])

    assert worths["tool"] == pytest.approx([3 * months for months in range(13)], abs=3)
    assert worths["ornament"] == pytest.approx([0] * 13, abs=3)


def test_a_training_year_has_only_holdings_that_the_shipped_file_knows():
    games, known = play_year(0), msgspec.json.decode(WORTHS_FILE.read_bytes())

    assert {game.month for game in games} == set(range(1, 13))
    assert {name for game in games for name in game.holdings} <= known.keys()
