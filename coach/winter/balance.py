"""How a bot's games end for each main objective, and what is at stake on each crossroads."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from bots.bot import QuickBot
from bots.playout import Playout, until_drawn
from bots.winter import only_the_table_knows
from coach.appraisal import Appraiser
from coach.balance import Balance, Report, Settings, Table, percent, share_won, with_margin
from coach.game import Opening
from coach.judge import shipped_judge
from coach.winter import COACH
from domain.core.words import Refused, refuse, say
from domain.winter.cards import Crossroads
from domain.winter.commands import ChooseOption
from domain.winter.events.turn import CrossroadsTriggered
from domain.winter.game import WINTER
from domain.winter.pack import WinterPack
from domain.winter.rules import RULES
from domain.winter.state import State
from domain.winter.steps import ResolveCrossroads, Scope
from domain.winter.triggers import cause_of, readings

LOSSES = ("secret-unmet", "morale", "rounds", "nobody-left")
LANES = 12
OPEN = (0.1, 0.95)
"""The chances between which a choice can still matter."""


class Game(NamedTuple):
    objective: str
    ending: str | None
    """`won`, or why it was lost. None if the game came to something that only a table knows."""
    rounds: int
    weighed: dict[str, dict[int, float]]
    """By crossroads, the judge's chance after each option that was open."""


def _play(opening: Opening[State], seed: str, bot: QuickBot, *, weigh: bool) -> Game:
    table, used = Playout.real(WINTER, opening.pack, seed, opening.state), 0
    appraiser = Appraiser(COACH, shipped_judge(COACH), opening.state) if weigh else None
    weighed: dict[str, dict[int, float]] = {}
    for _ in table.steps(bot):
        state = table.state
        if state.agenda and only_the_table_knows(state):
            break
        if appraiser and COACH.readable(state) and len(state.used) != used:
            used = len(state.used)
            draw_is_due = used and used % 2 == 0 and state.unused
            if draw_is_due and OPEN[0] < appraiser.read([state])[0] < OPEN[1]:
                cards = [one for one in state.cards.crossroads.values() if one.id not in weighed]
                weighed.update(_weighed(appraiser, state, cards, seed))
    verdict = table.state.verdict
    ending = None if not verdict else "won" if verdict.result == "won" else verdict.reason
    return Game(opening.kind, ending, table.state.round, weighed)


def _weighed(
    appraiser: Appraiser, state: State, cards: list[Crossroads], seed: str
) -> Iterator[tuple[str, dict[int, float]]]:
    """Each card that would offer a choice if it were drawn now, with its options' chances."""
    for card in cards:
        found = readings(state, card)[0]
        if isinstance(found, CrossroadsTriggered) and card.id in state.stock["crossroads"]:
            step = ResolveCrossroads(Scope(cause_of(card), found.survivor, found.place))
            drawn = replace(state, crossroads=card.id, agenda=(step, *state.agenda))
            commands = (move.command for move in RULES.moves(drawn))
            picks = {one.option: one for one in commands if isinstance(one, ChooseOption)}
            if len(picks) > 1:
                after = [until_drawn(WINTER, drawn, pick).state for pick in picks.values()]
                yield card.id, dict(zip(picks, appraiser.chances(after, seed, LANES), strict=True))


class WinterBalance(Balance[list[Game]]):
    sizes = (1,)

    def play(self, pack: WinterPack, seed: int, bot: QuickBot, settings: Settings) -> list[Game]:
        """One game of each main objective."""
        name = f"measure-{seed}"
        openings = list(COACH.openings(name, pack))
        if all(COACH.unjudged(opening.state) for opening in openings):
            raise Refused(refuse("coach.table-judges"))
        return [
            _play(opening, f"{name}/{number}", bot, weigh=settings.choices)
            for number, opening in enumerate(openings)
        ]

    def report(self, pack: WinterPack, results: Sequence[list[Game]]) -> Report:
        games = [game for some in results for game in some]
        yield _objectives(pack, [game for game in games if game.ending])
        if left_out := Counter(game.objective for game in games if not game.ending):
            names = [card.name for card in pack.objectives if card.id in left_out]
            yield say("balance.unjudged-games", count=left_out.total(), objectives=names)
        if any(game.weighed for game in games):
            yield say("balance.crossroads")
            yield _crossroads(pack, games)


def _objectives(pack: WinterPack, games: list[Game]) -> Table:
    rows = []
    for card in sorted(pack.objectives, key=lambda card: card.id):
        if played := [game for game in games if game.objective == card.id]:
            share = share_won([[game.ending == "won"] for game in played])
            losses = [percent(fmean(game.ending == why for game in played)) for why in LOSSES]
            rows.append((card.name, len(played), *share, *losses, fmean(g.rounds for g in played)))
    return Table(("objective", "games", "won", "interval", *LOSSES, "length"), rows)


def _crossroads(pack: WinterPack, games: list[Game]) -> Table:
    weighed: dict[str, list[dict[int, float]]] = defaultdict(list)
    for game in games:
        for id, chances in game.weighed.items():
            weighed[id].append(chances)
    rows = []
    for card in pack.crossroads:
        if positions := weighed[card.id]:
            best = Counter(max(chances, key=chances.__getitem__) for chances in positions)
            options = sorted({option for chances in positions for option in chances})
            shares = [percent(best[option] / len(positions)) for option in options]
            stakes = [100 * (max(one.values()) - min(one.values())) for one in positions]
            rows.append((card.name, len(positions), shares, with_margin(stakes)))
    return Table(("crossroads", "positions", "best", "stake"), rows)


BALANCE = WinterBalance()
