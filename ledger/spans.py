"""Runs of positions, as an effective history is made of."""

from collections.abc import Iterable


def clipped(spans: Iterable[range], first: int) -> list[range]:
    """The runs of positions from `first` on."""
    return [range(max(span.start, first), span.stop) for span in spans if span.stop > first]


def first_of(spans: Iterable[range], count: int) -> tuple[list[range], bool]:
    """The runs that hold the first `count` positions, and whether there are more."""
    kept: list[range] = []
    for span in spans:
        if not count:
            return kept, True
        kept.append(span[:count])
        if len(span) > count:
            return kept, True
        count -= len(span)
    return kept, False
