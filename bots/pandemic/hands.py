"""What each player holds and can do."""

from collections import Counter
from itertools import chain
from operator import attrgetter
from typing import TypeAlias, get_args

from bots.pandemic.tasks import Counting, Task
from domain.pandemic.content import Trait
from domain.pandemic.ids import Colour
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.traits import perks_of, sticker_trait
from domain.pandemic.state import Card, State

Traits: TypeAlias = Counter[Trait]

_ANY_COLOUR: tuple[Colour | None, ...] = (None, *get_args(Colour))
_CHARACTER = attrgetter("character")


class Hand:
    """One player's City cards, by the colours that they count as, and their traits."""

    def __init__(self, state: State, player: str) -> None:
        self.player = player
        self.traits: Traits = team_traits(state)[player]
        self.cards: dict[Colour | None, list[Card]] = {None: []}
        """The cards of each colour. All of them are under None."""
        self.bricks: dict[str, int] = {}
        """How many cards each one counts as towards a supply centre."""
        for id in state.players[player].hand:
            if (card := state.cards[id]).kind == "city":
                self.bricks[id] = max(1, sticker_trait(state, id, "build_worth"))
                for colour in (None, *card.colours):
                    self.cards.setdefault(colour, []).append(card)
        self._cities = [card.city for card in self.cards[None]]
        self.held = _Held(self)
        """For each way of counting cards, what the hand has of each colour."""
        self._centre_discount = min(1, self.traits["build_with_cubes"]) - self.traits["build_cards"]

    def price(self, task: Task) -> int:
        """The cards that a task costs this player, who pays with cubes where they may."""
        if task.deed == "build":
            return max(1, task.cards - self._centre_discount)
        return max(0, task.cards + self.traits["recon_cards"]) if task.site else task.cards

    def has_twin(self, card: Card) -> bool:
        """Whether it holds another card of the same city."""
        return self._cities.count(card.city) > (1 if card.id in self.bricks else 0)

    def counts_as(self, card: Card, counting: Counting, colour: Colour | None) -> int:
        """What a card adds to the rest of the hand's cards of a colour."""
        if counting == "bricks":
            return self.bricks.get(card.id, 1)
        if counting == "cities":
            for other in self.cards.get(colour, ()):
                if other.city == card.city and other.id != card.id:
                    return 0
        return 1


class _Held(dict[Counting, dict[Colour | None, int]]):
    def __init__(self, hand: Hand) -> None:
        self._cards, self._bricks = hand.cards, hand.bricks

    def __missing__(self, counting: Counting) -> dict[Colour | None, int]:
        held = self[counting] = dict.fromkeys(_ANY_COLOUR, 0)
        for colour, cards in self._cards.items():
            if counting == "bricks":
                held[colour] = sum([self._bricks[card.id] for card in cards])
            else:
                held[colour] = len({card.city for card in cards} if counting == "cities" else cards)
        return held


@depends_on(lambda state: (state.characters, state.perks, *map(_CHARACTER, state.players.values())))
def team_traits(state: State) -> dict[str, Traits]:
    team: dict[str, Traits] = {}
    for player in state.players:
        team[player] = Counter(dict.fromkeys(get_args(Trait), 0))
        for perk in perks_of(state, player):
            team[player].update(state.perks[perk].traits)
    return team


@depends_on(attrgetter("player_deck", "cards"))
def colour_shares(state: State) -> dict[Colour | None, float]:
    """The share of the player deck that each colour has; under None, that all City cards have."""
    cards = [state.cards[id].colours for layer in state.player_deck.layers for id in layer]
    colours = list[Colour | None](chain.from_iterable(cards))
    counts = {one: colours.count(one) for one in _ANY_COLOUR} | {None: len(cards) - cards.count(())}
    return {colour: count / max(1, len(cards)) for colour, count in counts.items()}
