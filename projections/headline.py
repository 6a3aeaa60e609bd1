"""What matters most when two years are compared."""

from typing import Any

import msgspec

from domain.core.frame import AnyFrame
from domain.core.words import Message, say
from projections.language import Translator
from projections.lens import AnyLens


class Amounts(msgspec.Struct, frozen=True):
    """One figure on each side."""

    here: int
    there: int


class Endings(msgspec.Struct, frozen=True):
    """The name of the ending that each side has read, if it has. A sealed one is never named."""

    here: str | None
    there: str | None


class Headline(msgspec.Struct, frozen=True):
    """Two campaigns in a few figures, and the same in words. A game with no score has null."""

    score: Amounts | None
    won: Amounts
    lost: Amounts
    population: Amounts
    ending: Endings
    lines: list[str]


def headline(lens: AnyLens, here: AnyFrame, there: AnyFrame, translate: Translator) -> Headline:
    ours, theirs = lens.standing(here), lens.standing(there)
    figures: dict[str, Any] = {
        name: Amounts(mine, other) if None not in (mine, other) else None
        for name in ("score", "won", "lost", "population")
        for mine, other in [(getattr(ours, name), getattr(theirs, name))]
    }
    lines = [
        say(f"headline.{name}", here=pair.here, there=pair.there)
        for name, pair in figures.items()
        if pair
    ]
    if ours.ending or theirs.ending:
        unread = Message("headline.unread")
        lines += [say("headline.ending", here=ours.ending or unread, there=theirs.ending or unread)]
    ending = Endings(translate.maybe(ours.ending), translate.maybe(theirs.ending))
    return Headline(**figures, ending=ending, lines=list(map(translate, lines)))
