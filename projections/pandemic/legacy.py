"""The `legacy` view: the calendar, and everything that the campaign has unlocked or lost."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

import msgspec

from domain.core.frame import Frame, Milestone
from domain.core.words import say
from domain.pandemic import names
from domain.pandemic.calendar import game_label
from domain.pandemic.content import Character
from domain.pandemic.effects import ShiftPieces
from domain.pandemic.events import calendar, cards, characters, world
from domain.pandemic.ids import Face, Result
from domain.pandemic.rules.game_end import score_terms
from domain.pandemic.rules.traits import empty_slots, stock_left
from domain.pandemic.state import State
from projections.language import Translator
from projections.pandemic.board import CardFace, Described, card_face, perk_face
from projections.pandemic.wording import game_name, why
from projections.shapes import Named, Since, View, since


class CalendarLine(msgspec.Struct, frozen=True):
    """A campaign game that has been played. One from before the table joined has no rationing."""

    game: str
    name: str
    month: int
    late: bool
    result: Result
    rationing: int | None


class Unlocked(Described, frozen=True):
    """Something that came into the campaign, with when and why."""

    since: Since


class Reading(Unlocked, frozen=True):
    """Something that was read out, in the order of reading."""

    kind: Literal["legacy_card", "package", "story", "choice", "ending"]
    number: int | None


class OnOffer(Unlocked, frozen=True):
    """A job, ability, scar or sticker, with its cost in units and how many are left."""

    kind: str
    cost: int
    left: int
    traits: Mapping[str, int]


class AddedAction(Unlocked, frozen=True):
    """An added action or, with `units`, a purchase: its cost, its place and the pieces it moves."""

    actions: int
    cubes: int
    cards: int
    colour: str | None
    units: int
    at: str
    pieces: Mapping[str, int]


class ObjectiveRecord(Unlocked, frozen=True):
    """An objective, with each game in which it was met."""

    mandatory: bool
    completed: list[Since]
    retired: Since | None


class ChangedCard(msgspec.Struct, frozen=True):
    """A card that has a sticker or marks, or was destroyed."""

    card: CardFace
    since: Since


class CharacterSheet(Named, frozen=True):
    """A character's card. `boxes` are the exposure boxes scratched so far."""

    age: int
    home: str
    job: Described | None
    abilities: list[Unlocked]
    scars: list[Unlocked]
    covered: list[Described]
    empty_slots: int
    boxes: tuple[Face, ...]
    hidden_boxes: int
    died: Since | None
    died_at: str | None
    since: Since


class ScoreTerm(msgspec.Struct, frozen=True):
    """One term of the score."""

    name: str
    points: int


class Score(msgspec.Struct, frozen=True):
    """The score so far, which is `final` after December."""

    total: int
    final: bool
    terms: list[ScoreTerm]


class Legacy(View, frozen=True, tag="pandemic"):
    """What lasts from game to game. `month` and `late` are the game in play, or the next."""

    month: int
    late: bool
    rationing: int
    calendar: list[CalendarLine]
    readings: list[Reading]
    rules: list[Unlocked]
    actions: list[AddedAction]
    turning_points: list[Unlocked]
    pieces: list[Unlocked]
    events: list[Unlocked]
    perks: list[OnOffer]
    objectives: list[ObjectiveRecord]
    stickers: list[ChangedCard]
    marked: list[ChangedCard]
    destroyed: list[ChangedCard]
    characters: list[CharacterSheet]
    score: Score


class _Annals:
    """The milestones by type, and the newest of each type about each thing."""

    def __init__(self, frame: Frame[State, Any], translate: Translator) -> None:
        self.state, self.translate = frame.state, translate
        self.milestones = frame.milestones
        self._newest: dict[tuple[Any, ...], Milestone[Any]] = {}
        for milestone in frame.milestones:
            event = milestone.event
            first = getattr(event, event.__struct_fields__[0]) if event.__struct_fields__ else None
            about = [getattr(first, "id", None) or getattr(first, "rule", first)]
            about += [event.perk] if isinstance(event, characters.PerkGained) else []
            if isinstance(about[0], str):
                self._newest[type(event), *about] = milestone

    def of(self, *kinds: type) -> list[Milestone[Any]]:
        return [milestone for milestone in self.milestones if isinstance(milestone.event, kinds)]

    def find(self, kind: type, *about: str) -> Milestone[Any] | None:
        return self._newest.get((kind, *about))

    def dated(self, milestone: Milestone[Any], cause: str = "played") -> Since:
        return since(
            milestone, self.translate(why(self.state, getattr(milestone.event, "cause", cause)))
        )

    def when(self, kind: type, *about: str) -> Since:
        return self.dated(self._newest[kind, *about])

    def unlocked(self, kind: type, things: Mapping[str, Any]) -> list[Unlocked]:
        translate = self.translate
        return [
            Unlocked(id, translate(thing.name), translate.maybe(thing.text), self.when(kind, id))
            for id, thing in sorted(things.items())
        ]

    def changed(self, kind: type, ids: Iterable[str]) -> list[ChangedCard]:
        return [
            ChangedCard(card_face(self.state, id, self.translate), self.when(kind, id))
            for id in sorted(ids)
        ]


def legacy(frame: Frame[State, Any], translate: Translator) -> Legacy:
    state, annals = frame.state, _Annals(frame, translate)
    kept = [card for id, card in state.cards.items() if id not in state.destroyed]
    terms = [ScoreTerm(translate(name), points) for name, points in score_terms(state)]
    return Legacy(
        month=state.month,
        late=state.late,
        rationing=state.rationing,
        calendar=_calendar(annals),
        readings=_readings(annals),
        rules=_rules(annals),
        actions=[_added(state, one) for one in annals.unlocked(world.ActionAdded, state.actions)],
        turning_points=annals.unlocked(world.TriggerArmed, state.triggers),
        pieces=annals.unlocked(world.PieceAdded, state.pieces_in_use),
        events=annals.unlocked(world.EventAdded, state.events),
        perks=[_on_offer(state, one) for one in annals.unlocked(world.PerkAdded, state.perks)],
        objectives=_objectives(annals),
        stickers=annals.changed(cards.StickerPlaced, (card.id for card in kept if card.sticker)),
        marked=annals.changed(cards.CardMarked, (card.id for card in kept if card.marks)),
        destroyed=annals.changed(cards.CardDestroyed, state.destroyed),
        characters=[_sheet(annals, state.characters[id]) for id in state.roster],
        score=Score(sum(term.points for term in terms), state.score is not None, terms),
    )


def _on_offer(state: State, one: Unlocked) -> OnOffer:
    perk = state.perks[one.id]
    left = max(0, stock_left(state, perk))
    traits = {str(name): figure for name, figure in sorted(perk.traits.items())}
    return OnOffer(one.id, one.name, one.text, one.since, perk.kind, perk.cost, left, traits)


def _added(state: State, one: Unlocked) -> AddedAction:
    action = state.actions[one.id]
    cost = (action.actions, action.cubes, action.cards, action.colour, action.units)
    pieces = {shift.piece: shift.by for shift in action.effects if isinstance(shift, ShiftPieces)}
    return AddedAction(one.id, one.name, one.text, one.since, *cost, action.at, pieces)


def _calendar(annals: _Annals) -> list[CalendarLine]:
    lines = []
    for game in annals.state.calendar:
        label = game_label(game.month, game.late)
        start = annals.find(calendar.GameStarted, label)
        name, rationing = (
            annals.translate(game_name(label)),
            start.event.rationing if start else None,
        )
        lines.append(CalendarLine(label, name, game.month, game.late, game.result, rationing))
    return lines


def _readings(annals: _Annals) -> list[Reading]:
    translate, readings = annals.translate, list[Reading]()
    named = {note.number: note for note in annals.state.package_notes}
    for milestone in annals.milestones:
        kind: Any
        event, number = milestone.event, getattr(milestone.event, "number", None)
        match event:
            case calendar.LegacyCardRead():
                kind, name, text = "legacy_card", event.name, event.text
            case calendar.PackageOpened():
                own = named.get(event.number, event)
                kind, text = "package", own.text or event.text
                name = own.name or event.name or say("name.package", number=str(number))  # type: ignore[assignment]
            case calendar.StoryTold():
                kind, name, text = "story", event.name, event.text
            case calendar.OptionPicked():
                kind, name, text = "choice", event.question, event.name
            case calendar.EndingRead():
                kind, name, text, number = "ending", event.name, event.text, None
            case _:
                continue
        id = f"{kind}-{len(readings) + 1 if number is None else number}".replace("_", "-")
        when = annals.dated(milestone, "calendar")
        readings.append(Reading(id, translate(name), translate.maybe(text), when, kind, number))
    return readings


def _rules(annals: _Annals) -> list[Unlocked]:
    state, translate, rules = annals.state, annals.translate, []
    for id, rule in sorted(state.rules.items()):
        piece = names.name(state, "piece", rule.piece) if rule.piece else None
        text = translate(say(f"rule-text.{id}", amount=rule.amount, piece=piece))
        rules.append(
            Unlocked(id, translate(say(f"rule.{id}")), text, annals.when(world.RuleSwitched, id))
        )
    for action in state.banned:
        name = translate(say("name.banned", action=say(f"basic.{action}")))
        rules.append(Unlocked(f"no-{action}", name, None, annals.when(world.ActionBanned, action)))
    for figure in sorted({one.event.figure for one in annals.of(world.FigureChanged)}):
        name = translate(say(f"figure.{figure}", to=getattr(state.figures, figure)))
        rules.append(Unlocked(figure, name, None, annals.when(world.FigureChanged, figure)))
    return rules


def _objectives(annals: _Annals) -> list[ObjectiveRecord]:
    added = {one.event.objective.id: one.event.objective for one in annals.of(world.ObjectiveAdded)}
    met = annals.of(calendar.ObjectiveCompleted)
    return [
        ObjectiveRecord(
            one.id,
            one.name,
            one.text,
            one.since,
            added[one.id].mandatory,
            [annals.dated(milestone) for milestone in met if milestone.event.objective == one.id],
            None
            if one.id in annals.state.objectives
            else annals.when(world.ObjectiveRetired, one.id),
        )
        for one in annals.unlocked(world.ObjectiveAdded, added)
        if not added[one.id].prologue
    ]


def _sheet(annals: _Annals, character: Character) -> CharacterSheet:
    state, translate, id = annals.state, annals.translate, character.id
    created = annals.when(characters.CharacterCreated, id)

    def perks(kind: str) -> list[Unlocked]:
        found = []
        for perk in character.perks:
            if state.perks[perk].kind == kind:
                face = perk_face(state, perk, translate)
                gained = annals.find(characters.PerkGained, id, perk)
                when = annals.dated(gained) if gained else created
                found.append(Unlocked(perk, face.name, face.text, when))
        return found

    death = annals.find(characters.CharacterDied, id) if character.dead else None
    return CharacterSheet(
        id=id,
        name=translate(names.full_name(state, "character", id)),
        age=character.age,
        home=character.home,
        job=perk_face(state, character.job, translate) if character.job else None,
        abilities=perks("ability"),
        scars=perks("scar"),
        covered=[perk_face(state, perk, translate) for perk in character.covered],
        empty_slots=empty_slots(state, character),
        boxes=character.boxes,
        hidden_boxes=state.figures.exposure_boxes - len(character.boxes),
        died=annals.dated(death) if death else created if character.dead else None,
        died_at=death.event.place if death else None,
        since=created,
    )
