"""A game looked back on: how it ended, and what that means for the campaign."""

from collections import Counter
from collections.abc import Iterator, Sequence

from domain.core.words import say
from domain.winter.events.campaign import GameEnded
from domain.winter.events.colony import MoraleChanged
from domain.winter.reckoning import objective_scope, objectives_left
from domain.winter.state import State
from domain.winter.steps import Cause
from projections.teaching import Happened, Sentences
from projections.winter.teaching.guidance import lacking, secret_lacking
from projections.winter.wording import Wording


def _end(game: Sequence[Happened]) -> Happened:
    return [one for one in game if isinstance(one.event, GameEnded)][-1]


def account(game: Sequence[Happened]) -> Iterator[Sentences]:
    state: State = _end(game).state
    if _end(game).event.reason == "recorded":
        return
    words, card = Wording(state), state.cards.objectives[state.objective]
    yield [say("account.tracks", round=state.round, morale=state.morale)]
    lost: Counter[Cause] = Counter()
    for one in game:
        if isinstance(one.event, MoraleChanged) and one.event.by < 0:
            lost[one.event.cause] -= one.event.by
    if lost:
        causes = [
            say("name.variant", name=words.cause(cause), variant=morale)
            for cause, morale in lost.most_common()
        ]
        yield [say("account.morale", causes=causes)]
    if state.graveyard:
        yield [say("account.dead", who=[words.name("survivor", id) for id in state.graveyard])]
    met = "main" in state.achieved
    lacks = lacking(state, card.goal, objective_scope(state)) if card.goal and not met else None
    yield [say("account.objective", name=card.name, met=met, lacks=lacks)]
    if met and state.secret:
        secret, met = state.cards.secrets[state.secret], "secret" in state.achieved
        lacks = secret_lacking(state) if secret.goal else None
        yield [say("account.objective", name=secret.name, met=met, lacks=lacks)]


def changes(game: Sequence[Happened]) -> Iterator[Sentences]:
    _, event, state, _ = _end(game)
    name = state.cards.objectives[event.objective].name
    yield [say("change.objective", name=name, result=event.result)]
    left = len(objectives_left(state))
    yield [say("now.campaign", left=left), say("change.afresh") if left else None]
