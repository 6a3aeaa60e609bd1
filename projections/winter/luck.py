"""How kind the exposure die was, beside all the ways in which it could have fallen."""

from collections import Counter
from fractions import Fraction
from math import comb

import msgspec

from domain.winter.ids import EXPOSURE_DIE

_BITE = Fraction(EXPOSURE_DIE.count("bite"), len(EXPOSURE_DIE))
_WOUND = 1 - _BITE - Fraction(EXPOSURE_DIE.count("blank"), len(EXPOSURE_DIE))


class ExposureLuck(msgspec.Struct, frozen=True):
    """The exposure die's `rolls`. `wounds` counts its frostbite too.

    `luckier_than` is the share of so many rolls that bring more bites, or as many bites and more
    wounds, with half of the ties.
    """

    rolls: int
    bites: int
    expected_bites: float
    wounds: int
    expected_wounds: float
    luckier_than: float


def exposure_luck(faces: Counter[str]) -> ExposureLuck | None:
    if not (rolls := faces.total()):
        return None
    bites, wounds = faces["bite"], rolls - faces["bite"] - faces["blank"]
    more_bites, as_many_bites = _more_and_as_many(rolls, _BITE, bites)
    more, as_many = _more_and_as_many(rolls - bites, _WOUND / (1 - _BITE), wounds)
    return ExposureLuck(
        rolls=rolls,
        bites=bites,
        expected_bites=round(float(rolls * _BITE), 6),
        wounds=wounds,
        expected_wounds=round(float(rolls * _WOUND), 6),
        luckier_than=round(float(more_bites + as_many_bites * (more + as_many / 2)), 6),
    )


def _more_and_as_many(rolls: int, chance: Fraction, count: int) -> tuple[Fraction, Fraction]:
    yes, faces = chance.as_integer_ratio()
    no = faces - yes
    as_many = ways = comb(rolls, count) * yes**count * no ** (rolls - count)
    more = 0
    for fewer in range(count, rolls):
        ways = ways * (rolls - fewer) * yes // ((fewer + 1) * no)
        more += ways
    return Fraction(more, faces**rolls), Fraction(as_many, faces**rolls)
