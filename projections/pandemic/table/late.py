"""The rules that a real box brings in its later months."""

from collections.abc import Iterator
from typing import Any

from domain.core.frame import Frame
from domain.pandemic.content import Rule
from domain.pandemic.events.world import RuleSwitched
from domain.pandemic.mechanisms import HOSTILE, Mechanisms
from domain.pandemic.rules.deck_effects import copies_of
from domain.pandemic.rules.mechanisms import in_force
from domain.pandemic.state import State
from projections.corrections import Correction
from projections.pandemic.table.forms import MOST_COPIES, Forms, path
from projections.params import CorrectionParam, When


def mechanisms(forms: Forms) -> Correction:
    def on(mechanism: str) -> list[When]:
        return [When(path(f"0/{mechanism}/on"), among=[True])]

    figures, cards, needs = on("pieces"), on("heralds"), path("0/pieces/on")
    held = copies_of(forms.state, "herald", piece=HOSTILE)
    count = path("0/heralds/count")
    params: list[CorrectionParam] = [
        forms.flag("0/pieces/on", "figures"),
        forms.text("0/pieces/name", "figures-name", when=figures),
        forms.number("0/pieces/limit", "figures-limit", 1, 9, when=figures),
        forms.number("0/pieces/overflow", "figures-overflow", -9, 0, when=figures),
        forms.number("0/pieces/at_game_end", "figures-at-end", -9, 0, when=figures),
        forms.number("0/pieces/stock", "figures-stock", 1, 99, when=figures),
        forms.flag("0/pieces/stacks_with_plague", "figures-stack", when=figures),
        forms.flag("0/pieces/exposes", "figures-expose", when=figures),
        forms.flag("0/pieces/exposes_on_leaving", "figures-expose-leaving", when=figures),
        forms.flag("0/heralds/on", "heralds", needs=needs),
        forms.number("0/heralds/count", "heralds-count", 0, MOST_COPIES, when=cards),
        forms.flag("0/heralds/starts_discarded", "heralds-discarded", when=cards),
        *forms.where_added("0/heralds", "herald", [When(count, above=len(held))]),
        *forms.where_taken("0/heralds", "herald", held, [When(count, above=0, below=len(held))]),
        forms.flag("0/setup/on", "setup", needs=needs),
        forms.number("0/setup/amount", "setup-amount", 1, 9, when=on("setup")),
        forms.flag("0/store", "store-epidemics"),
        forms.flag("0/drain/on", "drain"),
        forms.number("0/drain/amount", "drain-amount", 1, 9, when=on("drain")),
    ]
    effect = Mechanisms(*in_force(forms.state))
    return forms.correction("late", effect, params=params, spoiler=True, changes_nothing=True)


def forsaken_rule(forms: Forms) -> Iterator[Correction]:
    """Whether a city at population 0 has its cards replaced, once there is such a city."""
    state = forms.state
    if state.figures.owners_box and (fallen := list(filter(state.is_forsaken, state.cities))):
        cities = [state.places[id].name for id in fallen]
        question = forms.words("forsaken", cities=cities, count=len(cities))
        for on, answer in ((True, "forsaken-yes"), (False, "forsaken-no")):
            details = {"id": answer, "label": forms.words(answer), "question": question}
            yield forms.correction("forsaken", Rule("forsaken_cities", on), **details)


def forsaken_rule_is_settled(frame: Frame[State, Any]) -> bool:
    events = (milestone.event for milestone in frame.milestones)
    switched = (event.rule.rule for event in events if isinstance(event, RuleSwitched))
    return "forsaken_cities" in switched
