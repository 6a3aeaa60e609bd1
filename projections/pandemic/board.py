"""The `board` view: the game on the table."""

from collections.abc import Iterable
from functools import partial
from typing import Literal, TypeAlias

import msgspec

from domain.core.frame import Frame
from domain.core.words import say
from domain.pandemic import names
from domain.pandemic.content import Objective
from domain.pandemic.effects import CardKind
from domain.pandemic.ids import Colour, Detail, Result, Way
from domain.pandemic.reuse import depends_on
from domain.pandemic.rules.conditions import at_least, measure
from domain.pandemic.rules.links import open_routes
from domain.pandemic.rules.traits import hand_limit, perks_of
from domain.pandemic.rules.turn import cards_left
from domain.pandemic.rules.winning import objectives_in_play, objectives_needed
from domain.pandemic.state import State
from domain.pandemic.steps import MakeCharacters, NextGame, TeamChoice
from projections.language import Translator
from projections.pandemic.awaiting import Awaiting, awaiting
from projections.pandemic.locations import Amount, Location, kinds_of_piece, locations
from projections.pandemic.next_deck import NextDeck, next_deck
from projections.pandemic.wording import for_anyone, game_name
from projections.shapes import Named, View

Phase: TypeAlias = Literal["founding", "between_games", "setup", "turn", "updates", "over"]


class Described(Named, frozen=True):
    """Something with a name and, perhaps, a text."""

    text: str | None


class CardFace(Described, frozen=True):
    """One copy of a card. Its name includes any sticker or marks."""

    kind: CardKind
    city: str | None
    colours: tuple[Colour, ...]
    event: str | None
    sticker: str | None


class Line(msgspec.Struct, frozen=True):
    """A link on the map, or one that could be built."""

    a: str
    b: str
    by: Way


class Pawn(Named, frozen=True):
    """A player. `at` is null while the pawn is off the map."""

    character: str | None
    at: str | None
    carried: int
    hand: list[CardFace]
    hand_limit: int
    perks: list[Described]


class Track(msgspec.Struct, frozen=True):
    """How far one condition of an objective has come."""

    count: str
    place: str | None
    colour: Colour | None
    piece: str | None
    now: int
    at_least: int | None
    at_most: int | None


class Goal(Described, frozen=True):
    """An objective of this game. One with no tracks is judged by the table."""

    mandatory: bool
    done: bool
    tracks: list[Track]


class Board(View, frozen=True, tag="pandemic"):
    """The game on the table, or the last one played. `unrecorded` says what it cannot show.

    `joined` says that the campaign has been joined or played, so that `join` is no longer listed.
    While any piece is on the map, `piece_kinds` lists the campaign's kinds, oldest first.
    """

    label: str | None
    title: str | None
    month: int
    phase: Phase
    detail: Detail
    unrecorded: str | None
    result: Result | None
    turn: int
    active: str | None
    actions_left: int
    stockpile: int
    reserve: int
    incidents: int
    incident_limit: int
    infection_rate: int
    infection_rates: tuple[int, ...]
    rate_space: int
    quiet_nights: int
    units: int
    places: list[Location]
    links: list[Line]
    routes: list[Line]
    players: list[Pawn]
    player_deck: int
    epidemics_left: int
    player_discard: list[CardFace]
    infection_deck: int
    infection_discard: list[CardFace]
    game_end: list[CardFace]
    store: list[CardFace]
    objectives: list[Goal]
    objectives_needed: int
    counters: list[Amount]
    options: list[Described]
    most_population: int
    joined: bool
    awaiting: Awaiting | None
    next_deck: NextDeck | None
    piece_kinds: list[str]


def phase(state: State) -> Phase:
    if state.in_play:
        return "turn" if state.turn else "setup"
    if state.score is not None:
        return "over"
    last = state.agenda[-1]
    if isinstance(last, MakeCharacters) and not state.game:
        return "founding"
    return "between_games" if isinstance(last, MakeCharacters | NextGame) else "updates"


@depends_on(lambda s: (s.cards, s.places, s.events, s.perks, s.pieces, s.words))
def _faces_drawn(state: State) -> dict[tuple[str, Translator], CardFace]:
    return {}


@depends_on(lambda state: (state.links, state.routes, state.chart))
def _lines(state: State) -> tuple[list[Line], list[Line]]:
    """The links, and the routes that are open."""
    return (
        [Line(link.a, link.b, link.by) for link in state.links],
        [Line(route.a, route.b, route.by) for route in open_routes(state)],
    )


def card_faces(state: State, cards: Iterable[str], translate: Translator) -> list[CardFace]:
    drawn = _faces_drawn(state)
    return [
        drawn.get((id, translate))
        or drawn.setdefault((id, translate), card_face(state, id, translate))
        for id in cards
    ]


def card_face(state: State, id: str, translate: Translator) -> CardFace:
    card = state.cards[id]
    design = state.events.get(card.event or "") or state.perks.get(card.sticker or "")
    name = translate(names.full_name(state, "card", id))
    text = translate(design.text) if design and design.text else None
    return CardFace(id, name, text, card.kind, card.city, card.colours, card.event, card.sticker)


def perk_face(state: State, id: str, translate: Translator) -> Described:
    perk = state.perks[id]
    name = for_anyone(perk.name) if perk.kind in ("job", "ability") else perk.name
    return Described(id, translate(name), translate.maybe(perk.text))


def board(frame: Frame[State, object], translate: Translator) -> Board:
    state = frame.state
    in_full = state.detail == "actions"

    faces, (links, routes) = partial(card_faces, state, translate=translate), _lines(state)
    step = state.agenda[0] if state.agenda else None
    options = step.choice.options if isinstance(step, TeamChoice) else ()
    return Board(
        label=state.game,
        title=translate(game_name(state.game)) if state.game else None,
        month=state.month,
        phase=phase(state),
        detail=state.detail,
        unrecorded=None if in_full else translate(say(f"unrecorded.{state.detail}")),
        result=state.verdict.result if state.verdict else None,
        turn=state.turn,
        active=state.active if state.turn and in_full else None,
        actions_left=state.actions_left,
        stockpile=state.stockpile,
        reserve=state.reserve,
        incidents=state.incidents,
        incident_limit=state.figures.incident_limit,
        infection_rate=state.infection_rate,
        infection_rates=state.figures.infection_rates,
        rate_space=state.rate_space,
        quiet_nights=state.quiet_nights,
        units=state.units,
        places=locations(frame, translate),
        links=links,
        routes=routes,
        players=[_pawn(state, id, translate) for id in state.players if in_full],
        player_deck=cards_left(state),
        epidemics_left=sum(pile.epidemics for pile in state.piles),
        player_discard=faces(state.player_discard),
        infection_deck=len(state.infection_deck),
        infection_discard=faces(state.infection_discard),
        game_end=faces(state.game_end),
        store=faces(state.store),
        objectives=[_goal(state, goal, translate) for goal in objectives_in_play(state)],
        objectives_needed=objectives_needed(state),
        counters=[
            Amount(id, translate(counter.name), state.counts.get(id, 0))
            for id, counter in sorted(state.counters.items())
        ],
        options=[
            Described(one.id, translate(one.name), translate.maybe(one.text)) for one in options
        ],
        most_population=state.figures.most_population,
        joined=not state.is_untouched,
        awaiting=awaiting(state),
        next_deck=None if state.in_play else next_deck(frame),
        piece_kinds=kinds_of_piece(frame),
    )


def _pawn(state: State, id: str, translate: Translator) -> Pawn:
    player = state.players[id]
    return Pawn(
        id=id,
        name=translate(names.full_name(state, "player", id)),
        character=player.character,
        at=player.at,
        carried=player.carried,
        hand=card_faces(state, player.hand, translate),
        hand_limit=hand_limit(state, id),
        perks=[perk_face(state, perk, translate) for perk in perks_of(state, id)],
    )


def _goal(state: State, objective: Objective, translate: Translator) -> Goal:
    tracks = [
        Track(
            one.count,
            one.place,
            one.colour,
            one.piece,
            measure(state, one),
            at_least(one),
            one.at_most,
        )
        for one in objective.goal
    ]
    name, text = translate(objective.name), translate.maybe(objective.text)
    return Goal(
        objective.id, name, text, objective.mandatory, objective.id in state.completed, tracks
    )
