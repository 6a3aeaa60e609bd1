"""Games beginning and ending, the legacy deck, packages and the final score."""

from datetime import date
from typing import Annotated, Literal

from msgspec.structs import replace

from domain.core.deck import Deck
from domain.core.game import Verdict
from domain.core.refs import defines
from domain.core.words import Text
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.effects import AddScore
from domain.pandemic.events.base import Fact, Lasting
from domain.pandemic.ids import Cause, Detail, ObjectiveId, Result
from domain.pandemic.state import Hold, Keepsake, PackageNote, PastGame, Player, State
from domain.pandemic.zones import moved

Reason = Literal["objectives", "incidents", "player_deck", "conceded", "story", "recorded"]


class CampaignJoined(Lasting, frozen=True, tag="pandemic.campaign_joined"):
    """The ledger picked up a campaign that was already under way."""

    month: int
    late: bool
    results: tuple[PastGame, ...]
    city_cards_known: bool = True

    def evolve(self, state: State) -> State:
        return replace(
            state,
            month=self.month,
            late=self.late,
            calendar=self.results,
            city_cards_known=self.city_cards_known,
        )


class GameStarted(Lasting, frozen=True, tag="pandemic.game_started"):
    """The table was cleared for a new game. Month 0 is the prologue."""

    game: str
    month: int
    late: bool
    players: int
    detail: Detail
    rationing: int

    def evolve(self, state: State) -> State:
        prologue = self.month == PROLOGUE
        marks = {id: card.marks for id, card in state.cards.items() if card.boxes}
        away = {*state.store, *state.destroyed}
        return replace(
            state,
            month=self.month,
            prologues=state.prologues + 1 if prologue else state.prologues,
            keepsake=Keepsake(state.characters, marks, state.destroyed) if prologue else None,
            box=tuple(sorted(state.cards.keys() - away)),
            store=replace(state.store, shuffles=0),
            counts={id: count for id, count in state.counts.items() if state.counters[id].lasting},
            placed={id: at for id, at in state.placed.items() if state.pieces[id].lasting},
            game=self.game,
            detail=self.detail,
            verdict=None,
            turn=0,
            players={f"p{seat + 1}": Player() for seat in range(self.players)},
            active="p1",
            actions_left=0,
            used=(),
            tallies={},
            cubes=0,
            stockpile=0,
            reserve=0,
            supplies={},
            plague={},
            centres=(),
            incidents=0,
            rate_space=0,
            quiet_nights=0,
            heralded=None,
            player_deck=Deck(),
            piles=(),
            piles_known=True,
            player_discard=(),
            infection_deck=Deck(),
            infection_discard=(),
            game_end=(),
            completed=(),
        )


class GameDated(Fact, frozen=True, tag="pandemic.game_dated"):
    """The table said on which day the game that has just started was played."""

    played_on: date

    def evolve(self, state: State) -> State:
        return state


class ObjectiveCompleted(Lasting, frozen=True, tag="pandemic.objective_completed"):
    """An objective was met."""

    objective: ObjectiveId
    cause: Cause

    def evolve(self, state: State) -> State:
        state = replace(state, completed=(*state.completed, self.objective))
        if state.month == PROLOGUE or self.objective in state.achieved:
            return state
        return replace(
            state,
            achieved=(*state.achieved, self.objective),
            final_objective=state.final_objective or state.objectives[self.objective].final,
        )


class GameEnded(Lasting, frozen=True, tag="pandemic.game_ended"):
    """The game was won or lost."""

    result: Result
    reason: Reason

    def evolve(self, state: State) -> State:
        line = () if state.month == PROLOGUE else (PastGame(state.month, self.result, state.late),)
        verdict = Verdict(self.result, self.reason)
        return replace(state, verdict=verdict, calendar=state.calendar + line, actions_left=0)


class PrologueForgotten(Lasting, frozen=True, tag="pandemic.prologue_forgotten"):
    """Whatever the prologue marked, scratched or destroyed was restored."""

    def evolve(self, state: State) -> State:
        before = state.keepsake
        assert before is not None
        for card in state.destroyed:
            if card not in before.destroyed:
                state = moved(state, card, "box")
        unmarked = {id: replace(state.cards[id], marks=marks) for id, marks in before.marks.items()}
        return replace(
            state,
            characters=state.characters | before.characters,
            cards=state.cards | unmarked,
            keepsake=None,
        )


class UnitsGranted(Fact, frozen=True, tag="pandemic.units_granted"):
    """The grid yielded production units."""

    units: int

    def evolve(self, state: State) -> State:
        return replace(state, units=self.units)


class UnitsSpent(Fact, frozen=True, tag="pandemic.units_spent"):
    """Production units paid for a purchase."""

    units: int

    def evolve(self, state: State) -> State:
        return replace(state, units=state.units - self.units)


class RationingChanged(Fact, frozen=True, tag="pandemic.rationing_changed"):
    """The rationing level changed."""

    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, rationing=self.to)


class CalendarTurned(Lasting, frozen=True, tag="pandemic.calendar_turned"):
    """The game-end updates were done, and the next game is of this month."""

    month: int
    late: bool

    def evolve(self, state: State) -> State:
        return replace(state, month=self.month, late=self.late, units=0)


class LegacyCardRead(Lasting, frozen=True, tag="pandemic.legacy_card_read"):
    """A legacy card was read."""

    number: int
    name: Text
    text: Text | None

    def evolve(self, state: State) -> State:
        return replace(state, legacy_cards=self.number)


class LegacyCardPassed(Fact, frozen=True, tag="pandemic.legacy_card_passed"):
    """A PAUSE or STOP card was released, or a card whose condition failed was put away unread."""

    number: int

    def evolve(self, state: State) -> State:
        return replace(state, legacy_cards=self.number, hold=None)


class LegacyDeckHeld(Fact, frozen=True, tag="pandemic.legacy_deck_held"):
    """A PAUSE or STOP card came to the top of the legacy deck."""

    marker: Literal["pause", "stop"]

    def evolve(self, state: State) -> State:
        return replace(state, hold=Hold(self.marker, state.month))


class PackageOpened(Lasting, frozen=True, tag="pandemic.package_opened"):
    """A package was opened. In the owner's box it has no name until the table gives one."""

    number: int
    name: Text | None
    text: Text | None
    forced: bool
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, packages=(*state.packages, self.number))


class PackageNamed(Lasting, frozen=True, tag="pandemic.package_named"):
    """The table gave an opened package a name or a note."""

    number: int
    name: Text | None
    text: Text | None

    def evolve(self, state: State) -> State:
        notes = {note.number: note for note in state.package_notes}
        old = notes.get(self.number, self)
        notes[self.number] = PackageNote(self.number, self.name or old.name, self.text or old.text)
        return replace(state, package_notes=tuple(notes.values()))


class StoryTold(Lasting, frozen=True, tag="pandemic.story_told"):
    """Some text was shown."""

    name: Text
    text: Text
    cause: Cause

    def evolve(self, state: State) -> State:
        return state


class OptionPicked(Lasting, frozen=True, tag="pandemic.option_picked"):
    """The team made a choice."""

    question: Text
    option: Annotated[str, defines("option", "stay")]
    name: Text
    cause: Cause

    def evolve(self, state: State) -> State:
        return state


class ScoreAdded(Fact, frozen=True, tag="pandemic.score_added"):
    """The final score gained a term."""

    term: AddScore
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, scores=(*state.scores, self.term))


class CampaignScored(Lasting, frozen=True, tag="pandemic.campaign_scored"):
    """December is over, and the campaign has its score and its band, counted from 1."""

    score: int
    band: int

    def evolve(self, state: State) -> State:
        return replace(state, score=self.score, units=0)


class EndingRead(Lasting, frozen=True, tag="pandemic.ending_read"):
    """The campaign's ending was read."""

    number: int
    name: Text
    text: Text

    def evolve(self, state: State) -> State:
        return state


class Applied(Fact, frozen=True, tag="pandemic.applied"):
    """The table stepped in by hand. The events that follow say what changed."""

    reason: str

    def evolve(self, state: State) -> State:
        return state
