"""Survivors: their wounds, their deaths, and those who come to take their place."""

from itertools import takewhile

from domain.core.values import Step
from domain.winter.corrections import HAND, REMOVED, Spot
from domain.winter.effects import AddZombies, Dismiss, Heal, Hurt, Kill, Lead, Recruit
from domain.winter.events.items import ItemMoved
from domain.winter.events.people import (
    LeaderNamed,
    SurvivorDied,
    SurvivorJoined,
    SurvivorLeft,
    SurvivorsShuffled,
    TokenRemoved,
    TokenTaken,
)
from domain.winter.figures import FATAL_TOKENS
from domain.winter.ids import COLONY, Token
from domain.winter.reckoning import amount
from domain.winter.rules.book import (
    EFFECTS,
    RULES,
    Table,
    afterwards,
    change_morale,
    do,
    draw_card,
    end_game,
    happen,
)
from domain.winter.state import State
from domain.winter.steps import Cause, Do, Regroup, Scope

DEATH, REPLACEMENT = Cause("death"), Cause("replacement")


@EFFECTS.resolves
def hurt(play: Table, effect: Hurt, scope: Scope) -> None:
    for _ in range(amount(play.state, effect.count, scope)):
        if effect.survivor in play.state.group:
            take_token(play, effect.survivor, effect.token, scope.cause)


def take_token(play: Table, survivor: str, token: Token, cause: Cause) -> None:
    fatal = len(play.state.group[survivor].tokens) + 1 >= FATAL_TOKENS
    happen(play, TokenTaken(survivor, token, fatal, cause))
    if fatal:
        die(play, survivor, cause, token)


def _curable(state: State, effect: Heal) -> list[Token]:
    """Frostbite goes before wounds, as it is a wound and more."""
    kinds = (effect.token,) if effect.token else ("frostbite", "wound")
    return sorted(token for token in state.group[effect.survivor or ""].tokens if token in kinds)


@EFFECTS.works
def can_heal(state: State, effect: Heal, scope: Scope) -> bool:
    return bool(_curable(state, effect))


@EFFECTS.resolves
def heal(play: Table, effect: Heal, scope: Scope) -> None:
    assert effect.survivor
    tokens = _curable(play.state, effect)[: amount(play.state, effect.count, scope)]
    play.emit(*(TokenRemoved(effect.survivor, token, scope.cause) for token in tokens))


@EFFECTS.resolves
def kill(play: Table, effect: Kill, scope: Scope) -> None:
    die(play, effect.survivor or "", scope.cause)


def die(play: Table, survivor: str, cause: Cause, token: Token | None = None) -> None:
    place = play.state.group[survivor].place
    drop_equipment(play, survivor, DEATH)
    happen(play, SurvivorDied(survivor, place, token, cause))
    change_morale(play, -1, DEATH)
    _close_ranks(play)


@EFFECTS.resolves
def dismiss(play: Table, effect: Dismiss, scope: Scope) -> None:
    assert effect.survivor
    drop_equipment(play, effect.survivor, scope.cause)
    play.emit(SurvivorLeft(effect.survivor, scope.cause))
    _close_ranks(play)


def drop_equipment(play: Table, survivor: str, cause: Cause) -> None:
    member, worn = play.state.group[survivor], Spot("equipped", survivor=survivor)
    to = HAND if member.place == COLONY else Spot("deck", member.place, position="shuffled")
    play.emit(*(ItemMoved(item, worn, to, cause) for item in member.equipment))


def _close_ranks(play: Table) -> None:
    """A new leader can wait for the card to end, but the rest of it needs somebody to fall on."""
    if not play.state.group:
        play.emit(*(ItemMoved(item, HAND, REMOVED, REPLACEMENT) for item in play.state.hand))
        rest_of_batch = list(takewhile(_is_zombie_of_a_batch, play.agenda))
        play.agenda.insert(len(rest_of_batch), Regroup())
    elif play.state.leader is None:
        afterwards(play, Regroup())


def _is_zombie_of_a_batch(step: Step) -> bool:
    """A batch that has begun is owed as single zombies, each with its entrance."""
    match step:
        case Do(effect=AddZombies(count=1, entrance=int())):
            return True
    return False


@RULES.performs
def regroup(play: Table, step: Regroup) -> None:
    if not play.state.group:
        if not play.state.piles["survivor"]:
            end_game(play, "nobody-left")
        happen(play, SurvivorJoined(draw_card(play, "survivor"), REPLACEMENT))
    if play.state.leader is None:
        do(play, [Lead(who="pick")], Scope(REPLACEMENT))


@EFFECTS.resolves
def lead(play: Table, effect: Lead, scope: Scope) -> None:
    play.emit(LeaderNamed(effect.survivor or ""))


@EFFECTS.works
def can_recruit(state: State, effect: Recruit, scope: Scope) -> bool:
    deck = state.piles["survivor"]
    return state.room(COLONY) > 0 and (effect.survivor in deck if effect.survivor else bool(deck))


@EFFECTS.resolves
def recruit(play: Table, effect: Recruit, scope: Scope) -> None:
    happen(play, SurvivorJoined(effect.survivor or draw_card(play, "survivor"), scope.cause))
    if effect.survivor:
        play.emit(SurvivorsShuffled(()))
