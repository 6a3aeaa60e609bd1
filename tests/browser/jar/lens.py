"""The least that a game must give in order to be served."""

from fractions import Fraction
from pathlib import Path

from domain.core.words import say
from projections.lens import Aspect, Lens
from projections.shapes import Named, Odds, View, odds
from tests.ledger.jar import CARDS, GAMES, Pass


class JarBoard(View, frozen=True, tag="jar"):
    coins: int
    envelope_open: bool
    drawn: list[Named]


class JarOdds(View, frozen=True, tag="jar"):
    each_card: Odds | None


class JarPopulation(View, frozen=True, tag="jar"):
    pass


class JarLegacy(View, frozen=True, tag="jar"):
    letter: str | None


class JarStatistics(View, frozen=True, tag="jar"):
    entries: int


def board(frame, translate) -> JarBoard:
    state = frame.state
    gone = [card for card in CARDS if state.game and card not in list(state.deck)]
    return JarBoard(state.coins, state.letter is not None, [Named(id, f"Card {id}") for id in gone])


def next_card(frame, translate) -> JarOdds:
    left = list(frame.state.deck)
    return JarOdds(odds(Fraction(1, len(left))) if left else None)


def population(frame, translate) -> JarPopulation:
    return JarPopulation()


def legacy(frame, translate) -> JarLegacy:
    return JarLegacy(frame.state.letter)


class JarLens(Lens):
    game = GAMES["jar"]
    catalogue = Path(__file__).parent
    views = {"board": board, "odds": next_card, "population": population, "legacy": legacy}

    def statistics(self, frame, entries, translate) -> JarStatistics:
        return JarStatistics(len(entries))

    def prompt(self, state):
        return say("prompt.jar")

    def group(self, command):
        return "end" if isinstance(command, Pass) else "coins"

    def game_name(self, label):
        return say("game.numbered", number=label.removeprefix("game-"))

    def aspects(self, state):
        return [Aspect("board", "jar", say("game.name"), "coins", state.coins)]

    def table_only(self, state):
        return ()


JAR_LENS = JarLens()
