"""What the players of Pandemic can ask for. Actions are the active player's."""

from datetime import date
from typing import Annotated

from domain.core.refs import refers_to
from domain.core.values import Command, Content, Value
from domain.core.words import Text
from domain.pandemic.content import Character, Effect, Link, Perk, Place, Rule
from domain.pandemic.effects import PutSticker
from domain.pandemic.ids import (
    ActionId,
    CardId,
    CharacterId,
    Detail,
    InfectionCardId,
    ObjectiveId,
    PerkId,
    PieceId,
    PlaceId,
    PlayerCardId,
    PlayerId,
    Result,
    Way,
)
from domain.pandemic.state import PastGame


class PandemicCommand(Command, frozen=True):
    pass


class NewCharacter(Value, frozen=True):
    """A character as the players make one."""

    name: str
    age: int
    home: PlaceId
    job: PerkId


class CreateCharacters(PandemicCommand, frozen=True, tag="pandemic.create_characters"):
    """Make the first characters, each with a different job, and name the havens."""

    characters: tuple[NewCharacter, ...]
    havens: dict[PlaceId, str] = {}


class StartGame(PandemicCommand, frozen=True, tag="pandemic.start_game"):
    """Set up the next game, or a prologue. `detail` says how much of it will be recorded.

    `epidemics` overrides the rules' number. With `infections`, `player_cards` is the size of the
    player deck after the deal, Epidemics not counted. `played_on` is the day of the game.
    """

    players: int
    prologue: bool = False
    detail: Detail = "actions"
    player_cards: int | None = None
    epidemics: int | None = None
    played_on: date | None = None


class StockGrid(PandemicCommand, frozen=True, tag="pandemic.stock_grid"):
    """Spread the whole stockpile over the grid."""

    cubes: dict[PlaceId, int]


class RationEvents(PandemicCommand, frozen=True, tag="pandemic.ration_events"):
    """Pick the rationed events that go into the player deck."""

    cards: tuple[PlayerCardId, ...]


class TakeCharacter(PandemicCommand, frozen=True, tag="pandemic.take_character"):
    """The player who is asked takes a character, who starts at home."""

    character: CharacterId


class TakeWorker(PandemicCommand, frozen=True, tag="pandemic.take_worker"):
    """The player who is asked puts a haven worker on a haven."""

    haven: PlaceId


class Drive(PandemicCommand, frozen=True, tag="pandemic.drive"):
    """Drive or take the ferry along one link. A rule may let you `bring` another pawn."""

    to: PlaceId
    bring: PlayerId | None = None


class Sail(PandemicCommand, frozen=True, tag="pandemic.sail"):
    """Discard a City card and sail to that city."""

    card: PlayerCardId


class Charter(PandemicCommand, frozen=True, tag="pandemic.charter"):
    """Discard the card of your city and sail to any port that a sea route reaches."""

    card: PlayerCardId
    to: PlaceId


class Run(PandemicCommand, frozen=True, tag="pandemic.run"):
    """With the ability: from a haven or centre, discard any City card and go anywhere."""

    card: PlayerCardId
    to: PlaceId


class Relay(PandemicCommand, frozen=True, tag="pandemic.relay"):
    """With the rule: go from one supply centre to another."""

    to: PlaceId


class Summon(PandemicCommand, frozen=True, tag="pandemic.summon"):
    """With the job: put any pawn where another pawn stands."""

    pawn: PlayerId
    to: PlaceId


class Pull(PandemicCommand, frozen=True, tag="pandemic.pull"):
    """With the ability: bring an adjacent pawn to you, as a free action."""

    pawn: PlayerId


class MakeSupplies(PandemicCommand, frozen=True, tag="pandemic.make_supplies"):
    """Take a supply cube from the stockpile."""


class Produce(PandemicCommand, frozen=True, tag="pandemic.produce"):
    """Discard a Produce Supplies card. When the stockpile is short, `cubes` says where it goes."""

    card: PlayerCardId
    system_wide: bool = False
    cubes: dict[PlaceId, int] = {}


class Deliver(PandemicCommand, frozen=True, tag="pandemic.deliver"):
    """Put carried cubes on your location or, with the ability, on an adjacent one."""

    cubes: int
    to: PlaceId | None = None


class SendSupply(PandemicCommand, frozen=True, tag="pandemic.send_supply"):
    """With the ability: send a stockpile cube to a city whose card you hold."""

    to: PlaceId


class PickUp(PandemicCommand, frozen=True, tag="pandemic.pick_up"):
    """Pick up supply cubes from your location, as a free action."""

    cubes: int


class Transfer(PandemicCommand, frozen=True, tag="pandemic.transfer"):
    """Give carried cubes to another player, or `take` theirs, as a free action."""

    player: PlayerId
    cubes: int
    take: bool = False


class Share(PandemicCommand, frozen=True, tag="pandemic.share"):
    """Give the card of your city to a player who is there, or take it from them."""

    card: PlayerCardId
    player: PlayerId


class HandOver(PandemicCommand, frozen=True, tag="pandemic.hand_over"):
    """With the job: give any card to a player at your location."""

    card: PlayerCardId
    player: PlayerId


class SwapCard(PandemicCommand, frozen=True, tag="pandemic.swap_card"):
    """With the ability: swap a City card for a discarded one of its colour."""

    card: PlayerCardId
    take: PlayerCardId


class Build(PandemicCommand, frozen=True, tag="pandemic.build"):
    """Pay cards of your city's colour for a supply centre. With none left, say which to `move`."""

    cards: tuple[PlayerCardId, ...]
    with_cubes: bool = False
    move: PlaceId | None = None


class Recon(PandemicCommand, frozen=True, tag="pandemic.recon"):
    """Pay the cards that a site asks for, and open its package."""

    package: int
    cards: tuple[PlayerCardId, ...]


class BuildLink(PandemicCommand, frozen=True, tag="pandemic.build_link"):
    """With the rule: spend carried cubes to link your location to another for good."""

    to: PlaceId
    by: Way


class Aimed(PandemicCommand, frozen=True, kw_only=True):
    """What an event card or an added action is aimed at: only the fields that its aim needs."""

    pawn: PlayerId | None = None
    place: PlaceId | None = None
    spread: dict[PlaceId, int] = {}
    cards: tuple[CardId, ...] = ()


class PlayEvent(Aimed, frozen=True, kw_only=True, tag="pandemic.play_event"):
    """Whoever holds an event card plays it, in anyone's turn."""

    card: PlayerCardId


class TakeAction(Aimed, frozen=True, kw_only=True, tag="pandemic.take_action"):
    """Take an action, or make a purchase, that the campaign has added."""

    action: ActionId
    pay: tuple[PlayerCardId, ...] = ()


class LockDown(PandemicCommand, frozen=True, tag="pandemic.lock_down"):
    """Pay any player card to destroy a discarded infection card that has the sticker for it."""

    card: InfectionCardId
    pay: PlayerCardId


class EndActions(PandemicCommand, frozen=True, tag="pandemic.end_actions"):
    """Go on to draw and infect. With `through`, nothing pauses for event cards on the way."""

    through: bool = False


class Discard(PandemicCommand, frozen=True, tag="pandemic.discard"):
    """Discard a card that the hand limit or a scar demands."""

    card: PlayerCardId


class TakeScar(PandemicCommand, frozen=True, tag="pandemic.take_scar"):
    """Put a scar in an empty slot, or `over` a job or ability."""

    scar: PerkId
    over: PerkId | None = None


class PickOption(PandemicCommand, frozen=True, tag="pandemic.pick_option"):
    """Answer a team choice."""

    option: Annotated[str, refers_to("option", "stay")]


class RaisePopulation(PandemicCommand, frozen=True, tag="pandemic.raise_population"):
    """Spend production to raise a population by 1."""

    place: PlaceId


class RestoreCity(PandemicCommand, frozen=True, tag="pandemic.restore_city"):
    """Spend production to bring a forsaken city back to population 1."""

    place: PlaceId


class BuyAbility(PandemicCommand, frozen=True, tag="pandemic.buy_ability"):
    """Spend production on an ability for a character."""

    ability: PerkId
    character: CharacterId


class BuySticker(PandemicCommand, frozen=True, tag="pandemic.buy_sticker"):
    """Spend production on a sticker for a City card or an infection card."""

    sticker: PerkId
    card: CardId


class FinishUpdates(PandemicCommand, frozen=True, tag="pandemic.finish_updates"):
    """Give up any units left, and turn the calendar."""


class RecordResult(PandemicCommand, frozen=True, tag="pandemic.record_result"):
    """End a game that was not recorded in full: say where the plague and the centres stand.

    A kind of piece that `pieces` leaves out stays where it was.
    """

    result: Result
    plague: dict[PlaceId, int] = {}
    centres: tuple[PlaceId, ...] = ()
    objectives: tuple[ObjectiveId, ...] = ()
    pieces: dict[PieceId, dict[PlaceId, int]] = {}


class Apply(PandemicCommand, frozen=True, tag="pandemic.apply"):
    """Record what the rules here do not know: a new sticker, a forgotten step, a house rule."""

    effects: tuple[Effect, ...]
    reason: str


class CityNow(Content, frozen=True):
    """How a location stands when a table joins. A figure left out stays as it was.

    `city_cards` and `infection_cards` count the decks, without the store. Where one is left out,
    the stored cards of its kind come out of the deck.
    """

    place: PlaceId
    population: int | None = None
    city_cards: int | None = None
    infection_cards: int | None = None
    stored_cards: int = 0
    stored_city_cards: int = 0


class OpenedPackage(Content, frozen=True):
    """A package that the table has already opened."""

    number: int
    name: Text | None = None
    note: Text | None = None


class Join(PandemicCommand, frozen=True, tag="pandemic.join"):
    """Start from where a real box stands. The parts apply in this order, `effects` last.

    `epidemics` is how many the player deck has, as it then stands.
    """

    month: int
    late: bool = False
    results: tuple[PastGame, ...] = ()
    rationing: int | None = None
    places: tuple[Place, ...] = ()
    links: tuple[Link, ...] = ()
    cities: tuple[CityNow, ...] = ()
    perks: tuple[Perk, ...] = ()
    stickers: tuple[PutSticker, ...] = ()
    characters: tuple[Character, ...] = ()
    packages: tuple[OpenedPackage, ...] = ()
    rules: tuple[Rule, ...] = ()
    effects: tuple[Effect, ...] = ()
    epidemics: int | None = None
