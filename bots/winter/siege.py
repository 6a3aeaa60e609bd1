"""How hard the zombies press on a place, and what that is likely to cost."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from domain.winter.overruns import absorbs
from domain.winter.state import Entrance

CROWDING = (8, 4, 2.2, 1.2, 0.6, 0.2)
"""What later rounds pay for an entrance that ends this one able to take 0, 1, 2... more zombies."""


class Siege(NamedTuple):
    """A place, with what the colony phase will bring to it."""

    entrances: tuple[Entrance, ...]
    spaces: int
    people: int
    due: int
    noise: int
    extra: int = 0
    """The zombies of a crisis that will not be averted."""

    def slack(self) -> list[int]:
        """How many more zombies each entrance could take after those that are sure to come."""
        return [
            absorbs(way, self.spaces) - self.coming(number)
            for number, way in enumerate(self.entrances, 1)
        ]

    def coming(self, entrance: int) -> int:
        """Each batch goes round the entrances from the first."""
        ways = len(self.entrances)
        return (self.due + ways - entrance) // ways + (self.extra + ways - entrance) // ways


class Toll(NamedTuple):
    deaths: float
    crowding: float


@lru_cache(maxsize=16_384)
def toll(siege: Siege, entrance: int = 1, eased: int = 0) -> Toll:
    """What is to be expected, if one entrance could take `eased` more zombies than it can."""
    deaths = crowding = 0.0
    slacks = siege.slack()
    slacks[entrance - 1] += eased
    for heard in range(siege.noise + 1 if siege.people else 0):
        chance = comb(siege.noise, heard) / 2**siege.noise
        left = [slacks[0] - heard, *slacks[1:]]
        deaths += chance * min(sum(-slack for slack in left if slack < 0), siege.people)
        for index, slack in enumerate(left):
            if slack < len(CROWDING):
                # An entrance to which nobody draws zombies only matters in a crisis.
                weight = 1 if index < siege.due else 0.15
                crowding += chance * weight * CROWDING[max(slack, 0)]
    return Toll(deaths, crowding)
