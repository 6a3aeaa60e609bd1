"""The things of the game, by id, and the closed sets of words that describe them."""

from typing import Annotated, Final, Literal, TypeAlias

from domain.core.refs import refers_to

PlaceId: TypeAlias = Annotated[str, refers_to("place", "hospital")]
DeckId: TypeAlias = Annotated[str, refers_to("deck", "hospital")]
SurvivorId: TypeAlias = Annotated[str, refers_to("survivor", "ada-quill")]
ItemId: TypeAlias = Annotated[str, refers_to("item", "tinned-beans")]
CrisisId: TypeAlias = Annotated[str, refers_to("crisis", "empty-shelves")]
CrossroadsId: TypeAlias = Annotated[str, refers_to("crossroads", "ward-nine")]
ObjectiveId: TypeAlias = Annotated[str, refers_to("objective", "full-larder")]
SecretId: TypeAlias = Annotated[str, refers_to("secret", "hoarder")]
ImprovementId: TypeAlias = Annotated[str, refers_to("improvement", "greenhouse")]
AbilityId: TypeAlias = Annotated[str, refers_to("ability", "triage")]
ModuleId: TypeAlias = Annotated[str, refers_to("module", "improvements")]
FaceId: TypeAlias = Annotated[str, refers_to("face", "4")]

ItemType: TypeAlias = Literal["food", "medicine", "fuel", "tool", "weapon", "education", "survivor"]
Token: TypeAlias = Literal["wound", "frostbite", "despair"]
Exposure: TypeAlias = Literal["blank", "wound", "frostbite", "bite"]
Defence: TypeAlias = Literal["barricade", "trap"]
Among: TypeAlias = Literal["all", "here", "outside"]

COLONY: Final = "colony"
STARTING: Final = "starting"
RANDOM_ITEMS: Final = "random-items"
IMPROVEMENTS: Final = "improvements"
MODULES: Final = (IMPROVEMENTS, RANDOM_ITEMS, "adult-themes")
UNSEEN: Final = "?"
"""In a location's deck, one of the random items that were shuffled in face down."""

FACES: Final = ("1", "2", "3", "4", "5", "6")
EXPOSURE_DIE: Final = ("blank",) * 6 + ("wound",) * 3 + ("frostbite",) * 2 + ("bite",)
COIN: Final = ("zombie", "silence")
