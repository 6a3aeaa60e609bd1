"""What the player can ask for."""

from datetime import date
from typing import Literal, TypeAlias

from domain.core.values import Command
from domain.winter.corrections import Correction
from domain.winter.effects import Effect
from domain.winter.ids import (
    AbilityId,
    Defence,
    FaceId,
    ImprovementId,
    ItemId,
    ModuleId,
    ObjectiveId,
    PlaceId,
    SurvivorId,
)


class WinterCommand(Command, frozen=True):
    pass


class BeginGame(WinterCommand, frozen=True, tag="winter.begin_game"):
    """Begin a game on the hard side of a main objective, with any optional modules.

    `played_on` is the day of the game.
    """

    objective: ObjectiveId
    modules: tuple[ModuleId, ...] = ()
    played_on: date | None = None


class RecordResult(BeginGame, frozen=True, kw_only=True, tag="winter.record_result"):
    """Record a whole game by its result alone, between games."""

    result: Literal["won", "lost"]


class KeepSurvivors(WinterCommand, frozen=True, tag="winter.keep_survivors"):
    """Keep four of the six survivors drawn. The others are shuffled back."""

    survivors: tuple[SurvivorId, ...]


class Attack(WinterCommand, frozen=True, tag="winter.attack"):
    """Use a die to kill a zombie where the survivor stands, then roll for exposure."""

    survivor: SurvivorId
    die: FaceId
    entrance: int | None = None


class Search(WinterCommand, frozen=True, tag="winter.search"):
    """Use a die to look at the top card of the deck where the survivor stands."""

    survivor: SurvivorId
    die: FaceId


class MakeNoise(WinterCommand, frozen=True, tag="winter.make_noise"):
    """During a search, place a noise token to see one more card."""


class KeepItem(WinterCommand, frozen=True, tag="winter.keep_item"):
    """Keep one of the items seen. The rest go under their deck."""

    item: ItemId


class Barricade(WinterCommand, frozen=True, tag="winter.barricade"):
    """Use any die to fill an empty entrance space where the survivor stands."""

    survivor: SurvivorId
    die: FaceId
    entrance: int | None = None


class CleanWaste(WinterCommand, frozen=True, tag="winter.clean_waste"):
    """Use any die, at the colony, to remove the top three cards of the waste."""

    survivor: SurvivorId
    die: FaceId


class Attract(WinterCommand, frozen=True, tag="winter.attract"):
    """Use any die to bring one or two zombies from another place to the survivor's."""

    survivor: SurvivorId
    die: FaceId
    origin: PlaceId
    count: int = 2


class UseAbility(WinterCommand, frozen=True, tag="winter.use_ability"):
    """A survivor uses an ability: their own, their equipment's, or one that all may use."""

    ability: AbilityId
    survivor: SurvivorId
    die: FaceId | None = None


class MoveSurvivor(WinterCommand, frozen=True, tag="winter.move"):
    """Move a survivor, once in the turn, then roll for exposure."""

    survivor: SurvivorId
    to: PlaceId


class PlayItem(WinterCommand, frozen=True, tag="winter.play_item"):
    """Play an item from the hand for one of its options, on a survivor if it needs one."""

    item: ItemId
    survivor: SurvivorId | None = None
    option: int = 1


class Equip(WinterCommand, frozen=True, tag="winter.equip"):
    """Give a survivor a piece of equipment from the hand."""

    item: ItemId
    survivor: SurvivorId


class HandOff(WinterCommand, frozen=True, tag="winter.hand_off"):
    """Pass a survivor's equipment to another survivor at the same place."""

    item: ItemId
    survivor: SurvivorId
    to: SurvivorId


class Contribute(WinterCommand, frozen=True, tag="winter.contribute"):
    """Give an item to the crisis, from the hand or from the survivor who has it equipped."""

    item: ItemId
    survivor: SurvivorId | None = None


class SpendFood(WinterCommand, frozen=True, tag="winter.spend_food"):
    """Raise an unused die by one for each food token spent."""

    die: FaceId
    food: int = 1


class Calm(WinterCommand, frozen=True, tag="winter.calm"):
    """Put a medicine item in the waste to calm one unruly helpless survivor."""

    item: ItemId


class EndTurn(WinterCommand, frozen=True, tag="winter.end_turn"):
    """End the turn and run the colony phase."""


class FaceBite(WinterCommand, frozen=True, tag="winter.face_bite"):
    """Roll exposure for the survivor to whom a bite has spread, or let them die."""

    roll: bool


class JudgeTrigger(WinterCommand, frozen=True, tag="winter.judge_trigger"):
    """Say whether the crossroads drawn triggers, and on whom, where the player must."""

    triggered: bool
    survivor: SurvivorId | None = None


class JudgeGoal(WinterCommand, frozen=True, tag="winter.judge_goal"):
    """Say whether an objective whose goal the ledger does not know is met."""

    met: bool


class CarryOn(WinterCommand, frozen=True, tag="winter.carry_on"):
    """Go on, now that the table has recorded a card's effects."""


class ChooseOption(WinterCommand, frozen=True, tag="winter.choose_option"):
    """Take one of a card's options, by the number that the card gives it."""

    option: int


class ChooseSurvivor(WinterCommand, frozen=True, tag="winter.choose_survivor"):
    """Pick the survivor that an effect asks for."""

    survivor: SurvivorId


class ChoosePlace(WinterCommand, frozen=True, tag="winter.choose_place"):
    """Pick the place that an effect asks for."""

    place: PlaceId


class ChooseEntrance(WinterCommand, frozen=True, tag="winter.choose_entrance"):
    """Pick the colony entrance that an effect asks for."""

    entrance: int


class ChooseDefence(WinterCommand, frozen=True, tag="winter.choose_defence"):
    """Pick whether a zombie destroys a barricade or a trap."""

    defence: Defence


class ChooseDie(WinterCommand, frozen=True, tag="winter.choose_die"):
    """Pick the unused die that an effect asks for."""

    die: FaceId


class ChooseItem(WinterCommand, frozen=True, tag="winter.choose_item"):
    """Pick the item that an effect asks for."""

    item: ItemId


class ChooseImprovement(WinterCommand, frozen=True, tag="winter.choose_improvement"):
    """Pick the improvement that gains advancement."""

    improvement: ImprovementId


class ChooseFirst(WinterCommand, frozen=True, tag="winter.choose_first"):
    """Of the effects that coincide, pick the next to resolve, by its number among them."""

    number: int


Applicable = Effect | Correction


class Apply(WinterCommand, frozen=True, tag="winter.apply"):
    """Record what only the table knows: a card's text, a forgotten roll, a house rule."""

    effects: tuple[Applicable, ...]
    reason: str


Answer: TypeAlias = (
    ChooseSurvivor
    | ChoosePlace
    | ChooseEntrance
    | ChooseDefence
    | ChooseDie
    | ChooseItem
    | ChooseImprovement
)
