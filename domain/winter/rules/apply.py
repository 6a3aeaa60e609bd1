"""`apply`: the table's word, taken at any time as long as the game stays whole."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from domain.core.applying import Rehearsed, check_names, check_reason_and_count, rehearse
from domain.core.packs import duplicate_mistakes
from domain.core.refs import mentions
from domain.core.values import Step
from domain.core.words import Refusal, refuse, verbatim
from domain.winter import names
from domain.winter.blanks import corrected_tracks, filled_in, revised
from domain.winter.cards import CardSet
from domain.winter.commands import Apply
from domain.winter.corrections import (
    AnyCard,
    Correction,
    Credit,
    Define,
    FillIn,
    NameCard,
    PutCard,
    PutItem,
    SetTrack,
)
from domain.winter.effects import AtPlace, Effect, OnSurvivor
from domain.winter.events.campaign import CardsDefined, TableRuled
from domain.winter.pack import all_mistakes, cards_of, figure_mistakes, pack_of
from domain.winter.rules.actions import check_in_play
from domain.winter.rules.book import RULES, Table, do
from domain.winter.rules.corrections import check_put_card, check_put_item, check_set_track
from domain.winter.rules.resolving import can_do
from domain.winter.state import SHELVES, State
from domain.winter.steps import Cause, Scope
from domain.winter.variant import is_left_out

APPLY = Scope(Cause("apply"))

Entry: TypeAlias = NameCard | Define | FillIn
Change: TypeAlias = Effect | Correction


@RULES.checks(Step)
def check_apply(state: State, command: Apply) -> Refusal | None:
    if refusal := check_reason_and_count(command.reason, command.effects):
        return refusal
    entered = _rehearse_entries(state, command)
    if isinstance(entered, Refusal):
        return entered
    for mistake in figure_mistakes(command.effects, "effects"):
        return refuse("apply.bad-figure", key=mistake.key, cause=mistake.cause)
    changed = _rehearse_changes(entered.state, command)
    return changed if isinstance(changed, Refusal) else None


def _rehearse_entries(state: State, command: Apply) -> Rehearsed[State, Entry] | Refusal:
    entries = [(n, one) for n, one in enumerate(command.effects, 1) if isinstance(one, Entry)]
    return rehearse(names, state, entries, _try_entry, check_whole=partial(_check_cards, state))


def _rehearse_changes(state: State, command: Apply) -> Rehearsed[State, Change] | Refusal:
    """These may roll and ask, so only the first is known to meet the game as it stands."""
    changes = [(n, one) for n, one in enumerate(command.effects, 1) if not isinstance(one, Entry)]
    tried: list[Change] = []

    def attempt(play: Table, effect: Change) -> Refusal | None:
        first = not tried
        tried.append(effect)
        unknown = check_names(names, state, mentions(effect))
        return unknown or _check_effect(state, effect, first=first)

    return rehearse(names, state, changes, attempt)


def _entered(state: State, entry: Entry) -> CardSet:
    if isinstance(entry, Define):
        return filled_in(state, cards_of(entry))
    if isinstance(entry, FillIn):
        return revised(state, entry)
    [(kind, id)] = entry.card.named()
    card = replace(state.cards.shelf(kind)[id], name=verbatim(entry.name.strip()))
    return CardSet(**{SHELVES[kind]: (card,)})


def _check_cards(before: State, entered: Rehearsed[State, Entry]) -> Refusal | None:
    """The campaign's cards must still make a sound pack."""
    sets = [_entered(entered.state, entry) for entry in entered.effects]
    for cards in sets:
        for mistake in duplicate_mistakes(cards):
            return refuse("apply.bad-card", key=mistake.key, cause=mistake.cause)
    if entered.state.cards == before.cards:
        return None
    for mistake in all_mistakes(pack_of(entered.state.cards, first=_latest(sets))):
        return refuse("apply.bad-card", key=mistake.key, cause=mistake.cause)


def _latest(sets: Sequence[CardSet]) -> CardSet:
    """Each card as it was entered last."""
    shelves = {
        key: {card.id: card for cards in sets for card in getattr(cards, key)}
        for key in CardSet.__struct_fields__
    }
    return CardSet(**{key: tuple(cards.values()) for key, cards in shelves.items()})


def _try_entry(play: Table, entry: Entry) -> Refusal | None:
    state = play.state
    if isinstance(entry, NameCard):
        if len(entry.card.named()) != 1:
            return refuse("apply.one-card")
        if refusal := check_names(names, state, mentions(entry)):
            return refusal
    cards = _entered(state, entry)
    if cards == CardSet():
        return refuse("option.no-effect")
    play.state = replace(state, cards=state.cards.joined(cards))
    for place in cards.places:
        site = state.sites.get(place.id)
        if site and (
            site.noise > place.noise_spaces
            or any(entrance.filled > place.entrance_spaces for entrance in site.entrances)
        ):
            return refuse("apply.does-not-fit", place=place.name)


def _check_effect(state: State, effect: Change, *, first: bool) -> Refusal | None:
    """The first effect must do something. The rest are done as far as they go."""
    if isinstance(effect, Credit):
        if effect.objective in state.won:
            name = state.cards.objectives[effect.objective].name
            return refuse("begin.already-won", objective=name)
        return refuse("apply.between-games") if state.playing else None
    if not state.playing:
        return refuse("apply.no-game")
    match effect:
        case SetTrack():
            return check_set_track(effect)
        case PutItem():
            return check_put_item(state, effect, first=first)
        case PutCard():
            return check_put_card(state, effect)
        case OnSurvivor(survivor=None, who="subject"):
            return refuse("apply.needs-survivor")
        case AtPlace(place=None, where="here"):
            return refuse("apply.needs-place")
        case OnSurvivor(survivor=str(survivor)) if first and survivor not in state.group:
            return check_in_play(state, survivor)
    if first and not isinstance(effect, Correction) and not can_do(state, effect, APPLY):
        return refuse("option.no-effect")


@RULES.performs
def apply(play: Table, command: Apply) -> None:
    """Cards are entered first, so that the other effects may name the new cards."""
    before = play.state
    entered = _rehearse_entries(before, command)
    assert not isinstance(entered, Refusal)
    changed = _rehearse_changes(entered.state, command)
    assert not isinstance(changed, Refusal)
    play.emit(TableRuled(command.reason))
    for entry in entered.effects:
        play.emit(CardsDefined(_entered(play.state, entry), APPLY.cause))
    if play.state.playing and entered.effects:
        do(play, _left_out(play.state), Scope(Cause("left-out")))
        do(play, corrected_tracks(before, play.state), APPLY)
    do(play, changed.effects, APPLY)


def _left_out(state: State) -> Iterator[PutCard]:
    for kind in AnyCard.__struct_fields__:
        for id in state.stock[kind]:
            if is_left_out(state.cards.shelf(kind)[id]):
                yield PutCard(AnyCard(**{kind: id}), "box")
