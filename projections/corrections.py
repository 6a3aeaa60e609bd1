"""The `corrections` view: what a table usually enters by hand, listed as moves are."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from domain.core.game import AnyGame
from domain.core.shorthand import spelled_out
from domain.core.values import Command
from projections.params import CorrectionParam


class Correction(msgspec.Struct, frozen=True, kw_only=True):
    """A command that is accepted exactly as listed. `params` say how else it may be filled in.

    Those of one `group` share a form, titled `group_label`. If there is a `question`, the form
    asks it first, and each one's `label` is an answer. `subjects` are the ids that it is about.

    One that is `not_listed` is for a card that came although it could not. Send the command and
    `then`, which reports the card, as one batch. A `spoiler` hints at a real box's later months.
    """

    id: str
    label: str
    group: str
    group_label: str
    command: Command
    params: list[CorrectionParam] = []
    question: str | None = None
    subjects: list[str] = []
    help: str | None = None
    then: Command | None = None
    not_listed: bool = False
    spoiler: bool = False
    changes_nothing: bool = False
    """Whether the listed command only restates what the ledger has."""


class Corrections(msgspec.Struct, frozen=True):
    """The usual corrections. Any other is an `apply` command with effects of your choice."""

    items: list[Correction]


def listed_corrections(
    game: AnyGame, state: Any, offered: Iterable[Correction]
) -> list[Correction]:
    """The corrections that the rules accept."""

    def is_accepted(command: Command) -> bool:
        return game.rules.check(state, spelled_out(game, state, command, lambda name: None)) is None

    accepted = (one for one in offered if is_accepted(one.command))
    return [replace(one, command=_with_defaults(one.command)) for one in accepted]


def _with_defaults(value: Any) -> Any:
    """Content is encoded without its defaults, but a form has to show them."""
    if isinstance(value, tuple):
        return list(map(_with_defaults, value))
    if not isinstance(value, msgspec.Struct):
        return value
    config = value.__struct_config__
    fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
    tag = {config.tag_field: config.tag} if config.tag else {}
    return tag | {name: _with_defaults(held) for name, held in fields}
