"""What the player does with items: play, equip, hand off, contribute and calm."""

from domain.core.refs import nested
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter.blanks import one_of_each
from domain.winter.commands import Calm, Contribute, Equip, HandOff, PlayItem
from domain.winter.corrections import HAND, WASTE, Spot
from domain.winter.effects import AtPlace, CalmHelpless, OnSurvivor, Option
from domain.winter.events.items import (
    ItemContributed,
    ItemEquipped,
    ItemHandedOff,
    ItemMoved,
    ItemPlayed,
)
from domain.winter.reckoning import scope_of
from domain.winter.rules.actions import check_in_play
from domain.winter.rules.book import ACTION, RULES, Table, do, happen
from domain.winter.rules.options import barred_or_idle, carry_out
from domain.winter.state import State
from domain.winter.steps import Cause, Scope, Turn


def needs_survivor(option: Option) -> bool:
    """Whether an option speaks of "this survivor" or of "here"."""
    return any(
        (isinstance(part, OnSurvivor) and part.who == "subject" and not part.survivor)
        or (isinstance(part, AtPlace) and part.where == "here" and not part.place)
        or getattr(part, "among", None) == "here"
        for _, part in nested(option)
    )


@RULES.offers
def offer_items(state: State, step: Turn) -> Offers:
    group = sorted(state.group)
    for item in one_of_each(state, state.hand):
        card = state.cards.items[item]
        for number, option in enumerate(card.options, 1):
            users = group if needs_survivor(option) else [None]
            yield from (PlayItem(item, survivor, number) for survivor in users)
        if card.mode == "equipment":
            yield from (Equip(item, survivor) for survivor in group)
        yield from (Contribute(item), Calm(item))
    for survivor in group:
        for item in sorted(set(state.group[survivor].equipment)):
            yield Contribute(item, survivor)
            yield from (HandOff(item, survivor, to) for to in state.at(state.group[survivor].place))


def _check_held(state: State, item: str, survivor: str | None = None) -> Refusal | None:
    name = state.cards.items[item].name
    if survivor is None:
        return None if item in state.hand else refuse("item.not-in-hand", item=name)
    if refusal := check_in_play(state, survivor):
        return refusal
    if item not in state.group[survivor].equipment:
        return refuse("item.not-equipped", item=name, survivor=state.cards.survivors[survivor].name)


def _scope(state: State, command: PlayItem) -> Scope:
    return scope_of(state, Cause("item", item=command.item), command.survivor)


def _played(state: State, command: PlayItem) -> ItemPlayed:
    to = Spot(state.cards.items[command.item].goes_to)
    return ItemPlayed(
        item=command.item, origin=HAND, to=to, cause=ACTION, survivor=command.survivor
    )


@RULES.checks(Turn)
def check_play(state: State, command: PlayItem) -> Refusal | None:
    card = state.cards.items[command.item]
    if refusal := _check_held(state, command.item):
        return refusal
    if not card.options:
        return refuse("item.not-playable", item=card.name)
    if not 1 <= command.option <= len(card.options):
        return refuse("option.no-such", count=len(card.options))
    option = card.options[command.option - 1]
    if command.survivor is None and needs_survivor(option):
        return refuse("item.needs-survivor", item=card.name)
    if command.survivor and (refusal := check_in_play(state, command.survivor)):
        return refusal
    return barred_or_idle(_played(state, command).evolve(state), option, _scope(state, command))


@RULES.performs
def play_item(play: Table, command: PlayItem) -> None:
    card = play.state.cards.items[command.item]
    option = card.options[command.option - 1]
    happen(play, _played(play.state, command))
    carry_out(play, option, _scope(play.state, command))


@RULES.checks(Turn)
def check_equip(state: State, command: Equip) -> Refusal | None:
    card = state.cards.items[command.item]
    if card.mode != "equipment":
        return refuse("item.not-equipment", item=card.name)
    return _check_held(state, command.item) or check_in_play(state, command.survivor)


@RULES.performs
def equip(play: Table, command: Equip) -> None:
    to = Spot("equipped", survivor=command.survivor)
    happen(
        play,
        ItemEquipped(
            item=command.item, origin=HAND, to=to, cause=ACTION, survivor=command.survivor
        ),
    )


@RULES.checks(Turn)
def check_hand_off(state: State, command: HandOff) -> Refusal | None:
    if refusal := _check_held(state, command.item, command.survivor):
        return refusal
    beside = state.at(state.group[command.survivor].place)
    if command.to == command.survivor or command.to not in beside:
        return refuse("hand-off.same-place")


@RULES.performs
def hand_off(play: Table, command: HandOff) -> None:
    origin, to = (Spot("equipped", survivor=id) for id in (command.survivor, command.to))
    happen(
        play,
        ItemHandedOff(
            item=command.item, origin=origin, to=to, cause=ACTION, survivor=command.survivor
        ),
    )


@RULES.checks(Turn)
def check_contribute(state: State, command: Contribute) -> Refusal | None:
    if state.crisis is None:
        return refuse("contribute.no-crisis")
    return _check_held(state, command.item, command.survivor)


@RULES.performs
def contribute(play: Table, command: Contribute) -> None:
    origin = Spot("equipped", survivor=command.survivor) if command.survivor else HAND
    happen(
        play,
        ItemContributed(
            item=command.item,
            origin=origin,
            to=Spot("crisis"),
            cause=ACTION,
            survivor=command.survivor,
        ),
    )


@RULES.checks(Turn)
def check_calm(state: State, command: Calm) -> Refusal | None:
    if not state.unruly:
        return refuse("calm.nobody-unruly")
    if state.cards.items[command.item].item_type != "medicine":
        return refuse("calm.needs-medicine")
    return _check_held(state, command.item)


@RULES.performs
def calm(play: Table, command: Calm) -> None:
    play.emit(ItemMoved(command.item, HAND, WASTE, ACTION))
    do(play, [CalmHelpless()], Scope(Cause("item", item=command.item)))
