"""How far the team is from winning, in figures that name no objective."""

from collections.abc import Iterator

from bots.pandemic.outlook import Outlook
from bots.pandemic.plan import NEVER, Goal, progress
from bots.pandemic.tasks import Task
from domain.pandemic.content import Condition, Measure
from domain.pandemic.ids import Colour
from domain.pandemic.rules.conditions import at_least, measure

FURTHEST = 6
LONGEST = 20.0
LIMITED: dict[Measure, float] = {"turn": 1, "epidemics": 4, "plague": 2}
"""What an objective may keep down, with about how many turns it takes to grow by one."""


class Work:
    """What the objectives that the quick bot has chosen still take."""

    def __init__(self, view: Outlook, actions: int) -> None:
        self._view, plan = view, view.plan
        self._chosen = plan.goals[: plan.needed]
        self._tasks = [task for goal in self._chosen for task in goal.tasks]
        self._cubes_short = sum(
            [
                max(0, cubes - view.state.supplies.get(place, 0))
                for place, cubes in view.asked_for.items()
            ]
        )
        self._ready = self._walking = self._gathered = 0.0
        for task in self._tasks:
            self._note(task)
        self._apart = sum([self._apart_from(goal) for goal in self._chosen])
        deeds = sum([task.times * (1 + 0.7 * task.cubes) for task in self._tasks])
        self._actions = deeds + self._walking + self._apart + 0.7 * self._cubes_short
        drawing = [goal.drawing for goal in self._chosen]
        self._drawing = min(LONGEST, (max(drawing, default=0) + sum(drawing)) / 2)
        self._waiting = min(LONGEST, max([goal.waiting for goal in self._chosen], default=0))
        working = max(0, self._actions - actions) / 3
        self.turns = min(LONGEST, max(self._waiting, self._drawing + working))
        """A guess at the turns until the game is won."""
        self._can_end_now = not self._drawing and not self._waiting and self._actions <= actions

    def _note(self, task: Task) -> None:
        """Count the deeds that somebody can pay for, and the walk to the nearest of them."""
        view = self._view
        walks, parts = [], []
        for seat, hand in view.plan.hands.items():
            player, price = view.state.players[seat], hand.price(task)
            lacking = 0.7 * max(0, task.cubes - player.carried) - 0.7 * task.cubes
            for colour in task.colours if price else [None]:
                held = hand.held[task.counting][colour]
                parts.append(progress(held, price, task.times))
                if held >= price:
                    walks.append(self._walk(player.at, task, colour) + lacking)
        nearest = sorted(walks)[: task.times]
        self._ready += len(nearest) if task.cards else 0
        self._walking += sum(nearest) + 2.5 * (task.times - len(nearest))
        self._gathered += task.cards * min(task.times, sum(sorted(parts)[-task.times :]))

    def _walk(self, origin: str | None, task: Task, colour: Colour | None) -> int:
        places, drives = self._view.state.places, self._view.roads[origin or ""]
        anywhere = len(task.colours) < 2 or colour is None
        fitting = [id for id in task.places if anywhere or places[id].colour == colour]
        return min([FURTHEST, *[drives.get(id, FURTHEST) for id in fitting]])

    def _apart_from(self, goal: Goal) -> float:
        """The drives that bring enough pawns to where a goal wants them."""
        view, total = self._view, 0.0
        for condition in goal.objective.goal:
            if condition.count == "pawns" and condition.place:
                seats = view.state.players.values()
                drives = sorted(view.roads.between(one.at, condition.place) for one in seats)
                far = sum([min(FURTHEST, each) for each in drives[: at_least(condition)]])
                total += 2 + far / 3 if goal.tasks else far
        return total

    def figures(self) -> Iterator[float]:
        view, chosen, tasks = self._view, self._chosen, self._tasks
        yield from (self.turns, 1 / (1 + self.turns), self._can_end_now, view.plan.needed)
        yield from (self._drawing, self._waiting, self._actions, 1 / (2 + self._actions))
        yield from (self._ready, self._walking, self._apart, self._cubes_short)
        cards = sum([task.times * task.cards for task in tasks])
        yield from (cards, cards - self._gathered, sum([task.times * task.cubes for task in tasks]))
        for deed in ("build", "recon", "link", "action"):
            yield sum([task.times for task in tasks if task.deed == deed])
        yield sum([task.times * task.cards for task in tasks if len(task.places) == 1])
        slowest = sorted([min(LONGEST, goal.turns) for goal in chosen], reverse=True)
        yield from [*slowest, 0, 0, 0][:3]
        spare = view.plan.goals[view.plan.needed :]
        yield min([LONGEST, *[goal.turns for goal in spare]])
        yield len(chosen) < view.plan.needed or any(goal.turns >= NEVER for goal in chosen)
        limits = [goal.spare_incidents for goal in chosen if goal.spare_incidents is not None]
        yield 1 / (2 + max(-1, min(limits))) if limits else 0
        yield from self._stocks()
        yield from self._limits()
        yield from self._passes()

    def _conditions(self, count: Measure) -> list[Condition]:
        return [one for goal in self._chosen for one in goal.objective.goal if one.count == count]

    def _stocks(self) -> Iterator[float]:
        """What must be on the board at one moment, and how much of that is not there now."""
        state = self._view.state
        supplies, cities = self._conditions("supplies"), self._conditions("supplied_cities")
        named, spread = [one for one in supplies if one.place], [o for o in supplies if not o.place]
        for conditions in (named, spread, cities, self._conditions("pawns")):
            wanted = [at_least(one) or 0 for one in conditions]
            there = [measure(state, one) for one in conditions]
            short = sum([max(0, one - other) for one, other in zip(wanted, there, strict=True)])
            yield from (sum(wanted), short, short > 0, short / (1 + self._waiting))

    def _limits(self) -> Iterator[float]:
        """How near each count is to the most that an objective allows."""
        state = self._view.state
        for count in LIMITED:
            limits = (one for one in self._conditions(count) if one.at_most is not None)
            room = min([(one.at_most or 0) - measure(state, one) for one in limits], default=None)
            yield 0 if room is None else 1 / (2 + max(-1, room))
            yield 0 if room is None else max(0, self.turns - room * LIMITED[count])

    def _passes(self) -> Iterator[float]:
        """The best card to pass: its worth, and that worth for how near the two pawns are to it."""
        view, best, near, set_up = self._view, 0.0, 0.0, 0.0
        state = view.state
        for card, giver, taker, gain in view.plan.passes:
            ends = state.players[giver].at, state.players[taker].at
            drives = [view.roads.between(end, card.city or "") for end in ends]
            if "wireless" in state.rules and all(end in state.centres for end in ends):
                drives = [0, 0]
            best, near = max(best, gain), max(near, gain / (1.5 + sum(drives)))
            if min(drives) == 0 and max(drives) < 4:
                set_up = max(set_up, gain)
        yield from (best, near, set_up)
