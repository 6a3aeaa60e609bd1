"""Copying another timeline's later games onto this one, after its past has been changed.

Each game is first repeated move for move. If it no longer fits, it is recorded by its result.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from domain.core.carrying import Result
from domain.core.commands import Carry, Report, Resume
from domain.core.frame import AnyFrame, Passage
from domain.core.values import Command
from domain.core.words import Refused, refuse
from ledger.drafts import Draft, Writer, Written
from ledger.limits import MOST_BOT_GAMES, MOST_CARRIED
from ledger.played_games import PlayedGame, game_keys, next_move, played_games, shared_updates
from ledger.receipts import CarriedGame, Carrying, How, LeftOut
from ledger.receiver import SEALED, DraftReceiver, StandIn, Unfinished
from ledger.record import MAIN
from ledger.replay import Replay
from ledger.timeline import Timeline

OnMisfit: TypeAlias = Literal["keep_result", "bot", "stop"]


class CarryOptions(NamedTuple):
    misfit: OnMisfit = "keep_result"
    reason: str = "carry"
    """Given for each change that is entered by hand."""
    bot: StandIn | None = None
    results: Mapping[str, Result] = {}
    """Games to record with this result, by their labels on the other timeline."""


def carry(timeline: Timeline, source: Timeline, options: CarryOptions, writer: Writer) -> Written:
    def plan(draft: Draft) -> None:
        timeline.seats(writer.seats).require_every_seat()
        head, name = timeline.head, source.line.name
        # The source's cards must have come as this timeline's do, or as `main`'s. Otherwise cards
        # that somebody chose on a branch could pass for dealt ones.
        allowed = {timeline.line.chance, timeline.campaign.line(MAIN).chance}
        if not {line.chance for line in source.history.lineage} <= allowed:
            raise Refused(refuse("carry.other-chance", name=name))
        draft.jump(Carry(name, head.position, source.head.position, seen=False), head, writer.note)
        draft.carry = Carrier(timeline, draft, source, options).carry_on()
        if len(draft.passages) == 1 and not (draft.carry.games or draft.unfinished):
            raise Refused(refuse("carry.nothing-follows", name=name))

    return timeline.write(writer, plan)


class _Stop(Exception):
    """The carry goes no further."""


class Carrier:
    """Adds another timeline's games to a draft."""

    def __init__(
        self, timeline: Timeline, draft: Draft, source: Timeline, options: CarryOptions
    ) -> None:
        if (calendar := timeline.game.calendar) is None:
            raise Refused(refuse("carry.not-for-this-game"))
        if source.head.depth > MOST_CARRIED:
            raise Refused(refuse("carry.too-long", most=MOST_CARRIED))
        self._timeline, self._draft, self._source = timeline, draft, source
        self._calendar, self._options = calendar, options
        self._bot = options.bot if options.misfit == "bot" else None
        self._games = played_games(calendar, source.history, source.head)
        theirs = [passage for game in self._games for passage in game.passages]
        self._here = DraftReceiver(timeline, draft, calendar, theirs, options.reason)
        self._carried: list[CarriedGame] = []
        self._shared_updates: set[int] = set()
        """The other timeline's purchases and choices that this one has made too, by position."""
        self.stopped_at: int | None = None
        """The other timeline's first entry that the carry has not dealt with."""

    def carry_on(self) -> Carrying:
        """Carry every game that this timeline has not played, and the rest of the one it is in."""
        ours = game_keys(self._calendar, self._draft.reached())
        shared = max(index for index, game in enumerate(self._games) if game.key in ours)
        # Where games can be played in any order, some from before the shared one may be owed too.
        earlier = [one for one in self._games[:shared] if one.key not in ours and self._needs(one)]
        game, later = self._games[shared], [*earlier, *self._games[shared + 1 :]]
        finished = {one.label for one in later if one.result}
        for label in sorted(self._options.results.keys() - finished):
            raise Refused(refuse("carry.no-such-game", game=label[:100]))
        if game.key != ours[-1]:
            return self._run(None, 0, later)
        our_moves = self._here.moves_of_this_game()
        self._shared_updates = shared_updates(game, our_moves)
        return self._run(game, next_move(game, our_moves), later)

    def carry_from(self, position: int) -> Carrying:
        """Carry the entries from a position on, as after an amendment."""
        begun = [one for one in self._games if one.start < position]
        game, later = begun[-1], self._games[len(begun) :]
        if game.key != game_keys(self._calendar, self._draft.reached())[-1]:
            return self._run(None, 0, later)
        return self._run(game, sum(one.entry.position < position for one in game.passages), later)

    def _run(self, current: PlayedGame | None, done: int, later: Sequence[PlayedGame]) -> Carrying:
        """Finish the current game, of which `done` entries are behind us, and then the later."""
        with suppress(_Stop, Unfinished):
            if current:
                with self._stop_on_refusal(current):
                    self._finish_current_game(current, done)
            for game in later:
                self.stopped_at = game.start
                self._play_missing_games(game.passages[0].before)
                with self._stop_on_refusal(game):
                    self._carry(game)
            self.stopped_at = None
            if self._here.is_between_games():
                self._play_missing_games(self._source.head)
        return Carrying(tuple(self._carried), tuple(self._here.left_out), self._draft.unfinished)

    def _needs(self, game: PlayedGame) -> bool:
        return self._calendar.is_needed(self._here.state, game.passages[0].after.state)

    def _finish_current_game(self, game: PlayedGame, done: int) -> None:
        rest = [
            one for one in game.passages[done:] if one.entry.position not in self._shared_updates
        ]
        self.stopped_at = rest[0].entry.position if rest else None
        if game.key and not self._here.result:
            self._replay_or_fall_back(game, done, self._here.moves_of_this_game())
        else:
            self._leave_out(game.passages[done : game.end])
        self._repeat_updates(game, max(done, game.end))

    def _play_missing_games(self, theirs: AnyFrame) -> None:
        """Before their next game, the calendar may ask for some that they never played."""
        if not self._here.is_between_games():
            if not self._bot:
                raise Refused(refuse("carry.game-unfinished"))
            self._let_the_bot_play(None)
        for games in range(MOST_BOT_GAMES + 1):
            if (start := self._calendar.missing(self._here.state, theirs.state)) is None:
                return
            self._let_the_bot_play(start, may=games < MOST_BOT_GAMES)

    def _let_the_bot_play(self, start: Command | None, *, may: bool = True) -> None:
        """A whole game and its updates. Without a bot that can, the game is missing."""
        here, frame = self._here, self._draft.reached()
        label = (self._timeline.label_after(frame, start) if start else frame.moment.game) or ""
        how: How = "missing"
        try:
            if self._bot and may:
                with here.attempt():
                    if start:
                        here.expect_a_game(begun=False)
                        here.add(start, note=self._bot.note)
                    here.let_play(self._bot, until=here.is_between_games)
                return self._note(label, "bot")
        except Refused as refused:
            how = "sealed" if refused.refusal.key == SEALED else how
        self._carried.append(CarriedGame(label, how))
        raise _Stop

    def _carry(self, game: PlayedGame) -> None:
        if not self._needs(game):
            with self._here.attempt():
                self._calendar.drop(self._here, game.passages)
            self._carried.append(CarriedGame(game.label, "dropped"))
            return
        if result := self._options.results.get(game.label):
            self._record_by_result(game, game.passages, result, None)
        else:
            self._replay_or_fall_back(game, 0, [])
        self._repeat_updates(game, game.end)

    def _replay_or_fall_back(
        self, game: PlayedGame, done: int, our_moves: Sequence[Passage]
    ) -> None:
        """Repeat the game's moves for as long as they fit, and then do as `misfit` says."""
        here, misfit = self._here, None
        stops = self._options.misfit == "stop" or not game.result
        try:
            with here.attempt():
                misfit = self._replay(game, done, has_begun=bool(our_moves))
                if misfit and not stops:
                    if not (self._bot and here.has_begun()):
                        raise Refused(refuse(misfit.rule))
                    here.let_play(self._bot, until=lambda: bool(here.result))
        except Refused as refused:
            if refused.refusal.key == SEALED or not game.result:
                raise
            return self._record_by_result(
                game, [*our_moves, *game.passages[done:]], game.result, misfit
            )
        if misfit and stops:
            self.stopped_at = misfit.entry
            here.left_out.append(misfit)
            self._note(game.label, "stopped", misfit)
            raise _Stop
        self._note(game.label, "bot" if misfit else "replayed", misfit)

    def _replay(self, game: PlayedGame, done: int, *, has_begun: bool) -> LeftOut | None:
        """Repeat a game's moves, and say where they stopped fitting, if they did."""
        here, moves = self._here, game.passages[done : game.end]
        here.expect_a_game(begun=has_begun)
        entries = [one.entry for one in moves]
        replay = Replay(self._timeline, self._draft, entries, deals=False, same_game=False)
        answers = {one.entry.position for one in moves if self._may_meet_a_draw(one)}

        def must_stop() -> bool:
            """Some moves are accepted while a draw is owed, and would pass over it for good."""
            passes_over_a_draw = replay.stopped_at not in answers and here.owes_a_draw(here.state)
            return bool(here.result) or passes_over_a_draw

        replay.repeat_from(0, "stop", until=must_stop)
        here.require_finished()
        stopped_at = replay.stopped_at
        if here.result and has_begun:
            # The changed game may have another result, since that is the point of a what-if.
            self._leave_out(
                [one for one in moves if stopped_at and one.entry.position >= stopped_at]
            )
            return None
        if not here.result:
            here.require_no_seal()
        if stopped_at and not here.result:
            rule = (
                "carry.unrecorded-card" if here.owes_a_draw(here.state) else replay.skipped[-1].rule
            )
            return LeftOut(stopped_at, rule)
        if stopped_at or here.result != game.result:
            last = game.passages[game.end - 1].entry.position
            return LeftOut(stopped_at or last, "carry.other-result")
        return None

    def _may_meet_a_draw(self, passage: Passage) -> bool:
        is_answer = isinstance(passage.entry.command, Report | Resume)
        return is_answer or self._here.owes_a_draw(passage.before.state)

    def _record_by_result(
        self, game: PlayedGame, moves: Sequence[Passage], result: Result, misfit: LeftOut | None
    ) -> None:
        here, source = self._here, self._source
        with here.attempt():
            if not here.is_between_games():
                base = here.frame_before_this_game()
                seen = base.revealed != self._draft.reached().revealed
                back = Carry(source.line.name, base.position, source.head.position, seen)
                self._draft.jump(back, base)
            here.expect_a_game(begun=False)
            self._calendar.keep(here, moves, result, source.head.state)
            if not here.result:
                raise Refused(refuse(here.left_out[-1].rule))
        self._note(game.label, "kept", misfit)

    def _repeat_updates(self, game: PlayedGame, done: int) -> None:
        """Repeat the purchases that can be afforded, and whatever else came between the games."""
        here, question = self._here, self._calendar.question
        if game.key and not here.result:
            return
        were_finished = bool(game.key) and here.is_between_games()
        if done:
            here.go_on(game.passages[done - 1].entry)
        for passage in game.passages[done:]:
            entry, self.stopped_at = passage.entry, passage.entry.position
            if entry.position in self._shared_updates:
                continue
            is_asked = question(here.state) == question(passage.before.state)
            if is_asked or self._timeline.game.is_by_hand(entry.command):
                here.play(entry.command, entry)
            elif were_finished:
                here.leave_out(entry, "carry.updates-finished")

    def _leave_out(self, moves: Sequence[Passage]) -> None:
        for passage in moves:
            self._here.leave_out(passage.entry, "carry.game-over")

    def _note(self, label: str, how: How, misfit: LeftOut | None = None) -> None:
        our_label = self._draft.reached().moment.game
        self._carried.append(CarriedGame(label, how, self._here.result, our_label, misfit))

    @contextmanager
    def _stop_on_refusal(self, game: PlayedGame) -> Iterator[None]:
        """A seal ends the carry, and so does a game that cannot even be recorded."""
        noted = len(self._carried)
        try:
            yield
        except Refused as refused:
            rule = refused.refusal.key
            if rule != SEALED:
                self._here.left_out.append(LeftOut(self.stopped_at or game.start, rule))
            told = self._carried.pop() if self._carried[noted:] else CarriedGame(game.label, "kept")
            self._carried.append(replace(told, how="sealed" if rule == SEALED else "stopped"))
            raise _Stop from None
