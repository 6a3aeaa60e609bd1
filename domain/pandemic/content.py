"""What a campaign is made of. Used as an effect, each of these adds itself, or replaces its id."""

from typing import Annotated, Literal, TypeAlias

import msgspec

from domain.core.refs import defines
from domain.core.values import Content
from domain.core.words import Text
from domain.pandemic.effects import PlainEffect
from domain.pandemic.ids import (
    Colour,
    CounterId,
    Face,
    ObjectiveId,
    PerkId,
    PieceId,
    PlaceId,
    Way,
    Zone,
)

Trait: TypeAlias = Literal[
    # Figures that a perk shifts.
    "actions",
    "actions_on_plague",
    "hand_limit",
    "build_cards",
    "recon_cards",
    "link_cubes",
    "made_cubes",
    "held_back_cubes",
    # Actions that it grants, with the uses a turn or the cubes that they take.
    "summon",
    "free_delivery",
    "hand_over",
    "build_with_cubes",
    "remote_transfer",
    "free_drive",
    "adjacent_delivery",
    "send_supply",
    "swap_card",
    "pull",
    "run",
    # Reactions.
    "epidemic_spills",
    "toll_to_leave",
    "bound_to_haven",
    "even_hand_toll",
    # Stickers on cards.
    "build_worth",
    "well_stocked",
    "lockdown",
]

RuleName: TypeAlias = Literal[
    "land_links",
    "sea_links",
    "forsaken_cities",
    "scaling_epidemics",
    "convoy",
    "relay",
    "wireless",
    "setup_pieces",
    "store_epidemics",
    "deck_drain",
    "heralds_start_discarded",
]

Measure: TypeAlias = Literal[
    "population",
    "supplies",
    "plague",
    "pieces",
    "pawns",
    "centres",
    "centre_colours",
    "cities",
    "supplied_cities",
    "forsaken_cities",
    "incidents",
    "turn",
    "epidemics",
    "centres_built",
    "recons",
    "links_built",
    "cities_joined",
    "objectives",
    "month",
    "month_over",
    "won",
    "wins",
    "winning_streak",
    "losing_streak",
    "deaths",
    "packages",
    "achieved",
    "counter",
]

Aim: TypeAlias = Literal[
    "nothing",
    "place",
    "city",
    "adjacent",
    "spread",
    "pawn",
    "pawn_and_place",
    "infection_discards",
    "player_discards",
]

Occasion: TypeAlias = Literal[
    "month_start",
    "setup",
    "turn_start",
    "turn_end",
    "arrival",
    "epidemic",
    "scratch",
    "game_end",
    "always",
]

Coordinates: TypeAlias = Annotated[
    str,
    msgspec.Meta(
        description="Latitude and longitude in degrees, or empty for no position.",
        examples=["6.52, 3.38"],
    ),
]


class Condition(Content, frozen=True):
    """Something counted, narrowed by the other fields. With no bound, it must be at least 1."""

    count: Measure
    at_least: int | None = None
    at_most: int | None = None
    place: PlaceId | None = None
    colour: Colour | None = None
    piece: PieceId | None = None
    counter: CounterId | None = None
    objective: ObjectiveId | None = None
    package: int | None = None


class Place(Content, frozen=True, tag="place"):
    """A city or, with no colour, a haven. It is on the grid once links join it to a `home`.

    With `on_grid` it is there from the start, for a table that has not entered its links.
    """

    id: Annotated[str, defines("place", "lagos")]
    name: Text
    at: Coordinates
    colour: Colour | None = None
    population: int = 0
    port: bool = False
    home: bool = False
    city_cards: int = 0
    infection_cards: int = 0
    on_grid: bool = False


class LeftOutCity(Content, frozen=True, tag="left_out_city"):
    """An infection card turned up, at `to`, of a city that the table's list left out.

    The city joins the grid, and its other infection cards join the deck's bottom group. One that
    the map already has keeps its other details.
    """

    place: Place
    to: Zone = "infection_top"


class Link(Content, frozen=True, tag="link"):
    """A two-way link."""

    a: PlaceId
    b: PlaceId
    by: Way


class Route(Content, frozen=True, tag="route"):
    """A link that the players may build. Routes that share a crossing exclude each other."""

    a: PlaceId
    b: PlaceId
    by: Way
    crossings: tuple[str, ...] = ()


class Site(Content, frozen=True, tag="site"):
    """Where recon opens a package, and the cards that it takes."""

    place: PlaceId
    package: int
    cards: int
    colour: Colour | None = None
    different: bool = False
    needs_centre: bool = True


class Perk(Content, frozen=True, tag="perk"):
    """A job, ability, scar or card sticker: a bundle of traits, with a cost and a stock."""

    id: Annotated[str, defines("perk", "architect")]
    kind: Literal["job", "ability", "scar", "city_sticker", "infection_sticker"]
    name: Text
    text: Text | None = None
    traits: dict[Trait, int] = {}
    cost: int = 0
    stock: int = 1


class Character(Content, frozen=True, tag="character"):
    """A character, with the abilities and scars in their slots and the boxes scratched so far."""

    id: Annotated[str, defines("character", "character-1")]
    name: Text
    home: PlaceId
    age: int = 0
    job: PerkId | None = None
    perks: tuple[PerkId, ...] = ()
    covered: tuple[PerkId, ...] = ()
    boxes: tuple[Face, ...] = ()
    dead: bool = False


class EventCard(Content, frozen=True, tag="event"):
    """A design of event card, with `copies` to add. With no effects, the table resolves it."""

    id: Annotated[str, defines("event", "airlift")]
    name: Text
    text: Text | None = None
    rationed: bool = True
    copies: int = 1
    timing: Literal["any_time", "in_epidemics_too", "when_drawn"] = "any_time"
    aim: Aim = "nothing"
    targets: int = 1
    effects: "tuple[Effect, ...]" = ()


class Action(Content, frozen=True, tag="action"):
    """An added action; with no `actions` a free one; with `units`, a purchase at a game's end."""

    id: Annotated[str, defines("action", "house-rule")]
    name: Text
    text: Text | None = None
    actions: int = 1
    cubes: int = 0
    cards: int = 0
    colour: Colour | Literal["local"] | None = None
    different: bool = False
    units: int = 0
    at: Literal["anywhere", "city", "haven", "port", "centre"] = "anywhere"
    places: tuple[PlaceId, ...] = ()
    piece: PieceId | None = None
    perk: PerkId | None = None
    per_turn: int | None = None
    per_game: int | None = None
    uses: int | None = None
    when: tuple[Condition, ...] = ()
    aim: Aim = "nothing"
    targets: int = 1
    effects: "tuple[Effect, ...]" = ()


class Objective(Content, frozen=True, tag="objective"):
    """With no `goal`, the table judges it. Its effects follow the first time that it is met.

    One that `stays_done` and is met in a month's first game counts in its second too.
    """

    id: Annotated[str, defines("objective", "three-centres")]
    name: Text
    text: Text | None = None
    goal: tuple[Condition, ...] = ()
    mandatory: bool = False
    once: bool = False
    final: bool = False
    prologue: bool = False
    effects: "tuple[Effect, ...]" = ()
    stays_done: bool = False


class Piece(Content, frozen=True, tag="piece"):
    """A kind of piece or structure. `population` is what its location gains at a game's end.

    `overflow` is what it gains at once when a piece finds no room. Unless the piece
    `stacks_with_plague`, a location that ends with both suffers only the greater loss.
    """

    id: Annotated[str, defines("piece", "marker")]
    name: Text
    stock: int
    text: Text | None = None
    limit: int = 1
    exposes: bool = False
    shields: bool = False
    population: int = 0
    lasting: bool = False
    exposes_on_leaving: bool = False
    overflow: int = 0
    stacks_with_plague: bool = True


class Counter(Content, frozen=True, tag="counter"):
    """A track or flag. Unless it is `lasting`, each game starts it at 0."""

    id: Annotated[str, defines("counter", "tally")]
    name: Text
    lasting: bool = True


class Trigger(Content, frozen=True, tag="trigger"):
    """Effects that wait for an occasion. At `game_end` it is a turning point.

    One for the `prologue` fires only there, and no other does.
    """

    id: Annotated[str, defines("trigger", "house-rule")]
    name: Text
    on: Occasion
    text: Text | None = None
    number: int = 0
    place: PlaceId | None = None
    when: tuple[Condition, ...] = ()
    once: bool = True
    effects: "tuple[Effect, ...]" = ()
    prologue: bool = False


class Rule(Content, frozen=True, tag="rule"):
    """Switch a named rule on or off, and give it its figure."""

    rule: RuleName
    on: bool = True
    amount: int = 0
    piece: PieceId | None = None


class Option(Content, frozen=True):
    """One answer to a team choice."""

    id: Annotated[str, defines("option", "stay")]
    name: Text
    text: Text | None = None
    effects: "tuple[Effect, ...]" = ()


class Choose(Content, frozen=True, tag="choose"):
    """The team picks one of the options."""

    name: Text
    options: tuple[Option, ...]


class If(Content, frozen=True, tag="if"):
    """Effects that depend on conditions, all of which must hold."""

    when: tuple[Condition, ...]
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()


Effect: TypeAlias = (
    PlainEffect
    | Place
    | LeftOutCity
    | Link
    | Route
    | Site
    | Perk
    | Character
    | EventCard
    | Action
    | Objective
    | Piece
    | Counter
    | Trigger
    | Rule
    | Choose
    | If
)
