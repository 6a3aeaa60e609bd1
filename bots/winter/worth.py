"""What cards are worth in any position, in points. A morale is about 10, and a search about 4."""

from collections import Counter
from collections.abc import Iterable

from domain.winter import effects as e
from domain.winter.cards import Ability, Gifted, Item, Survivor
from domain.winter.state import Catalogue, State

EFFECTS: dict[type, float] = {
    e.ChangeMorale: 10,
    e.ChangeFood: 1.8,
    e.ChangeStarvation: -5,
    e.ChangeRounds: 12,
    e.ChangeProgress: 6,
    e.Hurt: -3,
    e.Heal: 3,
    e.Expose: -4,
    e.SpreadBite: -12,
    e.Kill: -22,
    e.Dismiss: -10,
    e.Travel: 2,
    e.Recruit: 8,
    e.ChangeHelpless: -3.5,
    e.KillHelpless: -7,
    e.CalmHelpless: 2.5,
    e.Rile: -2.5,
    e.AddZombies: -1.5,
    e.KillZombies: 1.5,
    e.MoveZombies: 0.3,
    e.Fortify: 1.5,
    e.Dismantle: -1.5,
    e.ChangeNoise: -0.7,
    e.GainDice: 2.7,
    e.UseDice: -2.5,
    e.LoseDice: -2.5,
    e.Reroll: 1.2,
    e.RaiseDice: 1,
    e.DrawItems: 3,
    e.LookAtItems: 1.6,
    e.Fetch: 4,
    e.Salvage: 3.5,
    e.Discard: -3,
    e.Clean: 0.3,
    e.Advance: 1.5,
}
"""What one unit of each effect is worth."""

FIGURES: dict[e.Figure, float] = {
    "attack": -0.3,
    "search": -2.5,
    "cards-seen": 2,
    "cards-kept": 6,
    "safe-moves": 1.5,
    "safe-kills": 0.7,
    "frostproof": 0.5,
    "food-due": -1.8,
    "zombies": -1.5,
    "muffled": 0.9,
}
"""What a round with one more of each figure is worth."""

HUNTING: dict[e.Figure, float] = FIGURES | {"attack": -1.5, "safe-kills": 7}
"""The same, where the main objective rewards each kill."""

ROUNDS_OF_USE = 3
AT_ONE_PLACE = 0.6


def units(effect: e.Effect) -> int:
    count = getattr(effect, "by", None) or getattr(effect, "count", 1)
    return count if isinstance(count, int) else count.times


class Worth:
    """The cards of a campaign, valued for one main objective."""

    def __init__(self, state: State) -> None:
        cards = self.cards = state.cards
        self.modules = state.modules
        self.bounty = sum(
            units(effect)
            for ability in cards.objectives[state.objective].abilities
            if ability.after and ability.after.what == "killed-zombie"
            for effect in ability.effects
            if isinstance(effect, e.ChangeProgress)
        )
        """The progress that a kill makes."""
        self.figures = HUNTING if self.bounty else FIGURES
        self.items = {id: self._item(card) for id, card in cards.items.items()}
        self.survivors = {id: self._survivor(card) for id, card in cards.survivors.items()}
        self.meals = {id: _meal(card) for id, card in cards.items.items()}
        """The food that each item brings."""
        accepted = Counter(kind for crisis in cards.crises.values() for kind in crisis.accepts)
        self.demand = {kind: count / len(cards.crises) for kind, count in accepted.items()}
        """The share of crises that take each type of item."""
        self.plenty = _plenty(cards)

    def effects(self, effects: Iterable[e.Effect]) -> float:
        return sum(map(self.effect, effects))

    def effect(self, effect: e.Effect) -> float:
        match effect:
            case e.Grant():
                rounds = ROUNDS_OF_USE if effect.until == "game" else 1
                return rounds * self._modifier(effect.modifier)
            case e.KillZombies():
                bounty = self.bounty * EFFECTS[e.ChangeProgress]
                return units(effect) * (EFFECTS[e.KillZombies] + bounty)
            case e.Roll():
                chance = roll_chance(effect)
                lucky, unlucky = self.effects(effect.then), self.effects(effect.otherwise)
                return chance * lucky + (1 - chance) * unlucky
            case e.If():
                return (self.effects(effect.then) + self.effects(effect.otherwise)) / 2
            case e.Either():
                return self._best(effect.options)
            case e.WithSurvivor() | e.WithPlace():
                return self.effects(effect.effects)
        return EFFECTS.get(type(effect), 0) * units(effect)

    def gifts(self, card: Gifted) -> float:
        """What a card's abilities and modifiers bring while it is in play."""
        standing = ROUNDS_OF_USE * sum(map(self._modifier, card.modifiers))
        return standing + sum(map(self._ability, card.abilities))

    def _survivor(self, card: Survivor) -> float:
        skill = self.figures["search"] * card.search + self.figures["attack"] * card.attack
        return skill + self.gifts(card)

    def _item(self, card: Item) -> float:
        return max(self.gifts(card), self._best(card.options))

    def _best(self, options: Iterable[e.Option]) -> float:
        usable = (option for option in options if option.module in (None, *self.modules))
        return max((self.effects(option.cost + option.effects) for option in usable), default=0)

    def _modifier(self, modifier: e.Modifier) -> float:
        return self.figures[modifier.figure] * modifier.by * (AT_ONE_PLACE if modifier.place else 1)

    def _ability(self, ability: Ability) -> float:
        if ability.module not in (None, *self.modules):
            return 0
        use = self.effects(ability.cost + ability.effects)
        if ability.lowest_face:
            use += EFFECTS[e.UseDice]
        uses = 1 if ability.once_per == "game" else ROUNDS_OF_USE
        return max(use, 0) * uses * (AT_ONE_PLACE if ability.place else 1)


def roll_chance(roll: e.Roll) -> float:
    return (7 - roll.lowest_face) / 6


def _meal(card: Item) -> int:
    effects = (effect for option in card.options for effect in option.effects)
    return max((units(each) for each in effects if isinstance(each, e.ChangeFood)), default=0)


def _plenty(cards: Catalogue) -> dict[str, float]:
    """For each type of item, its share of the location's deck that has most of it."""
    plenty: dict[str, float] = {}
    for place in cards.places:
        copies: Counter[str] = Counter()
        for item in cards.items.values():
            copies[item.item_type] += item.decks.get(place, 0)
        for kind, count in (+copies).items():
            plenty[kind] = max(plenty.get(kind, 0), count / copies.total())
    return plenty


MOST_REMEMBERED = 64
_remembered: dict[tuple[int, str, tuple[str, ...]], Worth] = {}


def worth_in(state: State) -> Worth:
    # A catalogue cannot be hashed. Each `Worth` holds on to its own, so no id is used again.
    key = id(state.cards), state.objective, state.modules
    if (worth := _remembered.get(key)) is None:
        if len(_remembered) >= MOST_REMEMBERED:
            _remembered.clear()
        worth = _remembered[key] = Worth(state)
    return worth
