"""Building the player deck: rationed events, opening hands and Epidemics."""

from bisect import bisect_right

from domain.core.moves import Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import RationEvents
from domain.pandemic.events.cards import CardDrawn, PilesCut, PlayerDeckShuffled
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.setup import FEWEST_PLAYERS, at_hand
from domain.pandemic.state import Pile, State
from domain.pandemic.steps import Deal, Ration


def _rationed(state: State) -> tuple[str, ...]:
    cards = (card for card in at_hand(state) if not _strikes_when_drawn(state, card.id))
    return tuple(card.id for card in cards if card.event and state.events[card.event].rationed)


@rules.waits
def events_to_pick(state: State, step: Ration) -> bool:
    return 0 < state.rationing < len(_rationed(state))


@rules.offers
def rations(state: State, step: Ration) -> Offers:
    cards, level = _rationed(state), state.rationing
    yield Move(RationEvents(cards[:level]), (Pick("cards", "card", cards, level, level),))


@rules.checks(Ration)
def check_ration(state: State, command: RationEvents) -> Refusal | None:
    picked = set(command.cards) & set(_rationed(state))
    if not len(picked) == len(command.cards) == state.rationing:
        return refuse("ration.level", level=state.rationing)


@rules.performs
def ration(play: Play, command: RationEvents) -> None:
    play.done()
    _shuffle_player_deck(play, command.cards)


@rules.performs
def ration_without_choice(play: Play, step: Ration) -> None:
    _shuffle_player_deck(play, _rationed(play.state)[: play.state.rationing])


def _strikes_when_drawn(state: State, card: str) -> bool:
    event = state.cards[card].event
    return event is not None and state.events[event].timing == "when_drawn"


def _shuffle_player_deck(play: Play, picked: tuple[str, ...]) -> None:
    state = play.state
    left_out = set(_rationed(state)) - set(picked)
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
        play.then(Deal())
        return
    # Cards that strike when drawn join after the deal, as Epidemics do.
    if late := [card.id for card in at_hand(state) if _strikes_when_drawn(state, card.id)]:
        play.emit(PlayerDeckShuffled(tuple(late)))
    play.emit(PilesCut(cut(len(play.state.player_deck), _epidemics(play.state)), known=True))


def _epidemics(state: State) -> int:
    count = state.figures.epidemics + state.figures.extra_epidemics
    if "scaling_epidemics" in state.rules:
        dealt = [card for player in state.players.values() for card in player.hand]
        cities = sum(state.cards[id].kind == "city" for id in (*state.player_deck, *dealt))
        count += bisect_right(state.figures.epidemic_steps, cities)
    return count


def cut(cards: int, epidemics: int) -> tuple[Pile, ...]:
    """One pile for each Epidemic, as even as can be, with the smaller piles underneath."""
    if not epidemics:
        return (Pile(cards, 0),) if cards else ()
    size, larger = divmod(cards, epidemics)
    return tuple(Pile(size + (index < larger) + 1, 1) for index in range(epidemics))
