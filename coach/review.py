"""A game's review: worked out a turn at a time, then put together in the reader's language."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

import msgspec

from coach import weighing
from coach.appraisal import Appraiser
from coach.game import AnyCoach, ExactCount
from coach.reasons import reason
from coach.review_shapes import ExactFigure, ExactTurn, Review, ReviewMistake, ReviewPoint
from coach.search import safest_lines
from coach.trial import judge_for
from coach.wording import Speak, in_a_row, in_both, labels, points, speaker
from domain.core.frame import Passage
from domain.core.words import Message, Text, say
from projections.language import Language
from projections.registry import LENSES

C = TypeVar("C")

ORDINARY_LUCK = 0.1
"""A game whose total luck is smaller than this is called average."""


class _Mistake(msgspec.Struct, Generic[C], frozen=True):
    position: int
    branch_at: int
    cost: float
    better: tuple[C, ...]
    labels: list[Text]
    text: Text


class _Figure(msgspec.Struct, frozen=True):
    id: str
    text: Text
    expected: float | None
    came: float
    least: float | None


class TurnReview(msgspec.Struct, Generic[C], frozen=True):
    """One turn's share of a review, in both languages. `C` is the game's commands."""

    turn: int
    start: int
    points: list[ReviewPoint]
    mistakes: list[_Mistake[C]]
    figures: list[_Figure]


def turns_of(game: Sequence[Passage]) -> list[list[Passage]]:
    return [list(turn) for _, turn in groupby(game, lambda passage: passage.entry.moment.turn)]


def unjudged(coach: AnyCoach, game: Sequence[Passage]) -> Message | None:
    """Why a game gets no chances: one position that cannot be judged would break the curve."""
    in_play = (one.after.state for one in game if not coach.game.verdict(one.after.state))
    return next(filter(None, map(coach.unjudged, in_play)), None)


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 4)


def _figures(coach: AnyCoach, figures: Iterable[ExactCount]) -> list[_Figure]:
    return [
        _Figure(
            one.id,
            in_both(coach, one.words),
            expected=_rounded(one.expected),
            came=one.came,
            least=_rounded(one.least),
        )
        for one in figures
    ]


def _mistake(coach: AnyCoach, fault: weighing.Fault) -> _Mistake[Any]:
    state, entry, better = fault.passage.before.state, fault.passage.entry, fault.better
    instead = labels(coach, state, better.commands)
    text = say(
        "review.mistake",
        when=say("review.when", turn=entry.moment.turn),
        played=in_a_row(labels(coach, state, fault.played)),
        points=points(fault.cost),
        better=in_a_row(instead),
        why=reason(coach, state, (better.commands, fault.played), fault.cost, "playouts"),
    )
    return _Mistake(
        entry.position,
        branch_at=entry.base,
        cost=round(fault.cost, 4),
        better=better.commands,
        labels=[in_both(coach, label) for label in instead],
        text=in_both(coach, text),
    )


def _judged(coach: AnyCoach, turn: Sequence[Passage]) -> tuple[list[ReviewPoint], list[Any]]:
    appraiser = Appraiser(coach, judge_for(coach, turn[-1].after.state), turn[0].before.state)
    choices = weighing.choices(appraiser, turn)
    costs = {choice.passage.entry.position: choice.cost for choice in choices}
    found = []
    for passage in turn:
        entry, chance = passage.entry, weighing.chance_at(appraiser, passage.after.state)
        point = ReviewPoint(
            entry.position,
            entry.moment.turn,
            chance=round(chance, 4),
            choice=round(costs.get(entry.position, 0.0), 4),
            luck=round(weighing.luck_of(appraiser, passage, chance), 4),
        )
        found.append(point)
    return found, [_mistake(coach, fault) for fault in weighing.faults(appraiser, turn, choices)]


def review_turn(coach: AnyCoach, turn: Sequence[Passage], *, judged: bool) -> TurnReview[Any]:
    number = turn[0].entry.moment.turn
    if judged:
        found, mistakes = _judged(coach, turn)
    else:
        blank = {"chance": None, "choice": None, "luck": None}
        found, mistakes = [ReviewPoint(one.entry.position, number, **blank) for one in turn], []
    acting = next((one.before.state for one in turn if coach.ending(one.before.state)), None)
    safest = None if acting is None else safest_lines(coach, acting).lines[0].state
    figures = _figures(coach, coach.turn_figures(turn, safest)) if number else []
    return TurnReview(number, turn[0].entry.base, found, mistakes=mistakes, figures=figures)


def _exact(figures: list[_Figure], speak: Speak) -> list[ExactFigure]:
    return [
        ExactFigure(one.id, speak(one.text), expected=one.expected, came=one.came, least=one.least)
        for one in figures
    ]


def _told(mistake: _Mistake[Any], turn: int, speak: Speak) -> ReviewMistake:
    return ReviewMistake(
        mistake.position,
        turn,
        branch_at=mistake.branch_at,
        cost=mistake.cost,
        better=list(mistake.better),
        labels=[speak(label) for label in mistake.labels],
        text=speak(mistake.text),
    )


def _summary(result: str | None, luck: float, mistakes: list[ReviewMistake]) -> list[Message]:
    kind = "average" if abs(luck) < ORDINARY_LUCK else "good" if luck > 0 else "bad"
    first = say("review.luck", result=result, luck=kind, points=points(luck))
    if not mistakes:
        return [first, say("review.no-mistake")]
    worst = mistakes[0]
    when = say("review.when", turn=worst.turn)
    second = say("review.mistakes", count=len(mistakes), points=points(worst.cost), when=when)
    return [first, second]


def put_together(
    coach: AnyCoach, game: Sequence[Passage], turns: Sequence[TurnReview[Any]], language: Language
) -> Review:
    speak, why_not, played = (
        speaker(coach, language),
        unjudged(coach, game),
        game[-1].after.games[-1],
    )
    result = played.verdict.result if played.verdict else None
    found = [point for turn in turns for point in turn.points]
    told = (_told(mistake, turn.turn, speak) for turn in turns for mistake in turn.mistakes)
    mistakes = sorted(told, key=lambda mistake: -mistake.cost)
    figures = _figures(coach, coach.game_figures(game))
    luck = round(sum(point.luck or 0.0 for point in found), 4)
    if why_not:
        summary: list[Message | Text] = [say("review.exact-only", result=result)]
        if figures:
            summary.append(figures[0].text)
        elif any(turn.figures for turn in turns):
            summary.append(say("review.by-turn"))
    else:
        summary = [*_summary(result, luck, mistakes)]
    return Review(
        game=played.game,
        name=speak(LENSES[coach.game.id].game_name(played.game)),
        result=result,
        summary=" ".join(map(speak, summary)),
        reason=speak(why_not) if why_not else None,
        luck=None if why_not else luck,
        points=found,
        mistakes=mistakes,
        turns=[
            ExactTurn(turn.turn, turn.start, _exact(turn.figures, speak))
            for turn in turns
            if turn.figures
        ],
        figures=_exact(figures, speak),
    )


def review(coach: AnyCoach, game: Sequence[Passage], language: Language = "en") -> Review:
    """A whole review, worked out in this process."""
    judged = unjudged(coach, game) is None
    turns = [review_turn(coach, turn, judged=judged) for turn in turns_of(game)]
    return put_together(coach, game, turns, language)
