"""What the agenda still holds for the two decks."""

import msgspec

from domain.pandemic import steps
from domain.pandemic.state import State
from projections.pandemic.odds.arithmetic import Stage

AN_EPIDEMIC: tuple[Stage, ...] = ("increase", "strike", "intensify")
_STAGES: dict[type, tuple[Stage, ...]] = {
    steps.Increase: AN_EPIDEMIC,
    steps.Strike: ("strike",),
    steps.Intensify: ("intensify",),
}


class Owed(msgspec.Struct):
    """What the agenda holds for the two decks."""

    stages: tuple[Stage, ...] = ()
    infect: steps.Infect | None = None
    drained: int = 0
    drawn: tuple[str, ...] = ()


def owed_in(state: State) -> Owed:
    owed = Owed()
    for step in state.agenda:
        if isinstance(step, steps.Draw):
            owed.drawn = step.drawn
            break
        if isinstance(step, steps.Act):
            break
        if isinstance(step, steps.Drain):
            owed.drained += step.left
        elif owed.infect is None and isinstance(step, steps.Infect):
            owed.infect = step
        elif owed.infect is None:
            owed.stages += _STAGES.get(type(step), ())
    return owed
