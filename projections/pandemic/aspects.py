"""What a diff of two positions of Pandemic compares."""

from collections.abc import Iterable, Iterator
from typing import Any

from domain.core.frame import Frame
from domain.core.words import Name, say
from domain.pandemic import names
from domain.pandemic.events.calendar import EndingRead
from domain.pandemic.rules.game_end import score_terms
from domain.pandemic.rules.traits import working_perks
from domain.pandemic.rules.turn import cards_left
from domain.pandemic.state import State
from projections.lens import Aspect, Standing
from projections.pandemic.wording import game_name


def standing(record: Standing, frame: Frame[State, Any]) -> Standing:
    state = frame.state
    read = (one.event.name for one in frame.milestones if isinstance(one.event, EndingRead))
    return record._replace(
        population=sum(state.places[id].population for id in state.chart.grid),
        score=_score(state),
        ending=next(read, None),
    )


def _score(state: State) -> int:
    return sum(points for _, points in score_terms(state))


def aspects(state: State) -> Iterator[Aspect]:
    def listed(kind: str, ids: Iterable[str]) -> tuple[tuple[str, ...], list[Name]]:
        """Ids to compare, and names to show. Copies that are alike compare as equal."""
        cards = state.cards if kind == "card" else {}

        def look(id: str) -> str:
            return cards[id].city or id if id in cards and not cards[id].sticker else id

        ordered = sorted(ids, key=lambda id: (look(id), id))
        return tuple(map(look, ordered)), [names.full_name(state, kind, id) for id in ordered]

    def of(view: Any, subject: str, name: Name, **values: Any) -> Iterator[Aspect]:
        for aspect, value in values.items():
            compared, shown = value if isinstance(value, tuple) else (value, None)
            yield Aspect(view, subject, name, aspect, compared, shown)

    active = state.active if state.turn and state.detail == "actions" else None
    yield from of(
        "board",
        "table",
        say("name.table"),
        game=(state.game, game_name(state.game) if state.game else None),
        turn=state.turn,
        actions_left=state.actions_left,
        stockpile=state.stockpile,
        incidents=state.incidents,
        infection_rate=state.infection_rate,
        player_deck=cards_left(state),
        infection_discard=listed("card", state.infection_discard),
        objectives_done=listed("objective", state.completed),
        units=state.units,
        active=(active, names.full_name(state, "player", active) if active else None),
        epidemics_left=sum(pile.epidemics for pile in state.piles),
        quiet_nights=state.quiet_nights,
        deck_cards=listed("card", state.player_deck),
        player_discard=listed("card", state.player_discard),
        infection_top=listed("card", next(iter(state.infection_deck.layers), ())),
        game_end=listed("card", state.game_end),
        store=listed("card", state.store),
    )
    for id, place in sorted(state.places.items()):
        supplies, plague = state.supplies.get(id, 0), state.plague.get(id, 0)
        yield from of(
            "board", id, place.name, supplies=supplies, plague=plague, centre=id in state.centres
        )
        pieces = [one.id for one in state.pieces_at(id) for _ in range(state.placed[one.id][id])]
        yield from of("board", id, place.name, pieces=listed("piece", pieces))
        yield from of(
            "population",
            id,
            place.name,
            population=place.population,
            on_grid=id in state.chart.grid,
        )
        yield from of("legacy", id, place.name, links=listed("place", state.chart.neighbours[id]))
    for id, player in state.players.items():
        at = (player.at, names.name(state, "place", player.at) if player.at else None)
        name = names.full_name(state, "player", id)
        yield from of(
            "board", id, name, at=at, carried=player.carried, hand=listed("card", player.hand)
        )
        character = listed("character", filter(None, [player.character]))
        yield from of("board", id, say("name.player", seat=id[1:]), character=character)
    for id, one in sorted(state.characters.items()):
        perks = listed("perk", working_perks(one))
        name = names.full_name(state, "character", id)
        yield from of("legacy", id, name, perks=perks, exposure=len(one.boxes), dead=one.dead)
        faces = [names.name(state, "face", face) for face in one.boxes]
        yield from of("legacy", id, name, faces=(one.boxes, faces))
    for id, counter in sorted(state.counters.items()):
        yield from of("legacy", id, counter.name, count=state.counts.get(id, 0))
    for id, card in sorted(state.cards.items()):
        sticker = (card.sticker, state.perks[card.sticker].name if card.sticker else None)
        name = say("name.card", name=names.name(state, "card", id), infects=card.infects)
        yield from of(
            "legacy", id, name, sticker=sticker, marks=card.marks, destroyed=id in state.destroyed
        )
    rules = sorted(state.rules)
    yield from of(
        "legacy",
        "campaign",
        say("name.campaign"),
        rationing=state.rationing,
        packages=(tuple(map(str, sorted(state.packages))), None),
        rules=(tuple(rules), [say(f"rule.{id}") for id in rules]),
        actions=listed("action", state.actions),
        objectives=listed("objective", state.objectives),
        legacy_cards=state.legacy_cards,
        on_offer=listed("perk", state.perks),
        turning_points=listed("trigger", state.triggers),
        piece_kinds=listed("piece", state.pieces),
        score=_score(state),
    )
