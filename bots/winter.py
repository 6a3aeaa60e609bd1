"""A cautious player of Dead of Winter: food, the crisis and the doors come first."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from domain.core.values import Command, tag
from domain.winter import commands as c
from domain.winter import effects as e
from domain.winter.conditions import AnyOf, Tally
from domain.winter.ids import COLONY
from projections.lens import ViewName
from projections.moves import Moves
from projections.winter.board import LocationView, SurvivorView, WinterBoard
from projections.winter.card_views import ItemView
from projections.winter.odds import WinterOdds

WORTH = {
    "morale": 5,
    "food": 1.5,
    "starvation": -4,
    "rounds": 3,
    "hurt": -2,
    "heal": 2,
    "expose": -2,
    "spread_bite": -8,
    "kill": -12,
    "dismiss": -6,
    "recruit": 4,
    "helpless": -2,
    "kill_helpless": -4,
    "calm": 1,
    "rile": -1,
    "zombies": -1,
    "kill_zombies": 1,
    "fortify": 1,
    "noise": -0.4,
    "gain_dice": 1,
    "use_dice": -1,
    "lose_dice": -1,
    "raise_dice": 0.5,
    "reroll": 0.3,
    "draw": 2,
    "look": 1,
    "fetch": 2.5,
    "salvage": 2,
    "discard": -2,
    "clean": 0.3,
    "advance": 0.5,
    "grant": 1,
}
"""What one unit of each effect is worth to the bot."""


class WinterBot:
    def choose(self, moves: Moves, look: Callable[[ViewName], Any]) -> Command:
        commands = [move.command for move in moves.items]
        if len(commands) == 1 and not isinstance(commands[0], c.KeepSurvivors):
            return commands[0]
        if isinstance(commands[0], c.BeginGame):
            return _next_game(commands, look)
        outlook = Outlook(look)
        if isinstance(commands[0], c.KeepSurvivors):
            best = sorted(outlook.board.draft, key=lambda s: 2 * s.search + s.attack)
            return c.KeepSurvivors(tuple(s.id for s in best[: len(commands[0].survivors)]))
        return max(commands, key=outlook.score)


def _next_game(commands: list[Command], look: Callable[[ViewName], Any]) -> Command:
    """The objective tried least often, with the most modules."""
    tries = {objective.id: len(objective.attempts) for objective in look("legacy").objectives}
    games = [command for command in commands if isinstance(command, c.BeginGame)]
    return min(games, key=lambda game: (tries[game.objective], -len(game.modules)))


def worth(effects: Iterable[e.Effect]) -> float:
    total = 0.0
    for effect in effects:
        if isinstance(effect, e.Roll):
            chance = (7 - effect.lowest_face) / 6
            total += chance * worth(effect.then) + (1 - chance) * worth(effect.otherwise)
        units = getattr(effect, "by", getattr(effect, "count", 1))
        total += WORTH.get(tag(effect), 0) * (units if isinstance(units, int) else units.times)
        total += worth(getattr(effect, "effects", ()))
    return total


def tokens(survivor: SurvivorView) -> int:
    return survivor.wounds + survivor.frostbite + survivor.despair


def risk(survivor: SurvivorView) -> int:
    """How much an exposure roll is to be feared."""
    return tokens(survivor) * tokens(survivor)


def slack(place: LocationView) -> dict[int, int]:
    """How many more zombies each entrance could take after the colony phase."""
    ways = place.entrances
    return {
        way.number: way.spaces
        - way.zombies
        + way.barricades
        + 2 * way.traps
        - (place.zombies_due + len(ways) - way.number) // len(ways)
        - (place.noise + 1) // 2
        for way in ways
    }


class Outlook:
    """One position as the bot sees it. A move that scores below 0 is worse than ending the turn."""

    def __init__(self, look: Callable[[ViewName], Any]) -> None:
        self.look = look
        self.board: WinterBoard = look("board")
        board = self.board
        self.places: dict[str, LocationView] = {place.id: place for place in board.places}
        self.survivors: dict[str, SurvivorView] = {
            survivor.id: survivor for survivor in board.survivors
        }
        seen = [item for place in board.places for item in place.seen]
        self.items = {item.id: item for item in board.hand + seen}
        self.dice: tuple[int, ...] = board.dice.unused if board.dice else ()
        self.held = Counter(item.item_type for item in board.hand)

    @cached_property
    def lacking(self) -> dict[tuple[str, str | None], int]:
        """What the objectives still ask for: a measure, with its item type or place."""
        lacking: dict[tuple[str, str | None], int] = {}
        for card in (self.board.objective, self.board.secret):
            for part in card.goal if card else ():
                tally = (
                    part.condition.of[0] if isinstance(part.condition, AnyOf) else part.condition
                )
                if not isinstance(tally, Tally):
                    continue
                short = (part.at_least or 0) - (part.count or 0)
                # The colony eats before the goal is tested.
                short += self.board.food_due * (tally.of == "food")
                if short > 0 or not part.met:
                    lacking[tally.of, tally.item_type or tally.place] = max(short, 1)
        return lacking

    def lacks(self, measure: str, detail: str | None = None) -> int:
        return self.lacking.get((measure, detail), 0)

    @cached_property
    def crisis_short(self) -> int:
        crisis = self.board.crisis
        return max(crisis.target - crisis.score, 0) if crisis else 0

    def for_crisis(self, item_type: str) -> bool:
        return bool(self.crisis_short and self.board.crisis) and item_type in self._accepts

    @cached_property
    def _accepts(self) -> tuple[str, ...]:
        return self.board.crisis.accepts if self.board.crisis else ()

    def saved(self, item: ItemView) -> bool:
        """Whether the secret objective needs this card kept."""
        for part in self.board.secret.goal if self.board.secret else ():
            tally = part.condition.of[0] if isinstance(part.condition, AnyOf) else part.condition
            if isinstance(tally, Tally) and (tally.of, tally.item_type) == ("hand", item.item_type):
                return self.held[item.item_type] <= (part.at_least or 2)
        return False

    @cached_property
    def bides_time(self) -> bool:
        """Whether saving the colony should wait for the secret objective."""
        board = self.board
        unmet = any(not part.met for part in board.secret.goal) if board.secret else False
        return unmet and board.rounds_left > 1 and board.morale > 1

    def want(self, item_type: str) -> float:
        board = self.board
        in_hand = sum(self.held[kind] for kind in self.held if kind in self._accepts)
        hungry = board.food + self.held["food"] < 2 * board.food_due or self.lacks("food")
        sought = any(self.lacks(of, item_type) for of in ("hand", "equipment"))
        return (
            1
            + 4 * (self.for_crisis(item_type) and in_hand < self.crisis_short)
            + 5 * bool(self.lacks("on-objective", item_type))
            + 5 * sought
            + 3 * (item_type == "food" and bool(hungry))
            + (item_type == "survivor") * (1 + 3 * bool(self.lacks("survivors")))
        )

    @cached_property
    def prospects(self) -> dict[str, float]:
        """What a search of each location is worth."""
        odds: WinterOdds = self.look("odds")
        return {
            search.id: sum(kind.within[0].decimal * self.want(kind.id) for kind in search.types)
            for search in odds.searches
        }

    def danger(self, place: str) -> bool:
        return min(slack(self.places[place]).values()) < 0

    def place_of(self, survivor: str) -> str:
        return self.survivors[survivor].place or COLONY

    def score(self, command: Command) -> float:
        match command:
            case c.EndTurn():
                return 0
            case c.Attack() | c.Barricade() | c.CleanWaste() | c.Search():
                return self._action(command) - int(command.die) / 10
            case c.MoveSurvivor():
                return self._move(command.survivor, command.to) - 2 * risk(
                    self.survivors[command.survivor]
                )
            case c.PlayItem():
                return self._play(command)
            case c.UseAbility():
                return self._ability(command)
            case c.Equip():
                item, survivor = self.items[command.item], self.survivors[command.survivor]
                kept = self.for_crisis(item.item_type) or self.saved(item)
                return -1 if kept else 20 - len(survivor.equipment) - tokens(survivor)
            case c.Contribute(survivor=None):
                item = self.items[command.item]
                enough = sum(self.held[kind] for kind in self.held if kind in self._accepts)
                if self.for_crisis(item.item_type) and enough >= self.crisis_short:
                    kind = item.item_type
                    dear = self.lacks("on-objective", kind) or (kind == "food" and self.lacks(kind))
                    if not ((dear or self.saved(item)) and self.board.morale > 3):
                        return 0.9 - sum(worth(o.effects) for o in item.options[:1]) / 100
            case c.Calm():
                return 0.2 if not self.saved(self.items[command.item]) else -1
            case c.SpendFood():
                spare = self.board.food > self.board.food_due + 1 and not self.lacks("food")
                needs = [s.search for s in self.board.survivors if s.place != COLONY]
                return 3 if spare and int(command.die) + 1 == min(needs, default=0) else -1
            case c.Attract() | c.HandOff() | c.Contribute():
                pass
            case _:
                return self._answer(command)
        return -1

    def _action(self, command: c.Attack | c.Barricade | c.CleanWaste | c.Search) -> float:
        place, survivor = self.place_of(command.survivor), self.survivors[command.survivor]
        fencing = self.lacks("defences", place)
        match command:
            case c.Search():
                return 8
            case c.CleanWaste():
                waste = len(self.board.waste)
                return 12 if waste >= 8 or self.lacks("waste") else 2 if waste >= 3 else 1
            case c.Barricade() if self.danger(place):
                return 14
            case c.Barricade() if fencing:
                return 9 if self.board.round > 2 else 7
            case c.Barricade():
                return 4 if min(slack(self.places[place]).values()) < 1 else 1.8
        urge = 13 if self.danger(place) else 9 if self.lacks("progress") else 7 if fencing else -1
        return urge - 3 * risk(survivor)

    def _move(self, id: str, to: str) -> float:
        survivor, here, there = self.survivors[id], self.place_of(id), self.places[to]
        if to == COLONY:
            return 10 if self.danger(here) and not self.dice else -1
        if min(slack(there).values()) < 1 and not self.lacks("progress"):
            return -1
        if self.lacks("progress") and not any(w.zombies for w in self.places[here].entrances):
            return there.entrances[0].zombies * (max(self.dice, default=0) >= survivor.attack)
        if there.survivors or not self.dice:
            return -1
        outside = [s for s in self.board.survivors if s.place != COLONY]
        if here == COLONY:
            at_home = len(self.survivors) - len(outside)
            if at_home < 2 or len(outside) >= max(2, len(self.survivors) // 2):
                return -1
            return 9 + self.prospects[to] - survivor.search
        gain = self.prospects[to] - self.prospects[here]
        return 8 + gain if gain > 1 and max(self.dice) >= survivor.search else -1

    def _play(self, command: c.PlayItem) -> float:
        item, board = self.items[command.item], self.board
        effects = next(o for o in item.options if o.number == command.option).effects
        if self.saved(item) and not (item.item_type == "food" and board.food < board.food_due):
            return -1
        if self.lacks("on-objective", item.item_type):
            return -1
        # A card that the crisis could take waits until the searching is done.
        late = self.for_crisis(item.item_type)
        match effects[0] if effects else None:
            case e.ChangeFood():
                if board.food < board.food_due:
                    return (0.95 if board.starvation else 0.5) + worth(effects) / 200
                return 0.3 if self.lacks("food") and not self.bides_time else -1
            case e.Heal() if command.survivor:
                survivor = self.survivors[command.survivor]
                urgent = tokens(survivor) > 1 or survivor.frostbite
                return (0.6 if late else 18) if urgent else -1
            case e.Travel() if command.survivor and not late:
                others = (id for id in self.places if id != self.place_of(command.survivor))
                best = max(self._move(command.survivor, place) for place in others)
                return best + 0.5 if best > 0 else -1
            case e.Recruit():
                return 16
            case e.Slay() | e.Fortify() if command.survivor and not late:
                urgent = self.danger(self.place_of(command.survivor))
                return 15 if urgent or self.lacks("progress") else -1
            case e.GainDice() | e.Advance() | e.Peek() if not late:
                return 5
        return -1

    def _ability(self, command: c.UseAbility) -> float:
        board, survivor = self.board, self.survivors[command.survivor]
        cards = [survivor, *survivor.equipment, *board.improvements, board.objective]
        ability = next(
            a for card in cards if card for a in card.abilities if a.id == command.ability
        )
        match ability.effects[0]:
            case e.Discard(to="objective", item_type=kind):
                return 0.4 if self.lacks("on-objective", kind) and not self.bides_time else -1
            case e.Lure():
                return -1
        value = worth(ability.effects)
        return (17 if command.die is None else 5 + value) if value > 0 else -1

    def _answer(self, command: Command) -> float:
        pending = self.board.pending
        effect = pending.effect if pending else None
        kind = worth([effect]) if effect else 0
        match command:
            case c.ChooseOption() if pending:
                option = pending.options[command.option - 1]
                return worth(option.cost + option.effects)
            case c.KeepItem() | c.ChooseItem() if command.item in self.items:
                item = self.items[command.item]
                value = self.want(item.item_type) + sum(worth(o.effects) for o in item.options) / 20
                return -value if isinstance(effect, e.Discard) else value
            case c.MakeNoise():
                place = next(place for place in self.board.places if place.seen)
                return 3.5 if min(slack(place).values()) > 0 else 0
            case c.ChooseSurvivor():
                return tokens(self.survivors[command.survivor]) * (1 if kind > 0 else -1)
            case c.ChoosePlace() if isinstance(effect, e.Travel) and effect.survivor:
                return self._move(effect.survivor, command.place)
            case c.ChoosePlace():
                place = self.places[command.place]
                return 5 * bool(place.survivors) - min(slack(place).values())
            case c.ChooseEntrance():
                room = slack(self.places[COLONY])[command.entrance]
                # Zombies come to the first entrances, so barricades last at the others.
                lasting = isinstance(effect, e.Fortify) and self.lacks("defences", COLONY)
                return command.entrance if lasting and not self.danger(COLONY) else -room
            case c.ChooseDie():
                return -int(command.die)
            case c.ChooseImprovement():
                card = next(i for i in self.board.improvements if i.id == command.improvement)
                return card.tokens - card.advancement
            case c.FaceBite():
                return command.roll
        return 0
