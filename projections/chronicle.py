"""The `chronicle` view: entries as a player would tell them."""

import msgspec

from domain.core.commands import JUMPS, Amend, Create, Report, Resume, Undo
from domain.core.frame import Passage
from domain.core.values import tag
from domain.core.words import Message
from projections.language import Translator
from projections.lens import AnyLens


class Told(msgspec.Struct, frozen=True):
    """One entry in words. `command` is its type, and `text` is its `lines` joined.

    A `jump`, such as an undo, plays nothing: it only says where the timeline goes on from.
    `actor` is the member here who wrote it, also if that was on another copy of the campaign.
    """

    position: int
    game: str | None
    turn: int
    command: str
    text: str
    lines: list[str]
    note: str | None
    effective: bool
    jump: bool
    actor: str | None


class Chronicle(msgspec.Struct, frozen=True):
    """What happened, oldest first."""

    game: str
    items: list[Told]


def sentences(lens: AnyLens, passage: Passage, translate: Translator) -> list[str]:
    before, entry = passage.before, passage.entry
    command, state = entry.command, before.state
    if isinstance(command, Amend) and entry.origin:
        return [translate(Message("entry.amended-there"))]
    if isinstance(command, Undo) and command.restores:
        return [translate(Message("entry.restore", {"base": entry.base}))]
    if isinstance(command, (Create, *JUMPS)):
        fields = msgspec.structs.asdict(command) | {"base": entry.base}
        return [translate(Message(f"entry.{tag(command)}", fields))]
    lines = []
    for event in entry.events:
        after = event.evolve(state)
        if message := lens.tell(state, event, after):
            lines.append(translate(message))
        state = after
    if lines:
        return lines
    if isinstance(command, Report | Resume):
        return [translate(Message("entry.quiet"))]
    return [translate(Message("entry.move", {"move": lens.label(before.state, command)}))]


def told(lens: AnyLens, passage: Passage, translate: Translator, *, effective: bool = True) -> Told:
    entry, lines = passage.entry, sentences(lens, passage, translate)
    return Told(
        position=entry.position,
        game=entry.moment.game,
        turn=entry.moment.turn,
        command=tag(entry.command),
        text=" ".join(lines),
        lines=lines,
        note=entry.note,
        effective=effective,
        jump=isinstance(entry.command, JUMPS),
        actor=entry.actor,
    )
