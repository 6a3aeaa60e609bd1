"""Dead of Winter, as the core sees it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from domain.core.chance import Question
from domain.core.game import Game, InvalidState, Moment, Verdict
from domain.core.packs import Mistake
from domain.core.values import Command, tagged_kinds
from domain.core.words import Name, Refusal, refuse, say
from domain.winter import names
from domain.winter.carrying import WinterCalendar
from domain.winter.commands import Apply, WinterCommand
from domain.winter.events import campaign, colony, people, turn
from domain.winter.events.base import WinterEvent
from domain.winter.pack import WinterPack, mistakes, pack_of
from domain.winter.pack_warnings import pack_warnings
from domain.winter.rules import RULES
from domain.winter.state import State
from domain.winter.steps import OpenBox
from domain.winter.validate import faults
from domain.winter.variant import is_left_out
from domain.winter.zones import item_spots


class Winter(Game[State, WinterPack]):
    id = "winter"
    rules = RULES
    blank = State()
    opening = OpenBox()
    commands = tagged_kinds(WinterCommand)
    events = tagged_kinds(WinterEvent)
    milestones = frozenset(
        {
            campaign.GameBegan,
            campaign.GameEnded,
            campaign.ObjectiveCredited,
            campaign.SecretDealt,
            colony.ImprovementBuilt,
            people.HelplessChanged,
            people.HelplessDied,
            people.SurvivorDied,
            people.SurvivorJoined,
            people.SurvivorLeft,
            turn.CrossroadsDecided,
            turn.CrossroadsTriggered,
            turn.RoundBegan,
        }
    )
    pack_type = WinterPack
    packs = Path(__file__).parent / "packs"
    default_packs = {"dealt": "last-stove", "reported": "box"}
    calendar = WinterCalendar()

    def rest(self, agenda: tuple[Any, ...]) -> WinterEvent:
        return campaign.AgendaSet(agenda)

    def validate(self, state: State) -> None:
        if found := sorted(set(faults(state))):
            raise InvalidState(", ".join(found))

    def moment(self, state: State) -> Moment:
        return Moment(f"game-{state.game}" if state.game else None, state.round)

    def verdict(self, state: State) -> Verdict | None:
        return state.verdict

    def ids(self, state: State, kind: str) -> Iterable[str]:
        return names.ids(state, kind)

    def name(self, state: State, kind: str, id: str) -> Name:
        return names.name(state, kind, id)

    def things(self, state: State, kind: str) -> list[tuple[str, Name]]:
        return names.things(state, kind)

    def is_by_hand(self, command: Command) -> bool:
        return isinstance(command, Apply)

    def pack_mistakes(self, pack: WinterPack) -> Iterator[Mistake]:
        return mistakes(pack)

    def pack_warnings(self, pack: WinterPack) -> Iterator[Mistake]:
        return pack_warnings(pack)

    def as_pack(self, state: State) -> WinterPack:
        return pack_of(state.cards)

    def why_not(self, state: State, question: Question, copies: Sequence[str]) -> Refusal:
        kind, id = question.kind, copies[0]
        card = state.cards.shelf(kind)[id]
        if is_left_out(card):
            return refuse("solo.left-out", card=card.name)
        if id not in state.stock[kind]:
            return refuse("draw.not-in-this-game", card=card.name)
        if kind != "item":
            if id in state.piles[kind]:
                return refuse("draw.further-down", card=card.name)
            return refuse("draw.already-out", card=card.name)
        deck = question.source.split("/")[1]
        if id in state.decks[deck]:
            return refuse("draw.further-down", card=card.name)
        if deck not in card.decks:
            return refuse("draw.other-deck", card=card.name, deck=self.name(state, "deck", deck))
        zones = {spot.zone for spot, items in item_spots(state) if id in items} - {"deck"}
        where = [say(f"zone.{zone}") for zone in sorted(zones)]
        return refuse("draw.no-copy-left", card=card.name, zones=len(where), where=where)


WINTER = Winter()
