"""What a timeline is served before it deals anew, and what it has ever shown."""

from domain.core.chance import Drawn, merged
from domain.core.entry import Write
from domain.core.frame import AnyFrame
from ledger.history import History
from ledger.memory import Revealed
from ledger.record import TimelineRecord
from ledger.stored import StoredCampaign


def script(campaign: StoredCampaign, line: TimelineRecord, frame: AnyFrame, game: str) -> Drawn:
    """The values that a position meets in one game before new ones are dealt."""
    amended = _amended(campaign, line, frame.amended, game)
    inherited = _inherited(campaign, line, game)
    return merged(amended, inherited) if amended else inherited


def _amended(
    campaign: StoredCampaign, line: TimelineRecord, write: Write | None, game: str
) -> Drawn:
    """What came in a timeline's amendments, then what they took back.

    So an undo into an amendment keeps the luck, and removing a draw is no way to get another.
    """

    def gather(write: Write | None) -> Drawn:
        known: Drawn = {}
        while write and write.first > line.at:
            if (earlier := campaign.memory.scripts.get((*key, write))) is not None:
                return merged(known, earlier)
            history = campaign.history(line.name, write.last)
            replaced = drawn_in(history, write.first - 1, game)
            known = merged(merged(known, drawn_in(history, write.last, game)), replaced)
            write = history.frame(write.first - 1).amended if known else None
        return known

    key = (campaign.id, line.name, game)
    return campaign.memory.scripts.recall((*key, write), lambda: gather(write)) if write else {}


def _inherited(campaign: StoredCampaign, line: TimelineRecord, game: str) -> Drawn:
    """The values that a branch is served from its parent.

    They include what it inherited, so that an undo past the branch point keeps the luck too.
    """
    if line.parent is None:
        return {}
    parent = campaign.record.lines[line.parent]

    def gather() -> Drawn:
        history = campaign.history(parent.name, line.head)
        inherited = drawn_in(history, line.at, game)
        if line.luck == "fresh":
            return inherited
        recorded = merged(inherited, drawn_in(history, line.head, game))
        return merged(recorded, _inherited(campaign, parent, game))

    return campaign.memory.scripts.recall((campaign.id, line.name, game), gather)


def drawn_in(history: History, position: int, game: str) -> Drawn:
    """What came in a game, in the effective history of a position."""
    frame = history.frame(position)
    labels = [played.game for played in frame.games]
    if game not in labels:
        return {}
    following = frame.games[labels.index(game) + 1 :]
    return (history.frame(following[0].before) if following else frame).drawn


def revealed_on(campaign: StoredCampaign, name: str) -> Revealed:
    """Each entry is read once."""
    history = campaign.history(name, campaign.tip(name)[0])
    known = campaign.memory.revealed.get((campaign.id, name)) or Revealed(0, frozenset(), {})
    if known.position >= history.position:
        return known
    seals, latest = set(known.seals), dict(known.latest)
    for entry in history.entries([range(known.position + 1, history.position + 1)]):
        seals.update(filter(None, map(campaign.game.seal, entry.events)))
        latest.update({outcome.source: outcome.value for outcome in entry.outcomes})
    revealed = Revealed(history.position, frozenset(seals), latest)
    return campaign.memory.revealed.put((campaign.id, name), revealed)
