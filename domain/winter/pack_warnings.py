"""What nothing in a pack for Winter can reach or complete.

Each count gets a figure that it cannot exceed, so a warning is never a false alarm.
"""

from collections import Counter
from collections.abc import Iterator
from math import inf
from typing import Any

from domain.core.packs import Mistake
from domain.core.refs import nested
from domain.core.words import Message, say
from domain.winter import effects as fx
from domain.winter.cards import Ability, Card, Crisis, Crossroads, Item, Objective, Secret
from domain.winter.conditions import AllOf, Amount, AnyOf, Built, Buried, Condition, InPlay, Tally
from domain.winter.figures import (
    COLONY_ENTRANCES,
    IMPROVEMENTS_ON_OFFER,
    MOST_MORALE,
    OBJECTIVE_PLAYERS,
)
from domain.winter.ids import COLONY
from domain.winter.pack import WinterPack
from domain.winter.variant import is_left_out

DECKS = ("survivors", "items", "crises", "crossroads", "objectives", "secrets", "improvements")
ONLY_BY_CARDS = frozenset({"progress", "on-objective", "helpless", "unruly", "despair", "round"})
"""The counts that no rule raises. For `round`, that is beyond the main objective's rounds."""


def pack_warnings(pack: WinterPack) -> Iterator[Mistake]:
    cards = {
        f"{deck}[{index}]": card
        for deck in DECKS
        for index, card in enumerate(getattr(pack, deck))
        if not is_left_out(card)
    }
    limits = Limits(pack, list(cards.values()))
    for key, card in cards.items():
        limits.play_with(card if isinstance(card, Objective) else None)
        match card:
            case Objective() | Secret() if cause := limits.obstacle(card.goal, goal_of=card):
                yield Mistake(f"{key}.goal", say("unreachable.objective", cause=cause))
            case Item() if not card.decks:
                yield Mistake(f"{key}.decks", say("unreachable.item"))
            case Crisis() if not any(limits.copies[kind] for kind in card.accepts):
                yield Mistake(f"{key}.accepts", say("unreachable.crisis"))
            case Crossroads() if cause := limits.trigger_obstacle(card):
                yield Mistake(key, say("unreachable.crossroads", cause=cause))
        for path, part in nested(card, key):
            if isinstance(part, Ability | fx.Option) and (cause := limits.obstacle(part.needs)):
                yield Mistake(f"{path}.needs", say("unreachable.condition", cause=cause))


def _may_rise(by: Amount) -> bool:
    return (by if isinstance(by, int) else by.times) > 0


def _raised_by(content: Any) -> set[str]:
    """Which of `ONLY_BY_CARDS` the effects in some content can raise."""
    raised: set[str] = set()
    for _, effect in nested(content):
        match effect:
            case fx.Manual() | Card(blank=True):
                raised |= ONLY_BY_CARDS
            case fx.ChangeProgress() if _may_rise(effect.by):
                raised.add("progress")
            case fx.ChangeRounds() if _may_rise(effect.by):
                raised.add("round")
            case fx.ChangeHelpless() if _may_rise(effect.by):
                raised |= {"helpless", "unruly"}
            case fx.Discard(to="objective"):
                raised.add("on-objective")
            case fx.Hurt(token="despair"):
                raised.add("despair")
    return raised


class Limits:
    """What a game with one main objective, or with any, cannot go beyond."""

    def __init__(self, pack: WinterPack, cards: list[Card]) -> None:
        self._places = pack.places
        self._survivors = {one.id for one in pack.survivors if not is_left_out(one)}
        self._improvements = {one.id for one in pack.improvements if not is_left_out(one)}
        objectives = tuple(card for card in cards if isinstance(card, Objective))
        self._by_others = _raised_by(tuple(one for one in cards if not isinstance(one, Objective)))
        self._with_any = (_raised_by(objectives), max(card.rounds for card in objectives))
        self.copies: Counter[str | None] = Counter()
        """Of each type of item, and under None of all."""
        for item in (card for card in cards if isinstance(card, Item)):
            self.copies.update(dict.fromkeys((item.item_type, None), sum(item.decks.values())))
        self.play_with(None)

    def play_with(self, objective: Objective | None) -> None:
        own = (_raised_by(objective), objective.rounds) if objective else self._with_any
        self._raised, self._rounds = self._by_others | own[0], own[1]

    def trigger_obstacle(self, card: Crossroads) -> Message | None:
        actor = InPlay(card.after.survivor) if card.after else None
        return self.obstacle(card.when) or self.obstacle(card.subject) or self.obstacle(actor)

    def obstacle(self, condition: Condition | None, goal_of: Card | None = None) -> Message | None:
        """Why a condition can never hold."""
        match condition:
            case AllOf() | AnyOf():
                causes = [self.obstacle(part, goal_of) for part in condition.of]
                if isinstance(condition, AllOf) or all(causes):
                    return next(filter(None, causes), None)
            case InPlay(survivor=str(id)) | Buried(survivor=id) if id not in self._survivors:
                return say("unreachable.left-out", id=id)
            case Built(improvement=id) if id not in self._improvements:
                return say("unreachable.left-out", id=id)
            case Tally():
                return self._shortfall(condition, isinstance(goal_of, Objective))
        return None

    def _shortfall(self, tally: Tally, main_goal: bool) -> Message | None:
        least, most = tally.at_least, self._most(tally)
        if not isinstance(least, int):
            players = OBJECTIVE_PLAYERS if main_goal else 1
            least = least.times * players if least.of == "players" else 0
        if isinstance(tally.at_most, int) and tally.at_most < least:
            return say("unreachable.bounds", least=least, most=tally.at_most)
        if most >= least:
            return None
        if tally.of in ONLY_BY_CARDS - self._raised - {"round"}:
            return say("unreachable.never-raised", count=tally.of)
        return say("unreachable.too-few", count=tally.of, least=least, most=int(most))

    def _most(self, tally: Tally) -> float:
        if tally.of in ONLY_BY_CARDS - self._raised:
            return self._rounds if tally.of == "round" else 0
        places = [one for one in self._places if tally.place in (None, one.id)]
        if tally.among == "outside" and not tally.place:
            places = [one for one in places if one.id != COLONY]
        match tally.of:
            case "morale":
                return MOST_MORALE
            case "improvements":
                return min(len(self._improvements), IMPROVEMENTS_ON_OFFER)
            case "hand" | "waste" | "removed" | "on-objective" | "equipment":
                return self.copies[tally.item_type]
            case "dead":
                return len(self._survivors)
            case "survivors":
                crowded = any(one.id == COLONY for one in places)
                room = inf if crowded else sum(one.survivor_spaces for one in places)
                return min(len(self._survivors), room)
            case "zombies" | "defences":
                entrances = {COLONY: COLONY_ENTRANCES}
                return sum(one.entrance_spaces * entrances.get(one.id, 1) for one in places)
            case "noise":
                return sum(one.noise_spaces for one in places)
        return inf
