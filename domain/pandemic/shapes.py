"""What is wrong with a piece of content whatever the position. Packs and `apply` share it."""

import re
from functools import lru_cache

import msgspec

from domain.core.applying import out_of_range
from domain.core.words import Refusal, Text, refuse
from domain.pandemic.content import (
    Action,
    Choose,
    EventCard,
    LeftOutCity,
    Link,
    Perk,
    Place,
    Route,
    Rule,
)
from domain.pandemic.effects import AddCards, CardChoice, OrderTop, Recolour

LARGEST_FIGURE = 500
MOST_ORDERED = 100
MOST_PRODUCE, MOST_BOXES = 100, 99
MAY_BE_NEGATIVE = ("by", "points", "overflow", "at_game_end", "piece.population")
"""Fields by their name, or as `type.field`."""
_NAMES = {"city": "city", "infection": "city", "event": "event", "herald": "piece"}


@lru_cache(maxsize=1_000)
def coordinates(at: str) -> tuple[float, float] | None:
    """Latitude and longitude, if they can be read and lie on the globe."""
    degrees = r"\s*([-+]?[0-9]{1,3}(?:\.[0-9]{1,15})?)\s*"
    if found := re.fullmatch(f"{degrees},{degrees}", at):
        latitude, longitude = float(found[1]), float(found[2])
        return (latitude, longitude) if abs(latitude) <= 90 and abs(longitude) <= 180 else None
    return None


def misshapen(content: msgspec.Struct) -> Refusal | None:
    tag = content.__struct_config__.tag

    def range_of(field: str) -> tuple[int, int]:
        signed = field in MAY_BE_NEGATIVE or f"{tag}.{field}" in MAY_BE_NEGATIVE
        return -LARGEST_FIGURE if signed else 0, LARGEST_FIGURE

    for excess in out_of_range(content, range_of):
        return refuse("effect.out-of-range", **excess._asdict())
    match content:
        case Text() if not (content.en.strip() and content.pt.strip()):
            return refuse("effect.blank-text")
        case Place() if content.at and coordinates(content.at) is None:
            return refuse("effect.coordinates")
        case Place(colour=None) if content.city_cards or content.infection_cards:
            return refuse("effect.haven-has-no-cards")
        case Place(home=True) if content.colour:
            return refuse("effect.home-is-a-haven")
        case Link() | Route() if content.a == content.b:
            return refuse("link.to-itself")
        case Perk() if any(abs(figure) > 20 for figure in content.traits.values()):
            return refuse("effect.out-of-range", field="traits", least=-20, most=20)
        case EventCard() | Action() if content.targets < 1:
            return refuse("effect.out-of-range", field="targets", least=1, most=LARGEST_FIGURE)
        case Rule(rule="setup_pieces", on=True, piece=None):
            return refuse("effect.needs-field", field="piece")
        case Choose(options=()):
            return refuse("effect.needs-field", field="options")
        case OrderTop() if bool(content.cities) == bool(content.cards):
            return refuse("order.cities-or-cards")
        case OrderTop() if len(content.cities + content.cards) > MOST_ORDERED:
            return refuse("effect.out-of-range", field="cities", least=1, most=MOST_ORDERED)
        case LeftOutCity() if content.place.infection_cards < 1:
            return refuse("effect.needs-field", field="infection_cards")
        case Recolour(colours=()):
            return refuse("effect.needs-field", field="colours")
        case AddCards(kind=kind) if kind in _NAMES and getattr(content, _NAMES[kind]) is None:
            return refuse("effect.needs-field", field=_NAMES[kind])
        case AddCards() | CardChoice() if content.count < 1:
            return refuse("effect.out-of-range", field="count", least=1, most=LARGEST_FIGURE)
        case AddCards(kind="produce", boxes=0):
            return refuse("effect.out-of-range", field="boxes", least=1, most=LARGEST_FIGURE)
