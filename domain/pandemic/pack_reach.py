"""What a pack's campaign can come to, month by month, if everything goes its way.

The estimate errs on one side only: what it leaves out can never happen, while what it takes in may
still be too hard.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from domain.core.words import Message, say
from domain.pandemic import content
from domain.pandemic import effects as fx
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.content import Condition, Effect, Objective
from domain.pandemic.ids import PLACE_WORDS
from domain.pandemic.mechanisms import HOSTILE, Mechanisms
from domain.pandemic.pack import Pack
from domain.pandemic.rules.conditions import at_least

MOST_WORK = 300_000
"""Conditions and places looked at. Our own campaign takes a few thousand."""
MOST_PLAYERS = 4
ANYWHERE = "*"


class TooIntricate(Exception):
    """Following the pack would take too long."""


class Gate(NamedTuple):
    """Effects that wait for conditions."""

    key: str
    when: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    repeats: bool
    field: str = "effects"
    objective: Objective | None = None


class Reach:
    """All that can have happened by the end of `month`. It only grows."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.month = pack, PROLOGUE
        self.gates: dict[str, Gate] = {}
        """Those that have been laid out and cannot open yet, by the key of their conditions."""
        self.places: dict[str, tuple[str, content.Place]] = {}
        self.grid: set[str] = set()
        self.packages: set[int] = set()
        self.objectives: dict[str, list[Objective]] = defaultdict(list)
        self.completed: set[str] = set()
        self.shifted: set[str] = set()
        """The figures that an effect changes."""
        self._sealed = {one.number: (index, one) for index, one in enumerate(pack.packages)}
        self._ways: dict[str, list[tuple[str, str | None]]] = defaultdict(list)
        self._rules: set[str] = set()
        self._sites: list[content.Site] = []
        self._pieces: dict[str, list[content.Piece]] = defaultdict(list)
        self._put: dict[str, set[str]] = defaultdict(set)
        self._counters: dict[str, float] = defaultdict(int)
        self._owed: list[tuple[str, Iterable[Effect], bool]] = []
        self._work = 0
        self._owed += [(key, effects, False) for key, effects in reversed(pack.open_content)]
        self.settle()

    def settle(self) -> None:
        """Follow everything that can happen now, until nothing more can."""
        while True:
            while self._owed:
                key, effects, repeats = self._owed.pop()
                for index, effect in enumerate(effects):
                    self._take(f"{key}[{index}]", effect, repeats)
            self._join_the_grid()
            if self.month != PROLOGUE:
                for site in self._open_sites():
                    self._open(site.package)
            opened = [key for key, gate in self.gates.items() if self._opens(gate)]
            for gate in map(self.gates.pop, opened):
                self._owed.append((f"{gate.key}.{gate.field}", gate.effects, gate.repeats))
                if gate.objective:
                    self.completed.add(gate.objective.id)
            if not self._owed:
                return

    def _opens(self, gate: Gate) -> bool:
        marked_done = gate.objective is not None and gate.objective.id in self.completed
        return marked_done or not self.obstacle(gate.when)

    def obstacle(self, conditions: Iterable[Condition]) -> Message | None:
        """Why the conditions cannot hold by now."""
        for one in conditions:
            least, most = at_least(one) or 0, self._most(one)
            if one.at_most is not None and one.at_most < least:
                return say("unreachable.bounds", least=least, most=one.at_most)
            if most >= least:
                continue
            if one.place and one.place not in (*self.grid, "here"):
                return say("unreachable.off-the-grid", place=one.place)
            named = one.piece or one.counter or one.objective or one.package
            if named and not most:
                return say("unreachable.none", count=one.count, id=str(named))
            return say("unreachable.too-few", count=one.count, least=least, most=int(most))
        return None

    def _take(self, key: str, effect: Effect, repeats: bool) -> None:
        self._count_work(1)
        match effect:
            case content.Place() | content.LeftOutCity():
                place = effect if isinstance(effect, content.Place) else effect.place
                self.places[place.id] = (key, place)
                if place.home or place.on_grid or place is not effect:
                    self.grid.add(place.id)
            case content.Link() | content.Route():
                rule = f"{effect.by}_links" if isinstance(effect, content.Route) else None
                self._ways[effect.a].append((effect.b, rule))
                self._ways[effect.b].append((effect.a, rule))
            case content.Site():
                self._sites.append(effect)
            case content.Rule(on=True):
                self._rules.add(effect.rule)
                if effect.rule == "setup_pieces" and effect.piece:
                    self._put[effect.piece].add(ANYWHERE)
            case content.Piece():
                self._pieces[effect.id].append(effect)
            case fx.ShiftPieces() if effect.by > 0:
                self._put[effect.piece].add(
                    ANYWHERE if effect.place in PLACE_WORDS else effect.place
                )
            case fx.AddCards(kind="herald", piece=str(piece)):
                self._put[piece].add(ANYWHERE)
            case Mechanisms():
                self._put[HOSTILE].add(ANYWHERE)
            case fx.ShiftCounter():
                gain = max(0, effect.by if effect.to is None else effect.to)
                endless = repeats and gain and effect.to is None
                self._counters[effect.counter] += inf if endless else gain
            case fx.ShiftFigure():
                self.shifted.add(effect.figure)
            case fx.OpenPackage():
                self._open(effect.number)
            case fx.CompleteObjective():
                self.completed.add(effect.objective)
            case Objective():
                self.objectives[effect.id].append(effect)
                goal = Gate(key, effect.goal, effect.effects, False, objective=effect)
                self.gates[f"{key}.goal"] = goal
            case content.Trigger():
                there = (Condition("pawns", place=effect.place),) if effect.place else ()
                when = (Condition("month"), *there, *effect.when)
                again = repeats or not effect.once
                self.gates[f"{key}.when"] = Gate(key, when, effect.effects, again)
            case content.Action():
                at = (Condition("pieces", piece=effect.piece),) if effect.piece else ()
                self.gates[f"{key}.when"] = Gate(key, effect.when + at, effect.effects, True)
            case content.EventCard():
                self._owed.append((f"{key}.effects", effect.effects, True))
            case content.Choose():
                for index, option in enumerate(effect.options):
                    self._owed.append((f"{key}.options[{index}].effects", option.effects, repeats))
            case content.If():
                self.gates[f"{key}.when"] = Gate(key, effect.when, effect.then, repeats, "then")
                self._owed.append((f"{key}.otherwise", effect.otherwise, repeats))

    def _open(self, number: int) -> None:
        if number not in self.packages and number in self._sealed:
            index, package = self._sealed[number]
            self._owed.append((f"packages[{index}].effects", package.effects, False))
            self._owed.append((f"packages[{index}].reward", package.reward, False))
        self.packages.add(number)

    def _open_sites(self) -> list[content.Site]:
        self._count_work(len(self._sites))
        return [site for site in self._sites if site.place in self.grid]

    def _can_build_links(self) -> bool:
        return not self._rules.isdisjoint(("land_links", "sea_links"))

    def _join_the_grid(self) -> None:
        if self.pack.figures.owners_box and self._can_build_links():
            self.grid.update(self.places)
        edge = list(self.grid)
        while edge:
            ways = self._ways[edge.pop()]
            self._count_work(1 + len(ways))
            for to, rule in ways:
                if to in self.places and to not in self.grid and (not rule or rule in self._rules):
                    self.grid.add(to)
                    edge.append(to)

    def _most(self, condition: Condition) -> float:
        """A figure that the count cannot have exceeded by now."""
        self._count_work(1)
        match condition.count:
            case "month" | "wins" | "winning_streak":
                return self.month
            case "losing_streak":
                return 2 * self.month
            case "won" | "month_over":
                return 1
            case "incidents" | "turn" | "epidemics" | "centres_built" | "cities_joined" | "deaths":
                return inf
            case "recons":
                return len(self._open_sites())
            case "links_built":
                return inf if self._can_build_links() else 0
            case "objectives" | "achieved":
                named = condition.objective
                return named in self.completed if named else len(self.completed)
            case "packages":
                number = condition.package
                return len(self.packages) if number is None else number in self.packages
            case "counter":
                return self._counters[condition.counter or ""]
        return self._most_on_the_map(condition)

    def _most_on_the_map(self, condition: Condition) -> float:
        ids = self.grid if condition.place in (None, "here") else self.grid & {condition.place}
        self._count_work(len(ids))
        places = [self.places[id][1] for id in ids]
        places = [place for place in places if condition.colour in (None, place.colour)]
        colours = Counter(place.colour for place in places if place.colour)
        figures = self.pack.figures
        if not places:
            return 0
        match condition.count:
            case "population":
                return sum(max(place.population, figures.most_population) for place in places)
            case "plague":
                return len(places) * figures.plague_limit
            case "supplies":
                return inf if "cubes" in self.shifted else figures.cubes
            case "pawns":
                return MOST_PLAYERS
            case "pieces":
                kinds = [condition.piece] if condition.piece else list(self._put)
                return sum(self._most_pieces(id, places) for id in kinds)
            case "centres":
                return min(colours.total(), inf if "centres" in self.shifted else figures.centres)
            case "centre_colours":
                return len(colours)
        return colours.total()

    def _most_pieces(self, id: str, places: list[content.Place]) -> float:
        self._count_work(len(places) + len(self._pieces[id]))
        put = self._put.get(id, ())
        room = sum(ANYWHERE in put or place.id in put for place in places)
        if id == HOSTILE and room:
            return inf
        return max((min(one.stock, one.limit * room) for one in self._pieces[id]), default=0)

    def _count_work(self, steps: int) -> None:
        self._work += steps
        if self._work > MOST_WORK:
            raise TooIntricate
