"""A bot at a timeline of the ledger."""

from typing import Any, Literal, TypeAlias

from bots.bot import QuickBot, next_command
from bots.playout import MOST_COMMANDS
from bots.roster import only_the_table_knows, part_of, quick_bot
from coach.game import coach_of
from coach.strong_bot import StrongBot
from domain.core.frame import AnyFrame
from domain.core.game import AnyGame
from domain.core.values import Command
from domain.core.words import Refused, refuse
from ledger.drafts import Writer, Written
from ledger.receiver import StandIn
from ledger.timeline import Timeline

Until: TypeAlias = Literal["turn", "game"]
Strength: TypeAlias = Literal["quick", "strong"]


def _bot(game: str, strength: Strength) -> QuickBot:
    if strength == "quick":
        return quick_bot(game)
    coach = coach_of(game)
    return StrongBot(coach)


def _cannot_be_won(game: AnyGame, state: Any) -> bool:
    """Where the table judges the objectives, a bot that played on to the end could only lose."""
    coach, playing = part_of("coach", game.id, "COACH"), game.moment(state).turn > 0
    return bool(coach and playing and not game.verdict(state) and coach.unjudged(state))


def _has_played(start: AnyFrame, frame: AnyFrame, until: Until) -> bool:
    """Whether the bot has played the game or turn that was asked for. Setup is not a turn."""
    was_on = bool(start.games) and not start.games[-1].verdict
    if not was_on and len(frame.games) == len(start.games):
        return False
    turn = max(start.moment.turn, 1) if was_on else 1
    return bool(frame.games[-1].verdict) or (until == "turn" and frame.moment.turn > turn)


def _obstacle(timeline: Timeline, frame: AnyFrame, until: Until) -> str | None:
    """The rule by which a bot cannot play on, if there is one."""
    game, state = timeline.game, frame.state
    if timeline.line.chance == "reported":
        return "coach.reported"
    if not state.agenda:
        return "command.campaign-over"
    if only_the_table_knows(game.id, state):
        return "coach.only-the-table-knows"
    if until == "game" and _cannot_be_won(game, state):
        return "coach.table-judges"
    owed = game.rules.pause(state, state.agenda[0]) is None
    if owed and timeline.offer(frame).waiting_for == "spoilers":
        return "resume.spoilers"
    return None


def stand_in(timeline: Timeline, note: str) -> StandIn:
    """The quick bot, for the games that a carry cannot repeat."""
    game = timeline.game
    bot = quick_bot(game.id)

    def next_of(frame: AnyFrame) -> Command:
        if rule := _obstacle(timeline, frame, "game"):
            raise Refused(refuse(rule))
        return next_command(game, bot, frame.state)

    return StandIn(next_of, note)


def autoplay(timeline: Timeline, until: Until, strength: Strength, writer: Writer) -> Written:
    """Let a bot play, in one write.

    It stops early at anything that only the table knows, and on a branch at a seal that the players
    have never opened. If it could play nothing at all, it is refused with that reason.
    """
    timeline.seats(writer.seats).require_every_seat()
    game, start = timeline.game, timeline.head
    bot = _bot(game.id, strength)

    def next_of(frame: AnyFrame) -> Command | None:
        if rule := _obstacle(timeline, frame, until):
            if frame.position == start.position:
                raise Refused(refuse(rule))
            return None
        if _has_played(start, frame, until):
            return None
        if frame.position - start.position > MOST_COMMANDS:
            raise Refused(refuse("coach.endless-game"))
        return next_command(game, bot, frame.state)

    return timeline.play_many(next_of, writer._replace(seats=()))
