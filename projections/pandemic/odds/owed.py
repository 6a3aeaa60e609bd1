"""What the agenda still holds for the two decks."""

import msgspec

from domain.pandemic import steps
from domain.pandemic.ids import EPIDEMIC
from domain.pandemic.state import State
from projections.pandemic.odds.future import AN_EPIDEMIC, INFECT, INTENSIFY, STRIKE, Script, Step

_STAGES: dict[type, Script] = {
    steps.Increase: AN_EPIDEMIC,
    steps.Strike: (STRIKE,),
    steps.Intensify: (INTENSIFY,),
}


class Owed(msgspec.Struct):
    """What the agenda holds for the two decks."""

    stages: Script = ()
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


def setup_script(state: State, left: int) -> Script:
    """The last so many cards of setup."""
    pieces = state.rules.get("setup_pieces")
    missing = min(left, pieces.amount) if pieces else 0
    return Step("infect", left - missing), Step("miss", missing)


def infect_script(state: State, owed: Owed, epidemics: int) -> Script:
    """Up to the end of the coming infect step, if so many more Epidemics come before it."""
    left = owed.infect.left if owed.infect else None
    quiet = left is None and state.quiet_nights
    return (*owed.stages, *AN_EPIDEMIC * epidemics, Step("infect", 0 if quiet else left))


def turns_script(state: State, owed: Owed, turns: int) -> Script:
    """Up to the end of so many infect steps, of which the first may be under way."""
    quiet, drain = state.quiet_nights if state.in_play else 0, state.rules.get("deck_drain")
    script, drained, drawn = owed.stages, owed.drained, owed.drawn
    if owed.infect:
        script, turns = infect_script(state, owed, 0), turns - 1
        if owed.infect.left is None:
            quiet -= 1
    for turn in range(turns):
        draw = Step("draw", state.figures.cards_drawn - len(drawn), drawn.count(EPIDEMIC))
        script += (Step("drain", drained), draw, Step("infect", 0) if turn < quiet else INFECT)
        drained, drawn = drain.amount if drain else 0, ()
    return script
