"""Spending production units."""

from domain.core.moves import Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import (
    BuyAbility,
    BuySticker,
    FinishUpdates,
    RaisePopulation,
    RestoreCity,
)
from domain.pandemic.content import Perk
from domain.pandemic.events.calendar import UnitsSpent
from domain.pandemic.events.cards import StickerPlaced
from domain.pandemic.events.characters import PerkGained
from domain.pandemic.rules.acting import card_name, place_name
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.exposure import no_slot
from domain.pandemic.rules.game_end import set_population
from domain.pandemic.rules.paying import distinct
from domain.pandemic.rules.traits import stock_left
from domain.pandemic.state import State
from domain.pandemic.steps import Spend


def cannot_afford(state: State, cost: int) -> Refusal | None:
    if cost > state.units:
        return refuse("purchase.too-few-units", cost=cost, units=state.units)


def _cannot_buy(state: State, perk: Perk, *kinds: str) -> Refusal | None:
    if perk.kind not in kinds:
        return refuse("purchase.not-for-sale", perk=perk.name)
    if stock_left(state, perk) < 1:
        return refuse("purchase.sold-out", perk=perk.name)
    return cannot_afford(state, perk.cost)


def _bare_cards(state: State) -> dict[str, tuple[str, ...]]:
    """The cards that each kind of sticker can go on."""
    grid, gone = set(state.chart.grid), set(state.destroyed)
    cards = [c for c in state.cards.values() if c.city in grid and not (c.sticker or c.id in gone)]
    return {
        f"{kind}_sticker": tuple(distinct(state, [card.id for card in cards if card.kind == kind]))
        for kind in ("city", "infection")
    }


@rules.offers
def purchases(state: State, step: Spend) -> Offers:
    grid = state.chart.grid
    yield from (RestoreCity(place) for place in grid if state.is_forsaken(place))
    yield from (RaisePopulation(place) for place in grid if not state.is_forsaken(place))
    bare = _bare_cards(state)
    for id, perk in sorted(state.perks.items()):
        if perk.kind not in ("ability", *bare) or _cannot_buy(state, perk, perk.kind):
            continue
        if perk.kind == "ability":
            fit = (one for one in state.roster if not _cannot_learn(state, perk, one))
            if takers := tuple(fit):
                yield Move(BuyAbility(id, takers[0]), (Pick("character", "character", takers),))
        elif cards := bare[perk.kind]:
            yield Move(BuySticker(id, cards[0]), (Pick("card", "card", cards),))
    yield FinishUpdates()


@rules.checks(Spend)
def check_growth(state: State, command: RaisePopulation | RestoreCity) -> Refusal | None:
    name, restoring = place_name(state, command.place), isinstance(command, RestoreCity)
    if command.place not in state.chart.grid:
        return refuse("place.off-the-grid", place=name)
    if restoring != state.is_forsaken(command.place):
        return refuse("purchase.not-forsaken" if restoring else "purchase.forsaken", place=name)
    if state.places[command.place].population >= state.figures.most_population:
        return refuse("purchase.most-population", place=name, most=state.figures.most_population)
    return cannot_afford(state, _growth_cost(state, command))


def _growth_cost(state: State, command: RaisePopulation | RestoreCity) -> int:
    figures = state.figures
    return figures.restore_cost if isinstance(command, RestoreCity) else figures.raise_cost


@rules.performs
def grow(play: Play, command: RaisePopulation | RestoreCity) -> None:
    play.emit(UnitsSpent(_growth_cost(play.state, command)))
    cause = "restored" if isinstance(command, RestoreCity) else "purchase"
    set_population(play, command.place, play.state.places[command.place].population + 1, cause)


def _cannot_learn(state: State, ability: Perk, id: str) -> Refusal | None:
    character = state.characters[id]
    if character.dead:
        return refuse("character.dead", character=character.name)
    if ability.id in character.perks:
        return refuse("perk.already-has", character=character.name, perk=ability.name)
    return no_slot(state, character, None)


@rules.checks(Spend)
def check_ability(state: State, command: BuyAbility) -> Refusal | None:
    perk = state.perks[command.ability]
    return _cannot_buy(state, perk, "ability") or _cannot_learn(state, perk, command.character)


@rules.performs
def buy_ability(play: Play, command: BuyAbility) -> None:
    play.emit(
        UnitsSpent(play.state.perks[command.ability].cost),
        PerkGained(command.character, command.ability, None, "purchase"),
    )


def _cannot_stick(state: State, sticker: Perk, id: str) -> Refusal | None:
    card = state.cards[id]
    if sticker.kind != f"{card.kind}_sticker" or id in state.destroyed:
        return refuse("sticker.wrong-card", perk=sticker.name)
    if card.sticker:
        return refuse("sticker.one-a-card", card=card_name(state, id))
    if card.city not in state.chart.grid:
        return refuse("place.off-the-grid", place=card_name(state, id))


@rules.checks(Spend)
def check_sticker(state: State, command: BuySticker) -> Refusal | None:
    perk = state.perks[command.sticker]
    unsold = _cannot_buy(state, perk, "city_sticker", "infection_sticker")
    return unsold or _cannot_stick(state, perk, command.card)


@rules.performs
def buy_sticker(play: Play, command: BuySticker) -> None:
    play.emit(
        UnitsSpent(play.state.perks[command.sticker].cost),
        StickerPlaced(command.card, command.sticker, "purchase"),
    )
