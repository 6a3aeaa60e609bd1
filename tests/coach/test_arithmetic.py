"""Where a bot or the coach has arithmetic of its own, for speed, it agrees with the rules'."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from bots.pandemic.threat import shields
from bots.playout import until_drawn
from bots.winter.outlook import Outlook
from bots.winter.siege import Siege, toll
from coach.pandemic.exact import plague_to_expect
from coach.winter.perils import fatal_faces
from domain.core.frame import origin
from domain.pandemic.steps import Act
from domain.winter import commands as c
from domain.winter import reckoning
from domain.winter.events.colony import EntranceOverrun
from domain.winter.events.people import ExposureRolled
from domain.winter.game import WINTER
from domain.winter.ids import COLONY, EXPOSURE_DIE
from domain.winter.overruns import arrivals, overrun_chance
from domain.winter.state import Entrance
from domain.winter.steps import Turn
from projections.pandemic.lens import PANDEMIC_LENS
from projections.pandemic.odds.cities import cover_of
from tests.coach.test_order import choices
from tests.winter.table import applying, fx, turn


def zombies_until_overrun(state, place):
    """How many the rules let an entrance take, if its barricades go before its traps."""
    for taken in range(99):
        one_more = applying(fx("zombies", place=place, entrance=1, breaks="barricade"))
        decision = until_drawn(WINTER, state, one_more)
        if any(isinstance(event, EntranceOverrun) for event in decision.events):
            return taken
        state = decision.state


def test_winters_bot_knows_how_many_zombies_any_entrance_takes():
    state, taken = turn().state, {}
    spaces = state.cards.places["school"].entrance_spaces
    for way in (Entrance(*counts) for counts in product(range(spaces + 1), repeat=3)):
        if way.filled <= spaces:
            taken[way] = zombies_until_overrun(state.with_entrance("school", 1, way), "school")

            assert Siege((way,), spaces, people=0, due=0, noise=0).slack() == [taken[way]]
    # The two free spaces, then a trap and the three spaces, then the other trap and all four.
    assert (spaces, taken[Entrance(traps=2)]) == (4, 2 + (1 + 3) + (1 + 4))


def test_winters_bot_reckons_as_the_rules_do_wherever_a_survivor_might_stand():
    turns = [state for state in choices("winter") if isinstance(state.agenda[0], Turn)]
    for state in turns[::12]:
        outlook = Outlook(state)
        for survivor, place in product(state.group, state.sites):
            moved = state.with_member(survivor, place=place)
            siege = outlook.siege_with(place, moved.at(place))
            siege = siege._replace(extra=0)
            coming = [siege.coming(number) for number in moved.entrances(place)]

            assert outlook.mouths(moved.at(COLONY)) == reckoning.food_due(moved)
            assert (coming, siege.noise) == arrivals(moved, place)
            if siege.people == 1:
                assert toll(siege).deaths == pytest.approx(overrun_chance(moved, place))
            for figure in ("attack", "search"):
                needs = reckoning.threshold(moved, figure, survivor)
                assert outlook.threshold(figure, survivor, place) == needs
            for figure in ("safe-kills", "safe-moves", "frostproof", "cards-seen", "cards-kept"):
                own = reckoning.own_modifier(moved, figure, survivor)
                assert outlook.modifier(figure, place, [survivor]) == own


@pytest.mark.parametrize(("wounds", "bitten"), [*product((0, 1, 2), (False, True))])
def test_the_faces_that_a_review_counts_as_fatal_are_those_that_kill(wounds, bitten):
    for face in set(EXPOSURE_DIE):
        table = turn().stand("school", "a", *["b"] * bitten)
        for _ in range(wounds):
            table.apply(fx("hurt", survivor="a"))
        if bitten:
            table.apply(fx("expose", survivor="b")).report("bite").play(c.FaceBite(roll=True))
        else:
            table.apply(fx("expose", survivor="a"))
        before = table.state

        roll = table.report(face).seen(ExposureRolled)[-1]

        assert roll.survivor == "a"
        assert (face in fatal_faces(before, roll)) == ("a" not in table.state.group)


def test_pandemics_plague_to_expect_starts_from_the_odds_that_players_are_shown():

    acting = [state for state in choices("pandemic") if isinstance(state.agenda[0], Act)]
    for state in acting[::40]:
        # With one card to an infect step, a city gets at most one plague cube.
        rates = (1,) * len(state.figures.infection_rates)
        state = replace(state, figures=replace(state.figures, infection_rates=rates))
        frame = replace(origin(PANDEMIC_LENS.game), state=state)
        cities = PANDEMIC_LENS.view("odds", frame, PANDEMIC_LENS.translator("en")).cities

        shown = sum(Fraction(city.overall.plague.fraction) for city in cities)

        assert plague_to_expect(state) == pytest.approx(float(shown))
        assert all(shields(state)[place] == cover_of(state, place)[1] for place in state.places)
