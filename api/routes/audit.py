"""The log as it is stored, the same as a story, and whether it is intact."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import msgspec
from litestar import Controller, Response, get
from litestar.di import NamedDependency, Provide
from msgspec import Raw

from api.dependencies import Viewing
from api.limits import MOST_SCANNED
from api.problems import malformed
from api.request import ApiRequest
from api.shapes import (
    CAMPAIGN,
    TIMELINE,
    After,
    Limit,
    StoredEntry,
    filter_in_query,
    in_path,
    in_query,
    position_in,
)
from domain.core.commands import JUMPS
from domain.core.frame import Passage
from ledger.campaign import Campaign
from ledger.search import Search
from ledger.timeline import Timeline
from ledger.verify import Flaw, verify_campaign
from projections.audit import Filter
from projections.chronicle import Chronicle, told

OnlyEffective = Annotated[bool, in_query("Leave out what has been undone or amended away.", True)]
Number = Annotated[str, in_path("The entry's position, from 1.", 1, type="integer", minimum=1)]


class Entries(msgspec.Struct, frozen=True):
    """Entries, oldest first, byte for byte as they are stored."""

    items: list[StoredEntry]


class VerifiedHead(msgspec.Struct, frozen=True):
    """A timeline's last entry. Keep its hash elsewhere to prove later that none was cut off."""

    timeline: str
    position: int
    hash: str


class Verification(msgspec.Struct, frozen=True, omit_defaults=True):
    """Whether every timeline holds. If not: the first bad position, and why."""

    ok: bool
    heads: list[VerifiedHead] | None = None
    timeline: str | None = None
    position: int | None = None
    detail: str | None = None


Texts = list[str] | None


async def _wanted(
    game: Annotated[Texts, filter_in_query("Only this game, by its label.", "june-late")] = None,
    turn: Annotated[
        list[int] | None, filter_in_query("Only this turn. Setup is turn 0.", 3)
    ] = None,
    actor: Annotated[
        Texts, filter_in_query("Only this member's id, or `server` for the server's token.", "m1")
    ] = None,
    type: Annotated[
        Texts,
        filter_in_query(
            "Only with an event or command of this type. Its prefix may be left off.", "undo"
        ),
    ] = None,
    subject: Annotated[
        Texts,
        filter_in_query("Only about this city, card, survivor or the like, by its id.", "lagos"),
    ] = None,
    seen: Annotated[
        list[bool] | None,
        filter_in_query(
            "Only undos, redos and amendments that did, or did not, pass a draw.", True
        ),
    ] = None,
) -> Filter:
    return Filter(
        game=game or (),
        turn=turn or (),
        actor=actor or (),
        type=type or (),
        subject=subject or (),
        seen=seen or (),
    )


@dataclass
class Audit:
    """Searches a timeline for one page of the entries that a filter admits."""

    viewing: NamedDependency[Viewing]
    wanted: NamedDependency[Filter]
    after: After = 0
    limit: Limit = 200

    def search(self, effective: bool) -> Search:
        viewing, history = self.viewing, self.viewing.timeline.history
        if cause := self.wanted.mistyped(history.game):
            raise malformed("type", cause)
        # No effective entry of a game comes before that game's start.
        games = viewing.frame.games if effective and self.wanted.game else ()
        start = min((one.start for one in games if one.game in self.wanted.game), default=1)
        first = max(self.after + 1, start)
        last = viewing.frame.position if viewing.at else history.position
        return Search(history, first, last, effective=effective, most=MOST_SCANNED)

    def passages(self, search: Search) -> Iterator[tuple[int, Passage]]:
        about = self.wanted.about(self.viewing.lens, search.passages(self.wanted.admits))
        return ((passage.entry.position, passage) for passage in about)

    def entries(self, effective: bool) -> Response[Entries]:
        search, history = self.search(effective), self.viewing.timeline.history
        about = ((position, history.row(position)) for position, _ in self.passages(search))
        found = about if self.wanted.subject else search.rows(self.wanted.admits)
        page, link = self.viewing.request.page(found, self.limit, search.stops_at)
        return Response(Entries(list(map(Raw, page))), headers=link)

    def chronicle(self, effective: bool) -> Response[Chronicle]:
        search, viewing, untold = self.search(effective), self.viewing, JUMPS if effective else ()
        found = (one for one in self.passages(search) if type(one[1].entry.command) not in untold)
        page, link = viewing.request.page(found, self.limit, search.stops_at)
        tell = partial(told, viewing.lens, translate=viewing.translate)
        items = [tell(one, effective=search.is_effective(one.entry)) for one in page]
        return Response(Chronicle(viewing.lens.game.id, items), headers=link)


class AuditController(Controller):
    tags = ["audit"]
    dependencies = {"wanted": Provide(_wanted), "audit": Provide(Audit, sync_to_thread=False)}

    @get(f"{TIMELINE}/entries", sync_to_thread=True)
    def list_entries(
        self, audit: NamedDependency[Audit], effective: OnlyEffective = False
    ) -> Response[Entries]:
        """List the entries.

        The audit log, inherited entries included. `subject=…` gives all that ever happened to a
        city, card or survivor; `type=undo&seen=true` every undo that took back a seen card.
        """
        return audit.entries(effective)

    @get(TIMELINE + "/entries/{position:str}", sync_to_thread=True)
    def get_entry(self, timeline: NamedDependency[Timeline], position: Number) -> StoredEntry:
        """Get one entry.

        It is served byte for byte as it is stored, so its hash can be checked.
        """
        return Raw(timeline.history.row(position_in(position, "position")))

    @get(f"{TIMELINE}/chronicle", sync_to_thread=True)
    def get_chronicle(
        self, audit: NamedDependency[Audit], effective: OnlyEffective = True
    ) -> Response[Chronicle]:
        """Read the chronicle.

        The entries as a player would tell them, in the language of `Accept-Language`.
        """
        return audit.chronicle(effective)

    @get(f"{CAMPAIGN}/verification", sync_to_thread=True)
    def verify(self, request: ApiRequest, campaign: NamedDependency[Campaign]) -> Verification:
        """Verify a campaign.

        Checks each timeline's hash chain, folds its events, and checks that every piece and card is
        in one place. The rules are not run again, so a campaign stays valid after a rule is
        corrected.
        """
        try:
            heads = verify_campaign(campaign)
        except Flaw as flaw:
            detail = request.translate(flaw.cause)
            return Verification(
                False, timeline=flaw.timeline, position=flaw.position, detail=detail
            )
        return Verification(True, [VerifiedHead(name, *head) for name, head in heads.items()])
