"""The `moves` view: who must decide what, and each command that would be accepted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from domain.core import moves as rules
from domain.core.commands import Report, Resume
from domain.core.decide import Offer
from domain.core.frame import AnyFrame
from domain.core.values import Command, canonical
from domain.core.words import say
from projections.corrections import Correction, listed_corrections
from projections.language import Translator
from projections.lens import AnyLens
from projections.pad import Pad
from projections.params import (
    AnyParam,
    DistributeParam,
    NumberParam,
    PickParam,
    Room,
    TextParam,
)
from projections.shapes import Named, Odds, odds
from projections.teaching import Pointer, Sentences, paragraph

_Options = tuple[list[Named], dict[str, list[str]]]


class ListedMove(msgspec.Struct, frozen=True):
    """A command that is accepted exactly as listed. `params` say how else it may be filled in.

    Moves of a kind share a `group`, such as `end` for ending a turn. `subjects` are the ids of the
    places, cards and people that it is about, for offering it where they are drawn.

    `help` says what it does and costs here and now. One with a `warning` loses something for good,
    or leaves something unspent: ask before sending it.

    No two have the same `label`. A long group can be divided by `heading`.
    """

    id: str
    label: str
    group: str
    group_label: str
    subjects: list[str]
    command: Command
    params: list[AnyParam]
    chance: Odds | None
    help: str | None = None
    warning: str | None = None
    heading: str | None = None


class FilledMove(msgspec.Struct, frozen=True):
    """A listed move with other values in it, and its words as it now stands.

    If the rules would refuse it, `reason` says why, and `field` may name the param at fault.
    """

    command: Command
    label: str
    help: str | None = None
    warning: str | None = None
    reason: str | None = None
    field: str | None = None


class UnavailableMove(msgspec.Struct, frozen=True):
    """One of the main things that cannot be done yet, with the `rule` that would refuse it."""

    label: str
    group: str
    rule: str
    reason: str


class Guidance(msgspec.Struct, frozen=True):
    """A line for the player, and the `section` of the rules that says more."""

    id: str
    text: str
    section: str


class Stakes(msgspec.Struct, frozen=True):
    """What wins the game in play, and the nearest way to lose it."""

    goal: Guidance
    danger: Guidance


class Moves(msgspec.Struct, frozen=True):
    """Who must decide what. `player` is null when it is the whole team.

    It is `yours` if the caller may play, and has no seats or must decide for one or for the team.

    `tips` are those that apply now, in a campaign's first game. Show each one once.

    The `pad` is there while a table must report a card or a roll. `questions` are corrections that
    answer what the ledger needs to know of the table's box. Show them until one is sent.
    """

    waiting_for: Literal["choice", "gap", "report", "resume", "spoilers", "nothing"]
    player: str | None
    prompt: str
    items: list[ListedMove]
    unavailable: list[UnavailableMove] = []
    stakes: Stakes | None = None
    tips: list[Guidance] = []
    pad: Pad | None = None
    questions: list[Correction] = []
    yours: bool = False


def move_id(command: Command) -> str:
    """The same command always has the same id, so a stale id can never mean something else."""
    return blake2b(canonical(command), digest_size=6).hexdigest()


def moves_view(lens: AnyLens, frame: AnyFrame, offer: Offer[Any], translate: Translator) -> Moves:
    state = frame.state if offer.asked_in is None else offer.asked_in
    blocked = offer.waiting_for == "spoilers"
    lister = _Lister(lens, frame.state, offer, translate)
    stakes = lens.teacher.stakes(frame.state)
    return Moves(
        waiting_for=offer.waiting_for,
        player=lens.game.decider(state),
        prompt=translate(say("prompt.spoilers") if blocked else lens.prompt(state)),
        items=lister.all_listed(),
        unavailable=list(lister.unavailable()) if offer.waiting_for == "choice" else [],
        stakes=Stakes(*map(lister.guidance, stakes)) if stakes else None,
        tips=list(map(lister.guidance, lens.teacher.tips(frame.state))),
        pad=lens.pad(state, offer.question, translate) if offer.question else None,
        questions=listed_corrections(lens.game, frame.state, lens.questions(frame, translate)),
    )


def filled_move(lens: AnyLens, state: Any, command: Command, translate: Translator) -> FilledMove:
    label = translate(lens.label(state, command))
    if refusal := lens.game.rules.check(state, command):
        field = "/".join(re.findall(r"[\w-]+", str(refusal.args.get("at", "")))) or None
        return FilledMove(command, label, reason=translate(refusal), field=field)
    help, warning = lens.teacher.help(state, command), lens.teacher.warning(state, command)
    return FilledMove(
        command, label, paragraph(help, translate) or None, paragraph(warning, translate) or None
    )


class _Lister:
    """Puts the moves of one position into words."""

    def __init__(self, lens: AnyLens, state: Any, offer: Offer[Any], translate: Translator) -> None:
        self._lens, self._state, self._offer, self._translate = lens, state, offer, translate
        self._named: dict[tuple[str, tuple[str, ...]], _Options] = {}

    def all_listed(self) -> list[ListedMove]:
        namesakes: dict[str, list[ListedMove]] = defaultdict(list)
        for move in map(self._listed, self._offer.moves):
            namesakes[move.label].append(move)
        return [move for moves in namesakes.values() for move in self._told_apart(moves)]

    def _told_apart(self, moves: list[ListedMove]) -> list[ListedMove]:
        """Add to each label what the others lack. Where no word tells moves apart, one will do."""
        if len(moves) == 1 or moves[0].group == "report":
            return moves
        lens, state, translate = self._lens, self._state, self._translate
        names = [list(map(translate, lens.particulars(state, move.command))) for move in moves]
        shared = set(names[0]).intersection(*names)
        by_label: dict[str, ListedMove] = {}
        for move, all_its in zip(moves, names, strict=True):
            own = ", ".join(name for name in all_its if name not in shared)
            label = f"{move.label} ({own})" if own else move.label
            by_label.setdefault(label, replace(move, label=label))
        return list(by_label.values())

    def _listed(self, move: rules.Move) -> ListedMove:
        lens, state, offer, translate = self._lens, self._state, self._offer, self._translate
        command, chance, heading = move.command, None, None
        help: Sentences
        warning: Sentences = ()
        if offer.question and isinstance(command, Report):
            value, kind = command.values[0], offer.question.kind
            words, group = lens.game.full_name(offer.asked_in, kind, value), "report"
            subjects = lens.related(offer.asked_in, kind, value)
            # What is printed under a scratch box is no matter of luck.
            chance = None if offer.question.printed else odds(offer.chances[value])
            help = (say("help.report"),)
        elif isinstance(command, Resume):
            words, group, subjects = say("move.resume", through=command.through), "resume", ()
            help = (say("help.resume", through=command.through, waiting=offer.waiting_for),)
        else:
            words, group = lens.label(state, command), lens.group(command)
            subjects, heading = lens.subjects(state, command), lens.heading(state, command)
            help, warning = lens.teacher.help(state, command), lens.teacher.warning(state, command)
        return ListedMove(
            id=move_id(command),
            label=translate(words),
            group=group,
            group_label=translate.plain(f"group.{group}"),
            subjects=list(dict.fromkeys(subjects)),
            command=command,
            params=list(map(self._param, move.params)),
            chance=chance,
            help=paragraph(help, translate) or None,
            warning=(paragraph(warning, translate) or None) if warning else None,
            heading=translate(heading) if heading else None,
        )

    def unavailable(self) -> Iterator[UnavailableMove]:
        lens, state, translate = self._lens, self._state, self._translate
        listed = [move.command for move in self._offer.moves]
        for label, command in lens.teacher.wishes(state, listed):
            if refusal := lens.game.rules.check(state, command):
                group = lens.group(command)
                yield UnavailableMove(translate(label), group, refusal.key, translate(refusal))

    def guidance(self, pointer: Pointer) -> Guidance:
        id = pointer.words.key.partition(".")[2]
        return Guidance(id, self._translate(pointer.words), pointer.section)

    def _param(self, param: rules.Param) -> AnyParam:
        field, words = (
            param.field,
            self._translate(self._lens.param_label(self._state, param.field)),
        )
        match param:
            case rules.Number():
                return NumberParam(field, words, param.least, param.most)
            case rules.Pick():
                options, subjects = self._options(param.kind, param.options)
                most, many = param.most or 1, param.most is not None
                return PickParam(field, words, options, param.least, most, many, subjects)
            case rules.Distribute():
                places, _ = self._options(param.kind, tuple(param.room))
                rooms = [Room(one.id, one.name, param.room[one.id]) for one in places]
                return DistributeParam(field, words, rooms, param.total, param.exact)
            case rules.Words():
                return TextParam(field, words)

    def _options(self, kind: str, ids: tuple[str, ...]) -> _Options:
        """Several moves often pick from one long list, which is then named just once."""
        if (kind, ids) not in self._named:
            lens, state, translate = self._lens, self._state, self._translate
            named = [Named(id, translate(lens.game.full_name(state, kind, id))) for id in ids]
            others = {id: [one for one in lens.related(state, kind, id) if one != id] for id in ids}
            self._named[kind, ids] = named, {id: some for id, some in others.items() if some}
        return self._named[kind, ids]
