"""The mechanisms of a real box's later months. The defaults are the figures that tables report."""

from domain.core.values import Content
from domain.core.words import Text
from domain.pandemic.ids import Zone

HOSTILE = "hostile"
"""The id of the piece that these mechanisms place."""


class HostileFigures(Content, frozen=True):
    """Pieces that stand in cities. `overflow` and `at_game_end` change a city's population."""

    on: bool = True
    name: Text = Text("Hostile figures", "Figuras hostis")
    stock: int = 99
    limit: int = 3
    overflow: int = -1
    at_game_end: int = -1
    stacks_with_plague: bool = False
    exposes: bool = True
    exposes_on_leaving: bool = True


class Heralds(Content, frozen=True):
    """Infection cards that name no city. `zone` and `group` are as for `set_cards`."""

    on: bool = True
    count: int = 4
    starts_discarded: bool = True
    zone: Zone | None = None
    group: int | None = None


class SetupFigures(Content, frozen=True):
    """The last `amount` cards of setup place figures."""

    on: bool = True
    amount: int = 3


class DeckDrain(Content, frozen=True):
    """`amount` player cards are discarded after each infect step."""

    on: bool = True
    amount: int = 1


class Mechanisms(Content, frozen=True, tag="mechanisms"):
    """Switch mechanisms of the later months on or off. Any that is left out stays as it is.

    Switching one off destroys its cards, and takes its pieces off the map.
    """

    pieces: HostileFigures | None = None
    heralds: Heralds | None = None
    setup: SetupFigures | None = None
    store: bool | None = None
    drain: DeckDrain | None = None
