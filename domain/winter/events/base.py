"""What every event of this game is."""

from domain.core.values import Event
from domain.winter.state import State


class WinterEvent(Event[State], frozen=True):
    pass


class Remark(WinterEvent, frozen=True):
    """A fact that explains the events around it and changes nothing by itself."""

    def evolve(self, state: State) -> State:
        return state
