"""What every action has in common."""

from domain.core.words import Name, Refusal, refuse
from domain.pandemic import names
from domain.pandemic.content import Trait
from domain.pandemic.rules.traits import trait
from domain.pandemic.state import State


def cannot_act(state: State, action: str, cost: int = 1) -> Refusal | None:
    """Why the active player cannot take an action that costs this much, whatever it does."""
    if state.me.at is None:
        return refuse("action.off-the-map")
    if cost > state.actions_left:
        return refuse("action.none-left")
    if action in state.banned:
        return refuse("action.banned")
    if "forsaken_cities" in state.rules and action != "drive" and state.is_forsaken(state.here):
        return refuse("action.forsaken-city", place=place_name(state, state.here))


def not_granted(
    state: State, action: Trait, cost: int = 1, *, limited: bool = False
) -> Refusal | None:
    """The same, for an action that a trait grants. If `limited`, the trait is its uses a turn."""
    uses = trait(state, action)
    if uses < 1:
        return refuse("action.needs-perk")
    if limited and state.used.count(action) >= uses:
        return refuse("action.used-this-turn")
    return cannot_act(state, action, cost)


def place_name(state: State, place: str) -> Name:
    return state.places[place].name


def card_name(state: State, card: str) -> Name:
    return names.name(state, "card", card)


def player_name(state: State, player: str) -> Name:
    return names.name(state, "player", player)


def not_with_me(state: State, player: str) -> Refusal | None:
    if player == state.active:
        return refuse("player.yourself")
    if state.players[player].at != state.me.at:
        return refuse("player.not-here", player=player_name(state, player))


def even_spread(total: int, room: dict[str, int]) -> dict[str, int]:
    """`total` cubes dealt one at a time over the places that still have room."""
    spread = dict.fromkeys(room, 0)
    while total and (open_places := [id for id in room if spread[id] < room[id]][:total]):
        for id in open_places:
            spread[id] += 1
        total -= len(open_places)
    return {id: cubes for id, cubes in spread.items() if cubes}
