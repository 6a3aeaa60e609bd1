"""A dealt campaign of Pandemic, played by the quick bot, that stands for a real box."""

from random import Random
from typing import NamedTuple

from bots.roster import quick_command
from bots.sandbox import Sandbox
from domain.core.commands import Resume
from domain.core.pack_files import shipped_pack
from domain.core.values import Event
from domain.core.words import verbatim
from domain.pandemic.commands import Apply, BuySticker, EndActions, PlayEvent
from domain.pandemic.content import Piece, Rule
from domain.pandemic.effects import AddCards, MoveCards, ShiftPopulation
from domain.pandemic.game import PANDEMIC
from domain.pandemic.state import State
from domain.pandemic.steps import Act, Gap, NextGame, Spend
from projections.pandemic.lens import PANDEMIC_LENS

RESILIENT = "resilient-population-1"
FIGURES = "Raiders"
REORDERED = "The top cards are reordered"


class Seen(NamedTuple):
    """Something that happened on the table."""

    before: State
    event: Event
    after: State


class HiddenBox:
    """Our own story, and what else a real box brings: see `_between_games` and `_in_a_turn`.

    The mechanisms of the later months come one a month, from the month `late_from`.
    """

    def __init__(self, seed, late_from):
        self._table = Sandbox(PANDEMIC_LENS, shipped_pack(PANDEMIC, "poste-restante"), seed)
        self._luck, self._late_from, self._done = Random(seed), late_from, set()

    @property
    def state(self):
        return self._table.frame.state

    def year(self, last_month):
        seen = []
        while self.state.agenda and self.state.month <= last_month:
            before = self.state
            for event in self._table.play(self._next_command()).events:
                seen.append(Seen(before, event, before := event.evolve(before)))
        return seen

    def _once(self, *what):
        first = what not in self._done
        self._done.add(what)
        return first

    def _next_command(self):
        state, step = self.state, self.state.agenda[0]
        if isinstance(step, NextGame) and state.month and self._once("month", state.month):
            if effects := self._between_games():
                return Apply(effects, "The box says so")
        elif isinstance(step, Act) and self._once(state.game, state.turn):
            if command := self._in_a_turn():
                return command
        elif isinstance(step, Gap) and state.holder(RESILIENT):
            if not step.in_epidemic:
                return Resume()
            return PlayEvent(card=RESILIENT, cards=(self._luck.choice(state.infection_discard),))
        elif isinstance(step, Spend) and self._once("sticker", state.game):
            moves = (move.command for move in PANDEMIC.rules.moves(state))
            stickers = (one for one in moves if isinstance(one, BuySticker))
            if bought := next((one for one in stickers if state.cards[one.card].infects), None):
                return bought
        command = quick_command(PANDEMIC, state)
        pausing = isinstance(command, EndActions) and state.holder(RESILIENT)
        return EndActions() if pausing else command

    def _between_games(self):
        state = self.state
        first, second, third = self._luck.sample(state.cities, 3)
        match state.month - self._late_from:
            case 0:
                return (
                    ShiftPopulation(first, to=0),
                    Rule("forsaken_cities"),
                    Piece("raider", verbatim(FIGURES), stock=99, limit=3),
                    Rule("heralds_start_discarded"),
                    AddCards("herald", 4, piece="raider"),
                )
            case 1:
                stored = (AddCards("infection", 1, city, to="store") for city in (second, third))
                return (*stored, Rule("store_epidemics"), Rule("deck_drain", amount=1))
        return ()

    def _in_a_turn(self):
        state, luck = self.state, self._luck
        if state.turn == 1 and RESILIENT in (*state.box, *state.player_deck):
            dealt = MoveCards(card=RESILIENT, to="hand", player=state.active)
            return Apply((dealt,), "An event is dealt") if RESILIENT in state.box else None
        if state.turn == 3:
            deck = [id for one in state.infection_deck.layers for id in luck.sample(one, len(one))]
            top = luck.sample(deck[:4], len(deck[:4]))
            return Apply(tuple(MoveCards(card=id, to="infection_top") for id in top), REORDERED)
        plain = [state.cards[id] for id in state.infection_discard]
        plain = [card.id for card in plain if card.city and not card.sticker]
        if state.turn == 5 and plain and luck.random() < 0.5:
            under = MoveCards(card=luck.choice(plain), to="infection_bottom")
            return Apply((under,), "A discard goes under the deck")
        return None
