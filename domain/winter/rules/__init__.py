"""The rules, a file for each topic. Importing a file enters its rules in the book."""

from domain.winter.rules import (
    abilities,
    actions,
    apply,
    colony,
    crossroads,
    dice,
    items,
    options,
    ordering,
    resolving,
    search,
    setup,
    supplies,
    survivors,
    turn,
    zombies,
)
from domain.winter.rules.book import RULES

__all__ = [
    "RULES",
    "abilities",
    "actions",
    "apply",
    "colony",
    "crossroads",
    "dice",
    "items",
    "options",
    "ordering",
    "resolving",
    "search",
    "setup",
    "supplies",
    "survivors",
    "turn",
    "zombies",
]
