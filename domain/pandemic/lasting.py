"""From a played game's events to the effects that make its lasting changes again."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from domain.core.values import Event
from domain.pandemic import effects as fx
from domain.pandemic.content import Effect
from domain.pandemic.events import calendar, cards, characters, places, turn, world
from domain.pandemic.state import State
from domain.pandemic.steps import TeamChoice


class Happening(NamedTuple):
    """An event, and the states on both sides of it."""

    before: State
    event: Event[State]
    after: State

    @property
    def cause(self) -> str:
        cause: str = getattr(self.event, "cause", "")
        return cause


def happenings(state: State, events: Iterable[Event[State]]) -> Iterator[Happening]:
    for event in events:
        before, state = state, event.evolve(state)
        yield Happening(before, event, state)


def lasting_effects(one: Happening) -> list[Effect]:
    """An event has none if the next setup wipes it out, or if it follows from another."""
    found = _on_the_map(one) or _in_the_rules(one) or _of_characters(one) or _in_the_story(one)
    return [found] if found else list(_of_cards(one))


def _on_the_map(one: Happening) -> Effect | None:
    match event := one.event:
        case places.PlaceRevealed():
            return event.place
        case places.PlaceRenamed():
            return fx.Rename(event.place, event.name)
        case places.PlaceRemoved():
            return fx.RemovePlace(event.place)
        case places.Linked():
            return event.link
        case places.Unlinked():
            return fx.Unlink(event.a, event.b)
        case places.RouteCharted():
            return event.route
        case places.SiteMarked():
            return event.site
        case places.PopulationChanged():
            return fx.ShiftPopulation(event.place, event.by)
    return None


def _in_the_rules(one: Happening) -> Effect | None:
    before = one.before
    match event := one.event:
        case world.PerkAdded():
            return event.perk
        case world.EventAdded():
            return event.event
        case world.ActionAdded():
            return event.action
        case world.ObjectiveAdded():
            return event.objective
        case world.PieceAdded():
            return event.piece
        case world.CounterAdded():
            return event.counter
        case world.TriggerArmed():
            return event.trigger
        case world.RuleSwitched():
            return event.rule
        case world.ActionRetired():
            return fx.RetireAction(event.action)
        case world.ObjectiveRetired():
            return fx.RetireObjective(event.objective)
        case world.TriggerRetired():
            return fx.RetireTrigger(event.trigger)
        case world.ActionBanned():
            return fx.Ban(event.action, event.banned)
        case world.Counted():
            return fx.ShiftCounter(event.counter, event.to - before.counts.get(event.counter, 0))
        case world.FigureChanged():
            return fx.ShiftFigure(event.figure, event.to - getattr(before.figures, event.figure))
        case calendar.RationingChanged():
            return fx.ShiftRationing(event.to - before.rationing)
        case turn.ActionTaken() if before.actions[event.action].uses is not None:
            return one.after.actions[event.action]
    return None


def _of_characters(one: Happening) -> Effect | None:
    before = one.before
    match event := one.event:
        case characters.CharacterCreated():
            return event.character
        case characters.BoxScratched():
            seat = before.seat_of(event.character)
            return fx.ScratchBox(event.character, before.players[seat].at if seat else None)
        case characters.PerkGained() if not _owes_a_scar(before, event):
            return fx.GivePerk(event.perk, event.character, event.over)
        case characters.CharacterDied() if event.cause != "exposure":
            return fx.RetireCharacter(event.character, event.place)
    return None


def _owes_a_scar(state: State, event: characters.PerkGained) -> bool:
    """Whether the perk is the scar that a scratched box asked for."""
    character = state.characters[event.character]
    scars = [perk for perk in character.perks if state.perks[perk].kind == "scar"]
    return event.cause == "exposure" and len(scars) < character.boxes.count("scar")


def _in_the_story(one: Happening) -> Effect | None:
    match event := one.event:
        case calendar.PackageOpened():
            return fx.OpenPackage(event.number, event.forced)
        case calendar.PackageNamed():
            return fx.OpenPackage(event.number, name=event.name, note=event.text)
        case calendar.ObjectiveCompleted():
            return fx.CompleteObjective(event.objective)
        case calendar.StoryTold():
            return fx.Tell(event.name, event.text)
        case calendar.ScoreAdded():
            return event.term
        case calendar.OptionPicked() if isinstance(step := one.before.agenda[0], TeamChoice):
            # What the option did follows as events of its own.
            options = tuple(replace(option, effects=()) for option in step.choice.options)
            return replace(step.choice, options=options)
    return None


def _of_cards(one: Happening) -> Iterator[Effect]:
    before, after = one.before, one.after
    match event := one.event:
        case cards.CardsAdded(cards=(card, *_)):
            count, boxes = len(event.cards), card.boxes or 1
            yield fx.AddCards(card.kind, count, card.city, card.event, card.piece, boxes)
        case cards.StickerPlaced():
            yield fx.PutSticker(card=event.card, sticker=event.sticker)
        case cards.CardRecoloured():
            yield fx.Recolour(card=event.card, colours=event.colours)
        case cards.CardMarked():
            yield fx.MarkBoxes(card=event.card, by=event.marks - before.cards[event.card].marks)
        case cards.CardDestroyed():
            yield fx.MoveCards(card=event.card, to="destroyed")
        case calendar.PrologueForgotten():
            pass
        case _ if (before.store, before.destroyed) != (after.store, after.destroyed):
            for id in sorted(set(after.store) - set(before.store)):
                yield fx.MoveCards(card=id, to="store")
            for id in sorted({*before.store, *before.destroyed} - {*after.store, *after.destroyed}):
                yield fx.MoveCards(card=id, to="box")
