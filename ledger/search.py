"""Looking through a timeline's entries."""

from collections.abc import Callable, Iterator

from domain.core.entry import AnyEntry
from domain.core.frame import Passage
from ledger.history import History
from ledger.memory import cached_attribute
from ledger.spans import clipped, first_of

Test = Callable[[AnyEntry], bool]


class Search:
    """The entries from `first` to `last`, or only the `effective` ones, and no more than `most`."""

    def __init__(
        self, history: History, first: int, last: int, *, effective: bool, most: int | None = None
    ) -> None:
        self._history, self._last = history, last
        spans = clipped(self._effective if effective else [range(1, last + 1)], first)
        self._spans, more = first_of(spans, most or last)
        self.stops_at = self._spans[-1].stop - 1 if more else None
        """The last position that it looks at, if `most` keeps it from the end."""

    @cached_attribute
    def _effective(self) -> list[range]:
        return self._history.effective(self._last)

    def is_effective(self, entry: AnyEntry) -> bool:
        return any(entry.position in span for span in self._effective)

    def passages(self, admits: Test) -> Iterator[Passage]:
        return self._history.passages(filter(admits, self._history.entries(self._spans)))

    def rows(self, admits: Test) -> Iterator[tuple[int, bytes]]:
        """By position. Nothing is folded, so it is the quicker."""
        for span in self._spans:
            for row in self._history.rows(span.start, span.stop - 1):
                if admits(entry := self._history.entry(row)):
                    yield entry.position, row
