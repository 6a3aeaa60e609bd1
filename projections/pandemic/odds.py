"""The `odds` view: what a player with perfect memory can work out about the cards to come."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

import msgspec

from domain.core.frame import Frame
from domain.core.words import Message, say
from domain.pandemic import names, steps
from domain.pandemic.calendar import DECEMBER
from domain.pandemic.ids import EPIDEMIC
from domain.pandemic.rules.infection import is_replaced
from domain.pandemic.rules.traits import sticker_trait
from domain.pandemic.rules.turn import cards_left
from domain.pandemic.state import State
from projections.language import Tongue
from projections.lens import Named, Odds, View, odds
from projections.pandemic import deck_odds
from projections.pandemic.deck_odds import Bag, Outlook, Plan, Stage, Ways, summed

_EPIDEMIC: tuple[Stage, ...] = ("increase", "strike", "intensify")
_STAGES: dict[type, tuple[Stage, ...]] = {
    steps.Increase: _EPIDEMIC,
    steps.Strike: ("strike",),
    steps.Intensify: ("intensify",),
}
MOST_CARDS, MOST_STICKERS, MOST_CASES = 30, 3, 2_000
"""Beyond any real box. They keep a house rule from making the sums take minutes."""


class _TooManyCases(Exception):
    pass


class CountChance(msgspec.Struct, frozen=True):
    """The chance that something comes to exactly `count`."""

    count: int
    chance: Odds


class PileLeft(msgspec.Struct, frozen=True):
    """What is left of one pile of the player deck."""

    cards: int
    epidemics: int


class DrawOdds(msgspec.Struct, frozen=True):
    """Epidemics in the draw under way or the next, and the next one's place from the deck's top."""

    epidemics: list[CountChance]
    any_epidemic: Odds
    next_epidemic: list[CountChance]
    runs_out: bool
    piles: list[PileLeft]
    piles_known: bool


class Copies(Named, frozen=True):
    """Infection cards that are alike. `id` is their city or, for a herald, their piece."""

    count: int
    sticker: str | None


class Layer(msgspec.Struct, frozen=True):
    """Infection cards that lie together, in an order that nobody knows."""

    size: int
    cards: list[Copies]


class Risk(msgspec.Struct, frozen=True):
    """The chances of being drawn, and of plague or an outbreak from the city's own cards."""

    drawn: Odds
    plague: Odds | None


class CityOdds(Named, frozen=True):
    """A city in the coming infect step. A case that cannot happen is null."""

    overall: Risk
    without_epidemic: Risk | None
    with_epidemic: Risk | None


class SetupCity(Named, frozen=True):
    """A city's hits from the setup cards still to come. `plague` is null until it is stocked."""

    expected_hits: Odds
    escapes: Odds
    hits: list[CountChance]
    plague: Odds | None


class SetupOdds(msgspec.Struct, frozen=True):
    """The infection cards of the setup under way, or of the next."""

    cards: int
    cities: list[SetupCity]


class Forecast(View, frozen=True, tag="pandemic"):
    """Exact odds, if nobody cuts in. Layers run from the top; `notes` say what is not known."""

    draw: DrawOdds | None
    layers: list[Layer]
    cities: list[CityOdds]
    setup: SetupOdds | None
    notes: list[str]


class _Owed(msgspec.Struct):
    """What the agenda holds for the two decks."""

    stages: tuple[Stage, ...] = ()
    infect: steps.Infect | None = None
    drained: int = 0
    drawn: tuple[str, ...] = ()


def _owed(state: State) -> _Owed:
    owed = _Owed()
    for step in state.agenda:
        if isinstance(step, steps.Draw):
            owed.drawn = step.drawn
            break
        if isinstance(step, steps.Act):
            break
        if isinstance(step, steps.Drain):
            owed.drained += step.left
        elif owed.infect is None and isinstance(step, steps.Infect):
            owed.infect = step
        elif owed.infect is None:
            owed.stages += _STAGES.get(type(step), ())
    return owed


def forecast(frame: Frame[State, Any], tongue: Tongue) -> Forecast:
    state = frame.state
    pending = {type(step) for step in state.agenda}
    shuffled = state.in_play and state.detail != "result" and steps.Prepare not in pending
    if not shuffled and not _another_setup(state):
        return Forecast(None, [], [], None, [tongue(say("odds.over"))])
    owed = _owed(state)
    layers = state.infection_deck.layers if shuffled else (_next_deck(state),)
    decks = _Decks(state, layers, state.infection_discard if shuffled else ())
    draw, ways = _draw(state, owed) if shuffled and steps.Deal not in pending else (None, None)
    notes = list(_caveats(state, owed, draw)) if shuffled else [say("odds.next-setup")]
    cities, setup = [], None
    try:
        if not shuffled:
            setup = _setup(state, decks, None, tongue)
        elif owed.infect and owed.infect.cause == "setup":
            setup = _setup(state, decks, owed.infect.left, tongue)
        elif epidemics := {0: 1} if owed.infect else ways:
            cities = _cities(state, decks, owed, epidemics, tongue)
    except _TooManyCases:
        notes.append(say("odds.too-many-cases"))
    if state.in_play and state.detail != "actions":
        notes.append(say(f"odds.only-{state.detail}"))
    shown = [_layer(state, layer, tongue) for layer in layers if layer]
    return Forecast(draw, shown, cities, setup, [tongue(note) for note in notes])


def _another_setup(state: State) -> bool:
    last = state.calendar[-1] if state.calendar else None
    return not (last and last.month == DECEMBER and (last.late or last.result == "won"))


def _next_deck(state: State) -> tuple[str, ...]:
    away = {*state.store, *state.destroyed}
    places = {None, *state.chart.grid}
    cards = (card for card in state.cards.values() if card.infects and card.city in places)
    return tuple(card.id for card in cards if card.id not in away)


def _caveats(state: State, owed: _Owed, draw: DrawOdds | None) -> Iterator[Message]:
    if draw is None:
        yield say("odds.no-player-deck")
    if draw and draw.runs_out:
        yield say("odds.runs-out")
    if draw and not draw.piles_known:
        yield say("odds.piles-unknown")
    if state.quiet_nights and not (owed.infect and owed.infect.left is not None):
        yield say("odds.quiet-night")
    surprises = (state.events[id] for id in sorted(state.events))
    names = [one.name for one in surprises if one.timing == "when_drawn"]
    names += [one.name for _, one in sorted(state.triggers.items()) if one.on == "epidemic"]
    heralds = {card.piece for card in state.cards.values() if card.piece}
    names += [state.pieces[id].name for id in sorted(heralds) if state.pieces[id].shields]
    if names:
        yield say("odds.not-counted", names=names)


def _spread(ways: Ways, most: int) -> list[CountChance]:
    total = sum(ways.values())
    return [CountChance(n, odds(Fraction(ways.get(n, 0), total))) for n in range(most + 1)]


def _draw(state: State, owed: _Owed) -> tuple[DrawOdds, Ways | None]:
    """The draw's odds, and its Epidemics; none of those if the deck cannot supply it."""
    cards = state.figures.cards_drawn - len(owed.drawn)
    runs_out = cards_left(state) - owed.drained < cards
    coming = deck_odds.epidemics_among(state.piles, owed.drained, 0 if runs_out else cards)
    seen = 0 if runs_out else owed.drawn.count(EPIDEMIC)
    ways = {count + seen: n for count, n in coming.items()}
    draw = DrawOdds(
        _spread(ways, state.figures.cards_drawn),
        odds(1 - Fraction(ways.get(0, 0), sum(ways.values()))),
        [CountChance(nth, odds(chance)) for nth, chance in deck_odds.next_epidemic(state.piles)],
        runs_out,
        [PileLeft(pile.size, pile.epidemics) for pile in state.piles],
        state.piles_known,
    )
    return draw, None if runs_out else ways


def _layer(state: State, layer: tuple[str, ...], tongue: Tongue) -> Layer:
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for id in layer:
        card = state.cards[id]
        alike[card.city or card.piece or "", card.sticker or ""].append(id)
    cards = []
    for (id, sticker), copies in sorted(alike.items()):
        plain = None if sticker or not state.cards[copies[0]].city else state.places.get(id)
        name = plain.name if plain else names.full_name(state, "card", copies[0])
        cards.append(Copies(id, tongue(name), len(copies), sticker or None))
    return Layer(len(layer), cards)


class _Decks:
    """The infection cards as counts: the layers, then the discard pile, then the store."""

    def __init__(
        self, state: State, layers: Iterable[Iterable[str]], discard: Iterable[str] = ()
    ) -> None:
        store = state.store if "store_epidemics" in state.rules else ()
        self.bags: list[Bag] = []
        self.own: dict[str, dict[int, tuple[int, ...]]] = {id: {} for id in state.cities}
        for index, ids in enumerate((*layers, discard, store)):
            kinds: Counter[bool] = Counter()
            for id in ids:
                card = state.cards[id]
                if is_replaced(state, card):
                    continue
                kinds[card.city is None] += 1
                if card.city in state.places:
                    own = self.own.setdefault(card.city, {})
                    spared_at = max(0, sticker_trait(state, id, "well_stocked"))
                    own[index] = tuple(sorted((*own.get(index, ()), spared_at)))
            self.bags.append(Bag(kinds[False], kinds[True]))

    def afford(self, cards: int, strikes: int = 0) -> None:
        kinds = {card for own in self.own.values() for bag in own.values() for card in bag}
        heralds = sum(bag.heralds for bag in self.bags)
        cases = ((len(kinds) + 1) * (heralds + 1)) ** strikes
        if cards > MOST_CARDS or len(kinds - {0}) > MOST_STICKERS or cases > MOST_CASES:
            raise _TooManyCases

    def reach(self, plan: Plan) -> set[int]:
        """The bags that a plan can draw from. Cities that differ only elsewhere share odds."""
        *layers, discard, _ = self.bags
        strikes = plan.stages.count("strike")
        cards = max(plan.rates) if plan.cards is None else plan.cards
        above = discard.cities if "intensify" in plan.stages else 0
        below = sum(bag.cities for bag in layers)
        found = {len(layers), len(layers) + 1} if plan.stages or below < cards else set()
        for index, bag in enumerate(layers):
            below -= bag.cities
            if above < cards or below < strikes:
                found.add(index)
            above += bag.cities
        return found

    def outlook(self, own: Iterable[tuple[int, tuple[int, ...]]], *rest: int) -> Outlook:
        bags = self.bags.copy()
        for index, cards in own:
            bags[index] = Bag(bags[index].cities, bags[index].heralds, cards)
        return Outlook(tuple(bags[:-2]), bags[-2], bags[-1], *rest)


def _cover(state: State, city: str) -> tuple[int, int]:
    """The supplies and the shields that stand between a city and the plague."""
    shields = (at.get(city, 0) for id, at in state.placed.items() if state.pieces[id].shields)
    return state.supplies.get(city, 0), sum(shields)


def _cities(state: State, decks: _Decks, owed: _Owed, ways: Ways, tongue: Tongue) -> list[CityOdds]:
    cards = owed.infect.left if owed.infect else None
    if cards is None and state.quiet_nights:
        cards = 0
    cases = []
    for count, weight in ways.items():
        stages = owed.stages + _EPIDEMIC * count
        # The marker moves with each Epidemic, and again if that finds the deck empty.
        furthest = state.rate_space + stages.count("increase") + stages.count("strike")
        rates = state.figures.infection_rates[state.rate_space : furthest + 1]
        decks.afford(max(rates) if cards is None else cards, stages.count("strike"))
        plan = Plan(stages, cards, rates, state.heralded is not None)
        cases.append((plan, decks.reach(plan), weight))
    recorded = state.detail == "actions"
    known: dict[Any, tuple[Fraction, Fraction]] = {}
    blends: dict[Any, Risk | None] = {}

    def blend(keys: tuple[Any, ...]) -> Risk | None:
        if keys and keys not in blends:
            total = sum(key[0] for key in keys)
            drawn, plague = (
                summed(
                    (k[0] * known[k][i].numerator, total * known[k][i].denominator) for k in keys
                )
                if len(keys) > 1
                else known[keys[0]][i]
                for i in (0, 1)
            )
            blends[keys] = Risk(odds(drawn), odds(plague) if recorded else None)
        return blends.get(keys)

    found = []
    for city, everywhere in sorted(decks.own.items()):
        cover, calm, epidemic = _cover(state, city), list[Any](), list[Any]()
        for case, (plan, reach, weight) in enumerate(cases):
            own = tuple([item for item in everywhere.items() if item[0] in reach])
            key = (weight, case, own, cover if own else ())
            if key not in known:
                known[key] = deck_odds.risk(decks.outlook(own, *key[3]), plan)
            (epidemic if plan.stages else calm).append(key)
        overall = blend((*calm, *epidemic))
        assert overall is not None
        name = tongue(state.places[city].name)
        found.append(CityOdds(city, name, overall, blend(tuple(calm)), blend(tuple(epidemic))))
    return found


def _setup(state: State, decks: _Decks, left: int | None, tongue: Tongue) -> SetupOdds:
    """With no `left`, the whole of the next setup, on an empty board."""
    cards = state.figures.setup_infections if left is None else left
    pieces = state.rules.get("setup_pieces")
    hitting = max(0, cards - pieces.amount) if pieces else cards
    decks.afford(hitting)
    stocking = any(isinstance(step, steps.Stock) for step in state.agenda)
    stocked = left is not None and state.detail == "actions" and not stocking
    heralded = left is not None and state.heralded is not None
    known: dict[Any, tuple[Odds, Odds, list[CountChance], Odds | None]] = {}
    found = []
    for city, own in sorted(decks.own.items()):
        supplies, shields = _cover(state, city) if stocked else (0, 0)
        key = (tuple(own.items()), supplies, shields)
        if key not in known:
            draws = deck_odds.draws_from(decks.outlook(own.items()), hitting)
            ways = deck_odds.hits(draws, supplies, heralded)
            total, most = sum(ways.values()), max(count for count, n in ways.items() if n)
            too_many = sum(n for count, n in ways.items() if count > supplies + shields)
            known[key] = (
                odds(Fraction(sum(count * n for count, n in ways.items()), total)),
                odds(Fraction(ways.get(0, 0), total)),
                _spread(ways, most),
                odds(Fraction(too_many, total)) if stocked else None,
            )
        found.append(SetupCity(city, tongue(state.places[city].name), *known[key]))
    return SetupOdds(cards, found)
