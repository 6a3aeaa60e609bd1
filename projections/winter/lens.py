"""Dead of Winter, as the shared projections see it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from domain.core.chance import Question
from domain.core.entry import AnyEntry
from domain.core.frame import Frame
from domain.core.refs import marks, nested
from domain.core.values import Command, Event
from domain.core.words import Message, Name, say
from domain.winter.effects import Manual
from domain.winter.events.campaign import AgendaSet
from domain.winter.game import WINTER
from domain.winter.ids import COLONY
from domain.winter.state import SHELVES, State
from domain.winter.steps import Cause
from projections.corrections import Correction
from projections.language import Translator
from projections.lens import Aspect, Lens, Standing
from projections.names import FormGuide
from projections.pad import Pad
from projections.sheets.lines import SourceLine
from projections.sheets.log import SheetLog, SheetReading
from projections.winter import chronicle, prompts
from projections.winter.aspects import aspects
from projections.winter.board import WinterBoard
from projections.winter.drawing import board
from projections.winter.legacy import legacy
from projections.winter.odds import WinterOdds, winter_odds
from projections.winter.population import population
from projections.winter.samples import SAMPLES
from projections.winter.sheet import read_cards
from projections.winter.statistics import WinterStatistics, statistics
from projections.winter.table.corrections import FORM_GUIDE, asks_for_a_card, corrections
from projections.winter.teaching import WinterTeacher
from projections.winter.text_views import board_text, odds_text
from projections.winter.wording import Wording

PREPOSITIONS = {"place": "at", "origin": "from", "to": "to"}


def _board(frame: Frame[State, Any], translate: Translator) -> WinterBoard:
    return board(frame.state, translate)


def _odds(frame: Frame[State, Any], translate: Translator) -> WinterOdds:
    return winter_odds(frame.state, translate)


class WinterLens(Lens[State]):
    game = WINTER
    catalogue = Path(__file__).parent / "locales"
    samples = SAMPLES
    sample_sheet = "Survivor,Influence,Attack,Search\nAna Reis,42,3,2\n"
    sample_pack = "last-stove"
    views = {"board": _board, "population": population, "legacy": legacy, "odds": _odds}
    text_views = {"board": board_text, "odds": odds_text}
    teacher = WinterTeacher()

    def prompt(self, state: State) -> Message:
        return prompts.prompt(state)

    def group(self, command: Command) -> str:
        return prompts.GROUPS.get(type(command), "choice")

    def statistics(
        self, frame: Frame[State, Any], entries: Sequence[AnyEntry], translate: Translator
    ) -> WinterStatistics:
        return statistics(self, frame, entries, translate)

    def game_name(self, label: str) -> Message:
        return say("game.numbered", number=label.removeprefix("game-"))

    def standing(self, frame: Frame[State, Any]) -> Standing:
        living = len(frame.state.group) + frame.state.helpless
        return super().standing(frame)._replace(population=living)

    def aspects(self, state: State) -> Iterable[Aspect]:
        return aspects(state)

    def read_sheet(self, state: State, lines: Sequence[SourceLine], log: SheetLog) -> SheetReading:
        return read_cards(state, lines, log)

    def pad(self, state: State, question: Question, translate: Translator) -> Pad:
        pad = super().pad(state, question, translate)
        return replace(pad, not_listed=asks_for_a_card(question))

    def corrections(self, frame: Frame[State, Any], translate: Translator) -> Iterable[Correction]:
        return corrections(frame.state, translate)

    def form_guide(self, state: State, translate: Translator) -> FormGuide:
        return FORM_GUIDE

    def table_only(self, state: State) -> Iterator[Message]:
        for kind in SHELVES:
            cards = [card for _, card in sorted(state.cards.shelf(kind).items())]
            if blanks := sum(getattr(card, "blank", False) for card in cards):
                yield say("table-only.blanks", kind=kind, n=blanks)
            for card in cards:
                if not getattr(card, "blank", False) and _needs_the_table(card):
                    yield say("table-only.card", card=card.name)

    def label(self, state: State, command: Command) -> Message:
        words = super().label(state, command)
        return Message(words.key, words.args | prompts.label_details(state, command))

    def heading(self, state: State, command: Command) -> Name | None:
        for kind in ("item", "survivor"):
            if id := getattr(command, kind, None):
                return self.game.name(state, kind, id)
        return None

    def tell(self, before: State, event: Event[State], after: State) -> Message | None:
        words = None if chronicle.goes_without_saying(event) else super().tell(before, event, after)
        if words is None:
            return None
        told = Message(words.key, words.args | chronicle.details(before, event, after))
        return chronicle.with_cause(after, event, told)

    def subjects(self, state: State, what: msgspec.Struct) -> Iterator[str]:
        """What is only owed has not happened to anything yet."""
        if not isinstance(what, AgendaSet):
            yield from super().subjects(state, what)

    def arguments(self, state: State, what: msgspec.Struct) -> dict[str, Any]:
        """Also `at`, `from` and `to` for places, `n` and `less` for a change, and the `rule`."""
        words = Wording(state)
        args = {
            field: value
            for field, value in super().arguments(state, what).items()
            if not hasattr(getattr(what, field, None), "__struct_fields__")
        }
        for field, mark in marks(type(what)).items():
            held = getattr(what, field)
            if mark and mark.kind == "place" and held:
                args[PREPOSITIONS[field]] = words.place(PREPOSITIONS[field], held)
                args["colony"] = getattr(what, "place", None) == COLONY
            elif isinstance(held, Cause):
                args["rule"] = held.rule
            elif field == "by":
                args |= {"n": abs(held), "less": held < 0}
        return args


def _needs_the_table(card: msgspec.Struct) -> bool:
    unjudged = getattr(card, "asked", False) or getattr(card, "goal", True) is None
    return unjudged or any(isinstance(part, Manual) for _, part in nested(card))


WINTER_LENS = WinterLens()
