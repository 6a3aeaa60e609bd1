"""The `diff` view: how two moments differ, as data and in the game's words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import Any, Literal, NamedTuple

import msgspec

from domain.core.commands import JUMPS, Carry
from domain.core.entry import AnyEntry
from domain.core.frame import AnyFrame, Passage
from domain.core.values import canonical
from domain.core.words import Message, say
from projections.chronicle import Told, told
from projections.headline import Headline, headline
from projections.language import Translator
from projections.lens import AnyLens, Aspect
from projections.view_differences import Plain, field_differences

Outcome = Literal["won", "lost", "playing", "unplayed"]

_MOST_UNWORDED = 10
"""For each view."""


class Side(msgspec.Struct, frozen=True):
    """One of the two moments, with the commands that only it has since they parted."""

    timeline: str
    position: int
    commands: list[Told]
    more: bool


class ResultDifference(msgspec.Struct, frozen=True):
    """A game that came out differently."""

    game: str
    here: Outcome
    there: Outcome
    text: str


class Difference(msgspec.Struct, frozen=True):
    """One aspect of one subject that differs, such as a city's population."""

    subject: str
    aspect: str
    here: Plain
    there: Plain
    text: str


class Differences(msgspec.Struct, frozen=True):
    """How two positions differ: in results, then in each view."""

    results: list[ResultDifference]
    board: list[Difference]
    population: list[Difference]
    legacy: list[Difference]


class Diff(Differences, frozen=True):
    """Two moments compared. `parted_at` is the last position that both histories have.

    `both_lost` says why, where the two stand after the same game and both lost it. `carried` says
    that one side's later games were carried, and so show what would have been had everything else
    gone as it did.
    """

    game: str
    headline: Headline
    parted_at: int
    here: Side
    there: Side
    both_lost: str | None
    carried: bool


class Compared(NamedTuple):
    """A moment, with its entries since the two parted, unless there are `more`."""

    timeline: str
    frame: AnyFrame
    since: Sequence[Passage]
    more: bool


def diff_view(
    lens: AnyLens, parted_at: int, here: Compared, there: Compared, translate: Translator
) -> Diff:
    ours, theirs = _differing_commands(lens, here.since, there.since, translate)
    return Diff(
        **msgspec.structs.asdict(differences(lens, here.frame, there.frame, translate)),
        game=lens.game.id,
        headline=headline(lens, here.frame, there.frame, translate),
        parted_at=parted_at,
        here=Side(here.timeline, here.frame.position, ours, here.more),
        there=Side(there.timeline, there.frame.position, theirs, there.more),
        both_lost=translate.maybe(_both_lost(lens, here.frame, there.frame)),
        carried=any(isinstance(one.entry.command, Carry) for one in (*here.since, *there.since)),
    )


def _differing_commands(
    lens: AnyLens, here: Sequence[Passage], there: Sequence[Passage], translate: Translator
) -> tuple[list[Told], list[Told]]:
    """The commands of each side that the other lacks, or that met other cards there."""
    sides = [
        [one for one in side if not isinstance(one.entry.command, JUMPS)] for side in (here, there)
    ]
    ours, theirs = ([_essence(one.entry) for one in side] for side in sides)
    changes = [op for op in SequenceMatcher(None, ours, theirs).get_opcodes() if op[0] != "equal"]
    return (
        [told(lens, one, translate) for op in changes for one in sides[0][op[1] : op[2]]],
        [told(lens, one, translate) for op in changes for one in sides[1][op[3] : op[4]]],
    )


def _essence(entry: AnyEntry) -> bytes:
    return canonical([entry.command, [outcome.value for outcome in entry.outcomes]])


def differences(
    lens: AnyLens, here: AnyFrame, there: AnyFrame, translate: Translator
) -> Differences:
    views: dict[str, list[Difference]] = {"board": [], "population": [], "legacy": []}
    ours, theirs = (
        {(one.view, one.subject, one.aspect): one for one in lens.aspects(frame.state)}
        for frame in (here, there)
    )
    for key, aspect in (theirs | ours).items():
        pair = (ours.get(key), theirs.get(key))
        mine, other = (one.value if one else None for one in pair)
        # Something that one side lacks altogether differs only where the other has something.
        if mine != other and (all(pair) or mine or other):
            text = translate(_in_words(aspect, *pair))
            views[aspect.view].append(Difference(aspect.subject, aspect.aspect, mine, other, text))
    if not any(views.values()):
        for name in lens.views:
            # The odds are read with the board.
            views.get(name, views["board"]).extend(_unworded(lens, name, here, there, translate))
    views["legacy"] += _dates(lens, here, there, translate)
    return Differences(list(_results(lens, here, there, translate)), **views)


def _unworded(
    lens: AnyLens, view: str, here: AnyFrame, there: AnyFrame, translate: Translator
) -> Iterator[Difference]:
    """The fields of a view that differ although no aspect does."""
    found = field_differences(*(lens.view(view, frame, translate) for frame in (here, there)))
    for one in islice(found, _MOST_UNWORDED):
        words = say(
            "diff.alike" if one.here == one.there else "diff.aspect",
            name=one.name or say(f"view.{view}"),
            aspect=say("diff.field", path=" ".join(one.path).replace("_", " ")),
            here=_or_none(one.here),
            there=_or_none(one.there),
        )
        yield Difference(one.id or view, ".".join(one.path), one.here, one.there, translate(words))


def _or_none(value: Plain) -> Any:
    if isinstance(value, bool):
        return say("diff.yes" if value else "diff.no")
    return Message("diff.none") if value in (None, ()) else value


def _in_words(aspect: Aspect, here: Aspect | None, there: Aspect | None) -> Message:
    about = {"name": aspect.name, "aspect": say(f"aspect.{aspect.aspect}")}
    if isinstance(aspect.value, bool):
        return say("diff.only-here" if here and here.value else "diff.only-there", **about)
    if not (here and there):
        return say(
            "diff.absent", side="here" if here else "there", value=_said(here or there), **about
        )
    if alike := _ids(here) & _ids(there):
        ours, theirs = _beyond(alike, here), _beyond(alike, there)
        where = "both" if ours and theirs else "here" if ours else "there"
        return say(f"diff.more-{where}", here=ours, there=theirs, **about)
    return say("diff.aspect", here=_said(here), there=_said(there), **about)


def _ids(aspect: Aspect) -> Counter[str]:
    return Counter(aspect.value if isinstance(aspect.value, tuple) else ())


def _beyond(alike: Counter[str], aspect: Aspect) -> list[Any]:
    """The members of a list that the other side's lacks."""
    assert isinstance(aspect.value, tuple)
    words = dict(zip(aspect.value, aspect.shown or aspect.value, strict=True))
    return [words[id] for id in (_ids(aspect) - alike).elements()]


def _said(aspect: Aspect | None) -> Any:
    if aspect is None or aspect.value in (None, ()):
        return Message("diff.none")
    return aspect.value if aspect.shown is None else aspect.shown


def _results(
    lens: AnyLens, here: AnyFrame, there: AnyFrame, translate: Translator
) -> Iterator[ResultDifference]:
    ours, theirs = _outcomes(here), _outcomes(there)
    for game in ours | theirs:
        mine, other = ours.get(game, "unplayed"), theirs.get(game, "unplayed")
        if mine != other:
            said = {"here": say(f"diff.{mine}"), "there": say(f"diff.{other}")}
            text = translate(say("diff.result", game=lens.game_name(game), **said))
            yield ResultDifference(game, mine, other, text)


def _dates(
    lens: AnyLens, here: AnyFrame, there: AnyFrame, translate: Translator
) -> Iterator[Difference]:
    """The games that both sides have, and that the table has dated differently."""
    ours, theirs = (
        {game: day for game, _, day, _ in lens.earlier_games(frame)}
        | {one.game: one.played_on for one in frame.games}
        for frame in (here, there)
    )
    for game in ours:
        if ours[game] != theirs.get(game, ours[game]):
            mine, other = (str(day) if day else None for day in (ours[game], theirs[game]))
            about = {"name": lens.game_name(game), "aspect": say("diff.played-on")}
            text = translate(
                say("diff.aspect", here=_or_none(mine), there=_or_none(other), **about)
            )
            yield Difference(game, "played_on", mine, other, text)


def _both_lost(lens: AnyLens, here: AnyFrame, there: AnyFrame) -> Message | None:
    if not (here.games and there.games and here.games[-1].game == there.games[-1].game):
        return None
    ours, theirs = here.games[-1].verdict, there.games[-1].verdict
    if ours and theirs and ours.result == theirs.result == "lost":
        why = {"here": lens.ending(ours), "there": lens.ending(theirs)}
        return say("diff.both-lost", game=lens.game_name(here.games[-1].game), **why)


def _outcomes(frame: AnyFrame) -> dict[str, Outcome]:
    return {one.game: one.verdict.result if one.verdict else "playing" for one in frame.games}
