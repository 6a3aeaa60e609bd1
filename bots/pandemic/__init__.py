"""A bot for Pandemic."""

from bots.pandemic.player import PandemicBot

__all__ = ["PandemicBot"]
