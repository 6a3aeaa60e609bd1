"""What each move does and costs, here and now. A card's outcome is already in its label."""

from collections.abc import Hashable
from typing import Any

from domain.core.filing import ByKind
from domain.core.values import Command
from domain.core.words import Message, say
from domain.winter import commands as c
from domain.winter import reckoning
from domain.winter.cards import Gifted
from domain.winter.figures import (
    CARDS_CLEANED,
    FATAL_TOKENS,
    OBJECTIVE_PLAYERS,
    WASTE_PER_MORALE,
)
from domain.winter.ids import COLONY
from domain.winter.state import State
from domain.winter.steps import Cause, CheckSecret, Scope
from projections.language import key_for
from projections.teaching import Sentences
from projections.winter.wording import Wording

A_DIE, NO_DIE = say("cost.die"), say("cost.no-die")


def help_for(state: State, command: Command) -> Sentences:
    return _help(command, state)


def _own(command: Command, **args: Hashable) -> Message:
    return say(key_for("help", type(command)), **args)


def gifts(state: State, card: Gifted) -> Sentences:
    """A card's modifiers and abilities, or else whatever text it has."""
    words = Wording(state)
    abilities = [words.ability(one) for one in card.abilities if state.has_on(one.module)]
    return [*map(words.modifier, card.modifiers), *abilities] or [card.text]


def _exposure(state: State, survivor: str) -> Message:
    return say("help.exposure", frail=len(state.group[survivor].tokens) + 1 >= FATAL_TOKENS)


@ByKind
def _help(command: Any, state: State) -> Sentences:
    """Unless a function below adds figures, a move's help is its sentence in `help.ftl`."""
    return (_own(command),)


@_help.register
def _begin(command: c.BeginGame, state: State) -> Sentences:
    card = state.cards.objectives[command.objective]
    words = Wording(state, Scope(Cause("objective"), players=OBJECTIVE_PLAYERS))
    goal = words.condition(card.goal) if card.goal else None
    return (say("help.begin_game", goal=goal, morale=card.morale, rounds=card.rounds),)


@_help.register
def _attack(command: c.Attack, state: State) -> Sentences:
    needs = reckoning.threshold(state, "attack", command.survivor)
    return (say("cost.die-of", needs=needs), _own(command), _exposure(state, command.survivor))


@_help.register
def _search(command: c.Search, state: State) -> Sentences:
    needs = reckoning.threshold(state, "search", command.survivor)
    left = len(state.decks[state.group[command.survivor].place])
    return (say("cost.die-of", needs=needs), _own(command, left=left))


@_help.register
def _with_any_die(command: c.Barricade | c.Attract, state: State) -> Sentences:
    return (A_DIE, _own(command))


@_help.register
def _clean(command: c.CleanWaste, state: State) -> Sentences:
    waste = len(state.waste)
    return (A_DIE, _own(command, n=min(waste, CARDS_CLEANED), waste=waste, per=WASTE_PER_MORALE))


@_help.register
def _move(command: c.MoveSurvivor, state: State) -> Sentences:
    zombies = sum([way.zombies for way in state.sites[command.to].entrances])
    safe = reckoning.modifier(state, "safe-moves", command.to, command.survivor) > 0
    return (
        _own(command, zombies=zombies, colony=command.to == COLONY),
        say("help.no-exposure") if safe else _exposure(state, command.survivor),
    )


@_help.register
def _ability(command: c.UseAbility, state: State) -> Sentences:
    ability = reckoning.held_ability(state, command.ability, command.survivor)
    assert ability
    cost = say("cost.die-of", needs=ability.lowest_face) if ability.lowest_face else NO_DIE
    return (cost, _own(command, card=state.cards.abilities[ability.id], per=ability.once_per))


@_help.register
def _play(command: c.PlayItem, state: State) -> Sentences:
    return (NO_DIE, _own(command, to=state.cards.items[command.item].goes_to))


@_help.register
def _equip(command: c.Equip | c.HandOff, state: State) -> Sentences:
    return (NO_DIE, _own(command), *gifts(state, state.cards.items[command.item]))


def fits_the_crisis(state: State, item: str) -> bool:
    return state.cards.items[item].item_type in state.cards.crises[state.crisis or ""].accepts


@_help.register
def _contribute(command: c.Contribute, state: State) -> Sentences:
    fits = fits_the_crisis(state, command.item)
    score = reckoning.crisis_score(state) + (1 if fits else -1)
    return (NO_DIE, _own(command, fits=fits, score=score, target=OBJECTIVE_PLAYERS))


@_help.register
def _spend_food(command: c.SpendFood, state: State) -> Sentences:
    return (_own(command, food=state.food, due=reckoning.food_due(state)),)


@_help.register
def _calm(command: c.Calm, state: State) -> Sentences:
    return (NO_DIE, _own(command))


@_help.register
def _end(command: c.EndTurn, state: State) -> Sentences:
    due, score = reckoning.food_due(state), reckoning.crisis_score(state)
    zombies = sum(reckoning.zombies_due(state, place) for place in state.sites)
    waste = len(state.waste) // WASTE_PER_MORALE
    return (
        _own(command),
        say("help.food", due=due, food=state.food, short=due > state.food, n=state.starvation + 1),
        say("help.waste", n=waste) if waste else None,
        say("help.crisis", averted=score >= OBJECTIVE_PLAYERS) if state.crisis else None,
        say("help.zombies", n=zombies),
    )


@_help.register
def _bite(command: c.FaceBite, state: State) -> Sentences:
    return (_own(command, roll=command.roll),)


@_help.register
def _trigger(command: c.JudgeTrigger, state: State) -> Sentences:
    return (_own(command, triggered=command.triggered),)


@_help.register
def _goal(command: c.JudgeGoal, state: State) -> Sentences:
    key = "help.judge-secret" if isinstance(state.agenda[0], CheckSecret) else "help.judge-main"
    return (say(key, met=command.met),)


@_help.register
def _item(command: c.KeepItem | c.ChooseItem, state: State) -> Sentences:
    card, words = state.cards.items[command.item], Wording(state)
    options = [words.outcome(one) for one in card.options if state.has_on(one.module)]
    kind = say("help.item", type=say(f"item-type.{card.item_type}"), mode=card.mode)
    return (kind, *(options or gifts(state, card)))


@_help.register
def _survivor(command: c.ChooseSurvivor, state: State) -> Sentences:
    card, member = state.cards.survivors[command.survivor], state.group[command.survivor]
    at, tokens = Wording(state).place("at", member.place), len(member.tokens)
    return (
        say(
            "help.choose_survivor",
            at=at,
            influence=card.influence,
            tokens=tokens,
            fatal=FATAL_TOKENS,
        ),
    )


@_help.register
def _place(command: c.ChoosePlace, state: State) -> Sentences:
    zombies = sum(way.zombies for way in state.sites[command.place].entrances)
    return (_own(command, survivors=len(state.at(command.place)), zombies=zombies),)


@_help.register
def _entrance(command: c.ChooseEntrance, state: State) -> Sentences:
    way, spaces = state.entrances(COLONY)[command.entrance], state.cards.places[COLONY]
    free = spaces.entrance_spaces - way.filled
    return (_own(command, zombies=way.zombies, defences=way.barricades + way.traps, free=free),)


@_help.register
def _defence(command: c.ChooseDefence, state: State) -> Sentences:
    return (_own(command, defence=command.defence),)


@_help.register
def _improvement(command: c.ChooseImprovement, state: State) -> Sentences:
    card = state.cards.improvements[command.improvement]
    tokens = state.projects[card.id]
    return (_own(command, tokens=tokens, needs=card.advancement), *gifts(state, card))
