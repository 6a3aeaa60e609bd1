"""Were we unlucky? What a game's cards alone can say, exactly."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from coach.game import ExactCount
from domain.core.frame import Passage
from domain.core.words import say
from domain.pandemic import names
from domain.pandemic.events.cards import (
    CardDrawn,
    CardMoved,
    EpidemicDrawn,
    InfectionDrawn,
    OtherCardDrawn,
)
from domain.pandemic.state import State
from projections.pandemic.odds.arithmetic import epidemics_among, mean_above
from projections.pandemic.odds.hindsight import RARE, city_hits
from projections.pandemic.odds.timing import EpidemicWatch, epidemic_luck
from projections.pandemic.odds.tree import TooManyCases

ORDINARY = 0.3
"""Luck that is this close to even, or closer, is called ordinary."""


def _events(passages: Sequence[Passage]) -> Iterator[tuple[State, Any, State]]:
    """Each event between its two states."""
    for passage in passages:
        after = passage.before.state
        for event in passage.entry.events:
            before, after = after, event.evolve(after)
            yield before, event, after


def _percent(share: float | Fraction) -> int:
    """Only what is certain or impossible reads as 100% or 0%."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def game_figures(game: Sequence[Passage]) -> list[ExactCount]:
    """First the two that sum the game up, then each Epidemic, then each city."""
    events = list(_events(game))
    epidemics, hits = list(_epidemics(events)), list(_hits(events))
    overall = [one for one in epidemics + hits if one.id in ("epidemics", "unusual")]
    return overall + [one for one in epidemics + hits if one not in overall]


def _epidemics(events: Sequence[tuple[State, Any, State]]) -> Iterator[ExactCount]:
    watch = EpidemicWatch()
    for before, event, _ in events:
        watch.see(before, event)
    positions = watch.positions(events[-1][2]) if events else []
    if luck := epidemic_luck(positions):
        share, late = luck.luckier_than, luck.cards_late
        words = say(
            "exact.epidemics",
            luck="ordinary" if abs(share - 0.5) <= ORDINARY else "good" if late > 0 else "bad",
            when="early" if late < 0 else "late" if late > 0 else "average",
            cards=float(abs(late)),
            percent=_percent(share),
        )
        expected = sum(one.size + 1 for one in positions) / 2
        came = sum(one.first + one.last for one in positions) / 2
        yield ExactCount("epidemics", words, expected=expected, came=came)
    for number, one in enumerate(watch.timings, 1):
        said: dict[str, Any] = {"number": number, "turn": one.turn, "resolved": one.resolved}
        if one.card and one.of:
            percent = _percent(one.card / one.of)
            words = say("exact.epidemic", **said, card=one.card, of=one.of, percent=percent)
            yield ExactCount(f"epidemic-{number}", words, expected=(one.of + 1) / 2, came=one.card)
        else:
            words = say("exact.epidemic-unplaced", **said)
            yield ExactCount(f"epidemic-{number}", words, expected=None, came=one.turn)


def _hits(events: Sequence[tuple[State, Any, State]]) -> Iterator[ExactCount]:
    try:
        cities = city_hits(events)
    except TooManyCases:
        return
    if not cities:
        return
    state, each = events[-1][2], []
    for id, one in sorted(cities.items(), key=lambda pair: pair[1].as_many):
        expected = float(mean_above(one.ways))
        words = say(
            "exact.hits",
            city=names.name(state, "place", id),
            came=one.came,
            expected=expected,
            percent=_percent(one.as_many),
        )
        each.append(ExactCount(f"hits/{id}", words, expected=expected, came=one.came))
    rare = [names.name(state, "place", id) for id, one in cities.items() if one.as_many <= RARE]
    expected = float(sum(one.chance_of_rare for one in cities.values()))
    words = say("exact.unusual", count=len(rare), cities=rare, expected=expected)
    yield ExactCount("unusual", words, expected=expected, came=len(rare))
    yield from each


def _is_player_card(event: Any) -> bool:
    drained = isinstance(event, CardMoved) and event.cause == "drain"
    return drained or isinstance(event, EpidemicDrawn | OtherCardDrawn | CardDrawn)


def cards_of_turn(turn: Sequence[Passage]) -> Iterator[ExactCount]:
    """A turn of which only cards are recorded: its Epidemics, and the cities that it drew."""
    events = list(_events(turn))
    drawn = [(before, event) for before, event, _ in events if _is_player_card(event)]
    cities = [
        names.name(before, "card", event.card)
        for before, event, _ in events
        if isinstance(event, InfectionDrawn) and event.cause != "epidemic"
    ]
    if drawn:
        expected = float(mean_above(epidemics_among(drawn[0][0].piles, 0, len(drawn))))
        came = len([event for _, event in drawn if isinstance(event, EpidemicDrawn)])
        words = say("exact.turn", expected=expected, came=came, count=len(cities), cities=cities)
        yield ExactCount("epidemics", words, expected=expected, came=came)
