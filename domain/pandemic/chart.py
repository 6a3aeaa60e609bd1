"""What follows from the map's links: who neighbours whom, the grid and the sea routes."""

from collections.abc import Iterable, Mapping

from domain.core.values import Value
from domain.pandemic.content import Link, Place


class Chart(Value, frozen=True):
    neighbours: dict[str, tuple[str, ...]] = {}
    grid: tuple[str, ...] = ()
    seas: tuple[tuple[str, ...], ...] = ()
    """Groups of ports that sea routes join."""

    def sea_of(self, place: str) -> tuple[str, ...]:
        return next((sea for sea in self.seas if place in sea), ())


def chart(places: Mapping[str, Place], links: Iterable[Link]) -> Chart:
    by_any: dict[str, list[str]] = {id: [] for id in places}
    by_sea: dict[str, list[str]] = {id: [] for id in places}
    for link in links:
        for ways in (by_any, by_sea) if link.by == "sea" else (by_any,):
            ways[link.a].append(link.b)
            ways[link.b].append(link.a)
    seas: list[tuple[str, ...]] = []
    charted: set[str] = set()
    for id in sorted(places):
        if by_sea[id] and id not in charted:
            reached = _reach(by_sea, [id])
            charted.update(reached)
            seas.append(tuple(port for port in reached if places[port].port))
    return Chart(
        {id: tuple(sorted(near)) for id, near in by_any.items()},
        _reach(by_any, [id for id, place in places.items() if place.home]),
        tuple(seas),
    )


def _reach(ways: Mapping[str, list[str]], frontier: list[str]) -> tuple[str, ...]:
    reached = set(frontier)
    while frontier:
        for onward in ways[frontier.pop()]:
            if onward not in reached:
                reached.add(onward)
                frontier.append(onward)
    return tuple(sorted(reached))
