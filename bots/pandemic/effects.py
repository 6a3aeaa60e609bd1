"""What an event card or an added action would be worth now, read from its effects."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from bots.pandemic.outlook import ACTION, Outlook
from domain.pandemic import effects
from domain.pandemic.content import Action, Effect, EventCard
from domain.pandemic.rules.effects import bound
from domain.pandemic.steps import Scene

Aim: TypeAlias = dict[str, Any]
"""The fields of a command that say what it is aimed at."""


def aimed(view: Outlook, design: EventCard | Action, holder: str) -> tuple[float, Aim]:
    """The best use, with its worth."""
    return max(_uses(view, design, holder), key=lambda use: use[0], default=(0, {}))


def _uses(view: Outlook, design: EventCard | Action, holder: str) -> Iterator[tuple[float, Aim]]:
    state = view.state
    match design.aim:
        case "nothing":
            scene = Scene("", holder, state.players[holder].at)
            happening = (one for effect in design.effects for one in bound(state, effect, scene))
            yield sum([_worths(view, one, [getattr(one, "place", "")])[0] for one in happening]), {}
        case "place" | "city" | "adjacent":
            places = _targets(view, design, holder)
            each = zip(*[_worths(view, one, places) for one in design.effects], strict=True)
            if worths := list(map(sum, each)):
                yield max(worths), {"place": places[worths.index(max(worths))]}
        case "spread":
            worth, spread = 0.0, Counter[str]()
            for _ in range(min(design.targets, state.stockpile) if view.odds else 0):
                gain, place = max(
                    (view.cube_worth(id, state.supplies.get(id, 0) + spread[id] + 1), id)
                    for id in view.odds
                )
                worth += gain
                spread[place] += 1
            yield worth, {"spread": dict(spread)}
        case "infection_discards":
            yield from _set_aside(view, design)
        case "player_discards":
            for card in (state.cards[id] for id in state.player_discard):
                if card.kind == "city":
                    yield 0.6 * view.plan.card_worth(card, holder), {"cards": (card.id,)}


def _targets(view: Outlook, design: EventCard | Action, holder: str) -> list[str]:
    state = view.state
    if design.aim == "adjacent":
        return list(state.chart.neighbours.get(state.players[holder].at or "", ()))
    if any(isinstance(effect, effects.SetCentre) for effect in design.effects):
        return [id for id in state.cities if id not in state.centres]
    return [*view.odds, *(view.asked_for if design.aim == "place" else ())]


def _set_aside(view: Outlook, design: EventCard | Action) -> Iterator[tuple[float, Aim]]:
    """Discards that leave the pile do not come back with the next Epidemic."""
    state, piles = view.state, dict[str, list[str]]()
    for card in state.infection_discard:
        if city := state.cards[card].city:
            piles.setdefault(city, []).append(card)
    for city, cards in piles.items():
        taken = tuple(cards[: design.targets])
        yield 0.7 * len(taken) * view.need(city), {"cards": taken}


def _worths(view: Outlook, effect: Effect, places: Sequence[str]) -> list[float]:
    """What an effect would be worth at each of some places."""
    state = view.state
    match effect:
        case effects.ShiftSupplies() if effect.by > 0:
            cubes = min(effect.by, state.stockpile)
            least = 0.5 * ACTION * cubes
            return [max(view.need(id, cubes), least) if id in state.places else 0 for id in places]
        case effects.ShiftPlague() if effect.by < 0:
            return [0.3 if id in state.plague else 0 for id in places]
        case effects.SetCentre(present=True):
            building = [one for one in view.plan.tasks if one[0].deed == "build"]
            return [sum([w for task, w in building if id in task.places]) / 4 for id in places]
    return [_worth_anywhere(view, effect)] * len(places)


def _worth_anywhere(view: Outlook, effect: Effect) -> float:
    state = view.state
    match effect:
        case effects.ShiftCarried():
            return ACTION * effect.by
        case effects.ShiftActions():
            return 1.5 * ACTION * effect.by
        case effects.ShiftIncidents():
            return -effect.by if state.incidents >= -effect.by and view.alarm > 1.1 else 0
        case effects.QuietNight():
            return 0 if state.quiet_nights else 1.3 * view.alarm * view.plague_within(1)
    return 0
