"""How often a bot wins each month of a campaign, and how much of what is sealed comes up.

Sealed items are given by number only.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from statistics import fmean, median_low
from typing import Any, NamedTuple

from msgspec.structs import replace

from bots.bot import QuickBot, next_command
from bots.playout import MOST_COMMANDS
from bots.sandbox import Sandbox
from coach.balance import Balance, Report, Settings, Table, share_won, with_margin
from coach.pandemic import COACH
from domain.core.refs import nested
from domain.core.words import Message, Refused, refuse, say
from domain.pandemic.calendar import MONTHS
from domain.pandemic.commands import PickOption, StartGame
from domain.pandemic.content import Choose, Objective, Trigger
from domain.pandemic.events import calendar, world
from domain.pandemic.game import PANDEMIC
from domain.pandemic.pack import Pack
from domain.pandemic.state import State
from projections.pandemic.lens import PANDEMIC_LENS

Item = tuple[str, int | str]


class Game(NamedTuple):
    month: str
    won: bool
    turns: int


class End(NamedTuple):
    losses: int
    score: int


class Year(NamedTuple):
    """A prologue and a whole campaign."""

    games: list[Game]
    unjudged: set[str]
    """The months with a game that only a table could have judged. `games` leaves those out."""
    reached: set[Item]
    score: int
    cities: int
    ends: dict[int, list[End]]
    """For each team choice, by its number, how the campaign ends after each option."""


class Run:
    """A bot plays on from a table to the end of the campaign."""

    def __init__(self, table: Sandbox, bot: QuickBot, players: int) -> None:
        self.table = table
        self.forks: list[Sandbox] = []
        """A copy of the table at each team choice."""
        self.judged: dict[str | None, bool] = {}
        label, began = None, 0
        while (state := table.frame.state).agenda:
            if state.game != label:
                label, began = state.game, table.frame.position
            if table.frame.position - began > MOST_COMMANDS:
                raise Refused(refuse("coach.endless-game"))
            if state.in_play and state.turn and label not in self.judged:
                self.judged[label] = not COACH.unjudged(state)
            command = next_command(PANDEMIC, bot, state)
            if isinstance(command, PickOption):
                self.forks.append(_copied(table))
            seated = isinstance(command, StartGame)
            table.play(replace(command, players=players) if seated else command)


def _copied(table: Sandbox) -> Sandbox:
    other = copy(table)
    other.entries = []
    return other


def sealed(pack: Pack) -> dict[str, list[Any]]:
    """The numbers or ids of what a campaign can come upon, by kind."""
    content = [part for _, part in nested(pack)]
    triggers = (one for one in content if isinstance(one, Trigger) and one.on == "game_end")
    objectives = (one for one in content if isinstance(one, Objective) and not one.prologue)
    return {
        "cards": [number for number, card in enumerate(pack.legacy, 1) if not card.marker],
        "packages": sorted(package.number for package in pack.packages),
        "objectives": list(dict.fromkeys(one.id for one in objectives)),
        "turning-points": list(dict.fromkeys(one.id for one in triggers)),
        "endings": list(range(1, len(pack.endings) + 1)),
    }


def reached(table: Sandbox) -> Iterator[Item]:
    """What was read, opened, met or set off."""
    for entry in table.entries:
        for event in entry.events:
            match event:
                case calendar.LegacyCardRead():
                    yield "cards", event.number
                case calendar.PackageOpened():
                    yield "packages", event.number
                case calendar.ObjectiveCompleted():
                    yield "objectives", event.objective
                case world.TriggerFired():
                    yield "turning-points", event.trigger
                case calendar.EndingRead():
                    yield "endings", event.number


def _end(state: State) -> End:
    return End(sum(game.result == "lost" for game in state.calendar), state.score or 0)


def _ends(fork: Sandbox, taken: Sandbox, bot: QuickBot, players: int) -> Iterator[End]:
    """How the campaign ends after each option of a team choice, on the same seed."""
    picked = taken.entries[fork.frame.position].command
    for option in fork.frame.state.agenda[0].choice.options:
        table = taken
        if PickOption(option.id) != picked:
            table = _copied(fork)
            table.play(PickOption(option.id))
            Run(table, bot, players)
        yield _end(table.frame.state)


class PandemicBalance(Balance[Year]):
    sizes = (2, 3, 4)

    def play(self, pack: Pack, seed: int, bot: QuickBot, settings: Settings) -> Year:
        table = Sandbox(PANDEMIC_LENS, pack, str(seed))
        run, games, unjudged = Run(table, bot, settings.players), [], set()
        for game in table.frame.games:
            month = game.game.partition("-")[0]
            if run.judged.get(game.game, True):
                won = game.verdict is not None and game.verdict.result == "won"
                games.append(Game(month, won, len(game.turns)))
            else:
                unjudged.add(month)
        ends = {}
        if settings.choices:
            choices = [part for _, part in nested(pack) if isinstance(part, Choose)]
            for fork in run.forks:
                number = choices.index(fork.frame.state.agenda[0].choice) + 1
                ends[number] = list(_ends(fork, table, bot, settings.players))
        state = table.frame.state
        return Year(games, unjudged, set(reached(table)), state.score or 0, len(state.cities), ends)

    def report(self, pack: Pack, results: Sequence[Year]) -> Report:
        yield _months(results)
        if unjudged := [one for one in MONTHS if any(one in year.unjudged for year in results)]:
            yield say("balance.unjudged-months", months=[say(f"month.{one}") for one in unjudged])
        yield _range("balance.scores", [year.score for year in results])
        yield _range("balance.cities", [year.cities for year in results])
        yield from _reach(pack, {item for year in results for item in year.reached})
        if any(year.ends for year in results):
            yield say("balance.choices")
            yield _choices(results)


def _months(years: Sequence[Year]) -> Table:
    spans: list[tuple[Message, Sequence[str]]] = [
        (say(f"month.{month}"), (month,)) for month in MONTHS
    ]
    for first in range(1, len(MONTHS), 3):
        quarter = MONTHS[first : first + 3]
        ends = {"first": say(f"month.{quarter[0]}"), "last": say(f"month.{quarter[-1]}")}
        spans.append((say("balance.quarter", **ends), quarter))
    rows = []
    for name, months in (*spans, (say("balance.campaign"), MONTHS[1:])):
        played = [[game for game in year.games if game.month in months] for year in years]
        if games := [game for some in played for game in some]:
            share = share_won([[game.won for game in some] for some in played])
            won, turns = sum(game.won for game in games), fmean(game.turns for game in games)
            rows.append((name, len(games), won, *share, turns))
    return Table(("month", "games", "won", "share", "interval", "turns"), rows)


def _range(key: str, values: list[int]) -> Message:
    mean = with_margin(values)
    return say(key, least=min(values), most=max(values), median=median_low(values), mean=mean)


def _reach(pack: Pack, found: set[Item]) -> Iterator[Message]:
    for kind, items in sealed(pack).items():
        numbers = {one: one if isinstance(one, int) else n for n, one in enumerate(items, 1)}
        missed = [number for one, number in numbers.items() if (kind, one) not in found]
        if items:
            some = len(items) - len(missed)
            yield say(
                "balance.reached",
                kind=kind,
                some=some,
                of=len(items),
                left=len(missed),
                never=missed,
            )


def _choices(years: Sequence[Year]) -> Table:
    pairs: dict[tuple[int, int], list[tuple[End, End]]] = defaultdict(list)
    for year in years:
        for number, (first, *others) in year.ends.items():
            for option, other in enumerate(others, 2):
                pairs[number, option].append((first, other))
    rows = []
    for (number, option), ends in sorted(pairs.items()):
        losses = [other.losses - first.losses for first, other in ends]
        scores = [other.score - first.score for first, other in ends]
        more, less = sum(one > 0 for one in scores), sum(one < 0 for one in scores)
        rows.append((number, option, with_margin(losses), with_margin(scores), more, less))
    return Table(("choice", "option", "losses", "score", "more", "less"), rows)


BALANCE = PandemicBalance()
