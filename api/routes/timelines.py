"""What if: branching, comparing, and going on as another timeline did."""

from typing import Annotated, Any

import msgspec
from litestar import Controller, Response, get, patch, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import UNSET, Meta, UnsetType

from api.auth import may_play
from api.dependencies import etag
from api.inputs import Input
from api.limits import LARGEST_PAGE, LONGEST_NAME
from api.request import ApiRequest
from api.shapes import (
    CAMPAIGN,
    TIMELINE,
    Archived,
    Note,
    Position,
    TimelineId,
    TimelineName,
    in_query,
)
from domain.core.chance import Mode
from domain.core.game import Moment
from ledger.campaign import Campaign, Fork
from ledger.record import MAIN, Actors, Luck, parents_first
from ledger.timeline import Timeline as Kept
from projections.games import GamePlayed, games_view
from projections.language import Translator
from projections.registry import LENSES

Title = Annotated[
    str,
    Meta(
        max_length=LONGEST_NAME,
        description="What people call it.",
        examples=["If we had saved Lagos"],
    ),
]
AfterName = Annotated[str | None, in_query("Start after this timeline.", MAIN)]
LimitIfGiven = Annotated[int | None, in_query("At most this many.", 20, ge=1, le=LARGEST_PAGE)]


class NewTimeline(Input, frozen=True, rename={"parent": "from"}):
    """A branch: it goes on from position `at` of another timeline, by default its newest."""

    name: TimelineName
    parent: Annotated[str, Meta(examples=[MAIN])] = MAIN
    at: Position | None = None
    chance: Mode = "dealt"
    luck: Annotated[
        Luck, Meta(description="With `same`, the cards that the parent met come first.")
    ] = "same"
    allow_spoilers: Annotated[
        bool, Meta(description="Whether it may open seals that `main` has never opened.")
    ] = False
    title: Title | None = None
    note: Note | None = None

    def fork(self) -> Fork:
        settings = self.chance, self.luck, self.allow_spoilers, _text(self.title)
        return Fork(self.name, self.parent, self.at, *settings)


class TimelineChange(Input, frozen=True):
    """What to change. An archived timeline takes no more moves. An empty text clears it."""

    allow_spoilers: Annotated[bool, Meta(examples=[True])] | None = None
    archived: bool | None = None
    title: Title | UnsetType | None = UNSET
    note: Note | UnsetType | None = UNSET

    def settings(self) -> dict[str, Any]:
        flags = {"allow_spoilers": self.allow_spoilers, "archived": self.archived}
        texts = {"title": self.title, "note": self.note}
        given = {key: _text(text) for key, text in texts.items() if text is not UNSET}
        return given | {key: flag for key, flag in flags.items() if flag is not None}


class Timeline(msgspec.Struct, frozen=True, rename={"parent": "from"}):
    """A timeline and its newest entry. `cannot_run` names what only a real table knows.

    `actors` says whose the entries are that a merge brought from another copy.
    """

    name: str
    title: str | None
    note: str | None
    parent: str | None
    at: int | None
    chance: Mode
    luck: Luck | None
    allow_spoilers: bool
    archived: bool
    position: int
    hash: str
    moment: Moment
    can_undo: bool
    can_redo: bool
    games: list[GamePlayed]
    cannot_run: list[str]
    actors: tuple[Actors, ...]


class Timelines(msgspec.Struct, frozen=True):
    """Every timeline, each followed by its branches."""

    items: list[Timeline]


def _text(typed: str | None) -> str | None:
    return (typed or "").strip() or None


def _described(kept: Kept, translate: Translator) -> Timeline:
    line, head, lens = kept.line, kept.head, LENSES[kept.game.id]
    table_only = lens.table_only(head.state) if line.chance == "dealt" else ()
    return Timeline(
        name=line.name,
        title=line.title,
        note=line.note,
        parent=line.parent,
        at=line.at or None,
        chance=line.chance,
        luck=line.luck,
        allow_spoilers=line.allow_spoilers,
        archived=line.archived,
        position=head.position,
        hash=head.hash,
        moment=head.moment,
        can_undo=head.undo_to is not None,
        can_redo=head.redo_to is not None,
        games=games_view(lens, head, translate).items,
        actors=line.actors,
        cannot_run=list(map(translate, table_only)),
    )


def _tagged(kept: Kept, translate: Translator) -> Response[Timeline]:
    return Response(_described(kept, translate), headers=etag(kept.head))


class TimelineController(Controller):
    tags = ["timelines"]

    @post(
        f"{CAMPAIGN}/timelines", guards=[may_play], opt={"problems": ["stale"]}, sync_to_thread=True
    )
    def create_branch(
        self, request: ApiRequest, campaign: NamedDependency[Campaign], data: JSONBody[NewTimeline]
    ) -> Response[Timeline]:
        """Branch a timeline.

        Nothing is copied, and nothing played on the branch ever changes its parent. `If-Match` is
        compared with the parent's head.
        """
        answer = _tagged(campaign.branch(data.fork(), request.writer(data.note)), request.translate)
        answer.set_header("Location", f"/v1/campaigns/{campaign.id}/timelines/{data.name}")
        return answer

    @get(f"{CAMPAIGN}/timelines", sync_to_thread=True)
    def list_timelines(
        self,
        request: ApiRequest,
        campaign: NamedDependency[Campaign],
        after: AfterName = None,
        limit: LimitIfGiven = None,
        archived: Archived = None,
    ) -> Response[Timelines]:
        """List the timelines.

        `from` and `at` give their tree, and `games` how each has gone. With no `limit`, all come.
        """
        lines = parents_first(campaign.record)
        lines = lines[lines.index(campaign.line(after)) + 1 :] if after else lines
        found = [
            (line.name, line.name) for line in lines if not archived or line.archived in archived
        ]
        names, link = request.page(found, limit or len(found))
        page = [_described(campaign.timeline(name), request.translate) for name in names]
        return Response(Timelines(page), headers=link)

    @get(TIMELINE, sync_to_thread=True)
    def get_timeline(
        self, request: ApiRequest, timeline: NamedDependency[Kept]
    ) -> Response[Timeline]:
        """Get a timeline.

        Its `hash` is what `If-Match` takes.
        """
        return _tagged(timeline, request.translate)

    @patch(TIMELINE, guards=[may_play], opt={"problems": ["stale"]}, sync_to_thread=True)
    def update_timeline(
        self,
        request: ApiRequest,
        campaign: NamedDependency[Campaign],
        name: TimelineId,
        data: JSONBody[TimelineChange],
    ) -> Response[Timeline]:
        """Retitle a timeline, allow spoilers on it, or archive it.

        A branch that waits at a seal goes on with its next move once spoilers are allowed. Only an
        owner may archive `main`.
        """
        if data.archived is not None and name == MAIN:
            request.user.require("owner")
        campaign.adjust(name, request.writer(), **data.settings())
        return _tagged(campaign.timeline(name), request.translate)
