"""The figures of the base game and of the solo variant."""

from typing import Literal

COLONY_ENTRANCES = 6
MOST_MORALE = 10
MOST_ON_TRACK: dict[Literal["morale", "food"], int] = {"morale": MOST_MORALE, "food": 99}
"""What `set_track` takes."""
FATAL_TOKENS = 3
CARDS_CLEANED = 3
ZOMBIES_ATTRACTED = 2
WASTE_PER_MORALE = 10
CRISIS_BONUS_MARGIN = 2
IMPROVEMENTS_ON_OFFER = 4
RANDOM_ITEMS_PER_DECK = 5

STARTING_ITEMS = 7
SURVIVORS_DRAWN = 6
SURVIVORS_KEPT = 4
PLAYER_DICE = 2
ROLLED_AGAIN_FROM = 4
OBJECTIVE_PLAYERS = 2
"""For the main objective's setup and goal, and for a crisis's target. Elsewhere there is one."""
