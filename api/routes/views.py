"""What a position looks like: now, or after any earlier entry."""

from typing import Annotated

from litestar import Controller, Response, get
from litestar.di import NamedDependency

from api.dependencies import Viewing
from api.limits import LONGEST_NAME
from api.shapes import (
    TIMELINE,
    BoardView,
    LegacyView,
    OddsView,
    PopulationView,
    StatisticsView,
    in_query,
)
from ledger.errors import NotFound
from projections.debrief import Debrief, debrief_view, debriefed
from projections.games import Games
from projections.lens import OddsAsked
from projections.names import Names, names_view
from projections.rules import GameRules, rules_view

OR_TEXT = {"or_gives": "text/plain"}
CardsAhead = Annotated[
    int | None, in_query("In Pandemic, look this many infection cards ahead.", 5, ge=1, le=100)
]
TurnsAhead = Annotated[
    int | None,
    in_query("In Pandemic, the turns that `cover` is for. By default, a round.", 2, ge=1, le=4),
]
Cubes = Annotated[
    int | None, in_query("In Pandemic, plan the stocking of this many cubes.", 30, ge=0, le=200)
]
Players = Annotated[
    int | None,
    in_query("Between games, the players to plan for. By default, as last time.", 3, ge=2, le=4),
]
Worth = Annotated[
    bool, in_query("Between Pandemic's games, weigh one card fewer and one more.", True)
]
GameLabel = Annotated[
    str | None,
    in_query("The game's label. By default, the latest.", "game-1", max_length=LONGEST_NAME),
]


class ViewController(Controller):
    path = TIMELINE
    tags = ["views"]

    @get("/board", opt=OR_TEXT, sync_to_thread=True)
    def get_board(self, viewing: NamedDependency[Viewing]) -> Response[BoardView]:
        """Get the board.

        The game on the table, as a player sitting there sees it. With `Accept: text/plain` it is
        text for a chat message, of at most 2,000 characters and 60 columns.
        """
        return viewing.json_or_text("board", viewing.view("board", viewing.frame))

    @get("/population", sync_to_thread=True)
    def get_population(self, viewing: NamedDependency[Viewing]) -> Response[PopulationView]:
        """Get the population.

        Who is alive and where, over time, with the cause of each change.
        """
        return viewing.show("population")

    @get("/legacy", sync_to_thread=True)
    def get_legacy(self, viewing: NamedDependency[Viewing]) -> Response[LegacyView]:
        """Get the legacy.

        What lasts from game to game, with when and why each thing was unlocked.
        """
        return viewing.show("legacy")

    @get("/odds", opt=OR_TEXT, sync_to_thread=True)
    def get_odds(
        self,
        viewing: NamedDependency[Viewing],
        cards: CardsAhead = None,
        turns: TurnsAhead = None,
        cubes: Cubes = None,
        players: Players = None,
        worth: Worth = False,
    ) -> Response[OddsView]:
        """Get the odds.

        Exact chances, from what a player with perfect memory knows. They give nothing away. With
        `Accept: text/plain` the main ones come as text, like the board.
        """
        asked = OddsAsked(cards, turns, cubes, players, worth)
        odds = viewing.lens.odds(viewing.frame, viewing.translate, asked)
        return viewing.json_or_text("odds", odds)

    @get("/statistics", sync_to_thread=True)
    def get_statistics(self, viewing: NamedDependency[Viewing]) -> Response[StatisticsView]:
        """Get the statistics.

        Each game's result, cause and length, each character's or survivor's record, and what each
        place went through. What has been undone does not count.
        """
        return viewing.show("statistics")

    @get("/games", sync_to_thread=True)
    def list_games_played(self, viewing: NamedDependency[Viewing]) -> Response[Games]:
        """List the games played.

        Each with its result, why it ended, and the position at which each turn starts.
        """
        return viewing.show("games")

    @get("/names", sync_to_thread=True)
    def list_names(self, viewing: NamedDependency[Viewing]) -> Response[Names]:
        """List the names.

        Every id that a command can refer to, by kind, for filling in a form. A field's schema gives
        its kind in `x-refers-to`. Nothing sealed is among them.
        """
        lens, state, translate = viewing.lens, viewing.frame.state, viewing.translate
        names = names_view(lens.game, state, translate)
        return viewing.tagged(Names(names.kinds, lens.form_guide(state, translate)))

    @get("/rules", sync_to_thread=True)
    def get_rules(self, viewing: NamedDependency[Viewing]) -> Response[GameRules]:
        """Get the rules.

        A short rulebook, with this campaign's figures and all that it has unlocked. Nothing sealed
        is in it.
        """
        return viewing.tagged(rules_view(viewing.lens, viewing.frame.state, viewing.translate))

    @get("/debrief", sync_to_thread=True)
    def get_debrief(
        self, viewing: NamedDependency[Viewing], game: GameLabel = None
    ) -> Response[Debrief]:
        """Get a game's debrief.

        Each legacy card and package read in it, with what it adds. Once it is over, also the
        result, how it came about, and what changed for good.
        """
        played, first, last = debriefed(viewing.frame, game)
        if game and not played:
            raise NotFound("missing.game-label", game=game)
        passages = viewing.timeline.history.between(first, last)
        return viewing.tagged(debrief_view(viewing.lens, played, passages, viewing.translate))
