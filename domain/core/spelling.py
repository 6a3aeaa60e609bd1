"""Names where ids should be: a player may type "São Paulo" for `sao-paulo`."""

from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from domain.core import reports
from domain.core.game import AnyGame
from domain.core.refs import Mention, own_mentions, referred, respell
from domain.core.values import Command
from domain.core.words import Name, Refused, matching, refuse, unknown

T = TypeVar("T")


class Names(Protocol):
    def knows(self, state: Any, kind: str, id: str) -> bool: ...

    def things(self, state: Any, kind: str) -> list[tuple[str, Name]]: ...


def spelled(names: Names, state: Any, value: T) -> T:
    """The value with an id for each name that just one thing has."""

    def spell(kind: str, typed: str) -> str:
        if names.knows(state, kind, typed):
            return typed
        found = matching(typed, names.things(state, kind))
        return found[0] if len(found) == 1 else typed

    return respell(value, spell)


def with_ids(game: AnyGame, state: Any, command: Command) -> Command:
    """The command with ids for names. Only nested content may name what is not known yet."""
    if type(command) not in game.commands or _is_in_ids(game, state, command):
        return command
    command = spelled(game, state, command)
    for mention in own_mentions(command):
        if not mention.defines and not game.knows(state, mention.kind, mention.id):
            command = _with_copy(game, state, command, mention)
    return command


def _is_in_ids(game: AnyGame, state: Any, command: Command) -> bool:
    return all(mark.defines or game.knows(state, mark.kind, id) for mark, id in referred(command))


def _with_copy(game: AnyGame, state: Any, command: Command, mention: Mention) -> Command:
    """A name that several copies share is enough, if those that the command allows are alike."""
    things = game.things(state, mention.kind)
    if not (copies := matching(mention.id, things)):
        raise Refused(unknown(mention.id, things))
    others = (one for one in own_mentions(command) if one.path != mention.path and not one.defines)
    if getattr(command, mention.path) == mention.id and all(
        game.knows(state, one.kind, one.id) for one in others
    ):
        tries = {id: replace(command, **{mention.path: id}) for id in copies}
        allowed = [id for id in copies if game.rules.check(state, tries[id]) is None]
        if len(reports.alike(game, state, mention.kind, allowed)) <= 1:
            return tries[min(allowed or copies)]
        copies = allowed
    raise Refused(refuse("name.several", typed=mention.id[:100], ids=copies))
