"""Building the player deck: rationed events, opening hands and Epidemics."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from domain.core.moves import Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import RationEvents
from domain.pandemic.events.cards import CardDrawn, PilesCut, PlayerDeckCounted, PlayerDeckShuffled
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.setup import FEWEST_PLAYERS, at_hand
from domain.pandemic.state import Card, Pile, State
from domain.pandemic.steps import CountPlayerDeck, Deal, Ration


def _rationed(state: State, cards: Iterable[Card]) -> tuple[str, ...]:
    held = (card for card in cards if not _strikes_when_drawn(state, card.id))
    return tuple(card.id for card in held if card.event and state.events[card.event].rationed)


@rules.waits
def events_to_pick(state: State, step: Ration) -> bool:
    return 0 < state.rationing < len(_rationed(state, at_hand(state)))


@rules.offers
def rations(state: State, step: Ration) -> Offers:
    cards, level = _rationed(state, at_hand(state)), state.rationing
    yield Move(RationEvents(cards[:level]), (Pick("cards", "card", cards, level, level),))


@rules.checks(Ration)
def check_ration(state: State, command: RationEvents) -> Refusal | None:
    picked = set(command.cards) & set(_rationed(state, at_hand(state)))
    if not len(picked) == len(command.cards) == state.rationing:
        return refuse("ration.level", level=state.rationing)


@rules.performs
def ration(play: Play, command: RationEvents) -> None:
    play.done()
    _shuffle_player_deck(play, command.cards)


@rules.performs
def ration_without_choice(play: Play, step: Ration) -> None:
    _shuffle_player_deck(play, _rationed(play.state, at_hand(play.state))[: play.state.rationing])


def _strikes_when_drawn(state: State, card: str) -> bool:
    event = state.cards[card].event
    return event is not None and state.events[event].timing == "when_drawn"


def _shuffle_player_deck(play: Play, picked: tuple[str, ...]) -> None:
    state = play.state
    left_out = set(_rationed(state, at_hand(state))) - set(picked)
    cards = [card.id for card in at_hand(state) if not card.infects and card.id not in left_out]
    play.emit(PlayerDeckShuffled(tuple(id for id in cards if not _strikes_when_drawn(state, id))))


@rules.performs
def deal(play: Play, step: Deal) -> None:
    state = play.state
    size = state.figures.opening_hands[len(state.players) - FEWEST_PLAYERS]
    short = [id for id, player in state.players.items() if len(player.hand) < size]
    if short and state.player_deck.layers:
        card = play.draw("deal", "drawn_card", state.player_deck)
        play.emit(CardDrawn(short[0], card, "deal"))
        play.then(step)
        return
    # Cards that strike when drawn join after the deal, as Epidemics do.
    if late := [card.id for card in at_hand(state) if _strikes_when_drawn(state, card.id)]:
        play.emit(PlayerDeckShuffled(tuple(late)))
    deck, epidemics = play.state.player_deck, step.epidemics
    if epidemics is None:
        held = [card for player in state.players.values() for card in player.hand]
        epidemics = epidemics_for(state, (state.cards[id] for id in (*deck, *held)))
    play.emit(PilesCut(cut(len(deck), epidemics), known=True))


@rules.performs
def count_player_deck(play: Play, step: CountPlayerDeck) -> None:
    state, cards = play.state, at_hand(play.state)
    size = step.player_cards
    if size is None:
        size = cards_after_the_deal(state, cards, len(state.players))
    epidemics = epidemics_for(state, cards) if step.epidemics is None else step.epidemics
    guessed = step.player_cards is None and not state.city_cards_known
    play.emit(PlayerDeckCounted(cut(size, epidemics), known=True, guessed=guessed))


def cards_after_the_deal(state: State, cards: Sequence[Card], players: int) -> int:
    """How large a player deck these cards make, Epidemics not counted."""
    left_out = _rationed(state, cards)[state.rationing :]
    late = [card for card in cards if _strikes_when_drawn(state, card.id)]
    shuffled = len([card for card in cards if not card.infects]) - len(left_out) - len(late)
    return max(0, shuffled - dealt(state, players)) + len(late)


def dealt(state: State, players: int) -> int:
    """How many cards the opening hands take."""
    return players * state.figures.opening_hands[players - FEWEST_PLAYERS]


def epidemics_for(state: State, cards: Iterable[Card]) -> int:
    count = state.figures.epidemics + state.figures.extra_epidemics
    if "scaling_epidemics" in state.rules:
        cities = [card for card in cards if card.kind == "city"]
        count += bisect_right(state.figures.epidemic_steps, len(cities))
    return count


def cut(cards: int, epidemics: int) -> tuple[Pile, ...]:
    """One pile for each Epidemic, as even as can be, with the smaller piles underneath."""
    if not epidemics:
        return (Pile(cards, 0),) if cards else ()
    size, larger = divmod(cards, epidemics)
    sizes = [size + 1] * larger + [size] * (epidemics - larger)
    return tuple(Pile(others + 1, epidemics=1) for others in sizes)
