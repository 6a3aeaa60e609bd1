"""The rules, a file for each topic. Importing a topic files its rules in the rulebook."""

from domain.pandemic.rules import (  # noqa: F401
    added_actions,
    board_effects,
    building,
    card_effects,
    event_cards,
    exposure,
    founding,
    game_end,
    hands,
    infection,
    legacy,
    movement,
    purchases,
    setup,
    story_effects,
    supplies,
    table,
    turn,
    world_effects,
)
