"""Running the effects of packs, event cards and `apply`.

Each effect has a `flaw`, which says why it cannot happen now, and an `enact`. A flaw refuses an
`apply`, makes a pack's effect be passed over, and stops a card being played for nothing.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, get_args

from msgspec.structs import replace

from domain.core.applying import check_names
from domain.core.filing import ByKind
from domain.core.refs import own_mentions
from domain.core.words import Refusal, refuse
from domain.pandemic import names
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.content import Effect, Occasion, Trigger
from domain.pandemic.effects import AddCards, CardChoice, MoveCards, PlainEffect
from domain.pandemic.events.world import TriggerFired, TriggerRetired
from domain.pandemic.ids import PLACE_WORDS, PLAYER_WORDS
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.conditions import holds
from domain.pandemic.state import State
from domain.pandemic.steps import Fire, Resolve, Scene

_DEALING = (AddCards, MoveCards)
BINDABLE = {
    kind: [name for name in ("place", "city", "player", "character", "card") if hasattr(kind, name)]
    for kind in get_args(PlainEffect)
}
"""The fields in which each kind of effect may have a word instead of an id."""


@ByKind
def flaw(effect: Any, state: State) -> Refusal | None:
    return None


@ByKind
def enact(effect: Any, play: Play, scene: Scene) -> None:
    raise NotImplementedError(type(effect))


def cannot_happen(state: State, effect: Effect) -> Refusal | None:
    """Why an effect, well shaped and with its words bound to ids, cannot happen now."""
    for mention in own_mentions(effect):
        if mention.defines and mention.id in PLACE_WORDS + PLAYER_WORDS:
            return refuse("effect.bad-id", id=mention.id)
        if refusal := check_names(names, state, [mention]):
            no_game = mention.kind == "player" and not state.in_play
            return refuse("effect.no-game") if no_game else refusal
    return flaw(effect, state)


def bound(state: State, effect: Effect, scene: Scene) -> list[Effect]:
    """The effect once for each thing that its words, such as `here` or `everyone`, stand for."""
    if isinstance(effect, _DEALING) and effect.to != "hand":
        effect = replace(effect, player=None)
    if isinstance(effect, CardChoice) and _means_the_cards_picked(state, effect, scene):
        effect = replace(effect, card="target", city=None)
    effects: list[Any] = [effect]
    for field in BINDABLE.get(type(effect), ()):
        word = getattr(effect, field)
        if word and (ids := _stands_for(state, field, word, scene)) is not None:
            effects = [replace(one, **{field: id}) for one in effects for id in ids]
    return effects


def _means_the_cards_picked(state: State, choice: CardChoice, scene: Scene) -> bool:
    """Where discards were picked, a choice that names no others is of those cards."""
    if not scene.cards or choice.card:
        return False
    alike = all(state.cards[id].kind == choice.kind for id in scene.cards)
    discarded = choice.zone in (None, "infection_discard", "player_discard")
    return choice.city == "target" or (choice.city is None and alike and discarded)


def _stands_for(state: State, field: str, word: str, scene: Scene) -> list[str] | None:
    if field == "card":
        return list(scene.cards) if word == "target" else None
    if field in ("player", "character"):
        active = scene.player or (state.active if state.in_play else None)
        seats: dict[str, Sequence[str | None]] = {
            "active": [active],
            "target": [scene.pawn],
            "everyone": list(state.players),
        }
        if word not in seats:
            return None
        players = [seat for seat in seats[word] if seat]
        if field == "player":
            return players
        return [id for seat in players if (id := state.players[seat].character)]
    match word:
        case "here":
            here = scene.here or (state.me.at if state.in_play else None)
            return [here] if here else []
        case "target":
            return list(scene.places)
        case "every-haven":
            return [id for id in state.chart.grid if not state.is_city(id)]
        case "every-city":
            return state.cities
        case "every-centre":
            return sorted(state.centres)
        case "every-plagued":
            return sorted(state.plague)
    return None


def pointless(state: State, effects: tuple[Effect, ...], scene: Scene) -> Refusal | None:
    """Why none of the effects could happen. Having none at all is fine: the table knows them."""
    first = None
    for effect in effects:
        for one in bound(state, effect, scene):
            if (refusal := cannot_happen(state, one)) is None:
                return None
            first = first or refusal
    return first or (refuse("effect.no-target") if effects else None)


def run(play: Play, effects: tuple[Effect, ...], scene: Scene) -> None:
    if effects:
        play.then(Resolve(effects, scene))


@rules.performs
def resolve(play: Play, step: Resolve) -> None:
    # The rest is owed first, so that it survives a game that ends in the middle of this effect.
    if rest := step.effects[1:]:
        play.agenda.insert(0, Resolve(rest, step.scene))
    for effect in bound(play.state, step.effects[0], step.scene):
        if cannot_happen(play.state, effect) is None:
            enact(effect, play, step.scene)


def waiting_triggers(state: State, on: Occasion) -> list[Trigger]:
    wanted = (on, state.month == PROLOGUE)
    armed = [one for one in state.triggers.values() if (one.on, one.prologue) == wanted]
    return sorted(armed, key=attrgetter("number", "id"))


def fire(play: Play, on: Occasion, player: str | None = None) -> None:
    """Owe the triggers of an occasion, if it has any."""
    if waiting_triggers(play.state, on):
        play.then(Fire(on, player))


@rules.performs
def fire_next(play: Play, step: Fire) -> None:
    state = play.state
    here = state.players[step.player].at if step.player else None
    for trigger in waiting_triggers(state, step.on):
        elsewhere = trigger.place not in (None, here)
        if trigger.id not in step.fired and not elsewhere and holds(state, trigger.when, here):
            set_off(play, trigger, step.player)
            play.then(replace(step, fired=(*step.fired, trigger.id)))
            return


def set_off(play: Play, trigger: Trigger, player: str | None = None) -> None:
    cause = f"trigger:{trigger.id}"
    play.emit(TriggerFired(trigger.id))
    if trigger.once:
        play.emit(TriggerRetired(trigger.id, cause))
    here = play.state.players[player].at if player else None
    run(play, trigger.effects, Scene(cause, player, here))


def shifted(now: int, by: int, to: int | None) -> int:
    return now + by if to is None else to
