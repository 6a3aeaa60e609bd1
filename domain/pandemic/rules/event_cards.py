"""Event cards, and the gaps in which anyone may play one."""

from domain.core.moves import Move, Pick
from domain.core.rulebook import Offers
from domain.core.values import Step
from domain.core.words import Refusal, refuse
from domain.pandemic.commands import LockDown, PlayEvent
from domain.pandemic.content import EventCard
from domain.pandemic.events.cards import CardDestroyed, CardsDiscarded, EventPlayed
from domain.pandemic.rules.acting import card_name
from domain.pandemic.rules.aims import aims, bad_aim, scene_of
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.rules.effects import run
from domain.pandemic.rules.paying import distinct
from domain.pandemic.rules.traits import sticker_trait
from domain.pandemic.state import State
from domain.pandemic.steps import Act, Draw, Gap, HandLimit, Infect, Scene


def _is_open(step: Step) -> bool:
    """Whether no drawn card is half resolved. A draw that waits for the table is such a time."""
    match step:
        case Gap():
            return not step.in_epidemic
        case Infect():
            return step.cause == "infection"
        case Draw():
            return not step.drawn
    return isinstance(step, Act | HandLimit)


def _fits(state: State, design: EventCard, step: Step) -> bool:
    if state.detail != "actions" and design.aim not in ("nothing", "infection_discards"):
        return False
    if isinstance(step, Gap) and step.in_epidemic:
        return design.timing == "in_epidemics_too"
    return state.in_play and _is_open(step)


def _playable(state: State, step: Step) -> list[tuple[str, str, EventCard]]:
    """Each event card that may be played now, with its holder and design."""
    return [
        (card, holder, state.events[event])
        for holder, player in state.players.items()
        for card in player.hand
        if (event := state.cards[card].event) and _fits(state, state.events[event], step)
    ]


def _lockable(state: State, step: Step) -> list[str]:
    if not (state.in_play and state.detail == "actions" and _is_open(step)):
        return []
    return [card for card in state.infection_discard if sticker_trait(state, card, "lockdown")]


def _held(state: State) -> tuple[str, ...]:
    return tuple(card for player in state.players.values() for card in player.hand)


@rules.opens_gap
def someone_could_cut_in(state: State, step: Gap) -> bool:
    return bool(_playable(state, step) or (_lockable(state, step) and _held(state)))


@rules.offers
def event_moves(state: State, step: Step) -> Offers:
    for card, holder, design in _playable(state, step):
        for aim, params in aims(state, design, holder):
            yield Move(PlayEvent(card=card, **aim), params)
    if (lockable := _lockable(state, step)) and (held := _held(state)):
        for card in distinct(state, lockable):
            yield Move(LockDown(card, held[0]), (Pick("pay", "card", held),))


@rules.checks(Step)
def check_event(state: State, command: PlayEvent) -> Refusal | None:
    event, holder = state.cards[command.card].event, state.holder(command.card)
    if event is None:
        return refuse("event.not-an-event", card=card_name(state, command.card))
    if holder is None:
        return refuse("card.not-in-hand", card=card_name(state, command.card))
    if not _fits(state, state.events[event], state.agenda[0]):
        return refuse("event.not-now")
    return bad_aim(state, state.events[event], command, holder)


@rules.performs
def play_event(play: Play, command: PlayEvent) -> None:
    state, holder = play.state, play.state.holder(command.card) or ""
    cause = f"event:{state.cards[command.card].event}"
    play.emit(EventPlayed(holder, command.card))
    play_out(play, command.card, scene_of(state, command, cause, holder))


def play_out(play: Play, card: str, scene: Scene) -> None:
    design = play.state.events[play.state.cards[card].event or ""]
    if not design.rationed and design.timing != "when_drawn":
        play.emit(CardDestroyed(card, "played"))
    run(play, design.effects, scene)


@rules.checks(Step)
def check_lock_down(state: State, command: LockDown) -> Refusal | None:
    if not (state.in_play and _is_open(state.agenda[0])):
        return refuse("event.not-now")
    if command.card not in _lockable(state, state.agenda[0]):
        return refuse("lock-down.needs-sticker")
    if state.holder(command.pay) is None:
        return refuse("card.not-in-hand", card=card_name(state, command.pay))


@rules.performs
def lock_down(play: Play, command: LockDown) -> None:
    payer = play.state.holder(command.pay) or ""
    play.emit(CardsDiscarded(payer, (command.pay,), "lock_down"))
    play.emit(CardDestroyed(command.card, "lock_down"))
