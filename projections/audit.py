"""Picking entries out of a timeline: by game, turn, actor, type or subject."""

from collections.abc import Iterator
from typing import Any

import msgspec

from domain.core.commands import SHARED_COMMANDS
from domain.core.entry import AnyEntry
from domain.core.frame import Passage
from domain.core.game import AnyGame
from domain.core.values import tag
from domain.core.words import Message, nearest_id, plain, say
from projections.lens import AnyLens

SERVER = "server"


def type_names(game: AnyGame) -> list[str]:
    """Of the game's commands and events, each with and without its prefix."""
    kinds: list[Any] = [*game.commands, *game.events, *SHARED_COMMANDS]
    return [name for whole in map(tag, kinds) for name in (whole.rpartition(".")[2], whole)]


class Filter(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Every field that is given must match."""

    game: str | None = None
    turn: int | None = None
    actor: str | None = None
    type: str | None = None
    subject: str | None = None
    seen: bool | None = None

    def mistyped(self, game: AnyGame) -> Message | None:
        """Why the `type` could never match, if it could not."""
        known = type_names(game)
        if self.type is None or self.type in known:
            return None
        close = nearest_id(self.type, known)
        return say("input.misspelt-type", nearest=close) if close else say("input.unknown-type")

    def admits(self, entry: AnyEntry) -> bool:
        """Everything but the subject, which takes the state to judge."""
        return (
            self.game in (None, entry.moment.game)
            and self.turn in (None, entry.moment.turn)
            and self.actor in (None, entry.actor or SERVER)
            and self.seen in (None, getattr(entry.command, "seen", "neither"))
            and (self.type is None or self.type in _types(entry))
        )

    def about(self, lens: AnyLens, passages: Iterator[Passage]) -> Iterator[Passage]:
        return (passage for passage in passages if self._is_about(lens, passage))

    def _is_about(self, lens: AnyLens, passage: Passage) -> bool:
        if self.subject is None:
            return True
        wanted, entry = (self.subject, plain(self.subject)), passage.entry
        states = (passage.before.state, passage.after.state)
        parts = ((state, part) for part in (entry.command, *entry.events) for state in states)
        return any(id in wanted for state, part in parts for id in lens.subjects(state, part))


def _types(entry: AnyEntry) -> Iterator[str]:
    for part in (entry.command, *entry.events):
        yield from (tag(part), tag(part).rpartition(".")[2])
