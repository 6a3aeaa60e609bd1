"""Searching, and every other way of getting at a location's deck."""

from functools import partial

from msgspec.structs import replace

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter.commands import ChooseItem, KeepItem, MakeNoise, Search
from domain.winter.corrections import HAND, Spot
from domain.winter.effects import DrawItems, Fetch, LookAtItems
from domain.winter.events.colony import NoiseChanged
from domain.winter.events.items import (
    CopyDoubted,
    DeckShuffled,
    ItemMoved,
    ItemSeen,
    ItemTaken,
    RandomItemFound,
)
from domain.winter.events.turn import ActionTaken, DieUsed
from domain.winter.finds import top_items, unseen_items
from domain.winter.ids import COLONY, RANDOM_ITEMS, UNSEEN
from domain.winter.reckoning import amount, of_type, own_modifier, threshold
from domain.winter.rules.actions import check_in_play
from domain.winter.rules.book import ACTION, EFFECTS, RULES, Choice, Table, do, happen
from domain.winter.rules.dice import check_die, with_a_die
from domain.winter.state import State
from domain.winter.steps import Cause, RevealItems, Rummage, Scope, Turn, Unveil

SEARCH = Cause("search")


@RULES.performs
def reveal_items(play: Table, step: RevealItems) -> None:
    deck = play.state.decks[step.deck]
    if not deck:
        return
    items = top_items(play.state, step.deck)
    item = items[0]
    if len(set(items)) > 1:
        item = play.roll(f"items/{step.deck}/{deck.shuffles}", "item", items)
    if item not in deck.layers[0]:
        play.emit(RandomItemFound(step.deck, item))
    elif UNSEEN in deck.layers[0] and item in play.state.decks[RANDOM_ITEMS]:
        play.emit(CopyDoubted(step.deck, item))
    origin = Spot("deck", step.deck)
    if step.to == "hand":
        play.emit(ItemTaken(item, origin, HAND, step.cause))
    else:
        play.emit(ItemSeen(item, origin, Spot("seen", step.deck), step.cause))
    if step.count > 1:
        play.then(replace(step, count=step.count - 1))


@RULES.offers
def offer_searches(state: State, step: Turn) -> Offers:
    for survivor in sorted(state.group):
        needs = threshold(state, "search", survivor)
        yield from with_a_die(state, needs, partial(Search, survivor))


@RULES.checks(Turn)
def check_search(state: State, command: Search) -> Refusal | None:
    if refusal := check_in_play(state, command.survivor):
        return refusal
    place = state.group[command.survivor].place
    if place == COLONY:
        return refuse("search.not-at-the-colony")
    if not state.decks[place]:
        return refuse("search.deck-empty", place=state.cards.places[place].name)
    return check_die(state, command.die, threshold(state, "search", command.survivor))


@RULES.performs
def search(play: Table, command: Search) -> None:
    survivor = command.survivor
    place = play.state.group[survivor].place
    kept = 1 + max(own_modifier(play.state, "cards-kept", survivor), 0)
    seen = 1 + max(own_modifier(play.state, "cards-seen", survivor), 0)
    play.emit(DieUsed(int(command.die), ACTION))
    happen(play, ActionTaken("searched", survivor, place))
    play.then(RevealItems(place, seen, "seen", SEARCH), Rummage(place, SEARCH, survivor, kept))


def _check_noise(state: State, step: Rummage) -> Refusal | None:
    if step.survivor is None:
        return refuse("noise.only-in-a-search")
    if not state.noise_room(step.place):
        return refuse("noise.no-space")
    if not state.decks[step.place]:
        return refuse("search.deck-empty", place=state.cards.places[step.place].name)


@RULES.waits
def has_a_say(state: State, step: Rummage) -> bool:
    seen = state.sites[step.place].seen
    must_pick = len(set(seen)) > 1 and len(seen) > step.keep
    return must_pick or (bool(seen) and _check_noise(state, step) is None)


@RULES.offers
def offer_finds(state: State, step: Rummage) -> Offers:
    yield from map(KeepItem, dict.fromkeys(state.sites[step.place].seen))
    yield MakeNoise()


def _rummage(state: State) -> Rummage:
    step = state.agenda[0]
    assert isinstance(step, Rummage)
    return step


@RULES.checks(Rummage)
def check_make_noise(state: State, command: MakeNoise) -> Refusal | None:
    return _check_noise(state, _rummage(state))


@RULES.performs
def make_noise(play: Table, command: MakeNoise) -> None:
    step = _rummage(play.state)
    happen(play, NoiseChanged(step.place, 1, step.survivor, SEARCH))
    play.then(RevealItems(step.place, 1, "seen", SEARCH))


@RULES.checks(Rummage)
def check_keep_item(state: State, command: KeepItem) -> Refusal | None:
    if command.item not in state.sites[_rummage(state).place].seen:
        return refuse("search.not-seen", item=state.cards.items[command.item].name)


@RULES.performs
def keep_item(play: Table, command: KeepItem) -> None:
    play.done()
    _keep(play, _rummage(play.state), command.item)


@RULES.performs
def keep_the_only_find(play: Table, step: Rummage) -> None:
    if seen := play.state.sites[step.place].seen:
        _keep(play, step, seen[0])


def _keep(play: Table, step: Rummage, item: str) -> None:
    seen, under = Spot("seen", step.place), Spot("deck", step.place, position="bottom")
    play.emit(ItemTaken(item, seen, HAND, step.cause))
    if step.keep > 1:
        play.then(Rummage(step.place, step.cause, keep=step.keep - 1))
        return
    play.emit(*(ItemMoved(id, seen, under, step.cause) for id in play.state.sites[step.place].seen))


@EFFECTS.works
def has_cards(state: State, effect: DrawItems | LookAtItems | Fetch, scope: Scope) -> bool:
    return bool(state.decks.get(effect.place or ""))


@EFFECTS.resolves
def draw_items(play: Table, effect: DrawItems | LookAtItems, scope: Scope) -> None:
    assert effect.place
    count = amount(play.state, effect.count, scope)
    if isinstance(effect, DrawItems):
        play.then(RevealItems(effect.place, count, "hand", scope.cause))
    else:
        play.then(
            RevealItems(effect.place, count, "seen", scope.cause),
            Rummage(effect.place, scope.cause),
        )


@EFFECTS.asks
def which_find(state: State, effect: Fetch, scope: Scope) -> Choice | None:
    deck = state.decks[effect.place or ""]
    found = sorted(set(of_type(state, deck, effect.item_type)))
    if effect.item is None and UNSEEN not in deck and found:
        return Choice("item", ChooseItem, found)


@EFFECTS.resolves
def fetch(play: Table, effect: Fetch, scope: Scope) -> None:
    assert effect.place
    deck = play.state.decks[effect.place]
    if UNSEEN in deck:
        play.then(Unveil(effect.place))
        do(play, [effect], scope)
        return
    if effect.item and effect.item in deck:
        play.emit(ItemTaken(effect.item, Spot("deck", effect.place), HAND, scope.cause))
    play.emit(DeckShuffled(effect.place))


@RULES.performs
def unveil(play: Table, step: Unveil) -> None:
    if UNSEEN in play.state.decks[step.place]:
        item = play.roll(f"items/{RANDOM_ITEMS}", "item", unseen_items(play.state, step.place))
        play.emit(RandomItemFound(step.place, item))
