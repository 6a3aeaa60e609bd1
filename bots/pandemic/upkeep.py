"""The choices between turns and between games."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from bots.pandemic.memory import chance_of_use
from bots.pandemic.outlook import Outlook, options
from domain.core.values import Command
from domain.pandemic import commands as do
from projections.pandemic.legacy import CharacterSheet

TRAIT_WORTH = {
    "actions": 5.0,
    "free_drive": 4.0,
    "made_cubes": 4.0,
    "build_cards": -4.0,
    "build_with_cubes": 1.5,
    "link_cubes": -1.5,
    "hand_limit": 1.5,
    "free_delivery": 1.5,
    "summon": 1.5,
    "recon_cards": -1.0,
    "run": 1.0,
    "hand_over": 1.0,
    "actions_on_plague": 0.5,
    "held_back_cubes": -0.7,
    "epidemic_spills": -1.5,
    "bound_to_haven": -2.5,
    "toll_to_leave": -3.0,
    "even_hand_toll": -4.0,
    "build_worth": 1.0,
    "well_stocked": 1.0,
}
"""What one point of a trait is worth to the bot. It makes no use of those left out."""

SETUP_HITS = 14
"""The infection cards to stock for: those of setup, and of the first turns."""


def _worth(traits: Mapping[str, int]) -> float:
    return sum(TRAIT_WORTH.get(trait, 0) * amount for trait, amount in traits.items())


def _strength(view: Outlook, sheet: CharacterSheet) -> float:
    working = {one.id for one in (sheet.job, *sheet.abilities, *sheet.scars) if one}
    working -= {one.id for one in sheet.covered}
    return sum(_worth(view.traits[perk]) for perk in sorted(working))


def stock(view: Outlook) -> Command:
    """Each cube goes where it is likeliest to stop a plague cube."""
    copies = view.memory.copies(view.board)
    if not copies:
        return view.offered(do.StockGrid)[0]
    hits = {city: SETUP_HITS * count / sum(copies.values()) for city, count in copies.items()}
    cubes = dict.fromkeys(copies, 0)
    for _ in range(view.board.stockpile):
        cubes[max(cubes, key=lambda city: chance_of_use(hits[city], cubes[city] + 1))] += 1
    return do.StockGrid({city: count for city, count in cubes.items() if count})


def take_character(view: Outlook) -> Command:
    sheets = {sheet.id: sheet for sheet in view.legacy.characters}
    free = view.offered(do.TakeCharacter)
    return max(free, key=lambda one: _strength(view, sheets[one.character]))


def take_scar(view: Outlook) -> Command:
    def change(command: do.TakeScar) -> float:
        lost = _worth(view.traits[command.over]) + 0.1 if command.over else 0
        return _worth(view.traits[command.scar]) - lost

    return max(view.offered(do.TakeScar), key=change)


def discard(view: Outlook) -> Command:
    held = {card.id: (card, pawn) for pawn in view.board.players for card in pawn.hand}
    return min(view.offered(do.Discard), key=lambda one: view.card_worth(*held[one.card]))


def spend(view: Outlook) -> Command:
    return max(_purchases(view), key=lambda one: one[0])[1]


def _purchases(view: Outlook) -> Iterator[tuple[float, Command]]:
    """Each purchase with its worth for a unit."""
    costs = {perk.id: max(1, perk.cost) for perk in view.legacy.perks}
    sheets = {sheet.id: sheet for sheet in view.legacy.characters}
    copies = view.memory.copies(view.board)

    def busiest(places: list[str]) -> str:
        return max(places, key=lambda place: copies.get(place, 0))

    for move in view.moves.items:
        match command := move.command:
            case do.RestoreCity():
                yield 1.5, command
            case do.RaisePopulation():
                place = view.places[command.place]
                if place.colour:
                    yield (1.2 if place.population == 1 and copies[place.id] > 1 else 0.1), command
                else:
                    yield (0.9 if place.population < 5 else 0.2), command
            case do.BuyAbility(ability=perk):
                taker = max(options(move, "character"), key=lambda id: _strength(view, sheets[id]))
                yield 1.3 * _worth(view.traits[perk]) / costs[perk], do.BuyAbility(perk, taker)
            case do.BuySticker(sticker=perk):
                cards = options(move, "card")
                # A card's id begins with its city's.
                card = max(cards, key=lambda id: copies.get(id.rsplit("-", 1)[0], 0))
                yield 0.7 * _worth(view.traits[perk]) / costs[perk], do.BuySticker(perk, card)
            case do.TakeAction() if places := options(move, "place"):
                yield 0.8, replace(command, place=busiest(places))
            case do.TakeAction():
                yield 1.6, command
            case _:
                yield 0, command
