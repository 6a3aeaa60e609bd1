"""What a diff compares."""

from collections.abc import Iterable, Iterator
from typing import Any

from domain.core.words import Name, say
from domain.winter.ids import COLONY
from domain.winter.names import name
from domain.winter.state import State
from projections.lens import Aspect


def aspects(state: State) -> Iterator[Aspect]:
    for id in sorted(state.cards.objectives):
        yield Aspect("legacy", id, name(state, "objective", id), "won", id in state.won)
    if state.game:
        yield from _tracks(state)
        yield from _places(state)
        yield from _people(state)
        for id in sorted((*state.projects, *state.built)):
            title = name(state, "improvement", id)
            yield Aspect("legacy", id, title, "built", id in state.built)
            yield Aspect("board", id, title, "advancement", state.projects.get(id))


def _cards(
    state: State, subject: str, title: Name, aspect: str, kind: str, ids: Iterable[str | None]
) -> Aspect:
    held = tuple(sorted(filter(None, ids)))
    shown: Any = [name(state, kind, id) for id in held] or say("words.nothing")
    return Aspect("board", subject, title, aspect, held, shown)


def _tracks(state: State) -> Iterator[Aspect]:
    colony = name(state, "place", COLONY)
    for track in ("round", "rounds", "morale", "food", "starvation", "progress"):
        yield Aspect("board", COLONY, colony, track, getattr(state, track))
    for pile in ("waste", "removed"):
        yield Aspect("board", COLONY, colony, pile, len(getattr(state, pile)))
    for kind in ("objective", "secret", "crisis", "crossroads"):
        yield _cards(state, COLONY, colony, kind, kind, [getattr(state, kind)])
    yield _cards(state, COLONY, colony, "dice", "face", map(str, state.unused))
    yield _cards(state, COLONY, colony, "hand", "item", state.hand)
    yield _cards(state, COLONY, colony, "contributions", "item", state.contributions)
    yield _cards(state, COLONY, colony, "on-objective", "item", state.on_objective)
    yield _cards(state, COLONY, colony, "leader", "survivor", [state.leader])
    yield Aspect("population", COLONY, colony, "helpless", state.helpless)
    yield Aspect("population", COLONY, colony, "unruly", state.unruly)


def _places(state: State) -> Iterator[Aspect]:
    for id in state.cards.board():
        title, site = name(state, "place", id), state.sites[id]
        for number, entrance in state.entrances(id).items():
            subject, way = id, title
            if id == COLONY:
                subject, way = f"{id}-{number}", say("words.entrance", place=title, n=number)
            for piece in entrance.__struct_fields__:
                yield Aspect("board", subject, way, piece, getattr(entrance, piece))
        if id != COLONY:
            yield Aspect("board", id, title, "noise", site.noise)
            yield Aspect("board", id, title, "deck", len(state.decks[id]))


def _people(state: State) -> Iterator[Aspect]:
    for id in sorted((*state.group, *state.graveyard)):
        title = name(state, "survivor", id)
        status = "alive" if id in state.group else "dead"
        yield Aspect("population", id, title, "status", status, say(f"words.{status}"))
        if member := state.group.get(id):
            place = name(state, "place", member.place)
            yield Aspect("board", id, title, "place", member.place, place)
            for token in ("wound", "frostbite", "despair"):
                yield Aspect("board", id, title, token, member.tokens.count(token))
            yield _cards(state, id, title, "equipment", "item", member.equipment)
