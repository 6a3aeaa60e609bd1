"""A campaign into which a test pastes a list, and then sends the command that it came to."""

import pytest

from bots.sandbox import Sandbox
from domain.core.pack_files import shipped_pack
from domain.core.words import Refused
from projections.registry import LENSES
from projections.sheets.reader import read_sheet


class Campaign(Sandbox):
    def __init__(self, game="pandemic", pack="box"):
        lens = LENSES[game]
        super().__init__(lens, shipped_pack(lens.game, pack), mode="reported")

    @property
    def state(self):
        return self.frame.state

    def read(self, sheet, language="en", answers=None, *, guess=False):
        data = sheet.encode() if isinstance(sheet, str) else sheet
        words = self.lens.translator(language)
        return read_sheet(self.lens, self.state, data, words, answers or {}, guess=guess)

    def questions(self, sheet, answers=None):
        """Every question, whether the list is refused or not."""
        try:
            return self.read(sheet, answers=answers).questions
        except Refused as refused:
            return refused.questions

    def asks(self, sheet):
        """The open questions, each as its rule, its line and its likely answer."""
        return [
            (one.rule.removeprefix("sheet."), one.line, one.likely)
            for one in self.questions(sheet)
            if one.answer is None
        ]

    def paste(self, sheet, answers=None, *, guess=False):
        """`answers` gives an option for some words of a question's text, in the order of asking.

        Every reading must also be said in Portuguese, and leave a state that is whole.
        """
        by_id = {}
        for words, option in (answers or {}).items():
            [question] = [one for one in self.questions(sheet, by_id) if words in one.text]
            by_id[question.id] = option
        self.read(sheet, "pt", by_id, guess=guess)
        self.reading = self.read(sheet, "en", by_id, guess=guess)
        self.play(self.reading.command)
        self.game.validate(self.state)
        return self

    def refusal(self, sheet):
        """The rule, and its sentence."""
        with pytest.raises(Refused) as refused:
            self.read(sheet)
        refusal = refused.value.refusal
        assert self.lens.translator("pt")(refusal)
        return refusal.key, self.lens.translator("en")(refusal)

    def notes(self, kind):
        return [note.text for note in self.reading.notes if note.kind == kind]

    def cards(self, kind="infection", *, stored=False):
        """How many cards each city has, counted from the cards themselves."""
        counts = {}
        for id, card in self.state.cards.items():
            here = (id in self.state.store) == stored and id not in self.state.destroyed
            if card.kind == kind and here:
                counts[card.city] = counts.get(card.city, 0) + 1
        return counts


def pasted(sheet, answers=None, *, guess=False):
    return Campaign().paste(sheet, answers, guess=guess)
