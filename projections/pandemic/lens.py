"""Pandemic as the shared projections see it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from domain.core.chance import Question
from domain.core.entry import AnyEntry
from domain.core.frame import Frame
from domain.core.values import Command, Event, tag
from domain.core.words import Message, Name, say
from domain.pandemic import commands, steps
from domain.pandemic.calendar import PROLOGUE, game_label
from domain.pandemic.content import Action, EventCard
from domain.pandemic.events import cards, turn
from domain.pandemic.game import PANDEMIC
from domain.pandemic.state import State
from projections.corrections import Correction
from projections.language import Translator
from projections.lens import Aspect, JoinedGame, Lens, OddsAsked, Standing
from projections.names import FormGuide
from projections.pad import Pad
from projections.pandemic import chronicle
from projections.pandemic.aspects import aspects, standing
from projections.pandemic.awaiting import awaiting, epidemic_end
from projections.pandemic.board import board
from projections.pandemic.legacy import legacy
from projections.pandemic.odds.view import forecast
from projections.pandemic.population import population
from projections.pandemic.samples import SAMPLES
from projections.pandemic.sheet import read_deck
from projections.pandemic.statistics import Statistics, joined_games, statistics
from projections.pandemic.table import campaign, decks, late
from projections.pandemic.table.forms import Forms
from projections.pandemic.table.guide import form_guide
from projections.pandemic.table.objectives import objective_kinds
from projections.pandemic.table.pad import Tracker
from projections.pandemic.table.unexpected import unexpected
from projections.pandemic.teaching import PandemicTeacher
from projections.pandemic.text_views import board_text, odds_text
from projections.pandemic.wording import game_name, month_name
from projections.shapes import View
from projections.sheets.lines import SourceLine
from projections.sheets.log import SheetLog, SheetReading

_GROUPS: dict[str, tuple[type[Command], ...]] = {
    "travel": (
        *(commands.Drive, commands.Sail, commands.Charter, commands.Run),
        *(commands.Relay, commands.Summon, commands.Pull),
    ),
    "supplies": (
        *(commands.MakeSupplies, commands.Produce, commands.Deliver),
        *(commands.SendSupply, commands.PickUp, commands.Transfer),
    ),
    "cards": (commands.Share, commands.HandOver, commands.SwapCard),
    "build": (commands.Build, commands.Recon, commands.BuildLink),
    "special": (commands.TakeAction,),
    "events": (commands.PlayEvent, commands.LockDown),
    "population": (commands.RaisePopulation, commands.RestoreCity),
    "upgrades": (commands.BuyAbility, commands.BuySticker),
    "end": (commands.EndActions, commands.FinishUpdates),
    "result": (commands.RecordResult,),
    "join": (commands.Join,),
}
_GROUP_OF = {kind: group for group, kinds in _GROUPS.items() for kind in kinds}


class PandemicLens(Lens[State]):
    game = PANDEMIC
    catalogue = Path(__file__).parent / "locales"
    samples = SAMPLES
    sample_sheet = "City,Infection cards\nLagos,3\nLondon,2\nCuritiba,2\n"
    sample_pack = "box"
    views = {"board": board, "population": population, "legacy": legacy, "odds": forecast}
    text_views = {"board": board_text, "odds": odds_text}
    teacher = PandemicTeacher()

    def odds(self, frame: Frame[State, Any], translate: Translator, asked: OddsAsked) -> View:
        return forecast(frame, translate, asked)

    def statistics(
        self, frame: Frame[State, Any], entries: Sequence[AnyEntry], translate: Translator
    ) -> Statistics:
        return statistics(self, frame, entries, translate)

    def earlier_games(self, frame: Frame[State, Any]) -> Iterable[JoinedGame]:
        return joined_games(frame)

    def game_name(self, label: str) -> Message:
        return game_name(label)

    def aspects(self, state: State) -> Iterable[Aspect]:
        return aspects(state)

    def standing(self, frame: Frame[State, Any]) -> Standing:
        return standing(super().standing(frame), frame)

    def group(self, command: Command) -> str:
        return _GROUP_OF.get(type(command), "choose")

    def prompt(self, state: State) -> Message:
        if not state.agenda:
            return say("prompt.over", score=str(state.score))
        step, who = state.agenda[0], self.game.decider(state)
        args: dict[str, Any] = {
            "player": self.game.full_name(state, "player", who) if who else None
        }
        match step:
            case steps.NextGame():
                label = game_label(max(state.month, 1), state.late)
                args |= {"game": game_name(label), "prologue": state.month == PROLOGUE}
            case steps.MakeCharacters() if not state.is_untouched:
                game = game_name(game_label(max(state.month, 1), state.late))
                return say("prompt.no-characters", game=game)
            case steps.Reckon() if state.verdict:
                return say("prompt.reckon-board")
            case steps.Strike():
                args["end"] = epidemic_end(state)
            case steps.TeamChoice():
                args["question"] = step.choice.name
            case steps.PickScar() | steps.Scratch():
                args["character"] = self.game.full_name(state, "character", step.character)
            case steps.Infect():
                args["left"] = state.infection_rate if step.left is None else step.left
            case steps.Gap():
                args["in_epidemic"] = step.in_epidemic
        figures = {"actions": state.actions_left, "cubes": state.stockpile, "units": state.units}
        key = f"prompt.{tag(step)}"
        key = key if self.translator("en").knows(key) else "prompt.other"
        return Message(key, args | figures | {"level": state.rationing})

    def label(self, state: State, command: Command) -> Message:
        message = super().label(state, command)
        match command:
            case commands.StartGame():
                message.args["game"] = game_name(game_label(max(state.month, 1), state.late))
            case commands.Share():
                message.args["give"] = command.card in state.me.hand
            case commands.Join():
                message.args["month"] = month_name(command.month)
            case commands.BuyAbility(ability=perk) | commands.BuySticker(sticker=perk):
                message.args["cost"] = state.perks[perk].cost
            case commands.Aimed():
                aimed = [message.args[field] for field in ("pawn", "place") if message.args[field]]
                if command.pawn and command.place:
                    aimed = [say("name.pawn-to", pawn=aimed[0], place=aimed[1])]
                aimed += message.args["spread"] + message.args["cards"]
                message.args.update(aim=say("name.aim", aim=aimed) if aimed else "")
        return message

    def particulars(self, state: State, command: Command) -> list[Name]:
        holder = state.holder(command.card) if isinstance(command, commands.PlayEvent) else None
        whose = [self.game.full_name(state, "player", holder)] if holder else []
        return super().particulars(state, command) + whose

    def heading(self, state: State, command: Command) -> Name | None:
        match command:
            case commands.TakeScar():
                return state.perks[command.scar].name
            case commands.PlayEvent() | commands.Share() | commands.HandOver():
                return self.game.name(state, "card", command.card)
        return None

    def param_label(self, state: State, field: str) -> Message:
        first, *rest = field.split("/")
        if first == "havens":
            return say("param.haven", place=state.places[rest[0]].name)
        if first == "pieces":
            return say("param.pieces", piece=state.pieces[rest[0]].name)
        if first == "characters":
            return say(f"param.{rest[1]}", number=int(rest[0]) + 1)
        return say(f"param.{field}")

    def tell(self, before: State, event: Event[State], after: State) -> Message | None:
        words = None if chronicle.goes_without_saying(event) else super().tell(before, event, after)
        return words and chronicle.in_detail(self, words, before, event, after)

    def related(self, state: State, kind: str, id: str) -> Iterable[str]:
        if kind.endswith("card") and (card := state.cards.get(id)):
            return filter(None, (id, card.city, card.event, card.piece))
        if kind == "player" and (seat := state.players.get(id)) and seat.character:
            return (id, seat.character)
        return (id,)

    def subjects(self, state: State, what: msgspec.Struct) -> Iterable[str]:
        if isinstance(what, cards.CardsAdded):
            return [one for card in what.cards for one in self.related(state, "card", card.id)]
        return () if isinstance(what, turn.AgendaSet) else super().subjects(state, what)

    def pad(self, state: State, question: Question, translate: Translator) -> Pad:
        coming = awaiting(state)
        if coming and state.detail == "infections":
            return Tracker(state, coming, translate).pad()
        return replace(super().pad(state, question, translate), not_listed=bool(coming))

    def corrections(self, frame: Frame[State, Any], translate: Translator) -> Iterable[Correction]:
        forms = Forms(frame.state, translate)
        yield from decks.of_this_game(forms)
        yield from decks.of_each_city(forms)
        yield from campaign.of_the_map(forms)
        yield from objective_kinds(forms, self._in_both_languages)
        yield from campaign.of_the_box(forms)
        yield from campaign.of_the_game(forms)
        yield from late.forsaken_rule(forms)
        yield late.mechanisms(forms)
        yield from unexpected(forms)

    def questions(self, frame: Frame[State, Any], translate: Translator) -> Iterable[Correction]:
        if not frame.state.figures.owners_box or late.forsaken_rule_is_settled(frame):
            return ()
        return late.forsaken_rule(Forms(frame.state, translate))

    def form_guide(self, state: State, translate: Translator) -> FormGuide:
        return form_guide(state, translate)

    def read_sheet(self, state: State, lines: Sequence[SourceLine], log: SheetLog) -> SheetReading:
        return read_deck(state, lines, log)

    def table_only(self, state: State) -> Iterable[Message]:
        if state.in_play and state.detail != "actions":
            yield say(f"unrecorded.{state.detail}")
        for _, objective in sorted(state.objectives.items()):
            if not objective.goal:
                yield say("table-only.objective", name=objective.name)
        designs: dict[str, EventCard | Action] = {**state.events, **state.actions}
        for _, design in sorted(designs.items()):
            if not design.effects:
                yield say("table-only.effects", name=design.name)
        granting = {action.perk for action in state.actions.values()}
        for id, perk in sorted(state.perks.items()):
            if not perk.traits and id not in granting:
                yield say("table-only.effects", name=perk.name)
        if state.figures.owners_box:
            yield say("table-only.seals")


PANDEMIC_LENS = PandemicLens()
