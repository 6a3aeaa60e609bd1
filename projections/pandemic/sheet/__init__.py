"""A pasted deck: from its lines to the command that puts it on the map."""

from collections.abc import Sequence

from domain.pandemic.state import State
from projections.pandemic.sheet.cities import listed_things
from projections.pandemic.sheet.command import deck_reading
from projections.pandemic.sheet.line_reader import LineReader
from projections.pandemic.sheet.listings import ListingReader
from projections.pandemic.sheet.names import Names
from projections.sheets.lines import SourceLine
from projections.sheets.log import SheetLog, SheetReading


def read_deck(state: State, lines: Sequence[SourceLine], log: SheetLog) -> SheetReading:
    names = Names(state, log)
    line_reader = LineReader(names, log, lines[-1] if lines else None)
    listings = ListingReader(names, log, line_reader).read(lines)
    return deck_reading(state, listed_things(state, listings, names, log), log)
