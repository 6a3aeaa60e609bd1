"""Carrying games of Pandemic: which month comes next, and a game recorded by its result."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from domain.core.carrying import Calendar, Receiver, Result
from domain.core.entry import AnyEntry
from domain.core.frame import Passage
from domain.core.values import Command, Event
from domain.pandemic import content
from domain.pandemic.calendar import DECEMBER, PROLOGUE
from domain.pandemic.commands import Apply, RecordResult, StartGame
from domain.pandemic.content import Effect, Link
from domain.pandemic.effects import AddCards, CompleteObjective, OpenPackage, ShiftPopulation
from domain.pandemic.events.board import BoardRecorded, PiecesChanged
from domain.pandemic.events.calendar import GameEnded, GameStarted
from domain.pandemic.events.world import TriggerFired
from domain.pandemic.lasting import Happening, happenings, lasting_effects
from domain.pandemic.rules.setup import FEWEST_PLAYERS
from domain.pandemic.rules.winning import objectives_in_play, objectives_needed
from domain.pandemic.state import State
from domain.pandemic.steps import MakeCharacters, NextGame, PickScar, Reckon, Spend, TeamChoice

_BY_THE_RULES = ("legacy", "package", "objective", "setup", "carried")
"""The causes of what a game brings by itself, even one that is recorded only by its result."""
_UPDATES = ("", "centre", "plague", "piece", "completed")
"""The causes of the game-end updates. Anything else after the end was left half resolved."""
_NEEDS_A_TABLE = (AddCards, ShiftPopulation)
"""What a package may fail to do, for want of a pawn or a deck."""
_BUILT_ON = (
    *(OpenPackage, content.Place, Link, content.Route, content.Site, AddCards),
    *(content.Perk, content.EventCard, content.Action, content.Objective, content.Piece),
    *(content.Counter, content.Trigger, content.Rule),
)
"""Cities, links and packages. At a real table, a package's contents are entered by hand."""


class _Change(NamedTuple):
    """Something that a game changed for good."""

    effect: Effect
    cause: str
    origin: AnyEntry

    @property
    def source(self) -> str:
        return self.cause.partition(":")[0]


class PandemicCalendar(Calendar[State]):
    def subjects(self, milestones: Iterable[Event[State]]) -> list[str]:
        return [event.game for event in milestones if isinstance(event, GameStarted)]

    def is_between_games(self, state: State) -> bool:
        return not state.agenda or isinstance(state.agenda[-1], NextGame | MakeCharacters)

    def missing(self, state: State, other: State) -> Command | None:
        if _date(state) >= _date(other):
            return None
        players = len(state.players or other.players) or FEWEST_PLAYERS
        has_no_characters = isinstance(state.agenda[0], MakeCharacters)
        return StartGame(players, detail="result" if has_no_characters else "actions")

    def is_needed(self, state: State, begun: State) -> bool:
        return state.month == PROLOGUE if begun.month == PROLOGUE else _date(state) == _date(begun)

    def question(self, state: State) -> Hashable:
        match state.agenda[0] if state.agenda else None:
            case TeamChoice(choice=choice):
                return choice.name
            case PickScar(character=id):
                return id, len(state.characters[id].boxes)
            case MakeCharacters():
                return MakeCharacters, state.is_untouched
        return super().question(state)

    def is_interrupted(self, state: State) -> bool:
        return not isinstance(state.agenda[0], Reckon | Spend | NextGame | MakeCharacters)

    def keep(
        self, receiver: Receiver, game: Sequence[Passage], result: Result, last: State
    ) -> None:
        start = game[0].entry.command
        assert isinstance(start, StartGame)
        entering = _Entering(receiver)
        by_result = replace(start, detail="result", player_cards=None, epidemics=None)
        if not entering.play(by_result, game[0].entry):
            return
        changes, (board, origin) = _changes(list(filter(_is_play, game))), _final_board(game)
        was_won = board.verdict is not None and board.verdict.result == "won"
        if was_won and result == "lost":
            # The objective that won the game was not met after all.
            met = [one for one in changes if isinstance(one.effect, CompleteObjective)]
            changes = [one for one in changes if one not in met[-1:]]
        entering.make(changes)
        state = receiver.state
        objectives = _to_win(state, last) if result == "won" and not was_won else ()
        pieces = {id: board.placed.get(id, {}) for id in sorted(board.pieces)}
        whole = RecordResult(result, board.plague, board.centres, objectives, pieces)
        for command in (whole, _on_this_map(whole, state), RecordResult(result)):
            if entering.play(command, origin):
                return

    def drop(self, receiver: Receiver, game: Sequence[Passage]) -> None:
        _Entering(receiver).make(filter(_is_built_on, _changes(game)))


def _date(state: State) -> tuple[int, bool]:
    """The game that is on or, between games, the next."""
    return (max(state.month, 1), state.late) if state.score is None else (DECEMBER + 1, False)


def _is_built_on(change: _Change) -> bool:
    if change.source in ("apply", "package"):
        return isinstance(change.effect, _BUILT_ON)
    return isinstance(change.effect, OpenPackage | Link | content.Place)


def _course(game: Sequence[Passage]) -> Iterator[tuple[Happening, str, AnyEntry]]:
    """Each event with its cause and its entry, less the game-end updates' own.

    A turning point's cause is given as the legacy deck's, since both come by the calendar.
    """
    turning_points = set[str]()
    for passage in game:
        for one in happenings(passage.before.state, passage.entry.events):
            if isinstance(one.event, TriggerFired):
                trigger = one.before.triggers[one.event.trigger]
                if trigger.on in ("month_start", "game_end"):
                    turning_points.add(f"trigger:{trigger.id}")
            is_update = not one.before.in_play and one.cause.partition(":")[0] in _UPDATES
            if not is_update or isinstance(one.event, BoardRecorded):
                yield one, "legacy" if one.cause in turning_points else one.cause, passage.entry


def _changes(game: Sequence[Passage]) -> list[_Change]:
    course = _course(game)
    return [
        _Change(fx, cause, entry) for one, cause, entry in course for fx in lasting_effects(one)
    ]


def _final_board(game: Sequence[Passage]) -> tuple[State, AnyEntry]:
    """The board as the game left it for the updates, and the entry that says so."""
    counted = [one for one in game if _is_play(one) or isinstance(one.entry.command, RecordResult)]
    boards = [
        (one.after, entry)
        for one, cause, entry in _course(counted)
        if isinstance(one.event, GameEnded | BoardRecorded | PiecesChanged)
        and not cause.startswith("legacy")
    ]
    # A changed game may have gone on past the move that ended the other timeline's.
    return boards[-1] if boards else (counted[-1].after.state, counted[-1].entry)


def _is_play(passage: Passage) -> bool:
    """Whether an entry starts a game or comes before its end."""
    return isinstance(passage.entry.command, StartGame) or passage.before.state.in_play


def _to_win(state: State, last: State) -> tuple[str, ...]:
    """The objectives that a win still needs: the mandatory, then those that were met soonest."""
    left = {goal.id: goal for goal in objectives_in_play(state) if goal.id not in state.completed}
    mandatory = [id for id, goal in left.items() if goal.mandatory]
    others = [id for id in last.achieved if id in left and id not in mandatory]
    short = objectives_needed(state) - len(state.completed) - len(mandatory)
    return (*mandatory, *others[: max(short, 0)])


def _on_this_map(result: RecordResult, state: State) -> RecordResult:
    """Without the places and kinds of piece that this timeline lacks."""

    def known(counts: dict[str, int]) -> dict[str, int]:
        return {place: count for place, count in counts.items() if place in state.places}

    centres = [place for place in result.centres if place in state.places]
    return replace(
        result,
        plague=known(result.plague),
        centres=tuple(centres[: state.figures.centres]),
        pieces={id: known(at) for id, at in result.pieces.items() if id in state.pieces},
    )


class _Entering:
    """Enters changes by hand, except those that the rules have already brought about."""

    def __init__(self, receiver: Receiver) -> None:
        self._receiver = receiver
        self._brought: list[Effect] = []
        self._from_packages: dict[str, set[type]] = {}
        """The kinds of effect that each package had, of those that were opened here."""

    def play(self, command: Command, origin: AnyEntry) -> bool:
        before = self._receiver.state
        events = self._receiver.play(command, origin)
        for one in happenings(before, events or ()):
            self._note(one)
        return events is not None

    def _note(self, one: Happening) -> None:
        for effect in lasting_effects(one):
            if isinstance(effect, OpenPackage):
                self._from_packages.setdefault(f"package:{effect.number}", set())
            if one.cause in self._from_packages:
                self._from_packages[one.cause].add(type(effect))
            elif not one.cause.startswith(_BY_THE_RULES):
                self._brought.append(effect)

    def make(self, changes: Iterable[_Change]) -> None:
        for change in changes:
            if change.effect in self._brought:
                self._brought.remove(change.effect)
            elif self._is_owed(change):
                self.play(Apply((change.effect,), self._receiver.reason), change.origin)
                if change.effect in self._brought:
                    self._brought.remove(change.effect)

    def _is_owed(self, change: _Change) -> bool:
        effect, state = change.effect, self._receiver.state
        match effect:
            case OpenPackage(name=None, note=None) if effect.number in state.packages:
                return False
            case Link() if effect.b in state.chart.neighbours.get(effect.a, ()):
                return False
            case CompleteObjective() if effect.objective in state.completed:
                return False
            case OpenPackage() if not state.in_play:
                return True  # Whatever opened it in a game that is dropped will not do so here.
        if change.source not in _BY_THE_RULES:
            return True
        kinds = self._from_packages.get(change.cause)
        return kinds is not None and type(effect) in set(_NEEDS_A_TABLE) - kinds
