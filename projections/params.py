"""The ways in which a listed move or correction may be filled in."""

from typing import Any, TypeAlias

import msgspec

from projections.shapes import Named


class When(msgspec.Struct, frozen=True, omit_defaults=True):
    """Holds while the command's `field` is `among` some values, `above` one or `below` one."""

    field: str
    among: list[str | bool] | None = None
    above: int | None = None
    below: int | None = None


class _Asking(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    help: str | None = None
    required: bool = False
    """The listed value is only an example, so the form starts empty."""
    spoiler: bool = False
    when: list[When] = []
    """Unless all of these hold, it is not asked, and the field stays as listed."""


class Param(_Asking, frozen=True, tag_field="type"):
    field: str
    label: str


class NumberParam(Param, frozen=True, tag="number"):
    """A whole number. `field` is its path in the command, such as `cubes`."""

    min: int
    max: int


class PickParam(Param, frozen=True, tag="pick"):
    """Some of the options: a list of their ids if `many`, else one id.

    `subjects` has what else an option stands for, such as a card's city, by the option's id.
    """

    options: list[Named]
    min: int
    max: int
    many: bool
    subjects: dict[str, list[str]] = {}


class Room(Named, frozen=True):
    """Somewhere to put pieces, and how many fit."""

    max: int


class DistributeParam(Param, frozen=True, tag="distribute"):
    """An object from option ids to amounts, which add up to `total`, or at most if not `exact`."""

    options: list[Room]
    total: int
    exact: bool


class TextParam(Param, frozen=True, tag="text"):
    """Words to type, such as a name, which should be none of those `taken`.

    In a correction they `also` go to other paths, each of which starts with `command` or `then`.
    """

    taken: list[str] = []
    also: list[str] = []


class Answer(msgspec.Struct, frozen=True, omit_defaults=True):
    """One answer of a choice, and the `value` that it gives the field."""

    value: Any
    name: str
    help: str | None = None
    spoiler: bool = False


class ChoiceParam(Param, frozen=True, tag="choice"):
    """One of some answers."""

    options: list[Answer]


class FlagParam(Param, frozen=True, tag="flag"):
    """True or false. It can be true only while the field that it `needs` is."""

    needs: str | None = None


class OrderParam(Param, frozen=True, tag="order"):
    """A list of `min` to `max` ids in an order that matters, each up to its own `max` times."""

    options: list[Room]
    min: int
    max: int


class PositionParam(Param, frozen=True, tag="position"):
    """A point on the map as `latitude, longitude`, or empty to have it found by its name."""


class SchemaParam(Param, frozen=True, tag="schema"):
    """These `fields` of the object at `field`, or all of them, filled in as its schema says."""

    fields: list[str] = []


AnyParam: TypeAlias = NumberParam | PickParam | DistributeParam | TextParam
CorrectionParam: TypeAlias = (
    NumberParam | TextParam | ChoiceParam | FlagParam | OrderParam | PositionParam | SchemaParam
)
