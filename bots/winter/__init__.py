"""A bot for Dead of Winter."""

from bots.winter.player import WinterBot

__all__ = ["WinterBot"]
