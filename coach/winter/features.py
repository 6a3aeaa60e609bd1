"""What the judge is told of a turn in progress. Nothing here names a place, card or objective."""

from collections.abc import Iterator
from typing import get_args

from bots.winter.goals import Need, shortfall
from bots.winter.outlook import Outlook
from bots.winter.searching import die_worth
from bots.winter.siege import toll
from bots.winter.travel import FACE_CHANCES
from domain.winter.conditions import Measure
from domain.winter.figures import FATAL_TOKENS, PLAYER_DICE, WASTE_PER_MORALE
from domain.winter.ids import COLONY, ItemType
from domain.winter.state import State

ITEM_TYPES = get_args(ItemType)
HELD: tuple[Measure, ...] = ("on-objective", "hand", "equipment")
COUNTS: tuple[Measure, ...] = (
    *("food", "progress", "defences", "survivors"),
    *("waste", "dead", "zombies", "morale", "wounds"),
    *("removed", "deck", "helpless", "starvation"),
)
"""The counts of a goal that have inputs of their own."""
PLACED: tuple[Measure, ...] = ("defences", "survivors", "zombies")
"""The counts that are a different task at the colony than outside it."""
DICE_FOR_ONE: dict[Measure | None, float] = {
    "food": 1.1,
    "progress": 2,
    "defences": 2.2,
    "survivors": 8,
    "waste": 0.5,
    "zombies": 1.5,
    "dead": 30,
    "round": 0,
}
"""About how many dice it takes to bring a count one nearer to its goal."""
DICE_FOR_ANYTHING_ELSE = 4
DICE_FOR_A_SEARCH = 1.3


def features(state: State) -> list[float]:
    outlook = Outlook(state)
    return [
        *_colony(outlook),
        *_people(outlook),
        *_dice(outlook),
        *_hand(outlook),
        *_zombies(outlook),
        *_goals(outlook),
    ]


def _flag(holds: object) -> float:
    return 1.0 if holds else 0.0


def _colony(outlook: Outlook) -> Iterator[float]:
    state = outlook.state
    spare_food = state.food + outlook.meals - outlook.food_due
    failure = -outlook.worth.effects(outlook.failure) if outlook.crisis_lacks > 0 else 0
    hunger = state.starvation + 1 if spare_food < 0 else 0
    unaverted = failure if outlook.crisis_gap else 0
    left = state.morale - hunger - len(state.waste) // WASTE_PER_MORALE - unaverted / 10
    yield from (state.morale, 1 / state.morale, left, min(left, 2), _flag(left <= 0))
    yield from (state.rounds, 1 / state.rounds, state.starvation, hunger)
    yield from (outlook.food_due, min(spare_food, 8), min(spare_food, 0), min(state.food, 8))
    yield from (len(state.waste), max(len(state.waste) - 7, 0), state.calm, state.unruly)
    yield from (outlook.crisis_lacks, outlook.crisis_gap, failure, unaverted)
    yield sum(outlook.worth.gifts(state.cards.improvements[id]) for id in state.built)
    yield _flag(state.projects)


def _people(outlook: Outlook) -> Iterator[float]:
    state, worth = outlook.state, outlook.worth
    members, at_home = state.group.values(), len(outlook.people[COLONY])
    wounds = [len(member.tokens) for member in members]
    untreated = max(outlook.ailing - outlook.held["medicine"], 0)
    yield from (len(members), 1 / len(members), at_home, _flag(at_home), len(members) - at_home)
    yield from (sum(wounds), wounds.count(FATAL_TOKENS - 1), outlook.ailing, untreated)
    yield sum(not member.moved for member in members)
    yield sum(worth.survivors[id] for id in state.group) / len(members)
    yield sum(worth.items[item] for member in members for item in member.equipment)
    for figure in ("search", "attack"):
        needs = [outlook.threshold(figure, id, member.place) for id, member in state.group.items()]
        yield from (min(needs), sum(needs) / len(needs))


def _dice(outlook: Outlook) -> Iterator[float]:
    state = outlook.state
    posted = (id for id, member in state.group.items() if member.place != COLONY)
    needs = min(
        (outlook.threshold("search", id, state.group[id].place) for id in posted), default=7
    )
    yield from (len(state.unused), _flag(state.unused), _flag(state.used))
    yield from (sum(face >= least for face in state.unused) for least in (2, 3, needs))
    yield sum(min(die_worth(outlook, face), 12) for face in state.unused)
    yield sum(chance for face, chance in FACE_CHANCES.items() if face >= needs)
    yield min(die_worth(outlook, 3), 12)


def _hand(outlook: Outlook) -> Iterator[float]:
    state = outlook.state
    yield from (min(outlook.held[kind] - outlook.reserve[kind], 4) for kind in ITEM_TYPES)
    yield from (len(state.hand), sum(outlook.worth.items[item] for item in state.hand))


def _zombies(outlook: Outlook) -> Iterator[float]:
    state = outlook.state
    home = outlook.siege(COLONY)
    outside = [outlook.siege(at) for at, there in outlook.people.items() if there and at != COLONY]
    tolls = [toll(siege) for siege in outside]
    yield from (*toll(home), min(home.slack()), home.due)
    yield from (sum(each.deaths for each in tolls), sum(each.crowding for each in tolls))
    yield max(toll(home).deaths + sum(each.deaths for each in tolls) - len(state.unused), 0)
    yield sum(siege.noise for siege in outside)
    yield sum(way.zombies for way in home.entrances)
    yield sum(way.barricades + way.traps for way in home.entrances)
    yield sum(site.entrances[0].zombies for at, site in state.sites.items() if at != COLONY)


def _lacking(outlook: Outlook, need: Need) -> int:
    """What a need is short of, once the hand has done what it can."""
    if need.of == "zombies" and need.is_limit:  # more come before the goal is tested
        manned = (at for at, there in outlook.people.items() if there or at == COLONY)
        return need.short + sum(outlook.siege(at).due for at in manned if need.place in (None, at))
    if need.is_limit:
        return need.short
    match need.of:
        case "food":
            return need.short - outlook.meals
        case "on-objective" | "equipment":
            return need.short - outlook.held[need.item_type or ""]
        case "survivors":
            return need.short - outlook.held["survivor"]
    return need.short


def _work(outlook: Outlook, need: Need) -> float:
    """About how many dice a need will take."""
    each = DICE_FOR_ONE.get(need.of, DICE_FOR_ANYTHING_ELSE)
    if need.of in HELD:
        each = DICE_FOR_A_SEARCH / outlook.worth.plenty.get(need.item_type or "", 0.1)
    return max(_lacking(outlook, need), 0) * each


def _shortest(outlook: Outlook, needs: list[Need]) -> Iterator[float]:
    # Far more than enough is as good as having no such goal.
    short = max([*(_lacking(outlook, need) for need in needs), -3])
    yield from (short, _flag(short > 0), max(short, 0) / outlook.state.rounds)


def _progress_so_far(outlook: Outlook) -> Iterator[float]:
    """Each objective has its own way to make progress, so its pace must be seen."""
    state, need = outlook.state, outlook.need("progress")
    if need is None or need.short <= 0:
        yield from (0, 0, 0)
        return
    abilities = state.cards.objectives[state.objective].abilities
    yield min(need.short / state.rounds / (0.5 + state.progress / max(state.round, 1)), 4)
    yield _flag(any(ability.after for ability in abilities))
    yield _flag(any(one.place and not outlook.people[one.place] for one in abilities))


def _goals(outlook: Outlook) -> Iterator[float]:
    state, both = outlook.state, outlook.main + outlook.secret
    main = sum(_work(outlook, need) for need in outlook.main)
    secret = sum(_work(outlook, need) for need in outlook.secret)
    dice = len(state.unused) + (state.rounds - 1) * (PLAYER_DICE + len(state.group))
    wait = max((need.short for need in outlook.main if need.of == "round"), default=0)
    rounds_to_go = max(wait, (main + secret - len(state.unused)) / (PLAYER_DICE + len(state.group)))
    yield from (
        main,
        secret,
        dice,
        min((main + secret) / (dice + 1), 3),
        _flag(main),
        _flag(secret),
    )
    yield from (max(wait, 0), rounds_to_go, state.rounds - rounds_to_go)
    yield state.morale / (1 + max(rounds_to_go, 0))
    yield from (
        _flag(outlook.closing),
        _flag(shortfall(outlook.main)),
        _flag(shortfall(outlook.secret)),
    )
    # A main objective that only asks to wait ends the game whether the secret is met or not.
    yield _flag(any(need.of == "round" for need in outlook.main)) * secret / (1 + max(wait, 0))
    yield min(secret / (len(state.unused) + 1), 5) if outlook.closing else 0
    yield sum((outlook.reserve - outlook.held).values())
    yield sum(_work(outlook, need) for need in both if need.of in HELD)
    for kind in COUNTS:
        yield from _shortest(outlook, [need for need in both if need.of == kind])
    for kind in PLACED:
        there = [need for need in both if need.of == kind and need.place]
        yield from _shortest(outlook, [need for need in there if need.place == COLONY])
        yield from _shortest(outlook, [need for need in there if need.place != COLONY])
    yield sum(need.short > 0 for need in both if need.of not in (*COUNTS, *HELD, "round"))
    yield _flag(outlook.worth.bounty)
    yield from _progress_so_far(outlook)
    yield outlook.cramped(COLONY, outlook.siege(COLONY))
    safe = (outlook.modifier("safe-kills", m.place, [id]) > 0 for id, m in state.group.items())
    yield _flag(outlook.worth.bounty and any(safe))
