"""Revising a timeline as a whole: amendments, adoptions and carries."""

from typing import Annotated, Any

from litestar import Controller, Response
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from api.auth import play
from api.dependencies import TimelineViews, Writing
from api.inputs import Input, require_one
from api.shapes import TIMELINE, Note, WriteAnswer
from coach.autoplay import stand_in
from domain.core.carrying import Result
from domain.core.commands import Carry
from domain.core.words import say
from ledger import drafts
from ledger.adopt import adopt
from ledger.amend import CommandChange, amend
from ledger.carry import CarryOptions, OnMisfit, carry
from ledger.receipts import Adoption, Amendment, Carrying
from ledger.replay import OnConflict
from ledger.timeline import Timeline
from projections.diff import Differences, differences
from projections.headline import Headline, headline
from projections.registry import AnyCommand

_MISFIT = "What to do with a later game that no longer fits move for move."


class AmendmentRequest(Input, frozen=True):
    """One of: `replace` the command of entry `at`, `insert` one before it, or `remove` it."""

    at: Annotated[int, Meta(ge=1, examples=[12])]
    replace: AnyCommand | None = None
    insert: AnyCommand | None = None
    remove: Annotated[bool, Meta(examples=[True])] = False
    on_conflict: Annotated[
        OnConflict, Meta(description="What to do with a later entry that no longer fits.")
    ] = "refuse"
    across_games: Annotated[
        bool, Meta(description="Needed on `main` to reach into a finished game.")
    ] = False
    misfit: Annotated[OnMisfit, Meta(description=f"{_MISFIT} They are then carried.")] | None = None
    note: Note | None = None


class AdoptionRequest(Input, frozen=True, rename={"source": "from"}):
    """The timeline to go on as."""

    source: Annotated[str, Meta(examples=["what-if"])]
    across_games: Annotated[bool, Meta(description="Needed to reach into a finished game.")] = False
    on_conflict: Annotated[
        OnConflict,
        Meta(description="What to do with an entry that does not fit a box's printed face."),
    ] = "refuse"
    note: Note | None = None


class CarryRequest(Input, frozen=True, rename={"source": "from"}):
    """The timeline whose later games to bring on."""

    source: Annotated[str, Meta(examples=["main"])]
    misfit: Annotated[OnMisfit, Meta(description=_MISFIT)] = "keep_result"
    results: Annotated[
        dict[str, Result],
        Meta(
            description="Games to record with another result, by their labels.",
            examples=[{"march-early": "won"}],
        ),
    ] = {}
    note: Note | None = None


class Carried(WriteAnswer, frozen=True, kw_only=True):
    """A carry's entries. The `headline` has this timeline after it here, and the other there."""

    carry: Carrying
    headline: Headline


class Adopted(WriteAnswer, frozen=True, kw_only=True):
    """An adoption's entries. In `differences`, here is after it and there is before."""

    adoption: Adoption
    differences: Differences


class Amended(WriteAnswer, frozen=True, kw_only=True):
    """An amendment's entries. In `differences`, here is after it and there is before.

    With a `misfit`, `carry` says what became of the later games.
    """

    amendment: Amendment
    differences: Differences
    carry: Carrying | UnsetType = UNSET


def _changes(views: TimelineViews, written: drafts.Written) -> Differences:
    before = views.timeline.frame(written.frame.position - len(written.rows))
    return differences(views.lens, written.frame, before, views.translate)


def _carry_options(writing: Writing, source: Timeline, misfit: OnMisfit) -> CarryOptions:
    translate, name = writing.translate, source.line.title or source.line.name
    bot = stand_in(writing.timeline, translate(say("autoplay.quick"))) if misfit == "bot" else None
    return CarryOptions(misfit, translate(say("carried.reason", name=name)), bot)


def _named(carrying: Carrying | None, views: TimelineViews) -> Carrying | UnsetType:
    if carrying is None:
        return UNSET
    name, translate = views.lens.game_name, views.translate
    games = (replace(one, name=translate(name(one.game))) for one in carrying.games)
    return replace(carrying, games=tuple(games))


class RevisionController(Controller):
    path = TIMELINE
    tags = ["play"]

    @play("/amendments")
    def amend_history(
        self, writing: NamedDependency[Writing], data: JSONBody[AmendmentRequest]
    ) -> Response[Amended]:
        """Amend the past.

        Changes one earlier command and keeps what followed, with the cards that really came. The
        log keeps both versions, and one undo takes the whole amendment back.
        """
        require_one(replace=data.replace, insert=data.insert, remove=data.remove)
        kind: Any = "remove" if data.remove else "insert" if data.insert else "replace"
        command = data.replace or data.insert
        timeline, writer = writing.timeline, writing.writer(data.note)
        options = _carry_options(writing, timeline, data.misfit) if data.misfit else None
        change = CommandChange(data.at, kind, command, data.on_conflict, data.across_games, options)
        written = amend(timeline, change, writer, writing.spelled_out)
        return writing.answer(
            written,
            Amended,
            amendment=written.amendment,
            differences=_changes(writing, written),
            carry=_named(written.carry, writing),
        )

    @play("/adoptions")
    def adopt_timeline(
        self, writing: NamedDependency[Writing], data: JSONBody[AdoptionRequest]
    ) -> Response[Adopted]:
        """Go on as another timeline did.

        Goes back to where the two part, and repeats the other's entries with the same cards. The
        log keeps what this timeline had, and one undo takes the whole adoption back.
        """
        source, writer = writing.timeline.sibling(data.source), writing.writer(data.note)
        written = adopt(
            writing.timeline,
            source,
            writer,
            across_games=data.across_games,
            on_conflict=data.on_conflict,
        )
        return writing.answer(
            written, Adopted, adoption=written.adoption, differences=_changes(writing, written)
        )

    @play("/carries")
    def carry_games(
        self, writing: NamedDependency[Writing], data: JSONBody[CarryRequest]
    ) -> Response[Carried]:
        """Carry the rest of the year.

        Brings on the games that followed on another timeline. Each is repeated move for move if it
        still fits, and is otherwise recorded by its result, with all that it changed for good. One
        undo takes the whole carry back.
        """
        source = writing.timeline.sibling(data.source)
        options = _carry_options(writing, source, data.misfit)._replace(results=data.results)
        written = carry(writing.timeline, source, options, writing.writer(data.note))
        # A retry is answered as the first time, although the other timeline may have gone on.
        began = writing.timeline.history.entry(written.rows[0]).command
        assert isinstance(began, Carry)
        figures = headline(writing.lens, written.frame, source.frame(began.head), writing.translate)
        return writing.answer(
            written, Carried, carry=_named(written.carry, writing), headline=figures
        )
