"""The `debrief` view: what one game brought to light, how it ended, and what it left behind."""

from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec

from domain.core.frame import AnyFrame, Passage, Played
from projections.games import game_played
from projections.language import Translator
from projections.lens import AnyLens
from projections.teaching import Happened, ReadingKind, Sentences, paragraph


class ReadAloud(msgspec.Struct, frozen=True):
    """A legacy card, package, story or ending, and what it `adds` to the campaign.

    A package of the owner's own box has no `name` or `text`.
    """

    id: str
    kind: ReadingKind
    position: int
    title: str
    name: str | None
    text: str | None
    adds: list[str]


class Debrief(msgspec.Struct, frozen=True):
    """One game, from its setup to the next game's. Until it ends it has only `readings`.

    `end` is the entry that decided it, `account` says how it came to that, and `changes` are what
    it has changed for good. Before the first game, `game` and `name` are null.
    """

    game: str | None
    name: str | None
    readings: list[ReadAloud]
    result: Literal["won", "lost"] | None = None
    why: str | None = None
    end: int | None = None
    account: list[str] = []
    changes: list[str] = []


def _happenings(lens: AnyLens, passages: Iterable[Passage]) -> Iterator[Happened]:
    for passage in passages:
        state = passage.before.state
        for event in passage.entry.events:
            before, state = state, event.evolve(state)
            yield Happened(passage.entry.position, event, state, lens.tell(before, event, state))


def debriefed(frame: AnyFrame, label: str | None) -> tuple[Played | None, int, int]:
    """That game or the latest, with the first and last position that its debrief tells of."""
    played = next((one for one in reversed(frame.games) if label in (None, one.game)), None)
    first = played.start if played else 1
    later = (one.before for one in frame.games if one.start > first)
    return played, first, next(later, frame.position)


def debrief_view(
    lens: AnyLens, played: Played | None, passages: Iterable[Passage], translate: Translator
) -> Debrief:
    def lines(each: Iterable[Sentences]) -> list[str]:
        return [text for sentences in each if (text := paragraph(sentences, translate))]

    teacher, game = lens.teacher, list(_happenings(lens, passages))
    readings = [
        ReadAloud(
            id=one.id,
            kind=one.kind,
            position=one.position,
            title=translate(one.title),
            name=translate.maybe(one.name),
            text=translate.maybe(one.text),
            adds=lines(one.adds),
        )
        for one in teacher.readings(game)
    ]
    if played is None:
        return Debrief(None, None, readings)
    shown = game_played(lens, played, translate)
    if shown.result is None:
        return Debrief(shown.game, shown.name, readings)
    return Debrief(
        game=shown.game,
        name=shown.name,
        readings=readings,
        result=shown.result,
        why=shown.why,
        end=shown.end,
        account=lines(teacher.account(game)),
        changes=lines(teacher.changes(game)),
    )
