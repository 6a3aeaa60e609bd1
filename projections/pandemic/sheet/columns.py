"""The words that a deck's list uses, and what each of its columns probably is."""

from itertools import pairwise

from domain.core.words import plain
from projections.pandemic.sheet.names import Names
from projections.sheets.lines import LONGEST_NAME
from projections.sheets.tables import IGNORED, Column, Guess, Vocabulary, is_number
from projections.sheets.tallies import tally

COLUMNS = Vocabulary(
    {
        "city": "city, cities, cidade, city name, nome da cidade, location, place, town, local, "
        "lugar, localidade, name, nome, card name",
        "infection_cards": "infection cards, cartas de infecção, infection, infecção, infecções, "
        "infection deck, baralho de infecção, infection count, infection card count, "
        "number of infection cards, inf, infect, in deck, no baralho, number of cards, "
        "número de cartas, card count, cards, cartas, copies, copy, cópias, count, quantity, "
        "quantidade, qty, qtd, qtde, amount, total, number, número, n, #",
        "city_cards": "city cards, cartas de cidade, player cards, cartas de jogador, "
        "cartas de jogo, player deck, baralho de jogo, number of city cards, player, jogador",
        "stored_cards": "stored, stored cards, guardadas, cartas guardadas, guardado, armazenadas, "
        "armazenado, store, storage, depósito, reserva, box 6, caixa 6, package 6, pacote 6",
        "population": "population, população, pop",
        "colour": "colour, color, cor, cores",
        "port": "port, porto, is port, seaport, portuária",
        "where": "where, onde, pile, pilha, status, situação",
    }
)
COLOURS = Vocabulary(
    {
        "blue": "blue, azul, azuis",
        "yellow": "yellow, amarela, amarelo",
        "black": "black, preta, preto",
        "red": "red, vermelha, vermelho",
    }
)
PILES = Vocabulary(
    {
        "deck": "deck, baralho, infection, infecção, infection deck, discard, discarded, "
        "discard pile, descarte, descartada, game end, fim de jogo",
        "stored_cards": "stored, store, storage, guardada, guardado, reserve, reserva, "
        "inoculated, inoculada, box 6, caixa 6, package 6, pacote 6",
        "city_cards": "city, cidade, player, jogador, player deck",
        "destroyed": "destroyed, destruída, destruído, removed, removida, gone",
    }
)
"""Where a card may be said to lie. Every game starts with the discards back in the deck."""
MEANINGS = (*COLUMNS.meanings[:2], "discarded", *COLUMNS.meanings[2:])
SPOILERS = ("stored_cards",)

_AWAY = ("stored_cards", "destroyed")
FIGURES = ("infection_cards", "city_cards", "stored_cards", "population")
_ROW_NUMBER = Vocabulary({"row": "#, n, number, número"})
"""As the first heading, one of these numbers the rows."""


_DOUBTS = Vocabulary(
    {"destroyed": "not, não, out, fora, lost, perdida, missing, faltando, torn up, rasgada"}
)
"""Words that may say that a card has gone, but are never taken for granted."""


def likely_pile(words: str) -> str | None:
    """Where some words probably say that a card lies. "Deck (removed)" is not the deck."""
    each = plain(words[:LONGEST_NAME]).split("-")
    parts = [words, *each, *map(" ".join, pairwise(each))]
    piles = [pile for part in parts if (pile := PILES.get(part) or _DOUBTS.get(part))]
    return min(piles, key=lambda pile: (pile not in _AWAY, pile == "deck"), default=None)


def known_pile(words: str) -> str | None:
    """The pile that some words name beyond doubt."""
    pile = PILES.get(words)
    return pile if pile and pile == likely_pile(words) else None


def is_away(words: str) -> bool:
    """Whether some words say that a card has left its deck."""
    return likely_pile(words) in _AWAY


def guess_columns(names: Names, columns: list[Column]) -> list[Guess]:
    """A heading that we know settles its column. The others are guessed from their cells."""
    guesses = {
        at: _by_heading(one.heading, one.meaning)
        for at, one in enumerate(columns)
        if one.meaning and not (one.meaning in FIGURES and one.share(str.isalpha) > 0.5)
    }
    if _ROW_NUMBER.get(columns[0].heading) and Guess("city", sure=True) in guesses.values():
        guesses[0] = Guess(IGNORED, sure=True)
    unknown = [at for at in range(len(columns)) if at not in guesses]
    if unknown and Guess("city", sure=True) not in guesses.values():
        cities = {
            at: columns[at].share(lambda cell: names.knows(tally(cell).name)) for at in unknown
        }
        at = max(unknown, key=lambda at: (cities[at], columns[at].share(str.isalpha)))
        guesses[at] = Guess("city", sure=cities[at] > 0.5)
    for at in unknown:
        if at not in guesses:
            guesses[at] = _guess(columns[at], {one.meaning for one in guesses.values()})
    return [guesses[at] for at in range(len(columns))]


def _by_heading(heading: str, meaning: str) -> Guess:
    """A remark, as in "Cards (destroyed)", may say that these are other cards."""
    pile = likely_pile(heading.partition("(")[2])
    if meaning not in FIGURES or pile in (None, "deck", meaning):
        return Guess(meaning, sure=True)
    return Guess(pile if pile and pile in FIGURES else IGNORED)


def _guess(column: Column, taken: set[str]) -> Guess:
    if "where" not in taken and column.share(PILES.get) > 0.5:
        return Guess("where", sure=True)
    likely: list[str | None] = []
    if column.share(is_number) > 0.5:
        pile = PILES.within(column.heading)
        likely = [COLUMNS.within(column.heading), pile, "discarded" if pile == "deck" else None]
        likely = [one for one in likely if one in (*FIGURES, "discarded")]
        likely += [None] if pile == "destroyed" else ["infection_cards"]
        likely += [] if column.heading else ["city_cards", "population"]
    elif column.share(COLOURS.get) > 0.5:
        likely = ["colour"]
    elif column.share(PILES.get):
        likely = ["where"]
    meaning = next((one for one in likely if one not in taken), None) or IGNORED
    return Guess(meaning, sure=not (likely or column.seems_to_matter or column.share(is_away)))
