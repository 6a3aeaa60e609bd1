"""Paths, parameters and fields that several routes share."""

from typing import Annotated, Any, TypeAlias, get_args

import msgspec
from litestar.params import PathParameter, QueryParameter
from msgspec import UNSET, Meta, Raw, UnsetType

from api.limits import LARGEST_PAGE, LONGEST_NAME, LONGEST_NOTE
from api.problems import malformed
from domain.core.inputs import LARGEST_NUMBER, explained
from domain.core.words import say
from ledger.ledger import TIMELINE_NAME
from projections.games import Games
from projections.moves import Moves

CAMPAIGN = "/v1/campaigns/{id:str}"
TIMELINE = CAMPAIGN + "/timelines/{name:str}"
BYTES = "application/octet-stream"
"""The media type that generated clients treat as a file. An upload may claim any type."""


def in_query(description: str, example: Any, **limits: Any) -> QueryParameter:
    # Litestar leaves a minimum of 0 out of an optional parameter's schema.
    schema = {"examples": [example]} | ({"minimum": 0} if limits.get("ge") == 0 else {})
    return QueryParameter(description=description, schema_extra=schema, **limits)


def filter_in_query(description: str, example: Any, **settings: Any) -> QueryParameter:
    """A parameter whose type is a list. Only these may be repeated."""
    return in_query(f"{description} Repeat it for any of several.", [example], **settings)


def in_path(description: str, example: Any, **schema: Any) -> PathParameter:
    return PathParameter(description=description, schema_extra={"examples": [example], **schema})


def _component(name: str) -> Meta:
    """Marks a field whose schema is a component that the OpenAPI document defines itself."""
    return Meta(extra_json_schema={"$ref": name})


StoredEntry: TypeAlias = Annotated[Raw, _component("Entry")]
BoardView: TypeAlias = Annotated[Any, _component("BoardView")]
PopulationView: TypeAlias = Annotated[Any, _component("PopulationView")]
LegacyView: TypeAlias = Annotated[Any, _component("LegacyView")]
OddsView: TypeAlias = Annotated[Any, _component("OddsView")]
StatisticsView: TypeAlias = Annotated[Any, _component("StatisticsView")]


class Included(msgspec.Struct, frozen=True, kw_only=True):
    """The views that `include` can ask for. Every other list of them is made from this one."""

    board: BoardView | UnsetType = UNSET
    moves: Moves | UnsetType = UNSET
    odds: OddsView | UnsetType = UNSET
    population: PopulationView | UnsetType = UNSET
    legacy: LegacyView | UnsetType = UNSET
    games: Games | UnsetType = UNSET
    statistics: StatisticsView | UnsetType = UNSET


GAME_VIEWS = {
    mark.extra_json_schema["$ref"]: field.name
    for field in msgspec.structs.fields(Included)
    for mark in getattr(get_args(field.type)[0], "__metadata__", ())
}
"""The views whose shape depends on the game, by the name of the schema that unites the shapes."""


class WriteAnswer(Included, frozen=True, kw_only=True):
    """The entries that were written, and any views that `include` asked for.

    With `include=text`, `text` has each entry in words.
    A dry run says whether it is `unfinished`: stopped before something that nobody has seen.
    """

    items: list[StoredEntry]
    text: list[str] | UnsetType = UNSET
    unfinished: bool | UnsetType = UNSET


NOT_BLANK = explained(r"\S", say("input.blank"))
Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=NOT_BLANK)]
Note: TypeAlias = Annotated[
    str,
    Meta(
        max_length=LONGEST_NOTE,
        description="Kept with the entry, for whoever reads the log.",
        examples=["We misread the card."],
    ),
]
_TIMELINE_NAME = explained(f"^{TIMELINE_NAME}$(?!\\n)", say("input.not-an-id", most=40))
TimelineName: TypeAlias = Annotated[str, Meta(pattern=_TIMELINE_NAME, examples=["what-if"])]
Position: TypeAlias = Annotated[
    int, Meta(ge=1, le=LARGEST_NUMBER, description="The state after this entry.", examples=[12])
]

CampaignId: TypeAlias = Annotated[str, in_path("The campaign's id.", "3fa85f6457174562")]
TimelineId: TypeAlias = Annotated[str, in_path("The timeline's name. The first is `main`.", "main")]
At: TypeAlias = Annotated[
    int | None, in_query("The state after this entry.", 12, ge=1, le=LARGEST_NUMBER)
]
JSON_LINES = "application/jsonl"
_ID_DIGITS = 15
"""The ids of the notification log skip at each start of a server, so they outgrow positions."""
_AFTER = in_query("Start after this. `Link` gives the next page's.", 0, ge=0, le=10**_ID_DIGITS)
After: TypeAlias = Annotated[int, _AFTER]
AfterIfGiven: TypeAlias = Annotated[int | None, _AFTER]
Limit: TypeAlias = Annotated[int, in_query("At most this many.", 200, ge=1, le=LARGEST_PAGE)]
Archived: TypeAlias = Annotated[
    list[bool] | None, filter_in_query("Only archived ones, or only others.", True)
]

TEXT = "text"
_VIEWS = (*Included.__struct_fields__, TEXT)
_VIEW = f"({'|'.join(_VIEWS)})"
_INCLUDE = explained(f"^({_VIEW}(,{_VIEW})*)?$(?!\\n)", say("input.not-among", options=_VIEWS))
Include: TypeAlias = Annotated[
    str,
    in_query(f"Views to add, with commas: {', '.join(_VIEWS)}.", "board,moves", pattern=_INCLUDE),
]


def position_in(text: str, field: str) -> int:
    """Parse a position that came in a path or a header."""
    if not (text.isascii() and text.isdigit() and len(text) <= _ID_DIGITS):
        raise malformed(field, say("input.wrong-value", detail="Expected a position"))
    return int(text)


def as_download(filename: str, media_type: str, accept: str | None) -> dict[str, Any]:
    """The arguments of a response that is a file."""
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return {"headers": headers, "media_type": BYTES if accept == BYTES else media_type}
