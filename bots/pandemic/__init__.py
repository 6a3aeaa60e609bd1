"""The quick bot for Pandemic."""

from bots.pandemic.player import choose, only_the_table_knows

__all__ = ["choose", "only_the_table_knows"]
