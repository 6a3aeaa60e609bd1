"""What the judge is told of a position. Nothing here names a city, a month or an objective."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from operator import attrgetter

from bots.pandemic.outlook import Outlook
from bots.pandemic.threat import next_epidemic
from coach.pandemic import progress
from domain.pandemic import effects, steps
from domain.pandemic.content import Effect, Trait
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.conditions import holds
from domain.pandemic.rules.effects import waiting_triggers
from domain.pandemic.rules.exposure import dangers
from domain.pandemic.state import State

HORIZONS = (1, 3, 6, 10)
TRAITS: tuple[Trait, ...] = (
    *("actions", "free_drive", "made_cubes", "build_cards", "build_with_cubes", "hand_limit"),
    *("summon", "hand_over", "free_delivery", "adjacent_delivery", "send_supply", "run"),
    *("toll_to_leave", "even_hand_toll"),
)
EVENT_EFFECTS = (effects.QuietNight, effects.ShiftSupplies, effects.ShiftIncidents)
CHANGING = ("incidents", "turn", "epidemics", "supplies", "plague")
"""Counts that may well come right later in the game."""


def features(state: State) -> list[float]:
    view = Outlook(state)
    acting = isinstance(state.agenda[0], steps.Act)
    actions = state.actions_left if acting else 0
    if acting and view.uses_left("free_drive"):
        actions += 1
    plague = [view.plague_within(turns) for turns in HORIZONS]
    work = progress.Work(view, actions)
    return [
        actions,
        *_race(view, plague, work.turns, actions),
        *_cubes(view),
        *_pawns(view, actions),
        *_held(view),
        *work.figures(),
        *_decks(state),
        len(state.players),
        *_campaign(state),
        *_triggers(state),
        *(sum([hand.traits[trait] for hand in view.plan.hands.values()]) for trait in TRAITS),
    ]


def _race(view: Outlook, plague: list[float], turns: float, actions: int) -> Iterator[float]:
    """The incidents that can be spared, beside those to expect before the work is done."""
    state = view.state
    spare = state.figures.incident_limit - state.incidents
    yield from (spare, 1 / max(1, spare), min(spare, 3))
    for expected in plague:
        yield expected
        yield (spare - expected) / sqrt(expected + 0.5)
    until_done = _interpolated(plague, turns)
    in_hand = sum([player.carried for player in state.players.values()])
    margin = spare - until_done + 0.25 * (actions + in_hand)
    yield from (until_done, margin, margin / sqrt(until_done + 0.5))
    turns_left = sum([pile.size for pile in state.piles]) / max(1, state.figures.cards_drawn)
    yield from (min(turns_left, 25), min(turns_left - turns, 8))


def _interpolated(plague: list[float], turns: float) -> float:
    earlier, before = 0, 0.0
    for horizon, expected in zip(HORIZONS, plague, strict=True):
        if turns <= horizon or horizon == HORIZONS[-1]:
            break
        earlier, before = horizon, expected
    return before + (expected - before) * (turns - earlier) / (horizon - earlier)


def _cubes(view: Outlook) -> Iterator[float]:
    state, supplies = view.state, view.state.supplies
    carried = [player.carried for player in state.players.values()]
    exposed = sum([cubes for place, cubes in supplies.items() if place in view.odds])
    yield from (min(state.stockpile, 15), min(state.stockpile, 3), sum(carried))
    yield from (
        sum([min(cubes, 3) for cubes in carried]),
        exposed,
        sum(supplies.values()) - exposed,
    )
    yield sum(view.shields.values())
    # An Epidemic takes every cube from the city of the bottom card.
    bottom = view.threat.heaps[-2] if len(view.threat.heaps) > 1 else []
    yield sum([supplies.get(city, 0) for city in bottom]) / max(1, len(bottom))
    near_outbreak = [
        sum(view.odds.get(city, ())[supplies.get(city, 0) + state.figures.plague_limit - cubes :])
        for city, cubes in sorted(state.plague.items())
    ]
    yield from (len(state.plague), sum(near_outbreak))


def _pawns(view: Outlook, actions: int) -> Iterator[float]:
    """How well placed the pawns are to bring cubes where they are needed."""
    state, seats = view.state, sorted(view.state.players)
    supplies, covered = state.supplies, view.shields
    soon = view.threat.within(3)
    needs = [
        (need, city)
        for city, odds in soon.items()
        if (need := sum(odds[supplies.get(city, 0) + covered.get(city, 0) :])) > 0.15
    ]
    yield max(needs, default=(0, ""))[0]
    first = seats.index(state.active) + (0 if actions else 1)
    risky, relief, exposures = dangers(state), [], 0.0
    for seat in (seats * 2)[first : first + len(seats)]:
        player = state.players[seat]
        drives = view.roads[player.at or ""]
        reach = sum([need / (1.5 + drives.get(city, 9)) for need, city in needs])
        relief.append((reach, reach * min(player.carried, 4)))
        if player.at in risky and not (seat == state.active and actions):
            boxes = len(state.characters[player.character].boxes) if player.character else 6
            exposures += 1 + max(0, boxes - 2) * len(player.hand) / 6
    total = sum([need for need, _ in needs]) + 0.3
    yield from (relief[0][0] / total, relief[0][1], relief[1][0] / total, relief[1][1])
    yield sum([loaded for _, loaded in relief]) / len(relief)
    yield exposures


def _held(view: Outlook) -> Iterator[float]:
    state = view.state
    hands = [player.hand for player in state.players.values()]
    yield sum([state.cards[id].kind == "produce" for hand in hands for id in hand])
    yield sum([len(hand.bricks) for hand in view.plan.hands.values()])
    yield from (max(map(len, hands)), len(view.plan.events), state.quiet_nights)
    held = Counter(type(effect) for *_, design in view.plan.events for effect in design.effects)
    yield from (held[kind] for kind in EVENT_EFFECTS)
    yield len(state.centres)


@depends_on(
    attrgetter(
        *("piles", "player_deck", "infection_deck", "infection_discard", "rate_space"),
        *("figures", "cards", "events"),
    )
)
def _decks(state: State) -> list[float]:
    rates, drawn = state.figures.infection_rates, max(1, state.figures.cards_drawn)
    calm = list(next_epidemic(state.piles, drawn))
    cards = [state.cards[id] for id in state.player_deck]
    size = max(1, len(cards))
    designs = [state.events[card.event] for card in cards if card.event]
    return [
        *(rates[min(state.rate_space + later, len(rates) - 1)] for later in range(4)),
        sum(chance for turns, chance in calm if turns == 0),
        min(12, sum(chance * turns for turns, chance in calm)),
        sum(pile.epidemics for pile in state.piles) / size,
        sum(card.kind == "produce" for card in cards) / size,
        sum(design.timing != "when_drawn" for design in designs) / size,
        sum(design.timing == "when_drawn" for design in designs) / size,
        sum(card.sticker is not None for card in cards) / size,
        len(state.infection_discard),
        len(state.infection_deck),
    ]


@depends_on(attrgetter("chart", "links", "places", "rules", "actions", "placed", "pieces", "cards"))
def _campaign(state: State) -> list[float]:
    """What lasts through a game: the size of the map, and what the campaign has added."""
    havens = [id for id in state.chart.grid if not state.is_city(id)]
    added = [one for one in state.actions.values() if not one.units and one.aim != "nothing"]
    return [
        len(state.chart.grid),
        len(state.links) / max(1, len(state.chart.grid)),
        sum(state.places[id].population for id in havens) / max(1, len(havens)),
        sum(_cubes_placed(effect) for action in added for effect in action.effects),
        *(rule in state.rules for rule in ("relay", "wireless")),
        sum(len(at) for id, at in state.placed.items() if state.pieces[id].lasting),
        sum(1 for card in state.cards.values() if card.infects and card.sticker),
    ]


def _triggers(state: State) -> Iterator[float]:
    """What this game's repeating triggers do, at an Epidemic and at the start of a turn."""
    for occasion in ("epidemic", "turn_start"):
        done = [
            effect
            for trigger in waiting_triggers(state, occasion)
            if not trigger.once
            and not trigger.place
            and holds(state, (one for one in trigger.when if one.count not in CHANGING))
            for effect in trigger.effects
        ]
        yield len(done)
        for kind in (effects.ShiftIncidents, effects.ShiftActions):
            yield sum(effect.by for effect in done if isinstance(effect, kind))


def _cubes_placed(effect: Effect) -> int:
    return effect.by if isinstance(effect, effects.ShiftSupplies) else 0
