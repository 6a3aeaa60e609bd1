"""Which seat a decision belongs to."""

from domain.core.values import Command
from domain.pandemic import steps
from domain.pandemic.commands import Discard, LockDown, PlayEvent
from domain.pandemic.rules.hands import who_discards
from domain.pandemic.state import State

SEATS = ("p1", "p2", "p3", "p4")


def decider(state: State) -> str | None:
    match state.agenda[0] if state.agenda else None:
        case steps.Seat(player=player):
            return player
        case steps.HandLimit() | steps.Toll():
            return next(iter(who_discards(state)), None)
        case steps.PickScar(character=id) | steps.Scratch(character=id):
            return state.seat_of(id)
        case steps.Act() | steps.Draw() if state.detail == "actions":
            return state.active
    return None


def seat_of(state: State, command: Command) -> str | None:
    """A card is its holder's to play or discard, in anyone's turn."""
    match command:
        case PlayEvent(card=card) | Discard(card=card) | LockDown(pay=card):
            return state.holder(card)
    return decider(state)
