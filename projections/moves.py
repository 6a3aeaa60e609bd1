"""The `moves` view: who must decide what, and each command that would be accepted."""

from hashlib import blake2b
from typing import Any, Literal, TypeAlias

import msgspec

from domain.core import moves as rules
from domain.core.commands import Report, Resume
from domain.core.decide import Offer
from domain.core.frame import AnyFrame
from domain.core.values import Command, canonical
from domain.core.words import Message, say
from projections.language import Tongue
from projections.lens import AnyLens, Named, Odds, odds


class Param(msgspec.Struct, frozen=True, tag_field="type"):
    field: str
    label: str


class NumberParam(Param, frozen=True, tag="number"):
    """A whole number. `field` is its path in the command, such as `cubes`."""

    min: int
    max: int


class PickParam(Param, frozen=True, tag="pick"):
    """Some of the options: a list of their ids if `many`, else one id."""

    options: list[Named]
    min: int
    max: int
    many: bool


class Room(Named, frozen=True):
    """Somewhere to put pieces, and how many fit."""

    max: int


class DistributeParam(Param, frozen=True, tag="distribute"):
    """An object from option ids to amounts, which add up to `total`, or at most if not `exact`."""

    options: list[Room]
    total: int
    exact: bool


class TextParam(Param, frozen=True, tag="text"):
    """Words to type, such as a name."""


AnyParam: TypeAlias = NumberParam | PickParam | DistributeParam | TextParam


class ListedMove(msgspec.Struct, frozen=True):
    """A command that is accepted exactly as listed. `params` say how else it may be filled in."""

    id: str
    label: str
    group: str
    group_label: str
    subjects: list[str]
    command: Command
    params: list[AnyParam]
    chance: Odds | None


class Moves(msgspec.Struct, frozen=True):
    """Who must decide what. `player` is null when it is the whole team."""

    waiting_for: Literal["choice", "gap", "report", "resume", "spoilers", "nothing"]
    player: str | None
    prompt: str
    items: list[ListedMove]


def move_id(command: Command) -> str:
    """The same command always has the same id, so a stale id can never mean something else."""
    return blake2b(canonical(command), digest_size=6).hexdigest()


def label(lens: AnyLens, state: Any, command: Command) -> Message:
    """A command in words. A game's own needs the state that it is given in."""
    if isinstance(command, Resume):
        return say("move.resume", through=command.through)
    return lens.label(state, command)


def moves_view(lens: AnyLens, frame: AnyFrame, offer: Offer[Any], tongue: Tongue) -> Moves:
    state = frame.state if offer.asked_in is None else offer.asked_in
    blocked = offer.waiting_for == "spoilers"
    return Moves(
        offer.waiting_for,
        lens.decider(state),
        tongue(say("prompt.spoilers") if blocked else lens.prompt(state)),
        [_listed(lens, frame.state, offer, move, tongue) for move in offer.moves],
    )


def _listed(
    lens: AnyLens, state: Any, offer: Offer[Any], move: rules.Move, tongue: Tongue
) -> ListedMove:
    command, chance = move.command, None
    if isinstance(command, Report) and offer.question:
        value, kind = command.values[0], offer.question.kind
        words = tongue(lens.game.full_name(offer.asked_in, kind, value))
        # What is printed under a scratch box is no matter of luck.
        group, chance = "report", None if offer.question.printed else odds(offer.chances[value])
        subjects = lens.related(offer.asked_in, kind, value)
    else:
        words = tongue(label(lens, state, command))
        group = "resume" if isinstance(command, Resume) else lens.group(command)
        subjects = lens.subjects(state, command)
    return ListedMove(
        move_id(command),
        words,
        group,
        tongue.plain(f"group.{group}"),
        list(dict.fromkeys(subjects)),
        command,
        [_param(lens, state, param, tongue) for param in move.params],
        chance,
    )


def _param(lens: AnyLens, state: Any, param: rules.Param, tongue: Tongue) -> AnyParam:
    field, words = param.field, tongue(lens.param_label(state, param.field))

    def name(kind: str, id: str) -> str:
        return tongue(lens.game.full_name(state, kind, id))

    match param:
        case rules.Number():
            return NumberParam(field, words, param.least, param.most)
        case rules.Pick():
            options = [Named(id, name(param.kind, id)) for id in param.options]
            many = param.most is not None
            return PickParam(field, words, options, param.least, param.most or 1, many)
        case rules.Distribute():
            rooms = [Room(id, name(param.kind, id), most) for id, most in param.room.items()]
            return DistributeParam(field, words, rooms, param.total, param.exact)
        case rules.Words():
            return TextParam(field, words)
