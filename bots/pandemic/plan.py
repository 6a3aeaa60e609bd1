"""Which objectives to go for, and so what each deed and each card is worth.

Worth is counted in incidents avoided.
"""

from functools import cached_property, lru_cache
from itertools import permutations
from operator import attrgetter
from typing import NamedTuple

import msgspec

from bots.pandemic.hands import Hand, colour_shares
from bots.pandemic.tasks import Lack, Task, lacks, pastimes
from domain.pandemic.content import Condition, Objective
from domain.pandemic.ids import Colour
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.conditions import at_least, measure
from domain.pandemic.rules.winning import objectives_needed
from domain.pandemic.state import Card, State

NEVER = 40.0
"""The turns that stand for an objective which cannot be met."""
INCIDENTS_A_TURN = 0.42
WORTH_PASSING = 0.35
PASTIMES = {"build": 0.09, "recon": 0.22, "link": 0.08}
"""How much a deed that no objective asks for counts, beside one that wins the game."""
NEARNESS = (1.0, 0.62, 0.37, 0.2, 0.09, 0.03)
"""The part of a deed's worth that lies in a hand, by the cards that it is short."""


class Goal(msgspec.Struct):
    """An open objective, with a guess at how long it would take."""

    objective: Objective
    tasks: tuple[Task, ...] = ()
    drawing: float = 0
    """The turns until the cards for it have come."""
    working: float = 0
    """The turns of actions that it takes."""
    waiting: float = 0
    """The turns until the calendar or the Epidemics allow it."""
    spare_incidents: int | None = None
    turns: float = NEVER
    weight: float = 0
    """1 if the bot means to meet it, and less as it is less likely to be needed."""


class Pass(NamedTuple):
    card: Card
    giver: str
    taker: str
    gain: float


class Plan:
    def __init__(self, state: State) -> None:
        self.hands = {id: Hand(state, id) for id in sorted(state.players)}
        self.events = [
            (card, holder, state.events[event])
            for holder, player in sorted(state.players.items())
            for card in player.hand
            if (event := state.cards[card].event)
        ]
        """Each event card that is held, with its holder and design."""
        self._shares = colour_shares(state)
        self.goals = sorted((self._goal(state, lack) for lack in lacks(state)), key=_urgency)
        self.needed = goals_needed(state)
        self._weigh()
        self.tasks = [(task, PASTIMES[task.deed] * _size(task)) for task in pastimes(state)]
        """The tasks, each with the worth of doing it once."""
        steps = sum(task.times for goal in self.goals[: self.needed] for task in goal.tasks)
        haste = 1 + 1 / max(1, steps)
        for goal in self.goals:
            if goal.weight:
                self.tasks += [(task, haste * goal.weight * _size(task)) for task in goal.tasks]
        self._paid: dict[Colour | None, list[tuple[Task, float]]] = {}
        for task, worth in self.tasks:
            for colour in task.colours if task.cards else ():
                self._paid.setdefault(colour, []).append((task, worth))
        self._card_worths: dict[object, float] = {}
        self._counts_cities = any(task.counting == "cities" for task, _ in self.tasks)
        self._known_uses: dict[tuple[str, Colour | None], list[tuple[Task, float, int, int]]] = {}

    def _goal(self, state: State, lack: Lack) -> Goal:
        goal = Goal(lack.objective)
        for tasks in lack.ways:
            draws = [self._draws(task) for task in tasks if task.cards]
            drawing = (max(draws, default=0) + sum(draws)) / 2
            working = sum(task.times * (2.5 + 0.8 * task.cubes) for task in tasks) / 4
            if drawing + working < goal.turns:
                goal = Goal(lack.objective, tasks, drawing, working, turns=drawing + working)
        for condition in lack.objective.goal:
            _allow_for(state, goal, condition)
        goal.turns = max(goal.turns, goal.working + 0.6 * goal.waiting)
        if goal.spare_incidents is not None:
            expected = INCIDENTS_A_TURN * max(goal.waiting, goal.turns)
            too_late = goal.spare_incidents < 0
            goal.turns += NEVER if too_late else 3 * max(0, expected - goal.spare_incidents)
        goal.turns = min(goal.turns, NEVER)
        return goal

    def _draws(self, task: Task) -> float:
        """Roughly the turns until the team holds the cards for a task."""
        hands, waits = self.hands.values(), list[float]()
        prices = tuple([hand.price(task) for hand in hands])
        held = [hand.held[task.counting] for hand in hands]
        for colour in task.colours:
            turns_a_card = 0.35 * len(held) ** 0.7 / max(0.05, self._shares[colour])
            if task.counting == "cities":
                turns_a_card *= 1.5
            for cards in _to_draw(tuple([one[colour] for one in held]), prices, task.times):
                waits.append(turns_a_card * cards)
        soonest = sorted(waits)[: task.times] or [NEVER]
        return (soonest[-1] + sum(soonest)) / 2

    def _weigh(self) -> None:
        chosen = self.goals[: self.needed]
        optional = [goal.turns for goal in chosen if not goal.objective.mandatory]
        for goal in chosen:
            goal.weight = 1
        for goal in self.goals[self.needed :] if optional else ():
            if goal.turns < NEVER:
                goal.weight = 0.6 * ((optional[-1] + 1) / (goal.turns + 1)) ** 2

    @cached_property
    def passes(self) -> list[Pass]:
        """The cards that would do more good in another hand."""
        found = []
        for giver, taker in permutations(self.hands, 2):
            for card in self.hands[giver].cards[None]:
                gain = self.card_worth(card, taker) - self.card_worth(card, giver)
                if gain > WORTH_PASSING:
                    found.append(Pass(card, giver, taker, gain))
        return found

    def card_worth(self, card: Card, player: str) -> float:
        """What a player loses with a card that they hold, or gains with one that they do not."""
        if card.kind != "city":
            return 0.9 if card.kind == "event" else 0.45
        return self.worth_apart_from(None, card, player)

    def worth_apart_from(self, spent_on: Task | None, card: Card, player: str) -> float:
        """The same, towards every task but one. Its best use counts in full, and others in part."""
        hand = self.hands[player]
        # Cards that are alike in all this are worth the same, and most are like some other.
        twins = card.id if self._counts_cities and hand.has_twin(card) else None
        key = spent_on, player, card.colours, hand.bricks.get(card.id), twins
        if (worth := self._card_worths.get(key)) is None:
            worth = self._card_worths[key] = self._worth(spent_on, card, hand)
        return worth

    def _worth(self, spent_on: Task | None, card: Card, hand: Hand) -> float:
        mine, worths = card.id in hand.bricks, []
        for colour in (None, *card.colours):
            for task, worth, held, price in self._uses(hand, colour):
                if task is not spent_on:
                    counts = hand.counts_as(card, task.counting, colour)
                    without = held - counts if mine else held
                    worths.append(worth * _gain(without, counts, price, task.times))
        worths.sort(reverse=True)
        return 0.03 + sum(worths[:1]) + 0.3 * sum(worths[1:])

    def _uses(self, hand: Hand, colour: Colour | None) -> list[tuple[Task, float, int, int]]:
        """The tasks that a colour pays for, each with its worth, what a hand has and its price."""
        if (uses := self._known_uses.get((hand.player, colour))) is None:
            uses = self._known_uses[hand.player, colour] = [
                (task, worth, hand.held[task.counting][colour], hand.price(task))
                for task, worth in self._paid.get(colour, ())
            ]
        return uses


def goals_needed(state: State) -> int:
    """How many more objectives win the game."""
    mandatory = sum(lack.objective.mandatory for lack in lacks(state))
    return max(mandatory, objectives_needed(state) - len(state.completed))


def _urgency(goal: Goal) -> tuple[bool, float]:
    return not goal.objective.mandatory, goal.turns


def _size(task: Task) -> float:
    return 0.5 + 0.9 * task.cards + 0.3 * task.cubes


def _allow_for(state: State, goal: Goal, condition: Condition) -> None:
    """Add what a condition that no lasting deed meets asks of a goal."""
    match condition.count:
        case "incidents" if condition.at_most is not None:
            goal.spare_incidents = condition.at_most - state.incidents
        case "turn" | "epidemics":
            now = measure(state, condition)
            if condition.at_most is not None and now > condition.at_most:
                goal.turns = NEVER
            if (short := (at_least(condition) or 0) - now) > 0:
                turns = short if condition.count == "turn" else _turns_until(state, short)
                goal.waiting = max(goal.waiting, turns)
        case "supplies" | "supplied_cities" | "pawns":
            turns = (at_least(condition) or 0) * (0.25 if condition.count == "supplies" else 0.6)
            goal.working += turns
            goal.turns += turns


def _turns_until(state: State, epidemics: int) -> float:
    cards = 0.0
    for pile in state.piles:
        if epidemics <= pile.epidemics:
            cards += (pile.size + 1) * epidemics / (pile.epidemics + 1)
            return cards / max(1, state.figures.cards_drawn)
        cards, epidemics = cards + pile.size, epidemics - pile.epidemics
    return NEVER


@lru_cache(maxsize=4096)
def _to_draw(held: tuple[int, ...], prices: tuple[int, ...], times: int) -> list[float]:
    """The cards that each hand lacks for one deed and for two. Those in other hands count less."""
    lacking = []
    for cards, price in zip(held, prices, strict=True):
        for nth in range(1, min(times, 2) + 1):
            short = max(0, nth * price - cards)
            lacking.append(short - 0.35 * min(short, sum(held) - cards))
    return lacking


@lru_cache(maxsize=4096)
def _gain(held: int, more: int, price: int, times: int) -> float:
    return progress(held + more, price, times) - progress(held, price, times)


def progress(held: int, price: int, times: int) -> float:
    """How many deeds some cards amount to, of the `times` that a task asks for."""
    if not price:
        return 0
    whole, rest = divmod(held, price)
    if whole >= times:
        return times
    return whole + (NEARNESS[min(price - rest, len(NEARNESS) - 1)] if rest else 0)


_TABLE = attrgetter(
    "turn", "incidents", "piles", "player_deck", "cards", "events", "characters", "perks"
)
_SEAT = attrgetter("hand", "character")


def _inputs(state: State) -> tuple[object, ...]:
    seats = [part for player in state.players.values() for part in _SEAT(player)]
    return lacks(state), pastimes(state), *_TABLE(state), *seats


@depends_on(_inputs)
def plan(state: State) -> Plan:
    return Plan(state)
