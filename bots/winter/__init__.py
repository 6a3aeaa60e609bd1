"""A bot for Dead of Winter."""

from bots.winter.player import choose, only_the_table_knows, preferences

__all__ = ["choose", "only_the_table_knows", "preferences"]
