"""The cheapest way for the active pawn to reach a location."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from bots.pandemic.outlook import ACTION, Outlook
from bots.pandemic.roads import FAR
from domain.core.values import Command
from domain.pandemic import commands as do
from domain.pandemic.effects import MovePawn
from domain.pandemic.rules.exposure import dangers

LIFT = 2.6
"""The drives that an event card must save to be worth playing for a lift."""


class Leap(NamedTuple):
    """A move other than a drive. Its `cost` in actions counts the card that it takes."""

    cost: float
    ends: Collection[str]
    command: Callable[[str], Command]
    card: str | None = None


class Travel:
    def __init__(self, view: Outlook) -> None:
        self._view, self._drives = view, view.roads[view.here]
        self._free_drives = view.uses_left("free_drive")
        self.dangers = dangers(view.state)
        self.leaps = sorted(_leaps(view), key=lambda leap: leap.cost)

    def cost(self, to: str, keeping: Collection[str] = ()) -> float:
        """In actions, without spending the cards that are being kept."""
        return self._best(to, keeping)[0]

    def least_costs(self) -> dict[str, float]:
        """For each location that can be driven to, no more than `cost`, and quicker to say."""
        leap, free = self.leaps[0].cost if self.leaps else FAR, self._free_drives
        return {
            to: leap if drives - free > leap else drives - free if drives > free else 0
            for to, drives in self._drives.items()
        }

    def _best(self, to: str, keeping: Collection[str]) -> tuple[float, Leap | None, str]:
        drives = self._drives.get(to, FAR)
        # A free drive that is not used is lost, so it is nearly free.
        cost = drives - 0.8 * min(drives, self._free_drives)
        best: tuple[float, Leap | None, str] = (cost, None, to)
        for leap in self.leaps:
            if leap.cost >= best[0]:
                break
            if leap.card in keeping:
                continue
            if to in leap.ends:
                best = (leap.cost, leap, to)
            elif len(leap.ends) == 1:
                (end,) = leap.ends
                if (cost := leap.cost + self._view.roads[end].get(to, FAR)) < best[0]:
                    best = (cost, leap, end)
        return best

    def moves(self, to: str, keeping: Collection[str] = ()) -> Iterator[tuple[Command, str]]:
        """Each move of the way there, with where it ends."""
        at, (_, leap, end) = self._view.here, self._best(to, keeping)
        if leap:
            at = end
            yield leap.command(end), end
        neighbours, away = self._view.state.chart.neighbours, self._view.roads[to]
        while away.get(at, 0):
            at = max((one for one in neighbours[at] if away[one] < away[at]), key=self.appeal)
            yield do.Drive(at), at

    def drives(self) -> list[do.Drive]:
        """To each neighbour, the most appealing first."""
        nearby = self._view.state.chart.neighbours[self._view.here]
        return [do.Drive(place) for place in sorted(nearby, key=self.appeal, reverse=True)]

    def appeal(self, place: str) -> float:
        """How good a location is to pass through or to stop at."""
        view = self._view
        useful = view.need(place) if view.me.carried else 0
        return useful + ACTION * view.spare(place, 0.2) - (2 if place in self.dangers else 0)


def _leaps(view: Outlook) -> Iterator[Leap]:
    state, here = view.state, view.here
    yield from _lifts(view)
    if not state.actions_left or ("forsaken_cities" in state.rules and state.is_forsaken(here)):
        return
    sea, banned = state.chart.sea_of(here), state.banned
    runs = view.traits["run"] > 0 and state.produces(here)
    for card in view.hand.cards[None]:
        if runs or card.city in sea:
            cost = 1 + view.card_worth(card) / ACTION
            if runs:
                yield Leap(cost, state.chart.grid, partial(do.Run, card.id), card.id)
            if card.city == here and sea and "charter" not in banned:
                yield Leap(cost, sea, partial(do.Charter, card.id), card.id)
            elif card.city and card.city != here and card.city in sea and "sail" not in banned:
                yield Leap(cost, (card.city,), partial(_sail, card.id), card.id)
    if "relay" in state.rules and here in state.centres:
        yield from (Leap(1, (centre,), do.Relay) for centre in state.centres if centre != here)
    if view.uses_left("summon"):
        for _, player in sorted(state.players.items()):
            if player.at not in (None, here):
                yield Leap(1, (player.at or "",), partial(do.Summon, state.active))


def _sail(card: str, to: str) -> Command:
    return do.Sail(card)


def _lifts(view: Outlook) -> Iterator[Leap]:
    state = view.state
    for card, _, design in view.plan.events:
        if design.aim == "pawn_and_place" and MovePawn("target", "target") in design.effects:
            yield Leap(LIFT, state.chart.grid, partial(_lift, card, state.active), card)


def _lift(card: str, pawn: str, to: str) -> Command:
    return do.PlayEvent(card=card, pawn=pawn, place=to)
