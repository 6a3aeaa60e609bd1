"""Scoring the actions of a turn. One that scores below 0 is worse than ending the turn."""

from bots.winter.outlook import Outlook, least_slack, risk, tokens
from bots.winter.worth import worth
from domain.core.values import Command
from domain.winter import commands as c
from domain.winter import effects as e
from domain.winter.ids import COLONY


def score_action(outlook: Outlook, command: Command) -> float:
    match command:
        case c.EndTurn():
            return 0
        case c.Attack() | c.Barricade() | c.CleanWaste() | c.Search():
            return _use_die(outlook, command) - int(command.die) / 10
        case c.MoveSurvivor():
            fear = 2 * risk(outlook.survivors[command.survivor])
            return score_move(outlook, command.survivor, command.to) - fear
        case c.PlayItem():
            return _play(outlook, command)
        case c.UseAbility():
            return _ability(outlook, command)
        case c.Equip():
            item, survivor = outlook.items[command.item], outlook.survivors[command.survivor]
            kept = outlook.for_crisis(item.item_type) or outlook.saved(item)
            return -1 if kept else 20 - len(survivor.equipment) - tokens(survivor)
        case c.Contribute(survivor=None):
            return _contribute(outlook, command)
        case c.Calm():
            return -1 if outlook.saved(outlook.items[command.item]) else 0.2
        case c.SpendFood():
            return _spend_food(outlook, command)
    return -1


def _contribute(outlook: Outlook, command: c.Contribute) -> float:
    """Only what averts the crisis, and a card that an objective needs only when morale is low."""
    item = outlook.items[command.item]
    kind = item.item_type
    if not outlook.for_crisis(kind) or not outlook.can_avert_crisis:
        return -1
    dear = outlook.lacks("on-objective", kind) or (kind == "food" and outlook.lacks("food"))
    if (dear or outlook.saved(item)) and outlook.board.morale > 3:
        return -1
    return 0.9 - sum(worth(option.effects) for option in item.options[:1]) / 100


def _spend_food(outlook: Outlook, command: c.SpendFood) -> float:
    """Only spare food, on a die that is one short of a search."""
    board = outlook.board
    spare = board.food > board.food_due + 1 and not outlook.lacks("food")
    needs = [survivor.search for survivor in board.survivors if survivor.place != COLONY]
    return 3 if spare and int(command.die) + 1 == min(needs, default=0) else -1


def _use_die(outlook: Outlook, command: c.Attack | c.Barricade | c.CleanWaste | c.Search) -> float:
    place, survivor = outlook.place_of(command.survivor), outlook.survivors[command.survivor]
    fencing = outlook.lacks("defences", place)
    match command:
        case c.Search():
            return 8
        case c.CleanWaste():
            waste = len(outlook.board.waste)
            return 12 if waste >= 8 or outlook.lacks("waste") else 2 if waste >= 3 else 1
        case c.Barricade() if outlook.danger(place):
            return 14
        case c.Barricade() if fencing:
            return 9 if outlook.board.round > 2 else 7
        case c.Barricade():
            return 4 if least_slack(outlook.places[place]) < 1 else 1.8
    urge = 13 if outlook.danger(place) else 9 if outlook.lacks("progress") else 7 if fencing else -1
    return urge - 3 * risk(survivor)


def score_move(outlook: Outlook, id: str, to: str) -> float:
    survivor, here, there = outlook.survivors[id], outlook.place_of(id), outlook.places[to]
    if to == COLONY:
        return 10 if outlook.danger(here) and not outlook.dice else -1
    if least_slack(there) < 1 and not outlook.lacks("progress"):
        return -1
    if outlook.lacks("progress") and not any(w.zombies for w in outlook.places[here].entrances):
        return there.entrances[0].zombies * (max(outlook.dice, default=0) >= survivor.attack)
    if there.survivors or not outlook.dice:
        return -1
    outside = [s for s in outlook.board.survivors if s.place != COLONY]
    if here == COLONY:
        at_home = len(outlook.survivors) - len(outside)
        if at_home < 2 or len(outside) >= max(2, len(outlook.survivors) // 2):
            return -1
        return 9 + outlook.prospects[to] - survivor.search
    gain = outlook.prospects[to] - outlook.prospects[here]
    return 8 + gain if gain > 1 and max(outlook.dice) >= survivor.search else -1


def _play(outlook: Outlook, command: c.PlayItem) -> float:
    item, board = outlook.items[command.item], outlook.board
    effects = next(o for o in item.options if o.number == command.option).effects
    if outlook.saved(item) and not (item.item_type == "food" and board.food < board.food_due):
        return -1
    if outlook.lacks("on-objective", item.item_type):
        return -1
    # A card that the crisis could take waits until the searching is done.
    late = outlook.for_crisis(item.item_type)
    match effects[0] if effects else None:
        case e.ChangeFood():
            if board.food < board.food_due:
                return (0.95 if board.starvation else 0.5) + worth(effects) / 200
            return 0.3 if outlook.lacks("food") and not outlook.bides_time else -1
        case e.Heal() if command.survivor:
            survivor = outlook.survivors[command.survivor]
            urgent = tokens(survivor) > 1 or survivor.frostbite
            return (0.6 if late else 18) if urgent else -1
        case e.Travel() if command.survivor and not late:
            others = (id for id in outlook.places if id != outlook.place_of(command.survivor))
            best = max(score_move(outlook, command.survivor, place) for place in others)
            return best + 0.5 if best > 0 else -1
        case e.Recruit():
            return 16
        case e.KillZombies() | e.Fortify() if command.survivor and not late:
            urgent = outlook.danger(outlook.place_of(command.survivor))
            return 15 if urgent or outlook.lacks("progress") else -1
        case e.GainDice() | e.Advance() | e.LookAtItems() if not late:
            return 5
    return -1


def _ability(outlook: Outlook, command: c.UseAbility) -> float:
    board, survivor = outlook.board, outlook.survivors[command.survivor]
    cards = [survivor, *survivor.equipment, *board.improvements, board.objective]
    ability = next(a for card in cards if card for a in card.abilities if a.id == command.ability)
    match ability.effects[0]:
        case e.Discard(to="objective", item_type=kind):
            return 0.4 if outlook.lacks("on-objective", kind) and not outlook.bides_time else -1
        case e.MoveZombies():
            return -1
    value = worth(ability.effects)
    return (17 if command.die is None else 5 + value) if value > 0 else -1
