"""The `statistics` view: the campaign in figures, by game, by survivor and by place."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import msgspec

from domain.core.entry import AnyEntry
from domain.core.frame import Frame
from domain.winter.events import campaign, colony, people, turn
from domain.winter.state import State
from projections.language import Translator
from projections.lens import AnyLens
from projections.shapes import Named, Since, View
from projections.statistics import (
    GameFigures,
    MemberRecord,
    MemberRecords,
    TrackRecord,
    game_figures,
    zeros,
)
from projections.winter.card_views import Painter
from projections.winter.luck import ExposureLuck, exposure_luck
from projections.winter.population import population


class AttemptFigures(GameFigures, kw_only=True):
    """A game, whose `turns` are rounds and whose `actions` are the dice used.

    `morale` is what was left. The helpless die too. `improvements` are those that were built.
    """

    objective: Named
    morale: int
    kills: int
    deaths: int
    crises_averted: int
    crises_failed: int
    improvements: list[Named]
    luck: ExposureLuck | None


class SurvivorRecord(TrackRecord, kw_only=True):
    """What a survivor did and bore. `wounds` counts frostbite and despair too."""

    kills: int
    searches: int
    wounds: int
    deaths: list[Since]


class PlaceRecord(msgspec.Struct, kw_only=True):
    """What a place went through. `zombies` counts those that came to it."""

    id: str
    name: str
    zombies: int
    kills: int
    overruns: int
    searches: int
    deaths: list[Since]


class WinterStatistics(View, frozen=True, tag="winter"):
    """The campaign in figures. It lists only the survivors who have been with the group."""

    games: list[AttemptFigures]
    survivors: list[SurvivorRecord]
    places: list[PlaceRecord]
    members: list[MemberRecord]
    luck: ExposureLuck | None


class _Count:
    """Goes through a campaign's events once, oldest first."""

    def __init__(self, paint: Painter) -> None:
        self._paint = paint
        self.survivors: dict[str, SurvivorRecord] = {}
        self.places: dict[str, PlaceRecord] = {}
        self.members = MemberRecords()
        self.exposures: dict[str, Counter[str]] = defaultdict(Counter)

    def survivor(self, id: str) -> SurvivorRecord:
        if id not in self.survivors:
            name = self._paint.named("survivor", id).name
            counts = zeros("won", "lost", "kills", "searches", "wounds")
            self.survivors[id] = SurvivorRecord(id=id, name=name, games=[], deaths=[], **counts)
        return self.survivors[id]

    def place(self, id: str) -> PlaceRecord:
        if id not in self.places:
            name = self._paint.named("place", id).name
            counts = zeros("zombies", "kills", "overruns", "searches")
            self.places[id] = PlaceRecord(id=id, name=name, deaths=[], **counts)
        return self.places[id]

    def add(self, game: AttemptFigures, actor: str | None, event: Any) -> None:
        match event:
            case campaign.GameBegan():
                game.morale = event.morale
            case campaign.TableLaid():
                for id in event.entrances:
                    self.place(id)
            case colony.MoraleChanged():
                game.morale += event.by
            case colony.CrisisResolved(averted=True):
                game.crises_averted += 1
            case colony.CrisisResolved():
                game.crises_failed += 1
            case colony.ZombieArrived() | colony.ZombieMoved():
                self.place(event.place).zombies += 1
            case colony.EntranceOverrun():
                self.place(event.place).overruns += 1
            case colony.ZombieKilled():
                game.kills += 1
                self.place(event.place).kills += 1
                if event.survivor:
                    self.survivor(event.survivor).kills += 1
            case turn.ActionTaken(action="searched", survivor=str(survivor), place=str(place)):
                self.survivor(survivor).searches += 1
                self.place(place).searches += 1
            case turn.DieUsed():
                game.actions += 1
                self.members[actor].actions += 1
            case turn.TurnEnded():
                game.unused_actions += event.unused
                self.members[actor].unused_actions += event.unused
                self.members[actor].turns += 1
            case colony.ImprovementBuilt():
                game.improvements.append(self._paint.named("improvement", event.improvement))
            case people.ExposureRolled():
                self.exposures[game.game][event.face] += 1
            case people.SurvivorJoined():
                self.survivor(event.survivor).take_part(game)
            case people.TokenTaken():
                self.survivor(event.survivor).wounds += 1


def statistics(
    lens: AnyLens, frame: Frame[State, Any], entries: Sequence[AnyEntry], translate: Translator
) -> WinterStatistics:
    count, games = _Count(Painter(frame.state, translate)), {}
    played = game_figures(lens, frame, entries, translate)
    for figures, lives in zip(played, population(frame, translate).games, strict=True):
        games[lives.game] = AttemptFigures(
            **figures,
            objective=lives.objective,
            deaths=len(lives.deaths),
            improvements=[],
            luck=None,
            **zeros("morale", "kills", "crises_averted", "crises_failed"),
        )
        for death in lives.deaths:
            count.place(death.place.id).deaths.append(death.when)
            if death.survivor:
                count.survivor(death.survivor.id).deaths.append(death.when)
    for entry in entries:
        if entry.moment.game:
            for event in entry.events:
                count.add(games[entry.moment.game], entry.actor, event)
    for label, faces in count.exposures.items():
        games[label].luck = exposure_luck(faces)
    return WinterStatistics(
        games=list(games.values()),
        survivors=[count.survivors[id] for id in sorted(count.survivors)],
        places=[count.places[id] for id in sorted(count.places)],
        members=list(count.members.values()),
        luck=exposure_luck(sum(count.exposures.values(), Counter())),
    )
