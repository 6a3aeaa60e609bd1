"""Reading what the table says came up."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from domain.core.chance import Question
from domain.core.game import AnyGame
from domain.core.values import canonical
from domain.core.words import Refused, refuse, unknown


def alike(game: AnyGame, state: Any, kind: str, ids: Sequence[str]) -> list[list[str]]:
    """The ids in groups whose members nobody at the table could tell apart."""
    groups: dict[bytes, list[str]] = {}
    for id in sorted(ids):
        groups.setdefault(canonical(game.full_name(state, kind, id)), []).append(id)
    return list(groups.values())


def is_plain(game: AnyGame, state: Any, kind: str, id: str) -> bool:
    """Whether nothing sets a copy apart. A bare name means such a copy, if one will do."""
    return game.full_name(state, kind, id) == game.name(state, kind, id)


def possible(game: AnyGame, state: Any, question: Question) -> Iterator[tuple[str, Fraction]]:
    """One id for each thing that the table could see, with its chance, likeliest first."""
    chances = question.chances()
    groups = alike(game, state, question.kind, list(chances))
    summed = ((copies[0], sum((chances[id] for id in copies), Fraction())) for copies in groups)
    yield from sorted(summed, key=lambda pair: -pair[1])


def identify(game: AnyGame, state: Any, question: Question, typed: str, *, any_copy: bool) -> str:
    """The card or face that was typed. With `any_copy`, an id stands for every copy like it."""
    if question.allows(typed):
        return typed
    kind = question.kind
    things = game.things(state, kind)
    known = [id for id, _ in things]
    if typed not in known:
        copies = game.called(state, kind, typed)
    elif any_copy:
        copies = next(group for group in alike(game, state, kind, known) if typed in group)
    else:
        copies = [typed]
    if not copies:
        raise Refused(unknown(typed, things))
    groups = alike(game, state, kind, [id for id in copies if question.allows(id)])
    if not groups:
        raise Refused(game.why_not(state, question, copies))
    plain = [group for group in groups if is_plain(game, state, kind, group[0])]
    groups = plain if len(plain) == 1 else groups
    if len(groups) > 1:
        ids = [group[0] for group in groups]
        names = [game.full_name(state, kind, id) for id in ids]
        raise Refused(refuse("report.which-copy", copies=names, ids=ids))
    return groups[0][0]
