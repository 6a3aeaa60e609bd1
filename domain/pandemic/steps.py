"""What a game of Pandemic can still owe."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from domain.core.values import Content, Step, tagged_kinds, union
from domain.pandemic.content import Choose, Effect, Occasion
from domain.pandemic.ids import Cause


class Scene(Content, frozen=True):
    """Why effects are running, who they are about, and what was aimed at."""

    cause: Cause
    player: str | None = None
    here: str | None = None
    pawn: str | None = None
    places: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


class Found(Step, frozen=True, tag="found"):
    """Put the pack's open content on the table."""


class MakeCharacters(Step, frozen=True, tag="make_characters"):
    """The team makes its characters, or joins a campaign in progress."""


class NextGame(Step, frozen=True, tag="next_game"):
    """The team starts a game."""


class ReadLegacy(Step, frozen=True, tag="read_legacy"):
    """Read the next legacy card, unless the deck is held."""

    at: Literal["setup", "game_end"]


class Prepare(Step, frozen=True, tag="prepare"):
    """Fill the stockpile and shuffle the infection deck. The figures are `start_game`'s."""

    player_cards: int | None = None
    epidemics: int | None = None


class Stock(Step, frozen=True, tag="stock"):
    """The team spreads the stockpile over the grid."""


class Ration(Step, frozen=True, tag="ration"):
    """The team picks its rationed events, and the player deck is shuffled."""


class Deal(Step, frozen=True, tag="deal"):
    """Deal one card of the opening hands; after the last, add the Epidemics."""

    epidemics: int | None = None


class CountPlayerDeck(Step, frozen=True, tag="count_player_deck"):
    """Cut a player deck of which only the size is recorded."""

    player_cards: int | None = None
    epidemics: int | None = None


class Seat(Step, frozen=True, tag="seat"):
    """A player with no pawn on the map picks a character or a haven."""

    player: str


class PickFirstPlayer(Step, frozen=True, tag="pick_first_player"):
    """Chance picks who begins."""


class Gap(Step, frozen=True, tag="gap"):
    """Anyone may play an event card."""

    in_epidemic: bool = False


class StartTurn(Step, frozen=True, tag="start_turn"):
    """A player's turn begins."""

    player: str


class CheckExposure(Step, frozen=True, tag="check_exposure"):
    """The active player is exposed if they start somewhere dangerous."""


class Scratch(Step, frozen=True, tag="scratch"):
    """Reveal a character's next exposure box."""

    character: str
    place: str | None = None


class PickScar(Step, frozen=True, tag="pick_scar"):
    """A character's player picks a scar."""

    character: str


class Act(Step, frozen=True, tag="act"):
    """The active player takes actions."""


class Draw(Step, frozen=True, tag="draw"):
    """Draw a player card. `drawn` have come so far, and are resolved after the last."""

    drawn: tuple[str, ...] = ()


class Drain(Step, frozen=True, tag="drain"):
    """Discard player cards from the top of the deck unresolved."""

    left: int


class HandLimit(Step, frozen=True, tag="hand_limit"):
    """Anyone over the hand limit discards or plays events."""


class Toll(Step, frozen=True, tag="toll"):
    """A scar costs a player a card."""

    player: str


class Increase(Step, frozen=True, tag="increase"):
    """An Epidemic begins: the infection rate marker moves."""


class Strike(Step, frozen=True, tag="strike"):
    """The Epidemic's city loses all its supplies."""


class Intensify(Step, frozen=True, tag="intensify"):
    """The infection discards are shuffled onto the deck."""


class Infect(Step, frozen=True, tag="infect"):
    """Reveal an infection card. Until the infect step's first, `left` is not yet fixed."""

    cause: Cause
    left: int | None = None


class EndTurn(Step, frozen=True, tag="end_turn"):
    """The turn passes to the next player."""


class Fire(Step, frozen=True, tag="fire"):
    """Run the next trigger for an occasion, passing over those that have `fired`."""

    on: Occasion
    player: str | None = None
    fired: tuple[str, ...] = ()


class Resolve(Step, frozen=True, tag="resolve"):
    """Run effects, one at a time."""

    effects: tuple[Effect, ...]
    scene: Scene


class NoteLeftOut(Step, frozen=True, tag="note_left_out"):
    """Say which of the cities just entered have cards that no deck will hold."""

    places: tuple[str, ...]


class Unseal(Step, frozen=True, tag="unseal"):
    """Open a package."""

    number: int
    scene: Scene
    forced: bool = False


class TeamChoice(Step, frozen=True, tag="team_choice"):
    """The team picks an option."""

    choice: Choose
    scene: Scene


class Reckon(Step, frozen=True, tag="reckon"):
    """The table says how a game that was not recorded in full ended."""


class AdjustPopulations(Step, frozen=True, tag="adjust_populations"):
    """Plague and supply centres change populations."""


class ClearGameEndArea(Step, frozen=True, tag="clear_game_end_area"):
    """Infection cards that were set aside rejoin their deck."""


class GrantUnits(Step, frozen=True, tag="grant_units"):
    """The grid yields its production units."""


class Spend(Step, frozen=True, tag="spend"):
    """The team spends production units."""


class RevealEnding(Step, frozen=True, tag="reveal_ending"):
    """The campaign's ending is read."""


if TYPE_CHECKING:
    AnyStep: TypeAlias = Step
else:
    AnyStep = union(tuple(kind for kind in tagged_kinds(Step) if kind.__module__ == __name__))
