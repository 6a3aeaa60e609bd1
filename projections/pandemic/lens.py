"""Pandemic as the shared projections see it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from domain.core.frame import Frame
from domain.core.values import Command, Event, tag
from domain.core.words import Message, say
from domain.pandemic import commands, steps
from domain.pandemic.calendar import PROLOGUE, game_label
from domain.pandemic.content import Action, EventCard
from domain.pandemic.events import board as cubes
from domain.pandemic.events import calendar, cards, characters, turn, world
from domain.pandemic.game import PANDEMIC
from domain.pandemic.rules.hands import who_discards
from domain.pandemic.rules.infection import is_replaced, is_spared
from domain.pandemic.state import State
from projections.language import Tongue
from projections.lens import Aspect, Lens, View, ViewName
from projections.pandemic.aspects import aspects
from projections.pandemic.board import Board, board
from projections.pandemic.legacy import Legacy, legacy
from projections.pandemic.odds import Forecast, forecast
from projections.pandemic.population import Population, population
from projections.pandemic.wording import game_name, month_name, why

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
}
_GROUP_OF = {kind: group for group, kinds in _GROUPS.items() for kind in kinds}


class PandemicLens(Lens[State]):
    game = PANDEMIC
    catalogue = Path(__file__).parent / "locales"
    views = {"board": Board, "population": Population, "legacy": Legacy, "odds": Forecast}

    def view(self, name: ViewName, frame: Frame[State, Any], tongue: Tongue) -> View:
        match name:
            case "board":
                return board(frame, tongue)
            case "population":
                return population(frame, tongue)
            case "legacy":
                return legacy(frame, tongue)
            case "odds":
                return forecast(frame, tongue)

    def game_name(self, label: str) -> Message:
        return game_name(label)

    def aspects(self, state: State) -> Iterable[Aspect]:
        return aspects(state)

    def group(self, command: Command) -> str:
        return _GROUP_OF.get(type(command), "choose")

    def decider(self, state: State) -> str | None:
        match state.agenda[0] if state.agenda else None:
            case steps.Seat(player=player):
                return player
            case steps.HandLimit() | steps.Toll():
                return next(iter(who_discards(state)), None)
            case steps.PickScar(character=id) | steps.Scratch(character=id):
                return state.seat_of(id)
            case steps.Act() | steps.Draw() if state.detail == "actions":
                return state.active
        return None

    def prompt(self, state: State) -> Message:
        if not state.agenda:
            return say("prompt.over", score=str(state.score))
        step, who = state.agenda[0], self.decider(state)
        args: dict[str, Any] = {"player": self.game.name(state, "player", who) if who else None}
        match step:
            case steps.NextGame():
                label = game_label(max(state.month, 1), state.late)
                args |= {"game": game_name(label), "prologue": state.month == PROLOGUE}
            case steps.TeamChoice():
                args["question"] = step.choice.name
            case steps.PickScar() | steps.Scratch():
                args["character"] = state.characters[step.character].name
            case steps.Infect():
                args["left"] = state.infection_rate if step.left is None else step.left
            case steps.Gap():
                args["in_epidemic"] = step.in_epidemic
        figures = {"actions": state.actions_left, "cubes": state.stockpile, "units": state.units}
        key = f"prompt.{tag(step)}"
        key = key if self.tongue("en").knows(key) else "prompt.other"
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

    def param_label(self, state: State, field: str) -> Message:
        first, *rest = field.split("/")
        if first == "havens":
            return say("param.haven", place=state.places[rest[0]].name)
        if first == "characters":
            return say(f"param.{rest[1]}", number=int(rest[0]) + 1)
        return say(f"param.{field}")

    def arguments(self, state: State, what: msgspec.Struct) -> dict[str, Any]:
        args = super().arguments(state, what)
        if cause := args.get("cause"):
            args["cause"] = cause.partition(":")[0]
        return args

    def tell(self, before: State, event: Event[State], after: State) -> Message | None:
        cause = getattr(event, "cause", None)
        if cause == "pack" or _goes_without_saying(event):
            return None
        if (message := super().tell(before, event, after)) is None:
            return None
        args = message.args
        match event:
            case characters.PawnPlaced():
                args["seat"] = event.player[1:]
            case characters.PawnRemoved() if before.players[event.player].character:
                return None  # The death has been told.
            case characters.BoxScratched():
                args["box"] = len(after.characters[event.character].boxes)
            case cubes.SuppliesLost(cause="epidemic"):
                return Message("event.epidemic_struck", args)
            case cubes.PiecesChanged():
                args["change"] = f"{event.by:+}"
            case turn.TurnStarted() if after.detail != "actions":
                args["player"] = None
            case cards.InfectionDrawn(cause="epidemic") if _strips_a_city(after, event.card):
                return None
            case cards.InfectionDrawn() | cards.CardDestroyed() | cards.StickerPlaced():
                args["card"] = self.game.name(after, "card", event.card)
                args["infects"] = after.cards[event.card].infects
            case cards.CardMarked():
                args["boxes"] = after.cards[event.card].boxes
            case cards.CardMoved():
                args["where"] = say(f"zone.{event.to}")
            case cards.CardsAdded():
                args["name"] = self.game.name(after, "card", event.cards[0].id)
                args["infects"] = event.cards[0].infects
            case calendar.GameStarted():
                args["game"] = game_name(event.game)
            case calendar.GameEnded():
                args["why"] = say(f"ending.{event.reason}")
            case calendar.CalendarTurned() | calendar.CampaignJoined():
                args["game"] = game_name(game_label(event.month, event.late))
            case world.Linked(link=way) | world.SiteMarked(site=way):
                args |= super().arguments(after, way)
            case world.RuleSwitched():
                args |= {"rule": say(f"rule.{event.rule.rule}"), "on": event.rule.on}
            case world.FigureChanged():
                args["figure"] = say(f"figure.{event.figure}", to=event.to)
            case world.ActionBanned():
                args["action"] = say(f"basic.{event.action}")
            case world.PopulationChanged():
                args |= {"why": why(after, event.cause), "rose": event.by > 0}
            case world.PlaceRenamed():
                args["place"] = before.places[event.place].name
        return message

    def related(self, state: State, kind: str, id: str) -> Iterator[str]:
        yield id
        if kind.endswith("card") and (card := state.cards.get(id)):
            yield from filter(None, (card.city, card.event, card.piece))
        elif kind == "player" and (seat := state.players.get(id)) and seat.character:
            yield seat.character

    def subjects(self, state: State, what: msgspec.Struct) -> Iterator[str]:
        if isinstance(what, cards.CardsAdded):
            for card in what.cards:
                yield from self.related(state, "card", card.id)
        elif not isinstance(what, turn.AgendaSet):
            yield from super().subjects(state, what)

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


def _strips_a_city(state: State, id: str) -> bool:
    """Whether an Epidemic's card is about to be told together with the supplies that it takes."""
    card = state.cards[id]
    supplies = state.supplies.get(card.city or "", 0)
    return supplies > 0 and not is_spared(state, id, supplies) and not is_replaced(state, card)


def _goes_without_saying(event: Event[State]) -> bool:
    """Whether a neighbouring event already tells it."""
    match event:
        case cards.CardsDiscarded():
            return event.cause == "sail"
        case cards.CardMoved():
            return event.cause in ("joined", "game_end")
    return False


PANDEMIC_LENS = PandemicLens()
