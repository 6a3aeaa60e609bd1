"""Pandemic as the core sees it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from domain.core.chance import Question
from domain.core.game import Game, Moment, Verdict
from domain.core.pack_files import shipped_pack
from domain.core.packs import Mistake
from domain.core.values import Command, Event, tagged_kinds
from domain.core.words import Name, Refusal, refuse, say
from domain.pandemic import deciding, names
from domain.pandemic.calendar import MONTHS, PROLOGUE
from domain.pandemic.carrying import PandemicCalendar
from domain.pandemic.commands import Apply, PandemicCommand
from domain.pandemic.events.base import Fact, Lasting
from domain.pandemic.events.calendar import EndingRead, LegacyCardRead, PackageOpened
from domain.pandemic.events.turn import AgendaSet
from domain.pandemic.ids import EPIDEMIC, OTHER
from domain.pandemic.pack import Pack
from domain.pandemic.pack_checks import pack_mistakes
from domain.pandemic.pack_warnings import pack_warnings
from domain.pandemic.rules import winning
from domain.pandemic.rules.book import Play, rules
from domain.pandemic.saving import as_pack
from domain.pandemic.state import State
from domain.pandemic.steps import AnyStep, Found
from domain.pandemic.validate import validate
from domain.pandemic.zones import whereabouts


class Pandemic(Game[State, Pack]):
    id = "pandemic"
    rules = rules
    blank = State()
    opening = Found()
    commands = tagged_kinds(PandemicCommand)
    events = tagged_kinds(Fact)
    milestones = frozenset(tagged_kinds(Lasting))
    pack_type = Pack
    packs = Path(__file__).parent / "packs"
    default_packs = {"dealt": "poste-restante", "reported": "box"}
    seats = deciding.SEATS
    calendar = PandemicCalendar()

    def rest(self, agenda: tuple[AnyStep, ...]) -> Event[State]:
        return AgendaSet(agenda)

    def validate(self, state: State) -> None:
        validate(state)

    def moment(self, state: State) -> Moment:
        return Moment(state.game, state.turn)

    def verdict(self, state: State) -> Verdict | None:
        return state.verdict

    def counts(self, label: str) -> bool:
        return not label.startswith(MONTHS[PROLOGUE])

    def settle(self, play: Play) -> None:
        winning.settle(play)

    def ids(self, state: State, kind: str) -> Iterable[str]:
        return names.ids(state, kind)

    def knows(self, state: State, kind: str, id: str) -> bool:
        return names.knows(state, kind, id)

    def name(self, state: State, kind: str, id: str) -> Name:
        return names.name(state, kind, id)

    def full_name(self, state: State, kind: str, id: str) -> Name:
        return names.full_name(state, kind, id)

    def seal(self, event: Event[State]) -> str | None:
        match event:
            case LegacyCardRead():
                return f"legacy-{event.number}"
            case PackageOpened():
                return f"package-{event.number}"
            case EndingRead():
                return f"ending-{event.number}"
        return None

    def decider(self, state: State) -> str | None:
        return deciding.decider(state)

    def seat_of(self, state: State, command: Command) -> str | None:
        return deciding.seat_of(state, command)

    def whose_turn(self, state: State) -> str | None:
        return state.active if state.in_play and state.turn else None

    def is_by_hand(self, command: Command) -> bool:
        return isinstance(command, Apply)

    def is_scratch_box(self, source: str) -> bool:
        return source.startswith("exposure/")

    def why_not(self, state: State, question: Question, copies: Sequence[str]) -> Refusal:
        if EPIDEMIC in copies:
            return refuse("report.no-epidemic")
        if question.rare and question.rare.count == question.rare.among:
            return refuse("report.must-be-epidemic")
        if OTHER in question.options:
            return refuse("report.other-or-epidemic")
        if copies[0] not in state.cards:
            return super().why_not(state, question, copies)
        zones = Counter(zone for card, zone in whereabouts(state) if card in copies)
        name = names.name(state, "card", copies[0])
        if len(zones) == 1:
            where = say(f"zone.{next(iter(zones))}")
            return refuse("report.all-elsewhere", card=name, count=len(copies), where=where)
        found = [say("zone.some", count=n, where=say(f"zone.{zone}")) for zone, n in zones.items()]
        return refuse("report.elsewhere", card=name, where=found)

    def pack_mistakes(self, pack: Pack) -> Iterator[Mistake]:
        return pack_mistakes(pack)

    def pack_warnings(self, pack: Pack) -> Iterator[Mistake]:
        return pack_warnings(pack)

    def as_pack(self, state: State) -> Pack:
        # The default layouts, since this campaign's own are still hidden.
        return as_pack(state, shipped_pack(self, "box").layouts)


PANDEMIC = Pandemic()
