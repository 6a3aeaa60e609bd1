"""What a diff compares."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from domain.core.words import say
from domain.winter.ids import COLONY
from domain.winter.names import name
from domain.winter.state import State
from projections.lens import Aspect


def aspects(state: State) -> Iterator[Aspect]:
    for id in sorted(state.cards.objectives):
        yield Aspect("legacy", id, name(state, "objective", id), "won", value=id in state.won)
    if state.game:
        yield from _tracks(state)
        yield from _places(state)
        yield from _people(state)
        for id in sorted((*state.projects, *state.built)):
            title = name(state, "improvement", id)
            yield Aspect("legacy", id, title, "built", value=id in state.built)
            yield Aspect("board", id, title, "face-up", value=id in state.projects)
            yield Aspect("board", id, title, "advancement", value=state.projects.get(id))


def _cards(state: State, kind: str, ids: Iterable[str | None]) -> dict[str, Any]:
    """The value of an aspect that is some cards, and how it is shown."""
    held = tuple(sorted(filter(None, ids)))
    return {"value": held, "shown": [name(state, kind, id) for id in held] or say("words.nothing")}


def _tracks(state: State) -> Iterator[Aspect]:
    colony = name(state, "place", COLONY)
    on_board = partial(Aspect, "board", COLONY, colony)
    for track in ("round", "rounds", "morale", "food", "starvation", "progress"):
        yield on_board(track, getattr(state, track))
    for pile in ("waste", "removed"):
        yield on_board(pile, len(getattr(state, pile)))
    for kind in ("objective", "secret", "crisis", "crossroads"):
        yield on_board(kind, **_cards(state, kind, [getattr(state, kind)]))
    yield on_board("dice", **_cards(state, "face", map(str, state.unused)))
    yield on_board("hand", **_cards(state, "item", state.hand))
    yield on_board("contributions", **_cards(state, "item", state.contributions))
    yield on_board("on-objective", **_cards(state, "item", state.on_objective))
    yield on_board("waste-cards", **_cards(state, "item", state.waste))
    yield on_board("modules", **_cards(state, "module", state.modules))
    yield on_board("draft", **_cards(state, "survivor", state.draft))
    yield on_board("leader", **_cards(state, "survivor", [state.leader]))
    yield Aspect("population", COLONY, colony, "helpless", value=state.helpless)
    yield Aspect("population", COLONY, colony, "unruly", value=state.unruly)


def _places(state: State) -> Iterator[Aspect]:
    for id in state.cards.board():
        title, site = name(state, "place", id), state.sites[id]
        for number, entrance in state.entrances(id).items():
            subject, way = id, title
            if id == COLONY:
                subject, way = f"{id}-{number}", say("words.entrance", place=title, n=number)
            for piece in entrance.__struct_fields__:
                yield Aspect("board", subject, way, piece, value=getattr(entrance, piece))
        if id != COLONY:
            yield Aspect("board", id, title, "noise", value=site.noise)
            yield Aspect("board", id, title, "deck", value=len(state.decks[id]))
            yield Aspect("board", id, title, "seen", **_cards(state, "item", site.seen))


def _people(state: State) -> Iterator[Aspect]:
    for id in sorted((*state.group, *state.graveyard)):
        title = name(state, "survivor", id)
        status = "alive" if id in state.group else "dead"
        yield Aspect("population", id, title, "status", value=status, shown=say(f"words.{status}"))
        if member := state.group.get(id):
            on_board = partial(Aspect, "board", id, title)
            yield on_board("place", member.place, shown=name(state, "place", member.place))
            yield on_board("moved", member.moved)
            for token in ("wound", "frostbite", "despair"):
                yield on_board(token, member.tokens.count(token))
            yield on_board("equipment", **_cards(state, "item", member.equipment))
