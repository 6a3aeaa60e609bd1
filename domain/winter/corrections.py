"""What only `apply` can say: what a card is, where it is, and how the game stands."""

from typing import Literal, TypeAlias

from domain.core.values import Content
from domain.winter.cards import CardSet
from domain.winter.ids import (
    CrisisId,
    CrossroadsId,
    DeckId,
    ImprovementId,
    ItemId,
    ObjectiveId,
    SecretId,
    SurvivorId,
)

Position: TypeAlias = Literal["top", "bottom", "shuffled"]
Track: TypeAlias = Literal["morale", "food"]
Use: TypeAlias = Literal[
    "usual", "food", "medicine", "fuel", "survivor", "manual", "equipment", "other"
]


class Spot(Content, frozen=True):
    """Where an item is. `deck` and `seen` name a deck, and `equipped` a survivor."""

    zone: Literal[
        "hand", "equipped", "waste", "removed", "crisis", "objective", "deck", "seen", "box"
    ]
    deck: DeckId | None = None
    survivor: SurvivorId | None = None
    position: Position = "top"


HAND, WASTE, REMOVED, BOX = Spot("hand"), Spot("waste"), Spot("removed"), Spot("box")


class AnyCard(Content, frozen=True):
    """One card that is not an item. Give exactly one field."""

    survivor: SurvivorId | None = None
    crisis: CrisisId | None = None
    crossroads: CrossroadsId | None = None
    secret: SecretId | None = None
    improvement: ImprovementId | None = None

    def named(self) -> list[tuple[str, str]]:
        """The kind and id of each card given."""
        fields = ((kind, getattr(self, kind)) for kind in self.__struct_fields__)
        return [(kind, id) for kind, id in fields if id is not None]


class AnyBlank(AnyCard, frozen=True):
    """One card of any kind. Give exactly one field."""

    item: ItemId | None = None
    objective: ObjectiveId | None = None


class NameCard(Content, frozen=True, tag="name_card"):
    """Give a card the name printed on it, and leave its figures for later."""

    card: AnyBlank
    name: str


class Define(CardSet, frozen=True, tag="define"):
    """Fill in blanks or correct cards, by their ids, or add cards under new ids."""


class FillIn(CardSet, frozen=True, kw_only=True, tag="fill_in"):
    """Correct cards by their ids, and with `copies` every card that is just like one of them.

    A blank stays one if only its name changes. An item `does` what is `usual` for its type, what
    is usual for another type, what the table resolves (`manual`), or is `equipment`. With `other`
    it keeps the mode and options given.
    """

    copies: bool = True
    does: Use = "other"


class SetTrack(Content, frozen=True, tag="set_track"):
    """A track stands at this figure."""

    track: Track
    to: int


class PutItem(Content, frozen=True, tag="put_item"):
    """One copy of an item is where the table says. `origin` says which copy, if that matters."""

    item: ItemId
    to: Spot
    origin: Spot | None = None


class PutCard(Content, frozen=True, tag="put_card"):
    """A card is in its deck, back in the box, or the crisis or secret objective in play."""

    card: AnyCard
    to: Position | Literal["play", "box"]


class Achieve(Content, frozen=True, tag="achieve"):
    """This game's main or secret objective counts as met from now on."""

    goal: Literal["main", "secret"] = "main"


class Credit(Content, frozen=True, tag="credit"):
    """A main objective was won in a game that the ledger did not see."""

    objective: ObjectiveId


class Concede(Content, frozen=True, tag="concede"):
    """The game is given up."""


Correction: TypeAlias = (
    NameCard | Define | FillIn | SetTrack | PutItem | PutCard | Achieve | Credit | Concede
)
