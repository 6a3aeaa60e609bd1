"""What a team holds that a purchase can change, in figures that name no card."""

from collections import Counter
from operator import attrgetter

from bots.pandemic import upkeep
from bots.pandemic.threat import card_cities
from domain.pandemic.content import Character
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.traits import working_perks
from domain.pandemic.state import State

Holdings = dict[str, float]


def team(state: State) -> list[Character]:
    """The characters who play, or who played last. The strongest others replace any who died."""
    seats = (seat.character for _, seat in sorted(state.players.items()))
    living = [state.characters[id] for id in seats if id and not state.characters[id].dead]
    if len(living) < len(state.players):
        living += [one for one in upkeep.team(state) if one not in living]
    return living[: len(state.players)]


def holdings(state: State) -> Holdings:
    return _traits(state) | _cards(state) | _board(state)


def _traits(state: State) -> Holdings:
    """The team's traits, scaled to two players: at a larger table each has fewer of the turns."""
    found: Holdings = {}
    for character in team(state):
        for perk in working_perks(character):
            for trait, amount in state.perks[perk].traits.items():
                found[trait] = found.get(trait, 0) + amount
    return {trait: 2 * amount / len(state.players) for trait, amount in found.items()}


@depends_on(attrgetter("cards", "destroyed", "perks"))
def _cards(state: State) -> Holdings:
    gone, found = set(state.destroyed), Counter[str]()
    for card in state.cards.values():
        if card.kind == "produce" and card.id not in gone:
            found["produce_cards"] += 1
        elif card.sticker and card.id not in gone:
            found.update(state.perks[card.sticker].traits)
    # A card counts as one towards a supply centre even without a sticker.
    stuck = (card for card in state.cards.values() if card.sticker and card.id not in gone)
    found["build_worth"] -= sum("build_worth" in state.perks[c.sticker or ""].traits for c in stuck)
    return dict(found)


@depends_on(attrgetter("cards", "places", "rules"))
def infection_cards(state: State) -> Counter[str]:
    """How many each city has."""
    return Counter(card_cities(state).values())


@depends_on(attrgetter("chart", "places", "cards", "rules", "figures", "placed", "pieces"))
def _board(state: State) -> Holdings:
    found, copies = Counter[str](), infection_cards(state)
    for id in state.chart.grid:
        population = state.places[id].population
        if not state.is_city(id):
            found["haven_population"] += min(population, 5)
            found["more_haven_population"] += max(population - 5, 0)
        elif population == 0:
            found["forsaken_cities"] += 1
            found["cards_of_forsaken_cities"] += copies[id]
        elif population <= 2:
            found[f"cards_of_cities_at_{population}"] += copies[id]
    for id, standing in state.placed.items():
        found["lasting_pieces"] += len(standing) if state.pieces[id].lasting else 0
    return dict(found) | {"stockpile": state.figures.stockpile_bonus}
