"""A table at which a bot can play without a ledger."""

from hashlib import sha256
from typing import Any

from domain.core.chance import Chance, Mode, dealer
from domain.core.commands import Create
from domain.core.decide import Decision, decide, offer
from domain.core.entry import VERSION, Entry, moment_of
from domain.core.frame import advance, origin
from domain.core.values import Command
from projections.language import Language
from projections.lens import AnyLens
from projections.moves import Moves, moves_view


class Sandbox:
    """One timeline in memory, for balance runs and for tests of the rules."""

    def __init__(self, lens: AnyLens, pack: Any, seed: str = "", mode: Mode = "dealt") -> None:
        self.lens, self.game, self.pack, self.mode = lens, lens.game, pack, mode
        self._deal = dealer(sha256(seed.encode()).digest(), "main") if mode == "dealt" else None
        self.frame = origin(self.game)
        self.entries: list[Entry[Command, Any]] = []
        self.play(Create(self.game.id, mode, pack.id, "", ""))

    def play(self, command: Command) -> Decision[Any]:
        frame = self.frame
        chance = Chance(deal=self._deal, game=frame.moment.game, drawn=frame.drawn)
        decision = decide(self.game, self.pack, frame.state, command, chance)
        entry = Entry(
            v=VERSION,
            position=frame.position + 1,
            time="",
            actor=None,
            note=None,
            command=decision.command,
            events=decision.events,
            outcomes=decision.outcomes,
            base=frame.position,
            moment=moment_of(frame.moment, self.game.moment(decision.state)),
            previous=None,
            hash="",
        )
        self.entries.append(entry)
        self.frame = advance(self.game, frame, entry, decision.state)
        return decision

    def moves(self, language: Language = "en") -> Moves:
        offered = offer(self.game, self.pack, self.frame.state, self.mode, Chance())
        return moves_view(self.lens, self.frame, offered, self.lens.translator(language))

    def look(self, view: str, language: Language = "en") -> Any:
        if view == "state":
            return self.frame.state
        return self.lens.view(view, self.frame, self.lens.translator(language))
