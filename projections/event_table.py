"""A history as a table, with one row for each event."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, TypeAlias

import msgspec

from domain.core.frame import Passage
from domain.core.game import AnyGame
from domain.core.values import tag
from projections.audit import SERVER
from projections.language import Translator
from projections.lens import AnyLens
from projections.spreadsheet import Separator, csv_lines

Format: TypeAlias = Literal["csv", "jsonl"]
Row: TypeAlias = dict[str, Any]

COLUMNS = (
    "position",
    "time",
    "game",
    "turn",
    "actor",
    "actor_name",
    "command",
    "type",
    "place",
    "text",
)
"""Every row has these. The event's own fields follow."""


def event_rows(
    lens: AnyLens, passages: Iterable[Passage], names: Mapping[str, str], translate: Translator
) -> Iterator[Row]:
    """`names` are the members' by their ids. An event that the chronicle skips has no `text`."""
    for passage in passages:
        entry, state = passage.entry, passage.before.state
        shared = {
            "position": entry.position,
            "time": entry.first_played or entry.time,
            "game": entry.moment.game,
            "turn": entry.moment.turn,
            "actor": entry.actor or SERVER,
            "actor_name": names.get(entry.actor or ""),
            "command": tag(entry.command),
        }
        for event in entry.events:
            before, state = state, event.evolve(state)
            text = translate.maybe(lens.tell(before, event, state))
            fields = msgspec.to_builtins(event)
            place = _own_place(fields) if "place" in fields else _implied_place(lens, state, event)
            row = shared | {"type": fields.pop("type"), "place": place, "text": text}
            yield row | {_column(name): value for name, value in fields.items()}


def _own_place(fields: Row) -> Any:
    """An event that adds a place holds the whole of it, which stays among its fields."""
    return fields["place"]["id"] if isinstance(fields["place"], dict) else fields.pop("place")


def _implied_place(lens: AnyLens, state: Any, event: msgspec.Struct) -> str | None:
    """Where a move leads, or else the only place that it is about, such as a card's city."""
    places = set(lens.subjects(state, event)).intersection(lens.game.ids(state, "place"))
    destination: Any = getattr(event, "to", None)
    if isinstance(destination, str) and destination in places:
        return destination
    return places.pop() if len(places) == 1 else None


def _column(field: str) -> str:
    return f"event_{field}" if field in COLUMNS else field


def columns_of(game: AnyGame) -> list[str]:
    """The fields of all the game's events follow the shared columns, the commonest first."""
    fields = Counter(name for event in game.events for name in event.__struct_encode_fields__)
    return [*COLUMNS, *(_column(name) for name, _ in fields.most_common())]


def event_lines(
    game: AnyGame, rows: Iterable[Row], form: Format, separator: Separator
) -> Iterator[bytes]:
    if form == "csv":
        return csv_lines(columns_of(game), rows, separator)
    return (msgspec.json.encode(row) + b"\n" for row in rows)
