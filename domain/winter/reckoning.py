"""Reading the table: counts, conditions, modifiers, and what the colony phase will ask."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never

from domain.core.values import without
from domain.winter.cards import Ability, Gifted, Objective
from domain.winter.conditions import (
    AllOf,
    Amount,
    AnyOf,
    Built,
    Buried,
    Condition,
    Counting,
    InPlay,
    Not,
    Tally,
)
from domain.winter.effects import Figure
from domain.winter.figures import OBJECTIVE_PLAYERS
from domain.winter.ids import COLONY, Among, ItemType
from domain.winter.state import State
from domain.winter.steps import Cause, Scope
from domain.winter.variant import is_left_out

LARGEST_AMOUNT = 99


class Held(NamedTuple):
    """An ability in play. With no holder, any survivor may use it."""

    ability: Ability
    holder: str | None


def places_among(state: State, place: str | None, among: Among, scope: Scope) -> list[str]:
    if place:
        return [place]
    if among == "here":
        return [scope.place] if scope.place else []
    return state.cards.board()[1:] if among == "outside" else state.cards.board()


def of_type(state: State, items: Iterable[str], item_type: ItemType | None) -> list[str]:
    cards = state.cards.items
    return [
        id for id in items if not item_type or (id in cards and cards[id].item_type == item_type)
    ]


def heap(state: State, field: str, scope: Scope) -> tuple[str, ...]:
    """A pile of items as an effect finds it: an item takes effect before it is thrown away."""
    items: tuple[str, ...] = getattr(state, field)
    played = scope.cause.item
    if played and played in items and state.cards.items[played].goes_to == field:
        return without(items[::-1], played)[::-1]
    return items


def measure(state: State, counting: Counting, scope: Scope) -> int:
    match counting.of:
        case "players" | "roll":
            return scope.players if counting.of == "players" else scope.roll
        case "morale" | "food" | "starvation" | "round" | "progress" | "helpless" | "unruly":
            return int(getattr(state, counting.of))
        case "unused-dice":
            return len(state.unused)
        case "dead":
            return len(state.graveyard)
        case "improvements":
            return len(state.built)
        case "hand" | "waste" | "removed" | "on-objective":
            items = heap(state, counting.of.replace("-", "_"), scope)
            return len(of_type(state, items, counting.item_type))
    places = places_among(state, counting.place, counting.among, scope)
    entrances = [entrance for place in places for entrance in state.sites[place].entrances]
    match counting.of:
        case "survivors":
            return sum(len(state.at(place)) for place in places)
        case "zombies":
            return sum(entrance.zombies for entrance in entrances)
        case "defences":
            return sum(entrance.barricades + entrance.traps for entrance in entrances)
        case "noise":
            return sum(state.sites[place].noise for place in places)
        case "deck":
            return sum(len(state.decks[place]) for place in places if place != COLONY)
    members = [
        member
        for id, member in state.group.items()
        if member.place in places and scope.survivor in (None, id)
    ]
    if counting.of == "equipment":
        return sum(len(of_type(state, m.equipment, counting.item_type)) for m in members)
    token = "wound" if counting.of == "wounds" else counting.of
    return sum(member.tokens.count(token) for member in members)


def amount(state: State, figure: Amount, scope: Scope) -> int:
    if isinstance(figure, int):
        return figure
    return max(-LARGEST_AMOUNT, min(figure.times * measure(state, figure, scope), LARGEST_AMOUNT))


def holds(state: State, condition: Condition | None, scope: Scope) -> bool:
    match condition:
        case None:
            return True
        case Tally(at_least=least, at_most=most):
            count = measure(state, condition, scope)
            too_many = most is not None and count > amount(state, most, scope)
            return count >= amount(state, least, scope) and not too_many
        case InPlay():
            member = state.group.get(condition.survivor or scope.survivor or "")
            return member is not None and condition.place in (None, member.place)
        case Buried():
            return condition.survivor in state.graveyard
        case Built():
            return condition.improvement in state.built
        case AllOf():
            return all(holds(state, part, scope) for part in condition.of)
        case AnyOf():
            return any(holds(state, part, scope) for part in condition.of)
        case Not():
            return not holds(state, condition.of, scope)
        case _:
            assert_never(condition)


def scope_of(state: State, cause: Cause, survivor: str | None) -> Scope:
    """The scope of something that a survivor does where they stand."""
    return Scope(cause, survivor, state.group[survivor].place if survivor else None)


def objective_scope(state: State) -> Scope:
    return Scope(Cause("objective", objective=state.objective), players=OBJECTIVE_PLAYERS)


def secret_scope() -> Scope:
    return Scope(Cause("objective"))


def cards_in_play(state: State) -> Iterator[tuple[Gifted, str | None]]:
    """Each card whose abilities and modifiers hold now, with the survivor who has it."""
    cards = state.cards
    for survivor in sorted(state.group):
        yield cards.survivors[survivor], survivor
        for item in state.group[survivor].equipment:
            yield cards.items[item], survivor
    for improvement in state.built:
        yield cards.improvements[improvement], None
    yield cards.objectives[state.objective], None


def abilities(state: State) -> Iterator[Held]:
    for card, holder in cards_in_play(state):
        for ability in card.abilities:
            if state.has_on(ability.module):
                yield Held(ability, holder)


def held_ability(state: State, id: str, survivor: str | None) -> Ability | None:
    found = (a for a, holder in abilities(state) if a.id == id and holder in (None, survivor))
    return next(found, None)


def modifier(state: State, figure: Figure, place: str, survivor: str | None = None) -> int:
    """What is added to a survivor's figure at a place, or to the figure of the place itself."""
    modifiers = [grant.modifier for grant in state.grants]
    for card, holder in cards_in_play(state):
        if card.modifiers and (
            holder is None
            or (holder == survivor if survivor else state.group[holder].place == place)
        ):
            modifiers += card.modifiers
    return sum(m.by for m in modifiers if m.figure == figure and m.place in (None, place))


def own_modifier(state: State, figure: Figure, survivor: str) -> int:
    return modifier(state, figure, state.group[survivor].place, survivor)


def threshold(state: State, figure: Figure, survivor: str) -> int:
    """The lowest die with which a survivor attacks or searches where they stand."""
    printed: int = getattr(state.cards.survivors[survivor], figure)
    return max(printed + own_modifier(state, figure, survivor), 1)


def food_due(state: State) -> int:
    return max(half_rounded_up(state.headcount()) + modifier(state, "food-due", COLONY), 0)


def zombies_due(state: State, place: str) -> int:
    """The zombies that the people at a place bring in the colony phase."""
    drawn = half_rounded_up(state.headcount()) if place == COLONY else len(state.at(place))
    return max(drawn + modifier(state, "zombies", place), 0)


def noise_muffled(state: State, place: str) -> int:
    """The noise tokens that come off a location without being tossed."""
    return max(min(modifier(state, "muffled", place), state.sites[place].noise), 0)


def crisis_score(state: State) -> int:
    accepts = state.cards.crises[state.crisis].accepts if state.crisis else ()
    types = (state.cards.items[item].item_type for item in state.contributions)
    return sum(1 if item_type in accepts else -1 for item_type in types)


def draws_earned(used: int, unused: int) -> int:
    """One crossroads for each even die that has another die after it."""
    return (used if unused else max(used - 1, 0)) // 2


def objectives_left(state: State) -> list[Objective]:
    objectives = (state.cards.objectives[id] for id in sorted(state.cards.objectives))
    return [card for card in objectives if card.id not in state.won and not is_left_out(card)]


def half_rounded_up(count: int) -> int:
    return (count + 1) // 2
