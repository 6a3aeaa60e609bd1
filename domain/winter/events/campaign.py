"""Games begin and end, and the table corrects the record."""

from datetime import date
from typing import Literal

from msgspec.structs import replace

from domain.core.deck import Deck
from domain.core.game import Verdict
from domain.winter import zones
from domain.winter.cards import CardSet
from domain.winter.corrections import AnyCard, Position
from domain.winter.events.base import Remark, WinterEvent
from domain.winter.ids import ModuleId, ObjectiveId, SecretId
from domain.winter.state import Entrance, Site, State
from domain.winter.steps import AnyStep, Cause

Ending = Literal[
    "both-objectives", "secret-unmet", "morale", "rounds", "nobody-left", "conceded", "recorded"
]


class AgendaSet(WinterEvent, frozen=True, tag="winter.agenda_set"):
    """What the game still owes when it comes to rest."""

    agenda: tuple[AnyStep, ...]

    def evolve(self, state: State) -> State:
        return replace(state, agenda=self.agenda)


class CardsDefined(WinterEvent, frozen=True, tag="winter.cards_defined"):
    """The pack's cards entered the campaign, or the table filled some in."""

    cards: CardSet
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, cards=state.cards.joined(self.cards))


class GameBegan(WinterEvent, frozen=True, tag="winter.game_began"):
    """A game began, on an empty board."""

    game: int
    objective: ObjectiveId
    modules: tuple[ModuleId, ...]
    morale: int
    rounds: int

    def evolve(self, state: State) -> State:
        return State(
            state.cards,
            state.won,
            state.agenda,
            game=self.game,
            objective=self.objective,
            modules=self.modules,
            morale=self.morale,
            rounds=self.rounds,
        )


class GameDated(Remark, frozen=True, tag="winter.game_dated"):
    """The table said on which day the game that has just begun was played."""

    played_on: date


class TableLaid(WinterEvent, frozen=True, tag="winter.table_laid"):
    """The board was laid and each deck shuffled. `?` is a random item that nobody has seen."""

    entrances: dict[str, int]
    items: tuple[str, ...]
    item_decks: dict[str, tuple[str, ...]]
    other_decks: dict[str, tuple[str, ...]]

    def evolve(self, state: State) -> State:
        return replace(
            state,
            sites={place: Site((Entrance(),) * count) for place, count in self.entrances.items()},
            stock=self.other_decks | {"item": self.items},
            decks={id: Deck().shuffled(*cards) for id, cards in self.item_decks.items()},
            piles={kind: Deck().shuffled(*cards) for kind, cards in self.other_decks.items()},
        )


class SecretDealt(WinterEvent, frozen=True, tag="winter.secret_dealt"):
    """The player drew a secret objective."""

    secret: SecretId

    def evolve(self, state: State) -> State:
        return replace(zones.take_card(state, "secret", self.secret), secret=self.secret)


class GoalMet(WinterEvent, frozen=True, tag="winter.goal_met"):
    """The main or the secret objective was met."""

    goal: Literal["main", "secret"]
    cause: Cause

    def evolve(self, state: State) -> State:
        return replace(state, achieved=(*state.achieved, self.goal))


class GameEnded(WinterEvent, frozen=True, tag="winter.game_ended"):
    """The game ended."""

    objective: ObjectiveId
    result: Literal["won", "lost"]
    reason: Ending

    def evolve(self, state: State) -> State:
        won = (*state.won, self.objective) if self.result == "won" else state.won
        return replace(state, verdict=Verdict(self.result, self.reason), won=won)


class ObjectiveCredited(WinterEvent, frozen=True, tag="winter.objective_credited"):
    """A main objective counts as won, in a game that the ledger did not see."""

    objective: ObjectiveId

    def evolve(self, state: State) -> State:
        return replace(state, won=(*state.won, self.objective))


class TableRuled(Remark, frozen=True, tag="winter.table_ruled"):
    """The table stepped in. The events that follow are its word, not the rules'."""

    reason: str


class CardPut(WinterEvent, frozen=True, tag="winter.card_put"):
    """A card went into its deck, or back to the box."""

    card: AnyCard
    to: Position | Literal["box"]
    cause: Cause

    def evolve(self, state: State) -> State:
        [(kind, id)] = self.card.named()
        state = zones.take_card(state, kind, id)
        if self.to == "box":
            return zones.boxed(state, kind, id)
        return state.with_pile(kind, zones.placed(state.piles[kind], id, self.to))
