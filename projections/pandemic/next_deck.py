"""The player deck that the next game would have."""

from typing import Any

import msgspec

from domain.core.frame import Frame
from domain.pandemic.events.calendar import GameStarted
from domain.pandemic.events.cards import PlayerDeckCounted
from domain.pandemic.rules.player_deck import cards_after_the_deal, dealt, epidemics_for
from domain.pandemic.rules.setup import table_sizes
from domain.pandemic.state import State
from domain.pandemic.zones import cards_in_use


class CountedDeck(msgspec.Struct, frozen=True):
    """The deck of a game of so many `players`. `player_cards` is its size for any number."""

    player_cards: dict[str, int]
    epidemics: int
    players: int


class NextDeck(msgspec.Struct, frozen=True):
    """Unless it is `known`, the table joined without counting its City cards, so ask.

    `player_cards` is its size after the deal, Epidemics not counted, by the number of players.
    With scaling, each of `epidemic_steps` that the City cards reach adds an Epidemic.
    `last` is the deck as it was last counted, for a table that has to be asked.
    """

    known: bool
    city_cards: int
    epidemics: int
    epidemic_steps: tuple[int, ...]
    player_cards: dict[str, int]
    last: CountedDeck | None = None


def _last_counted(frame: Frame[State, Any]) -> CountedDeck | None:
    state, last, players = frame.state, None, 0
    for event in (milestone.event for milestone in frame.milestones):
        if isinstance(event, GameStarted):
            players = event.players
        elif isinstance(event, PlayerDeckCounted) and event.known and not event.guessed:
            epidemics = sum(pile.epidemics for pile in event.piles)
            cards = sum(pile.size for pile in event.piles) - epidemics + dealt(state, players)
            sizes = {str(size): max(0, cards - dealt(state, size)) for size in table_sizes(state)}
            last = CountedDeck(sizes, epidemics, players)
    return last


def next_deck(frame: Frame[State, Any]) -> NextDeck:
    state = frame.state
    cards = cards_in_use(state)
    return NextDeck(
        known=state.city_cards_known,
        city_cards=len([card for card in cards if card.kind == "city"]),
        epidemics=epidemics_for(state, cards),
        epidemic_steps=state.figures.epidemic_steps,
        player_cards={
            str(players): cards_after_the_deal(state, cards, players)
            for players in table_sizes(state)
        },
        last=_last_counted(frame),
    )
