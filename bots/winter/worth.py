"""What a card's effects are worth to the bot, whatever the position."""

from collections.abc import Iterable

from domain.core.values import tag
from domain.winter.effects import Effect, Roll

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
"""For one unit of each effect."""


def worth(effects: Iterable[Effect]) -> float:
    total = 0.0
    for effect in effects:
        if isinstance(effect, Roll):
            chance = (7 - effect.lowest_face) / 6
            total += chance * worth(effect.then) + (1 - chance) * worth(effect.otherwise)
        units = getattr(effect, "by", getattr(effect, "count", 1))
        total += WORTH.get(tag(effect), 0) * (units if isinstance(units, int) else units.times)
        total += worth(getattr(effect, "effects", ()))
    return total
