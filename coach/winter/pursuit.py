"""Going straight for the objectives, where the quick bot's habits are likely to lose.

The quick bot knows the usual kinds of goal, and the judge knows only how the quick bot fares. So
neither sees the worth of a step towards an unusual one. Here each move is tried, and what the goals
then lack is counted.
"""

from collections.abc import Iterator
from operator import attrgetter
from statistics import fmean

from msgspec.structs import replace

from bots.bot import next_command
from bots.playout import Dice, Playout
from bots.winter import choose
from bots.winter.goals import main_needs, secret_needs, shortfall
from bots.winter.idea import Idea
from bots.winter.outlook import Outlook, in_order
from bots.winter.pricing import relief
from bots.winter.searching import IDLE_DIE
from bots.winter.siege import toll
from domain.core.values import Command
from domain.winter import commands as c
from domain.winter.conditions import Measure
from domain.winter.figures import ZOMBIES_ATTRACTED
from domain.winter.game import WINTER
from domain.winter.ids import COLONY
from domain.winter.rules import RULES
from domain.winter.state import State
from domain.winter.steps import Turn

DESPERATE = 0.6
"""Below this chance of winning, the goals come before the habits."""
LEAST_GAIN = 0.3
SAMPLES = 4
LONGEST_ACTION = 30
WEIGHTS: dict[Measure | None, float] = {"round": 0, "food": 0.5, "waste": 0.4, "deck": 0.7}
"""What one less of something lacking is worth, where that is not 1."""
LOST = 99.0
_NO_HELP = (c.EndTurn, c.Contribute, c.SpendFood, c.HandOff)


def lacking(state: State) -> float:
    if not state.playing:
        return LOST
    main, secret = main_needs(state), secret_needs(state)
    # The main objective ends the game, so meeting it before the secret one loses.
    too_soon = not shortfall(main) and shortfall(secret) and state.rounds > 1
    short = sum(WEIGHTS.get(need.of, 1) * max(need.short, 0) for need in main + secret)
    return short + (2 if too_soon else 0)


def _after(state: State, command: Command) -> float:
    """What the goals lack once the action is over, averaged over a few draws if it has any."""
    found = []
    for lane in range(SAMPLES):
        table = Playout.shut(WINTER, state, Dice("pursuit", lane, SAMPLES))
        has_drawn = bool(table.play(command).outcomes)
        for _ in range(LONGEST_ACTION):
            now = table.state
            if not now.playing or isinstance(now.agenda[0], Turn):
                break
            has_drawn |= bool(table.play(next_command(WINTER, choose, now)).outcomes)
        found.append(lacking(table.state))
        if not has_drawn:
            break
    return fmean(found)


def _moves(state: State) -> Iterator[Command]:
    """One of each that differs in more than who does it. A survivor's gifts make the exceptions."""
    seen = set()
    for move in RULES.moves(state):
        command = move.command
        if isinstance(command, c.Attract):
            command = replace(command, count=ZOMBIES_ATTRACTED)
        alike: object = command
        if isinstance(command, c.Attract | c.Barricade | c.CleanWaste | c.Search):
            alike = replace(command, survivor=state.group[command.survivor].place, die="")
        if not isinstance(command, _NO_HELP) and alike not in seen:
            seen.add(alike)
            yield command


def _saves_a_life(state: State, command: Command) -> bool:
    if not isinstance(command, c.Attack | c.Barricade):
        return False
    return toll(Outlook(state).siege(state.group[command.survivor].place)).deaths > 0.4


def pursuit(state: State, chance: float) -> Command | None:
    """A move that brings the goals nearer than the quick bot's would, if it is time for one."""
    if chance >= DESPERATE:
        return None
    state = in_order(state)
    usual, now = choose(state), lacking(state)
    then = now if isinstance(usual, c.EndTurn) else _after(state, usual)
    is_free = not isinstance(usual, (c.EndTurn, c.SpendFood)) and not getattr(usual, "die", None)
    if (is_free and then <= now) or _saves_a_life(state, usual):
        return None
    tried = ((_after(state, command), command) for command in _moves(state))
    least, best = min(tried, key=lambda pair: pair[0], default=(now, None))
    return best if least <= min(now, then) - LEAST_GAIN else None


def favours(state: State) -> Iterator[Command]:
    """The best of the two things that the quick bot never does: attracting, and handing off."""
    outlook = Outlook(state)
    state, lures, gifts = outlook.state, [], []
    for place, people in outlook.people.items():
        for origin in state.sites if people and state.unused else ():
            if origin != place and state.beset_entrances(origin) and state.open_entrances(place):
                siege = outlook.siege(place)
                harm = outlook.threat(siege._replace(extra=siege.extra + 2)) - outlook.threat(siege)
                gain = ZOMBIES_ATTRACTED * relief(outlook, origin, 1) - harm
                lure = c.Attract(people[0], str(min(state.unused)), origin, ZOMBIES_ATTRACTED)
                lures.append(Idea(gain, lure))
        # Equipment does most for whoever searches best.
        best = min(people, key=lambda id: state.cards.survivors[id].search, default="")
        for id in people if place != COLONY else ():
            for item in state.group[id].equipment if id != best else ():
                gifts.append(Idea(outlook.worth.items[item], c.HandOff(item, id, best)))
    for ideas in (lures, gifts):
        idea = max(ideas, key=attrgetter("gain"), default=None)
        if idea and idea.gain > IDLE_DIE and RULES.check(state, idea.command) is None:
            yield idea.command
