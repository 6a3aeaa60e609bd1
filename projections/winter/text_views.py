"""The board and the odds as paragraphs of plain text."""

from collections import Counter
from collections.abc import Iterator

from domain.core.words import Message, say
from projections.chat_text import listed
from projections.winter.board import LocationView, SurvivorView, WinterBoard
from projections.winter.odds import WinterOdds

Paragraphs = Iterator[Message | str]


def board_text(board: WinterBoard) -> Paragraphs:
    if not board.label:
        yield say("text.no-game")
        return
    yield say("text.round", number=board.round, left=board.rounds_left, ending=board.ending)
    yield say(
        "text.colony",
        morale=board.morale,
        food=board.food,
        due=board.food_due,
        waste=len(board.waste),
        helpless=board.calm_helpless + board.unruly_helpless,
    )
    for kind, card in (("main", board.objective), ("secret", board.secret)):
        if card:
            parts = " ".join(f"[{'x' if one.met else ' '}] {one.text}" for one in card.goal)
            yield say(f"text.{kind}", name=card.name, goal=parts)
    if crisis := board.crisis:
        figures = {"score": crisis.score, "target": crisis.target}
        yield say("text.crisis", name=crisis.name, needs=crisis.needs, **figures)
    if board.dice and board.dice.unused:
        yield say("text.dice", faces=" ".join(map(str, board.dice.unused)))
    hand = Counter(item.name for item in board.hand)
    if items := listed(name if count == 1 else f"{name} ({count})" for name, count in hand.items()):
        yield say("text.hand", items=items)
    for place in board.places:
        yield _place(place)
        yield from (_survivor(one) for one in board.survivors if one.place == place.id)


def _place(place: LocationView) -> Message:
    return say(
        "text.place",
        name=place.name,
        zombies=" ".join(f"{one.zombies}/{one.spaces}" for one in place.entrances),
        barricades=sum(one.barricades + one.traps for one in place.entrances),
        noise=place.noise,
    )


def _survivor(one: SurvivorView) -> Message:
    hurts = {"wounds": one.wounds + one.despair, "frostbite": one.frostbite}
    return say("text.survivor", name=one.name, attack=one.attack, search=one.search, **hurts)


def odds_text(odds: WinterOdds) -> Paragraphs:
    overruns = (one for one in odds.overruns if one.occupied and one.chance.decimal)
    yield say(
        "text.overruns", places=listed(f"{one.name} {one.chance.decimal:.0%}" for one in overruns)
    )
    if people := listed(f"{one.name} {one.killed.decimal:.0%}" for one in odds.exposure):
        yield say("text.exposure", people=people)
    for search in odds.searches:
        chances = ((one.name, one.within[0].decimal) for one in search.types if one.within)
        if types := listed(f"{name} {chance:.0%}" for name, chance in chances if chance):
            yield say("text.search", name=search.name, types=types)
