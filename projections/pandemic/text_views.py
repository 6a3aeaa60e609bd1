"""The board and the odds as paragraphs of plain text."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from domain.core.words import Message, say
from projections.chat_text import listed
from projections.pandemic.board import Board, Goal
from projections.pandemic.odds.view import Forecast

Paragraphs = Iterator[Message | str]
LIKELIEST = 12


def board_text(board: Board) -> Paragraphs:
    if not board.title:
        yield say("text.no-game")
    else:
        yield say("text.game", title=board.title, turn=board.turn, result=board.result)
        yield from _tracks(board)
    if board.phase == "updates":
        yield say("text.units", count=board.units)
    if board.objectives:
        yield say("text.objectives", needed=board.objectives_needed)
        yield from map(_goal, board.objectives)
    yield from _players(board)
    yield from _places(board)
    discards = Counter(card.name for card in board.infection_discard)
    if cards := listed(f"{name} {count}" for name, count in discards.items()):
        yield say("text.discards", cards=cards)


def _tracks(board: Board) -> Paragraphs:
    if board.unrecorded:
        yield board.unrecorded
    else:
        yield say("text.incidents", now=board.incidents, limit=board.incident_limit)
        yield say("text.cubes", stockpile=board.stockpile, reserve=board.reserve)
    if board.detail != "result":
        figures = {"cards": board.player_deck, "epidemics": board.epidemics_left}
        yield say("text.decks", rate=board.infection_rate, **figures)


def _goal(goal: Goal) -> Message:
    progress = listed(
        f"{one.now}/{one.at_least}" if one.at_least else f"{one.now}≤{one.at_most}"
        for one in goal.tracks
    )
    facts = {"done": goal.done, "mandatory": goal.mandatory}
    return say("text.objective", name=goal.name, progress=None if goal.done else progress, **facts)


def _players(board: Board) -> Paragraphs:
    names = {place.id: place.name for place in board.places}
    for one in board.players:
        yield say(
            "text.player",
            name=one.name,
            at=names.get(one.at or ""),
            carried=one.carried,
            actions=board.actions_left if one.id == board.active and not board.result else None,
            hand=listed(card.name for card in one.hand),
        )


def _places(board: Board) -> Paragraphs:
    grid = sorted((one for one in board.places if one.on_grid), key=lambda one: one.name)
    if board.unrecorded or board.phase not in ("setup", "turn"):
        yield say("text.population", places=listed(f"{one.name} {one.population}" for one in grid))
        return
    lists = {
        "plague": [f"{one.name} {one.plague}" for one in grid if one.plague],
        "centres": [one.name for one in grid if one.centre],
        "supplies": [f"{one.name} {one.supplies}" for one in grid if one.supplies],
        "bare": [one.name for one in grid if not one.supplies],
    }
    yield from (say(f"text.{key}", places=listed(some)) for key, some in lists.items() if some)
    pieces = defaultdict(list)
    for place in grid:
        for piece in place.pieces:
            pieces[piece.name].append(f"{place.name} {piece.count}")
    yield from (f"{name}: {listed(places)}" for name, places in pieces.items())


def odds_text(odds: Forecast) -> Paragraphs:
    if odds.draw:
        yield say("text.epidemic", chance=f"{odds.draw.any_epidemic.decimal:.0%}")
    risks = {
        "drawn": {one.name: one.overall.drawn.decimal for one in odds.cities},
        "plagued": {one.name: risk.decimal for one in odds.cities if (risk := one.overall.plague)},
    }
    for key, chances in risks.items():
        likeliest = Counter(chances).most_common(LIKELIEST)
        if cities := listed(f"{name} {chance:.0%}" for name, chance in likeliest if chance):
            yield say(f"text.{key}", cities=cities)
    if cities := listed(f"{one.name} {one.cubes}" for one in odds.cover if one.cubes):
        yield say("text.cover", cities=cities, turns=odds.cover_turns)
    if odds.setup:
        hits = Counter({one.name: one.expected_hits.decimal for one in odds.setup.cities})
        cities = listed(f"{name} {count:.1f}" for name, count in hits.most_common(LIKELIEST))
        yield say("text.setup", cities=cities)
    elif not odds.cities:
        yield say("text.no-odds")
    yield from odds.notes
