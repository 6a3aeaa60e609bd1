"""The corrections that `apply` takes: where a card is, and how the game stands."""

from msgspec.structs import replace

from domain.core.words import Refusal, refuse, say
from domain.winter.corrections import (
    BOX,
    Achieve,
    AnyCard,
    Concede,
    Credit,
    PutCard,
    PutItem,
    SetTrack,
    Spot,
)
from domain.winter.effects import ChangeFood, ChangeMorale, Recruit
from domain.winter.events.campaign import CardPut, GoalMet, ObjectiveCredited, SecretDealt
from domain.winter.events.colony import CrisisRevealed
from domain.winter.events.items import ItemMoved, RandomItemFound
from domain.winter.events.people import SurvivorLeft
from domain.winter.figures import MOST_ON_TRACK
from domain.winter.ids import RANDOM_ITEMS, UNSEEN
from domain.winter.rules.actions import check_in_play
from domain.winter.rules.book import EFFECTS, Table, afterwards, do, end_game
from domain.winter.rules.survivors import drop_equipment
from domain.winter.state import State
from domain.winter.steps import Deal, Regroup, RevealCrisis, Scope
from domain.winter.variant import is_left_out
from domain.winter.zones import item_spots


def _can_be_named(spot: Spot) -> bool:
    return (
        spot.zone != "seen"
        and (spot.deck is not None) == (spot.zone == "deck")
        and (spot.survivor is not None) == (spot.zone == "equipped")
    )


def check_set_track(effect: SetTrack) -> Refusal | None:
    if not 0 <= effect.to <= (most := MOST_ON_TRACK[effect.track]):
        return refuse("apply.bad-figure", key="to", cause=say("card.range", least=0, most=most))


def check_put_item(state: State, effect: PutItem, *, first: bool) -> Refusal | None:
    if not _can_be_named(effect.to) or effect.to.deck == RANDOM_ITEMS:
        return refuse("apply.bad-spot")
    if effect.origin and not _can_be_named(effect.origin):
        return refuse("apply.bad-spot")
    if first and effect.to.survivor and effect.to.survivor not in state.group:
        return check_in_play(state, effect.to.survivor)
    if first and _origin(state, effect) is None:
        return refuse("apply.not-there", item=state.cards.items[effect.item].name)


def check_put_card(state: State, effect: PutCard) -> Refusal | None:
    if len(effect.card.named()) != 1:
        return refuse("apply.one-card")
    [(kind, id)] = effect.card.named()
    card = state.cards.shelf(kind)[id]
    if effect.to == "play" and kind not in ("crisis", "secret"):
        return refuse("apply.not-into-play")
    if effect.to != "box" and is_left_out(card):
        return refuse("solo.left-out", card=card.name)


def _origin(state: State, effect: PutItem) -> Spot | None:
    """Where the copy comes from: as the table says, else the first place that has one."""
    spots = [spot for spot, items in item_spots(state) if effect.item in items]
    if effect.origin:
        origin = replace(effect.origin, position="top")
        return origin if origin == BOX or origin in spots else None
    to = replace(effect.to, position="top")
    if to.zone == "deck" and to in spots:
        return to
    return next((spot for spot in spots if spot != to), None if spots or to == BOX else BOX)


@EFFECTS.resolves
def put_item(play: Table, effect: PutItem, scope: Scope) -> None:
    origin, decks = _origin(play.state, effect), play.state.decks
    if origin is None or effect.to.survivor not in (None, *play.state.group):
        return
    hiding = sorted(id for id in decks if UNSEEN in decks[id])
    if origin.deck == RANDOM_ITEMS and hiding:
        deck = next((id for id in hiding if id == effect.to.deck), hiding[0])
        origin = Spot("deck", deck)
        play.emit(RandomItemFound(deck, effect.item))
    play.emit(ItemMoved(effect.item, origin, effect.to, scope.cause))


@EFFECTS.resolves
def put_card(play: Table, effect: PutCard, scope: Scope) -> None:
    state, [(kind, id)] = play.state, effect.card.named()
    if effect.to == "play":
        if (current := getattr(state, kind)) not in (None, id):
            play.emit(CardPut(AnyCard(**{kind: current}), "shuffled", scope.cause))
        play.emit(CrisisRevealed(id) if kind == "crisis" else SecretDealt(id))
        return
    if kind == "survivor" and id in state.group:
        drop_equipment(play, id, scope.cause)
        play.emit(SurvivorLeft(id, scope.cause))
        afterwards(play, Regroup())
    play.emit(CardPut(effect.card, effect.to, scope.cause))
    _draw_in_its_place(play, effect.card, scope, before=state)


def _draw_in_its_place(play: Table, card: AnyCard, scope: Scope, *, before: State) -> None:
    """A card that should not have come up is replaced. A crossroads is simply still owed."""
    [(kind, id)] = card.named()
    match kind:
        case "crisis" if before.crisis == id:
            play.then(RevealCrisis())
        case "secret" if before.secret == id:
            play.then(Deal("secret"))
        case "improvement" if id in before.projects:
            play.then(Deal("improvement"))
        case "survivor" if id in before.draft:
            play.then(Deal("survivor"))
        case "survivor" if id in before.group and scope.cause.rule == "left-out":
            do(play, [Recruit()], scope)


@EFFECTS.resolves
def set_track(play: Table, effect: SetTrack, scope: Scope) -> None:
    change = ChangeMorale if effect.track == "morale" else ChangeFood
    do(play, [change(effect.to - getattr(play.state, effect.track))], scope)


@EFFECTS.resolves
def achieve(play: Table, effect: Achieve, scope: Scope) -> None:
    if effect.goal not in play.state.achieved:
        play.emit(GoalMet(effect.goal, scope.cause))


@EFFECTS.resolves
def credit(play: Table, effect: Credit, scope: Scope) -> None:
    if effect.objective not in play.state.won:
        play.emit(ObjectiveCredited(effect.objective))


@EFFECTS.resolves
def concede(play: Table, effect: Concede, scope: Scope) -> None:
    end_game(play, "conceded")
