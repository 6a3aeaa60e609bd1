"""What a branch is served from its parent, and which seals `main` has opened."""

from typing import TYPE_CHECKING

from domain.core.chance import Drawn, merged
from ledger.history import History
from ledger.record import MAIN, Line

if TYPE_CHECKING:
    from ledger.campaign import Campaign


def script(campaign: "Campaign", line: Line, game: str) -> Drawn:
    """The values that a timeline meets in one game before it has luck of its own.

    They include what it inherited, so that an undo past the branch point keeps the luck too.
    """
    if line.parent is None:
        return {}
    parent = campaign.record.lines[line.parent]

    def gather() -> Drawn:
        history = campaign.history(parent.name, line.head)
        inherited = _drawn(history, line.at, game)
        if line.luck == "fresh":
            return inherited
        recorded = merged(inherited, _drawn(history, line.head, game))
        return merged(recorded, script(campaign, parent, game))

    return campaign.memory.scripts.recall((campaign.id, line.name, game), gather)


def _drawn(history: History, position: int, game: str) -> Drawn:
    """What came in a game, in the effective history of a position."""
    frame = history.frame(position)
    labels = [played.game for played in frame.games]
    if game not in labels:
        return {}
    following = frame.games[labels.index(game) + 1 :]
    return (history.frame(following[0].before) if following else frame).drawn


def opened_on_main(campaign: "Campaign") -> frozenset[str]:
    """Every seal that `main` has ever opened, undone or not. Each entry is read once."""
    main = campaign.timeline(MAIN).history
    read, seals = campaign.memory.seals.get(campaign.id) or (0, frozenset())
    if read < main.position:
        entries = main.entries([range(read + 1, main.position + 1)])
        found = (campaign.game.seal(event) for entry in entries for event in entry.events)
        seals = seals.union(filter(None, found))
        campaign.memory.seals.put(campaign.id, (main.position, seals))
    return seals
