"""The position as the active player weighs it. Worth is counted in incidents avoided."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest

from bots.pandemic.plan import Goal, plan
from bots.pandemic.roads import roads
from bots.pandemic.threat import TURNS_AHEAD, Odds, shields, threat
from domain.core.values import Command
from domain.pandemic.content import Condition, Trait
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.book import rules
from domain.pandemic.rules.conditions import at_least
from domain.pandemic.state import Card, State

ACTION = 0.33
"""What an ordinary action is worth."""
ASKED_FOR = 1.0
"""What a cube is worth where an objective wants it."""


class Needs(dict[str, tuple[float, ...]]):
    """What the first, second and later supply cubes on each location are worth. Others are worth 0.

    It lasts for as long as the plan and the infection cards do, which is most of a turn.
    """

    def __init__(self, state: State) -> None:
        self.plan, self.threat, self.shields = plan(state), threat(state), shields(state)
        self.odds = self.threat.within(TURNS_AHEAD)
        self.asked_for: dict[str, int] = {}
        """The supplies that objectives want on each location."""
        self.gatherings: list[tuple[Goal, Condition]] = []
        """Where objectives want pawns, once all else is done for them."""
        spare = state.figures.incident_limit - state.incidents
        for goal in self.plan.goals[: self.plan.needed]:
            if goal.spare_incidents is not None and goal.spare_incidents >= 0:
                spare = min(spare, goal.spare_incidents + 2)
            if goal.waiting < 6 and sum([task.times for task in goal.tasks]) < 2:
                self._note_last_steps(state, goal)
        self.alarm = 0.75 + 1.5 / max(1, spare)
        """An incident counts for more as fewer can be spared."""

    def _note_last_steps(self, state: State, goal: Goal) -> None:
        for condition in goal.objective.goal:
            if condition.count == "pawns" and condition.place and not goal.tasks:
                self.gatherings.append((goal, condition))
            elif condition.count == "supplies" and condition.place:
                self.asked_for[condition.place] = at_least(condition) or 0
            elif condition.count == "supplied_cities":
                for city in state.cities:
                    if condition.colour in (None, state.places[city].colour):
                        self.asked_for.setdefault(city, 1)

    def __missing__(self, place: str) -> tuple[float, ...]:
        odds = self.odds.get(place, ())[self.shields.get(place, 0) :]
        self[place] = worths = _cube_worths(odds, self.alarm, self.asked_for.get(place, 0))
        return worths


@lru_cache(maxsize=8192)
def _cube_worths(odds: Odds, alarm: float, asked_for: int) -> tuple[float, ...]:
    wanted = zip_longest(odds, [ASKED_FOR] * asked_for, fillvalue=0.0)
    return tuple(alarm * chance + more for chance, more in wanted)


@depends_on(lambda state: (plan(state), threat(state), shields(state), state.figures))
def _needs(state: State) -> Needs:
    return Needs(state)


class Outlook:
    def __init__(self, state: State) -> None:
        self.state, self.me, self.here, self.roads = state, state.me, state.here, roads(state)
        self.needs = needs = _needs(state)
        self.plan, self.threat, self.shields = needs.plan, needs.threat, needs.shields
        self.odds, self.asked_for, self.alarm = needs.odds, needs.asked_for, needs.alarm
        self.gatherings, self.hand = needs.gatherings, self.plan.hands[state.active]
        self.traits = self.hand.traits

    def uses_left(self, trait: Trait) -> int:
        """Of what a trait lets the active player do so many times a turn."""
        return max(0, self.traits[trait] - self.state.used.count(trait))

    def cube_worth(self, place: str, nth: int) -> float:
        """What the nth supply cube on a location is worth."""
        worths = self.needs[place]
        return worths[nth - 1] if nth <= len(worths) else 0.0

    def need(self, place: str, cubes: int = 1) -> float:
        """What more cubes would be worth on a location."""
        there = self.state.supplies.get(place, 0)
        return sum(self.needs[place][there : there + cubes])

    def spare(self, place: str, below: float) -> int:
        """The cubes on a location that are each worth less than this."""
        return spare_cubes(self.needs[place], self.state.supplies.get(place, 0), below)

    def card_worth(self, card: Card) -> float:
        """What a card is worth to the active player."""
        return self.plan.card_worth(card, self.state.active)

    def plague_within(self, turns: int) -> float:
        """The plague to expect from so many infect steps, if nothing were done."""
        supplies, covered = self.state.supplies, self.shields
        return sum(
            [
                sum(odds[supplies.get(city, 0) + covered.get(city, 0) :])
                for city, odds in self.threat.within(turns).items()
            ]
        )


def spare_cubes(worths: tuple[float, ...], there: int, below: float) -> int:
    kept = min(there, len(worths))
    while kept and worths[kept - 1] < below:
        kept -= 1
    return there - kept


def first_allowed(state: State, commands: Iterable[Command]) -> Command | None:
    return next((one for one in commands if rules.check(state, one) is None), None)
