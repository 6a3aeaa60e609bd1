"""The plain effects of a pack, of an event card and of `apply`.

Where an effect has both `by` and `to`, it sets the figure to `to` if given, and else shifts it.
"""

from typing import Literal, TypeAlias

from domain.core.values import Content
from domain.core.words import Text
from domain.pandemic.figures import FigureName
from domain.pandemic.ids import (
    ActionId,
    CardId,
    CharacterId,
    Colour,
    CounterId,
    EventId,
    InfectionCardId,
    ObjectiveId,
    PerkId,
    PieceId,
    PlaceId,
    PlayerId,
    Result,
    TriggerId,
    Zone,
)
from domain.pandemic.mechanisms import Mechanisms

CardKind: TypeAlias = Literal["city", "infection", "produce", "event", "herald"]
BasicAction: TypeAlias = Literal[
    "drive",
    "sail",
    "charter",
    "make_supplies",
    "produce",
    "deliver",
    "share",
    "build",
    "recon",
    "pick_up",
    "transfer",
]


class Rename(Content, frozen=True, tag="rename"):
    """Give a location a new name."""

    place: PlaceId
    name: Text


class RemovePlace(Content, frozen=True, tag="remove_place"):
    """Take a location off the map for good, with its links and cards. A home stays."""

    place: PlaceId


class Unlink(Content, frozen=True, tag="unlink"):
    """Remove the link between two locations."""

    a: PlaceId
    b: PlaceId


class ShiftPopulation(Content, frozen=True, tag="population"):
    """Change a location's population."""

    place: PlaceId
    by: int = 0
    to: int | None = None


class ShiftSupplies(Content, frozen=True, tag="supplies"):
    """Move supply cubes from the stockpile to a location, or back."""

    place: PlaceId
    by: int = 0
    to: int | None = None


class ShiftCarried(Content, frozen=True, tag="carried"):
    """Move supply cubes from the stockpile to a character, or back."""

    by: int
    player: PlayerId = "active"


class ShiftStockpile(Content, frozen=True, tag="stockpile"):
    """Move supply cubes from the reserve to the stockpile for this game, or back."""

    by: int


class ShiftPlague(Content, frozen=True, tag="plague"):
    """Add plague cubes, each an incident, or remove some."""

    place: PlaceId
    by: int


class Hit(Content, frozen=True, tag="hit"):
    """Hit a location as its infection card would."""

    place: PlaceId


class ShiftIncidents(Content, frozen=True, tag="incidents"):
    """Move the incident marker."""

    by: int


class ShiftRate(Content, frozen=True, tag="infection_rate"):
    """Move the infection rate marker by some spaces."""

    by: int


class SetCentre(Content, frozen=True, tag="centre"):
    """Put a supply centre in a city, or take it away."""

    place: PlaceId
    present: bool = True


class ShiftPieces(Content, frozen=True, tag="pieces"):
    """Put pieces from their stock on a location, or take some off."""

    piece: PieceId
    place: PlaceId
    by: int


class MovePawn(Content, frozen=True, tag="move_pawn"):
    """Put a pawn on a location of the grid."""

    place: PlaceId
    player: PlayerId = "active"


class ShiftActions(Content, frozen=True, tag="actions"):
    """Give the active player more actions this turn, or fewer."""

    by: int


class QuietNight(Content, frozen=True, tag="quiet_night"):
    """Cancel the next infect step."""


class InfectCities(Content, frozen=True, tag="infect"):
    """Reveal and resolve infection cards."""

    count: int


class DiscardFromDeck(Content, frozen=True, tag="discard_from_deck"):
    """Discard player cards from the top of the deck unresolved, Epidemics among them."""

    count: int


class ForgetPiles(Content, frozen=True, tag="forget_piles"):
    """The player deck was built wrongly: all that is known is how many Epidemics it still holds.

    Where only infection cards are recorded, `cards` corrects how many others it holds.
    """

    epidemics: int
    cards: int | None = None


class AddCards(Content, frozen=True, tag="add_cards"):
    """New cards. Those left in the box are in their decks from the next game."""

    kind: CardKind
    count: int = 1
    city: PlaceId | None = None
    event: EventId | None = None
    piece: PieceId | None = None
    boxes: int = 1
    to: Zone = "box"
    player: PlayerId = "active"


class CardChoice(Content, frozen=True, kw_only=True):
    """One `card` by its id, or `count` cards of a `kind` and `city`, from one zone if named."""

    card: CardId | None = None
    kind: CardKind = "infection"
    city: PlaceId | None = None
    count: int = 1
    zone: Zone | None = None


class MoveCards(CardChoice, frozen=True, kw_only=True, tag="move_cards"):
    """Move cards to a zone. Moving them to `destroyed` destroys them."""

    to: Zone
    player: PlayerId = "active"


class OrderTop(Content, frozen=True, tag="order_top"):
    """The top infection cards now lie in this order, from the top down.

    Give their `cities`, or else `cards`, where an id stands for any copy that looks like it.
    """

    cities: tuple[PlaceId, ...] = ()
    cards: tuple[InfectionCardId, ...] = ()


class SetCards(Content, frozen=True, tag="set_cards"):
    """A city now has `count` cards of a kind, besides those `stored`. Any others are destroyed.

    In a game, `zone` is where the cards lie that come or go. In the infection deck, `group` counts
    from 1 at the top. Cards that join it in no group are shuffled in, which merges its groups.
    """

    city: PlaceId
    count: int
    kind: Literal["infection", "city"] = "infection"
    stored: int | None = None
    zone: Zone | None = None
    group: int | None = None


class PutSticker(CardChoice, frozen=True, kw_only=True, tag="sticker"):
    """Put a sticker on cards that have none."""

    sticker: PerkId


class MarkBoxes(CardChoice, frozen=True, kw_only=True, tag="mark"):
    """Mark boxes on Produce Supplies cards, or clear some."""

    kind: CardKind = "produce"
    by: int = 1


class Recolour(CardChoice, frozen=True, kw_only=True, tag="colours"):
    """Say which colours City cards count as."""

    kind: CardKind = "city"
    colours: tuple[Colour, ...]


class Expose(Content, frozen=True, tag="expose"):
    """Expose a player's character or haven worker."""

    player: PlayerId = "active"


class ScratchBox(Content, frozen=True, tag="scratch"):
    """Reveal a character's next exposure box, in a game or between games.

    `place` says where a character stands who has no pawn on the map.
    """

    character: CharacterId = "active"
    place: PlaceId | None = None


class GiveScar(Content, frozen=True, tag="scar"):
    """A character takes a scar of their player's choice."""

    character: CharacterId = "active"


class GivePerk(Content, frozen=True, tag="give_perk"):
    """Put an ability or scar in a character's empty slot, or `over` another perk."""

    perk: PerkId
    character: CharacterId = "active"
    over: PerkId | None = None


class RetireCharacter(Content, frozen=True, tag="retire_character"):
    """A character is lost for the rest of the campaign, at a `place` if they have no pawn."""

    character: CharacterId
    place: PlaceId | None = None


class ShiftFigure(Content, frozen=True, tag="figure"):
    """Change one of the rules' figures for the rest of the campaign."""

    figure: FigureName
    by: int = 0
    to: int | None = None


class ShiftRationing(Content, frozen=True, tag="rationing"):
    """Change the rationing level."""

    by: int = 0
    to: int | None = None


class ShiftCounter(Content, frozen=True, tag="count"):
    """Change a counter, which can also stand for a flag or a team choice."""

    counter: CounterId
    by: int = 0
    to: int | None = None


class Ban(Content, frozen=True, tag="ban"):
    """Forbid one of the basic actions, or allow it again."""

    action: BasicAction
    banned: bool = True


class CompleteObjective(Content, frozen=True, tag="complete_objective"):
    """Mark an objective as done."""

    objective: ObjectiveId


class RetireObjective(Content, frozen=True, tag="retire_objective"):
    """Take an objective out of the campaign."""

    objective: ObjectiveId


class RetireAction(Content, frozen=True, tag="retire_action"):
    """Take an added action or purchase out of the campaign."""

    action: ActionId


class RetireTrigger(Content, frozen=True, tag="retire_trigger"):
    """Take a turning point or other trigger out of the campaign."""

    trigger: TriggerId


class OpenPackage(Content, frozen=True, tag="open_package"):
    """Open a package, with its smaller reward if `forced`. A name and note are the table's own."""

    number: int
    forced: bool = False
    name: Text | None = None
    note: Text | None = None


class Tell(Content, frozen=True, tag="story"):
    """Show some text."""

    name: Text
    text: Text


class AddScore(Content, frozen=True, tag="score"):
    """Add a term to the final score: a scoring discovery, or some points."""

    name: Text
    points: int = 0
    discovery: bool = False


class EndGame(Content, frozen=True, tag="end_game"):
    """End the game at once. Ending it as lost concedes it."""

    result: Result


PlainEffect: TypeAlias = (
    Rename
    | RemovePlace
    | Unlink
    | ShiftPopulation
    | ShiftSupplies
    | ShiftCarried
    | ShiftStockpile
    | ShiftPlague
    | Hit
    | ShiftIncidents
    | ShiftRate
    | SetCentre
    | ShiftPieces
    | MovePawn
    | ShiftActions
    | QuietNight
    | InfectCities
    | DiscardFromDeck
    | ForgetPiles
    | AddCards
    | MoveCards
    | OrderTop
    | SetCards
    | Mechanisms
    | PutSticker
    | MarkBoxes
    | Recolour
    | Expose
    | ScratchBox
    | GiveScar
    | GivePerk
    | RetireCharacter
    | ShiftFigure
    | ShiftRationing
    | ShiftCounter
    | Ban
    | CompleteObjective
    | RetireObjective
    | RetireAction
    | RetireTrigger
    | OpenPackage
    | Tell
    | AddScore
    | EndGame
)
