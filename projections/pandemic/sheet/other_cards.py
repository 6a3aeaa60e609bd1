"""The listed cards that name no city: events, and infection cards that bring a hostile figure."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from domain.core.words import say
from domain.pandemic.content import Effect, EventCard
from domain.pandemic.mechanisms import HostileFigures, Mechanisms
from domain.pandemic.rules.mechanisms import in_force
from domain.pandemic.state import State
from projections.pandemic.sheet.cities import CARDS, Listed
from projections.sheets.log import SheetLog, SheetRow


def other_effects(state: State, listed: Sequence[Listed], log: SheetLog) -> Iterator[Effect]:
    for one in listed:
        id, name, kind, _ = one.thing
        if kind == "cityless":
            continue
        if id in state.events:
            log.note("known-event", one.lines[0], name=name)
        else:
            log.note("new-event", one.lines[0], name=name)
            yield EventCard(id, name, rationed=kind == "event", copies=_copies(one))
    if cityless := [one for one in listed if one.thing.kind == "cityless"]:
        yield _cityless(state, cityless, log)


def _cityless(state: State, listed: Sequence[Listed], log: SheetLog) -> Mechanisms:
    """The figures that they bring are switched on too, with the usual rules."""
    now, count = in_force(state), sum(map(_copies, listed))
    name, line = listed[0].thing.name, listed[0].lines[0]
    if not now.heralds.on:
        log.note("cityless", line, name=name, count=count)
    elif count < now.heralds.count:
        figure = say("sheet-figure.infection_cards", value=now.heralds.count - count)
        log.note("destroys", line, name=name, figure=figure)
    return Mechanisms(
        pieces=None if now.pieces.on else HostileFigures(name=name),
        heralds=replace(now.heralds, on=True, count=count),
    )


def _copies(one: Listed) -> int:
    """Cards in the store are in no deck."""
    counts = [one.given[column] for column in CARDS[:2] if column in one.given]
    return sum(counts) if one.given or one.destroyed else 1


def other_row(state: State, one: Listed, log: SheetLog) -> SheetRow:
    id, name, kind, _ = one.thing
    known = id in state.events or id in state.pieces
    held = [
        card for key, card in state.cards.items() if card.event == id and key not in state.destroyed
    ]
    return SheetRow(
        kind="cityless" if kind == "cityless" else "event",
        id=id,
        name=log.words(name),
        new=not known,
        lines=[line.number for line in one.lines],
        values={"copies": len(held) if id in state.events else _copies(one)},
        guessed=[],
    )
