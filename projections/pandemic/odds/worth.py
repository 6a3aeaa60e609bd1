"""What one card fewer, or one more, would do to the next game."""

from bisect import bisect_right
from collections import defaultdict
from fractions import Fraction
from functools import cache

import msgspec

from domain.pandemic.rules.player_deck import cut
from domain.pandemic.state import State
from domain.pandemic.zones import cards_in_use
from projections.language import Translator
from projections.pandemic.odds.arithmetic import epidemics_among, piles_after
from projections.pandemic.odds.cover import cubes_needed
from projections.pandemic.odds.decks import Decks
from projections.pandemic.odds.future import BOTTOM, Future
from projections.pandemic.odds.stocking import PlayerDeck, Stocker
from projections.pandemic.odds.tree import Cards
from projections.shapes import Named, Odds, odds


class Prospect(msgspec.Struct, frozen=True):
    """A game's `epidemics`, and its setup and first round.

    `cubes_needed` give every city enough nine times in ten. `expected_plague` is that of the best
    spread of the cubes that there are.
    """

    epidemics: int
    early_epidemic: Odds
    cubes_needed: int
    expected_plague: Odds


class InfectionCardWorth(Named, frozen=True):
    """The game with one infection card of a city `fewer` than its `cards`, or one `more`."""

    cards: int
    fewer: Prospect | None
    more: Prospect


class CityCardWorth(msgspec.Struct, frozen=True):
    """The game with one City card `fewer`, or one `more`, whichever city it names.

    Where Epidemics scale, destroying `to_lose_an_epidemic` takes one away, and adding
    `to_gain_an_epidemic` brings one more.
    """

    fewer: Prospect | None
    more: Prospect
    to_lose_an_epidemic: int | None
    to_gain_an_epidemic: int | None


class CardWorth(msgspec.Struct, frozen=True):
    """The next game as the cards are `now`, and with one card changed."""

    now: Prospect
    city_card: CityCardWorth
    infection_cards: list[InfectionCardWorth]


def _epidemic_steps(state: State) -> tuple[int | None, int | None]:
    """How many City cards fewer give an Epidemic fewer, and how many more give one more."""
    if "scaling_epidemics" not in state.rules or not state.city_cards_known:
        return None, None
    cards = len([card for card in cards_in_use(state) if card.kind == "city"])
    steps = state.figures.epidemic_steps
    reached = bisect_right(steps, cards)
    to_lose = cards - steps[reached - 1] + 1 if reached else None
    return to_lose, steps[reached] - cards if reached < len(steps) else None


def _early_epidemic(future: Future) -> Odds:
    """The chance that the script's draws bring an Epidemic."""
    calm = {future.piles: Fraction(1)}
    for kind, cards, _ in future.script:
        if kind in ("draw", "drain") and cards:
            before, calm = calm, defaultdict(Fraction)
            for piles, chance in before.items():
                ways = epidemics_among(piles, 0, cards)
                for count, n in ways.items():
                    if kind == "drain" or not count:
                        calm[piles_after(piles, cards, count)] += chance * n / sum(ways.values())
    return odds(1 - sum(calm.values()))


def card_worth(
    state: State, decks: Decks, future: Future, deck: PlayerDeck, cubes: int, translate: Translator
) -> CardWorth:
    stocker_of = cache(lambda future: Stocker(state, future))

    def prospect(future: Future, cities: dict[str, Cards]) -> Prospect:
        stocker = stocker_of(future)
        needs = cache(lambda cards: cubes_needed(stocker.tree, cards, shields=0)[0])
        return Prospect(
            epidemics=sum(pile.epidemics for pile in future.piles),
            early_epidemic=_early_epidemic(future),
            cubes_needed=sum(map(needs, cities.values())),
            expected_plague=odds(stocker.plague(cities, stocker.best(cities, cubes))),
        )

    def with_city_cards(more: int, epidemics: int) -> Prospect:
        piles = cut(deck.cards + more, max(0, deck.epidemics + epidemics))
        return prospect(future._replace(piles=piles), decks.own)

    def with_infection_cards(city: str, cards: list[tuple[int, int]]) -> Prospect:
        *others, layer = future.bags
        layer = layer._replace(cities=layer.cities + len(cards) - len(decks.own[city]))
        changed = decks.own | {city: tuple(sorted(cards))}
        return prospect(future._replace(bags=(*others, layer)), changed)

    alike: dict[Cards, tuple[int, Prospect | None, Prospect]] = {}
    by_city = []
    for city, cards in decks.own.items():
        if "forsaken_cities" in state.rules and state.is_forsaken(city):
            continue
        if cards not in alike:
            # A card without a sticker sorts first, and is the one to destroy.
            stored = [card for card in cards if card[0] != BOTTOM]
            held = [card for card in cards if card[0] == BOTTOM]
            fewer = with_infection_cards(city, stored + held[1:]) if held else None
            alike[cards] = len(held), fewer, with_infection_cards(city, [*cards, (BOTTOM, 0)])
        by_city.append(InfectionCardWorth(city, translate(state.places[city].name), *alike[cards]))
    to_lose, to_gain = _epidemic_steps(state)
    city_card = CityCardWorth(
        fewer=with_city_cards(-1, -1 if to_lose == 1 else 0) if deck.cards else None,
        more=with_city_cards(1, 1 if to_gain == 1 else 0),
        to_lose_an_epidemic=to_lose,
        to_gain_an_epidemic=to_gain,
    )
    return CardWorth(prospect(future, decks.own), city_card, by_city)
