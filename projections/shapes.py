"""What the views of every game are made of."""

from fractions import Fraction
from typing import Any

import msgspec

from domain.core.frame import Milestone


class View(msgspec.Struct, frozen=True, tag_field="game"):
    """A game's view, tagged with the game's id. Positions that look alike have equal views."""


class Named(msgspec.Struct, frozen=True):
    """A thing of the game, with its name in the reader's language."""

    id: str
    name: str


class Since(msgspec.Struct, frozen=True):
    """When and why something came about."""

    position: int
    game: str | None
    turn: int
    why: str


def since(milestone: Milestone[Any], why: str) -> Since:
    return Since(milestone.position, milestone.moment.game, milestone.moment.turn, why)


class Odds(msgspec.Struct, frozen=True):
    """An exact figure, as a fraction such as `2/7` and as a decimal."""

    fraction: str
    decimal: float


def odds(exact: Fraction | int) -> Odds:
    return Odds(str(exact), round(float(exact), 6))
