"""The numbers of the rules. The pack gives them all."""

from typing import Literal, TypeAlias

from domain.core.values import Value

FigureName: TypeAlias = Literal[
    "actions",
    "hand_limit",
    "build_cards",
    "centres",
    "cubes",
    "stockpile_bonus",
    "epidemics",
    "extra_epidemics",
    "extra_objectives",
    "extra_units",
    "setup_infections",
    "incident_limit",
]


class Scoring(Value, frozen=True):
    """The points of the final score, and the totals at which each band of endings starts."""

    early_win: int = 0
    late_win: int = 0
    final_objective: int = 0
    discovery: int = 0
    most_discoveries: int = 0
    forsaken_city: int = 0
    bands: tuple[int, ...] = ()


class Figures(Value, frozen=True):
    """The rules' numbers. Lists by month start with the prologue; `*_steps` are thresholds."""

    actions: int = 0
    cards_drawn: int = 0
    hand_limit: int = 0
    opening_hands: tuple[int, ...] = ()
    build_cards: int = 0
    centres: int = 0
    cubes: int = 0
    stockpiles: tuple[int, ...] = ()
    stockpile_bonus: int = 0
    objectives_needed: tuple[int, ...] = ()
    extra_objectives: int = 0
    epidemics: int = 0
    extra_epidemics: int = 0
    epidemic_steps: tuple[int, ...] = ()
    setup_infections: int = 0
    infection_rates: tuple[int, ...] = ()
    incident_limit: int = 0
    plague_limit: int = 0
    most_population: int = 0
    units: int = 0
    unit_steps: tuple[int, ...] = ()
    units_for_a_win: int = 0
    extra_units: int = 0
    raise_cost: int = 0
    restore_cost: int = 0
    rationing: int = 0
    rationing_step: int = 0
    most_rationing: int = 0
    slots: int = 0
    exposure_boxes: int = 0
    most_characters: int = 0
    scoring: Scoring = Scoring()
    gentle_prologue: bool = False
    owners_box: bool = False
