"""What each line of a sheet says of a survivor, an item or a crisis."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from domain.core.words import Name, say
from domain.winter import names
from domain.winter.ids import RANDOM_ITEMS, STARTING
from domain.winter.pack import LONGEST_STORY, MOST_COPIES, RANGES
from domain.winter.state import State
from projections.sheets.lines import SEPARATORS, SourceLine, name_in, separator_of, whole_number
from projections.sheets.log import SheetLog
from projections.sheets.questions import options
from projections.sheets.tables import (
    IGNORED,
    Column,
    Guess,
    Header,
    Vocabulary,
    header_in,
    is_number,
    known_columns,
    rows_of,
    tables,
    yes_or_no,
)
from projections.sheets.tallies import BULLETS, tally, without_mark

KINDS = {
    "survivor": "survivor, sobrevivente, character, personagem, personagens",
    "item": "item, itens",
    "crisis": "crisis, crises",
}
COLUMNS = Vocabulary(
    {
        **KINDS,
        "name": "name, nome, card, carta, title, título",
        "kind": "kind, card type, tipo de carta, category, categoria",
        "influence": "influence, influência, inf",
        "attack": "attack, ataque, atk, att",
        "search": "search, busca, exploração, procura, vasculhar",
        "item_type": "type, tipo, item type, tipo de item, symbol, símbolo",
        "deck": "deck, baralho, location, local, place, lugar",
        "copies": "copies, cópias, count, quantity, quantidade, qty, qtd",
        "equipment": "equipment, equipamento, equip",
        "accepts": "needs, precisa, accepts, aceita, requires, requer, exige, pede",
        "text": "text, texto, ability, habilidade, effect, efeito, description, descrição",
    }
)
FIGURES = {
    "survivor": ("influence", "attack", "search", "text"),
    "item": ("item_type", "deck", "copies", "equipment", "text"),
    "crisis": ("accepts", "text"),
}
"""The columns that each kind of card has."""

_NAMING = ("name", *KINDS)
_SEVERAL_CELLS = re.compile(rf'^[^"]*[{SEPARATORS}]|\d\+? +\d')
_KINDS = Vocabulary(KINDS)
_TYPES = Vocabulary(
    {
        "food": "food, comida, alimento",
        "medicine": "medicine, remédio, medicamento, medicina, meds",
        "fuel": "fuel, combustível, combustíveis, gasolina, gas",
        "tool": "tool, ferramenta",
        "weapon": "weapon, arma",
        "education": "education, educação, book, livro",
        "survivor": "survivor, sobrevivente, outsider, forasteiro",
    }
)


class ListedCard(NamedTuple):
    line: SourceLine
    kind: str
    name: str
    given: dict[str, Any]


def entries(state: State, lines: Sequence[SourceLine], log: SheetLog) -> Iterator[ListedCard]:
    opening, *headed = tables((line, _header(line)) for line in lines)
    decks, section = _decks(state), None
    for header, below in (_without_header(opening.lines, log, alone=not headed), *headed):
        if header is None:
            continue
        if len(header.columns) == 1 and any(
            _SEVERAL_CELLS.search(one.text.strip()) for one in below
        ):
            # "Survivors" stands above lines in columns, which have no header of their own.
            assert header.line
            section = next((one for one in header.columns if one in KINDS), None)
            log.read(header.line, say("sheet-line.header", columns=[header.headings[0]]))
            header = _no_header(below)
        guess = partial(_guess_columns, decks)
        rows = rows_of(log, header, below, guess, COLUMNS.meanings, _NAMING)
        given = {column for _, cells in rows for column in cells} or {*filter(None, header.columns)}
        naming = next(column for column in _NAMING if column in given)
        kind = naming if naming in KINDS else section or _kind_of(given)
        # With no lines of its own, a heading such as "Crises" says what the next table holds.
        section = None if below else kind
        has_figures = any(len(cells) > 1 for _, cells in rows)
        for line, cells in rows:
            is_bare = len(cells) == 1 and (has_figures or _has_one_cell(line, header))
            if name := _name(line, cells.get(naming, ""), log, is_bare=is_bare):
                its_kind = _kind(line, cells, kind, header, log)
                # "Food 2" is a name, but "Food x2" is two copies.
                bare, number = tally(name)
                if its_kind == "item" and number and number.times and "copies" not in cells:
                    name, cells["copies"] = bare, number.figure
                yield ListedCard(
                    line, its_kind, name, _figures(state, line, its_kind, cells, decks, log)
                )


def _without_header(
    lines: list[SourceLine], log: SheetLog, *, alone: bool
) -> tuple[Header | None, list[SourceLine]]:
    """The lines above any header are titles, unless they have figures in columns."""
    separator = separator_of([line.text for line in lines])
    split = [line.cells(separator) for line in lines]
    start = next((at for at, cells in enumerate(split) if _has_figures(cells)), None)
    if start is None and alone:
        return _no_header(lines) if lines else None, lines
    header = None
    if start and len(list(filter(None, split[start - 1]))) > 1:
        headings = split[start - 1]
        header = Header(lines[start - 1], separator, headings, known_columns(headings, COLUMNS))
    titles = lines[: start - 1 if start and header else start]
    rows = [line for line in titles if not log.is_title(line, sure=True)]
    rows += [] if start is None else lines[start:]
    return header or (_no_header(rows) if rows else None), rows


def _has_figures(cells: list[str]) -> bool:
    return any((is_number(cell) and len(cell) < 4) or _TYPES.get(cell) for cell in cells[1:])


def _no_header(lines: Sequence[SourceLine]) -> Header:
    separator = separator_of([line.text for line in lines])
    in_columns = any(separator in line.text for line in lines)
    by_spaces = not in_columns and any(_SEVERAL_CELLS.search(line.text) for line in lines)
    return Header(None, " " if by_spaces else separator, [], [])


def _header(line: SourceLine) -> Header | None:
    """The line of an item whose type is "survivor" has a heading in it, but is no header."""
    header = header_in(line, COLUMNS)
    if header is None or not set(_NAMING) & set(header.columns):
        return None
    alone = len(list(filter(None, header.headings))) == 1
    figures = [column for column in header.columns if column and column not in KINDS]
    return header if alone or figures else None


def _guess_columns(decks: Vocabulary, columns: list[Column]) -> list[Guess]:
    """A heading that we know settles its column. The others are guessed from their cells."""
    taken = {one.meaning for one in columns}
    guesses = []
    for column in columns:
        if column.meaning:
            guesses.append(Guess(column.meaning, sure=True))
            continue
        likely: Sequence[str] = ()
        if column.share(is_number) > 0.5:
            of_items = taken & {"item", "item_type", "deck"}
            likely = ["copies"] if of_items else ["influence", "attack", "search"]
        elif not taken & set(_NAMING):
            likely = ["name"]
        elif column.share(_TYPES.get) > 0.5:
            likely = ["accepts" if "crisis" in taken else "item_type"]
        elif column.share(decks.get) > 0.5:
            likely = ["deck"]
        meaning = next((one for one in likely if one not in taken), IGNORED)
        guesses.append(Guess(meaning, sure=not (likely or column.seems_to_matter)))
        taken.add(meaning)
    return guesses


def _kind_of(columns: Collection[str | None]) -> str | None:
    kinds = [kind for kind, own in FIGURES.items() if (set(own) - {"text"}) & set(columns)]
    return kinds[0] if len(kinds) == 1 else None


def _has_one_cell(line: SourceLine, header: Header) -> bool:
    return len(header.columns) > 1 and header.separator not in line.text


def _name(line: SourceLine, cell: str, log: SheetLog, *, is_bare: bool) -> str | None:
    """None for a line that is left out: a sum, a title amid a table's columns, or a marked line."""
    if not cell:
        log.pass_over(line)
        return None
    is_sum = cell.casefold() in ("total", "totals", "totais")
    if (is_sum or is_bare) and log.is_title(line, sure=is_sum):
        return None
    # A card's name may well end in "!" or "?", so only signs before it are a mark.
    name, mark = without_mark(cell)
    if not (mark and cell.startswith(mark[0])) or mark[0] in "¡¿.…":
        return name_in(line, cell)
    likely, choices = "card" if mark in BULLETS else "leave-out", options("card", "leave-out")
    answer = log.ask("sheet.marked", mark, choices, likely, line, mark=mark[:20])
    return name_in(line, name) if answer == "card" else None


def _kind(
    line: SourceLine, cells: dict[str, str], kind: str | None, header: Header, log: SheetLog
) -> str:
    if "kind" in cells:
        return _KINDS.read(log, line, cells["kind"], lambda one: say(f"sheet-column.{one}"))
    choices = {one: say(f"sheet-column.{one}") for one in KINDS}
    likely = _kind_of(cells) or "survivor"
    about = f"{header.headings} {likely}"
    return kind or log.ask("sheet.which-kind", about, choices, likely, line)


def _decks(state: State) -> Vocabulary:
    places = [state.cards.places[id] for id in names.ids(state, "deck") if id in state.cards.places]
    words = {
        STARTING: "starting, starting items, starter, start, inicial, iniciais, itens iniciais",
        RANDOM_ITEMS: "random items, random, aleatórios, itens aleatórios",
        **{place.id: f"{place.name.en}, {place.name.pt}, {place.id}" for place in places},
    }
    forms = "{0}, {0} deck, baralho {0}"
    return Vocabulary(
        {id: ",".join(map(forms.format, listed.split(","))) for id, listed in words.items()}
    )


def deck_names(state: State) -> dict[str, Name]:
    return {id: names.name(state, "deck", id) for id in _decks(state).meanings}


def _figures(
    state: State,
    line: SourceLine,
    kind: str,
    cells: dict[str, str],
    decks: Vocabulary,
    log: SheetLog,
) -> dict[str, Any]:
    def item_type(word: str) -> str:
        return _TYPES.read(log, line, word.strip(), lambda one: say(f"item-type.{one}"))

    def figure(column: str, cell: str) -> Any:
        match column:
            case "influence" | "attack" | "search":
                return whole_number(line, cell.removesuffix("+").strip(), *RANGES[column])
            case "copies":
                return whole_number(line, cell.strip("xX\u00d7 "), 1, MOST_COPIES)
            case "item_type":
                return item_type(cell)
            case "accepts":
                words = re.split(r"[,;/+&]| (?:and|or|e|ou) ", cell, flags=re.IGNORECASE)
                return tuple(dict.fromkeys(map(item_type, words)))
            case "deck":
                return decks.read(log, line, cell, partial(names.name, state, "deck"))
            case "equipment":
                return yes_or_no(log, line, cell)
        if len(cell) > LONGEST_STORY:
            raise line.refused("sheet.line-too-long", most=LONGEST_STORY)
        return cell

    if kind == "crisis" and "item_type" in cells:
        cells = {"accepts": cells["item_type"], **cells}
    return {column: figure(column, cells[column]) for column in FIGURES[kind] if column in cells}


def in_words(state: State, column: str, value: Any) -> Any:
    """A figure as the chronicle would say it."""
    match column:
        case "deck":
            value = names.name(state, "deck", value)
        case "item_type":
            value = say(f"item-type.{value}")
        case "accepts":
            value = [say(f"item-type.{one}") for one in value]
    return say(f"sheet-figure.{column}", value=value)
