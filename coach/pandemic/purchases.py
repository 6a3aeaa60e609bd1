"""What each purchase is likely to add to the final score.

Two purchases are too close to tell apart by playing the year out while someone waits. So
`purchase_fit` has worked out beforehand what each kind of holding is worth, by the months left.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import msgspec

from bots.pandemic.upkeep import added_purchase, likeliest_bare_card
from bots.playout import until_drawn
from coach.game import Purchase
from coach.pandemic.holdings import holdings, infection_cards, team
from domain.core.values import Command
from domain.core.words import Message, say
from domain.pandemic import commands as do
from domain.pandemic.calendar import DECEMBER
from domain.pandemic.game import PANDEMIC
from domain.pandemic.rules.book import rules
from domain.pandemic.rules.conditions import month_over
from domain.pandemic.rules.game_end import score_terms
from domain.pandemic.state import State

WORTHS_FILE = Path(__file__).parent / "purchases.json"


@cache
def _worths() -> dict[str, list[float]]:
    """The points that one of each holding adds, with 0, 1, 2 and more months left to play."""
    return msgspec.json.decode(WORTHS_FILE.read_bytes(), type=dict[str, list[float]])


def score_so_far(state: State) -> int:
    return sum(points for _, points in score_terms(state))


def months_left(state: State) -> int:
    """The months still to play, at a game's updates. One whose late game is to come counts."""
    return DECEMBER - state.month + (0 if month_over(state) else 1)


def _prospects(state: State, months: int) -> float:
    known = ((_worths().get(name), amount) for name, amount in sorted(holdings(state).items()))
    return sum([worths[months] * amount for worths, amount in known if worths])


def weighed(state: State) -> list[Purchase]:
    """Each thing on sale. The set that adds the most for the units comes first, best buy first."""
    months, best = months_left(state), dict[str, Purchase]()
    score, prospects = score_so_far(state), _prospects(state, months)
    for what, command in on_sale(state):
        after = until_drawn(PANDEMIC, state, command).state
        now, later = score_so_far(after) - score, _prospects(after, months) - prospects
        if not isinstance(command, do.RestoreCity):
            later = max(later, 0)  # Nothing else can do harm, so less is the fit's own error.
        why = _why(state, command, now, later)
        found = Purchase(command, state.units - after.units, round(now + later, 1), why)
        if what not in best or found.points > best[what].points:
            best[what] = found
    ranked = sorted(best.values(), key=lambda one: -one.points / max(one.units, 1))
    chosen = _best_set(ranked, state.units)
    worthwhile = [one for one in ranked if one in chosen]
    finish = Purchase(do.FinishUpdates(), 0, 0.0, say("worth.finish", units=state.units))
    rest = sorted(
        [finish, *(one for one in ranked if one not in chosen)], key=lambda one: -one.points
    )
    return worthwhile + rest if worthwhile else [finish, *(one for one in rest if one != finish)]


def _best_set(offers: Sequence[Purchase], units: int) -> tuple[Purchase, ...]:
    """The offers that add the most for the units. Only plain population is counted twice."""
    best: list[tuple[float, tuple[Purchase, ...]]] = [(0.0, ())] * (units + 1)
    for offer in offers:
        budgets = range(offer.units, units + 1)
        again = isinstance(offer.command, do.RaisePopulation) and offer.points <= 1
        for budget in budgets if again else reversed(budgets):
            points, bought = best[budget - offer.units]
            if points + offer.points > best[budget][0]:
                best[budget] = points + offer.points, (*bought, offer)
    return best[units][1]


def _why(state: State, command: Command, now: int, later: float) -> Message:
    """What it scores at once, what it adds through the games to come, and what it does."""
    match command:
        case do.BuyAbility(ability=id) | do.BuySticker(sticker=id):
            does: object = state.perks[id].text
        case do.TakeAction():
            does = state.actions[command.action].text
        case do.RestoreCity() if "forsaken_cities" in state.rules:
            does = say("worth.restores", place=state.places[command.place].name)
        case do.RaisePopulation() | do.RestoreCity():
            kind = "city" if state.is_city(command.place) else "haven"
            does = say("worth.grows", place=state.places[command.place].name, kind=kind)
    months, gain = months_left(state), round(later)
    outlook = "over" if not months else "gain" if gain > 0 else "loss" if gain < 0 else "little"
    to_come = say("worth.to-come", outlook=outlook, points=abs(gain), months=months)
    worth = say("worth.at-once", points=now, to_come=to_come) if now else to_come
    return say("worth.with-text", worth=worth, text=does) if does and months else worth


def on_sale(state: State) -> Iterator[tuple[str, Command]]:
    """The purchases worth weighing, each with what it buys. Some buy one thing in several ways."""
    offers = (*_growth(state), *_upgrades(state), *_added(state)) if state.units else ()
    return (offer for offer in offers if rules.check(state, offer[1]) is None)


def _growth(state: State) -> Iterator[tuple[str, Command]]:
    """The smallest haven, and of each size of small city the one with the most infection cards."""
    copies, best = infection_cards(state), dict[str, tuple[int, str]]()
    for id in state.chart.grid:
        population = state.places[id].population
        if population >= state.figures.most_population:
            continue
        if state.is_city(id) and population < 3:
            kind, urgency = f"city-{population}", copies[id]
        else:
            kind, urgency = "city-3" if state.is_city(id) else "haven", -population
        best[kind] = max(best.get(kind, (urgency, id)), (urgency, id))
    for kind, (_, id) in sorted(best.items()):
        yield kind, do.RestoreCity(id) if state.is_forsaken(id) else do.RaisePopulation(id)


def _upgrades(state: State) -> Iterator[tuple[str, Command]]:
    copies, characters = infection_cards(state), team(state)
    bare = {f"{k}_sticker": likeliest_bare_card(state, copies, k) for k in ("city", "infection")}
    for id, perk in sorted(state.perks.items()):
        if perk.cost > state.units:
            continue
        if perk.kind == "ability":
            yield from ((f"perk:{id}", do.BuyAbility(id, one.id)) for one in characters)
        elif card := bare.get(perk.kind):
            yield f"perk:{id}", do.BuySticker(id, card)


def _added(state: State) -> Iterator[tuple[str, Command]]:
    for id, action in sorted(state.actions.items()):
        if 0 < action.units <= state.units:
            yield f"action:{id}", added_purchase(state, action, infection_cards(state))
