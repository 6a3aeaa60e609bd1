"""The bot for each game."""

from collections.abc import Callable

from bots.bot import Bot
from bots.pandemic import PandemicBot
from bots.winter import WinterBot

BOTS: dict[str, Callable[[], Bot]] = {"pandemic": PandemicBot, "winter": WinterBot}
