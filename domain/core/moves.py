"""A move: a command that is accepted as it stands, and the ways in which it may be varied.

A parameter's `field` is a path into the command, such as `cubes` or `characters/0/name`.
"""

from typing import TypeAlias

import msgspec

from domain.core.values import Command


class Number(msgspec.Struct, frozen=True):
    field: str
    least: int
    most: int


class Pick(msgspec.Struct, frozen=True):
    """Between `least` and `most` of `options`, ids of one `kind`. With no `most`, just one."""

    field: str
    kind: str
    options: tuple[str, ...]
    least: int = 1
    most: int | None = None


class Distribute(msgspec.Struct, frozen=True):
    """`total` pieces over the ids in `room`, each up to its room. All of them, if `exact`."""

    field: str
    kind: str
    room: dict[str, int]
    total: int
    exact: bool = True


class Words(msgspec.Struct, frozen=True):
    """Something to type, such as a name."""

    field: str


Param: TypeAlias = Number | Pick | Distribute | Words


class Move(msgspec.Struct, frozen=True):
    command: Command
    params: tuple[Param, ...] = ()
