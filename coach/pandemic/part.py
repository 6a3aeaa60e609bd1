"""Pandemic as the coach sees it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from msgspec.structs import replace

from bots.pandemic import choose, only_the_table_knows
from bots.pandemic.turn import END
from bots.pandemic.weak import WeakBot
from coach.game import (
    Advantage,
    Coach,
    Commands,
    Effort,
    ExactCount,
    Opening,
    Outcome,
    Purchase,
    Recipe,
    Totals,
)
from coach.pandemic import exact
from coach.pandemic.advantages import advantages
from coach.pandemic.candidates import candidates
from coach.pandemic.drills import bare_box, varied
from coach.pandemic.features import features
from coach.pandemic.luck import game_figures
from coach.pandemic.openings import campaign_openings
from coach.pandemic.purchases import months_left, weighed
from domain.core.frame import Passage
from domain.core.values import Command
from domain.core.words import Message, Refusal, refuse, say
from domain.pandemic import steps
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.pack import Pack
from domain.pandemic.rules.winning import objectives_in_play, objectives_needed
from domain.pandemic.state import State
from projections.pandemic.lens import PANDEMIC_LENS


class PandemicCoach(Coach[State]):
    game = PANDEMIC_LENS.game
    folder = Path(__file__).parent
    effort = Effort(depth=9, width=4, samples=8, margin=0.005)
    recipe = Recipe(hidden=(64,), carry=0.8, decay=0.05, rounds=32)
    measure = "points"

    def choose(self, state: State) -> Command:
        return choose(state)

    def readable(self, state: State) -> bool:
        if not (state.in_play and state.agenda and state.turn and state.detail == "actions"):
            return False
        step = state.agenda[0]
        return isinstance(step, steps.Act) or step == steps.Draw()

    def features(self, state: State) -> Sequence[float]:
        return features(state)

    def unjudged(self, state: State) -> Message | None:
        if state.agenda and only_the_table_knows(state):
            return say("unjudged.not-recorded", detail=state.detail)
        if not state.in_play and state.month == PROLOGUE and state.prologues:
            state = replace(state, month=PROLOGUE + 1)  # the game that the bot would start
        if state.verdict and not months_left(state):
            return say("unjudged.last-game")
        laid_out = objectives_in_play(state)
        if not laid_out and not state.figures.owners_box:
            return say("unjudged.sealed")
        met = state.completed if state.in_play else ()
        known = [one for one in laid_out if one.goal or one.id in met]
        by_the_table = any(one.mandatory and one not in known for one in laid_out)
        if by_the_table or len(known) < objectives_needed(state):
            return say("unjudged.objectives")
        return None

    def candidates(self, state: State) -> Iterable[Command | Commands]:
        return candidates(state)

    def ending(self, state: State) -> Command | None:
        return END if state.agenda and isinstance(state.agenda[0], steps.Act) else None

    def key(self, state: State) -> Hashable | None:
        if not self.readable(state):
            return None
        seats = tuple(
            (one.at, one.carried, frozenset(one.hand)) for _, one in sorted(state.players.items())
        )
        pieces = frozenset((id, *spot) for id, at in state.placed.items() for spot in at.items())
        board = (frozenset(state.supplies.items()), pieces, state.centres, state.links[-2:])
        limited = frozenset(state.used) - {"drive", "make_supplies", "deliver"}
        return seats, board, state.actions_left, limited, state.infection_discard, state.completed

    def advantages(
        self, before: State, ours: Outcome[State], theirs: Outcome[State]
    ) -> Iterable[Advantage]:
        return advantages(before, ours, theirs)

    def purchases(self, state: State) -> Sequence[Purchase]:
        return weighed(state) if state.agenda and isinstance(state.agenda[0], steps.Spend) else ()

    def danger(self, state: State) -> float:
        return exact.plague_to_expect(state)

    def unused_actions(self, state: State) -> int:
        return 0 if self.ending(state) else state.actions_left

    def reserves(self, state: State) -> int:
        carried = sum(player.carried + len(player.hand) for player in state.players.values())
        return carried + sum(state.supplies.values())

    def turn_figures(self, turn: Sequence[Passage], safest: State | None) -> Iterable[ExactCount]:
        return exact.turn_figures(turn, safest)

    def game_figures(self, game: Sequence[Passage]) -> Iterable[ExactCount]:
        return game_figures(game)

    def totals(self, state: State) -> Totals:
        return Totals(
            score=state.score or 0,
            games=len(state.calendar),
            games_won=sum(game.result == "won" for game in state.calendar),
            population=sum(state.places[id].population for id in state.chart.grid),
        )

    def no_forecast(self, state: State) -> Refusal | None:
        return refuse("coach.no-future") if state.figures.owners_box else None

    def openings(self, seed: str, pack: Pack | None = None) -> Iterator[Opening[State]]:
        return campaign_openings(seed, pack)

    def lessons(self, seed: str) -> Iterator[Opening[State]]:
        return campaign_openings(seed, bare_box() if Random(seed).random() < 0.3 else None)

    def weak_bot(self, seed: str) -> WeakBot:
        return WeakBot(seed)

    def varied(self, state: State, luck: Random) -> State:
        return varied(state, luck)
