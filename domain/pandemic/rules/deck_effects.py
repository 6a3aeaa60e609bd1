"""Effects that make the ledger's decks what the table says they are."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.core.words import Name, Refusal, refuse, say
from domain.pandemic import names
from domain.pandemic.content import LeftOutCity
from domain.pandemic.effects import AddCards, CardKind, OrderTop, SetCards
from domain.pandemic.events.cards import CardMoved, InfectionCardInserted
from domain.pandemic.ids import Zone
from domain.pandemic.rules.book import Play
from domain.pandemic.rules.card_effects import add_cards, cannot_add_cards, cannot_go, send
from domain.pandemic.rules.effects import cannot_happen, enact, flaw
from domain.pandemic.state import Card, State
from domain.pandemic.steps import Scene
from domain.pandemic.zones import whereabouts


def copies_of(
    state: State, kind: CardKind, city: str | None = None, piece: str | None = None
) -> dict[str, Zone]:
    """Where the copies of a card lie, destroyed ones aside. Plain ones come first."""
    cards = ((state.cards[id], zone) for id, zone in whereabouts(state) if zone != "destroyed")
    found = [
        (bool(card.sticker), card.id, zone)
        for card, zone in cards
        if (card.kind, card.city, card.piece) == (kind, city, piece)
    ]
    # To a table, the box and the game-end area are both "out of this game".
    return {
        id: zone if zone == "store" or (state.in_play and zone != "game_end") else "box"
        for _, id, zone in sorted(found)
    }


def group_of(state: State, card: str) -> int:
    """Which group of the infection deck holds a card, from 1 at the top; 0 if none does."""
    return next((n for n, layer in enumerate(state.infection_deck.layers, 1) if card in layer), 0)


def leaving(
    state: State,
    held: dict[str, Zone],
    count: int,
    zone: Zone | None,
    group: int | None,
    name: Name,
) -> list[str] | Refusal:
    """Which of the `held` copies go. Where they lie must be said only if it makes a difference."""
    if count == len(held):
        return list(held)
    there = [id for id in held if zone in (None, held[id]) and group in (None, group_of(state, id))]
    if len(there) < count:
        groups = len(state.infection_deck.layers)
        where = say("zone.group", number=group, groups=groups) if group else say(f"zone.{zone}")
        return refuse("cards.too-few-there", card=name, count=len(there), where=where)
    if len(there) > count and len({(held[id], group_of(state, id)) for id in there}) > 1:
        return refuse("cards.say-which-group" if zone else "cards.say-where", card=name)
    return there[:count]


def cannot_arrive(state: State, kind: CardKind, zone: Zone, group: int | None) -> Refusal | None:
    groups = len(state.infection_deck.layers)
    if group is not None and not (zone == "infection_deck" and 1 <= group <= groups):
        return refuse("cards.no-such-group", groups=groups)
    return cannot_go(state, kind, zone)


def put(play: Play, card: str, zone: Zone, group: int | None, cause: str) -> None:
    if group:
        play.emit(InfectionCardInserted(card, group, cause))
    elif zone != "box" or card not in play.state.box:
        send(play, card, zone, play.state.active if zone == "hand" else None, cause)


def new_cards(play: Play, effect: AddCards, scene: Scene) -> tuple[str, ...]:
    """Add cards to the box, and give their ids."""
    if effect.count < 1:
        return ()
    add_cards(effect, play, scene)
    return play.state.box[-effect.count :]


def _counted(state: State, effect: SetCards) -> tuple[dict[str, Zone], list[str], int]:
    """The city's copies in use, its stored ones, and how many are to be stored."""
    held = copies_of(state, effect.kind, effect.city)
    stored = [id for id in held if held[id] == "store"]
    used: dict[str, Zone] = {id: zone for id, zone in held.items() if zone != "store"}
    return used, stored, len(stored) if effect.stored is None else effect.stored


def _surplus(state: State, effect: SetCards, used: dict[str, Zone]) -> list[str] | Refusal:
    if len(used) <= effect.count:
        return []
    name = state.places[effect.city].name
    return leaving(state, used, len(used) - effect.count, effect.zone, effect.group, name)


@flaw.register
def _(effect: SetCards, state: State) -> Refusal | None:
    used, stored, to_store = _counted(state, effect)
    if (effect.count or to_store) and not state.is_city(effect.city):
        return refuse("effect.haven-has-no-cards")
    if isinstance(surplus := _surplus(state, effect, used), Refusal):
        return surplus
    zone = effect.zone or "box"
    if effect.count > len(used) and (
        refusal := cannot_arrive(state, effect.kind, zone, effect.group)
    ):
        return refusal
    return cannot_add_cards(state, effect.count + to_store - len(used) - len(stored))


@enact.register
def _(effect: SetCards, play: Play, scene: Scene) -> None:
    used, stored, to_store = _counted(play.state, effect)
    surplus = _surplus(play.state, effect, used)
    assert not isinstance(surplus, Refusal)
    # A card that one count loses and the other gains is moved, and keeps its sticker.
    spare = [*surplus, *stored[: max(0, len(stored) - to_store)]]
    wanted: list[tuple[Zone, int | None]] = [("store", None)] * (to_store - len(stored))
    wanted += [(effect.zone or "box", effect.group)] * (effect.count - len(used))
    spare += new_cards(play, AddCards(effect.kind, len(wanted) - len(spare), effect.city), scene)
    wanted += [("destroyed", None)] * (len(spare) - len(wanted))
    for card, (zone, group) in zip(spare, wanted, strict=True):
        put(play, card, zone, group, scene.cause)


@flaw.register
def _(effect: LeftOutCity, state: State) -> Refusal | None:
    place = state.places.get(effect.place.id, effect.place)
    if place.colour is None:
        return refuse("effect.haven-has-no-cards")
    if set(copies_of(state, "infection", place.id).values()) - {"box", "store"}:
        return refuse("cards.city-is-listed", name=place.name)
    refusal = None if place.id in state.places else cannot_happen(state, place)
    more = cannot_add_cards(state, effect.place.infection_cards)
    return refusal or more or cannot_go(state, "infection", effect.to)


@enact.register
def _(effect: LeftOutCity, play: Play, scene: Scene) -> None:
    id, count = effect.place.id, effect.place.infection_cards
    if id not in play.state.chart.grid:
        enact(replace(play.state.places.get(id, effect.place), on_grid=True), play, scene)
    boxed = [card for card in copies_of(play.state, "infection", id) if card in play.state.box]
    boxed += new_cards(play, AddCards("infection", count - len(boxed), id), scene)
    came, *others = boxed[:count]
    # Cards that have never been seen lie in the group that has never been drawn through.
    for card in others:
        bottom = len(play.state.infection_deck.layers) or None
        put(play, card, "infection_deck", bottom, scene.cause)
    put(play, came, effect.to, None, scene.cause)


def _ordered(state: State, effect: OrderTop) -> list[str] | Refusal:
    """The cards that an order names. They are the top ones, so each group is used up in turn."""
    named = [state.cards[id] for id in effect.cards]
    named += [Card("", "infection", city) for city in effect.cities]
    found: dict[int, str] = {}

    def matches(layer: tuple[str, ...]) -> Iterator[tuple[int, str]]:
        left = sorted(layer)
        # A city stands for its plain copy, or for one with a sticker if no plain one is left.
        for exact in (True, False) if effect.cities else (True,):
            for index, wanted in enumerate(named):
                alike = (id for id in left if _looks_like(state.cards[id], wanted, exact))
                if index not in found and (card := next(alike, None)):
                    left.remove(card)
                    yield index, card

    for layer in state.infection_deck.layers:
        needed = min(len(found) + len(layer), len(named))
        for index, card in matches(layer):
            found[index] = card
        if len(found) < needed:
            break
    if missing := [card for index, card in enumerate(named) if index not in found]:
        first = missing[0]
        kind, id = ("card", first.id) if first.id else ("place", first.city or "")
        return refuse("order.not-on-top", card=names.full_name(state, kind, id), count=len(named))
    return [found[index] for index in range(len(named))]


def _looks_like(card: Card, wanted: Card, exact: bool) -> bool:
    same = (card.city, card.piece) == (wanted.city, wanted.piece)
    return same and (card.sticker == wanted.sticker or not exact)


@flaw.register
def _(effect: OrderTop, state: State) -> Refusal | None:
    if not state.in_play:
        return refuse("effect.no-game")
    return cards if isinstance(cards := _ordered(state, effect), Refusal) else None


@enact.register
def _(effect: OrderTop, play: Play, scene: Scene) -> None:
    cards = _ordered(play.state, effect)
    assert not isinstance(cards, Refusal)
    play.emit(*(CardMoved(id, "infection_top", None, scene.cause) for id in reversed(cards)))
