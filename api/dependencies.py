"""What a handler can ask for by name: `ledger`, `campaign`, `timeline`, `viewing`, `writing`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from litestar import Response
from litestar.di import Provide
from msgspec import UNSET, Raw

from api.auth import confirmed
from api.observe import language_of
from api.request import ApiRequest
from api.shapes import At, CampaignId, Include, TimelineId, Written, in_query
from domain.core.frame import AnyFrame
from domain.core.shorthand import spelled_out
from domain.core.values import Command
from domain.core.words import Text
from ledger import drafts
from ledger.campaign import Campaign
from ledger.ledger import Ledger
from ledger.memory import once_each
from ledger.timeline import Timeline
from projections import gazetteer
from projections.games import games_view
from projections.language import Translator
from projections.lens import AnyLens
from projections.moves import moves_view
from projections.registry import LENSES

T = TypeVar("T")
W = TypeVar("W", bound=Written)
DryRun = Annotated[
    bool, in_query("Write nothing, and answer 200. It stops before anything still unseen.", True)
]


def etag(frame: AnyFrame) -> dict[str, str]:
    return {"ETag": f'"{frame.hash}"'}


def _locate(name: Text) -> str | None:
    return gazetteer.position(name.en) or gazetteer.position(name.pt)


def _noted(request: ApiRequest, campaign: Campaign) -> Campaign:
    request.speak_of(campaign.record.game)
    request.logged["campaign"] = campaign.id
    return campaign


@dataclass
class Reading:
    """A timeline in the reader's language."""

    request: ApiRequest
    timeline: Timeline

    @property
    def lens(self) -> AnyLens:
        return LENSES[self.timeline.game.id]

    @once_each
    def translate(self) -> Translator:
        return self.lens.translator(language_of(self.request.scope))

    def view(self, name: Any, frame: AnyFrame, unsaved: Sequence[bytes] = ()) -> Any:
        """`unsaved` are the entries that lead to the frame, where the timeline lacks them."""
        if name == "moves":
            return moves_view(self.lens, frame, self.timeline.offer(frame), self.translate)
        if name == "games":
            return games_view(self.lens, frame, self.translate)
        if name == "statistics":
            entries = self.timeline.history.leading_to(frame.position, unsaved)
            return self.lens.statistics(frame, entries, self.translate)
        return self.lens.view(name, frame, self.translate)

    def views(self, include: str, frame: AnyFrame, unsaved: Sequence[bytes] = ()) -> dict[str, Any]:
        return {name: self.view(name, frame, unsaved) for name in set(include.split(",")) if name}


@dataclass
class Viewing(Reading):
    """The position that `at` names, by default the newest."""

    at: int | None = None

    @once_each
    def frame(self) -> AnyFrame:
        return self.timeline.frame(self.at)

    def tagged(self, content: T) -> Response[T]:
        return Response(content, headers=etag(self.frame))

    def show(self, name: str) -> Response[Any]:
        return self.tagged(self.view(name, self.frame))


class Writing(Reading):
    """A request that writes entries, or with `dry_run` only shows them.

    The timeline is opened on the handler's own thread, which saves a trip to another.
    """

    def __init__(
        self,
        request: ApiRequest,
        id: CampaignId,
        name: TimelineId,
        include: Include = "",
        dry_run: DryRun = False,
    ) -> None:
        self.request, self.include, self.dry_run = request, include, dry_run
        self._id, self._name = id, name

    @once_each
    def timeline(self) -> Timeline:
        return _noted(self.request, confirmed(self.request, self._id)).timeline(self._name)

    def terms(self, note: str | None) -> drafts.Terms:
        return self.request.terms(note, dry_run=self.dry_run)

    def spelled_out(self, command: Command) -> Command:
        return spelled_out(self.timeline.game, self.timeline.head.state, command, _locate)

    def answer(self, written: drafts.Written, kind: type[W], **fields: Any) -> Response[W]:
        views = self.views(self.include, written.frame, written.rows) if self.include else {}
        unfinished = written.unfinished if self.dry_run else UNSET
        content = kind(unfinished=unfinished, items=list(map(Raw, written.rows)), **views, **fields)
        if self.dry_run:
            return Response(content, status_code=200)
        return Response(content, headers=etag(written.frame))


async def provide_ledger(request: ApiRequest) -> Ledger:
    return request.service.ledger


async def provide_campaign(request: ApiRequest, id: CampaignId) -> Campaign:
    return _noted(request, await request.open_campaign(id))


async def provide_timeline(request: ApiRequest, id: CampaignId, name: TimelineId) -> Timeline:
    # Called and not injected, here and below: each link of a chain costs a command 2% more.
    return (await provide_campaign(request, id)).timeline(name)


async def provide_viewing(
    request: ApiRequest, id: CampaignId, name: TimelineId, at: At = None
) -> Viewing:
    return Viewing(request, await provide_timeline(request, id, name), at)


def dependencies() -> dict[str, Provide]:
    return {
        "ledger": Provide(provide_ledger),
        "campaign": Provide(provide_campaign),
        "timeline": Provide(provide_timeline),
        "viewing": Provide(provide_viewing),
        "writing": Provide(Writing, sync_to_thread=False),
    }
