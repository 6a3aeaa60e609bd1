"""A hint: the best few lines from a position."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from coach.appraisal import Appraiser, seed_of
from coach.game import AnyCoach, Purchase
from coach.reasons import reason
from coach.search import LineOfPlay, best_lines, pursued, safest_lines
from coach.trial import judge_for
from coach.wording import Speak, in_a_row, labels, speaker
from domain.core.values import Command
from domain.core.words import say
from projections.language import Language

MOST_ITEMS = 4
LANES = 24


class Advice(msgspec.Struct, frozen=True):
    """A command, and the rest of the best `line` found that begins with it, up to the next draw."""

    command: Command
    label: str
    chance: float | None
    why: str
    line: list[Command]
    labels: list[str]
    points: Annotated[
        float | None, Meta(description="What a purchase is likely to add to the final score.")
    ] = None
    units: Annotated[int | None, Meta(description="What a purchase costs.")] = None


class Hint(msgspec.Struct, frozen=True):
    """A bot's chance of winning from here, and the best moves found, best first.

    Between games the chance is that of the next game. Where it is null, `reason` says why.
    """

    chance: Annotated[float, Meta(ge=0, le=1)] | None
    reason: str | None
    items: list[Advice]


def _may_choose(coach: AnyCoach, state: Any) -> bool:
    return bool(state.agenda) and coach.game.rules.pause(state, state.agenda[0]) is not None


def _unjudged(coach: AnyCoach, state: Any) -> list[LineOfPlay]:
    """A turn's safest lines that waste no action. For any other choice, the bot's own."""
    if coach.ending(state) is not None:
        lines = safest_lines(coach, state).lines
        fewest = min(coach.unused_actions(line.state) for line in lines)
        return [line for line in lines if coach.unused_actions(line.state) == fewest]
    bots_to_make = coach.game.verdict(state) or any(coach.candidates(state))
    return [safest_lines(coach, state).own] if bots_to_make and _may_choose(coach, state) else []


def _buying(coach: AnyCoach, state: Any, purchases: Sequence[Purchase], speak: Speak) -> Hint:
    """Purchases are weighed in points, over the rest of the campaign, and so have no chances."""
    items = []
    for command, units, points, why in purchases:
        label = speak(labels(coach, state, (command,))[0])
        items.append(Advice(command, label, None, speak(why), [command], [label], points, units))
    if why_not := coach.unjudged(state):
        return Hint(None, speak(why_not), items)
    appraiser = Appraiser(coach, judge_for(coach, state), state)
    return Hint(round(appraiser.average(state, seed_of(state), LANES), 3), None, items)


def _advice(
    coach: AnyCoach, state: Any, lines: Sequence[LineOfPlay], speak: Speak, *, judged: bool
) -> list[Advice]:
    """Each of the first few lines, with its reason beside the one that follows it."""
    items = []
    for line, other in zip(lines[:MOST_ITEMS], [*lines[1:], None], strict=False):
        if other:
            gain = max(line.worth - other.worth, 0) if judged else None
            why = say(
                "reason.beside",
                other=in_a_row(labels(coach, state, other.commands)),
                reason=reason(coach, state, (line.commands, other.commands), gain, "judge"),
            )
        else:
            why = say("reason.alone", only=len(lines) == 1)
        said = [speak(label) for label in labels(coach, state, line.commands)]
        chance = round(line.worth, 3) if judged else None
        items.append(Advice(line.commands[0], said[0], chance, speak(why), [*line.commands], said))
    return items


def hint(coach: AnyCoach, state: Any, language: Language) -> Hint:
    speak = speaker(coach, language)
    if not state.agenda:
        return Hint(None, speak(say("coach.campaign-over")), [])
    if purchases := coach.purchases(state):
        return _buying(coach, state, purchases, speak)
    if why_not := coach.unjudged(state) or coach.untried(state):
        items = _advice(coach, state, _unjudged(coach, state), speak, judged=False)
        return Hint(None, speak(why_not), items)
    appraiser = Appraiser(coach, judge_for(coach, state), state)
    if not _may_choose(coach, state):
        return Hint(round(appraiser.average(state, seed_of(state), LANES), 3), None, [])
    found = best_lines(appraiser, state)
    lines = found.lines
    if first := pursued(appraiser, state):
        lines = [first, *(line for line in lines if line.commands[0] != first.commands[0])]
    return Hint(round(found.own.worth, 3), None, _advice(coach, state, lines, speak, judged=True))
