"""What the game can still owe."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from domain.core.values import Content, Step, tagged_kinds, union
from domain.winter.corrections import Correction
from domain.winter.effects import Effect, Manual, Option
from domain.winter.ids import (
    AbilityId,
    CrisisId,
    CrossroadsId,
    DeckId,
    ItemId,
    ObjectiveId,
    PlaceId,
    SurvivorId,
)

Rule: TypeAlias = Literal[
    "setup",
    "action",
    "search",
    "exposure",
    "frostbite",
    "bite",
    "overrun",
    "death",
    "replacement",
    "food",
    "starvation",
    "waste",
    "population",
    "noise",
    "round",
    "item",
    "ability",
    "reaction",
    "crisis",
    "crossroads",
    "objective",
    "left-out",
    "apply",
]


class Cause(Content, frozen=True):
    """The rule that made something happen, and the card if one did."""

    rule: Rule
    item: ItemId | None = None
    ability: AbilityId | None = None
    crisis: CrisisId | None = None
    crossroads: CrossroadsId | None = None
    objective: ObjectiveId | None = None


class Scope(Content, frozen=True):
    """What an effect's words refer to: its subject, "here", "per player" and the die rolled."""

    cause: Cause
    survivor: SurvivorId | None = None
    place: PlaceId | None = None
    players: int = 1
    roll: int = 0


class Phase(Step, frozen=True):
    """A part of the round. Reactions and a new leader wait for the next one to begin."""


class OpenBox(Step, frozen=True, tag="open_box"):
    """The pack's cards enter the campaign."""


class NextGame(Step, frozen=True, tag="next_game"):
    """The player picks the next main objective."""


class Deal(Step, frozen=True, tag="deal"):
    """Setup deals cards of one kind."""

    kind: Literal["secret", "survivor", "improvement"]
    count: int = 1


class DraftSurvivors(Step, frozen=True, tag="draft"):
    """The player keeps some of the survivors drawn."""


class SetUpObjective(Phase, frozen=True, tag="set_up_objective"):
    """The main objective's own setup."""


class BeginRound(Phase, frozen=True, tag="begin_round"):
    """A round begins."""


class RevealCrisis(Phase, frozen=True, tag="reveal_crisis"):
    """The round's crisis is drawn."""


class RollDice(Phase, frozen=True, tag="roll_dice"):
    """The action dice are rolled, and the high ones rolled again."""

    count: int
    first: tuple[int, ...] = ()
    second: tuple[int, ...] = ()


class BeginTurn(Phase, frozen=True, tag="begin_turn"):
    """The turn begins, and frostbite wounds."""


class Turn(Phase, frozen=True, tag="turn"):
    """The player acts, whenever no crossroads is owed."""


class PayFood(Phase, frozen=True, tag="pay_food"):
    """The colony eats."""


class CheckWaste(Phase, frozen=True, tag="check_waste"):
    """The waste costs morale."""


class ResolveCrisis(Phase, frozen=True, tag="resolve_crisis"):
    """The contributions are counted."""


class Horde(Phase, frozen=True, tag="horde"):
    """Zombies come to people and to noise."""


class CheckObjective(Phase, frozen=True, tag="check_objective"):
    """The main objective's goal is tested."""


class CheckSecret(Step, frozen=True, tag="check_secret"):
    """The colony is saved, and the secret objective decides the game."""


class EndRound(Phase, frozen=True, tag="end_round"):
    """The round track drops."""


class TossNoise(Step, frozen=True, tag="toss_noise"):
    """A location's noise tokens are tossed."""

    place: PlaceId


class Do(Step, frozen=True, tag="do"):
    """One effect is resolved."""

    effect: Effect | Correction
    scope: Scope


class React(Step, frozen=True, tag="react"):
    """An ability answers what happened."""

    ability: AbilityId
    holder: SurvivorId | None
    scope: Scope


class Coincide(Step, frozen=True, tag="coincide"):
    """Several effects are due at once, and the player says which comes first."""

    steps: tuple[Do | React, ...]


class TakeOption(Step, frozen=True, tag="take_option"):
    """The player takes one of a card's options."""

    options: tuple[Option, ...]
    scope: Scope


class AwaitTable(Step, frozen=True, tag="await_table"):
    """The table records a card's effects."""

    scope: Scope
    effect: Manual


class RevealItems(Step, frozen=True, tag="reveal_items"):
    """The top items of a deck are drawn, to the hand or to be looked at."""

    deck: DeckId
    count: int
    to: Literal["hand", "seen"]
    cause: Cause


class Rummage(Step, frozen=True, tag="rummage"):
    """The player keeps an item seen or, while a `survivor` searches, makes noise for another."""

    place: PlaceId
    cause: Cause
    survivor: SurvivorId | None = None
    keep: int = 1


class Unveil(Step, frozen=True, tag="unveil"):
    """Looking through a deck shows which random items it holds."""

    place: PlaceId


class Bitten(Step, frozen=True, tag="bitten"):
    """A bite has spread to a survivor, who is given up or, once the player says so, rolls."""

    survivor: SurvivorId
    rolls: bool = False


class Regroup(Step, frozen=True, tag="regroup"):
    """A lost leader, or the last survivor, is replaced."""


class DrawCrossroads(Step, frozen=True, tag="draw_crossroads"):
    """An owed crossroads is drawn."""


class ReadTrigger(Step, frozen=True, tag="read_trigger"):
    """The crossroads drawn is tested."""


class ResolveCrossroads(Step, frozen=True, tag="resolve_crossroads"):
    """The player takes one of the options of the crossroads that triggered."""

    scope: Scope


class ReturnCrossroads(Step, frozen=True, tag="return_crossroads"):
    """The crossroads goes under its deck."""


if TYPE_CHECKING:
    AnyStep: TypeAlias = Step
else:
    AnyStep = union(tuple(kind for kind in tagged_kinds(Step) if kind.__module__ == __name__))
