"""A list of the owner's survivors, items and crises, as one `apply` that fills in blanks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from domain.core.words import Refused, plain, refuse, say
from domain.winter.blanks import usual_options
from domain.winter.cards import Item
from domain.winter.commands import Apply
from domain.winter.corrections import Define
from domain.winter.ids import STARTING
from domain.winter.pack import MOST_COPIES
from domain.winter.state import SHELVES, State
from domain.winter.variant import is_left_out
from projections.sheets.lines import SourceLine
from projections.sheets.log import RowValue, SheetLog, SheetReading, SheetRow, quoted
from projections.winter.sheet.entries import ListedCard, deck_names, entries, in_words
from projections.winter.sheet.filling import NEEDED, Box, Filled

MOST_FILLED = 500


def read_cards(state: State, lines: Sequence[SourceLine], log: SheetLog) -> SheetReading:
    listed = list(entries(state, lines, log))
    if not listed:
        raise Refused(refuse("sheet.no-cards"))
    box, filled = Box(state, log), list[Filled]()
    shelves: dict[str, list[Any]] = {SHELVES[kind]: [] for kind in NEEDED}
    rows, deck = [], STARTING
    for same in _grouped(listed):
        entry = _merged(same)
        if box.lacks_a_deck(entry):
            # A spreadsheet may name a deck only on its first row.
            about, choices = plain(entry.name), deck_names(state)
            entry.given["deck"] = log.ask("sheet.which-deck", about, choices, deck, entry.line)
        deck = entry.given.get("deck", deck)
        filled.append(one := box.fill(entry))
        shelves[SHELVES[one.entry.kind]] += one.cards
        if sum(map(len, shelves.values())) > MOST_FILLED:
            raise one.entry.line.refused("sheet.too-many", most=MOST_FILLED)
        rows.append(_row(state, one, same, log))
    _note_effects(state, filled, log)
    cards: dict[str, Any] = {shelf: tuple(cards) for shelf, cards in shelves.items()}
    command = Apply((Define(**cards),), log.words(say("sheet-line.reason")))
    return log.reading(command, rows, {shelf: len(cards) for shelf, cards in shelves.items()})


def _grouped(listed: Sequence[ListedCard]) -> Iterable[list[ListedCard]]:
    groups = defaultdict(list)
    for entry in listed:
        groups[entry.kind, plain(entry.name), entry.given.get("deck")].append(entry)
    return groups.values()


def _merged(same: Sequence[ListedCard]) -> ListedCard:
    """An item on three lines is three copies. Lines of one card must agree in all else."""
    first, given = same[0], dict[str, Any]()
    for entry in same:
        for column, value in entry.given.items():
            if given.setdefault(column, value) != value and column != "copies":
                other = str(first.line.number)
                raise entry.line.refused("sheet.disagrees", name=first.name, other=other)
    if first.kind == "item" and len(same) > 1:
        given["copies"] = sum(entry.given.get("copies", 1) for entry in same)
        if given["copies"] > MOST_COPIES:
            raise same[-1].line.refused("sheet.too-many-copies", name=first.name, most=MOST_COPIES)
    return first._replace(given=given)


def _row(state: State, filled: Filled, same: Sequence[ListedCard], log: SheetLog) -> SheetRow:
    entry, card = filled.entry, filled.cards[0]
    for one in same:
        figures = [in_words(state, *figure) for figure in one.given.items()]
        reading = say(
            "sheet-line.card", kind=one.kind, name=card.name, figures=figures, count=len(figures)
        )
        log.read(one.line, reading, card.id)
    if filled.guessed:
        columns = [say(f"sheet-column.{column}") for column in filled.guessed]
        log.note("still-blank", entry.line, card.id, columns=columns)
    if is_left_out(card):
        log.note("left-out", entry.line, card.id)
    values: dict[str, RowValue] = {column: getattr(card, column) for column in NEEDED[entry.kind]}
    if entry.kind == "crisis":
        values["accepts"] = list(card.accepts)
    if isinstance(card, Item):
        values["deck"] = entry.given.get("deck")
        values["copies"] = sum(sum(copy.decks.values()) for copy in filled.cards)
        values["equipment"] = card.mode == "equipment"
    known = state.cards.shelf(entry.kind).get(card.id)
    return SheetRow(
        kind=entry.kind,
        id=card.id,
        name=log.words(card.name),
        new=known is None or known.name != card.name,
        lines=[one.line.number for one in same],
        values=values,
        guessed=filled.guessed,
    )


def _note_effects(state: State, filled: Sequence[Filled], log: SheetLog) -> None:
    """A sheet gives figures, not effects. Say what each card will do without them."""
    typed = defaultdict(list)
    for entry, [card, *_], _ in filled:
        known = state.cards.shelf(entry.kind).get(card.id)
        if known is None or known.blank or known.name != card.name:
            usual = isinstance(card, Item) and card.options == usual_options(card.item_type)
            typed[card.item_type if usual else entry.kind + "-card"].append(entry.name)
    for what, names in typed.items():
        log.note("effects", typed=quoted(list(dict.fromkeys(names))), what=what)
