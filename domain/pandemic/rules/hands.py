"""Passing cards between hands, the hand limit, and cards that a scar costs."""

from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import Discard, HandOver, Share, SwapCard
from domain.pandemic.events.cards import CardMoved, CardPassed, CardsDiscarded
from domain.pandemic.events.turn import ActionSpent
from domain.pandemic.rules.acting import cannot_act, card_name, not_granted, not_with_me
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.paying import city_cards, distinct, not_held, wrong_cards
from domain.pandemic.rules.traits import hand_limit, trait
from domain.pandemic.state import State
from domain.pandemic.steps import Act, HandLimit, Toll


@rules.offers
def exchanges(state: State, step: Act) -> Offers:
    if not state.actions_left:
        return
    for id, other in state.players.items():
        if id != state.active and (other.at == state.me.at or _on_the_air(state, id)):
            cards = distinct(state, state.me.hand) + distinct(state, other.hand)
            yield from (Share(card, id) for card in cards)
            if trait(state, "hand_over"):
                yield from (HandOver(card, id) for card in distinct(state, state.me.hand))
    if trait(state, "swap_card"):
        discards = distinct(state, state.player_discard)
        for card in distinct(state, city_cards(state)):
            yield from (SwapCard(card, take) for take in discards)


def _on_the_air(state: State, player: str) -> bool:
    """With the wireless rule, two players who are each at a supply centre count as together."""
    ends = (state.me.at, state.players[player].at)
    return "wireless" in state.rules and all(end in state.centres for end in ends)


@rules.checks(Act)
def check_share(state: State, command: Share) -> Refusal | None:
    if refusal := cannot_act(state, "share"):
        return refusal
    remote = command.player != state.active and _on_the_air(state, command.player)
    if not remote and (refusal := not_with_me(state, command.player)):
        return refusal
    if state.holder(command.card) not in (state.active, command.player):
        return refuse("card.not-in-hand", card=card_name(state, command.card))
    city = state.cards[command.card].city
    if city is None or not (remote or city == state.here):
        return refuse("share.card-of-this-city")


@rules.checks(Act)
def check_hand_over(state: State, command: HandOver) -> Refusal | None:
    return (
        not_granted(state, "hand_over", limited=True)
        or not_with_me(state, command.player)
        or not_held(state, [command.card])
    )


@rules.performs
def pass_card(play: Play, command: Share | HandOver) -> None:
    me, other = play.state.active, command.player
    giver, taker = (me, other) if command.card in play.state.me.hand else (other, me)
    action = "share" if isinstance(command, Share) else "hand_over"
    play.emit(ActionSpent(action, 1), CardPassed(giver, taker, command.card))
    play.then(HandLimit())


@rules.checks(Act)
def check_swap(state: State, command: SwapCard) -> Refusal | None:
    if refusal := not_granted(state, "swap_card") or wrong_cards(state, [command.card], None):
        return refusal
    if command.take not in state.player_discard:
        return refuse("card.not-discarded", card=card_name(state, command.take))
    if set(state.cards[command.card].colours).isdisjoint(state.cards[command.take].colours):
        return refuse("swap.same-colour")
    if len(distinct(state, [command.card, command.take])) == 1:
        return refuse("swap.alike")


@rules.performs
def swap(play: Play, command: SwapCard) -> None:
    me = play.state.active
    play.emit(
        ActionSpent("swap_card", 1),
        CardsDiscarded(me, (command.card,), "swap_card"),
        CardMoved(command.take, "hand", me, "swap_card"),
    )


def over_the_limit(state: State) -> list[str]:
    if state.detail != "actions" or not state.in_play:
        return []
    return [id for id, seat in state.players.items() if len(seat.hand) > hand_limit(state, id)]


@rules.waits
def someone_holds_too_many(state: State, step: HandLimit) -> bool:
    return bool(over_the_limit(state))


@rules.waits
def has_a_card_to_pay(state: State, step: Toll) -> bool:
    return bool(state.players[step.player].hand)


def who_discards(state: State) -> list[str]:
    step = state.agenda[0]
    return [step.player] if isinstance(step, Toll) else over_the_limit(state)


@rules.offers
def discards(state: State, step: HandLimit | Toll) -> Offers:
    for player in who_discards(state):
        yield from map(Discard, distinct(state, state.players[player].hand))


@rules.checks(HandLimit, Toll)
def check_discard(state: State, command: Discard) -> Refusal | None:
    if state.holder(command.card) not in who_discards(state):
        return refuse("discard.not-owed", card=card_name(state, command.card))


@rules.performs
def discard(play: Play, command: Discard) -> None:
    toll = isinstance(play.agenda[0], Toll)
    holder = play.state.holder(command.card) or ""
    play.emit(CardsDiscarded(holder, (command.card,), "scar" if toll else "hand_limit"))
    if toll:
        play.done()
