"""Opening the box, and setting up each game."""

from domain.core.moves import Move, Pick
from domain.core.rulebook import Offers
from domain.core.words import Refusal, refuse
from domain.winter.cards import Card
from domain.winter.commands import BeginGame, KeepSurvivors, RecordResult
from domain.winter.events.campaign import (
    CardsDefined,
    GameBegan,
    GameDated,
    GameEnded,
    SecretDealt,
    TableLaid,
)
from domain.winter.events.colony import ImprovementOffered
from domain.winter.events.people import SurvivorDrawn, SurvivorJoined, SurvivorsShuffled
from domain.winter.figures import (
    COLONY_ENTRANCES,
    IMPROVEMENTS_ON_OFFER,
    RANDOM_ITEMS_PER_DECK,
    STARTING_ITEMS,
    SURVIVORS_DRAWN,
    SURVIVORS_KEPT,
)
from domain.winter.ids import COLONY, IMPROVEMENTS, MODULES, RANDOM_ITEMS, STARTING, UNSEEN
from domain.winter.pack import cards_of
from domain.winter.reckoning import objective_scope, objectives_left
from domain.winter.rules.book import RULES, Table, do, draw_card
from domain.winter.state import State
from domain.winter.steps import (
    BeginRound,
    Cause,
    Deal,
    DraftSurvivors,
    NextGame,
    OpenBox,
    Regroup,
    RevealItems,
    SetUpObjective,
)
from domain.winter.variant import is_left_out

SETUP = Cause("setup")


@RULES.performs
def open_box(play: Table, step: OpenBox) -> None:
    play.emit(CardsDefined(cards_of(play.pack), SETUP))
    play.then(NextGame())


@RULES.waits
def campaign_goes_on(state: State, step: NextGame) -> bool:
    return bool(objectives_left(state))


@RULES.offers
def offer_objectives(state: State, step: NextGame) -> Offers:
    modules = Pick("modules", "module", MODULES, least=0, most=len(MODULES))
    for objective in objectives_left(state):
        needed = (objective.module,) if objective.module else ()
        yield Move(BeginGame(objective.id, needed), (modules,))
        both = tuple(dict.fromkeys((IMPROVEMENTS, RANDOM_ITEMS, *needed)))
        yield Move(BeginGame(objective.id, both), (modules,))


@RULES.checks(NextGame)
def check_begin(state: State, command: BeginGame | RecordResult) -> Refusal | None:
    objective = state.cards.objectives[command.objective]
    if objective.id in state.won:
        return refuse("begin.already-won", objective=objective.name)
    if is_left_out(objective):
        return refuse("solo.left-out", card=objective.name)
    if objective.module not in (None, *command.modules):
        return refuse("option.module-off")


def _lay_the_table(play: Table, command: BeginGame) -> None:
    objective = play.state.cards.objectives[command.objective]
    modules = tuple(module for module in MODULES if module in command.modules)
    play.done()
    play.emit(
        GameBegan(
            game=play.state.game + 1,
            objective=objective.id,
            modules=modules,
            morale=objective.morale,
            rounds=objective.rounds,
        )
    )
    if command.played_on:
        play.emit(GameDated(command.played_on))
    play.emit(_laid(play.state))


@RULES.performs
def record_result(play: Table, command: RecordResult) -> None:
    _lay_the_table(play, command)
    play.emit(GameEnded(command.objective, command.result, "recorded"))
    play.then(NextGame())


@RULES.performs
def begin_game(play: Table, command: BeginGame) -> None:
    _lay_the_table(play, command)
    play.then(
        Deal("secret"),
        RevealItems(STARTING, STARTING_ITEMS, "hand", SETUP),
        Deal("improvement", IMPROVEMENTS_ON_OFFER),
        Deal("survivor", SURVIVORS_DRAWN),
        DraftSurvivors(),
        Regroup(),
        SetUpObjective(),
        BeginRound(),
    )


def _takes_part(state: State, card: Card) -> bool:
    return state.has_on(card.module) and not is_left_out(card)


def _laid(state: State) -> TableLaid:
    cards = state.cards
    outside = cards.board()[1:]
    items = [card for _, card in sorted(cards.items.items()) if _takes_part(state, card)]
    decks = {
        deck: tuple(item.id for item in items for _ in range(item.decks.get(deck, 0)))
        for deck in (*outside, STARTING, RANDOM_ITEMS)
    }
    if RANDOM_ITEMS not in state.modules:
        decks[RANDOM_ITEMS] = ()
    stock = tuple(sorted(item for deck in decks.values() for item in deck))
    unseen = min(RANDOM_ITEMS_PER_DECK, len(decks[RANDOM_ITEMS]) // len(outside))
    decks |= {place: decks[place] + (UNSEEN,) * unseen for place in outside}
    others = {
        kind: tuple(
            sorted(id for id, card in cards.shelf(kind).items() if _takes_part(state, card))
        )
        for kind in ("survivor", "crisis", "crossroads", "secret", "improvement")
    }
    if IMPROVEMENTS not in state.modules:
        others["improvement"] = ()
    return TableLaid({COLONY: COLONY_ENTRANCES} | dict.fromkeys(outside, 1), stock, decks, others)


@RULES.performs
def deal(play: Table, step: Deal) -> None:
    if not play.state.piles[step.kind] or (step.kind == "secret" and play.state.secret):
        return
    card = draw_card(play, step.kind)
    dealt = {"secret": SecretDealt, "survivor": SurvivorDrawn, "improvement": ImprovementOffered}
    play.emit(dealt[step.kind](card))
    if step.count > 1:
        play.then(Deal(step.kind, step.count - 1))


@RULES.waits
def has_survivors_to_spare(state: State, step: DraftSurvivors) -> bool:
    return len(state.draft) > SURVIVORS_KEPT


@RULES.offers
def offer_draft(state: State, step: DraftSurvivors) -> Offers:
    pick = Pick("survivors", "survivor", state.draft, least=SURVIVORS_KEPT, most=SURVIVORS_KEPT)
    yield Move(KeepSurvivors(state.draft[:SURVIVORS_KEPT]), (pick,))


@RULES.checks(DraftSurvivors)
def check_keep(state: State, command: KeepSurvivors) -> Refusal | None:
    if not len(command.survivors) == len(set(command.survivors)) == SURVIVORS_KEPT:
        return refuse("draft.how-many", count=SURVIVORS_KEPT)
    for survivor in command.survivors:
        if survivor not in state.draft:
            return refuse("draft.not-drawn", survivor=state.cards.survivors[survivor].name)


@RULES.performs
def keep(play: Table, what: KeepSurvivors | DraftSurvivors) -> None:
    kept = play.state.draft
    if isinstance(what, KeepSurvivors):
        kept = what.survivors
        play.done()
    play.emit(*(SurvivorJoined(survivor, SETUP) for survivor in kept))
    if play.state.draft:
        play.emit(SurvivorsShuffled(play.state.draft))


@RULES.performs
def set_up_objective(play: Table, step: SetUpObjective) -> None:
    objective = play.state.cards.objectives[play.state.objective]
    do(play, objective.setup, objective_scope(play.state))
