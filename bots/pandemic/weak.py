"""A weak player, to measure how a campaign treats newcomers."""

from random import Random

from msgspec.structs import replace

from bots.pandemic.player import choose
from domain.core.values import Command
from domain.pandemic import steps
from domain.pandemic.commands import StockGrid
from domain.pandemic.rules.book import rules
from domain.pandemic.rules.setup import even_stocking
from domain.pandemic.state import State

RANDOM_ACTIONS = 0.15


class WeakBot:
    """The quick bot with no memory of the infection deck, even stocking and some random actions."""

    def __init__(self, seed: str) -> None:
        self._luck = Random(seed)

    def __call__(self, state: State) -> Command:
        step = state.agenda[0]
        if isinstance(step, steps.Stock):
            return StockGrid(even_stocking(state, state.stockpile))
        if not isinstance(step, steps.Act):
            return choose(state)
        if self._luck.random() < RANDOM_ACTIONS:
            return self._luck.choice(list(rules.moves(state))).command
        forgotten = state.infection_deck.shuffled(*state.infection_discard)
        command = choose(replace(state, infection_deck=forgotten, infection_discard=()))
        return choose(state) if rules.check(state, command) else command
