"""Scoring the answers to what a card, a search or a bite asks."""

from bots.winter.outlook import Outlook, least_slack, slack, tokens
from bots.winter.turn import score_move
from bots.winter.worth import worth
from domain.core.values import Command
from domain.winter import commands as c
from domain.winter import effects as e
from domain.winter.ids import COLONY


def score_answer(outlook: Outlook, command: Command) -> float:
    pending = outlook.board.pending
    effect = pending.effect if pending else None
    welcome = effect is not None and worth([effect]) > 0
    match command:
        case c.ChooseOption() if pending:
            option = pending.options[command.option - 1]
            return worth(option.cost + option.effects)
        case c.KeepItem() | c.ChooseItem() if command.item in outlook.items:
            item = outlook.items[command.item]
            value = outlook.want(item.item_type) + sum(worth(o.effects) for o in item.options) / 20
            return -value if isinstance(effect, e.Discard) else value
        case c.MakeNoise():
            place = next(place for place in outlook.board.places if place.seen)
            return 3.5 if least_slack(place) > 0 else 0
        case c.ChooseSurvivor():
            return tokens(outlook.survivors[command.survivor]) * (1 if welcome else -1)
        case c.ChoosePlace() if isinstance(effect, e.Travel) and effect.survivor:
            return score_move(outlook, effect.survivor, command.place)
        case c.ChoosePlace():
            place = outlook.places[command.place]
            return 5 * bool(place.survivors) - least_slack(place)
        case c.ChooseEntrance():
            room = slack(outlook.places[COLONY])[command.entrance]
            # Zombies come to the first entrances, so barricades last at the others.
            lasting = isinstance(effect, e.Fortify) and outlook.lacks("defences", COLONY)
            return command.entrance if lasting and not outlook.danger(COLONY) else -room
        case c.ChooseDie():
            return -int(command.die)
        case c.ChooseImprovement():
            card = next(i for i in outlook.board.improvements if i.id == command.improvement)
            return card.tokens - card.advancement
        case c.FaceBite():
            return command.roll
    return 0
