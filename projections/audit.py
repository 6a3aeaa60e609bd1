"""Picking entries out of a timeline: by game, turn, actor, type or subject."""

from collections.abc import Iterator, Sequence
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
    """The names of the game's commands and events, each with and without its prefix."""
    kinds: list[Any] = [*game.commands, *game.events, *SHARED_COMMANDS]
    return [name for whole in map(tag, kinds) for name in (whole.rpartition(".")[2], whole)]


class Filter(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An entry must match one of the values of every field that has any."""

    game: Sequence[str] = ()
    turn: Sequence[int] = ()
    actor: Sequence[str] = ()
    type: Sequence[str] = ()
    subject: Sequence[str] = ()
    seen: Sequence[bool] = ()

    def mistyped(self, game: AnyGame) -> Message | None:
        """Why one of the types could never match, or None if all are known."""
        known = type_names(game)
        unknown = next((typed for typed in self.type if typed not in known), None)
        if unknown is None:
            return None
        close = nearest_id(unknown, known)
        return say("input.misspelt-type", nearest=close) if close else say("input.unknown-type")

    def admits(self, entry: AnyEntry) -> bool:
        """Tests every field but `subject`, which needs the state and is left to `about`."""
        return (
            (not self.game or entry.moment.game in self.game)
            and (not self.turn or entry.moment.turn in self.turn)
            and (not self.actor or (entry.actor or SERVER) in self.actor)
            and (not self.seen or getattr(entry.command, "seen", None) in self.seen)
            and (not self.type or any(name in self.type for name in _types(entry)))
        )

    def about(self, lens: AnyLens, passages: Iterator[Passage]) -> Iterator[Passage]:
        """The passages that mention one of the subjects."""
        wanted = {*self.subject, *map(plain, self.subject)}
        return (one for one in passages if not wanted or wanted & _subjects(lens, one))


def _subjects(lens: AnyLens, passage: Passage) -> set[str]:
    parts = (passage.entry.command, *passage.entry.events)
    states = (passage.before.state, passage.after.state)
    return {id for part in parts for state in states for id in lens.subjects(state, part)}


def _types(entry: AnyEntry) -> Iterator[str]:
    for part in (entry.command, *entry.events):
        yield from (tag(part), tag(part).rpartition(".")[2])
