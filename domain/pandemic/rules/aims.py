"""What event cards and added actions can be aimed at."""

from collections.abc import Iterator
from typing import Any

from domain.core.moves import Distribute, Param, Pick
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import Aimed
from domain.pandemic.content import Action, Aim, EventCard
from domain.pandemic.effects import ShiftSupplies
from domain.pandemic.rules.acting import card_name, place_name, player_name
from domain.pandemic.rules.effects import pointless
from domain.pandemic.rules.paying import distinct
from domain.pandemic.state import State
from domain.pandemic.steps import Scene

_FIELDS: dict[Aim, tuple[str, ...]] = {
    "nothing": (),
    "place": ("place",),
    "city": ("place",),
    "adjacent": ("place",),
    "spread": ("spread",),
    "pawn": ("pawn",),
    "pawn_and_place": ("pawn", "place"),
    "infection_discards": ("cards",),
    "player_discards": ("cards",),
}


def scene_of(state: State, command: Aimed, cause: str, player: str | None) -> Scene:
    spread = [place for place, count in sorted(command.spread.items()) for _ in range(count)]
    places = (command.place,) if command.place else tuple(spread)
    here = state.players[player].at if player else None
    return Scene(cause, player, here, command.pawn, places, command.cards)


def _places(state: State, aim: Aim, player: str | None) -> tuple[str, ...]:
    if aim == "adjacent":
        here = state.players[player].at if player else None
        return state.chart.neighbours[here] if here else ()
    return tuple(state.cities) if aim == "city" else state.chart.grid


def _most(state: State, design: EventCard | Action) -> int:
    """How many targets a spread may have: no more than the stockpile has cubes for."""
    placing = (one for one in design.effects if isinstance(one, ShiftSupplies) and one.by > 0)
    cubes = sum(effect.by for effect in placing if effect.place == "target")
    return min(design.targets, max(1, state.stockpile // cubes)) if cubes else design.targets


def aims(
    state: State, design: EventCard | Action, player: str | None
) -> Iterator[tuple[dict[str, Any], tuple[Param, ...]]]:
    """Ways to fill in an aimed command, each with its parameters."""

    def worthwhile(pawn: str | None = None) -> tuple[str, ...]:
        """The places where it would do something, those with the fewest supplies first."""
        here = state.players[player].at if player else None
        fitting = [
            place
            for place in _places(state, design.aim, player)
            if not pointless(state, design.effects, Scene("", player, here, pawn, (place,)))
        ]
        return tuple(
            sorted(fitting, key=lambda id: (not state.is_city(id), state.supplies.get(id, 0)))
        )

    match design.aim:
        case "nothing":
            yield {}, ()
        case "place" | "city" | "adjacent" if places := worthwhile():
            yield {"place": places[0]}, (Pick("place", "place", tuple(sorted(places))),)
        case "spread" if places := worthwhile():
            most = _most(state, design)
            spread = Distribute("spread", "place", dict.fromkeys(sorted(places), most), most, False)
            yield {"spread": dict.fromkeys(places[:most], 1)}, (spread,)
        case "pawn":
            yield from (({"pawn": pawn}, ()) for pawn in state.players)
        case "pawn_and_place":
            for pawn in state.players:
                if places := worthwhile(pawn):
                    pick = Pick("place", "place", tuple(sorted(places)))
                    yield {"pawn": pawn, "place": places[0]}, (pick,)
        case "infection_discards":
            cities: dict[str | None, list[str]] = {}
            for card in sorted(state.infection_discard):
                cities.setdefault(state.cards[card].city, []).append(card)
            for cards in cities.values():
                most = min(design.targets, len(cards))
                picks = (Pick("cards", "card", tuple(cards), 1, most),) if len(cards) > 1 else ()
                yield {"cards": tuple(cards[:most])}, picks
        case "player_discards" if state.player_discard:
            pile = tuple(sorted(state.player_discard))
            pick = Pick("cards", "card", pile, 1, min(design.targets, len(pile)))
            yield {"cards": tuple(distinct(state, pile)[: design.targets])}, (pick,)


def bad_aim(
    state: State, design: EventCard | Action, command: Aimed, player: str | None
) -> Refusal | None:
    wanted = _FIELDS[design.aim]
    for field in ("pawn", "place", "spread", "cards"):
        if bool(getattr(command, field)) != (field in wanted):
            return refuse("aim.missing" if field in wanted else "aim.extra", field=field)
    if command.pawn and state.players[command.pawn].at is None:
        return refuse("player.off-the-map", player=player_name(state, command.pawn))
    for place in [command.place] if command.place else command.spread:
        if place not in _places(state, design.aim, player):
            return refuse("aim.out-of-reach", place=place_name(state, place))
    if command.spread:
        counts, most = command.spread.values(), _most(state, design)
        if min(counts) < 0 or not 1 <= sum(counts) <= most:
            return refuse("aim.how-many", most=most)
    if command.cards and (refusal := _bad_cards(state, design, command.cards)):
        return refusal
    return pointless(state, design.effects, scene_of(state, command, "", player))


def _bad_cards(state: State, design: EventCard | Action, cards: tuple[str, ...]) -> Refusal | None:
    infection = design.aim == "infection_discards"
    for card in cards:
        if card not in (state.infection_discard if infection else state.player_discard):
            return refuse("card.not-discarded", card=card_name(state, card))
    if len(set(cards)) < len(cards):
        return refuse("card.named-twice")
    if len(cards) > design.targets:
        return refuse("aim.how-many", most=design.targets)
    if infection and len({state.cards[card].city for card in cards}) > 1:
        return refuse("aim.one-city")
