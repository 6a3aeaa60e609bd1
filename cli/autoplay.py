"""A bot at a timeline of the ledger."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bots.bot import QuickBot, choice_waits, next_command
from bots.roster import quick_bot
from domain.core.frame import AnyFrame
from domain.core.values import Command
from domain.core.words import say
from ledger.campaign import Campaign, Fork
from ledger.drafts import Writer
from ledger.ledger import Ledger, NewCampaign
from ledger.record import MAIN
from projections.lens import AnyLens

WHAT_IF = "what-if"


def play_until(
    campaign: Campaign, name: str, bot: QuickBot, done: Callable[[AnyFrame], bool]
) -> None:
    """Let the bot play until `done`, or until nothing can be played."""
    timeline, game = campaign.timeline(name), campaign.game

    def next_of(frame: AnyFrame) -> Command | None:
        if done(frame) or not (choice_waits(game, frame.state) or timeline.offer(frame).moves):
            return None
        return next_command(game, bot, frame.state)

    timeline.play_many(next_of, Writer())


def _finished(games: int) -> Callable[[AnyFrame], bool]:
    return lambda frame: sum(played.verdict is not None for played in frame.games) >= games


def demonstrate(
    ledger: Ledger, lens: AnyLens, games: int, seed: str, advance: Callable[[], None]
) -> Campaign:
    """Play some games and a few turns more on `main`, and the last finished game on a branch."""
    game, bot = lens.game.id, quick_bot(lens.game.id)
    name = f"A bot plays {lens.translator('en')(say('game.name'))}"
    campaign = ledger.create(NewCampaign(name, game, seed=seed))
    for count in range(1, games + 1):
        play_until(campaign, MAIN, bot, _finished(count))
        advance()
    finished = campaign.timeline(MAIN).head.games
    play_until(
        campaign, MAIN, bot, lambda frame: len(frame.games) > games and frame.moment.turn > 2
    )

    # The branch throws one turn away, and meets the same cards.
    replayed = [played for played in finished if played.turns][-1]
    fork = Fork(WHAT_IF, MAIN, at=replayed.turns[len(replayed.turns) // 3])
    campaign.branch(fork, Writer(note="What if this turn had been wasted?"))
    turn = campaign.timeline(WHAT_IF).head.moment

    def wasted(frame: AnyFrame) -> bool:
        return frame.moment != turn or frame.games[-1].verdict is not None

    play_until(campaign, WHAT_IF, partial(_idler, lens), wasted)
    play_until(campaign, WHAT_IF, bot, _finished(finished.index(replayed) + 1))
    advance()
    return campaign


def _idler(lens: AnyLens, state: Any) -> Command:
    """Ends the turn as soon as it may."""
    commands = [move.command for move in lens.game.rules.moves(state)]
    return next((one for one in commands if lens.group(one) == "end"), commands[0])
