"""The `statistics` view: the year in figures, by game, by character and by place."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, Self

import msgspec

from domain.core.entry import AnyEntry
from domain.core.frame import Frame
from domain.core.words import say
from domain.pandemic import names
from domain.pandemic.calendar import PROLOGUE, game_label
from domain.pandemic.commands import EndActions
from domain.pandemic.events import board, calendar, cards, characters, places, turn
from domain.pandemic.rules.game_end import score_terms
from domain.pandemic.state import State
from projections.language import Translator
from projections.lens import AnyLens, JoinedGame
from projections.pandemic.odds.timing import (
    EpidemicLuck,
    EpidemicTiming,
    EpidemicWatch,
    Position,
    epidemic_luck,
)
from projections.pandemic.purchases import Purchase, purchase
from projections.pandemic.wording import why
from projections.shapes import Named, Since, View
from projections.statistics import (
    ActionRecord,
    GameFigures,
    MemberRecord,
    MemberRecords,
    TrackRecord,
    game_figures,
    zeros,
)


class Seating(msgspec.Struct, frozen=True):
    """A player, and the characters that they played in one game. A haven worker is none."""

    player: str
    characters: list[Named]


class MonthFigures(GameFigures, kw_only=True):
    """A game. Month 0 is a prologue. `population` and `cities` are the grid's at its start.

    `first_player` is known only of a game whose actions were recorded. `score` is what the
    campaign would have scored after this game's updates, and is null until the game has ended.
    """

    month: int
    population: int
    cities: int
    seats: list[Seating]
    first_player: str | None
    epidemics: int
    plague: int
    centres: int
    epidemic_timings: list[EpidemicTiming]
    luck: EpidemicLuck | None
    score: int | None


class SeatRecord(ActionRecord, kw_only=True):
    """What was done from one seat, whichever character sat there."""

    id: str


class CharacterRecord(TrackRecord, kw_only=True):
    """What a character did and bore. `delivered` counts supply cubes, and `centres` those built."""

    turns: int
    delivered: int
    centres: int
    exposures: int
    scars: int
    died: Since | None

    @classmethod
    def blank(cls, id: str, name: str) -> Self:
        counts = zeros("won", "lost", "turns", "delivered", "centres", "exposures", "scars")
        return cls(id=id, name=name, games=[], died=None, **counts)


class PlaceChange(msgspec.Struct, frozen=True):
    """A change to a place's `population`, or to the `plague` that it has had in all.

    `month` is null for what happened before the ledger's first game.
    """

    figure: Literal["population", "plague"]
    by: int
    to: int
    month: int | None
    cause: str
    since: Since


class PlaceRecord(msgspec.Struct, kw_only=True):
    """What a place went through, also if it has since left the map.

    `drawn` counts its infection cards. `hits` counts the times that it lost supplies or a shield,
    gained plague or broke out, which is known only of games whose actions were recorded.
    """

    id: str
    name: str
    drawn: int
    hits: int
    plague: int
    outbreaks: int
    first_population: int
    population: int
    changes: list[PlaceChange]


class Statistics(View, frozen=True, tag="pandemic"):
    """The campaign in figures. A prologue is among the games, but is on nobody's record.

    `first_score` is what the campaign would have scored as its first recorded month began.
    """

    population: int
    games: list[MonthFigures]
    characters: list[CharacterRecord]
    places: list[PlaceRecord]
    purchases: list[Purchase]
    seats: list[SeatRecord]
    members: list[MemberRecord]
    luck: EpidemicLuck | None
    first_score: int | None


_MAP_CHANGES = (
    places.PlaceRevealed,
    places.PlaceRemoved,
    places.Linked,
    places.Unlinked,
    places.PopulationChanged,
)


def _people(state: State) -> int:
    return sum(state.places[id].population for id in state.chart.grid)


def _score(state: State) -> int:
    return sum(points for _, points in score_terms(state))


class _Count:
    """Goes through a campaign's events once, oldest first."""

    def __init__(self, state: State, games: list[MonthFigures], translate: Translator) -> None:
        self._state, self._translate = state, translate
        self._games = {one.game: one for one in games}
        self.characters = {
            id: CharacterRecord.blank(id, self._name("character", id)) for id in state.roster
        }
        self.places: dict[str, PlaceRecord] = {}
        self.purchases: list[Purchase] = []
        self.seats: dict[str, SeatRecord] = {}
        self.members = MemberRecords()
        self.epidemics: list[Position] = []
        self.first_score: int | None = None
        self._then = State()
        """The state before the event that is being counted."""
        self._watch = EpidemicWatch()
        self._game: MonthFigures | None = None
        self._seated: dict[str, CharacterRecord] = {}
        self._plague: Counter[str] = Counter()
        """The cubes placed in this game."""

    def add(self, entry: AnyEntry) -> None:
        if isinstance(entry.command, EndActions):
            self._count_actions(entry, turns=1, unused=self._then.actions_left)
        for event in entry.events:
            self._for_the_game(entry, event)
            if isinstance(event, _MAP_CHANGES):
                self._for_the_map(entry, event)
            elif not self._game or self._game.month != PROLOGUE:
                self._for_a_character(entry, event)
                self._for_a_place(entry, event)
            self._watch.see(self._then, event)
            self._then = event.evolve(self._then)

    def close_game(self) -> None:
        """Fill in what is known of a game only when the next begins, or the history ends."""
        if game := self._game:
            positions = self._watch.positions(self._then)
            game.epidemic_timings, game.luck = self._watch.timings, epidemic_luck(positions)
            if game.month != PROLOGUE:
                self.epidemics += positions
                game.score = _score(self._then) if game.result else None
        self._watch = EpidemicWatch()

    def _count_actions(
        self, entry: AnyEntry, *, turns: int = 0, taken: int = 0, unused: int = 0
    ) -> None:
        assert self._game
        self._game.actions += taken
        self._game.unused_actions += unused
        if self._game.month != PROLOGUE:
            id = self._then.active
            seat = self.seats.setdefault(
                id, SeatRecord(id=id, turns=0, actions=0, unused_actions=0)
            )
            for record in (seat, self.members[entry.actor]):
                record.turns += turns
                record.actions += taken
                record.unused_actions += unused

    def _name(self, kind: str, id: str) -> str:
        return self._translate(names.name(self._state, kind, id))

    def _since(self, entry: AnyEntry, cause: str) -> Since:
        key = f"plague-cause.{cause}"
        words = say(key) if self._translate.knows(key) else why(self._state, cause)
        return Since(entry.position, entry.moment.game, entry.moment.turn, self._translate(words))

    def _for_the_game(self, entry: AnyEntry, event: Any) -> None:
        if isinstance(event, calendar.GameStarted):
            self.close_game()
            if self.first_score is None and event.month != PROLOGUE:
                self.first_score = _score(self._then)
            self._game = self._games[event.game]
            self._game.month, self._game.population = event.month, _people(self._then)
            self._game.cities = len(self._then.cities)
            self._game.seats = [Seating(f"p{seat + 1}", []) for seat in range(event.players)]
            self._seated, self._plague = {}, Counter()
        if not (game := self._game):
            return
        match event:
            case characters.PawnPlaced(character=str(id)):
                seat = next(one for one in game.seats if one.player == event.player)
                if (character := Named(id, self._name("character", id))) not in seat.characters:
                    seat.characters.append(character)
            case turn.TurnStarted(turn=1) if self._then.detail == "actions":
                game.first_player = event.player
            case turn.ActionSpent():
                self._count_actions(entry, taken=event.cost)
            case calendar.UnitsSpent():
                self.purchases.append(purchase(self._then, entry, event.units, self._translate))
            case cards.EpidemicDrawn(resolved=True):
                game.epidemics += 1
            case board.CentreBuilt():
                game.centres += 1
            case board.PlaguePlaced():
                game.plague += 1
            case board.BoardRecorded():
                game.plague = max(game.plague, sum(event.plague.values()))

    def _for_a_character(self, entry: AnyEntry, event: Any) -> None:
        seated = self._seated
        match event:
            case characters.PawnPlaced(character=str(id)) if self._game:
                seated[event.player] = self.characters[id]
                self.characters[id].take_part(self._game)
            case characters.PawnPlaced() | characters.PawnRemoved():
                seated.pop(event.player, None)
            case turn.TurnStarted() if event.player in seated:
                seated[event.player].turns += 1
            case board.SuppliesDelivered() if event.player in seated:
                seated[event.player].delivered += event.cubes
            case board.CentreBuilt(cause="build") if self._then.active in seated:
                seated[self._then.active].centres += 1
            case characters.BoxScratched():
                self.characters[event.character].exposures += 1
            case characters.PerkGained() if self._is_scar(event.perk):
                self.characters[event.character].scars += 1
            case characters.CharacterDied(character=id):
                self._bury(entry, id, event.cause)
            case characters.CharacterCreated(character=card) if card.dead:
                self._bury(entry, card.id, event.cause)

    def _bury(self, entry: AnyEntry, id: str, cause: str) -> None:
        """Unless the table has since corrected their card."""
        if self._state.characters[id].dead:
            self.characters[id].died = self._since(entry, cause)

    def _is_scar(self, perk: str) -> bool:
        return perk in self._state.perks and self._state.perks[perk].kind == "scar"

    def _for_the_map(self, entry: AnyEntry, event: Any) -> None:
        match event:
            case places.PlaceRevealed(place=place) if place.id not in self.places:
                self.places[place.id] = PlaceRecord(
                    id=place.id,
                    name=self._name("place", place.id),
                    first_population=place.population,
                    population=place.population,
                    changes=[],
                    **zeros("drawn", "hits", "plague", "outbreaks"),
                )
            case places.PlaceRevealed(place=place):
                self._repeople(entry, self.places[place.id], place.population, event.cause)
            case places.PopulationChanged():
                self._repeople(entry, self.places[event.place], event.to, event.cause)

    def _repeople(self, entry: AnyEntry, place: PlaceRecord, to: int, cause: str) -> None:
        if by := to - place.population:
            place.population = to
            when = self._since(entry, cause)
            place.changes.append(PlaceChange("population", by, to, self._month, cause, when))

    def _for_a_place(self, entry: AnyEntry, event: Any) -> None:
        match event:
            case cards.InfectionDrawn():
                card = self._state.cards.get(event.card)
                if card and card.city and card.city in self.places:
                    self.places[card.city].drawn += 1
            # Cubes that are taken off by hand mend a slip.
            case board.SuppliesLost() if event.cause != "apply":
                self.places[event.place].hits += 1
            case board.PiecesChanged(cause="shield"):
                self.places[event.place].hits += 1
            case board.BrokeOut():
                self.places[event.place].hits += 1
                self.places[event.place].outbreaks += 1
            case board.PlaguePlaced():
                self.places[event.place].hits += 1
                self._infect(entry, self.places[event.place], 1, event.cause)
            case board.BoardRecorded():
                for id, cubes in (Counter(event.plague) - self._plague).items():
                    self._infect(entry, self.places[id], cubes, "recorded")

    def _infect(self, entry: AnyEntry, place: PlaceRecord, cubes: int, cause: str) -> None:
        place.plague += cubes
        self._plague[place.id] += cubes
        when = self._since(entry, cause)
        place.changes.append(PlaceChange("plague", cubes, place.plague, self._month, cause, when))

    @property
    def _month(self) -> int | None:
        return self._game.month if self._game else None


def joined_games(frame: Frame[State, Any]) -> list[JoinedGame]:
    """The results of the last join, which replaces those of any before it."""
    joins = [one for one in frame.milestones if isinstance(one.event, calendar.CampaignJoined)]
    return [
        (game_label(game.month, game.late), game.result, game.played_on, join.position)
        for join in joins[-1:]
        for game in join.event.results
    ]


def statistics(
    lens: AnyLens, frame: Frame[State, Any], entries: Sequence[AnyEntry], translate: Translator
) -> Statistics:
    counts = zeros("month", "population", "cities", "epidemics", "plague", "centres")
    unknown: dict[str, Any] = dict.fromkeys(("first_player", "luck", "score"))
    games = [
        MonthFigures(**one, seats=[], epidemic_timings=[], **unknown, **counts)
        for one in game_figures(lens, frame, entries, translate)
    ]
    count = _Count(frame.state, games, translate)
    for entry in entries:
        count.add(entry)
    count.close_game()
    return Statistics(
        population=_people(frame.state),
        games=games,
        characters=list(count.characters.values()),
        places=[count.places[id] for id in sorted(count.places)],
        purchases=count.purchases,
        seats=[count.seats[id] for id in sorted(count.seats)],
        members=list(count.members.values()),
        luck=epidemic_luck(count.epidemics),
        first_score=count.first_score,
    )
