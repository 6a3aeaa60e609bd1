"""The cards and the board, as a pack or the table gives them."""

from typing import Annotated, Literal

from domain.core.refs import defines
from domain.core.values import Content
from domain.core.words import Text
from domain.winter.conditions import Condition, Happening
from domain.winter.effects import Effect, Modifier, Option
from domain.winter.ids import DeckId, ItemType, ModuleId, PlaceId


class Face(Content, frozen=True):
    """The name of a face of the exposure die, or of a side of a noise token."""

    id: Literal["blank", "wound", "frostbite", "bite", "zombie", "silence"]
    name: Text


class Location(Content, frozen=True):
    """The colony, which is number 0, or one of the six locations outside it."""

    id: Annotated[str, defines("place", "hospital")]
    name: Text
    number: int
    survivor_spaces: int
    entrance_spaces: int
    noise_spaces: int = 0


class Ability(Content, frozen=True):
    """Something that a card lets the player do or, with `after`, does by itself."""

    id: Annotated[str, defines("ability", "triage")]
    effects: tuple[Effect, ...]
    lowest_face: int | None = None
    place: PlaceId | None = None
    needs: Condition | None = None
    cost: tuple[Effect, ...] = ()
    once_per: Literal["round", "game"] | None = None
    after: Happening | None = None
    own: bool = False
    module: ModuleId | None = None

    @property
    def option(self) -> Option:
        """What it asks for and does, as a card's option would say it."""
        return Option(needs=self.needs, cost=self.cost, effects=self.effects)


class Card(Content, frozen=True, kw_only=True):
    """A `blank` stands in, with default figures, for a card that its owner has yet to enter."""

    name: Text
    text: Text | None = None
    module: ModuleId | None = None
    solo: bool = True
    blank: bool = False


class Gifted(Card, frozen=True, kw_only=True):
    """A card with abilities and modifiers, which hold while it is in play."""

    abilities: tuple[Ability, ...] = ()
    modifiers: tuple[Modifier, ...] = ()


class Survivor(Gifted, frozen=True, kw_only=True):
    """A survivor. Attacks and searches need a die of at least the figure given."""

    id: Annotated[str, defines("survivor", "ada-quill")]
    influence: int
    attack: int
    search: int


class Item(Gifted, frozen=True, kw_only=True):
    """An item, with its copies in each deck. Equipment has abilities; the rest have options."""

    id: Annotated[str, defines("item", "tinned-beans")]
    item_type: ItemType
    decks: dict[DeckId, int] = {}
    mode: Literal["one-shot", "equipment", "event"] = "one-shot"
    options: tuple[Option, ...] = ()

    @property
    def goes_to(self) -> Literal["waste", "removed"]:
        """Once played."""
        return "removed" if self.mode == "event" else "waste"


class Crisis(Card, frozen=True, kw_only=True):
    """A crisis: the item types that avert it, and what follows failure or a wide margin."""

    id: Annotated[str, defines("crisis", "empty-shelves")]
    accepts: tuple[ItemType, ...]
    failure: tuple[Effect, ...] = ()
    bonus: tuple[Effect, ...] = ()


class Crossroads(Card, frozen=True, kw_only=True):
    """A crossroads. It triggers `when` a state holds, `after` an event, on both, or if `asked`."""

    id: Annotated[str, defines("crossroads", "ward-nine")]
    when: Condition | None = None
    after: Happening | None = None
    repeats: int = 1
    subject: Condition | None = None
    asked: bool = False
    options: tuple[Option, ...]


class Objective(Gifted, frozen=True, kw_only=True):
    """The hard side of a main objective. With no `goal`, the table says whether it is met."""

    id: Annotated[str, defines("objective", "full-larder")]
    morale: int
    rounds: int
    setup: tuple[Effect, ...] = ()
    goal: Condition | None = None


class Secret(Card, frozen=True, kw_only=True):
    """A secret objective. With no `goal`, the table says whether it is met."""

    id: Annotated[str, defines("secret", "hoarder")]
    allegiance: Literal["loyal", "betrayal", "exile"] = "loyal"
    goal: Condition | None = None


class Improvement(Gifted, frozen=True, kw_only=True):
    """An improvement, built once it holds `advancement` tokens."""

    id: Annotated[str, defines("improvement", "greenhouse")]
    advancement: int


class CardSet(Content, frozen=True, kw_only=True):
    """Cards, under the keys that a pack has."""

    faces: tuple[Face, ...] = ()
    places: tuple[Location, ...] = ()
    survivors: tuple[Survivor, ...] = ()
    items: tuple[Item, ...] = ()
    crises: tuple[Crisis, ...] = ()
    crossroads: tuple[Crossroads, ...] = ()
    objectives: tuple[Objective, ...] = ()
    secrets: tuple[Secret, ...] = ()
    improvements: tuple[Improvement, ...] = ()
