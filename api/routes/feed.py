"""All that happens to a campaign, on every timeline, as a list or live."""

from typing import Literal

import msgspec
from litestar import Controller, Response, get
from litestar.concurrency import sync_to_thread
from litestar.di import NamedDependency
from litestar.response import ServerSentEvent
from msgspec import UNSET, Raw, UnsetType

from api.live import BATCH, Token, gone, live, resumed, streaming
from api.request import ApiRequest
from api.shapes import CAMPAIGN, After, AfterIfGiven, Limit, StoredEntry
from domain.core.frame import Passage
from ledger.campaign import Campaign
from ledger.feed import Changed, Played, feed
from projections.chronicle import sentences
from projections.games import GamePlayed, game_played
from projections.language import Translator
from projections.lens import AnyLens
from projections.registry import LENSES
from projections.shapes import Named


class FeedItem(msgspec.Struct, frozen=True):
    """One thing that happened. Only owners are told of members.

    An entry has the name of the member who wrote it and, if it decided a game, that game as
    `finished`. If a turn began with it, `turn_of` is that seat.

    Ids grow in commit order, with gaps.
    """

    id: int
    type: Literal["entry", "timeline", "campaign", "member"]
    text: str
    timeline: str | UnsetType = UNSET
    entry: StoredEntry | UnsetType = UNSET
    actor_name: str | UnsetType | None = UNSET
    finished: GamePlayed | UnsetType = UNSET
    turn_of: Named | UnsetType = UNSET


class Feed(msgspec.Struct, frozen=True):
    """What happened, oldest first."""

    items: list[FeedItem]


def _item(campaign: Campaign, one: Played | Changed, translate: Translator) -> FeedItem:
    if isinstance(one, Changed):
        return FeedItem(one.id, one.about, translate(one.news), one.timeline or UNSET)
    lens, entry = LENSES[campaign.game.id], one.passage.entry
    member = campaign.record.members.get(entry.actor or "")
    decided = [game for game in one.passage.after.games[-1:] if game.end == entry.position]
    finished = game_played(lens, decided[0], translate) if decided else UNSET
    text, actor = " ".join(sentences(lens, one.passage, translate)), member.name if member else None
    turn_of = _turn_begun(lens, one.passage, translate)
    return FeedItem(one.id, "entry", text, one.timeline, Raw(one.row), actor, finished, turn_of)


def _turn_begun(lens: AnyLens, passage: Passage, translate: Translator) -> Named | UnsetType:
    state = passage.after.state
    seat = lens.game.whose_turn(state) if passage.after.moment != passage.before.moment else None
    return Named(seat, translate(lens.game.full_name(state, "player", seat))) if seat else UNSET


def feed_items(
    request: ApiRequest, campaign: Campaign, after: int, limit: int = BATCH
) -> list[tuple[int, FeedItem]]:
    happened = feed(campaign, after, limit, with_members=request.user.is_at_least("owner"))
    return [(one.id, _item(campaign, one, request.translate)) for one in happened]


class FeedController(Controller):
    path = CAMPAIGN
    tags = ["feed"]

    @get("/feed", sync_to_thread=True)
    def get_feed(
        self,
        request: ApiRequest,
        campaign: NamedDependency[Campaign],
        after: After = 0,
        limit: Limit = 200,
    ) -> Response[Feed]:
        """Read a campaign's feed.

        Every entry of every timeline, and each new timeline, rename, archiving and member, in the
        order of their commits. To catch up later, pass the last `id` as `after`. An id that was
        lost when a backup was restored gets 404, with `field` naming it: start again from 0.
        """
        if campaign.store.is_gone(after):
            raise gone("after")
        items, link = request.page(feed_items(request, campaign, after, limit + 1), limit)
        return Response(Feed(items), headers=link)

    @get("/stream", **streaming(FeedItem))
    async def follow_campaign(
        self,
        request: ApiRequest,
        campaign: NamedDependency[Campaign],
        after: AfterIfGiven = None,
        token: Token = None,
    ) -> ServerSentEvent:
        """Follow a campaign.

        The feed as server-sent events. It starts after `Last-Event-ID`, else after `after`, else
        with the next write, and has no gap or repeat. A lost id gets 404, as in the feed.
        """
        newest = await sync_to_thread(campaign.store.newest)
        start, field = resumed(request, after, newest)
        if await sync_to_thread(campaign.store.is_gone, start):
            raise gone(field)
        return live(request, start, feed_items)
