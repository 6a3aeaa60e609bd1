"""Changes to the rules, which last from game to game."""

from msgspec.structs import replace

from domain.core.words import Text
from domain.pandemic.content import (
    Action,
    Character,
    Counter,
    EventCard,
    Objective,
    Perk,
    Piece,
    Rule,
    Trigger,
)
from domain.pandemic.effects import BasicAction
from domain.pandemic.events.base import Fact, Lasting, dropped, retired, shifted
from domain.pandemic.events.places import noting_forsaken
from domain.pandemic.figures import FigureName, Figures
from domain.pandemic.ids import ActionId, Cause, CounterId, ObjectiveId, TriggerId
from domain.pandemic.state import State


class CampaignFounded(Fact, frozen=True, tag="pandemic.campaign_founded"):
    """The pack's figures, fixed names and suggested characters came into force."""

    figures: Figures
    words: dict[str, Text]
    suggested: tuple[Character, ...]

    def evolve(self, state: State) -> State:
        return replace(
            state,
            figures=self.figures,
            words=self.words,
            suggested=self.suggested,
            rationing=self.figures.rationing,
        )


class PerkAdded(Lasting, frozen=True, tag="pandemic.perk_added"):
    """A job, ability, scar or sticker became available."""

    perk: Perk
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, perks={**state.perks, self.perk.id: self.perk})


class EventAdded(Lasting, frozen=True, tag="pandemic.event_added"):
    """A design of event card became known."""

    event: EventCard
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, events={**state.events, self.event.id: self.event})


class ActionAdded(Lasting, frozen=True, tag="pandemic.action_added"):
    """A new action or purchase came into force."""

    action: Action
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, actions={**state.actions, self.action.id: self.action})


class ActionRetired(Fact, frozen=True, tag="pandemic.action_retired"):
    """An added action or purchase left the campaign."""

    action: ActionId
    cause: Cause

    def evolve(self, state: State) -> State:
        return retired(state, "action", self.action)


class ActionBanned(Lasting, frozen=True, tag="pandemic.action_banned"):
    """A basic action was forbidden, or allowed again."""

    action: BasicAction
    banned: bool
    cause: Cause

    def evolve(self, state: State) -> State:
        others = tuple(action for action in state.banned if action != self.action)
        return replace(state, banned=(*others, self.action) if self.banned else others)


class ObjectiveAdded(Lasting, frozen=True, tag="pandemic.objective_added"):
    """An objective was laid out."""

    objective: Objective
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, objectives={**state.objectives, self.objective.id: self.objective})


class ObjectiveRetired(Lasting, frozen=True, tag="pandemic.objective_retired"):
    """An objective left the campaign."""

    objective: ObjectiveId
    cause: Cause

    def evolve(self, state: State) -> State:
        return retired(state, "objective", self.objective)


class PieceAdded(Lasting, frozen=True, tag="pandemic.piece_added"):
    """A new kind of piece came into the campaign."""

    piece: Piece
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, pieces={**state.pieces, self.piece.id: self.piece})


class CounterAdded(Lasting, frozen=True, tag="pandemic.counter_added"):
    """A new track or flag came into the campaign."""

    counter: Counter
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, counters={**state.counters, self.counter.id: self.counter})


class Counted(Fact, frozen=True, tag="pandemic.counted"):
    """A track or flag changed."""

    counter: CounterId
    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, counts={**state.counts, self.counter: self.to})


class TriggerArmed(Lasting, frozen=True, tag="pandemic.trigger_armed"):
    """A turning point or other trigger began to wait."""

    trigger: Trigger
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, triggers={**state.triggers, self.trigger.id: self.trigger})


class TriggerFired(Fact, frozen=True, tag="pandemic.trigger_fired"):
    """A turning point or other trigger went off."""

    trigger: TriggerId

    def evolve(self, state: State) -> State:
        return replace(state, tallies=shifted(state.tallies, f"trigger:{self.trigger}", 1))


class TriggerRetired(Lasting, frozen=True, tag="pandemic.trigger_retired"):
    """A trigger left the campaign."""

    trigger: TriggerId
    cause: Cause

    def evolve(self, state: State) -> State:
        return retired(state, "trigger", self.trigger)


class RuleSwitched(Lasting, frozen=True, tag="pandemic.rule_switched"):
    """A named rule came into force, or left it."""

    rule: Rule
    cause: Cause

    def evolve(self, state: State) -> State:
        rules = dropped(state.rules, self.rule.rule)
        if self.rule.on:
            rules[self.rule.rule] = self.rule
        return noting_forsaken(replace(state, rules=rules))


class FigureChanged(Lasting, frozen=True, tag="pandemic.figure_changed"):
    """One of the rules' figures changed."""

    figure: FigureName
    to: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, figures=replace(state.figures, **{self.figure: self.to}))
