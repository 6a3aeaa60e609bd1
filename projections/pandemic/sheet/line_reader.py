"""What one line or cell of a deck's list says: its names, their numbers, and where they lie."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domain.core.words import say
from projections import gazetteer
from projections.pandemic.sheet.columns import (
    COLOURS,
    SPOILERS,
    is_away,
    known_pile,
    likely_pile,
)
from projections.pandemic.sheet.names import Names
from projections.sheets.lines import SourceLine, separator_of
from projections.sheets.log import SheetLog
from projections.sheets.questions import options
from projections.sheets.tables import (
    Vocabulary,
)
from projections.sheets.tallies import (
    Number,
    Tally,
    line_parts,
    parts_of,
    tallies,
    without_mark,
    without_remarks,
)

_TITLE_WORDS = Vocabulary(
    {
        "sum": "total, totais, subtotal, sum, soma",
        "title": "deck, baralho, pandemic, legacy, season, temporada, infection, infecção, card, "
        "carta, list, lista, game, jogo, campaign, campanha, page, página, sep, "
        "event, evento, january, february, march, april, may, june, july, august, september, "
        "october, november, december, janeiro, fevereiro, março, abril, maio, junho, julho, "
        "agosto, setembro, outubro, novembro, dezembro",
    }
)
_WHERE = options("deck", "stored_cards", "city_cards", "destroyed", "leave-out")
_DASH = re.compile(r" [-\u2013\u2014] (?=\D)")
SAMPLE = 5
"""How many of a line's names are looked up, to tell what kind of line it is."""


class ParsedLine(NamedTuple):
    """A line or a cell, taken apart."""

    line: SourceLine
    names: list[str]
    numbers: list[Number]
    tallies: list[Tally] | None
    """Each name with its number, unless that is in doubt."""
    mark: str
    remarks: list[str]
    label: str = ""
    """The pile that it begins with, as in "Destroyed: London, Paris"."""


def how_many(log: SheetLog, line: SourceLine, figures: Iterable[int]) -> Number:
    """Ask which of some figures a line counts. The first is the likely one."""
    choices = {str(one): say("sheet-option.cards", count=one) for one in figures if one >= 0}
    answer = log.ask("sheet.which-number", line.text, choices, next(iter(choices)), line)
    return Number(answer, times=True)


class LineReader:
    """`last` is the list's last line, where a number alone is a sum."""

    def __init__(self, names: Names, log: SheetLog, last: SourceLine | None) -> None:
        self._names, self._log, self.last = names, log, last

    def parse(self, line: SourceLine, text: str) -> ParsedLine:
        label, text = self.without_label(text)
        text, mark = without_mark(text)
        text, remarks = without_remarks(text, gazetteer.is_country)
        # A dash with words after it, as in "Lagos - torn", starts another cell.
        bare = SourceLine(line.number, _DASH.sub(separator_of([text]), text))
        parts = [part for cell in line_parts(bare) for part in cell]
        names = [part for part in parts if isinstance(part, str)]
        numbers = [part for part in parts if isinstance(part, Number)]
        found = tallies(bare)
        # The comma of "Washington, DC 3" separates nothing.
        if len(names) == 2 and len(numbers) < 2 and gazetteer.named(whole := ", ".join(names)):
            names, found = [whole], [Tally(whole, *numbers)]
        elif found and len(found) > 1 and not all(one.number for one in found):
            sample = names[:SAMPLE]
            found = found if sum(map(self._names.knows, sample)) > len(sample) / 2 else None
        return ParsedLine(line, names, numbers, found, mark, remarks, label)

    def without_label(self, text: str) -> tuple[str, str]:
        """A pile or a colour may stand before a line's cities. Only a pile says anything."""
        label, _, rest = text.partition(":")
        is_label = (known_pile(label) or COLOURS.get(label)) and any(map(str.isalpha, rest))
        return (label.strip() if known_pile(label) else "", rest) if is_label else ("", text)

    def names_a_city(self, one: ParsedLine) -> bool:
        return any(map(self._names.knows, one.names[:SAMPLE]))

    def pile_heading(
        self, one: ParsedLine, *, opens: bool, deck_follows: bool = False
    ) -> str | None:
        """The line's words, if it is a heading that may say where the cards below it lie.

        A line that `opens` a list is most often its title, unless the deck has its heading below.
        """
        text = one.line.quoted
        if one.label or (one.names and self.names_a_city(one)):
            return None
        if not known_pile(text):
            if (
                one.numbers
                or COLOURS.get(text)
                or any(map(self._names.knows, text.split()[:SAMPLE]))
            ):
                return None
            likely = likely_pile(text)
            of_players = likely == "city_cards" and bool(_TITLE_WORDS.within(text))
            has_no_pile = (opens and deck_follows and not likely) or (text[-1] == ":" and not opens)
            if not (is_away(text) or of_players or has_no_pile):
                return None
        return self.as_pile(one.line, sure=bool(known_pile(text)))

    def as_pile(self, heading: SourceLine, *, sure: bool) -> str:
        pile = heading.quoted.rstrip(":,;| ")
        where = self._where(heading, "sheet.where", pile, sure=sure)
        self._log.read(heading, say("sheet-line.pile", pile=_WHERE[where]))
        return pile

    def is_above_a_header(self, one: ParsedLine) -> bool:
        """Whether a line above the first header is a title. One with a count may be a card."""
        counts = len(one.numbers) == 1 and _figures(one.numbers)
        is_card = counts and one.names and not _TITLE_WORDS.within(one.names[0])
        return self._log.is_title(one.line, sure=not is_card)

    def is_own_card(self, one: ParsedLine) -> bool:
        if found := bool(one.names) and self._names.is_own_card(one.names[0]):
            self._log.pass_over(one.line, "own-card")
        return found

    def is_title(self, one: ParsedLine, *, opens: bool, counted: bool = False) -> bool:
        """A title needs no answer above the first city, nor does a sum or a colour anywhere."""
        if not one.names:
            is_sum = one.line is self.last and len(one.numbers) == 1
            if one.numbers and not (opens or is_sum):
                raise one.line.refused("sheet.unpaired")
            self._log.pass_over(one.line)
            return True
        if self.names_a_city(one):
            return False
        first, word = one.names[0], _TITLE_WORDS.within(one.names[0])
        if _TITLE_WORDS.get(first) == "sum" or COLOURS.get(first):
            return self._log.is_title(one.line, sure=True)
        has_a_year = any(len(number.figure) > 3 for number in one.numbers)
        is_a_phrase = len(one.line.text.split()) > 1
        uncounted = not one.numbers and ((counted and is_a_phrase) or one.line.quoted.endswith(":"))
        if opens and (word or has_a_year or uncounted) and not self._names.resembles(first):
            return self._log.is_title(one.line, sure=True)
        return bool(word or has_a_year) and self._log.is_title(one.line, sure=False)

    def cards(self, one: ParsedLine, pile: str) -> Iterator[tuple[str, Number | None, str]]:
        """Each name of a line, with its number and where its cards lie."""
        line, found = one.line, one.tallies
        wheres = [self._marked(line, one.mark)] if one.mark else []
        if "leave-out" in wheres:
            return
        remarks = [(remark, True) for remark in one.remarks]
        if found is None:
            cities = [name for name in one.names if self._names.knows(name)]
            if len(cities) > 1:
                raise line.refused("sheet.unpaired")
            name = (cities or one.names)[0]
            remarks += [(other, False) for other in one.names if other != name]
            figures = _figures(one.numbers)
            several = len(one.numbers) > 1 and figures
            number = how_many(self._log, line, [*figures, sum(figures)]) if several else None
            found = [Tally(name, number or next(iter(one.numbers), None))]
        for remark, in_brackets in remarks:
            # A number may be the first word too, as in "(one destroyed)".
            others = _figures([*parts_of(remark), *parts_of(remark.partition(" ")[0])])
            if in_brackets and others and len(found) == 1 and (own := _figures(found[0])):
                figures = [own[0], own[0] - others[0], own[0] + others[0]]
                found = [Tally(found[0].name, how_many(self._log, line, figures))]
            else:
                plain_remark = in_brackets and not (others or likely_pile(remark))
                wheres.append(self._where(line, "sheet.remark", remark, sure=plain_remark))
                if plain_remark and wheres[-1] == "deck":
                    self._log.note("remark", typed=remark[:100])
        if pile:
            wheres.append(self._where(line, "sheet.where", pile, sure=bool(known_pile(pile))))
        where = next((one for one in wheres if one != "deck"), "deck")
        if "leave-out" not in wheres:
            yield from ((name, number, where) for name, number in found)

    def _marked(self, line: SourceLine, mark: str) -> str:
        likely = "leave-out" if set(mark) & set("/#~%✗✘❌\u0335\u0336\u0337\u0338") else "deck"
        return self._log.ask(
            "sheet.marked", mark, _WHERE, likely, line, spoilers=SPOILERS, mark=mark[:20]
        )

    def _where(self, line: SourceLine, rule: str, words: str, *, sure: bool) -> str:
        likely = likely_pile(words) or "deck"
        return self._log.ask(
            rule,
            words.casefold(),
            _WHERE,
            likely,
            line,
            sure=sure,
            spoilers=SPOILERS,
            words=words[:100],
        )


def _figures(parts: Iterable[object]) -> list[int]:
    """Those of the numbers that could be a count of cards."""
    numbers = (one.figure for one in parts if isinstance(one, Number))
    return [int(one) for one in numbers if one.isdecimal() and len(one) < 3]
