"""What stays in view during a game, and the tips of the first."""

from collections.abc import Iterator

from domain.core.words import Message, Name, Text, say
from domain.pandemic.content import Objective
from domain.pandemic.rules.exposure import is_dangerous
from domain.pandemic.rules.turn import cards_left
from domain.pandemic.rules.winning import objectives_in_play, objectives_needed
from domain.pandemic.state import State
from domain.pandemic.steps import Act, HandLimit, Spend, Stock
from projections.pandemic.teaching.things import progress
from projections.teaching import Pointer

_LINE = 50


def stakes(state: State) -> tuple[Pointer, Pointer] | None:
    """Where less than every action is recorded, the ledger does not know how the game stands."""
    if not state.in_play or state.detail != "actions":
        return None
    return Pointer(_goal(state), "goal"), _danger(state)


def _goal(state: State) -> Message:
    unmet = [one for one in objectives_in_play(state) if one.id not in state.completed]
    if not unmet:
        return say("stake.no-objective")
    musts = len([one for one in unmet if one.mandatory])
    left = max(objectives_needed(state) - len(state.completed), musts, 1)
    named = _task(state, unmet[0])
    if musts or left >= len(unmet):
        return say("stake.objectives", first=named, more=left - 1)
    return say("stake.any-objectives", first=named, left=left)


def _task(state: State, objective: Objective) -> Name:
    """A name may belong to the story, so its text is better wherever that fits on a line.

    A name with a figure in it, such as "Build 3 supply centres", says what to do by itself.
    """
    text = objective.text
    if text is None or len(text.en) > _LINE:
        has_a_figure = any(map(str.isdigit, objective.name.en))
        return progress(state, objective, objective.name, says_what=has_a_figure)
    short = Text(text.en.removesuffix("."), text.pt.removesuffix("."))
    return progress(state, objective, short, says_what=True)


def _danger(state: State) -> Pointer:
    """The deck is the nearer once it has fewer turns in it than there are incidents to spare."""
    limit, drawn = state.figures.incident_limit, state.figures.cards_drawn
    if state.turn and drawn and (turns := cards_left(state) // drawn) < limit - state.incidents:
        return Pointer(say("stake.player-deck", turns=turns), "losing")
    return Pointer(say("stake.incidents", now=state.incidents, limit=limit), "losing")


def tips(state: State) -> Iterator[Pointer]:
    step, figures = next(iter(state.agenda), None), state.figures
    if isinstance(step, Spend) and len(state.calendar) == 1:
        yield Pointer(say("tip.updates"), "game-end")
    if state.calendar or not state.in_play or state.detail != "actions":
        return
    if isinstance(step, Stock):
        yield Pointer(say("tip.stock"), "supplies")
    if isinstance(step, HandLimit):
        yield Pointer(say("tip.hand-limit", cards=figures.build_cards), "hand")
    if not isinstance(step, Act):
        return
    yield Pointer(say("tip.centres", cards=figures.build_cards), "centres")
    if state.turn > 1:
        yield Pointer(say("tip.supplies"), "supplies")
    if state.incidents:
        yield Pointer(say("tip.plague", limit=figures.incident_limit), "incidents")
    if state.tallies.get("epidemics"):
        yield Pointer(say("tip.epidemic"), "epidemics")
    if is_dangerous(state, state.here):
        yield Pointer(say("tip.exposure"), "exposure")
