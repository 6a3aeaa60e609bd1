"""What a handler can ask for by name: `ledger`, `campaign`, `timeline`, `viewing`, `writing`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from litestar import MediaType, Response
from litestar.di import Provide
from msgspec import UNSET, Raw
from msgspec.structs import replace

from api.request import ApiRequest
from api.shapes import TEXT, At, CampaignId, Include, TimelineId, WriteAnswer, in_query
from domain.core.frame import AnyFrame
from domain.core.shorthand import spelled_out
from domain.core.values import Command
from domain.core.words import Text
from ledger import drafts
from ledger.campaign import Campaign
from ledger.ledger import Ledger
from ledger.memory import cached_attribute
from ledger.seats import Seats
from ledger.timeline import Timeline
from projections import gazetteer
from projections.chat_text import chat_text
from projections.chronicle import sentences
from projections.games import games_view
from projections.language import Translator
from projections.lens import AnyLens
from projections.moves import Moves, moves_view
from projections.registry import LENSES

T = TypeVar("T")
W = TypeVar("W", bound=WriteAnswer)
DryRun = Annotated[
    bool,
    in_query("Write nothing, and answer 200. It stops before an unseen card, roll or seal.", True),
]


def etag(frame: AnyFrame) -> dict[str, str]:
    return {"ETag": f'"{frame.hash}"'}


def _locate(name: Text) -> str | None:
    return gazetteer.position(name.en) or gazetteer.position(name.pt)


@dataclass
class TimelineViews:
    """Makes the views of a timeline, in the language that the request asks for."""

    request: ApiRequest
    timeline: Timeline

    @property
    def lens(self) -> AnyLens:
        return LENSES[self.timeline.game.id]

    @cached_attribute
    def translate(self) -> Translator:
        return self.lens.translator(self.request.language)

    def view(self, name: Any, frame: AnyFrame, unsaved: Sequence[bytes] = ()) -> Any:
        """`unsaved` are the entries that lead to the frame, where the timeline lacks them."""
        if name == "moves":
            return self._moves(frame)
        if name == "games":
            return games_view(self.lens, frame, self.translate)
        if name == "statistics":
            entries = self.timeline.history.leading_to(frame.position, unsaved)
            return self.lens.statistics(frame, entries, self.translate)
        return self.lens.view(name, frame, self.translate)

    @property
    def seats(self) -> Seats:
        """As the campaign has them now, since a stream outlives the request that opened it."""
        member = self.timeline.campaign.record.members.get(self.request.user.actor or "")
        return self.timeline.seats(member.seats if member else ())

    def _moves(self, frame: AnyFrame) -> Moves:
        offer, seats, state = self.timeline.offer(frame), self.seats, frame.state
        theirs = tuple(move for move in offer.moves if seats.allow(state, move.command))
        view = moves_view(self.lens, frame, replace(offer, moves=theirs), self.translate)
        may_play = self.request.user.is_at_least("player") and bool(state.agenda)
        if not seats.have_the_go(state):
            view = replace(view, unavailable=[], pad=None)
        questions = [] if seats.are_guarded else view.questions
        return replace(view, yours=may_play and seats.have_the_go(state), questions=questions)

    def views(self, include: str, frame: AnyFrame, unsaved: Sequence[bytes] = ()) -> dict[str, Any]:
        names = set(include.split(",")) - {"", TEXT}
        return {name: self.view(name, frame, unsaved) for name in names}


@dataclass
class Viewing(TimelineViews):
    """A request that looks at one position: the one that `at` names, or else the newest."""

    at: int | None = None

    @cached_attribute
    def frame(self) -> AnyFrame:
        return self.timeline.frame(self.at)

    def tagged(self, content: T) -> Response[T]:
        return Response(content, headers=etag(self.frame))

    def show(self, name: str) -> Response[Any]:
        return self.tagged(self.view(name, self.frame))

    def json_or_text(self, name: str, view: Any) -> Response[Any]:
        """A view that is told in plain text to a client that prefers it."""
        headers = etag(self.frame) | {"Vary": "Accept, Accept-Language"}
        if self.request.accept.best_match([MediaType.JSON, MediaType.TEXT]) != MediaType.TEXT:
            return Response(view, headers=headers)
        text = chat_text(self.lens.text_views[name](view), self.translate)
        return Response(text, headers=headers, media_type=MediaType.TEXT)


@dataclass
class Writing(TimelineViews):
    """A request that writes entries, or with `dry_run` only shows them."""

    include: str = ""
    dry_run: bool = False

    def writer(self, note: str | None) -> drafts.Writer:
        return self.request.writer(note, dry_run=self.dry_run)

    def spelled_out(self, state: Any, command: Command) -> Command:
        """A command's shorthand, read in the state where that command lands."""
        return spelled_out(self.timeline.game, state, command, _locate)

    def answer(self, written: drafts.Written, kind: type[W], **fields: Any) -> Response[W]:
        views = self.views(self.include, written.frame, written.rows) if self.include else {}
        unfinished = written.unfinished if self.dry_run else UNSET
        if TEXT in self.include.split(","):
            history = self.timeline.history
            passages = history.passages(map(history.entry, written.rows))
            views[TEXT] = [" ".join(sentences(self.lens, one, self.translate)) for one in passages]
        content = kind(unfinished=unfinished, items=list(map(Raw, written.rows)), **views, **fields)
        if self.dry_run:
            return Response(content, status_code=200)
        return Response(content, headers=etag(written.frame))


async def provide_ledger(request: ApiRequest) -> Ledger:
    return request.service.ledger


async def provide_campaign(request: ApiRequest, id: CampaignId) -> Campaign:
    campaign = await request.open_campaign(id)
    request.speak_of(campaign.record.game)
    request.logged["campaign"] = campaign.id
    return campaign


async def provide_timeline(request: ApiRequest, id: CampaignId, name: TimelineId) -> Timeline:
    return (await provide_campaign(request, id)).timeline(name)


async def provide_viewing(
    request: ApiRequest, id: CampaignId, name: TimelineId, at: At = None
) -> Viewing:
    return Viewing(request, await provide_timeline(request, id, name), at)


async def provide_writing(
    request: ApiRequest,
    id: CampaignId,
    name: TimelineId,
    include: Include = "",
    dry_run: DryRun = False,
) -> Writing:
    return Writing(request, await provide_timeline(request, id, name), include, dry_run)


def dependencies() -> dict[str, Provide]:
    return {
        "ledger": Provide(provide_ledger),
        "campaign": Provide(provide_campaign),
        "timeline": Provide(provide_timeline),
        "viewing": Provide(provide_viewing),
        "writing": Provide(provide_writing),
    }
