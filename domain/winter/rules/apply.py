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
    AnyCard,
    Correction,
    Credit,
    Define,
    NameCard,
    PutCard,
    PutItem,
)
from domain.winter.effects import AtPlace, ChangeMorale, ChangeRounds, Effect, OnSurvivor
from domain.winter.events.campaign import CardsDefined, TableRuled
from domain.winter.pack import all_mistakes, cards_of, figure_mistakes, pack_of
from domain.winter.rules.actions import check_in_play
from domain.winter.rules.book import RULES, Table, do
from domain.winter.rules.corrections import check_put_card, check_put_item
from domain.winter.rules.resolving import can_do
from domain.winter.state import SHELVES, State
from domain.winter.steps import Cause, Scope
from domain.winter.variant import is_left_out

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
    for index, effect in enumerate(_other_effects(command)):
        if refusal := _check_effect(state, effect, first=index == 0):
            return refusal


def _entries(command: Apply) -> list[NameCard | Define]:
    return [effect for effect in command.effects if isinstance(effect, NameCard | Define)]


def _other_effects(command: Apply) -> list[Effect | Correction]:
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
    play.emit(TableRuled(command.reason))
    for entry in _entries(command):
        play.emit(CardsDefined(_entered(play.state, entry), APPLY.cause))
    if play.state.playing and _entries(command):
        do(play, _left_out(play.state), Scope(Cause("left-out")))
        do(play, _corrected_start(before, play.state), APPLY)
    do(play, _other_effects(command), APPLY)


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
