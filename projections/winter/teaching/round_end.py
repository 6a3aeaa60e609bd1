"""What is sure to follow if the turn ends now."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from domain.core.chance import Chance
from domain.core.decide import decide, offer
from domain.core.values import Command
from domain.core.words import Message, Refused, say
from domain.winter.commands import EndTurn
from domain.winter.figures import FATAL_TOKENS
from domain.winter.game import WINTER
from domain.winter.state import State

MOST_ENDINGS = 200
"""With more ways than this for the colony phase to go, no loss is called sure."""
NO_PACK: Any = None
"""Only the first entry of a campaign reads its pack."""


def _endings(state: State, command: Command) -> Iterator[State]:
    """Each way in which the round can end, over every coin and every choice."""
    after = decide(WINTER, NO_PACK, state, command, Chance()).state
    if not after.playing or after.round != state.round:
        yield after
        return
    for move in offer(WINTER, NO_PACK, after, "reported", Chance()).moves:
        yield from _endings(after, move.command)


def certainties(state: State) -> Iterator[Message]:
    lost_by: list[str] = []
    try:
        for end in islice(_endings(state, EndTurn()), MOST_ENDINGS):
            verdict = WINTER.verdict(end)
            if verdict is None:
                yield from _frozen(state, end)
            if verdict is None or verdict.result == "won":
                return
            lost_by.append(verdict.reason)
    except Refused:  # A pack may ask for more work than one command is allowed.
        return
    if 0 < len(lost_by) < MOST_ENDINGS:
        yield say("warning.loses", why=say(f"ending.{max(lost_by, key=lost_by.count)}"))


def _frozen(now: State, then: State) -> Iterator[Message]:
    """Frostbite gives a wound as the next turn begins, before anything can be done about it."""

    def is_doomed(state: State, id: str) -> bool:
        tokens = state.group[id].tokens if id in state.group else ()
        return "frostbite" in tokens and len(tokens) + 1 >= FATAL_TOKENS

    for id in sorted(now.group):
        if is_doomed(now, id) and is_doomed(then, id):
            yield say("warning.frostbite", who=now.cards.survivors[id].name)
