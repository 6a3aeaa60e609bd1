"""The choices between turns and between games."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, partial
from heapq import heapify, heapreplace

from bots.pandemic.outlook import Outlook
from bots.pandemic.threat import card_cities, odds_of, threat
from bots.pandemic.turn import events
from domain.core.values import Command
from domain.pandemic import commands as do
from domain.pandemic import effects
from domain.pandemic.content import Action, Character, EventCard, Trait
from domain.pandemic.rules.book import rules
from domain.pandemic.rules.hands import who_discards
from domain.pandemic.rules.traits import empty_slots, stock_left, working_perks
from domain.pandemic.state import State

TRAIT_WORTH: dict[Trait, float] = {
    "actions": 5.0,
    "free_drive": 4.0,
    "made_cubes": 3.5,
    "build_cards": -4.5,
    "build_with_cubes": 1.6,
    "link_cubes": -1.2,
    "hand_limit": 1.2,
    "free_delivery": 2.0,
    "summon": 3.0,
    "recon_cards": -1.0,
    "run": 1.5,
    "hand_over": 2.5,
    "send_supply": 1.5,
    "adjacent_delivery": 2.0,
    "remote_transfer": 0.7,
    "swap_card": 0.7,
    "actions_on_plague": 0.3,
    "held_back_cubes": -0.7,
    "epidemic_spills": -1.0,
    "bound_to_haven": -3.5,
    "toll_to_leave": -3.0,
    "even_hand_toll": -4.0,
    "build_worth": 0.9,
    "well_stocked": 0.5,
}
"""What one point of a trait is worth to the bot. It makes no use of those left out."""

EVENT_WORTH: dict[type, float] = {
    effects.QuietNight: 4,
    effects.ShiftSupplies: 3,
    effects.MovePawn: 2.5,
    effects.MoveCards: 2,
    effects.ShiftActions: 2,
}
"""What an event card is worth at the rationing, by what it does."""

STOCKED_TURNS = 3
"""The grid is stocked for the cards of setup and of this many turns."""


def _worth(traits: Mapping[Trait, int]) -> float:
    return sum(TRAIT_WORTH.get(trait, 0) * amount for trait, amount in sorted(traits.items()))


def _strength(state: State, character: Character) -> float:
    return sum(_worth(state.perks[perk].traits) for perk in working_perks(character))


def stocking(state: State, turns: int = STOCKED_TURNS) -> Command:
    """Each cube goes where it is likeliest to stop a plague cube."""
    copies = {id: n for id, n in sorted(threat(state).copies.items()) if id in state.chart.grid}
    if not copies:
        return next(rules.moves(state)).command
    draws = state.figures.setup_infections + turns * state.infection_rate
    each = 20 * draws / sum(copies.values())
    odds = {city: odds_of(round(each * n), n + 2) for city, n in copies.items()}
    queue, cubes = [(-odds[city][0], 0, city) for city in copies], Counter[str]()
    heapify(queue)
    for _ in range(state.stockpile):
        city = queue[0][-1]
        cubes[city] += 1
        heapreplace(queue, (-sum(odds[city][cubes[city] :][:1]), cubes[city], city))
    return do.StockGrid(dict(sorted(cubes.items())))


def rationed_events(state: State) -> list[str]:
    """The cards to pick from, best first."""

    def worth(design: EventCard) -> float:
        return max((EVENT_WORTH.get(type(effect), 1) for effect in design.effects), default=0)

    designs = {id: state.events[event] for id in state.box if (event := state.cards[id].event)}
    cards = [id for id, one in designs.items() if one.rationed and one.timing != "when_drawn"]
    return sorted(cards, key=lambda id: (-worth(designs[id]), id))


def characters(state: State) -> Iterator[Command]:
    """The strongest first."""
    strongest = sorted(state.roster, key=lambda id: -_strength(state, state.characters[id]))
    return map(do.TakeCharacter, strongest)


def scars(state: State) -> list[Command]:
    """The least harmful first."""

    def harm(command: do.TakeScar) -> float:
        lost = _worth(state.perks[command.over].traits) + 0.1 if command.over else 0
        return lost - _worth(state.perks[command.scar].traits)

    listed = (move.command for move in rules.moves(state))
    return [*sorted((one for one in listed if isinstance(one, do.TakeScar)), key=harm)]


def discards(state: State) -> Iterator[Command]:
    """Any use of an event card beats a discard. Then the card that is least missed."""
    view, player = Outlook(state), who_discards(state)[0]
    hand = state.players[player].hand
    worths = {id: view.plan.card_worth(state.cards[id], player) for id in sorted(hand)}
    for worth, command in events(view):
        if command.card in hand and worth > 0 and worth + min(worths.values()) > 0.6:
            yield command
    yield from map(do.Discard, sorted(worths, key=worths.__getitem__))


def purchases(state: State) -> list[Command]:
    """The most worth for a unit first."""
    offers = sorted(_purchases(state), key=lambda one: -one[0])
    return [*(command for worth, command in offers if worth > 0), do.FinishUpdates()]


def _purchases(state: State) -> Iterator[tuple[float, Command]]:
    if not state.units:
        return
    copies = Counter(card_cities(state).values())
    for id in state.chart.grid:
        population = state.places[id].population
        if state.is_forsaken(id):
            yield 1.0, do.RestoreCity(id)
        elif state.is_city(id):
            yield (1.1 if population == 1 and copies[id] > 1 else 0.1), do.RaisePopulation(id)
        else:
            yield (0.9 if population < 5 else 0.2), do.RaisePopulation(id)
    bare = cache(partial(likeliest_bare_card, state, copies))
    for _, perk in sorted(state.perks.items()):
        for_sale = perk.cost <= state.units and perk.kind not in ("job", "scar")
        if not (for_sale and _worth(perk.traits) > 0 and stock_left(state, perk) > 0):
            continue
        worth = _worth(perk.traits) / max(1, perk.cost)
        if perk.kind == "ability":
            for one in team(state):
                if empty_slots(state, one) > 1 or worth * perk.cost > 3:
                    yield 1.3 * worth, do.BuyAbility(perk.id, one.id)
        elif card := bare(perk.kind.removesuffix("_sticker")):
            yield 0.8 * worth, do.BuySticker(perk.id, card)
    for _, action in sorted(state.actions.items()):
        if 0 < action.units <= state.units:
            yield 1.6 if action.aim == "nothing" else 0.8, added_purchase(state, action, copies)


def team(state: State) -> list[Character]:
    """The characters whom the bot would seat in the next game, the strongest first."""
    living = (state.characters[id] for id in state.roster if not state.characters[id].dead)
    return sorted(living, key=lambda one: -_strength(state, one))[: len(state.players)]


def likeliest_bare_card(state: State, copies: Counter[str], kind: str) -> str | None:
    """A card of one kind that can take a sticker, of the city with the most infection cards."""
    grid, gone = set(state.chart.grid), set(state.destroyed)
    bare = [
        (-copies[card.city], card.id)
        for card in state.cards.values()
        if card.kind == kind and card.city in grid and not card.sticker and card.id not in gone
    ]
    return min(bare)[1] if bare else None


def added_purchase(state: State, action: Action, copies: Counter[str]) -> Command:
    """A purchase that the campaign has added. Any target is the bare city with the most cards."""
    if action.aim == "nothing":
        return do.TakeAction(action=action.id)
    bare = [id for id in state.cities if not state.pieces_at(id)]
    return do.TakeAction(action=action.id, place=max(bare, key=copies.__getitem__, default=None))
