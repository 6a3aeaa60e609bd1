"""What can be said exactly, with no judge: the plague to expect from a turn."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from threading import Lock

from bots.pandemic.outlook import Outlook
from coach.game import ExactCount
from coach.pandemic.luck import cards_of_turn
from domain.core.frame import Passage
from domain.core.words import say
from domain.pandemic.commands import EndActions
from domain.pandemic.events.board import PlaguePlaced
from domain.pandemic.reuse import depends_on
from domain.pandemic.state import State
from projections.pandemic.odds.arithmetic import mean_above
from projections.pandemic.odds.cities import cover_of
from projections.pandemic.odds.decks import decks_of
from projections.pandemic.odds.owed import Owed, turns_script
from projections.pandemic.odds.tree import TooManyCases, Tree


class _InfectStep:
    """This turn's draw, and the infect step that follows it."""

    def __init__(self, state: State) -> None:
        self.decks = decks_of(state)
        future = self.decks.future(turns_script(state, Owed(), 1))._replace(piles=state.piles)
        self._tree = Tree(future, "unsupplied")
        self._known: dict[tuple[str, int, int], float] = {}
        self._lock = Lock()
        """Hints on several threads may share one tree."""

    def plague(self, city: str, supplies: int, shielded: int) -> float:
        """The hits to expect that find neither a supply cube nor a shield."""
        if (key := (city, supplies, shielded)) not in self._known:
            with self._lock:
                ways = self._tree.ways(self.decks.own[city], supplies)
            self._known[key] = float(mean_above(ways, shielded))
        return self._known[key]


@depends_on(
    attrgetter(
        *("infection_deck", "infection_discard", "store", "piles", "rate_space", "heralded"),
        *("figures", "cards", "places", "chart", "rules", "quiet_nights", "perks"),
        "in_play",
    )
)
def _infect_step(state: State) -> _InfectStep:
    return _InfectStep(state)


def plague_to_expect(state: State) -> float:
    """If the actions ended here and nobody cut in. An outbreak counts as one cube."""
    out_of_cards = sum(pile.size for pile in state.piles) < state.figures.cards_drawn
    if not state.in_play or state.quiet_nights or out_of_cards:
        return 0.0
    try:
        step = _infect_step(state)
        return sum(step.plague(id, *cover_of(state, id)) for id in step.decks.own)
    except TooManyCases:
        return Outlook(state).plague_within(1)


def turn_figures(turn: Sequence[Passage], safest: State | None) -> Iterator[ExactCount]:
    if turn[0].before.state.detail != "actions":
        yield from cards_of_turn(turn)
    for index, passage in enumerate(turn):
        if isinstance(passage.entry.command, EndActions):
            expected = plague_to_expect(passage.before.state)
            events = (event for later in turn[index:] for event in later.entry.events)
            came = sum(isinstance(event, PlaguePlaced) for event in events)
            # The turn that was played is one of those found.
            least = min(expected, plague_to_expect(safest)) if safest else expected
            words = say("exact.plague", expected=float(expected), came=came, least=float(least))
            yield ExactCount("plague", words, expected=expected, came=came, least=least)
            return
