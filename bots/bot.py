"""What a bot is."""

from collections.abc import Callable
from typing import Any, Protocol

from domain.core.values import Command
from projections.lens import ViewName
from projections.moves import Moves


class Bot(Protocol):
    def choose(self, moves: Moves, look: Callable[[ViewName], Any]) -> Command:
        """A listed command, perhaps with its parameters changed. `look` gives any view."""
