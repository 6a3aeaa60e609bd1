"""The usual kinds of objective, so that a table can say what a blank one asks in a few taps."""

from collections.abc import Callable, Iterator

from domain.core.words import Name, Text, say
from domain.pandemic.content import Condition, Measure, Objective
from domain.pandemic.rules.winning import objectives_in_play
from projections.corrections import Correction
from projections.pandemic.table.forms import Forms
from projections.params import CorrectionParam

GROUP = "objective-kind"
MOST = 20
_COUNTED: dict[Measure, int] = {
    "centres": 3,
    "centre_colours": 3,
    "recons": 1,
    "cities_joined": 2,
    "links_built": 2,
}
"""Each with the number that its form starts from."""
_IN_A_CITY: dict[str, Measure] = {"centre-in": "centres", "reach": "pawns"}


def objective_kinds(forms: Forms, in_both: Callable[[Name], Text]) -> Iterator[Correction]:
    """Each replaces an objective in play: by default, the first that the table still judges."""
    state = forms.state
    laid_out = [one for one in objectives_in_play(state) if one.id not in state.completed]
    if not (state.figures.owners_box and state.in_play and state.detail == "actions" and laid_out):
        return
    replaced = next((one for one in laid_out if not one.goal), laid_out[0])
    which = forms.pick(
        "0/id", "objective-replaced", "objective", (one.id for one in laid_out), required=False
    )

    def kind(id: str, goal: tuple[Condition, ...], *params: CorrectionParam) -> Correction:
        name = in_both(say(f"objective-kind.{id}"))
        objective = Objective(
            replaced.id, name, goal=goal, mandatory=replaced.mandatory, prologue=replaced.prologue
        )
        return forms.correction(
            GROUP,
            objective,
            id=f"{GROUP}/{id}",
            label=forms.translate(name),
            question=forms.words("objective-asks"),
            params=[*params, forms.flag("0/mandatory", "objective-mandatory"), which],
        )

    for measure, usual in _COUNTED.items():
        how_many = forms.number("0/goal/0/at_least", "objective-count", 1, MOST)
        yield kind(measure, (Condition(measure, at_least=usual),), how_many)
    for id, measure in _IN_A_CITY.items() if forms.cities else ():
        where = forms.pick("0/goal/0/place", "city", "place", forms.cities)
        yield kind(id, (Condition(measure, place=forms.cities[0]),), where)
    yield kind("other", ())
