"""Carrying games of Winter. Only the objectives won and the cards entered outlast a game."""

from collections.abc import Iterable, Sequence

from domain.core.carrying import Calendar, Receiver, Result
from domain.core.frame import Passage
from domain.core.values import Command, Event
from domain.winter.commands import Apply, BeginGame, RecordResult
from domain.winter.corrections import Credit, Define, NameCard
from domain.winter.events.campaign import GameBegan
from domain.winter.reckoning import objectives_left
from domain.winter.state import State


class WinterCalendar(Calendar[State]):
    def subjects(self, milestones: Iterable[Event[State]]) -> list[str]:
        return [event.objective for event in milestones if isinstance(event, GameBegan)]

    def is_between_games(self, state: State) -> bool:
        return not state.playing

    def missing(self, state: State, other: State) -> Command | None:
        for objective in objectives_left(state):
            if objective.id in other.won:
                modules = {*state.modules, objective.module or ""} - {""}
                return BeginGame(objective.id, tuple(sorted(modules)))
        return None

    def is_needed(self, state: State, begun: State) -> bool:
        return begun.objective not in state.won

    def keep(
        self, receiver: Receiver, game: Sequence[Passage], result: Result, last: State
    ) -> None:
        self.drop(receiver, [one for one in game[1:] if one.before.state.playing])
        began = game[0].entry.command
        assert isinstance(began, BeginGame)
        recorded = RecordResult(began.objective, began.modules, began.played_on, result=result)
        receiver.play(recorded, game[0].entry)

    def drop(self, receiver: Receiver, game: Sequence[Passage]) -> None:
        for entry in (passage.entry for passage in game):
            if isinstance(command := entry.command, Apply):
                effects = command.effects
                lasting = [one for one in effects if isinstance(one, Define | NameCard | Credit)]
                if lasting:
                    receiver.play(Apply(tuple(lasting), command.reason), entry)
