"""Cards: made, drawn, passed, marked and destroyed."""

from typing import Any

from msgspec.structs import replace

from domain.core.values import without
from domain.pandemic.events.base import Fact, Lasting, shifted
from domain.pandemic.ids import (
    CardId,
    Cause,
    Colour,
    InfectionCardId,
    PerkId,
    PlayerCardId,
    PlayerId,
    Zone,
)
from domain.pandemic.state import Card, Pile, State
from domain.pandemic.zones import moved, taken, thinned, with_player


def _with_card(state: State, id: str, **changes: Any) -> State:
    return replace(state, cards={**state.cards, id: replace(state.cards[id], **changes)})


def _unboxed(state: State, cards: tuple[str, ...]) -> tuple[str, ...]:
    leaving = set(cards)
    return tuple(card for card in state.box if card not in leaving)


class CardsAdded(Fact, frozen=True, tag="pandemic.cards_added"):
    """New cards came into the box."""

    cards: tuple[Card, ...]
    cause: Cause

    def evolve(self, state: State) -> State:
        added = {card.id: card for card in self.cards}
        return replace(state, cards=state.cards | added, box=(*state.box, *added))


class CardMoved(Fact, frozen=True, tag="pandemic.card_moved"):
    """A card went to a zone; `player` is whose hand, if to a hand."""

    card: CardId
    to: Zone
    player: PlayerId | None
    cause: Cause

    def evolve(self, state: State) -> State:
        return moved(state, self.card, self.to, self.player)


class CardDestroyed(Lasting, frozen=True, tag="pandemic.card_destroyed"):
    """A card was destroyed."""

    card: CardId
    cause: Cause

    def evolve(self, state: State) -> State:
        return moved(state, self.card, "destroyed")


class StickerPlaced(Lasting, frozen=True, tag="pandemic.sticker_placed"):
    """A card got a sticker."""

    card: CardId
    sticker: PerkId
    cause: Cause

    def evolve(self, state: State) -> State:
        return _with_card(state, self.card, sticker=self.sticker)


class CardMarked(Lasting, frozen=True, tag="pandemic.card_marked"):
    """A Produce Supplies card now has this many boxes marked."""

    card: PlayerCardId
    marks: int
    cause: Cause

    def evolve(self, state: State) -> State:
        return _with_card(state, self.card, marks=self.marks)


class CardRecoloured(Fact, frozen=True, tag="pandemic.card_recoloured"):
    """A City card now counts as these colours."""

    card: PlayerCardId
    colours: tuple[Colour, ...]
    cause: Cause

    def evolve(self, state: State) -> State:
        return _with_card(state, self.card, colours=self.colours)


class PlayerDeckShuffled(Fact, frozen=True, tag="pandemic.player_deck_shuffled"):
    """These cards left the box and were shuffled into the player deck."""

    cards: tuple[str, ...]

    def evolve(self, state: State) -> State:
        deck = state.player_deck.shuffled(*self.cards)
        piles = (Pile(len(deck), 0),) if deck.layers else ()
        return replace(state, player_deck=deck, piles=piles, box=_unboxed(state, self.cards))


class PilesCut(Fact, frozen=True, tag="pandemic.piles_cut"):
    """The player deck is these piles, from the top. If not `known`, it is one unordered heap."""

    piles: tuple[Pile, ...]
    known: bool

    def evolve(self, state: State) -> State:
        return replace(state, piles=self.piles, piles_known=self.known)


class PlayerDeckCounted(Lasting, frozen=True, tag="pandemic.player_deck_counted"):
    """A player deck whose cards go unrecorded is these piles. `guessed`: nobody gave its size."""

    piles: tuple[Pile, ...]
    known: bool
    guessed: bool

    def evolve(self, state: State) -> State:
        return replace(state, piles=self.piles, piles_known=self.known, piles_guessed=self.guessed)


class OtherCardDrawn(Fact, frozen=True, tag="pandemic.other_card_drawn"):
    """Some card other than an Epidemic came off the player deck, which left these piles."""

    piles: tuple[Pile, ...]

    def evolve(self, state: State) -> State:
        return replace(state, piles=self.piles)


class CardDrawn(Fact, frozen=True, tag="pandemic.card_drawn"):
    """A player drew a card, or was dealt it."""

    player: PlayerId
    card: PlayerCardId
    cause: Cause

    def evolve(self, state: State) -> State:
        player = state.players[self.player]
        return replace(
            state,
            players={**state.players, self.player: replace(player, hand=(*player.hand, self.card))},
            player_deck=state.player_deck.without(self.card),
            piles=thinned(state.piles, epidemic=False),
        )


class EpidemicDrawn(Fact, frozen=True, tag="pandemic.epidemic_drawn"):
    """An Epidemic came off the player deck, to be `resolved` or merely discarded."""

    resolved: bool

    def evolve(self, state: State) -> State:
        tallies = shifted(state.tallies, "epidemics", 1) if self.resolved else state.tallies
        return replace(state, piles=thinned(state.piles, epidemic=True), tallies=tallies)


class CardsDiscarded(Fact, frozen=True, tag="pandemic.cards_discarded"):
    """Cards went from a hand to the player discard pile."""

    player: PlayerId
    cards: tuple[PlayerCardId, ...]
    cause: Cause

    def evolve(self, state: State) -> State:
        hand = state.players[self.player].hand
        for card in self.cards:
            hand = without(hand, card)
        state = with_player(state, self.player, hand=hand)
        return replace(state, player_discard=state.player_discard + self.cards)


class CardPassed(Fact, frozen=True, tag="pandemic.card_passed"):
    """A card went from one hand to another."""

    giver: PlayerId
    taker: PlayerId
    card: PlayerCardId

    def evolve(self, state: State) -> State:
        return moved(state, self.card, "hand", self.taker)


class EventPlayed(Fact, frozen=True, tag="pandemic.event_played"):
    """An event card was played and discarded."""

    player: PlayerId
    card: PlayerCardId

    def evolve(self, state: State) -> State:
        return moved(state, self.card, "player_discard")


class InfectionDeckShuffled(Fact, frozen=True, tag="pandemic.infection_deck_shuffled"):
    """These cards left the box and were shuffled into the infection deck."""

    cards: tuple[str, ...]

    def evolve(self, state: State) -> State:
        deck = state.infection_deck.shuffled(*self.cards)
        return replace(state, infection_deck=deck, box=_unboxed(state, self.cards))


class InfectionCardInserted(Fact, frozen=True, tag="pandemic.infection_card_inserted"):
    """A card joined one `group` of the infection deck, counted from 1 at the top."""

    card: InfectionCardId
    group: int
    cause: Cause

    def evolve(self, state: State) -> State:
        state = taken(state, self.card)
        layers = list(state.infection_deck.layers)
        layers[self.group - 1] = tuple(sorted((*layers[self.group - 1], self.card)))
        return replace(state, infection_deck=replace(state.infection_deck, layers=tuple(layers)))


class InfectionDrawn(Fact, frozen=True, tag="pandemic.infection_drawn"):
    """An infection card was revealed and discarded."""

    card: InfectionCardId
    from_store: bool
    cause: Cause

    def evolve(self, state: State) -> State:
        discard = (*state.infection_discard, self.card)
        if self.from_store:
            return replace(state, store=state.store.without(self.card), infection_discard=discard)
        deck = state.infection_deck.without(self.card)
        return replace(state, infection_deck=deck, infection_discard=discard)


class DiscardsShuffled(Fact, frozen=True, tag="pandemic.discards_shuffled"):
    """The infection discards were shuffled and put on top of the infection deck."""

    count: int
    cause: Cause

    def evolve(self, state: State) -> State:
        deck = state.infection_deck.shuffled_on_top(state.infection_discard)
        return replace(state, infection_deck=deck, infection_discard=())
