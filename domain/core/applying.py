"""What every game checks when the table steps in by hand. Each game has its own effects."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from domain.core.play import Interrupted, Play, S
from domain.core.refs import Mention, mentions
from domain.core.spelling import Names, spelled
from domain.core.words import Refusal, is_id, refuse, unknown

MOST_EFFECTS = 500

E = TypeVar("E")


class Rehearsed(msgspec.Struct, Generic[S, E], frozen=True):
    """Effects that can happen, with ids for their names, and the state that they led to."""

    effects: tuple[E, ...]
    state: S


class Excess(NamedTuple):
    """A field whose figure lies outside its range."""

    field: str
    least: int
    most: int


def check_reason_and_count(reason: str, effects: Sized) -> Refusal | None:
    if not reason.strip():
        return refuse("apply.needs-reason")
    if not 1 <= len(effects) <= MOST_EFFECTS:
        return refuse("apply.how-many", most=MOST_EFFECTS)


def rehearse(
    names: Names,
    state: S,
    numbered: Iterable[tuple[int, E]],
    attempt: Callable[[Play[S, Any], E], Refusal | None],
    *,
    given: Mapping[str, Sequence[str]] = {},
    check_whole: Callable[[Rehearsed[S, E]], Refusal | None] = lambda rehearsed: None,
) -> Rehearsed[S, E] | Refusal:
    """Try effects one after the other. A refusal has the number of the `effect` to blame.

    `given` are the words that may stand for an id of each kind.
    """
    play, tried = Play.rehearsal(state), dict[int, E]()
    for number, typed in numbered:
        if number > MOST_EFFECTS:
            return refuse("apply.how-many", most=MOST_EFFECTS)
        # It may name something that an earlier effect has only just added.
        tried[number] = spelled(names, play.state, typed)
        with suppress(Interrupted):
            if refusal := attempt(play, tried[number]):
                return _blaming(number, refusal)
    whole = Rehearsed(tuple(tried.values()), play.state)
    if refusal := check_whole(whole):
        return refusal
    defined = {(one.kind, one.id) for one in mentions(whole.effects) if one.defines}

    def is_new_or_gone(one: Mention) -> bool:
        is_word = one.id in given.get(one.kind, ())
        return is_word or (one.kind, one.id) in defined or names.knows(state, one.kind, one.id)

    # Effects that are saved for later were not tried, so check that their ids exist.
    for number, effect in tried.items():
        named = (one for one in mentions(effect) if one.defines or not is_new_or_gone(one))
        if refusal := check_names(names, play.state, named):
            return _blaming(number, refusal)
    return whole


def check_names(names: Names, state: Any, named: Iterable[Mention]) -> Refusal | None:
    """Each new id is well formed, and each other one is of something known."""
    for one in named:
        if one.defines and not is_id(one.id):
            return refuse("effect.bad-id", id=one.id[:100])
        if not one.defines and not names.knows(state, one.kind, one.id):
            return unknown(one.id, names.things(state, one.kind))


def out_of_range(
    part: msgspec.Struct, range_of: Callable[[str], tuple[int, int] | None]
) -> Iterator[Excess]:
    """The figures among a struct's own fields that make no sense."""
    for field in part.__struct_fields__:
        figure = getattr(part, field)
        limits = range_of(field) if isinstance(figure, int) else None
        if limits and not limits[0] <= figure <= limits[1]:
            yield Excess(field, *limits)


def _blaming(effect: int, refusal: Refusal) -> Refusal:
    return Refusal(refusal.key, {**refusal.args, "effect": effect})
