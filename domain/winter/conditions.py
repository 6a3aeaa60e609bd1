"""What a card can ask about the game: counts, conditions, and what happened this turn."""

from typing import Literal, TypeAlias

from domain.core.values import Content
from domain.winter.ids import Among, Exposure, ImprovementId, ItemType, PlaceId, SurvivorId

Measure: TypeAlias = Literal[
    "players",
    "roll",
    "morale",
    "food",
    "starvation",
    "round",
    "progress",
    "unused-dice",
    "helpless",
    "unruly",
    "dead",
    "improvements",
    "survivors",
    "zombies",
    "defences",
    "noise",
    "deck",
    "hand",
    "waste",
    "removed",
    "on-objective",
    "equipment",
    "wounds",
    "frostbite",
    "despair",
]

Deed: TypeAlias = Literal[
    "turn-began",
    "moved",
    "searched",
    "made-noise",
    "attacked",
    "killed-zombie",
    "barricaded",
    "set-trap",
    "cleaned",
    "attracted",
    "used-ability",
    "played",
    "equipped",
    "handed-off",
    "contributed",
    "spent-food",
    "exposed",
    "took-wound",
    "took-frostbite",
    "took-despair",
    "died",
    "joined",
    "overrun",
    "lost-morale",
    "gained-morale",
    "built",
]


class Counting(Content, frozen=True, kw_only=True):
    """Something to count. Tokens and equipment are the subject's, if there is a subject."""

    of: Measure
    place: PlaceId | None = None
    among: Among = "all"
    item_type: ItemType | None = None


class Per(Counting, frozen=True, kw_only=True):
    """An amount that depends on the game: `times` for each thing counted."""

    times: int = 1


Amount: TypeAlias = int | Per


class Tally(Counting, frozen=True, kw_only=True, tag="count"):
    """A count lies within bounds."""

    at_least: Amount = 0
    at_most: Amount | None = None


class InPlay(Content, frozen=True, tag="in_play"):
    """A survivor, or else the subject, is in play, and at `place` if one is named."""

    survivor: SurvivorId | None = None
    place: PlaceId | None = None


class Buried(Content, frozen=True, tag="dead"):
    """A survivor lies in the graveyard."""

    survivor: SurvivorId


class Built(Content, frozen=True, tag="built"):
    """An improvement is built."""

    improvement: ImprovementId


class AllOf(Content, frozen=True, tag="all"):
    """Every one of these holds."""

    of: "tuple[Condition, ...]"


class AnyOf(Content, frozen=True, tag="any"):
    """At least one of these holds."""

    of: "tuple[Condition, ...]"


class Not(Content, frozen=True, tag="not"):
    """This does not hold."""

    of: "Condition"


Condition: TypeAlias = Tally | InPlay | Buried | Built | AllOf | AnyOf | Not


class Happening(Content, frozen=True):
    """An action or event of the turn. On a card, what is left out matches anything."""

    what: Deed
    survivor: SurvivorId | None = None
    place: PlaceId | None = None
    origin: PlaceId | None = None
    item_type: ItemType | None = None
    face: Exposure | None = None
    survived: bool | None = None

    def matches(self, happened: "Happening") -> bool:
        return self.what == happened.what and all(
            getattr(self, field) in (None, getattr(happened, field))
            for field in self.__struct_fields__
        )
