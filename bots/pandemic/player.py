"""Which question the bot is being asked, and who answers it."""

from collections.abc import Iterable

from bots.pandemic import upkeep
from bots.pandemic.outlook import first_allowed
from bots.pandemic.turn import act
from domain.core.values import Command
from domain.pandemic import commands as do
from domain.pandemic import steps
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.rules.book import rules
from domain.pandemic.rules.setup import FEWEST_PLAYERS
from domain.pandemic.state import State


def choose(state: State) -> Command:
    """The answer to the choice that waits. It plays one prologue, and then the campaign."""
    if isinstance(state.agenda[0], steps.Act):
        return act(state)
    return first_allowed(state, preferences(state)) or next(rules.moves(state)).command


def only_the_table_knows(state: State) -> bool:
    """In a game that is not recorded action by action, the board and the result are the table's."""
    return isinstance(state.agenda[0], steps.Reckon) or (
        state.in_play and state.detail != "actions"
    )


def preferences(state: State) -> Iterable[Command]:
    """The answers to any choice but an action, best first. The rules may refuse some."""
    match step := state.agenda[0]:
        case steps.NextGame():
            first = state.month == PROLOGUE and not state.prologues
            return [do.StartGame(len(state.players) or FEWEST_PLAYERS, prologue=first)]
        case steps.Stock():
            return [upkeep.stocking(state)]
        case steps.Ration():
            return [do.RationEvents(tuple(upkeep.rationed_events(state)[: state.rationing]))]
        case steps.Seat():
            return upkeep.characters(state)
        case steps.HandLimit() | steps.Toll():
            return upkeep.discards(state)
        case steps.PickScar():
            return upkeep.scars(state)
        case steps.Spend():
            return upkeep.purchases(state)
        case steps.TeamChoice():
            # It cannot weigh a story, so different campaigns get different answers.
            options = step.choice.options
            return [do.PickOption(options[len(state.player_deck) % len(options)].id)]
        case steps.Reckon():
            # With no board there is nothing that it could have won on.
            return [do.RecordResult(state.verdict.result if state.verdict else "lost")]
    return ()
