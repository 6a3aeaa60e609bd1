"""`apply`: the table's word, taken at any time as long as the game stays whole."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.core.refs import mentions
from domain.core.values import Step
from domain.core.words import Refusal, refuse, unknown, verbatim
from domain.winter import names
from domain.winter.cards import CardSet
from domain.winter.commands import Apply
from domain.winter.corrections import (
    BOX,
    Achieve,
    AnyCard,
    Concede,
    Correction,
    Credit,
    Define,
    NameCard,
    PutCard,
    PutItem,
    Spot,
)
from domain.winter.effects import AtPlace, ChangeMorale, ChangeRounds, Effect, OnSurvivor, Recruit
from domain.winter.events.campaign import (
    CardPut,
    CardsDefined,
    GoalMet,
    ObjectiveCredited,
    SecretDealt,
    TableRuled,
)
from domain.winter.events.colony import CrisisRevealed
from domain.winter.events.items import ItemMoved, RandomItemFound
from domain.winter.events.people import SurvivorLeft
from domain.winter.ids import RANDOM_ITEMS, UNSEEN
from domain.winter.pack import all_mistakes, cards_of, figure_mistakes, pack_of
from domain.winter.rules.actions import check_in_play
from domain.winter.rules.book import EFFECTS, RULES, Table, afterwards, do, end_game
from domain.winter.rules.resolving import can_do
from domain.winter.rules.survivors import drop_equipment
from domain.winter.state import SHELVES, State
from domain.winter.steps import Cause, Deal, Regroup, RevealCrisis, Scope
from domain.winter.variant import is_left_out
from domain.winter.zones import item_spots

MOST_EFFECTS = 50
APPLY = Scope(Cause("apply"))


@RULES.checks(Step)
def check_apply(state: State, command: Apply) -> Refusal | None:
    if not command.reason.strip():
        return refuse("apply.needs-reason")
    if not 1 <= len(command.effects) <= MOST_EFFECTS:
        return refuse("apply.how-many", most=MOST_EFFECTS)
    for entry in _entries(command):
        if refusal := _check_entry(state, entry):
            return refusal
        state = replace(state, cards=state.cards.joined(_entered(state, entry)))
    for mistake in figure_mistakes(command.effects, "effects"):
        return refuse("apply.bad-figure", key=mistake.key, cause=mistake.cause)
    if refusal := _check_ids(state, command):
        return refusal
    for index, effect in enumerate(_deeds(command)):
        if refusal := _check_effect(state, effect, first=index == 0):
            return refusal


def _entries(command: Apply) -> list[NameCard | Define]:
    return [effect for effect in command.effects if isinstance(effect, NameCard | Define)]


def _deeds(command: Apply) -> list[Effect | Correction]:
    return [effect for effect in command.effects if not isinstance(effect, NameCard | Define)]


def _entered(state: State, entry: NameCard | Define) -> CardSet:
    if isinstance(entry, Define):
        return cards_of(entry)
    [(kind, id)] = entry.card.named()
    card = replace(state.cards.shelf(kind)[id], name=verbatim(entry.name.strip()))
    return CardSet(**{SHELVES[kind]: (card,)})


def _check_ids(state: State, what: Apply | NameCard) -> Refusal | None:
    for mention in mentions(what):
        if mention.id not in names.ids(state, mention.kind):
            return unknown(mention.id, names.things(state, mention.kind))


def _check_entry(state: State, entry: NameCard | Define) -> Refusal | None:
    """The campaign's cards must still make a sound pack, and the board must hold its pieces."""
    if isinstance(entry, NameCard):
        if len(entry.card.named()) != 1:
            return refuse("apply.one-card")
        if refusal := _check_ids(state, entry):
            return refusal
    cards = _entered(state, entry)
    if cards == CardSet():
        return refuse("option.no-effect")
    for mistake in all_mistakes(pack_of(state.cards.joined(cards), first=cards)):
        return refuse("apply.bad-card", key=mistake.key, cause=mistake.cause)
    for place in cards.places:
        site = state.sites.get(place.id)
        if site and (
            site.noise > place.noise_spaces
            or any(entrance.filled > place.entrance_spaces for entrance in site.entrances)
        ):
            return refuse("apply.does-not-fit", place=place.name)


def _check_effect(state: State, effect: Effect | Correction, *, first: bool) -> Refusal | None:
    """Only the first effect meets the game as it stands. The rest are done as far as they go."""
    if isinstance(effect, Credit):
        if effect.objective in state.won:
            name = state.cards.objectives[effect.objective].name
            return refuse("begin.already-won", objective=name)
        return refuse("apply.between-games") if state.playing else None
    if not state.playing:
        return refuse("apply.no-game")
    match effect:
        case PutItem():
            return _check_put_item(state, effect, first=first)
        case PutCard():
            return _check_put_card(state, effect)
        case OnSurvivor(survivor=None, who="subject"):
            return refuse("apply.needs-survivor")
        case AtPlace(place=None, where="here"):
            return refuse("apply.needs-place")
        case OnSurvivor(survivor=str(survivor)) if first and survivor not in state.group:
            return check_in_play(state, survivor)
    if first and not isinstance(effect, Correction) and not can_do(state, effect, APPLY):
        return refuse("option.no-effect")


def _is_whole(spot: Spot) -> bool:
    names_deck, names_survivor = spot.deck is not None, spot.survivor is not None
    return spot.zone != "seen" and (names_deck, names_survivor) == (
        spot.zone == "deck",
        spot.zone == "equipped",
    )


def _check_put_item(state: State, effect: PutItem, *, first: bool) -> Refusal | None:
    if not _is_whole(effect.to) or effect.to.deck == RANDOM_ITEMS:
        return refuse("apply.bad-spot")
    if effect.origin and not _is_whole(effect.origin):
        return refuse("apply.bad-spot")
    if first and effect.to.survivor and effect.to.survivor not in state.group:
        return check_in_play(state, effect.to.survivor)
    if first and _origin(state, effect) is None:
        return refuse("apply.not-there", item=state.cards.items[effect.item].name)


def _check_put_card(state: State, effect: PutCard) -> Refusal | None:
    if len(effect.card.named()) != 1:
        return refuse("apply.one-card")
    [(kind, id)] = effect.card.named()
    card = state.cards.shelf(kind)[id]
    if effect.to == "play" and kind not in ("crisis", "secret"):
        return refuse("apply.not-into-play")
    if effect.to != "box" and is_left_out(card):
        return refuse("solo.left-out", card=card.name)


@RULES.performs
def apply(play: Table, command: Apply) -> None:
    """Cards are entered first, so that the other effects may name the new cards."""
    before = play.state
    play.emit(TableRuled(command.reason))
    for entry in _entries(command):
        play.emit(CardsDefined(_entered(play.state, entry), APPLY.cause))
    if play.state.playing and _entries(command):
        do(play, _left_out(play.state), Scope(Cause("left-out")))
        do(play, _corrected_start(before, play.state), APPLY)
    do(play, _deeds(command), APPLY)


def _corrected_start(before: State, after: State) -> list[Effect]:
    """A main objective that is filled in during setup sets the tracks as it would have."""
    old, new = (state.cards.objectives[state.objective] for state in (before, after))
    if after.round > 0:
        return []
    return [ChangeMorale(new.morale - old.morale), ChangeRounds(new.rounds - old.rounds)]


def _left_out(state: State) -> Iterator[PutCard]:
    for kind in AnyCard.__struct_fields__:
        for id in state.stock[kind]:
            if is_left_out(state.cards.shelf(kind)[id]):
                yield PutCard(AnyCard(**{kind: id}), "box")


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
    hiding = sorted((id != effect.to.deck, id) for id in decks if UNSEEN in decks[id])
    if origin.deck == RANDOM_ITEMS and hiding:
        origin = Spot("deck", hiding[0][1])
        play.emit(RandomItemFound(hiding[0][1], effect.item))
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
    _draw_in_its_place(play, state, kind, id, scope)


def _draw_in_its_place(play: Table, before: State, kind: str, id: str, scope: Scope) -> None:
    """A card that should not have come up is replaced. A crossroads is simply still owed."""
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
