"""Stepping in by hand, for what the rules here do not know."""

from collections.abc import Iterable
from contextlib import suppress

from domain.core.play import Interrupted
from domain.core.refs import mentions, nested
from domain.core.spelling import spelled
from domain.core.values import Step
from domain.core.words import Refusal, is_id, refuse, unknown
from domain.pandemic import names
from domain.pandemic.commands import Apply
from domain.pandemic.content import Effect
from domain.pandemic.events.calendar import Applied
from domain.pandemic.ids import GIVEN
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.effects import bound, cannot_happen, enact, run
from domain.pandemic.shapes import misshapen
from domain.pandemic.state import State
from domain.pandemic.steps import Scene

MOST_EFFECTS = 500


def rehearsed(state: State, effects: Iterable[Effect], scene: Scene) -> list[Effect] | Refusal:
    """Try effects one after the other. Gives them with their ids, or why one cannot happen."""
    play, tried = Play.rehearsal(state), []
    for number, typed in enumerate(effects, 1):
        if number > MOST_EFFECTS:
            return refuse("apply.how-many", most=MOST_EFFECTS)
        # It may name something that an earlier effect has only just added.
        tried.append(effect := spelled(names, play.state, typed))
        with suppress(Interrupted):
            if refusal := _try(play, effect, scene):
                return _blaming(number, refusal)
    return _dangling(state, play.state, tried) or tried


def _blaming(effect: int, refusal: Refusal) -> Refusal:
    return Refusal(refusal.key, {**refusal.args, "effect": effect})


def _dangling(before: State, after: State, effects: list[Effect]) -> Refusal | None:
    """A name that nothing has, in effects that are saved for later and would never happen."""
    defined = {(one.kind, one.id) for one in mentions(tuple(effects)) if one.defines}
    for number, effect in enumerate(effects, 1):
        for mention in mentions(effect):
            kind, id = mention.kind, mention.id
            if mention.defines and not is_id(id):
                return refuse("effect.bad-id", id=id[:100], effect=number)
            known = (GIVEN.get(kind, ()), names.ids(before, kind), names.ids(after, kind))
            if (kind, id) not in defined and not any(id in ids for ids in known):
                return _blaming(number, unknown(id, names.things(after, kind)))


def _try(play: Play, effect: Effect, scene: Scene) -> Refusal | None:
    if refusal := next(filter(None, (misshapen(part) for _, part in nested(effect))), None):
        return refusal
    refusals = []
    for one in (targets := bound(play.state, effect, scene)):
        if refusal := cannot_happen(play.state, one):
            refusals.append(refusal)
        else:
            enact(one, play, scene)
    if len(refusals) == len(targets):
        return refusals[0] if refusals else refuse("effect.no-target")


@rules.checks(Step)
def check_apply(state: State, command: Apply) -> Refusal | None:
    if not command.reason.strip():
        return refuse("apply.needs-reason")
    if not command.effects:
        return refuse("apply.how-many", most=MOST_EFFECTS)
    tried = rehearsed(state, command.effects, Scene("apply"))
    return tried if isinstance(tried, Refusal) else None


@rules.performs
def apply(play: Play, command: Apply) -> None:
    effects = rehearsed(play.state, command.effects, Scene("apply"))
    assert isinstance(effects, list)
    play.emit(Applied(command.reason))
    run(play, tuple(effects), Scene("apply"))
