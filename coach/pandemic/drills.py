"""Openings changed for training, so that the judge learns the game and not one pack."""

from random import Random

from msgspec.structs import replace

from bots.playout import empty_box
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.content import Condition, Objective
from domain.pandemic.game import PANDEMIC
from domain.pandemic.pack import Pack
from domain.pandemic.rules.conditions import holds, measure
from domain.pandemic.rules.winning import objectives_in_play
from domain.pandemic.state import State


def bare_box() -> Pack:
    """A year in which nothing is unlocked, and the prologue's objective comes every month."""
    box: Pack = empty_box(PANDEMIC)
    monthly = (replace(one, id=f"{one.id}-monthly", prologue=False) for one in box.objectives)
    figures = replace(box.figures, owners_box=False)
    return replace(box, figures=figures, objectives=(*box.objectives, *monthly))


def varied(state: State, luck: Random) -> State:
    """Easier or harder, and often with objectives that are made up."""
    cubes = max(1 - state.stockpile, min(luck.randint(-6, 6), state.reserve))
    figures = replace(
        state.figures, incident_limit=state.figures.incident_limit + luck.randint(-1, 1)
    )
    objectives = objectives_in_play(state)
    if luck.random() < (0.9 if len(objectives) == 1 else 0.35):
        objectives = [one for one in objectives if luck.random() < 0.3]
        objectives += [_made_up(state, number, luck) for number in range(luck.randint(1, 4))]
    if luck.random() < 0.3:
        changed = luck.randrange(len(objectives))
        was = objectives[changed]
        objectives[changed] = replace(was, mandatory=not was.mandatory)
    triggers = {id: one for id, one in sorted(state.triggers.items()) if luck.random() < 0.7}
    return replace(
        state,
        stockpile=state.stockpile + cubes,
        reserve=state.reserve - cubes,
        figures=figures,
        objectives={one.id: one for one in objectives},
        triggers=triggers,
        rate_space=luck.choice((0, 0, 0, 1)),
    )


def _made_up(state: State, number: int, luck: Random) -> Objective:
    goal: list[Condition] = []
    while holds(state, goal):
        goal = luck.sample(_deeds(state, luck), luck.choice((1, 1, 2)))
        if luck.random() < 0.5:
            goal += luck.choice(_clocks(luck))
    return replace(
        objectives_in_play(state)[0],
        id=f"made-up-{number}",
        goal=tuple(goal),
        mandatory=number == 0 and luck.random() < 0.6,
        prologue=state.month == PROLOGUE,
        effects=(),
    )


def _deeds(state: State, luck: Random) -> list[Condition]:
    """A condition for each count that a team can raise."""
    between, cities = luck.randint, state.cities
    city, place = luck.choice(cities), luck.choice(state.chart.grid)
    colour = state.places[city].colour
    alike = sum(state.places[id].colour == colour for id in cities)

    def more(condition: Condition, most: int) -> Condition:
        return replace(condition, at_least=measure(state, condition) + between(1, most))

    return [
        more(Condition("centres"), 3),
        more(Condition("centres_built"), 2),
        more(Condition("centres", colour=colour), 1),
        Condition("centre_colours", at_least=between(2, 3)),
        Condition("centres", place=city),
        Condition("supplied_cities", at_least=between(len(cities) // 2, len(cities))),
        Condition("supplied_cities", colour=colour, at_least=between((alike + 1) // 2, alike)),
        Condition("supplies", place=place, at_least=between(3, 8)),
        Condition("supplies", colour=colour, at_least=between(alike, 3 * alike)),
        Condition("pawns", place=place, at_least=between(1, 2)),
    ]


def _clocks(luck: Random) -> list[list[Condition]]:
    """What makes a goal wait, hurry, or keep the plague down."""
    between = luck.randint
    late = Condition("turn", at_least=between(4, 12))
    stormy = Condition("epidemics", at_least=between(1, 3))
    return [
        [late],
        [stormy],
        [luck.choice((late, stormy)), Condition("incidents", at_most=between(1, 5))],
        [luck.choice((late, stormy)), Condition("plague", at_most=between(0, 4))],
        [Condition("turn", at_most=between(5, 14))],
        [Condition("epidemics", at_most=between(1, 3))],
    ]
