"""What Pandemic says of its moves and its rules, in positions whose figures the rules fix."""

import pytest

from domain.core.words import verbatim
from domain.pandemic import commands as do
from domain.pandemic import effects as fx
from domain.pandemic.content import Action, Condition, EventCard, Objective, Piece, Rule
from projections.rules import rules_view
from tests.pandemic.table import BLUE, NAME, given, new_box


def move(game, kind, language="en", **fields):
    return next(
        one
        for one in game.moves(language).items
        if isinstance(one.command, kind)
        and all(getattr(one.command, name) == value for name, value in fields.items())
    )


def rules(game):
    view = rules_view(game.lens, game.state, game.lens.translator("en"))
    texts = {section.id: " ".join(section.paragraphs) for section in view.sections}
    return texts | {term.id: term.text for section in view.sections for term in section.terms}


def with_a_produce_card(boxes, **position):
    game = given(stockpile=5, **position)
    card = next(id for id, card in game.state.cards.items() if card.boxes == boxes)
    return game.deal("p1", card)


def test_sailing_names_the_card_that_it_spends():
    game = given(hand=["cairo"], supplies={"cairo": 2})

    assert move(game, do.Sail).help == "Costs 1 action and the Cairo card. 2 supplies are there."
    assert move(game, do.Sail, "pt").help.startswith("Custa 1 ação e a carta Cairo.")


def test_a_job_that_makes_a_move_free_shows_in_its_help():
    assert move(given(perks=["helmsman"]), do.Drive).help.startswith("Costs no action.")
    assert move(given(), do.Drive).help.startswith("Costs 1 action.")


def test_a_journey_into_plague_says_what_it_risks():
    assert "exposure" in move(given(hand=["cairo"], plague={"cairo": 1}), do.Sail).help


def test_raising_a_population_has_a_price_and_a_present_figure():
    game = new_box().record("lost")

    help = move(game, do.RaisePopulation, place="lagos").help

    assert help.startswith("Costs 1 of the team's 3 production units. From 3 to 4")
    assert move(game, do.FinishUpdates).warning.startswith("3 production units are unspent")


def test_an_event_carries_its_text_and_only_an_unrationed_one_warns():
    once = EventCard("once", NAME, verbatim("it rains"), False, effects=(fx.QuietNight(),))
    game = given(once, hand=["once", "one-quiet-night"])

    played = {one.help: one.warning for one in game.moves().items if one.group == "events"}

    assert played == {
        "The coming infect step does not happen. It costs no action.": None,
        "It rains. It costs no action.": (
            "Once played, Thing is destroyed for the rest of the campaign."
        ),
    }


@pytest.mark.parametrize(("boxes", "words"), [(1, "which destroys it"), (3, "2 more marks")])
def test_system_wide_production_warns_of_what_it_does_to_the_card(boxes, words):
    game = with_a_produce_card(boxes)

    assert words in move(game, do.Produce, system_wide=True).warning
    assert move(game, do.Produce, system_wide=False).warning is None


def test_ending_a_turn_warns_only_while_actions_are_left():
    game = given()
    assert move(game, do.EndActions).warning == "4 actions are still unspent."

    assert move(game.apply(fx.ShiftActions(-4)), do.EndActions).warning is None


def test_what_cannot_be_done_has_the_refusal_that_trying_it_would_get():
    game = given(at="london", hand=[*BLUE, "lagos"])

    build = game.moves().unavailable[0]

    assert (build.label, build.group) == ("Build a supply centre", "build")
    assert build.reason == "Building here takes 5 blue cards, and you hold 3."
    assert game.refused(do.Build(game.held(*BLUE))) == build.rule
    assert game.said["en"] == build.reason


def test_what_can_be_done_is_not_unavailable():
    game = given(at="london", hand=[*BLUE, "london", "new-york"])

    assert "Build a supply centre" not in [one.label for one in game.moves().unavailable]


def test_the_stakes_count_the_goal_and_turn_to_the_deck_as_it_runs_out():
    game = given(prologue=True, centres=["lagos"], incidents=2)
    stakes = game.moves().stakes
    assert stakes.goal.text == "To win: Build 3 supply centres (1 of 3)"
    assert stakes.danger.text == "You lose at 8 incidents (plague cubes): 2 so far"

    game.apply(fx.ForgetPiles(0))
    game.apply(
        *(fx.MoveCards(card=id, to="player_discard") for id in [*game.state.player_deck][5:])
    )

    assert game.moves().stakes.danger.text == "You lose when the deck runs out: 2 more draws"


def test_tips_come_as_they_apply_and_end_with_the_first_game():
    assert [tip.id for tip in given().moves().tips] == ["centres"]
    assert [tip.id for tip in given(incidents=1).moves().tips] == ["centres", "plague"]
    assert new_box().record("lost").finish().set_up().moves().tips == []


def test_the_rules_follow_the_campaigns_figures_and_gain_what_it_unlocks():
    game = given()
    assert "5 City cards" in rules(game)["centres"]
    assert "added-rules" not in rules(game)

    game.apply(fx.ShiftFigure("build_cards", to=4), Rule("sea_links", amount=2))

    assert "4 City cards" in rules(game)["centres"]
    assert "2 carried cubes" in rules(game)["sea_links"]


def test_content_with_no_text_is_explained_from_its_figures():
    game = given(
        Piece("rat", NAME, stock=4, exposes=True),
        Action("dig", NAME, cubes=2, at="city", per_turn=1),
        Objective("rats", NAME, goal=(Condition("pieces", at_most=1, piece="rat"),)),
    )

    assert "Starting a turn with one is an exposure." in rules(game)["rat"]
    assert "Costs 1 action and 2 carried cubes. Only at a city." in rules(game)["dig"]
    assert rules(game)["rats"] == "It asks for Thing: at most 1."
