"""What a card can do. `apply` takes the same words."""

from typing import Literal, TypeAlias

from domain.core.values import Content
from domain.core.words import Text
from domain.winter.conditions import Amount, Condition
from domain.winter.ids import (
    Among,
    Defence,
    FaceId,
    ImprovementId,
    ItemId,
    ItemType,
    ModuleId,
    PlaceId,
    SurvivorId,
    Token,
)

Figure: TypeAlias = Literal[
    "attack",
    "search",
    "cards-seen",
    "cards-kept",
    "safe-moves",
    "safe-kills",
    "frostproof",
    "food-due",
    "zombies",
    "muffled",
]


class Modifier(Content, frozen=True):
    """A standing change to a figure, everywhere or at one place."""

    figure: Figure
    by: int = 1
    place: PlaceId | None = None


class Option(Content, frozen=True):
    """One way to resolve a card. Its cost is paid in full, and its effects as far as they go."""

    text: Text | None = None
    needs: Condition | None = None
    cost: "tuple[Effect, ...]" = ()
    effects: "tuple[Effect, ...]" = ()
    module: ModuleId | None = None
    solo: bool = True


class OnSurvivor(Content, frozen=True, kw_only=True):
    """An effect on the named `survivor`, or else on `who` of those at `place` or `among`."""

    survivor: SurvivorId | None = None
    who: Literal["subject", "leader", "pick", "lowest", "highest", "everyone"] = "subject"
    place: PlaceId | None = None
    among: Among = "all"


class AtPlace(Content, frozen=True, kw_only=True):
    """An effect at the named `place`, or else `where`."""

    place: PlaceId | None = None
    where: Literal["here", "pick", "random", "outside"] = "here"


class Change(Content, frozen=True):
    by: Amount


class ChangeMorale(Change, frozen=True, tag="morale"):
    """Morale rises or falls."""


class ChangeFood(Change, frozen=True, tag="food"):
    """Food enters or leaves the supply."""


class ChangeStarvation(Change, frozen=True, tag="starvation"):
    """Starvation tokens come or go."""


class ChangeRounds(Change, frozen=True, tag="rounds"):
    """The round track gains or loses rounds."""


class ChangeProgress(Change, frozen=True, tag="progress"):
    """Tokens go on or come off the main objective."""


class Hurt(OnSurvivor, frozen=True, tag="hurt"):
    """A survivor takes wound, frostbite or despair tokens."""

    token: Token = "wound"
    count: Amount = 1


class Heal(OnSurvivor, frozen=True, tag="heal"):
    """A survivor loses tokens: with none named, frostbite and then wounds, never despair."""

    token: Token | None = None
    count: Amount = 1


class Expose(OnSurvivor, frozen=True, tag="expose"):
    """A survivor rolls for exposure."""


class SpreadBite(OnSurvivor, frozen=True, tag="spread_bite"):
    """A bite spreads to a survivor, who dies or rolls."""


class Kill(OnSurvivor, frozen=True, tag="kill"):
    """A survivor dies."""


class Dismiss(OnSurvivor, frozen=True, tag="dismiss"):
    """A survivor is removed from the game, which is not a death."""


class Lead(OnSurvivor, frozen=True, tag="lead"):
    """A survivor becomes the leader."""


class Travel(OnSurvivor, frozen=True, tag="move"):
    """A survivor moves, to where the player picks if `to` is not given."""

    to: PlaceId | None = None
    exposure: bool = True
    own_move: bool = False


class Recruit(Content, frozen=True, tag="recruit"):
    """Survivors join at the colony: from the top of their deck, or one by name."""

    count: Amount = 1
    survivor: SurvivorId | None = None


class ChangeHelpless(Content, frozen=True, tag="helpless"):
    """Helpless survivors, calm or unruly, come to the colony or leave it alive."""

    by: Amount
    unruly: bool = False


class KillHelpless(Content, frozen=True, tag="kill_helpless"):
    """Helpless survivors die, the unruly first."""

    count: Amount = 1


class CalmHelpless(Content, frozen=True, tag="calm"):
    """Unruly helpless survivors become calm."""

    count: Amount = 1


class Rile(Content, frozen=True, tag="rile"):
    """Calm helpless survivors become unruly."""

    count: Amount = 1


class AddZombies(AtPlace, frozen=True, tag="zombies"):
    """Zombies arrive one by one, breaking defences and overrunning full entrances."""

    count: Amount = 1
    entrance: int | None = None
    breaks: Defence | None = None


class KillZombies(AtPlace, frozen=True, tag="kill_zombies"):
    """Zombies are killed. The subject, if there, rolls for each unless `exposure` is off."""

    count: Amount = 1
    entrance: int | None = None
    exposure: bool = True


class MoveZombies(AtPlace, frozen=True, tag="move_zombies"):
    """Zombies come from one other place into empty entrance spaces."""

    count: Amount = 1
    origin: PlaceId | None = None
    origin_entrance: int | None = None
    entrance: int | None = None


class Fortify(AtPlace, frozen=True, tag="fortify"):
    """Barricades or explosive traps fill empty entrance spaces."""

    count: Amount = 1
    defence: Defence = "barricade"
    entrance: int | None = None


class Dismantle(AtPlace, frozen=True, tag="dismantle"):
    """Barricades or explosive traps are taken away."""

    count: Amount = 1
    defence: Defence = "barricade"
    entrance: int | None = None


class ChangeNoise(AtPlace, frozen=True, tag="noise"):
    """Noise tokens come or go."""

    by: Amount = 1


class GainDice(Content, frozen=True, tag="gain_dice"):
    """Dice join the unused pool, rolled once unless `die` sets their face."""

    count: Amount = 1
    die: FaceId | None = None


class OnDice(Content, frozen=True):
    count: Amount = 1
    die: FaceId | None = None
    lowest_face: int = 1


class UseDice(OnDice, frozen=True, tag="use_dice"):
    """Unused dice are used together. They count towards crossroads."""


class LoseDice(OnDice, frozen=True, tag="lose_dice"):
    """Unused dice are taken away. They do not count towards crossroads."""


class Reroll(OnDice, frozen=True, tag="reroll"):
    """Unused dice are rolled again, once."""


class RaiseDice(OnDice, frozen=True, tag="raise_dice"):
    """Unused dice go up by one, to at most 6."""


class DrawItems(AtPlace, frozen=True, tag="draw"):
    """The top cards of a location's deck go to the hand."""

    count: Amount = 1


class LookAtItems(AtPlace, frozen=True, tag="look"):
    """Look at the top cards of a location's deck, keep one and put the rest under it."""

    count: Amount = 1


class Fetch(AtPlace, frozen=True, tag="fetch"):
    """Look through a location's deck for a card, take it and shuffle the deck."""

    item_type: ItemType | None = None
    item: ItemId | None = None


class Salvage(Content, frozen=True, tag="salvage"):
    """Cards return to the hand from the waste, or from the removed items."""

    count: Amount = 1
    item_type: ItemType | None = None
    item: ItemId | None = None
    origin: Literal["waste", "removed"] = "waste"


class Discard(Content, frozen=True, tag="discard"):
    """Cards leave the hand unplayed. A named item may also be one that the subject has equipped."""

    count: Amount = 1
    item_type: ItemType | None = None
    item: ItemId | None = None
    to: Literal["waste", "removed", "objective"] = "waste"


class Clean(Content, frozen=True, tag="clean"):
    """The top cards of the waste are removed from the game."""

    count: Amount = 1


class Advance(Content, frozen=True, tag="advance"):
    """Advancement tokens go on one face-up improvement."""

    count: Amount = 1
    improvement: ImprovementId | None = None


class Grant(Content, frozen=True, tag="grant"):
    """The whole group has a modifier until the round or the game ends."""

    modifier: Modifier
    until: Literal["round", "game"] = "round"


class WithSurvivor(OnSurvivor, frozen=True, tag="with_survivor"):
    """A survivor is the subject of several effects."""

    effects: "tuple[Effect, ...]" = ()


class WithPlace(AtPlace, frozen=True, tag="with_place"):
    """Several effects happen at one place."""

    effects: "tuple[Effect, ...]" = ()


class If(Content, frozen=True, tag="if"):
    """One set of effects if a condition holds, and another if not."""

    condition: Condition
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


class Roll(Content, frozen=True, tag="roll"):
    """Roll a spare die: one set of effects from `lowest_face` up, and another below it."""

    lowest_face: int = 1
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


class Either(Content, frozen=True, tag="choose"):
    """The player takes one of these options."""

    options: tuple[Option, ...]


class Manual(Content, frozen=True, tag="manual"):
    """The game waits while the table records the card's effects with `apply`."""

    note: Text | None = None


Effect: TypeAlias = (
    ChangeMorale
    | ChangeFood
    | ChangeStarvation
    | ChangeRounds
    | ChangeProgress
    | Hurt
    | Heal
    | Expose
    | SpreadBite
    | Kill
    | Dismiss
    | Lead
    | Travel
    | Recruit
    | ChangeHelpless
    | KillHelpless
    | CalmHelpless
    | Rile
    | AddZombies
    | KillZombies
    | MoveZombies
    | Fortify
    | Dismantle
    | ChangeNoise
    | GainDice
    | UseDice
    | LoseDice
    | Reroll
    | RaiseDice
    | DrawItems
    | LookAtItems
    | Fetch
    | Salvage
    | Discard
    | Clean
    | Advance
    | Grant
    | WithSurvivor
    | WithPlace
    | If
    | Roll
    | Either
    | Manual
)
