"""Effects on cards and decks."""

from itertools import count, islice

from domain.core.words import Refusal, refuse
from domain.pandemic.content import EventCard
from domain.pandemic.effects import (
    AddCards,
    CardChoice,
    CardKind,
    DiscardFromDeck,
    ForgetPiles,
    MarkBoxes,
    MoveCards,
    PutSticker,
    Recolour,
)
from domain.pandemic.events.cards import (
    CardDestroyed,
    CardMarked,
    CardMoved,
    CardRecoloured,
    CardsAdded,
    PilesCut,
    PlayerDeckCounted,
    StickerPlaced,
)
from domain.pandemic.events.world import EventAdded
from domain.pandemic.ids import Zone
from domain.pandemic.rules.book import Play
from domain.pandemic.rules.choosing import chosen
from domain.pandemic.rules.effects import enact, flaw
from domain.pandemic.state import Card, Pile, State
from domain.pandemic.steps import Drain, HandLimit, Scene

MOST_CARDS = 1_000
_ANY_CARD: tuple[Zone, ...] = ("box", "destroyed")
_PLAYER_ZONES: tuple[Zone, ...] = ("hand", "player_deck", "player_discard")


def cannot_add_cards(state: State, cards: int) -> Refusal | None:
    if len(state.cards) + cards > MOST_CARDS:
        return refuse("effect.too-many-cards", most=MOST_CARDS)


def cannot_go(state: State, kind: CardKind, to: Zone) -> Refusal | None:
    if to in _ANY_CARD or (to == "store" and kind in ("infection", "herald", "city")):
        return None
    if (kind in ("infection", "herald")) == (to in _PLAYER_ZONES):
        return refuse("effect.wrong-zone", zone=to)
    if not state.in_play:
        return refuse("effect.no-game")
    if to in _PLAYER_ZONES and state.detail == "infections":
        return refuse("effect.no-player-cards")


def send(play: Play, card: str, to: Zone, player: str | None, cause: str) -> None:
    if to == "destroyed":
        play.emit(CardDestroyed(card, cause))
    else:
        play.emit(CardMoved(card, to, player, cause))
    if to == "hand":
        play.then(HandLimit())


@flaw.register
def _(effect: AddCards, state: State) -> Refusal | None:
    if effect.city and not state.is_city(effect.city):
        return refuse("effect.haven-has-no-cards")
    return cannot_add_cards(state, effect.count) or cannot_go(state, effect.kind, effect.to)


@enact.register
def add_cards(effect: AddCards, play: Play, scene: Scene) -> None:
    state, kind = play.state, effect.kind
    colour = state.places[effect.city].colour if effect.city else None
    stem, fields = {
        "city": (effect.city, {"city": effect.city, "colours": (colour,)}),
        "infection": (f"{effect.city}-infection", {"city": effect.city}),
        "produce": ("produce", {"boxes": effect.boxes}),
        "event": (effect.event, {"event": effect.event}),
        "herald": (f"{effect.piece}-herald", {"piece": effect.piece}),
    }[kind]
    unused = (id for number in count(1) if (id := f"{stem}-{number}") not in state.cards)
    cards = tuple(Card(id, kind, **fields) for id in islice(unused, effect.count))  # type: ignore[arg-type]
    play.emit(CardsAdded(cards, scene.cause))
    for card in cards if effect.to != "box" else ():
        send(play, card.id, effect.to, effect.player, scene.cause)


@flaw.register
def _(effect: EventCard, state: State) -> Refusal | None:
    return cannot_add_cards(state, effect.copies)


@enact.register
def _(effect: EventCard, play: Play, scene: Scene) -> None:
    is_new = effect.id not in play.state.events
    play.emit(EventAdded(effect, scene.cause))
    if is_new and effect.copies:
        add_cards(AddCards("event", effect.copies, event=effect.id), play, scene)


@flaw.register
def _(effect: CardChoice, state: State) -> Refusal | None:
    cards = [state.cards[id] for id in chosen(state, effect)]
    if not cards:
        return refuse("effect.no-such-card")
    card = cards[0]
    match effect:
        case MoveCards():
            return cannot_go(state, card.kind, effect.to)
        case PutSticker() if state.perks[effect.sticker].kind != f"{card.kind}_sticker":
            return refuse("sticker.wrong-card", perk=state.perks[effect.sticker].name)
        case MarkBoxes() if card.kind != "produce":
            return refuse("effect.no-such-card")
        case Recolour() if card.kind != "city":
            return refuse("effect.no-such-card")


@enact.register
def _(effect: CardChoice, play: Play, scene: Scene) -> None:
    for id in chosen(play.state, effect):
        card = play.state.cards[id]
        match effect:
            case MoveCards():
                send(play, id, effect.to, effect.player, scene.cause)
            case PutSticker():
                play.emit(StickerPlaced(id, effect.sticker, scene.cause))
            case Recolour():
                play.emit(CardRecoloured(id, effect.colours, scene.cause))
            case MarkBoxes():
                marks = max(0, min(card.marks + effect.by, card.boxes))
                play.emit(CardMarked(id, marks, scene.cause))
                if marks == card.boxes and id not in play.state.destroyed:
                    play.emit(CardDestroyed(id, scene.cause))


@flaw.register
def _(effect: DiscardFromDeck | ForgetPiles, state: State) -> Refusal | None:
    uncounted = state.detail == "infections"
    if not (state.in_play and (state.turn or uncounted)):
        return refuse("effect.no-game")
    if isinstance(effect, ForgetPiles) and effect.cards is not None and not uncounted:
        return refuse("start.cards-are-counted")


@enact.register
def _(effect: DiscardFromDeck, play: Play, scene: Scene) -> None:
    play.then(Drain(effect.count))


@enact.register
def _(effect: ForgetPiles, play: Play, scene: Scene) -> None:
    cards = effect.cards
    if cards is None:
        cards = sum(pile.size - pile.epidemics for pile in play.state.piles)
    size = cards + effect.epidemics
    heap = (Pile(size, effect.epidemics),) if size else ()
    if effect.cards is None:
        play.emit(PilesCut(heap, known=False))
    else:
        play.emit(PlayerDeckCounted(heap, known=False, guessed=False))
