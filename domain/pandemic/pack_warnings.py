"""What nothing in a pack for Pandemic can reach or complete."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from domain.core.packs import Mistake
from domain.core.refs import nested
from domain.core.words import Message, say
from domain.pandemic.calendar import MONTHS, PROLOGUE
from domain.pandemic.content import Condition, Objective
from domain.pandemic.effects import RetireObjective
from domain.pandemic.pack import Pack
from domain.pandemic.pack_reach import Gate, Reach, TooIntricate
from domain.pandemic.rules.conditions import at_least


class Shortage(NamedTuple):
    """A month with too few objectives. `kind` is the key that words what comes of that."""

    kind: str
    asked: int
    has: int


def pack_warnings(pack: Pack) -> Iterator[Mistake]:
    try:
        yield from _warnings(pack)
    except TooIntricate:
        yield Mistake("", say("unreachable.too-intricate"))


def _warnings(pack: Pack) -> Iterator[Mistake]:
    year = Year(pack)
    shortages: dict[Shortage, list[Message]] = defaultdict(list)
    for month, name in enumerate(MONTHS):
        if shortage := year.play(month):
            shortages[shortage].append(say(f"month.{name}"))
    reach = year.reach
    # The owner's box leaves the months to blanks, until the pack begins to fill them itself.
    own_story = any(one.goal and not one.prologue for one in _objectives(pack)) or pack.legacy
    if own_story or not pack.figures.owners_box:
        for (kind, asked, has), months in shortages.items():
            words = say(f"unreachable.{kind}", months=months, asked=asked, has=has)
            yield Mistake("figures.objectives_needed", words)
    for key, gate in reach.gates.items():
        what = "objective" if gate.objective else "condition"
        yield Mistake(key, say(f"unreachable.{what}", cause=reach.obstacle(gate.when)))
    yield from year.passed_over.values()
    if any(card.name for card in pack.legacy[year.soonest.top :]):
        yield Mistake(f"legacy[{year.soonest.top}]", say("unreachable.deck-held"))
    for index, package in enumerate(pack.packages):
        # In the owner's box a package may be only a name and a note, which the table opens by hand.
        by_hand = pack.figures.owners_box and not (package.effects or package.reward)
        if package.number not in reach.packages and not by_hand:
            yield Mistake(f"packages[{index}]", say("unreachable.package", number=package.number))
    for id, (key, _) in reach.places.items():
        if id not in reach.grid and not pack.figures.owners_box:
            yield Mistake(key, say("unreachable.place", place=id))
    yield from _endings(pack, reach)


def _objectives(pack: Pack) -> Iterator[Objective]:
    return (one for _, one in nested(pack) if isinstance(one, Objective))


def _endings(pack: Pack, reach: Reach) -> Iterator[Mistake]:
    beyond = len(pack.figures.scoring.bands) + 2
    taken_from = beyond
    for index, ending in enumerate(pack.endings):
        key = f"endings[{index}]"
        if ending.band >= beyond:
            yield Mistake(f"{key}.band", say("unreachable.band", most=beyond - 1))
        elif ending.band >= taken_from:
            yield Mistake(key, say("unreachable.ending"))
        elif cause := reach.obstacle(ending.when):
            yield Mistake(f"{key}.when", say("unreachable.condition", cause=cause))
        elif not ending.when:
            taken_from = ending.band


class Deck:
    """How far the legacy deck has been read: at the soonest, or else for certain."""

    def __init__(self, pack: Pack, reach: Reach, *, certain: bool) -> None:
        self._cards, self._reach, self._certain = pack.legacy, reach, certain
        self.top = 0
        self._held_since: int | None = None

    def read(self, at: str, *, month_over: bool = False) -> range:
        """The indexes of the cards that are read at a `setup` or a `game_end`."""
        first, month = self.top, self._reach.month
        for card in islice(self._cards, first, None):
            if card.marker:
                if self._held_since is None:
                    self._held_since = month
                    break
                later = at == "setup" and month > self._held_since
                due = at == "game_end" if card.marker == "pause" else later
                if not (due and all(self._holds(one, month_over) for one in card.when)):
                    break
            self.top, self._held_since = self.top + 1, None
        return range(first, self.top)

    def _holds(self, condition: Condition, month_over: bool) -> bool:
        count = {"month": self._reach.month, "month_over": int(month_over)}.get(condition.count)
        most = condition.at_most
        if count is None or (not self._certain and most is not None):
            return not self._certain and not self._reach.obstacle([condition])
        return count >= (at_least(condition) or 0) and (most is None or count <= most)


class Year:
    """Follows the calendar. The deck goes fastest with two games a month, and slowest with one."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self.reach = pack, Reach(pack)
        self.soonest = Deck(pack, self.reach, certain=False)
        self._latest = Deck(pack, self.reach, certain=True)
        self._definitions = Counter(one.id for one in _objectives(pack))
        self._retired: set[str] = set()
        self.passed_over: dict[str, Mistake] = {}
        """The legacy cards that are put away unread, whenever they come up."""

    def play(self, month: int) -> Shortage | None:
        self.reach.month = month
        if month == PROLOGUE:
            return self._shortage()
        first = self._latest.top
        self.reach.settle()
        self._lay_out(self.soonest.read("setup"))
        self._retire(self._latest.read("setup"))
        self._lay_out(self.soonest.read("game_end"))
        self._lay_out(self.soonest.read("setup"))
        shortage = self._shortage()
        self._lay_out(self.soonest.read("game_end", month_over=True))
        self._retire(self._latest.read("game_end", month_over=True))
        for key in (f"legacy[{index}].when" for index in range(first, self._latest.top)):
            if gate := self.reach.gates.pop(key, None):
                cause = self.reach.obstacle(gate.when)
                self.passed_over[key] = Mistake(key, say("unreachable.card", cause=cause))
        return shortage

    def _lay_out(self, indexes: range) -> None:
        for index in indexes:
            card, key = self._pack.legacy[index], f"legacy[{index}]"
            if not card.marker:
                self.reach.gates[f"{key}.when"] = Gate(key, card.when, card.effects, False)
        self.reach.settle()

    def _retire(self, indexes: range) -> None:
        """Only an objective that is surely there, and that nothing brings back, is surely gone."""
        for card in (self._pack.legacy[index] for index in indexes):
            for effect in () if card.when else card.effects:
                if isinstance(effect, RetireObjective) and self._definitions[effect.objective] == 1:
                    self._retired.update(self.reach.objectives.keys() & {effect.objective})

    def _shortage(self) -> Shortage | None:
        reach, figures = self.reach, self._pack.figures
        prologue = reach.month == PROLOGUE
        laid_out = {
            id: all(one.mandatory for one in versions)
            for id, versions in reach.objectives.items()
            if id not in self._retired and any(one.prologue == prologue for one in versions)
        }
        asked = figures.objectives_needed[reach.month]
        if not prologue and "extra_objectives" not in reach.shifted:
            asked += figures.extra_objectives
        has = len(laid_out.keys() & reach.completed)
        if any(mandatory and id not in reach.completed for id, mandatory in laid_out.items()):
            return Shortage("month-mandatory", 0, 0)
        if has >= max(1, asked):
            return None
        if figures.owners_box and has == len(laid_out):
            return Shortage("month-blanks", asked, has)
        # A game never needs more objectives than are laid out.
        winnable = has and (has == len(laid_out))
        return Shortage("month-short" if winnable else "month-lost", max(1, asked), has)
