"""Survivors: moving, exposure, bites, death, and those who come to take their place."""

from typing import cast

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter.commands import ChoosePlace, FaceBite
from domain.winter.corrections import HAND, REMOVED, Spot
from domain.winter.effects import (
    ChangeHelpless,
    Dismiss,
    Expose,
    Heal,
    Hurt,
    Kill,
    KillHelpless,
    Lead,
    Recruit,
    Rile,
    Soothe,
    SpreadBite,
    Travel,
)
from domain.winter.events.items import ItemMoved
from domain.winter.events.people import (
    BiteSpread,
    ExposureRolled,
    HelplessChanged,
    HelplessDied,
    LeaderNamed,
    SurvivorDied,
    SurvivorJoined,
    SurvivorLeft,
    SurvivorMoved,
    SurvivorsShuffled,
    TokenRemoved,
    TokenTaken,
)
from domain.winter.figures import FATAL_TOKENS
from domain.winter.ids import COLONY, EXPOSURE_DIE, Exposure, Token
from domain.winter.reckoning import amount, own_modifier
from domain.winter.rules.book import (
    EFFECTS,
    RULES,
    Choice,
    Table,
    afterwards,
    change_morale,
    do,
    draw_card,
    end_game,
    happen,
)
from domain.winter.state import State
from domain.winter.steps import Bitten, Cause, Regroup, Scope

BITE, DEATH, REPLACEMENT = Cause("bite"), Cause("death"), Cause("replacement")


def _destinations(state: State, effect: Travel) -> list[str]:
    member = state.group[effect.survivor or ""]
    if effect.own_move and member.moved:
        return []
    places = [effect.to] if effect.to else state.cards.board()
    return [place for place in places if place != member.place and state.room(place)]


@EFFECTS.works
def can_travel(state: State, effect: Travel, scope: Scope) -> bool:
    return bool(_destinations(state, effect))


@EFFECTS.asks
def where_to(state: State, effect: Travel, scope: Scope) -> Choice | None:
    if effect.to is None:
        return Choice("to", ChoosePlace, _destinations(state, effect))


@EFFECTS.resolves
def travel(play: Table, effect: Travel, scope: Scope) -> None:
    assert effect.survivor and effect.to
    origin = play.state.group[effect.survivor].place
    happen(play, SurvivorMoved(effect.survivor, origin, effect.to, effect.own_move, scope.cause))
    if effect.exposure and own_modifier(play.state, "safe-moves", effect.survivor) <= 0:
        do(play, [Expose(survivor=effect.survivor)], scope)


def _roll_exposure(play: Table, survivor: str, cause: Cause) -> Exposure:
    face = cast(Exposure, play.roll("exposure", "exposure", EXPOSURE_DIE))
    happen(play, ExposureRolled(survivor, face, cause))
    return face


@EFFECTS.resolves
def expose(play: Table, effect: Expose, scope: Scope) -> None:
    assert effect.survivor
    face = _roll_exposure(play, effect.survivor, scope.cause)
    if face == "bite":
        _die_bitten(play, effect.survivor)
    elif face != "blank":
        softened = own_modifier(play.state, "frostproof", effect.survivor) > 0
        _take_token(play, effect.survivor, "wound" if softened else face, Cause("exposure"))


def _die_bitten(play: Table, survivor: str) -> None:
    place = play.state.group[survivor].place
    _die(play, survivor, BITE)
    do(play, [SpreadBite(who="lowest", place=place)], Scope(BITE))


@EFFECTS.resolves
def spread_bite(play: Table, effect: SpreadBite, scope: Scope) -> None:
    assert effect.survivor
    play.emit(BiteSpread(effect.survivor, play.state.group[effect.survivor].place))
    play.then(Bitten(effect.survivor))


@RULES.waits
def must_face_bite(state: State, step: Bitten) -> bool:
    return step.survivor in state.group and not step.rolls


@RULES.offers
def offer_bite(state: State, step: Bitten) -> Offers:
    return FaceBite(roll=True), FaceBite(roll=False)


@RULES.checks(Bitten)
def check_face_bite(state: State, command: FaceBite) -> Refusal | None:
    step = state.agenda[0]
    if isinstance(step, Bitten) and step.rolls:
        return refuse("choice.not-offered")


@RULES.performs
def face_bite(play: Table, command: FaceBite) -> None:
    """Giving the survivor up ends the chain."""
    step = play.state.agenda[0]
    assert isinstance(step, Bitten)
    play.done()
    if command.roll:
        play.then(Bitten(step.survivor, rolls=True))
    else:
        _die(play, step.survivor, BITE)


@RULES.performs
def roll_against_bite(play: Table, step: Bitten) -> None:
    if step.survivor in play.state.group and _roll_exposure(play, step.survivor, BITE) != "blank":
        _die_bitten(play, step.survivor)


@EFFECTS.resolves
def hurt(play: Table, effect: Hurt, scope: Scope) -> None:
    for _ in range(amount(play.state, effect.count, scope)):
        if effect.survivor in play.state.group:
            _take_token(play, effect.survivor, effect.token, scope.cause)


def _take_token(play: Table, survivor: str, token: Token, cause: Cause) -> None:
    fatal = len(play.state.group[survivor].tokens) + 1 >= FATAL_TOKENS
    happen(play, TokenTaken(survivor, token, fatal, cause))
    if fatal:
        _die(play, survivor, cause, token)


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
    _die(play, effect.survivor or "", scope.cause)


def _die(play: Table, survivor: str, cause: Cause, token: Token | None = None) -> None:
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
    if not play.state.group:
        play.emit(*(ItemMoved(item, HAND, REMOVED, REPLACEMENT) for item in play.state.hand))
    if play.state.leader is None:
        afterwards(play, Regroup())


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


def _helpless_change(
    state: State, effect: ChangeHelpless | Soothe | Rile, scope: Scope
) -> HelplessChanged:
    if isinstance(effect, ChangeHelpless):
        tokens = state.unruly if effect.unruly else state.calm
        by = max(-tokens, min(amount(state, effect.by, scope), state.room(COLONY)))
        return HelplessChanged(0 if effect.unruly else by, by if effect.unruly else 0, scope.cause)
    count = amount(state, effect.count, scope)
    calmed = min(count, state.unruly) if isinstance(effect, Soothe) else -min(count, state.calm)
    return HelplessChanged(calmed, -calmed, scope.cause)


@EFFECTS.works
def changes_helpless(state: State, effect: ChangeHelpless | Soothe | Rile, scope: Scope) -> bool:
    change = _helpless_change(state, effect, scope)
    return bool(change.calm or change.unruly)


@EFFECTS.resolves
def change_helpless(play: Table, effect: ChangeHelpless | Soothe | Rile, scope: Scope) -> None:
    play.emit(_helpless_change(play.state, effect, scope))


@EFFECTS.works
def has_helpless(state: State, effect: KillHelpless, scope: Scope) -> bool:
    return state.helpless > 0


@EFFECTS.resolves
def kill_helpless(play: Table, effect: KillHelpless, scope: Scope) -> None:
    for _ in range(min(amount(play.state, effect.count, scope), play.state.helpless)):
        happen(play, HelplessDied(play.state.unruly > 0, scope.cause))
        change_morale(play, -1, DEATH)
