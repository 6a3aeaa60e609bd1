"""Names where ids should be: a player may type "São Paulo" for `sao-paulo`."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain, combinations, islice, product
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from domain.core.game import AnyGame
from domain.core.moves import Pick
from domain.core.refs import Mention, own_mentions, referred, respell
from domain.core.reports import is_plain
from domain.core.values import Command, canonical
from domain.core.words import Name, Refused, matching, refuse, unknown

T = TypeVar("T")
_MOST_TRIES = 500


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
    unknowns = [
        one
        for one in own_mentions(command)
        if not (one.defines or game.knows(state, one.kind, one.id))
    ]
    return _with_copies(game, state, command, unknowns) if unknowns else command


def _is_in_ids(game: AnyGame, state: Any, command: Command) -> bool:
    return all(mark.defines or game.knows(state, mark.kind, id) for mark, id in referred(command))


def _with_copies(game: AnyGame, state: Any, command: Command, unknowns: list[Mention]) -> Command:
    """A name that several copies share is enough, if those that the command allows are alike."""
    legal = _offered_ids(game, state, command)
    copies = {one: _copies(game, state, one, legal) for one in dict.fromkeys(unknowns)}
    choices = [
        islice(combinations(copies[one], times), _MOST_TRIES)
        for one, times in Counter(unknowns).items()
    ]
    ordered = list(Counter(unknowns).elements())
    picks = [tuple(chain(*pick)) for pick in islice(product(*choices), _MOST_TRIES)]
    # With fewer copies than were named, the rules are left to say what is wrong.
    picks = picks or [tuple(copies[one][0] for one in ordered)]
    tries = {pick: _filled(command, zip(ordered, pick, strict=True)) for pick in picks}
    allowed = [pick for pick in picks if game.rules.check(state, tries[pick]) is None]
    kinds = [one.kind for one in ordered]
    plain = partial(is_plain, game, state)
    allowed = [pick for pick in allowed if all(map(plain, kinds, pick))] or allowed
    for one in copies:
        used = [[id for id in pick if id in copies[one]] for pick in allowed]
        looks = {
            tuple(sorted(canonical(game.full_name(state, one.kind, id)) for id in ids))
            for ids in used
        }
        if len(looks) > 1:
            raise Refused(refuse("name.several", typed=one.id[:100], ids=sorted(set(chain(*used)))))
    return tries[(allowed or picks)[0]]


def _copies(game: AnyGame, state: Any, mention: Mention, legal: set[str]) -> list[str]:
    if not (copies := sorted(game.called(state, mention.kind, mention.id))):
        raise Refused(unknown(mention.id, game.things(state, mention.kind)))
    return [id for id in copies if id in legal] or copies


def _offered_ids(game: AnyGame, state: Any, command: Command) -> set[str]:
    moves = [move for move in game.rules.moves(state) if type(move.command) is type(command)]
    picks = (param for move in moves for param in move.params if isinstance(param, Pick))
    named = {id for move in moves for _, id in referred(move.command)}
    return named.union(*(pick.options for pick in picks))


def _filled(command: Command, ids: Iterable[tuple[Mention, str]]) -> Command:
    for mention, id in ids:
        held = getattr(command, mention.path)
        if isinstance(held, tuple):
            index = held.index(mention.id)
            held = (*held[:index], id, *held[index + 1 :])
        elif isinstance(held, dict):
            held = {id if key == mention.id else key: item for key, item in held.items()}
        else:
            held = id
        command = replace(command, **{mention.path: held})
    return command
