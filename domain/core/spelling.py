"""Names where ids should be: a player may type "São Paulo" for `sao-paulo`."""

from typing import Any

from msgspec.structs import replace

from domain.core import reports
from domain.core.game import AnyGame
from domain.core.refs import Mention, own_mentions, respell
from domain.core.values import Command
from domain.core.words import Refused, matching, refuse, unknown


def with_ids(game: AnyGame, state: Any, command: Command) -> Command:
    """The command with ids for names. Only nested content may name what is not known yet."""

    def spell(kind: str, typed: str) -> str:
        if typed in game.ids(state, kind):
            return typed
        found = matching(typed, game.things(state, kind))
        return found[0] if len(found) == 1 else typed

    if type(command) not in game.commands:
        return command
    command = respell(command, spell)
    for mention in own_mentions(command):
        if not mention.defines and mention.id not in game.ids(state, mention.kind):
            command = _with_copy(game, state, command, mention)
    return command


def _with_copy(game: AnyGame, state: Any, command: Command, mention: Mention) -> Command:
    """A name that several copies share is enough, if those that the command allows are alike."""
    things = game.things(state, mention.kind)
    if not (copies := matching(mention.id, things)):
        raise Refused(unknown(mention.id, things))
    others = (one for one in own_mentions(command) if one.path != mention.path and not one.defines)
    if getattr(command, mention.path) == mention.id and all(
        one.id in game.ids(state, one.kind) for one in others
    ):
        tries = {id: replace(command, **{mention.path: id}) for id in copies}
        allowed = [id for id in copies if game.rules.check(state, tries[id]) is None]
        if len(reports.alike(game, state, mention.kind, allowed)) <= 1:
            return tries[min(allowed or copies)]
        copies = allowed
    raise Refused(refuse("name.several", typed=mention.id[:100], ids=copies))
