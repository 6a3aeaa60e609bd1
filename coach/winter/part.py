"""What the coach asks of Dead of Winter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from bots.playout import Playout, until_drawn
from bots.winter import choose, preferences
from coach.game import (
    Advantage,
    Coach,
    Commands,
    Effort,
    ExactCount,
    Opening,
    Outcome,
    Recipe,
    Totals,
)
from coach.winter import perils
from coach.winter.advantages import advantages
from coach.winter.drills import varied
from coach.winter.features import features
from coach.winter.pursuit import favours, pursuit
from domain.core.frame import Passage
from domain.core.pack_files import shipped_pack
from domain.core.values import Command
from domain.core.words import Message, Refusal, refuse, say
from domain.winter.commands import BeginGame, EndTurn
from domain.winter.game import WINTER
from domain.winter.ids import COLONY, IMPROVEMENTS, RANDOM_ITEMS
from domain.winter.reckoning import objectives_left
from domain.winter.rules import RULES
from domain.winter.state import State
from domain.winter.steps import NextGame, Turn
from projections.winter.lens import WINTER_LENS

MOST_OF_A_KIND = 2
"""The most commands of one kind that are tried. The rest differ too little to be worth it."""
MOST_ANSWERS = 6
MOST_ACTIONS = 7


def _last_stove() -> Any:
    return shipped_pack(WINTER, WINTER.default_packs["dealt"])


def _acting(state: State) -> bool:
    step = state.agenda[0] if state.agenda else None
    return isinstance(step, Turn) and RULES.pause(state, step) == "choice"


def _games(state: State) -> list[Command]:
    """The commands that begin a game whose objective the server can judge."""
    return [
        move.command
        for move in RULES.moves(state)
        if isinstance(move.command, BeginGame)
        and state.cards.objectives[move.command.objective].goal
    ]


class WinterCoach(Coach[State]):
    game = WINTER_LENS.game
    folder = Path(__file__).parent
    # Nearly every action ends in a draw or a roll, so a longer line is seldom possible.
    effort = Effort(depth=1, width=1, samples=12, margin=0.03)
    recipe = Recipe(rounds=28, rows=200_000)
    measure = "games"

    def choose(self, state: State) -> Command:
        return choose(state)

    def readable(self, state: State) -> bool:
        return _acting(state)

    def features(self, state: State) -> Sequence[float]:
        return features(state)

    def unjudged(self, state: State) -> Message | None:
        cards = state.cards
        objectives = objectives_left(state)
        if state.playing:
            objectives = [cards.objectives[state.objective]]
        if objectives and not any(card.goal for card in objectives):
            return say("unjudged.main")
        dealt = state.secret if state.playing else None
        secrets = [cards.secrets[dealt]] if dealt else cards.secrets.values()
        if not any(card.goal for card in secrets):
            return say("unjudged.secret")
        return None

    def trial(self, state: State) -> Opening[State] | None:
        card = state.cards.objectives.get(state.objective)
        if card is None or not card.goal or card in _last_stove().objectives:
            return None
        pack = WINTER.as_pack(state)
        boxed = Playout.real(WINTER, pack, "trial").state
        begin = BeginGame(card.id, state.modules)
        if RULES.check(boxed, begin):
            return None
        return Opening(pack, until_drawn(WINTER, boxed, begin).state, card.id)

    def untried(self, state: State) -> Message | None:
        strange = any(card not in _last_stove().objectives for card in objectives_left(state))
        return say("unjudged.untried") if strange and not state.playing else None

    def candidates(self, state: State) -> Iterable[Command | Commands]:
        if isinstance(state.agenda[0], NextGame):
            return _games(state)
        most = MOST_OF_A_KIND if _acting(state) else MOST_ANSWERS
        kinds, picked = Counter[type](), []
        for command in preferences(state):
            kinds[type(command)] += 1
            if kinds[type(command)] <= most:
                picked.append(command)
        return [*picked[:MOST_ACTIONS], *(favours(state) if _acting(state) else ())]

    def ending(self, state: State) -> Command | None:
        return EndTurn() if _acting(state) else None

    def pursuit(self, state: State, chance: float) -> Command | None:
        return pursuit(state, chance) if _acting(state) else None

    def advantages(
        self, before: State, ours: Outcome[State], theirs: Outcome[State]
    ) -> Iterable[Advantage]:
        return advantages(before, ours, theirs)

    def danger(self, state: State) -> float:
        return perils.danger(state)

    def turn_figures(self, turn: Sequence[Passage], safest: State | None) -> Iterable[ExactCount]:
        return perils.figures(turn)

    def game_figures(self, game: Sequence[Passage]) -> Iterable[ExactCount]:
        return perils.figures(game)

    def totals(self, state: State) -> Totals:
        """The population is the survivors who are alive at the end of the last game."""
        return Totals(state.game, state.game, len(state.won), population=len(state.group))

    def no_forecast(self, state: State) -> Refusal | None:
        blank = any(not card.goal for card in objectives_left(state))
        return refuse("coach.table-judges") if blank or self.unjudged(state) else None

    def openings(self, seed: str, pack: Any = None) -> Iterator[Opening[State]]:
        """Each main objective before anything is dealt, half of the time with both modules."""
        pack = pack or _last_stove()
        boxed, luck = Playout.real(WINTER, pack, seed).state, Random(seed)
        for objective in objectives_left(boxed):
            begin = BeginGame(objective.id, luck.choice([(), (IMPROVEMENTS, RANDOM_ITEMS)]))
            yield Opening(pack, until_drawn(WINTER, boxed, begin).state, objective.id)

    def lessons(self, seed: str) -> Iterator[Opening[State]]:
        """Most of the objectives are varied, so that the judge meets trouble and other figures."""
        pack, luck = _last_stove(), Random(f"{seed}/drills")
        outside = [place.id for place in pack.places if place.id != COLONY]
        cards = (
            varied(card, outside, luck) if luck.random() < 0.8 else card for card in pack.objectives
        )
        return self.openings(seed, replace(pack, objectives=tuple(cards)))
