"""A game looked back on: what was read, how it ended, and what it changed for good."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from domain.core.words import say
from domain.pandemic import names
from domain.pandemic.calendar import PROLOGUE
from domain.pandemic.events import board, calendar, cards, characters, places, world
from domain.pandemic.rules.winning import objectives_in_play
from domain.pandemic.state import State
from projections.pandemic.teaching import things
from projections.teaching import Happened, ReadingKind, Sentences, Unsealed

_FOR_GOOD = (
    *(calendar.PackageOpened, calendar.OptionPicked),
    *(calendar.RationingChanged, calendar.ScoreAdded, calendar.CampaignScored),
    *(cards.CardDestroyed, cards.CardMarked, cards.CardRecoloured, cards.StickerPlaced),
    *(characters.BoxScratched, characters.CharacterDied, characters.PerkGained),
    *(characters.CharacterCreated, places.CityJoined, places.PopulationChanged),
    *(places.Linked, places.Unlinked, places.PlaceRevealed, places.PlaceRemoved),
    *(world.ActionAdded, world.ActionBanned, world.EventAdded, world.FigureChanged),
    *(world.ObjectiveAdded, world.ObjectiveRetired, world.PerkAdded, world.PieceAdded),
    *(world.RuleSwitched, world.TriggerArmed),
)
_TYPED_IN = ("apply", "join")


def account(game: Sequence[Happened]) -> Iterator[Sentences]:
    end = next(one for one in reversed(game) if isinstance(one.event, calendar.GameEnded))
    state: State = end.state
    if state.detail != "actions":
        return
    if end.event.reason == "incidents":
        yield [say("account.incidents", limit=state.figures.incident_limit, turn=state.turn)]
    if end.event.reason == "player_deck":
        yield [say("account.player-deck", cards=state.figures.cards_drawn, turn=state.turn)]
    struck = Counter(one.event.place for one in game if isinstance(one.event, board.PlaguePlaced))
    if struck:
        where = [
            say("name.variant", name=names.name(state, "place", id), variant=cubes)
            for id, cubes in struck.most_common()
        ]
        yield [say("account.plague", places=where)]
    for objective in objectives_in_play(state):
        met = objective.id in state.completed
        name = objective.name if met else things.progress(state, objective, objective.name)
        yield [say("account.objective", met=met, name=name)]


def changes(game: Sequence[Happened]) -> Iterator[Sentences]:
    """What a card or package brought is told with it, among the readings."""
    if game[0].state.month == PROLOGUE:
        yield [say("event.prologue_forgotten")]
        return
    for one in game:
        cause = getattr(one.event, "cause", "")
        if isinstance(one.event, world.ObjectiveAdded) and cause == "setup":
            continue  # The ledger laid out a blank for one of the table's objectives.
        if isinstance(one.event, _FOR_GOOD) and not cause.startswith(("legacy:", "package:")):
            yield [one.told]
    if read := [one.event.name for one in game if isinstance(one.event, calendar.LegacyCardRead)]:
        yield [say("reading.cards", names=read)]


def readings(game: Sequence[Happened]) -> Iterator[Unsealed]:
    brought: dict[str, list[Happened]] = defaultdict(list)
    for one in game:
        brought[getattr(one.event, "cause", "")].append(one)
    stories = 0
    kind: ReadingKind
    for position, event, _, _ in game:
        match event:
            case calendar.LegacyCardRead(number=number):
                id, kind, cause = f"legacy-card-{number}", "legacy_card", f"legacy:{number}"
            case calendar.PackageOpened(number=number) if (
                event.name or event.cause not in _TYPED_IN
            ):
                id, kind, cause = f"package-{number}", "package", f"package:{number}"
            case calendar.StoryTold() if event.cause not in _TYPED_IN:
                stories += 1
                id, kind, cause = f"story-{stories}", "story", ""
            case calendar.EndingRead():
                id, kind, cause = "ending", "ending", ""
            case _:
                continue
        yield Unsealed(
            id=id,
            kind=kind,
            position=position,
            title=say(f"reading.{kind}", number=str(getattr(event, "number", ""))),
            name=event.name,
            text=event.text,
            adds=list(_adds(brought[cause])) if cause else (),
        )


def _adds(brought: Sequence[Happened]) -> Iterator[Sentences]:
    """New places are told in one line. Their cards and links show on the map."""
    new = [one.event.place for one in brought if isinstance(one.event, places.PlaceRevealed)]
    if new:
        yield [say("reading.places", places=[place.name for place in new])]
    for _, event, state, told in brought:
        match event:
            case places.PlaceRevealed() | calendar.StoryTold():
                pass
            case cards.CardsAdded() if event.cards[0].city in {place.id for place in new}:
                pass
            case _ if told:
                yield [told, *_explained(state, event)]


def _explained(state: State, event: object) -> Sentences:
    match event:
        case world.ObjectiveAdded():
            return things.about_objective(state, event.objective)
        case world.ActionAdded():
            return things.about_action(state, event.action)
        case world.EventAdded():
            return things.about_event(event.event)
        case world.PerkAdded():
            return things.about_perk(event.perk)
        case world.PieceAdded():
            return things.about_piece(event.piece)
        case world.TriggerArmed():
            return [event.trigger.text]
        case world.RuleSwitched() if event.rule.on:
            return [things.about_rule(state, event.rule)]
        case places.SiteMarked():
            return [things.about_site(event.site)]
    return ()
